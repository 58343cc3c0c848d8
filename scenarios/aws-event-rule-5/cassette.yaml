version: 1
recorded: '2027-01-05T17:49:05Z'
setup:
  configuration: '3aab'
  versions:
    hashicorp/aws: '5.68.0'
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
          Amz-Sdk-Invocation-Id: d0a3c189-6b45-4ce7-902f-bbcc9c643c95
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174906Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:06 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ddD7bsmB9t0a4DelM5mGp3IZeFaXCYzSnKnDHAm8Z4q7NaN2Cpn6
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ddD7bsmB9t0a4DelM5mGp3IZeFaXCYzSnKnDHAm8Z4q7NaN2Cpn6</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b079cc0d-9420-4449-8676-1637c92a1896
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174906Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:06 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AROpu4DndfmoNSM9WXSocIJKLPCVPMUzeZDMTWI0QQsdh8B4X2a3
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AROpu4DndfmoNSM9WXSocIJKLPCVPMUzeZDMTWI0QQsdh8B4X2a3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '29973f3d-9523-422b-8fc1-3eac8ef36c67'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174906Z'
          X-Amz-Target: AWSEvents.PutRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report","ScheduleExpression":"rate(1 day)"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:06 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: H1gmoOhtwfMZOHMGiJiM8pRLN1tjOnwxfsQ1Tt0EZ8YpD6bvQHJ8
        body: |-
          {"RuleArn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cd860996-3b66-4faf-83eb-03af8d0c6a21
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174906Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:06 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2RM6kGEBPNLqDB22PmLXlTZFGl3V2MX4Jo3bZfMf1LER1AvjtmPz'
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e3a945d8-16cb-4561-9498-f68b876c54ad
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174906Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:06 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NYzX29j3ZSAdKmoPc0bY0FtKrL5P9zssifoBJDogUa91MKfK2rBk
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5eb6caf6-c6b6-41ff-9303-fd92f764053b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174906Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:06 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iatTfXMxF5urEy4DWXPM8ppCMXuckcOH3xlgoUx6vN7blZU3NyP1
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
          Amz-Sdk-Invocation-Id: '662d8d6b-bbfc-46fd-8ce8-616112165583'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174906Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vLzCOrgYc6yjHS3nNi3jQQBlJ92HfXeksq9G3Yf73ylC4sHXyAbY
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>vLzCOrgYc6yjHS3nNi3jQQBlJ92HfXeksq9G3Yf73ylC4sHXyAbY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: a8e78fe3-ed26-4b74-9a7a-a2c196f77dd4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174907Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lHAgCGwMFZLJ3w9AZeZDArupnA1bJNCq4hzY9At8wVfbJJdpG9Mi
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '82c04e43-b4dc-4906-a571-2d5c01d77b41'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174907Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lu8A6siMWxOvrXB6cmuRAczr32qeli9UCnwyTEnilEO4lH14FjF5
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
          Amz-Sdk-Invocation-Id: '88187b6b-c699-4f81-b601-fac486a1dee7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174907Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: npY6pF2tB9h8BkcxFWhJgcPtwsKSl3CT780zS6MfkoWgATmo6BRB
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>npY6pF2tB9h8BkcxFWhJgcPtwsKSl3CT780zS6MfkoWgATmo6BRB</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '967c7810-77ca-4958-8466-f71b1ea63981'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174907Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oSHn4zKw8pFeqSo7ZBa3tI5XX4BeqhyMkNNtiKVNWrtQYDUB2gCA
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/nightly-report", "CreatedBy": "123456789012", "EventBusName": "default", "Name": "nightly-report", "ScheduleExpression": "rate(1 day)", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6ec8f3b5-d45e-4e01-a590-568b0f6e4945'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174907Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TinL18NOE9uifnnfpHlayENOEmypZ6pc9nkLpJIngtgeOFzik8rp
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
          Amz-Sdk-Invocation-Id: fd48d69d-a364-47a6-a262-c823637c9af7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174907Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rTe2eGOvReayxLGfM9OmHDWqvNZLSebskvpPfbDMK2GssPjvXDqd
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rTe2eGOvReayxLGfM9OmHDWqvNZLSebskvpPfbDMK2GssPjvXDqd</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '14bd2274-2f59-4b99-90fa-4ea11e80acc8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174907Z'
          X-Amz-Target: AWSEvents.DeleteRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DxiJYVVQDFU0Al7BSvqfpixTiY95oXNhMyGoaKoNms0FBHbr5dVp
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9a23526a-6ee5-4dd3-9b19-2d41e7c24403'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174907Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '34511JsRMtVIFoFLdO0UnI9uQ4EzFCG5tUxq3x6gLq581UAsiYKn'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>34511JsRMtVIFoFLdO0UnI9uQ4EzFCG5tUxq3x6gLq581UAsiYKn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '27dbc2f3-d699-47ec-bd44-434e6fccad86'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174907Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"nightly-report"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:49:07 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: KcHyqepJ8XK3sSI4uRmxnogg58BIufWar8klqzudTSmz8sRvFRuV
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Rule nightly-report does not exist."}
end: true
