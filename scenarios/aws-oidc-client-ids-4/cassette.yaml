version: 1
recorded: '2027-01-05T17:48:48Z'
setup:
  configuration: ccc8
  versions:
    hashicorp/aws: '4.57.1'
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
          Amz-Sdk-Invocation-Id: c88b06e2-1650-4ad6-a8af-d3747718a505
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174849Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BPvO5Q0UF34CEIqhh04VpEdGPAmpfTHjM6rbu7OUk5MVP3mKkJhl
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>BPvO5Q0UF34CEIqhh04VpEdGPAmpfTHjM6rbu7OUk5MVP3mKkJhl</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '67a57d47-47db-4e50-a96b-5ea4bc5b7d80'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174849Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:49 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jzr70oxak5Me7Edjt54aAY6e2VfsBtGLRJUJdP5vG3CRiCOuEnJ0
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jzr70oxak5Me7Edjt54aAY6e2VfsBtGLRJUJdP5vG3CRiCOuEnJ0</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f77bc40-7caa-4db9-abb0-6a8b77798239'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: B8nP13bQcqGzRAAv2Uhexecr3BeVnwqVYrUwWXZbCZv1p73FIyce
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>B8nP13bQcqGzRAAv2Uhexecr3BeVnwqVYrUwWXZbCZv1p73FIyce</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c234b00c-b13a-49a1-911f-2b2931258c74
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HxRsaRdrIjH9HSxi87iH8jpa6jpHe72oAHqbIAXXViAgl0ySci4W
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>HxRsaRdrIjH9HSxi87iH8jpa6jpHe72oAHqbIAXXViAgl0ySci4W</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded; charset=utf-8
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=CreateOpenIDConnectProvider&ClientIDList.member.1=deploy&ClientIDList.member.2=preview&ClientIDList.member.3=release&ThumbprintList.member.1=7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce&Url=https%3A%2F%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ney8iyyhg7sfUlXYUolrAGXmbiaa8DnLb8hMoCXJMqldxWu3VtO5
        body: |-
          <CreateOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateOpenIDConnectProviderResult><OpenIDConnectProviderArn>arn:aws:iam::123456789012:oidc-provider/tokens.ci.example.com</OpenIDConnectProviderArn></CreateOpenIDConnectProviderResult><ResponseMetadata><RequestId>Ney8iyyhg7sfUlXYUolrAGXmbiaa8DnLb8hMoCXJMqldxWu3VtO5</RequestId></ResponseMetadata></CreateOpenIDConnectProviderResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded; charset=utf-8
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fsRstngAbbmyxBZ7OXGwaK94EEt2pZMaE7qdKdj8H15kpZefb619
        body: |-
          <GetOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetOpenIDConnectProviderResult><Url>tokens.ci.example.com</Url><ClientIDList><member>deploy</member><member>preview</member><member>release</member></ClientIDList><ThumbprintList><member>7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce</member></ThumbprintList><CreateDate>2027-01-05T17:48:50.498948Z</CreateDate><Tags/></GetOpenIDConnectProviderResult><ResponseMetadata><RequestId>fsRstngAbbmyxBZ7OXGwaK94EEt2pZMaE7qdKdj8H15kpZefb619</RequestId></ResponseMetadata></GetOpenIDConnectProviderResponse>
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '05e1fffc-ed31-4de5-98c9-ed26b416de6f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zGhjIzbNbkXxZjO5LAxbJPz8GyKF8fZLlY6YmHV5CEKYi7MSyQ6H
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>zGhjIzbNbkXxZjO5LAxbJPz8GyKF8fZLlY6YmHV5CEKYi7MSyQ6H</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d8705ca1-9b20-4374-9e92-7126dccfeed0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RN1cfNkViNXgLDekDqjHhEdQskEXZHZdXMAwLuqV7xkniDFiJ4NF
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>RN1cfNkViNXgLDekDqjHhEdQskEXZHZdXMAwLuqV7xkniDFiJ4NF</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded; charset=utf-8
          X-Amz-Date: '20270105T174850Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:50 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5XF7HV90eUTTCWU0DOOegpF1sleFSPhFhAqE127DsFd5KvyTpmIr'
        body: |-
          <GetOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetOpenIDConnectProviderResult><Url>tokens.ci.example.com</Url><ClientIDList><member>deploy</member><member>preview</member><member>release</member></ClientIDList><ThumbprintList><member>7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce</member></ThumbprintList><CreateDate>2027-01-05T17:48:50.498948Z</CreateDate><Tags/></GetOpenIDConnectProviderResult><ResponseMetadata><RequestId>5XF7HV90eUTTCWU0DOOegpF1sleFSPhFhAqE127DsFd5KvyTpmIr</RequestId></ResponseMetadata></GetOpenIDConnectProviderResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f30938c-588a-42c5-be5d-c870d9ab5c04'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VK1sMF9AjgClVtj2BALY6QKWIykifJWQDeoBvvCn22bsMKTJcDJn
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VK1sMF9AjgClVtj2BALY6QKWIykifJWQDeoBvvCn22bsMKTJcDJn</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4823e950-7462-44f3-96cd-83bef7a6d944'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: x6zt8fhnHM2xv6ATjfIfL0qYJVQzDQMZ5sZUK6ZoGERuRwL8Iw7i
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>x6zt8fhnHM2xv6ATjfIfL0qYJVQzDQMZ5sZUK6ZoGERuRwL8Iw7i</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded; charset=utf-8
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LLIXnI5sw6eEL8yoeCPdZxtmLkMjCwWiY8x3mkPGzJc1yUOAFaEc
        body: |-
          <GetOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetOpenIDConnectProviderResult><Url>tokens.ci.example.com</Url><ClientIDList><member>deploy</member><member>preview</member><member>release</member></ClientIDList><ThumbprintList><member>7c4a91e0d35b68f2a1c09e47b5d8236f90ab14ce</member></ThumbprintList><CreateDate>2027-01-05T17:48:50.498948Z</CreateDate><Tags/></GetOpenIDConnectProviderResult><ResponseMetadata><RequestId>LLIXnI5sw6eEL8yoeCPdZxtmLkMjCwWiY8x3mkPGzJc1yUOAFaEc</RequestId></ResponseMetadata></GetOpenIDConnectProviderResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9be17b07-6caa-48ef-b454-fac24aaea4e1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VKlxJN6wBFqtdKwXBKFvAoqWleiOvB8C53Bn2odehZCjnnOamtC7
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>VKlxJN6wBFqtdKwXBKFvAoqWleiOvB8C53Bn2odehZCjnnOamtC7</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4be39415-6abd-49b1-a7ac-f0ffe4a69210'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qu7wGD4dFh9M8gu4QKktzKMh3WYs9PLbCia4xso0neDJB1imGD0P
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>qu7wGD4dFh9M8gu4QKktzKMh3WYs9PLbCia4xso0neDJB1imGD0P</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded; charset=utf-8
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=DeleteOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Zj8GO0ekwXtsjPenkKh1uLiNog585VLHLEcHu7qlSPj5JtA5GOMs
        body: |-
          <DeleteOpenIDConnectProviderResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>Zj8GO0ekwXtsjPenkKh1uLiNog585VLHLEcHu7qlSPj5JtA5GOMs</RequestId></ResponseMetadata></DeleteOpenIDConnectProviderResponse>
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '68b7b2ef-a068-443f-a599-cd9fb6b69213'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OjOw3lsdDVcMcUpjMD1gALdDqzzCQcC61QvjRhxSS3xkCS7wiOcB
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>OjOw3lsdDVcMcUpjMD1gALdDqzzCQcC61QvjRhxSS3xkCS7wiOcB</RequestId></ResponseMetadata></GetCallerIdentityResponse>
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '59908320-49a7-4703-928f-d8dd08b6ff1d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1rFERWwRhblacbpbz7AEvkuUZlNYijuXOjPio6H7XxinGx8KysiS'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>1rFERWwRhblacbpbz7AEvkuUZlNYijuXOjPio6H7XxinGx8KysiS</RequestId></ResponseMetadata></GetCallerIdentityResponse>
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
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded; charset=utf-8
          X-Amz-Date: '20270105T174851Z'
        body: |-
          Action=GetOpenIDConnectProvider&OpenIDConnectProviderArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Aoidc-provider%2Ftokens.ci.example.com&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 17:48:51 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: '45AFtfyxpmsH3FKK2M4seRmrZCwvroQLT9ouGOUIUoJG89TbDsro'
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>OpenIDConnect Provider not found for arn arn:aws:iam::123456789012:oidc-provider/tokens.ci.example.com</Message><message>OpenIDConnect Provider not found for arn arn:aws:iam::123456789012:oidc-provider/tokens.ci.example.com</message></Error><RequestId>45AFtfyxpmsH3FKK2M4seRmrZCwvroQLT9ouGOUIUoJG89TbDsro</RequestId></ErrorResponse>
end: true
