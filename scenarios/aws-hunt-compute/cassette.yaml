version: 1
recorded: '2027-01-05T18:45:35Z'
setup:
  configuration: bc15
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
          Amz-Sdk-Invocation-Id: '1960742f-caa7-41c6-81e0-5e11b176abc0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184622Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Q6t6eSMKWz5dnGlfF4lvHuAPdTGLSSVPaPdYwWnwFKJcCKdMzjSw
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Q6t6eSMKWz5dnGlfF4lvHuAPdTGLSSVPaPdYwWnwFKJcCKdMzjSw</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7bf5caa8-1c18-4e07-a7b7-c81074ce2434'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8Ximg75y5Emk3a0M0YnTr4wCIgaB0ZHkutJfsIUE9aumUPTFIL7I'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>8Ximg75y5Emk3a0M0YnTr4wCIgaB0ZHkutJfsIUE9aumUPTFIL7I</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/registerjobdefinition
        headers:
          Amz-Sdk-Invocation-Id: b96247bb-23af-4e60-8192-40bc162558b7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184630Z'
        body: |-
          {"containerProperties":{"command":["report","--all"],"environment":[{"name":"MODE","value":"live"},{"name":"LOG","value":"info"}],"image":"example/report:1","resourceRequirements":[{"type":"VCPU","value":"1"},{"type":"MEMORY","value":"512"}]},"jobDefinitionName":"report","propagateTags":false,"type":"container"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eVZHe609MnwJwW94kAmNwQ6AHJvG8I9khucpwSzEuNCogILbLo9Y
        body: |-
          {"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "revision": 1}
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: '8b918d46-eeb1-45e9-966e-264ad65a2c77'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184630Z'
        body: |-
          {"jobDefinitions":["arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ySlcG0EGy7EyaHH6J8QBK1jZXUZZUe4ZtczoyMlNGznZziSzhHZ5
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "ACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: POST
        url: https://appconfig.eu-west-1.amazonaws.com/applications
        headers:
          Amz-Sdk-Invocation-Id: c6ebf847-b75d-482a-8db5-5c309e430518
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184630Z'
        body: |-
          {"Description":"Revision 1","Name":"web"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gOnIYvgiO99GysWh28qYw4SxXmgJzaceRwMKaqjJYbD9014POhiE
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 1"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: '97f66f14-2a7f-4d90-bab1-4671e308f329'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184630Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6uYqEngTKruUKfVWdEBYYrqiyl0t9r6enEvNn14fdFBnHYiWB9ts'
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 1"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Aappconfig%3Aeu-west-1%3A123456789012%3Aapplication%2Faa1de37
        headers:
          Amz-Sdk-Invocation-Id: ff54cdd0-08dc-48e2-a661-8b3a17de41d6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184630Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NAkVgIDgnkndRICd6VSuSSzHLGllxqtddy2cQAZZfCd4MOvZEdGT
        body: |-
          {"Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9914627d-638c-4af3-8c81-f28f2f907b73'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=DescribeTargetGroups&Names.member.1=hooks&Version=2015-12-01
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: MsQ8dbpVj2vcUlFG1z6Xn9f12LiGF1EroOYSgOX4VYUivp5GXWka
        body: |-
          <ErrorResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><Error><Type>Sender</Type><Code>TargetGroupNotFound</Code><Message>One or more target groups not found</Message></Error><RequestId>MsQ8dbpVj2vcUlFG1z6Xn9f12LiGF1EroOYSgOX4VYUivp5GXWka</RequestId></ErrorResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b23eb972-3d3b-4080-8c18-04ea4f134be8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=CreateTargetGroup&Name=hooks&Tags.member.1.Key=Revision&Tags.member.1.Value=1&TargetType=lambda&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OTEkxGddglTpQPRymPEmKf5AuS72aUegS9wZ7U8wovgitBhEOUyT
        body: |-
          <CreateTargetGroupResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><CreateTargetGroupResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></CreateTargetGroupResult><ResponseMetadata><RequestId>OTEkxGddglTpQPRymPEmKf5AuS72aUegS9wZ7U8wovgitBhEOUyT</RequestId></ResponseMetadata></CreateTargetGroupResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '365e1903-72af-4a9c-bd62-c62778b99031'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Gqoly663Lv1lBa57yU9i4BTQbxLaYGC1GpwvbZyx1QlHKFlYO5wc
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>Gqoly663Lv1lBa57yU9i4BTQbxLaYGC1GpwvbZyx1QlHKFlYO5wc</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '759b5102-c0a8-4eb6-ae50-41a4ebb7bf25'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qBLdqQMQymZOFGEjSfdbTUHwpnDb06wH9co6RlHrEwJPb5CBfSdz
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>qBLdqQMQymZOFGEjSfdbTUHwpnDb06wH9co6RlHrEwJPb5CBfSdz</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '23e426e2-9f1d-4615-bf41-a0caea38e567'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=DescribeTargetGroupAttributes&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tquhAYR7Qe3AMO1fM5vuugD7mbYN1AoWyDSEA2h4ltMuICJAgtrX
        body: |-
          <DescribeTargetGroupAttributesResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupAttributesResult><Attributes><member><Key>deregistration_delay.timeout_seconds</Key><Value>300</Value></member><member><Key>stickiness.enabled</Key><Value>false</Value></member><member><Key>load_balancing.algorithm.type</Key><Value>round_robin</Value></member><member><Key>load_balancing.cross_zone.enabled</Key><Value>use_load_balancer_configuration</Value></member><member><Key>slow_start.duration_seconds</Key><Value>0</Value></member><member><Key>waf.fail_open.enabled</Key><Value>false</Value></member><member><Key>lambda.multi_value_headers.enabled</Key><Value>false</Value></member></Attributes></DescribeTargetGroupAttributesResult><ResponseMetadata><RequestId>tquhAYR7Qe3AMO1fM5vuugD7mbYN1AoWyDSEA2h4ltMuICJAgtrX</RequestId></ResponseMetadata></DescribeTargetGroupAttributesResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f4413374-2770-47ba-998f-373277ed8023
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184630Z'
        body: |-
          Action=DescribeTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XKoApgtMMMc5DxDX4b9xGv7y5SjEcGPG9W1JdLObdmJfhhtuL2VM
        body: |-
          <DescribeTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTagsResult><TagDescriptions><member><ResourceArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</ResourceArn><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></TagDescriptions></DescribeTagsResult><ResponseMetadata><RequestId>XKoApgtMMMc5DxDX4b9xGv7y5SjEcGPG9W1JdLObdmJfhhtuL2VM</RequestId></ResponseMetadata></DescribeTagsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: PUT
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: '5214717d-9eec-4a86-8b36-c36003548948'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184631Z'
        body: |-
          {"CreatorRequestId":"90613ebf-4d8e-4bdb-bff6-78c6edbc8a25"}
        varies:
          - '$.CreatorRequestId'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yWx5mS3YhTEU0A9Wnv8aWGtL8u3E2ItK0up1kdy3BIBK1Ilocl4q
        body: |-
          {"BackupVaultName": "main", "BackupVaultArn": "arn:aws:backup:eu-west-1:123456789012:backup-vault:main", "CreationDate": 1799174791.078364}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: '84957b70-14ec-4b37-9a0a-45de4e7f8c28'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184631Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: boIU0CR8P9OBNemk26qNa45IaChw5nO6duaRiT3ewrEeXn4qxkVR
        body: |-
          {"BackupVaultName": "main", "BackupVaultArn": "arn:aws:backup:eu-west-1:123456789012:backup-vault:main", "CreationDate": 1799174791.078, "CreatorRequestId": "90613ebf-4d8e-4bdb-bff6-78c6edbc8a25", "Locked": false}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-vault%3Amain
        headers:
          Amz-Sdk-Invocation-Id: d15474bf-3e8f-4282-abc3-de537cf144ec
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184631Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XX5M8zNsFRgKlOY63bRZ4b5EaMyYDtvkRPlrWrD4L7qipMTTO4Vn
        body: |-
          {"Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4ab14619-91a9-4bd4-b819-f3c64effa0ff'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.RegisterTaskDefinition
        body: |-
          {"containerDefinitions":[{"environment":[{"name":"MODE","value":"live"},{"name":"LOG","value":"info"}],"essential":true,"image":"example/web:1","memory":128,"name":"web","portMappings":[{"containerPort":80,"hostPort":80},{"containerPort":443,"hostPort":443}]}],"family":"web"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LfGskxG93AKH4EtEakAFZRNcR6KAvbVl5BlAgV2BGgz798gAqLO6
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}}
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fd18baf7-a22f-43f5-881f-e66091df2561
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nHt4nsLPntuwWawKvR7Mei2pIZgY00AkdSGX5kO6pyFq9pRh25GD
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3ad1bce3-c96d-490b-bfea-f93d01b6e116'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: Route53AutoNaming_v20170314.CreateHttpNamespace
        body: |-
          {"CreatorRequestId":"terraform-20270105184631433900000001","Name":"main"}
        varies:
          - '$.CreatorRequestId'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cvnM42GSvSW3VFgcMyCdng0FsomxQtlXDFPnRdzgJ6NAOFXwWNTk
        body: |-
          {"OperationId": "9xcnn5zwgf16dprtluvey1lljhelkjfo-p677fps6"}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0ea8b86a-dab1-438e-a7e2-a4a61e149279'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetOperation
        body: |-
          {"OperationId":"9xcnn5zwgf16dprtluvey1lljhelkjfo-p677fps6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '393aVAPQO8jSMW7sZxf6JmOz0I1mGJEqwIp9FLLH3poZC1SIK0rl'
        body: |-
          {"Operation": {"Id": "9xcnn5zwgf16dprtluvey1lljhelkjfo-p677fps6", "Status": "SUCCESS", "Type": "CREATE_NAMESPACE", "CreateDate": 1799174791.473652, "UpdateDate": 1799174791.473655, "Targets": {"NAMESPACE": "ns-7r8b792275ehlwca221s"}}}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7730659f-65db-4507-a6ea-6e0f1a73b67c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K96jr9d3hRxXHBv2EZFTKalPLfcT3EAua3ewIJ86rG81sCSbiafz
        body: |-
          {"Namespace": {"Arn": "arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s", "Id": "ns-7r8b792275ehlwca221s", "Name": "main", "Description": null, "Type": "HTTP", "Properties": {"DnsProperties": {"SOA": {}}, "HttpProperties": {"HttpName": "main"}}, "CreateDate": 1799174791.473608, "UpdateDate": 1799174791.473625, "CreatorRequestId": "terraform-20270105184631433900000001"}}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e45ed091-b661-48f7-9382-937676ef431d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: Route53AutoNaming_v20170314.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f7g6Gtw4DvcwMQEuTJQLMR2VnYGAH2tDYEZs05NVINPjpUwcPmQ1
        body: |-
          {"Tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '86e8b3fd-ff97-46a5-ab55-4d6bb50501cd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonSSM.CreateDocument
        body: |-
          {"Content":"{\"mainSteps\":[{\"action\":\"aws:runShellScript\",\"inputs\":{\"runCommand\":[\"sync\",\"reboot\"]},\"name\":\"restart\"}],\"schemaVersion\":\"2.2\"}","DocumentFormat":"JSON","DocumentType":"Command","Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Y0YSswLNFJ5g6AigabqSze9vfrD87vHmqRDNkNo2ruN922QEhMbY
        body: |-
          {"DocumentDescription": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45bf109d-22ae-4a9c-bd63-a5844a3254a9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vsAyOSGLgfOaQ64fnFvUeqIqxXADWrTXSocFg001hwcm7MGvAO3r
        body: |-
          {"Document": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ae35688b-6224-4d26-9475-53f63828dc02
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nXM9WOlAGhQXXiOylEvKuRxS36CtaQFAgjBkJ5FOEOAWHUgrHHVi
        body: |-
          {"Document": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e3d8aa91-46a0-4677-91cb-76dede269856
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonSSM.GetDocument
        body: |-
          {"DocumentFormat":"JSON","DocumentVersion":"$LATEST","Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OSc1VdBT6hP3z9Kh9xcC5ZDbM1TEJrr3eG7XVk9XTvoALg7N4Vxc
        body: |-
          {"Name": "restart", "DocumentVersion": "1", "Status": "Active", "Content": "{\"mainSteps\":[{\"action\":\"aws:runShellScript\",\"inputs\":{\"runCommand\":[\"sync\",\"reboot\"]},\"name\":\"restart\"}],\"schemaVersion\":\"2.2\"}", "DocumentType": "Command", "DocumentFormat": "JSON"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '273966f7-c4fd-4c9d-8622-1f1b45d6491c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184631Z'
          X-Amz-Target: AmazonSSM.DescribeDocumentPermission
        body: |-
          {"Name":"restart","PermissionType":"Share"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1k8QPpBFbINzy73d0ZsswJkv9zhNIYINoOV9YOICbvStIZ1yozL0'
        body: |-
          {"AccountIds": [], "AccountSharingInfoList": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d09442ca-ad40-4ca6-8ae4-c5f9f9a97520
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184632Z'
        body: |-
          Action=CreateDBParameterGroup&DBParameterGroupFamily=postgres16&DBParameterGroupName=orders&Description=Managed+by+Terraform&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SC18soNaOTSfCedQOIw0ERWEE2GAmInzqG9Ppha3uHHHgfEzng5T
        body: |-
          <CreateDBParameterGroupResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><CreateDBParameterGroupResult><DBParameterGroup><DBParameterGroupName>orders</DBParameterGroupName><DBParameterGroupFamily>postgres16</DBParameterGroupFamily><Description>Managed by Terraform</Description><DBParameterGroupArn>arn:aws:rds:eu-west-1:123456789012:pg:orders</DBParameterGroupArn></DBParameterGroup></CreateDBParameterGroupResult><ResponseMetadata><RequestId>SC18soNaOTSfCedQOIw0ERWEE2GAmInzqG9Ppha3uHHHgfEzng5T</RequestId></ResponseMetadata></CreateDBParameterGroupResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '72ed6bbf-3cf2-469c-8212-be6d05333ccc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184632Z'
        body: |-
          Action=DescribeDBParameterGroups&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cYJ6vJu2WTn1Z72RKaoZ0FnRx1S0goOnVuqUwWsVH3CtjPBNtrMd
        body: |-
          <DescribeDBParameterGroupsResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParameterGroupsResult><DBParameterGroups><DBParameterGroup><DBParameterGroupName>orders</DBParameterGroupName><DBParameterGroupFamily>postgres16</DBParameterGroupFamily><Description>Managed by Terraform</Description><DBParameterGroupArn>arn:aws:rds:eu-west-1:123456789012:pg:orders</DBParameterGroupArn></DBParameterGroup></DBParameterGroups></DescribeDBParameterGroupsResult><ResponseMetadata><RequestId>cYJ6vJu2WTn1Z72RKaoZ0FnRx1S0goOnVuqUwWsVH3CtjPBNtrMd</RequestId></ResponseMetadata></DescribeDBParameterGroupsResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '30096e9a-66f1-4ce7-ad8e-8d3d96f4e9f0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184632Z'
        body: |-
          Action=DescribeDBParameters&DBParameterGroupName=orders&Source=user&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: U4LViZtCrc7cdaU4cToNX8UDCiwFMhJyQkr93WF070om5L51bJlK
        body: |-
          <DescribeDBParametersResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParametersResult><Parameters/></DescribeDBParametersResult><ResponseMetadata><RequestId>U4LViZtCrc7cdaU4cToNX8UDCiwFMhJyQkr93WF070om5L51bJlK</RequestId></ResponseMetadata></DescribeDBParametersResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ec9f04be-9e8f-4ae9-a7f4-8d2a526d771b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184632Z'
        body: |-
          Action=ListTagsForResource&ResourceName=arn%3Aaws%3Ards%3Aeu-west-1%3A123456789012%3Apg%3Aorders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2iQEI0FqPbvhrPQjm8WwynwOdL5eJSaZHGHeBesjP7A7PApIAJs9'
        body: |-
          <ListTagsForResourceResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><ListTagsForResourceResult><TagList/></ListTagsForResourceResult><ResponseMetadata><RequestId>2iQEI0FqPbvhrPQjm8WwynwOdL5eJSaZHGHeBesjP7A7PApIAJs9</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '64b3e4c3-bfa6-46a1-8b80-5783a8d04248'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184632Z'
          X-Amz-Target: TrentService.CreateKey
        body: |-
          {"Description":"Orders","KeySpec":"SYMMETRIC_DEFAULT","KeyUsage":"ENCRYPT_DECRYPT"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: T4VPWPLgcFXzT7KvEGEleUQmCeCW0uvW7O9AMClrM1kmYdyHt6v8
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": true, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "Enabled", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null}}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: acae6e8a-bcb4-4542-b94a-e2629fc1247a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184633Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7WdHlMxSw1ZMYsKADjCJZ3Qj8q0Qkno2lAa4yAxQ3phegSEgTM6C'
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": true, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "Enabled", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null}}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0be01adf-d1ad-40a4-9f08-75cde7a323fb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184633Z'
          X-Amz-Target: TrentService.GetKeyPolicy
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6","PolicyName":"default"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3xQ7TDNGz47FDIjSzhUT1wPX2h6I2i2GfVwaQV95z88RdqJjd7TV'
        body: |-
          {"Policy": "{\"Version\": \"2012-10-17\", \"Id\": \"key-default-1\", \"Statement\": [{\"Sid\": \"Enable IAM User Permissions\", \"Effect\": \"Allow\", \"Principal\": {\"AWS\": \"arn:aws:iam::123456789012:root\"}, \"Action\": \"kms:*\", \"Resource\": \"*\"}]}"}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7a05adb3-7a68-4514-97b3-9f0af1e26728'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184633Z'
          X-Amz-Target: TrentService.GetKeyRotationStatus
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XrzmxlXuQRc1JDLqcF5zpHZWNNBLiQLF3NVpr2OzO96W5gjrzfys
        body: |-
          {"KeyRotationEnabled": false}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '81e70867-8bd1-4460-adab-01ec6fd18fd0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184633Z'
          X-Amz-Target: TrentService.ListResourceTags
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aliK1yACCG4DQsZY2xPGR91liNk9Iq5B7qx2ufjCBpG2m3gpp9w6
        body: |-
          {"Tags": [], "NextMarker": null, "Truncated": false}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '19ed0582-6df8-455a-8508-778a51c2f02e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184633Z'
          X-Amz-Target: TrentService.CreateAlias
        body: |-
          {"AliasName":"alias/orders","TargetKeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: n7J7c8jrFnTxGyvYep3iveXoxsW61BfQxMDk2Pl0MhxUVEOkdc2Z
        body: |-
          null
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3c58590a-7243-4d3f-ac08-bc0ef752c182'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184633Z'
          X-Amz-Target: TrentService.ListAliases
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IEh5csDwJJaXSNdgLHkYEjrZp27y96OE94tHL0dprc29eldtAYnm
        body: |-
          {"Truncated": false, "Aliases": [{"AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/orders", "AliasName": "alias/orders", "TargetKeyId": "59655596-dfa1-4074-b720-5936768f2aa6"}, {"TargetKeyId": "4f58743d-e279-4214-9270-8cc28277958d", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/acm", "AliasName": "alias/aws/acm"}, {"TargetKeyId": "7e6aa0ea-15a4-4e72-8b32-58e46e776888", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/dynamodb", "AliasName": "alias/aws/dynamodb"}, {"TargetKeyId": "7adeb491-68c9-4a5b-86ec-a86ce5364094", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ebs", "AliasName": "alias/aws/ebs"}, {"TargetKeyId": "0ef0f111-cdc8-4dda-b0bc-bf625bd5f154", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/elasticfilesystem", "AliasName": "alias/aws/elasticfilesystem"}, {"TargetKeyId": "3c7c1880-c353-4cea-9866-d8bc12f05573", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/es", "AliasName": "alias/aws/es"}, {"TargetKeyId": "90fd783f-e582-4cc2-a207-672ee67f8d58", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/glue", "AliasName": "alias/aws/glue"}, {"TargetKeyId": "7fd4bff3-6eb7-4283-8f11-a7e0a793a181", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/kinesisvideo", "AliasName": "alias/aws/kinesisvideo"}, {"TargetKeyId": "ff9c4f27-2f29-4d9b-bf38-02f88b52a70c", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/lambda", "AliasName": "alias/aws/lambda"}, {"TargetKeyId": "f5f30938-abed-41a2-a0f6-5482d02a2489", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/rds", "AliasName": "alias/aws/rds"}, {"TargetKeyId": "dcdae9aa-593a-4e0b-9153-37325591901f", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/redshift", "AliasName": "alias/aws/redshift"}, {"TargetKeyId": "8c3faf07-f43c-4d11-abdb-9183079214c7", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/s3", "AliasName": "alias/aws/s3"}, {"TargetKeyId": "fee5173a-3972-428e-ae73-cd4c2a371222", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/secretsmanager", "AliasName": "alias/aws/secretsmanager"}, {"TargetKeyId": "cb3f6250-5078-48c0-a75f-0290bf47694e", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ssm", "AliasName": "alias/aws/ssm"}, {"TargetKeyId": "e9b758eb-6230-4744-93d1-ad3b7d71f2f6", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/xray", "AliasName": "alias/aws/xray"}]}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '67ba4549-fbc5-452a-b310-d8c4ccf6e043'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jY8vCML6LJiz35D9u2b5ILOb4wpWDBp2lqkAFJt2Fxba3YKVORfE
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jY8vCML6LJiz35D9u2b5ILOb4wpWDBp2lqkAFJt2Fxba3YKVORfE</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '77cce0ac-4cf2-4e09-82e4-1a8079c154ba'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JqBxnRKVuiFLkGt8EmlcndGPyS5EIanLNwxEbBKg7Beyz0qcnZR9
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>JqBxnRKVuiFLkGt8EmlcndGPyS5EIanLNwxEbBKg7Beyz0qcnZR9</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '91c52623-ae6a-4ac6-b3d7-4e6357424e05'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=DescribeTargetGroupAttributes&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tvER4ZUKzNa2rZm3ZjPNujlFbu3NuSQtr03iS6i9TbGHVnexCuYV
        body: |-
          <DescribeTargetGroupAttributesResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupAttributesResult><Attributes><member><Key>deregistration_delay.timeout_seconds</Key><Value>300</Value></member><member><Key>stickiness.enabled</Key><Value>false</Value></member><member><Key>load_balancing.algorithm.type</Key><Value>round_robin</Value></member><member><Key>load_balancing.cross_zone.enabled</Key><Value>use_load_balancer_configuration</Value></member><member><Key>slow_start.duration_seconds</Key><Value>0</Value></member><member><Key>waf.fail_open.enabled</Key><Value>false</Value></member><member><Key>lambda.multi_value_headers.enabled</Key><Value>false</Value></member></Attributes></DescribeTargetGroupAttributesResult><ResponseMetadata><RequestId>tvER4ZUKzNa2rZm3ZjPNujlFbu3NuSQtr03iS6i9TbGHVnexCuYV</RequestId></ResponseMetadata></DescribeTargetGroupAttributesResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7d0180f1-6a6e-48dd-86e5-c3708da6d8ce'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=DescribeTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: G1cRSLeLgXFasohiFZONX9LA9HkQMHfJPuURAGdssBYBXMtaAVPP
        body: |-
          <DescribeTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTagsResult><TagDescriptions><member><ResourceArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</ResourceArn><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></TagDescriptions></DescribeTagsResult><ResponseMetadata><RequestId>G1cRSLeLgXFasohiFZONX9LA9HkQMHfJPuURAGdssBYBXMtaAVPP</RequestId></ResponseMetadata></DescribeTagsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ec93dde7-708c-4659-a1f8-0bab59664c53
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QX6ut1TzmlKCZ7MsxyC0HWpqGbQJToXANP5gywYlKwnTlRwSC4M6
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": true, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "Enabled", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null}}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '718adcf4-8ba2-4c93-873f-618f624da873'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: TrentService.GetKeyPolicy
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6","PolicyName":"default"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xH7iR0jZzGVvWHx4AnPim7q5zAjIDI5QdNQVFuY8rHrKXr1KvNxh
        body: |-
          {"Policy": "{\"Version\": \"2012-10-17\", \"Id\": \"key-default-1\", \"Statement\": [{\"Sid\": \"Enable IAM User Permissions\", \"Effect\": \"Allow\", \"Principal\": {\"AWS\": \"arn:aws:iam::123456789012:root\"}, \"Action\": \"kms:*\", \"Resource\": \"*\"}]}"}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6b61ce6e-f447-41dc-9b53-792ebe63118b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: TrentService.GetKeyRotationStatus
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tPyApNMY5wVs4Wbw4D9lT8eXADfZxq8maYtitHAxCV1kWk5zXvwI
        body: |-
          {"KeyRotationEnabled": false}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3e80ef44-032f-4110-82e4-778012b0de69'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: TrentService.ListResourceTags
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N4kJOEbULxRRKtE4tQEXrVp09mGZr6A2UK1rmBDdERFvhHVGchrU
        body: |-
          {"Tags": [], "NextMarker": null, "Truncated": false}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e6fa49c6-4e8c-4a0e-b0fd-0d0e3cf6eb5e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=DescribeDBParameterGroups&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2gnXwNHHxVOlQQS1RtS0MbQHfILz3vt8drGYafkf6kL59yHBnbDc'
        body: |-
          <DescribeDBParameterGroupsResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParameterGroupsResult><DBParameterGroups><DBParameterGroup><DBParameterGroupName>orders</DBParameterGroupName><DBParameterGroupFamily>postgres16</DBParameterGroupFamily><Description>Managed by Terraform</Description><DBParameterGroupArn>arn:aws:rds:eu-west-1:123456789012:pg:orders</DBParameterGroupArn></DBParameterGroup></DBParameterGroups></DescribeDBParameterGroupsResult><ResponseMetadata><RequestId>2gnXwNHHxVOlQQS1RtS0MbQHfILz3vt8drGYafkf6kL59yHBnbDc</RequestId></ResponseMetadata></DescribeDBParameterGroupsResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: df41e882-97c0-4be9-8baa-617a74e7e90d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=DescribeDBParameters&DBParameterGroupName=orders&Source=user&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YytdJ66VWW9hq0FEyXLwq8ERU4D20U9TBg6VAcAsZotrhg0TCJRj
        body: |-
          <DescribeDBParametersResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParametersResult><Parameters/></DescribeDBParametersResult><ResponseMetadata><RequestId>YytdJ66VWW9hq0FEyXLwq8ERU4D20U9TBg6VAcAsZotrhg0TCJRj</RequestId></ResponseMetadata></DescribeDBParametersResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '725c769f-497a-405c-92f5-8a4f48d4312b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184637Z'
        body: |-
          Action=ListTagsForResource&ResourceName=arn%3Aaws%3Ards%3Aeu-west-1%3A123456789012%3Apg%3Aorders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ff3ZbYmBb0D7bvJiBiClJTZ5nmh7IQ9gYKUYxFDd4y3cMn60Lk5w
        body: |-
          <ListTagsForResourceResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><ListTagsForResourceResult><TagList/></ListTagsForResourceResult><ResponseMetadata><RequestId>Ff3ZbYmBb0D7bvJiBiClJTZ5nmh7IQ9gYKUYxFDd4y3cMn60Lk5w</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: '77a05a8b-bf74-4544-94e2-ed1b43f29b8c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184637Z'
        body: |-
          {"jobDefinitions":["arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qBi9PeMhvX2W0UdjMUzcYQB8tHsc7oQ6BigHyy6tYeNajdveV9of
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "ACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '173a5c30-ca8a-4edf-ab16-d465c51b2a9f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZvRAf7fUiMsQ0aYyYzELMl5ECUOGHApA9a7kUW3DqBuhrFnwjVZ9
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: c142dd1a-334d-4fc6-aaad-59b8a6c8f94c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184637Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Zf8QMa268ZshUVgmoNcLCqM7WKVuSnCFOu9O4PMLxkpe4ZBGkFQ0
        body: |-
          {"BackupVaultName": "main", "BackupVaultArn": "arn:aws:backup:eu-west-1:123456789012:backup-vault:main", "CreationDate": 1799174791.078, "CreatorRequestId": "90613ebf-4d8e-4bdb-bff6-78c6edbc8a25", "Locked": false}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-vault%3Amain
        headers:
          Amz-Sdk-Invocation-Id: '5b423c25-0967-4767-81af-7d94d210c03f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184637Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZbUsSc7IDMEKqd7jxYCfCGoqarTH30vqwwNXKhP21jOrrsJl3Mjx
        body: |-
          {"Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c97c4e65-ab51-4169-8dd7-e21130cdb16e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RCQyTBYXjjtY84XnICoziWvImYwOCVcc2ho6Zherej0yRU7QWYwD
        body: |-
          {"Document": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '865c4ef3-6bf8-4ac9-9f20-1014c36a926c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: AmazonSSM.GetDocument
        body: |-
          {"DocumentFormat":"JSON","DocumentVersion":"$LATEST","Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WV0FscMmWq3e544jrlUAymIzfF3Du8A7tHoIfh5twO6q2YNEkNsZ
        body: |-
          {"Name": "restart", "DocumentVersion": "1", "Status": "Active", "Content": "{\"mainSteps\":[{\"action\":\"aws:runShellScript\",\"inputs\":{\"runCommand\":[\"sync\",\"reboot\"]},\"name\":\"restart\"}],\"schemaVersion\":\"2.2\"}", "DocumentType": "Command", "DocumentFormat": "JSON"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '56b339cd-6ef4-4064-be30-f80103c97a21'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: AmazonSSM.DescribeDocumentPermission
        body: |-
          {"Name":"restart","PermissionType":"Share"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oMvs17uX8HBSMEH0OUxhZ4R9fvdX0ZIPofYTMjo9jVxlAAzBur8S
        body: |-
          {"AccountIds": [], "AccountSharingInfoList": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f14a6673-3c96-4315-93e7-ac7a4025b1fb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184638Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: szkEeZ8gpmjIqxzHyysF8TD2OS4mtU7PSXVVtRdqOK2Olwh5wIv0
        body: |-
          {"Namespace": {"Arn": "arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s", "Id": "ns-7r8b792275ehlwca221s", "Name": "main", "Description": null, "Type": "HTTP", "Properties": {"DnsProperties": {"SOA": {}}, "HttpProperties": {"HttpName": "main"}}, "CreateDate": 1799174791.473608, "UpdateDate": 1799174791.473625, "CreatorRequestId": "terraform-20270105184631433900000001"}}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f64146a-b2bf-4a85-bb4b-42069e37f3a4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184638Z'
          X-Amz-Target: Route53AutoNaming_v20170314.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QsVt3ChZ9AWg1Yj4ai0Ge99wmtrRBLGOuFKAqLxLCidu8qCdJ4od
        body: |-
          {"Tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: '6c4bb423-a738-44b9-92b8-6856ab0c6a23'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184638Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AteWTUrbj74Yq5RjUmw4KVsvoI2PTZzYKOWMPOWsWvMIHPGTTf00
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 1"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Aappconfig%3Aeu-west-1%3A123456789012%3Aapplication%2Faa1de37
        headers:
          Amz-Sdk-Invocation-Id: '10675610-73ca-4185-8809-c3043f1352ca'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184638Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tYojwWmeBBVfBubsIqbt0yMjz1sGzoWlDVK1iFUi1eqgAUKqWjNj
        body: |-
          {"Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '08852f4f-0892-468f-9e06-a497a2cdd037'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184637Z'
          X-Amz-Target: TrentService.ListAliases
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DdZB8Pg1oH5QPT6FvOz24inWpHCLZyXGYkUk97DTm2WGHEMi0WH1
        body: |-
          {"Truncated": false, "Aliases": [{"AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/orders", "AliasName": "alias/orders", "TargetKeyId": "59655596-dfa1-4074-b720-5936768f2aa6"}, {"TargetKeyId": "4f58743d-e279-4214-9270-8cc28277958d", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/acm", "AliasName": "alias/aws/acm"}, {"TargetKeyId": "7e6aa0ea-15a4-4e72-8b32-58e46e776888", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/dynamodb", "AliasName": "alias/aws/dynamodb"}, {"TargetKeyId": "7adeb491-68c9-4a5b-86ec-a86ce5364094", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ebs", "AliasName": "alias/aws/ebs"}, {"TargetKeyId": "0ef0f111-cdc8-4dda-b0bc-bf625bd5f154", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/elasticfilesystem", "AliasName": "alias/aws/elasticfilesystem"}, {"TargetKeyId": "3c7c1880-c353-4cea-9866-d8bc12f05573", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/es", "AliasName": "alias/aws/es"}, {"TargetKeyId": "90fd783f-e582-4cc2-a207-672ee67f8d58", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/glue", "AliasName": "alias/aws/glue"}, {"TargetKeyId": "7fd4bff3-6eb7-4283-8f11-a7e0a793a181", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/kinesisvideo", "AliasName": "alias/aws/kinesisvideo"}, {"TargetKeyId": "ff9c4f27-2f29-4d9b-bf38-02f88b52a70c", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/lambda", "AliasName": "alias/aws/lambda"}, {"TargetKeyId": "f5f30938-abed-41a2-a0f6-5482d02a2489", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/rds", "AliasName": "alias/aws/rds"}, {"TargetKeyId": "dcdae9aa-593a-4e0b-9153-37325591901f", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/redshift", "AliasName": "alias/aws/redshift"}, {"TargetKeyId": "8c3faf07-f43c-4d11-abdb-9183079214c7", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/s3", "AliasName": "alias/aws/s3"}, {"TargetKeyId": "fee5173a-3972-428e-ae73-cd4c2a371222", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/secretsmanager", "AliasName": "alias/aws/secretsmanager"}, {"TargetKeyId": "cb3f6250-5078-48c0-a75f-0290bf47694e", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ssm", "AliasName": "alias/aws/ssm"}, {"TargetKeyId": "e9b758eb-6230-4744-93d1-ad3b7d71f2f6", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/xray", "AliasName": "alias/aws/xray"}]}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '178c5de0-6c1b-497a-9c37-f4c512a863fe'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SUnuxoeEBUV4FIcvkreIsEuNpQ2z51i7YtobZqv5N7UmL8S7eooG
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>SUnuxoeEBUV4FIcvkreIsEuNpQ2z51i7YtobZqv5N7UmL8S7eooG</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: c1b65e1e-7034-4e6b-8874-b3151e1da69a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184639Z'
        body: |-
          {"jobDefinitions":["arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: USrxbu8yxwGDDSsSA70Re8u0aiVwuVFXHmfohTnT4hcEhWQQju6X
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "ACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ec10f88c-aeb5-4410-90cd-f9e7a41c5996
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FzSowZktkXKOSpdw46HqLhD1WAnE10Th4UbqOtu0COoml0laVfcJ
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '09442d58-5bba-4674-a093-56515c812eb5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=DescribeDBParameterGroups&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: n24uFgsUDQjUr6qSeMuU2XHm6VCoz7CmDikDNvIhTsqmCCm60G8F
        body: |-
          <DescribeDBParameterGroupsResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParameterGroupsResult><DBParameterGroups><DBParameterGroup><DBParameterGroupName>orders</DBParameterGroupName><DBParameterGroupFamily>postgres16</DBParameterGroupFamily><Description>Managed by Terraform</Description><DBParameterGroupArn>arn:aws:rds:eu-west-1:123456789012:pg:orders</DBParameterGroupArn></DBParameterGroup></DBParameterGroups></DescribeDBParameterGroupsResult><ResponseMetadata><RequestId>n24uFgsUDQjUr6qSeMuU2XHm6VCoz7CmDikDNvIhTsqmCCm60G8F</RequestId></ResponseMetadata></DescribeDBParameterGroupsResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6afa3add-f0c2-4afe-8fec-dc97cb963b64'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=DescribeDBParameters&DBParameterGroupName=orders&Source=user&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vz4vllkrZnHQgLYZMU1BiQkYxiMd9oGZa50uidSWlHfdQyVbBpTI
        body: |-
          <DescribeDBParametersResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParametersResult><Parameters/></DescribeDBParametersResult><ResponseMetadata><RequestId>vz4vllkrZnHQgLYZMU1BiQkYxiMd9oGZa50uidSWlHfdQyVbBpTI</RequestId></ResponseMetadata></DescribeDBParametersResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c61b4258-71eb-4aa4-8764-422321331466
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=ListTagsForResource&ResourceName=arn%3Aaws%3Ards%3Aeu-west-1%3A123456789012%3Apg%3Aorders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jS5WvVFFfU6j2ooAAYefDQ0mDlmONp1tGDFLGrByhs2GPobXqGRB
        body: |-
          <ListTagsForResourceResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><ListTagsForResourceResult><TagList/></ListTagsForResourceResult><ResponseMetadata><RequestId>jS5WvVFFfU6j2ooAAYefDQ0mDlmONp1tGDFLGrByhs2GPobXqGRB</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2c52c793-7b03-4dee-835c-89e7b99e2d80'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Tc3pjsoN1cRGOZj4U92cdSMii2B8rUoND5w7J4q6wzQVNGLpnWKb
        body: |-
          {"Namespace": {"Arn": "arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s", "Id": "ns-7r8b792275ehlwca221s", "Name": "main", "Description": null, "Type": "HTTP", "Properties": {"DnsProperties": {"SOA": {}}, "HttpProperties": {"HttpName": "main"}}, "CreateDate": 1799174791.473608, "UpdateDate": 1799174791.473625, "CreatorRequestId": "terraform-20270105184631433900000001"}}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '86888814-931c-4b08-8853-bb2167f1a3cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: Route53AutoNaming_v20170314.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qUjAvszLL9zElJVxTbA4Eehlss8wTd5LdbBXjRHuOgQF9yttJjuD
        body: |-
          {"Tags": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bb8b8b51-6dd8-4460-a874-f5327e383560
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yunVZtlHauzhwyNHb6uQZCKORuZpOsLwtfKbdp1UyqCF8AhhzMS7
        body: |-
          {"Document": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '309f2c99-f6ca-4d07-97f9-6577261b8440'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: AmazonSSM.GetDocument
        body: |-
          {"DocumentFormat":"JSON","DocumentVersion":"$LATEST","Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hKuCGCcGHTzlCOWwZEh9hXBMcNn20pbYiRvZpEM5ulk9m0VVGOL5
        body: |-
          {"Name": "restart", "DocumentVersion": "1", "Status": "Active", "Content": "{\"mainSteps\":[{\"action\":\"aws:runShellScript\",\"inputs\":{\"runCommand\":[\"sync\",\"reboot\"]},\"name\":\"restart\"}],\"schemaVersion\":\"2.2\"}", "DocumentType": "Command", "DocumentFormat": "JSON"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '58520974-0032-4186-b3b6-54cb1169e570'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: AmazonSSM.DescribeDocumentPermission
        body: |-
          {"Name":"restart","PermissionType":"Share"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ql3CWJXBxmuKaRHD2oIxK2SP8Ba1GoHBNbGc7IAK9AETbUBTjeh3
        body: |-
          {"AccountIds": [], "AccountSharingInfoList": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '07b2df88-581c-4825-bdf6-1c82ea21de80'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ePm3WUnjkiCHyTwuoXcpGAozSAsNi5sXIU5Q4gnBsnlM2AUsXgQI
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>ePm3WUnjkiCHyTwuoXcpGAozSAsNi5sXIU5Q4gnBsnlM2AUsXgQI</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '20714cee-bcea-49e4-9c8a-13007eda884a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=DescribeTargetGroupAttributes&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NlPu9zQDrVghNhLUUxC0zdCKAMuBAurmIYVlr7iqgsA9oyz7m503
        body: |-
          <DescribeTargetGroupAttributesResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupAttributesResult><Attributes><member><Key>deregistration_delay.timeout_seconds</Key><Value>300</Value></member><member><Key>stickiness.enabled</Key><Value>false</Value></member><member><Key>load_balancing.algorithm.type</Key><Value>round_robin</Value></member><member><Key>load_balancing.cross_zone.enabled</Key><Value>use_load_balancer_configuration</Value></member><member><Key>slow_start.duration_seconds</Key><Value>0</Value></member><member><Key>waf.fail_open.enabled</Key><Value>false</Value></member><member><Key>lambda.multi_value_headers.enabled</Key><Value>false</Value></member></Attributes></DescribeTargetGroupAttributesResult><ResponseMetadata><RequestId>NlPu9zQDrVghNhLUUxC0zdCKAMuBAurmIYVlr7iqgsA9oyz7m503</RequestId></ResponseMetadata></DescribeTargetGroupAttributesResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6c8ad03f-b821-4de9-a8fd-8bf05b469469'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184639Z'
        body: |-
          Action=DescribeTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fN8TIZsaIKcV69fYZa5ptnwWB4Z3WaMJe4czvmfIeBSBfUP0TM7K
        body: |-
          <DescribeTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTagsResult><TagDescriptions><member><ResourceArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</ResourceArn><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></TagDescriptions></DescribeTagsResult><ResponseMetadata><RequestId>fN8TIZsaIKcV69fYZa5ptnwWB4Z3WaMJe4czvmfIeBSBfUP0TM7K</RequestId></ResponseMetadata></DescribeTagsResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: '501c6d07-47fd-4d58-9875-d55c0b063bcf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184639Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xyjC7Jiodi2G8a07fubLgvLwzZyFjHipEGkJdEuPENAxv8THo2Yc
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 1"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Aappconfig%3Aeu-west-1%3A123456789012%3Aapplication%2Faa1de37
        headers:
          Amz-Sdk-Invocation-Id: '6a2a7d17-6802-4f7e-9dcb-6f099169f9b4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184639Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qtYv3UupfqGdL7drco4ApkzivNnXww3U79cvOM9JgEfLhrwALrtD
        body: |-
          {"Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: b04dccd9-543c-424f-a185-b192e250c16c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184639Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: h8AyfHAI8aEdLnp62V1XLT0qp60lOlaNcKYomthMXxsht7dggqhB
        body: |-
          {"BackupVaultName": "main", "BackupVaultArn": "arn:aws:backup:eu-west-1:123456789012:backup-vault:main", "CreationDate": 1799174791.078, "CreatorRequestId": "90613ebf-4d8e-4bdb-bff6-78c6edbc8a25", "Locked": false}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-vault%3Amain
        headers:
          Amz-Sdk-Invocation-Id: b4909120-de23-4783-9bbb-08f11eb18a15
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184639Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kMgo090fiuXQuY9I14JDb7MK2aZEusKhX6sAQ1DuggpNeAVNNBpj
        body: |-
          {"Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eed39c43-e321-40fc-ad61-161a689c2f7d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CAf5j8KjMWrMq4ND2oS7QnsOLPcN3BWrwKdrXlJX8swIPXXVY9eX
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": true, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "Enabled", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null}}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ae9752be-ed16-450d-9cf6-45e15db5c3c0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: TrentService.GetKeyPolicy
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6","PolicyName":"default"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '99x4jtCumIIie5cs4TwkuybND92CWAmbPHKb3dsu5sB65pfltDYF'
        body: |-
          {"Policy": "{\"Version\": \"2012-10-17\", \"Id\": \"key-default-1\", \"Statement\": [{\"Sid\": \"Enable IAM User Permissions\", \"Effect\": \"Allow\", \"Principal\": {\"AWS\": \"arn:aws:iam::123456789012:root\"}, \"Action\": \"kms:*\", \"Resource\": \"*\"}]}"}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: df64ba5c-ea92-42fc-ac39-513d71d55031
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: TrentService.GetKeyRotationStatus
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qzWPM8by9oNMIJ5XwlCkY7vl4CQrwek5wuFJEweAcW9wDDokLaVx
        body: |-
          {"KeyRotationEnabled": false}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8e01f71c-fb6a-4780-ad4f-e4d39bf2e293'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: TrentService.ListResourceTags
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MqKYI0jsFkTApawIsh0rR0U5utCwCjUfbgPofInQK3EYsGCABPUF
        body: |-
          {"Tags": [], "NextMarker": null, "Truncated": false}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f96db19-a357-4723-a987-8a2b31f16b29'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184639Z'
          X-Amz-Target: TrentService.ListAliases
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FtoVIm2WNFBcAWJ8pDmu5mV55E0meUpsZMMpKMmsv25IwYJAavIy
        body: |-
          {"Truncated": false, "Aliases": [{"AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/orders", "AliasName": "alias/orders", "TargetKeyId": "59655596-dfa1-4074-b720-5936768f2aa6"}, {"TargetKeyId": "4f58743d-e279-4214-9270-8cc28277958d", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/acm", "AliasName": "alias/aws/acm"}, {"TargetKeyId": "7e6aa0ea-15a4-4e72-8b32-58e46e776888", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/dynamodb", "AliasName": "alias/aws/dynamodb"}, {"TargetKeyId": "7adeb491-68c9-4a5b-86ec-a86ce5364094", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ebs", "AliasName": "alias/aws/ebs"}, {"TargetKeyId": "0ef0f111-cdc8-4dda-b0bc-bf625bd5f154", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/elasticfilesystem", "AliasName": "alias/aws/elasticfilesystem"}, {"TargetKeyId": "3c7c1880-c353-4cea-9866-d8bc12f05573", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/es", "AliasName": "alias/aws/es"}, {"TargetKeyId": "90fd783f-e582-4cc2-a207-672ee67f8d58", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/glue", "AliasName": "alias/aws/glue"}, {"TargetKeyId": "7fd4bff3-6eb7-4283-8f11-a7e0a793a181", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/kinesisvideo", "AliasName": "alias/aws/kinesisvideo"}, {"TargetKeyId": "ff9c4f27-2f29-4d9b-bf38-02f88b52a70c", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/lambda", "AliasName": "alias/aws/lambda"}, {"TargetKeyId": "f5f30938-abed-41a2-a0f6-5482d02a2489", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/rds", "AliasName": "alias/aws/rds"}, {"TargetKeyId": "dcdae9aa-593a-4e0b-9153-37325591901f", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/redshift", "AliasName": "alias/aws/redshift"}, {"TargetKeyId": "8c3faf07-f43c-4d11-abdb-9183079214c7", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/s3", "AliasName": "alias/aws/s3"}, {"TargetKeyId": "fee5173a-3972-428e-ae73-cd4c2a371222", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/secretsmanager", "AliasName": "alias/aws/secretsmanager"}, {"TargetKeyId": "cb3f6250-5078-48c0-a75f-0290bf47694e", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ssm", "AliasName": "alias/aws/ssm"}, {"TargetKeyId": "e9b758eb-6230-4744-93d1-ad3b7d71f2f6", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/xray", "AliasName": "alias/aws/xray"}]}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f91df362-3c39-4a5d-af0c-8172015367b7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184640Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Uze8prNhpszuNGg6buQcPJztuWJ0alqVF5tUXvN1H9TksY7mSafV
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Uze8prNhpszuNGg6buQcPJztuWJ0alqVF5tUXvN1H9TksY7mSafV</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: PATCH
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: cb889572-20fb-4d9f-be91-210c70af0392
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184640Z'
        body: |-
          {"Description":"Revision 2"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Vcb5FWxJaYsS1jQq88vwAxR4iqxkMUNrnmtcfkphMyJ9XrbBC2UP
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 2"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: '2104ccf6-0b51-4a86-bc6f-b04936ef598e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184640Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jCRaSeBis1OOWSanTCkyiRhhGzmdqKItQbE9zomdf7B4zOZED5ab
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 2"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Aappconfig%3Aeu-west-1%3A123456789012%3Aapplication%2Faa1de37
        headers:
          Amz-Sdk-Invocation-Id: a9c803e7-59e5-42e5-97bd-e53c19c946aa
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184640Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zCMdsWr4yJnCgMEVnxS7p9ynLauIRUdQli9Vi0QeErd754Pv0SVa
        body: |-
          {"Tags": {}}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '313a4107-5732-4420-ada2-00cee38c7e82'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184640Z'
        body: |-
          Action=AddTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Tags.member.1.Key=Revision&Tags.member.1.Value=2&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ziUNBQg4qaONP7N6nFNH5t1yXjDEg03ANKaKLBVeZOyJNFT3zfKD
        body: |-
          <AddTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><AddTagsResult/><ResponseMetadata><RequestId>ziUNBQg4qaONP7N6nFNH5t1yXjDEg03ANKaKLBVeZOyJNFT3zfKD</RequestId></ResponseMetadata></AddTagsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d8ec737d-3b95-493b-8120-d0704ee5d257
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184640Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aRdBF9obHBrlaJaB0831OterVHZpLQ4jj6IpvPJbV32jBeQ8R7AN
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>aRdBF9obHBrlaJaB0831OterVHZpLQ4jj6IpvPJbV32jBeQ8R7AN</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d0901cda-f913-4fe2-965b-825e4f76caf8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184640Z'
        body: |-
          Action=DescribeTargetGroupAttributes&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cTsu4kqCppZJy1PzgEX5OO2F11LvCkdjhgpRFuvu1sB5a5TXOibI
        body: |-
          <DescribeTargetGroupAttributesResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupAttributesResult><Attributes><member><Key>deregistration_delay.timeout_seconds</Key><Value>300</Value></member><member><Key>stickiness.enabled</Key><Value>false</Value></member><member><Key>load_balancing.algorithm.type</Key><Value>round_robin</Value></member><member><Key>load_balancing.cross_zone.enabled</Key><Value>use_load_balancer_configuration</Value></member><member><Key>slow_start.duration_seconds</Key><Value>0</Value></member><member><Key>waf.fail_open.enabled</Key><Value>false</Value></member><member><Key>lambda.multi_value_headers.enabled</Key><Value>false</Value></member></Attributes></DescribeTargetGroupAttributesResult><ResponseMetadata><RequestId>cTsu4kqCppZJy1PzgEX5OO2F11LvCkdjhgpRFuvu1sB5a5TXOibI</RequestId></ResponseMetadata></DescribeTargetGroupAttributesResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a9d472ff-8d12-46d1-87a8-3701922b5391
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184640Z'
        body: |-
          Action=DescribeTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: P0vNuW2GiW5Dl7Sc1ivwVTRFpdE2b8bg0Zj19koFLhSSaReouF7O
        body: |-
          <DescribeTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTagsResult><TagDescriptions><member><ResourceArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</ResourceArn><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></TagDescriptions></DescribeTagsResult><ResponseMetadata><RequestId>P0vNuW2GiW5Dl7Sc1ivwVTRFpdE2b8bg0Zj19koFLhSSaReouF7O</RequestId></ResponseMetadata></DescribeTagsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eb39907e-cc23-4877-a98c-52f7e53e9aa0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184641Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5Qyd0h57sDGEntFRWunsUqkjkBSbxFQ1eOW0K3qq4IW6Zaz2uBM4'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>5Qyd0h57sDGEntFRWunsUqkjkBSbxFQ1eOW0K3qq4IW6Zaz2uBM4</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f354fa82-a968-4cc1-b2a5-0dcd9a06c8ad
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184641Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: la5IdsXkTkl8rim7aZXZmXppWzDSDjn3nPqTo6Hza8sUH0NtY1hA
        body: |-
          {"Namespace": {"Arn": "arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s", "Id": "ns-7r8b792275ehlwca221s", "Name": "main", "Description": null, "Type": "HTTP", "Properties": {"DnsProperties": {"SOA": {}}, "HttpProperties": {"HttpName": "main"}}, "CreateDate": 1799174791.473608, "UpdateDate": 1799174791.473625, "CreatorRequestId": "terraform-20270105184631433900000001"}}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d0b95540-a698-44e3-811a-04ccd27f8087
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184641Z'
          X-Amz-Target: Route53AutoNaming_v20170314.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LGcq3iXVHzGN1Ieeo2Caox4ljnPHJGAxx32ZHciRfRDCI8poa2Sd
        body: |-
          {"Tags": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: '7d2a1ce2-346c-483f-82fb-c3371d0bccf4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184641Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vzhghDa4T9B3PEVewB4csFvK5q1N8IogpWjzkP6n3Bm2hnkFCxOG
        body: |-
          {"BackupVaultName": "main", "BackupVaultArn": "arn:aws:backup:eu-west-1:123456789012:backup-vault:main", "CreationDate": 1799174791.078, "CreatorRequestId": "90613ebf-4d8e-4bdb-bff6-78c6edbc8a25", "Locked": false}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-vault%3Amain
        headers:
          Amz-Sdk-Invocation-Id: '605122a3-cc0c-485e-a65a-3db61a0a150d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184641Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: j5nOloASpHFDzkWrwaRSseAysfCtSmEXTw2pzHU7NLLSvEhboyhF
        body: |-
          {"Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '706e4c14-24a4-424f-afa7-205960e6dc2a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184641Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TkkRZLv71Gj2FwJl3BNwWHGM605cOVOmjr8On95AITz6Z9qrlJx1
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: '9415abae-719d-4f72-ad9b-c839733379d3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184642Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3MSXwmoahVQDjCUlQMsgXbAwakWUdrjndKU4mBUsnJLTEDM5lGwM'
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 2"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Aappconfig%3Aeu-west-1%3A123456789012%3Aapplication%2Faa1de37
        headers:
          Amz-Sdk-Invocation-Id: '17e6421c-54cd-4839-812c-f08d8efbb9be'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184642Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pwBib1MlqxHkYfyV5uJC5BKfx63IjxtswjBWLFWB7CALilg4uowK
        body: |-
          {"Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f659103b-fe53-4a65-a37e-5d7b2e054405
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184642Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aUDXqdnF3QG3abMwDnnS6I1DEAPzX1PoVvI8gpGegftTgA1IlNRC
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>aUDXqdnF3QG3abMwDnnS6I1DEAPzX1PoVvI8gpGegftTgA1IlNRC</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f5253266-f3df-4d63-8411-039192111d59
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184642Z'
        body: |-
          Action=DescribeTargetGroupAttributes&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pEsKlXlSaIfHQHlInT3BMgwvMqWlqVpHPvZehiqj5u3Jqmq0j0ib
        body: |-
          <DescribeTargetGroupAttributesResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupAttributesResult><Attributes><member><Key>deregistration_delay.timeout_seconds</Key><Value>300</Value></member><member><Key>stickiness.enabled</Key><Value>false</Value></member><member><Key>load_balancing.algorithm.type</Key><Value>round_robin</Value></member><member><Key>load_balancing.cross_zone.enabled</Key><Value>use_load_balancer_configuration</Value></member><member><Key>slow_start.duration_seconds</Key><Value>0</Value></member><member><Key>waf.fail_open.enabled</Key><Value>false</Value></member><member><Key>lambda.multi_value_headers.enabled</Key><Value>false</Value></member></Attributes></DescribeTargetGroupAttributesResult><ResponseMetadata><RequestId>pEsKlXlSaIfHQHlInT3BMgwvMqWlqVpHPvZehiqj5u3Jqmq0j0ib</RequestId></ResponseMetadata></DescribeTargetGroupAttributesResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8b7c951a-b0f8-4e1b-93a2-15b3e1997139'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184642Z'
        body: |-
          Action=DescribeTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9z9ffVS7N3ExCjZ6N3xDIEHlDDEEPTgOIRnmsbgemP8bKDc8Z4DK'
        body: |-
          <DescribeTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTagsResult><TagDescriptions><member><ResourceArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</ResourceArn><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></TagDescriptions></DescribeTagsResult><ResponseMetadata><RequestId>9z9ffVS7N3ExCjZ6N3xDIEHlDDEEPTgOIRnmsbgemP8bKDc8Z4DK</RequestId></ResponseMetadata></DescribeTagsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3de04e56-de16-425f-8ec8-338f5f2d0711'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yPnpISskp02R7fUCY8nRnCpDeruHGghhqEC0BPDHjhyORUVyDkn9
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": true, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "Enabled", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null}}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e1cb038c-ea8b-4193-bc8b-204a76f5fc1c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: TrentService.GetKeyPolicy
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6","PolicyName":"default"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: g6rHag7oldET85sFXyVfzWAzyDHsmMPWJndyvWvnkxzo7S6goodt
        body: |-
          {"Policy": "{\"Version\": \"2012-10-17\", \"Id\": \"key-default-1\", \"Statement\": [{\"Sid\": \"Enable IAM User Permissions\", \"Effect\": \"Allow\", \"Principal\": {\"AWS\": \"arn:aws:iam::123456789012:root\"}, \"Action\": \"kms:*\", \"Resource\": \"*\"}]}"}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: db7724a5-2441-4184-a466-27dc3463ddfe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: TrentService.GetKeyRotationStatus
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rLmQiQaUgX9VuZP4HEkMraHQKizdANZIdO7ewwiCkp1qD2Fck3P2
        body: |-
          {"KeyRotationEnabled": false}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '18ee1586-086e-4318-b81f-6de9e1bfbff0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: TrentService.ListResourceTags
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iDsdhpA8vdzLyzJkMmNcoylzdUfllhaBgPMvp1V9gXRBRu0VSPFT
        body: |-
          {"Tags": [], "NextMarker": null, "Truncated": false}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: e2608a9f-0455-47ec-8587-a108417903dd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184642Z'
        body: |-
          {"jobDefinitions":["arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5mbSxCpo2DSAJNYvMJIcEi2aCIsLXaKgdJGpwMHttIfbneJcIfmk'
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "ACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '80e2319a-88eb-4338-ba17-0f452728d63e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184642Z'
        body: |-
          Action=DescribeDBParameterGroups&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: niX9swljG9RN2AjHjedGDgO9XI45jjKbsndydQVZVLgtYQdzBkTH
        body: |-
          <DescribeDBParameterGroupsResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParameterGroupsResult><DBParameterGroups><DBParameterGroup><DBParameterGroupName>orders</DBParameterGroupName><DBParameterGroupFamily>postgres16</DBParameterGroupFamily><Description>Managed by Terraform</Description><DBParameterGroupArn>arn:aws:rds:eu-west-1:123456789012:pg:orders</DBParameterGroupArn></DBParameterGroup></DBParameterGroups></DescribeDBParameterGroupsResult><ResponseMetadata><RequestId>niX9swljG9RN2AjHjedGDgO9XI45jjKbsndydQVZVLgtYQdzBkTH</RequestId></ResponseMetadata></DescribeDBParameterGroupsResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e24ff8b9-8f34-46c4-8ba9-0c263fa5f2fa
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184642Z'
        body: |-
          Action=DescribeDBParameters&DBParameterGroupName=orders&Source=user&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: b21F9P81UaKtVmN7Y5ZeevbGVn4vYTx2XnbqxRjSceHUYaXjVtjA
        body: |-
          <DescribeDBParametersResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParametersResult><Parameters/></DescribeDBParametersResult><ResponseMetadata><RequestId>b21F9P81UaKtVmN7Y5ZeevbGVn4vYTx2XnbqxRjSceHUYaXjVtjA</RequestId></ResponseMetadata></DescribeDBParametersResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b6644658-9c68-4ba3-baac-d26c4e58386a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184642Z'
        body: |-
          Action=ListTagsForResource&ResourceName=arn%3Aaws%3Ards%3Aeu-west-1%3A123456789012%3Apg%3Aorders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0UlG81L4peZ3clM0Ps5wa1aCR0zeumtJ6kuWx0LKLKaj5xjoNjIQ'
        body: |-
          <ListTagsForResourceResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><ListTagsForResourceResult><TagList/></ListTagsForResourceResult><ResponseMetadata><RequestId>0UlG81L4peZ3clM0Ps5wa1aCR0zeumtJ6kuWx0LKLKaj5xjoNjIQ</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: caf62c39-ad75-408c-856e-2d72a07277e2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eutdYTjJKonpEhKXa50diyBp9Bku2kpWocDiBuGZ4yG1b8BJ9IPv
        body: |-
          {"Document": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b52c3b80-3a28-4267-ab6b-a7c64bb6b914
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: AmazonSSM.GetDocument
        body: |-
          {"DocumentFormat":"JSON","DocumentVersion":"$LATEST","Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SnrhsP2zkW9JeVVWsbhYKl4rPuBu7JRGMLZpgCfZ42MXW8TgzeF4
        body: |-
          {"Name": "restart", "DocumentVersion": "1", "Status": "Active", "Content": "{\"mainSteps\":[{\"action\":\"aws:runShellScript\",\"inputs\":{\"runCommand\":[\"sync\",\"reboot\"]},\"name\":\"restart\"}],\"schemaVersion\":\"2.2\"}", "DocumentType": "Command", "DocumentFormat": "JSON"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f084c238-0782-4846-8ee6-5317d0472a4b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: AmazonSSM.DescribeDocumentPermission
        body: |-
          {"Name":"restart","PermissionType":"Share"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: k9jChRdOD95baXEMXAOrrTRhEiWbKG103gvovf0KTpgj5890VquD
        body: |-
          {"AccountIds": [], "AccountSharingInfoList": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e899590b-71ad-4b13-9e90-0826f1ebd691
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184642Z'
          X-Amz-Target: TrentService.ListAliases
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ev9WEq02M2ZInewOQLqpTzr7HbmDG2k5XW8i0YOm9XVLUo2JKij6
        body: |-
          {"Truncated": false, "Aliases": [{"AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/orders", "AliasName": "alias/orders", "TargetKeyId": "59655596-dfa1-4074-b720-5936768f2aa6"}, {"TargetKeyId": "4f58743d-e279-4214-9270-8cc28277958d", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/acm", "AliasName": "alias/aws/acm"}, {"TargetKeyId": "7e6aa0ea-15a4-4e72-8b32-58e46e776888", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/dynamodb", "AliasName": "alias/aws/dynamodb"}, {"TargetKeyId": "7adeb491-68c9-4a5b-86ec-a86ce5364094", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ebs", "AliasName": "alias/aws/ebs"}, {"TargetKeyId": "0ef0f111-cdc8-4dda-b0bc-bf625bd5f154", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/elasticfilesystem", "AliasName": "alias/aws/elasticfilesystem"}, {"TargetKeyId": "3c7c1880-c353-4cea-9866-d8bc12f05573", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/es", "AliasName": "alias/aws/es"}, {"TargetKeyId": "90fd783f-e582-4cc2-a207-672ee67f8d58", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/glue", "AliasName": "alias/aws/glue"}, {"TargetKeyId": "7fd4bff3-6eb7-4283-8f11-a7e0a793a181", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/kinesisvideo", "AliasName": "alias/aws/kinesisvideo"}, {"TargetKeyId": "ff9c4f27-2f29-4d9b-bf38-02f88b52a70c", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/lambda", "AliasName": "alias/aws/lambda"}, {"TargetKeyId": "f5f30938-abed-41a2-a0f6-5482d02a2489", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/rds", "AliasName": "alias/aws/rds"}, {"TargetKeyId": "dcdae9aa-593a-4e0b-9153-37325591901f", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/redshift", "AliasName": "alias/aws/redshift"}, {"TargetKeyId": "8c3faf07-f43c-4d11-abdb-9183079214c7", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/s3", "AliasName": "alias/aws/s3"}, {"TargetKeyId": "fee5173a-3972-428e-ae73-cd4c2a371222", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/secretsmanager", "AliasName": "alias/aws/secretsmanager"}, {"TargetKeyId": "cb3f6250-5078-48c0-a75f-0290bf47694e", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ssm", "AliasName": "alias/aws/ssm"}, {"TargetKeyId": "e9b758eb-6230-4744-93d1-ad3b7d71f2f6", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/xray", "AliasName": "alias/aws/xray"}]}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c251b4f7-4407-4659-bdac-12c489c9f0a6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AbhX6PpVN3A2beTaLOb0vCuCil2kPePYMEKvJtuiz1SotCW3eHM7
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AbhX6PpVN3A2beTaLOb0vCuCil2kPePYMEKvJtuiz1SotCW3eHM7</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '99c75b23-be29-4046-ae7a-acbdd56101ea'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=DescribeDBParameterGroups&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '80ztv6vJsc4uWKn1zYFdtKdHTWFtylsggVVD4dOVuLMFnenmYLMI'
        body: |-
          <DescribeDBParameterGroupsResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParameterGroupsResult><DBParameterGroups><DBParameterGroup><DBParameterGroupName>orders</DBParameterGroupName><DBParameterGroupFamily>postgres16</DBParameterGroupFamily><Description>Managed by Terraform</Description><DBParameterGroupArn>arn:aws:rds:eu-west-1:123456789012:pg:orders</DBParameterGroupArn></DBParameterGroup></DBParameterGroups></DescribeDBParameterGroupsResult><ResponseMetadata><RequestId>80ztv6vJsc4uWKn1zYFdtKdHTWFtylsggVVD4dOVuLMFnenmYLMI</RequestId></ResponseMetadata></DescribeDBParameterGroupsResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5839426a-c5a0-499e-8fac-f8ef3913cb2a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=DescribeDBParameters&DBParameterGroupName=orders&Source=user&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XGZ3ZOa5jmmNZqjwnw6r0O0kEi8BFTKANS0qFn8GFc9g6iDfhBzR
        body: |-
          <DescribeDBParametersResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParametersResult><Parameters/></DescribeDBParametersResult><ResponseMetadata><RequestId>XGZ3ZOa5jmmNZqjwnw6r0O0kEi8BFTKANS0qFn8GFc9g6iDfhBzR</RequestId></ResponseMetadata></DescribeDBParametersResponse>
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '389ad652-f064-42f5-9302-881b84f348db'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=ListTagsForResource&ResourceName=arn%3Aaws%3Ards%3Aeu-west-1%3A123456789012%3Apg%3Aorders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WFLIllr06ID0pS9gylqrrTDN3gIDsb0Pgum8IGLSpGNVNEA16o0V
        body: |-
          <ListTagsForResourceResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><ListTagsForResourceResult><TagList/></ListTagsForResourceResult><ResponseMetadata><RequestId>WFLIllr06ID0pS9gylqrrTDN3gIDsb0Pgum8IGLSpGNVNEA16o0V</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: d62b52d4-f142-44e0-9c19-4a51009009e5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184643Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HWPgBXvTRGPmicrAw9PkrGEFaN0hxxlD2SqLE1FqUrrcMEP3FY4W
        body: |-
          {"Id": "aa1de37", "Name": "web", "Description": "Revision 2"}
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Aappconfig%3Aeu-west-1%3A123456789012%3Aapplication%2Faa1de37
        headers:
          Amz-Sdk-Invocation-Id: be95c9ee-c0d5-4752-b97c-198f706c9106
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184643Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iRAOiWxJtE4jvocVV63biBYKjg9asU5z3HEIXd7u1uB5kmX8G2zv
        body: |-
          {"Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '38a86605-e864-47ff-998f-2c4a8bebe18c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qxbKTBs8SkQzJQ44ZJz94KvDLkdUQqCMM3hLH3snwWRVXLY1K1oY
        body: |-
          <DescribeTargetGroupsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupsResult><TargetGroups><member><TargetGroupArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</TargetGroupArn><TargetGroupName>hooks</TargetGroupName><HealthCheckEnabled>false</HealthCheckEnabled><HealthCheckIntervalSeconds>35</HealthCheckIntervalSeconds><HealthCheckTimeoutSeconds>30</HealthCheckTimeoutSeconds><HealthyThresholdCount>5</HealthyThresholdCount><UnhealthyThresholdCount>2</UnhealthyThresholdCount><HealthCheckPath>/</HealthCheckPath><Matcher><HttpCode>200</HttpCode></Matcher><LoadBalancerArns/><TargetType>lambda</TargetType><IpAddressType>ipv4</IpAddressType></member></TargetGroups></DescribeTargetGroupsResult><ResponseMetadata><RequestId>qxbKTBs8SkQzJQ44ZJz94KvDLkdUQqCMM3hLH3snwWRVXLY1K1oY</RequestId></ResponseMetadata></DescribeTargetGroupsResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '66ab9dbd-5c87-40a4-b245-bc0c58742571'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=DescribeTargetGroupAttributes&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t3rc5TvyF5GnASSVxvtfSIDuEm6YJyOc05BC8WmRF4n8LPpZTPyf
        body: |-
          <DescribeTargetGroupAttributesResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTargetGroupAttributesResult><Attributes><member><Key>deregistration_delay.timeout_seconds</Key><Value>300</Value></member><member><Key>stickiness.enabled</Key><Value>false</Value></member><member><Key>load_balancing.algorithm.type</Key><Value>round_robin</Value></member><member><Key>load_balancing.cross_zone.enabled</Key><Value>use_load_balancer_configuration</Value></member><member><Key>slow_start.duration_seconds</Key><Value>0</Value></member><member><Key>waf.fail_open.enabled</Key><Value>false</Value></member><member><Key>lambda.multi_value_headers.enabled</Key><Value>false</Value></member></Attributes></DescribeTargetGroupAttributesResult><ResponseMetadata><RequestId>t3rc5TvyF5GnASSVxvtfSIDuEm6YJyOc05BC8WmRF4n8LPpZTPyf</RequestId></ResponseMetadata></DescribeTargetGroupAttributesResponse>
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b92e85a-4ee7-46ec-88f7-ae37ed738bd5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184643Z'
        body: |-
          Action=DescribeTags&ResourceArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KJAY3DYtXkbqCrL1cIlwGXOzoqwnxEPAA9XpQIlePoBpxD882Gqm
        body: |-
          <DescribeTagsResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DescribeTagsResult><TagDescriptions><member><ResourceArn>arn:aws:elasticloadbalancing:eu-west-1:123456789012:targetgroup/hooks/d5573407c53a03b6</ResourceArn><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></TagDescriptions></DescribeTagsResult><ResponseMetadata><RequestId>KJAY3DYtXkbqCrL1cIlwGXOzoqwnxEPAA9XpQIlePoBpxD882Gqm</RequestId></ResponseMetadata></DescribeTagsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f167eea5-7f4b-4ea3-9cbd-96e74c519fe3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184643Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: F7YDwqULfza2MmotIy3T54baFads9VZ3Yivzy7uAgsSQ82dz0qRF
        body: |-
          {"Document": {"Hash": "f9d92c9dc39067afcc6e539511556ed5d7aa1d26dd8ed2e0d099b96c2c40c563", "HashType": "Sha256", "Name": "restart", "Owner": "123456789012", "CreatedDate": 1799174791.737, "Status": "Active", "DocumentVersion": "1", "PlatformTypes": ["Not Implemented (moto)"], "DocumentType": "Command", "SchemaVersion": "2.2", "LatestVersion": "1", "DefaultVersion": "1", "DocumentFormat": "JSON"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2109f499-ca8e-40cf-93b9-4d8b0810f1b1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184643Z'
          X-Amz-Target: AmazonSSM.GetDocument
        body: |-
          {"DocumentFormat":"JSON","DocumentVersion":"$LATEST","Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jidGCSgN7HshbnYN34b8soqNhLYTdpcZSDRMS9abiE1JjiYUkVlp
        body: |-
          {"Name": "restart", "DocumentVersion": "1", "Status": "Active", "Content": "{\"mainSteps\":[{\"action\":\"aws:runShellScript\",\"inputs\":{\"runCommand\":[\"sync\",\"reboot\"]},\"name\":\"restart\"}],\"schemaVersion\":\"2.2\"}", "DocumentType": "Command", "DocumentFormat": "JSON"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '03ae4b07-3344-4e88-8205-fbd38dca6501'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184643Z'
          X-Amz-Target: AmazonSSM.DescribeDocumentPermission
        body: |-
          {"Name":"restart","PermissionType":"Share"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: opAWGm4PmAL3tdhF5MXDQuVKngAuPpALlxHWlW5wEeqZbXV304a3
        body: |-
          {"AccountIds": [], "AccountSharingInfoList": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: e501bdd3-dbcd-4e2f-b41a-ed70e1af1ab4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184643Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NFg5rQ9nAhGHRSIyDYCGtYDClPSCvakMk6lXAWkNK6wHoseuPpzC
        body: |-
          {"BackupVaultName": "main", "BackupVaultArn": "arn:aws:backup:eu-west-1:123456789012:backup-vault:main", "CreationDate": 1799174791.078, "CreatorRequestId": "90613ebf-4d8e-4bdb-bff6-78c6edbc8a25", "Locked": false}
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/tags/arn%3Aaws%3Abackup%3Aeu-west-1%3A123456789012%3Abackup-vault%3Amain
        headers:
          Amz-Sdk-Invocation-Id: c94f9d77-2261-4360-90e1-2341bdcf03a6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184643Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7HSkQXXXf2tnrxN0EIjQqHHF6T5TSdnIab8jTq61P1uWCUn1ecF6'
        body: |-
          {"Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: '14d88006-f90e-4f0c-ad0b-d09bf2f2e3be'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184643Z'
        body: |-
          {"jobDefinitions":["arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VpKqyHr5L1B79GDFJ9IvEOuKW1CDOWkC3u5UFlfYaFzIpwVkLfIr
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "ACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4d00629b-131e-4d53-8741-270e72e8dfc1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CjUlHjeOmC536g6ykxhQrwkuPInMagYD2Y4XPy08EMALeLzmRWf4
        body: |-
          {"Namespace": {"Arn": "arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s", "Id": "ns-7r8b792275ehlwca221s", "Name": "main", "Description": null, "Type": "HTTP", "Properties": {"DnsProperties": {"SOA": {}}, "HttpProperties": {"HttpName": "main"}}, "CreateDate": 1799174791.473608, "UpdateDate": 1799174791.473625, "CreatorRequestId": "terraform-20270105184631433900000001"}}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8d4c2b81-d005-45c6-b516-13b873fbe8a2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: Route53AutoNaming_v20170314.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:servicediscovery:eu-west-1:123456789012:namespace/ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MugWfCUMeo2J19mdzoVK4QpUsUs0PTMXzds4hWf7kvAuDGOpfeqn
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '92d17d41-2de6-4536-82e0-207901722df9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vfM20SUbivqjhlyf9yuiV9vT20oxOAngUMZNkNQD7o1UVLLTsRvF
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": true, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "Enabled", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null}}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c63c1362-2e0e-4528-8e44-84b10140e758
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: TrentService.GetKeyPolicy
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6","PolicyName":"default"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vD0PZ7aIF78fnEZwLmhvV91YC0sGmGRa8W551y1awlrXx4sZKvJl
        body: |-
          {"Policy": "{\"Version\": \"2012-10-17\", \"Id\": \"key-default-1\", \"Statement\": [{\"Sid\": \"Enable IAM User Permissions\", \"Effect\": \"Allow\", \"Principal\": {\"AWS\": \"arn:aws:iam::123456789012:root\"}, \"Action\": \"kms:*\", \"Resource\": \"*\"}]}"}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '46bf6f1e-63a2-4524-a976-b8a5a9c5d5a8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: TrentService.GetKeyRotationStatus
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iOGaG4xbEy2Nm7kSokmPMRT1na0g04iluK4EWp0eKeAIqxkZkv6m
        body: |-
          {"KeyRotationEnabled": false}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5d71653b-934f-4ae6-a262-355614cb7795'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: TrentService.ListResourceTags
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Qy4zDG4mpTBglBawqa35aZ36EcNVanbDvha64nUdfUvXJaceELD0
        body: |-
          {"Tags": [], "NextMarker": null, "Truncated": false}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ef2477c1-9343-4b26-b840-5e428c50ba7b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dJMEL5E1Ol1F0ZtfWpUKgLOijDAfKg2tq5kxaOJ9eh3I0Y8QiiO1
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "ACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '037e537a-6024-4bb6-b5b4-ba5f892d2df6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184644Z'
          X-Amz-Target: TrentService.ListAliases
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bzVf8QpuC0qXXv1lzBCaQSGbcCRAIwufolhwdMnjvmSU0oJUoSrz
        body: |-
          {"Truncated": false, "Aliases": [{"AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/orders", "AliasName": "alias/orders", "TargetKeyId": "59655596-dfa1-4074-b720-5936768f2aa6"}, {"TargetKeyId": "4f58743d-e279-4214-9270-8cc28277958d", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/acm", "AliasName": "alias/aws/acm"}, {"TargetKeyId": "7e6aa0ea-15a4-4e72-8b32-58e46e776888", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/dynamodb", "AliasName": "alias/aws/dynamodb"}, {"TargetKeyId": "7adeb491-68c9-4a5b-86ec-a86ce5364094", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ebs", "AliasName": "alias/aws/ebs"}, {"TargetKeyId": "0ef0f111-cdc8-4dda-b0bc-bf625bd5f154", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/elasticfilesystem", "AliasName": "alias/aws/elasticfilesystem"}, {"TargetKeyId": "3c7c1880-c353-4cea-9866-d8bc12f05573", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/es", "AliasName": "alias/aws/es"}, {"TargetKeyId": "90fd783f-e582-4cc2-a207-672ee67f8d58", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/glue", "AliasName": "alias/aws/glue"}, {"TargetKeyId": "7fd4bff3-6eb7-4283-8f11-a7e0a793a181", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/kinesisvideo", "AliasName": "alias/aws/kinesisvideo"}, {"TargetKeyId": "ff9c4f27-2f29-4d9b-bf38-02f88b52a70c", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/lambda", "AliasName": "alias/aws/lambda"}, {"TargetKeyId": "f5f30938-abed-41a2-a0f6-5482d02a2489", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/rds", "AliasName": "alias/aws/rds"}, {"TargetKeyId": "dcdae9aa-593a-4e0b-9153-37325591901f", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/redshift", "AliasName": "alias/aws/redshift"}, {"TargetKeyId": "8c3faf07-f43c-4d11-abdb-9183079214c7", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/s3", "AliasName": "alias/aws/s3"}, {"TargetKeyId": "fee5173a-3972-428e-ae73-cd4c2a371222", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/secretsmanager", "AliasName": "alias/aws/secretsmanager"}, {"TargetKeyId": "cb3f6250-5078-48c0-a75f-0290bf47694e", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ssm", "AliasName": "alias/aws/ssm"}, {"TargetKeyId": "e9b758eb-6230-4744-93d1-ad3b7d71f2f6", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/xray", "AliasName": "alias/aws/xray"}]}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '697ef390-6e61-4172-b009-702b62993c58'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184645Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dpKj0i9Zq37TdreYXSRiqkz1qN5hg97EeJGQcGl7IpSO5XTpHDS2
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>dpKj0i9Zq37TdreYXSRiqkz1qN5hg97EeJGQcGl7IpSO5XTpHDS2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1823099e-32ed-4a38-be7c-f98bca8c907b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: AmazonSSM.DeleteDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PiKLngfKx3i48C0kHbClbICyPzVSCNQ86JKH6leUFfWmLYmBRkR5
        body: |-
          {}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e86e763d-3a2f-4ede-ad36-07a5135831ef
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: InvalidDocument
          X-Amzn-Requestid: qtft0ShnAWOaSkw3Z7vXeeE2tbhtXMCTIsAgnmTIr47FbCGTuMeA
        body: |-
          {"__type": "InvalidDocument", "message": "The specified document does not exist."}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: efbdcbb5-9c97-4b89-8586-f98be8f86b83
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184645Z'
        body: |-
          {"jobDefinitionName":"report","status":"ACTIVE"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rGOaScxYUPyg9LGM23PT2HencLfmiz3IGZDMJIluVzJoNRGYZd5N
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "ACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/deregisterjobdefinition
        headers:
          Amz-Sdk-Invocation-Id: '5d0258e5-7020-479e-a953-50e3a5457705'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184645Z'
        body: |-
          {"jobDefinition":"arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Y7nt82je3c5l2CaKxXOyaY367scEZoQv7yVOMDIrcX2tZqtGlqLF
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: DELETE
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: '3baff704-87ad-496a-9c55-bc5363b60210'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184645Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5aE68IkHAZih3eeVC06t2X1gU7O6wd32MuzI1EhT5hnEWbII8aLH'
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '95be243b-6ab4-41b8-8dfd-575d522d4df7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184645Z'
        body: |-
          Action=DeleteDBParameterGroup&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Mt1ezd3s4b6sZLAkoaPKwLxTM87Yx2OJhB4iOHpaIHbbidbIeWS9
        body: |-
          <DeleteDBParameterGroupResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><ResponseMetadata><RequestId>Mt1ezd3s4b6sZLAkoaPKwLxTM87Yx2OJhB4iOHpaIHbbidbIeWS9</RequestId></ResponseMetadata></DeleteDBParameterGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5c353ded-0a97-4cb1-89f7-39a55d881a78'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: Route53AutoNaming_v20170314.DeleteNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jZ0eKXP0fdq4KgqT7TUdz4JI1vNGENGf63ikl9Vtd604FcOiFwVE
        body: |-
          {"OperationId": "g790nz0tjh07bx61etaysycvlb4e9v7k-7cewv0mc"}
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '18f6e0e3-f1a7-4c46-adfa-7631fd3f17a7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetOperation
        body: |-
          {"OperationId":"g790nz0tjh07bx61etaysycvlb4e9v7k-7cewv0mc"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wPYN4n2LA1kNtygDPepvCw18YsoPDL0N7yMGULKsDl7iTRoHZ292
        body: |-
          {"Operation": {"Id": "g790nz0tjh07bx61etaysycvlb4e9v7k-7cewv0mc", "Status": "SUCCESS", "Type": "DELETE_NAMESPACE", "CreateDate": 1799174805.325209, "UpdateDate": 1799174805.325221, "Targets": {"NAMESPACE": "ns-7r8b792275ehlwca221s"}}}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9caca376-fa68-49d1-b480-563c6c3918eb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: TrentService.DeleteAlias
        body: |-
          {"AliasName":"alias/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xy5BC4DE8XFM8CmvJGHWZb4RJHgC2pv24ddNcJeDOPv19FudzqYS
        body: |-
          null
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: DELETE
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: '66f6696a-4f8b-4ac7-b801-3b4bea1cd25d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184645Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: otXdQX53VqQCIJYCXXsJh8dVUgNisYdLs8TYfYCE4zyhVPwgIWfd
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f829f2b-180b-464c-b907-4814ff02dab3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DeregisterTaskDefinition
        body: |-
          {"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JbOWvOJcOcRWKowMOsnMw71gmpBNCPACFyxBAi3M3FAxBropBY8M
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "INACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3fea7cff-6780-4866-8d5f-ac7aa9e0ad47'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184645Z'
        body: |-
          Action=DeleteTargetGroup&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9p1YDv6bcmhYqgXp3e0flzrnZozlWNOjUJMNsSLfjWqhVEGBeMoH'
        body: |-
          <DeleteTargetGroupResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><DeleteTargetGroupResult/><ResponseMetadata><RequestId>9p1YDv6bcmhYqgXp3e0flzrnZozlWNOjUJMNsSLfjWqhVEGBeMoH</RequestId></ResponseMetadata></DeleteTargetGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3afa3be7-08a3-4672-9de0-9725d01bda90'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: TrentService.ScheduleKeyDeletion
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zvpQco9u0oqz85W3pY3j6byaEOJdRWe8USSJFf4VIhjdKsgEsFgR
        body: |-
          {"KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "DeletionDate": 1801766805.453064}
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4109cbbd-c00d-4dcf-82ec-34ed86b7d6b6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184645Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TzGSgkMRubWWwjZl9QAYiW1nDCaNUJA4uNCFgy4VoSpuCGQdET9I
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": false, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "PendingDeletion", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null, "DeletionDate": 1801766805.453064}}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ce7cdd18-c7bb-4079-a7b0-8115a27cf7ea
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184646Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NyErhWchUKtuuvPe1tFOR6eF7Gw7gs5CMkay80271xVpuZG6ae9b
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>NyErhWchUKtuuvPe1tFOR6eF7Gw7gs5CMkay80271xVpuZG6ae9b</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_kms_key
  resource: aws_kms_key.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6e82dfa2-5c12-426d-a965-7e153e52aca7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184646Z'
          X-Amz-Target: TrentService.DescribeKey
        body: |-
          {"KeyId":"59655596-dfa1-4074-b720-5936768f2aa6"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wCZc0iWUG8mJl3JHgiRgLUmdaMdQUqLhroWpBDAImfTRkEtbZulL
        body: |-
          {"KeyMetadata": {"AWSAccountId": "123456789012", "Arn": "arn:aws:kms:eu-west-1:123456789012:key/59655596-dfa1-4074-b720-5936768f2aa6", "CreationDate": 1799174792.452569, "CustomerMasterKeySpec": "SYMMETRIC_DEFAULT", "KeySpec": "SYMMETRIC_DEFAULT", "Description": "Orders", "Enabled": false, "EncryptionAlgorithms": ["SYMMETRIC_DEFAULT"], "KeyId": "59655596-dfa1-4074-b720-5936768f2aa6", "KeyManager": "CUSTOMER", "KeyUsage": "ENCRYPT_DECRYPT", "KeyState": "PendingDeletion", "MultiRegion": null, "Origin": "AWS_KMS", "SigningAlgorithms": null, "DeletionDate": 1801766805.453064}}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_appconfig_application
  resource: aws_appconfig_application.web
  exchanges:
    - request:
        method: GET
        url: https://appconfig.eu-west-1.amazonaws.com/applications/aa1de37
        headers:
          Amz-Sdk-Invocation-Id: a2cf42d2-61e8-4e63-a3ae-5f9ad6ed267d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184646Z'
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: NtiCbM8NXZHanNSeERKXwmK2eU7CP20eDzhyX0ZW3nhSrNkN3ifJ
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Application not found"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ssm_document
  resource: aws_ssm_document.restart
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a4e8b200-42f1-4656-b38a-ae4e40d9b424
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184646Z'
          X-Amz-Target: AmazonSSM.DescribeDocument
        body: |-
          {"Name":"restart"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: InvalidDocument
          X-Amzn-Requestid: kHvzeyd0gzxsmP59cs3CETmnUKEiAYuYR22u3hrWzZJCuftt4DDS
        body: |-
          {"__type": "InvalidDocument", "message": "The specified document does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_batch_job_definition
  resource: aws_batch_job_definition.report
  exchanges:
    - request:
        method: POST
        url: https://batch.eu-west-1.amazonaws.com/v1/describejobdefinitions
        headers:
          Amz-Sdk-Invocation-Id: ed297b7f-a304-47c8-967d-db121bec629e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184646Z'
        body: |-
          {"jobDefinitions":["arn:aws:batch:eu-west-1:123456789012:job-definition/report:1"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zeFUKYprWusXHj6xBkLWWfC8ulHsfvtkjWYuO9jDS60OHwGbkgnj
        body: |-
          {"jobDefinitions": [{"jobDefinitionArn": "arn:aws:batch:eu-west-1:123456789012:job-definition/report:1", "jobDefinitionName": "report", "parameters": {}, "revision": 1, "status": "INACTIVE", "type": "container", "tags": {}, "platformCapabilities": null, "retryStrategy": null, "propagateTags": false, "containerProperties": {"command": ["report", "--all"], "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "image": "example/report:1", "resourceRequirements": [{"type": "VCPU", "value": "1"}, {"type": "MEMORY", "value": "512"}], "secrets": [], "mountPoints": [], "ulimits": [], "volumes": []}}]}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_service_discovery_http_namespace
  resource: aws_service_discovery_http_namespace.main
  exchanges:
    - request:
        method: POST
        url: https://servicediscovery.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4304a671-90c4-465f-8864-ddfb815f57be'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184646Z'
          X-Amz-Target: Route53AutoNaming_v20170314.GetNamespace
        body: |-
          {"Id":"ns-7r8b792275ehlwca221s"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: NamespaceNotFound
          X-Amzn-Requestid: skUaZzntPAx7SXlqThm0WMRm2xlcvYJUTJ0aTPYBHgOhAFeZ1HmR
        body: |-
          {"__type": "NamespaceNotFound", "message": "ns-7r8b792275ehlwca221s"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_backup_vault
  resource: aws_backup_vault.main
  exchanges:
    - request:
        method: GET
        url: https://backup.eu-west-1.amazonaws.com/backup-vaults/main
        headers:
          Amz-Sdk-Invocation-Id: '5716b779-2aef-4ab7-a8a6-205dc2691420'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184646Z'
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: VHRNTYZcLzVhnK5Xq2LGsMWYosYsN5NH7FmrdxdcdFf260VLpS1f
        body: |-
          {"__type": "ResourceNotFoundException", "message": "main"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_db_parameter_group
  resource: aws_db_parameter_group.orders
  exchanges:
    - request:
        method: POST
        url: https://rds.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c6dbfb0d-47cd-41d4-b1cb-0efbcc047f52
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184646Z'
        body: |-
          Action=DescribeDBParameterGroups&DBParameterGroupName=orders&Version=2014-10-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DGu085Ph2k4WHAaAl3rtwKQgJwuAaNhWZFFU1W75IX7OV0tscvja
        body: |-
          <DescribeDBParameterGroupsResponse xmlns="http://rds.amazonaws.com/doc/2014-10-31/"><DescribeDBParameterGroupsResult><DBParameterGroups/></DescribeDBParameterGroupsResult><ResponseMetadata><RequestId>DGu085Ph2k4WHAaAl3rtwKQgJwuAaNhWZFFU1W75IX7OV0tscvja</RequestId></ResponseMetadata></DescribeDBParameterGroupsResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecs_task_definition
  resource: aws_ecs_task_definition.web
  exchanges:
    - request:
        method: POST
        url: https://ecs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '83b525ad-7879-4dc2-8ee9-294962c7262b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184646Z'
          X-Amz-Target: AmazonEC2ContainerServiceV20141113.DescribeTaskDefinition
        body: |-
          {"include":["TAGS"],"taskDefinition":"arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gV6WciBfRyUJVHMf27KZSqVXdQK3qE2etRvlqO2NPhq3m7JbEfB8
        body: |-
          {"taskDefinition": {"taskDefinitionArn": "arn:aws:ecs:eu-west-1:123456789012:task-definition/web:1", "containerDefinitions": [{"name": "web", "image": "example/web:1", "cpu": 0, "memory": 128, "portMappings": [{"containerPort": 80, "hostPort": 80}, {"containerPort": 443, "hostPort": 443}], "essential": true, "environment": [{"name": "MODE", "value": "live"}, {"name": "LOG", "value": "info"}], "mountPoints": [], "volumesFrom": []}], "family": "web", "networkMode": "bridge", "revision": 1, "volumes": [], "status": "INACTIVE", "placementConstraints": [], "compatibilities": ["EC2"]}, "tags": []}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_lb_target_group
  resource: aws_lb_target_group.hooks
  exchanges:
    - request:
        method: POST
        url: https://elasticloadbalancing.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e7e8d7ef-33cc-4836-9663-e7a49fab1fdb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184646Z'
        body: |-
          Action=DescribeTargetGroups&TargetGroupArns.member.1=arn%3Aaws%3Aelasticloadbalancing%3Aeu-west-1%3A123456789012%3Atargetgroup%2Fhooks%2Fd5573407c53a03b6&Version=2015-12-01
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: SiiDeDtbGhhAxvA9KNJrI5ICo9F7VjQ8IXV6bipw93MQ2wj8Jbod
        body: |-
          <ErrorResponse xmlns="http://elasticloadbalancing.amazonaws.com/doc/2015-12-01/"><Error><Type>Sender</Type><Code>TargetGroupNotFound</Code><Message>One or more target groups not found</Message></Error><RequestId>SiiDeDtbGhhAxvA9KNJrI5ICo9F7VjQ8IXV6bipw93MQ2wj8Jbod</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_kms_alias
  resource: aws_kms_alias.main
  exchanges:
    - request:
        method: POST
        url: https://kms.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9e1bea3a-c729-417a-96f9-ff412d722a24'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184646Z'
          X-Amz-Target: TrentService.ListAliases
        body: |-
          {}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:46:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HET7gbZI0yJ28wIbSWtkuPLnJVaWMJGTgL8abfeejSsg3j4pZ4Zh
        body: |-
          {"Truncated": false, "Aliases": [{"TargetKeyId": "4f58743d-e279-4214-9270-8cc28277958d", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/acm", "AliasName": "alias/aws/acm"}, {"TargetKeyId": "7e6aa0ea-15a4-4e72-8b32-58e46e776888", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/dynamodb", "AliasName": "alias/aws/dynamodb"}, {"TargetKeyId": "7adeb491-68c9-4a5b-86ec-a86ce5364094", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ebs", "AliasName": "alias/aws/ebs"}, {"TargetKeyId": "0ef0f111-cdc8-4dda-b0bc-bf625bd5f154", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/elasticfilesystem", "AliasName": "alias/aws/elasticfilesystem"}, {"TargetKeyId": "3c7c1880-c353-4cea-9866-d8bc12f05573", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/es", "AliasName": "alias/aws/es"}, {"TargetKeyId": "90fd783f-e582-4cc2-a207-672ee67f8d58", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/glue", "AliasName": "alias/aws/glue"}, {"TargetKeyId": "7fd4bff3-6eb7-4283-8f11-a7e0a793a181", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/kinesisvideo", "AliasName": "alias/aws/kinesisvideo"}, {"TargetKeyId": "ff9c4f27-2f29-4d9b-bf38-02f88b52a70c", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/lambda", "AliasName": "alias/aws/lambda"}, {"TargetKeyId": "f5f30938-abed-41a2-a0f6-5482d02a2489", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/rds", "AliasName": "alias/aws/rds"}, {"TargetKeyId": "dcdae9aa-593a-4e0b-9153-37325591901f", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/redshift", "AliasName": "alias/aws/redshift"}, {"TargetKeyId": "8c3faf07-f43c-4d11-abdb-9183079214c7", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/s3", "AliasName": "alias/aws/s3"}, {"TargetKeyId": "fee5173a-3972-428e-ae73-cd4c2a371222", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/secretsmanager", "AliasName": "alias/aws/secretsmanager"}, {"TargetKeyId": "cb3f6250-5078-48c0-a75f-0290bf47694e", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/ssm", "AliasName": "alias/aws/ssm"}, {"TargetKeyId": "e9b758eb-6230-4744-93d1-ad3b7d71f2f6", "AliasArn": "arn:aws:kms:eu-west-1:123456789012:alias/aws/xray", "AliasName": "alias/aws/xray"}]}
end: true
