version: 1
recorded: '2027-01-05T18:44:45Z'
setup:
  configuration: '84ca'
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
          Amz-Sdk-Invocation-Id: '2537da5c-16b8-4116-91ed-17433e03a8a4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184450Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DGHslDS4CW9srUCx1ZuiUApnpvYhzcQqgTqSCIHwAjC5rv2bS25U
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DGHslDS4CW9srUCx1ZuiUApnpvYhzcQqgTqSCIHwAjC5rv2bS25U</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '248f96c7-db6d-420f-91dc-a30ab884a256'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184452Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mfENAgDyx8vaZdDBfpkPzDHhFy6xtYnwPcklJLmiS2qWH1hDJCSy
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>mfENAgDyx8vaZdDBfpkPzDHhFy6xtYnwPcklJLmiS2qWH1hDJCSy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bbc0cbc2-34b5-4ab3-955b-a34fe4658d2d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.CreateWorkflow
        body: |-
          {"Description":"Revision 1","Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2etJJravWX08W65xPdRp7atKOxMxTrjMtZPtpom3qNOxRQ12qior'
        body: |-
          {"Name": "nightly"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '66884e02-cb2f-4f59-baa8-99f21577a7c3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HG5mYqkhLj3aEp4CzI7PdmPzoDh5dSNEoq66PNF1W508rzbvAtFD
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 1", "CreatedOn": 1799174692.248, "LastModifiedOn": 1799174692.248}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b2df3a7c-0d64-4b44-a2fc-6544bc9212d9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FRpeZKVZ7HNoMkpen78pO1EABxFpjWO3tatq4VQYDjueCQ8VsT1X
        body: |-
          {"Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '599952af-5d7c-4a82-8055-f33749d0d56d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.CreateRegistry
        body: |-
          {"RegistryName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3z77SVYqfCZo4Wz0V9fnLUfB5ucnxSWMdmyOpxOdUmBiHiUDliDG'
        body: |-
          {"RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales", "RegistryName": "sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1288a6ff-6268-4dea-b54e-bb5eac966d66'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: denoxcYpGa4MOcFbPT2yKagI8hfYI9jBoog7eFvxAFasN51E4aCL
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '54e6642c-7712-47c1-877a-ceb02b31230f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bTxHDETE2RzC9WlQmsmxhqkXLxOWBKGXYAX43gTMX6kaWr8wb7qf
        body: |-
          {"Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3ea2e67e-97fc-4238-a403-b57184cd9200'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSStepFunctions.CreateActivity
        body: |-
          {"name":"approve","tags":[{"key":"Revision","value":"1"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '633sRHa5eTaRhI784bPn9I0ChKoXlBHXYgJr4T2PGfrsWG9HXdV7'
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f1136357-1689-4683-9941-bc55d4c00b1c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Lh4Z4vhpxLR8uEpwHML6lqf7S4EipHcdXnPXi7JwH0MRuKjLkprk
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5b188c7e-8116-4a0f-87b3-ade4a3d07894'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VW1aR3YW9O3N3dGGPIeYqHEEP4XuCuPe9nNvtVjwJihhZ2muaJH4
        body: |-
          {"tags": [{"key": "Revision", "value": "1"}]}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9bd574c4-8844-4a3b-842c-8f6442ce6024'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.CreateSecret
        body: |-
          {"ClientRequestToken":"terraform-20270105184452387200000001","Description":"Revision 1","Name":"warehouse"}
        varies:
          - '$.ClientRequestToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LKMoV83PpYNTmrSecoOvGqPj6mNOvzOd3D40Bb0iDWh6kw6jE9cM
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '42f84eb0-5e7e-4198-8f83-8a1648926c13'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0bhBBUD56cZvt7ebYRtHZIktE0DrsSRxZkoCNXfPfXZwQtkaKqVV'
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174692, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 1"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '72c90421-7bf4-47ae-9349-58abca4eb9ef'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CSUqhVBSD48c2xTKTrxarpbMNjsc5QXcZK4XPbzp5gsZijV5dstk
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174692, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 1"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0c311e4f-bf13-47d6-a21b-ef18ef69e432'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QvOopn66ow8KTlnDmPugK6NiRqdGgVkjqqyMbSctH2KczTLd4M1z
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/groups
        headers:
          Amz-Sdk-Invocation-Id: '4a6dd65e-e3b8-4d4a-be9d-9f77604de3a2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184452Z'
        body: |-
          {"Description":"","Name":"sales","ResourceQuery":{"Query":"{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}","Type":"TAG_FILTERS_1_0"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3ZXSNFbYiFmKMUDGCprxMmqOo3wc37cSMbQtvkSLCc4R3CxLyPqq'
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}, "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}, "Tags": {}, "GroupConfiguration": {"Configuration": null}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: '9f7342fb-76d0-40ee-b6be-c53e864b9794'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184452Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lguxoK0oDB1dVX7UpOAjLdNzGRIzM0A0SIWH7DRtVWVsy2ajMRlh
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '4f245e0e-8028-48aa-9182-87d794ac7e4f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184452Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aIxiyUIiKGh6Q0YJMVLYER5j0vzCk5yqx9tvby8e4hvrWnxHfQEK
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '81ce3280-b3bf-42d1-a4d0-fa5ddb548755'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184452Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3TZStKrnsMR12eNnqaNmHEAHOZ2lbOAfMwQnaycmr35wLv9M1PtK'
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: f9e10a82-8ed9-402c-803e-36a0543754b9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184452Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: T6i6sypFNio89FgqfesxNhtZWNs8m3BeYGt4eBqMhczRCUIhpWSB
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b3f3c5fd-603e-4d58-adea-21da510666d3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.CreateDatabase
        body: |-
          {"CatalogId":"123456789012","DatabaseInput":{"Description":"Revision 1","Name":"sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7sc2Cu0BI7iy3zTc9PxzP9HcorFJn9ADVNdbTAHCSGkCEA8Xt2H6'
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6d72d790-e646-45ef-bcec-2bb8885b0e8d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xStfe0xhpKPhxQCiq6cTgNcBqKqImqBMexH85JyX8TQ5c8V2biLN
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 1", "CreateTime": 1799174692.53, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c19f897e-3d8d-407d-bd72-0316c48e6466
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: koQtxdefxC9LSV93DSt8G7eCQQQq8MW2fi05KRiPhpEGQZkiHoAp
        body: |-
          {"Tags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '08063e5f-3fb6-4060-ad7d-2b95bac062b2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.PutResourcePolicy
        body: |-
          {"ResourcePolicy":"{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RyBik5urGVPqitjzabTWdQpcYP4YtNo7FkrpJTglmJg172q8jV3s
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '79fc57f6-1f30-4550-97af-921c949fd293'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bLgJPogd9SiQ0zJ844R2GXT4iBQKwZLfs0mEjDhoZY4qRk3xFNVZ
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5575c035-ccd1-4b52-b357-0c20638d8b25'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RQxY8yzDlGaqQ01b1PpxcwQBi9x95TzxYd4XQFowjBkZVeSYfieY
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b0a38bdf-b1bb-4597-8f15-ef47e5a1dbab
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.CreateTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableInput":{"Name":"orders","Parameters":{"classification":"csv","revision":"1"},"PartitionKeys":[],"StorageDescriptor":{"AdditionalLocations":[],"BucketColumns":[],"Columns":[{"Comment":"","Name":"id","Parameters":{},"Type":"string"},{"Comment":"","Name":"total","Parameters":{},"Type":"double"}],"InputFormat":"","Location":"s3://sales/orders/","OutputFormat":"","Parameters":{},"SortColumns":[]}}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Cns1uC018xcyqVbVez7KZEvCiABLeo9FukFTYQ1IGOoUO7hYvyCz
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '48247740-e175-4c2b-87a9-4daf97ffd535'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: npaC2iwy1LCUAlboo1L3LOcbPUg2zefdAo2OpffjNFi2r6wOf0SJ
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '83917ae3-ca4a-43b6-aa42-c8b477604739'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184452Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:52 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DjB3DE9uaJzXa4kpAmPhncKKKZk4xsYi8MaJdcgIhu3SzzNmIVBo
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '40313571-5f99-483c-8d62-55e1f0146041'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184453Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: V8yNHnXVLj58CllKUFtzfL4VcK5Ja8VCbcjzaTGuJ8CJI4BY5NCJ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>V8yNHnXVLj58CllKUFtzfL4VcK5Ja8VCbcjzaTGuJ8CJI4BY5NCJ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: e9731f10-8b09-4c49-8fd7-d69958df25a4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184453Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Dl41UgOCSnWs5dVjiXvJNhre8QVGbXVHoYaLLOYLMePmXEPY08dE
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: db3589ac-c184-4104-8e7e-599ea29a87df
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184453Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HylF88rI77m8AdMPSN2rnHurEg9jvW7G3wMV6EBODZZPKkIxGLWj
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: ee4b0991-5e66-477e-acb3-6e41fdcf7b63
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184453Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: u2mODb1lOqx2qsCTKOy4ftV4GxzPEmjqIDI4SBeTAwdk0xpFeEKW
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '1dd3ac8b-6fae-41ef-a157-28cb1657a7bb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184453Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qplisx1EXxukbd8k9MZ8e2pwzeMwLLOU8BuulimvxtXK5JKf7jiC
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c26e4bad-9607-4dc5-bd89-0799539c660e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MXbxnU9lATg6YkEdrNSk1U4QMUX2cI6UKrhuLXvCHpoxkHOrY0pL
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 1", "CreateTime": 1799174692.53, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45a54899-ed3e-4c34-8c0b-edc4aea49b35'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vQ5u8GTDk6aVQYIPofR5ScN8qrLI0t9p84XKEkFFCKcl9PBMwNib
        body: |-
          {"Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '978c1fbf-9590-4ee5-8fe0-966c3fd1be3d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PtfRfOteXengEXvZtFGZv5Syo6ypZ8VZgfdem38TpqdLiPyvTFvG
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174692, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 1"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '05389a92-8f60-47e0-88bb-6a250007a949'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SgOkuYASMNyzKyGo8j5bJxamBz60XBRngXLqmApR4OWjgusW2V3X
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5bc6e528-fa9a-47df-8cd9-f70031a834d0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: x8Y0u3iisi5TE8TFGCUrIHIFHqGN3tKJxhHgrcrxrMVlQOswniQ0
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 1", "CreatedOn": 1799174692.248, "LastModifiedOn": 1799174692.248}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c25a3d48-7b52-43cb-9886-763a96162c4e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Opkzrp64qixRBdYbjZD3uvZTzeiQHTAQ5IZGj8TCQ3xQQhgyWpa7
        body: |-
          {"Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '88703227-3195-4a0a-8414-d3db8a52e15a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8nffjZlIyIEec6p0oCJGFNapp64GQSiFBAFmmMPKIQzzailQDaJu'
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '835ee610-e38d-4031-b299-2cd07f41b0b6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:53 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: boyNP8GXZKye7pevrXI4POXMWweD84rfjEl2pnsY0lAVkxqzpD94
        body: |-
          {"Tags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '71ee2315-e0a7-4c35-8890-754ba27c530b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184454Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:54 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bfcylPJhG2nq4WzwT6PT1tD4pl1EwVlfspbLrz3o305JCEcAg0DE
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eca01820-39b6-45ae-ae04-aa9ca9e1c560
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184454Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:54 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K73H8gdLrMdP4Iqrgn3qM794hKnUO5muI2JOcM7DtgBNzNqsb28e
        body: |-
          {"tags": [{"key": "Revision", "value": "1"}]}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '644438e7-707f-4d05-aa7e-095ac5d9797b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:54 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8xIaQJy37VN9HmSXL2bGQdO8z967c865mZ2dScLBIRVvnYomGpX0'
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '09885a83-f81c-4df9-bded-74e3c6a04100'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184454Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:54 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OvY8Efbn2ufG15gkjehg9RpC2LQTxF3cAJEwkh2OsBlkQfhzq9Wd
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bdcef6da-a55e-43e3-8673-c56039905944
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184453Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:54 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WSYqUA1rGIdyZHR6sbq1tEeqWtdxRO2Dafwjj7p76bubxeTnM6sn
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '961ba340-edd0-4cb7-b2d2-35b92d40e773'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184455Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aGDR5BAQBePlPMKPhDAg7Eel77XyLoZnRTKcDuphxcSvzzaiAqvu
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aGDR5BAQBePlPMKPhDAg7Eel77XyLoZnRTKcDuphxcSvzzaiAqvu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fecf834a-a61c-4a54-94e2-e4056395b45a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ypL8GUkT7a4kaXCnn2b6Q33ykQnDSnxZQXlCTJYOUgS4qPKNJAj6
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a4473c4b-f992-4f82-a137-34bb0521831b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NkLyQVyJ4x6jEOY1YFC4mLOlb19quRF8oygbTJGHFdydtDZJAxxY
        body: |-
          {"Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7ec5957e-d95d-4fb1-8ef4-bf0af6a9601c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '33UgoJbJxyj5yJjbcWwEjF3BEm2aST8t21LMVuEQwsh635aHYPKO'
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9bc64410-56b3-4402-b9ff-b8349c69002f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7paR1uWtiGF8r0OnT6RCp3pzVQRGDqj8Lb4gcOMn6w6glD5vGsH3'
        body: |-
          {"tags": [{"key": "Revision", "value": "1"}]}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5fd708f9-83e7-40fc-898f-1c72e23253c4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t6L6HqtKcbLySuWgtyTW2kd6QM5et20Ih3Tn7L5JJ98jQcAP9B3H
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 1", "CreatedOn": 1799174692.248, "LastModifiedOn": 1799174692.248}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bd0feb09-4252-4543-91ff-db501ea6639f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6qt9AOUgrAUzj0kbSsffyJp1JhrTAmJLDmz2zRl4CsWd7dJK8l7r'
        body: |-
          {"Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: faa0a507-a7cc-47fb-8bb5-92b379e0d0ca
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZS1twdh2LQuGvRlcPz3IHiT2eVpBDwoV3K24pqGem8k7MZcmPj5W
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 1", "CreateTime": 1799174692.53, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8399d617-bc32-4b82-bccd-3a7282272706'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ftWN1E0Z1tx1pMaGLQyZd7fnsgaV1G65Pa5D3esFN23vAinjW3sV
        body: |-
          {"Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: '6f610f78-1409-4591-9c31-8b9d82cb3261'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184455Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1HVgX3mojVWwaJ8qNtDznMIZfPFRIR2VgSiM0rqjQ7nhnaQD9yyO'
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '1729ed4b-04c5-4055-a243-9e31365ee55e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184455Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JzxxEc3UZ6W6m6vb5y9hBe2JpOIrcto3voH3zWRfghBgSm9XrJxJ
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: df79730c-85a7-4293-9721-edb54a5f0dd4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184455Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tq6K6zwwLIT74PQc6RUuR40Fp6B2DOxSxZw0hYAoras0hMjMmDCO
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '7a82f042-8479-4e1e-a042-b7933ebcde39'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184455Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uvvPE0fprt4tZxwEInCd1nnse5tiRukQCJqFQkoxPauuLAedLnW1
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6c04715d-9aae-4a98-8e87-079c23dbe2ca'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gIsiLebwij07iZHqyvQUndcAovjgiBoLtIrDNPmaCVZL26BDXkV8
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174692, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 1"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a17111b0-45db-4050-81f1-40a7ffd1db82
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QhrfSRQUtof7kziXJ5pwufyMQNqod8iGVoT3NGvB4qjEgAHIKhvQ
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3df20db6-5889-45ce-b278-5642645f0254'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xVbRql3SDfq3EpEEUsr0a3OmrDHWoTOMJu37LUAxWdMSSWZORLA8
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0df9258d-310b-43a4-95f4-b0dbeadc5090'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YsNBTpZlBrQ8O8zdhbPP81L3PQ1GRgfqysHs607dTLApONBjiJRf
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a100d3cf-9f21-4d88-8b9b-52530276e3f8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184455Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4HeyiFHYbPKqO1jBVoBB5tuCr5aVkLD8noSQD2iiwPwdUTMAibWi'
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '71a30e89-255a-47a7-92f5-d9d2eaefff8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184456Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lnRc5gO6660Ml9mQsEKXaDcIO3NgoOuJbNFdaMVpTOMJMoaojqoS
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>lnRc5gO6660Ml9mQsEKXaDcIO3NgoOuJbNFdaMVpTOMJMoaojqoS</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/update-group-query
        headers:
          Amz-Sdk-Invocation-Id: '9efc4e4a-f320-476d-b439-fadfe30d476d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184456Z'
        body: |-
          {"GroupName":"sales","ResourceQuery":{"Query":"{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}","Type":"TAG_FILTERS_1_0"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lVzZiR8pu6wjZuMBNE1anf4d48txFxvOa9RRlsdD4VJUjAtl3RYc
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: '843a69f6-3192-46b7-8900-8de7ca50a96d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184456Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YFt2eW4oKMiLbeqtXk4oQ3iC7rZUPatj8axbJ3egXIwXH3Cbc4sB
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: a2994456-a603-40ee-8911-0fc9fb09b3a9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184456Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NzWqVlCMrbF6NOiN2FnpNvZagIF72I6k6j8R7dlnfN5Lpb91d1Mm
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '3ef8459b-376f-4b73-b27f-971bfb586afb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184456Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hw5TAcntw3P83ufkf7pIjKCgfXnSBZ0B9smujpRHGAyXgLf8xwUe
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: c8dd9cb0-d7da-4c68-8493-bc47355d94f4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184456Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: d4F36PEu1rnUaW8cDKynmrTHAo6QcQJSoR2VdTre7ffPERAkqBnB
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '882c08df-81ec-475b-8e01-b864f86cc222'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.UpdateDatabase
        body: |-
          {"CatalogId":"123456789012","DatabaseInput":{"Description":"Revision 2","Name":"sales"},"Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f7CVV5udxoU8tOCO48aLf9c9Qxhb4QqpoYyXOef9bWQyXRACPKem
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f7d9e919-308c-4b1f-988b-6db03bfffc0e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bZskIZErnZypwTrG6CJi7vD9RiC5NtT137ueqCc5q0GsaZrAEaL8
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 2", "CreateTime": 1799174692.53, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0535d144-1a78-46cf-af18-52e87c3af168'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tDLnTC1F6aZidP2dOaXbuGxdJwGJ6OpsCbNWFqKmEVPx7w4kF87K
        body: |-
          {"Tags": {}}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '48253091-1d73-4adc-9094-29a4227d5e98'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSStepFunctions.TagResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve","tags":[{"key":"Revision","value":"2"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TslKn1v7kPIANjTskeP1SHabaXbC6QRi1p80mn2MCNFTG0PotOSO
        body: |-
          {}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ccef71ac-f1e5-4d99-afa5-605e5b4ec3de
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iiDAL5YdY6JebqUniqqzcDixoljIdB4Xg8T6xbawxtryuCAvNnrj
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8797853a-dd7c-494b-85fc-6e89a7eaaa31'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: w56mmhbqebNn45c1HmnZoImzsu1pvihFi5o4TbMBvEOaypsWTDHQ
        body: |-
          {"tags": [{"key": "Revision", "value": "2"}]}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ee7d5b46-3aa3-4574-967c-39ce22a705df
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: secretsmanager.UpdateSecret
        body: |-
          {"ClientRequestToken":"terraform-20270105184456760700000001","Description":"Revision 2","SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
        varies:
          - '$.ClientRequestToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fniiwFxSjtmmVSyupwbNZ8UidisfEzgC4mfX5d8cAnFZIcTKCBjc
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3fcfef37-c846-47fa-a597-06ef10e622aa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uEghtf80rOFbfcvppuOFKfTal7Ey0HrymaICCTAvVEqChG1TlE25
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174696, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 2"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d31372ee-8bb8-46db-8c1c-8e48aace1160
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VmPcZSKGIdz0TvhnYi6JDgYeMmgItpyAIRFScKm8Tlz6YSL8b45Y
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '74533c06-491b-4b77-9dc3-c80c1a02f467'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.UpdateWorkflow
        body: |-
          {"Description":"Revision 2","Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fgzsaxCi9mDeIGilSzEkCWg685UT7mUXDxEidsWJIoL9ZIRKO8Qb
        body: |-
          {"Name": "nightly"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: dbaa41b4-6c1c-4749-a675-e0c63215bfc1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: i4xEUSH12P6zQTjbkfgJHOx6nO7E4o0SD8wRveoA2R4lGjDPTDRj
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 2", "CreatedOn": 1799174692.248, "LastModifiedOn": 1799174696.809}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4f1f2963-2dbb-40b3-ba55-7bb7870115a5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2P3sXp2EnLVrO5idtsdVD3fE7X7vCv44SDKXfPdAncEsClUF0guV'
        body: |-
          {"Tags": {}}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '552088cb-155b-4122-bbe6-d944abdb8ff7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MMbL2lJEzakKzGhVUQZnGO4YD1XiWOneVU6JGGSEGYq6XH3tF6zl
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '20868461-053c-4a5d-9bec-d5c584072ad9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.UpdateTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableInput":{"Name":"orders","Parameters":{"classification":"csv","revision":"2"},"PartitionKeys":[],"StorageDescriptor":{"AdditionalLocations":[],"BucketColumns":[],"Columns":[{"Comment":"","Name":"id","Parameters":{},"Type":"string"},{"Comment":"","Name":"total","Parameters":{},"Type":"double"}],"InputFormat":"","Location":"s3://sales/orders/","OutputFormat":"","Parameters":{},"SortColumns":[]}}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: guOEurQnbODfy0GOEpaQbTi9FGX9SB4pQUSpaWMF5MVzQ3OUZbRO
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1890a56a-a4be-456a-a898-4058a94d3f23'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pkbMjwFYd4EYt5VF2yl5KS1TuJhYdgBHJhhj9qNhc37uIjbLjpns
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "UpdateTime": 1799174696.92, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "2"}, "CatalogId": "123456789012", "VersionId": "2"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8eb82432-0853-4218-8c75-e2c845ed32d0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184456Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pTQNFFI5JIOhNjaesYMz4uQxmtrx03UMvwQgHgbVPtIWmdYIed1o
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6955bdc0-e293-44ff-a203-fc8520e0a0cd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184457Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t6xDMoW0FsBUfxVvaPnL2MtaWBnRl2Qf4SebrqvJbzCK68pTfjWM
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>t6xDMoW0FsBUfxVvaPnL2MtaWBnRl2Qf4SebrqvJbzCK68pTfjWM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f4479eab-ea13-45f3-99b8-60b73ddc351b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184457Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CFUUFXH3xOd4Rf2fp4w4RqDb0xQDM2zBIzXsorsbLKe5NtaHleSd
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 2", "CreateTime": 1799174692.53, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a7deaaca-792a-4f9f-979c-9f929ac05840
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ljSZerA02TS3rzsN7mm6YXSAXI8xaHiW09d1BqIP6R6KCLAXjRfG
        body: |-
          {"Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '89eb0dd5-5241-44a7-9e11-da2f80a59820'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ae5tt67N6PgzWJx00v1iaNKwwIfmh4R0hJiwFJGM3I3zvHiYjGEG
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2bcccb6a-de97-4724-b2b6-0517f3d025d9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: H9869ngbBhLgyTKZdgUS1Upbl4L4e0E1DgFPer5iDVF8Ifeh5wnK
        body: |-
          {"Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bc46838e-953d-4240-8ed8-98d62ad97ee0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sjdwvV9hXGgOT6VdKuD85AJ32pq4MDiJPeA7E7GhXfODmnECrdD9
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 2", "CreatedOn": 1799174692.248, "LastModifiedOn": 1799174696.809}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '74c9ca4d-7cac-4847-b1e8-2ea820a9e99a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0G8kUtnFUAMlVqrxSPq31NufP32pTJ9C7fSbn5nU3ahmOORNBoLp'
        body: |-
          {"Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: fbbd3ca5-0dc6-4410-8037-ba453c825d15
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184458Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: D0TYotuGAXoM3FKbiXHrowzMEdLbL4O4VKkoTk0ro0DNcQPgb5xo
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: e756a161-13ca-4782-9b4e-23a940535a0c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184458Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HhRYwcz5mg68MxzPS3umgO1qRPiyqq1Okhjdef9MISJwpvNMDbk3
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: d5655a7d-7aed-4cdd-98e9-5d9b169df66b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184458Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XZJl7XILyULJnpRsMFphM7yuXCrH79GHetm4ucknFsDlE6XDBQz5
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '45e3f37b-be95-48e3-87ae-739061308dad'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184458Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LOSWZGaPnwoMLNB3WGkn66d8g3q24Agnwf5rb5waYq7Z0yj5RIgd
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '16d37065-7dd1-470f-adfb-d05863179a4c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: o5vABdQY0iLemPunnuIBZQK3Ear5Mb6uJ0KylTt5LoqQ2pNOZBrp
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a5227821-6989-4849-99f6-c8dad824b511
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8i4QGg9L6Z1StxagXHH1nYISBdqiJ951nsoXLmk2XieSstBKhLNP'
        body: |-
          {"tags": [{"key": "Revision", "value": "2"}]}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '49cf03f2-fce1-4eca-b491-95fed42378c5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SP3oYCbi0efWxb8TRA3cNuRbmwJmA06pcGOe8bbvEeuAjmXKrtfM
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174696, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 2"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '52205d1e-aa91-4075-ac1b-19ae345a81b1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XqSeTyvnhSxKLc3EHQgIKC7fpJriEq1wjfqwwHWgAbuqZifdr5iI
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3e343c88-985f-49f7-99a4-1d5e462481de'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TFGNUdyLi1GAqHtRdSxe4NtgH4zxRsiet5ZgJVLYEdrUIlhAHvGt
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "UpdateTime": 1799174696.92, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "2"}, "CatalogId": "123456789012", "VersionId": "2"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '61dfe663-7e5a-4487-aa68-fa98c72423c9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4mVZj5plKRjtAzVizX4GatsZonIKPTE8XuF9MMzbqENScOEy9ycP'
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '759b93c1-dfc7-4b6e-ba31-f01c4bed68ed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184458Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:58 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '258sAjtm8XgM7YAvIb8NtBbFMgSJKJ7hVTxgRyMU0XUeU8X3QDlL'
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a7f1e8db-4765-4932-b3bf-42c50f050a57
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184459Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CnF3GxE0aociG8pw2yUMyBh44eAYiSoAlVhaDXNOSlv2uKoyMD9r
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>CnF3GxE0aociG8pw2yUMyBh44eAYiSoAlVhaDXNOSlv2uKoyMD9r</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: '8629a3df-c356-4f03-b8b9-2ad63d026da9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184459Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '80WWfzIIs0nBkGkASdpWg7AlMgkRh1ONSlV89dFc6XZBj8UGoS2K'
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '72349235-a005-4f1c-ae12-b78880192bc3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184459Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vCIM0q6x4EAGIWHoQSoE6pSb9PemeYkTVv6pvFEAcoYJflRomk3I
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '5a240b76-7b18-49cd-9be0-2cc8b08cf7f0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184459Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FyLJsTAW0t3FOf9qClPfNLQpAZxzxS6eM7byakC6ZCJgOQV3O5Tl
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '33da31e2-0108-40f0-b935-10acbf9ebf41'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184459Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Wf0AJO2wCFga0YMWHcD4dpSVIsmxUdo4YCbnfjHyNBVEVG1KBJMz
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b33acdb0-366a-460e-baea-be70cde5050b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VSzDBD4bVVyrwnDsdXzg3l4RZGh8ytRw6WiG9nHXZN94ojQwpvCa
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "LastChangedDate": 1799174696, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799174692, "KmsKeyId": null, "Description": "Revision 2"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1d162728-6297-4b17-80e8-74792b29e721'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zGdnitBUoo6W2IH37Qpcws8bKZ73MHJFvRwNYzTasrugO4KaHztS
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: afa4b3e2-db65-4534-a644-34818b4c9417
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dysnJekDSNnAzurPs9tXkxxOVxWnNU2TX80PY31yhx9SsV4ihkS7
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '09d0ccb1-5041-49ad-8dde-461225b34adf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PZI5UazbijXhBiBclYJ2AVXkDsOPXfRA8mGMjGtRiQEgOihWOdKs
        body: |-
          {"Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f33344cd-2d8e-44da-97e5-36fcb3d8fd8a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C6AQiJwKeIGwF4Gtp6fdQoYGF3LClvlABOz4yjekLWB8zHmxXmU0
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 2", "CreatedOn": 1799174692.248, "LastModifiedOn": 1799174696.809}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4ea0a401-9514-4bd1-aac8-37e6b308b7b3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FHp9dvG1VhU2MVSD7bLyRUS9JmH0lNfZSXas11vaSCeri5ciFzBi
        body: |-
          {"Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: af6f4b5c-72de-41ed-931f-3cae8ed4ec3e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DH0ezwFlDD0XUDJpskbazXC8vWP0kKBN8IpmybqNLhzvyZnXEOKv
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 2", "CreateTime": 1799174692.53, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aaf3fe43-c715-4e7a-8a68-a02cc4f4afb1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sJ3J61gjbj6a143rBcQHfUVCYLcL23qhkf6EW4cAGfgyiDiee1LQ
        body: |-
          {"Tags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ea3e381d-def4-4e72-a9f4-17cc320c6ad5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gKZw4594eYDp94OpQmZyoltYzg5DaM1PdhjeDIKH8pUuzvZaqNVz
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799174692.341}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f800316f-791d-43d1-8669-a1f184dcdf71
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FXzXYp6wPgtLT8VLbMnEdHC5DBtojQiFdjwYeTlfsySjHUJG2NOM
        body: |-
          {"tags": [{"key": "Revision", "value": "2"}]}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '485aa67b-dbc5-4fff-b930-b257a9774888'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LSBwuwCHQ31dt2dpjygTiTABPa56AY5bknRIzRvsN6bvvpStwIto
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4a064de0-b1d6-444a-a802-a7116e800953'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N6ITt8d2ImCDaB6owtkhdqnrKgZskcpTiaWMb8CT7s7cqOU7fHKY
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799174692.637, "UpdateTime": 1799174696.92, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "2"}, "CatalogId": "123456789012", "VersionId": "2"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ddfcfbe4-c82c-4d05-8760-4a2e7951d8fb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184459Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vx6qYbtNfQWoxKI8hgclbDD8JHNLykPY81sEAfc8KS7zQfRAYw6o
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ede79a8d-9485-4636-8f0f-e3abff17f020
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184500Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hmn2i2crEJR5Y9naW4W1qPu4Afzh5n36xYUuHxVffExCkVrAc0OO
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>hmn2i2crEJR5Y9naW4W1qPu4Afzh5n36xYUuHxVffExCkVrAc0OO</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/delete-group
        headers:
          Amz-Sdk-Invocation-Id: accfe5a3-0feb-4ee0-aa53-8b5e26d6ff2b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184500Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WrzrpZkPe6cz6DQrHFZi1gT789udcWHIacero1JQOqjm661uTkie
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3c241cd5-e62e-4c85-86d7-0897a6257b99'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: secretsmanager.DeleteResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Y9MKWr5eVBczXdxv4QsfKdtM39bWRynqQuGLnO8TCxmsk34wJirc
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '07979bc3-2047-4d39-8c7c-47b42ece0b2c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TqdIy7dEn3opOx62ercgDZaffx4JgPu7Uv2PtvApFryT6JwVw6Ag
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f6fb0be1-d69f-4eed-a02e-86497237abc9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: AWSGlue.DeleteRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Pk3iApgy44IrGwyEpDhmtjBiefFkodjhelItzskP29qx5qFNaKjM
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e6d3ee6f-e550-4a09-afff-e4c9c7eb9360
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: Fns51Py6R2i0mhBpASDsaEc1BNdODKOywiKFTKSCEDXs5Ds70v3T
        body: |-
          {"__type": "EntityNotFoundException", "message": "Registry is not found. RegistryArn: arn:aws:glue:eu-west-1:123456789012:registry/sales"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: dbc97660-83e8-40dc-8138-ce448b356640
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: AWSGlue.DeleteWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xeq7oYejxy1LxZEevd4Hh8Fk3SbszypbRu4byuKHVn3MUE0A3TAV
        body: |-
          {"Name": "nightly"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7cb0c157-3aac-4215-ad6e-d5cb610dcbc7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: AWSStepFunctions.DeleteActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0y66R0Rcl5siDqptQqDZ4On4H5lDgTqWOSku4g3Cg8JGKuUGF2T2'
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '89b22592-dad9-4aad-a5e6-5fc04f7c252e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: AWSGlue.DeleteTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: k660TsQnUV648lbTjk2fE4wb9kRMyt748VoapHFPaW4ZELe8iV8w
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '03d54b9b-1c20-4e59-9b6e-7ca1d2af82f7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: secretsmanager.DeleteSecret
        body: |-
          {"ForceDeleteWithoutRecovery":true,"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TdrfeqMjRKmYZgXSs2nfIdy5fl8oQhlInnB796krpDwrPPrSF1H9
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu", "Name": "warehouse", "DeletionDate": 1799174700.464569}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5075f7ab-0737-40b3-815a-3cec3d67c5bb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: '02PonPIrQVwnNa8HN2aDBakn2u2XmdgKtY2JFGAMMwGjmUklRmwP'
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Secrets Manager can't find the specified secret."}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3fcac7e3-c642-4f2d-ab2b-f1724f828dac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184500Z'
          X-Amz-Target: AWSGlue.DeleteDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:45:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vbyDLQCbnzo44CztzNgpNlOaMBE03bpcdUMKZw8F7vmJSAjCbP84
        body: |-
          {}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b0333b0-502e-4540-95e8-62f1fd9fbede'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184501Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LoqpOjoKZgezKGGt1HNRx5wBOxgQ4wRUlnlag1RkwM2vulO35ghz
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>LoqpOjoKZgezKGGt1HNRx5wBOxgQ4wRUlnlag1RkwM2vulO35ghz</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_sfn_activity
  resource: aws_sfn_activity.approve
  exchanges:
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2280daae-ae3a-4b73-be5d-eb8a9a6a09f5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ActivityDoesNotExist
          X-Amzn-Requestid: P2q6WkBqI9cEdQvRyRwvcR42WXyv2C8evT1DOaWBgobgXjr0OUwr
        body: |-
          {"__type": "ActivityDoesNotExist", "message": "arn:aws:states:eu-west-1:123456789012:activity:approve"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_database
  resource: aws_glue_catalog_database.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ec93d0f4-527b-429d-9d66-b32bd7f86568
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: Eg9epwCFcOxZ0nnhIf3WxRiPA49neFG3DYbgYwpMSzLLV59OfJ8P
        body: |-
          {"__type": "EntityNotFoundException", "message": "Database sales not found."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_glue_registry
  resource: aws_glue_registry.sales
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '31ae530f-1b6f-4928-a4c3-2d653dd4c0de'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: '5UCGr27pQRftjCnniBNRh9bTr5C8gjIQS2FjwMBjhKKPnOARwCbW'
        body: |-
          {"__type": "EntityNotFoundException", "message": "Registry is not found. RegistryArn: arn:aws:glue:eu-west-1:123456789012:registry/sales"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_resourcegroups_group
  resource: aws_resourcegroups_group.sales
  exchanges:
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: '747f64b2-f29c-4da1-8275-29ad539271de'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184501Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: R8BOcjmXDwK5exsnhrGzEYOPek0Y8Kb4miEodjealuk8qX2khFa8
        body: |-
          {"__type": "NotFoundException", "message": "One or more of the specified resources don't exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_glue_workflow
  resource: aws_glue_workflow.nightly
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '608cd7b2-25cb-4440-95f8-5df3cc46120c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: zyRWDxVR4LfEKVOnahXQ7Sl0T1k8wmooWbNHko5DJFp1RduOvSKY
        body: |-
          {"__type": "EntityNotFoundException", "message": "Entity not found"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret
  resource: aws_secretsmanager_secret.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7f8201f3-84f7-4e82-bebb-dfc02801b3bc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: DoSU3zKoVdMMNAB1ESdrb68EMaMTXOwnVTjCG0gsIQWRf6JqCcpV
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Secrets Manager can't find the specified secret."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_glue_catalog_table
  resource: aws_glue_catalog_table.orders
  exchanges:
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '51c10708-0dca-48bd-a20d-c39d734f77da'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: '5Ptwzi4QAG43qEYyvhsfNEMvBqfg1wMIqLIpolfXj7UO2EGiyZXO'
        body: |-
          {"__type": "EntityNotFoundException", "message": "Database sales not found."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_policy
  resource: aws_secretsmanager_secret_policy.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '495a409f-8b71-4c43-899c-b5f0c3ca141f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184501Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-cJPBTu"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:45:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: tIU1jv6Knum3u0HfYLdv0pRSPTrmYQ4opzIaWXmd0EwyryhphsBR
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Secrets Manager can't find the specified secret."}
end: true
