version: 1
recorded: '2027-01-05T17:48:53Z'
setup:
  configuration: ccc8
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
          Amz-Sdk-Invocation-Id: ed022adb-143a-43ce-98d6-b8a5eee41d76
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174855Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RamxA9J65KYizZc9UhUamUNpx1Z58lKfXwISG9gjzMXTv5oiKrnn
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>RamxA9J65KYizZc9UhUamUNpx1Z58lKfXwISG9gjzMXTv5oiKrnn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b1e676cc-0c62-433b-8905-7414f11dd646
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174855Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ksJ8G1dkVdakPa2O24Qn2AY5cVaIMmwkFFd9GeDTTdxLOA6nY7PD
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>ksJ8G1dkVdakPa2O24Qn2AY5cVaIMmwkFFd9GeDTTdxLOA6nY7PD</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_openid_connect_provider
  resource: aws_iam_openid_connect_provider.ci
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5ecb0605-b2f5-4a55-86da-902d26a21014'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174855Z'
        body: |-
          Action=CreateOpenIDConnectProvider&ClientIDList.member.1=deploy&ClientIDList.member.2=preview&ClientIDList.member.3=release&ThumbprintList.member.1=7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce&Url=https%3A%2F%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: f3pbfF5mSgl4ADAQrb8QCvnorFGaU1IFxloLh0RbDj7fQc1xOVum
        body: |-
          <CreateOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateOpenIDConnectProviderResult><OpenIDConnectProviderArn>arn:aws:iam::123456789012:oidc-provider/tokens.ci.example.com</OpenIDConnectProviderArn></CreateOpenIDConnectProviderResult><ResponseMetadata><RequestId>f3pbfF5mSgl4ADAQrb8QCvnorFGaU1IFxloLh0RbDj7fQc1xOVum</RequestId></ResponseMetadata></CreateOpenIDConnectProviderResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ca13b398-8169-4131-be13-76e9470e4813
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174855Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MmemHhKL3gO8dOaPTlsovTuoe5kXyxUIUnWPlInq9Cq97xIKj5CK
        body: |-
          <GetOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetOpenIDConnectProviderResult><Url>tokens.ci.example.com</Url><ClientIDList><member>deploy</member><member>preview</member><member>release</member></ClientIDList><ThumbprintList><member>7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce</member></ThumbprintList><CreateDate>2027-01-05T17:48:55.807698Z</CreateDate><Tags/></GetOpenIDConnectProviderResult><ResponseMetadata><RequestId>MmemHhKL3gO8dOaPTlsovTuoe5kXyxUIUnWPlInq9Cq97xIKj5CK</RequestId></ResponseMetadata></GetOpenIDConnectProviderResponse>
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '26392e71-2f84-47ed-ad73-1c8ba4a04261'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174856Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '98Rn4s9L7gWH4mVFbfeS5jncoF4XjnCNm3qMjB0tD1rXsrugXlSH'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>98Rn4s9L7gWH4mVFbfeS5jncoF4XjnCNm3qMjB0tD1rXsrugXlSH</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_openid_connect_provider
  resource: aws_iam_openid_connect_provider.ci
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '58d4981f-948d-4f8f-9234-6866b9827def'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174856Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tvslc9XTCyJU3wRHAHBwvys89QaIrtItLASosWGqRsP8aGYzHfrd
        body: |-
          <GetOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetOpenIDConnectProviderResult><Url>tokens.ci.example.com</Url><ClientIDList><member>deploy</member><member>preview</member><member>release</member></ClientIDList><ThumbprintList><member>7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce</member></ThumbprintList><CreateDate>2027-01-05T17:48:55.807698Z</CreateDate><Tags/></GetOpenIDConnectProviderResult><ResponseMetadata><RequestId>tvslc9XTCyJU3wRHAHBwvys89QaIrtItLASosWGqRsP8aGYzHfrd</RequestId></ResponseMetadata></GetOpenIDConnectProviderResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7a0fcfa0-4dda-477e-96c2-14419d564673'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174856Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tB7IOPuirEvIuYfryxozJv8zmg0OAnOilcuDQUemjp00qL9Dhk3X
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>tB7IOPuirEvIuYfryxozJv8zmg0OAnOilcuDQUemjp00qL9Dhk3X</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_openid_connect_provider
  resource: aws_iam_openid_connect_provider.ci
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7a6982b2-3092-40b3-99bf-b56dd0af950e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174856Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: g05BrfSi0H3tFTguTTqV6Z6BbmZTh2rIZOgDPwWrO0o0l7GBdpkU
        body: |-
          <GetOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetOpenIDConnectProviderResult><Url>tokens.ci.example.com</Url><ClientIDList><member>deploy</member><member>preview</member><member>release</member></ClientIDList><ThumbprintList><member>7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce</member></ThumbprintList><CreateDate>2027-01-05T17:48:55.807698Z</CreateDate><Tags/></GetOpenIDConnectProviderResult><ResponseMetadata><RequestId>g05BrfSi0H3tFTguTTqV6Z6BbmZTh2rIZOgDPwWrO0o0l7GBdpkU</RequestId></ResponseMetadata></GetOpenIDConnectProviderResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c3c828d3-e525-4f57-8ddf-c56e0a61bb17
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174856Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LwtnrPEMpXQSYWFtv6xvT42Rg7yDh99ZKVnMAnU168HOayawgCu6
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>LwtnrPEMpXQSYWFtv6xvT42Rg7yDh99ZKVnMAnU168HOayawgCu6</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_openid_connect_provider
  resource: aws_iam_openid_connect_provider.ci
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '467acc64-490c-4637-9181-b5e5ae4e5795'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174856Z'
        body: |-
          Action=DeleteOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NustLluJ0Me9qd5AFRNiYA8W4x5tYB69AxYsw0qCjNoLzOejfiUH
        body: |-
          <DeleteOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>NustLluJ0Me9qd5AFRNiYA8W4x5tYB69AxYsw0qCjNoLzOejfiUH</RequestId></ResponseMetadata></DeleteOpenIDConnectProviderResponse>
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '02d00e21-3402-4804-b3ac-dbf549d05828'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174857Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XtHAZ7GPbIUUrh1XNMy0ahnOVVKTYtiTyDwAIGLnDFP2oFUWD2MZ
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>XtHAZ7GPbIUUrh1XNMy0ahnOVVKTYtiTyDwAIGLnDFP2oFUWD2MZ</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_openid_connect_provider
  resource: aws_iam_openid_connect_provider.ci
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '35f5054f-c1b6-417d-979d-00a7a85d35ea'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174857Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: XTK4dFqUhdYN5dZ5dGlafIfSCLobLn8O7HQOoDDosWUSzNlp1ITm
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>OpenIDConnect Provider not found for arn arn:aws:iam::123456789012:oidc-provider/tokens.ci.example.com</Message><message>OpenIDConnect Provider not found for arn arn:aws:iam::123456789012:oidc-provider/tokens.ci.example.com</message></Error><RequestId>XTK4dFqUhdYN5dZ5dGlafIfSCLobLn8O7HQOoDDosWUSzNlp1ITm</RequestId></ErrorResponse>
end: true
