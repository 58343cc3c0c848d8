version: 1
recorded: '2027-01-05T18:29:48Z'
setup:
  configuration: '0b66'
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
          Amz-Sdk-Invocation-Id: '14fa54da-70c7-4c98-8e43-fc55d7183b9e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183004Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4JaOEbeehUU4LB5LbBCs1Zr3joLy5jyEee4CH5ilDXcOAH6cqsia'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>4JaOEbeehUU4LB5LbBCs1Zr3joLy5jyEee4CH5ilDXcOAH6cqsia</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '852dfc0d-c8b0-4763-afde-ec8c64192702'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183008Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:08 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MKiY8wbCPfW77aCqYIBJNyo8wHntWXe6VJcE21FD9En5EaZm9MrP
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>MKiY8wbCPfW77aCqYIBJNyo8wHntWXe6VJcE21FD9En5EaZm9MrP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3fd462ea-f2b9-48dd-91dd-957fc969131d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183008Z'
        body: |-
          Action=CreateLaunchTemplate&ClientToken=terraform-20270105183008330700000001&LaunchTemplateData.BlockDeviceMapping.1.DeviceName=%2Fdev%2Fsdf&LaunchTemplateData.BlockDeviceMapping.1.Ebs.VolumeSize=20&LaunchTemplateData.InstanceType=t3.micro&LaunchTemplateData.UserData=&LaunchTemplateName=web&Version=2016-11-15
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: d7UqHeojhWi3IaNXUprhzEPQmGrFtgXYEnNHUxYZ27Iu8Es622zt
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateLaunchTemplateResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplate><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></launchTemplate><requestId>request-id</requestId></CreateLaunchTemplateResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3fa1e80d-e550-4d91-9066-0e82bc50a720'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183021Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateName.1=web&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mvtxsONU7xpNy55J8bgBO2iFBMkPXmYlzPXqTbjGU0rIWdLMCWo5
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0408c904-d18e-47f1-b68d-da7966cf3fc4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183021Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateName.1=web&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qcfey2tjxCwisCnJ6CTYI2QmW3KBCd30odAORNILNcsOdr5mYjs2
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5b85e0c5-1f18-425b-b10a-97b4ab02752d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateName.1=web&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FQClNFIlWl5Hs3Ha9ukWxD6kGiicD6wN1q7MJgZjWVBbAlC7CiQm
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ee3fe89c-a86b-4d1c-b895-15fbe79a729a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DlzFgQzuFjzE1gpVkmaWFQG8b3AvNau9I368p5ABawbtDlShPu8t
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b6b5463-5862-4355-be7c-904bfbeafb47'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=DescribeLaunchTemplateVersions&LaunchTemplateId=lt-a66c6acb9a1cb7505&LaunchTemplateVersion.1=1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fOEMQnqTrvajH2qfWfvbWnpcuskay0rKWredoVethtmOk4dOjyR0
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplateVersionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersionSet><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>1</versionNumber><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>true</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.micro</instanceType><userData/></launchTemplateData></item></launchTemplateVersionSet><requestId>request-id</requestId></DescribeLaunchTemplateVersionsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7083a677-3b46-4453-9868-75ed8d4b7c6b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=CreateDhcpOptions&DhcpConfiguration.1.Key=domain-name&DhcpConfiguration.1.Value.1=corp.example.com&DhcpConfiguration.2.Key=domain-name-servers&DhcpConfiguration.2.Value.1=10.20.0.2&DhcpConfiguration.2.Value.2=10.20.0.3&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AA8PUYmGclsVMxgGnkSAaQrKymbFsOf7Lqg4HMZHQLgtiqMBJr1t
        body: |-
          <CreateDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</requestId><dhcpOptions><dhcpOptionsId>dopt-1cf0e5564e20057dd</dhcpOptionsId><dhcpConfigurationSet>        [&#39;10.20.0.2&#39;, &#39;10.20.0.3&#39;]
          <item><key>domain-name-servers</key><valueSet><item><value>10.20.0.2</value></item><item><value>10.20.0.3</value></item></valueSet></item>        [&#39;corp.example.com&#39;]
          <item><key>domain-name</key><valueSet><item><value>corp.example.com</value></item></valueSet></item>        None
                  None
                  None
          </dhcpConfigurationSet><tagSet></tagSet></dhcpOptions></CreateDhcpOptionsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5e569ce9-b96d-4f8d-b3e3-2a96a7a06a04'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=DescribeDhcpOptions&DhcpOptionsId.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wuLdvAmfpEYNFzVoqwg6D8vetp35QqsfxxRrgwQbHD71NUqHPdEB
        body: |-
          <DescribeDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</requestId><dhcpOptionsSet><item><dhcpOptionsId>dopt-1cf0e5564e20057dd</dhcpOptionsId><dhcpConfigurationSet>        [&#39;10.20.0.2&#39;, &#39;10.20.0.3&#39;]
          <item><key>domain-name-servers</key><valueSet><item><value>10.20.0.2</value></item><item><value>10.20.0.3</value></item></valueSet></item>        [&#39;corp.example.com&#39;]
          <item><key>domain-name</key><valueSet><item><value>corp.example.com</value></item></valueSet></item>        None
                  None
                  None
          </dhcpConfigurationSet><tagSet></tagSet></item></dhcpOptionsSet></DescribeDhcpOptionsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f72be25b-a937-4d45-bfd3-5dfe77151b54
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=CreateManagedPrefixList&AddressFamily=IPv4&ClientToken=terraform-20270105183022625800000002&Entry.1.Cidr=198.51.100.0%2F24&Entry.1.Description=South&Entry.2.Cidr=192.0.2.0%2F24&Entry.2.Description=North&MaxEntries=5&PrefixListName=offices&Version=2016-11-15
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ok97wVIUYsxTO7gu6ZCuQzy8EIhWpU984xOnDQpf9skkwvliZniR
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateManagedPrefixListResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixList><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></prefixList><requestId>request-id</requestId></CreateManagedPrefixListResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '56691f82-0c8b-4706-a748-9c9858122abb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bcU2CmvMmzVqC9JulXfCBlc5AGuoxq7DC2JpTuJBpq5YlV4w5qlR
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '85bec6ae-9d86-4bec-a9b9-3b570f53aae7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cbImbTizjxRyA516G1mGBURY9gd7dVmr95YT5vARYz8WF2v9517S
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f9742901-f5ea-4006-8b85-ea3cd0fe5f5b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=GetManagedPrefixListEntries&PrefixListId=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KcW1LhbMKqF8dSMsLbmELYiZXYbGIt4y7yp1f8zejkMJslqGC7nw
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <GetManagedPrefixListEntriesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><entrySet><item><cidr>198.51.100.0/24</cidr><description>South</description></item><item><cidr>192.0.2.0/24</cidr><description>North</description></item></entrySet><requestId>request-id</requestId></GetManagedPrefixListEntriesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1c48c69c-0a83-41fa-8dea-c2e353ac3828'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183022Z'
        body: |-
          Action=AllocateAddress&Domain=vpc&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: B082LW9eSM4jKiqJAuvo994wqU8upDjmGSrZsh6QAAUfm3KbKvRf
        body: |-
          <AllocateAddressResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><publicIp>127.168.82.5</publicIp><domain>vpc</domain><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId></AllocateAddressResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '042ecb33-bfb1-4331-af3d-720c813d1f61'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Pd2yT4skbhIpJzJKYC4Z4xy0y5Pmr5PLQGoHj2P77tULRiqZvEJ8
        body: |-
          <DescribeAddressesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressesSet><item><publicIp>127.168.82.5</publicIp><domain>vpc</domain><instanceId/><networkInterfaceId/><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId><tagSet></tagSet></item></addressesSet></DescribeAddressesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9d29c1bd-bc8a-440a-b6dc-bfc724d2aa2c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ox1uUZrgChMgoF7fOT91eGzz73ZExmURHY465NFlrOfIMNWRCCGj
        body: |-
          <DescribeAddressesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressesSet><item><publicIp>127.168.82.5</publicIp><domain>vpc</domain><instanceId/><networkInterfaceId/><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId><tagSet></tagSet></item></addressesSet></DescribeAddressesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '69343b42-ff39-4ebd-858e-5df0f86bfba2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeAddressesAttribute&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Attribute=domain-name&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: W6VHCBAYCd6dfjPhoFyLjHwrBelAKCeFXi25Ve9whOA9b1Ya6qU6
        body: |-
          <DescribeAddressesAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressSet><item><publicIp>127.168.82.5</publicIp><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId></item></addressSet></DescribeAddressesAttributeResponse>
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
          Amz-Sdk-Invocation-Id: df50c47a-f805-4b02-8db3-62d7d030038a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=CreateVpc&AmazonProvidedIpv6CidrBlock=false&CidrBlock=10.20.0.0%2F16&InstanceTenancy=default&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OM7SrH5qHKsqgIk5A1ps4ysP0Fq9wym76LJVwRlFVuAmLlC5gjMD
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpc><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></vpc><requestId>request-id</requestId></CreateVpcResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e06cb382-6178-45ba-b1d2-1674bd638f2f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: v5TehetaCacCabn1HtiXkL0CmrqdFmnumf1fiI4aXGDOoAUXMPQR
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ae6250d-5da3-45e1-b9a9-0ffc4eba905d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wYTbmpm87JFmb6Aa7oEHFRTQxs5DknQhsYguBDzxUgfz421Kf4pI
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '42a1de97-8fff-4bd0-b240-5fe2e2285514'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GOK2PGUxbqgO1E38zmBAtdOEFzi50MiJ8xuIxKdIOtpiN50Qgiev
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '35ec5d36-f7c1-4671-8f72-9b6f1df8876b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gcKOBCCzx5zJZSYH97BP7J23O3gdGmQjd044FEFKUeFUo5YfAhu3
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4e15ce4f-844a-4c64-bccf-6d504b0b5231'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9S0NCGVupqeiRL7VFPnwNpVQ37GxbHJFWQvVCnZt97ON9MeEMpjn'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0c6e3f8d-d291-441d-9840-16136be25564'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kWYdeGLoKdIMXIVYj8XX27WwVJWv5QHJIcUUvqiwUItgau85fzWL
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d9465d502dba75971</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6a84f467-364d-47cc-8d38-15170174b181'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sHisWBxpsoA890uxcTciGIOrR6Ckv7MSDOkJELIImkCLLk5YEhfL
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-6047db493040424e8</routeTableAssociationId><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '72b1ee10-e3f4-46a7-8613-2c4a84848c42'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TiiI9hc83atkN8p3TEorimFPfHT2l56mvncBw0TajdZpNXVAZor6
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-bb384ab0e540c50fb</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-bb384ab0e540c50fb</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1188200d-36d5-4967-9a46-fcf69ed34f2c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183023Z'
        body: |-
          Action=CreateEgressOnlyInternetGateway&ClientToken=terraform-20270105183024043300000003&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zOWyAR6nFr0RNycWqqjM7NoCPqsFM9NLXyLmnPT55Y3oVPTL5epX
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateEgressOnlyInternetGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGateway><attachmentSet><item><state>attached</state><vpcId>vpc-a1820922206eaa4f1</vpcId></item></attachmentSet><egressOnlyInternetGatewayId>eigw-96cad15e29f726512</egressOnlyInternetGatewayId><tagSet/></egressOnlyInternetGateway><requestId>request-id</requestId></CreateEgressOnlyInternetGatewayResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aa61762f-fd69-4647-9602-433c6a2333e2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=DescribeEgressOnlyInternetGateways&EgressOnlyInternetGatewayId.1=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8t4gcMs1r6E00QZATC32UNcANoD3x4O1RjKWDe5fhpFqZjtU9UzT'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeEgressOnlyInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGatewaySet><item><attachmentSet><item><state>attached</state><vpcId>vpc-a1820922206eaa4f1</vpcId></item></attachmentSet><egressOnlyInternetGatewayId>eigw-96cad15e29f726512</egressOnlyInternetGatewayId><tagSet/></item></egressOnlyInternetGatewaySet><requestId>request-id</requestId></DescribeEgressOnlyInternetGatewaysResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a777d625-094a-4a00-a0aa-8bfe42ac1ff4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=CreateRouteTable&ClientToken=terraform-20270105183024272300000004&TagSpecification.1.ResourceType=route-table&TagSpecification.1.Tag.1.Key=Revision&TagSpecification.1.Tag.1.Value=1&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YLRkML2CU4KxgoSzonT2p4x8uiRKBRGXkqMoxor83jxedFtMUpWV
        body: |-
          <CreateRouteTableResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><routeTable><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><state>active</state></item></routeSet><associationSet/><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>1</value></item></tagSet></routeTable></CreateRouteTableResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3e944d0d-9355-41ac-9110-4d8c63a9d69a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bxZCH6KZksKRTgfku4DV32HcZXHouwJnCm3zksh1pti2IIUQY2UN
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>1</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a42e0f28-da4f-4507-b64b-f6b741869095
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dPeghF7LZAzFnl6J0AoB8ruGDe7EoT0EikNBsdWaTDlcvYXVTmoR
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>1</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2026447c-23dc-48d3-bc92-2b4a01dea9fc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sm4qv4sD0jutUAbptIrj9QndMubkSqlyYlMfa5b1S7MmQMDASTAY
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>1</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '72c74c59-43cd-4e65-9a81-cd4cdfac5f07'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=CreateNetworkAcl&ClientToken=terraform-20270105183024621800000005&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ie0Jo8PoKX3fsr2o0NLb53tHoCBVgvA0RNynBexmmi4lOwSPYAmu
        body: |-
          <CreateNetworkAclResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAcl><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><default>false</default><entrySet/><associationSet/><tagSet></tagSet></networkAcl></CreateNetworkAclResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c12d72b3-52c5-4db8-930a-0a2e48c8aebe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=CreateNetworkAclEntry&CidrBlock=10.31.0.0%2F16&Egress=false&NetworkAclId=acl-d7fa832267f75c86f&PortRange.From=443&PortRange.To=443&Protocol=6&RuleAction=allow&RuleNumber=100&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gHRZ1lr5Bk2VyQtKuvdYVQTNe3sFndEoGlFELua3CziTf1rxxrXX
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateNetworkAclEntryResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></CreateNetworkAclEntryResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '29fa4455-a048-4509-9d12-d81f68199e5c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JoEbBZkkMIPV4Jq7e2YFXp3tHnMJxtcHrrattBHPNXgeSdWPcK1E
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.31.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0befd334-b6da-4014-8a01-895376a2ac52'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=CreateSecurityGroup&GroupDescription=Managed+by+Terraform&GroupName=web&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QdVLsX5QtRrO3OG8iC514mz8wFKZ2wCd6wSys0MDs4hZ01XxirXt
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><groupId>sg-575be807f01c82d00</groupId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><requestId>request-id</requestId></CreateSecurityGroupResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5118160f-d340-4c0f-9920-c07d37c2c9ee'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183024Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TddyY8MICsA2hlW5tDgHimRA6TsziHQcVvQRanYDtMs7yb0JDNfw
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ffffa0f-1b40-4423-8b2e-0513ec964715'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4w6COC2iZOz23qeqbZDhLNvr8SdX0EsLVyYbNjcJRDLjhejLIQfg'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b3cec0fc-de72-4d6c-b96f-93ed26237b84
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: atLVBpV0orgxVqu5II57cDiX1jin9w1g6cihqHwfbyR3CtcfC8ai
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '699ea4c9-938b-420e-a194-50df72824dfd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=RevokeSecurityGroupEgress&GroupId=sg-575be807f01c82d00&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.IpRanges.1.CidrIp=0.0.0.0%2F0&IpPermissions.1.ToPort=0&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xFgiM94BTCPlqeVaT63pn7W3ylphudX2aq65tAYTCDxuBnHfjOfl
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1663aa4d-d28e-4dcb-bf59-3b543a874ac8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=RevokeSecurityGroupEgress&GroupId=sg-575be807f01c82d00&IpPermissions.1.FromPort=0&IpPermissions.1.IpProtocol=-1&IpPermissions.1.Ipv6Ranges.1.CidrIpv6=%3A%3A%2F0&IpPermissions.1.ToPort=0&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lZj66AeDfftgVj8A7Cdvhr0zyCuDutlXk7KA015PF3UJl97GQ0FB
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <RevokeSecurityGroupEgressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupEgressResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '36eac15e-227e-40d9-86ce-e2d1c36711c3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PDBl2KxGGajPG3x5MQgn8Yqa6E9FSFDqgYxytE3rfLocbAocdXMI
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d949c840-e7b1-4504-90af-a84e3b0ffbb2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7OqWVoN1M7HT9KDQSh2QqYVGYHDQrmmqgkVuOF6s08GgQagubRYD'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7788c30e-b446-4317-9668-26bad848be2a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=CreateInternetGateway&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: retquW83gxIJJlNnHT9S484fWe64qlrOwuVHUz6Oz3RZjPhwh2wU
        body: |-
          <CreateInternetGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGateway><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><attachmentSet/><ownerId>123456789012</ownerId><tagSet></tagSet></internetGateway></CreateInternetGatewayResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '048eb6ed-bc88-4deb-b659-46633cf3bfde'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=AttachInternetGateway&InternetGatewayId=igw-254d0ccafd086bce1&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xSP1sVM3b1fD80trnF2oyhLr5ATa0lkKl4MyF2tgoFycf4SGONrL
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <AttachInternetGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></AttachInternetGatewayResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ece6ad83-cadc-4edb-9de7-d986b49b2a3d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: I5CracQi0xjSV18RrjrMf6ifvWEwqPnnCh60aXLYrb8BvdUlD9jH
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet><item><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state></item></attachmentSet><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '77aab37c-b271-4c5e-a740-7ff6cbcef830'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183025Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rgYgceW94C5LpYoMExr3lcasY7JNJUNBdsubMOqSj5XpkUS4yCWm
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet><item><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state></item></attachmentSet><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f0b3f57e-b094-4268-ad80-bb23b8cc48cb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183026Z'
        body: |-
          Action=AuthorizeSecurityGroupIngress&GroupId=sg-575be807f01c82d00&IpPermissions.1.FromPort=443&IpPermissions.1.IpProtocol=tcp&IpPermissions.1.IpRanges.1.CidrIp=10.30.0.0%2F16&IpPermissions.1.ToPort=443&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NovwLXXsTRFKyV7rMoWctCNL5xV6imTFdtbB5Za2EfvmLdTMIzfg
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <AuthorizeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><securityGroupRuleSet><item><securityGroupRuleId>sgr-bc6aecf27f25664ff</securityGroupRuleId><groupId>sg-575be807f01c82d00</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></AuthorizeSecurityGroupIngressResponse>
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b0230938-35a9-4ca5-9ba2-e57974c47123
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183041Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VMkeidp88ezt3PwNKG8JplKXWJcdNTmAyDDEW3ey42wIW9BMbyiD
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VMkeidp88ezt3PwNKG8JplKXWJcdNTmAyDDEW3ey42wIW9BMbyiD</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bd9e1b55-3c6e-4817-9949-610643cc6803
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183043Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: q870rtHeuAb9UYcfWxHfhkEOoXjLjsYivIvVkzFECUDaj9afxHsO
        body: |-
          <DescribeAddressesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressesSet><item><publicIp>127.168.82.5</publicIp><domain>vpc</domain><instanceId/><networkInterfaceId/><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId><tagSet></tagSet></item></addressesSet></DescribeAddressesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: baf0e07f-0f62-4c49-8286-d734df68af75
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183043Z'
        body: |-
          Action=DescribeAddressesAttribute&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Attribute=domain-name&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N4GZxGGsIraQrkm4iFyOftxeTeO9qS1i5Q2ikUWI8o0KBqiDJf21
        body: |-
          <DescribeAddressesAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressSet><item><publicIp>127.168.82.5</publicIp><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId></item></addressSet></DescribeAddressesAttributeResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3525b75a-11c3-4930-bd17-5a66de788e51'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183043Z'
        body: |-
          Action=DescribeDhcpOptions&DhcpOptionsId.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xnK6orFLQISIyYKt5GXD1FvvA1HEcP20CeAQE67HTnu0c9U4so9f
        body: |-
          <DescribeDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</requestId><dhcpOptionsSet><item><dhcpOptionsId>dopt-1cf0e5564e20057dd</dhcpOptionsId><dhcpConfigurationSet>        [&#39;10.20.0.2&#39;, &#39;10.20.0.3&#39;]
          <item><key>domain-name-servers</key><valueSet><item><value>10.20.0.2</value></item><item><value>10.20.0.3</value></item></valueSet></item>        [&#39;corp.example.com&#39;]
          <item><key>domain-name</key><valueSet><item><value>corp.example.com</value></item></valueSet></item>        None
                  None
                  None
          </dhcpConfigurationSet><tagSet></tagSet></item></dhcpOptionsSet></DescribeDhcpOptionsResponse>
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
          Amz-Sdk-Invocation-Id: d8df5140-233c-4d91-aaf5-f29006d419f1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183044Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: w3DwMREI86ZmB9Tut3fnJ3D0nSTqeTZF7Lpe9xZD9W46tLTmknR3
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '40b24115-6da1-4309-b330-748275b610cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183044Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EgQG4nDwNQ9Kw9KKx6DFAuw5xdFmtmklwIPZKZpwXA427p5NbQhM
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: db8e3390-1db4-4cbe-910f-b20d1c352cd4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183045Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pqBSqfHeVBLE5mHmBm9Tg3JbfRSqKnzYmAdVQGRyFVVTrl04Kci9
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d47d7e97-c0a7-430d-9f0a-79159f366db7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183045Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CC4NqseY88mWxzMDs2uyQH9T0yWagXXJpAR0GmLgV2KuttfSmXw5
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ec59d156-3ca5-4667-86e5-d66ce86b4848
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183045Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:45 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: a8YH9bvtAzk6rnWwIGl8Qmf7XxnGxVhmzL066kEq3ybY9OjH00Io
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d9465d502dba75971</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b8beac2e-812e-4b6a-97ba-85952826cf5f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183045Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KiWVBt7Ule6zI6C8qLTdBTdUl2Gtld5BGpTNFrm2DQsnUaAGNDKu
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-6047db493040424e8</routeTableAssociationId><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e7012d5c-90fb-448b-9528-bb69c2ce604c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183046Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gXZI0O8co3ePRTl1h15468n5NFNt9BYswOpEcKs8IdGCbTa1L4qe
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-bb384ab0e540c50fb</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-bb384ab0e540c50fb</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a98648a7-4255-434a-895e-4c84b8f8949f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183046Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:46 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: itYDerykCwfga4p3yhfwrzQwtu5go668vrzJZCMQFYoyV5cqLLti
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '56cced81-0f8f-454d-a356-17adb2615ff5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183046Z'
        body: |-
          Action=GetManagedPrefixListEntries&PrefixListId=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:47 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C5X8u0ek75V9hJOEfg6gS59NQdByGx3xNzx3nfVpM6U0IDVxKs94
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <GetManagedPrefixListEntriesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><entrySet><item><cidr>198.51.100.0/24</cidr><description>South</description></item><item><cidr>192.0.2.0/24</cidr><description>North</description></item></entrySet><requestId>request-id</requestId></GetManagedPrefixListEntriesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d55a6d41-37f6-453d-ae96-f7d707692661
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183047Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:47 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HwxrYhLpwn7VOdCw32zvC2WmyqF4nJyZOyqPeBwhOCyPSyLGn29b
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a36254cd-2477-48a1-b621-b6021afd3baa
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183047Z'
        body: |-
          Action=DescribeLaunchTemplateVersions&LaunchTemplateId=lt-a66c6acb9a1cb7505&LaunchTemplateVersion.1=1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:47 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: x2sr6Vhgci4ExsRDiuUlZ8bA9Xg8oIR3237frY0VvmWq29agQfyL
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplateVersionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersionSet><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>1</versionNumber><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>true</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.micro</instanceType><userData/></launchTemplateData></item></launchTemplateVersionSet><requestId>request-id</requestId></DescribeLaunchTemplateVersionsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '86a7385b-2a05-4ba8-a45a-357d07314606'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183047Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SPDcz5X1HI9wuqIi2La3UJ0MFNqTwA7xWovr4Rvc78ApS86LvtnH
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.31.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f39f1ccb-2b6a-4141-ae91-8e4d72b171c9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183049Z'
        body: |-
          Action=DescribeEgressOnlyInternetGateways&EgressOnlyInternetGatewayId.1=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Rv9vrsDjpuKNu8gtWtfCgHPqaFXpKbpgnNCMj9uZv2XK0igboYKS
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeEgressOnlyInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGatewaySet><item><attachmentSet><item><state>attached</state><vpcId>vpc-a1820922206eaa4f1</vpcId></item></attachmentSet><egressOnlyInternetGatewayId>eigw-96cad15e29f726512</egressOnlyInternetGatewayId><tagSet/></item></egressOnlyInternetGatewaySet><requestId>request-id</requestId></DescribeEgressOnlyInternetGatewaysResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f07eafd9-5cae-4cf9-a4bf-fa864d08f680
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183049Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ks7X4mnW1zoaIwg7CVxxEszL4sroo18TYMyDvBb13ec2qcVTfTOs
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet><item><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state></item></attachmentSet><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bd07b0c6-7689-4e4f-aff9-b536352b6961
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183050Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iFPuETpa1SDjMYUL2ha8Jmez4l2nqn0aORThoopkjrbLJdwJIHMP
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d0cf0ec9-1ef3-4f18-b6a9-cca4921ee430
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183050Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:30:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: X0glEErRIzJxRR0U8kk9w3VbfeRZBjH4x1zaCRqYDrFtHqVlHXJY
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>1</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0054f207-8368-4d77-8664-65cc95084cf4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183051Z'
        body: |-
          Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-bc6aecf27f25664ff&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:30:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: c7CWRHMCGt96elA1cAkxqhaeIo4p62pdPxJnmfx2PHvhQrW701fW
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-bc6aecf27f25664ff</securityGroupRuleId><groupId>sg-575be807f01c82d00</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '727c2330-6f81-4c00-a965-1fac8aadaec4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183112Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cRl6rte2QlSwZlQ1ruttvkTGq8QB2x3CeGZiP3ns56HCcbO2RJyC
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>cRl6rte2QlSwZlQ1ruttvkTGq8QB2x3CeGZiP3ns56HCcbO2RJyC</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bc3e9d0d-f2ee-4e29-9a23-6a0e64062295
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183113Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:13 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: n5nw6QoVjWZycyGuRPIYMAm1v6g5PZkdGKqMXYBepvNKzvn3LelF
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>1</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8fe94147-0746-41f4-9c83-43cb920075e5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183113Z'
        body: |-
          Action=DescribeLaunchTemplateVersions&LaunchTemplateId=lt-a66c6acb9a1cb7505&LaunchTemplateVersion.1=1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:14 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TcDgEmsWHFsS71s6aiO1sVdBvA22PXOqaqs82EynNORxxhjImEgP
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplateVersionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersionSet><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>1</versionNumber><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>true</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.micro</instanceType><userData/></launchTemplateData></item></launchTemplateVersionSet><requestId>request-id</requestId></DescribeLaunchTemplateVersionsResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c85ba258-ccf6-4a68-bf1b-94b95766654a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183114Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:14 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: q20kMmNrlduPc6Gu8K1qFD9t0LorM8AstDnf1U0yQtHtR5YX6cP2
        body: |-
          <DescribeAddressesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressesSet><item><publicIp>127.168.82.5</publicIp><domain>vpc</domain><instanceId/><networkInterfaceId/><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId><tagSet></tagSet></item></addressesSet></DescribeAddressesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '794b1885-1372-44bd-8b6c-e45991e1f77f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183114Z'
        body: |-
          Action=DescribeAddressesAttribute&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Attribute=domain-name&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:14 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mtzm1Pg1Q0ZzojYlVEzs723gm0q3GCki2fr23frLz8KvnmjCBqIs
        body: |-
          <DescribeAddressesAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressSet><item><publicIp>127.168.82.5</publicIp><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId></item></addressSet></DescribeAddressesAttributeResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1e8508d7-a253-4fc8-b4ff-873ea49bd803'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183114Z'
        body: |-
          Action=DescribeDhcpOptions&DhcpOptionsId.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:14 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TyrLnqDpFfjBwRqgfR8EVODZdDjfjr9dExRePsv1dnCmWoeiuxoG
        body: |-
          <DescribeDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</requestId><dhcpOptionsSet><item><dhcpOptionsId>dopt-1cf0e5564e20057dd</dhcpOptionsId><dhcpConfigurationSet>        [&#39;10.20.0.2&#39;, &#39;10.20.0.3&#39;]
          <item><key>domain-name-servers</key><valueSet><item><value>10.20.0.2</value></item><item><value>10.20.0.3</value></item></valueSet></item>        [&#39;corp.example.com&#39;]
          <item><key>domain-name</key><valueSet><item><value>corp.example.com</value></item></valueSet></item>        None
                  None
                  None
          </dhcpConfigurationSet><tagSet></tagSet></item></dhcpOptionsSet></DescribeDhcpOptionsResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1062d25b-3638-42b9-8096-4912ec582136'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183114Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MdNfnprD7iwX3Fd306qSTn9ivbCUeuUOuGWBDIHdEQyqAZekenAu
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bde414c6-014a-482b-ad39-d4d2f95af579
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183115Z'
        body: |-
          Action=GetManagedPrefixListEntries&PrefixListId=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mWk8lrS2KdFhXTQiUwWpqmVzzkGXtVWl9B4h7uoIjRuTKl0tk7mL
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <GetManagedPrefixListEntriesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><entrySet><item><cidr>198.51.100.0/24</cidr><description>South</description></item><item><cidr>192.0.2.0/24</cidr><description>North</description></item></entrySet><requestId>request-id</requestId></GetManagedPrefixListEntriesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c2bbb4d5-5bde-4cec-84b7-8f45c6d17e2a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183115Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: wVIb7uKdsuw8CVqyEiWIN8EHw0aNHCQKyonaaDvJG4QyQyk8Slpb
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2258d5ba-a5b5-492e-9520-c513d168ccf6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183115Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oxTQAxzFNagrClkCQnTKse9kM37DvdQrwNjlHYyEn2EeJEJeyJP7
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '922f1af7-b361-4cbf-96ba-58f5a8ad9813'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183115Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: s5ue7F36fA05VRwP8V7gfwDC2ryDywFzCvBvLwt9hddeXOlI6FMI
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ece10f7-0a55-4513-97bb-00ff074990cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183115Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: I7nhnQrr7CFXbYdDQWeIERO43B8M8MOhQdmBuM6dJ7gsZuHU7vyO
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8a9a5e53-1007-4a8a-a661-79086246242d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183115Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dYkOHo1WQDq0OavdxE0p2zgEJmr3QxD2TAi94vZsvytZpYt3VeKo
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d9465d502dba75971</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fb60cb7b-f5ab-4ddc-a9a1-f40075312e3e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183116Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WrJri5cUf4k8djiOXBheVacu0hIRcKH6fkfnzBXZYjiTCcHGelBc
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-6047db493040424e8</routeTableAssociationId><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f0f60489-fc98-435f-971e-5e59bd68e205
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183116Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Vu8csTtyEnVBpLaqwRvd5V55bWNnBFDDASzIGHik8BC5FIC3Iaws
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-bb384ab0e540c50fb</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-bb384ab0e540c50fb</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '709603f9-f307-4c99-93b3-9355654634c6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183116Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NRoZ7i9huJ1BymFZppwag2kQfSypOT44QOmPRO6yqNmtzTsRMXoV
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>1</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8695052a-2cb8-4c4d-b2be-7dcfa3e2f99d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183116Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: upUhTxQKhD7ZgHfErH8stalwVLjWrSuUcDkSLKsaP6ZehfEQkllW
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet><item><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state></item></attachmentSet><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4488367d-4a80-4f49-8d8a-688d214eaace'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183116Z'
        body: |-
          Action=DescribeEgressOnlyInternetGateways&EgressOnlyInternetGatewayId.1=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6xbugCyjE2H4Jw1nOUmurYVIp3gHcuUmnuKLrPQF1ecaUwuu1TH6'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeEgressOnlyInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGatewaySet><item><attachmentSet><item><state>attached</state><vpcId>vpc-a1820922206eaa4f1</vpcId></item></attachmentSet><egressOnlyInternetGatewayId>eigw-96cad15e29f726512</egressOnlyInternetGatewayId><tagSet/></item></egressOnlyInternetGatewaySet><requestId>request-id</requestId></DescribeEgressOnlyInternetGatewaysResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1056f3a4-5368-4cf9-beb4-36e760268073'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183116Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kT6P1x1EWjHAEXE3Yu3ft8n1ptUVRHpstegSgqGwR2xv5pf6JJoG
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '400cbf5b-74e9-4418-b984-8637388f3a07'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183117Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5JZIjhWdd9TKO6PbdNmR3E4oO30gGzg7BzH2So7YDuvn46AuvUmO'
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.31.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '351801d5-f834-4fc1-8d34-efd54e06ab62'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183117Z'
        body: |-
          Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-bc6aecf27f25664ff&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MTYlpLIlDzpiu1UdwvNtxisiBRzGDTWlTEVg3nM3jFRH4aUU3yvC
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-bc6aecf27f25664ff</securityGroupRuleId><groupId>sg-575be807f01c82d00</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d3e5c4a5-df07-4cf5-87e4-168ba27af171
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183126Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cIJ0XR2LR4UXgvlkp2Q9G65gB8zW2mYKbdr6wjGlfRTTNOsPQC1O
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>cIJ0XR2LR4UXgvlkp2Q9G65gB8zW2mYKbdr6wjGlfRTTNOsPQC1O</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f76b6360-516b-4ccc-a688-f4ddc4a88ddf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183126Z'
        body: |-
          Action=CreateLaunchTemplateVersion&ClientToken=terraform-20270105183126993900000001&LaunchTemplateData.BlockDeviceMapping.1.DeviceName=%2Fdev%2Fsdf&LaunchTemplateData.BlockDeviceMapping.1.Ebs.VolumeSize=20&LaunchTemplateData.InstanceType=t3.small&LaunchTemplateData.UserData=&LaunchTemplateId=lt-a66c6acb9a1cb7505&Version=2016-11-15
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xJj4tWhkTNdMwkw8bewkekURvWZ6en0NW9pqQYoXpi44BSxGWdAb
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateLaunchTemplateVersionResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersion><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>2</versionNumber><createTime>2027-01-05T18:31:27.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>false</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.small</instanceType><userData/></launchTemplateData></launchTemplateVersion><requestId>request-id</requestId></CreateLaunchTemplateVersionResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '50d0e9d2-65fa-4519-8547-b6c467e7d580'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xy7eVkByfv6SYevHSJWPr1jeUuPiWfBVU4PEyLa2UTQL1jxsOQpv
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c509c10c-5d05-4820-8228-a9f0ba47343a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CyCurVkUJB6fGUrSE4VzGJPIOp2b289r4igbYbW2pUSCD6t3bjVC
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a59dd03d-18ec-491b-9883-5911de93753f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RornveeZwoQC0rn8cVMK71FiNoR4bUa3rzbhoRGcikmO0bd2TWxB
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b374df12-54ed-47ec-bb0e-c3a075170138
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: N7zkHesxeHAT6N2Dtyv7mL6e17h54WGYEroOaDB0NP3kgnvoYf2e
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '32a3c450-b9a4-4cd2-bd55-91702f152fd3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DescribeLaunchTemplateVersions&LaunchTemplateId=lt-a66c6acb9a1cb7505&LaunchTemplateVersion.1=2&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mt0DydIQOh31GvDyZa6DcMLi2lFnZbraH1e2mAWp2Sk3FqcDGBvk
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplateVersionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersionSet><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>2</versionNumber><createTime>2027-01-05T18:31:27.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>false</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.small</instanceType><userData/></launchTemplateData></item></launchTemplateVersionSet><requestId>request-id</requestId></DescribeLaunchTemplateVersionsResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e417d7fb-1d04-409e-830d-2fb65b7d888d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DeleteNetworkAclEntry&Egress=false&NetworkAclId=acl-d7fa832267f75c86f&RuleNumber=100&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eMDudNlSjrOk9lnfpEQMuhW8R1exnfEi3P6lzdMEEzlTcZuqF0tr
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteNetworkAclEntryResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteNetworkAclEntryResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1055d119-9ce1-4cbc-9c35-6ee931ae7193'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=CreateNetworkAclEntry&CidrBlock=10.32.0.0%2F16&Egress=false&NetworkAclId=acl-d7fa832267f75c86f&PortRange.From=443&PortRange.To=443&Protocol=6&RuleAction=allow&RuleNumber=100&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BRKwS78z8Qes0ZGyo011ljjzLm9b6KcuzJCZUyLT0hcTJJebMWNh
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateNetworkAclEntryResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></CreateNetworkAclEntryResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: dd105d75-0980-4c9d-9f04-74632b7850d0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183132Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AGcIpkK9tWZA9sFevYis3XB5TsHtyPMH92WJzuKqAkw5JLLco5xC
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.32.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d72dece1-6f52-443f-9f94-25afcad6b328
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183133Z'
        body: |-
          Action=CreateTags&ResourceId.1=rtb-6eaa737419e9cc401&Tag.1.Key=Revision&Tag.1.Value=2&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dwsTcSMqsDCg7fLcRdSM1Fl2BJG3f3l6zIt7HBNQB7c8Hek7IN37
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <CreateTagsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></CreateTagsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cc91d769-99fe-4b57-a067-15a91d251d81
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183133Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KZoWLSwTVeijQpwR1nJc8YidBeyZwJ08jknh381iSQRz2tJGBiC1
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>2</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a3dcab52-5c1c-4307-8f7a-33d182534b58
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: amCMHXDX2QQEMkilMuzXC14eWhMXYKJDzVZphPD7VWChR9p6ukGo
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>amCMHXDX2QQEMkilMuzXC14eWhMXYKJDzVZphPD7VWChR9p6ukGo</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc
  resource: aws_vpc.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ee97d3c-7b79-4582-97ae-28f05644543d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8NfC72dzRg68S4l9GXmOGcqi0VtCBMVrFIOYrUTMfh6Sj9ZENLed'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '18265681-6d91-4898-9e16-5bfe040309d8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aE3GUFvUjHApvhozJT4x5MvC5s0PECexbBKCYoYJAZiLy6mhDLzA
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e5fa131e-0db8-4b0f-b169-f15b8d10bcba
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sE34xa0Vbkst9WnhM8E8hmsw9n9Gj6mlCsHOQtQACt01UI1qSVUo
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d5e8056e-dffb-4200-b1db-0c8d8feb19e0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dUqxJw54dSTbepv5k1sYSRJ73ItwHVCKuoOAIw9CaaJEFchNWah3
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6ef5787f-819c-4ea9-9a8c-f20ddd25f802'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vhJhPUihT1Ha0GlNkRmiMj9NO7jMbgBm4Mv7JwoZaPACq1iHkChm
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d9465d502dba75971</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '34d03cdc-73e0-4697-9fc2-b7343e4fa930'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: feCvivTqz66Cd1KdRv9FG9F56UR5vAyjYYciAMpuhTKM072cPUnU
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-6047db493040424e8</routeTableAssociationId><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a6a3821f-4dda-4cb8-8533-4a92763e19df
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KUDcE8zkzOhN5bcINoaDpA6ZUrmjdISspZpBCd5albFB7fpIkzzc
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-bb384ab0e540c50fb</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-bb384ab0e540c50fb</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '281fd294-b7a6-458a-a36c-15f2aa355dac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XtuWpgLcRijYrU4HTAXDrfdfVXYBey8RkxZJ73Bi3QnHes89dVXp
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7b9968d0-4390-4510-8094-b06074eb1d9a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeLaunchTemplateVersions&LaunchTemplateId=lt-a66c6acb9a1cb7505&LaunchTemplateVersion.1=2&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KVNz4RnE71KYYEc5b5qrprpX1bCcq6QJdyDPHxyiLo4sDuDyPSlv
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplateVersionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersionSet><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>2</versionNumber><createTime>2027-01-05T18:31:27.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>false</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.small</instanceType><userData/></launchTemplateData></item></launchTemplateVersionSet><requestId>request-id</requestId></DescribeLaunchTemplateVersionsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a76f6ce6-6b7c-481d-b033-30bf75ff9adf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tkfu2P4NLpW7IVzrWoGPXwWMOEDEV7UHHL0LouzA9g6av8n9wqBi
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5fad3822-a43f-4a1d-94d6-5ab6c83388db'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=GetManagedPrefixListEntries&PrefixListId=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0hMrwzUqP62glIBFxRIPY6FDLOomTK4Xweg7h8Q4ZHwO1KLpQ2wo'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <GetManagedPrefixListEntriesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><entrySet><item><cidr>198.51.100.0/24</cidr><description>South</description></item><item><cidr>192.0.2.0/24</cidr><description>North</description></item></entrySet><requestId>request-id</requestId></GetManagedPrefixListEntriesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7e59370e-d2b1-4b93-9ae9-e4f59e82d44d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Yo3I7z7dduGMMlEgzNJE1WmbAEu2u7GUnNENCNA2qnbWaOtXC3Ye
        body: |-
          <DescribeAddressesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressesSet><item><publicIp>127.168.82.5</publicIp><domain>vpc</domain><instanceId/><networkInterfaceId/><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId><tagSet></tagSet></item></addressesSet></DescribeAddressesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '99409ed8-df09-40bc-b437-702fc2146c47'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeAddressesAttribute&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Attribute=domain-name&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Q0s1RomIUkcva8Gxk9QIrdUxlfnVSMRgzxQ2C3updbuCqUCoQuJB
        body: |-
          <DescribeAddressesAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressSet><item><publicIp>127.168.82.5</publicIp><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId></item></addressSet></DescribeAddressesAttributeResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f7da4079-6b22-4607-a40b-a42fbc335997
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeDhcpOptions&DhcpOptionsId.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UhlyKYszA92dTEWTV2yBbKaptB04HNgX9Xb3uIZQVD88p8GVofos
        body: |-
          <DescribeDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</requestId><dhcpOptionsSet><item><dhcpOptionsId>dopt-1cf0e5564e20057dd</dhcpOptionsId><dhcpConfigurationSet>        [&#39;10.20.0.2&#39;, &#39;10.20.0.3&#39;]
          <item><key>domain-name-servers</key><valueSet><item><value>10.20.0.2</value></item><item><value>10.20.0.3</value></item></valueSet></item>        [&#39;corp.example.com&#39;]
          <item><key>domain-name</key><valueSet><item><value>corp.example.com</value></item></valueSet></item>        None
                  None
                  None
          </dhcpConfigurationSet><tagSet></tagSet></item></dhcpOptionsSet></DescribeDhcpOptionsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eb0382ed-4c2a-40f9-9748-4106caa429c3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeEgressOnlyInternetGateways&EgressOnlyInternetGatewayId.1=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7K0EOHN9oieQa3uXdJ7ux9qyZExBCHIF60Bl8Q520wfJV7H52AUF'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeEgressOnlyInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGatewaySet><item><attachmentSet><item><state>attached</state><vpcId>vpc-a1820922206eaa4f1</vpcId></item></attachmentSet><egressOnlyInternetGatewayId>eigw-96cad15e29f726512</egressOnlyInternetGatewayId><tagSet/></item></egressOnlyInternetGatewaySet><requestId>request-id</requestId></DescribeEgressOnlyInternetGatewaysResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f0861ae3-3112-4c99-96af-ba699ccc901b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RCetbNNaygErfJXIXIeMFdjpHUNFiZA4okCw3hfXe2ObNWIbPEvx
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>2</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45724eea-5735-4413-9433-0dafbcd4429f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183137Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ghhoS6D1Zhcui0vriGaoreQ3KnyngNfKRt8GUnrE1M3gOVX5CsJd
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '96890fdb-e272-43e8-8f29-a4bc342e4f16'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183138Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YBICWlGEE05HCKPQutqLUJobPe2ztCulSHhUWFIbi8MnL0hiGbtF
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet><item><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state></item></attachmentSet><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a1a648f7-7bfd-4e8d-8159-603b99d12e40
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183138Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MKOKP498sjIsBropj6OexQJrgjf9YR1QI9YD3goiBGizWccy3BLb
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.32.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cec92c14-e4bf-4a6a-a65a-2b48e6348264
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183138Z'
        body: |-
          Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-bc6aecf27f25664ff&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:38 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xoOTsxbZV30zaa9k3LYtacoZmbjGmP7ccS2LO3Z4Dq6NqwqaTAZK
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-bc6aecf27f25664ff</securityGroupRuleId><groupId>sg-575be807f01c82d00</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ac56b4eb-76d8-40a9-87a5-4df227875c3c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bOt9XmPari60eN5oTJBQM3P5N5PKImDLbFK6FzbpN1zNpT36OpOs
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bOt9XmPari60eN5oTJBQM3P5N5PKImDLbFK6FzbpN1zNpT36OpOs</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eef01b30-901f-4b00-a7b8-32f6f064ded3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Y6n3wwqytshPDURGDoE7KSrzzZrH7whIhxVcRhNO7QAYuNm9QPuW
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><createTime>2027-01-05T18:30:16.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersionNumber>1</defaultVersionNumber><latestVersionNumber>2</latestVersionNumber><tagSet/></item></launchTemplates><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '654c029d-c608-4ca3-803a-1fd8775c4c0f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeLaunchTemplateVersions&LaunchTemplateId=lt-a66c6acb9a1cb7505&LaunchTemplateVersion.1=2&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bkGupseE7HA216bgvxGLDoB5QfZC470iuqsobr0DdVBGQrvVgMbn
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplateVersionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplateVersionSet><item><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><versionNumber>2</versionNumber><createTime>2027-01-05T18:31:27.000Z</createTime><createdBy>arn:aws:iam::123456789012:root</createdBy><defaultVersion>false</defaultVersion><launchTemplateData><blockDeviceMappingSet><item><deviceName>/dev/sdf</deviceName><ebs><volumeSize>20</volumeSize></ebs></item></blockDeviceMappingSet><instanceType>t3.small</instanceType><userData/></launchTemplateData></item></launchTemplateVersionSet><requestId>request-id</requestId></DescribeLaunchTemplateVersionsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '12d833f1-60a3-4f08-9b28-2a13c1bad0fa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeDhcpOptions&DhcpOptionsId.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oeA3h65cvXmzy7URabrlLDV0pGc0omQHIKASaj0w2Nn1bVlOdV6E
        body: |-
          <DescribeDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</requestId><dhcpOptionsSet><item><dhcpOptionsId>dopt-1cf0e5564e20057dd</dhcpOptionsId><dhcpConfigurationSet>        [&#39;10.20.0.2&#39;, &#39;10.20.0.3&#39;]
          <item><key>domain-name-servers</key><valueSet><item><value>10.20.0.2</value></item><item><value>10.20.0.3</value></item></valueSet></item>        [&#39;corp.example.com&#39;]
          <item><key>domain-name</key><valueSet><item><value>corp.example.com</value></item></valueSet></item>        None
                  None
                  None
          </dhcpConfigurationSet><tagSet></tagSet></item></dhcpOptionsSet></DescribeDhcpOptionsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '137e71f7-de2f-42c5-8433-6eb919d1e5cf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ka36V1drGEP2beTuvGTxq1vpHPuf1bmv7t7AGJsw33lfyrAMKCMw
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>create-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9077e85d-7341-4cd3-8df4-160289ea45be'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=GetManagedPrefixListEntries&PrefixListId=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uIOhU7VyLmKBycCrJeVFtApjwM6v850ERRrbk219EV7ixlTpqRHA
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <GetManagedPrefixListEntriesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><entrySet><item><cidr>198.51.100.0/24</cidr><description>South</description></item><item><cidr>192.0.2.0/24</cidr><description>North</description></item></entrySet><requestId>request-id</requestId></GetManagedPrefixListEntriesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1bfaa9bb-5dc8-4ff1-beb2-590d8ae499af'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cjgbvXJS2NiW7IoQ9fZBbkY7mhHUFn633b0woDiO3uVCjREdcec2
        body: |-
          <DescribeAddressesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressesSet><item><publicIp>127.168.82.5</publicIp><domain>vpc</domain><instanceId/><networkInterfaceId/><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId><tagSet></tagSet></item></addressesSet></DescribeAddressesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3288f71b-3d84-430f-8c02-8c5196010b24'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeAddressesAttribute&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Attribute=domain-name&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4KrKHWGQdSB0rOYUUD9FszAkiOCfcwvGXJt5WqW9MwwHXz8AvWad'
        body: |-
          <DescribeAddressesAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><addressSet><item><publicIp>127.168.82.5</publicIp><allocationId>eipalloc-74ed4a3666fcc42a7</allocationId></item></addressSet></DescribeAddressesAttributeResponse>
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
          Amz-Sdk-Invocation-Id: c855bcbe-2d4d-4193-b728-1d2b2be290fc
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DEFASmo1F3zztYWMBt7jmpctqEt6vAzAIS7XxDxLMUUTy7PAaBG8
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet><item><ownerId>123456789012</ownerId><instanceTenancy>default</instanceTenancy><ipv6CidrBlockAssociationSet/><cidrBlockAssociationSet><item><associationId>vpc-cidr-assoc-4d43e8b0da8a1ec2d</associationId><cidrBlock>10.20.0.0/16</cidrBlock><cidrBlockState><state>associated</state></cidrBlockState></item></cidrBlockAssociationSet><isDefault>false</isDefault><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state><cidrBlock>10.20.0.0/16</cidrBlock><dhcpOptionsId>default</dhcpOptionsId></item></vpcSet><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d06854f8-11ad-4580-8400-ee2c8fb9d26c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsHostnames&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t0YZ4ls7rSEbHjY9oG9OXVgaRbtMuiVcb5mtiFKLTZasYFGALle2
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsHostnames><value>false</value></enableDnsHostnames><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8fcbc2ca-1a49-4d23-9214-5d6dd48a7025'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableDnsSupport&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:40 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ke5r0RWGqFbtoJ1hQTfUCJtI2cZQ1t4inRkdlxQerFdxn1u0j9TV
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableDnsSupport><value>true</value></enableDnsSupport><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d7ba9765-f6a8-4fc9-ab73-181db8f9fe35
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183140Z'
        body: |-
          Action=DescribeVpcAttribute&Attribute=enableNetworkAddressUsageMetrics&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uqVS9CTZu3K5CuPANtcJCqOPM9MjXljy6bxqOni66jKJaV3mjrD6
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcAttributeResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><enableNetworkAddressUsageMetrics><value>false</value></enableNetworkAddressUsageMetrics><vpcId>vpc-a1820922206eaa4f1</vpcId><requestId>request-id</requestId></DescribeVpcAttributeResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ad425697-0e01-49b9-b0a1-985697e4958d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeNetworkAcls&Filter.1.Name=default&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iEOiCZWLRWUMkWHRWH3jgC9wz1GySZkyWKZ0pFcwz8uIBF1SadQ1
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d9465d502dba75971</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>true</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>true</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>100</ruleNumber><protocol>-1</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item><item><ruleNumber>32767</ruleNumber><protocol>-1</protocol><ruleAction>deny</ruleAction><egress>false</egress><cidrBlock>0.0.0.0/0</cidrBlock></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '91cbcf87-3a75-4405-bda1-c633e4bc0d70'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeRouteTables&Filter.1.Name=association.main&Filter.1.Value.1=true&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WbnqrNqnAZarcvIDYNd9MDw2sZUtvz2m6w4y0rDsRgGqEmnR44Jy
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet><item><routeTableAssociationId>rtbassoc-6047db493040424e8</routeTableAssociationId><routeTableId>rtb-f86a5d52285bd14fb</routeTableId><main>true</main><associationState><state>associated</state></associationState></item></associationSet><tagSet></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '18e0261e-913c-4536-a15f-99285c0584f1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeSecurityGroups&Filter.1.Name=group-name&Filter.1.Value.1=default&Filter.2.Name=vpc-id&Filter.2.Value.1=vpc-a1820922206eaa4f1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7VbgX8GaBUSCFuDdmtFGUSHDvyKcCrbBEmvz8HW6I4omP7VCK9M8'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-bb384ab0e540c50fb</groupId><ipPermissionsEgress><item><ipProtocol>-1</ipProtocol><groups/><ipRanges><item><cidrIp>0.0.0.0/0</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissionsEgress><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-bb384ab0e540c50fb</securityGroupArn><ownerId>123456789012</ownerId><groupName>default</groupName><groupDescription>default VPC security group</groupDescription><ipPermissions/></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b2bef300-07d1-4fe9-b140-72dcb0e205a9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TzC6Uco3IL5Bhhj80QPh1PHto4gBeONKilXqTMS9jTUJ6GewJqCS
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet><item><vpcId>vpc-a1820922206eaa4f1</vpcId><state>available</state></item></attachmentSet><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c3f42d3f-b5c7-4d93-bcb8-5ac102eee116
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eNUosNuFXYQl71Z2aRfA2JT6kPcM1nRGTH8q1iEku1BUzYT3O0xJ
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>2</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8df200ba-4eda-486e-ba77-476fcc76f78d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jgkPeaiUxm0NGzp6T5kV6XQ1f3rgkOsGTSD1RzX8tYoYebSQubbL
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.32.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8dd4d78e-e675-4415-9003-5fa037034db2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AJ07FultE0572mw0khjhXQHdvzFRpKc8M5a0SBKtiXi5ILcbaYbv
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupInfo><item><groupId>sg-575be807f01c82d00</groupId><ipPermissionsEgress/><tagSet/><vpcId>vpc-a1820922206eaa4f1</vpcId><securityGroupArn>arn:aws:ec2:eu-west-1:123456789012:security-group/sg-575be807f01c82d00</securityGroupArn><ownerId>123456789012</ownerId><groupName>web</groupName><groupDescription>Managed by Terraform</groupDescription><ipPermissions><item><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><groups/><ipRanges><item><cidrIp>10.30.0.0/16</cidrIp></item></ipRanges><ipv6Ranges/><prefixListIds/></item></ipPermissions></item></securityGroupInfo><requestId>request-id</requestId></DescribeSecurityGroupsResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f73f54a-75fa-49ee-b334-0bbf96dd3e97'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeEgressOnlyInternetGateways&EgressOnlyInternetGatewayId.1=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eWrizHY4uHYNqzkhizsQnUyZYmkt1UCmSFp0rOaVfFUoybC8rXxo
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeEgressOnlyInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGatewaySet><item><attachmentSet><item><state>attached</state><vpcId>vpc-a1820922206eaa4f1</vpcId></item></attachmentSet><egressOnlyInternetGatewayId>eigw-96cad15e29f726512</egressOnlyInternetGatewayId><tagSet/></item></egressOnlyInternetGatewaySet><requestId>request-id</requestId></DescribeEgressOnlyInternetGatewaysResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d85b3acd-cf4a-4ebc-9918-a96090cbe5cb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-bc6aecf27f25664ff&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YVzf5fjvpyRCyp3FEovWmFvE22WWW1q8k9KoHDxNLs6XqNPWTK4q
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeSecurityGroupRulesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><securityGroupRuleSet><item><securityGroupRuleId>sgr-bc6aecf27f25664ff</securityGroupRuleId><groupId>sg-575be807f01c82d00</groupId><isEgress>false</isEgress><ipProtocol>tcp</ipProtocol><fromPort>443</fromPort><toPort>443</toPort><cidrIpv4>10.30.0.0/16</cidrIpv4><tagSet/></item></securityGroupRuleSet><requestId>request-id</requestId></DescribeSecurityGroupRulesResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '323cf082-b428-4d2f-a2a5-42dd8db059fa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Sl1LHHKnFZ7aZYlhqBkNdrjb8IWHvw0iLbucEgZTEnrBWL61UsZR
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Sl1LHHKnFZ7aZYlhqBkNdrjb8IWHvw0iLbucEgZTEnrBWL61UsZR</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a2ec4861-51f8-4551-9b93-c3333d1b91ff
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DeleteEgressOnlyInternetGateway&EgressOnlyInternetGatewayId=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1VzCwJRQRO9OxDq83oZrMqKh7JiHMGUDKpt268LWssRuRaaYzH4u'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteEgressOnlyInternetGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><returnCode>true</returnCode><requestId>request-id</requestId></DeleteEgressOnlyInternetGatewayResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '62311613-10bd-4c4b-bfdd-ce740e32cb8d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183141Z'
        body: |-
          Action=DeleteLaunchTemplate&LaunchTemplateId=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gsWEJURRUuLOkYNXNbRUnHdf46EGDXjCJYZygmbkdbc5VjH5Xgqg
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteLaunchTemplateResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplate><launchTemplateId>lt-a66c6acb9a1cb7505</launchTemplateId><launchTemplateName>web</launchTemplateName><defaultVersionNumber>1</defaultVersionNumber></launchTemplate><requestId>request-id</requestId></DeleteLaunchTemplateResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ff6d6ebe-a87d-4433-87f0-729bb998472a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NlT0AbAgYizmbDpqmXJMu7kMoAI7RsyGhe81vGpEIvpN9GUFXA8h
        body: |-
          <DescribeRouteTablesResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>6f570b0b-9c18-4b07-bdec-73740dcf861a</requestId><routeTableSet><item><routeTableId>rtb-6eaa737419e9cc401</routeTableId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><routeSet><item><destinationCidrBlock>10.20.0.0/16</destinationCidrBlock><gatewayId>local</gatewayId><origin>CreateRouteTable</origin><state>active</state></item></routeSet><associationSet></associationSet><tagSet><item><resourceId>rtb-6eaa737419e9cc401</resourceId><resourceType>route-table</resourceType><key>Revision</key><value>2</value></item></tagSet></item></routeTableSet></DescribeRouteTablesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8b21c6ab-6d3f-4a08-8364-65ce3c14b17a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteRouteTable&RouteTableId=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KvDlU3SlfWBq5qlAQYYgFms6rMlFj7gqPDAfD9odg9NCuDlrWhXu
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteRouteTableResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteRouteTableResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4334303e-f300-499a-bc68-8420f1d6b5d0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: odGdEDbTwj47PoqSQN9aKtoJBoQ0oU8Hq6ZxuGVpW7hbGGFtifOQ
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidRouteTableID.NotFound</Code><Message>The routeTable ID 'rtb-6eaa737419e9cc401' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: deaf5b64-e4fd-4205-a75b-b97be4b3e972
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: oUAOrz0SnGOoj3nr6mYUIeEDFmmBRdAW1rS0L0xy633oXyWWrokJ
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidRouteTableID.NotFound</Code><Message>The routeTable ID 'rtb-6eaa737419e9cc401' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '057331a0-f479-46c7-91c9-60438acc23d8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=ReleaseAddress&AllocationId=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: z7XCO5LW0S5ndyskez8Wjl18R4JfSnqSjGlPb0bFlVWJwoqWTGau
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ReleaseAddressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></ReleaseAddressResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '33176834-2b6a-40c3-8fbc-3be054863965'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteManagedPrefixList&PrefixListId=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: q7S6FLGhB1QDYFXxzIXat5zkOJ7VhPyVkIii0nUOWqBVloIaFyTV
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteManagedPrefixListResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixList><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>delete-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></prefixList><requestId>request-id</requestId></DeleteManagedPrefixListResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7a49490a-9343-423d-a926-62390959225d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sc0D8bknzXQHNod9LGUpiWhitDyBoieMj1qDj80AAt7YcwbWloaE
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet><item><prefixListId>pl-0b07804a386a3f01f</prefixListId><addressFamily>IPv4</addressFamily><state>delete-complete</state><prefixListArn>arn:aws:ec2:eu-west-1:123456789012:prefix-list/pl-0b07804a386a3f01f</prefixListArn><prefixListName>offices</prefixListName><maxEntries>5</maxEntries><version>1</version><tagSet/><ownerId>123456789012</ownerId></item></prefixListSet><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5cdc5933-a5d4-4687-9046-870a7ae9cdf5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cjJ9t5vttSqU9hABTCZrGAFcbxpwrHMoZ1wcSitOtJpiohTHVLWA
        body: |-
          <DescribeNetworkAclsResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><networkAclSet><item><networkAclId>acl-d7fa832267f75c86f</networkAclId><vpcId>vpc-a1820922206eaa4f1</vpcId><ownerId>123456789012</ownerId><default>false</default><entrySet><item><ruleNumber>100</ruleNumber><protocol>6</protocol><ruleAction>allow</ruleAction><egress>false</egress><cidrBlock>10.32.0.0/16</cidrBlock><portRange><from>443</from><to>443</to></portRange></item></entrySet><associationSet></associationSet><tagSet></tagSet></item></networkAclSet></DescribeNetworkAclsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2e8219d4-e044-48d9-8ed7-f1301090cafc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteNetworkAcl&NetworkAclId=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '34GixW6NVU6PO7GnfFhPFBCoBmYRayaDTOjt8laUUn5OOsL18sXf'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteNetworkAclResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteNetworkAclResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6ccdb458-9d6c-48a5-8ccc-23c6c695999e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DetachInternetGateway&InternetGatewayId=igw-254d0ccafd086bce1&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0tdXN9j5IBuak4cbXeAbupQCCYd7VYMxVjSpjvUTZzSzleaJRnjs'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DetachInternetGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DetachInternetGatewayResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bd6c0193-c6a7-4fa4-9f24-82e245c03c05
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nZTANCKm0gcBjUNGgdeTugJKuUskSAMuYmFSSazWBuyYZoXlx5e5
        body: |-
          <DescribeInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2013-10-
          15/"><requestId>59dbff89-35bd-4eac-99ed-be587EXAMPLE</requestId><internetGatewaySet><item><internetGatewayId>igw-254d0ccafd086bce1</internetGatewayId><ownerId>123456789012</ownerId><attachmentSet/><tagSet></tagSet></item></internetGatewaySet></DescribeInternetGatewaysResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: af799253-33d4-44f1-969a-77b01a37ca33
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteInternetGateway&InternetGatewayId=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: olz94kfXbLtmCWcYZOjbJRD0qewsyjOppTsHUkUar0H4Fuk91z1C
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteInternetGatewayResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteInternetGatewayResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65efa363-4221-403d-b653-d5c594f02e85'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=RevokeSecurityGroupIngress&GroupId=sg-575be807f01c82d00&SecurityGroupRuleId.1=sgr-bc6aecf27f25664ff&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8lYq8HTtR1Jux5mVscGv9fpZ7ii4WiIoieNZGIHaCohpGY1ppPIv'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <RevokeSecurityGroupIngressResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><return>true</return><requestId>request-id</requestId></RevokeSecurityGroupIngressResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e8f39b34-0dd5-4e3e-8406-b07250c8737e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeVpcs&Filter.1.Name=dhcp-options-id&Filter.1.Value.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QZN00MpLXxKJ7I0KV5EgzM4MThkbw8iruAVosZW2FeBQaVAHV3hm
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeVpcsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><vpcSet/><requestId>request-id</requestId></DescribeVpcsResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '971089e3-2cf2-4dba-8b9f-45ffa2bcf4a8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteDhcpOptions&DhcpOptionsId=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NBMRiTv8uEPi7Y3D5KNphrRljINQRW4hnp0kxPz0gdtpWjEXUxJz
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteDhcpOptionsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteDhcpOptionsResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '60aa3492-336b-4414-861b-9c79c016a803'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeNetworkInterfaces&Filter.1.Name=group-id&Filter.1.Value.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FB2AkqebwoQ2CgtqqXirb7KpzRzEan5Jl9SYTKVxy5HRtbVIwT3J
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeNetworkInterfacesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><networkInterfaceSet/><requestId>request-id</requestId></DescribeNetworkInterfacesResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '414764e1-4691-47e8-927f-fa4a3b4ff526'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteSecurityGroup&GroupId=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4BVKwWMd0YsTJhulPFEYV1XC0WegrDMfc06yqZgtbUTgaCGbet90'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteSecurityGroupResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteSecurityGroupResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '68fbee32-7860-4ddb-b91a-3ceab7c50386'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: '0wxt6u8NDmF6WIxuNdVzzvtjshlshoL4KjIjS1UzvjEUtXZnuzG7'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidGroup.NotFound</Code><Message>The security group '{'sg-575be807f01c82d00'}' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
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
          Amz-Sdk-Invocation-Id: b06529b1-8c05-4030-bd5d-19daa6e8d50a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DeleteVpc&Version=2016-11-15&VpcId=vpc-a1820922206eaa4f1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hkF6SUXbiGP9DDczcsgzwH02PZeg55wgn0aB2TLsqIa9tlywFGmJ
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DeleteVpcResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><requestId>request-id</requestId></DeleteVpcResponse>
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '88fa2aca-ea81-414a-b845-e5fe9241ff4d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183142Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:42 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: DYU5S8MxHtSj2jJhfXY43AdKPfqcgRF1CqxIwMVRNBaj2uPAHNbI
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidVpcID.NotFound</Code><Message>VpcID {'vpc-a1820922206eaa4f1'} does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ab525791-2a28-4a5d-8ad2-047f235d032b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183143Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DigWkYoCen7cNmlHdwgXMmRyyXCUgrXPAXSO7W9cl3WB0kOAnRun
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DigWkYoCen7cNmlHdwgXMmRyyXCUgrXPAXSO7W9cl3WB0kOAnRun</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_vpc_dhcp_options
  resource: aws_vpc_dhcp_options.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '78ac6ad4-9af9-4224-9bae-a6b9bdc7a340'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183143Z'
        body: |-
          Action=DescribeDhcpOptions&DhcpOptionsId.1=dopt-1cf0e5564e20057dd&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: cClBt8v4voKcP6f9mAup1VA3IOAg2o0iLY6uZBuSsJWEEPWjyJH2
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidDhcpOptionID.NotFound</Code><Message>DhcpOptionID dopt-1cf0e5564e20057dd does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_launch_template
  resource: aws_launch_template.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c2c35d77-4ba4-476c-b0ac-f462f1bda9b2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183143Z'
        body: |-
          Action=DescribeLaunchTemplates&LaunchTemplateId.1=lt-a66c6acb9a1cb7505&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:43 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1D8fSy81VJDZjzgGe1ZQ4XZ6l6LpTkMMChtakN4XhFXvHEPcQIMw'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeLaunchTemplatesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><launchTemplates/><requestId>request-id</requestId></DescribeLaunchTemplatesResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ec2_managed_prefix_list
  resource: aws_ec2_managed_prefix_list.offices
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '94a3e48b-6a4e-4858-815d-0afca805973d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183143Z'
        body: |-
          Action=DescribeManagedPrefixLists&PrefixListId.1=pl-0b07804a386a3f01f&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rgx20IykEUoRPmO0CLKxuWqYIS2laSTA9IY7k9zSGir8GIvFdI7h
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeManagedPrefixListsResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><prefixListSet/><requestId>request-id</requestId></DescribeManagedPrefixListsResponse>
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
          Amz-Sdk-Invocation-Id: '9dd14090-2a9f-4529-a458-5ee9653ba4ad'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeVpcs&Version=2016-11-15&VpcId.1=vpc-a1820922206eaa4f1
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: '0p4A4sefwRccVp6ixozS7iF7hWaYZ5lIDdUMnOzwBVxpPWHx0wK4'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidVpcID.NotFound</Code><Message>VpcID {'vpc-a1820922206eaa4f1'} does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_eip
  resource: aws_eip.egress
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e0f1908e-6b9a-4d55-b933-1905a577f0e0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeAddresses&AllocationId.1=eipalloc-74ed4a3666fcc42a7&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: wr86ipq0oQgbFYRNPLSLi7zFUJGeek3truk7dX3gpxcj0GSqHLnf
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidAllocationID.NotFound</Code><Message>Allocation ID '{'eipalloc-74ed4a3666fcc42a7'}' not found.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_security_group
  resource: aws_security_group.web
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f3e6618e-e40e-4cf0-8e43-944043cf331b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeSecurityGroups&GroupId.1=sg-575be807f01c82d00&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: bzTB704Yo96xqQFd3xm1mdCRglPHeghDi5MvdN4Lh5sGCoLrbubH
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidGroup.NotFound</Code><Message>The security group '{'sg-575be807f01c82d00'}' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_egress_only_internet_gateway
  resource: aws_egress_only_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '401f6e86-3497-4011-9fb4-48c7c9ef1329'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeEgressOnlyInternetGateways&EgressOnlyInternetGatewayId.1=eigw-96cad15e29f726512&Version=2016-11-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ys6jGKSArlJ2JOpUuSjfLjhAgqYUwfKhcgvtGMgU1qYi5E8OIyEh
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <DescribeEgressOnlyInternetGatewaysResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><egressOnlyInternetGatewaySet/><requestId>request-id</requestId></DescribeEgressOnlyInternetGatewaysResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_network_acl
  resource: aws_network_acl.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '393f22e2-3db8-4e60-af62-9f5626c29534'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeNetworkAcls&NetworkAclId.1=acl-d7fa832267f75c86f&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: AQtrCZonvJr6vK7Efv7kfgS94iD4jTYHSLOX5VQ0kO0p8fNce0EY
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidRouteTableID.NotFound</Code><Message>The routeTable ID 'acl-d7fa832267f75c86f' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_internet_gateway
  resource: aws_internet_gateway.main
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '128ed4d0-beba-4314-99ea-5dc96084aa8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeInternetGateways&InternetGatewayId.1=igw-254d0ccafd086bce1&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: YqzCdD0CEYapJsfRIJXbOATL31G73pOSkPnfgDKZ6F74b0B19v7W
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidInternetGatewayID.NotFound</Code><Message>InternetGatewayID igw-254d0ccafd086bce1 does not exist.</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_route_table
  resource: aws_route_table.public
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65ae5b74-bd4c-4c88-83c9-32f6454287b8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeRouteTables&RouteTableId.1=rtb-6eaa737419e9cc401&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: BSZoZ2JsUKCGeZ45kw5WhuYBtSkupeVYrEhN6O1ua6wJ6UsoUG4A
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidRouteTableID.NotFound</Code><Message>The routeTable ID 'rtb-6eaa737419e9cc401' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_vpc_security_group_ingress_rule
  resource: aws_vpc_security_group_ingress_rule.https
  exchanges:
    - request:
        method: POST
        url: https://ec2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '594c9f18-4e37-4542-b464-dd7b45e7e712'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183144Z'
        body: |-
          Action=DescribeSecurityGroupRules&SecurityGroupRuleId.1=sgr-bc6aecf27f25664ff&Version=2016-11-15
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:31:44 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: ttHmkTx9PP7UQVJD2hsS0NrfPFB3Mc2bIEY9KcqVnjdx0LBAKIyP
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <Response xmlns="http://ec2.amazonaws.com/doc/2016-11-15"><Errors><Error><Code>InvalidSecurityGroupRuleId.NotFound</Code><Message>The security group rule ID 'sgr-bc6aecf27f25664ff' does not exist</Message></Error></Errors><RequestID>request-id</RequestID></Response>
end: true
