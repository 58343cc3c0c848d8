version: 1
recorded: '2027-01-05T18:37:00Z'
setup:
  configuration: a23f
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
          Amz-Sdk-Invocation-Id: f96789b9-5302-4575-a0bb-ca29b8c4d749
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183720Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:20 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: V0oG6YUWxisTI7ZqdmnTTbF94VlYTwbdZfqCxUBRuSO1YIUbyL61
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>V0oG6YUWxisTI7ZqdmnTTbF94VlYTwbdZfqCxUBRuSO1YIUbyL61</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '38a7d1b2-6a6f-43cd-9e36-24691e4ab30f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183724Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bio2Pc9a6BdGTcuidtBFH7V6pzi5lqCA0vZlnnBVKgE8OZjtCrVo
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>bio2Pc9a6BdGTcuidtBFH7V6pzi5lqCA0vZlnnBVKgE8OZjtCrVo</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '36fe6c54-0c7a-43e0-a22d-264e3ea4df83'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Acl: private
          X-Amz-Content-Sha256: a2531158b25edb57200e54140cc1b12d0af943f596ea467c2fbbedcc16223cc5
          X-Amz-Date: '20270105T183724Z'
        body: |-
          <CreateBucketConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><LocationConstraint>eu-west-1</LocationConstraint></CreateBucketConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '6GudIv8woEBOPHMpyoBWwqDRZ8Te01zafdZcZrn3Qz53mxTI8zI1'
        body: |-
          <CreateBucketResponse xmlns="http://s3.amazonaws.com/doc/2006-03-01"><CreateBucketResponse><Bucket>example-site</Bucket></CreateBucketResponse></CreateBucketResponse>
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '3cfbdff9-66bb-4b8d-b4ae-65faab6d845b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: PLL3gnkDtwt0JRLTLtIcraZpUig6Gw9FDNY6b0jJdEL9YGo8xNu0
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: f01b5483-34ed-475a-a239-d77d51ec1253
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: d6UCcbkpJ3utnebp59QKwNRrHlaNrcHi6X2TMpZTbAALsQPMalbl
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '478a9e4b-08a5-456b-a427-b7a624c1bfa7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '5xJvVAp5DCYqv7api1OqzH7LgOfTAgdwO4GwciNLX5Mjw6TID5nr'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-site</BucketName><RequestId>5xJvVAp5DCYqv7api1OqzH7LgOfTAgdwO4GwciNLX5Mjw6TID5nr</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?acl=
        headers:
          Amz-Sdk-Invocation-Id: '1f788ba7-4aa5-4bba-957f-a093ceb65879'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: WnD3v9qVkyTJRVRHDjN4sFPyAxQxa1KES1igCHMen4VC9cHJrbI4
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?cors=
        headers:
          Amz-Sdk-Invocation-Id: '4350d809-1f18-462d-b992-f10c68b11eed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: UlpjK38vtWcnMsBTnQI38i8VkzrwXWsBC9xl73Sk2hC5W8PWK7kW
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>UlpjK38vtWcnMsBTnQI38i8VkzrwXWsBC9xl73Sk2hC5W8PWK7kW</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '704b00a4-5a92-4408-a89d-abbda5c1c7ef'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:24 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: l9DYO4ncJQP0qQnOdUIHiAI74VirXrN5GF86Gzp5msVNrSrfwBJI
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-site</BucketName><RequestId>l9DYO4ncJQP0qQnOdUIHiAI74VirXrN5GF86Gzp5msVNrSrfwBJI</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?versioning=
        headers:
          Amz-Sdk-Invocation-Id: cbaae439-eef7-4bf6-8e37-bff11e3a8bcf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183724Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: eQ9ucpv9ONuQFzFJpEvaHV3O3mC6TR9o0N4wrfiVCGOG3k8yiqZU
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: e34cc985-822e-4bbf-b301-7e613ddc35b8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Q7SIMEVXS8LH6m7McdkO3Nsy6h9hvO5yI9yHE2txbNplkBFd34Ni
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: b95b3f5c-cd34-402b-903a-f3f4736dc69d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: VQF8tjVibK1BuAE4RFPV1hosbqcIozBbZlAvkFPfx2U5TuH1AMGR
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-site</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?logging=
        headers:
          Amz-Sdk-Invocation-Id: '7c1fb5b6-f076-490a-bcbf-09e400788397'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: femJ0o9SFbWe4ZDy0ycy3Y2nhK478ahDI87Gfi8Xccvce6cCnmoX
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: da5e5bc3-f271-4102-bd84-d38f3ee4a059
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9r4PX6q2g3LF2ewcGLwoCcHd6jkv7g9epYUyOliAtRIkYQXbZ3bo'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>9r4PX6q2g3LF2ewcGLwoCcHd6jkv7g9epYUyOliAtRIkYQXbZ3bo</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?replication=
        headers:
          Amz-Sdk-Invocation-Id: '17128d01-534b-4f6c-84a7-bd5efb64c72f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: phwZYUoy2kqvNxkp814G5dtyirldH1anMeY5Vq1vbh6NqEozu832
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-site</BucketName><RequestId>phwZYUoy2kqvNxkp814G5dtyirldH1anMeY5Vq1vbh6NqEozu832</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '080b5c22-aa65-4360-b484-dff1893daaff'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: BGX9iMuros8XF6ASnZPjLsdiIRWEWUI9qEHBowtDdkNRjgPH1KsJ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ServerSideEncryptionConfigurationNotFoundError</Code><Message>The server side encryption configuration was not found</Message><BucketName>example-site</BucketName><RequestId>BGX9iMuros8XF6ASnZPjLsdiIRWEWUI9qEHBowtDdkNRjgPH1KsJ</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: e545e4a8-f88d-4667-ba75-1950a563b05c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: KMDQJEQF4royVuvrHZW9eWxI76faVEMp8MpIq68yWP5TSLKy3lfT
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '1c312b8b-59b1-4fc6-9daa-4a1c4bb44510'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: vHxi6pqBmo3n3pYnhMeFBr7H51ccid3ikobiChdLByE1fdnxMtNt
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-site
        headers:
          Amz-Sdk-Invocation-Id: '4f47e9bd-98b3-4b1b-a119-c83066a5e1e4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183725Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:25 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pBMPy9Xg8jxM9sS1PEH5RGAiY18JkwovaR3I2nZ4PF37TH2TOopG
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '12cda2c7-b8b8-49e1-b7de-6b03c296c993'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183725Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.CreateRepository
        body: |-
          {"imageTagMutability":"MUTABLE","repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UyM9hGVOzkczrpxNH9BTz32WcsexVgLjmw77bpTubu7kEUfN526C
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6aaf9f24-e1d5-41ce-8ae0-1a70e95ca9ad'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183726Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PwLZHLhBGvHV0OR1w3ZncVES2PbhI3XgmiRGfHiPy5z9dSI2Tg7O
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '82a260ab-2cf8-4a77-9336-40b235f7c243'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183726Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: T19AO0dNp5MtxA2e1KjndS8pPZoCAlojAtEtn0k1sESNhwOmfvAh
        body: |-
          {"tags": []}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?x-id=PutObject
        headers:
          Amz-Sdk-Invocation-Id: '6f1a985d-f0df-45ef-b29e-cb9ae588c545'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Encoding: aws-chunked
          Content-Type: text/html
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amz-Date: '20270105T183726Z'
          X-Amz-Decoded-Content-Length: '17'
          X-Amz-Trailer: x-amz-checksum-crc32
        body: "11\r\n<p>Revision 1</p>\r\n0\r\nx-amz-checksum-crc32:bUPoUA==\r\n\r\n"
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Etag: '"a2fb20cd55099a0efd548bdd79fc2225"'
          Last-Modified: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: klaBxZbPdlibyyDzN7s25U0DNMOrDulwPIN1Yh54ZqyiNKyCuqYE
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: '2fb89c53-f6bf-4bbb-8c60-4e65a827693b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Accept-Ranges: bytes
          Access-Control-Allow-Origin: '*'
          Content-Length: '17'
          Content-Type: text/html
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Etag: '"a2fb20cd55099a0efd548bdd79fc2225"'
          Last-Modified: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amzn-Requestid: je37XkysaMBOdgDgEyE7m5iO09pKbZqPZ8ZBe75gcm6VXxvTWLMx
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '5fe84dd7-ced8-47e2-bf9d-e125a9bf7390'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: IiA23zJZGvDuVb5Ee2ihwyPvIY2IfxC1sXVqQRv4gwAYD2eOyded
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet></TagSet></Tagging>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '425592c5-dc2d-49ee-9e6d-00dad5fe3c88'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/plain
          X-Amz-Checksum-Crc32: '1uoyAw=='
          X-Amz-Content-Sha256: f34bb2abde1199f18d821d52db65bccea04d5bee561e311ab9d032dafa619761
          X-Amz-Date: '20270105T183726Z'
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '2x9gXK9IRPYETXGeewWcs9uQwxzhiGegosj6ZP2Y1HoURGs0WZbd'
        body: |-
          True
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '4f9458c4-9b0d-4215-9af2-d0183e090f71'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: JjMmMxawHVvt8s6oVaX355Eu2W8IoQUcYVS8XlnnAy8rGIntyPIw
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '5ccf836d-e245-480e-bd83-6a7b0b76a815'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Evoa0kFOr46GMWluhDbvrl5wAPvO68pRr8aoHwOgJIXJCF5HX7iK
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: c4d3eb04-b1a8-4e15-8315-47486ae04d38
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Checksum-Crc32: '4u794w=='
          X-Amz-Content-Sha256: '6a9acac2a30e473dcca0451ae9f151106afe777872d2e89c428ffe00b369c42d'
          X-Amz-Date: '20270105T183726Z'
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: fCXpQenvKF4IupGMqNB5r8KYNRW7yiwBRaj8WFMsmVm4nAPrHs1b
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '24be5f58-d7c4-4f19-8f6c-1b81f285b7a1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: eo7zoEVnXCBe0SagitdPqDMUd7AKFFg4JTm8ss4FNSUFxzMn3twX
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '9c178644-1aba-4257-ba1a-5f14a695996c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: XOMUu2JhtpsbA5Z5PL4AejggZt35VEJmMfRcCCl7MaIasC6WfsWE
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?location=
        headers:
          Amz-Sdk-Invocation-Id: '2097543d-880c-4496-a2c9-53259f243b1d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '3AlJM9R9C2E4aBrlh8KoH8QkW0DJmLUVagWXDMjzSrjug7c9IAK5'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><LocationConstraint xmlns="http://s3.amazonaws.com/doc/2006-03-01/">eu-west-1</LocationConstraint>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '48ec197d-10f8-44e1-b726-24c8e13915b2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Content-Sha256: c4f7d938e668cca730bb9f52f713bc535579f2ed4ceec90a5415b9e53d97ec0b
          X-Amz-Date: '20270105T183726Z'
        body: |-
          <NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue></QueueConfiguration></NotificationConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: GhOBXbsIeWbHEaG1dGq1j6slL3m53IBd1MvbaRk2lLG3QuNixy9C
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: a2a57475-a478-43d0-82b5-9501a90a09fb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: b59bc5TRDr8GzatvNuLTRl8zgelv1tqN3CB0XVbZ5prKRueZcSPB
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event></QueueConfiguration></NotificationConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '7fc66171-d949-4a1b-9fd8-5df916c664ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: V7g2ly0peybO0IbuqrkMwBAJWe61hxnqxowBRNTBZfbF1xPb34X7
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event></QueueConfiguration></NotificationConfiguration>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '8f00afea-e80d-4417-90ad-7b94174e8e38'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Checksum-Crc32: uqUmTQ==
          X-Amz-Content-Sha256: cc498bd1cc58d45ab57f56e82647e126e3d4f80a5a0c6a081db1860f7ff14d54
          X-Amz-Date: '20270105T183726Z'
        body: |-
          <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '12eCnB8ULxWFn1iRvcw3nh0Id9RPVoGL66s0P7FswAUi7rpHDoDS'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '05c3a615-9aa4-49fe-82f6-0e516a1df724'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183726Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: c8jYnWSujCuex3RuMn1Gf4WBP5As2RpsiW4oycgdu7Hefur9BxXZ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: c581a886-5c33-48ba-86e2-8ec74a5dd7c9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183727Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Z3KjsTwdOokjepQO4eiXBjiQWg9inkdBvq2hu1ciCYlPa3VzCs6A
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: '13a07228-9431-4b37-9e82-17203e5591b7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Checksum-Crc32: cK9COg==
          X-Amz-Content-Sha256: c1c57c30fdee39a1c0607025bcd6f8c64f3080fa450873e0fcc0bf6619e18785
          X-Amz-Date: '20270105T183727Z'
        body: |-
          <OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '8oUlmtbTlsYIS1ws38j3943wcQiRYxfKEsbcr5YZBHzurAzVgKa6'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: '5a8d4b2c-227f-46e8-b28d-468563bf9221'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183727Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: WX7RtyLVfU7zCE2mVYNoOterfzQ23WjujNpUDKV0HOQkvB8tXAMn
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: fe154a36-030b-4837-8d71-dc6947e124fd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183727Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: hIMSJ2585aGRln6unf49BzU5WCZXRgEebI87dWBvFlInj1sPA1cl
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: '6ad2596f-5334-4ae9-a883-9b13df6c054c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Checksum-Crc32: C122+A==
          X-Amz-Content-Sha256: '4e44e4365fb042a97fde07ea05f4f7bfa1e650b2819717a96bc4c4a1d1c4c1fe'
          X-Amz-Date: '20270105T183727Z'
        body: |-
          <PublicAccessBlockConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><BlockPublicAcls>true</BlockPublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><IgnorePublicAcls>false</IgnorePublicAcls><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '0pP7LZXfOarRWPORkEwjJl5fIS9GaEYJuqd961aorA3EPWACzgtJ'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: '191c60b7-c960-40b4-86fb-e5c38e66d182'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183727Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: P2goQD2FCU9pQdqZ9QEDspzpG5YvaWtBRt3XCzh69yooDVEORI8U
        body: |-
          <PublicAccessBlockConfiguration><BlockPublicAcls>true</BlockPublicAcls><IgnorePublicAcls>false</IgnorePublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: '7a23ca6c-a9dd-4d34-9b44-8e672dd0322f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183727Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '4bKSQ9JSO269HkgVxifDuEoRK5QzwWli0R2sIswjxvGA619kqZmk'
        body: |-
          <PublicAccessBlockConfiguration><BlockPublicAcls>true</BlockPublicAcls><IgnorePublicAcls>false</IgnorePublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '638c18c5-60a2-49b0-b2bd-381db5fb1f2f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183727Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.PutLifecyclePolicy
        body: |-
          {"lifecyclePolicyText":"{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}","repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FsTVXDm74JElA5mCHulxhwuiJLJy9PRA5DeQnAzDCWewg1NpWNbz
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}"}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3d8b42ce-caf1-48d3-8c54-ebccb4c0d0d4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183727Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: g7zfJtzfgDtcKqp6KYzVfwrylKeg4T6xWwsoNblfu2DadNTcsk0T
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}", "lastEvaluatedAt": 1799174247}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4ac203b8-c017-4ac1-91e0-6ed3edff9b50'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183727Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.SetRepositoryPolicy
        body: |-
          {"policyText":"{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull1\"}],\"Version\":\"2012-10-17\"}","repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XO8edP3P5YwUepxsGsEUQMDKAUdHsnpbG2VIMe2ExhSqa8c54BpB
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull1\"}],\"Version\":\"2012-10-17\"}"}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6c9e0c6c-8c35-40b2-8990-ed79ce774cdb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183727Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:27 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vE0BKmZ0LqgWGADnoCjMKzrZUOfDVsaGaDPX7iBXsIMj98FLPa6D
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull1\"}],\"Version\":\"2012-10-17\"}"}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '0663549a-352e-48be-8537-efc89e5be43e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183729Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GcX9zUtICItHz1ZzMO05VvATOWmc7BMFVxTJP7O8uB51MZ6pefJM
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GcX9zUtICItHz1ZzMO05VvATOWmc7BMFVxTJP7O8uB51MZ6pefJM</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '97c3970a-8512-4511-b7e2-ec80d3d630aa'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183729Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: YNYx2biB1IdMy3Uvu3VpUU3IYNgZcNpSe8F6o5VBauIIBO8s4eHx
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c4722946-2999-45fb-b5eb-8ea2a24dd725
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183729Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pEvQNNT534qZ10R7SJuPUxeK086b9FFUcV2qC83Ep5V0F7cvMAIs
        body: |-
          {"tags": []}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: f50ba706-f746-4576-a598-bcb86c537102
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: JF8DJEXvDdQj7PDTwzynVSmGeOn83gQ878oYQmHCRCdZJ6OnlNqy
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '974ed3fa-5dad-47fa-be23-a9c1852d7a16'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: jmpt48iXnhe4kil07IUaJTVOHyOjodHL7PnFGUyq8u2jCREswlcA
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?acl=
        headers:
          Amz-Sdk-Invocation-Id: '30d44f7f-6aca-49dd-bf15-961f4f316167'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: LPwHjn2QvwiHmfRGnrMqPPpDe28jpgcUg8F8iKihXXssrkwfdQmK
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?cors=
        headers:
          Amz-Sdk-Invocation-Id: b3d977d8-3a69-4d5b-9e0d-b4708a491d64
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: VGTJeqEjcLTfP6UiR67pipbT6qJZNTpN2tN9Wuw00SRV684xZFOA
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>VGTJeqEjcLTfP6UiR67pipbT6qJZNTpN2tN9Wuw00SRV684xZFOA</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '4b120853-bc3e-4f6c-b115-630847579969'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '1pmO9GSdE8AtePrWsfSpLdgwUV7017taL5Yuuvs3MVSMMtIl0YOj'
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?versioning=
        headers:
          Amz-Sdk-Invocation-Id: fcfc42a3-c55a-4c67-8939-4a7a0fd4d13c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: AHiGf3rQM6Nr7DLxXlcW03iD9xYTYxT3rDSCld1X2uV2GDMEth7Z
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: f085342b-b273-4004-84a7-b3687e05b2f4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: vJnmV3WBk9nMNqpyu9OZTvzTvNncfDXrXwGaWXz75Xt2QmbbCqFv
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: a4f12ebd-70e0-4463-92e3-d88cd8bbe99b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Z93NeCOlz1d940vYmVSSVDzgFadWyvpT6yo9g8jYROCtFAJVEYpQ
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-site</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated><Contents><Key>index.html</Key><LastModified>2027-01-05T18:37:26.000Z</LastModified><ETag>&#34;a2fb20cd55099a0efd548bdd79fc2225&#34;</ETag><Size>17</Size><StorageClass>STANDARD</StorageClass><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner></Contents></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?logging=
        headers:
          Amz-Sdk-Invocation-Id: '35db7221-87d8-4206-aeb4-905bcac94f24'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: j1TgW0U2T08o7K8cToHcVVR0wUeY4jzg7IUGwW58qwY1zsCT8Gbk
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: ca5c48ef-0360-4247-b4f2-572d5bc39dac
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: PvdySr4dwnzJXg8vQoHW3eljGijFVwDoL3sOvM5ZIglkxIueLdbO
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>PvdySr4dwnzJXg8vQoHW3eljGijFVwDoL3sOvM5ZIglkxIueLdbO</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?replication=
        headers:
          Amz-Sdk-Invocation-Id: '3f586e45-4b48-4b73-8150-dda9dd819ca2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '5EDK1X4xhG4ZwnFmW4w4U0cF9AKukuQIu8ajlyOfTzVyusdiiI86'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-site</BucketName><RequestId>5EDK1X4xhG4ZwnFmW4w4U0cF9AKukuQIu8ajlyOfTzVyusdiiI86</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: a7554933-895e-4ccc-94cd-a14afbd03f69
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: fKZpIViC98eke6wIsog2zt9c8Ykjs8xc3yRkcsyOdEv6s156a8Km
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '87ccb1e1-9cee-406a-aa5b-2d79352b9f87'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: YWMKs1YGTYPqddg6PDGlAkNn5TemRCtosPOx9yEClwhgyxbGktnX
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: cc6c70f0-66e8-4302-9a9f-6ef518934dc1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: kbK85hwoDC6QinI1kIzAy56ruQTgUu95FgwCkxp20yugU6Z4ORf6
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-site
        headers:
          Amz-Sdk-Invocation-Id: '6040e8c5-e777-4ac0-85e8-0498c507ae14'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: y50rvVSxFsXIelURiIKQPktDUFB0czhAqnUCU3A59JtMNUpzWUYr
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a3659ba3-b3f9-4e59-af0c-45f4333f2aba
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183729Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: e7pAeG06UO51qq55axKT7UzK2nJrgBx9zqsJ5p2nsLCrrVRxxTNN
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}", "lastEvaluatedAt": 1799174249}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: d72f61a5-f26b-41e9-9ba5-d7d6e8477c10
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183729Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GlxeK2y1UUh5ttORwaQw4FEXdkw2XtP4BoCkyfdGBBPoawSLj60Y
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull1\"}],\"Version\":\"2012-10-17\"}"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '7954b54b-d868-42e2-be4c-b0b5fd6e6897'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ubh4z0CH0UGdIFEmCC32V6oZOXcijGZik8bWLglDN6KY7zQ6HoJT
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?location=
        headers:
          Amz-Sdk-Invocation-Id: c82c52f0-d015-4e00-9609-076ff91112f3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: OX5yPiehSXLQVype48npWwzS0dbX6Ohd8njJwS7KRhnH0cMT2h3q
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><LocationConstraint xmlns="http://s3.amazonaws.com/doc/2006-03-01/">eu-west-1</LocationConstraint>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: afe17722-c20a-48b7-b16c-aa02b0f1cf67
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Accept-Ranges: bytes
          Access-Control-Allow-Origin: '*'
          Content-Length: '17'
          Content-Type: text/html
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Etag: '"a2fb20cd55099a0efd548bdd79fc2225"'
          Last-Modified: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amzn-Requestid: etQ3EucgCctID4mxrZnUSTlVfB8mcc9LObKUMQnDIQyT3xs2hMh4
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '8e4cdf36-eac6-4f4c-ba8e-6c0cd9570fce'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: KGC8NVEkR80McsvuPIw4etY7yyMQzYzouuTrE88hYVfdiUounn7v
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet></TagSet></Tagging>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '0c68fd59-679e-4789-ba10-036667d0d2bf'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '3xVeyqEiXnAnZrGOVvz5fLtL0j7tm1fdM1fWw8Y7dEx0QVPBPtIu'
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '44745557-0773-47d4-8ac4-202c98bd2398'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Ib6Usfh31VtCbX30UNGsZRSJ7r2W5WozjB1AiR8yxzL3EJc9uXU6
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event></QueueConfiguration></NotificationConfiguration>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: e41f79b8-8542-4fd2-afac-f6aef248c50c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: OQbZhFaGeOy80syohZo7g1rOD6uFSDSxm7RHqzpcOpEVBHhsucYL
        body: |-
          <PublicAccessBlockConfiguration><BlockPublicAcls>true</BlockPublicAcls><IgnorePublicAcls>false</IgnorePublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: c608dcf7-f0eb-4db7-b274-46f9b14187df
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: C4i8ElmPqX7NvdOR9BCYDGrwwgymvDYVsqf1KcDg31vXbL6tBKES
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: a3f9217c-b95e-46a1-819c-83c1dff760b5
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183729Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:29 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: kVweXuLeMTjq5KfpShrFFm8gkoSeiOAObfEPLBnRNvTe5Rz0IZCK
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: cb63fe8c-5b06-49b9-9418-b24d49507d16
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183731Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7tHH0xfQ5qhxpbv4XH7T1q6RXmrswotOgLQrhXYANRwoFO4NqZBw'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>7tHH0xfQ5qhxpbv4XH7T1q6RXmrswotOgLQrhXYANRwoFO4NqZBw</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '1645e664-4e3f-419b-b801-2e6ea1fe9ac3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: VsamVvlBXG1CNPrGkjl5aAlliM86KUtEgt7aaXmHA2k3vCOxHXeB
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: b06c44a2-b400-48fe-9f9b-967c025c4fdc
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ShIUSWdURtpuMmEgamESJH9u17QhbFN9mHZBnfs6YipfpKwlCSCn
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?acl=
        headers:
          Amz-Sdk-Invocation-Id: '285899c8-aa22-4fcf-badd-7c530b489338'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: cbvJJlCVzVhtDuXYBvpEDLYd9L1YhDdjKGzgC2rKMaMpKl3YWEaO
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?cors=
        headers:
          Amz-Sdk-Invocation-Id: ed4face2-0437-4302-a5f4-575957c45235
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: EFoLnrpNA2aHp7vcBJgjkkqR4rUq6dQNSivQpsvOk57PZ03eDsx6
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>EFoLnrpNA2aHp7vcBJgjkkqR4rUq6dQNSivQpsvOk57PZ03eDsx6</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '4cb88bf6-da2f-4cd9-b42f-799ecf23e9b0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: NKyFefO9T9ba5Fa9jg6ZojGxLSN27SXOvcRWB4vZ5Cvs4ExukuEo
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '4477803c-4e91-4a74-8a95-d5c115c27d16'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: fsoDkKQqRrgk1Dvi4WIBDuzclGNlMrW2AtEPQAcKmdjl0jsC03DT
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: c33d4995-81ac-46d3-98b6-702f3bc4cf46
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zoJUAy7r681g5O0dwsi4KlBYTv05OJKrmhwzoAOogOuW5GYqNNp9
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: '2d565aa5-b9e3-455e-b521-3057faa79004'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: rpfkE5f8WtzjhLMANWCw9OiufCmxyv0Ts5jOi6MmqA2Wo7kmZLpe
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-site</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated><Contents><Key>index.html</Key><LastModified>2027-01-05T18:37:26.000Z</LastModified><ETag>&#34;a2fb20cd55099a0efd548bdd79fc2225&#34;</ETag><Size>17</Size><StorageClass>STANDARD</StorageClass><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner></Contents></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?logging=
        headers:
          Amz-Sdk-Invocation-Id: eb5ecfc8-53e5-4939-9ade-ad9601122f06
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Xta6SMFLqH34y1vYifg2yhtKoTJ3ae4L7rDXbU0E85ecuyJQfQei
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '6653873b-2f16-4822-add2-544e102384b3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: JiJwq4bfxpqokFB3x3JNEz7jRbQDXFQDcvTcKtXdPrfexatzMBmf
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>JiJwq4bfxpqokFB3x3JNEz7jRbQDXFQDcvTcKtXdPrfexatzMBmf</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?replication=
        headers:
          Amz-Sdk-Invocation-Id: '912264d0-e66a-422c-ab81-d17223b21120'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: EDvD7UJo4ye1FTRsjQpk0EcXihr82uBoac0BR9y9faNVvXKHaWNM
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-site</BucketName><RequestId>EDvD7UJo4ye1FTRsjQpk0EcXihr82uBoac0BR9y9faNVvXKHaWNM</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '8c750dab-8143-4f81-a5b9-645c7c7c64da'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: bD04KFpKqGfsUIdUzpmjaYHSWsom7mOPSpBgPZ0pLGErZrzijChL
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '54f4e4aa-bf8a-4137-9566-86583682d647'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: s0CZ9B8ytOzRgWRAfQVTcozQw6dv272dKMRAr8heoUtNNyAxKWJr
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '19f15971-5172-48ac-b546-a7b96cc5d04a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: uH3zbuAr9gOEsR598h6TDSxMQSYOUyytMhTor0cZbYOPg4F2A5t4
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-site
        headers:
          Amz-Sdk-Invocation-Id: d9042ec0-cffd-49e0-8aaa-c20131df49e0
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8zWz5T3MKwZajwQZFVbMAgMiLUe8ug8aUnWRWbV3uB38zgMPkKzg'
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9dae816d-7291-4e69-b7ac-84d9c3a52754'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183731Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3MYxZYVAZpHyU9XubFRC81nipKF86a77P4xFtEKozjJ6y3m1zeyA'
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2e7e5eb9-cf0e-4bfc-8feb-ea5ae8f245a6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183731Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mMuS5mN6ajRSgrYbWlqBw9iOtoRAgNY7TT2524A6cyJtXBIqOIkT
        body: |-
          {"tags": []}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: bfff66f0-ec73-4012-b486-d63f14d109bb
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: n0kzrabRwS4GGXlvq47R77hlqGqyTcJHNSnQcTPRf2xhrfeWlYi1
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '2a4a152b-164b-46e7-a368-15b9b52181ed'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: iRQgBxWLSHcl6gqLjpZPNvzo0ePDZCKzDXVGMGeYIi6YE02o1OkC
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '3ef67ca0-b67b-4828-a9fd-43d79e7a4177'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: jAKQqXRsJI97gyxNl0m1wKP2Uk0qtWyUZzHnoLhReAwuqJz3jeYM
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-1.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?location=
        headers:
          Amz-Sdk-Invocation-Id: '402d1efd-4607-4f17-9a1e-e8531132c24c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: cSBSe8LjyrH9ckgMW3eyeyZDNJTGqTtln0mpwr1bR24n4qaaydW5
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><LocationConstraint xmlns="http://s3.amazonaws.com/doc/2006-03-01/">eu-west-1</LocationConstraint>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: bdc37df3-20cf-4744-bd70-3c7c4f7da5c2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: QaHdjWqz5Efz9EjJUGfLsBOcOPPAM1IzFhlCXjzZv7KVEfyMWLaR
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event></QueueConfiguration></NotificationConfiguration>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: '5283793d-4e70-4ce8-aabb-2bc09d787012'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '5qeLDs2quHxwcDjlXng22Zd7g5VudRwYecFBJYHy13BxrB6NkRCv'
        body: |-
          <PublicAccessBlockConfiguration><BlockPublicAcls>true</BlockPublicAcls><IgnorePublicAcls>false</IgnorePublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: a93a621c-c86a-4362-a03d-6d8c4dd682cf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: yXF8a6nJUjhEzytQijqDMgM6OEW53Z7d7x4nxWFzcuiVnJNwKjcb
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v1/*"}],"Version":"2012-10-17"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: '85aef984-103a-416d-8728-dfba4e3ad51b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Accept-Ranges: bytes
          Access-Control-Allow-Origin: '*'
          Content-Length: '17'
          Content-Type: text/html
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Etag: '"a2fb20cd55099a0efd548bdd79fc2225"'
          Last-Modified: Tue, 05 Jan 2027 18:37:26 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amzn-Requestid: aHloSQe9slJVjWFYyql2MG1zukp4nysfZSUJP6CmeJh3Hnz1T6y2
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '14399fdb-6a4e-4c5c-a18f-b01adc9f3e6c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183731Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: cak3dTR3hPPhC3cL5sbxLG29G62c1OPm8CG2Mici9Dr6HdZzSYGF
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet></TagSet></Tagging>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4e6acf74-58ee-4707-b5fd-d699f279b90a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183731Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: v3TtdnF49bxunGiv0nGPgx3sdIQ9zoEwtFFK1a9IMHSdaL7kCgvY
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}", "lastEvaluatedAt": 1799174251}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2f214672-09d4-4289-869f-27054f54b2bc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183731Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:31 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lvJSI5P1aNCLbckc7UNAT6ScIQxO22IYoI8wo131shYhmJuyeRNx
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull1\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a54f8cb5-c0b7-4f67-9337-44c6d78ccf79
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183733Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: jtTXL22Bfs1jGBgYb3sHaIF4fUN8y2xHGDUiVN1NrZFWUJKkr27l
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>jtTXL22Bfs1jGBgYb3sHaIF4fUN8y2xHGDUiVN1NrZFWUJKkr27l</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '84a2fc46-fad4-4dab-8b67-3d9e87d7ce41'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Checksum-Crc32: '4AAHOQ=='
          X-Amz-Content-Sha256: '5911dce22cac7c5ab2d86b0e595943b9484a3527920016b5c5f8c60a064eae3f'
          X-Amz-Date: '20270105T183733Z'
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-2.html</Suffix></IndexDocument></WebsiteConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '181edw6uK4SWUbEHKO3DoWKvW2ThX0g9wAdiDllBbcW8bfaAgacQ'
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '27a72197-71ba-4269-b797-9e73010f26f0'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183733Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: SwMQx7o8DNXBg3tVqKCZPVCw35kW9bE0gzbbJDqgJgG0FBJrE3OA
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-2.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?location=
        headers:
          Amz-Sdk-Invocation-Id: ad850244-c89a-45f1-8979-76048026dfa4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183733Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '0ewfnmuQ5VYv7QLaqYGsNIcXUz8fVywigPOk9HHhKkboeb7PmALd'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><LocationConstraint xmlns="http://s3.amazonaws.com/doc/2006-03-01/">eu-west-1</LocationConstraint>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: e69b4ee6-7687-484f-b93f-0647555a1f23
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: text/plain
          X-Amz-Checksum-Crc32: kksXGw==
          X-Amz-Content-Sha256: '727d776a17d94a54cb41a62935ce32a34a979b70cd25fd92d3a26f5230b29e85'
          X-Amz-Date: '20270105T183733Z'
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v2/*"}],"Version":"2012-10-17"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: H6BQSigQ0SISepoa7Pg2M5GD1mraqRozFHtCOE0oWUWaTlxkj50Z
        body: |-
          True
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '44bd2ddc-ddf2-4516-8148-face442aff35'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183733Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: SaJANm9DTB9Lzs0heI48XjHFJVlF202bdFJY5RlzKTRWi3Hl4RO7
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v2/*"}],"Version":"2012-10-17"}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?x-id=PutObject
        headers:
          Amz-Sdk-Invocation-Id: '3f330d47-5193-4f7c-ae9d-e2e4345fab40'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Encoding: aws-chunked
          Content-Type: text/html
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amz-Date: '20270105T183733Z'
          X-Amz-Decoded-Content-Length: '17'
          X-Amz-Storage-Class: STANDARD
          X-Amz-Trailer: x-amz-checksum-crc32
        body: "11\r\n<p>Revision 2</p>\r\n0\r\nx-amz-checksum-crc32:KuOSgA==\r\n\r\n"
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Etag: '"e80eb9901b7577b937b2248eba5656e4"'
          Last-Modified: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Server-Side-Encryption: AES256
          X-Amzn-Requestid: VIToNnestoVeYtx03QMeTDvgfTWIFUP1182lBKAEGlhRe2XMJkOF
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: '7a7d011a-bf13-4667-9537-f6e4bf41383b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183733Z'
      response:
        status: 200
        headers:
          Accept-Ranges: bytes
          Access-Control-Allow-Origin: '*'
          Content-Length: '17'
          Content-Type: text/html
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Etag: '"e80eb9901b7577b937b2248eba5656e4"'
          Last-Modified: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amz-Server-Side-Encryption: AES256
          X-Amzn-Requestid: KE6Zwr7AhmKdnJ9Zik1f08yCNe5SSf9DVbrN1xJ2Z9iU47sZPJsB
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '73ed5e1a-08af-4773-8a76-965e5dce4749'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183733Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: aCwHVp0GeaGZx72SEvZBKgeA3xdhPU9qU7uZqdr7UbxdnfnyhWrn
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet></TagSet></Tagging>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '6f71a78c-9c67-4031-b39e-cb15a9c15d44'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183733Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.SetRepositoryPolicy
        body: |-
          {"policyText":"{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull2\"}],\"Version\":\"2012-10-17\"}","repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Ha3dfm7RxzqSh3kaBh61yDXC2AUZ3SwxG4hNlzI1gsfe7o9eIDnN
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull2\"}],\"Version\":\"2012-10-17\"}"}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9720362a-d0e2-448a-ae1b-ead2cc5a13fc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183733Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:33 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qVA7baFdPnz2jasvRrroWysz1a6QtmAG1UGNjZ17RNKLw9VZ9kjf
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull2\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c55929c1-a792-4bf9-8e69-9d266a141cd7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183735Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5BK0BpUAkIIcMuwe9nKkTXV9W3vqedzkGvmMFY4FFe75MAMaCQv3'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>5BK0BpUAkIIcMuwe9nKkTXV9W3vqedzkGvmMFY4FFe75MAMaCQv3</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: b7d79106-6148-485b-8510-c4d64b48e56b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: CgDT8dg7f4TjnxZjq9VjAQJxbVdIoGa4kkcU7u7fELCTLaFVgxIp
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: cec0e5ab-31a4-497e-ba1f-18d8a7621dab
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: pr6u6t5QmkE5xUiGOYSoPsPvaTDOAeLCNPMLs46VgwaeeKFSseis
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v2/*"}],"Version":"2012-10-17"}
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?acl=
        headers:
          Amz-Sdk-Invocation-Id: e8707e3d-d54a-4ac3-a15a-cd53dec929f1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: CLDGn9Pz0H2MF4rsNpVHkqmcEylyqoYYDfPUuYAa8pvksvz2sU3p
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?cors=
        headers:
          Amz-Sdk-Invocation-Id: '00f36b4c-f5ad-4e19-ae0a-674cd341797b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: td8tag65M1tWfsJ0LRXfrZgnpk5xPn0yx7xnrLPOzExjsOUXbuGj
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>td8tag65M1tWfsJ0LRXfrZgnpk5xPn0yx7xnrLPOzExjsOUXbuGj</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '489ec2b7-c868-4461-8910-7d450c42e0d6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: SDZTfXzn7L30OOt1YaOUVY2TTsk7Rdw4yo5XGZzoPOqYihiPPCS9
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-2.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '32052ac4-3efd-40d0-ae17-63271271b74d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: DcGclSxZuTBoiQ2F4bjeMvi1FnkZfOyczsT1OeqoLBGqXUO6orjr
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: '4c11fe28-629a-4ae1-8fb6-2048248b73b2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: N3KAKB4bDxUDT5KhLmkb26qbmJgVjasBrQnT6p5vTXDyu5nVsLuj
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: cee49dc5-af4f-43ff-b8a3-1dda2b65ab4a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: QGNArGtn0a8BNBchyQog3q9rXXmLOOH9IudC7AfHSNvwzKOwr0vn
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-site</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated><Contents><Key>index.html</Key><LastModified>2027-01-05T18:37:33.000Z</LastModified><ETag>&#34;e80eb9901b7577b937b2248eba5656e4&#34;</ETag><Size>17</Size><StorageClass>STANDARD</StorageClass><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner></Contents></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?logging=
        headers:
          Amz-Sdk-Invocation-Id: e28b1e74-a1e7-48c1-8975-301dd234314c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: eJ8cwXlWmiNSiTsshB7Egp0uWJTbOs1cvJUiMZY6S1R9Kk7rvvts
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '1598830b-a9c0-44fd-956b-4480953cbf39'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: m5gLVyBUqIgbcG2OD5Kns8XnTq5fRi7x3XjMXin2VXSi4RF3NYBG
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>m5gLVyBUqIgbcG2OD5Kns8XnTq5fRi7x3XjMXin2VXSi4RF3NYBG</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?replication=
        headers:
          Amz-Sdk-Invocation-Id: '009e3c9f-858a-4476-8cf3-05fa659c0735'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ULdYficVJeabnDe16DgzbS1iCIqrBhnGIvCTSLGIfbjL5nlwoa9W
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-site</BucketName><RequestId>ULdYficVJeabnDe16DgzbS1iCIqrBhnGIvCTSLGIfbjL5nlwoa9W</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '418efcaf-fa17-4353-a462-79e29a2add92'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: tnHWjdOtURws0FRWlQgC1fPDTFVhCVnpRvBHdtgcoisrSOicGHWO
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '2a9a7fab-389f-4b9c-a3c2-123800bb3481'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: vSwziy14Xx7ihGjTmWkMgNywmxugGKyKa59d5c8fDtH7iLuoSoNr
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: a7743ddc-2902-411b-9d3f-fd5f3c39ee58
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: GvY9IwNeON8YQFcOASpdQkLK0TwAx8rX8edmoKFGw0UhXtwhYZjB
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-site
        headers:
          Amz-Sdk-Invocation-Id: c2153e7a-5245-4a22-9172-828218a131d9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AryJ7MMqVDgJALEsWIZj1iW3YWIh8RBtxugH48GZpgUvd6yYqVn3
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5881fefa-783d-4713-a7c9-3384dbfbe52d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183735Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: c6A2kvDKELiivCK7jXja2pYmufd7okMyn8VrYNtSd9QGaptlSrmE
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a66585d7-37d7-4ba9-aec5-fd2c88b6b393
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183735Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GzEYokpklSubR0JC1sLI1x8st18CnRP9HmZc9vhHCQHVREpIDj45
        body: |-
          {"tags": []}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: f7997b12-b3f5-40ff-9c4c-ba65abd838e3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9E6AxcCwHD1vF75SUmDxRxZKqUzUwhZTlJdNkdUQE6DEvXYLgnfK'
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v2/*"}],"Version":"2012-10-17"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: cbf8d4e3-df42-47df-b2ee-4e702fd66136
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Accept-Ranges: bytes
          Access-Control-Allow-Origin: '*'
          Content-Length: '17'
          Content-Type: text/html
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Etag: '"e80eb9901b7577b937b2248eba5656e4"'
          Last-Modified: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amz-Server-Side-Encryption: AES256
          X-Amzn-Requestid: GfzS0OLrY4cLD0N7Npt14QqKx42mRQxET2r8ZOe6p880ksHoBm8c
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?tagging=
        headers:
          Amz-Sdk-Invocation-Id: '087ece94-1eee-466c-a433-a98e49bb58ae'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: gHnzGfZ3KcH7iSS5eZHo5Se7uXr2bWqf90mMfVCVWofaAlr1dMZi
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet></TagSet></Tagging>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '0742cb87-5110-4b3b-bac2-2238a9a79848'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: uldBiIYjtEqa3YbJ8X7TjWwLXW5JhzNVtYnb3RHrRzd3i1ARCgaH
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: '2b35f13b-2fe6-4497-bb02-94e313618e0e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: FfALxj0FW9u4rnVrerlmHVewHE4jG8IdNE8QgEE2AFQefpDzAIjz
        body: |-
          <PublicAccessBlockConfiguration><BlockPublicAcls>true</BlockPublicAcls><IgnorePublicAcls>false</IgnorePublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '644c0df5-6af0-46c3-932b-76bdc5beed2c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9px5jJz6DXA49XMakobmBCle3OdYjyamQL7V2NAwKunPvmWho9AV'
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-2.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?location=
        headers:
          Amz-Sdk-Invocation-Id: '4ceaddc9-e541-4fc5-9470-1b7b13c845dd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: PEYqpGdXNGuXjplPalIepXHW8joE38Pf7Fo897TTC6dbK692ML4s
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><LocationConstraint xmlns="http://s3.amazonaws.com/doc/2006-03-01/">eu-west-1</LocationConstraint>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '22bcfe0a-1dd9-432f-a536-9348845bd5e4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Ync9Io27ZTSl5J3E8cAmZlXPwb69mmtSYG7a5NcmXM2K7ThSm6RI
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event></QueueConfiguration></NotificationConfiguration>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: '1a9dca45-964e-4970-99aa-e5f2ee5c15da'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183735Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Du59Suhcr6aT4hnI16bYpmQllAqoNhMyQnj0nRLchTubetTHT6Dr
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a967dec6-3890-40d1-98e9-542259a610dd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183735Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UiIYMUPmkPcBDDWSZZ9LAthWSuSMUKzwKYXP9jebKYtrHzxnAgLv
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull2\"}],\"Version\":\"2012-10-17\"}"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: c9b703c1-f9bd-47d7-aa7b-a56acac10132
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183735Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:35 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OBpLkP1DWnGi3jOkGDgb34mGWhWtBc16QLhapL8e2TrePfXlUUoq
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}", "lastEvaluatedAt": 1799174255}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3f6b74ab-22eb-421e-bc6e-15e5faa08591'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183737Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Cwo9xCZBAPgbH8gBLY5hethky2CyoOqzXsMgkdCos7bIOuYa6uAL
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Cwo9xCZBAPgbH8gBLY5hethky2CyoOqzXsMgkdCos7bIOuYa6uAL</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '7c65f9d4-2e14-4d95-9c45-e21563d2de68'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: BdBSz6f9er3vkaNjBiO8PYiFlROG97K1ItpiNoW6UVOGj5U7WOaU
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: b04521d2-45b1-42a2-b80d-ed5394d15c05
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '1aK3e3Csd5gR955OIN7VYj5hEn0Mz2qYsvJD2YEfRxYP5ZhXyDZn'
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v2/*"}],"Version":"2012-10-17"}
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?acl=
        headers:
          Amz-Sdk-Invocation-Id: '8095fd4c-73ba-4cce-be48-e61a3cf09c93'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: svADo6fRgE5KzBceHg5My5cslzOVfHP9BpiP8TG7aKZqU4wy0tMp
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><AccessControlPolicy xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner><AccessControlList><Grant><Grantee xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                             xsi:type="CanonicalUser"><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID></Grantee><Permission>FULL_CONTROL</Permission></Grant></AccessControlList></AccessControlPolicy>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?cors=
        headers:
          Amz-Sdk-Invocation-Id: e7cef860-c095-4505-b6df-212584307559
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '0v1erMtBdOUpHriA3MLblVLsqjtvIWoebDBkrQLUFzXeOiD0ZkNf'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchCORSConfiguration</Code><Message>The CORS configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>0v1erMtBdOUpHriA3MLblVLsqjtvIWoebDBkrQLUFzXeOiD0ZkNf</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '44a0a9bf-6d66-443a-acf5-58ec3300977b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: VZkiMMCMl5PTCmWPJ25IfnFp1ZP4PsncILlF8CAPsLZrsWIqsPK6
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-2.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?versioning=
        headers:
          Amz-Sdk-Invocation-Id: '71e4a31a-88b5-4672-820f-70418551b9d2'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: DGgaIXT9kagxo9rXFrHZykbjwkk3h7XDAK1ihonK3h58qy7HU7dk
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"/>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?accelerate=
        headers:
          Amz-Sdk-Invocation-Id: '10d7ad87-392b-4a0e-ba7c-19fd4a7e255a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: vXi9cbKLVtvERGLqO4eQ6553H17Nyn2HhIpaQ2UHKXWKaRZjQxNT
        body: |-
          <AccelerateConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></AccelerateConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?requestPayment=
        headers:
          Amz-Sdk-Invocation-Id: b95ae05b-2a27-4a0b-8c53-244228aedc93
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: FNyUsYcLZV9JuO6Z6LH0o22OLf4jgppIFpOEjEYM2ySCWdQASF3E
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ListBucketResult xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Name>example-site</Name><MaxKeys>1000</MaxKeys><IsTruncated>false</IsTruncated><Contents><Key>index.html</Key><LastModified>2027-01-05T18:37:33.000Z</LastModified><ETag>&#34;e80eb9901b7577b937b2248eba5656e4&#34;</ETag><Size>17</Size><StorageClass>STANDARD</StorageClass><Owner><ID>75aa57f09aa0c8caeab4f8c24e99d10f8e7faeebf76c078efc7c6caea54ba06a</ID><DisplayName>webfile</DisplayName></Owner></Contents></ListBucketResult>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?logging=
        headers:
          Amz-Sdk-Invocation-Id: cf406b0e-cc00-47be-a739-4715b463fcaf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: lucKOiEFvNLGrYnwwWCNw5IHTjz8VPzJa4WbGei6PiGEmHCRtD6c
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><BucketLoggingStatus xmlns="http://doc.s3.amazonaws.com/2006-03-01"></BucketLoggingStatus>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?lifecycle=
        headers:
          Amz-Sdk-Invocation-Id: '3d321486-51f5-4aa1-b28e-d15a9382cf97'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: Gy8KURSoVCLpmN6aegUUAp73MjKzW8AZzIvBEBPkmaH1DiMS2Rib
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchLifecycleConfiguration</Code><Message>The lifecycle configuration does not exist</Message><BucketName>example-site</BucketName><RequestId>Gy8KURSoVCLpmN6aegUUAp73MjKzW8AZzIvBEBPkmaH1DiMS2Rib</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?replication=
        headers:
          Amz-Sdk-Invocation-Id: '1011897f-3110-4e17-9a3b-69c81164e5e3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: oXR722s0qLUmXMBEVaLhvAZbHpATaC6uRIS3h6hJkGFyC7OMcQN6
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>ReplicationConfigurationNotFoundError</Code><Message>The replication configuration was not found</Message><BucketName>example-site</BucketName><RequestId>oXR722s0qLUmXMBEVaLhvAZbHpATaC6uRIS3h6hJkGFyC7OMcQN6</RequestId><HostId>SMUZFedx1CuwjSaZQnM2bEVpet8UgX9uD/L7e MlldClgtEICTTVFz3C66cz8Bssci2OsWCVlog=</HostId></Error>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '037bbeb8-1858-4dfc-9619-1a333c992948'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: rsfhkEwqgNpoLny1iWgqnxuQJbk1Y0TM4lD9X6h4ORyjZOoNWeDH
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?object-lock=
        headers:
          Amz-Sdk-Invocation-Id: '5f16bc4d-9171-465d-957b-dad362d24156'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: TD3RFuonzgAUnJn5lxFh9gpTlbX0nkLsUIXH50wgi8XP6wMq1CZL
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>ObjectLockConfigurationNotFoundError</Code>\n    <Message><![CDATA[Object Lock configuration does not exist for this bucket]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: e7f46f43-9a9b-4d12-a63e-04f23ec9f968
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Bucket-Region: eu-west-1
          X-Amzn-Requestid: QUG9uPDfLQ2OluFSODNnPdyuLX7ySV2CZLjI29M7NaUBXAiw8bHM
    - request:
        method: GET
        url: https://123456789012.s3-control.eu-west-1.amazonaws.com/v20180820/tags/arn%3Aaws%3As3%3A%3A%3Aexample-site
        headers:
          Amz-Sdk-Invocation-Id: '1ae28b2d-96de-4647-bb76-4f830957f1c9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Account-Id: '123456789012'
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZnbnZMlsb5khQKCPcOEFeVZ0fCuOtXBUs1FQaesE16e1uxx5GPGL
        body: |-
          <?xml version="1.0" encoding="utf-8"?>
          <ListTagsForResourceResponse><Tags></Tags></ListTagsForResourceResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: a0a49a18-d2de-4c00-b0fe-a81586f2f783
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183737Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LYisLIgv2ZrFAYRxvpSNLgEauZiZEq81yQluDTRsRMyKBnuWcES2
        body: |-
          {"repositories": [{"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}]}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '33dd2594-bff1-4eaf-9c06-9d72ecf94eb7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183737Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.ListTagsForResource
        body: |-
          {"resourceArn":"arn:aws:ecr:eu-west-1:123456789012:repository/site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: egqRzfLyopJQ3ERtp0oa05XALqrdHZouDFUvigniYMM7OqvGUSjr
        body: |-
          {"tags": []}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: a54305f1-f70e-4263-b4ca-87f6005951e7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: qPCARwxfJlkVkgIjMhq4MCvqvtrusc54Uc8PhFyPxL1QzeBxr4uH
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerPreferred</ObjectOwnership></Rule></OwnershipControls>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '1c90a46c-184b-4891-ac08-6420326c7a18'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '8CPjuZWoX9feySWg43nzqHmTT6sj6ZSXOIrm3Xbju5ASlEbGvSPU'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><QueueConfiguration><Id>uploads</Id><Queue>arn:aws:sqs:eu-west-1:123456789012:uploads</Queue><Event>s3:ObjectRemoved:*</Event><Event>s3:ObjectCreated:*</Event></QueueConfiguration></NotificationConfiguration>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: e7cb0168-ad6c-4f11-a259-3ecf829bbc27
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: sH3oxrlPiMm0xooN2uQzbUoFFii2emISzjw3jtSfnQZlHXtAUY31
        body: |-
          <WebsiteConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><IndexDocument><Suffix>index-2.html</Suffix></IndexDocument></WebsiteConfiguration>
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?location=
        headers:
          Amz-Sdk-Invocation-Id: ef75987e-d563-4930-bba2-dd4e36747bc8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: kIaWNorZJMLhkRvGmvVi604fTmarEOCv4I669pGOT9XfmNY1g2gT
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><LocationConstraint xmlns="http://s3.amazonaws.com/doc/2006-03-01/">eu-west-1</LocationConstraint>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: c67c88c3-b4a8-4379-a7a6-f8ca819c9ae4
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: sblJCIhXqmfU0iHa2bOSpHVPE3NnqezkLWsX0ZMJ3IcRdr7XDLz9
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><ServerSideEncryptionConfiguration xmlns="http://doc.s3.amazonaws.com/2006-03-01"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: dfbc5fcb-7547-4214-b564-0bc7a2efee96
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Accept-Ranges: bytes
          Access-Control-Allow-Origin: '*'
          Content-Length: '17'
          Content-Type: text/html
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Etag: '"e80eb9901b7577b937b2248eba5656e4"'
          Last-Modified: Tue, 05 Jan 2027 18:37:33 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amz-Content-Sha256: STREAMING-UNSIGNED-PAYLOAD-TRAILER
          X-Amz-Server-Side-Encryption: AES256
          X-Amzn-Requestid: GHNfKuFiR6WnxVdAK4lgAkNdr8nBcQGaOZJ5CZGQzTIOAKo7Bezr
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?tagging=
        headers:
          Amz-Sdk-Invocation-Id: e51996bd-10ca-43f0-9463-c37ee67ffc1c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '9K7J1DpnV6I3x0AuvbY8wPZXhsKuwB9bb9FkPX8NShhqpp3G0yBG'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet></TagSet></Tagging>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: '0e56dc14-758c-47bc-8271-f00c7f9b4009'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: AKfAwCa9AkhdnKrNU7OASBJWM5AiuKMvoJ9shRNACkaJ9MEOLtsn
        body: |-
          <PublicAccessBlockConfiguration><BlockPublicAcls>true</BlockPublicAcls><IgnorePublicAcls>false</IgnorePublicAcls><BlockPublicPolicy>false</BlockPublicPolicy><RestrictPublicBuckets>false</RestrictPublicBuckets></PublicAccessBlockConfiguration>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '215df9ae-e64f-4f71-bebc-4cffd030b2fd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183737Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: MrK0dRYoYmFGeVJZ8Zh3zCHS2JLOGRhGOEk3g7LAidoL6uDuDvCV
        body: |-
          {"Statement":[{"Action":["s3:GetObject","s3:GetObjectVersion"],"Effect":"Allow","Principal":"*","Resource":"arn:aws:s3:::example-site/v2/*"}],"Version":"2012-10-17"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '821a7683-86b2-4fe2-9e85-ab0755aafadd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183737Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: nbrzEixpeOeLTdsZaKl90Dq1IssXctPPT5h4klFuBVP7rBmX4bRa
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}", "lastEvaluatedAt": 1799174257}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: e9a30562-abe4-48dc-9edc-9c0f74c8c4e8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183737Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:37 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BChn2OSjjn7D07QdEM1TGAbjNoFJSIcJDyIoeK7IdjjA4CSleoyb
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull2\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '656ab62d-c175-47a5-bc0a-b7de2f3f1304'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183739Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C8ndIRTbaGPUMoUuxswGBdVFrj9vNfUFMYyDJfmTlwMMkNj9yI3v
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>C8ndIRTbaGPUMoUuxswGBdVFrj9vNfUFMYyDJfmTlwMMkNj9yI3v</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: f634bd5b-aaed-4e84-9daa-8a47b0c29b16
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zZsGIXLXi7n0Uc4YNNFtXh63gzKaoQQz7NEbxT0vkUP1O7BDI4wD
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: f43cfaae-c92a-4855-94e6-ef50db9b7a9d
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: uiAXKDxnZC7u4cLSqrU5qzfRyffpappBDGOeG3QoY2NZMBKC1hGY
        body: "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Error>\n    <Code>NoSuchPublicAccessBlockConfiguration</Code>\n    <Message><![CDATA[The public access block configuration was not found]]></Message>\n    \n    <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>\n</Error>"
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: df950487-dbd5-4744-8dd2-9d94fe13921b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: owrXuFg4YNrvZEQhBWc6J4tpZ1KSGyrp5geAyPPKIKt38js1Djru
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '7f26fa68-ab24-4bb7-b94f-5fe3e75f91e9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '5H8IOJka967qeLPAr1qgIh6JTDptcLl6uYtaZzKA6AfmmZrA1VhY'
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchBucketPolicy</Code><Message>The bucket policy does not exist</Message><BucketName>example-site</BucketName><RequestId>5H8IOJka967qeLPAr1qgIh6JTDptcLl6uYtaZzKA6AfmmZrA1VhY</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '4012a919-1917-45b9-ba2e-4cbc38e8e249'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: oYqqYjmqqgEJKkB1YaCCd70jLqYSCzaKhtFDA61qYo92puWVcPUz
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: PUT
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '4bf70547-bcca-45f5-b4d8-20bcfa8423cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/xml
          X-Amz-Content-Sha256: '6fdb259ffbe137b6fcb0d2ed1cfa819d95db3ee125ea60cb22a13719ee9560b3'
          X-Amz-Date: '20270105T183739Z'
        body: |-
          <NotificationConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"></NotificationConfiguration>
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: UlraYDLH5WvAEkWTuunM4MPwk0KNEgYUXWHtp5LB8nwiZlirLSh0
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: '091e5f5a-2b60-44fb-a85a-2b4138efb936'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: peW0kf4SDLDSUoWfd0bp0k8ND6RjHJdjTjL7kG8BWqYNuk3wEpuh
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: f33d7625-2256-439d-8238-23f1ceb1474a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '3fiC44JudapuIX6zmqo1PzOEGlvKoJpkhxeMyBWsiERujZrb47Pu'
        body: |-
          <Error><Code>OwnershipControlsNotFoundError</Code><Message>The bucket ownership controls were not found</Message><BucketName>example-site</BucketName><RequestId>3fiC44JudapuIX6zmqo1PzOEGlvKoJpkhxeMyBWsiERujZrb47Pu</RequestId><HostId>l/tqqyk7HZbfvFFpdq3+CAzA9JXUiV4ZajKYhwolOIpnmlvZrsI88AKsDLsgQI6EvZ9MuGHhk7M=</HostId></Error>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '7376aca3-ad7e-4847-89ba-83578929e0e1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183739Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DeleteLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: D323NjG2hOE2WNQRRmGBpcjiwgxhWUEsdbNGN4mN5QCT5g4HiYyN
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "lifecyclePolicyText": "{\"rules\":[{\"action\":{\"type\":\"expire\"},\"rulePriority\":1,\"selection\":{\"countNumber\":10,\"countType\":\"imageCountMoreThan\",\"tagPrefixList\":[\"dev\",\"test\"],\"tagStatus\":\"tagged\"}}]}", "lastEvaluatedAt": 1799174259}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '7cd7267c-5c8d-4584-a048-0470c28713cb'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: F90fD9Ncv0Q8jdZI42p4mkm1bCdywTeh9hcnPXn7vqPpWONIXSpW
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: '801d20d1-bb3c-4eb3-98d1-c8928bcbe932'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: z1irLcoCJMF1YliBzE65KjZCbQXTHRPQHCmhyjsJauFRJdtvsKdq
        body: |-
          <?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchWebsiteConfiguration</Code><Message>The specified bucket does not have a website configuration</Message><BucketName>example-site</BucketName><RequestId>z1irLcoCJMF1YliBzE65KjZCbQXTHRPQHCmhyjsJauFRJdtvsKdq</RequestId><HostId>9Gjjt1m+cjU4OPvX9O9/8RuvnG41MRb/18Oux2o5H5MY7ISNTlXN+Dz9IG62/ILVxhAGI0qyPfg=</HostId></Error>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html?x-id=DeleteObject
        headers:
          Amz-Sdk-Invocation-Id: c7117dc2-3869-4180-89c9-400f46850b84
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: '4QL0Be8FtnjFEEKQqVCwmly6x5CUUacGXaUNSG1g9BkKYhRtu8DA'
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '433cc587-c853-4361-af8e-b1c8ffc47641'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183739Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DeleteRepositoryPolicy
        body: |-
          {"registryId":"123456789012","repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RLDv6AkS2q7bCscpjEkBtkIH4aAzr64RVvqRwzt82J2Oc1VZ798p
        body: |-
          {"registryId": "123456789012", "repositoryName": "site", "policyText": "{\"Statement\":[{\"Action\":[\"ecr:BatchGetImage\",\"ecr:GetDownloadUrlForLayer\"],\"Effect\":\"Allow\",\"Principal\":{\"AWS\":\"arn:aws:iam::123456789012:root\"},\"Sid\":\"Pull2\"}],\"Version\":\"2012-10-17\"}"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: DELETE
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '65bce43a-e13a-4507-83c2-db528c05d8a6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: QuYAEZfMfqxzRfwP3hAL9uyh0vqmJyYEnpJlxRPEoNqCzo5ouHBl
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: cc5622a7-4571-4e6e-86cf-e77b71dd9c55
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183739Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: g5qGYPmMbKdMTbYFFXqQ5Z8W7qGfdl3Xo3d6EOasHaaeFPGD2WYA
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: ee280394-d5c8-40c0-a953-761205a26496
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183739Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DeleteRepository
        body: |-
          {"registryId":"123456789012","repositoryName":"site"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DluEUvn4If3EK63g5jTAtO9XsVmqgfxVhmZiJRBSMCIJfmA4OVLi
        body: |-
          {"repository": {"repositoryArn": "arn:aws:ecr:eu-west-1:123456789012:repository/site", "registryId": "123456789012", "repositoryName": "site", "repositoryUri": "123456789012.dkr.ecr.eu-west-1.amazonaws.com/site", "createdAt": 1799174246.074, "imageTagMutability": "MUTABLE", "imageScanningConfiguration": {"scanOnPush": false}, "encryptionConfiguration": {"encryptionType": "AES256"}}}
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8ba48919-3ae6-44ad-99d6-ed573507010f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183739Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:39 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: jht4gUU9qVcEqYIbUrIXFzUeY9IVXLq8sAq3j7e8iW7WGRpA5KYE
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'site' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'site' does not exist in the registry with id '123456789012'"}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '8f1f170b-a1df-441e-927f-d9dec2dc9fa6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183741Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Oqu9LO3B8I6Sg1sax7V3deMeM1t6GftNGLE3jP9JCnWFzcLby9E8
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED03XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>Oqu9LO3B8I6Sg1sax7V3deMeM1t6GftNGLE3jP9JCnWFzcLby9E8</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository
  resource: aws_ecr_repository.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4f8e154e-b36f-4fb9-827d-4cc026c6c36b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183741Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.DescribeRepositories
        body: |-
          {"repositoryNames":["site"]}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: uUTdEw0zjvoazvJkwPagG3JnRhNymS0CxtUoE2LW3mL7DzeHpAK9
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'site' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'site' does not exist in the registry with id '123456789012'"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket
  resource: aws_s3_bucket.site
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site
        headers:
          Amz-Sdk-Invocation-Id: '79d5034f-49d3-47d8-be9b-d6f0f4d4a38f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: GEzRKzATjIJIFeQRqkxz5dD4dQWYwzM4aa6Mn9Ekw3FLaXSFVrr5
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecr_lifecycle_policy
  resource: aws_ecr_lifecycle_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4432ae08-4e44-49d8-8923-6b46e5363f7d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183741Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetLifecyclePolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: FQ1fUqJO1RG6sh7zPpAoaXX9Hol2iQagjf0YqB2wrdmd5uZHVxae
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'site' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'site' does not exist in the registry with id '123456789012'"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_ecr_repository_policy
  resource: aws_ecr_repository_policy.site
  exchanges:
    - request:
        method: POST
        url: https://api.ecr.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '2aa0b391-2f19-46dd-85a8-470cc5e4318e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-amz-json-1.1
          X-Amz-Date: '20270105T183741Z'
          X-Amz-Target: AmazonEC2ContainerRegistry_V20150921.GetRepositoryPolicy
        body: |-
          {"repositoryName":"site"}
      response:
        status: 400
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/x-amz-json-1.1
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '400'
          X-Amzn-Errortype: RepositoryNotFoundException
          X-Amzn-Requestid: UxSyipCdanbDsbXNA6bhsSVqClWk52DwKPn4GgVSiZ3Y49G54OKe
        body: |-
          {"__type": "RepositoryNotFoundException", "message": "The repository with name 'site' does not exist in the registry with id '123456789012'", "Message": "The repository with name 'site' does not exist in the registry with id '123456789012'"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_public_access_block
  resource: aws_s3_bucket_public_access_block.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?publicAccessBlock=
        headers:
          Amz-Sdk-Invocation-Id: e61ca3a2-9dd3-4a2c-8a9b-5f47ce97fe87
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: ay8KVIsrfvg6lXiB3lxxBbmohTWvcXiiYuHwaK6TX6pBdIgb7d4o
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-site</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_server_side_encryption_configuration
  resource: aws_s3_bucket_server_side_encryption_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?encryption=
        headers:
          Amz-Sdk-Invocation-Id: '63c808f5-7c90-4134-8d42-4d3ed1b116f6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: qa7x18612AbLBb9AZZ2dpgi0Lfg9o7H8KVIIbgYxM7Ik3Nds81vp
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-site</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_notification
  resource: aws_s3_bucket_notification.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?notification=
        headers:
          Amz-Sdk-Invocation-Id: '30cb52d9-d687-4fae-acb0-46fcb945e048'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: LFSCfMDQv9kUSdWxqatDrR6ZWD0tGqGfSetjjYAtxACUjYl3sjNG
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-site</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_object
  resource: aws_s3_object.index
  exchanges:
    - request:
        method: HEAD
        url: https://s3.eu-west-1.amazonaws.com/example-site/index.html
        headers:
          Amz-Sdk-Invocation-Id: '078ce32c-6f2e-4103-976d-88d6f3db88af'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '261'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: zrJrtl3MsNkmNqvAjTdLLkCf2cbUNF2L1bWRka67jTcUyipPcsWQ
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_website_configuration
  resource: aws_s3_bucket_website_configuration.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?website=
        headers:
          Amz-Sdk-Invocation-Id: e60638c0-c9b2-4c72-9d25-c8edaf31b739
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: gZ1I89dM2w2U4pcGMNswrWBSWD622V0ZWZxrISRTRkWH0jUFKXYb
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-site</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_policy
  resource: aws_s3_bucket_policy.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?policy=
        headers:
          Amz-Sdk-Invocation-Id: '64120d01-4841-4e58-8c66-ad070510ab85'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: deXQ7eKdN4Iv4Gw1L0oCMoL59tc7Nj89TxbxC8QJYG4JRlY6KJWE
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-site</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_s3_bucket_ownership_controls
  resource: aws_s3_bucket_ownership_controls.site
  exchanges:
    - request:
        method: GET
        url: https://s3.eu-west-1.amazonaws.com/example-site?ownershipControls=
        headers:
          Amz-Sdk-Invocation-Id: f77d43fc-34d3-4dd4-bcf7-18fc685c2ff9
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Content-Sha256: e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
          X-Amz-Date: '20270105T183741Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/xml
          Date: Tue, 05 Jan 2027 18:37:41 GMT
          Server: Werkzeug/3.1.9 Python/3.14.8
          X-Amzn-Requestid: z1raV8kl6qKKFWSxEpoMEjd5iJwm9AUYWSKOWkyiYmqODmDPRLRA
        body: |-
          <?xml version="1.0" encoding="UTF-8"?>
          <Error>
              <Code>NoSuchBucket</Code>
              <Message><![CDATA[The specified bucket does not exist]]></Message>
              <BucketName>example-site</BucketName>
              <RequestID>7a62c49f-347e-4fc4-9331-6e8eEXAMPLE</RequestID>
          </Error>
end: true
