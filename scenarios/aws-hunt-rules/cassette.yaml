version: 1
recorded: '2027-01-05T18:49:16Z'
setup:
  configuration: '3ef5'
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
          Amz-Sdk-Invocation-Id: '67e7cc2a-d824-4dcb-83f2-b80e6c4d4200'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184925Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:49:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8OGypKPHabhf3CNc2U1UotWi01Qd7aY2c3lDR1eYuCHQ1gl05372'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>8OGypKPHabhf3CNc2U1UotWi01Qd7aY2c3lDR1eYuCHQ1gl05372</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6e1488bd-597d-45c2-a81f-ebbe6dc5eb9a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184938Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:49:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '62NUz5Gucb289lmfGTzooLTMAyAuIlXisllNOzcowJuP01s1r4Db'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>62NUz5Gucb289lmfGTzooLTMAyAuIlXisllNOzcowJuP01s1r4Db</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f7823afb-32e2-4b77-8e59-6c41f13a4321
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184938Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.CreateCluster
        body: |-
          {"clusterName":"main","settings":[{"name":"containerInsights","value":"enabled"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:49:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FUh8FQEGvbfOb2IzuJeJZ6kEvKUW1fOD0tJMXzxtQ9xmyQxlQCcf
        body: |-
          {"cluster": {"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}}
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b4b87cca-7c56-4494-9253-0708f331ca25
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184948Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:49:48 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VGTlvKxwsytdk1JgCygaGr0eU47vDYq6n7jSAm91LuCW6MUVteFS
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '55f80e8d-2a03-4924-b5a6-d1ff281ca762'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184948Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:49:48 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6uVqtdLDVpd5zlQJTbBk34cAFAzOlsBT0tA16pLXsB1p7lg6MM35'
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '725065e1-0a5b-4e9c-a93b-e49e6d397cbf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184948Z'
        body: |-
          Action=CreateRole&AssumeRolePolicyDocument=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&Description=Revision+1&MaxSessionDuration=3600&Path=%2F&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:49:48 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BwoILbWfpxGVFQELAiOBHiA6I0VfojDLSXyHL1sRN5jJIDZAwVIc
        body: |-
          <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>BwoILbWfpxGVFQELAiOBHiA6I0VfojDLSXyHL1sRN5jJIDZAwVIc</RequestId></ResponseMetadata></CreateRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a8d7dfff-b207-4068-a1d4-905bab7915df
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184948Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:49:48 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZVUZdg1NnoWMpSt1ttFkxUJqU3Yd5kAgKYtDvFTxkbYNZFGlEvFQ
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>ZVUZdg1NnoWMpSt1ttFkxUJqU3Yd5kAgKYtDvFTxkbYNZFGlEvFQ</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cb42b96c-08c7-4017-af83-bdb55f486403
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184948Z'
        body: |-
          Action=ListRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:49:48 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3uvIllYQRByPXMpIz9AQxAEZcLd23svk8jPEkzumaaWGpHSnvpVr'
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>3uvIllYQRByPXMpIz9AQxAEZcLd23svk8jPEkzumaaWGpHSnvpVr</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2ae0da77-6f30-4139-93bb-2f274145a767'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184948Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:49:48 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Rn4S5umMNut1sUjWdJpv1xCNn7VgsFyeAu7B8gIX12HODcuZelui
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>Rn4S5umMNut1sUjWdJpv1xCNn7VgsFyeAu7B8gIX12HODcuZelui</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: PUT
        url: https://backup.eu-west-1.amazonaws.com/backup/plans
        headers:
          Amz-Sdk-Invocation-Id: '5c036624-b45c-49e5-8d28-80d0a17d9ec1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184949Z'
        body: |-
          {"BackupPlan":{"BackupPlanName":"daily","Rules":[{"CompletionWindowMinutes":180,"EnableContinuousBackup":false,"RuleName":"daily","ScheduleExpression":"cron(0 5 * * ? *)","ScheduleExpressionTimezone":"Etc/UTC","StartWindowMinutes":60,"TargetBackupVaultName":"main"}]},"CreatorRequestId":"9778c54a-a274-4b93-9eb9-afc39b309384"}
        varies:
          - '$.CreatorRequestId'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:49:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5wweGfk6ObyFmk157WzNMPuwUOxSIadqeNBvc1EnqBf57N391krs'
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr"}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '9dbe8918-5cc9-4631-873a-fac886c58726'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184949Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:49:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: klmOPR5PAT6PyLLKzDNqm5vTiWnflMuZh5bFYbpcVrGMFKmaMEmW
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr", "BackupPlan": {"BackupPlanName": "daily", "Rules": [{"CompletionWindowMinutes": 180, "EnableContinuousBackup": false, "RuleName": "daily", "ScheduleExpression": "cron(0 5 * * ? *)", "ScheduleExpressionTimezone": "Etc/UTC", "StartWindowMinutes": 60, "TargetBackupVaultName": "main", "RuleId": "93507955-193a-455a-a0f5-0c3f911764a5"}]}, "CreatorRequestId": "9778c54a-a274-4b93-9eb9-afc39b309384"}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-plan%3Ab36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '5dc8e449-7c75-421e-ae04-2e20ba12b508'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184949Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:49:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: L505Z07zzPzGmjR9gGpI1DX35OUDybqQFco9z3mncLdDYKuoa3tq
        body: |-
          {"Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: POST
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control
        headers:
          Amz-Sdk-Invocation-Id: '8d41ec1a-dcb2-4481-98e1-d7e6fa1ff73d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Date: '20270105T184949Z'
        body: |-
          <OriginAccessControlConfig xmlns="http://cloudfront.amazonaws.com/doc/2020-05-31/"><Description>Managed by Terraform</Description><Name>assets</Name><OriginAccessControlOriginType>s3</OriginAccessControlOriginType><SigningBehavior>always</SigningBehavior><SigningProtocol>sigv4</SigningProtocol></OriginAccessControlConfig>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:49:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gh2jd38Xprg43IRSOMP6ANxuChu8nEUFvKGVQb52ms66VeSVf7EO
        body: |-
          <?xml version="1.0"?><OriginAccessControl><Id>V6OUX2SS53AAF</Id><OriginAccessControlConfig><Name>assets</Name><Description>Managed by Terraform</Description><SigningProtocol>sigv4</SigningProtocol><SigningBehavior>always</SigningBehavior><OriginAccessControlOriginType>s3</OriginAccessControlOriginType></OriginAccessControlConfig></OriginAccessControl>
    - request:
        method: GET
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: '34c75f37-ecff-4ea2-a92e-b9482c71212b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184949Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:49:49 GMT
          Etag: QYYR0VMPQ483C
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UmTmdDiwgkK5ZuF1ujWTMOp56iXjA4ZdsSlnVcMhmTlEPvoip8rR
        body: |-
          <?xml version="1.0"?><OriginAccessControl><Id>V6OUX2SS53AAF</Id><OriginAccessControlConfig><Name>assets</Name><Description>Managed by Terraform</Description><SigningProtocol>sigv4</SigningProtocol><SigningBehavior>always</SigningBehavior><OriginAccessControlOriginType>s3</OriginAccessControlOriginType></OriginAccessControlConfig></OriginAccessControl>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2874cf8d-c060-4c99-8f54-923de33045be'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185010Z'
          X-Amz-Target: AWSWAF_20190729.CreateRuleGroup
        body: |-
          {"Capacity":10,"Name":"countries","Rules":[{"Action":{"Block":{}},"CaptchaConfig":{},"Name":"block","Priority":1,"Statement":{"GeoMatchStatement":{"CountryCodes":["AQ","BV"]}},"VisibilityConfig":{"CloudWatchMetricsEnabled":false,"MetricName":"block","SampledRequestsEnabled":false}}],"Scope":"REGIONAL","VisibilityConfig":{"CloudWatchMetricsEnabled":false,"MetricName":"countries","SampledRequestsEnabled":false}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:10 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: S19D734WchNDHxlQWlVeWWDmOXxwYmoz3P6PolGu5MpMcK6STfzX
        body: |-
          {"Summary": {"Name": "countries", "Id": "fc861bb9-b2f9-4673-af31-0e040d4012b7", "Description": "", "LockToken": "668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7"}}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '25c568f2-01f6-4bce-8777-48c2ba94544d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185010Z'
          X-Amz-Target: AWSWAF_20190729.GetRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:10 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kDDQUrjgmuDFSea4OnGjpxdx8lpxNyd0ORqMfWPSYB9RxsHJghN3
        body: |-
          {"RuleGroup": {"Name": "countries", "Id": "fc861bb9-b2f9-4673-af31-0e040d4012b7", "Capacity": 10, "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "Description": "", "Rules": [{"Name": "block", "Action": {"Block": {}}, "Priority": 1, "Statement": {"GeoMatchStatement": {"CountryCodes": ["AQ", "BV"]}}, "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "block", "SampledRequestsEnabled": false}, "CaptchaConfig": {}, "ChallengeConfig": null, "OverrideAction": null, "RuleLabels": null}], "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "countries", "SampledRequestsEnabled": false}, "LabelNamespace": "awswaf:123456789012:rulegroup:countries:", "AvailableLabels": [], "ConsumedLabels": [], "CustomResponseBodies": null}, "LockToken": "668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4986c560-2d0d-416c-adbf-aca340039a86'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185010Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:10 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: X42GPh95JUIGcLGrBZZv0MByDAP1NdpAcoLsVzxVaqPFyA8Tx6Fz
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "TagList": []}, "NextMarker": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: f1e4945f-f511-49da-a2f0-789a7ddcc4c6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Acl: private
          X-Amz-Content-Sha256: a2531158b25edb57200e54140cc1b12d0af943f596ea467c2fbbedcc16223cc5
          X-Amz-Date: '20270105T185011Z'
        body: |-
          <CreateBucketConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><LocationConstraint>eu-west-1</LocationConstraint></CreateBucketConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:11 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: L2JQu1cReraRIVQzzTKHTkxGZ065826Aa4bJe8IoM5P1pwlAQucB
        body: |-
          <CreateBucketResponse xmlns="http://s3.amazonaws.com/doc/2006-03-01"><CreateBucketResponse><Bucket>example-assets</Bucket></CreateBucketResponse></CreateBucketResponse>
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '168c17b6-2c60-475c-b6e7-837764e267fc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185011Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:11 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: bQ4lcpmpE1oQerrPipyxetu7fNZTdVAfIwxgOQkX4DUXGxg0KoJO
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '510b2de1-9b1f-49a9-a80c-05f4a199cad8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185011Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:11 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: EoAcQpWRdXtbb6p44ZkbsfZBLCeaRsMvbNjPGjll5u2K6xltkBZx
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?policy=
        headers:
          Amz-Sdk-Invocation-Id: '61285def-f546-49b1-9957-8934a09ea801'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185011Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:11 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: bV7yh9FP7xcz7QD1elDUk3AQQlJHh48sAaJPhE2BatfIUBFR4pDJ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-assets</BucketName><RequestId>bV7yh9FP7xcz7QD1elDUk3AQQlJHh48sAaJPhE2BatfIUBFR4pDJ</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?acl=
        headers:
          Amz-Sdk-Invocation-Id: '08008af6-c278-4aaf-8db1-13e7f1ab911c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185011Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:11 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: FtDh3RJlMsoNgpsHr1Wvv0g79PsVK8EeNCpibp0vLppSQVVktGCV
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: b72579ea-0f18-4f4b-9428-4b0253a6acd7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185011Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '4d6wzgZFNUpLU85jpffbhzQsgkVnnzHvjMkgVtlQVaeal1AUCCLA'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>4d6wzgZFNUpLU85jpffbhzQsgkVnnzHvjMkgVtlQVaeal1AUCCLA</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?website=
        headers:
          Amz-Sdk-Invocation-Id: '828ed00a-7df1-48d0-878f-094363679b34'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: FY6rhnaCJmbKvVJU5D0PVvNt9Sdv4vMBVqo9mTAbd4GmKPFqvA6D
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-assets</BucketName><RequestId>FY6rhnaCJmbKvVJU5D0PVvNt9Sdv4vMBVqo9mTAbd4GmKPFqvA6D</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '1207b4dc-e382-4fae-a91c-d90b63d19ee1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '7Qgl8Svlw7C6AIoH3BOOLYUkztg8tjaxShPm352k1g0D16IbO28S'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: '196b2f15-6b21-45c1-a1b9-e0f00b6cad85'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: aKZqUwSURUHzXLIjjEm0c2Ak4hA2XNxUpPRn5lhW3roDthIic7pY
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '0c61e4cd-64e0-4a20-bbd6-bcc80fc14574'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: OgAWiNB7wQOnsEZMAoYKNu19ohUNmqekFdl9S5U7XqsYZvHLxCVN
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-assets</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?logging=
        headers:
          Amz-Sdk-Invocation-Id: b9249782-51e6-4306-a4a4-dcb5529fb69b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: OIJHBgjFjhqE1ckrIcKFbglZ9sV0LTdDQ7jHNMlzdnl60hQlCLOr
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '10f6f53d-203b-48bb-baad-27590c337926'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: RLWxpRHOkV1MIl18Fx2t0IhHO5bDhuHTBKhOOMXKpTcNectNNgeO
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>RLWxpRHOkV1MIl18Fx2t0IhHO5bDhuHTBKhOOMXKpTcNectNNgeO</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?replication=
        headers:
          Amz-Sdk-Invocation-Id: '4f73fe68-24e7-4c8d-8cae-379950ba71e7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '6vM1dFJTttSZFrDL8eQ9E9rGPGAijLW7QybvF4KAfKzJju5vnWAT'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>6vM1dFJTttSZFrDL8eQ9E9rGPGAijLW7QybvF4KAfKzJju5vnWAT</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '8134ff12-dcf4-4eec-b2c4-4c4f2a66c70d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: PTBxy1k0jZmHn9DovuIZ6jwrRUU7YIHGXWNq0OABiJTp6otLMCxN
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>PTBxy1k0jZmHn9DovuIZ6jwrRUU7YIHGXWNq0OABiJTp6otLMCxN</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '12a36671-85dc-4dbd-9169-7239bfec916e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: YcATohmpFD6spu6EjYHg1T55Ufm7hbrTf1vTZQARJ1n3XA9AcdRo
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '08bc5155-2ce2-4bda-aa88-22b74e914734'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: Ai5k2OglD5M8zHgJL0yWyS7w7J41mwVbQfzgFKTgiLRgdO3uB08L
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-assets
        headers:
          Amz-Sdk-Invocation-Id: '8e3ba4ad-eec6-4f85-958e-643bc5752fb8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185012Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:12 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '94AUmEhqfwRABBCE6y9Mga5dZ93FZTssIXnjU0AMDhzStwe1Q8tf'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e0445ada-9e72-4d73-ba2b-d04a9a6a56d0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185012Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.CreateUserPool
        body: |-
          {"DeletionProtection":"INACTIVE","PoolName":"staff","UserPoolTags":{}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DM9sn3admh6nVnsgOKQZYpQeuKvVVwW0U5se2Erql6aCPmcfEY4T
        body: |-
          {"UserPool": {"Id": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "Name": "staff", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799175012.421, "CreationDate": 1799175012.421, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_643b57e417c445dfb08b52c07e80e33e", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: daade6ca-241a-4ef4-a537-a612630c2118
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185013Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qo9xvl0VZk2G6iwVV7iyChjtu9uQmyP1FQo8Qq9IVbDDWtryWDYC
        body: |-
          {"UserPool": {"Id": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "Name": "staff", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799175012.421, "CreationDate": 1799175012.421, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_643b57e417c445dfb08b52c07e80e33e", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '988db657-14e2-44e9-a92a-7ce301df5751'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185013Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IHNpzxXZz1SdepKuvK9N67dQXi3yYHg9h5zO003YshtrcVDDOBNg
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b6c318f-abd5-4bb2-8aa9-c8a199a2994b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185012Z'
        body: |-
          Action=CreateInstanceProfile&InstanceProfileName=build&Path=%2F&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pd1UMonlgeoZqY7F64SKldfKJxSPfG1GyKZiyY0XIwsBS0gK1hVc
        body: |-
          <CreateInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles/><Tags/></InstanceProfile></CreateInstanceProfileResult><ResponseMetadata><RequestId>pd1UMonlgeoZqY7F64SKldfKJxSPfG1GyKZiyY0XIwsBS0gK1hVc</RequestId></ResponseMetadata></CreateInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ccdab6d9-1d05-4160-985d-7154dde03628
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185013Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sJvaamugcHZZFzuJE70r9d0fdfJM5PTllWELcjqhcga5oPHAtSo9
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles/><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>sJvaamugcHZZFzuJE70r9d0fdfJM5PTllWELcjqhcga5oPHAtSo9</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8c87f065-fa87-4853-9078-1f96854dfe55'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185013Z'
        body: |-
          Action=AddRoleToInstanceProfile&InstanceProfileName=build&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IsB384j1hiFSja2N8IaTmN72EUpSJQMrBn4rcPuLNdhj2pBcNyZ6
        body: |-
          <AddRoleToInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>IsB384j1hiFSja2N8IaTmN72EUpSJQMrBn4rcPuLNdhj2pBcNyZ6</RequestId></ResponseMetadata></AddRoleToInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ab8c3124-de2a-4a53-87a9-329ac451e8ca
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185018Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MgYWnOvcvlRymLxEa1KeOQf8skRP58Wp5yuMsfkPp538ZQPhqvwj
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>MgYWnOvcvlRymLxEa1KeOQf8skRP58Wp5yuMsfkPp538ZQPhqvwj</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b97a6570-08b0-421c-8298-1f6e857db715
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185018Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8Z7lNKmeg9TDLpNivNkptOhF3V3tcNUJHknzbhrdepwdF4paAOZx'
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>8Z7lNKmeg9TDLpNivNkptOhF3V3tcNUJHknzbhrdepwdF4paAOZx</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b015632-2601-4d16-bfb9-24c4fb8d3a15'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185018Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bzwpeFqgjZwtCGACOsvIHLzz3A602IAqASMh7hi0mKmc5vFGetR6
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>bzwpeFqgjZwtCGACOsvIHLzz3A602IAqASMh7hi0mKmc5vFGetR6</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '078e0d7f-2df7-4983-ba77-5f42e2c33587'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185018Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xnpLkqZxK7ae6jaK9KhvVxEP1DpZHrIyNJIepUqrtSdCyY2a9gGJ
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>xnpLkqZxK7ae6jaK9KhvVxEP1DpZHrIyNJIepUqrtSdCyY2a9gGJ</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a39b2adb-1c5d-4ff3-9222-abd8279e3096
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185018Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pHxTmIUIRPWfFSF1g1nddb0QFzXXGt8LS0XDP1E1FdDzvwU4t2SF
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>pHxTmIUIRPWfFSF1g1nddb0QFzXXGt8LS0XDP1E1FdDzvwU4t2SF</RequestId></ResponseMetadata></GetRoleResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '7d4f97fe-d1ca-42a2-84ec-3f94319d8ed9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Checksum-Crc32: z8yhPQ==
          X-Amz-Content-Sha256: '63edeb430def0fb502f18fc70bbdd2c23794840a7edaa3818e23644ee484e4fc'
          X-Amz-Date: '20270105T185018Z'
        body: |-
          <CORSConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><CORSRule><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><AllowedOrigin>https://shop.example.com</AllowedOrigin><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '8Ujz3Duu1ZzXqfsUqXcZKegOWLRKUoxlSthftJNw1z5tG7n0myz3'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '5e17d0df-fbfd-4e5c-8ae4-180bd9df7249'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185018Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: JT5F51Avu06XIPbxg6Ch7BxSZwkiycCJoxAXYAvd08ficRjdiNu2
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '52549b2a-c6c7-40ee-9a0c-195000e99439'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185018Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zu0kQvcyH0q7IRWXfXnpXw0i6wMxvGHO7LYtOVtg2ynostXIHkO2
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '41a6402b-7bdb-41b6-82c7-52f62a01eaf3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185018Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.CreateIdentityProvider
        body: |-
          {"AttributeMapping":{"email":"email"},"ProviderDetails":{"client_id":"shop","oidc_issuer":"https://login.example.com","attributes_request_method":"GET","authorize_scopes":"openid"},"ProviderName":"Company","ProviderType":"OIDC","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gtqqn7jc3iCiwwG6MyVAi9Qb87vUMpw7ZzVVc771n5YQ6v8AQccz
        body: |-
          {"IdentityProvider": {"UserPoolId": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "ProviderName": "Company", "ProviderType": "OIDC", "ProviderDetails": {"client_id": "shop", "oidc_issuer": "https://login.example.com", "attributes_request_method": "GET", "authorize_scopes": "openid"}, "AttributeMapping": {"email": "email"}, "LastModifiedDate": 1799175018.689, "CreationDate": 1799175018.689}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aaada85b-dd19-4037-b166-2233ca2858f0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185018Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ro6qOfxaq2llmWAKguQmZ4zWaGAxPTZSF2a6HOWn4KiN3toalBTI
        body: |-
          {"IdentityProvider": {"UserPoolId": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "ProviderName": "Company", "ProviderType": "OIDC", "ProviderDetails": {"client_id": "shop", "oidc_issuer": "https://login.example.com", "attributes_request_method": "GET", "authorize_scopes": "openid"}, "AttributeMapping": {"email": "email"}, "LastModifiedDate": 1799175018.689, "CreationDate": 1799175018.689}}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6846915a-e4fe-42ef-9775-fdc9689e183b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185020Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: y4LZAqP7mtE0XkXJ3Km0nEktXQtxOwtAsK5uqnT4AGBeNYGpjwan
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>y4LZAqP7mtE0XkXJ3Km0nEktXQtxOwtAsK5uqnT4AGBeNYGpjwan</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: GET
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: '8cfac3e2-d6f8-492f-a697-7f85b5efedc7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185020Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:20 GMT
          Etag: QYYR0VMPQ483C
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: c4IaS7jDW6kEq81cjTVf0Ks7V8jk2DJcKTZA7nvoMAdElPpuYefQ
        body: |-
          <?xml version="1.0"?><OriginAccessControl><Id>V6OUX2SS53AAF</Id><OriginAccessControlConfig><Name>assets</Name><Description>Managed by Terraform</Description><SigningProtocol>sigv4</SigningProtocol><SigningBehavior>always</SigningBehavior><OriginAccessControlOriginType>s3</OriginAccessControlOriginType></OriginAccessControlConfig></OriginAccessControl>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1b9d6642-cfd5-4206-98d5-692a45d624dc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185021Z'
          X-Amz-Target: AWSWAF_20190729.GetRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: e99Ts1ILSyvH47bGZHHXwKrUPTFILRaDlcybJpqJpoaowZ6dncy9
        body: |-
          {"RuleGroup": {"Name": "countries", "Id": "fc861bb9-b2f9-4673-af31-0e040d4012b7", "Capacity": 10, "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "Description": "", "Rules": [{"Name": "block", "Action": {"Block": {}}, "Priority": 1, "Statement": {"GeoMatchStatement": {"CountryCodes": ["AQ", "BV"]}}, "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "block", "SampledRequestsEnabled": false}, "CaptchaConfig": {}, "ChallengeConfig": null, "OverrideAction": null, "RuleLabels": null}], "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "countries", "SampledRequestsEnabled": false}, "LabelNamespace": "awswaf:123456789012:rulegroup:countries:", "AvailableLabels": [], "ConsumedLabels": [], "CustomResponseBodies": null}, "LockToken": "668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '500b260b-3870-4be6-ac8a-ee3fcf210cab'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185021Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NFJT3OjnvYX3ZCVB0Rwb11ZwJDXnZyTsf0Uu6DlW1CEPFpq7Wpdq
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "TagList": []}, "NextMarker": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '381838a5-c5c1-4ce8-8c03-6ea179790d01'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185023Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: p3wPQjLKNooL7NcsaSQWyE23aPZAwv08uGQRJvj05KrQSVcxkoQh
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>p3wPQjLKNooL7NcsaSQWyE23aPZAwv08uGQRJvj05KrQSVcxkoQh</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a1bf1634-dd26-43cd-bde6-7857280c1f24
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185023Z'
        body: |-
          Action=ListRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bSXl7K5U99lFgHxt3AX25b5rEvffUlA0yDZFUHDTAbxrgLulgI1u
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>bSXl7K5U99lFgHxt3AX25b5rEvffUlA0yDZFUHDTAbxrgLulgI1u</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '668dd355-c8cf-4e12-8660-64e5eeffc575'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185023Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JcbLkPrJFnzWMHQvuakz1H9v6i1Hn3Du509bt1jHpR5s4khTvGan
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>JcbLkPrJFnzWMHQvuakz1H9v6i1Hn3Du509bt1jHpR5s4khTvGan</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: d673b569-cc18-4fd3-86d3-199b5352d13e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: '98XSFTCIxGnVasJ7e6WgveiYi9VqgOh88sOCRaTfgipMhTZhhHqx'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?policy=
        headers:
          Amz-Sdk-Invocation-Id: '62a53e4f-fc97-4294-8e5d-c06cc5addc0c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: YmbYr6rU2UfXitLUypqqJ0H2xkgVTjwBg4iFGQyDXe4TFl9BS83W
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-assets</BucketName><RequestId>YmbYr6rU2UfXitLUypqqJ0H2xkgVTjwBg4iFGQyDXe4TFl9BS83W</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?acl=
        headers:
          Amz-Sdk-Invocation-Id: '8d6ebf35-c025-4b29-b602-7687ecb4fef8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: LfWiO0opokI5tafxHPaIklXDevVSai5DkV9YzPXeR8ppE1XFgySP
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '1e1299ae-386e-4a05-872c-4d5210ddec82'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '2OWjDny8TPdI8tilb1tb3ZpzQjO6jvFziasvnbmwrrYJEi1jtwYq'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?website=
        headers:
          Amz-Sdk-Invocation-Id: '5f8b4149-d2d5-40ea-9a55-c705586a2e6a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: SqgV90NmJpR5xY045hIP0lBqgB8evxwhTmqVbHFS0CkmPOXc4ldv
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-assets</BucketName><RequestId>SqgV90NmJpR5xY045hIP0lBqgB8evxwhTmqVbHFS0CkmPOXc4ldv</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '51dd4a5b-ee9c-4d36-a1f2-b36d823328f2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '7D8hQP8egCNqNg3NTCAQ7DzIYobGhH5Tv6SgOUpNwagv6bwpEoG5'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: '81e0eb83-da78-46dc-926c-e12baae36541'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: DIRpFXwwKLpn1pmQxtEZNW1Sn5NbcLaT9Qy8FSRjTr4Z0GPXFbv2
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '344f1c7b-5daa-4ee6-8d38-032a51711231'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: d6kroHNZHhGG0uT7cpdTQVMpI0hF5zlBn2bLiB6pBB7tSChVn6ND
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-assets</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?logging=
        headers:
          Amz-Sdk-Invocation-Id: '17112398-e0e1-41a3-8bfc-829efc9d9fa4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '7EHFGbFNTh82ty9clFKggjek9bKk5YhNgv1P4fuu1cP8CITEOhCK'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '18282cce-becc-4665-badd-b550da7d647f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: qnidumvJJnDcA6AVxliBLNVVojqOM30iVPITL49wzuY5XLnQruWs
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>qnidumvJJnDcA6AVxliBLNVVojqOM30iVPITL49wzuY5XLnQruWs</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?replication=
        headers:
          Amz-Sdk-Invocation-Id: a64a2a3e-e59a-42e2-b9dd-16edcd11409b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '2CVkUjrl33qOhzeXtKJB4y96AyszF3o2pwdPcOs6IpegMX7e6rNG'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>2CVkUjrl33qOhzeXtKJB4y96AyszF3o2pwdPcOs6IpegMX7e6rNG</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?encryption=
        headers:
          Amz-Sdk-Invocation-Id: ba58245e-9c5b-4229-84f1-7d0d58c187b1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: u28frXckTeB6LX0Ugb75G13VaKCvGwk9J6W1R20G7B3olngfvs51
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>u28frXckTeB6LX0Ugb75G13VaKCvGwk9J6W1R20G7B3olngfvs51</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: c0bea627-7808-4c87-815c-1b8757982771
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '5oWePy4rP5zfsrK3bJrPbjpzXa9zcb6WJNF3LlWa7YeOUMEVPxes'
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '2d79f282-5372-4afa-9589-222a615f1f68'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: IY3dxwtyTU4JflTlKtxIlU9cI0u4HEta8zvlqYBlfVzmYU3iCBo4
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-assets
        headers:
          Amz-Sdk-Invocation-Id: ecba6bff-fa8e-4c6a-9972-05602bce3d50
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kpuppYfPBygAa9Z6F1yU1nhfKlspqYzAcFVgPgwhJx7wz6w8ZgX1
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3cb49533-48ec-438b-91a9-db08744649be'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185023Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7v589c4Ml5w24rdxdu9wmQXaceuKPumi2C3T7U1sH8pMNS2yg21F'
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '0a292954-50ea-464f-8d99-33e5b5b91189'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Un78RHE7ZaeeTnBYFNGBAAhUNWrcm2NOvp6n5oI9maHIyp6n5Z5K
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr", "BackupPlan": {"BackupPlanName": "daily", "Rules": [{"CompletionWindowMinutes": 180, "EnableContinuousBackup": false, "RuleName": "daily", "ScheduleExpression": "cron(0 5 * * ? *)", "ScheduleExpressionTimezone": "Etc/UTC", "StartWindowMinutes": 60, "TargetBackupVaultName": "main", "RuleId": "93507955-193a-455a-a0f5-0c3f911764a5"}]}, "CreatorRequestId": "9778c54a-a274-4b93-9eb9-afc39b309384"}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-plan%3Ab36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '036407c8-729a-4eef-a333-7a4908133d39'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KNlvDj0jOdhwDbGLWKxgWMwHQd5Kvh8fimVE58R6KKvL0v0xYvXy
        body: |-
          {"Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d3c1c09d-bdea-4d7a-be7a-5d7f96a2bfdd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185023Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3JyJGwhTbGdMSkjKYaE9PiRCrchvHCmETbgr6bHr8yNWX2db58Cx'
        body: |-
          {"UserPool": {"Id": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "Name": "staff", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799175012.421, "CreationDate": 1799175012.421, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_643b57e417c445dfb08b52c07e80e33e", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '22bc420f-5b8b-4929-8d89-f925db29b889'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185023Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2jN1XkIgboJUy4cqN16EuZaMt7vJcYPeGlwGs0XiGO4r6QnG1UUX'
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '05ef19c9-22a4-446a-bf31-cb775d6f6373'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185023Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ETq6wbmC6Q0S1HHDfdZT9jZkMFmbFIjvxLDKeFM1bm2drCB1aiJl
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>ETq6wbmC6Q0S1HHDfdZT9jZkMFmbFIjvxLDKeFM1bm2drCB1aiJl</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b87037a4-5b7e-4ee3-977c-4cc62b1a3274
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185023Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TNASO8VrD26U36Y33v856PPEw8WF2YosVmdhD7RDy6oXn7HRWNsZ
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>TNASO8VrD26U36Y33v856PPEw8WF2YosVmdhD7RDy6oXn7HRWNsZ</RequestId></ResponseMetadata></GetRoleResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: fc4b09f6-2558-4c0e-afeb-d3c6edbc5207
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185023Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: jSyXpf2WbV5Bgd8AXSKSO1fb4xVlC9ThGQMr7VB5ofIxearDc5Ig
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '828d853c-86ff-467d-ab33-5a7c148c18a5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185023Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RyLmOJm0L3MSqudjGIj9M57hRZRy72PnC80Jdk2Ds20XybvlMXuS
        body: |-
          {"IdentityProvider": {"UserPoolId": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "ProviderName": "Company", "ProviderType": "OIDC", "ProviderDetails": {"client_id": "shop", "oidc_issuer": "https://login.example.com", "attributes_request_method": "GET", "authorize_scopes": "openid"}, "AttributeMapping": {"email": "email"}, "LastModifiedDate": 1799175018.689, "CreationDate": 1799175018.689}}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e9433574-1167-4739-9455-58f5b68fa2ba
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185024Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cQoaJiSGORWqLk7Qrdd6zHBJM3TYIZtQzGV0P9IkZtajZyvGngnh
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>cQoaJiSGORWqLk7Qrdd6zHBJM3TYIZtQzGV0P9IkZtajZyvGngnh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: GET
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: '9504b1d5-84d8-4a9d-89ef-9df26ed3806c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Etag: QYYR0VMPQ483C
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NPRnlCBquFZwgvNCH0wnzGF2Ebm7y3WMg1tfX330dTIaL2bgXmHL
        body: |-
          <?xml version="1.0"?><OriginAccessControl><Id>V6OUX2SS53AAF</Id><OriginAccessControlConfig><Name>assets</Name><Description>Managed by Terraform</Description><SigningProtocol>sigv4</SigningProtocol><SigningBehavior>always</SigningBehavior><OriginAccessControlOriginType>s3</OriginAccessControlOriginType></OriginAccessControlConfig></OriginAccessControl>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '2821db59-638a-4ea9-be03-775c5ac9f323'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: ka9MFOu2AcdVvGpsqDGvWreTsWW6apUZUj3i7xfN3Vj8KdTM5VNv
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?policy=
        headers:
          Amz-Sdk-Invocation-Id: '559b1f9f-be22-4bc9-a6b2-bc50495c685c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zkwgkwKoe0rtvKl3UQFCEKDj4YeS0zceIV93jWRUpxon51RZENf0
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-assets</BucketName><RequestId>zkwgkwKoe0rtvKl3UQFCEKDj4YeS0zceIV93jWRUpxon51RZENf0</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?acl=
        headers:
          Amz-Sdk-Invocation-Id: '07f69c16-fa40-4cf2-b185-97e21d35a793'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: qedKxrfz48pOFVvmdXM6S0RL00cvw2rOfFXkHAm4TSFKmLh5PkNw
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '6f19ed72-3582-433e-a550-6f43a093862c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: i4hRXnfGytmTkYmNEm9I0PcuZ6TG45RnLzi8mRPHSNDiA4FI0sGF
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?website=
        headers:
          Amz-Sdk-Invocation-Id: b1130577-4db5-4cad-b87e-22e76d579e71
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: MznWbfTU75q9e8TPi0gowq9MHrgyU7WwXttrNAroYo8cUhppBgnH
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-assets</BucketName><RequestId>MznWbfTU75q9e8TPi0gowq9MHrgyU7WwXttrNAroYo8cUhppBgnH</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?versioning=
        headers:
          Amz-Sdk-Invocation-Id: fc8904c9-14f8-4e20-b324-fcb30931fad0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '0OulpzQvSiJYMnxZVXBghuc8S2lsH6zAbRsIBWhcU9Ug0W1Spn4I'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: d61e325f-9a30-40c5-bf5d-17845748877e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: XtuOAic2hMuNyX9gnTst6hOw5l5K8FfiYlVlSHLgJluk5GI4uLUg
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '739722d2-4341-48a8-8069-c93555608a00'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: XcJyr4CjT9kJkEeOLAirNM3R9muSJ4o6G9GcHyKFNTLRsPuAnnRI
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-assets</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?logging=
        headers:
          Amz-Sdk-Invocation-Id: '336b3bc0-f121-401f-977c-f94bc708eeaa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: duo2gSZkNTJqV88wGwOJhMrw9HcK3EYhnhKEgYnqDiAVMJX85FG2
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: e505fe36-360a-4b83-baa1-cdfec6092afe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zSw9vG0PIU5AXJPhGfITAlO7Jy3NqjQuJlQcQv56UJftpBfyEDqf
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>zSw9vG0PIU5AXJPhGfITAlO7Jy3NqjQuJlQcQv56UJftpBfyEDqf</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?replication=
        headers:
          Amz-Sdk-Invocation-Id: '8491bc29-7e9a-4e2b-b1e5-b7c0b5b72280'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: aNNFr8yxZHoljYPl2LxLW2PWd2cQIjEgA2LV9tMYvXLkPPVRrgYQ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>aNNFr8yxZHoljYPl2LxLW2PWd2cQIjEgA2LV9tMYvXLkPPVRrgYQ</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '06e47c6a-eb4a-400d-965f-e600d066c196'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '1HveqnLhoBqhcuzZccftfK43rWrpDDWIlTcteB6HgxlfghuDnVYS'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>1HveqnLhoBqhcuzZccftfK43rWrpDDWIlTcteB6HgxlfghuDnVYS</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: e991aba7-a9b0-4416-8c1d-5bfe06ca016f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Z6XlZjhmYXuI8WYZbjIViOKIbcOkWHasg31OOmr9M8ajKFkySmRC
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '737f71af-8685-4234-b059-8e6fc3cc3955'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: yBeF8bQks4hLQdHOJDHuZZLdw6PTDr7IjFJMOVDn72oVLTRINkDE
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-assets
        headers:
          Amz-Sdk-Invocation-Id: e91a1509-332c-4763-9514-bed3e98574da
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185025Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ipQLUiC7CTZtqfZsBqwgLMuo1TMW6p33dhnXC8na9DF8s5uECZ1x
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '884cd44c-74b4-4d00-859f-cf35a2ae1829'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185025Z'
          X-Amz-Target: AWSWAF_20190729.GetRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YBUap4vO6kj8qZYEOyHf2IyknzbW6KHf9e6L9kzVUK1NF1AufPoJ
        body: |-
          {"RuleGroup": {"Name": "countries", "Id": "fc861bb9-b2f9-4673-af31-0e040d4012b7", "Capacity": 10, "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "Description": "", "Rules": [{"Name": "block", "Action": {"Block": {}}, "Priority": 1, "Statement": {"GeoMatchStatement": {"CountryCodes": ["AQ", "BV"]}}, "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "block", "SampledRequestsEnabled": false}, "CaptchaConfig": {}, "ChallengeConfig": null, "OverrideAction": null, "RuleLabels": null}], "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "countries", "SampledRequestsEnabled": false}, "LabelNamespace": "awswaf:123456789012:rulegroup:countries:", "AvailableLabels": [], "ConsumedLabels": [], "CustomResponseBodies": null}, "LockToken": "668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b8382f9-2902-42d1-965c-2e89dc041d06'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185025Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: R0OATtmJQtjCvznR7IEkwYBNLNzGE7FAUMIO56iBi7c8YWFczH3Z
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "TagList": []}, "NextMarker": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '2eb1132a-e4ed-40f1-8feb-67276e4e9a68'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185026Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YS0qMiXliYNEJbuY5PY5lBacnzXBpLHd9HzzI1lwNTwicL5ickTU
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr", "BackupPlan": {"BackupPlanName": "daily", "Rules": [{"CompletionWindowMinutes": 180, "EnableContinuousBackup": false, "RuleName": "daily", "ScheduleExpression": "cron(0 5 * * ? *)", "ScheduleExpressionTimezone": "Etc/UTC", "StartWindowMinutes": 60, "TargetBackupVaultName": "main", "RuleId": "93507955-193a-455a-a0f5-0c3f911764a5"}]}, "CreatorRequestId": "9778c54a-a274-4b93-9eb9-afc39b309384"}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-plan%3Ab36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '1ddfcfcb-de8a-4c0a-9b3a-3565f0a27ba6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185026Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: k0WCd5tWtMwjP9y1wKwGSuHhfWanuAVqSK4PApEfpvGKHJWMuLC9
        body: |-
          {"Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f6bdc315-cb45-4ae8-908c-36825b4a5219
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185026Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DucKHDOHHYXdcSbUTqkj7Cc42aYCEMhpncU0VDUkc976Hksz7W7B
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>DucKHDOHHYXdcSbUTqkj7Cc42aYCEMhpncU0VDUkc976Hksz7W7B</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a85c918c-072c-4f23-81be-67eea3ffb17a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185026Z'
        body: |-
          Action=ListRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gbHCYwM1SaPRghAlURP55lOLHtlflw55AR9FdMfxkYNxZ2EKLnVr
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>gbHCYwM1SaPRghAlURP55lOLHtlflw55AR9FdMfxkYNxZ2EKLnVr</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '726ee9bb-deb8-40ed-bebf-ef01ba6a4f03'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185026Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vaPV9LkuIsXkZEukusNTbOpEi0x6q2PTXWSQsO6pwJs69Nrc4apt
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>vaPV9LkuIsXkZEukusNTbOpEi0x6q2PTXWSQsO6pwJs69Nrc4apt</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a7c9a8d3-bdf4-4583-857f-40f8af6a2d15
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185026Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7QaXiVeX1hcSda3lfXBETTGFn8fsg0jzkrFHqYhayjH6MQRjhVdB'
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cc57ef29-ff02-43f0-99de-e6a590802260
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185026Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: leOANFgwsCt38PJiEGhRZ8jT9JrqDLctlVL3CKhjNuqRYXt4cH30
        body: |-
          {"UserPool": {"Id": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "Name": "staff", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799175012.421, "CreationDate": 1799175012.421, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_643b57e417c445dfb08b52c07e80e33e", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '349d5937-1882-4cd5-8ed4-79f21f4857e7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185026Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cpyBsGtPBX1DpyGcpuYMkLCmZc2scKhTWXB3os80UUbfvgUb5Ith
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '3e8c99be-cf09-4210-be77-735fb4d16270'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185026Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: RAvE7EDD8duu1kyvyPekA2Q6Sd2prpwAQPe0jNlBE2d01QlMFAdB
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cd681ef6-849c-46ac-95f7-2b7db0ae0834
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185026Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cZbGab19kQT95XnAa1KVVRwdgrzrQtlx4hZMJZ9M6TdbTbgYhUC5
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>cZbGab19kQT95XnAa1KVVRwdgrzrQtlx4hZMJZ9M6TdbTbgYhUC5</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '406abfe7-f66c-4d7e-a058-594b6dbe2514'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185027Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ww7CYaC40C0FtKEe3pU1TupzZh7sCKVruPNxN7HL5MLlDtxmSXGI
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 1</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>Ww7CYaC40C0FtKEe3pU1TupzZh7sCKVruPNxN7HL5MLlDtxmSXGI</RequestId></ResponseMetadata></GetRoleResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0138c77a-e422-4722-b28e-9290c5fc3284'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185027Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JY8CHgx5w3GlwfAvKpVX9G4sPNcL8oe7m5gAtlU9ZeeI7Ng1N8a1
        body: |-
          {"IdentityProvider": {"UserPoolId": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "ProviderName": "Company", "ProviderType": "OIDC", "ProviderDetails": {"client_id": "shop", "oidc_issuer": "https://login.example.com", "attributes_request_method": "GET", "authorize_scopes": "openid"}, "AttributeMapping": {"email": "email"}, "LastModifiedDate": 1799175018.689, "CreationDate": 1799175018.689}}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '62ee899f-99b7-4b27-9cf7-852cccab18a5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185028Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FFzBwoJFcZCJrHOT686BnzSLlxhgLVrmDp06UZwOsCQFtjeNxcUi
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>FFzBwoJFcZCJrHOT686BnzSLlxhgLVrmDp06UZwOsCQFtjeNxcUi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '84c582b0-d91b-464e-a0b4-fe86c229b166'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185028Z'
        body: |-
          Action=UpdateRoleDescription&Description=Revision+2&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zcrtb5x3zlcS49bdwmOwDAf8bvIK7fOpc8yw5INJhJ7bc8WcMVDK
        body: |-
          <UpdateRoleDescriptionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><UpdateRoleDescriptionResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></Role></UpdateRoleDescriptionResult><ResponseMetadata><RequestId>zcrtb5x3zlcS49bdwmOwDAf8bvIK7fOpc8yw5INJhJ7bc8WcMVDK</RequestId></ResponseMetadata></UpdateRoleDescriptionResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f6b0a281-14b4-4a24-8324-692beb11d147
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185028Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: k6uLi4DP2mPJMc3h6jNnoXG37FTNJwU3AVUVCrpbhWl0GGlPHSzV
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>k6uLi4DP2mPJMc3h6jNnoXG37FTNJwU3AVUVCrpbhWl0GGlPHSzV</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7907e958-2919-4075-84cb-edc024020fef'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185028Z'
        body: |-
          Action=ListRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lDAT06IyaRCq8H8vY1lA3if4JbaRvuIpwrBnxCBwLNtUSDKaxHk5
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>lDAT06IyaRCq8H8vY1lA3if4JbaRvuIpwrBnxCBwLNtUSDKaxHk5</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f66c6e5-3e07-42ae-9ac1-ab9c22c1da9e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185028Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rOeH4ebvCV7DCmrxHATgEWCMscLt1OuAhueIEL9TVDJKpjaRgIxG
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>rOeH4ebvCV7DCmrxHATgEWCMscLt1OuAhueIEL9TVDJKpjaRgIxG</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f7ba6afd-b5e7-4066-927d-921ebd62bab8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185029Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KpBsCgiUhAeuYuHlwjGhE0yQ6UuFoKu48fnHKqizXNN48Zz9Hhbu
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>KpBsCgiUhAeuYuHlwjGhE0yQ6UuFoKu48fnHKqizXNN48Zz9Hhbu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0b6d5224-6ccc-431c-aee5-16d6a541b9fb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185029Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ibC0FJItAYPNMM45UwYpZCLfPcV5iJCfj0KD4ctHq9IOfAPXhbwQ
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>ibC0FJItAYPNMM45UwYpZCLfPcV5iJCfj0KD4ctHq9IOfAPXhbwQ</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '429c350a-2a70-4888-ba06-a4c63fbe3e94'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185029Z'
        body: |-
          Action=ListRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1mMu6b5HNHFFkrnd2wiR1frLXoAYT5viBY3Wi8LQ7cj1BqWTRmKN'
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>1mMu6b5HNHFFkrnd2wiR1frLXoAYT5viBY3Wi8LQ7cj1BqWTRmKN</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e25c5cbb-1414-40ba-997b-83c0daf1287e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185029Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pvU567sMK2jOp5IWcvMlGtfbbuq2W2sliLPKo6sOlUGRIrovmgoP
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>pvU567sMK2jOp5IWcvMlGtfbbuq2W2sliLPKo6sOlUGRIrovmgoP</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '39679571-d387-432e-8dd5-971a788e52c4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: MNwHPA860VHd3CD2wXmWfqadepVFoksnO3g2Q6eeplyXtDUpc4Tz
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?policy=
        headers:
          Amz-Sdk-Invocation-Id: be5ed3b7-d934-4040-a516-a75a75ef9647
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: IADQDMlSqNxxKQtU24A6xkvmdPB9VkOOzMFxfGxbDCEBXdKP8QTq
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-assets</BucketName><RequestId>IADQDMlSqNxxKQtU24A6xkvmdPB9VkOOzMFxfGxbDCEBXdKP8QTq</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?acl=
        headers:
          Amz-Sdk-Invocation-Id: '053dd5a2-5391-4ccf-9ad5-10dd70a59099'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: eOkmfCVClDzNTagOcy4cBWliLa72WefMtZCituUJQFm9opSzDGdC
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '1d44ba9b-5e58-461d-ae7e-0847112e061c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: BveS6mkeicjkNvOXAKTq9TQLjxnD9HmyQZj8eotEjBRGUXTYsmNJ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?website=
        headers:
          Amz-Sdk-Invocation-Id: '4947d6b2-38a7-49ce-bc70-b14797b1c59c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: T4xeH8uxV9ZcOOJfywi5wVk7mjMhQrtrEcb76nAGmropxEawgq9q
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-assets</BucketName><RequestId>T4xeH8uxV9ZcOOJfywi5wVk7mjMhQrtrEcb76nAGmropxEawgq9q</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '52e13b76-3046-47b5-ae59-3dc3fc2d5bfb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: cW7dUQVGphIFHVRosdJwtUrv6sfKjK1j8NGn0ZdEIRbkdXsPcA3r
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: f800f02d-fdc2-43e5-a310-7a313ae44cf5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: daBpjfT7m3cWKIjAIeqRvb1c5NosLEvm8UzVayP3zc69pbsD6wsz
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '5f947603-f740-476b-bf6e-92809b301f4e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zV6f56cAqghF4jRKgHoiz1ahgwWjNq12s9cWayl1pjOBNE553q8V
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-assets</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?logging=
        headers:
          Amz-Sdk-Invocation-Id: '0d3d58c2-aa16-4266-b991-f69b7bb5b284'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Re9TbRpfvnwSrbrWrp7H5870hsVQm8EEETRHoepLoRFB21a5XtnR
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '51534a26-895e-4075-9171-b5ae584fd84e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: J5StTN0yHb1Yi4s7NzLTYXZi2Pf4p1NRSncvy1ceofCLDJG8yA2l
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>J5StTN0yHb1Yi4s7NzLTYXZi2Pf4p1NRSncvy1ceofCLDJG8yA2l</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?replication=
        headers:
          Amz-Sdk-Invocation-Id: '4a24601c-12e5-4ef9-9925-6baf33980b34'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: KsDUNtKHjotE1VUoq5tTLReaZkgcl2UIRBD0nyBNCaNP1aGRfCGb
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>KsDUNtKHjotE1VUoq5tTLReaZkgcl2UIRBD0nyBNCaNP1aGRfCGb</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '99ea1b9e-8694-4706-b622-886f2468dfcf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zhxAe5uHcbyIiJav4Tau9KwqzbuF8ZEh8ewWNN3j4yrPvaPOmZCV
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>zhxAe5uHcbyIiJav4Tau9KwqzbuF8ZEh8ewWNN3j4yrPvaPOmZCV</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '66e6c550-918e-4b95-b7ad-8d356af062ea'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '4RoA3k2qcf79w4Y3K3w9sxm9QE4UB6zRyCB5YurYXQdKMj879FS5'
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '7a24811a-e5f8-4c03-8b2a-72c9c64681b1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: YlDifkwaNoVdGFWYlzwFC59waupIEXo8x9Vnq2Q9oWgIQQBpgY0r
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-assets
        headers:
          Amz-Sdk-Invocation-Id: df929e2a-e3f8-41fb-a78e-ab64eb8493fd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vPUkgR7NOZoPpm0okNYt8DU3EaGw9rH7xyk74INixuYhEqZTrr48
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45e47ded-8648-4997-9d55-bd155cf70e78'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185029Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OvhN2RK7a73cUt5745mbfXBGFxl0OvL68Y0xBPpSRFpt6AXUIrLJ
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: GET
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: '01adf8c9-18f7-4272-9744-95dcdc2d8374'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Etag: QYYR0VMPQ483C
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XAt4lZ7vMLuCZR7CfbBF6v1X1l571h2CyazIX0MY6bWFhjNSocxU
        body: |-
          <?xml version="1.0"?><OriginAccessControl><Id>V6OUX2SS53AAF</Id><OriginAccessControlConfig><Name>assets</Name><Description>Managed by Terraform</Description><SigningProtocol>sigv4</SigningProtocol><SigningBehavior>always</SigningBehavior><OriginAccessControlOriginType>s3</OriginAccessControlOriginType></OriginAccessControlConfig></OriginAccessControl>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ffd01252-95f3-4dd8-bbab-1511caa5f234
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185029Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DfBLGQ10mmbVOPnBHBUGtEW0SraNavt9V3cXOnRf452r68vJeWhI
        body: |-
          {"UserPool": {"Id": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "Name": "staff", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799175012.421, "CreationDate": 1799175012.421, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_643b57e417c445dfb08b52c07e80e33e", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b41165c-76f6-4ede-9eab-6950d46b6ffc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185029Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vaCK9DBsi7JCs2i1SEnp9rZnkDxjWoBgn9EEChbmCUPAk1CtgnBh
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '5bdb4389-4e10-4384-9e30-572dfa6dcfb2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8EcRUMGcQlvwWttO6wfhxe0aGN88nO3pMNatUQJFuHxOIispR3TK'
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr", "BackupPlan": {"BackupPlanName": "daily", "Rules": [{"CompletionWindowMinutes": 180, "EnableContinuousBackup": false, "RuleName": "daily", "ScheduleExpression": "cron(0 5 * * ? *)", "ScheduleExpressionTimezone": "Etc/UTC", "StartWindowMinutes": 60, "TargetBackupVaultName": "main", "RuleId": "93507955-193a-455a-a0f5-0c3f911764a5"}]}, "CreatorRequestId": "9778c54a-a274-4b93-9eb9-afc39b309384"}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-plan%3Ab36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: cd07e512-50dc-4449-904c-272da39cc301
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185029Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0orOAHSKp2mnLqLq8zse5PVl6Tt2ZKm2fli33km9DhSf0qdP7G2q'
        body: |-
          {"Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '83176d84-cac7-419e-be79-43998909692d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185030Z'
          X-Amz-Target: AWSWAF_20190729.GetRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: M9qmIJz2ATwriYei62OREKH5jhhnGt9wuJuXEqOpF6C5LIY02wHv
        body: |-
          {"RuleGroup": {"Name": "countries", "Id": "fc861bb9-b2f9-4673-af31-0e040d4012b7", "Capacity": 10, "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "Description": "", "Rules": [{"Name": "block", "Action": {"Block": {}}, "Priority": 1, "Statement": {"GeoMatchStatement": {"CountryCodes": ["AQ", "BV"]}}, "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "block", "SampledRequestsEnabled": false}, "CaptchaConfig": {}, "ChallengeConfig": null, "OverrideAction": null, "RuleLabels": null}], "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "countries", "SampledRequestsEnabled": false}, "LabelNamespace": "awswaf:123456789012:rulegroup:countries:", "AvailableLabels": [], "ConsumedLabels": [], "CustomResponseBodies": null}, "LockToken": "668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b58b8c18-8202-4040-8b1e-794fac77337f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185030Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9evCaYujR9kikemIKty3sBakveDSrHfKYrsc1mCd2EWd0jdSBHrp'
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "TagList": []}, "NextMarker": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f7169b6-f8b7-4135-a4c8-4166d322c780'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185031Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lNNPgTnv1FQKsDWSktZkKWlwHnHYH8V42UJFQ2jDqL0LfVNkYGBt
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>lNNPgTnv1FQKsDWSktZkKWlwHnHYH8V42UJFQ2jDqL0LfVNkYGBt</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bc371ce7-d541-466e-a316-1ac8c617d308
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185031Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zLGWHytYi0eDw1VUszYss0ckiaAnO1GBLWmNe3vmocIMTxSuCb6Y
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>zLGWHytYi0eDw1VUszYss0ckiaAnO1GBLWmNe3vmocIMTxSuCb6Y</RequestId></ResponseMetadata></GetRoleResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '4fa1aae6-6d53-4326-bbd4-9f747442856b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185031Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: yku3CGb93lfTLTkLrDJxExi0TO6xDjjvRUYwb7X7IBVOiGf84fHQ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aae4a647-ca1a-4420-b7d4-4e1daffe5b17
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185031Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: L9pvInGrflPnk2jLM9oelF6AVhPkzQh5BtnmjYSIYqxssmSuhGlc
        body: |-
          {"IdentityProvider": {"UserPoolId": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "ProviderName": "Company", "ProviderType": "OIDC", "ProviderDetails": {"client_id": "shop", "oidc_issuer": "https://login.example.com", "attributes_request_method": "GET", "authorize_scopes": "openid"}, "AttributeMapping": {"email": "email"}, "LastModifiedDate": 1799175018.689, "CreationDate": 1799175018.689}}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: be574a1a-7d74-4dc2-a106-5fed9f867c8d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185033Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XcTR2SWZDNJLjc2LgejGHfDBddQgbcrCFPtfzNO4R6ZCAAjoq9Jj
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XcTR2SWZDNJLjc2LgejGHfDBddQgbcrCFPtfzNO4R6ZCAAjoq9Jj</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '1e6b2677-865f-43ac-bacd-ac89698e09a5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: nfea6sZryJ6Wlijabk8vqWUSs8cYb4UmU2ZnhwsKkPYhFgWMxZW9
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?policy=
        headers:
          Amz-Sdk-Invocation-Id: '0f536c69-da89-41e4-bae5-0ea967668683'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: YSTXLohBQ8aSAhGjY8Umv0k2Ltk331lS8m71mUfl7or7Nn2PySba
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-assets</BucketName><RequestId>YSTXLohBQ8aSAhGjY8Umv0k2Ltk331lS8m71mUfl7or7Nn2PySba</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?acl=
        headers:
          Amz-Sdk-Invocation-Id: de87b022-d934-4023-b73d-f06b5a4aad7a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '4fuH024HykRsQzUiJubrNMXtgAAxSiKOzNRFyE5NUpEXwx3pg1rp'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '80d06f83-b111-4730-9112-a8d964aba4ae'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '28IsmcdQ8yNIcjvJ6pxXw0msZOEKU2JKLtmt0NWxeZAXc89uxdIR'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?website=
        headers:
          Amz-Sdk-Invocation-Id: '48963b8e-5fb1-437e-9e00-b03e4100e4dc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: uEOqDyHMKGDgVoFadvA5IiZLk9IOl2tjzK0HTQiMO89maUHZDwb9
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-assets</BucketName><RequestId>uEOqDyHMKGDgVoFadvA5IiZLk9IOl2tjzK0HTQiMO89maUHZDwb9</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?versioning=
        headers:
          Amz-Sdk-Invocation-Id: ffb16f74-9bbc-4e68-bf20-f35a0de6c4ff
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '39iKSDpJHSpaVk6n7hYsbIcnh2gdW45JdTXTQVJTY5UF1TPM1XFv'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: e86346df-e215-409e-bc24-46b4237bc1eb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: gcgjKvhPJzdIbGbWT6f3ylSJonh2gB0hSEjDgZyE4yJvcPVFbpDs
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: dc0c7fb6-a6dc-4c57-8077-22a62f11491c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: BWlSBmoTFN8iMLHEWQhzjTE5YuDYQBVWzOmEUOE3nTpmUGre5MYU
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-assets</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?logging=
        headers:
          Amz-Sdk-Invocation-Id: bf3ac7b2-92b3-45c5-bc65-0487c847ae7c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: vo1qIQvNG9Uxsl30CiHURSY3wFV7Bxqc8iGvRTyB5ngJ7Iopf93m
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: aa5e8bad-456f-4841-8ce5-b88a0a80eab4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: wKLkxV9gd51MsEf57SKEuD4VtetixRamFZ8sBB3hzgmgVNfSs1Ee
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>wKLkxV9gd51MsEf57SKEuD4VtetixRamFZ8sBB3hzgmgVNfSs1Ee</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?replication=
        headers:
          Amz-Sdk-Invocation-Id: b6203856-12f6-45b0-a820-d8063f83cfa3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: MMLMIzvcMQXOJtmwq6kdgeu4Xw5zADrCRzmrqSmIJlsVD9k2TO6y
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>MMLMIzvcMQXOJtmwq6kdgeu4Xw5zADrCRzmrqSmIJlsVD9k2TO6y</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?encryption=
        headers:
          Amz-Sdk-Invocation-Id: f34006b1-342e-4415-b186-b44799543a55
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9LWKZRtYuwvu1S0scGIdkYsZ2SSFIOBsscVsp17DycW12xdJA7Mg'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>example-assets</BucketName><RequestId>9LWKZRtYuwvu1S0scGIdkYsZ2SSFIOBsscVsp17DycW12xdJA7Mg</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '94a1a3a3-2b33-4cfd-8b1f-5a7ea8304edf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Q6aN7zvDVRpCU32VHdWXkQmJkPaazfvob5WCp1SYHUgIDnixTxZq
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '21aba8df-7b9d-4f54-a288-435c592dcacf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: '4FVvIrEiHNC9GxIr2poX3w96MWnqy5QCXWIB91aYFzC2YR13kWHK'
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-assets
        headers:
          Amz-Sdk-Invocation-Id: '3e69a608-a274-4cbe-a622-a6e9b16f103c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NP3q5TvCKSVxjGiBMfCgmqUcOrFyEoCHrxXy3r1EbSK1CF1A6dnR
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '458d6f57-af38-4aa7-8035-d846af2ab27e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185033Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0OoDJtcO4qN4fCfIQY7zbTlM3eAXYHjFnURC3pjweG0wu9vj9Qjd'
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>0OoDJtcO4qN4fCfIQY7zbTlM3eAXYHjFnURC3pjweG0wu9vj9Qjd</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ba62729-079e-4ca3-a22b-7799f4481479'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185033Z'
        body: |-
          Action=ListRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wHAZeJPQVqSUjmuq29GJEEuYg41SOb5A2Sy82GrXkYwe5kT2kNCs
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>wHAZeJPQVqSUjmuq29GJEEuYg41SOb5A2Sy82GrXkYwe5kT2kNCs</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5c8c5295-dec5-4b89-bf28-8bcecd255a7d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185033Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wJBtJZ89eXHPJPnIpn6oSDIZJ1NaIK0R3173BKMCpDiiRjOxILG1
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>wJBtJZ89eXHPJPnIpn6oSDIZJ1NaIK0R3173BKMCpDiiRjOxILG1</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5ed60551-98ad-4452-9bd8-3f5638dcaf86'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185033Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bsi83u2mX1tpaT9DdcO3UTytHwER0DFp4jzIz1u7ZzUpwBvlNAsu
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "ACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '5191577b-ace7-44b6-a1d9-96ba17c962fa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oJ505eO1ql4oP7ceqx05DH9IgvWA8fy5ZuQ4TqFAGqGQtrK77p6n
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr", "BackupPlan": {"BackupPlanName": "daily", "Rules": [{"CompletionWindowMinutes": 180, "EnableContinuousBackup": false, "RuleName": "daily", "ScheduleExpression": "cron(0 5 * * ? *)", "ScheduleExpressionTimezone": "Etc/UTC", "StartWindowMinutes": 60, "TargetBackupVaultName": "main", "RuleId": "93507955-193a-455a-a0f5-0c3f911764a5"}]}, "CreatorRequestId": "9778c54a-a274-4b93-9eb9-afc39b309384"}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-plan%3Ab36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '8b8094db-0300-49d7-ab43-672faf83e6e3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185033Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: n2uzv70XmER7bkK1TsHVJ9KBQbRk50YR6kPGgssSC1as9aFMyH0h
        body: |-
          {"Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '23fb49f6-1a18-4123-a47e-d4495f4cfc76'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185033Z'
          X-Amz-Target: AWSWAF_20190729.GetRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AgwzXgVve9WMvKYw5VU96tEcHJPMxxa3NRco19ykKzDJKfdC6PqL
        body: |-
          {"RuleGroup": {"Name": "countries", "Id": "fc861bb9-b2f9-4673-af31-0e040d4012b7", "Capacity": 10, "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "Description": "", "Rules": [{"Name": "block", "Action": {"Block": {}}, "Priority": 1, "Statement": {"GeoMatchStatement": {"CountryCodes": ["AQ", "BV"]}}, "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "block", "SampledRequestsEnabled": false}, "CaptchaConfig": {}, "ChallengeConfig": null, "OverrideAction": null, "RuleLabels": null}], "VisibilityConfig": {"CloudWatchMetricsEnabled": false, "MetricName": "countries", "SampledRequestsEnabled": false}, "LabelNamespace": "awswaf:123456789012:rulegroup:countries:", "AvailableLabels": [], "ConsumedLabels": [], "CustomResponseBodies": null}, "LockToken": "668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '72219245-a5e9-4b91-ae61-62487060470b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185033Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ytLFw8DP9MEa599harw0CT9KVi8NCooA9OSwQqF0FhOJYBVpD3hA
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/rulegroup/countries/fc861bb9-b2f9-4673-af31-0e040d4012b7", "TagList": []}, "NextMarker": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: GET
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: e5d60b73-1090-432c-a756-d4e6f6348409
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185035Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Etag: QYYR0VMPQ483C
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8SpomNKwlqLLf4SCQwgT8f54hHBX7qYBEVofwUGU48yQDtVYPa4H'
        body: |-
          <?xml version="1.0"?><OriginAccessControl><Id>V6OUX2SS53AAF</Id><OriginAccessControlConfig><Name>assets</Name><Description>Managed by Terraform</Description><SigningProtocol>sigv4</SigningProtocol><SigningBehavior>always</SigningBehavior><OriginAccessControlOriginType>s3</OriginAccessControlOriginType></OriginAccessControlConfig></OriginAccessControl>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aaa22a7a-3574-4948-a237-2bb2272134e1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185035Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hYfACg09ATTfX7mGLcxfPcyAi3SM9tEus6RdyURK9W14tHCzGHg0
        body: |-
          {"UserPool": {"Id": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "Name": "staff", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799175012.421, "CreationDate": 1799175012.421, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_643b57e417c445dfb08b52c07e80e33e", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b4c8c520-b3c3-427d-a069-bcca7f0cc7bb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185035Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N6fsfYs7TS2bsIBKSMO1Dulo04zy1xrOAQmQG48kIekjjfSSMBmZ
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: b66f3f5a-06bc-41cf-98ea-606086d528fa
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185034Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: te0mZr7oMsZXJr7hJg3ahAq72xobmHCPK2WSBMCyuZfUPwEggmS6
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c22c5245-36a4-4a12-a3e2-a9de811634c9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185034Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eoWmjOmbNTpbVTnWPpYZNQovQUSkkeh6gGdawhBmn3FYAHnnPnpZ
        body: |-
          <GetInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetInstanceProfileResult><InstanceProfile><Path>/</Path><InstanceProfileName>build</InstanceProfileName><InstanceProfileId>vxfwgwr48ymmpp8m9p03</InstanceProfileId><Arn>arn:aws:iam::123456789012:instance-profile/build</Arn><CreateDate>2027-01-05T18:50:13.258575Z</CreateDate><Roles><member><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow","Principal":{"Service":"ec2.amazonaws.com"}}],"Version":"2012-10-17"}</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><Tags/><RoleLastUsed/></member></Roles><Tags/></InstanceProfile></GetInstanceProfileResult><ResponseMetadata><RequestId>eoWmjOmbNTpbVTnWPpYZNQovQUSkkeh6gGdawhBmn3FYAHnnPnpZ</RequestId></ResponseMetadata></GetInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '995594d2-81d6-4e14-9215-e9cf743c9bbb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185035Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RQIrajAMTNDbyTbwOIGQEEhJBtBq1BB1NYPARBFUTjR4kbMQPfPK
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>build</RoleName><RoleId>AROARZPUZDIKBSIW345RQ</RoleId><Arn>arn:aws:iam::123456789012:role/build</Arn><CreateDate>2027-01-05T18:49:48.763049Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%22ec2.amazonaws.com%22%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><Description>Revision 2</Description><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>RQIrajAMTNDbyTbwOIGQEEhJBtBq1BB1NYPARBFUTjR4kbMQPfPK</RequestId></ResponseMetadata></GetRoleResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b9d58809-7bec-4df0-ac19-7525d698ca01
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185035Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1ZYMtTnfgsOEz75dk6We7iKcwozAoSyZbJXOoge3h7UFdxvQCQ9E'
        body: |-
          {"IdentityProvider": {"UserPoolId": "eu-west-1_643b57e417c445dfb08b52c07e80e33e", "ProviderName": "Company", "ProviderType": "OIDC", "ProviderDetails": {"client_id": "shop", "oidc_issuer": "https://login.example.com", "attributes_request_method": "GET", "authorize_scopes": "openid"}, "AttributeMapping": {"email": "email"}, "LastModifiedDate": 1799175018.689, "CreationDate": 1799175018.689}}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d59a5835-4436-4aa5-97e8-1d250e24b02d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185035Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jwfnHGh2FmFSPYoyekb3UTaYg6517P1w1uvg9UIIsdZLKOgBHGfn
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jwfnHGh2FmFSPYoyekb3UTaYg6517P1w1uvg9UIIsdZLKOgBHGfn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: DELETE
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: '582c9e11-d75d-4541-959b-3515452c8f45'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          If-Match: QYYR0VMPQ483C
          X-Amz-Date: '20270105T185035Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YzbvefPBIr8T2KCSMFh6DnAtG6OFdRorkouCznhDpYk1yFLVEjY2
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0ffad6d9-f4dd-47b3-88a0-8210112ed51d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185035Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DeleteCluster
        body: |-
          {"cluster":"arn:aws:ecs:eu-west-1:123456789012:cluster/main"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ijJ9q089SgtSSrRY9okYFP2Baz9sPS9Zw6ToQR77c7oVX9gTtUFp
        body: |-
          {"cluster": {"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "INACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}}
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '62d594f7-e374-4324-adb0-6f63b6b49a1d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185035Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZBQomPbMtXyeLf3UY2Lxu5ZArJihXKTtgyGILF94PPNjKhihLjHb
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "INACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '06ae9c1e-3c54-40bb-801f-ddd478e440ed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185036Z'
          X-Amz-Target: AWSWAF_20190729.DeleteRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","LockToken":"668e8169-10bc-4bcf-9aae-f1bdd7cc7ec3","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xLnX3JHAE3BOyIv0hAyxS3l1fgFr1dLE5VS8r9LZ1uOJ88VcvKmp
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '008eb628-89cf-42fc-91d4-be1f098e5c49'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185036Z'
        body: |-
          Action=RemoveRoleFromInstanceProfile&InstanceProfileName=build&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DMnMdEhaS5nt1v78kPzToiLptVCwK6YN5JWHvhBjp7jvSnFf6Yb4
        body: |-
          <RemoveRoleFromInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>DMnMdEhaS5nt1v78kPzToiLptVCwK6YN5JWHvhBjp7jvSnFf6Yb4</RequestId></ResponseMetadata></RemoveRoleFromInstanceProfileResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '37941de1-2fc3-4a02-992f-b0ec580dcaa7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185036Z'
        body: |-
          Action=DeleteInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lEe5o2R8p8gtFzqf3SMwolddAWWdD4Xq15f66iBET3z5OBL6gzQL
        body: |-
          <DeleteInstanceProfileResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>lEe5o2R8p8gtFzqf3SMwolddAWWdD4Xq15f66iBET3z5OBL6gzQL</RequestId></ResponseMetadata></DeleteInstanceProfileResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a1f460bb-a22f-4065-a986-7b233ef72685
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185036Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DeleteIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BbHwoRuqwoFVpVowjEPiqmYxJcuwMWLwYcFFQveY9smJVrAGWh37
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: DELETE
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '1d6be6ef-e545-4ec5-8824-3491b046ee52'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185036Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: P71xj8NXQF9a9dJHg0VCkD0arqCo4viR5LW93ST8ugbcsAcOeKT3
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "DeletionDate": 1799175036.63695, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '8bdd164a-cb9c-46e9-8762-f0f812d879ad'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185036Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '8dqjWoqD0fSNUlHhS7XVnC4q0h5fWsPJA22UKffajfaxyq6RXwdJ'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '1d6ed473-73b0-479e-8b00-0d36ca3ba324'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185036Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '5p4ien6UE5z8gqZ3gJcsxWAwhbosCltMkzWcdEARf8U9cP8W8ZT9'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-assets</BucketName><RequestId>5p4ien6UE5z8gqZ3gJcsxWAwhbosCltMkzWcdEARf8U9cP8W8ZT9</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9524fe8b-0d7b-41a7-b078-63417706258a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185036Z'
        body: |-
          Action=ListInstanceProfilesForRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4h8uNiYIIGf43uIiIihEtDQwXU2sU6LN6RXMEec6ER20t35ruKEG'
        body: |-
          <ListInstanceProfilesForRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListInstanceProfilesForRoleResult><InstanceProfiles/></ListInstanceProfilesForRoleResult><ResponseMetadata><RequestId>4h8uNiYIIGf43uIiIihEtDQwXU2sU6LN6RXMEec6ER20t35ruKEG</RequestId></ResponseMetadata></ListInstanceProfilesForRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7883cf7a-9d3f-46a5-8ffb-c8daf584c637'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185036Z'
        body: |-
          Action=DeleteRole&RoleName=build&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: U0YAxaU1Ip0GYTi44QmmbInCp8BYDZpXNqIyhWN1WrZhJrw76CpH
        body: |-
          <DeleteRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>U0YAxaU1Ip0GYTi44QmmbInCp8BYDZpXNqIyhWN1WrZhJrw76CpH</RequestId></ResponseMetadata></DeleteRoleResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4a596fe1-167a-40f2-aa27-f29ac2f24a79'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185036Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DeleteUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Wb0i1lmucdLrSZa2hPUdOe14U5wLdsrspi7l69gPX3x8PgpchPFx
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '6c6ac0c4-4ded-4e1a-b7ad-876682eccda4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185036Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: TSmMLQe9qihUR03L8yqLJNIWJwHsv1Y7AtsiuR2ugVdZsIZVLV7R
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '1e8dc3c6-e024-4792-b454-0474052cdf15'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185036Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:36 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: PQT2SXark7g64P4VTg1d6f838bZwbEhfATOVZ1y4j15HImTBWLBo
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '337bdd24-d546-49b9-b1a7-39e46a26afd4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185037Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: G4BM1PCe9xTOkHN3536vmxHNeOgvgHubjTUGmjGSrd7BW7YZYI61
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>G4BM1PCe9xTOkHN3536vmxHNeOgvgHubjTUGmjGSrd7BW7YZYI61</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '91486b7a-9350-47a7-891c-d2421168747c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185037Z'
        body: |-
          Action=GetRole&RoleName=build&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: gdtLqOvzwviBN2kSRqBaviXJ8D6oZXm8mNeESdD9TAP2ITWfbTji
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Role build not found</Message><message>Role build not found</message></Error><RequestId>gdtLqOvzwviBN2kSRqBaviXJ8D6oZXm8mNeESdD9TAP2ITWfbTji</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecs_cluster
  resource: aws_ecs_cluster.main
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '68bf6a19-c851-4298-9498-3853cbae7620'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185037Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeClusters
        body: |-
          {"clusters":["arn:aws:ecs:eu-west-1:123456789012:cluster/main"],"include":["TAGS","CONFIGURATIONS","SETTINGS"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SFqMEsquvumxgflZ0Lc2DHbvF4oy2h841XuB7bKiFQLXtws3cCGu
        body: |-
          {"clusters": [{"clusterArn": "arn:aws:ecs:eu-west-1:123456789012:cluster/main", "clusterName": "main", "status": "INACTIVE", "registeredContainerInstancesCount": 0, "runningTasksCount": 0, "pendingTasksCount": 0, "activeServicesCount": 0, "settings": [{"name": "containerInsights", "value": "enabled"}]}], "failures": []}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7071e2db-75a2-43eb-af11-3368cd54ca52'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185037Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: kgqHbWaGp59H87uwEMLXA5A4nsVZRBNKxrKgB1fzpCc8J3TSQTbX
        body: |-
          {"__type": "ResourceNotFoundException", "message": "User pool eu-west-1_643b57e417c445dfb08b52c07e80e33e does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_backup_plan
  resource: aws_backup_plan.daily
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup/plans/b36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '62c05757-1f29-42fb-addb-54bbbb77db22'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185037Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hqNw7MeLJ8K2xdEi449xQKOXPfKgnNZapLEVqQRpv7J2BwIrkedu
        body: |-
          {"BackupPlanId": "b36c3fb5-28ab-4891-b3de-8b5d45802164", "BackupPlanArn": "arn:aws:backup:eu-west-1:123456789012:backup-plan:b36c3fb5-28ab-4891-b3de-8b5d45802164", "CreationDate": 1799174989.128529, "VersionId": "Soa1m65vIiVto18bsQhTtHhizKNbEiBu5Kebtb7GrmkhBThr", "BackupPlan": {"BackupPlanName": "daily", "Rules": [{"CompletionWindowMinutes": 180, "EnableContinuousBackup": false, "RuleName": "daily", "ScheduleExpression": "cron(0 5 * * ? *)", "ScheduleExpressionTimezone": "Etc/UTC", "StartWindowMinutes": 60, "TargetBackupVaultName": "main", "RuleId": "93507955-193a-455a-a0f5-0c3f911764a5"}]}, "CreatorRequestId": "9778c54a-a274-4b93-9eb9-afc39b309384", "DeletionDate": 1799175036.63695}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-plan%3Ab36c3fb5-28ab-4891-b3de-8b5d45802164
        headers:
          Amz-Sdk-Invocation-Id: '1a15b8c4-2d7f-4d72-a05a-26ec3a7b2a20'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185037Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EO5V2LOwWbnDZYQXVOZmPDYKOK94RX7BBMnlfGw0UyhcBHvsuRaW
        body: |-
          {"Tags": {}}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.assets
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-assets
        headers:
          Amz-Sdk-Invocation-Id: '6b3cea79-c4d3-421f-9fd1-2097b89ef489'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185037Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:50:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: L5CiSCCMPSPp0wfPO5FYBS9YNBF3RZGgzuHQhWZKoOjeus2MeXmN
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_wafv2_rule_group
  resource: aws_wafv2_rule_group.countries
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b642b53f-4d0e-4aa7-9662-1673fc6b5ce1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185038Z'
          X-Amz-Target: AWSWAF_20190729.GetRuleGroup
        body: |-
          {"Id":"fc861bb9-b2f9-4673-af31-0e040d4012b7","Name":"countries","Scope":"REGIONAL"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: WAFNonexistentItemException
          X-Amzn-Requestid: c1iY0P2KLzBMVc22Svlpumou8VShtprZQn69H6lxWqYAbCdOrc0y
        body: |-
          {"__type": "WAFNonexistentItemException", "message": "AWS WAF couldn\u2019t perform the operation because your resource doesn\u2019t exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudfront_origin_access_control
  resource: aws_cloudfront_origin_access_control.assets
  exchanges:
    - request:
        method: GET
        url: https://cloudfront.amazonaws.com/2020-05-31/origin-access-control/V6OUX2SS53AAF
        headers:
          Amz-Sdk-Invocation-Id: '99f5a5e1-7e47-43d6-a9d2-a38e2aa35231'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185038Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NoSuchOriginAccessControl
          X-Amzn-Requestid: Dh0xphAJxHmPR68kU3Hcn2ttJbu57xzOKWRoCC0stpF1cY8zwiiS
        body: |-
          <?xml version="1.0"?>
          <ErrorResponse xmlns="http://cloudfront.amazonaws.com/doc/2020-05-31/">
            <Error>
              <Type>Sender</Type>
              <Code>NoSuchOriginAccessControl</Code>
              <Message>The specified origin access control does not exist.</Message>
            </Error>
            <RequestId>Dh0xphAJxHmPR68kU3Hcn2ttJbu57xzOKWRoCC0stpF1cY8zwiiS</RequestId>
          </ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_instance_profile
  resource: aws_iam_instance_profile.build
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b44f8e8-e457-4a6b-a70d-e0fff3b522c7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185037Z'
        body: |-
          Action=GetInstanceProfile&InstanceProfileName=build&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:50:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: ApYvKnDAZ2HQbIy1eTv0UPhu3XdIa4tJs26XtEKl1p0lrl4cvDy9
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Instance profile build not found</Message><message>Instance profile build not found</message></Error><RequestId>ApYvKnDAZ2HQbIy1eTv0UPhu3XdIa4tJs26XtEKl1p0lrl4cvDy9</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_provider
  resource: aws_cognito_identity_provider.company
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5f4cfca5-30f4-42a1-b65f-5c7c78d87c7f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185037Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeIdentityProvider
        body: |-
          {"ProviderName":"Company","UserPoolId":"eu-west-1_643b57e417c445dfb08b52c07e80e33e"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:50:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: g7Ovb2CFoIu0fdsIv8knjVJeqhywwhfwd0g68DQ16gLpOUAi5KRw
        body: |-
          {"__type": "ResourceNotFoundException", "message": "User pool eu-west-1_643b57e417c445dfb08b52c07e80e33e does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.assets
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-assets?cors=
        headers:
          Amz-Sdk-Invocation-Id: '63c204f4-cf1d-4650-8bd6-9ef4c653774d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T185037Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:50:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: OrYXdjhDDDCAGJzgXwYQI2kPEHb6j7UNx6UGCajm3BKrOaXBQzoh
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-assets</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
end: true
