version: 1
recorded: '2027-01-05T17:49:20Z'
setup:
  configuration: cbd7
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
          Amz-Sdk-Invocation-Id: '0108dbd2-4f9d-4713-a89b-7ca88e5424a8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174922Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kcfSEZZ236zYOPztXjyiSKCP0swB620HlnQZ0zeWGwKJrfvZ3T9P
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>kcfSEZZ236zYOPztXjyiSKCP0swB620HlnQZ0zeWGwKJrfvZ3T9P</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a926b588-8350-40f6-a6a5-db7e72dc0cd3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174922Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EEtXL3mUYku9FaAkWRBSsKFeG4D206ApW8rUArcegSjsWm3X3kwQ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>EEtXL3mUYku9FaAkWRBSsKFeG4D206ApW8rUArcegSjsWm3X3kwQ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.backup
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c381d13f-8074-4951-9dac-4607622ce051
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174922Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.RegisterTaskDefinition
        body: |-
          {"containerDefinitions":[{"command":["tar","-czf","/backup/site.tgz","/srv/site"],"essential":true,"image":"alpine:3.20","memory":256,"name":"archive"}],"family":"backup"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xDFGVLX6IHPJDAFLsoc0youY2TPqTfOpabrjwr3KxaFrfibrW5Jw
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1", "containerDefinitions": [{"name": "archive", "image": "alpine:3.20", "cpu": 0, "memory": 256, "portMappings": [], "essential": true, "command": ["tar", "-czf", "/backup/site.tgz", "/srv/site"], "environment": [], "mountPoints": [], "volumesFrom": []}], "family": "backup", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}}
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eefed82b-079b-427a-963b-aab8d7db0258
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174923Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lMXVEfYfC8Gega7d8jfumFLrZOYDzVm4dTE20AchAgfvQWrCGyNY
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1", "containerDefinitions": [{"name": "archive", "image": "alpine:3.20", "cpu": 0, "memory": 256, "portMappings": [], "essential": true, "command": ["tar", "-czf", "/backup/site.tgz", "/srv/site"], "environment": [], "mountPoints": [], "volumesFrom": []}], "family": "backup", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '52ee2da0-00a7-4e5c-8a07-8907ce08d81b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174923Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '378GTMNm5kHJ9yIJL6dky5EmiSz3pkKbl5eGYATrO5lxJ5EaAfxy'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>378GTMNm5kHJ9yIJL6dky5EmiSz3pkKbl5eGYATrO5lxJ5EaAfxy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.backup
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1677f0ad-336e-4186-8ba4-5b8bb0be6f40'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174923Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pPknSsCNr00XOYXtoH64THLfwyXRr9S5vxlHPoLnvEShQ9ptQUkB
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1", "containerDefinitions": [{"name": "archive", "image": "alpine:3.20", "cpu": 0, "memory": 256, "portMappings": [], "essential": true, "command": ["tar", "-czf", "/backup/site.tgz", "/srv/site"], "environment": [], "mountPoints": [], "volumesFrom": []}], "family": "backup", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: de39882a-044e-4222-a9ff-2ae93e62af77
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174924Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Q3GlbYdNfZyzIrApkX5rEASgJIQI1y8BkFAYaDohQrosDcGSyQo3
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Q3GlbYdNfZyzIrApkX5rEASgJIQI1y8BkFAYaDohQrosDcGSyQo3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.backup
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5ba26b98-1e75-40fd-a7fd-49076f1827cc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174924Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IdV52tcKQ0mUhHX1esxqk72WAGgizfawVDFh5ApnkNSxb5M4SCWk
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1", "containerDefinitions": [{"name": "archive", "image": "alpine:3.20", "cpu": 0, "memory": 256, "portMappings": [], "essential": true, "command": ["tar", "-czf", "/backup/site.tgz", "/srv/site"], "environment": [], "mountPoints": [], "volumesFrom": []}], "family": "backup", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '696ffa14-0197-41d4-817b-66952521cd17'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174924Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DLsdHGvoNzAFPhVNfvvfUuihPiznrmgGjJr30KGuOt6QkDQhNGdF
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DLsdHGvoNzAFPhVNfvvfUuihPiznrmgGjJr30KGuOt6QkDQhNGdF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.backup
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '775f4331-6056-4b81-8ee2-d4e3e9c2bae5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174924Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DeregisterTaskDefinition
        body: |-
          {"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2Mx8lQi8oMRFhiBv9FUauJrqQ0jSVFvgARPcjvxw0B3hF2ZsZKyX'
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1", "containerDefinitions": [{"name": "archive", "image": "alpine:3.20", "cpu": 0, "memory": 256, "portMappings": [], "essential": true, "command": ["tar", "-czf", "/backup/site.tgz", "/srv/site"], "environment": [], "mountPoints": [], "volumesFrom": []}], "family": "backup", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "INACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1f05d1b0-e427-4b08-bed6-9f5893934fbb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174925Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:49:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: F3KKVbMpUobn5WLxQ6WQMBaPl5uHfHNZ3BEHoGX3AIMdhiOVOdXi
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>F3KKVbMpUobn5WLxQ6WQMBaPl5uHfHNZ3BEHoGX3AIMdhiOVOdXi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.backup
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8b2a2f2a-4df8-4d8d-92e5-1ac60c02077e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174925Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:49:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: A0KcP45jPKRnV9xFoXay6WiS5KB9jI15ThqjsfrsEm2qZ8OsUEwC
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/backup:1", "containerDefinitions": [{"name": "archive", "image": "alpine:3.20", "cpu": 0, "memory": 256, "portMappings": [], "essential": true, "command": ["tar", "-czf", "/backup/site.tgz", "/srv/site"], "environment": [], "mountPoints": [], "volumesFrom": []}], "family": "backup", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "INACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
end: true
