version: 1
recorded: '2027-01-05T18:32:12Z'
setup:
  configuration: '1061'
  versions:
    hashicorp/aws: '6.46.0'
    terraform: '1.15.5'
  environment:
    AWS_ACCESS_KEY_ID: REDACTED01XXXXXXXXXX
    AWS_EC2_METADATA_DISABLED: "true"
    AWS_SECRET_ACCESS_KEY: Redacted02xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '93358f8f-99a2-49eb-babc-16d5ca988055'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183219Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:19 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cjKyaLEhhA6OGLAyLjTckXbYf57qZfyaLUaavFf8X7B0v2vrRQAQ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>cjKyaLEhhA6OGLAyLjTckXbYf57qZfyaLUaavFf8X7B0v2vrRQAQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fe9afaf9-f0f4-4d10-8008-a16632328d7b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183221Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: E2aEa3vVurpLlxNzeIgVIb9VHBaYDo5HKm9ayyXPTlstr0wGWFTX
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>E2aEa3vVurpLlxNzeIgVIb9VHBaYDo5HKm9ayyXPTlstr0wGWFTX</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: POST
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: '25ffc5e2-f689-4913-8131-66334b27abc3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183221Z'
        body: |-
          {"ClientToken":"a2c1d1a6-def1-4697-bba0-d378b9c6f3de"}
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fws26R27kUhFJzymqJdMBpZX1jkYGDuqMAIX17hkUDjqF1u30ehX
        body: |-
          {"ScheduleGroupArn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: '2f7cdb6a-0102-43a9-b401-488f811dacf3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183221Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K8uwntEfIxs6Lg36efBtKHFpUXbVye6O01SWtZ6aAOnnBYBABDSt
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: '170f75b4-d90f-41d3-b5cf-55237eb89787'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183221Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CXt1gAAJPjIphc2dxjEfkJpGnbCIPp8q1jf2zafKg16rRsXyB5i7
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: '1058f31d-b543-4399-8cf1-a7af2952edb8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183222Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: i83WE3O9jc2WejqUa2SMqolZuVTavh5Y9asHWwSGeXNx1CTnn3k3
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Ascheduler%3Aeu-west-1%3A123456789012%3Aschedule-group%2Forders
        headers:
          Amz-Sdk-Invocation-Id: '0ede0b39-ebac-40ae-b27e-0c271eff7219'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183222Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: THav2tR6CMQJk75CyYRR8ppxMQlxB4e1Z4LkYKv8xegg7W3WnZjR
        body: |-
          {"Tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cc230fbb-dd79-4d6c-bd09-e11eb1f8a676
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.CreateEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EqsXgJ15Qz5L6JC2waWoK7CygMKkT0sNKFy5m7d5nfsy7dU350ah
        body: |-
          {"EventBusArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a0fa6f6e-6fd1-4c2b-a68f-5c7ae53c375f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.DescribeEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NmyW7Tg2fA8yLIx8NFOKl1TpbQgqyPk4d6aMmkuCzYRRxHSjyq5N
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "CreationTime": 1799173942.108653, "Name": "orders", "LastModifiedTime": 1799173942.108653}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f54a94b2-f413-4ce0-bcc4-3ad3e8022054
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:event-bus/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: csfNbsQhC4s6gZmQRK3IofI3I1rZMcC6mllcPLacMxdfTv8PzDMl
        body: |-
          {"Tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eaf1e372-3190-42f5-9f13-0a00ac773b18
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.PutResourcePolicy
        body: |-
          {"policyDocument":"{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/1:*\"}],\"Version\":\"2012-10-17\"}","policyName":"events"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Nagv1DtS6MaWS47SMqsKNAJTMgen069JicJjF77oAFyZpzVvl3tr
        body: |-
          {"resourcePolicy": {"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/1:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173942230}}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6a70561d-7ac6-4a04-ad63-22c4f27611f8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OnCsfrxeRyJFpRks21vmAkvyyG1kNhyOrW0rK2xc9NAlNLcevMKC
        body: |-
          {"resourcePolicies": [{"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/1:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173942230}]}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2ab86718-9a35-4da4-8eef-02173563fb6f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.CreateLogGroup
        body: |-
          {"logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hy5RgxRTGsUnf6HR2GbD6NAVvocV8rQiTZACBpNlV4Fl2VwpmkED
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6205ce3a-d6dd-45a3-accb-714e80325b24'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: O8rQg7l5q7MOcOeD2c8Aw2ifn3ZRkET6XQWlS54n7myJ5iGsujdJ
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders", "creationTime": 1799173942279, "logGroupName": "/orders", "metricFilterCount": 0, "storedBytes": 0}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e6831740-4264-448b-a777-5c54d542f57c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eLVkK1xss47lFLsAYFxsj2luHe9tfi9oAmQM2pvvZSH8DCGENmwc
        body: |-
          {"tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6e75916d-5019-4702-92e7-f644409ea45a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=CreateTopic&Name=alerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AOncJAIJ6JXxSFSCstBgzAOiYBYA2HOUMZPLzVl87TzQDO5MtDK8
        body: |-
          <CreateTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><CreateTopicResult><TopicArn>arn:aws:sns:eu-west-1:123456789012:alerts</TopicArn></CreateTopicResult><ResponseMetadata><RequestId>AOncJAIJ6JXxSFSCstBgzAOiYBYA2HOUMZPLzVl87TzQDO5MtDK8</RequestId></ResponseMetadata></CreateTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6a37100b-14dc-4508-b7f1-cae96543b1e1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=FirehoseSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tHmAP2GL7ZyQtDhccWvgThNnxBd24B8S4wPXaYJKV3kAT7piez4X
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>tHmAP2GL7ZyQtDhccWvgThNnxBd24B8S4wPXaYJKV3kAT7piez4X</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7acf068f-9f8c-4497-9cd2-7d6e3c4e995b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=ApplicationSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Hd745CS0POOjtW6vA5jTkTajNZV00CUZ9CrwPL1zc3YAONP99SNW
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>Hd745CS0POOjtW6vA5jTkTajNZV00CUZ9CrwPL1zc3YAONP99SNW</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9666f6f9-35b9-4006-9722-19508f789128'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=SQSSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dLusN9wwhGYHNDTe3J9aGVfWzT5InhXC4K5TfgR2YiywXd852wju
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>dLusN9wwhGYHNDTe3J9aGVfWzT5InhXC4K5TfgR2YiywXd852wju</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0b533b04-4307-449f-bdca-8256c1fff07a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=HTTPSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '32rl4cV9SP41xOaqySKvW8V4bwh0zUyrfkuS9OCbcSUxcL6IuCyk'
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>32rl4cV9SP41xOaqySKvW8V4bwh0zUyrfkuS9OCbcSUxcL6IuCyk</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9501c052-8fd6-41dd-bea8-ec9ab8899189'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=LambdaSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aCwMT65RsjLSmgMNyjNYwR6pVhoUBjs2rkGV9NCFdEiAExcmexvL
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>aCwMT65RsjLSmgMNyjNYwR6pVhoUBjs2rkGV9NCFdEiAExcmexvL</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d97e6410-d626-469f-a901-8a7bf4b008cd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OtJ6HiRPqlWjub8ONX2tdEs8veIwMQhzn9HIc77QAMjVYD8AppYD
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>OtJ6HiRPqlWjub8ONX2tdEs8veIwMQhzn9HIc77QAMjVYD8AppYD</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0f50612b-3d2a-4496-8731-157d54fad6eb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9CtFMCxIpC5uijudI69vhhko4n69T5BiOD9vIB48ckA170JKdQv0'
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>9CtFMCxIpC5uijudI69vhhko4n69T5BiOD9vIB48ckA170JKdQv0</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: POST
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep
        headers:
          Amz-Sdk-Invocation-Id: add2da79-a900-432f-a8ee-d5fc22558176
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183222Z'
        body: |-
          {"ClientToken":"19fbe0b3-8b0c-4992-9fc2-bd2a67c05dd4","FlexibleTimeWindow":{"Mode":"OFF"},"GroupName":"orders","ScheduleExpression":"rate(2 hours)","ScheduleExpressionTimezone":"UTC","State":"ENABLED","Target":{"Arn":"arn:aws:sqs:eu-west-1:123456789012:audit","Input":"{\"kind\":\"sweep\",\"limit\":100}","RoleArn":"arn:aws:iam::123456789012:role/scheduler"}}
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IR66Gp1tUQeiErIjPRyrzATESstVPOC1uFFWike8KOSfxbIfn5oL
        body: |-
          {"ScheduleArn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: d48e30e1-04ac-4679-8831-c8d0995d7ffe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183222Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DEO65QBkdX3cR6rxjxdwXWzude9XJV7jIiin8CP7KoR5ESLw9GMx
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep", "Name": "sweep", "GroupName": "orders", "Description": null, "ScheduleExpression": "rate(2 hours)", "ScheduleExpressionTimezone": "UTC", "FlexibleTimeWindow": {"Mode": "OFF"}, "Target": {"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Input": "{\"kind\":\"sweep\",\"limit\":100}", "RoleArn": "arn:aws:iam::123456789012:role/scheduler", "RetryPolicy": {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}}, "ActionAfterCompletion": null, "State": "ENABLED", "KmsKeyArn": null, "StartDate": null, "EndDate": null, "CreationDate": 1799173942.58902, "LastModificationDate": 1799173942.58902}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eeff583b-c71c-4ab4-86d4-f25af8f0aa60
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.CreateArchive
        body: |-
          {"ArchiveName":"orders","EventPattern":"{\"source\":[\"example.orders\",\"example.refunds\"]}","EventSourceArn":"arn:aws:events:eu-west-1:123456789012:event-bus/orders","RetentionDays":7}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bx3HIsUqsMe9VXLw8RYN1RO7hXO5lOkxJCHrjUSD6RMums863R9l
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "CreationTime": 1799173942.649261, "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '212c8cd4-0a67-4478-a55e-9808d7533bb4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nCKA5hgwNGUWOCcvvvUv7SWeUfQw1fumJS6tXOQBCLv4U2ZTGzy0
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "Description": null, "EventPattern": "{\"source\":[\"example.orders\",\"example.refunds\"]}", "ArchiveName": "orders", "EventSourceArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "State": "ENABLED", "RetentionDays": 7, "SizeBytes": 0, "EventCount": 0, "CreationTime": 1799173942.649261}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5da074e6-e75c-4766-a9dc-bf21678d613f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.PutRule
        body: |-
          {"EventBusName":"orders","EventPattern":"{\"source\":[\"example.orders\"]}","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: D4HXBwsGNHjPys4oG9feg2VJ5qwBkL8DK0HWjFDiN2eEyt6FuHzG
        body: |-
          {"RuleArn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f891bc6b-e43c-4144-abfd-55999e620b32
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N00msgzYji8mOQtFsJBY8gdBYOx5mzBbaAxCwpXWIc4bRvhOkRmK
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed", "CreatedBy": "123456789012", "EventBusName": "orders", "EventPattern": "{\"source\":[\"example.orders\"]}", "Name": "placed", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '895a8ae0-3507-4c5e-ad6d-f9d1d006d9d6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YS6xfN6vru4W8HjiM8ofuUeKejaLRJDKGUReX8Zi4jROC29mzVfk
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed", "CreatedBy": "123456789012", "EventBusName": "orders", "EventPattern": "{\"source\":[\"example.orders\"]}", "Name": "placed", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '40e6d6d5-8e98-412c-ba73-54977874a245'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders/placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZyW8NLpc0VB3Nl7X2IW1LgmfWpKQa1oxUdjPLDryiZvg2fKTXh8c
        body: |-
          {"Tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eb828896-9055-4c8d-b65d-52ae6c1e5e66
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.CreateLogStream
        body: |-
          {"logGroupName":"/orders","logStreamName":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mTH2frluvIDt9HVWSGkErLQfIH4HkkgScjjEPA5CIK3drOYctErQ
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9e6707ee-20f3-4ae3-affa-8c02e17b199c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NjaeSjU6tn7PcikM7s38Vq4JJR48IXluA94oRzWcP83zhadqImKr
        body: |-
          {"logStreams": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:log-stream:audit", "creationTime": 1799173942779, "logStreamName": "audit", "storedBytes": 0}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ed09916f-5eea-4d33-8c75-88ad044cd566
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qQjVv4VhxbG3oL0Vk0g5zO9KGC6qzrp9oKOoBtmPsRY9qwUzU9aa
        body: |-
          {"logStreams": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:log-stream:audit", "creationTime": 1799173942779, "logStreamName": "audit", "storedBytes": 0}], "nextToken": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '329a566a-b052-4bf1-b55e-67b798b1d3dc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.PutMetricFilter
        body: |-
          {"filterName":"errors","filterPattern":"ERROR","logGroupName":"/orders","metricTransformations":[{"metricName":"Errors","metricNamespace":"Orders","metricValue":"1","unit":"Count"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jTshHX6fBKreD5rowb8N9Lt5o4vUw26hs8EqAUCaHmH2ZzsLmlBk
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3ecbcb55-6bda-4843-b34f-86b6824b3a57'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: Logs_20140328.DescribeMetricFilters
        body: |-
          {"filterNamePrefix":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9Z27AhvCIDca2nqTOEFeotJfRYhqW0tj9kciUB5hEk2OJmlQBfxj'
        body: |-
          {"metricFilters": [{"filterName": "errors", "filterPattern": "ERROR", "logGroupName": "/orders", "metricTransformations": [{"metricName": "Errors", "metricNamespace": "Orders", "metricValue": "1", "unit": "Count"}]}], "nextToken": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5d74dfe8-9122-41c7-81dc-23181d35fcbd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=Policy&AttributeValue=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sns%3APublish%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22events.amazonaws.com%22%2C%22cloudwatch.amazonaws.com%22%5D%7D%2C%22Resource%22%3A%22arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%22%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lPzFXXqxTupy9umRtxaiBNG4ZXGlQLbXv0ClIxbRMWUzdaw7Jjsv
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>lPzFXXqxTupy9umRtxaiBNG4ZXGlQLbXv0ClIxbRMWUzdaw7Jjsv</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '46c8906b-4503-4690-b56a-1ff1b1aa0025'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QRANlUZP2hX7eAsdxQdLNNjRZJRcdWsGVHkrrlD2MQWOXICq0Hd1
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>QRANlUZP2hX7eAsdxQdLNNjRZJRcdWsGVHkrrlD2MQWOXICq0Hd1</RequestId></ResponseMetadata></GetTopicAttributesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '09de10f0-ba41-4834-8623-7c90616ab33c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=Subscribe&Attributes.entry.1.key=FilterPolicy&Attributes.entry.1.value=%7B%22severity%22%3A%5B%22high%22%2C%22critical%22%5D%7D&Endpoint=arn%3Aaws%3Asqs%3Aeu-west-1%3A123456789012%3Apager&Protocol=sqs&ReturnSubscriptionArn=true&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1FBM2Qk5I3mlBayrGeYcF05hJeRjRUVbhlgIdB4J27ifRYI6rB5r'
        body: |-
          <SubscribeResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><SubscribeResult><SubscriptionArn>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</SubscriptionArn></SubscribeResult><ResponseMetadata><RequestId>1FBM2Qk5I3mlBayrGeYcF05hJeRjRUVbhlgIdB4J27ifRYI6rB5r</RequestId></ResponseMetadata></SubscribeResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6551c1a3-865e-4a5d-a486-eb07d66456cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Nfudho7R2KAWUYFla3JKHR2N20Jzoy6iiIfLSmrZAfCULdiDy9Xg
        body: |-
          <GetSubscriptionAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetSubscriptionAttributesResult><Attributes><entry><key>PendingConfirmation</key><value>false</value></entry><entry><key>ConfirmationWasAuthenticated</key><value>true</value></entry><entry><key>Endpoint</key><value>arn:aws:sqs:eu-west-1:123456789012:pager</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>Protocol</key><value>sqs</value></entry><entry><key>SubscriptionArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</value></entry><entry><key>Owner</key><value>123456789012</value></entry><entry><key>RawMessageDelivery</key><value>false</value></entry><entry><key>FilterPolicy</key><value>{"severity":["high","critical"]}</value></entry><entry><key>FilterPolicyScope</key><value>MessageAttributes</value></entry></Attributes></GetSubscriptionAttributesResult><ResponseMetadata><RequestId>Nfudho7R2KAWUYFla3JKHR2N20Jzoy6iiIfLSmrZAfCULdiDy9Xg</RequestId></ResponseMetadata></GetSubscriptionAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '37f35130-16c5-4d75-b3bb-46cf749c00cc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=ListSubscriptionsByTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SRQHwQwqkcIjlQcSW3iOj17HIBiHfh1PCLieAueA85vOjblp3ILJ
        body: |-
          <ListSubscriptionsByTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListSubscriptionsByTopicResult><Subscriptions><member><SubscriptionArn>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</SubscriptionArn><Owner>123456789012</Owner><Protocol>sqs</Protocol><Endpoint>arn:aws:sqs:eu-west-1:123456789012:pager</Endpoint><TopicArn>arn:aws:sns:eu-west-1:123456789012:alerts</TopicArn></member></Subscriptions></ListSubscriptionsByTopicResult><ResponseMetadata><RequestId>SRQHwQwqkcIjlQcSW3iOj17HIBiHfh1PCLieAueA85vOjblp3ILJ</RequestId></ResponseMetadata></ListSubscriptionsByTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '520fd437-5b23-4ad7-a4ac-8f9e1a6650e5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183222Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Nxj9XHhMoZ7jvg7kiWQltWe7GdqW1YaHnkv1YOxVLMthPf6NfZD0
        body: |-
          <GetSubscriptionAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetSubscriptionAttributesResult><Attributes><entry><key>PendingConfirmation</key><value>false</value></entry><entry><key>ConfirmationWasAuthenticated</key><value>true</value></entry><entry><key>Endpoint</key><value>arn:aws:sqs:eu-west-1:123456789012:pager</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>Protocol</key><value>sqs</value></entry><entry><key>SubscriptionArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</value></entry><entry><key>Owner</key><value>123456789012</value></entry><entry><key>RawMessageDelivery</key><value>false</value></entry><entry><key>FilterPolicy</key><value>{"severity":["high","critical"]}</value></entry><entry><key>FilterPolicyScope</key><value>MessageAttributes</value></entry></Attributes></GetSubscriptionAttributesResult><ResponseMetadata><RequestId>Nxj9XHhMoZ7jvg7kiWQltWe7GdqW1YaHnkv1YOxVLMthPf6NfZD0</RequestId></ResponseMetadata></GetSubscriptionAttributesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6cb455be-2756-413c-a83c-c6315f1a680c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183222Z'
          X-Amz-Target: AWSEvents.PutTargets
        body: |-
          {"EventBusName":"orders","Rule":"placed","Targets":[{"Arn":"arn:aws:sqs:eu-west-1:123456789012:audit","Id":"audit","Input":"{\"kind\":\"placed\",\"revision\":1}"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SUql7gFB0M13JnSvT7wbTkOduajknPNr0AAl5KeiHPNuuP7mYo2b
        body: |-
          {"FailedEntryCount": 0, "FailedEntries": []}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: beaaae53-ceb9-4b59-8b5b-d836d30c3dab
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183223Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2fO7RGIUTaGO472mcbJjdyVFuqJptKinGFZuyyS1zeeiGAti97w9'
        body: |-
          {"Targets": [{"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Id": "audit", "Input": "{\"kind\":\"placed\",\"revision\":1}"}], "NextToken": null}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '97fb6ec2-eb3b-44be-8b66-549cd1c6eb47'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183224Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: May3iNrkyG3HEzTRsjxyC3w0D2pSpOJj5uUqjwoEunpFZgaV3ipC
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>May3iNrkyG3HEzTRsjxyC3w0D2pSpOJj5uUqjwoEunpFZgaV3ipC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: eedbc685-adda-4fdf-b27e-08c30c407f89
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183224Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nqX6GBwLKpvI6zNgczpz97C1QQGznagm096CYU63xyIFyBEjCN2x
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Ascheduler%3Aeu-west-1%3A123456789012%3Aschedule-group%2Forders
        headers:
          Amz-Sdk-Invocation-Id: '4676e1af-a99e-4b85-851f-18ba72f9affd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183224Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '37ufLQbG7owMfFseVUnlhG1heQsXIo0YJr6S4t3vFRhh3lLx1Zdu'
        body: |-
          {"Tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '89907778-3858-4349-bfbb-907c840d6688'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N0manRgTGE4cFlk2HtxuzvkcH9082tUc5KhU9m3sRKPNKLZ16aKn
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders", "creationTime": 1799173942279, "logGroupName": "/orders", "metricFilterCount": 0, "storedBytes": 0}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8c78c2e2-8d24-40ea-a504-683707e92975'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3208Z6g46vtMRb73UqsefbSm3BGiYGZFIe4Nx7dMfgdntJttOpMx'
        body: |-
          {"tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b7303486-8fd7-4966-bbcc-c3f18e722e8e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mWGNSDPzc1KVTEIEVVVhKacwubRQ3TAieSlEAgkAXcYDnylmnSZI
        body: |-
          {"resourcePolicies": [{"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/1:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173942230}]}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f0695ae-5057-41b5-8ddd-867ac184d3b8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: AWSEvents.DescribeEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GEUrPoIdP8APLZQPOagfzFvJij7PSNZ7jk9NPC0uplqLZONTobUL
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "CreationTime": 1799173942.108653, "Name": "orders", "LastModifiedTime": 1799173942.108653}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bf966265-8ef1-4d63-acf5-abac1136d665
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:event-bus/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XW0rZcL2WlVKq0f6kb6e4UsIIZwrHR9B1BUx5Nk6xCLUkKBbK008
        body: |-
          {"Tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fd248097-106c-44b4-a0d5-76849332f57d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183224Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MZpdUEJMUexl7Obu71eRKhT03m6JH0QdCZhCt4UXnnaKW4QoxZwp
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>MZpdUEJMUexl7Obu71eRKhT03m6JH0QdCZhCt4UXnnaKW4QoxZwp</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d5eb1473-326c-47f8-bd7b-f4dbc91c707c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183224Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eHUKUd3QYVhpQnyzBPrPwBCXlzo2YrmcpaaSAbteAUWpSpDNhkE2
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>eHUKUd3QYVhpQnyzBPrPwBCXlzo2YrmcpaaSAbteAUWpSpDNhkE2</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '81bcb743-b653-4671-82af-cfdec3eefd60'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183224Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: y8Bu8zjL3dW89UjQDcnXBMpxhcnAM0wtCNA0Wekll8DQttAm79Xc
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep", "Name": "sweep", "GroupName": "orders", "Description": null, "ScheduleExpression": "rate(2 hours)", "ScheduleExpressionTimezone": "UTC", "FlexibleTimeWindow": {"Mode": "OFF"}, "Target": {"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Input": "{\"kind\":\"sweep\",\"limit\":100}", "RoleArn": "arn:aws:iam::123456789012:role/scheduler", "RetryPolicy": {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}}, "ActionAfterCompletion": null, "State": "ENABLED", "KmsKeyArn": null, "StartDate": null, "EndDate": null, "CreationDate": 1799173942.58902, "LastModificationDate": 1799173942.58902}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '170ea38e-bc6d-4350-95d8-1aee0ec875c3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: Logs_20140328.DescribeMetricFilters
        body: |-
          {"filterNamePrefix":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OsPOJ4HAkAwxrzUptZaRBhYUOotPhgmAf19Rgma297A1zmMW9Gbi
        body: |-
          {"metricFilters": [{"filterName": "errors", "filterPattern": "ERROR", "logGroupName": "/orders", "metricTransformations": [{"metricName": "Errors", "metricNamespace": "Orders", "metricValue": "1", "unit": "Count"}]}], "nextToken": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6cede308-f1e6-4630-b267-dee784e7d195'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PwQKJnx5LdSXpcJ7eZWLdTWuf1JpsESEmqtQqkZi6Cuh74dV8KOo
        body: |-
          {"logStreams": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:log-stream:audit", "creationTime": 1799173942779, "logStreamName": "audit", "storedBytes": 0}], "nextToken": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ef95ca55-3338-48a3-ac46-b1758e6d700e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7xgAJjL6yjPB3zfU0G5J6gwdP2kmoVw4HLUAW7C8ruuRuN8zxEEX'
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "Description": null, "EventPattern": "{\"source\":[\"example.orders\",\"example.refunds\"]}", "ArchiveName": "orders", "EventSourceArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "State": "ENABLED", "RetentionDays": 7, "SizeBytes": 0, "EventCount": 0, "CreationTime": 1799173942.649261}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9e80c5ee-f2a8-4b74-a6f4-52d0c773a15e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lb06y7GBU3xc05mHzRkHCYnbesVEaQqUTHWQGJsXcwWqXt3sLrNh
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed", "CreatedBy": "123456789012", "EventBusName": "orders", "EventPattern": "{\"source\":[\"example.orders\"]}", "Name": "placed", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '939c35da-9f9c-4d0f-ac8c-320269d311ee'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders/placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: O9XeSBaaty2ksYjPLLVnXiEbppOXrCZigVbemiu8jWtvfgIWUkOO
        body: |-
          {"Tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e26dd413-fbec-450f-9729-d4bd46e52de5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183224Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kXs1pdM7K8mJWRTeqn2Kr9RWc4XDkgHtkDWgKaqJX9AJfVj2eLhj
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>kXs1pdM7K8mJWRTeqn2Kr9RWc4XDkgHtkDWgKaqJX9AJfVj2eLhj</RequestId></ResponseMetadata></GetTopicAttributesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '219273a5-dbce-4b25-8466-9d60b5c492fc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183224Z'
        body: |-
          Action=ListSubscriptionsByTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: alYBpT4bhmBZhx229Ah2yqP9wyhCUqxzeTcNNL780IvLEIyBWRMb
        body: |-
          <ListSubscriptionsByTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListSubscriptionsByTopicResult><Subscriptions><member><SubscriptionArn>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</SubscriptionArn><Owner>123456789012</Owner><Protocol>sqs</Protocol><Endpoint>arn:aws:sqs:eu-west-1:123456789012:pager</Endpoint><TopicArn>arn:aws:sns:eu-west-1:123456789012:alerts</TopicArn></member></Subscriptions></ListSubscriptionsByTopicResult><ResponseMetadata><RequestId>alYBpT4bhmBZhx229Ah2yqP9wyhCUqxzeTcNNL780IvLEIyBWRMb</RequestId></ResponseMetadata></ListSubscriptionsByTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6594423e-798f-46fe-bb64-1d862be4b585'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183224Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GjaaH9SFRYwneIjTHTteMJunac9rSjgjDdVd2aP1ZUzNn5BlO655
        body: |-
          <GetSubscriptionAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetSubscriptionAttributesResult><Attributes><entry><key>PendingConfirmation</key><value>false</value></entry><entry><key>ConfirmationWasAuthenticated</key><value>true</value></entry><entry><key>Endpoint</key><value>arn:aws:sqs:eu-west-1:123456789012:pager</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>Protocol</key><value>sqs</value></entry><entry><key>SubscriptionArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</value></entry><entry><key>Owner</key><value>123456789012</value></entry><entry><key>RawMessageDelivery</key><value>false</value></entry><entry><key>FilterPolicy</key><value>{"severity":["high","critical"]}</value></entry><entry><key>FilterPolicyScope</key><value>MessageAttributes</value></entry></Attributes></GetSubscriptionAttributesResult><ResponseMetadata><RequestId>GjaaH9SFRYwneIjTHTteMJunac9rSjgjDdVd2aP1ZUzNn5BlO655</RequestId></ResponseMetadata></GetSubscriptionAttributesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '15207fa7-56b4-4d6b-9d0a-7484aa64f6e6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183224Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6udvXw6ap4M7nXfKtgcxZ7iTraSJ9Aghh7kSM6zx9UW9CYNKZ2LS'
        body: |-
          {"Targets": [{"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Id": "audit", "Input": "{\"kind\":\"placed\",\"revision\":1}"}], "NextToken": null}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '993ab26b-e2d3-4280-84ad-962578866fc6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183226Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Sq2pmzofl5U26Kf2euRKQEgF8K5X2BjmF6bPcpwv1kuZQ39F79Zy
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Sq2pmzofl5U26Kf2euRKQEgF8K5X2BjmF6bPcpwv1kuZQ39F79Zy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3ce3f4c9-b1cb-48ed-94d3-8c9f07c8dd85'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183226Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rHeDdm0fvjrGjeQjRVWKLXcWt3VftcHNHAcNR1U2Hl0N3T1t9UvA
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>rHeDdm0fvjrGjeQjRVWKLXcWt3VftcHNHAcNR1U2Hl0N3T1t9UvA</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '944c0fdf-5fdd-466c-89c9-9d1b98a3d022'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183226Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: i44zQMZMRvzCMIzIz6gRXD1vPVzUC0iKng8oavucFBZ9KRcGzeEQ
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>i44zQMZMRvzCMIzIz6gRXD1vPVzUC0iKng8oavucFBZ9KRcGzeEQ</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '43a2ae90-1d9e-4852-8df4-bca4a0bd6261'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ftgGblPorMKKWI9sJWTMVjG7nAIKPjMPsXA9PIj09pLgjebEbGxd
        body: |-
          {"resourcePolicies": [{"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/1:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173942230}]}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: bf794b23-e5f2-43bd-9c46-36c3ecd5a10d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183226Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Z9LVibmRGQSmw6GcFOCPLIz8uiAOqVVYVit00AzTC0GiLjs2ZqOu
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Ascheduler%3Aeu-west-1%3A123456789012%3Aschedule-group%2Forders
        headers:
          Amz-Sdk-Invocation-Id: '84b1fe5d-2b7c-42ed-b532-b51590b49a57'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183226Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '29QV5FQnbisOTcEAysMktDffyGKT0sppwOMDKLAP3jXJJyx4kXNq'
        body: |-
          {"Tags": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2912230c-a5f0-4b79-b375-7a1002eabef3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: AWSEvents.DescribeEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: h9XCtWySkY4vckWOnhOnaO9iTrEUbcs3WZ5ew8opKOCTp6nPcCgo
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "CreationTime": 1799173942.108653, "Name": "orders", "LastModifiedTime": 1799173942.108653}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '708dd7e8-04e9-46ec-9e3c-b2011c03de3a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:event-bus/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hMBkcXh0DdGshH51fwhwT4DOiMRX2uRBZ4j726Yr9Hz1db5Cp2lJ
        body: |-
          {"Tags": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '443c239b-8c70-4f7d-a00e-49dceba07a6e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DiswIm40gLtGymFAP4yoPCzdM59BhDihOUGPYz6lNK75LaNZRbw9
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders", "creationTime": 1799173942279, "logGroupName": "/orders", "metricFilterCount": 0, "storedBytes": 0}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ad4091c-5671-4051-90fc-4046681a2a75'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ACq5SnommLj1MJOoTlybSoKZrstGHVmLlet7B1ewVZWtVFSF8FRq
        body: |-
          {"tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '76716c3a-9707-4a4c-99b0-d1bc91b212ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183226Z'
        body: |-
          Action=ListSubscriptionsByTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WX8tT2MLSNMNwtch86iWx6xLhDKZd39HxjFoUJn0ZiDnIZhdhwPO
        body: |-
          <ListSubscriptionsByTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListSubscriptionsByTopicResult><Subscriptions><member><SubscriptionArn>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</SubscriptionArn><Owner>123456789012</Owner><Protocol>sqs</Protocol><Endpoint>arn:aws:sqs:eu-west-1:123456789012:pager</Endpoint><TopicArn>arn:aws:sns:eu-west-1:123456789012:alerts</TopicArn></member></Subscriptions></ListSubscriptionsByTopicResult><ResponseMetadata><RequestId>WX8tT2MLSNMNwtch86iWx6xLhDKZd39HxjFoUJn0ZiDnIZhdhwPO</RequestId></ResponseMetadata></ListSubscriptionsByTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e6c6a8e7-98b4-4d2d-824c-4496802c5150
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183226Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bx9P6YnydPiAdNqZWI23YsHvYDWwkuRRsoFSvWyka0D64cUSoUSz
        body: |-
          <GetSubscriptionAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetSubscriptionAttributesResult><Attributes><entry><key>PendingConfirmation</key><value>false</value></entry><entry><key>ConfirmationWasAuthenticated</key><value>true</value></entry><entry><key>Endpoint</key><value>arn:aws:sqs:eu-west-1:123456789012:pager</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>Protocol</key><value>sqs</value></entry><entry><key>SubscriptionArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</value></entry><entry><key>Owner</key><value>123456789012</value></entry><entry><key>RawMessageDelivery</key><value>false</value></entry><entry><key>FilterPolicy</key><value>{"severity":["high","critical"]}</value></entry><entry><key>FilterPolicyScope</key><value>MessageAttributes</value></entry></Attributes></GetSubscriptionAttributesResult><ResponseMetadata><RequestId>bx9P6YnydPiAdNqZWI23YsHvYDWwkuRRsoFSvWyka0D64cUSoUSz</RequestId></ResponseMetadata></GetSubscriptionAttributesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5844e094-b6a1-4df0-bcba-767c0be9ba6b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183226Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zjLafWt37O4JGujYWRSU8UDyEkTpTVsZH3zYvdhoYFfroPktazb4
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>zjLafWt37O4JGujYWRSU8UDyEkTpTVsZH3zYvdhoYFfroPktazb4</RequestId></ResponseMetadata></GetTopicAttributesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '3bc0381f-7cee-4294-ac6f-0faa62d25565'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183226Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mZRr4F3XL7Qs0HMpiADlKa3PAS5XOKyNLvUUPnwpU2MBmPl4ud2C
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep", "Name": "sweep", "GroupName": "orders", "Description": null, "ScheduleExpression": "rate(2 hours)", "ScheduleExpressionTimezone": "UTC", "FlexibleTimeWindow": {"Mode": "OFF"}, "Target": {"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Input": "{\"kind\":\"sweep\",\"limit\":100}", "RoleArn": "arn:aws:iam::123456789012:role/scheduler", "RetryPolicy": {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}}, "ActionAfterCompletion": null, "State": "ENABLED", "KmsKeyArn": null, "StartDate": null, "EndDate": null, "CreationDate": 1799173942.58902, "LastModificationDate": 1799173942.58902}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5ad4841b-bc25-4d09-bd21-6737b9f92b78'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HSeNoxBeaiWv9h96Km7OQCfhb50tDCaIXXMHNz07VOOLfra52D2W
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed", "CreatedBy": "123456789012", "EventBusName": "orders", "EventPattern": "{\"source\":[\"example.orders\"]}", "Name": "placed", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9fe53e7c-c957-45ca-9cf7-527ec700879b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders/placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IZRadhEvq6vCTAGlqZ6vvkNqTSrEX5xnl5otsnxvJV3eUqCYyIpf
        body: |-
          {"Tags": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8b39c70a-cdd0-4594-9a7c-9644d49e2235'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CKHXwYjHpWJ8l5zl0i4tXvPWmaMYELNgSMNUnO2TU0vUhSIIqEjV
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "Description": null, "EventPattern": "{\"source\":[\"example.orders\",\"example.refunds\"]}", "ArchiveName": "orders", "EventSourceArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "State": "ENABLED", "RetentionDays": 7, "SizeBytes": 0, "EventCount": 0, "CreationTime": 1799173942.649261}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4efbcc0f-958c-4421-bdf5-3aeea163bfd8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: Logs_20140328.DescribeMetricFilters
        body: |-
          {"filterNamePrefix":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: h9eIFUFGAouumXsNyjCGL3TokH0fgYoYxtrgbVtdq7maxeBYq2e5
        body: |-
          {"metricFilters": [{"filterName": "errors", "filterPattern": "ERROR", "logGroupName": "/orders", "metricTransformations": [{"metricName": "Errors", "metricNamespace": "Orders", "metricValue": "1", "unit": "Count"}]}], "nextToken": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8d790660-03c5-4b87-a66d-af037bcadd67'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AGiEzVPnjQvgLzrGNvHomTuY7Mbfc5fm01um3Qt5FadKn0nQYGlO
        body: |-
          {"logStreams": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:log-stream:audit", "creationTime": 1799173942779, "logStreamName": "audit", "storedBytes": 0}], "nextToken": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c445fb9c-6c4c-49c6-83eb-087ef7195564
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183226Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f6hr1CTjZoPY4fnMN746q8csg3kRV8kXprznRxqKEpQCXrEU1Ttq
        body: |-
          {"Targets": [{"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Id": "audit", "Input": "{\"kind\":\"placed\",\"revision\":1}"}], "NextToken": null}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f7c1ca97-1879-4791-8301-0f6a89ad4e78
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183228Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bPBltZm8FuIRBs8IRoM0e11pMVIGX82g6jcNV8VgOIgsXbkbz97n
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bPBltZm8FuIRBs8IRoM0e11pMVIGX82g6jcNV8VgOIgsXbkbz97n</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '93ae45f5-1aa0-4c3c-9ebf-80bb70bfc113'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183228Z'
          X-Amz-Target: Logs_20140328.PutResourcePolicy
        body: |-
          {"policyDocument":"{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/2:*\"}],\"Version\":\"2012-10-17\"}","policyName":"events"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MalFNBPNe2GVAuSCfzLbfGXw0EWD6ccJafb1icJ1I70FDrO3tomx
        body: |-
          {"resourcePolicy": {"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/2:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173948224}}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9427deed-558e-4c67-ae38-cb1f24b4ae84'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183228Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: usnk0MXLbWKJqdwOEwfnMsnV8MdhAdqCl2igpnnLQMQl1VbOnmZY
        body: |-
          {"resourcePolicies": [{"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/2:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173948224}]}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ab71f2db-07d4-4e8e-9b76-378d38eb004f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183228Z'
          X-Amz-Target: AWSEvents.PutTargets
        body: |-
          {"EventBusName":"orders","Rule":"placed","Targets":[{"Arn":"arn:aws:sqs:eu-west-1:123456789012:audit","Id":"audit","Input":"{\"kind\":\"placed\",\"revision\":2}"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rXMM9IAmEcvMmJijHUro2Pv4xwbtHEltnwrKR76DE1mr0NS20Pbs
        body: |-
          {"FailedEntryCount": 0, "FailedEntries": []}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e85486ff-7ef6-41fe-99ae-b13dd57af739
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183228Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TrOznY19LK4yyaDQlWep5cSwcmIgVUYoYAhT391Lyne4OF5goXKc
        body: |-
          {"Targets": [{"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Id": "audit", "Input": "{\"kind\":\"placed\",\"revision\":2}"}], "NextToken": null}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: PUT
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep
        headers:
          Amz-Sdk-Invocation-Id: '0fbe1913-fc48-4ec4-a195-85e7091ddd05'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183228Z'
        body: |-
          {"ClientToken":"27a663ef-5a38-4b80-81b1-aaead560ff04","FlexibleTimeWindow":{"Mode":"OFF"},"GroupName":"orders","ScheduleExpression":"rate(3 hours)","ScheduleExpressionTimezone":"UTC","State":"ENABLED","Target":{"Arn":"arn:aws:sqs:eu-west-1:123456789012:audit","Input":"{\"kind\":\"sweep\",\"limit\":100}","RetryPolicy":{"MaximumEventAgeInSeconds":86400,"MaximumRetryAttempts":185},"RoleArn":"arn:aws:iam::123456789012:role/scheduler"}}
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aXy7w32RSZqAcqtCYVAfuykS6zGJfSovozlTdBchPS3jWPXXbKoK
        body: |-
          {"ScheduleArn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '26d2f11e-8d6f-4ab9-9994-6b6cda4f2e8f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183228Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QJRqnxyU6EpMNpS3zV6keobRjamZagDTCg9bWCuHeAOWSi4w3wnr
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep", "Name": "sweep", "GroupName": "orders", "Description": null, "ScheduleExpression": "rate(3 hours)", "ScheduleExpressionTimezone": "UTC", "FlexibleTimeWindow": {"Mode": "OFF"}, "Target": {"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Input": "{\"kind\":\"sweep\",\"limit\":100}", "RetryPolicy": {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}, "RoleArn": "arn:aws:iam::123456789012:role/scheduler"}, "ActionAfterCompletion": null, "State": "ENABLED", "KmsKeyArn": null, "StartDate": null, "EndDate": null, "CreationDate": 1799173942.58902, "LastModificationDate": 1799173948.376683}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5817ab93-3976-480a-800e-4d9a71bd3fab'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183228Z'
          X-Amz-Target: AWSEvents.UpdateArchive
        body: |-
          {"ArchiveName":"orders","EventPattern":"{\"source\":[\"example.orders\",\"example.refunds\"]}","RetentionDays":14}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HVSeH4eldvmBaPMKhv1Z1UQDD4Zxmb7Dk3EkI7E8iPPZJMZ2AtVE
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "CreationTime": 1799173942.649261, "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4db09afe-1f59-4bb8-98d1-1e021ca9969a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183228Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IvZKB9CjFhVDuLdFS1M2Q2pDrYXO6hOCK7W8uW3Xd8IU0ZsdiSc2
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "Description": null, "EventPattern": "{\"source\":[\"example.orders\",\"example.refunds\"]}", "ArchiveName": "orders", "EventSourceArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "State": "ENABLED", "RetentionDays": 14, "SizeBytes": 0, "EventCount": 0, "CreationTime": 1799173942.649261}
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cf5ddfe2-f34f-4652-a3e3-13f93b31bbb3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183229Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Hgb1dVwqD8O2cN2dKddBLkcnnXS1I4D2hsQ9X4rXSU2pEe1NRwtO
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Hgb1dVwqD8O2cN2dKddBLkcnnXS1I4D2hsQ9X4rXSU2pEe1NRwtO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f61986d-7b2c-431d-b505-8f0805208c3e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: AWSEvents.DescribeEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4gM3sIEtP27PkbAlRRwr6dxzpn6pDqLzV7Ywn5bIQLL4QTlNW9fJ'
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "CreationTime": 1799173942.108653, "Name": "orders", "LastModifiedTime": 1799173942.108653}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ed108ab5-43ff-455f-ac03-7cd5680732d7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:event-bus/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fcsWn4X6pBYAm5V1lrksSQgDf6uVBXhXCEIYbLj18V6AEpBmlSxz
        body: |-
          {"Tags": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: '75c81526-ce70-4555-8746-066c3fd1a2c8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183229Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kyEIR6C5f53PBQnRQd28bpaGbf2N1YsOH5W7U1BUSBJ05ophOhRr
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Ascheduler%3Aeu-west-1%3A123456789012%3Aschedule-group%2Forders
        headers:
          Amz-Sdk-Invocation-Id: '94f8c6c0-4629-4d2d-8531-bba363b451ff'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183229Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WhYGnOoHN40CKyLXrsOUVV1JGwpzsKeI5kfd6itGRXmUBqVPIzDW
        body: |-
          {"Tags": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '63964a02-7c81-4748-a0f0-0c6123c33178'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mJK2iFGF2Jtvex830bVZWyzw8HVKwddudxGnstHZ1opKynEwZFRy
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders", "creationTime": 1799173942279, "logGroupName": "/orders", "metricFilterCount": 0, "storedBytes": 0}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: df2d94c6-22a3-4758-8f93-73465e487657
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cPtPprZ2MgnWZhA7hUzz42hH1Ll6mcrSUc3MiPuoGTROtcMu3NpM
        body: |-
          {"tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b6025a32-f1d0-41ac-bdcb-5cd655d99c1e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jSCNHWTWRPJYfQKN15X2Df0EiqnIEmZ0XQyPfX1g5ilETqoQegTK
        body: |-
          {"resourcePolicies": [{"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/2:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173948224}]}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6a73ab08-5fb6-40a1-be8b-5d12ae07fdb0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183229Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4nMb2C22oQpi4DOOHv3YBkwVA0xyrv7wtC3LxhuCDk3DAmBG4GTN'
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>4nMb2C22oQpi4DOOHv3YBkwVA0xyrv7wtC3LxhuCDk3DAmBG4GTN</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: dea94883-2bad-4b23-9def-dcae052b4bed
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183229Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YjMEonsXz5kJ5clNjTdhvBQYntHbbnk250mTgN7dk7lNZte2spCr
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>YjMEonsXz5kJ5clNjTdhvBQYntHbbnk250mTgN7dk7lNZte2spCr</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cce5b93b-aad0-4150-b546-b44792bc02ea
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C8e8F95mHz77uZHH50erhKVhV8hT2KJjSGV14kmS1XGmf0bJ532M
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "Description": null, "EventPattern": "{\"source\":[\"example.orders\",\"example.refunds\"]}", "ArchiveName": "orders", "EventSourceArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "State": "ENABLED", "RetentionDays": 14, "SizeBytes": 0, "EventCount": 0, "CreationTime": 1799173942.649261}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0dd15d92-f4ef-45cf-a443-c03d58038cb0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6TzmHQY8lsDZuHuWh7UYA6e6c45DXwT4PzYswv1lfzdKfxijYwUs'
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed", "CreatedBy": "123456789012", "EventBusName": "orders", "EventPattern": "{\"source\":[\"example.orders\"]}", "Name": "placed", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6cc4383f-5b00-4e81-9762-8ce16adbc7b0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183230Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders/placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SVEurJ36PU44ut4s2VbnQOTqaWY7yyKMOTYHjF6iJlxKEbpuWjpM
        body: |-
          {"Tags": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '434f98ef-db1f-4363-b19b-1447e461835c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183229Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PVn7pwK8RLgPFbh5r9UHMWeiyR50Nf1RzLo8BT2u7WKmqu92G8I3
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep", "Name": "sweep", "GroupName": "orders", "Description": null, "ScheduleExpression": "rate(3 hours)", "ScheduleExpressionTimezone": "UTC", "FlexibleTimeWindow": {"Mode": "OFF"}, "Target": {"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Input": "{\"kind\":\"sweep\",\"limit\":100}", "RetryPolicy": {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}, "RoleArn": "arn:aws:iam::123456789012:role/scheduler"}, "ActionAfterCompletion": null, "State": "ENABLED", "KmsKeyArn": null, "StartDate": null, "EndDate": null, "CreationDate": 1799173942.58902, "LastModificationDate": 1799173948.376683}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c6362a26-b91a-41de-8c23-cf122c013203
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183229Z'
          X-Amz-Target: Logs_20140328.DescribeMetricFilters
        body: |-
          {"filterNamePrefix":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iecI6SFiCvMkEc4v5psdK0xoa8SXAVdNxg9WdYZ6TPxC6BeTYPUe
        body: |-
          {"metricFilters": [{"filterName": "errors", "filterPattern": "ERROR", "logGroupName": "/orders", "metricTransformations": [{"metricName": "Errors", "metricNamespace": "Orders", "metricValue": "1", "unit": "Count"}]}], "nextToken": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65291f6d-2e20-4f77-a7c8-7cea1037e071'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183230Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: l27YqaPo75yRuVAuIxIp2KXa00FIipTl3LPUJn5QqHrs5puE3H0S
        body: |-
          {"logStreams": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:log-stream:audit", "creationTime": 1799173942779, "logStreamName": "audit", "storedBytes": 0}], "nextToken": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '88c958e1-2634-4d1c-969d-67c5ab4c2011'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183229Z'
        body: |-
          Action=ListSubscriptionsByTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vXgyLSfiQis8bqOHReLKJA2NbzddtLYnh0eEzbbgsJRq4zw7Pdol
        body: |-
          <ListSubscriptionsByTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListSubscriptionsByTopicResult><Subscriptions><member><SubscriptionArn>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</SubscriptionArn><Owner>123456789012</Owner><Protocol>sqs</Protocol><Endpoint>arn:aws:sqs:eu-west-1:123456789012:pager</Endpoint><TopicArn>arn:aws:sns:eu-west-1:123456789012:alerts</TopicArn></member></Subscriptions></ListSubscriptionsByTopicResult><ResponseMetadata><RequestId>vXgyLSfiQis8bqOHReLKJA2NbzddtLYnh0eEzbbgsJRq4zw7Pdol</RequestId></ResponseMetadata></ListSubscriptionsByTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '17fe636c-f765-4e74-a603-ba913d74bf33'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183230Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5000iGhrA689FRld6N037F4sO17NgTLvijWVhXKqX8u9jzbTdKjx'
        body: |-
          <GetSubscriptionAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetSubscriptionAttributesResult><Attributes><entry><key>PendingConfirmation</key><value>false</value></entry><entry><key>ConfirmationWasAuthenticated</key><value>true</value></entry><entry><key>Endpoint</key><value>arn:aws:sqs:eu-west-1:123456789012:pager</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>Protocol</key><value>sqs</value></entry><entry><key>SubscriptionArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</value></entry><entry><key>Owner</key><value>123456789012</value></entry><entry><key>RawMessageDelivery</key><value>false</value></entry><entry><key>FilterPolicy</key><value>{"severity":["high","critical"]}</value></entry><entry><key>FilterPolicyScope</key><value>MessageAttributes</value></entry></Attributes></GetSubscriptionAttributesResult><ResponseMetadata><RequestId>5000iGhrA689FRld6N037F4sO17NgTLvijWVhXKqX8u9jzbTdKjx</RequestId></ResponseMetadata></GetSubscriptionAttributesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: baa1d774-4cb3-4810-a81e-bf921ad0b6d5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183230Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZQZvsDpTPnNEPY8zO2w8Ly8Gi0SkQ36r0YmKUiOqiynQ55Rp5RL7
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>ZQZvsDpTPnNEPY8zO2w8Ly8Gi0SkQ36r0YmKUiOqiynQ55Rp5RL7</RequestId></ResponseMetadata></GetTopicAttributesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7bff60ca-d180-4a19-a915-71218ea56aec'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183230Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5BhRetGkKlNDHCXL5p4tnHoTDSZlVa9jixsxtMGCaOMI0hLvjOFu'
        body: |-
          {"Targets": [{"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Id": "audit", "Input": "{\"kind\":\"placed\",\"revision\":2}"}], "NextToken": null}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b8e5884e-2857-49ba-8df0-f4c8aa32a4a2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183231Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ciu5uxtzD8jSvs3E1XOqk6Zo9HXsyEYSmIweyMehyMBZNH1Js7Hy
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Ciu5uxtzD8jSvs3E1XOqk6Zo9HXsyEYSmIweyMehyMBZNH1Js7Hy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6bdcbb00-fab3-4ba9-ba64-b8189486f9f8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xMTrFhpO6bdZHFg8HF0q7z3nUNRn9q5NMSLkLPOenhoiMjBFclFE
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders", "creationTime": 1799173942279, "logGroupName": "/orders", "metricFilterCount": 0, "storedBytes": 0}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '15df893d-0a89-4b1a-afc0-0636be0c71a2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8nKePnrNiLIzbIpT5X2D8tgikgQputmSZJ12zlHCSEWm4GPfaIAd'
        body: |-
          {"tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9f2d06fa-ee6d-4e84-b322-961fb90f7b2e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eOb9lpdWWSUgNEVA1OZFqG6zle3iUovyun9ro40Bo4uDw681O1Ok
        body: |-
          {"resourcePolicies": [{"policyName": "events", "policyDocument": "{\"Statement\":[{\"Action\":[\"logs:CreateLogStream\",\"logs:PutLogEvents\"],\"Effect\":\"Allow\",\"Principal\":{\"Service\":\"events.amazonaws.com\"},\"Resource\":\"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/2:*\"}],\"Version\":\"2012-10-17\"}", "lastUpdatedTime": 1799173948224}]}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: f2763a5e-9ebc-4901-ab94-20f774683962
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183231Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VNqJR60D8vVgTFufIW5ZJDzClE8nrG2fpNRlCTWWV4TrBTzYxM5f
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule-group/orders", "CreationDate": 1799173941.899952, "LastModificationDate": 1799173941.899969, "Name": "orders", "State": "ACTIVE"}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Ascheduler%3Aeu-west-1%3A123456789012%3Aschedule-group%2Forders
        headers:
          Amz-Sdk-Invocation-Id: fd539d3d-aee0-4e70-99d5-af3b84f80798
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183231Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VGomdHv8VD0qPoff3UNrnywh3uzwYONPEyhEpDdU7Us3rhra3j6M
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8320f620-aa80-4f65-88b0-70e4ba35324a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: AWSEvents.DescribeEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KiYC8wQmFRLxwEpU4WRymfBjLjNWsdD3LWFy6hgbbyU5GCOVcWnK
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "CreationTime": 1799173942.108653, "Name": "orders", "LastModifiedTime": 1799173942.108653}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '15fd04aa-0d3a-4f28-ad46-0ab35465820d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:event-bus/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TerIXbGWSsJ08qZd1jFIcCdgFxBCLca6U416Se7b8zR5eIYVHa19
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7e902d3a-571f-4b7c-b1fe-42180e1bbe54'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183231Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1fvuXTPffA8ubGd2ZmAAvFucCCM2EpV29GkIDypfGaVbz5BhCYmk'
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>1fvuXTPffA8ubGd2ZmAAvFucCCM2EpV29GkIDypfGaVbz5BhCYmk</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '157efddc-ecc1-4be9-b788-2781435ab7d4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183231Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '341EuRHy2p3FSjCWE97NSbPstetL21X2Dc2sEqYbpFZSk8iHLNuZ'
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>341EuRHy2p3FSjCWE97NSbPstetL21X2Dc2sEqYbpFZSk8iHLNuZ</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f97820a4-69e9-4294-8622-da0df7582c03
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: d2aCDyXl7ytArDkRM7nXGO6tozIB4xO3MVtbKwSlcxq0w3tAT0nF
        body: |-
          {"logStreams": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders:log-stream:audit", "creationTime": 1799173942779, "logStreamName": "audit", "storedBytes": 0}], "nextToken": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aca61f23-e892-429a-b376-54894cca7c8e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: Logs_20140328.DescribeMetricFilters
        body: |-
          {"filterNamePrefix":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iPcGV4fqQZnHI9rd0lBlpky4WWXI8O2tHEJa2VI4LFqZ0XTX212U
        body: |-
          {"metricFilters": [{"filterName": "errors", "filterPattern": "ERROR", "logGroupName": "/orders", "metricTransformations": [{"metricName": "Errors", "metricNamespace": "Orders", "metricValue": "1", "unit": "Count"}]}], "nextToken": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '9591912c-fb28-4e21-bfea-2276780bdabb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183231Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NA47cjZUFAbteL1z96LyZBu8IP3zuA9wiXdcOtF8fdj9VnrIQOuZ
        body: |-
          {"Arn": "arn:aws:scheduler:eu-west-1:123456789012:schedule/orders/sweep", "Name": "sweep", "GroupName": "orders", "Description": null, "ScheduleExpression": "rate(3 hours)", "ScheduleExpressionTimezone": "UTC", "FlexibleTimeWindow": {"Mode": "OFF"}, "Target": {"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Input": "{\"kind\":\"sweep\",\"limit\":100}", "RetryPolicy": {"MaximumEventAgeInSeconds": 86400, "MaximumRetryAttempts": 185}, "RoleArn": "arn:aws:iam::123456789012:role/scheduler"}, "ActionAfterCompletion": null, "State": "ENABLED", "KmsKeyArn": null, "StartDate": null, "EndDate": null, "CreationDate": 1799173942.58902, "LastModificationDate": 1799173948.376683}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7c1a2116-d9f1-46ca-a4f6-be64b35158d1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QEUTbJ4ePXxdDc9PO9qIw4FtftwguThsigoD1cPVTZqAWQI6aHyL
        body: |-
          {"ArchiveArn": "arn:aws:events:eu-west-1:123456789012:archive/orders", "Description": null, "EventPattern": "{\"source\":[\"example.orders\",\"example.refunds\"]}", "ArchiveName": "orders", "EventSourceArn": "arn:aws:events:eu-west-1:123456789012:event-bus/orders", "State": "ENABLED", "RetentionDays": 14, "SizeBytes": 0, "EventCount": 0, "CreationTime": 1799173942.649261}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f6dce34-6dff-403d-8ff3-a0e24f1bd62d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: anrCcOvWnJuy49JNZqOYHfhFx6w3Qm2eWlKhNaAUkVrHk8hiOmBq
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders/placed", "CreatedBy": "123456789012", "EventBusName": "orders", "EventPattern": "{\"source\":[\"example.orders\"]}", "Name": "placed", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1427504e-c6d4-49f5-9da0-0309236b9c3f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders/placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DWOQiTEGKRQJJJj9crbBkKeHB9rm18VW8frfD449JXCMMZKaERVI
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '869681ea-e4cf-44ea-8e94-c22fabd5fb4f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183231Z'
        body: |-
          Action=ListSubscriptionsByTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '97vXHpZg4GX4Z5QlgGqXfV0Vq4vJ3R2iJV9yMJsJJdHB6nDqFhkX'
        body: |-
          <ListSubscriptionsByTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListSubscriptionsByTopicResult><Subscriptions><member><SubscriptionArn>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</SubscriptionArn><Owner>123456789012</Owner><Protocol>sqs</Protocol><Endpoint>arn:aws:sqs:eu-west-1:123456789012:pager</Endpoint><TopicArn>arn:aws:sns:eu-west-1:123456789012:alerts</TopicArn></member></Subscriptions></ListSubscriptionsByTopicResult><ResponseMetadata><RequestId>97vXHpZg4GX4Z5QlgGqXfV0Vq4vJ3R2iJV9yMJsJJdHB6nDqFhkX</RequestId></ResponseMetadata></ListSubscriptionsByTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bad4699b-e3e0-4191-827b-b758d3938d29
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183231Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OSmmxa7WJjxkFmK1Ju0A2mF78tje1Hg0PZCpob5DJTNxIneCkNNK
        body: |-
          <GetSubscriptionAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetSubscriptionAttributesResult><Attributes><entry><key>PendingConfirmation</key><value>false</value></entry><entry><key>ConfirmationWasAuthenticated</key><value>true</value></entry><entry><key>Endpoint</key><value>arn:aws:sqs:eu-west-1:123456789012:pager</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>Protocol</key><value>sqs</value></entry><entry><key>SubscriptionArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts:749a48b7-88a9-4488-b4c9-494159bd5729</value></entry><entry><key>Owner</key><value>123456789012</value></entry><entry><key>RawMessageDelivery</key><value>false</value></entry><entry><key>FilterPolicy</key><value>{"severity":["high","critical"]}</value></entry><entry><key>FilterPolicyScope</key><value>MessageAttributes</value></entry></Attributes></GetSubscriptionAttributesResult><ResponseMetadata><RequestId>OSmmxa7WJjxkFmK1Ju0A2mF78tje1Hg0PZCpob5DJTNxIneCkNNK</RequestId></ResponseMetadata></GetSubscriptionAttributesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ebda78f-552e-4065-9646-82bd3e16703b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183231Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9GBdkbta23BN4sbyCxocGEa7kQw3TA2XN3LKELsAXLmqGpEQWJ3c'
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Statement":[{"Action":"sns:Publish","Effect":"Allow","Principal":{"Service":["events.amazonaws.com","cloudwatch.amazonaws.com"]},"Resource":"arn:aws:sns:eu-west-1:123456789012:alerts"}],"Version":"2012-10-17"}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:alerts</value></entry><entry><key>DisplayName</key><value/></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>9GBdkbta23BN4sbyCxocGEa7kQw3TA2XN3LKELsAXLmqGpEQWJ3c</RequestId></ResponseMetadata></GetTopicAttributesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '318f5220-06db-493b-b376-49db51cdc709'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183231Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9MoWykjCozXa5ci8A3wgDLVfFjtfno6nbaP0doq7IIOkxJlVvOY0'
        body: |-
          {"Targets": [{"Arn": "arn:aws:sqs:eu-west-1:123456789012:audit", "Id": "audit", "Input": "{\"kind\":\"placed\",\"revision\":2}"}], "NextToken": null}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: de3a8a01-cb09-4062-b1d4-c9bdcad11c65
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183232Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iaGzZ1sEX359s1PDIZhs0XX1a22PVq2E0awlEtSoPKUiIGTwOmys
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>iaGzZ1sEX359s1PDIZhs0XX1a22PVq2E0awlEtSoPKUiIGTwOmys</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '74a422c2-f68e-4045-a438-47932ff8189e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183232Z'
          X-Amz-Target: Logs_20140328.DeleteMetricFilter
        body: |-
          {"filterName":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GKOrkS236S9LrP0F9R21rQRihhvskUXFBP1FRLB5bmBqOUMkPwgP
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4cf6a780-161e-4c1a-9ae9-2c6ae72f341f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183232Z'
          X-Amz-Target: Logs_20140328.DeleteResourcePolicy
        body: |-
          {"policyName":"events"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8hjGsApLTKim9cOsHZjYpdScVtlFQ7aGNBMeRBojHdOKBzzXxVR2'
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3810c784-839b-40d5-9771-95a5b6630b9e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183232Z'
        body: |-
          Action=Unsubscribe&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bb63tJyw4r5blLot6y1U5yRO0tWHUdjG0mFfMIREQLSd20xLvaTv
        body: |-
          <UnsubscribeResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>bb63tJyw4r5blLot6y1U5yRO0tWHUdjG0mFfMIREQLSd20xLvaTv</RequestId></ResponseMetadata></UnsubscribeResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a045f1e4-a9b2-4cf5-b5ce-7f9e1ac71983
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183232Z'
        body: |-
          Action=GetSubscriptionAttributes&SubscriptionArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%3A749a48b7-88a9-4488-b4c9-494159bd5729&Version=2010-03-31
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: DfV6ZKeokAxDNr6yzF4yLCxlqdPSoL6Z1ndzb5G0ByT1t7XvdZpD
        body: |-
          <ErrorResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><Error><Type>Sender</Type><Code>NotFound</Code><Message>Subscription does not exist</Message><message>Subscription does not exist</message></Error><RequestId>DfV6ZKeokAxDNr6yzF4yLCxlqdPSoL6Z1ndzb5G0ByT1t7XvdZpD</RequestId></ErrorResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '01d06b79-a8b6-40d8-99d5-a78ce2f4ecca'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183232Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=Policy&AttributeValue=%7B%0A++%22Version%22%3A+%222008-10-17%22%2C%0A++%22Id%22%3A+%22__default_policy_ID%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Sid%22%3A+%22__default_statement_ID%22%2C%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Principal%22%3A+%7B%0A++++++++%22AWS%22%3A+%22%2A%22%0A++++++%7D%2C%0A++++++%22Action%22%3A+%5B%0A++++++++%22SNS%3AGetTopicAttributes%22%2C%0A++++++++%22SNS%3ASetTopicAttributes%22%2C%0A++++++++%22SNS%3AAddPermission%22%2C%0A++++++++%22SNS%3ARemovePermission%22%2C%0A++++++++%22SNS%3ADeleteTopic%22%2C%0A++++++++%22SNS%3ASubscribe%22%2C%0A++++++++%22SNS%3AListSubscriptionsByTopic%22%2C%0A++++++++%22SNS%3APublish%22%2C%0A++++++++%22SNS%3AReceive%22%0A++++++%5D%2C%0A++++++%22Resource%22%3A+%22arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts%22%2C%0A++++++%22Condition%22%3A+%7B%0A++++++++%22StringEquals%22%3A+%7B%0A++++++++++%22AWS%3ASourceOwner%22%3A+%22123456789012%22%0A++++++++%7D%0A++++++%7D%0A++++%7D%0A++%5D%0A%7D%0A&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dE0fKiMhZFPjPo6yPBNvpDjem0mccEGFqltNytklPuBFAWmGivna
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>dE0fKiMhZFPjPo6yPBNvpDjem0mccEGFqltNytklPuBFAWmGivna</RequestId></ResponseMetadata></SetTopicAttributesResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '661e2478-e036-4c58-aa27-6589328c7b86'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183232Z'
          X-Amz-Target: Logs_20140328.DeleteLogStream
        body: |-
          {"logGroupName":"/orders","logStreamName":"audit"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XIsxSv5qO77ahpLd3F1nYkXD6Tn93HxFZJ11AAvwA63rAQinkVbP
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: DELETE
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?clientToken=ceb4cb78-ecb0-4880-af90-103ac60f13b4&groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '3d07f9fe-86b9-4db1-b7f1-c988b8ea88a2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183233Z'
        varies:
          - query.clientToken
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CRXL3UPi7iTvJQIfvUjYwdFNOCgYFdKwyPxdNVLzrywDgpN4vVsn
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '41dbc498-d44a-490d-ae04-82e03dafb930'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183233Z'
          X-Amz-Target: AWSEvents.RemoveTargets
        body: |-
          {"EventBusName":"orders","Ids":["audit"],"Rule":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: odKZhWvA2xRoAbwNHYJv8UBkd08hK7pUK6K6nhsP5Uhw0ysBMgeK
        body: |-
          {"FailedEntryCount": 0, "FailedEntries": []}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f1a1bd9a-25d3-4e4d-b64f-5132ea5cf45a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183233Z'
          X-Amz-Target: AWSEvents.DeleteArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sjztxLXaQzfbTVepyt4jGiA4pcfC5tsLWJN4ckZDLt4OBsFnGQR7
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d4da77e0-a7b8-42d6-b0e0-ebdc6c3731eb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183232Z'
        body: |-
          Action=DeleteTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '97zCPb2v93mT0o7GFeMB9GJcTZjatY2JnQZMcqu35fBMAxJcLCq1'
        body: |-
          <DeleteTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>97zCPb2v93mT0o7GFeMB9GJcTZjatY2JnQZMcqu35fBMAxJcLCq1</RequestId></ResponseMetadata></DeleteTopicResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5a1ad53e-e863-47a9-8b34-2fc9d3a756d2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183232Z'
          X-Amz-Target: Logs_20140328.DeleteLogGroup
        body: |-
          {"logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: H9x0c2WUbEsNFvM9NtgwLe1BWNFAd0JvZ3ySiS9v6bqf2Gkcrjfb
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: DELETE
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders?clientToken=dda8e1f1-0776-4055-8b94-e0c3be729254
        headers:
          Amz-Sdk-Invocation-Id: '6ebc9b6b-48aa-4ccc-bea9-a0fa6eceb636'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183233Z'
        varies:
          - query.clientToken
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LqeeT10zap9o6id7PcKPjqvlE5x98qdgN1eJDQfwYFF6u2WdkDi8
        body: |-
          {}
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: b206a60f-8825-4d0d-bf29-686c82e5e83b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183233Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: iPwZrO4etzeQxqxjviFTvHVO321bqHlpdnzYkJ7sVFMJkEl7iox3
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Schedule group orders does not exist."}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '155d2fd4-0846-4eef-827b-d4781229e555'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183233Z'
          X-Amz-Target: AWSEvents.DeleteRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SqUUYUuQLPZ0kZdJae4vCfQUC7WaPSn8iKiaQS9MAHY0tL3kAH0w
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f86da4c-014c-46e7-b21a-c56f1e775a56'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183233Z'
          X-Amz-Target: AWSEvents.DeleteEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eai6gr6toOpionYU0OU4O6xUStQKiL79LDfdhG5iRFMbxszzTyM3
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '620be1df-c91f-4ab6-9b45-14455948c8c0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183234Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hiZyfyKkCUG3dU8QHbLKZhdmNIEXYFxySL7wHFpLCbQJik3klhpY
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>hiZyfyKkCUG3dU8QHbLKZhdmNIEXYFxySL7wHFpLCbQJik3klhpY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '37ad7c39-b2f9-4e5f-9dff-ece3ff3a6d83'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183234Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: c4uzCsHwFh9DCyDHmdFW5nIBZBmbvPa3d7oHaSXIpTr0zhw9c9Xu
        body: |-
          <ErrorResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><Error><Type>Sender</Type><Code>NotFound</Code><Message>Topic does not exist</Message><message>Topic does not exist</message></Error><RequestId>c4uzCsHwFh9DCyDHmdFW5nIBZBmbvPa3d7oHaSXIpTr0zhw9c9Xu</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule_group
  resource: aws_scheduler_schedule_group.orders
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedule-groups/orders
        headers:
          Amz-Sdk-Invocation-Id: '46d2aedf-a433-48eb-b0bc-2b5768fc96c9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183234Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: SpBAX4KCMtWUgcx80Yf13ijbSV1zP74O12ZRv3PknFSlBvmUhlr1
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Schedule group orders does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.orders
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bc9f9023-6005-4fd6-9fb7-cf06b02854f0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vWgvQXyPq3Xn71NwSnLbFJHb0LUA91VAm8RZkqddxUAgG2tZbTL8
        body: |-
          {"logGroups": [], "nextToken": null}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_bus
  resource: aws_cloudwatch_event_bus.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2e2e0c31-5982-47d2-94d5-5506b95d50fe'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: AWSEvents.DescribeEventBus
        body: |-
          {"Name":"orders"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: '4kBOWO5AX3zVEBQAkxIkf1irfyFaZWk64k28vWAx4dpKMkMhpvQG'
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Event bus orders does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_resource_policy
  resource: aws_cloudwatch_log_resource_policy.events
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bdf7819e-1362-41b3-8cb6-59c06b683eff
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: Logs_20140328.DescribeResourcePolicies
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cnGsAEY7SSjBU5bcjyA65WFIUzjjoINvZNnUesPsY2eRzv4is837
        body: |-
          {"resourcePolicies": []}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_subscription
  resource: aws_sns_topic_subscription.pager
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '98a079b8-992e-4339-a1d4-25b862aaa0f9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183234Z'
        body: |-
          Action=ListSubscriptionsByTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: y4a5vaSYJXP1H3hQ4QkCaBXMjeVjLoVy3faCQ3p07TrxiekXMpIz
        body: |-
          <ErrorResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><Error><Type>Sender</Type><Code>NotFound</Code><Message>Topic does not exist</Message><message>Topic does not exist</message></Error><RequestId>y4a5vaSYJXP1H3hQ4QkCaBXMjeVjLoVy3faCQ3p07TrxiekXMpIz</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_sns_topic_policy
  resource: aws_sns_topic_policy.alerts
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0de825da-e362-4d98-9aa2-c95adf05276f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183234Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aalerts&Version=2010-03-31
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: uxvOU9Xuys2zbTBZ6sOy6rdROsH4uyWFVCLjJrddAnRLtVZzDZIR
        body: |-
          <ErrorResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><Error><Type>Sender</Type><Code>NotFound</Code><Message>Topic does not exist</Message><message>Topic does not exist</message></Error><RequestId>uxvOU9Xuys2zbTBZ6sOy6rdROsH4uyWFVCLjJrddAnRLtVZzDZIR</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_scheduler_schedule
  resource: aws_scheduler_schedule.sweep
  exchanges:
    - request:
        method: GET
        url: https://scheduler.eu-west-1.amazonaws.com/schedules/sweep?groupName=orders
        headers:
          Amz-Sdk-Invocation-Id: '1ea233ec-6fb5-4cb0-8ad4-66f9684108db'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183234Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: kp8WznU4BUGzcMjdgMbOo1AaULbMAIoqKRm6cMdIAh7J9HmlYTbE
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Schedule group orders does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_metric_filter
  resource: aws_cloudwatch_log_metric_filter.errors
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7879eb0c-68df-491c-9269-03862d51ddac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: Logs_20140328.DescribeMetricFilters
        body: |-
          {"filterNamePrefix":"errors","logGroupName":"/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bq7Gpe1tduHw8MGRRgZVwCdHIv1yXnAVmAl9yQgVHgzVb4akvtk2
        body: |-
          {"metricFilters": [], "nextToken": null}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_stream
  resource: aws_cloudwatch_log_stream.audit
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e8461188-2a26-4687-9a99-a5368d45c733
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: Logs_20140328.DescribeLogStreams
        body: |-
          {"logGroupName":"/orders","logStreamNamePrefix":"audit"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: bCzeorCEMdV9rqlC7kRKw1N2JpcntfCCaqZqaKgrx2Fm2sDsv9AH
        body: |-
          {"__type": "ResourceNotFoundException", "message": "The specified log group does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.placed
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cdad5b3f-b704-4c7e-8d1a-9947ac792028
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"orders","Name":"placed"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: liLz52562EZ9j9bSJFu0KMSVcdDllLG37MCEskXfSSsYIoSpjEup
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Event bus orders does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_archive
  resource: aws_cloudwatch_event_archive.orders
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '17abf2a2-a19d-4468-8a77-cb3fcbf25a6a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: AWSEvents.DescribeArchive
        body: |-
          {"ArchiveName":"orders"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: uofNbxQ4jeBiMUj22bGEsFEzyVkeC9WppkejiBhMNayxVKJKvcox
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Archive orders does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_target
  resource: aws_cloudwatch_event_target.audit
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '29b188d1-505a-47b7-b833-d56d8987d8f9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183234Z'
          X-Amz-Target: AWSEvents.ListTargetsByRule
        body: |-
          {"EventBusName":"orders","Limit":100,"Rule":"placed"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:32:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: HjB1h2pspTSOTUYoyHcrFodtfZD9AV9WcZBQYtlzDPxAnah4FxxZ
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Event bus orders does not exist."}
end: true
