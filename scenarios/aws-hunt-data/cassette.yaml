version: 1
recorded: '2027-01-05T18:51:23Z'
setup:
  configuration: a7a7
  versions:
    hashicorp/aws: '6.46.0'
    terraform: '1.15.5'
  environment:
    AWS_ACCESS_KEY_ID: REDACTED02XXXXXXXXXX
    AWS_EC2_METADATA_DISABLED: "true"
    AWS_SECRET_ACCESS_KEY: Redacted03xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5458ea2d-bb1b-49f9-9980-71275c1b466d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185126Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AJTN0YPv3MW8qAnGv6t0YnAzg9w0aiQmfIvMmkInk0UcVg1JTvkt
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AJTN0YPv3MW8qAnGv6t0YnAzg9w0aiQmfIvMmkInk0UcVg1JTvkt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cfdca3a9-29a9-4a1f-8384-9bc88ad1666a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185127Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1fCG7niNZUwNqk2a7VOyTITrkQMNAy7p72bto1rxVhnPM44StcGZ'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>1fCG7niNZUwNqk2a7VOyTITrkQMNAy7p72bto1rxVhnPM44StcGZ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '73c76d4e-eeb2-4323-8a5b-8c5081e2251e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.CreateWorkflow
        body: |-
          {"Description":"Revision 1","Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NmkoVQdUvXgsEFuxQR0zvLW23aqHJrUNE8MAR2LAcDiqid9phRlD
        body: |-
          {"Name": "nightly"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '629d1b22-92d8-4081-b5f3-d004c0f441b5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qEY4BytOnThmMZhcuD0HybZtKynJ3nNQEDf72yPaUw4xqacPubUN
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 1", "CreatedOn": 1799175087.048, "LastModifiedOn": 1799175087.048}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aad01bac-4678-4f29-9c82-4883f24d1b82
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xIZkUGiulNoWSb9DhYSYqyAv2cC2q5SmYZu8bUIErw4wFCiSh1SD
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: f887a626-f203-47f0-9a1d-1da76cd96e5a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"Description":"","Name":"sales","ResourceQuery":{"Query":"{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}","Type":"TAG_FILTERS_1_0"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MMdUGDIvuViWFglC546HKFuCStfZmFUh888KbbFE1VPZC1kMD3bC
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}, "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}, "Tags": {}, "GroupConfiguration": {"Configuration": null}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: d5c680ba-78cb-4d27-a285-79f17e4de7d2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AHhdJp4CSvTkhS7ElX3sqK2y0Au59gCVp1CSSQcASlvaLQHIqJuE
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: f47fe49c-1cc2-4a11-8bb3-a04de215e3b6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yTKltcapPC2J4BoYiKiwaZqmvFUU5i1gewLND8dMMKrzcyI5z1QH
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '95e23c82-1cfb-480c-b82b-887d7ea33293'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NWnvNIzmwwp42rWjyK0WjemyUe9K1Q2lxolUolsnQK1nlb3n4IxT
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '3a913628-ec05-4b3f-920c-80fc56335e02'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185127Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dZuhdtMEsWGYutERVkHxlRHZ6ylTnSpOyiot8MxfnPGDjvVa0mqv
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
          Amz-Sdk-Invocation-Id: '672bfcb1-3763-49ec-9b10-e8a84eac239a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.CreateDatabase
        body: |-
          {"CatalogId":"123456789012","DatabaseInput":{"Description":"Revision 1","Name":"sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GlS2ZEACLAtDDtac1nq4CpkxUAUvv8HmyWPpIy8v7EWmiBVQWzMR
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1859b03a-de3d-418c-9a20-6ed3957cba61'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ctTdTp9sMYPfREYsIwuWN9dJV9mJSCd7BTu67kpbEpMWwSJR7Qjx
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 1", "CreateTime": 1799175087.087, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f3705136-6929-4a14-9e75-a7edfb115b54
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MocXQTjsKaljA2T5aWTLr5Jlk4LNL5l1kXLqzNMAzclJeuIGc0td
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: c83dd5fc-ad2f-4b94-ac01-bbecbd494d0d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.CreateSecret
        body: |-
          {"ClientRequestToken":"terraform-20270105185127098300000001","Description":"Revision 1","Name":"warehouse"}
        varies:
          - '$.ClientRequestToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yWVnwfl8GRfFOpYQq8AH6yHlyvn6F8h8kiOxkeBPVU6B9L51t4Gl
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9b59a347-2143-46fd-8ca8-2d8a0e8553de'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qmqmrh1MfDBKZvcAiBhkIFZuYLQTupQ2gGa6afRTkVzxFi0reCO7
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175087, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 1"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1401558c-f532-4de9-b5cd-3a7cfdf926ab'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: r93B4lmW0R8a4yx5FCg0fPw2MzCr4IZPyoZkiNstGeKSFvKE6fMc
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175087, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 1"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8b939616-50c8-42ca-a18e-ac47ccdf6659'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OT5rRaOuwIrpAXS3CQaELaWNwaQ7NXbtC8xoEduXl3XzCnkeeLzG
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse"}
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
          Amz-Sdk-Invocation-Id: de7e6fb0-376f-412a-8516-a8d91698b484
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSStepFunctions.CreateActivity
        body: |-
          {"name":"approve","tags":[{"key":"Revision","value":"1"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AwX12AzRL8PpZv21PTW3jqg6g0ywzDyBCik7Jpl7ohFbsEfGQKvc
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d81738e9-b7f9-4c88-82e8-dcf348f0c05b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BrSxDnUsUqqmT6UzfaTViOXjF35xQjgiCUcNbhSVgdtD097XsaOo
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '036a99d1-0704-47a9-bd15-d4371650a7ee'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3QZDmPopAAir8i6d7EMznlZJh90oCXH9WOtzjYFj9AojhG3LOknB'
        body: |-
          {"tags": [{"key": "Revision", "value": "1"}]}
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
          Amz-Sdk-Invocation-Id: bb5922d9-cf0a-4bc3-a8c6-90c6db6a7349
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.CreateRegistry
        body: |-
          {"RegistryName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kebAZnQWrsimDnBlosIhOLfaPcYJt9UQ8O0PG3SNWVO3m83pTH43
        body: |-
          {"RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales", "RegistryName": "sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d04d5d71-8da4-4bae-acab-3c818feacef1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pY03fMzdlEwrxIoxfEWfCKGS8oBo9OW9gtlvfHNPt0AIdJdqttif
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f6e44912-8e9e-4690-a9b7-0985782ec0c0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7EB3P6jc4KrNRzDk7d7n3vbkEhjuEM8pdYYZBYnFBI8S7kemVQnf'
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: ac7c27ce-749a-4d7a-9867-02faca766323
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.CreateTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableInput":{"Name":"orders","Parameters":{"classification":"csv","revision":"1"},"PartitionKeys":[],"StorageDescriptor":{"AdditionalLocations":[],"BucketColumns":[],"Columns":[{"Comment":"","Name":"id","Parameters":{},"Type":"string"},{"Comment":"","Name":"total","Parameters":{},"Type":"double"}],"InputFormat":"","Location":"s3://sales/orders/","OutputFormat":"","Parameters":{},"SortColumns":[]}}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JzOPLKP4cSrxFRKaTBWQ6jkhJOkPnV4ZxyGbg9B7Cb5nWZUuUeQM
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4ab54f64-ab22-4c55-af2e-7028af0a35b5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7yT7bMc9P0ZvbkaRPw2ATjWDeGVXQ67QlUdyTG261wcTbm8tsJGf'
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1aabc696-edeb-42fb-9b12-feef58bdad44'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f4SNH9Oow8aRPkw31qQo7g0cNhIAqpDVJrILtKb19aCKzmSToKjk
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3659984d-79d4-4334-8792-80a80702870c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.PutSecretValue
        body: |-
          {"ClientRequestToken":"terraform-20270105185127167700000002","SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","SecretString":"Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
        varies:
          - '$.ClientRequestToken'
          - '$.SecretString'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NqmKsGvoqmS5kZCKRJ7g0QBQyPK90iT1BFkVG7uHIxMrd2mNJBc9
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"]}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9b2a1e6a-72a2-4a91-ac71-dd12279792a1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lw34EWC00igDqFfFXDOFtVujTKkPV6MpXXSrySZ6AEKftGylXIYt
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '29fa9104-bb17-468d-8ddd-4321058a79dd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5GxSvxvAf4iI1dj20ayw0icEQYOeoC86uUd7cS40cS8B9KAx5DsD'
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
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
          Amz-Sdk-Invocation-Id: c7b6a7b9-3c57-44a8-921c-93f883441579
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.PutResourcePolicy
        body: |-
          {"ResourcePolicy":"{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}","SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vNczWQLC0Nt3bQfzh5Bls3Wifana4hMna7N5HHeZbrDCQlXvbHJo
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e9703551-aa98-4939-b5fb-0d8dd59afcd8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cAOz9zLkEmGN59gVeA81nd0BiLSQJntjwJElKyRpMHEw5EPL9R5T
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: daec72cd-d604-4b28-8b07-f06bccff252e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lteYWX8ccE18uBhuhhXyKqMDx6UxRgAQDIWcwu22ubY43fLwcQti
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '51c9aff3-1697-4b40-8641-c1923637a351'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185127Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aIujx3qjNMXNlwWgU97FijfnlaGXB2X0jhMTtyop5f413ncvsLGw
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aIujx3qjNMXNlwWgU97FijfnlaGXB2X0jhMTtyop5f413ncvsLGw</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '21fe9160-58e3-483a-8a94-17fb0779e5c2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: r22NYg4vNT5utscviCf4WzBcguFdE27TrtYuQyew7tsHwTSXlt8q
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 1", "CreateTime": 1799175087.087, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '683136ff-028e-49d1-8bb7-79f9034f26a9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0M3VuAGhiSwBHJ4OaytE2VXoQWCg2QmqVGklChmP5ZbZk8ID6HZd'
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
          Amz-Sdk-Invocation-Id: b50b2b8d-320b-4975-85ee-6329adee2e37
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2HVNSUJdy0J5dWdtJHzXxYBIGctJ5ZcuCgfNsBBaWDiZLYoyx94Y'
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175087, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 1", "VersionIdsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}, "SecretVersionsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8e538a84-3215-4f7c-b1c5-efc25c04c714'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LJhB2WiIWnJBx8nrqNbuw2VPcfppxlXtBGdIg5nfSCbfO0eqyle8
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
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
          Amz-Sdk-Invocation-Id: c2d87368-671a-4e44-891b-a330b73580d8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0iofrMlIhE23b65hj7qqhlDaHQOZkjZEpOBpJTrSx2qUq6CFdqL8'
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c810e097-bec7-45ce-9b31-75d416ef2a9e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: G8l7oCcLsgVwwrT27LeIO01ym43br5T4ouol84dk4WSAPf6SFnG2
        body: |-
          {"tags": [{"key": "Revision", "value": "1"}]}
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
          Amz-Sdk-Invocation-Id: b6e31ee8-475d-4965-ab22-a9b37e278927
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JhpX1jmVJLWDJc61eTIe4HAZeY5ZkpOy0E3gHWYqFX8Fk3Vm3bOH
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0c2c6f8a-b435-4e37-8ea7-218f419e7078'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WaJb37Dqr07u0kpQJhlT5dTBpSU5YrXo2Wx59y4du9xy3EBwJzfW
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '92999467-4f27-4690-9d36-65282e9e65d6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: D7GLjVB4O17lQeJbzAb7MR8vNOHwiFVrD0TxuO8Gabj0BgfSElQb
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: b104cb9b-e5ab-4ea4-87e0-4e02bdb78235
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ql8lcgRxGm6orpddctt70u4Pwzauu7h0YzZK4mfMogc2B6TN2DK6
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: f7b585c8-4017-4817-bc8f-eb62c32fa935
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185127Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yDWR4tv78F1EBM3BRWg6TJeZ388vqBEjryh4ugHl2R1x9ic5E0Iu
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '1b66e726-c55c-4bab-a794-ede4b04a58b3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185127Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iDAwrSv1skyRGBooEmgMVY5rMkDID4JGkjLRfkyWc7bMXKJhtN00
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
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
          Amz-Sdk-Invocation-Id: '2d22bfd2-62d4-48a0-87cf-43b210051854'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BAL92lOSNYQxO1OBpwiIEF3OlfxROyoctGtldUpj4M0CLiHsw3Wo
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 1", "CreatedOn": 1799175087.048, "LastModifiedOn": 1799175087.048}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1cff7f0b-5315-4a80-abe1-1cd2c30aa8cd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RD3tjDUf5ibSeeDir8XLKZ9AOTCiYWdIiLYBLT7kOuWLp4EkbpMY
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '4ca9cf24-9d3a-4a19-b3f7-b5b4046036ad'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: of1uULHoqxcdanVXOymFJQzOEDJOzW3KYnMyv9Ltq8RlNiTW4wKp
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c7915e56-ab4b-4663-a575-9ddd5dc19ab7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N1VGfYBkCCrL7GdVN59QnjrnMDqnjxePlFh5XN4iwgPznBkgIcSi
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
          Amz-Sdk-Invocation-Id: b595a194-70c6-43e6-8e00-7a003f1c4621
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7dwdKckKYENNlZHD2dtQ1vK3xQ6WZoFu3yeoNAh2h4yroNCcSTEL'
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9d464479-136a-4b61-ac4d-686b11ac1f3e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185127Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YYElHNQhMxT3wNjjQg8amADXo4eUZ0j8YHX8nsiDpi9g7AB0XEzV
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e26e8fca-7ebc-48b9-8ca3-416caa318196
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185128Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IGaOqMJdCHpLdFXyHy3xbt8k2yJkHKySLC0txdsgPLtN3SotOREi
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>IGaOqMJdCHpLdFXyHy3xbt8k2yJkHKySLC0txdsgPLtN3SotOREi</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '5337f387-8bc0-4ccc-965d-bc3c872e9d4c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: alJG2XSmCvMO6Q4K1cNIkpzxpUQrjM2W9vW5xy91I7fh8IBUJtZF
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175087, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 1", "VersionIdsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}, "SecretVersionsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6d902074-af70-4e71-bffc-173865b2888e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vIhlLLIdjdg7H1EmOPWesmJnMBuEGFxK8yjGPlUeQp8IUWHPSXTF
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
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
          Amz-Sdk-Invocation-Id: a477a401-a367-4460-9440-0f93944a17ca
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UcbrqJB345FUC0OdGRwjpq9i3v0UciQMmZPQibB1SvTsCypAR9dy
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 1", "CreatedOn": 1799175087.048, "LastModifiedOn": 1799175087.048}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7faeeef9-7691-480d-a143-8df240481a59'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OGmS6Kh6tKVcvEGBg72EJsPokQjmzzsJxU2lnOR9F0VuD0yDOjJP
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
          Amz-Sdk-Invocation-Id: '26dd25e6-32a2-4ced-82b9-b3961a72af91'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4yTwRj5K9A1E6R0PTkONrrLYdQN4dntIfa0DEuB2HpPls4UBhvv4'
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 1", "CreateTime": 1799175087.087, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e2df51f4-da1a-4d39-aae8-e6521d6f6ea8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0K1zrY0ddyV8ahSmZDfJVEWoJBP4UMW3BKrh2OxUkpoql2rKPG8H'
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '5fccd75f-4be4-48c4-b712-f917d0f57f54'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rE9NIg3Zn9FKkcW3kHNKtR1mbXZwN6YvjRmyxAz0OYZpUtYINIOU
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e20cdb97-7a3c-4345-b158-b7e96167e363
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LCn5xzrQxrHHEruRwlR8l5KzZhfkgzXqQDSIAtDoJhYEpePqGuIV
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
          Amz-Sdk-Invocation-Id: '36949425-91c9-4c9a-8658-b8f4b30a2e16'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VnrQGOCu5Wo0x0lQYPNYTuikJILHd05rmGw9hWCAVTcFMKJhQmCI
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '04ccef1c-0de9-403a-b765-7b0fd324da42'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vmG16BuTfhCxrOEEHQl3ubvNZao67wUmqVnhdYHEfZJAFc1SKX6u
        body: |-
          {"tags": [{"key": "Revision", "value": "1"}]}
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
          Amz-Sdk-Invocation-Id: f3821f46-21d8-473f-8ffc-ea947a6d308d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nlJagTfuMYPuBNWs2TjwhUAmF0DJBvXlCjDOgIN7D1PlhWagUh50
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '6a77c542-0ae6-4e9a-b8b1-a4320b60aba5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PblFM5K4hruBoKoMeuZwiisIZ94pn470J6hf0iUUZuYdocVYFIxw
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"1\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: dda2f0c8-e19b-4052-8acd-f61b82a8f225
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OHEJ0e8aoz889kIzWH0QNuSEGuaFIRL3CjSQg9H5QCRPYUmLkgNU
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '12f5fc12-e117-47e9-9005-b1cb9b56dc7b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185128Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Xn3PoDSJUiP9UdhEqpCDIeLWG7WqGptWWTpfzERWH0WDfeksvmRM
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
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
          Amz-Sdk-Invocation-Id: '9fc91bf5-32ee-47d9-ba82-6ee1fbba1052'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rKGORPMeUS1AHS7qQ7hrGS0DBWraiEJH9AGknKMCf9DUyLw0Ujsq
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c7b5af0d-b52b-4db6-b455-9d510102567f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: neutwRZ1StvYZ3jDwGi1syiAmfhlFmsqUykZKSHL4rZnNMat4MtP
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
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
          Amz-Sdk-Invocation-Id: '0e6d0d29-1ea8-4309-b010-58ba15bfe75b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: J1jUS4op9idug1kkQD6Do2gvLWI2uE87fueMHxWAIbeQrd9Slq42
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4af01d15-5ceb-4e23-9c1a-d09f89cfa9ce'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3TXtBK0qACoWX4ucq5YoSa9LbBW3MIzk9AOgKaLsMvU6Cspf0uIC'
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e3ce6fbf-c483-48f0-9cf1-ce7deb3c9f7d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185128Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YeMbTlAJ0vSxBNe8p1Q2F81ZmADBgS59SqoamdxdsGGdWqTuOfud
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>YeMbTlAJ0vSxBNe8p1Q2F81ZmADBgS59SqoamdxdsGGdWqTuOfud</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '52826095-5e6e-4448-b41d-c5454a69d4b7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSStepFunctions.TagResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve","tags":[{"key":"Revision","value":"2"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qdnKYP6glHWNsGwyy3JfoFqs7kPOiGc5m7xmZDuXalO3dj3GVaGo
        body: |-
          {}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '908c6340-9fdb-479f-99c8-ae1dc1e23c44'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TjH8VADM7cYod7wnFJDSbLVAVymYxMvdjfoxM9oHnmAHJAgJxenq
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ef0afa6-5755-4679-8bf5-92e6046469f9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vOsni5OLukL2pmqFSNIwTvRnvpsXNYR2tpnQhmIQh6ECjhfrmG33
        body: |-
          {"tags": [{"key": "Revision", "value": "2"}]}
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
          Amz-Sdk-Invocation-Id: b7a4ed89-532f-46a4-90a6-ba063708e8b2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.UpdateDatabase
        body: |-
          {"CatalogId":"123456789012","DatabaseInput":{"Description":"Revision 2","Name":"sales"},"Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '26MKNW5EzLGxjcPW2fRCnl3mWu9oWniRx5yatRc3tvWqldAHi7kJ'
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '36b8c6c1-0995-432d-9892-b9a4768052cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1jz5iVCKAELUButYFI4uCKEUqzHq1Lsehdy6SKuVnaFQlOeez3pX'
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 2", "CreateTime": 1799175087.087, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '83543ff8-3900-4c33-b7df-772d5f048cbe'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FhzUeM6cvIqhS8PNYbbOsAfKYAl6lQoXtc7D2as3uvzjrBsv5ljV
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: b0d34d0c-9e4e-4adb-a427-bc5d921dd20f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.UpdateWorkflow
        body: |-
          {"Description":"Revision 2","Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VAPs5FwXqUrRilrzWBj9kjwFyR7dB9b2VKXELpHgCuediB5plyI8
        body: |-
          {"Name": "nightly"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8462e578-f4b6-48a5-bd33-a4797afb99dd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6ZXlchGFJ0aX4wBnxlRbILSfyb60CqkNNRkjJnskikiQ7M8uVu7Y'
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 2", "CreatedOn": 1799175087.048, "LastModifiedOn": 1799175088.948}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3bc27dfd-610e-4d2e-b6d5-5efc66cfd2ab'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kEPFgjRKEHNfYO2JDtDNXE828638qT0b4Z4Hrj3fHpMvkrfAWsmQ
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '09e4a812-0089-414a-9bf2-815c6d337b18'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"GroupName":"sales","ResourceQuery":{"Query":"{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}","Type":"TAG_FILTERS_1_0"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fqBJmKHV6gG29Ij7RAvApoNOtNthhKJnuLmYmdkPdY53pMm6yB1y
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group
        headers:
          Amz-Sdk-Invocation-Id: a9033ad8-86f0-4b3e-a0ae-9d06f0d06baf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HsXDNKXyXA37XKWSRmSackUaiL8TVCfuKyDEJKb73Xh5yNhuxpkj
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '51e009df-989c-4c34-8661-a1a7ca6c724e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TcaqpuOiGwa9nochJZxfusVn9weHaBQ73NPzNmrc9jFHkesT3dz9
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '21d67fe0-dbf6-478f-af64-2eaa3f945539'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185128Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ngEQBSSXw11muJuzvkOrNou9c9Uob48env8uvc0e7Zvne6OagouH
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '1b120a76-e7e9-4f2b-9d7e-46035603e3fb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185129Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mv4XEweI9iLMzuQacZE1IRjX3AUMxETX4klkCw0Lzv7UB5McuKiW
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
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
          Amz-Sdk-Invocation-Id: '5f6b3f4d-a769-4f92-ab9d-af376cfbeafe'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.UpdateSecret
        body: |-
          {"ClientRequestToken":"terraform-20270105185129027400000001","Description":"Revision 2","SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
        varies:
          - '$.ClientRequestToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fl8qJBbm35T33waBprLOdDk6hfbOHxRfHcsGCE1k66kLP9bvrrv8
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '37661bd2-eb19-42ab-8a2d-82bad68dc1df'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ThOivOF3oRWT6XiGPVqDbM5mdgr8ZO7Dwpt6tvgv18jVp7pmMIYc
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175089, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 2", "VersionIdsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}, "SecretVersionsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a52b3913-5fa3-4d98-b8a3-c7c5484d941f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: T7jkLLpjYQDobJ8esv8DcacyL9MnUEi1hyvBRj4lTLo2ydmlNzvH
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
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
          Amz-Sdk-Invocation-Id: '805b96ef-3f99-42ad-9f7d-b79435076364'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185128Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: h5OsY7DxIALiFrPQ91lvhmwPDcgD5K23J2MmGnhFUIbXW0GmTPXY
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"classification": "csv", "revision": "1"}, "CatalogId": "123456789012", "VersionId": "1"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '58ad1064-e6ec-4d82-b3cf-a6729ecf60ae'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.UpdateTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableInput":{"Name":"orders","Parameters":{"revision":"2","classification":"csv"},"PartitionKeys":[],"StorageDescriptor":{"AdditionalLocations":[],"BucketColumns":[],"Columns":[{"Comment":"","Name":"id","Parameters":{},"Type":"string"},{"Comment":"","Name":"total","Parameters":{},"Type":"double"}],"InputFormat":"","Location":"s3://sales/orders/","OutputFormat":"","Parameters":{},"SortColumns":[]}}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UTkhtYlMHBKbqJ23xwStPlliiRbdOcUnC8pKMb79qS5lC44yZjUM
        body: |-
          {}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '26c4595c-a994-4303-9622-52e3d1f365ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2ftPKYOGeRpvEbjtWKHXmy0xSZAIwyapT7Cr7yHnU1iGZN9jq7DC'
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "UpdateTime": 1799175089.08, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"revision": "2", "classification": "csv"}, "CatalogId": "123456789012", "VersionId": "2"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '29e8a99c-e6c0-448c-ae6d-6ffd0187a354'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0Y4uOskLyPdXptnZpC2Qgjk3j9imzM1CdXLFP1dA2LGzkgKjVTaR'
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
          Amz-Sdk-Invocation-Id: '670358b6-1f88-45a2-8743-ff246700f422'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185129Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iNnVWmon80Kfb03Mu7s6SfVyJ65AmRN9PAOABEfPlJTjqLPKoxuu
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>iNnVWmon80Kfb03Mu7s6SfVyJ65AmRN9PAOABEfPlJTjqLPKoxuu</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: c3c764da-58ff-4f1b-891b-d26357a1a8e1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Y0vbl76SkBpU2aBY5zw1tVbOP5RG1GS73K5exJRzHOrZNPC58XyT
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 2", "CreatedOn": 1799175087.048, "LastModifiedOn": 1799175088.948}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '98efad25-27c6-4be2-869a-659132d4821a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nRGHYunyI5gxxkMti1NQwhyjkPRCKYZEY3hv4OpJbS55urcXjTkE
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '15a04648-546b-4861-a7b1-e6be61d8cd8d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pJ7Cm7v91AMhcGTEOgXUvRuFE6byyWWBayE6I253SZqrFHYjqPHB
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '766c6e72-99c3-4225-ad33-293fd4e5a101'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: U16rJQOspwDbTLyS1yDLleOkruvOa5l1zI7Q2RYL3IMCAmbyxkG8
        body: |-
          {"tags": [{"key": "Revision", "value": "2"}]}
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
          Amz-Sdk-Invocation-Id: '428faf37-c89c-42c8-81fb-fa59f7b64707'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sZImeKJz7dW7kIHlRQMSxedeoWw0TE4CmpbzAamqP5hPTBElpIcl
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fcd255a4-65e2-48c3-b91e-9f1c8138fc9b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6ZA0B5qXTbkQnSKWFqipZhpdfGAzTF4vdzGyR9J9McCcbUEiPCUK'
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: d7bb292e-2154-43c5-9e6a-e0defbcb1d28
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: isdazaYhKsImm0Fo2RBtHi6DYnx3wmHvpzM8GfV1HXt5tC9vfusU
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 2", "CreateTime": 1799175087.087, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '913e967c-5a86-4c78-b379-fed5d7a52255'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WMARuf7tXZ757gN3f3ZnEq1tnngoUMMDEXogzO6ymOuyMxBhia56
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
          Amz-Sdk-Invocation-Id: '3520905c-4c6b-4156-8db6-001ffaa24d33'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185129Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Fkg1l6uRT0WYq3F9KBGrHK2cdgLGctg3OuC1hzVmG9ggR1f8A2za
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '11a7c4a7-d5a1-41fc-8aac-23bb386d7551'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185129Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XMj4N61B4g7viYUM8etrXHSIgRSA26BXl4FUbzi8rrZFxC1F6mBI
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '6684d5c7-c75d-49c1-8013-3943df5ddecb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185129Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: huqaKMMSso7UJkBRiTsS2dtTl0z6KpAHlxFKGaEJfg0a6iytIoOm
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: acf9a92e-becf-490e-ae28-fc28f2dea9d1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185129Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1SDG6Ln8sjKrnu4WPqK1Bd32NjBieolXUEc2lzSBWpxbQd72j7g1'
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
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
          Amz-Sdk-Invocation-Id: '7222fbfb-bca6-4cd4-b274-9f3927818884'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oKu9StvmsI9aVKrVIf5SrnEvLN5xP7FGH3tFs5nMBmNN1iTWVr1Z
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175089, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 2", "VersionIdsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}, "SecretVersionsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9add8417-6724-46ff-a85e-7d6c104106c5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mA8P1huNyEyZqmFf1Aq5uMJBOOSZkIUz6bvhKVgyyfge2PRldvBF
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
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
          Amz-Sdk-Invocation-Id: a6452909-7cdc-4cd8-850c-4830ffb445ea
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: a3UMOIYjG716MqGUvlpxQKnx8MnFwsO8zpNB0n2kqfGNfdVDtV6Q
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "UpdateTime": 1799175089.08, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"revision": "2", "classification": "csv"}, "CatalogId": "123456789012", "VersionId": "2"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '85aac63b-773b-45b5-9cb6-496c35163c21'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KdflrqZbIida4GKE9HBGsiQAZHhAgqwUFfCy53FNf0CaVubGcgVc
        body: |-
          {"PartitionIndexDescriptorList": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5e65899e-b290-4c0d-846e-a82bbe8068e6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: O3W0LVENWfV29s0rTgjTP3tTBkKO2jhtL76ZLlL9ue58LSSsl8ka
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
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
          Amz-Sdk-Invocation-Id: fa6d6e77-0e6e-483b-b23a-32e0714c5511
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185129Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zTNxGROnI2nRN7m3UyRTlRqagj8WjrVLDnxhaMbUT3yWBa8S7FzA
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b5ba9505-3997-46fd-b20d-e631d38e06d4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185130Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YCFAKw3p6BzDwwDQlsZTvWHAY34zgQHnPFeFV1lM0VlJtOpqUx9L
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>YCFAKw3p6BzDwwDQlsZTvWHAY34zgQHnPFeFV1lM0VlJtOpqUx9L</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: c874fc3e-6e58-414c-b51f-e315a68c6de4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gMZ6gcl3koLbb6KAxJGmpDLzZYhml3HoPyamnXkujzEkLGElps6Y
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f76e6c5e-7694-4ea4-8dc0-f69d77138f8b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ev2DWeFAQqC89ewwWwbHyJnVz95Ox9vWEcLTNp0WHhlBMW1xjgJJ
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '70e74024-3721-4b6e-9415-76a72fdc4279'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185130Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RtWVcHke5fngJ2Ec8alG25odwYUPhyYustGNIZgE112DPL07agwf
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-query
        headers:
          Amz-Sdk-Invocation-Id: '3af64c0f-1b81-48a3-9a9d-54c1d606c908'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185130Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: R6uYxrFNM1L6dLIhKMrOvUKkQ5UYiyPjmuo5ut0tnfYYPr90JVHS
        body: |-
          {"GroupQuery": {"GroupName": "sales", "ResourceQuery": {"Query": "{\"ResourceTypeFilters\":[\"AWS::EC2::Instance\",\"AWS::S3::Bucket\"],\"TagFilters\":[{\"Key\":\"Revision\",\"Values\":[\"2\"]}]}", "Type": "TAG_FILTERS_1_0"}}}
    - request:
        method: POST
        url: https://resource-groups.eu-west-1.amazonaws.com/get-group-configuration
        headers:
          Amz-Sdk-Invocation-Id: '334eb346-9066-41e2-9114-7387d0c762c5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185130Z'
        body: |-
          {"Group":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RaWTzVtjW2hIkc7xj1jhoScIcWWkYb3Mm3d8tCjSpEMQ6Sywj3Cy
        body: |-
          {"GroupConfiguration": {"Configuration": null}}
    - request:
        method: GET
        url: https://resource-groups.eu-west-1.amazonaws.com/resources/arn%3Aaws%3Aresource-groups%3Aus-west-1%3A123456789012%3Agroup%2Fsales/tags
        headers:
          Amz-Sdk-Invocation-Id: '888557ad-ac3c-41ed-9ddc-b6e2ddd98136'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T185130Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: crocLLR1ZeqEGIyg8xMbqq1Of8ystXzdVSVvyFUfa5JHhX8IKpfr
        body: |-
          {"Arn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Tags": {}}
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
          Amz-Sdk-Invocation-Id: '944bf6f5-9c02-4950-942d-87f94f233de2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: v9Xtt0PwiPoyxV3WkB4nFnoxaipJQsDZTg14KBMcfqSL9kDkivwG
        body: |-
          {"Workflow": {"Name": "nightly", "Description": "Revision 2", "CreatedOn": 1799175087.048, "LastModifiedOn": 1799175088.948}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7103c3cd-5d6d-40b6-b6f2-9b6d1177355c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:workflow/nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GVeWKt84lQx4Dypon1wEKUuzFGVXuRcqn4ruOjHPszhthM5cUGCt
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
          Amz-Sdk-Invocation-Id: c71ab639-d944-46d7-8cd5-596c234fa3f8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7Rkwyw3N54qjM7VZR9Ihu9SGsuIxqY5qth0iqt7biwQ7OPKGyJPl'
        body: |-
          {"Database": {"Name": "sales", "Description": "Revision 2", "CreateTime": 1799175087.087, "CatalogId": "123456789012"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a3135a3c-ca64-47d6-a488-9caa6e956479
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetTags
        body: |-
          {"ResourceArn":"arn:aws:glue:eu-west-1:123456789012:database/sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ATDR1BvsZszwvwWOjGMeDWWR5a6N8LvquGf8JVTKTTTip7qWyLLJ
        body: |-
          {"Tags": {}}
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
          Amz-Sdk-Invocation-Id: '9744d591-487c-4b7e-a06e-566e71a6b96b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: i9GAXpjHBFCAljFCCq7OPkSgsOnYihcxzMI8tTw9uSaHYQytoga2
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "LastChangedDate": 1799175089, "LastAccessedDate": null, "NextRotationDate": null, "DeletedDate": null, "CreatedDate": 1799175087, "KmsKeyId": null, "Description": "Revision 2", "VersionIdsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}, "SecretVersionsToStages": {"terraform-20270105185127167700000002": ["AWSCURRENT"]}}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b93567bc-93a6-4301-8541-2014cbe11e23
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oItwqAdsQrrhjLlJxIYK8rdXH5BvHAcKRj2NlKjBWT5lHv63Tl1A
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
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
          Amz-Sdk-Invocation-Id: f4ac27c9-3ff3-424d-8c06-fec22dd758fb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HhdFa8254SZCWUrdZ3xDyZ8SrXy7zkuRaeiKt7QRzZT8bXVlbQFc
        body: |-
          {"activityArn": "arn:aws:states:eu-west-1:123456789012:activity:approve", "name": "approve", "creationDate": 1799175087.12}
    - request:
        method: POST
        url: https://states.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9d88b8a5-9c20-4fc6-8cb0-3361c291a80d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSStepFunctions.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xOFrccwoYrAlpDd9s336BRQetty2blTWe5pASSX9G64Aitm0hHXX
        body: |-
          {"tags": [{"key": "Revision", "value": "2"}]}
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
          Amz-Sdk-Invocation-Id: e5d9e39d-cbdb-4fc4-ba62-399d87bca849
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fx6SfJZWERSmwlwoKZTZNvfEj67KMlZNxlMHoBRcT5tbxLdEV1Wc
        body: |-
          {"Table": {"Name": "orders", "DatabaseName": "sales", "CreateTime": 1799175087.154, "UpdateTime": 1799175089.08, "StorageDescriptor": {"Columns": [{"Name": "id", "Type": "string", "Comment": "", "Parameters": {}}, {"Name": "total", "Type": "double", "Comment": "", "Parameters": {}}], "Location": "s3://sales/orders/", "AdditionalLocations": [], "InputFormat": "", "OutputFormat": "", "BucketColumns": [], "SortColumns": [], "Parameters": {}}, "PartitionKeys": [], "Parameters": {"revision": "2", "classification": "csv"}, "CatalogId": "123456789012", "VersionId": "2"}}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3a7d43f3-87fe-46da-ae8a-49d9654e2c97'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetPartitionIndexes
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","TableName":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: I5ZWabFL5DzPP33haBKIrdGDda4Lk35cQtvDsMhMeF4OthVw9hHY
        body: |-
          {"PartitionIndexDescriptorList": []}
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
          Amz-Sdk-Invocation-Id: aefff96c-51de-4318-afe4-e91cf8a56c89
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iYlGKzFvC8PDwE8KgA9Z3uYaWUXn2PukmjX961wJZbfMXAWXdkET
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "ResourcePolicy": "{\"Statement\":[{\"Action\":[\"secretsmanager:GetSecretValue\",\"secretsmanager:DescribeSecret\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Resource\":\"*\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '12ddc364-a885-4a63-95d7-412733ea7bd8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gj1hIKbQ9qrw7IRHWJCjOr4V6VGWXlTBjupxkxZkLt2UaLj0TE6H
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1fdaddb4-8d34-4f28-ad49-865dc30e8ab7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185130Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wE33ckPkkolpAwtzoqnH8Mfzg9w9fs4s6NzP8qgKvtiJkHkrqWJr
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>wE33ckPkkolpAwtzoqnH8Mfzg9w9fs4s6NzP8qgKvtiJkHkrqWJr</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: b0cf7634-5ce8-42bf-a2d7-9cb6a148c3f1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSStepFunctions.DeleteActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.0
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2Vt5xw61B0xfsQdmZHLdq4gemrbbdQoGFuauMa7UvgqaAOXR7JWf'
        body: |-
          {}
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
          Amz-Sdk-Invocation-Id: '88b33a28-dbd3-41df-aaaa-5d347782c3a2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185130Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CuvndtSOBxHKvtelUftUZTTnbJBPeb5pB2gcxTqEbH6gsF7fTWNv
        body: |-
          {"Group": {"GroupArn": "arn:aws:resource-groups:us-west-1:123456789012:group/sales", "Name": "sales", "Description": ""}}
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
          Amz-Sdk-Invocation-Id: '162ad908-d5af-489e-993f-ce4620477a21'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.DeleteTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lz3HtcUumKKumH6OV4iIk3EvzO1xeqrwptrqsYsjoECViwv7rNTd
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7a7cbf06-0f1b-458c-a66b-83de058810af'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PpomXMHFQIjAt8bJ732V1hLXXhMckr835AZZ4PcjvxPsOuIyTL37
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "VersionId": "terraform-20270105185127167700000002", "VersionStages": ["AWSCURRENT"], "CreatedDate": 1799175087, "SecretString": "Redac-ted01xxxx-xxxxxxxx-xxxxxxxxxx"}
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
          Amz-Sdk-Invocation-Id: '24fdde48-552d-49d2-93ea-cb6e18da72a5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.DeleteRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bbSJnqralU6QZY2MvKgJEbPNfUT791jPWlWXkNOBjI1rjBzgck64
        body: |-
          {"RegistryName": "sales", "RegistryArn": "arn:aws:glue:eu-west-1:123456789012:registry/sales"}
    - request:
        method: POST
        url: https://glue.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e4c73824-4efb-4634-b434-9d250636f68b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: Cp0jvg12wDAWQpTHKBfVxiIN0NdmBQe0MVTSt4yEZER7qFUnEBSu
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
          Amz-Sdk-Invocation-Id: b5634e68-4d01-4220-9d37-bed88e2a92ec
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.DeleteWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: T5DwLsz1OX7txzmHXP0JFTAuNxdaBHiB142gemO27LyijS67gz4y
        body: |-
          {"Name": "nightly"}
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
          Amz-Sdk-Invocation-Id: e6ebce06-3283-4857-8aea-964b1962942a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.DeleteResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sLwcOH2vrUd8GJQz9PN01xFtyNFQDXmIS7Eh16Z9jGg5YN9rBART
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse"}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1da1f3b0-1c45-4b93-ad06-a76cc6a9c745'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EtWBWd3nntJJ3tmSCYO2ZjXHqvqUXBOE6jZkMg6K4GKZu7ynN9PA
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse"}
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
          Amz-Sdk-Invocation-Id: '5436e36c-25ee-4490-81b0-83c43da157d9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: AWSGlue.DeleteDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:51:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '296cxqWXTiDO5Tj83yDLiT9yCTZJ7w1Dqbe7WcYlPhfFSgez7GWm'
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
          Amz-Sdk-Invocation-Id: '0ee55765-0b27-42af-bb43-7cd57e8b5485'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185130Z'
          X-Amz-Target: secretsmanager.DeleteSecret
        body: |-
          {"ForceDeleteWithoutRecovery":true,"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GW2pOhzZAb4rRtA2ugtdXaYDBM33Nng9lBll0wDuv5jMLwNT3Aa5
        body: |-
          {"ARN": "arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz", "Name": "warehouse", "DeletionDate": 1799175090.998733}
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0a9e60c1-305b-4800-905b-bb48dd3e3964'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: GZbqsKQFrzDOex3rR0TEbelal2DHVow0545tvWqJQycEfLF9m93d
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Secrets Manager can't find the specified secret."}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '886e3a23-d02b-441e-81f7-188f3c379a42'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T185131Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7pVrhXgmS0zgTSIJ196bktnJAPSGQzNvZk24RkyBeKmwknFNTwJH'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>7pVrhXgmS0zgTSIJ196bktnJAPSGQzNvZk24RkyBeKmwknFNTwJH</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Amz-Sdk-Invocation-Id: '3ca5b806-f71a-4202-beaf-5d883506292d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T185131Z'
        body: |-
          {"GroupName":"sales"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: YNRNPVzEeVhFzfdb4lK8YzJfF1fTzBboP6Syd2c0tEpilCjnCb82
        body: |-
          {"__type": "NotFoundException", "message": "One or more of the specified resources don't exist."}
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
          Amz-Sdk-Invocation-Id: fe4d1eff-78aa-4ac9-b5f5-a537f7ed0514
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: secretsmanager.DescribeSecret
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: l4TVtyvxfDWGnJvVz0OHdAhRjUYRW69kns8mCitDWTUHkuvYKAbs
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Secrets Manager can't find the specified secret."}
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
          Amz-Sdk-Invocation-Id: c184451e-6480-4cf7-b134-1b9e69d58d1b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: AWSGlue.GetDatabase
        body: |-
          {"CatalogId":"123456789012","Name":"sales"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: YZXU6SThvtyFTBlRCbL1PpaP3bzfaarCGOmQL7kmhZcz77JC0J1o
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
          Amz-Sdk-Invocation-Id: '9f0aaca4-4c37-424a-bda0-bff4c3c302a6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: AWSGlue.GetRegistry
        body: |-
          {"RegistryId":{"RegistryArn":"arn:aws:glue:eu-west-1:123456789012:registry/sales"}}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: eVboHjdd87An2AAKZ6MwvdF8ewjIFNlRQncEBedADTG3k8YySMPc
        body: |-
          {"__type": "EntityNotFoundException", "message": "Registry is not found. RegistryArn: arn:aws:glue:eu-west-1:123456789012:registry/sales"}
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
          Amz-Sdk-Invocation-Id: bc225e82-c95d-4894-8f79-dee5e7d9d621
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: AWSGlue.GetWorkflow
        body: |-
          {"Name":"nightly"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: mQxLCcCMXfMGfwVJQuQEgyNEYQL5ENfCvdOvQ8SEuQyJm8ksmgiA
        body: |-
          {"__type": "EntityNotFoundException", "message": "Entity not found"}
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
          Amz-Sdk-Invocation-Id: '656327a0-a98f-4b8a-bc65-83c1cde70c7e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.0
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: AWSStepFunctions.DescribeActivity
        body: |-
          {"activityArn":"arn:aws:states:eu-west-1:123456789012:activity:approve"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ActivityDoesNotExist
          X-Amzn-Requestid: '3w2oahT6yjv6jiL6CgfBtnESzjKwgXTEUd1AJMM1P8ERX4F2Ecfn'
        body: |-
          {"__type": "ActivityDoesNotExist", "message": "arn:aws:states:eu-west-1:123456789012:activity:approve"}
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
          Amz-Sdk-Invocation-Id: '3df5721f-18c9-4a0f-b8bd-aed7af8431fd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: secretsmanager.GetResourcePolicy
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: '6RLcPO3TgXaIbY38ZuWlI6UP5tNlYp2BYMWPluLkOxEAinYCt4y2'
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Secrets Manager can't find the specified secret."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_secretsmanager_secret_version
  resource: aws_secretsmanager_secret_version.warehouse
  exchanges:
    - request:
        method: POST
        url: https://secretsmanager.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fffe36b6-90b2-4f22-a113-3ab2bb8abdd9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: secretsmanager.GetSecretValue
        body: |-
          {"SecretId":"arn:aws:secretsmanager:eu-west-1:123456789012:secret:warehouse-ZytUxz","VersionId":"terraform-20270105185127167700000002"}
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: '6a8P0oEDdxAGi170vOmQpjlBhuvXMH6vVq2zkUZ56DlBPwInEWQH'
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
          Amz-Sdk-Invocation-Id: '07b7ef5e-d66d-4f20-9481-046480f0b8eb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T185131Z'
          X-Amz-Target: AWSGlue.GetTable
        body: |-
          {"CatalogId":"123456789012","DatabaseName":"sales","Name":"orders"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:51:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: EntityNotFoundException
          X-Amzn-Requestid: lFEkPGYMqsqLH01OPksh5bn0lenXJzkZiMlOF2bSiIqQz5L5wDBR
        body: |-
          {"__type": "EntityNotFoundException", "message": "Database sales not found."}
end: true
