version: 1
recorded: '2027-01-05T17:47:32Z'
setup:
  configuration: aaeb
  versions:
    hashicorp/aws: '5.68.0'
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
          Amz-Sdk-Invocation-Id: e1392f75-8178-436d-babc-720772fc82f1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174735Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IbP5GZIMQYCU8mrFTVIVjGgr2FV64ZDVo26Ka65hpVm5gZ3FAnxd
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>IbP5GZIMQYCU8mrFTVIVjGgr2FV64ZDVo26Ka65hpVm5gZ3FAnxd</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/plan
  client: hashicorp/aws
  action: lookup
  type: aws_caller_identity
  resource: data.aws_caller_identity.current
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: db178db2-4f52-4d8f-b62a-21d8aa4a93c4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174736Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:36 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gwd59VwUZoiEejU9he94L1R6fi0mENz1XbWI1b5pfbGSgHx4rH3b
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>gwd59VwUZoiEejU9he94L1R6fi0mENz1XbWI1b5pfbGSgHx4rH3b</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '74b39d79-54d5-4695-970d-278bf463c28b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174737Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QHLnVa9XAQ6ZbkFFjcoyYak0RflGN1BazKrwkQtvJfpH3MhlAoU2
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>QHLnVa9XAQ6ZbkFFjcoyYak0RflGN1BazKrwkQtvJfpH3MhlAoU2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '761ac198-08c0-4429-b3ec-ea18e8e7ac6b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174737Z'
        body: |-
          Action=CreateRole&AssumeRolePolicyDocument=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&MaxSessionDuration=3600&Path=%2F&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
        varies:
          - '$.RoleName'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4nscFPwhKyWAiiDER4AV7jfeHUMGkthcrvW7Dr6HH4geP8ablTal'
        body: |-
          <CreateRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateRoleResult><Role><Path>/</Path><RoleName>orders-worker-20270105174737151500000001</RoleName><RoleId>AROARZPUZDIKLT4LPXXVD</RoleId><Arn>arn:aws:iam::123456789012:role/orders-worker-20270105174737151500000001</Arn><CreateDate>2027-01-05T17:47:37.205934Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></CreateRoleResult><ResponseMetadata><RequestId>4nscFPwhKyWAiiDER4AV7jfeHUMGkthcrvW7Dr6HH4geP8ablTal</RequestId></ResponseMetadata></CreateRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f69034aa-730a-40e4-8fc0-76fa60ec6d60
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174737Z'
        body: |-
          Action=GetRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JVbI41ciD71zpSJy27XrJJQRsA0PyMGXbZOmz2BardCWwIFCzzZM
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>orders-worker-20270105174737151500000001</RoleName><RoleId>AROARZPUZDIKLT4LPXXVD</RoleId><Arn>arn:aws:iam::123456789012:role/orders-worker-20270105174737151500000001</Arn><CreateDate>2027-01-05T17:47:37.205934Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>JVbI41ciD71zpSJy27XrJJQRsA0PyMGXbZOmz2BardCWwIFCzzZM</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2274f136-9758-4653-9b8f-13f2a1eeb3c8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174737Z'
        body: |-
          Action=ListRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dDd0HPVDa0nw1cioI7VzXq2WEytmVsT1B9BQTTsyWQPxW5m5ipXk
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>dDd0HPVDa0nw1cioI7VzXq2WEytmVsT1B9BQTTsyWQPxW5m5ipXk</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8b23f205-02b0-408e-92e3-3d363a5b24fb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174737Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0XeN79k3wPvpSGqWS0oxfsVZZN9d4BL8JO7W0vD7QSv1JqXVV8Q5'
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>0XeN79k3wPvpSGqWS0oxfsVZZN9d4BL8JO7W0vD7QSv1JqXVV8Q5</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f0c3a66-3b42-4f5c-8b09-fb90e1ccdc7f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174737Z'
        body: |-
          Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.20.0.0%2F16&InstanceTenancy=default&TagSpecification.1.ResourceType=vpc&TagSpecification.1.Tag.1.Key=Service&TagSpecification.1.Tag.1.Value=orders&TagSpecification.1.Tag.2.Key=Stage&TagSpecification.1.Tag.2.Value=staging&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t1WE1yKtZpi8t2HbtBNcHCkMibTwmodH4GYU2u9WhjhsfLYTj6vL
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>staging</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f6fe5e9c-564f-4f69-8136-eed2e9fc892f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tnXgKBrhobJxw6vQ1bEdvKNQAGBGpicE7Pig4fyNOgtb9OOKpXbV
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>staging</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '76c0eda1-96ec-4b14-bf39-c227c6264c78'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t51hGHp58y23cvUryMa1VhOJeSp3XW4JucdqYGmVxYRFmL4EdApw
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>staging</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '08cc8ab9-736b-44e4-8af3-b2e8cb4d90c1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XvYchmhUH2mnuBEDIpbgbUkyfZdh7xlH77RTNNdUyIzTlek60cU3
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4c98db14-a303-47ad-8ac8-d0e8b24171d9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0fGtNh2fa6u7G4RdQiAey6VCXRFGdDqa2oheoZ533oiIVg9wVa6U'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '18c3b3cb-e5b3-4718-9370-19d943f0070c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xvg0jNJgNlQbwwhrmRDeeKW7XKOEh8pAv6qAzdoCwW8ljZhC6PEf
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '02e4e12f-a15b-4e5c-a0ce-9f02d06d0def'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EpFx9Bm7oykTz8EmlbaSGfu6S4uyehulppFZ1FhDHCRBtQpsQY1S
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '54173d1a-0a78-471b-b818-f8e0691f5e63'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: L6mq36mB4HxXgtZRsSs3AsByalGgbQuhDZrrcNmCB656kxEIGpfC
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '634db09e-e99d-4a50-9b6d-5f27db04d47b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UUVUnjbmLPbd87nvJqReFYSTHz1odkpcDV98qeeMEcAGdhRRUfNB
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '432349ee-793b-423a-8a2c-875b8747c7af'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=CreateTopic&Name=orders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Y5PCeu5ASRQkmHhpJY0oJLjsvOprjwJhfAKkQV1mOYIo531415YU
        body: |-
          <CreateTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><CreateTopicResult><TopicArn>arn:aws:sns:eu-west-1:123456789012:orders-placed</TopicArn></CreateTopicResult><ResponseMetadata><RequestId>Y5PCeu5ASRQkmHhpJY0oJLjsvOprjwJhfAKkQV1mOYIo531415YU</RequestId></ResponseMetadata></CreateTopicResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fff4fd06-7ef0-481d-a14c-b2b092b11b27
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=SQSSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: R3HpySMX4Unc6LQkUkGvxX0YwF3UYUFB4rUaq3ktDcfe4dWAbgR1
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>R3HpySMX4Unc6LQkUkGvxX0YwF3UYUFB4rUaq3ktDcfe4dWAbgR1</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '51a620f6-9bdf-4562-92ad-f155d215ccba'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=DisplayName&AttributeValue=Orders+%28staging%29&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ndXcuv7PVE4HSiwKp64YAZQ84QLWkuvlm1R2ppnw2uPJJ5C8re0b
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>ndXcuv7PVE4HSiwKp64YAZQ84QLWkuvlm1R2ppnw2uPJJ5C8re0b</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eff2e962-45b2-4748-b89d-3bffa3f2ffbe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=FirehoseSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EWDgDwIxvnDq39f5VPURBc2aXjGL4JoFL9bPdCORQxj5EvIInRvH
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>EWDgDwIxvnDq39f5VPURBc2aXjGL4JoFL9bPdCORQxj5EvIInRvH</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a3490e60-3dc3-4bad-8a10-ef2ee343cdfc
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=ApplicationSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JMhKT2uq7q0ipT1EYjQipCaGqb5EBjfmUEVpZh6DZn7mHXeDmy4M
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>JMhKT2uq7q0ipT1EYjQipCaGqb5EBjfmUEVpZh6DZn7mHXeDmy4M</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ac66abbf-5b72-43d7-b5ee-6eb3c48ce998
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=LambdaSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: n3G0ZPOusOyzOQk9aL1un7UCpkHUqvvbKt4uLE50TkesHoBzuxeP
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>n3G0ZPOusOyzOQk9aL1un7UCpkHUqvvbKt4uLE50TkesHoBzuxeP</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c46ab434-2289-4572-b140-544d81c0ccbb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=HTTPSuccessFeedbackSampleRate&AttributeValue=0&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ufG2O0NzMN3xF3tOeKeZvRmgImMxYZhl9c20XvYBhb8x5XiKBEze
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>ufG2O0NzMN3xF3tOeKeZvRmgImMxYZhl9c20XvYBhb8x5XiKBEze</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '70aa167b-5aec-41f9-816c-97d4f33e13a1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fZ9Q2V4asMjDjAcyTD8yTA6KuzbykLeT2CaHJLFLNuc6CsC6zjfJ
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:orders-placed","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:orders-placed</value></entry><entry><key>DisplayName</key><value>Orders (staging)</value></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>fZ9Q2V4asMjDjAcyTD8yTA6KuzbykLeT2CaHJLFLNuc6CsC6zjfJ</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1171e0d3-5d34-4898-a132-ce672f8193f5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174738Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7zgWf2kiRD241Gjgudv74OP7AhZMOZnfsmLE9q5FrukdBfCCIpTQ'
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>7zgWf2kiRD241Gjgudv74OP7AhZMOZnfsmLE9q5FrukdBfCCIpTQ</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0f953384-606f-4f01-8acb-362cd405a903'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: Logs_20140328.CreateLogGroup
        body: |-
          {"logGroupName":"/orders/worker","tags":{"Service":"orders","Stage":"staging"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: I3DhDizfLdztmGOkv6XltcCTgPLK08Rd9SbwSQ1LVAxVlJvHCC8V
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '81b5528a-0736-4aed-9ae8-f309b0275153'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: Logs_20140328.PutRetentionPolicy
        body: |-
          {"logGroupName":"/orders/worker","retentionInDays":7}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: V3XrNfmH02HkRwVlLjfKe8xUQEQK11OzcZSwmkxS6lkajKfHGjk5
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ab8cea43-a9ab-4486-b59d-0de1a7cb68f4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zgcMwuiMUrLRxwICXYuTDOl0UlpemCTF2Ia3fCHmPfxYAju7Ha0D
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker", "creationTime": 1799171258694, "logGroupName": "/orders/worker", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2002dbbb-0a10-4088-b438-12d3f2f692b9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AdkZ1HijYT3CuWuOZdU0y2bsxR1PkGyogKIueAiYFOgHhUakmJeQ
        body: |-
          {"tags": {"Service": "orders", "Stage": "staging"}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2895940a-f1fb-4665-8c35-82b9551e2bbf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.CreateRepository
        body: |-
          {"imageScanningConfiguration":{"scanOnPush":true},"imageTagMutability":"MUTABLE","repositoryName":"orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZqajVkmp49YtI3YFALbHzFzAsFEIM3Qvl6Uw51kPYaCODwcZnVQB
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '84d582f9-8022-4508-8faa-1dfb39847dec'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KF38iY0c1ATt128CuiAJsPWBPKAYgo9M36hXDHpY8PN6y4Tkw5XD
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b6536b82-2497-4e82-9c94-c9a1033947ea
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rCWVLMyWUzKAvXFGp11H4bIOcATreA4C5eCd4mIYfvu33bbukHPW
        body: |-
          {"tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5c142bf0-6674-41d9-8c03-3e0997437663'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AWSEvents.PutRule
        body: |-
          {"EventBusName":"default","EventPattern":"{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Tco1Irl7yshtursdQhxsMzqCzlag4Zuehf6HKsxPU4EB2TxzVKMn
        body: |-
          {"RuleArn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '69d4f0b3-934e-45ee-aedd-1d6616e9019b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ExQnAxJ10geISjGWSSBT1UgEC9ZpdkeaZwM76LehqCbNGfH5iOEd
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds", "CreatedBy": "123456789012", "EventBusName": "default", "EventPattern": "{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}", "Name": "orders-refunds", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8dcb536e-1c80-4883-b019-516ad0887dd1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Cjxdl6p3qOGrlXiq1VYLXDfelXxWDi3v7G450ipTwOEqYdJ7Su7a
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds", "CreatedBy": "123456789012", "EventBusName": "default", "EventPattern": "{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}", "Name": "orders-refunds", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4556ed94-1d3c-4c5a-b925-c4e71e5a18b8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174738Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aO5oxasAVgkV9KNRgqwSr1x6RNALwbH2DCeZun6pIrG55Tz6ZpoX
        body: |-
          {"Tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: a35e19d7-ee85-4969-bbaf-dd3f832222ba
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Acl: private
          X-Amz-Content-Sha256: a2531158b25edb57200e54140cc1b12d0af943f596ea467c2fbbedcc16223cc5
          X-Amz-Date: '20270105T174738Z'
        body: |-
          <CreateBucketConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><LocationConstraint>eu-west-1</LocationConstraint></CreateBucketConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '7Ym9ht7NiJ7TpUAU8tlHy2uxKfFlIpiz2CNyThAZSEj3065Eeggi'
        body: |-
          <CreateBucketResponse xmlns="http://s3.amazonaws.com/doc/2006-03-01"><CreateBucketResponse><Bucket>orders-receipts-123456789012</Bucket></CreateBucketResponse></CreateBucketResponse>
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '8e9c510f-25dd-43da-9f72-1cd0caf1dc7d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: gQexbbEhGybSoyjXkJ3Oxq7an7k29zYVBzytBubVNMU6M1HSWohv
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '0290c670-b5bd-4527-be43-333f51e26d4a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: iqdgoivVRxAiYjFvIsmZWenKmqpPmT8hYBk9l1Edws4NWgeGJapq
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?policy=
        headers:
          Amz-Sdk-Invocation-Id: '597a294c-a042-4be7-9c05-d57e06f0587f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '3hDdhp5SYXdR1KNpfPOrmoRjjApAkI1nFhtHKrzvnaGwCKG1M9Ab'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>3hDdhp5SYXdR1KNpfPOrmoRjjApAkI1nFhtHKrzvnaGwCKG1M9Ab</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?acl=
        headers:
          Amz-Sdk-Invocation-Id: '852a14c4-44fc-42bc-8814-8ed25d32a0da'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9L34bHikJ7TgDBNLYPYVezhlcg05rxu4bSlRBc9PHYQZbaz7f5qF'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '871b36d2-e732-4601-a0f4-1d9b6ca16954'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: iMlMq0InW8YTX68TCCHk65ydbO8xi3IEPqdzzr5SXbdiYIjII66g
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>iMlMq0InW8YTX68TCCHk65ydbO8xi3IEPqdzzr5SXbdiYIjII66g</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?website=
        headers:
          Amz-Sdk-Invocation-Id: '1b32c36e-eb51-48d7-b7e7-8b8356d3fdce'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: mzSE4yKrvxNZuhwXvJpN8wdN8dwndQ7aAA0dUosQ2K0qkJnDwR39
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>mzSE4yKrvxNZuhwXvJpN8wdN8dwndQ7aAA0dUosQ2K0qkJnDwR39</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '765572a9-a710-4e07-9c82-f534c63ebac1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: yMRbudlrqmHb7xE5P2pae2WbvVI88mloUCxX0ZfuGic2dXPiYJn1
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: '04e4cbe3-9c44-427c-80f6-6c059778ad83'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:38 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: BP7UIGkT3ybLBEfxzA6HBBiFa3E7hzQuor0XZ0Ztcv7B7euhXYZH
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: a5f6f44e-181b-47b4-8cf2-1fd6fa5bb16f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174738Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: QPlSy2LNPOXZh7smb0Uq1wlohNdAGPrXqbjLcr6Om1SFyz2F9wpX
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>orders-receipts-123456789012</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?logging=
        headers:
          Amz-Sdk-Invocation-Id: '0a773369-156d-40a8-b951-8978b67dd229'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '73UVMdrm9BdyZl9NXxWAH98k9A6ROIVL8sURFKoHmr2ukRbhGpeX'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '92adab5a-5124-4255-a2ce-8ee95c1f2e7c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: h3nmkZE7YNmsbERxC5J53DRcUY3t69ShsqPs4KJv4qMbZuQtQcSD
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>h3nmkZE7YNmsbERxC5J53DRcUY3t69ShsqPs4KJv4qMbZuQtQcSD</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?replication=
        headers:
          Amz-Sdk-Invocation-Id: dbcc7565-6144-48d1-a6ae-8cfa29eaa885
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: PjN7weTsh5B7qxX2RH0hkv8mQ4tBoyowqrxz03n7eQxCUDafqqh6
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>PjN7weTsh5B7qxX2RH0hkv8mQ4tBoyowqrxz03n7eQxCUDafqqh6</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '3600a1f4-7e8b-4a29-9ff9-fb3cd10dec71'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: UkX27WeV9qnDCLS4Fac8h69vbHJYGNy658HRkgiMlgvgNj1bOV5B
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>UkX27WeV9qnDCLS4Fac8h69vbHJYGNy658HRkgiMlgvgNj1bOV5B</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '49e544df-c52f-4932-9a19-f2f5fb287d09'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: mIlXeukBFNsCl3jjXG4a72Gqor1nl2fSFvq7IuD9KAKaGIoXlggy
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '238b7ab6-20c4-4cba-9e0a-fef04cf1eb03'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: D6bOgJ1LNGRp92ddYqplc21ayJdV6hUNOImXD1hh5EGpVkrlFjsn
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '8f1950af-f454-4621-9132-5566295f9e2d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: q6tqlGJcxMhaliJO32vtzhiOau96g56rKi6joCHhQw77M9Xv9SS1
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>q6tqlGJcxMhaliJO32vtzhiOau96g56rKi6joCHhQw77M9Xv9SS1</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7f114e7a-852a-4050-b6ae-f49e8d8431b3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174739Z'
          X-Amz-Target: AmazonSSM.PutParameter
        body: |-
          {"AllowedPattern":"","Name":"/orders/database/password","Overwrite":false,"Type":"SecureString","Value":"Redac-ted01xxx-xxxxxxxx-xxxxxxxxxx"}
        varies:
          - '$.Value'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PxHg8qflnLwFcTar731iERUGryBzs9EayuJKDK1RHQ3TGgD9FKSi
        body: |-
          {"Version": 1, "Tier": "Standard"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: dc88502c-f24c-487c-b3a8-43139efed540
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174739Z'
          X-Amz-Target: AmazonSSM.GetParameter
        body: |-
          {"Name":"/orders/database/password","WithDecryption":true}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zkC1eXfiAQd21B5Bsod2qorUtyk0xK8cWpizW55MixpIMGZLGXWm
        body: |-
          {"Parameter": {"Name": "/orders/database/password", "Type": "SecureString", "Value": "Redac-ted01xxx-xxxxxxxx-xxxxxxxxxx", "Version": 1, "LastModifiedDate": 1799171259.09, "ARN": "arn:aws:ssm:eu-west-1:123456789012:parameter/orders/database/password", "DataType": "text"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9dc3b3a4-d61c-442f-9b1b-18c69bc57438'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174739Z'
          X-Amz-Target: AmazonSSM.DescribeParameters
        body: |-
          {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/orders/database/password"]}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: stwGPnz0s2Q53kVYMDDcOVOs9HlKrLlYSNm9dpHpKSJ9pPpf1QUn
        body: |-
          {"Parameters": [{"Name": "/orders/database/password", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1799171259.09, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '859c4603-eba5-4471-b5bd-f76cead53a87'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174739Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"/orders/database/password","ResourceType":"Parameter"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: avCAHQjRYxAQ8125QNFDbDs8KAAX1vdxmMu8dZicDja6X7XMIBcS
        body: |-
          {"TagList": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f894851b-810d-4889-90b0-be7f5efe62e8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Hqy4EcLqkFKYsjTVPzJr17jPWVSnjpH0YuS0PZqYwmzp8ZK3eH59
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f7d1ba6-dbf7-44b8-b4e1-ccb3826ee6d1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=AuthorizeSecurityGroupIngress&GroupId=sg-8356262f1256f6105&IpPermissions.1.FromPort=443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.30.0.0%2F16&IpPermissions.1.IpRanges.2.CidrIp=10.40.0.0%2F16&IpPermissions.1.ToPort=443&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hoiDigl4SjhMpQYwnH44zeWwzMxv7qQza7BibY6i2xnPB78Llfyr
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-eb5077e3203e9611d</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-6990209ec972bc56a</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.40.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a7eab5c6-7d3f-4775-9ed3-9d75aba2c096
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UhBlVGtiPaeR2ZRo9sXec2Krw6msHlxPcBKWB4QDmB4Nntb9Uoqt
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4cda5383-fc8f-4091-8cdb-1f6f4252ebfd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=CreateSubnet&AvailabilityZone=eu-west-1a&CidrBlock=10.20.1.0%2F24&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gEaQtBhZ8G7uyicBUj1pt1AcgfIvrzYS7eIXVTedqB4nZ8yJB7yk
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateSubnetResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnet><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></subnet><requestId>request-id</requestId></CreateSubnetResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '17dcce30-acc2-493d-832f-375fd3bec06b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '182UZoWl2iAoyLKVXiD2rLjSf7YEOe3J8Km8EIUm8IlcUyrRSu0J'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSubnetsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnetSet><item><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></item></subnetSet><requestId>request-id</requestId></DescribeSubnetsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f88def4d-1dde-4fcd-b942-2b31eaa8032e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: V0nb0NMHLwIqZeHnXsr9EJ14K3Lb2TzstmBjPdgUUvlas0uR7Mbh
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSubnetsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnetSet><item><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></item></subnetSet><requestId>request-id</requestId></DescribeSubnetsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '428ae756-bfba-421d-be50-c214f9b413ed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=PutRolePolicy&PolicyDocument=%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012%2F%2A%22%7D%5D%7D&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VlJGGHg6tSg6RwJSNlCOKIHETJRa7WEyhRuYxB3qpvBE4y1fIJ8v
        body: |-
          <PutRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>VlJGGHg6tSg6RwJSNlCOKIHETJRa7WEyhRuYxB3qpvBE4y1fIJ8v</RequestId></ResponseMetadata></PutRolePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4a6fee74-e4f4-49f5-8a9a-deb1f16929d2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: o6v2WSDgOvkPpVWlpMQnBJxaHmfItIkKbZukEelUXoeLxx9WkKdz
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>o6v2WSDgOvkPpVWlpMQnBJxaHmfItIkKbZukEelUXoeLxx9WkKdz</RequestId></ResponseMetadata></GetRolePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1fc66812-63cd-4d76-91dd-4709aa624cb6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174739Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: j9RCu9wm4N5lrMqSSTQRDNJgiZHQtHmtJSV2YNempF3Ssg1GOf4W
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>j9RCu9wm4N5lrMqSSTQRDNJgiZHQtHmtJSV2YNempF3Ssg1GOf4W</RequestId></ResponseMetadata></GetRolePolicyResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: d02db0a9-a5d1-459e-b584-cfb861fa5b83
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Md5: Xzi+J466w2n7o3vIjJP6Tg==
          Content-Type: application/xml
          X-Amz-Content-Sha256: '63edeb430def0fb502f18fc70bbdd2c23794840a7edaa3818e23644ee484e4fc'
          X-Amz-Date: '20270105T174739Z'
        body: |-
          <CORSConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><CORSRule><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><AllowedOrigin>https://shop.example.com</AllowedOrigin><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Ugxz4pbEGhcdg4QCtq8zsvDfk8pG7qx4PApaXFtgFGTKjVSPtaSR
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '345536f0-c248-4598-8ba0-aa2daaff290b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: BR2y3SJOH7El4gQ9OGqqwUSrwR1COB9z2avAhjbJYuQagAepD3IL
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: fae1f5ce-467a-4d0f-ba15-b8560b6f6dd2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174739Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: qXYeZFKrJZ86jYL2jSM3U5hwH4j35d4XG6elvFlQyQvkG64eszHu
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b1824071-e646-49d4-9e1a-ea51b5fcbeb4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TxKwmt3xwQTPGVr4ZYmGoN5ET1aUQ0XUTUiO0ZcQAXiMrG9bdiJ3
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>TxKwmt3xwQTPGVr4ZYmGoN5ET1aUQ0XUTUiO0ZcQAXiMrG9bdiJ3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: efd1b179-e7b5-4b8c-ad86-6a8ac585687d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hAZRdYANBiQvZHT20N0CrMoNZINzDPGukYj4A5AvutNaMLRUWbIZ
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds", "CreatedBy": "123456789012", "EventBusName": "default", "EventPattern": "{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}", "Name": "orders-refunds", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '23d61676-395e-4607-a2ed-7cf8ae8e9ba1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lPNzP1fizlsdK86tWDPZvzkXsR5G1ljwgoByNjvM9sYMtNfP0opP
        body: |-
          {"Tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9524c759-500f-4b3e-8dd4-ec88fec03904'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AmazonSSM.GetParameter
        body: |-
          {"Name":"/orders/database/password","WithDecryption":true}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BEUGvr23c0mpw4ylPDekWWMnAbWO3HPbCXYkZoCX8zIbYPxAkHv8
        body: |-
          {"Parameter": {"Name": "/orders/database/password", "Type": "SecureString", "Value": "Redac-ted01xxx-xxxxxxxx-xxxxxxxxxx", "Version": 1, "LastModifiedDate": 1799171259.09, "ARN": "arn:aws:ssm:eu-west-1:123456789012:parameter/orders/database/password", "DataType": "text"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8c83c63e-fb94-4314-a729-738b994ac85a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AmazonSSM.DescribeParameters
        body: |-
          {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/orders/database/password"]}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UvWeg70wiO4C1SAgOWRagYTkBiiLqk7jLbzGxIh3dDo5mPziaXCV
        body: |-
          {"Parameters": [{"Name": "/orders/database/password", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1799171259.09, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '87067e7b-8195-42fa-bd1f-af083965da59'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"/orders/database/password","ResourceType":"Parameter"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1OYKSfE5pSRmRaD9TRIlroTEyEB801bhm3ombmiOhqN5DXp8tUIe'
        body: |-
          {"TagList": []}
- phase: create/replan
  client: hashicorp/aws
  action: lookup
  type: aws_caller_identity
  resource: data.aws_caller_identity.current
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7f5755cf-8658-4ef3-85f9-670df598672f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rHFo4uOgzFvOe5MMk8nc2haOT2Qam3x4oEiCz3cueP69l0nAlX7w
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rHFo4uOgzFvOe5MMk8nc2haOT2Qam3x4oEiCz3cueP69l0nAlX7w</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '74417dee-5b2b-4cd9-8249-64fc56b0a021'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vCocxlcfZq7Ss1uvWDLoqaOJIeTibr17QFTK8oGk4Zp9kwxHv66p
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:orders-placed","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:orders-placed</value></entry><entry><key>DisplayName</key><value>Orders (staging)</value></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>vCocxlcfZq7Ss1uvWDLoqaOJIeTibr17QFTK8oGk4Zp9kwxHv66p</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: adf661b4-588d-474c-aef0-74c07e883bf9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0hM1gX1kEA1VBenaXeGY6nvzMUINUQinuhixxycgVMoTt6qauPFO'
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>0hM1gX1kEA1VBenaXeGY6nvzMUINUQinuhixxycgVMoTt6qauPFO</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f29f077b-e012-49b5-818f-cafa0b757b2e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MFMdb3i32znSAxzrZNxW2GuJ7orr57j5fFUWXHwIsxhXpiiyMrHs
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker", "creationTime": 1799171258694, "logGroupName": "/orders/worker", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cc46d17e-4626-40dc-8e7e-80ffdaa15d5d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NAowEEFHD9N85OyPz2U0PMXQ1SJEBYRxeXI5Goc1l9E7AmQExhEe
        body: |-
          {"tags": {"Service": "orders", "Stage": "staging"}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: abd67d5f-8a4f-4474-8057-d5e1470bcb57
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=GetRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wTZvaqXfuCdOJTSRsJj2mgv90Re0cQPD6zrXXKMXFW41HSfwywiT
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>orders-worker-20270105174737151500000001</RoleName><RoleId>AROARZPUZDIKLT4LPXXVD</RoleId><Arn>arn:aws:iam::123456789012:role/orders-worker-20270105174737151500000001</Arn><CreateDate>2027-01-05T17:47:37.205934Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>wTZvaqXfuCdOJTSRsJj2mgv90Re0cQPD6zrXXKMXFW41HSfwywiT</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ea58db8a-8dd6-4016-87d7-166fd5fee891
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=ListRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pMwDLJzDxAYENfswea4NKuxwdefmIieR6Y80L1NXQpVM8mZs1GKg
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames><member>receipts</member></PolicyNames><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>pMwDLJzDxAYENfswea4NKuxwdefmIieR6Y80L1NXQpVM8mZs1GKg</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ea43d122-0eab-458a-89ff-b2f7a11c9d2d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Spnw9qbjEf4EzUlaCBoVX3o9bfuev4sYtHHfjE0CkJP7kgSHKVII
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>Spnw9qbjEf4EzUlaCBoVX3o9bfuev4sYtHHfjE0CkJP7kgSHKVII</RequestId></ResponseMetadata></GetRolePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f888eba5-aaa9-4f12-9559-226f0a738042
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3bIJ3HA7afVmZPbE8aqfkCLI4SwUfXwg9Vt4QOokzqPr2nAlhp2H'
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>3bIJ3HA7afVmZPbE8aqfkCLI4SwUfXwg9Vt4QOokzqPr2nAlhp2H</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: efe29e49-433a-4a5c-8d53-be3cb34ac41f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: u8PE4Oe32F9i2jy6NsOrq2y3BsT5HS3fDDSeK2C9kvbKQSYxZPLF
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>staging</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a1d824f8-c0f1-4e8b-b6fe-d9cce1cd2053
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BV3cMybcmHCbQRx0oi2pg788IrlQxdsabIyq6OB0XC7WdieQlxVh
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fb2909a6-7f96-4cd4-a262-e3b84754ceb2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: d3LdDTnfwhKJzrSaFFuzzIdVPyMwmoujWIJmDiIwy6yGEEkQb82Z
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65f8ae24-6425-4264-8d4e-8b85abdc74f3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4EVatSwQloPyZiFeVcSIN8lwpWqEKj7KzVAbXJqs4udmzU5FHkk6'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f3ebfced-aba2-4b38-8815-94f2198b6ea8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iFhy6Ru1DialduMI73BdbgV6h1YDdcGh8BoBuESmf1ZIYUl78ro3
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet><item><networkAclAssociationId>aclassoc-9a8772ad2fcea6885</networkAclAssociationId><networkAclId>acl-a6bc46706b0d9995d</networkAclId><subnetId>subnet-e876f7017971700ab</subnetId></item></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '347b6644-8407-4311-b615-c9de86fbcf2b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1lzjXloTcUl5al4QnCAmzNPzSCmnmmWx4HvsqM9vU0guGVAKe9JF'
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a6a2cec3-d655-4bfc-8bfa-a4bc343d3b6d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Tm0jzHnqSkNRbOXyE3F5Rpuk6GVDz6jaXhQSGkwTzHw2iRMIVtiS
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: df172802-b9b2-4045-9709-474701e70690
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YGMxP7KEtGcNIDoVG6vPYgnuVmLanbu1qjgbpVpy5c7Dq7yLvf9B
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '643e9990-804a-4e4b-b141-97b4fa70fb8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174740Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Uwu7o9svTSq0QB4zp3NZt3Jev6VleebBbvbLPmCgmdv0nz947raB
        body: |-
          {"tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: b9bfa372-5ae2-4edd-a0d9-8e6d30fee18a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: YTERpjQs1eauRCobhUk5oQPwbZJ4p6T0A8sJmsjg3kx1axzR5V0U
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?policy=
        headers:
          Amz-Sdk-Invocation-Id: '4b16d8d9-b0e9-4a62-997d-ecca07fdb442'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: n2yEk1Ha2IVJ7pwvu9d7P8ix8ONnGLXve1zeA7Qwf6v9rieFzNRk
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>n2yEk1Ha2IVJ7pwvu9d7P8ix8ONnGLXve1zeA7Qwf6v9rieFzNRk</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?acl=
        headers:
          Amz-Sdk-Invocation-Id: '23067c99-1bde-4d74-90bb-7aafb1388ebd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: il80hU7Qd1mSL4aKmtXltuFTqHoX7uqXbGbJchGYckhSxfN3pTOI
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '19ac1fb1-2da3-4644-8fd5-d76b69e68ed9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: yICKI8nFvT6g3q5L8Qpgv8b72GgQaSBxEjgrarPAanpSMdoL40qu
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?website=
        headers:
          Amz-Sdk-Invocation-Id: '9821086b-7b96-4645-9161-2fa1e2a01674'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: MZNIW5CJ1OyG2SStJXJkTYZUs8qUfCdm3addy75T8B1Xx732nUwi
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>MZNIW5CJ1OyG2SStJXJkTYZUs8qUfCdm3addy75T8B1Xx732nUwi</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '52850eef-b497-49e2-972a-5e5215b5aae0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: QVFQo10eIVA51QTFxxyTLzNMLoM4egDjBReDNZg3E8hQQC6a8zw5
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: d7ec32a2-ca35-4613-9db6-81d32cfcd8f8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: W4gGfIhVY89shh91Ud1XAhkaLGi1uSqiNOAhib4hS3SdcF3IcWmr
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '49350d07-44ac-463a-a4fd-87cbfed39699'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ERU0ze0H7jdEqknq9gUE7NC9o7fImoFdmPy13Q1URhF0cgRq5hbk
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>orders-receipts-123456789012</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?logging=
        headers:
          Amz-Sdk-Invocation-Id: '2b80685c-7b8b-46ee-a08c-63af0942b669'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: BMJrDFcoDagNK3pO74LbDaxA4frsmc47ZtX2YtD4dFKreoJGjZE7
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: d227ac1a-f3a2-42cc-9be5-0f7aff7ab4da
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: cQYs6hO9XCdhCrSZnEHxSIrq2xNddZaHUS15MoCY73b0h0YHlebr
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>cQYs6hO9XCdhCrSZnEHxSIrq2xNddZaHUS15MoCY73b0h0YHlebr</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?replication=
        headers:
          Amz-Sdk-Invocation-Id: '08cceb23-9a9e-4c9f-8909-5385d0ce3415'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: EfOH3pBU9AXYEQmuPdK5jkm08YmZ5oAI9hmy7GDtPBTonR4yQDu2
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>EfOH3pBU9AXYEQmuPdK5jkm08YmZ5oAI9hmy7GDtPBTonR4yQDu2</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?encryption=
        headers:
          Amz-Sdk-Invocation-Id: cd4dd418-75c0-4f06-8d8f-8ab72bd97eaa
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '2MdW01l1yt1L8RjpfkcxL2dwv5tzozoYHYmp75ltDLjZhEeWMf7d'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>2MdW01l1yt1L8RjpfkcxL2dwv5tzozoYHYmp75ltDLjZhEeWMf7d</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '470f3378-52dc-404d-a6fd-294442821f60'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ZcgvXLsp0PHnsgljIxtBuC8mQGiURFWzUmxSmT09Fl9bbdqi6nYh
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '3ee801df-a5e2-496f-9d9b-2bb8a3cf950f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: Ic3GmkKZsKfK4WS7y3FoImYr2DrIaeUPzB2cAvOhIQhIIB5ocCKa
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?tagging=
        headers:
          Amz-Sdk-Invocation-Id: f2d5ff3a-73ee-4614-aff5-9eb538e0ad98
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: x0LggoWgOm6hcpqh5Q7N6fi0rDJB71Ds982qd092DZp0d1HAznai
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>x0LggoWgOm6hcpqh5Q7N6fi0rDJB71Ds982qd092DZp0d1HAznai</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '407a9995-3f0e-4162-8c36-6b42c74d8496'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: e3pVIb7AXGnFfEq6pvDn5tyPewey6KDir3RRfMAfQa7bXfT4WcKA
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9204491c-42c5-4c2e-ac01-078b934634e1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeSecurityGroupRules&Filter.1.Name=group-id&Filter.1.Value.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mcZqEJORl8hqpZYZBO3jvdUFV8vOS3SnUieKJnvEShz5EP4hkNm0
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-a688a28c2b71e44e7</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>true</isEgress><ipProtocol>-1</ipProtocol><fromPort>-1</fromPort><toPort>-1</toPort><cidrIpv4>0.0.0.0/0</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-eb5077e3203e9611d</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-6990209ec972bc56a</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.40.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: afc0d508-d23c-4ce1-8d08-23ba7899d0e4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: j6o1aKeCjpBOSCV9cIl6OCQ3ZDnBL9xBxlE2CCdoia54t1VSw93K
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSubnetsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnetSet><item><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></item></subnetSet><requestId>request-id</requestId></DescribeSubnetsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: fbee21ee-f661-4b61-a1c6-d00ecce08d72
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174740Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: n830Y7ycV4zr9o851pZhgVOriKiVyT46r94aJS7RHZuM48r0VDjw
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6bd99cba-5148-43a7-a4a9-b0db9adaf57b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174740Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cbH2aQBtj8eQHw5Rvr5DhuhIgjXxobQPoZMq5gMdd47rioVMXT5U
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>cbH2aQBtj8eQHw5Rvr5DhuhIgjXxobQPoZMq5gMdd47rioVMXT5U</RequestId></ResponseMetadata></GetRolePolicyResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2908f77b-d8c5-47d5-aa87-0dd5d49da486'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: grNOgZGCwHfOEy4QHKQeFLDXhUBCiVOOYqAcahsZ9pMdWCZktR68
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>grNOgZGCwHfOEy4QHKQeFLDXhUBCiVOOYqAcahsZ9pMdWCZktR68</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a849e8f3-4307-41b5-ae42-4bb4dc454458
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xNqVkUKS806lXse0qXogIo20BdqEa5d1CddzSUMDdDnwV7O8qWQZ
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds", "CreatedBy": "123456789012", "EventBusName": "default", "EventPattern": "{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}", "Name": "orders-refunds", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3c446c19-d8e9-4ca9-ba5f-f4dff637f757'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: J9ztPDUvQJmshLyyUBqUqXkPIsNd81whmKVVTxnrdKTE1dyF3MV4
        body: |-
          {"Tags": []}
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5031efb4-50dc-4588-a0ac-07d1e34a6483'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xaXDWw0dLDz5nmO4kHlpF6kUymOBEcvC5W2oszb2ykrEXrEo51bA
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bd564a1b-1511-48b8-9224-4e5a49277a49
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aKxAzpKpQMFV7emxafXvIrdoLWpikUiTXtBMtbXbyUnM5HaQjNOh
        body: |-
          {"tags": []}
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2e2c6820-22a3-469c-81cf-cb3d74546a37'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AmazonSSM.GetParameter
        body: |-
          {"Name":"/orders/database/password","WithDecryption":true}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6nOborQKa8Qfap9bgWJFeQ33vGKbw6gc0qHcgwqYXD9ZWogj8zyh'
        body: |-
          {"Parameter": {"Name": "/orders/database/password", "Type": "SecureString", "Value": "Redac-ted01xxx-xxxxxxxx-xxxxxxxxxx", "Version": 1, "LastModifiedDate": 1799171259.09, "ARN": "arn:aws:ssm:eu-west-1:123456789012:parameter/orders/database/password", "DataType": "text"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ba864f9b-6a77-4e47-ba59-96ae1241073d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AmazonSSM.DescribeParameters
        body: |-
          {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/orders/database/password"]}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1nKWkAa5c1BXBe3R2yIklghpkDeO08fR1gcthmVAaSHiGXTe8zsz'
        body: |-
          {"Parameters": [{"Name": "/orders/database/password", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1799171259.09, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e5a2e57f-6724-4f42-ab30-5ea0ab6642b7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"/orders/database/password","ResourceType":"Parameter"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UeTzah7g1Bemn4QWrfJfntEjq76KJItmcbIca8hSYOJ9UfXD51Qn
        body: |-
          {"TagList": []}
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '51ad5eb4-13a1-42ea-a1e6-3ddc1b729b9b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5BbRbf4H6pDJ8lEk7ENQxWXRipORCBN88vEoZzyzzGWSAwua28OT'
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:orders-placed","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:orders-placed</value></entry><entry><key>DisplayName</key><value>Orders (staging)</value></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>5BbRbf4H6pDJ8lEk7ENQxWXRipORCBN88vEoZzyzzGWSAwua28OT</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '92c29c72-68b2-48c9-94fc-49d13398bfb2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LTHcmZyAn2XxMPAt1Z9C0A5RBCgAjc9FzwLxZI6iECYMbLbmkvcM
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>LTHcmZyAn2XxMPAt1Z9C0A5RBCgAjc9FzwLxZI6iECYMbLbmkvcM</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e77a0515-e524-4535-81f2-3ae47dcd68b4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=GetRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '04iN0hpUi6YqMP1mnoyxGlZh9bVRWzS0qaTEBTGSpkEAdHGoKhO8'
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>orders-worker-20270105174737151500000001</RoleName><RoleId>AROARZPUZDIKLT4LPXXVD</RoleId><Arn>arn:aws:iam::123456789012:role/orders-worker-20270105174737151500000001</Arn><CreateDate>2027-01-05T17:47:37.205934Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>04iN0hpUi6YqMP1mnoyxGlZh9bVRWzS0qaTEBTGSpkEAdHGoKhO8</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a5216977-972f-414f-918b-07def7db877d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=ListRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: b5nhmvgYPlfVPf3ACuWNbz1NhKbKS5vtXMX08a7dzZDMeO6zHo57
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames><member>receipts</member></PolicyNames><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>b5nhmvgYPlfVPf3ACuWNbz1NhKbKS5vtXMX08a7dzZDMeO6zHo57</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '859bc39f-5009-4bcd-931a-e0b5b491d35f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RJVHkTFR3KEf63zCihW2FZD5M6Qwa6nmxXYQhettzFyBwkpOjUC8
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>RJVHkTFR3KEf63zCihW2FZD5M6Qwa6nmxXYQhettzFyBwkpOjUC8</RequestId></ResponseMetadata></GetRolePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d5425227-cb19-42f4-bf97-610d46c22aaf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OlHMOiLdz1GxhzcatIX74Bh7s14wqhLoNSGQEYJ7vExl8wOOzN7E
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>OlHMOiLdz1GxhzcatIX74Bh7s14wqhLoNSGQEYJ7vExl8wOOzN7E</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: lookup
  type: aws_caller_identity
  resource: data.aws_caller_identity.current
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4619bc57-8da5-4035-913a-1946c507aa4c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rEQdEDvFyzMyVKBaTTEUlV1pDwhY1dDUln9NWpjlnp3lo4MkAe9y
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>rEQdEDvFyzMyVKBaTTEUlV1pDwhY1dDUln9NWpjlnp3lo4MkAe9y</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '71506ede-7c59-4484-8243-e660963510a9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iPGSFQTzbFGffSk2SxplQkoKoDLmEcMwsTxwHDLBSDIDLZtXGCTL
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker", "creationTime": 1799171258694, "logGroupName": "/orders/worker", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 7}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '66eac2da-c740-438a-8d96-1fec7c1c9778'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174741Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6HCToz7K0OcJG1CnOywxYXTdYuUoISLZT60t8w1p9k20rlTZtpHa'
        body: |-
          {"tags": {"Service": "orders", "Stage": "staging"}}
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '269e23d7-2765-4b08-819d-fdfc72feffc2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dvSzX1OoEMr3JBmAAAAOJRJUJTFCSdziUrau0XqSS88l25nPoQ6b
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>staging</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '221ea95d-4b8c-4283-a5da-39a83bce9351'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: msjJdqM2IJgdEfTlnKp7HKyQwNhyAKzUq3Ht9vSDKXLvZaD3WBfn
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '26fef559-4a92-4c46-bd4b-746d487b1b2f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: P57Y8ZQhOV5vDg9w7X9rvdF5Q5amQWoTAwIFvsj31SvdUH8WHTio
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a07f66d9-43e3-47e4-8630-3fdf2bda7ec0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EEUAExh8aI7qOU12ZAYgKMM5liKvHsBLZrmRb3CM9Ig03LkY91jS
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f04eb8a5-b424-45b0-bfb4-125488e84a27
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WKL1XHHF1JV7aUFva7djsQwLEsp5M3py5RJg12Eap2eEmnHVO6qL
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet><item><networkAclAssociationId>aclassoc-9a8772ad2fcea6885</networkAclAssociationId><networkAclId>acl-a6bc46706b0d9995d</networkAclId><subnetId>subnet-e876f7017971700ab</subnetId></item></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cece5bde-bd1f-453d-b69f-3021e383687f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Io2tBy72vJ6GmgUwhEICIEyqnqhDDERvPeUI2WWTAnjM6HBA0wfQ
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2a381437-7c3c-4e3e-ba91-e057044eb9a3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8LShG6xDpHyrpMJLFo1Mu7rTbOZvVOmFUxVMBJ2g7MgbTFuVLqIc'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '4e325b59-e7db-456a-a133-c2ef85a6a54f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: L0ESik9CC4o74XHAeqasKUpaxH66XzvbzqQTaWv63UZwsi03blWx
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?policy=
        headers:
          Amz-Sdk-Invocation-Id: '73b41e52-5edc-44ee-a3f5-ac218e4bbd99'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: XzWMsOZi3EivtyrBhonBX6cJVBEy7j9VHEpkNIxy556WGF2aSyFK
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>XzWMsOZi3EivtyrBhonBX6cJVBEy7j9VHEpkNIxy556WGF2aSyFK</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?acl=
        headers:
          Amz-Sdk-Invocation-Id: d63c840e-41de-4652-80f3-df47385e5645
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: nZQPabk9Rmm3jxY2GZ5fm260tnEN3fPpKsduCDe4LLZjtabLmIPz
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '3c545d8f-6e45-4c19-ac86-c383bda2e281'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: lW1iFaEEfKCAl0QWviTDPb9CZPJhXdslLWEm9Eda9ior0zpSwtHj
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?website=
        headers:
          Amz-Sdk-Invocation-Id: '6dcbca46-7784-4d87-a1b5-5f0dd079a963'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: o6FSyAA6CaMfRihqXGHL8G0lraUTra5gDhyR3IUSEXo9Z0FvUR7g
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>o6FSyAA6CaMfRihqXGHL8G0lraUTra5gDhyR3IUSEXo9Z0FvUR7g</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?versioning=
        headers:
          Amz-Sdk-Invocation-Id: b0815818-cbbe-484e-913f-22c192a06f6a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Fw8c3zdQ8cKfr2mYMreRAKW3q6cj6jKOiMJRTVk7bNFSN4dQMqkw
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: a495a3cd-be04-4481-a92b-539354f72b9f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: YW2RzNtWyGuf8RGwedFFuDPCw1BXwJGFCxb7wP0C7JGWmyMZO0JP
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: ddaa0fe3-8479-4cf6-b4aa-b7a13a477589
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: XCm9Y8fj5mbPTVovujzHmzGHLVjE6Gj9qf1zcBwehF6xaO9ps4bS
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>orders-receipts-123456789012</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?logging=
        headers:
          Amz-Sdk-Invocation-Id: af24d0c8-d72a-4d36-b6f1-350ace07b856
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '2K2WFdf59NSj8jr14p1HvPovqkCgZxWkdIQQ8zlISTnEduUasLZB'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: f416e140-1fd3-4061-ab55-826fc938454c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: M8dxxqtKQnj9rUXOvaw7rXV0yZ6RoMOOLHPG1bTJ2D51NV0jNYg6
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>M8dxxqtKQnj9rUXOvaw7rXV0yZ6RoMOOLHPG1bTJ2D51NV0jNYg6</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?replication=
        headers:
          Amz-Sdk-Invocation-Id: f20a568f-94cb-4859-b64d-7e5c80da38e2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: J4d2TqDw5VO3V9frX03mj1p5Dd7nGBl8J1Zjulep3400LP1xbCfn
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>J4d2TqDw5VO3V9frX03mj1p5Dd7nGBl8J1Zjulep3400LP1xbCfn</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '8ff7cdc6-b9c1-4c4e-ace7-75b7c97809c7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ZCCiErncEeh9FIWfzgvsrfTJieJ74Knm7DbUBvUz4UiiWomtNt8B
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>ZCCiErncEeh9FIWfzgvsrfTJieJ74Knm7DbUBvUz4UiiWomtNt8B</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: c1406741-2db0-4b93-b0b7-a38e54a15528
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: EhJSkMFkNmc7Y3VklGtpbPWJh9kJEWxrSBj6UMkYTgZmimkkTAR0
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '6d5515de-2662-45ef-98de-0cdb280deab7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: r4hLVpjkiShnYJgjTRV83ejndX28ue8Uoyi5XK2mNIU6hkkf9ens
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?tagging=
        headers:
          Amz-Sdk-Invocation-Id: d338ae60-a395-488a-af71-53a8bbf7875c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: x56MbBkPAZMszxGn66VqoWOHs1NxDvTICFd3GYedRKRJRPfPRSwI
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>x56MbBkPAZMszxGn66VqoWOHs1NxDvTICFd3GYedRKRJRPfPRSwI</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '62e8a137-86ad-48c6-957a-c5813ca2a84f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: glw33U1XPIrUY9TfCzFeQIw66OBLp17NWhgIijwj2OU8t2qFOL7q
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '02bc4372-2fce-4272-800b-1fcccc113c03'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeSecurityGroupRules&Filter.1.Name=group-id&Filter.1.Value.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rskxp33A6QBjSGG3ppchOV7qgaVTVQQIcaWHpumo1yhiyI9sMfZR
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-a688a28c2b71e44e7</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>true</isEgress><ipProtocol>-1</ipProtocol><fromPort>-1</fromPort><toPort>-1</toPort><cidrIpv4>0.0.0.0/0</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-eb5077e3203e9611d</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-6990209ec972bc56a</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.40.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c13df891-934d-4737-a5d1-2e4516c379a4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dLPMbSeO25NWYYCGWdaIGETmd64VM1iLgv4HDpU8ppisIMLPmyIN
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSubnetsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnetSet><item><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></item></subnetSet><requestId>request-id</requestId></DescribeSubnetsResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9fad338f-b4bb-4444-985c-b573d1c99c48'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174741Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K1evaJBiBeWqAwoDrdEkaYIph3Ub48QVfAZ8glVo01pvxzReY2NJ
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>K1evaJBiBeWqAwoDrdEkaYIph3Ub48QVfAZ8glVo01pvxzReY2NJ</RequestId></ResponseMetadata></GetRolePolicyResponse>
- phase: promote/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '8724ab6a-ef9a-407d-9606-023137f3e7ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174741Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '2fyXZ7iyjYY9KRSXVg0z0iuEh02JNGEz2MqSLYsBn1lt5XFxZZPv'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: promote/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a860c12b-575b-49cd-b69a-6324625ab7c7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FZVZUh12buEJTBWLLhj6z2hRL9WUP8GuGv8IuQI3uk09VZDjlDej
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>FZVZUh12buEJTBWLLhj6z2hRL9WUP8GuGv8IuQI3uk09VZDjlDej</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: promote/apply
  client: hashicorp/aws
  action: update
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '59a75450-7693-4933-85bc-35e89506b1f7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=SetTopicAttributes&AttributeName=DisplayName&AttributeValue=Orders+%28production%29&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pSLCuaWer36VqiLbYdiOsyBOOda6SUhX50WL509MWx3Cek6j4sFu
        body: |-
          <SetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>pSLCuaWer36VqiLbYdiOsyBOOda6SUhX50WL509MWx3Cek6j4sFu</RequestId></ResponseMetadata></SetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '18a17824-d21f-44d9-939c-1215636b92bc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8IYqL8S5lHjjNMk1FzM1YxavoyRCrr9yGWubzt2qhcPAlJgjo2zJ'
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:orders-placed","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:orders-placed</value></entry><entry><key>DisplayName</key><value>Orders (production)</value></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>8IYqL8S5lHjjNMk1FzM1YxavoyRCrr9yGWubzt2qhcPAlJgjo2zJ</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a7d2682c-c8a6-4102-90a8-00225c119b86
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RWkTrn2p8LCJGH0gmDq6m2BbAQlvw3Ua4PVRJD0rfjIbR5onnwx8
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>RWkTrn2p8LCJGH0gmDq6m2BbAQlvw3Ua4PVRJD0rfjIbR5onnwx8</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: promote/apply
  client: hashicorp/aws
  action: update
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5b82b5ca-64d0-4a75-ac34-1f604984438e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174742Z'
          X-Amz-Target: Logs_20140328.TagResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker","tags":{"Stage":"production"}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aF5RyKVoBmvQ6N3Xi6asyQiLe6Zej87BoJm6DFc66nmvWvi7jVUg
        body: |-
          {}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '502bebd6-88ee-4684-98a1-a13a359f68ce'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174742Z'
          X-Amz-Target: Logs_20140328.PutRetentionPolicy
        body: |-
          {"logGroupName":"/orders/worker","retentionInDays":30}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: A03exKmblyzrko3SGjHHAwwN5zlM5oNgAYqXXA7yohOjyG3aiLqL
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '676dc545-f6f4-4933-8f60-07572c4b269c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174742Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KgomqL2WGPju1vAMQbTR1rs9D8HgjRaB5oRRiDSYgqH6ApKutFvP
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker", "creationTime": 1799171258694, "logGroupName": "/orders/worker", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 30}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3124dfed-90b0-42fc-a92b-1857e2f45a8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174742Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SxZa54W3rp2wBFKPmCGQCeXgg3Thkw4PxetNsyWyt1ZQbq3F1g5L
        body: |-
          {"tags": {"Service": "orders", "Stage": "production"}}
- phase: promote/apply
  client: hashicorp/aws
  action: update
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cbc64b61-b4d3-4352-abcc-497af23d46df
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=CreateTags&ResourceId.1=vpc-8acb07a33b71335fd&Tag.1.Key=Stage&Tag.1.Value=production&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cilyUDITKdVW2rR3lyT4DY9O0aqDdrJ9NDEAK7oLcP5AcvWuxvj0
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateTagsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></CreateTagsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65b34c74-979c-492f-b6cd-f1ecc31477d9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uTUrK5BoDx3lFnY9JabT400EQI9REU1fAzPaRAEHpvBL7WVQAGoc
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>production</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b697a0ad-c0bb-4b06-806d-a700538bcefe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FqADn27nMm67qNoPWrBpW3SFgS6G9VAPN937Zsuv6bZbzjYyCRzf
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '58a6aa3f-0009-42bd-a398-7c1e1de2498b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FcfEa3C7JmcYbysw76ftWn1fx8vneTFXnRLDloOYrCwc55zqYl6N
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d8db4385-1dbf-4d97-921d-0508193d2591
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3I7GlwyteklPfbPhDHKwibwhN2jKZKMComb1sodY9nDbqBo9DBzU'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '62b7e4e5-b1f1-4c38-9c8d-c28b250615e7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BzZqNfj44ubUtHA1uQpr8hIt9Khw4X4dqAF0bO4aWIosKis5OSMU
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet><item><networkAclAssociationId>aclassoc-9a8772ad2fcea6885</networkAclAssociationId><networkAclId>acl-a6bc46706b0d9995d</networkAclId><subnetId>subnet-e876f7017971700ab</subnetId></item></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1bffdb29-dfe4-4e79-9080-d576f403ae96'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MR6kGoPvZXETGjRo0q9xlnZ4aRtZjo1Ulvy1DUxDBpX8Y7Gnci2q
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '83a3fefe-8a9f-4e6e-96e3-12a15e6fcda7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174742Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0PFDdOMzOndhGqc6bWMP3Nw6i3brXnOJJFsN4YWDKnGu3svaDwOz'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b65db2d9-bcd6-47aa-a110-b21df53ebaed
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: P1Z19K0x40tK50QviW10d1Frhvarz9iTURVGxtabGNreCPWzTZCh
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>P1Z19K0x40tK50QviW10d1Frhvarz9iTURVGxtabGNreCPWzTZCh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c83355be-21ed-4da6-a960-28dad4e68cb8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RZIhUDQQ7WIh3HfVl6ckkJSOUPPEtV9zvgGD1Nt0qFckBO724wLB
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>production</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1984374b-46d2-47f4-b47d-94a42af68363'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hZWfBJAhon6bSGRsOgwQ8s9t8UuLPi9YPUGG5f9LV4IrhgZ3u9eu
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '20ff1a7f-73bd-4cbd-83d2-2bf3b97cd81e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PnbqMpczBIp1VKwZTCKEiWaI3fw3yV0txG7Zp7Rc6MifznOgZXpW
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '31dbf46e-c152-4862-94ec-5d6e1fd65db8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N2sBQCknYyHGxHLdfeCbiEEaHbGHsH3I5C5kfvA7JIGYVSZHYu5y
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e425550b-3fc1-45eb-a85b-5458193f219a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4CWHgdP7DcpTUpmawoO7LePubUhjBMkrJ7Q3G38PLSJR5linI0NE'
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet><item><networkAclAssociationId>aclassoc-9a8772ad2fcea6885</networkAclAssociationId><networkAclId>acl-a6bc46706b0d9995d</networkAclId><subnetId>subnet-e876f7017971700ab</subnetId></item></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '20011c54-2fd2-4997-96a3-9cf79d2d90f3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HPxcdbYBgD6nDjvsX4lnWWIXHr4JDMVbdROKBqtYegYxa5ksEAfE
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6e6a1231-2ff9-4a5a-97d4-ea2d1c3dbd53'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SiaZ4otmbnlgb4fsyF3QEfyO0iJYiCoG1QH83ueqHwAD0utPuCxd
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '593f4705-7312-4775-ab48-cac9f85d6536'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bPhTv9uvre8kiBxf451JwwH5q7hVtpzapGiKLr79sqeBXXMXxeh2
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0ee92c45-ecee-4d45-98b7-53f8eeaab6ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BDtOzRkqXGJKClDGjNvZPpCEWjiJ1twCU6xtnyoGaqH7Bdtsvvze
        body: |-
          {"tags": []}
- phase: promote/replan
  client: hashicorp/aws
  action: lookup
  type: aws_caller_identity
  resource: data.aws_caller_identity.current
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b082110a-35a5-4c7a-86a1-8c8315b9d823
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jSKn92SBityCGsuwO4LScesHL5OdgWTfiJokCZw7NAEqelLrlIll
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jSKn92SBityCGsuwO4LScesHL5OdgWTfiJokCZw7NAEqelLrlIll</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '56dec7a1-234b-492e-ad03-8b3fe6d4bb14'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5NuvaPkoZQGzuRJ1pOxLhwe3z1lOyYqrPSudLuRgesY680IHDmOr'
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:orders-placed","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:orders-placed</value></entry><entry><key>DisplayName</key><value>Orders (production)</value></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>5NuvaPkoZQGzuRJ1pOxLhwe3z1lOyYqrPSudLuRgesY680IHDmOr</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b2a6f3af-5b90-4f68-b348-b0b54383053b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xi9KZsi2LeWArbwvOFtHEbB0B5eQxJrboWjgocqO6PqI9CvhzbyK
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>xi9KZsi2LeWArbwvOFtHEbB0B5eQxJrboWjgocqO6PqI9CvhzbyK</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '382486da-f369-445a-81c0-c8266e306e3c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6txWhSuJwlS4UVosdHvnxVbASi9NH609gDTocJXQ7FZhvMf9yzEE'
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker", "creationTime": 1799171258694, "logGroupName": "/orders/worker", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 30}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '52c509ca-8898-477e-a2fd-6da865557dbb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0MkF0NjnkYNa1EkMAjNgW1gaJZoxTesX088KNqQ72aBPj9HhnUi6'
        body: |-
          {"tags": {"Service": "orders", "Stage": "production"}}
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '12fcd813-8d97-4f98-979c-f3af2e82454b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AmazonSSM.GetParameter
        body: |-
          {"Name":"/orders/database/password","WithDecryption":true}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LeDnHuvIYVVIBHyVGWXstn7FeWW5Ic4XaijwUN3emF5DkUpMXQgu
        body: |-
          {"Parameter": {"Name": "/orders/database/password", "Type": "SecureString", "Value": "Redac-ted01xxx-xxxxxxxx-xxxxxxxxxx", "Version": 1, "LastModifiedDate": 1799171259.09, "ARN": "arn:aws:ssm:eu-west-1:123456789012:parameter/orders/database/password", "DataType": "text"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: de70c787-c788-4903-82ac-faa784670abc
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AmazonSSM.DescribeParameters
        body: |-
          {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/orders/database/password"]}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zDtw7FPPexG0xLRn3mdihw42KS91n5oEOI5NWPCiQWflnW1Td5jG
        body: |-
          {"Parameters": [{"Name": "/orders/database/password", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1799171259.09, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cd6ce5dc-7ab3-4cc8-80f8-0c2428563705
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"/orders/database/password","ResourceType":"Parameter"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DGdFRvtaJpSnzN0nxpf3LpMFKLOg20PFsCYfiAC20gYjtVSzxsvx
        body: |-
          {"TagList": []}
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1d611334-1312-4729-9ac6-8c80a7ef4dbf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gzbtmGRyWHVJTdnP3BdNfmL3kTPI2v05bSztZ6FJT2RVBCiykGsm
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds", "CreatedBy": "123456789012", "EventBusName": "default", "EventPattern": "{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}", "Name": "orders-refunds", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8fbded64-562c-44b7-a84f-b4b768882449'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174743Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EzbdRodj4OuvUugb7Osw7mv1TM7WyzYYzsPkQyOVbyYxxIbUfbXX
        body: |-
          {"Tags": []}
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65ecd18f-91bc-491f-87f8-1c5e1c154be6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=GetRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aqUYh42i9lUfB1qif1dHhdUGEfxQuaP501I91U53MaehONMW3FJN
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>orders-worker-20270105174737151500000001</RoleName><RoleId>AROARZPUZDIKLT4LPXXVD</RoleId><Arn>arn:aws:iam::123456789012:role/orders-worker-20270105174737151500000001</Arn><CreateDate>2027-01-05T17:47:37.205934Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>aqUYh42i9lUfB1qif1dHhdUGEfxQuaP501I91U53MaehONMW3FJN</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1720b6ea-f64e-4afb-a3e6-31b3d3a029a6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=ListRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GRw5YJR1QSqj7QOZSfToYwnqLO90ineKuArbT0qcJ9vW40VGx989
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames><member>receipts</member></PolicyNames><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>GRw5YJR1QSqj7QOZSfToYwnqLO90ineKuArbT0qcJ9vW40VGx989</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9351b7d4-733d-4ca8-9848-01b6061e0928'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: M1rvdc1rDhadhAZSsDi5wUzx1d7acChrQauQs5GZ0kkHk1kZwCmy
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>M1rvdc1rDhadhAZSsDi5wUzx1d7acChrQauQs5GZ0kkHk1kZwCmy</RequestId></ResponseMetadata></GetRolePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e7332104-4f4b-4b9b-97d3-3a8787d1ebe0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LeuXRmjgy4oKd2typ5Z0dvH5MnMVQTTbyYWQZ81mRK2jJy8X6itm
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>LeuXRmjgy4oKd2typ5Z0dvH5MnMVQTTbyYWQZ81mRK2jJy8X6itm</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '58243609-60d9-4dec-9399-3d10dc17eb9d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZcGRF6b0aV6vrqPCKW6HtmRym3dhNVeYZooU30XqVxgj6rsaKOBM
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c11e942a-e3c1-4f97-9116-45bc519fbb66
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeSecurityGroupRules&Filter.1.Name=group-id&Filter.1.Value.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tdSG3JbWX1kVHh0hxj2FQLL8dSYmbGGhRnw8t6VYG9hO5DUL4wz7
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-a688a28c2b71e44e7</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>true</isEgress><ipProtocol>-1</ipProtocol><fromPort>-1</fromPort><toPort>-1</toPort><cidrIpv4>0.0.0.0/0</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-eb5077e3203e9611d</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-6990209ec972bc56a</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.40.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c9b6a570-286a-47e8-b3b1-32f4b5ef8445
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '64rPgOkAEpnQQUdQhzTDjbNDz7xjSuz7GhfsBAcfzeAKF8k12jIQ'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSubnetsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnetSet><item><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></item></subnetSet><requestId>request-id</requestId></DescribeSubnetsResponse>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: ee4c5973-ea8a-4ef8-84c9-53f9363811f1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: uBG4okAQG3uh3N9uux2hc3OFCcwJHs2DCPoY2sa00dHLuTXXms3O
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?policy=
        headers:
          Amz-Sdk-Invocation-Id: '5e94fefc-e2da-402d-915f-daf3212f4562'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: fQSDrGsnGIhmvGzer8Py5Xrm7OaHEQeyIVYp2kUuDNQrEAl5Q128
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>fQSDrGsnGIhmvGzer8Py5Xrm7OaHEQeyIVYp2kUuDNQrEAl5Q128</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?acl=
        headers:
          Amz-Sdk-Invocation-Id: d705a9bf-d538-4056-a24a-8c81a40da46b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: XnMVzVZgDCjh51lGFLE50yQJgH2XADNhM8B1lFfiL3H6nYX8QOLn
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: c5de97d1-5f4a-4182-beb9-d616ccd2c947
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: JmjBMaH2Rmax9Nc1CyA83c836R9r0RCORTMJUob42EuQOiCmgRn9
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?website=
        headers:
          Amz-Sdk-Invocation-Id: '934aa591-a7cf-4f0e-8e0b-8bdad758dd98'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Qd3A3360QJjzmOUtsJ3jvRDVrLx53TLWmv5ri3rUXxyyLayTOHat
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>Qd3A3360QJjzmOUtsJ3jvRDVrLx53TLWmv5ri3rUXxyyLayTOHat</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?versioning=
        headers:
          Amz-Sdk-Invocation-Id: c40f8fbb-3c7d-43cb-bf65-b79b230a3906
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '4CBgbNvKy8qg4U1whnBlVceFU6y1szxRuoAPNHGYc6bTNHJfng6h'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: aa735587-4b58-4b9e-9ee2-bd203a4b7cbc
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: FEM9dMCZjZdZ7BeHcDilJhMyFcrQHMvrUODEYZxO61tW5PLE9BDC
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '4fbf1dce-6756-4e9c-a225-e3ac86c6c8aa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: be7mYKHfTdoI5MYzTIBhhI0IQabhBS0J00uFRnHaGrL9YnbnJcmB
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>orders-receipts-123456789012</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?logging=
        headers:
          Amz-Sdk-Invocation-Id: fcb2c875-d256-4864-8bb0-ab567c6e3529
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: bu37La8xaAa0FXu9pDVecuPVVEdEgmcwvgHlU2eAU568g8U53DqF
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: b694a5c5-22aa-4d19-8ee9-efeefa47e4bd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '3mviC4o5o9lpJRAWOWxSGbJCrgTS3Ky6ybx06TPhi357ReIbthTR'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>3mviC4o5o9lpJRAWOWxSGbJCrgTS3Ky6ybx06TPhi357ReIbthTR</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?replication=
        headers:
          Amz-Sdk-Invocation-Id: f4b48e40-ca42-45e7-9bb6-75e45f107bd6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: hEFppidHwhOpLwVjsuj9sndGR6jqO9rRXa11OnpWgld00zV3nORb
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>hEFppidHwhOpLwVjsuj9sndGR6jqO9rRXa11OnpWgld00zV3nORb</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?encryption=
        headers:
          Amz-Sdk-Invocation-Id: d6f5c16f-c7e5-4f46-a118-0eb80d8bcd02
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: HqCUoEcRmYeaZgFggDeJhCAEaYoIlTdOVY3sDTc4ea5XqDGbWmMX
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>HqCUoEcRmYeaZgFggDeJhCAEaYoIlTdOVY3sDTc4ea5XqDGbWmMX</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: a08154f6-cd7d-49a7-91ec-a1fde08abbe0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9PtvsySFee9ydWt3jiERegK3tTr3YqMKISsn1JHXTf5Rv8vzHxgV'
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '07b76477-8843-41b5-93f4-5913671c7ec4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: kaFX2TjPl9q668KveKHenwAuvUhCB029wkNTNJ74EB93QXecPHt0
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '78d95aef-6a00-4403-aefb-3283865f06b0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: AJEhDQv7gHqxRJhmJH23pKaLGGWUa8cRESGrBmB3Zg8A9zJYYo4D
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>AJEhDQv7gHqxRJhmJH23pKaLGGWUa8cRESGrBmB3Zg8A9zJYYo4D</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: b4d45df0-5ad7-4107-8a93-3562bad09cad
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174743Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '7To2avX0JiCQY0cHwZCDNf4AMHq2g6joJOksPF5321aJI2H5VyFs'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: promote/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fc9a2470-7941-4490-b17a-f9fa3fdb027f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174743Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NyqaFFYvpIDsp0wpPh12lis1FJQMmzRXnSzyy9M8hZjx7M0vQYk3
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>NyqaFFYvpIDsp0wpPh12lis1FJQMmzRXnSzyy9M8hZjx7M0vQYk3</RequestId></ResponseMetadata></GetRolePolicyResponse>
- phase: adopt/import
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2039bdca-d3e1-4bdb-8917-72aeebe8fd59'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Zt9C6vbrPhkamg2ThW4NTZ5oXgoAP4QlLzNKNpdeW0V2uiMkpZeT
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Zt9C6vbrPhkamg2ThW4NTZ5oXgoAP4QlLzNKNpdeW0V2uiMkpZeT</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: adopt/import
  client: hashicorp/aws
  action: import
  type: aws_vpc
  resource: aws_vpc.main
  result: '{"state":{"arn":null,"assign_generated_ipv6_cidr_block":false,"cidr_block":null,"default_network_acl_id":null,"default_route_table_id":null,"default_security_group_id":null,"dhcp_options_id":null,"enable_dns_hostnames":null,"enable_dns_support":null,"enable_network_address_usage_metrics":null,"id":"vpc-8acb07a33b71335fd","instance_tenancy":null,"ipv4_ipam_pool_id":null,"ipv4_netmask_length":null,"ipv6_association_id":null,"ipv6_cidr_block":null,"ipv6_cidr_block_network_border_group":null,"ipv6_ipam_pool_id":null,"ipv6_netmask_length":null,"main_route_table_id":null,"owner_id":null,"tags":null,"tags_all":null}}'
- phase: adopt/import
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '02b2287a-cc1b-4294-befd-71389a62f164'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '79Ln1f1aJQvv7ptxMQiJm2MfbQfxDJgjEQO1mnj6Tf8zhlUQkvVH'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>production</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '780cf478-380d-451c-9fa9-0bbf86c50707'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LcrafOR1X9SBkaUppczOHtZ1fhHFwjGrQCxkgC8IWG1ZgIqgHPJ5
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8397ab3f-feb2-4a8b-9471-196706005cfe'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bKdQGyoba0j2awFEZXkF3Vrhhgi8La1INYypsKTLCSKxz2K8bSMR
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1442ab03-ac4b-4736-aa44-ea287e9ed921'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KCtUBNDRSjLPi8MYtwHQgNuuf0OCBPVSLYyrzOLNpLYoaxe5NpLZ
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f0ca6a6-6e6e-4dbf-8450-1b49b351d321'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: A0Ef59dYkLZMxoP9FIlxjUGy204SGp6LfhWeE3gIop8mslaN0E5H
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet><item><networkAclAssociationId>aclassoc-9a8772ad2fcea6885</networkAclAssociationId><networkAclId>acl-a6bc46706b0d9995d</networkAclId><subnetId>subnet-e876f7017971700ab</subnetId></item></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '72a3b13f-d660-4403-8a8d-5c849caec5d3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ytChj6nbCxy5heSSeXtSRMurqBOpw5QxbfUo8gHVkeedQNDZCgjR
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '244b32fd-5cd2-454d-8892-66870e2e821f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174744Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KYaOHJlYCppELkG3zI3bXfjUN5cKRuncnIjepLBXWlQqZNlRhqnV
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '95cfbc93-dc2a-4b24-97f5-9dccebd9281a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: P7Cc3dZC24Ge1wDX7KNChaATbNJAM2Id7wac6vtVtBS8qTnJuxf8
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>P7Cc3dZC24Ge1wDX7KNChaATbNJAM2Id7wac6vtVtBS8qTnJuxf8</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '11f496a3-7a75-41d3-8c43-8d3f3b918fdd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: D7NazbswWyJmJn3hnQQpmq5oXoxTw6oEpbtBpGm5rEVZuO24eDOt
        body: |-
          {"Arn": "arn:aws:events:eu-west-1:123456789012:rule/orders-refunds", "CreatedBy": "123456789012", "EventBusName": "default", "EventPattern": "{\"detail-type\":[\"RefundAsked\",\"RefundPaid\"],\"source\":[\"example.orders\"]}", "Name": "orders-refunds", "State": "ENABLED"}
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9bbc19eb-e0d5-4338-a978-4407235b85cd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AWSEvents.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:events:eu-west-1:123456789012:rule/orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hNA9UIKfPj5EnrtzhNQJZSFnLhH1oTi1Y9iKrqT0GbSqNdKuGKzp
        body: |-
          {"Tags": []}
- phase: destroy
  client: hashicorp/aws
  action: lookup
  type: aws_caller_identity
  resource: data.aws_caller_identity.current
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '616f8d5b-238e-4c7a-8786-96808cc0a8a7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bFCufnuiUJG8pA4t9wgCT4ONddljiRfVEAl3VokZjhP7PU0R1GZ7
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bFCufnuiUJG8pA4t9wgCT4ONddljiRfVEAl3VokZjhP7PU0R1GZ7</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f01f2be-077e-49cb-a1fd-e3fd4e9befd0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=GetRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: l0wKI8rpuuMKFbN68ssyGXXbmG7LzpaFIUX0d7kdtJwDeCTZTCgK
        body: |-
          <GetRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRoleResult><Role><Path>/</Path><RoleName>orders-worker-20270105174737151500000001</RoleName><RoleId>AROARZPUZDIKLT4LPXXVD</RoleId><Arn>arn:aws:iam::123456789012:role/orders-worker-20270105174737151500000001</Arn><CreateDate>2027-01-05T17:47:37.205934Z</CreateDate><AssumeRolePolicyDocument>%7B%22Statement%22%3A%5B%7B%22Action%22%3A%22sts%3AAssumeRole%22%2C%22Effect%22%3A%22Allow%22%2C%22Principal%22%3A%7B%22Service%22%3A%5B%22ec2.amazonaws.com%22%2C%22ecs-tasks.amazonaws.com%22%5D%7D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D</AssumeRolePolicyDocument><MaxSessionDuration>3600</MaxSessionDuration><RoleLastUsed/></Role></GetRoleResult><ResponseMetadata><RequestId>l0wKI8rpuuMKFbN68ssyGXXbmG7LzpaFIUX0d7kdtJwDeCTZTCgK</RequestId></ResponseMetadata></GetRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '364daff7-d189-4da7-8303-b7a3fc3942f3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=ListRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7E5m71vf7WPpplHgX6zHj0zzjbhJcDkcerz78U0fnld6CNzAuXkN'
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames><member>receipts</member></PolicyNames><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>7E5m71vf7WPpplHgX6zHj0zzjbhJcDkcerz78U0fnld6CNzAuXkN</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '037944a0-73af-4759-8a09-ed775292adc6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9pYdbHJDss1GQIZ5ITviT9bmAs6T6M1OJeY2cyYpYhswItYFR3R1'
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>9pYdbHJDss1GQIZ5ITviT9bmAs6T6M1OJeY2cyYpYhswItYFR3R1</RequestId></ResponseMetadata></GetRolePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1edd686d-d54a-4570-b7a0-7463c1f9ab50'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=ListAttachedRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1ul1oIaR2A8FngbD0At4wZ3fe2ho037rxoMWmR9O1aXygbwjlykq'
        body: |-
          <ListAttachedRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedRolePoliciesResult><AttachedPolicies/><IsTruncated>false</IsTruncated></ListAttachedRolePoliciesResult><ResponseMetadata><RequestId>1ul1oIaR2A8FngbD0At4wZ3fe2ho037rxoMWmR9O1aXygbwjlykq</RequestId></ResponseMetadata></ListAttachedRolePoliciesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '450bd909-a275-46db-bffd-e801b9fbaf34'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lK8bulkHzFv8GghfNGgFpr3NreckfrnPNy8oSgrV277JdzfZ5Bpx
        body: |-
          <GetTopicAttributesResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><GetTopicAttributesResult><Attributes><entry><key>Owner</key><value>123456789012</value></entry><entry><key>Policy</key><value>{"Version":"2008-10-17","Id":"__default_policy_ID","Statement":[{"Effect":"Allow","Sid":"__default_statement_ID","Principal":{"AWS":"*"},"Action":["SNS:GetTopicAttributes","SNS:SetTopicAttributes","SNS:AddPermission","SNS:RemovePermission","SNS:DeleteTopic","SNS:Subscribe","SNS:ListSubscriptionsByTopic","SNS:Publish"],"Resource":"arn:aws:sns:eu-west-1:123456789012:orders-placed","Condition":{"StringEquals":{"AWS:SourceOwner":"123456789012"}}}]}</value></entry><entry><key>TopicArn</key><value>arn:aws:sns:eu-west-1:123456789012:orders-placed</value></entry><entry><key>DisplayName</key><value>Orders (production)</value></entry><entry><key>SubscriptionsPending</key><value>0</value></entry><entry><key>SubscriptionsConfirmed</key><value>0</value></entry><entry><key>SubscriptionsDeleted</key><value>0</value></entry><entry><key>DeliveryPolicy</key><value/></entry><entry><key>EffectiveDeliveryPolicy</key><value>{"defaultHealthyRetryPolicy": {"numNoDelayRetries": 0, "numMinDelayRetries": 0, "minDelayTarget": 20, "maxDelayTarget": 20, "numMaxDelayRetries": 0, "numRetries": 3, "backoffFunction": "linear"}, "sicklyRetryPolicy": null, "throttlePolicy": null, "guaranteed": false}</value></entry></Attributes></GetTopicAttributesResult><ResponseMetadata><RequestId>lK8bulkHzFv8GghfNGgFpr3NreckfrnPNy8oSgrV277JdzfZ5Bpx</RequestId></ResponseMetadata></GetTopicAttributesResponse>
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d41980b8-78ca-470c-abf7-60c7af16b885
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=ListTagsForResource&ResourceArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TO61gHc84LW2Wfz5xNoHBkgoM8jlJKc1QticMqrhQFte3M9kRhrK
        body: |-
          <ListTagsForResourceResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ListTagsForResourceResult><Tags/></ListTagsForResourceResult><ResponseMetadata><RequestId>TO61gHc84LW2Wfz5xNoHBkgoM8jlJKc1QticMqrhQFte3M9kRhrK</RequestId></ResponseMetadata></ListTagsForResourceResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ee7d0eb-b65d-4a11-a5fa-68e334110245'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SpgVY0kTOSGWEeOIS7ob0VNYdAK9vWLlcUHkDoh6GurxE63S1MLC
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '171ecd21-96ed-490c-bc07-7eb97533d514'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IiRons4xoV2YvFfdIpneRTpk7GIo1RtVRNLLHkTD016jKVl12DOX
        body: |-
          {"tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '14be3040-29ac-47dd-840d-2d8cdc31a662'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AmazonSSM.GetParameter
        body: |-
          {"Name":"/orders/database/password","WithDecryption":true}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: llXI7sC8rONUXpO2cJsUff63krqI7AvWYsXFF2siT7b7jv9KPIDZ
        body: |-
          {"Parameter": {"Name": "/orders/database/password", "Type": "SecureString", "Value": "Redac-ted01xxx-xxxxxxxx-xxxxxxxxxx", "Version": 1, "LastModifiedDate": 1799171259.09, "ARN": "arn:aws:ssm:eu-west-1:123456789012:parameter/orders/database/password", "DataType": "text"}}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0482af6e-357f-4553-9d1f-db5788f83185'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AmazonSSM.DescribeParameters
        body: |-
          {"ParameterFilters":[{"Key":"Name","Option":"Equals","Values":["/orders/database/password"]}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NAfD1XejWtMeBXGpFCH4FZd0XoQSFJnotTz3D10BxMwjEWUoPC3N
        body: |-
          {"Parameters": [{"Name": "/orders/database/password", "Type": "SecureString", "KeyId": "alias/aws/ssm", "LastModifiedDate": 1799171259.09, "LastModifiedUser": "N/A", "Version": 1, "Tier": "Standard", "DataType": "text"}]}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a08adebc-4095-4bec-8efe-c41f1c708881
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"/orders/database/password","ResourceType":"Parameter"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C9u6eo5VwWT9LHnWSeibzJtSAl0f9lCxPHIxrrovmGeWIqD4vbPJ
        body: |-
          {"TagList": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '33fcd6b7-17b1-4824-93e6-b114c7286833'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: S3AKYzdJOaikWGsqSCZoy3uhj3toYvVjEq0xfe0zc6U3iTOP7wal
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?policy=
        headers:
          Amz-Sdk-Invocation-Id: '2f727680-cba1-42ae-a9d0-e9dcb6327ce4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: krzuZY3dcyhWSDLAKEbwLd1jbjIv8QsMqCZKrd9AwHDS0l6AIKBy
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>krzuZY3dcyhWSDLAKEbwLd1jbjIv8QsMqCZKrd9AwHDS0l6AIKBy</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?acl=
        headers:
          Amz-Sdk-Invocation-Id: ed6472a4-37a9-44cd-9969-1a77a2a71e5a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: RNQQYhtktsywK2irzzgwvnUEtdCvHdVAKLeiwccy3OfOUMyLLTlS
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: d9357932-2fc4-4f11-929c-f2e176340f47
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: cXXhlayq8HjXyx1PpkSNGi3vhte3x7u1p6Y6Spk91ver72VKfsRs
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?website=
        headers:
          Amz-Sdk-Invocation-Id: '4b8f0d3d-63fe-4640-9a15-bd387f3697b8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: tLwWOjQKZY2xr52kHrWu7m8tTfv7E4MudRAE5aFDLWeTmkamO7Y2
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>tLwWOjQKZY2xr52kHrWu7m8tTfv7E4MudRAE5aFDLWeTmkamO7Y2</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '227f2c4b-e027-4313-867e-502533535610'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: o3nmeirJUZYo0uUX2KcljnwV26p3sBLXELiWXSGYbmXgXAwqztMI
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: '8d04ebc2-0ff1-4dab-bf4f-b459cd66e0fc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: e6wDY3m6TIEKsdzfuvG9MbNmXW6PZqvzM36VUs8zNzxZe2fhmfOh
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '91f704ed-b356-46cf-9e27-78be7bd9dcf2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: uL2WEB14mcZ4t4fACGNQ1e82XfAtqf2WS1hgSjDzzWbpf0zeA7ZU
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>orders-receipts-123456789012</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?logging=
        headers:
          Amz-Sdk-Invocation-Id: '0823c4c7-dcc4-4ada-95bb-5c2449933bce'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: FMpvEOP9NFvHvJFHtGfKmH5Grsi2RxeJsnl95DOsj0AjVZD5Scxa
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '9aa5475d-543b-4975-a26b-525cfe2d6b07'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: uONAOGbhWaB0XfbcLzWCjTApR33zM6hC3l2Mmy5XJL7RyQggNiFE
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>uONAOGbhWaB0XfbcLzWCjTApR33zM6hC3l2Mmy5XJL7RyQggNiFE</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?replication=
        headers:
          Amz-Sdk-Invocation-Id: ff3f04fe-a7ec-44e3-bd6f-b06fe2fdf63d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: u9SoEJ8viFAxVR5ypdUirWDpD9eituEWg1XpOdlls8hSRvR9LCLa
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>u9SoEJ8viFAxVR5ypdUirWDpD9eituEWg1XpOdlls8hSRvR9LCLa</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '4ffd8049-8e51-4d2c-8183-500beca00886'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: EWzeZsglGhIcXr6NtkLj2HznUeebuwkw6vPwLRHIDe5ZFoQGWLHR
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>EWzeZsglGhIcXr6NtkLj2HznUeebuwkw6vPwLRHIDe5ZFoQGWLHR</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: fe7c4259-0fee-4390-b690-ac86e1a7850e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: B4X9kgLgSrip79XXXsMSzThQwh79uMRB7aDi6c4MtCyCukxQ3tlv
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: a8193c26-d72e-4f3d-9098-cde59b1fbc36
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: '9Vh3RBmZ9LQ2ei274Mv7ExRAe4jwNK2BRx4KHFCjYPTPQg6QKSxE'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '3084bda0-5f0a-4f33-8d28-50f93a0edd4f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '8EuAGLltnhXo65hxqzLYA7XqskU6u7NYrFiPtGOXZtpvgp5UqyKE'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchTagSet</Code><Message>The TagSet does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>8EuAGLltnhXo65hxqzLYA7XqskU6u7NYrFiPtGOXZtpvgp5UqyKE</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '394cf1cc-3c37-4bb9-9e72-759b6f52cd6c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EQ8aYv6ND9LbspqKxeKXB8G4SpIql80SRYG0pD3UyEqvabG1xjvi
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-a5cc686a2871b51db</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet><item><key>Service</key><value>orders</value></item><item><key>Stage</key><value>production</value></item></tagSet><vpcId>vpc-8acb07a33b71335fd</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '592eb432-9b57-42f2-a4b5-ab381105751d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sifff9SDABCWsG7hnNb4yKqzpZRXEXiRdQ1mnOPNx9B0z07l3wB6
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9474f976-52d7-4ef4-879d-6ae521839150'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0dHM5hYiQanfuoEpA0QM5vn7YDg8Q5fQVYpjzoLe8NBI1mVlrY1X'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e7e09c3e-5001-43f4-90a7-4dddf13ae4b3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: J2TzN8GIupK6Uq3TKsV03W5GliI4JVONCADhXleUYf7Kua7Mbh5v
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-8acb07a33b71335fd</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '486a6e94-96b0-4cd7-a95d-ed8fcca25b65'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bxQ80CEdcCLQlG3QIjqTJCYuxBENCytsXenCPtkoUvxHQZ5Gw2JM
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-a6bc46706b0d9995d</networkAclId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet><item><networkAclAssociationId>aclassoc-9a8772ad2fcea6885</networkAclAssociationId><networkAclId>acl-a6bc46706b0d9995d</networkAclId><subnetId>subnet-e876f7017971700ab</subnetId></item></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7d5800a2-db3c-455a-9392-c04f3264753f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yXSatTD3utbkxG4bSTeygy3m8zDgpc2ximAQwRZAcEEAIGbjOFSQ
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f949a2505f687f167</routeTableId><vpcId>vpc-8acb07a33b71335fd</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-e57d174cebde189ca</routeTableAssociationId><routeTableId>rtb-f949a2505f687f167</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '68464358-0573-44a2-bdd0-87ae3e37c161'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-8acb07a33b71335fd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vezxczOBZ4xz5naRX2FibdeGcDPId3LLBFwA2UI19ZWYL60U1fX8
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b96ab34d-5bdd-4e82-863f-68e2c1c940b0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: A2V3dDxOl95UIIkIbyb4BYjYXdTj5UJ5l3vnw4EyKYjUSZtuRir0
        body: |-
          {"logGroups": [{"arn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker:*", "logGroupArn": "arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker", "creationTime": 1799171258694, "logGroupName": "/orders/worker", "metricFilterCount": 0, "storedBytes": 0, "retentionInDays": 30}], "nextToken": null}
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c0ee84e2-6c70-432c-9405-4ddf0fa15c10
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174745Z'
          X-Amz-Target: Logs_20140328.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:logs:eu-west-1:123456789012:log-group:/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AGVuDR2eIRi6LeG63Bxnu3lukCrjEHrQUh083xO9NmmaXigfV4a7
        body: |-
          {"tags": {"Service": "orders", "Stage": "production"}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '5c126674-c991-40ed-ab93-c285fab2c68b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174745Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: kgt1cl7t13PblhW58DAXUNpsq0eO03rI97kSBP9VBr3lynKgIdk2
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><CORSConfiguration><CORSRule><AllowedOrigin>https://shop.example.com</AllowedOrigin><AllowedMethod>GET</AllowedMethod><AllowedMethod>HEAD</AllowedMethod><MaxAgeSeconds>0</MaxAgeSeconds></CORSRule></CORSConfiguration>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '23ac0f15-39d8-4c5a-8305-c9207994bad2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K9la9AbtJ3LFFWxXRlNIa4ONol4mNuYRK4tBe8S0l7V7p2iLXpgk
        body: |-
          <GetRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetRolePolicyResult><RoleName>orders-worker-20270105174737151500000001</RoleName><PolicyName>receipts</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3APutObject%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%22arn%3Aaws%3As3%3A%3A%3Aorders-receipts-123456789012/%2A%22%7D%5D%7D</PolicyDocument></GetRolePolicyResult><ResponseMetadata><RequestId>K9la9AbtJ3LFFWxXRlNIa4ONol4mNuYRK4tBe8S0l7V7p2iLXpgk</RequestId></ResponseMetadata></GetRolePolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '40f757a5-dcfd-42d5-9045-e4f3edd6dce0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7jwKMKbX4FXnSK5dPkGDGtwvlHvK0ZPZPmdoO6MB1OQ8FPbNarhL'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSubnetsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><subnetSet><item><availabilityZoneId>euw1-az3</availabilityZoneId><ownerId>123456789012</ownerId><assignIpv6AddressOnCreation>false</assignIpv6AddressOnCreation><ipv6CidrBlockAssociationSet/><tagSet/><subnetArn>arn:aws:ec2:eu-west-1:123456789012:subnet/subnet-e876f7017971700ab</subnetArn><ipv6Native>false</ipv6Native><subnetId>subnet-e876f7017971700ab</subnetId><state>available</state><vpcId>vpc-8acb07a33b71335fd</vpcId><cidrBlock>10.20.1.0/24</cidrBlock><availableIpAddressCount>251</availableIpAddressCount><availabilityZone>eu-west-1a</availabilityZone><defaultForAz>false</defaultForAz><mapPublicIpOnLaunch>false</mapPublicIpOnLaunch></item></subnetSet><requestId>request-id</requestId></DescribeSubnetsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ed90f59-f272-40f9-ae20-48ee5c5c94bd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ywtSl8Vr9bga7ByfniSFOCzOutcuLUV4aTgBqEJgp2FcxZYVTy65
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f604e6a0-910d-4df4-915b-bbf49a540efb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174745Z'
        body: |-
          Action=DescribeSecurityGroupRules&Filter.1.Name=group-id&Filter.1.Value.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DGQZzlhxbMpw5gtLiwjTruOxCyqY2cfHr3iFi5PnoYaqKYtlc4hB
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-a688a28c2b71e44e7</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>true</isEgress><ipProtocol>-1</ipProtocol><fromPort>-1</fromPort><toPort>-1</toPort><cidrIpv4>0.0.0.0/0</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-eb5077e3203e9611d</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item><item><securityGroupRuleId>sgr-6990209ec972bc56a</securityGroupRuleId><groupId>sg-8356262f1256f6105</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.40.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6e0f7fb5-8a80-40bc-b6fd-d624ac782a46'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QPyUpsBhJDOoRJ0pm3wNTOdrVWQyvNuxOFSjijBtSgcpoVooagp5
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>QPyUpsBhJDOoRJ0pm3wNTOdrVWQyvNuxOFSjijBtSgcpoVooagp5</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d0ac3f1d-7aa7-4c47-a224-e4321f4cfd9d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AmazonSSM.DeleteParameter
        body: |-
          {"Name":"/orders/database/password"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8ARruJlUELqWQ3MHxYrnxQ0inWshBOtZa6twzyPmwwopFQV8x5bX'
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: b38f44e7-fd44-4e04-ab25-55400ed6f1d5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174746Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: pCtRf8FzBhymPsoyr8S77BAQ5wcAmJVJo7WvBFtKdsAGCTPAvzrH
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: '0d4698e2-9f63-40f9-9371-88e44acf9284'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174746Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: vFzuBzHyPNrGuIDInX7PZLj07UUl4l8Dk8SjwB70xdP2Lv1ZutJd
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>orders-receipts-123456789012</BucketName><RequestId>vFzuBzHyPNrGuIDInX7PZLj07UUl4l8Dk8SjwB70xdP2Lv1ZutJd</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '37d4c084-c16a-44b3-9952-0647b4d7f591'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AWSEvents.DeleteRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CgyqOyfwVv2BpNDIDXuLftTI5XEfRlEmpj0IPqwFhVr07IcgLBs9
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '28cbf2e1-9738-470d-8e8f-cc512362dd22'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DescribeNetworkInterfaces&Filter.1.Name=subnet-id&Filter.1.Value.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DGneNRmQdcac71UtMDt4yMQFuJ8upfcaUm28FSCdeTIlwNEbnBUV
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeNetworkInterfacesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkInterfaceSet/><requestId>request-id</requestId></DescribeNetworkInterfacesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f0ad8534-d638-4fd0-bfe9-e13e0fb75d4b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DeleteSubnet&SubnetId=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6r0EKwLm9MFSHDMMVwFSTEIqNn0znvxB9w869um98D364LUnOBLr'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteSubnetResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteSubnetResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '31d641fb-b94b-4693-be99-df78cb1ada37'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DeleteTopic&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bzkGBW9m4eEsDJ8kYgNajc3Na7HmHziu1gC6EENRi5oc5st2nYxe
        body: |-
          <DeleteTopicResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><ResponseMetadata><RequestId>bzkGBW9m4eEsDJ8kYgNajc3Na7HmHziu1gC6EENRi5oc5st2nYxe</RequestId></ResponseMetadata></DeleteTopicResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1496357a-b388-4b34-8cd1-d0621a06b5bf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DeleteRepository
        body: |-
          {"registryId":"123456789012","repositoryName":"orders-worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VWwxUwHkux7vfx59Bg1c1KqetHuoMp9CNx3DAEv588m91ufIa5mF
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/orders-worker", "registryId": "123456789012", "repositoryName": "orders-worker", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/orders-worker", "createdAt": 1799171258.763, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": true}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f159bcd2-99d2-4aad-9319-78229e555ba9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: eMR1BYhnNtdjlV03hFzwxi7TMyBIKlt67VweV5IW1saLPzCOI8GR
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'orders-worker' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'orders-worker' does not exist in the registry with id '123456789012'"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8973ed55-1862-4e96-8edc-c19a9bc77424'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: Logs_20140328.DeleteLogGroup
        body: |-
          {"logGroupName":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '84B1toR5CAEOevze65Gwxnlf4q0v7Ac9M9fA2CmogfwkT1rJcwwv'
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: dca9d683-fd5f-41e7-bb2f-2cd3693f0482
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZAKHmxe9Za0KEvLvaFL3IDfmlZLdXowRjl1wdhOyraJJZ4t0Zbpj
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-8356262f1256f6105</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-8acb07a33b71335fd</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-8356262f1256f6105</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item><item><cidrIp>10.40.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '384792f9-6855-4a56-8eb3-c5fd35ddfe1e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=RevokeSecurityGroupIngress&GroupId=sg-8356262f1256f6105&IpPermissions.1.FromPort=443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.30.0.0%2F16&IpPermissions.1.IpRanges.2.CidrIp=10.40.0.0%2F16&IpPermissions.1.ToPort=443&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PQiDAm61QxGWmW4JUSYEbFmbEtdRNbN1tVJnO7HO3wMNAojnXoV7
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <RevokeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupIngressResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1c1ad3fa-748d-41c0-b618-6ad7c50fce9e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DeleteRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9NMIOIQ0VP6dKSYoXrAd6i4Og54R2cx8Ahus4eX2j5LqauymsLym'
        body: |-
          <DeleteRolePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>9NMIOIQ0VP6dKSYoXrAd6i4Og54R2cx8Ahus4eX2j5LqauymsLym</RequestId></ResponseMetadata></DeleteRolePolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '50b2581a-06f8-43ca-88f4-efac7c0b0f8c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DeleteVpc&Version=2016-11-15&VpcId=vpc-8acb07a33b71335fd
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EPSQ7eGLkbIVvruo0obmglhjhHBdj0ybZ2xDd968GB3CzTjnNduB
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteVpcResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '28074e13-83ca-4e6a-a660-f250c5ed4b9a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: '8hZ29UtdL03c997q76OfDWkmNsOI1kz3dPCYYPLOwhzcWrpAvKQW'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidVpcID.NotFound</Code><Message>VpcID {'vpc-8acb07a33b71335fd'} does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '2ceab11d-e6a8-48fb-a381-dcddb8d8830e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174746Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: n7tnJRosiH3Beu6Br6uKi5VBMgd1AAnEwa84zprSuH52iKgQtm5h
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: '82908bb2-ce0e-4b23-8d86-ee5be356d1dc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174746Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: u6QLhhDaSnBgiuA7lWAXDtJL3QcIK9CMqcT7vVXAFF8NsU17Tkxb
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '617c2d5b-c93a-42fc-996f-875453e7db01'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=ListInstanceProfilesForRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8mo0YexsaSzjlJFccrZSkdf519HNmJQ4n4D6FV0ccW2IppPuqn8g'
        body: |-
          <ListInstanceProfilesForRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListInstanceProfilesForRoleResult><InstanceProfiles/></ListInstanceProfilesForRoleResult><ResponseMetadata><RequestId>8mo0YexsaSzjlJFccrZSkdf519HNmJQ4n4D6FV0ccW2IppPuqn8g</RequestId></ResponseMetadata></ListInstanceProfilesForRoleResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3e53e075-4893-4b6d-b887-ea21c94b04f4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=ListRolePolicies&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8maQEit3siGSHcFVJiziQ4FMvK9VfnhS2rc8smqw4LxA9N8RdT2a'
        body: |-
          <ListRolePoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListRolePoliciesResult><PolicyNames/><IsTruncated>false</IsTruncated></ListRolePoliciesResult><ResponseMetadata><RequestId>8maQEit3siGSHcFVJiziQ4FMvK9VfnhS2rc8smqw4LxA9N8RdT2a</RequestId></ResponseMetadata></ListRolePoliciesResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7b9dc542-f2da-4f7d-bcea-521ba90feff4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DeleteRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JT52iiNAukcyWwC9KEwwRb3ALUBcHEYjB1QajtFHQzJDxAYNAwOn
        body: |-
          <DeleteRoleResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>JT52iiNAukcyWwC9KEwwRb3ALUBcHEYjB1QajtFHQzJDxAYNAwOn</RequestId></ResponseMetadata></DeleteRoleResponse>
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45459d83-1e62-4563-b963-9dced838b135'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZgsF0NwHOCm5LE8u8YS6inSDqo9ZhLRQicp3XgY5Jv6MwuM8Ssyt
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ZgsF0NwHOCm5LE8u8YS6inSDqo9ZhLRQicp3XgY5Jv6MwuM8Ssyt</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: lookup
  type: aws_caller_identity
  resource: data.aws_caller_identity.current
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a2c0a1cd-ef8b-4b30-9d66-e97c6e829f5d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zLKyjzHb57Ezvyp8XpeTfcWb1qPIpjC64XeDAqHLRISVaBPWoBcb
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>zLKyjzHb57Ezvyp8XpeTfcWb1qPIpjC64XeDAqHLRISVaBPWoBcb</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.worker
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c37f1421-ae49-415f-b8d1-b8d3e2a0ebf5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["orders-worker"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: WYDcssSDsIoBecRf1X2WoQ5nYCmf1KxpQI601J4xbe0Mz5M6VqkZ
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'orders-worker' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'orders-worker' does not exist in the registry with id '123456789012'"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_role
  resource: aws_iam_role.worker
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '46b084ce-fd69-40bc-877e-1d9f58caf4d4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=GetRole&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: AM9y3ATFJG7y8L9J2MCuEf1Wt8wIeAJmMWsqnrr41pkrVwU6mKa0
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Role orders-worker-20270105174737151500000001 not found</Message><message>Role orders-worker-20270105174737151500000001 not found</message></Error><RequestId>AM9y3ATFJG7y8L9J2MCuEf1Wt8wIeAJmMWsqnrr41pkrVwU6mKa0</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_sns_topic
  resource: aws_sns_topic.placed
  exchanges:
    - request:
        method: POST
        url: https://sns.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '69d0cc59-78d2-470a-a734-af612c4cf352'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=GetTopicAttributes&TopicArn=arn%3Aaws%3Asns%3Aeu-west-1%3A123456789012%3Aorders-placed&Version=2010-03-31
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: sMQ8ujFUuVRQmog3gO4Npb4Dax4ELfmEDsPchDZqGo2NEq0ox5uz
        body: |-
          <ErrorResponse xmlns="http://sns.amazonaws.com/doc/2010-03-31/"><Error><Type>Sender</Type><Code>NotFound</Code><Message>Topic does not exist</Message><message>Topic does not exist</message></Error><RequestId>sMQ8ujFUuVRQmog3gO4Npb4Dax4ELfmEDsPchDZqGo2NEq0ox5uz</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e262a1a3-27ec-475c-a2ec-2043e25aabe9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174746Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-8acb07a33b71335fd
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: vLxWuJ8nvnWtHMduI5DlXYEye3jdlpeEOTXeqgGh8CwO3h4l6Zti
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidVpcID.NotFound</Code><Message>VpcID {'vpc-8acb07a33b71335fd'} does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_log_group
  resource: aws_cloudwatch_log_group.worker
  exchanges:
    - request:
        method: POST
        url: https://logs.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0c2f1e3d-83c7-4d0f-bb5c-b1597d17c291'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: Logs_20140328.DescribeLogGroups
        body: |-
          {"logGroupNamePrefix":"/orders/worker"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '10LsbHHz7Ky9H7toqUv83QZHfpq3p3TPJE3e5YhWSfFM8jkaL1ZE'
        body: |-
          {"logGroups": [], "nextToken": null}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ssm_parameter
  resource: aws_ssm_parameter.database_password
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b91ee036-19c5-42a8-86d3-103a4ba73359
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AmazonSSM.GetParameter
        body: |-
          {"Name":"/orders/database/password","WithDecryption":true}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ParameterNotFound
          X-Amzn-Requestid: qUjpR9qUqBIskkCp0xwZW3qqp71JpJPt00eTwXfZ6X4srOwuawd5
        body: |-
          {"__type": "ParameterNotFound", "message": "Parameter /orders/database/password not found."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cloudwatch_event_rule
  resource: aws_cloudwatch_event_rule.refunds
  exchanges:
    - request:
        method: POST
        url: https://events.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '93050005-7602-4565-8660-5726d68820f8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T174746Z'
          X-Amz-Target: AWSEvents.DescribeRule
        body: |-
          {"EventBusName":"default","Name":"orders-refunds"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: XDm5trJoNEnbWxCJlFT2InhpFnoGXXmVz0XXYYcqvL0ZR4ozWU6N
        body: |-
          {"__type": "ResourceNotFoundException", "message": "Rule orders-refunds does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.receipts
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012
        headers:
          Amz-Sdk-Invocation-Id: b1f8959b-d973-4209-8c1d-98e6ef79769d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174747Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 17:47:47 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: M0kAtgQQ1ZMBeyQnAtqylGuOkQBAJVdIpDZzeS7FpVCWhcgPDjWB
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_subnet
  resource: aws_subnet.private
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0b46113e-0c11-4cab-80c1-d9369c82d2da'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174747Z'
        body: |-
          Action=DescribeSubnets&SubnetId.1=subnet-e876f7017971700ab&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:47 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: Z3XeX8Q4oLPqHyIuJWXHXuCkwfrxQgGHbhz5yhAHcI9BTRFlYt5z
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidSubnetID.NotFound</Code><Message>The subnet ID 'subnet-e876f7017971700ab' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_security_group_rule
  resource: aws_security_group_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '157646e4-4f6f-40ad-8936-f1398ef55ba9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174747Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-8356262f1256f6105&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:47 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: '7D1eCsz5z6URp3c1zjUlFN7xdbioudmDein1InibYXVotvgg67hN'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidGroup.NotFound</Code><Message>The security group '{'sg-8356262f1256f6105'}' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_cors_configuration
  resource: aws_s3_bucket_cors_configuration.receipts
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/orders-receipts-123456789012?cors=
        headers:
          Amz-Sdk-Invocation-Id: e848dd19-6670-42a2-952a-e240a8933d81
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T174747Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 17:47:47 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: vPcUWkms5hMKx6h43iNEQkgkLlORV908LLs2jA5drSuFvcEA5b8C
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>orders-receipts-123456789012</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_role_policy
  resource: aws_iam_role_policy.receipts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2a66a6f4-7e94-4f8a-ba33-a7cc17b68a29'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174747Z'
        body: |-
          Action=GetRolePolicy&PolicyName=receipts&RoleName=orders-worker-20270105174737151500000001&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:47:47 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: kh0IEYt2A9eu2VkIhEqbwWbIDwk6LlGHWBQQ9qjpqFlaARvnNaef
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Role orders-worker-20270105174737151500000001 not found</Message><message>Role orders-worker-20270105174737151500000001 not found</message></Error><RequestId>kh0IEYt2A9eu2VkIhEqbwWbIDwk6LlGHWBQQ9qjpqFlaARvnNaef</RequestId></ErrorResponse>
end: true
