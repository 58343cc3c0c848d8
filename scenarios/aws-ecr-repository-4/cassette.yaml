version: 1
recorded: '2027-01-05T17:49:10Z'
setup:
  configuration: '62bf'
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
          Amz-Sdk-Invocation-Id: e78b7533-8952-4c1d-a9ec-1bf9bdbadcb5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174910Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:10 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: axZACuw82WMP8bPOLMEaY86ca6Dj9sx3Dbg87uy6LOeY7suGaVUi
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>axZACuw82WMP8bPOLMEaY86ca6Dj9sx3Dbg87uy6LOeY7suGaVUi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '108c8fcb-87cd-4d8c-9b12-a17f332016e8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174910Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:10 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oBJZEPXLGb0rrxw0dT79ypQPnkwbiaOf9HVYLgJbmomvNhAbRobv
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>oBJZEPXLGb0rrxw0dT79ypQPnkwbiaOf9HVYLgJbmomvNhAbRobv</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b754dcdc-3533-4a0a-ae11-c39281a98a0b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174911Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ozTkr2bDCwKOHeUR0Su5Jda1kRxauyGYKDXgcKEu0yBGiRZZFygf
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ozTkr2bDCwKOHeUR0Su5Jda1kRxauyGYKDXgcKEu0yBGiRZZFygf</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3770e64d-95e6-4ab6-a8f8-4fbc43ee3afc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174911Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ezzpBxD8VHSob2mKrYfIMGrgbgG54v3YSqmDQOeO91juHNY36J9K
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ezzpBxD8VHSob2mKrYfIMGrgbgG54v3YSqmDQOeO91juHNY36J9K</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecr_repository
  resource: aws_ecr_repository.web
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174911Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.CreateRepository
        body: |-
          {"imageTagMutability":"MUTABLE","repositoryName":"web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DP3sQp2OfaxlosjR9bGpJ11GQeR9EVGvOA0IUkiikXpkcToh18Jb
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171351.458, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174911Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CPgBJdfU9ydcf3zIjQ2cLPCviFNCD4l20zkgIXqUeOoLaG8VHMls
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171351.458, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174911Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xI7MngBc4zNgriO8harAEh5RWoIqogicBTBWNEKS7R4tnb6p2kCc
        body: |-
          {"tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '867cd72f-6f2b-4b35-9604-35ce4830eab2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174911Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xlZXxCeW5SYKTpv7x3oonoC3kC0gMwmqoJDGJi8xHqGWvyfhuMEi
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>xlZXxCeW5SYKTpv7x3oonoC3kC0gMwmqoJDGJi8xHqGWvyfhuMEi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7c0381f4-1cb2-4e90-97d1-9ca07a432eb8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174911Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XOwPeyfxgvjAVsNG1yrd7tbWSTYvm120mPv2rD1EkOXbRFjS5bko
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XOwPeyfxgvjAVsNG1yrd7tbWSTYvm120mPv2rD1EkOXbRFjS5bko</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.web
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174911Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TcF0ctPqGpN4qjtfj6mRG551HDKxGx3oRQ2gy6sLZoAw6kqTiEQ9
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171351.458, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174911Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:11 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2u0pOKJoq2i3h7HUXDOEw7sMMbytLaxma8cmrD5mlfmqnpnNUIG2'
        body: |-
          {"tags": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '544142d5-37ab-4949-84e4-014fc4fd986c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174912Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1IJSxOnsDCCDOBq8dDIo9iFHaSFW5i1RP2DJYV3m6azio24q5s8p'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>1IJSxOnsDCCDOBq8dDIo9iFHaSFW5i1RP2DJYV3m6azio24q5s8p</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cd7cd25f-dbc0-40af-9afc-f735425b28e1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174912Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZV4Kl6ek7CI5cCFg6NW5VeG50roaAPczcg5h6v2GtCr8CBvYnteN
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ZV4Kl6ek7CI5cCFg6NW5VeG50roaAPczcg5h6v2GtCr8CBvYnteN</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.web
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174912Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gsxcdZT16luvlLfrvXutlkfVJHtRAOK7fyEjf7hzIye60XoW4nJr
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171351.458, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174912Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: inhwvJsI7dsh8oFdYpNPGeIo07MlDXSHuUqTISolL14nCfVPZVxF
        body: |-
          {"tags": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7e668175-8a69-4542-93e9-b479a731123b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174912Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HeBvWvftlMS3PESu45KyRJlGW1gkmcqzjrpKl9h2vS4hEXFa2bYj
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>HeBvWvftlMS3PESu45KyRJlGW1gkmcqzjrpKl9h2vS4hEXFa2bYj</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ef0135cc-aa81-484e-b14a-e48a2e596dd5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174912Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2yu59baFJEspQD2sxyommtcaI6Azj68yXsfTcQEM6WcnMiBTIHET'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>2yu59baFJEspQD2sxyommtcaI6Azj68yXsfTcQEM6WcnMiBTIHET</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecr_repository
  resource: aws_ecr_repository.web
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174912Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DeleteRepository
        body: |-
          {"force":false,"registryId":"123456789012","repositoryName":"web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2OJ68srS4yJIvOGDwiuVKxXXNKoIP32wq7kOOxf8TSmXAiCncDhM'
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171351.458, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174912Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: '7qkRVnpO3JObg7OXFlE5YBmSTr6otIgiEWW58PhbT05EZaEmNBNG'
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'web-frontend' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'web-frontend' does not exist in the registry with id '123456789012'"}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '35937e98-c1b2-4cbb-981b-b0a08c5dd9ff'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174913Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: D0sbgKMbTnB2XdQkz65V0gXMzHbT7fWtswZgoSqT3OBvzjEw41tM
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>D0sbgKMbTnB2XdQkz65V0gXMzHbT7fWtswZgoSqT3OBvzjEw41tM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3c21ed46-a17e-4217-b927-2a77d70b2035'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174913Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ge6dBqDu107JAS9XWsGgNjX9pfJ0R5BhfRyPeZl28Chfqbc8Sl92
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Ge6dBqDu107JAS9XWsGgNjX9pfJ0R5BhfRyPeZl28Chfqbc8Sl92</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.web
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174913Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: '4e43zvynLyjzhMkcWgUUm3ya74YgDk0rHFoVa66widT51qB6JH3j'
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'web-frontend' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'web-frontend' does not exist in the registry with id '123456789012'"}
end: true
