version: 1
recorded: '2027-01-05T18:29:07Z'
setup:
  configuration: e43a
  versions:
    hashicorp/aws: '6.46.0'
    terraform: '1.15.5'
  environment:
    AWS_ACCESS_KEY_ID: REDACTED04XXXXXXXXXX
    AWS_EC2_METADATA_DISABLED: "true"
    AWS_SECRET_ACCESS_KEY: Redacted05xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '333b9668-e332-4799-af61-55f6626e4df5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182914Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:15 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xPSyVV5TbqloxSNIzJDz6HIJFFRtDd189y5B101y60FctnZJT2dr
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>xPSyVV5TbqloxSNIzJDz6HIJFFRtDd189y5B101y60FctnZJT2dr</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bba25ffa-9b77-4e45-9432-5e49665d5fe2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fuqBbjZnPfF6YmxxD5Eees8LpLGnn4agwqedLLIWNVP83XdRkNRh
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>fuqBbjZnPfF6YmxxD5Eees8LpLGnn4agwqedLLIWNVP83XdRkNRh</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9a6a7287-e114-4813-9da1-91c3f955a9e1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=CreateGroup&GroupName=analysts&Path=%2F&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CSmoLCgWkqMhE9biVfliU7hyJqLgoYT4Z47kYSW4GkSfRLQMELVB
        body: |-
          <CreateGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group></CreateGroupResult><ResponseMetadata><RequestId>CSmoLCgWkqMhE9biVfliU7hyJqLgoYT4Z47kYSW4GkSfRLQMELVB</RequestId></ResponseMetadata></CreateGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1cb48979-d467-407c-81c4-ed7affd37bb4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xYt43Po9aCVRbwRtmeLDxS10SqUVO8XsljlxMFDsYl9S9r3NrvX9
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group><Users/></GetGroupResult><ResponseMetadata><RequestId>xYt43Po9aCVRbwRtmeLDxS10SqUVO8XsljlxMFDsYl9S9r3NrvX9</RequestId></ResponseMetadata></GetGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fa836c75-5ec4-434e-9cbe-c1bc4774a6e0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: buzUO4eLTl3DfmK7pJdTCem2X5qO15mBwXoVxxZjTAnok0mw7whh
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group><Users/></GetGroupResult><ResponseMetadata><RequestId>buzUO4eLTl3DfmK7pJdTCem2X5qO15mBwXoVxxZjTAnok0mw7whh</RequestId></ResponseMetadata></GetGroupResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d418d74d-fc3f-4260-96de-1dbe90135d4b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=UpdateAccountPasswordPolicy&AllowUsersToChangePassword=true&MinimumPasswordLength=13&RequireNumbers=true&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CfsdWlJhhuan1T9nEm1ZMfIg3Ga8zoaRGZRNhY97DvfKQTmP5CrF
        body: |-
          <UpdateAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>CfsdWlJhhuan1T9nEm1ZMfIg3Ga8zoaRGZRNhY97DvfKQTmP5CrF</RequestId></ResponseMetadata></UpdateAccountPasswordPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cd657fb5-2e25-4830-b1bc-b4eed12a2c24
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: b5CsXiG0d1H2lA2WRV4f9ujPjuJNqNsrU9gwDGz7XgTKCnXo4HYc
        body: |-
          <GetAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetAccountPasswordPolicyResult><PasswordPolicy><MinimumPasswordLength>13</MinimumPasswordLength><RequireSymbols>false</RequireSymbols><RequireNumbers>true</RequireNumbers><RequireUppercaseCharacters>false</RequireUppercaseCharacters><RequireLowercaseCharacters>false</RequireLowercaseCharacters><AllowUsersToChangePassword>true</AllowUsersToChangePassword><ExpirePasswords>false</ExpirePasswords><MaxPasswordAge>0</MaxPasswordAge><HardExpiry>false</HardExpiry></PasswordPolicy></GetAccountPasswordPolicyResult><ResponseMetadata><RequestId>b5CsXiG0d1H2lA2WRV4f9ujPjuJNqNsrU9gwDGz7XgTKCnXo4HYc</RequestId></ResponseMetadata></GetAccountPasswordPolicyResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2371ccb8-d844-43db-a097-0797cc079df9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=CreateGroup&GroupName=auditors&Path=%2F&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cpBBBjOGda9rAooFavy17KScjxIHZzjkYDJ0vDoZG2yROkBHYm32
        body: |-
          <CreateGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group></CreateGroupResult><ResponseMetadata><RequestId>cpBBBjOGda9rAooFavy17KScjxIHZzjkYDJ0vDoZG2yROkBHYm32</RequestId></ResponseMetadata></CreateGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1ab4c806-3bf1-446a-96b6-d837a7e2cde2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: EjgxWu2eypvUzqwh3DQTMYtWgflyB6AinNjA7IMFhQfyMIC7IN0N
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group><Users/></GetGroupResult><ResponseMetadata><RequestId>EjgxWu2eypvUzqwh3DQTMYtWgflyB6AinNjA7IMFhQfyMIC7IN0N</RequestId></ResponseMetadata></GetGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '85f3920a-8e10-48d1-b81b-3e87aee1630d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PwTnsJDlgoaFc8zrVoM3z7V1umMhHKhWEkRvN5J3KVjovAhh5GYG
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group><Users/></GetGroupResult><ResponseMetadata><RequestId>PwTnsJDlgoaFc8zrVoM3z7V1umMhHKhWEkRvN5J3KVjovAhh5GYG</RequestId></ResponseMetadata></GetGroupResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4d755ea1-1bfd-4aa2-a801-24eefe01e101'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=CreateUser&Path=%2F&Tags.member.1.Key=Revision&Tags.member.1.Value=1&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SykU0dhp9l765dVm1ahKONU1gjE9pIuMTnruJSQqRU478tJNFwbI
        body: |-
          <CreateUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></User></CreateUserResult><ResponseMetadata><RequestId>SykU0dhp9l765dVm1ahKONU1gjE9pIuMTnruJSQqRU478tJNFwbI</RequestId></ResponseMetadata></CreateUserResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e7525438-f364-42b3-a2ae-9eea52e84d45
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oxGPWIpn9UbOLv6kpRESDAQLTzyTfBA9t2Q2B06620iGoosENU7b
        body: |-
          <GetUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></User></GetUserResult><ResponseMetadata><RequestId>oxGPWIpn9UbOLv6kpRESDAQLTzyTfBA9t2Q2B06620iGoosENU7b</RequestId></ResponseMetadata></GetUserResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: df3f84fb-1da8-4092-b636-62155bc818c8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          AccountAlias=example-reports&Action=CreateAccountAlias&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CqO9TueeGQscw5SRekmrktgtCHHgkj01OHuc4CyrRRMQwdk7HhQ7
        body: |-
          <CreateAccountAliasResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>CqO9TueeGQscw5SRekmrktgtCHHgkj01OHuc4CyrRRMQwdk7HhQ7</RequestId></ResponseMetadata></CreateAccountAliasResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '366ecc2f-62e0-4d4f-8147-275afa126f2f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=CreateAccessKey&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6UbuxAndQsbHPZvruY4vMGLHtijBhzrqaR5DTw9lDsi8SeM4QOlF'
        body: |-
          <CreateAccessKeyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreateAccessKeyResult><AccessKey><UserName>analyst</UserName><AccessKeyId>AKIAREDACTED03XXXXXX</AccessKeyId><Status>Active</Status><SecretAccessKey>Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx</SecretAccessKey><CreateDate>2027-01-05T18:29:16.818492Z</CreateDate></AccessKey></CreateAccessKeyResult><ResponseMetadata><RequestId>6UbuxAndQsbHPZvruY4vMGLHtijBhzrqaR5DTw9lDsi8SeM4QOlF</RequestId></ResponseMetadata></CreateAccessKeyResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7c8818ea-7450-4bc1-9db8-59f654ef7d1c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=AddUserToGroup&GroupName=analysts&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Uqr2k22yNuOJUGtx1uWxYHsVkGcsx7AuYLjnkrzkSQKtEZ5Vy5SE
        body: |-
          <AddUserToGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>Uqr2k22yNuOJUGtx1uWxYHsVkGcsx7AuYLjnkrzkSQKtEZ5Vy5SE</RequestId></ResponseMetadata></AddUserToGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ea90cd05-b38c-4524-88dd-fb01b35a7f3b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=AddUserToGroup&GroupName=auditors&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: IxPjmCNJtlCsX8FT2HLtwE150G9AiDNNkGvvNLD1qJ9fvhlPXQzm
        body: |-
          <AddUserToGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>IxPjmCNJtlCsX8FT2HLtwE150G9AiDNNkGvvNLD1qJ9fvhlPXQzm</RequestId></ResponseMetadata></AddUserToGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '27fd8ba2-4079-4290-8dbf-d1b71ae9c194'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LOEPHzvfewJiejEnSkvBn3w2WW4n0IWf7IbOwebJvsAvvOIe4ckl
        body: |-
          <ListGroupsForUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListGroupsForUserResult><Groups><member><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></member><member><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></member></Groups><IsTruncated>false</IsTruncated></ListGroupsForUserResult><ResponseMetadata><RequestId>LOEPHzvfewJiejEnSkvBn3w2WW4n0IWf7IbOwebJvsAvvOIe4ckl</RequestId></ResponseMetadata></ListGroupsForUserResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1b34871f-2b47-46b9-b1b8-3383eb750050'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=PutUserPolicy&PolicyDocument=%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1%2F%2A%22%5D%7D%5D%7D&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5wxP6HchlDTe5dd1U22GSqErVGrVwha4I73bmWeQbY5k0ScrAzBr'
        body: |-
          <PutUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>5wxP6HchlDTe5dd1U22GSqErVGrVwha4I73bmWeQbY5k0ScrAzBr</RequestId></ResponseMetadata></PutUserPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ac5dc476-61db-4bea-b50b-165b665146d3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eDXBMLoe4iXCBNpY73NV1dY5Y3kphgpJwZLbxGeT3ZBnTGZeTt4l
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>eDXBMLoe4iXCBNpY73NV1dY5Y3kphgpJwZLbxGeT3ZBnTGZeTt4l</RequestId></ResponseMetadata></GetUserPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a1df792e-a3a9-4b59-9d41-4fdb935d9dc0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YDgxVHoHEobm408cK7Iyl8dxQyx7GhXxqupVICtyj8OflFEpGejn
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>YDgxVHoHEobm408cK7Iyl8dxQyx7GhXxqupVICtyj8OflFEpGejn</RequestId></ResponseMetadata></GetUserPolicyResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d45fd1bb-0240-498b-a1d0-d365b1d94bb9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=PutGroupPolicy&GroupName=analysts&PolicyDocument=%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1%2F%2A%22%5D%7D%5D%7D&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: JhdRHJ9xBw15LkA6Bhv4mj0xZxisKzM5mWYRC5gG0aGQwlv1ef0v
        body: |-
          <PutGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>JhdRHJ9xBw15LkA6Bhv4mj0xZxisKzM5mWYRC5gG0aGQwlv1ef0v</RequestId></ResponseMetadata></PutGroupPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9c3a4b5c-5afe-4166-80f5-0fa21fdd03a5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eEUwaowqWYXwXIoHtkFAXoTzYc9SAgwmInxhJbf8JdvLaE2D4yo6
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>eEUwaowqWYXwXIoHtkFAXoTzYc9SAgwmInxhJbf8JdvLaE2D4yo6</RequestId></ResponseMetadata></GetGroupPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '577f6bd6-d31d-484a-a884-64b57c47b24f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:16 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ngGPXHf4nrAFz9440EHsvilN1TokJ21c3p29xAuMiZSofFIZLS24
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>ngGPXHf4nrAFz9440EHsvilN1TokJ21c3p29xAuMiZSofFIZLS24</RequestId></ResponseMetadata></GetGroupPolicyResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45cf2a03-f07e-487d-b8f8-05bccea5985c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182916Z'
        body: |-
          Action=CreatePolicy&Description=&Path=%2F&PolicyDocument=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1%2F%2A%22%5D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '688QnQKmWlEGWDyrhRWUUipvs3XI26kXrkfBLaY19HgZzXZHHxjv'
        body: |-
          <CreatePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreatePolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate></Policy></CreatePolicyResult><ResponseMetadata><RequestId>688QnQKmWlEGWDyrhRWUUipvs3XI26kXrkfBLaY19HgZzXZHHxjv</RequestId></ResponseMetadata></CreatePolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f58082ee-7ad5-41eb-8458-5d169bb404f7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182917Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kSdsWU1fLnL76nz93docmZH6IjsYqGkhBfIVMFvePN72R8JHHyNl
        body: |-
          <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>0</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>kSdsWU1fLnL76nz93docmZH6IjsYqGkhBfIVMFvePN72R8JHHyNl</RequestId></ResponseMetadata></GetPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a6625a31-45d3-40ea-9415-d1b9967ade97
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182917Z'
        body: |-
          Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oZuFQQhkiwmuZjhDOLENYSgSRtnIPclXLIHisCZ3BmHFbvtgDozs
        body: |-
          <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-1","arn:aws:s3:::reports-1/*"]}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:17.038476Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>oZuFQQhkiwmuZjhDOLENYSgSRtnIPclXLIHisCZ3BmHFbvtgDozs</RequestId></ResponseMetadata></GetPolicyVersionResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f455461c-b409-4095-87ee-cbf085598f30
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182917Z'
        body: |-
          Action=AttachGroupPolicy&GroupName=auditors&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8rv9LvztztmF83UoxqjYc1YOc6yRQ8oWiQ7n3TeNm9l7zfRuzVnH'
        body: |-
          <AttachGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>8rv9LvztztmF83UoxqjYc1YOc6yRQ8oWiQ7n3TeNm9l7zfRuzVnH</RequestId></ResponseMetadata></AttachGroupPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6fe88bac-b6e5-4fad-a3cd-4572325102bc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182917Z'
        body: |-
          Action=ListAttachedGroupPolicies&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:17 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CAQf1m1w10stSb3Cp5e8IFtGpAv0UysYjR8uEnmxZZpYTJgV66QL
        body: |-
          <ListAttachedGroupPoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedGroupPoliciesResult><AttachedPolicies><member><PolicyName>reports</PolicyName><PolicyArn>arn:aws:iam::123456789012:policy/reports</PolicyArn></member></AttachedPolicies><IsTruncated>false</IsTruncated></ListAttachedGroupPoliciesResult><ResponseMetadata><RequestId>CAQf1m1w10stSb3Cp5e8IFtGpAv0UysYjR8uEnmxZZpYTJgV66QL</RequestId></ResponseMetadata></ListAttachedGroupPoliciesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5ff83944-ff80-480b-bd1c-9a676d27ba8c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1PGH8Kb5luVZecX4NOsNK1Jt3aRNq8Ab14f0fjvOy0ubxikgHMYl'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>1PGH8Kb5luVZecX4NOsNK1Jt3aRNq8Ab14f0fjvOy0ubxikgHMYl</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f314170f-88f9-4af4-ba61-1d724f4be67e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kp9HA2z9GkEUef438ei5ezJVaRb38eq4gzRozHZQcuXhPJelQcAX
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>kp9HA2z9GkEUef438ei5ezJVaRb38eq4gzRozHZQcuXhPJelQcAX</RequestId></ResponseMetadata></GetGroupResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1bcd016d-1860-4a17-9449-a195f77abcc7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=ListAccountAliases&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5Gs5pcM7yBLfBdtHFSDeOTp5LMs1Gh8INSAf6wFklhfcZloHgs2G'
        body: |-
          <ListAccountAliasesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccountAliasesResult><AccountAliases><member>example-reports</member></AccountAliases></ListAccountAliasesResult><ResponseMetadata><RequestId>5Gs5pcM7yBLfBdtHFSDeOTp5LMs1Gh8INSAf6wFklhfcZloHgs2G</RequestId></ResponseMetadata></ListAccountAliasesResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '87a17592-7f18-49d1-9171-fc532c656e8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ftRYs8E14asBWCdETYFD08l1GGG7c7XHRjvTiRMUlrSq6C9Gqy0L
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>ftRYs8E14asBWCdETYFD08l1GGG7c7XHRjvTiRMUlrSq6C9Gqy0L</RequestId></ResponseMetadata></GetGroupResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '48b4cf0c-aca6-4705-9593-bfbe35ee80e8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pwmq7yykhw9EgcnQvY7elrG7UUot3KUmdOPvqKcYW1eaYGqszbDG
        body: |-
          <GetUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></User></GetUserResult><ResponseMetadata><RequestId>pwmq7yykhw9EgcnQvY7elrG7UUot3KUmdOPvqKcYW1eaYGqszbDG</RequestId></ResponseMetadata></GetUserResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: b0125952-905e-4003-9b07-9642de234f0f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XkjTbGsOjgafiQH7vuvcS9YUjBnW5yyRipN3qYXcfsCP0ai2yHAA
        body: |-
          <GetAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetAccountPasswordPolicyResult><PasswordPolicy><MinimumPasswordLength>13</MinimumPasswordLength><RequireSymbols>false</RequireSymbols><RequireNumbers>true</RequireNumbers><RequireUppercaseCharacters>false</RequireUppercaseCharacters><RequireLowercaseCharacters>false</RequireLowercaseCharacters><AllowUsersToChangePassword>true</AllowUsersToChangePassword><ExpirePasswords>false</ExpirePasswords><MaxPasswordAge>0</MaxPasswordAge><HardExpiry>false</HardExpiry></PasswordPolicy></GetAccountPasswordPolicyResult><ResponseMetadata><RequestId>XkjTbGsOjgafiQH7vuvcS9YUjBnW5yyRipN3qYXcfsCP0ai2yHAA</RequestId></ResponseMetadata></GetAccountPasswordPolicyResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a9d1bbb8-48da-47e4-bbe6-221187189da5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AyrdMLBCr2fJukwacA1NdiaYKRTxTEq4usPDbhTRF27Mk3ErIR8T
        body: |-
          <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>1</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>AyrdMLBCr2fJukwacA1NdiaYKRTxTEq4usPDbhTRF27Mk3ErIR8T</RequestId></ResponseMetadata></GetPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: db6849ab-b865-4849-b7ad-fe0b1f76ff41
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: O0NEhu3SvNQmT60ymL8epAFRuMb0kQfVtdLHSrsX3okvY9MBYosU
        body: |-
          <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-1","arn:aws:s3:::reports-1/*"]}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:17.038476Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>O0NEhu3SvNQmT60ymL8epAFRuMb0kQfVtdLHSrsX3okvY9MBYosU</RequestId></ResponseMetadata></GetPolicyVersionResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '87e9e742-e098-4e6f-8ff9-0226572e9745'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: L3OeGoiBZNxbaVHyZDn9TV4prYpMW79JfOweBIJa49ifkLOrU8k1
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>L3OeGoiBZNxbaVHyZDn9TV4prYpMW79JfOweBIJa49ifkLOrU8k1</RequestId></ResponseMetadata></GetGroupPolicyResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2279d73e-3216-460e-981b-5ff3e0960db3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=ListAccessKeys&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dd56qcrMLdrZWYEqidfuB6y5u1TDvmbQepaa37tXROvgSzvuy4fR
        body: |-
          <ListAccessKeysResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccessKeysResult><AccessKeyMetadata><member><UserName>analyst</UserName><AccessKeyId>AKIAREDACTED03XXXXXX</AccessKeyId><Status>Active</Status><CreateDate>2027-01-05T18:29:16.818492Z</CreateDate></member></AccessKeyMetadata></ListAccessKeysResult><ResponseMetadata><RequestId>dd56qcrMLdrZWYEqidfuB6y5u1TDvmbQepaa37tXROvgSzvuy4fR</RequestId></ResponseMetadata></ListAccessKeysResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '257fe5af-d08a-4cbf-a863-2b0932bbbf20'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AHWaA2mW3p8zFdKc0P47eUPSSiRiCWn4b5Bh36GKeQvJX5E5Hy56
        body: |-
          <ListGroupsForUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListGroupsForUserResult><Groups><member><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></member><member><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></member></Groups><IsTruncated>false</IsTruncated></ListGroupsForUserResult><ResponseMetadata><RequestId>AHWaA2mW3p8zFdKc0P47eUPSSiRiCWn4b5Bh36GKeQvJX5E5Hy56</RequestId></ResponseMetadata></ListGroupsForUserResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9181fb73-c908-43b9-a10e-fc05f89b8f28'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: NdYCsvxSKZbXgfxhHJqXJ4qkqTsFboIMeugD8Vu7Ja1sHfIykTLu
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>NdYCsvxSKZbXgfxhHJqXJ4qkqTsFboIMeugD8Vu7Ja1sHfIykTLu</RequestId></ResponseMetadata></GetUserPolicyResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f6822fa4-2941-4e11-9b29-3c5ee6f3b3b1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182918Z'
        body: |-
          Action=ListAttachedGroupPolicies&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:18 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rtyjHffEp9u99pJnGE4wc2mBKdmLflaGzZGUdTFdqZ0dqWZq0pbj
        body: |-
          <ListAttachedGroupPoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedGroupPoliciesResult><AttachedPolicies><member><PolicyName>reports</PolicyName><PolicyArn>arn:aws:iam::123456789012:policy/reports</PolicyArn></member></AttachedPolicies><IsTruncated>false</IsTruncated></ListAttachedGroupPoliciesResult><ResponseMetadata><RequestId>rtyjHffEp9u99pJnGE4wc2mBKdmLflaGzZGUdTFdqZ0dqWZq0pbj</RequestId></ResponseMetadata></ListAttachedGroupPoliciesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6eec220b-f8aa-4e26-b4f7-286531456605'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8Na8SmSW8q7SExVAcctvcePW4BevshBVxOz1hXmakciYUvvcMwFc'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>8Na8SmSW8q7SExVAcctvcePW4BevshBVxOz1hXmakciYUvvcMwFc</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e8dfc972-ea7f-496d-82c3-dc95906b9cd4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zCmibWcRI7s8I2Ww0UNNyW3O6j4EFNuMYLJIRYH1sUjmYObHNRQm
        body: |-
          <GetAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetAccountPasswordPolicyResult><PasswordPolicy><MinimumPasswordLength>13</MinimumPasswordLength><RequireSymbols>false</RequireSymbols><RequireNumbers>true</RequireNumbers><RequireUppercaseCharacters>false</RequireUppercaseCharacters><RequireLowercaseCharacters>false</RequireLowercaseCharacters><AllowUsersToChangePassword>true</AllowUsersToChangePassword><ExpirePasswords>false</ExpirePasswords><MaxPasswordAge>0</MaxPasswordAge><HardExpiry>false</HardExpiry></PasswordPolicy></GetAccountPasswordPolicyResult><ResponseMetadata><RequestId>zCmibWcRI7s8I2Ww0UNNyW3O6j4EFNuMYLJIRYH1sUjmYObHNRQm</RequestId></ResponseMetadata></GetAccountPasswordPolicyResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '485cd625-5f8f-4759-8de2-83fa6f304a7f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bqk1Bpw0egAe4EEBOss8Owl3weDm6SzrGTkT9JLBwZ5Sf5Qh525E
        body: |-
          <GetUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></User></GetUserResult><ResponseMetadata><RequestId>bqk1Bpw0egAe4EEBOss8Owl3weDm6SzrGTkT9JLBwZ5Sf5Qh525E</RequestId></ResponseMetadata></GetUserResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fb8389fd-e17b-4582-ae3a-a7e5e791074e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fpksWs4MB3O4bxBRShjUnSv731BDJevjSQzXF1UtjmX3MZ47z7JQ
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>fpksWs4MB3O4bxBRShjUnSv731BDJevjSQzXF1UtjmX3MZ47z7JQ</RequestId></ResponseMetadata></GetGroupResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ff6de846-24f1-49ed-b920-66a284258de8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BTap1AhSaXo2ZgBLihV9jdxt9rX6hoBPnPnIn529GM9ilkpnLEVq
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>1</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>BTap1AhSaXo2ZgBLihV9jdxt9rX6hoBPnPnIn529GM9ilkpnLEVq</RequestId></ResponseMetadata></GetGroupResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '96f1d224-44ec-414a-bea9-186d8ea11d2f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=ListAccountAliases&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: o0zLrbZdDoWPyxrcd966MsH7gvhP6mMAze1Jg83wukX0DHfVR26F
        body: |-
          <ListAccountAliasesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccountAliasesResult><AccountAliases><member>example-reports</member></AccountAliases></ListAccountAliasesResult><ResponseMetadata><RequestId>o0zLrbZdDoWPyxrcd966MsH7gvhP6mMAze1Jg83wukX0DHfVR26F</RequestId></ResponseMetadata></ListAccountAliasesResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '97cf4c7e-cbbc-4401-b3ac-fcfb4cb7b9a7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=ListAccessKeys&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GtyHSsgcAhOvnOCJg7HclPa8bwfuu7n2viP05FsbLszKU0bUEYKW
        body: |-
          <ListAccessKeysResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccessKeysResult><AccessKeyMetadata><member><UserName>analyst</UserName><AccessKeyId>AKIAREDACTED03XXXXXX</AccessKeyId><Status>Active</Status><CreateDate>2027-01-05T18:29:16.818492Z</CreateDate></member></AccessKeyMetadata></ListAccessKeysResult><ResponseMetadata><RequestId>GtyHSsgcAhOvnOCJg7HclPa8bwfuu7n2viP05FsbLszKU0bUEYKW</RequestId></ResponseMetadata></ListAccessKeysResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '78079548-5924-4e66-a1ba-db3654c21c10'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ySVnanUYrZB28EnDphvRTZ74DmGBX8w1GCDt97r3AvbjrnANoxOt
        body: |-
          <ListGroupsForUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListGroupsForUserResult><Groups><member><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></member><member><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></member></Groups><IsTruncated>false</IsTruncated></ListGroupsForUserResult><ResponseMetadata><RequestId>ySVnanUYrZB28EnDphvRTZ74DmGBX8w1GCDt97r3AvbjrnANoxOt</RequestId></ResponseMetadata></ListGroupsForUserResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6cf809ab-4314-40a4-8052-61a7a37e4447'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '85o84P6auSO4MRu34g82eEXw4D7dpGqlUMh8BitXQIS7uMtnCYqc'
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>85o84P6auSO4MRu34g82eEXw4D7dpGqlUMh8BitXQIS7uMtnCYqc</RequestId></ResponseMetadata></GetUserPolicyResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f3276706-2df9-4032-a8a0-6c2a1832adcd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qVlMBCMnV7aSfKuY1qomsjAA4jYDL72i9llfue48WalxCHdDPLSi
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-1%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-1/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>qVlMBCMnV7aSfKuY1qomsjAA4jYDL72i9llfue48WalxCHdDPLSi</RequestId></ResponseMetadata></GetGroupPolicyResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '181eccfb-bd11-4a06-9a15-f9831fb49e85'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7BSgEH0lxWsxbUZP1USdpPfwMgTGc1FTueGLiYJsaQWgR8VtCEZx'
        body: |-
          <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v1</DefaultVersionId><AttachmentCount>1</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>7BSgEH0lxWsxbUZP1USdpPfwMgTGc1FTueGLiYJsaQWgR8VtCEZx</RequestId></ResponseMetadata></GetPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2e10d962-3913-4889-bfe9-4d131e8491fe'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: WoLOXd3e1YJVYVaGAdGaTuTv1Gk8Lk11vwfPaUOC704lbjc0Dpww
        body: |-
          <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-1","arn:aws:s3:::reports-1/*"]}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:17.038476Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>WoLOXd3e1YJVYVaGAdGaTuTv1Gk8Lk11vwfPaUOC704lbjc0Dpww</RequestId></ResponseMetadata></GetPolicyVersionResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5d36b3f7-91a8-4bf9-a61e-4bedc64a6d20'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182920Z'
        body: |-
          Action=ListAttachedGroupPolicies&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CUNQIz2vGEd4mRtHcgMEkTQGD2GE7MvlNIaAKwB0UlBqZFh2vQiN
        body: |-
          <ListAttachedGroupPoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedGroupPoliciesResult><AttachedPolicies><member><PolicyName>reports</PolicyName><PolicyArn>arn:aws:iam::123456789012:policy/reports</PolicyArn></member></AttachedPolicies><IsTruncated>false</IsTruncated></ListAttachedGroupPoliciesResult><ResponseMetadata><RequestId>CUNQIz2vGEd4mRtHcgMEkTQGD2GE7MvlNIaAKwB0UlBqZFh2vQiN</RequestId></ResponseMetadata></ListAttachedGroupPoliciesResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a64f7c13-8e20-4e05-9bd7-4689cf5fb5d0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DK8mLLykByd6LyM3s7VXwSuyDdcBRVI44Hfw306EIjYP0q7TtR8M
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>DK8mLLykByd6LyM3s7VXwSuyDdcBRVI44Hfw306EIjYP0q7TtR8M</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '85f63aa5-082a-4657-8fb4-a01ab4d483f0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=ListPolicyVersions&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cd1bFvC5g6zsDZ8CI9Vcs4WIFDEt1KjeIGaYaxwojEadg5bNdCjn
        body: |-
          <ListPolicyVersionsResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListPolicyVersionsResult><Versions><member><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-1","arn:aws:s3:::reports-1/*"]}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:17.038476Z</CreateDate></member></Versions></ListPolicyVersionsResult><ResponseMetadata><RequestId>cd1bFvC5g6zsDZ8CI9Vcs4WIFDEt1KjeIGaYaxwojEadg5bNdCjn</RequestId></ResponseMetadata></ListPolicyVersionsResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '243f97b2-1167-4d91-b87c-c696fd63cb5c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=CreatePolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&PolicyDocument=%7B%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2%2F%2A%22%5D%7D%5D%2C%22Version%22%3A%222012-10-17%22%7D&SetAsDefault=true&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FcmqW3XQcbKiNod1MeNk2uSZ4uOL84bsLHl5hauNfzw4qi4v2htO
        body: |-
          <CreatePolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><CreatePolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-2","arn:aws:s3:::reports-2/*"]}],"Version":"2012-10-17"}</Document><VersionId>v2</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:21.856202Z</CreateDate></PolicyVersion></CreatePolicyVersionResult><ResponseMetadata><RequestId>FcmqW3XQcbKiNod1MeNk2uSZ4uOL84bsLHl5hauNfzw4qi4v2htO</RequestId></ResponseMetadata></CreatePolicyVersionResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '546e1bb9-4e25-47d2-86b2-f4a94b45b16b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zjiQ51LUAYCoNxu7efP2mT4MtS4wKs6Ef39c6OezjmsYvFjoLl66
        body: |-
          <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v2</DefaultVersionId><AttachmentCount>1</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>zjiQ51LUAYCoNxu7efP2mT4MtS4wKs6Ef39c6OezjmsYvFjoLl66</RequestId></ResponseMetadata></GetPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bce693a8-7dca-4afb-a271-86402996d486
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v2
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: g3uwG8mmWZGI8FHAW0KbdwrMOXv0N416D72KNGUxRKmqxk9g3OIF
        body: |-
          <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-2","arn:aws:s3:::reports-2/*"]}],"Version":"2012-10-17"}</Document><VersionId>v2</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:21.856202Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>g3uwG8mmWZGI8FHAW0KbdwrMOXv0N416D72KNGUxRKmqxk9g3OIF</RequestId></ResponseMetadata></GetPolicyVersionResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: be1c60d3-f041-402a-ab80-57f99a56356f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=TagUser&Tags.member.1.Key=Revision&Tags.member.1.Value=2&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jj6rhpoQvoa29BZWRNLlFLgwN5yFJgBFehVg6tzJPsQVpVBbRS29
        body: |-
          <TagUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>jj6rhpoQvoa29BZWRNLlFLgwN5yFJgBFehVg6tzJPsQVpVBbRS29</RequestId></ResponseMetadata></TagUserResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ea6be92-b32b-4718-ad35-f9aecb63750d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dQutYniJIB5ap7EUOW1lNy3R6Fc4LqJ8WzdcZ8VKg93YEdKjah7Q
        body: |-
          <GetUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></User></GetUserResult><ResponseMetadata><RequestId>dQutYniJIB5ap7EUOW1lNy3R6Fc4LqJ8WzdcZ8VKg93YEdKjah7Q</RequestId></ResponseMetadata></GetUserResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d600acb9-26c1-46a4-a3f9-4dd34882d0c9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=UpdateAccountPasswordPolicy&AllowUsersToChangePassword=true&MinimumPasswordLength=14&RequireNumbers=true&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kHMEaWwZuD2drpAEh6v1U6HRO3XNRbQtrmhlDcBo0jaATVXA6IcC
        body: |-
          <UpdateAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>kHMEaWwZuD2drpAEh6v1U6HRO3XNRbQtrmhlDcBo0jaATVXA6IcC</RequestId></ResponseMetadata></UpdateAccountPasswordPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fc12ab14-f91b-4eec-92c5-c0841439edca
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jz3UbkkVuT83uJ8Jvufzm4LpzzSM2xuW4LZ6IqCRfUkLHblICDU4
        body: |-
          <GetAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetAccountPasswordPolicyResult><PasswordPolicy><MinimumPasswordLength>14</MinimumPasswordLength><RequireSymbols>false</RequireSymbols><RequireNumbers>true</RequireNumbers><RequireUppercaseCharacters>false</RequireUppercaseCharacters><RequireLowercaseCharacters>false</RequireLowercaseCharacters><AllowUsersToChangePassword>true</AllowUsersToChangePassword><ExpirePasswords>false</ExpirePasswords><MaxPasswordAge>0</MaxPasswordAge><HardExpiry>false</HardExpiry></PasswordPolicy></GetAccountPasswordPolicyResult><ResponseMetadata><RequestId>jz3UbkkVuT83uJ8Jvufzm4LpzzSM2xuW4LZ6IqCRfUkLHblICDU4</RequestId></ResponseMetadata></GetAccountPasswordPolicyResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f1f2fd59-e679-46c3-8a20-51a9382142f0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=PutGroupPolicy&GroupName=analysts&PolicyDocument=%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2%2F%2A%22%5D%7D%5D%7D&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PQprZ0hNt4xGtfy6UPeXCCEXtmugmpXh0NSxw7c5pZ2JYvsoS9zK
        body: |-
          <PutGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>PQprZ0hNt4xGtfy6UPeXCCEXtmugmpXh0NSxw7c5pZ2JYvsoS9zK</RequestId></ResponseMetadata></PutGroupPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aa4bb6ee-549a-4f4e-9a8b-f49348f91386
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:21 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '11cnmG64K7Z5KcAgbVuNl1Jg520o4GSdjp65NCr9AMPYS4SIyscz'
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>11cnmG64K7Z5KcAgbVuNl1Jg520o4GSdjp65NCr9AMPYS4SIyscz</RequestId></ResponseMetadata></GetGroupPolicyResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aae712dd-ee38-4bbd-a19b-e3ad5ef7d654
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182921Z'
        body: |-
          Action=PutUserPolicy&PolicyDocument=%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2%2F%2A%22%5D%7D%5D%7D&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eOPyKWTCS9MiNCyjTyPwmTmm0Rjf5IcG5EGLD8pHcSIi4gT2AXd6
        body: |-
          <PutUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>eOPyKWTCS9MiNCyjTyPwmTmm0Rjf5IcG5EGLD8pHcSIi4gT2AXd6</RequestId></ResponseMetadata></PutUserPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d26b2ced-e08e-49f3-a2b6-efb2881ece6c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182922Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3rSgXN2gXYm4LiwbOgMxl3DDWdvnkfN1IR8YBjE2G7NrfTgdKtWF'
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>3rSgXN2gXYm4LiwbOgMxl3DDWdvnkfN1IR8YBjE2G7NrfTgdKtWF</RequestId></ResponseMetadata></GetUserPolicyResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3f97801d-6b42-4c88-821e-b34c7f8a75f4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182922Z'
        body: |-
          AccessKeyId=AKIAREDACTED03XXXXXX&Action=UpdateAccessKey&Status=Inactive&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XkjOW77jiYbTcjpTSLNn4DbbZ9fcNsnbAF4sijhlvVABsBmFfczu
        body: |-
          <UpdateAccessKeyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>XkjOW77jiYbTcjpTSLNn4DbbZ9fcNsnbAF4sijhlvVABsBmFfczu</RequestId></ResponseMetadata></UpdateAccessKeyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a1e0e846-1fd4-44e3-9728-acbbf74d93ea
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182922Z'
        body: |-
          Action=ListAccessKeys&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:22 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZywvXNuXsXa3HuRVPzDJt6f5JsiUSkCOauH2SKgQTbyqtHRXcNi3
        body: |-
          <ListAccessKeysResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccessKeysResult><AccessKeyMetadata><member><UserName>analyst</UserName><AccessKeyId>AKIAREDACTED03XXXXXX</AccessKeyId><Status>Inactive</Status><CreateDate>2027-01-05T18:29:16.818492Z</CreateDate></member></AccessKeyMetadata></ListAccessKeysResult><ResponseMetadata><RequestId>ZywvXNuXsXa3HuRVPzDJt6f5JsiUSkCOauH2SKgQTbyqtHRXcNi3</RequestId></ResponseMetadata></ListAccessKeysResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '1a0f3dd0-d70b-4a64-8966-298304a949f3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tpmfGdYwCzofF629UbNVEnOp9jSmdEWP2r5ps3F8pWJvI3IzwU1z
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>tpmfGdYwCzofF629UbNVEnOp9jSmdEWP2r5ps3F8pWJvI3IzwU1z</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e2ecb49d-5de7-412d-bf18-157c48a6b491
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: I2BWHbUnVv7aa0rrgG7kpliIrJVqUh0QR91eGQiw1JhLPlCx1rv9
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>I2BWHbUnVv7aa0rrgG7kpliIrJVqUh0QR91eGQiw1JhLPlCx1rv9</RequestId></ResponseMetadata></GetGroupResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: aff5f929-8313-47f2-9589-52c818a7f075
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SLpPXG29CLgXgrHeTxlYa9KeH6VJ0kETdcflsmbhALiXLBkCaDCT
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>SLpPXG29CLgXgrHeTxlYa9KeH6VJ0kETdcflsmbhALiXLBkCaDCT</RequestId></ResponseMetadata></GetGroupResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f5e0073-b2c9-4e26-8f9f-3aca059da18c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZEZwuUkH0gJAWMEXwTgdcuAjOetN4ohFSu2kZFdrKK2nGl0gIKGw
        body: |-
          <GetUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></User></GetUserResult><ResponseMetadata><RequestId>ZEZwuUkH0gJAWMEXwTgdcuAjOetN4ohFSu2kZFdrKK2nGl0gIKGw</RequestId></ResponseMetadata></GetUserResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f468eee2-3b9e-47ba-bfbd-687400455c6d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=ListAccountAliases&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bzhy6TRWxkadEBsELhyj9ongtpLDikVceGGiJbDVIxohH4cNyfyN
        body: |-
          <ListAccountAliasesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccountAliasesResult><AccountAliases><member>example-reports</member></AccountAliases></ListAccountAliasesResult><ResponseMetadata><RequestId>bzhy6TRWxkadEBsELhyj9ongtpLDikVceGGiJbDVIxohH4cNyfyN</RequestId></ResponseMetadata></ListAccountAliasesResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: fa24ba23-555c-4b42-aa0b-77d6ab8a3d52
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cfEY0RKMMqNoASjaFVe3MOCsJvbcyImgEhUiuXAxoFKiOOWJ3xzU
        body: |-
          <GetAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetAccountPasswordPolicyResult><PasswordPolicy><MinimumPasswordLength>14</MinimumPasswordLength><RequireSymbols>false</RequireSymbols><RequireNumbers>true</RequireNumbers><RequireUppercaseCharacters>false</RequireUppercaseCharacters><RequireLowercaseCharacters>false</RequireLowercaseCharacters><AllowUsersToChangePassword>true</AllowUsersToChangePassword><ExpirePasswords>false</ExpirePasswords><MaxPasswordAge>0</MaxPasswordAge><HardExpiry>false</HardExpiry></PasswordPolicy></GetAccountPasswordPolicyResult><ResponseMetadata><RequestId>cfEY0RKMMqNoASjaFVe3MOCsJvbcyImgEhUiuXAxoFKiOOWJ3xzU</RequestId></ResponseMetadata></GetAccountPasswordPolicyResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4c1dd514-6e67-4dbb-9f6a-a105811c93ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '11h1sQo9NIkn8qF1xzKtb5jxqmFjLQy5Uh49lio4pDHSYRzxONEe'
        body: |-
          <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v2</DefaultVersionId><AttachmentCount>1</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>11h1sQo9NIkn8qF1xzKtb5jxqmFjLQy5Uh49lio4pDHSYRzxONEe</RequestId></ResponseMetadata></GetPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0300dfb4-c9aa-45a3-9d12-c74b6b5fd952'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v2
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Fd7nhsDQKr76HB3O9JTWW9PlmHLxaATOM9KPd5gHeK6HKrK2qwac
        body: |-
          <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-2","arn:aws:s3:::reports-2/*"]}],"Version":"2012-10-17"}</Document><VersionId>v2</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:21.856202Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>Fd7nhsDQKr76HB3O9JTWW9PlmHLxaATOM9KPd5gHeK6HKrK2qwac</RequestId></ResponseMetadata></GetPolicyVersionResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6cd83f22-e8ce-4e1b-9b67-d54c4dbb17d5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pKecDcMUTYHf9FCXXOAhsixQvESwoOq6ZYgGzq0n6vQ7lujQfAjt
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>pKecDcMUTYHf9FCXXOAhsixQvESwoOq6ZYgGzq0n6vQ7lujQfAjt</RequestId></ResponseMetadata></GetGroupPolicyResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d0b3eab2-20c8-4cdd-988c-62b49cdbf956
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=ListAccessKeys&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8BIvvLcuFJYAaPrLdHIkikWjhkiHN72meRMoUhB2dkhOT0Vv7oy3'
        body: |-
          <ListAccessKeysResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccessKeysResult><AccessKeyMetadata><member><UserName>analyst</UserName><AccessKeyId>AKIAREDACTED03XXXXXX</AccessKeyId><Status>Inactive</Status><CreateDate>2027-01-05T18:29:16.818492Z</CreateDate></member></AccessKeyMetadata></ListAccessKeysResult><ResponseMetadata><RequestId>8BIvvLcuFJYAaPrLdHIkikWjhkiHN72meRMoUhB2dkhOT0Vv7oy3</RequestId></ResponseMetadata></ListAccessKeysResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '112d7e4b-54ef-4706-a1f4-04338f915c36'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cK5BMTGjSLWPRASrJ3rP3A5ZZnKCd3nu2L4PgfYFsxA0RynxrzXa
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>cK5BMTGjSLWPRASrJ3rP3A5ZZnKCd3nu2L4PgfYFsxA0RynxrzXa</RequestId></ResponseMetadata></GetUserPolicyResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6e877ae5-76ba-49ed-a0f7-d303bd19d7ab'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9bTakvm96BVTPM8AzMQ0FjDEvcVg8p1CXC8QJzVPTe08WPWSqlFd'
        body: |-
          <ListGroupsForUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListGroupsForUserResult><Groups><member><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></member><member><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></member></Groups><IsTruncated>false</IsTruncated></ListGroupsForUserResult><ResponseMetadata><RequestId>9bTakvm96BVTPM8AzMQ0FjDEvcVg8p1CXC8QJzVPTe08WPWSqlFd</RequestId></ResponseMetadata></ListGroupsForUserResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d4f032d5-aabb-4a4d-926b-9a7c613eb927
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182923Z'
        body: |-
          Action=ListAttachedGroupPolicies&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:23 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OzzdW8y80GzuSKjXNOehtZCd1HULxwLOEU1P1KwYFtJbtFY4CQVV
        body: |-
          <ListAttachedGroupPoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedGroupPoliciesResult><AttachedPolicies><member><PolicyName>reports</PolicyName><PolicyArn>arn:aws:iam::123456789012:policy/reports</PolicyArn></member></AttachedPolicies><IsTruncated>false</IsTruncated></ListAttachedGroupPoliciesResult><ResponseMetadata><RequestId>OzzdW8y80GzuSKjXNOehtZCd1HULxwLOEU1P1KwYFtJbtFY4CQVV</RequestId></ResponseMetadata></ListAttachedGroupPoliciesResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c5be6a2f-3b4a-4f4e-be93-67b99c11499c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182924Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gMDa7Fj30QEK50QNaaqLNlOJYJE7SNTFqMr0bc25oIFqSTlIasVf
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>gMDa7Fj30QEK50QNaaqLNlOJYJE7SNTFqMr0bc25oIFqSTlIasVf</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3322b459-f001-4f64-a0a8-cb60e5a5ac9b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7V7PH503QUlVPCdfhmaIDWyZ9ICKo8YWsclvz43HPOBXqWvSGEVR'
        body: |-
          <GetAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetAccountPasswordPolicyResult><PasswordPolicy><MinimumPasswordLength>14</MinimumPasswordLength><RequireSymbols>false</RequireSymbols><RequireNumbers>true</RequireNumbers><RequireUppercaseCharacters>false</RequireUppercaseCharacters><RequireLowercaseCharacters>false</RequireLowercaseCharacters><AllowUsersToChangePassword>true</AllowUsersToChangePassword><ExpirePasswords>false</ExpirePasswords><MaxPasswordAge>0</MaxPasswordAge><HardExpiry>false</HardExpiry></PasswordPolicy></GetAccountPasswordPolicyResult><ResponseMetadata><RequestId>7V7PH503QUlVPCdfhmaIDWyZ9ICKo8YWsclvz43HPOBXqWvSGEVR</RequestId></ResponseMetadata></GetAccountPasswordPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '92cad9da-e63f-424a-b4b3-facda8f16c8b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: svuOfKWd8TR0rZ15pTmA4L6KvZaiPwvSJRNX2pJL9qN8pPB816Ls
        body: |-
          <GetPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyResult><Policy><PolicyName>reports</PolicyName><PolicyId>AZ8N9EXHFT6QRJOCVJ39R</PolicyId><Arn>arn:aws:iam::123456789012:policy/reports</Arn><Path>/</Path><DefaultVersionId>v2</DefaultVersionId><AttachmentCount>1</AttachmentCount><IsAttachable>true</IsAttachable><CreateDate>2027-01-05T18:29:17.038481Z</CreateDate><UpdateDate>2027-01-05T18:29:17.038483Z</UpdateDate><Tags/></Policy></GetPolicyResult><ResponseMetadata><RequestId>svuOfKWd8TR0rZ15pTmA4L6KvZaiPwvSJRNX2pJL9qN8pPB816Ls</RequestId></ResponseMetadata></GetPolicyResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '121407df-9b6a-409a-95c6-9cd3ebbbfd42'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetPolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v2
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OhhAfsb4tN91KIUyaLlmSySe7aMjOVcK88W0XYDLgGkccWxmpM16
        body: |-
          <GetPolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetPolicyVersionResult><PolicyVersion><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-2","arn:aws:s3:::reports-2/*"]}],"Version":"2012-10-17"}</Document><VersionId>v2</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:21.856202Z</CreateDate></PolicyVersion></GetPolicyVersionResult><ResponseMetadata><RequestId>OhhAfsb4tN91KIUyaLlmSySe7aMjOVcK88W0XYDLgGkccWxmpM16</RequestId></ResponseMetadata></GetPolicyVersionResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e5c9263b-20ec-414c-811e-5e26fc2ef709
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7xxLPkA9JOsPN76EGRP60hE5DiJrPdN8imEFIJWNX9YuFpPFm9P7'
        body: |-
          <GetUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserResult><User><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></User></GetUserResult><ResponseMetadata><RequestId>7xxLPkA9JOsPN76EGRP60hE5DiJrPdN8imEFIJWNX9YuFpPFm9P7</RequestId></ResponseMetadata></GetUserResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '48ac9073-ba87-41d8-b1eb-2285f1658ec9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '6q2bvKK1VdmxzPT7uW8ImYC8leOJEM8L9r1LyJFmCNvSsedVnSvs'
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>6q2bvKK1VdmxzPT7uW8ImYC8leOJEM8L9r1LyJFmCNvSsedVnSvs</RequestId></ResponseMetadata></GetGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '36f09772-be47-482b-aa40-588542e205e3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hHLIcZwfjscISxdQOoqztmvDhxR56el1iEn2wga8Z6vg9AMmk3SN
        body: |-
          <GetGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupResult><Group><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></Group><Users><member><Path>/</Path><UserName>analyst</UserName><UserId>kjnacusjgy52osto8dgn</UserId><Arn>arn:aws:iam::123456789012:user/analyst</Arn><CreateDate>2027-01-05T18:29:16.740152Z</CreateDate><Tags><member><Key>Revision</Key><Value>2</Value></member></Tags></member></Users></GetGroupResult><ResponseMetadata><RequestId>hHLIcZwfjscISxdQOoqztmvDhxR56el1iEn2wga8Z6vg9AMmk3SN</RequestId></ResponseMetadata></GetGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '40c3ee51-d11c-40a8-9e3a-30990df74a93'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=ListAccountAliases&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4tn4SXoO8bfQ9QKalRT1NR6yDv2yU6LbyfBlyA1epP8hCS8qO4tR'
        body: |-
          <ListAccountAliasesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccountAliasesResult><AccountAliases><member>example-reports</member></AccountAliases></ListAccountAliasesResult><ResponseMetadata><RequestId>4tn4SXoO8bfQ9QKalRT1NR6yDv2yU6LbyfBlyA1epP8hCS8qO4tR</RequestId></ResponseMetadata></ListAccountAliasesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6bff6b36-8c93-4c2a-b087-6424b39bdf8a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '39Ruk2yE0ZyMkZZi7E1dbgDDEzK0JnSyGSkXw72tZw8uCJ8J7wfj'
        body: |-
          <GetUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetUserPolicyResult><UserName>analyst</UserName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2/%2A%22%5D%7D%5D%7D</PolicyDocument></GetUserPolicyResult><ResponseMetadata><RequestId>39Ruk2yE0ZyMkZZi7E1dbgDDEzK0JnSyGSkXw72tZw8uCJ8J7wfj</RequestId></ResponseMetadata></GetUserPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3a8b1c2e-ca30-4001-af58-777f0fb2b577'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=ListAccessKeys&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RIX9L7dq2DtB8kJ2m0obATDEtHm6hiYLMHnMeumbM4ei2KfpqKi3
        body: |-
          <ListAccessKeysResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccessKeysResult><AccessKeyMetadata><member><UserName>analyst</UserName><AccessKeyId>AKIAREDACTED03XXXXXX</AccessKeyId><Status>Inactive</Status><CreateDate>2027-01-05T18:29:16.818492Z</CreateDate></member></AccessKeyMetadata></ListAccessKeysResult><ResponseMetadata><RequestId>RIX9L7dq2DtB8kJ2m0obATDEtHm6hiYLMHnMeumbM4ei2KfpqKi3</RequestId></ResponseMetadata></ListAccessKeysResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: feab624c-86e7-4383-a9d2-5d35027c9e61
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=ListAttachedGroupPolicies&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Pom0LEFA8FX08hhKPPEehtpHndFCkAyIlj6jW74unL0sWYziuf8e
        body: |-
          <ListAttachedGroupPoliciesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAttachedGroupPoliciesResult><AttachedPolicies><member><PolicyName>reports</PolicyName><PolicyArn>arn:aws:iam::123456789012:policy/reports</PolicyArn></member></AttachedPolicies><IsTruncated>false</IsTruncated></ListAttachedGroupPoliciesResult><ResponseMetadata><RequestId>Pom0LEFA8FX08hhKPPEehtpHndFCkAyIlj6jW74unL0sWYziuf8e</RequestId></ResponseMetadata></ListAttachedGroupPoliciesResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ac1271b-5da8-47b8-81f2-8839045722b5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OWFzEjAEieiU5aQT94xouyXlZktCJ4dVmY5vEDnwlkvF3VcWR8ml
        body: |-
          <GetGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><GetGroupPolicyResult><GroupName>analysts</GroupName><PolicyName>reports</PolicyName><PolicyDocument>%7B%22Version%22%3A%222012-10-17%22%2C%22Statement%22%3A%5B%7B%22Action%22%3A%5B%22s3%3AGetObject%22%2C%22s3%3AListBucket%22%5D%2C%22Effect%22%3A%22Allow%22%2C%22Resource%22%3A%5B%22arn%3Aaws%3As3%3A%3A%3Areports-2%22%2C%22arn%3Aaws%3As3%3A%3A%3Areports-2/%2A%22%5D%7D%5D%7D</PolicyDocument></GetGroupPolicyResult><ResponseMetadata><RequestId>OWFzEjAEieiU5aQT94xouyXlZktCJ4dVmY5vEDnwlkvF3VcWR8ml</RequestId></ResponseMetadata></GetGroupPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: f2112a65-0446-4016-b11c-beca9aac6931
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182925Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: I3miPaXmNESR19Vka18arlB8M8c414AHP9CpZnDaF2YNFeNH5MWC
        body: |-
          <ListGroupsForUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListGroupsForUserResult><Groups><member><Path>/</Path><GroupName>analysts</GroupName><GroupId>5xlpu5mlanohvuooh5f0</GroupId><Arn>arn:aws:iam::123456789012:group/analysts</Arn><CreateDate>2027-01-05T18:29:16.624911Z</CreateDate></member><member><Path>/</Path><GroupName>auditors</GroupName><GroupId>0htx7qd0qv129un2be92</GroupId><Arn>arn:aws:iam::123456789012:group/auditors</Arn><CreateDate>2027-01-05T18:29:16.706859Z</CreateDate></member></Groups><IsTruncated>false</IsTruncated></ListGroupsForUserResult><ResponseMetadata><RequestId>I3miPaXmNESR19Vka18arlB8M8c414AHP9CpZnDaF2YNFeNH5MWC</RequestId></ResponseMetadata></ListGroupsForUserResponse>
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7cea9efd-c697-486e-994c-fa26761c4a9a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OQz8GGaijUQj9fBBX2hPoZ58M0IFmGX2ZGvJTJBdrME1oVTmBTOY
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>OQz8GGaijUQj9fBBX2hPoZ58M0IFmGX2ZGvJTJBdrME1oVTmBTOY</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '45148f29-de0a-48d8-bc5d-f72273985350'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=RemoveUserFromGroup&GroupName=analysts&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: k0Y4x7Sn18ZGJXavKElciSAEn9hR8T2K8SkRfXJP9y8BfX6YH5CJ
        body: |-
          <RemoveUserFromGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>k0Y4x7Sn18ZGJXavKElciSAEn9hR8T2K8SkRfXJP9y8BfX6YH5CJ</RequestId></ResponseMetadata></RemoveUserFromGroupResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e45c9958-fc96-423d-b64e-e108e511cdc3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=RemoveUserFromGroup&GroupName=auditors&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PbE6dEeeNXaUkqjQg4BmIOSdbko7IPulQrOS5Bn3wVu8h02kLKxc
        body: |-
          <RemoveUserFromGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>PbE6dEeeNXaUkqjQg4BmIOSdbko7IPulQrOS5Bn3wVu8h02kLKxc</RequestId></ResponseMetadata></RemoveUserFromGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a4d8d488-9ffb-4238-85b5-c95fb14a1ac9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DetachGroupPolicy&GroupName=auditors&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: KEoc4DbB91Wfv4aqmI4qmrN7dp0elmRxWLDIj1x5WUIMnQItcUuZ
        body: |-
          <DetachGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>KEoc4DbB91Wfv4aqmI4qmrN7dp0elmRxWLDIj1x5WUIMnQItcUuZ</RequestId></ResponseMetadata></DetachGroupPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: bfb2b1f5-ffb6-4555-b491-7225800416f7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeleteGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: eeMJST5MBFbXsMJhawqqHyc7Ia9YoVHwpMKDBoocVzv0ShNPKUlL
        body: |-
          <DeleteGroupPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>eeMJST5MBFbXsMJhawqqHyc7Ia9YoVHwpMKDBoocVzv0ShNPKUlL</RequestId></ResponseMetadata></DeleteGroupPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a63b0ec2-f7f7-426d-9a36-50cf2a5b01fc
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeleteUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8iIxfDbwl63kTW44X88vlnwrAws8iBPwzfeK0yHYD11TCqTmwIOI'
        body: |-
          <DeleteUserPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>8iIxfDbwl63kTW44X88vlnwrAws8iBPwzfeK0yHYD11TCqTmwIOI</RequestId></ResponseMetadata></DeleteUserPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0afe1304-9507-48f0-9c9d-c7085348f33c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          AccountAlias=example-reports&Action=DeleteAccountAlias&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: rgHm80dbltIJbk7NFYPirPxocEK2VtTSFM4ARys1RZ09wbYyiqMF
        body: |-
          <DeleteAccountAliasResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>rgHm80dbltIJbk7NFYPirPxocEK2VtTSFM4ARys1RZ09wbYyiqMF</RequestId></ResponseMetadata></DeleteAccountAliasResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '334cc5d3-be62-47f7-beb6-b05ed35da960'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          AccessKeyId=AKIAREDACTED03XXXXXX&Action=DeleteAccessKey&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OFnGELrJ2y7sdb9UzQonrSNfQ9ueZBxPO2zqLGoEFDVvB4vjEZLq
        body: |-
          <DeleteAccessKeyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>OFnGELrJ2y7sdb9UzQonrSNfQ9ueZBxPO2zqLGoEFDVvB4vjEZLq</RequestId></ResponseMetadata></DeleteAccessKeyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d176dbe7-9cf1-4d31-b57c-8340684398af
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeleteAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: o5a63fnfbUtGhT38UMPezUlG8RUOEPIIZUpxuBg7L4O3wwhclN5U
        body: |-
          <DeleteAccountPasswordPolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>o5a63fnfbUtGhT38UMPezUlG8RUOEPIIZUpxuBg7L4O3wwhclN5U</RequestId></ResponseMetadata></DeleteAccountPasswordPolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7567cf39-0420-4f17-949b-fc9ce33e5cec'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=ListPolicyVersions&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: InuS9JBJ3i5f2Y8wtlgl9GGQ1wTnD1vGK3F2CloorTTTGSlI4ZCh
        body: |-
          <ListPolicyVersionsResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListPolicyVersionsResult><Versions><member><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-1","arn:aws:s3:::reports-1/*"]}],"Version":"2012-10-17"}</Document><VersionId>v1</VersionId><IsDefaultVersion>false</IsDefaultVersion><CreateDate>2027-01-05T18:29:17.038476Z</CreateDate></member><member><Document>{"Statement":[{"Action":["s3:GetObject","s3:ListBucket"],"Effect":"Allow","Resource":["arn:aws:s3:::reports-2","arn:aws:s3:::reports-2/*"]}],"Version":"2012-10-17"}</Document><VersionId>v2</VersionId><IsDefaultVersion>true</IsDefaultVersion><CreateDate>2027-01-05T18:29:21.856202Z</CreateDate></member></Versions></ListPolicyVersionsResult><ResponseMetadata><RequestId>InuS9JBJ3i5f2Y8wtlgl9GGQ1wTnD1vGK3F2CloorTTTGSlI4ZCh</RequestId></ResponseMetadata></ListPolicyVersionsResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '825744fe-d19a-4b30-a735-1ea459e7688e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeletePolicyVersion&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08&VersionId=v1
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: y5CTdomsAJ8wq9ztY2QsVq8tNJogwAl9mkTAjQkG9GCBSzZiAeGt
        body: |-
          <DeletePolicyVersionResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>y5CTdomsAJ8wq9ztY2QsVq8tNJogwAl9mkTAjQkG9GCBSzZiAeGt</RequestId></ResponseMetadata></DeletePolicyVersionResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0955a4a9-def1-42c4-a74f-e95f299a8795'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeletePolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Uc9oZS88cQKHpFWQS8Kql0mAoFtIm45eyrDNPJbIPzM1Q5xnIO59
        body: |-
          <DeletePolicyResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>Uc9oZS88cQKHpFWQS8Kql0mAoFtIm45eyrDNPJbIPzM1Q5xnIO59</RequestId></ResponseMetadata></DeletePolicyResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a7182bf8-e4e8-4adf-934f-d19916648a88
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeleteGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ehLU144NvPHGjCKsA28pIyDjwqDPDWEW1X1ZEaAvf0jvLDXVw6HW
        body: |-
          <DeleteGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>ehLU144NvPHGjCKsA28pIyDjwqDPDWEW1X1ZEaAvf0jvLDXVw6HW</RequestId></ResponseMetadata></DeleteGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '28f778e0-e135-481b-aa52-ac9b397282c7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeleteGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Gmh6B0YLoDIZdpGt49gG8M6teZuYBMmRjBNLhcqsMK2TsyoUb573
        body: |-
          <DeleteGroupResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>Gmh6B0YLoDIZdpGt49gG8M6teZuYBMmRjBNLhcqsMK2TsyoUb573</RequestId></ResponseMetadata></DeleteGroupResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3e5975d7-fa79-43b4-8671-cc7641586eb0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PCpyF1rzEaclaeYeqf5mLgRRBEkYWEzw6hrcSasJ8o9scg7zFfBK
        body: |-
          <ListGroupsForUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListGroupsForUserResult><Groups/><IsTruncated>false</IsTruncated></ListGroupsForUserResult><ResponseMetadata><RequestId>PCpyF1rzEaclaeYeqf5mLgRRBEkYWEzw6hrcSasJ8o9scg7zFfBK</RequestId></ResponseMetadata></ListGroupsForUserResponse>
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '27959ee9-bee1-4305-b6f3-7698dc76070c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182926Z'
        body: |-
          Action=DeleteUser&UserName=analyst&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2Ei6HMcnOqvUqTSl7A7Kjyz3YxXvt0gzLhMgEK26tOFxKgdRBSqd'
        body: |-
          <DeleteUserResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ResponseMetadata><RequestId>2Ei6HMcnOqvUqTSl7A7Kjyz3YxXvt0gzLhMgEK26tOFxKgdRBSqd</RequestId></ResponseMetadata></DeleteUserResponse>
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '960c608a-fb8c-4dc4-abed-35f02781976f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9GUaoWGLWY4Xznav8ikacIm5UhedQ8rm4v7ifzlkHvVlrmpEUloX'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED06XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>9GUaoWGLWY4Xznav8ikacIm5UhedQ8rm4v7ifzlkHvVlrmpEUloX</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_account_password_policy
  resource: aws_iam_account_password_policy.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8fd5aec4-f41a-420c-87b3-d0100c923c26'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetAccountPasswordPolicy&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: JpdG285m0nXri8GFSgZitmAqBuKofv81IGphKa00xQstmgwhGCsX
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>The Password Policy with domain name 123456789012 cannot be found.</Message><message>The Password Policy with domain name 123456789012 cannot be found.</message></Error><RequestId>JpdG285m0nXri8GFSgZitmAqBuKofv81IGphKa00xQstmgwhGCsX</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.analysts
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d326648f-4627-4468-a50c-a8477b1714a5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetGroup&GroupName=analysts&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: wTSOEUjrmpNYm5NHfoSSlKJUfelGd4mrIzTIAKkCPcUxgLpigOQR
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Group analysts not found</Message><message>Group analysts not found</message></Error><RequestId>wTSOEUjrmpNYm5NHfoSSlKJUfelGd4mrIzTIAKkCPcUxgLpigOQR</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_group
  resource: aws_iam_group.auditors
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: add3e259-b2ac-45e3-a7ac-340517c4a49c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetGroup&GroupName=auditors&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: KVPN10IvyDffIiJ7OVuUzvjMj0jWoRyyo89JHKkXHvWmGOkjYeJ5
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Group auditors not found</Message><message>Group auditors not found</message></Error><RequestId>KVPN10IvyDffIiJ7OVuUzvjMj0jWoRyyo89JHKkXHvWmGOkjYeJ5</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_account_alias
  resource: aws_iam_account_alias.main
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d5f3edbc-ff05-42b3-a9df-7fb7a585cd44
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=ListAccountAliases&Version=2010-05-08
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Slc8VWw3VMhS0KNgQw5OYosQmLaoxDUkgTQjk0n7lvgaEw3wHKJu
        body: |-
          <ListAccountAliasesResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><ListAccountAliasesResult><AccountAliases/></ListAccountAliasesResult><ResponseMetadata><RequestId>Slc8VWw3VMhS0KNgQw5OYosQmLaoxDUkgTQjk0n7lvgaEw3wHKJu</RequestId></ResponseMetadata></ListAccountAliasesResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_user
  resource: aws_iam_user.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: eae0ef61-bcdb-4381-916c-8bd694d1a0e7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetUser&UserName=analyst&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: daZCB6daZToXbYFNFCzop6L7a9EXEaF5hyaxj823kgSiPZAQv0fU
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>The user with name analyst cannot be found.</Message><message>The user with name analyst cannot be found.</message></Error><RequestId>daZCB6daZToXbYFNFCzop6L7a9EXEaF5hyaxj823kgSiPZAQv0fU</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_policy
  resource: aws_iam_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7535ee75-5e13-4be0-80d4-6ffb09609324'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Freports&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: ETN9p0HCecwRgJQwBJaEX2SpYIgj6icnzCYtm296MHPEXGsoxBoD
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Policy arn:aws:iam::123456789012:policy/reports not found</Message><message>Policy arn:aws:iam::123456789012:policy/reports not found</message></Error><RequestId>ETN9p0HCecwRgJQwBJaEX2SpYIgj6icnzCYtm296MHPEXGsoxBoD</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy
  resource: aws_iam_group_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cfc4813b-a64e-4678-8229-015d2db7c169
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=GetGroupPolicy&GroupName=analysts&PolicyName=reports&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: EXXidX0nI9foFfqUcKtHaov8rPcfAIOmijRyraKb9LermeHRvZpC
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Group analysts not found</Message><message>Group analysts not found</message></Error><RequestId>EXXidX0nI9foFfqUcKtHaov8rPcfAIOmijRyraKb9LermeHRvZpC</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_access_key
  resource: aws_iam_access_key.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9f15d14a-ed97-4031-8f77-48237acac1e9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182927Z'
        body: |-
          Action=ListAccessKeys&UserName=analyst&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: AVrzM9bVcmmmxUjedvnH9vu5dtyFrjSskoeAHfKUMrkPDd2Jx1BE
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>The user with name analyst cannot be found.</Message><message>The user with name analyst cannot be found.</message></Error><RequestId>AVrzM9bVcmmmxUjedvnH9vu5dtyFrjSskoeAHfKUMrkPDd2Jx1BE</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_user_group_membership
  resource: aws_iam_user_group_membership.analyst
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9f27116b-4267-40d7-adb0-5577e993d8a0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182928Z'
        body: |-
          Action=ListGroupsForUser&UserName=analyst&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: PfK322vZNwnqb7hblHevTJIZDo4fADTJU3RQ20PxeppucHCVNy0N
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>The user with name analyst cannot be found.</Message><message>The user with name analyst cannot be found.</message></Error><RequestId>PfK322vZNwnqb7hblHevTJIZDo4fADTJU3RQ20PxeppucHCVNy0N</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_user_policy
  resource: aws_iam_user_policy.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '924e6f49-2c1d-448e-9403-60755397673e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182928Z'
        body: |-
          Action=GetUserPolicy&PolicyName=reports&UserName=analyst&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: hzxqAaFsbcMrk1uUH7Jn6Z5eqmPA2BXbGuYqriosslzFSKiYYByE
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>The user with name analyst cannot be found.</Message><message>The user with name analyst cannot be found.</message></Error><RequestId>hzxqAaFsbcMrk1uUH7Jn6Z5eqmPA2BXbGuYqriosslzFSKiYYByE</RequestId></ErrorResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_iam_group_policy_attachment
  resource: aws_iam_group_policy_attachment.reports
  exchanges:
    - request:
        method: POST
        url: https://iam.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9f80b94e-290e-45ec-a17f-1ac1fd733fe6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T182928Z'
        body: |-
          Action=ListAttachedGroupPolicies&GroupName=auditors&Version=2010-05-08
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:29:28 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Requestid: XRHOUOMtPxm1biLNnQq5nqOrc0iusWAE32Fki42YoQXtlkbEOZpx
        body: |-
          <ErrorResponse xmlns="https://iam.amazonaws.com/doc/2010-05-08/"><Error><Type>Sender</Type><Code>NoSuchEntity</Code><Message>Group auditors not found</Message><message>Group auditors not found</message></Error><RequestId>XRHOUOMtPxm1biLNnQq5nqOrc0iusWAE32Fki42YoQXtlkbEOZpx</RequestId></ErrorResponse>
end: true
