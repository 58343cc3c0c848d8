version: 1
recorded: '2027-01-05T17:49:00Z'
setup:
  configuration: '3aab'
  versions:
    hashicorp/aws: '4.57.1'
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
          Amz-Sdk-Invocation-Id: f21479a9-3b66-4e90-91b3-a7a5b2199749
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174900Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XV0rNmF8C35T8kA4TyBSZ3QTt8Pq9cmisbOtT6jwzyd26PKwPXeu
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XV0rNmF8C35T8kA4TyBSZ3QTt8Pq9cmisbOtT6jwzyd26PKwPXeu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: af706b4b-ba88-4659-b2c8-02e064ea3e45
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174900Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aRoSAjVgRAuMZVys043P3KLtjTAl0Ij0RTCHM1wwG0VBibdb0uY0
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aRoSAjVgRAuMZVys043P3KLtjTAl0Ij0RTCHM1wwG0VBibdb0uY0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e4b5c5c8-02ed-43b0-8181-7e790ee76413
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174901Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9qKElCJfpy0sWNR0xq6qicqBWnLKnAAKsbE6rwefzjI6ueMR20kc'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>9qKElCJfpy0sWNR0xq6qicqBWnLKnAAKsbE6rwefzjI6ueMR20kc</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '55679330-de3a-4c1b-be57-6295cdd6d0b9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174901Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lIH7vcZelKQKdwEqTQkO6lYSVqCYr6qLaE6yopYa7E1NZwxIcSwQ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>lIH7vcZelKQKdwEqTQkO6lYSVqCYr6qLaE6yopYa7E1NZwxIcSwQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.nightly
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174901Z'
          X-Amz-Target: AWSEvents.PutRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report","ScheduleExpression":"rate(1 day)","State":"ENABLED"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: s1tISpYIgC6hJmNKWRMVssa4dtK8EjFN1WU2zMMc0W5xboJ24rVB
        body: |-
          {"RuleArn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174901Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HeDBgNjdYSfGmbiRFKAqCdEvy1nKTPn3jYYHkFuPgrWyZpsYaiZq
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174901Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LAisZoVlwxMVSQEWjxUyg0lHJxDBd2D87pwyNikIN76awwNIzniY
        body: |-
          {"Tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4348858e-0e44-4a8f-9291-c027683c0d28'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174901Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WEUPsBvlHLTsvWIdPFEcrp4pv4DqF5ipFq8XbKZ2tAuq64cbwC68
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>WEUPsBvlHLTsvWIdPFEcrp4pv4DqF5ipFq8XbKZ2tAuq64cbwC68</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f9125364-ce66-4868-bb3e-8db13320930e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174901Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ESiJrCzvotHxUeD49gcU4eQ1qOr9WKIZpQAS53grPYGX8ZPoDPXY
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ESiJrCzvotHxUeD49gcU4eQ1qOr9WKIZpQAS53grPYGX8ZPoDPXY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.nightly
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174901Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AFdnAlDLAOObQ6gKsVaes60t3RHUcDsjuomRpwf6Yj1YvkHsdsDa
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174901Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MxM8fghotpcTNgj4EZxcKjDfhS0JXkeKG8547ZvxxdTHsoY6N0K6
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3951ac23-7852-4bcf-a0f3-30d8860fd5c2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174902Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pNn1piPnBbLbktMBOndOMPUpfnPb9i45z1mPxTuQ9j8B2VMsh9CQ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>pNn1piPnBbLbktMBOndOMPUpfnPb9i45z1mPxTuQ9j8B2VMsh9CQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1fad1882-f532-4f26-893f-6180ceacab06'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174902Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vP5ElilKwZEWjEPtGxeQQMzFVoe8s5VIxTaONJDPEg4di9GEZlKB
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>vP5ElilKwZEWjEPtGxeQQMzFVoe8s5VIxTaONJDPEg4di9GEZlKB</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.nightly
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174902Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wIu3SxLoAY5IAHAw9fJjjlzp7zfBx7uIhmfzLatgbubtmU4ED3dM
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174902Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LJDoSw95OoUqEyOTYwgo2L47cvXUb7u3a6mEk07gsNPn69weGTgr
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4a27e7d6-0e11-4f8a-ae79-a840ad7d44ec'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174902Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wOpB4Sm78TeyYi7RLQIH39ii53YoZ72eCnvJrGo45d3cBl561soQ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wOpB4Sm78TeyYi7RLQIH39ii53YoZ72eCnvJrGo45d3cBl561soQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '43bc3ee4-444e-4e51-80d8-991f1aaa5078'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174902Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oPeQwAfoVt6QkAOLLdtp8HV9ZY4zZogUR3w5peQEHq08Cs8z9U9M
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>oPeQwAfoVt6QkAOLLdtp8HV9ZY4zZogUR3w5peQEHq08Cs8z9U9M</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.nightly
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174902Z'
          X-Amz-Target: AWSEvents.DeleteRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FPcVvKDSviQqfLt25kun1oMD6mNtV6DEx0UcdWWS3XlrYJwHVmKo
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2c98ccc0-6e43-474c-baad-f01a4a57469c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174902Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6jIBCGXPVi3DVnbs7Z5mIMUxvYkHJYmSYFUgamHo4zCKN5DIbh8V'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>6jIBCGXPVi3DVnbs7Z5mIMUxvYkHJYmSYFUgamHo4zCKN5DIbh8V</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '07b48cac-58c1-4e23-8171-31f8e438262b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174902Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QBYakgznd8zi08m57A0z0xZx9AyUI1s1BVmSs7g7v6SC11IBKieu
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>QBYakgznd8zi08m57A0z0xZx9AyUI1s1BVmSs7g7v6SC11IBKieu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.nightly
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174902Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:49:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: KpR9vbo3TSvP9dfJrgOUKesPIuNRmTPVHbuEhBR8yf63ZJm7z1rP
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Rule nightly-report does not exist."}
end: true
