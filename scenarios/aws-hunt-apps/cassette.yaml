version: 1
recorded: '2027-01-05T18:44:16Z'
setup:
  configuration: ead7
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
          Amz-Sdk-Invocation-Id: f7a1e1f7-235e-4ac9-8e4c-0516d0f037cd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184422Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AWelyLKbK7Bp69dFDbnn3OmHSsoNZq4XFjnsDRsFEtql6bAsuL2n
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AWelyLKbK7Bp69dFDbnn3OmHSsoNZq4XFjnsDRsFEtql6bAsuL2n</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1232a36d-4ca2-42ee-b1af-dd5b93a229bc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184423Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ks0syLxMGMEoMbyl9Y9ScAbbaNhCWNDXe0NONUVRKX9drvZyBpDK
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ks0syLxMGMEoMbyl9Y9ScAbbaNhCWNDXe0NONUVRKX9drvZyBpDK</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '91284d42-262c-484f-b4a0-612db1391304'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSWAF_20190729.CreateRegexPatternSet
        body: |-
          {"Name":"bots","RegularExpressionList":[{"RegexString":"spider-1"},{"RegexString":"crawler"}],"Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QDnSSGpC0K5sFkUcBO0wML9zdg2mKK4MKJzbAoBY20lnVjPPIpNA
        body: |-
          {"Summary": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "LockToken": "fa2a7572-8296-4130-bde4-54189c339ac9"}}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e22ea258-fbfd-4fe5-a446-6eefa3d3ed98
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1Z8KQNI5Uljfnb7vtg38fCGlT5r8qZ4X5TQF8BH5uyf6MjiEdV1t'
        body: |-
          {"RegexPatternSet": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "RegularExpressionList": [{"RegexString": "spider-1"}, {"RegexString": "crawler"}]}, "LockToken": "fa2a7572-8296-4130-bde4-54189c339ac9"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8e516f20-fbaa-4dfc-a24e-002acaff4f15'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IygxOV5hnA5opyJbNUfl4e1Rxcu9bFv02pL5dxzPWc2TpCsk81qn
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "TagList": []}, "NextMarker": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2354b524-d474-4a6a-bb9c-e0405ddc721f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSWAF_20190729.CreateIPSet
        body: |-
          {"Addresses":["192.0.2.0/24","198.51.100.1/32"],"IPAddressVersion":"IPV4","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fsucpPLnO8z9xqFnZZAoJniSDSkNq7UKzKTu1ADK6l605sLsszeF
        body: |-
          {"Summary": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "LockToken": "3cef8d", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d797bb4e-f4dd-4ba6-82a0-957b7e283d05
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nygBYaid6UbbkhAKZsQlvr47ZsFzccVbAVoAHd33QSe0ecoL5RWr
        body: |-
          {"IPSet": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "IPAddressVersion": "IPV4", "Addresses": ["192.0.2.0/24", "198.51.100.1/32"]}, "LockToken": "3cef8d"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b3df88a1-6852-4f46-adbf-de153cbbada4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: iWlQ1Mwal8yT5dv47qmc1OkuGtrotqw1EvZMeRQzAGNSQPYWV35w
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "TagList": []}, "NextMarker": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '63f7ab5a-8d03-4c31-ab0a-803585b5c0c9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184423Z'
        body: |-
          Action=CreateTemplate&Template.HtmlPart=%3Cp%3EThank+you.%3C%2Fp%3E&Template.SubjectPart=Your+receipt+%281%29&Template.TemplateName=receipt&Template.TextPart=Thank+you.&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tAHQouVWWRH7uMcN2WJKXoraQ1ud3GEmRazWDi6gTH2fR0K3wdKC
        body: |-
          <CreateTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><CreateTemplateResult/><ResponseMetadata><RequestId>tAHQouVWWRH7uMcN2WJKXoraQ1ud3GEmRazWDi6gTH2fR0K3wdKC</RequestId></ResponseMetadata></CreateTemplateResponse>
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '86956ef8-3c66-47e8-815f-8d82672827fb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184423Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rwqIUY5sXMOn4Sh0uOlPWd1eH44fGVllarjPDYRIhGNZ4WHzbWJh
        body: |-
          <GetTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetTemplateResult><Template><TemplateName>receipt</TemplateName><SubjectPart>Your receipt (1)</SubjectPart><TextPart>Thank you.</TextPart><HtmlPart>&lt;p&gt;Thank you.&lt;/p&gt;</HtmlPart></Template></GetTemplateResult><ResponseMetadata><RequestId>rwqIUY5sXMOn4Sh0uOlPWd1eH44fGVllarjPDYRIhGNZ4WHzbWJh</RequestId></ResponseMetadata></GetTemplateResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: POST
        url: https://route53.amazonaws.com/2013-04-01/healthcheck
        headers:
          Amz-Sdk-Invocation-Id: '7c4acfe7-e248-4722-9c7f-7d1ee90b13cf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Date: '20270105T184423Z'
        body: |-
          <CreateHealthCheckRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><CallerReference>terraform-20270105184423534600000001</CallerReference><HealthCheckConfig><FailureThreshold>3</FailureThreshold><FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName><Port>443</Port><Regions><Region>us-east-1</Region><Region>eu-west-1</Region><Region>us-west-1</Region></Regions><RequestInterval>30</RequestInterval><Type>HTTPS</Type></HealthCheckConfig></CreateHealthCheckRequest>
        varies:
          - '$.CallerReference'
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: atSkLKzc2j8EQXURgwVQO9vsFoymbkGsiodeJZ1su0WUJd04ZzFQ
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<CreateHealthCheckResponse xmlns=\"https://route53.amazonaws.com/doc/2013-04-01/\">\n  <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>3</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</CreateHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: b07a3a18-8583-45e7-9fda-143207c32b20
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184423Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AMOSSHrxnYRDaTKfnOYcDkyuBr2GJKiewI4Ww74nVHPF1QqGLblm
        body: "<?xml version=\"1.0\"?>\n<GetHealthCheckResponse>\n    <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>3</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</GetHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/tags/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: afc65689-b626-4ef1-8bf2-ef7b711fb29c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184423Z'
      response:
        status: 200
        headers:
          Accept-Encoding: gzip
          Access-Control-Allow-Origin: '*'
          Amz-Sdk-Invocation-Id: afc65689-b626-4ef1-8bf2-ef7b711fb29c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Host: route53.amazonaws.com
          Server: Werkzeug/3.1.9 Python/3.14.8
          User-Agent: APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g
          X-Amz-Date: '20270105T184423Z'
        body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>healthcheck</ResourceType>\n        <ResourceId>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: POST
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: '1b98530f-b960-4504-846a-a4f603870d36'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184423Z'
        body: |-
          {"attributePayload":{"attributes":{"revision":"1"}}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uMpXOpgUxClDZEYsEyo3mWaxynwRyKu9BqGpKqtBVoAhgSzSC5Nz
        body: |-
          {"thingName": "scanner", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17"}
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: f2d5cca5-49bf-46ee-8361-278d30f61d75
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184423Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6HOJKaIRCfG2hVhM0Ot4tWws1zls2PzOoA61kKOI9Pb7tzftAvSV'
        body: |-
          {"defaultClientId": "scanner", "thingName": "scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "attributes": {"revision": "1"}, "version": 1}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6a0a1f9e-c601-4231-9f89-61f1f8187200'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSCognitoIdentityService.CreateIdentityPool
        body: |-
          {"AllowClassicFlow":false,"AllowUnauthenticatedIdentities":false,"IdentityPoolName":"customers","OpenIdConnectProviderARNs":["arn:aws:iam::123456789012:oidc-provider/b.example.com","arn:aws:iam::123456789012:oidc-provider/a.example.com"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mHWWpfex24tvYTYmU8iPAXbBAEmfnxFeY9hIyLyfo7Sp99h7OcR5
        body: |-
          {"IdentityPoolId": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33", "IdentityPoolName": "customers", "AllowUnauthenticatedIdentities": false, "SupportedLoginProviders": null, "DeveloperProviderName": null, "OpenIdConnectProviderARNs": ["arn:aws:iam::123456789012:oidc-provider/b.example.com", "arn:aws:iam::123456789012:oidc-provider/a.example.com"], "CognitoIdentityProviders": null, "SamlProviderARNs": null, "IdentityPoolTags": {}}
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9b09b43c-b437-4daa-8312-76c29918b5b8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSCognitoIdentityService.DescribeIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K2mO2dVH2C2qNiwfB0P6MBNbsW7EM9sAEqBh5YhlR6JCKh132qST
        body: |-
          {"IdentityPoolId": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33", "IdentityPoolName": "customers", "AllowUnauthenticatedIdentities": false, "SupportedLoginProviders": null, "DeveloperProviderName": null, "OpenIdConnectProviderARNs": ["arn:aws:iam::123456789012:oidc-provider/b.example.com", "arn:aws:iam::123456789012:oidc-provider/a.example.com"], "CognitoIdentityProviders": null, "SamlProviderARNs": null, "IdentityPoolTags": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2814081f-ddce-461f-a125-8bd5d690906d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AmazonSSM.CreateMaintenanceWindow
        body: |-
          {"AllowUnassociatedTargets":false,"ClientToken":"c98cf33a-5b22-48ad-a9a3-8142396c885b","Cutoff":1,"Duration":3,"Name":"weekly","Schedule":"cron(0 4 ? * SUN *)"}
        varies:
          - '$.ClientToken'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0lNlBO0jKOHsyrj78XKNUBDB5cBYHtHjz7swGOSu8MwhHoUegeaZ'
        body: |-
          {"WindowId": "mw-66252a9c224305735"}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '95a84f88-2901-4efb-9c51-c3d75b6c7de7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AmazonSSM.GetMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Cy0uiASjqEyKCgmhCFGpaX75Eb8evDZ9VhUXDS6ml2dnlQYxqybX
        body: |-
          {"WindowId": "mw-66252a9c224305735", "Name": "weekly", "Schedule": "cron(0 4 ? * SUN *)", "Duration": 3, "Cutoff": 1, "Enabled": true}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8c1f015a-db14-4d63-ba36-b05c06725b07'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"mw-66252a9c224305735","ResourceType":"MaintenanceWindow"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f3KJTHJJG4gc3egNoci94PATqdF90wBs9bOzlWvZta1bZ7pN2cGK
        body: |-
          {"TagList": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '249e4463-b81f-4f3a-9f3c-67bafea1f46f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184423Z'
        body: |-
          Action=VerifyDomainIdentity&Domain=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Te3m5harA5PLV9Vo3fe4hB201C8F0U5g9dgqTeWpta0RqQKp3q5s
        body: |-
          <VerifyDomainIdentityResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><VerifyDomainIdentityResult><VerificationToken>Redacted04xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw=</VerificationToken></VerifyDomainIdentityResult><ResponseMetadata><RequestId>Te3m5harA5PLV9Vo3fe4hB201C8F0U5g9dgqTeWpta0RqQKp3q5s</RequestId></ResponseMetadata></VerifyDomainIdentityResponse>
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b2eaf115-12b5-40c4-b068-50b0650e514a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184423Z'
        body: |-
          Action=GetIdentityVerificationAttributes&Identities.member.1=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xQqSSDc3dezu675zeNvLUqB3gFzDmu8WUMbZ77Hsc6TpIRo8ZMJl
        body: |-
          <GetIdentityVerificationAttributesResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetIdentityVerificationAttributesResult><VerificationAttributes><entry><key>shop.example.com</key><value><VerificationStatus>Success</VerificationStatus><VerificationToken>Redacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw=</VerificationToken></value></entry></VerificationAttributes></GetIdentityVerificationAttributesResult><ResponseMetadata><RequestId>xQqSSDc3dezu675zeNvLUqB3gFzDmu8WUMbZ77Hsc6TpIRo8ZMJl</RequestId></ResponseMetadata></GetIdentityVerificationAttributesResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '352bc3d1-d364-435d-98d2-615430922fd7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184423Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.CreateUserPool
        body: |-
          {"DeletionProtection":"INACTIVE","PoolName":"customers","UserPoolTags":{}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FfogHjc5B56CNvLT6D56qtWj2VFgDzi1KXen0akO05QlyMgroBWE
        body: |-
          {"UserPool": {"Id": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Name": "customers", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799174663.866, "CreationDate": 1799174663.866, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '257c2eb4-7963-4ad2-b1c7-25058c6917d5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184424Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xOVkOmRUUkRkeRszH3eUZDsOO28HXSpHWq2EFmyBrf1c2ABhhTAl
        body: |-
          {"UserPool": {"Id": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Name": "customers", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799174663.866, "CreationDate": 1799174663.866, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '81e02f81-d3c1-470d-96a8-e7af44052f3b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184424Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: L33NGmDyf6RSE1XDtb15hnrPZMRcAezuzvFwxsJ22sktCf3NkU5w
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '73c9417f-3fb1-4453-abee-4fedcc40082a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184424Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.CreateGroup
        body: |-
          {"Description":"Revision 1","GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dlc2s7E58yxT3JNS3oVFhfha1hAQgTvojXBJJKHyXkcom7qTCKPs
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 1", "LastModifiedDate": 1799174664.385, "CreationDate": 1799174664.385}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '596988d5-027f-4256-b416-79363d89e817'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184424Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xUIjCMpe1ybchPekaABhyYniEAHD0FDeBGj10FKcgoOksRtpOQnb
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 1", "LastModifiedDate": 1799174664.385, "CreationDate": 1799174664.385}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0c4e2c85-76ed-4240-b65f-d7861cca8587'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184424Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.CreateUserPoolClient
        body: |-
          {"CallbackURLs":["https://admin.example.com/","https://shop.example.com/v1"],"ClientName":"shop","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DorY67Ao2X9swGFqwDHxxUKRMkqHNGsYKB7MmkRRMgb3KybJLxjV
        body: |-
          {"UserPoolClient": {"UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "ClientName": "shop", "ClientId": "2d8695afe0a44d0889dc13c4d2", "RefreshTokenValidity": 30, "CallbackURLs": ["https://admin.example.com/", "https://shop.example.com/v1"], "AllowedOAuthFlowsUserPoolClient": false, "EnableTokenRevocation": true, "EnablePropagateAdditionalUserContextData": false, "AuthSessionValidity": 3}}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '92340661-62ef-4ff1-b22e-3aa667c396ab'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184425Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aiyBa3EAFATXKgDJCEg7XUp7HJMfLA62G61sjkMzgkVlhu73b9t2
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>aiyBa3EAFATXKgDJCEg7XUp7HJMfLA62G61sjkMzgkVlhu73b9t2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bc3b8c1b-d849-40ba-8e09-e2056eba5e93
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AmazonSSM.GetMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tvA4DwvqKJ1nVCRKVX8UQk1L1CFHDzbgssvCHzJ3SqhAfWL7Bs7q
        body: |-
          {"WindowId": "mw-66252a9c224305735", "Name": "weekly", "Schedule": "cron(0 4 ? * SUN *)", "Duration": 3, "Cutoff": 1, "Enabled": true}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c55deaf7-c2b6-4b5d-8ffc-97cf9b70b65c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"mw-66252a9c224305735","ResourceType":"MaintenanceWindow"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OYNUKIgB96jScT7EA3vrkClEhKc573UUDuayF5JBJwLIKqLcWo0e
        body: |-
          {"TagList": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4bfe3994-156b-4a5c-93be-61c08bddbb02'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSCognitoIdentityService.DescribeIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4FXooY9gH9hH9issxuJCtL5TphNXv75nHwmlTEcMoveBzg5teSIs'
        body: |-
          {"IdentityPoolId": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33", "IdentityPoolName": "customers", "AllowUnauthenticatedIdentities": false, "SupportedLoginProviders": null, "DeveloperProviderName": null, "OpenIdConnectProviderARNs": ["arn:aws:iam::123456789012:oidc-provider/b.example.com", "arn:aws:iam::123456789012:oidc-provider/a.example.com"], "CognitoIdentityProviders": null, "SamlProviderARNs": null, "IdentityPoolTags": {}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: '7e3233c8-73ce-428c-bed3-2eb2be28260d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184425Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xhEJQ2TePNOuAlU5PN8DVX5XSmwVk84zreoLtd6gyQEF2L1yZIel
        body: |-
          {"defaultClientId": "scanner", "thingName": "scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "attributes": {"revision": "1"}, "version": 1}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '02398216-f64e-45e0-886d-725cd90a869a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7926FO5zxQTZmGwJeheXfTTAzYAjLBjwOWWCYEY4Q7aG1ahiSn3I'
        body: |-
          {"RegexPatternSet": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "RegularExpressionList": [{"RegexString": "spider-1"}, {"RegexString": "crawler"}]}, "LockToken": "fa2a7572-8296-4130-bde4-54189c339ac9"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d0ba2286-4df5-410d-93a9-b4e6071761ad
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fmQA46cdLgxt3AqyibFGBbReZKzosdcYGKZZXYz5BP05wihnVxdv
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "TagList": []}, "NextMarker": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: f17fc0b8-3f75-4b3d-89bc-6e6cbdbbb818
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184425Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VaI13gzCushnu56dDaGDxsSWoxiHgRbEyFVgqwDLbKdrXMrFDpIk
        body: "<?xml version=\"1.0\"?>\n<GetHealthCheckResponse>\n    <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>3</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</GetHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/tags/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: fee76f3c-358a-44a8-b4f4-b811efd6ee6c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184425Z'
      response:
        status: 200
        headers:
          Accept-Encoding: gzip
          Access-Control-Allow-Origin: '*'
          Amz-Sdk-Invocation-Id: fee76f3c-358a-44a8-b4f4-b811efd6ee6c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Host: route53.amazonaws.com
          Server: Werkzeug/3.1.9 Python/3.14.8
          User-Agent: APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g
          X-Amz-Date: '20270105T184425Z'
        body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>healthcheck</ResourceType>\n        <ResourceId>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '14d9d65e-e409-42a9-ba0c-3c89d15684a8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184425Z'
        body: |-
          Action=GetIdentityVerificationAttributes&Identities.member.1=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: u830fhEEHSkN4lskW8iE1oAduj3C2q9PEchh9wjDicwOMBV7DlXg
        body: |-
          <GetIdentityVerificationAttributesResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetIdentityVerificationAttributesResult><VerificationAttributes><entry><key>shop.example.com</key><value><VerificationStatus>Success</VerificationStatus><VerificationToken>Redacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw=</VerificationToken></value></entry></VerificationAttributes></GetIdentityVerificationAttributesResult><ResponseMetadata><RequestId>u830fhEEHSkN4lskW8iE1oAduj3C2q9PEchh9wjDicwOMBV7DlXg</RequestId></ResponseMetadata></GetIdentityVerificationAttributesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cf780920-79a0-4f9a-86e3-7a32b0609918
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184425Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4Hm2tfkTxTusEpuTGd7cQJ07GwqDRX8cFDdO3YaaHUqG6zVxVQOQ'
        body: |-
          <GetTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetTemplateResult><Template><TemplateName>receipt</TemplateName><SubjectPart>Your receipt (1)</SubjectPart><TextPart>Thank you.</TextPart><HtmlPart>&lt;p&gt;Thank you.&lt;/p&gt;</HtmlPart></Template></GetTemplateResult><ResponseMetadata><RequestId>4Hm2tfkTxTusEpuTGd7cQJ07GwqDRX8cFDdO3YaaHUqG6zVxVQOQ</RequestId></ResponseMetadata></GetTemplateResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ca17c7be-b834-4c12-9e16-bf213440dcf8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1e8tbSqGnvIE7GgmRXvCIHZg93gZWqkMLPnapF6YowPpD5takbfy'
        body: |-
          {"UserPool": {"Id": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Name": "customers", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799174663.866, "CreationDate": 1799174663.866, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '39c54116-a3fc-4c3b-b81a-97274eecc073'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QRqpUE6qgJ2HUOfwAjpdHdATs7tF7rbvPqWB9mSogiRFKxGqXT14
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aef2ee7f-68c6-4150-ac54-89d6dac55859
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yCXTk1LNXoN7q80apqwxoeKqVucxFJrMv70zyPOHC1TJKEj0ROYH
        body: |-
          {"IPSet": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "IPAddressVersion": "IPV4", "Addresses": ["192.0.2.0/24", "198.51.100.1/32"]}, "LockToken": "3cef8d"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1416ad09-d1f1-479d-b171-c92783d211a8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CC0qlKpXlwuMvGzhLARt1zAj2ROEo7lgQftS03d4GE4JUhw4LaFC
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "TagList": []}, "NextMarker": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ce2f2e5d-4dbf-4f22-bfdf-f4d632d2d0fe
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPoolClient
        body: |-
          {"ClientId":"2d8695afe0a44d0889dc13c4d2","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Fm9aCYTk1jfPB6C6edvqKnOqlc2Ildh919gT6ykjv1nsln9E8SBM
        body: |-
          {"UserPoolClient": {"UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "ClientName": "shop", "ClientId": "2d8695afe0a44d0889dc13c4d2", "RefreshTokenValidity": 30, "CallbackURLs": ["https://admin.example.com/", "https://shop.example.com/v1"], "AllowedOAuthFlowsUserPoolClient": false, "EnableTokenRevocation": true, "EnablePropagateAdditionalUserContextData": false, "AuthSessionValidity": 3}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c7b5b3ca-a4c0-4d69-b152-c3f882c08cc6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184425Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9C7KbOJreRr0uj7Nlpn5UKx8DgDmOZUkw5oN2JhdY6OPVLJgHw0w'
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 1", "LastModifiedDate": 1799174664.385, "CreationDate": 1799174664.385}}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: efc64fcd-6546-4e98-a0f1-53f1a4f8927f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184427Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pur6H6GyVLor5gNfgB8csYU81AV1oihVtvqCxCp3yFAv9tcLs08Y
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>pur6H6GyVLor5gNfgB8csYU81AV1oihVtvqCxCp3yFAv9tcLs08Y</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '04b32149-98b9-440f-98e5-1d44778bbaf2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fHGeTIeKOOMQEq3gAVc2uPzkANApsnkoIQYdeHbtK1wZt8W1lvxl
        body: |-
          {"IPSet": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "IPAddressVersion": "IPV4", "Addresses": ["192.0.2.0/24", "198.51.100.1/32"]}, "LockToken": "3cef8d"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d32ba101-5d2f-47dd-8e91-9acc462db25b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TkmdWQdlYkJWutbUkTZhBUA4xFO5tI35BWQj0QlVbS1gcNck6yGv
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "TagList": []}, "NextMarker": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c9454a54-71f6-4b1f-a20a-9471852e1498
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSCognitoIdentityService.DescribeIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2nYdOVs14cDFhbV7nef1SgFxMfVUAVbcgMruwpdKmfLGHpX0ZwA0'
        body: |-
          {"IdentityPoolId": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33", "IdentityPoolName": "customers", "AllowUnauthenticatedIdentities": false, "SupportedLoginProviders": null, "DeveloperProviderName": null, "OpenIdConnectProviderARNs": ["arn:aws:iam::123456789012:oidc-provider/b.example.com", "arn:aws:iam::123456789012:oidc-provider/a.example.com"], "CognitoIdentityProviders": null, "SamlProviderARNs": null, "IdentityPoolTags": {}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: bc1251ba-8927-40fd-877c-1292bca7e80d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184427Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EUEFlo3kVtoIIg0G4LPwMN3FkeziCKgAiINULPdQfyPLgMKg4mTd
        body: |-
          {"defaultClientId": "scanner", "thingName": "scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "attributes": {"revision": "1"}, "version": 1}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5c769c6c-9c23-4f30-aedc-80c4c3b2de4b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MqV21kFyIFhr3Pftz1llOZWo5R0xecGM8eAy064mTVOGf98Qgrjd
        body: |-
          {"UserPool": {"Id": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Name": "customers", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799174663.866, "CreationDate": 1799174663.866, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bca85f80-5e4b-46a4-abe5-1d7ff39e9062
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f5M4ky3K5LRts9h8WrjbRQE0OZU6QEvEfFrps1fV9nMOmnBpPLPa
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5ea5ffc9-2186-47fa-860b-a571843dde35'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AmazonSSM.GetMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lXFNl5PAOKHduwxXrkxmTlFQQY7Dn3hKTo5L4jeGOYl6tFq26Fyt
        body: |-
          {"WindowId": "mw-66252a9c224305735", "Name": "weekly", "Schedule": "cron(0 4 ? * SUN *)", "Duration": 3, "Cutoff": 1, "Enabled": true}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b4a672fe-11ac-4ffe-8123-969434525b44
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"mw-66252a9c224305735","ResourceType":"MaintenanceWindow"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pjU1x64QoQkME8Hr2muIwUTKPKrwAdaUbejyy4YjavMBQmPLYSbR
        body: |-
          {"TagList": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8962e409-d114-42ce-9f1f-4e747bace3bc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XSabIEriG8O2TIGq5w7caKIus3cYr1jk4UzEtNHJF17HlStWSDTX
        body: |-
          {"RegexPatternSet": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "RegularExpressionList": [{"RegexString": "spider-1"}, {"RegexString": "crawler"}]}, "LockToken": "fa2a7572-8296-4130-bde4-54189c339ac9"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '80f08e5f-a16e-4d12-8453-6bbac86e0fc7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GvFZOG6jV7Tqt0grTCHWTtkIRUgJHFmjhLpwRets6DRYNoK71Z4L
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "TagList": []}, "NextMarker": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f22fa2d5-b13a-4cbe-bc9a-5f05ea9ad2ea
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184427Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZfZab5hvy3LEWnkInxPg26QH06sARPCrvYnoK7BZTOmMbwppGLYt
        body: |-
          <GetTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetTemplateResult><Template><TemplateName>receipt</TemplateName><SubjectPart>Your receipt (1)</SubjectPart><TextPart>Thank you.</TextPart><HtmlPart>&lt;p&gt;Thank you.&lt;/p&gt;</HtmlPart></Template></GetTemplateResult><ResponseMetadata><RequestId>ZfZab5hvy3LEWnkInxPg26QH06sARPCrvYnoK7BZTOmMbwppGLYt</RequestId></ResponseMetadata></GetTemplateResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '497cbab7-d27a-4340-a8a2-af91931577ba'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184427Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FH6jgJarxpHKAqctZo4rdF3nSEKRpCMiUcRio7eVDE9ZMnWwub1y
        body: "<?xml version=\"1.0\"?>\n<GetHealthCheckResponse>\n    <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>3</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</GetHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/tags/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '45fa91fb-3d60-4b6d-bd16-4cf125909708'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184427Z'
      response:
        status: 200
        headers:
          Accept-Encoding: gzip
          Access-Control-Allow-Origin: '*'
          Amz-Sdk-Invocation-Id: '45fa91fb-3d60-4b6d-bd16-4cf125909708'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Host: route53.amazonaws.com
          Server: Werkzeug/3.1.9 Python/3.14.8
          User-Agent: APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g
          X-Amz-Date: '20270105T184427Z'
        body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>healthcheck</ResourceType>\n        <ResourceId>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '573c0db4-c463-4a2b-b6a7-342bab16349e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184427Z'
        body: |-
          Action=GetIdentityVerificationAttributes&Identities.member.1=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: t0aSJQ9IUkAnD89Yo3YpsHEdHA56TARMLb7v0VCWqP90VXQBa6cz
        body: |-
          <GetIdentityVerificationAttributesResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetIdentityVerificationAttributesResult><VerificationAttributes><entry><key>shop.example.com</key><value><VerificationStatus>Success</VerificationStatus><VerificationToken>Redacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw=</VerificationToken></value></entry></VerificationAttributes></GetIdentityVerificationAttributesResult><ResponseMetadata><RequestId>t0aSJQ9IUkAnD89Yo3YpsHEdHA56TARMLb7v0VCWqP90VXQBa6cz</RequestId></ResponseMetadata></GetIdentityVerificationAttributesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7b814dd0-9d5f-40bd-b13f-9db5fd8dde29'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPoolClient
        body: |-
          {"ClientId":"2d8695afe0a44d0889dc13c4d2","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4BK4lmEyk0a0bM19lUIzHazAENvyLUB7E3JTRZDye6248dmajzvp'
        body: |-
          {"UserPoolClient": {"UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "ClientName": "shop", "ClientId": "2d8695afe0a44d0889dc13c4d2", "RefreshTokenValidity": 30, "CallbackURLs": ["https://admin.example.com/", "https://shop.example.com/v1"], "AllowedOAuthFlowsUserPoolClient": false, "EnableTokenRevocation": true, "EnablePropagateAdditionalUserContextData": false, "AuthSessionValidity": 3}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8208e7a6-3224-430b-a532-0a5988c1819d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184427Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3tfhRR5jcoigPnxKKoLVbKO8qyEn045WVe4eehVIKHWQzDF2HSxf'
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 1", "LastModifiedDate": 1799174664.385, "CreationDate": 1799174664.385}}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9a3ab592-1592-4bee-9d16-2bb5a71041ae'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184428Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2eryV0dnfPMUKFQyWMZ5noFffMb3Jp92X2JHmpYuBpcLbqX1OENo'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>2eryV0dnfPMUKFQyWMZ5noFffMb3Jp92X2JHmpYuBpcLbqX1OENo</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: POST
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: eab33f41-cb97-4fa8-b8a6-caccdb1eb9da
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Date: '20270105T184428Z'
        body: |-
          <UpdateHealthCheckRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><FailureThreshold>4</FailureThreshold></UpdateHealthCheckRequest>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KgMDQ7XHlSSVaVynckQDVKsRoCsTpvFdV10do7vuvIKDGZebcKRi
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<UpdateHealthCheckResponse>\n  <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>4</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</UpdateHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '1ec9fbb1-478b-417a-9236-7043a9a7560e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184428Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OgWY4YVUNENRwygJI0V4U8N8X0RruaZ4rTi0ZQeUtSCtQbSngHtn
        body: "<?xml version=\"1.0\"?>\n<GetHealthCheckResponse>\n    <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>4</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</GetHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/tags/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '6833d769-c0f2-4d26-b8bb-c63b588d21f9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184428Z'
      response:
        status: 200
        headers:
          Accept-Encoding: gzip
          Access-Control-Allow-Origin: '*'
          Amz-Sdk-Invocation-Id: '6833d769-c0f2-4d26-b8bb-c63b588d21f9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Host: route53.amazonaws.com
          Server: Werkzeug/3.1.9 Python/3.14.8
          User-Agent: APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g
          X-Amz-Date: '20270105T184428Z'
        body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>healthcheck</ResourceType>\n        <ResourceId>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: PATCH
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: e148847e-3197-4a0b-8820-f2303fca2a6f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T184428Z'
        body: |-
          {"attributePayload":{"attributes":{"revision":"2"}}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ldb6YZctPqRFU9mVn9GW5P5CQzV74WiCM6JyOb6xX0LjmIKIEmeW
        body: |-
          {}
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: '1e1ac35f-3eca-49f9-9472-5b7103996af9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184428Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Mhb3wbXZBw0FLj3dnH0TB7KWdIaSs7hJXQhDrtcTazfhq75peVGC
        body: |-
          {"defaultClientId": "scanner", "thingName": "scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "attributes": {"revision": "2"}, "version": 1}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '53bf235d-6a31-4d61-ac99-5725910c50f2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSWAF_20190729.UpdateIPSet
        body: |-
          {"Addresses":["198.51.100.2/32","192.0.2.0/24"],"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","LockToken":"3cef8d","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: chA1ODA8Y8SRkMJBHOGJIfdIqhxP13xEtlDfiLH4P7DHSjCjSESq
        body: |-
          {"NextLockToken": "226bb6"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5b6b68ba-97c4-44fa-bea3-7e5634a47549'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uBrVb9WIDRtsUjC6nYnTeSjSNopa9oitJhQaflTt3qLNQYd4LJ2F
        body: |-
          {"IPSet": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "IPAddressVersion": "IPV4", "Addresses": ["198.51.100.2/32", "192.0.2.0/24"]}, "LockToken": "226bb6"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '33b1ff35-dade-4aa4-b329-7e3cc5ade248'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KdSIMr1KNR7H8q1UryqE1MyVzdh9RBlOhPBCzRZYNdfHBRC2zzpg
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "TagList": []}, "NextMarker": null}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f5fcab2a-3320-48ed-9ed7-373efd31d3c1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSWAF_20190729.UpdateRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","LockToken":"fa2a7572-8296-4130-bde4-54189c339ac9","Name":"bots","RegularExpressionList":[{"RegexString":"crawler"},{"RegexString":"spider-2"}],"Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CmVwbQyPYeLFeQ0Y1L6nktVjup32IaYWPVana4W8IK4LrRrKKur5
        body: |-
          {"NextLockToken": "e16d75e3-06b9-42da-b870-5b63fd402312"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a5e75be0-cd63-4496-b704-677643275e2a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Cz4h7vxjd5o8cgqiidXvzTl3xembno2OpDir0zw3YIfzqS55gLCF
        body: |-
          {"RegexPatternSet": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "RegularExpressionList": [{"RegexString": "crawler"}, {"RegexString": "spider-2"}]}, "LockToken": "e16d75e3-06b9-42da-b870-5b63fd402312"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f8b72372-1f26-4ff2-9c38-5e646485a295
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4OOIAVUZQDj8w5aRKJX8SqzdvFpjNCc8Lmi3f6a0XtIVrOvUKVAM'
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "TagList": []}, "NextMarker": null}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1998025c-4286-43a3-b802-870bb3a1d4e0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.UpdateGroup
        body: |-
          {"Description":"Revision 2","GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GM1oqyDeOQVgRww3CG3C5fPPsa6UvP6StQ6Fg7GG47PNICESqong
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 2", "LastModifiedDate": 1799174668.961, "CreationDate": 1799174664.385}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7f6f6418-2ff6-4133-a502-5a5e7da67711'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0H6BxAF4v8BjrSEFOwJn2pozBF746RdVIqcmyqGEqiktLpNI4mTG'
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 2", "LastModifiedDate": 1799174668.961, "CreationDate": 1799174664.385}}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a8e8ecd0-8036-41e3-a350-fbe0b94226af
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184428Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.UpdateUserPoolClient
        body: |-
          {"AllowedOAuthFlows":[],"AllowedOAuthScopes":[],"AuthSessionValidity":3,"CallbackURLs":["https://admin.example.com/","https://shop.example.com/v2"],"ClientId":"2d8695afe0a44d0889dc13c4d2","ClientName":"shop","EnablePropagateAdditionalUserContextData":false,"EnableTokenRevocation":true,"ExplicitAuthFlows":[],"LogoutURLs":[],"ReadAttributes":[],"RefreshTokenValidity":30,"SupportedIdentityProviders":[],"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951","WriteAttributes":[]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XGmWzOppcM3wuv6x00il9QU2lI37faRQTfSJfzUu8ZtpA9ikZkD8
        body: |-
          {"UserPoolClient": {"UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "ClientName": "shop", "ClientId": "2d8695afe0a44d0889dc13c4d2", "RefreshTokenValidity": 30, "ReadAttributes": [], "WriteAttributes": [], "ExplicitAuthFlows": [], "SupportedIdentityProviders": [], "CallbackURLs": ["https://admin.example.com/", "https://shop.example.com/v2"], "LogoutURLs": [], "AllowedOAuthFlows": [], "AllowedOAuthScopes": [], "AllowedOAuthFlowsUserPoolClient": false, "EnableTokenRevocation": true, "EnablePropagateAdditionalUserContextData": false, "AuthSessionValidity": 3}}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c8c8f369-2e07-48f3-948d-5487afbeae80
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184429Z'
        body: |-
          Action=UpdateTemplate&Template.HtmlPart=%3Cp%3EThank+you.%3C%2Fp%3E&Template.SubjectPart=Your+receipt+%282%29&Template.TemplateName=receipt&Template.TextPart=Thank+you.&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '39eoDqGk3Tkj2B8jVeeQaoCxrgLLYBfqGnPsR69WtcYj3vZ91rMl'
        body: |-
          <UpdateTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><UpdateTemplateResult/><ResponseMetadata><RequestId>39eoDqGk3Tkj2B8jVeeQaoCxrgLLYBfqGnPsR69WtcYj3vZ91rMl</RequestId></ResponseMetadata></UpdateTemplateResponse>
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7b59c7ae-6236-40fe-b33d-2c793c0e2921'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184429Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: uXJ519W2LRWOnBdBgSH2IR3vbmcEja0AeKhNDlUklM9nsOB0X1Cf
        body: |-
          <GetTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetTemplateResult><Template><TemplateName>receipt</TemplateName><SubjectPart>Your receipt (2)</SubjectPart><TextPart>Thank you.</TextPart><HtmlPart>&lt;p&gt;Thank you.&lt;/p&gt;</HtmlPart></Template></GetTemplateResult><ResponseMetadata><RequestId>uXJ519W2LRWOnBdBgSH2IR3vbmcEja0AeKhNDlUklM9nsOB0X1Cf</RequestId></ResponseMetadata></GetTemplateResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '51e9ec11-6267-48a0-8922-7275fd342912'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184430Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BgBq96dy9Mo8RWdeqDWv4mCpmHraWai2bwfRZjbZXYE0MW5vUgvX
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>BgBq96dy9Mo8RWdeqDWv4mCpmHraWai2bwfRZjbZXYE0MW5vUgvX</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '28ffea35-996d-4535-80dc-9dd37661905b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184430Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gKYNBeX9mpnDu5ZYLVBNRDrFmjU1alQhxYTF0Z9z4KX9nplMbrZo
        body: "<?xml version=\"1.0\"?>\n<GetHealthCheckResponse>\n    <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>4</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</GetHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/tags/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '9fa80690-6ac8-4b4f-9812-948d9620d82e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184430Z'
      response:
        status: 200
        headers:
          Accept-Encoding: gzip
          Access-Control-Allow-Origin: '*'
          Amz-Sdk-Invocation-Id: '9fa80690-6ac8-4b4f-9812-948d9620d82e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Host: route53.amazonaws.com
          Server: Werkzeug/3.1.9 Python/3.14.8
          User-Agent: APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g
          X-Amz-Date: '20270105T184430Z'
        body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>healthcheck</ResourceType>\n        <ResourceId>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '12046c02-0f06-4e94-aa18-702351b2749b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IG1F5lMYCamwjKQ8kGSoOiD8BDZHWldFCjaTyrDSdI0VJt8HB4R4
        body: |-
          {"UserPool": {"Id": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Name": "customers", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799174663.866, "CreationDate": 1799174663.866, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9b7f5a54-5e43-4a34-826d-8ca5762dc4e1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2agyCkTKg9iIhHaRI39fesii5tbwuVQGCdQRnfgfa3nbF2Ea5TNA'
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '20c3dee3-2495-425d-a3d2-b3250585989a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PMhxpykvA4TKm88VUgkmy4ofwMEPOnQGAWCA3zHqOfElLmVYaaPD
        body: |-
          {"IPSet": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "IPAddressVersion": "IPV4", "Addresses": ["198.51.100.2/32", "192.0.2.0/24"]}, "LockToken": "226bb6"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '01c92d76-5b3c-4923-9636-07c56358f0ca'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AXFRWMus9nApD8QokmoEWrT7bJnr8Np2GRWpMXXuzhE8oe1yERAk
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "TagList": []}, "NextMarker": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5abc0e07-c211-47ae-8289-face4ba1e067'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: szCEebQuTGpgW0fpguqpjV7YPkBLZXGvSLbhL1Ur42XteaA5XaB6
        body: |-
          {"RegexPatternSet": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "RegularExpressionList": [{"RegexString": "crawler"}, {"RegexString": "spider-2"}]}, "LockToken": "e16d75e3-06b9-42da-b870-5b63fd402312"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d63bbb02-9b2d-4273-900b-eafb6e9d6bf4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tRme4t2SKoFbok53dQlWQUbRVZzoVjF1sYhY1ed9nG8TRdvr3cVJ
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "TagList": []}, "NextMarker": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '16728d2a-33d6-49ca-b017-2a6b34c4c659'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184430Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9dBt8mtQqo2i6YZUccUjvsvbD4zVbBVS3uNglmxF6hOq9mj6OEiA'
        body: |-
          <GetTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetTemplateResult><Template><TemplateName>receipt</TemplateName><SubjectPart>Your receipt (2)</SubjectPart><TextPart>Thank you.</TextPart><HtmlPart>&lt;p&gt;Thank you.&lt;/p&gt;</HtmlPart></Template></GetTemplateResult><ResponseMetadata><RequestId>9dBt8mtQqo2i6YZUccUjvsvbD4zVbBVS3uNglmxF6hOq9mj6OEiA</RequestId></ResponseMetadata></GetTemplateResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4bfa7a54-4d11-471a-b9d6-da3e48e1459b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184430Z'
        body: |-
          Action=GetIdentityVerificationAttributes&Identities.member.1=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: w8prhPpvYF3UCB3nMjbKy4KpJgYx7w66k0EKrqgjxd83jNBPy7Ej
        body: |-
          <GetIdentityVerificationAttributesResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetIdentityVerificationAttributesResult><VerificationAttributes><entry><key>shop.example.com</key><value><VerificationStatus>Success</VerificationStatus><VerificationToken>Redacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw=</VerificationToken></value></entry></VerificationAttributes></GetIdentityVerificationAttributesResult><ResponseMetadata><RequestId>w8prhPpvYF3UCB3nMjbKy4KpJgYx7w66k0EKrqgjxd83jNBPy7Ej</RequestId></ResponseMetadata></GetIdentityVerificationAttributesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ae4312d2-78bc-4ae4-afe5-7037ae050a87
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AmazonSSM.GetMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YC7mBkgyx4dS8FvcCpGfOHvVbKJB7G6fvFPMBpkEPyEgQaCNIEfL
        body: |-
          {"WindowId": "mw-66252a9c224305735", "Name": "weekly", "Schedule": "cron(0 4 ? * SUN *)", "Duration": 3, "Cutoff": 1, "Enabled": true}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '95b3c58b-54e5-48db-a580-b7560f4471ee'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"mw-66252a9c224305735","ResourceType":"MaintenanceWindow"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: yjNGaSW9YdCbgadmQZEAKRcQYkABtdRidCedL0rwZ1Kne8GizHsR
        body: |-
          {"TagList": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: '0b2320ff-4602-41b4-af3c-4b153dfee0e2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184430Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Rlwbtuzqp3ZxDk3IM5djOKgwv02HGn4BqlY2xzNcJ3LoCciEAf9g
        body: |-
          {"defaultClientId": "scanner", "thingName": "scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "attributes": {"revision": "2"}, "version": 1}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3e5bd97d-dfa7-462a-aeb7-7efdc42ff345'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSCognitoIdentityService.DescribeIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Rn4bGAUkCMJz3fkM3uwNx58QJF3OmPRxZuKaVFZUw0DjBTDtpzm9
        body: |-
          {"IdentityPoolId": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33", "IdentityPoolName": "customers", "AllowUnauthenticatedIdentities": false, "SupportedLoginProviders": null, "DeveloperProviderName": null, "OpenIdConnectProviderARNs": ["arn:aws:iam::123456789012:oidc-provider/b.example.com", "arn:aws:iam::123456789012:oidc-provider/a.example.com"], "CognitoIdentityProviders": null, "SamlProviderARNs": null, "IdentityPoolTags": {}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '31e06b31-f483-4f80-8e94-9a81305d2457'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPoolClient
        body: |-
          {"ClientId":"2d8695afe0a44d0889dc13c4d2","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eNxD5lX1xVTlLcIOCw6Qo8jj1cxyM6d4aQuPPX97HMF2k5OsiojS
        body: |-
          {"UserPoolClient": {"UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "ClientName": "shop", "ClientId": "2d8695afe0a44d0889dc13c4d2", "RefreshTokenValidity": 30, "ReadAttributes": [], "WriteAttributes": [], "ExplicitAuthFlows": [], "SupportedIdentityProviders": [], "CallbackURLs": ["https://admin.example.com/", "https://shop.example.com/v2"], "LogoutURLs": [], "AllowedOAuthFlows": [], "AllowedOAuthScopes": [], "AllowedOAuthFlowsUserPoolClient": false, "EnableTokenRevocation": true, "EnablePropagateAdditionalUserContextData": false, "AuthSessionValidity": 3}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6517264a-49e8-4f5d-b41d-e12cdcc7ab6b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184430Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:30 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Vn5yirk9eUNUPzj9JgTdMbfPbaJMozKNw7IeCrOVbwMokUGZRc4L
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 2", "LastModifiedDate": 1799174668.961, "CreationDate": 1799174664.385}}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ffabb34f-b75a-43d6-9829-c2b8e580565e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184431Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: K4kLMbeIjvw1vkYE1q6XkK0UoWr3pXcSgVCGxPKvmucvTrViTwt0
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>K4kLMbeIjvw1vkYE1q6XkK0UoWr3pXcSgVCGxPKvmucvTrViTwt0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a993f111-b29a-476c-880e-cb9b16e1825c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PennEf5FDxOYsEeqqdq5XzXmbuJBuKNdhM5AsQLGL7PKsBFNKpC6
        body: |-
          {"IPSet": {"Name": "offices", "Id": "bcb115e2-ac0b-43ed-8262-0de96692b420", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "Description": null, "IPAddressVersion": "IPV4", "Addresses": ["198.51.100.2/32", "192.0.2.0/24"]}, "LockToken": "226bb6"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4aff7275-2a04-4783-9595-173c7d981b5e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Zhhuf9lekJjvqcB3iGKt9n6HO0LjfkMcao3vfv87j67IJazvNFM5
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/ipset/offices/bcb115e2-ac0b-43ed-8262-0de96692b420", "TagList": []}, "NextMarker": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eb544ef3-c1be-4e86-b6f0-1432d47bea09
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AmazonSSM.GetMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZdFIBZh2maY9BpDawvuyvdDXzEo9XaiuZoNz6BBdaxU8Z1vkXLx2
        body: |-
          {"WindowId": "mw-66252a9c224305735", "Name": "weekly", "Schedule": "cron(0 4 ? * SUN *)", "Duration": 3, "Cutoff": 1, "Enabled": true}
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f934fc26-cf6c-422d-b75f-bc1ec2698ef9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AmazonSSM.ListTagsForResource
        body: |-
          {"ResourceId":"mw-66252a9c224305735","ResourceType":"MaintenanceWindow"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zGcMbY2I82o0ex6wWpymRrzhf5sNxaLnS1vgoffKKTY09gVxNPho
        body: |-
          {"TagList": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1f0eea9e-575a-48c9-94b8-50695010bb5e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSCognitoIdentityService.DescribeIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KA6U2FUTRi23Db86BQ2JqIOdJ78CwPHkDRTigXeIfbQEZFRp3We2
        body: |-
          {"IdentityPoolId": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33", "IdentityPoolName": "customers", "AllowUnauthenticatedIdentities": false, "SupportedLoginProviders": null, "DeveloperProviderName": null, "OpenIdConnectProviderARNs": ["arn:aws:iam::123456789012:oidc-provider/b.example.com", "arn:aws:iam::123456789012:oidc-provider/a.example.com"], "CognitoIdentityProviders": null, "SamlProviderARNs": null, "IdentityPoolTags": {}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '28160144-c5b4-4269-825e-c29d8c04ee64'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jSimsL2mUOb1G7O32JXPe9ib7l7rtKdkOtPlcVdVOetWVADdcVaY
        body: |-
          {"UserPool": {"Id": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Name": "customers", "Policies": {"PasswordPolicy": {"MinimumLength": 8, "RequireUppercase": true, "RequireLowercase": true, "RequireNumbers": true, "RequireSymbols": true, "TemporaryPasswordValidityDays": 7}}, "DeletionProtection": "INACTIVE", "LastModifiedDate": 1799174663.866, "CreationDate": 1799174663.866, "SchemaAttributes": [{"Name": "sub", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": false, "Required": true, "StringAttributeConstraints": {"MinLength": "1", "MaxLength": "2048"}}, {"Name": "name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "given_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "family_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "middle_name", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "nickname", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "preferred_username", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "profile", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "picture", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "website", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "email_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "gender", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "birthdate", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "10", "MaxLength": "10"}}, {"Name": "zoneinfo", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "locale", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "phone_number_verified", "AttributeDataType": "Boolean", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false}, {"Name": "address", "AttributeDataType": "String", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "StringAttributeConstraints": {"MinLength": "0", "MaxLength": "2048"}}, {"Name": "updated_at", "AttributeDataType": "Number", "DeveloperOnlyAttribute": false, "Mutable": true, "Required": false, "NumberAttributeConstraints": {"MinValue": "0"}}], "SmsVerificationMessage": "Your verification code is {####}. ", "EmailVerificationMessage": "Your verification code is {####}. ", "EmailVerificationSubject": "Your verification code", "VerificationMessageTemplate": {"SmsMessage": "Your verification code is {####}. ", "EmailMessage": "Your verification code is {####}. ", "EmailSubject": "Your verification code", "DefaultEmailOption": "CONFIRM_WITH_CODE"}, "MfaConfiguration": "OFF", "EstimatedNumberOfUsers": 0, "EmailConfiguration": {"EmailSendingAccount": "COGNITO_DEFAULT"}, "UserPoolTags": {}, "AdminCreateUserConfig": {"AllowAdminCreateUserOnly": false, "UnusedAccountValidityDays": 7, "InviteMessageTemplate": {"SMSMessage": "Your username is {username} and temporary password is {####}. ", "EmailMessage": "Your username is {username} and temporary password is {####}. ", "EmailSubject": "Your temporary password"}}, "Arn": "arn:aws:cognito-idp:eu-west-1:123456789012:userpool/eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "AccountRecoverySetting": {"RecoveryMechanisms": [{"Priority": 1, "Name": "verified_email"}, {"Priority": 2, "Name": "verified_phone_number"}]}}}
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9c51ef4d-7417-408d-b310-6475f8e8199b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetUserPoolMfaConfig
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fy40YOrBX4JykWfqvv1tkZuORgNBBbjCwYP9PaqRoIeSqY9UZbLa
        body: |-
          {"MfaConfiguration": "OFF"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '6b57bf45-22c8-4d1d-80ed-a5c4e96b8aff'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184431Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JfUOUCVfUSDCPsPW5kL2ZJVzofCedFkEIr8aqJfvrkSSbZ7qN1Kg
        body: "<?xml version=\"1.0\"?>\n<GetHealthCheckResponse>\n    <HealthCheck>\n            <Id>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</Id>\n            <CallerReference>terraform-20270105184423534600000001</CallerReference>\n            <HealthCheckConfig>\n                \n                    <IPAddress>None</IPAddress>\n                    <Port>443</Port>\n                \n                <Type>HTTPS</Type>\n                \n                \n                    <FullyQualifiedDomainName>shop.example.com</FullyQualifiedDomainName>\n                \n                \n                    <RequestInterval>30</RequestInterval>\n                    <FailureThreshold>4</FailureThreshold>\n                    <MeasureLatency>False</MeasureLatency>\n                \n                \n                <Inverted>False</Inverted>\n                <Disabled>False</Disabled>\n                <EnableSNI>True</EnableSNI>\n                \n                \n                \n                    <Regions>\n                    \n                        <Region>us-east-1</Region>\n                    \n                        <Region>eu-west-1</Region>\n                    \n                        <Region>us-west-1</Region>\n                    \n                    </Regions>\n                \n            </HealthCheckConfig>\n            <HealthCheckVersion>1</HealthCheckVersion>\n        </HealthCheck>\n</GetHealthCheckResponse>"
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/tags/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '7d7c5c00-f12b-4f0e-a956-81efb900fde7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184432Z'
      response:
        status: 200
        headers:
          Accept-Encoding: gzip
          Access-Control-Allow-Origin: '*'
          Amz-Sdk-Invocation-Id: '7d7c5c00-f12b-4f0e-a956-81efb900fde7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Host: route53.amazonaws.com
          Server: Werkzeug/3.1.9 Python/3.14.8
          User-Agent: APN/1.0 HashiCorp/1.0 Terraform/1.15.5 (+https://www.terraform.io) terraform-provider-aws/dev (+https://registry.terraform.io/providers/hashicorp/aws) aws-sdk-go-v2/1.41.7 ua/2.1 os/linux lang/go#1.26.3 md/GOOS#linux md/GOARCH#amd64 api/route53#1.62.7 m/g
          X-Amz-Date: '20270105T184432Z'
        body: "\n<ListTagsForResourceResponse xmlns=\"https://route53.amazonaws.com/doc/2015-01-01/\">\n    <ResourceTagSet>\n        <ResourceType>healthcheck</ResourceType>\n        <ResourceId>5766a7ef-8a8a-4f44-a4a4-698ae113f1af</ResourceId>\n        <Tags>\n            \n        </Tags>\n    </ResourceTagSet>\n</ListTagsForResourceResponse>"
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '55732e90-e515-4b80-8a05-1f340df0a8f3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184432Z'
        body: |-
          Action=GetIdentityVerificationAttributes&Identities.member.1=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qlGFlycx2pSDp8x9mRgbTp9YVhPSZOqTrhTTmis1hLFjspOCO2SW
        body: |-
          <GetIdentityVerificationAttributesResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetIdentityVerificationAttributesResult><VerificationAttributes><entry><key>shop.example.com</key><value><VerificationStatus>Success</VerificationStatus><VerificationToken>Redacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxw=</VerificationToken></value></entry></VerificationAttributes></GetIdentityVerificationAttributesResult><ResponseMetadata><RequestId>qlGFlycx2pSDp8x9mRgbTp9YVhPSZOqTrhTTmis1hLFjspOCO2SW</RequestId></ResponseMetadata></GetIdentityVerificationAttributesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1e96c491-2a82-45e1-b6e2-36dc53e105b9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184432Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gCeZ7SnZUrvXlVtTbJhzN3TrTwTppARA4IgSDHo6k2pbw1jwVDI3
        body: |-
          <GetTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetTemplateResult><Template><TemplateName>receipt</TemplateName><SubjectPart>Your receipt (2)</SubjectPart><TextPart>Thank you.</TextPart><HtmlPart>&lt;p&gt;Thank you.&lt;/p&gt;</HtmlPart></Template></GetTemplateResult><ResponseMetadata><RequestId>gCeZ7SnZUrvXlVtTbJhzN3TrTwTppARA4IgSDHo6k2pbw1jwVDI3</RequestId></ResponseMetadata></GetTemplateResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: '6843dbad-b8c9-4edd-b5f6-9c7170351279'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184432Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PLTOBeU2DvHyhEXrb1qKzTy4yAwisipFOaWhOh2ss4qsx1X4x87l
        body: |-
          {"defaultClientId": "scanner", "thingName": "scanner", "thingId": "fc75119a-e031-431f-af81-856eae559b17", "thingArn": "arn:aws:iot:eu-west-1:123456789012:thing/scanner", "attributes": {"revision": "2"}, "version": 1}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f3d5589-6bf5-4b3a-8f47-3264f762fae0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GmtxMLJWckTFasm8hukyHBHvBSZhuEzo0ZBcNc0MHr01ZCTFyfyx
        body: |-
          {"RegexPatternSet": {"Name": "bots", "Id": "12a7626c-01b1-4d8f-920a-102fea555e58", "ARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "Description": "", "RegularExpressionList": [{"RegexString": "crawler"}, {"RegexString": "spider-2"}]}, "LockToken": "e16d75e3-06b9-42da-b870-5b63fd402312"}
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0abcd024-5a20-4942-b564-303c51a4afb8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184432Z'
          X-Amz-Target: AWSWAF_20190729.ListTagsForResource
        body: |-
          {"ResourceARN":"arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FiDH7NIAG2V2RflFp44mLpbSNtCeg8lOQZeu8RxwfuxTUZR6voiD
        body: |-
          {"TagInfoForResource": {"ResourceARN": "arn:aws:wafv2:eu-west-1:123456789012:regional/regexpatternset/bots/12a7626c-01b1-4d8f-920a-102fea555e58", "TagList": []}, "NextMarker": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c7082338-2ce6-49d0-84ad-652e81456490
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184431Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VZLgPxkta7vBvmvc6uT2qK2ckXUQpWNpWU1JgDi00xqmgr0ieQmC
        body: |-
          {"Group": {"GroupName": "staff", "UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "Description": "Revision 2", "LastModifiedDate": 1799174668.961, "CreationDate": 1799174664.385}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5da34a31-5f85-4bf6-8811-ab660fe6330e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184432Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPoolClient
        body: |-
          {"ClientId":"2d8695afe0a44d0889dc13c4d2","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xhlMVxasPzmDCYiu6Bs4VNq9p9LRW8akpfHE9d9oakKGGmqBceMR
        body: |-
          {"UserPoolClient": {"UserPoolId": "eu-west-1_e3d719f27cde4c4a9fb87806d1915951", "ClientName": "shop", "ClientId": "2d8695afe0a44d0889dc13c4d2", "RefreshTokenValidity": 30, "ReadAttributes": [], "WriteAttributes": [], "ExplicitAuthFlows": [], "SupportedIdentityProviders": [], "CallbackURLs": ["https://admin.example.com/", "https://shop.example.com/v2"], "LogoutURLs": [], "AllowedOAuthFlows": [], "AllowedOAuthScopes": [], "AllowedOAuthFlowsUserPoolClient": false, "EnableTokenRevocation": true, "EnablePropagateAdditionalUserContextData": false, "AuthSessionValidity": 3}}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f5c2937c-72da-4e5c-b7ed-187755c35f69
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184432Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oWCa2jPg1GiqOhROu1vDqJeooNBV7kfu3IxPgRqZL1WN7ukWIJhP
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>oWCa2jPg1GiqOhROu1vDqJeooNBV7kfu3IxPgRqZL1WN7ukWIJhP</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65826523-6a99-4329-afe5-351a00a5bfed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184432Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DeleteGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:32 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Pv9qGDIGppGMAnySSTIhxcEXjG28BzK8aeYFWRt9kEH8cJXOcwAh
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a5b47838-89db-4abd-a5eb-d4035b439788
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184432Z'
          X-Amz-Target: AmazonSSM.DeleteMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fCqMIKmTAKREWRgVMkvePlZBdhLu6cJbUYiZIJnHqqC0vQzb6dVH
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '65bee7d5-b0df-4e35-86f2-49df10e5e840'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184433Z'
        body: |-
          Action=DeleteIdentity&Identity=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4MQnNRgbkstw2K91VboMo48hjRpFHhLsTzc3RyNmqGLAy4AIiOnn'
        body: |-
          <DeleteIdentityResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><DeleteIdentityResult/><ResponseMetadata><RequestId>4MQnNRgbkstw2K91VboMo48hjRpFHhLsTzc3RyNmqGLAy4AIiOnn</RequestId></ResponseMetadata></DeleteIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: DELETE
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: '85895b14-2f06-4670-b8ed-e799f5bd18cc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184433Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xNVdxBMFxZxVGGn6jE5oVJey8pmpcmWNHqY9IwLOnTZwS3ozd9DE
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
              <DeleteHealthCheckResponse xmlns="https://route53.amazonaws.com/doc/2013-04-01/">
          </DeleteHealthCheckResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b89f9627-5bfd-41ff-ba61-657a3e19ef26
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184432Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DeleteUserPoolClient
        body: |-
          {"ClientId":"2d8695afe0a44d0889dc13c4d2","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dnw90HZ7aU6hPAClsZfn8VvfNK40ZexiNiHMwWe3WT1UVg4Y9uBS
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8336a3c4-fb27-4978-af41-dccc4b4e59bd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184433Z'
        body: |-
          Action=DeleteTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XtqnM9WNdnFy92UedJA8atOTi1fsVJ02YVyheSC0aQv7jtebl9Yb
        body: |-
          <DeleteTemplateResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><DeleteTemplateResult/><ResponseMetadata><RequestId>XtqnM9WNdnFy92UedJA8atOTi1fsVJ02YVyheSC0aQv7jtebl9Yb</RequestId></ResponseMetadata></DeleteTemplateResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '184c4825-1603-4116-9227-dd3662c20d82'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184433Z'
          X-Amz-Target: AWSCognitoIdentityService.DeleteIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OzR8egM4oMMTiSatMN7eLK6JF8CRCxmMYHPEOWFhL8Q5sK4RzYtT
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f0749b14-2eba-4333-9262-eccc7122a33e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184433Z'
          X-Amz-Target: AWSWAF_20190729.DeleteRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","LockToken":"e16d75e3-06b9-42da-b870-5b63fd402312","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eM1Dtdygz3oJQ67518oWzpPtDhYXNNc5LVBET5kNfqYbDe7VWhLh
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: DELETE
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: '23395432-b6ef-4053-9525-6646579dfa78'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184433Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: edfRJZdds2y8QXHzeW5JHviBi18Cos9Ywp0TOUD45S19spNdq4m9
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9a9f92b0-9093-4faa-a054-f88084cb1a3a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184433Z'
          X-Amz-Target: AWSWAF_20190729.DeleteIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","LockToken":"226bb6","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: k98Nel6bAFym1y19FThvg7w2szIOoF6xoh1YIWkvWXlkhgFIwOct
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6c323a7a-7e83-4c05-aafd-56b8a43338ed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184433Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DeleteUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:44:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ql2ItMZW8j5RqjdhZvbsl7USfcpWLuC3NY2RuZuxcqccqVgT7ZZ0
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
          Amz-Sdk-Invocation-Id: f082eb45-85d3-4d8c-8457-714cff6b13c9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184434Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fedcSoq7QZRxmt8JX7QJECJ3WSnoXs1sUFiwEBPD6YMkjiOltOH3
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>fedcSoq7QZRxmt8JX7QJECJ3WSnoXs1sUFiwEBPD6YMkjiOltOH3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_wafv2_regex_pattern_set
  resource: aws_wafv2_regex_pattern_set.bots
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '256670a2-153c-4662-83f2-a6c819423c63'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AWSWAF_20190729.GetRegexPatternSet
        body: |-
          {"Id":"12a7626c-01b1-4d8f-920a-102fea555e58","Name":"bots","Scope":"REGIONAL"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: WAFNonexistentItemException
          X-Amzn-Requestid: himAbHKT2BDGf6sgHcGK3Gm8wQwyJLhVvf63F3csL2jjqSoDjBQn
        body: |-
          {"__type": "WAFNonexistentItemException", "message": "AWS WAF couldn\u2019t perform the operation because your resource doesn\u2019t exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ses_domain_identity
  resource: aws_ses_domain_identity.shop
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2ded4488-ac96-4837-9ed0-e5c835529284'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184434Z'
        body: |-
          Action=GetIdentityVerificationAttributes&Identities.member.1=shop.example.com&Version=2010-12-01
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ap7eaOODRIyHgu43U9sxpsXCVNYxxsqVsxvnDWaB1JqOi4nSEZq9
        body: |-
          <GetIdentityVerificationAttributesResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><GetIdentityVerificationAttributesResult><VerificationAttributes/></GetIdentityVerificationAttributesResult><ResponseMetadata><RequestId>Ap7eaOODRIyHgu43U9sxpsXCVNYxxsqVsxvnDWaB1JqOi4nSEZq9</RequestId></ResponseMetadata></GetIdentityVerificationAttributesResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool
  resource: aws_cognito_user_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a8e73c73-3614-463b-89be-2b8d447dea29
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPool
        body: |-
          {"UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: tjjJvJZ2JQdiJaIZfQI5AIYvA5Mzds4mkBRSF2NfVyOexlVNJH24
        body: |-
          {"__type": "ResourceNotFoundException", "message": "User pool eu-west-1_e3d719f27cde4c4a9fb87806d1915951 does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ssm_maintenance_window
  resource: aws_ssm_maintenance_window.weekly
  exchanges:
    - request:
        method: POST
        url: https://ssm.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0c8b151e-173d-498c-ae91-ff82b646264a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AmazonSSM.GetMaintenanceWindow
        body: |-
          {"WindowId":"mw-66252a9c224305735"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: DoesNotExistException
          X-Amzn-Requestid: PSyJD3P9NuGQ5fS399sMItL7LFY4nwcwgeG77bEitXFY2oUwKsrP
        body: |-
          {"__type": "DoesNotExistException", "message": "Maintenance window mw-66252a9c224305735 does not exist"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_wafv2_ip_set
  resource: aws_wafv2_ip_set.offices
  exchanges:
    - request:
        method: POST
        url: https://wafv2.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '229b662a-a4fa-4a3b-8e86-275a1b9f9fef'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AWSWAF_20190729.GetIPSet
        body: |-
          {"Id":"bcb115e2-ac0b-43ed-8262-0de96692b420","Name":"offices","Scope":"REGIONAL"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: WAFNonexistentItemException
          X-Amzn-Requestid: '2jjm6WKMdnuHYh50SgGHf0xZWmJdBMV2zzXUx7Wy2cXd6UIXTeMJ'
        body: |-
          {"__type": "WAFNonexistentItemException", "message": "AWS WAF couldn\u2019t perform the operation because your resource doesn\u2019t exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iot_thing
  resource: aws_iot_thing.scanner
  exchanges:
    - request:
        method: GET
        url: https://iot.eu-west-1.amazonaws.com/things/scanner
        headers:
          Amz-Sdk-Invocation-Id: bfbed9e1-4d39-42c6-8e09-62dd87f693ad
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184434Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: ZdjsDSEu93ULm6RQWAORT6HBGUNNVE08xkDd4cmt0DyQcc6lzGwu
        body: |-
          {"__type": "ResourceNotFoundException", "message": "The specified resource does not exist"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ses_template
  resource: aws_ses_template.receipt
  exchanges:
    - request:
        method: POST
        url: https://email.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c08bb9ad-ec38-42ff-ad0e-68436a656643
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T184434Z'
        body: |-
          Action=GetTemplate&TemplateName=receipt&Version=2010-12-01
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Requestid: ffHBDmSxk74OFzlcGmkKZK5A5clwY05VTKKYuxrXVBDLRtBp8ZKb
        body: |-
          <ErrorResponse xmlns="http://ses.amazonaws.com/doc/2010-12-01/"><Error><Type>Sender</Type><Code>TemplateDoesNotExist</Code><Message>Invalid Template Name.</Message></Error><RequestId>ffHBDmSxk74OFzlcGmkKZK5A5clwY05VTKKYuxrXVBDLRtBp8ZKb</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cognito_identity_pool
  resource: aws_cognito_identity_pool.customers
  exchanges:
    - request:
        method: POST
        url: https://cognito-identity.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '28215dd5-49c6-4f01-96c1-75f5580fd5d4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AWSCognitoIdentityService.DescribeIdentityPool
        body: |-
          {"IdentityPoolId":"eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: wUhOiiLcNq3lz1alswZBvNCu2IyGZgvtYuV3Dfyw82p9UKrR4Q7X
        body: |-
          {"__type": "ResourceNotFoundException", "message": "eu-west-1:57d09008-4bd5-4df5-9040-3777e1631a33"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_route53_health_check
  resource: aws_route53_health_check.shop
  exchanges:
    - request:
        method: GET
        url: https://route53.amazonaws.com/2013-04-01/healthcheck/5766a7ef-8a8a-4f44-a4a4-698ae113f1af
        headers:
          Amz-Sdk-Invocation-Id: a1235b7c-4d52-4385-982b-d39bc5dab282
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T184434Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NoSuchHealthCheck
          X-Amzn-Requestid: wOr3zW9PoSoWUXEP1kSOV4HsTvRKstnXWTocYNqohj3M5tCcmty9
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<ErrorResponse>\n    <Error>\n        <Code>NoSuchHealthCheck</Code>\n        <Message><![CDATA[A health check with id 5766a7ef-8a8a-4f44-a4a4-698ae113f1af does not exist.]]></Message>\n        \n        <Type>Sender</Type>\n        \n        \n        <RequestId>wOr3zW9PoSoWUXEP1kSOV4HsTvRKstnXWTocYNqohj3M5tCcmty9</RequestId>\n    </Error>\n</ErrorResponse>"
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_group
  resource: aws_cognito_user_group.staff
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b92ae3b2-08c6-4704-beef-3e83bc7bb957
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.GetGroup
        body: |-
          {"GroupName":"staff","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: IL1uFvOxFllrkCvlBzMWTGNnYQzVriuYWmLvn9F0XhDW1sSVw00Y
        body: |-
          {"__type": "ResourceNotFoundException", "message": "User pool eu-west-1_e3d719f27cde4c4a9fb87806d1915951 does not exist."}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_cognito_user_pool_client
  resource: aws_cognito_user_pool_client.shop
  exchanges:
    - request:
        method: POST
        url: https://cognito-idp.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '55a0a3ee-a781-4ad2-8087-1d6cf4ae14db'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T184434Z'
          X-Amz-Target: AWSCognitoIdentityProviderService.DescribeUserPoolClient
        body: |-
          {"ClientId":"2d8695afe0a44d0889dc13c4d2","UserPoolId":"eu-west-1_e3d719f27cde4c4a9fb87806d1915951"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:44:34 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: ResourceNotFoundException
          X-Amzn-Requestid: ycijzkyXbVnNcFThfbxFU6DXigqe0qDlguv8vwRs1KJjX7N57yhI
        body: |-
          {"__type": "ResourceNotFoundException", "message": "User pool eu-west-1_e3d719f27cde4c4a9fb87806d1915951 does not exist."}
end: true
