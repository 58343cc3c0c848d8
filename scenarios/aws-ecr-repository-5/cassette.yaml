version: 1
recorded: '2027-01-05T17:49:15Z'
setup:
  configuration: '62bf'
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
          Amz-Sdk-Invocation-Id: '08309b52-2f59-46b9-9bcf-f30520d13a8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174916Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qmokNLhkW0WCcTQU5OiP03zyfnJuvSJCvMP1TheKOUHEoHvYnWzS
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qmokNLhkW0WCcTQU5OiP03zyfnJuvSJCvMP1TheKOUHEoHvYnWzS</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3b1d0fc1-e653-4054-86cd-47d6897a48c9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174916Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DY5VMoCwKfy02KQWgCLUAqHlSsC3nc6uJqhmW09yBCqObPROjN6u
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DY5VMoCwKfy02KQWgCLUAqHlSsC3nc6uJqhmW09yBCqObPROjN6u</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '714c4f25-60cf-42b6-835b-6f0a8d18d392'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174916Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.CreateRepository
        body: |-
          {"imageTagMutability":"MUTABLE","repositoryName":"web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qxAgTYjM7o3eEVXiaugSlsoxbbgijj72spkrXaXbpnjOEXBitjDG
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171356.892, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4bd73b71-2ff5-4018-953f-0876042395ea'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174916Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yiuWppfJrMLLkKyhE6yZKPAQ9oi8a1ZoADpikXFEcuzkAIeCCch2
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171356.892, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ed7a29ab-a347-403b-bc07-dba4c82008f8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174916Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C6KTJz1FXlEDD1vcCNMjTc7ZZsM450e7bzDJrL7J4IZfMG434cpr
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
          Amz-Sdk-Invocation-Id: '55fbb05d-2897-4a73-9025-a76ab29193c4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174917Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ovC3EY5Z0CsEakOtK7qGWSM0zOg47Etp2KgjI4IRyUuvroQ0jHtm
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ovC3EY5Z0CsEakOtK7qGWSM0zOg47Etp2KgjI4IRyUuvroQ0jHtm</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: b564c626-d00b-493d-b809-5de239b115d7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174917Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ObhlFsTaR67Kg4uVrytEvi5RJEsYHrJA8QQaYTbndU2qqKQb9Kkp
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171356.892, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '689751ff-1c80-459c-ad71-eb7b60765e91'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174917Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gRp08C6f6b2iIiyzbGPbcUsfmDT517pVvbsb5Nnu2F9cbo7FhZHq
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
          Amz-Sdk-Invocation-Id: '962be6f0-2ee5-4e2c-a220-42366950e444'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174917Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nC9DJ5l9HhblF0IS6P71dp6Jp1dkbm0y6HPGI1qPBWb9xU60lrHs
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>nC9DJ5l9HhblF0IS6P71dp6Jp1dkbm0y6HPGI1qPBWb9xU60lrHs</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '90c7181a-7726-483d-b477-42746f4e4974'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174917Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8PZNK4m3i23aZqCBIUC5Ffk90pIJSBaM0mVWfGuqxlYTxj5DJxdR'
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171356.892, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ce562f82-db59-4de4-9fe6-cc56ba6a6156
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174917Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rAv9FwLlIR6WNu9HJeyCyOLnvgtAWpUicyxz1ws4qcMDzHWcDUaf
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
          Amz-Sdk-Invocation-Id: '48d75cb4-e79f-44fd-8674-5e71272d08f1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174917Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TSojJn1wEykCz04hn7i6aYlq6wgiRq5RQyNv0QpLx3uTcJ1D1SnP
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>TSojJn1wEykCz04hn7i6aYlq6wgiRq5RQyNv0QpLx3uTcJ1D1SnP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '2d4195b1-8436-4848-9d8f-86d10ab1e809'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174917Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DeleteRepository
        body: |-
          {"registryId":"123456789012","repositoryName":"web-frontend"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fGr0bnZP1zm1yltVsRejAsq4qvaudYQVVIleuQmSkpkCbPGKQxIj
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/web-frontend", "registryId": "123456789012", "repositoryName": "web-frontend", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/web-frontend", "createdAt": 1799171356.892, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2ccfe7ac-4c7d-490c-9d31-a1ec1a35c5f7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174917Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: '7NPDiRaU58uyZXXlY75bCTLGjgGJMjY5jUVuSnsb2iUzZ1my6orf'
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
          Amz-Sdk-Invocation-Id: ffbe679e-a98c-401f-a9b1-d9322ef26330
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174918Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fuYuFgFXidPUrBQ2xxDY0mhjDtMAnnqAcRU8cqk7ECtbp9OKhtB6
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>fuYuFgFXidPUrBQ2xxDY0mhjDtMAnnqAcRU8cqk7ECtbp9OKhtB6</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '168df15a-f592-42c3-b9b7-54ba927375d9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174918Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["web-frontend"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: x8WyKcFxWiG7CMffpKCsjJKoMyol2LtVQIordrmM67LS1Ixvnthw
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'web-frontend' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'web-frontend' does not exist in the registry with id '123456789012'"}
end: true
