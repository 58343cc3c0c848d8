version: 1
recorded: '2027-01-05T18:32:48Z'
setup:
  configuration: '898b'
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
          Amz-Sdk-Invocation-Id: '1b75c83f-280b-4e3c-8c42-7144cc466bf5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183254Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:54 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '08HdtvSEryYRhzcFVvNZd7N7gRKfjZHOdWE8SqHKe6Vlty6GHHpy'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>08HdtvSEryYRhzcFVvNZd7N7gRKfjZHOdWE8SqHKe6Vlty6GHHpy</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '4b77115a-c5cb-47ec-bc12-5fd8ea5a2d32'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183255Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '4jVTIpVWsKdl1TxNHjN6hYxtPsKQ0wmrKZPPQ2lxOZREzhMaYlje'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>4jVTIpVWsKdl1TxNHjN6hYxtPsKQ0wmrKZPPQ2lxOZREzhMaYlje</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/restapis
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: d3648f3c-4008-4310-b840-325eaf780efd
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183255Z'
        body: |-
          {"description":"Revision 1","name":"shop"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7e9nKPsTmKXExc0PboU67o8BmQZVDFc7unTNuDWRl8U5pfJ2MI27'
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 1", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '2a2218e4-4d9b-4dee-ba9c-f31da8d41988'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183255Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: RFOkWUcyJxp2OpZoMOrBs2U3p4q5dEu5WfHLrOPUsAjoCUY7wUrI
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 1", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '92c68d57-8478-4c6e-9e33-90253fad757b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183255Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:55 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CF2Bw0MuOLQdfQ4ZByKrF7t4HSjCVvl5ZWBY2M5ngvRPbRxyCNCy
        body: |-
          {"item": [{"path": "/", "id": "kcmyxclykj"}]}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '764870e9-5f0f-4db1-bb2b-b48335082268'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183255Z'
        body: |-
          {"description":"Revision 1","enabled":true,"name":"partner","value":""}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: BYZqY22YRqw2RAUMSque6twv8gRapGs838OrbkBXiIovJiWj528X
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 1", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: a09787f2-86f1-42ed-b4fc-2855fdea252e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: OTdEX2yxetMvPis9Lt2sn1GLdSNhe4NUTm2EQxrbzr7PuE4D4cak
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 1", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis
        headers:
          Amz-Sdk-Invocation-Id: '6c777928-f45c-4da0-a3e8-3b5f229d97c7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"apiKeySelectionExpression":"$request.header.x-api-key","corsConfiguration":{"allowCredentials":false,"allowHeaders":[],"allowMethods":["POST","GET"],"allowOrigins":["https://shop.example.com","https://admin.example.com"],"exposeHeaders":[],"maxAge":300},"name":"shop","protocolType":"HTTP","routeSelectionExpression":"$request.method $request.path"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: i5k3LpnisIKeGrAtjl4RJfFxqG96yjqqY1mOsa4tO57zSR6H9rkT
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 300}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: '1de9da79-108f-4086-b140-9d6e1950943f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: CKmV5CDvZPyQ9ZsqXfYb9NskvIviOxdVDKSbUy2NhZwOxs3gVVha
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 300}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: a0c82e84-ffd4-419d-849f-0554ba28487c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"name":"partners","quota":{"limit":1000,"period":"DAY"}}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: WUi9eJBbOScrBTvR1ifezxTKnKSYgo0Xhm2ni3fnHFVetp0Hr5cv
        body: |-
          {"id": "x7mqsd5hz5", "name": "partners", "description": null, "apiStages": [], "productCode": null, "tags": null, "quota": {"limit": 1000, "period": "DAY"}}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '52e9aed8-9103-4b51-850a-7059c9d1e447'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fBMIDiq1PH0WZW3mu8ZuwHqwjfm9jxvpDgN39lcaTynIcetUxI5X
        body: |-
          {"id": "x7mqsd5hz5", "name": "partners", "description": null, "apiStages": [], "productCode": null, "tags": null, "quota": {"limit": 1000, "period": "DAY"}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/kcmyxclykj
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '5fafc549-85f1-4063-aca0-437897f9c25b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"pathPart":"orders"}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: g8II7RrJrMRIw7mbouQFP6Z8H2Pp74UctXoyumUf4pGX4zPJqpcM
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "parentId": "kcmyxclykj", "pathPart": "orders"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '63ce4d05-7b10-4928-b1d7-f8e9a8dad453'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lOS7a4WWvVHPSiXRWRAVpYCS35naPQIxW8vjRSWO72YnNNnUKzIa
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "parentId": "kcmyxclykj", "pathPart": "orders"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: cf83476f-e99d-447c-baeb-bcf1017e3e6e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"name":"body","validateRequestBody":true}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: '6EN06BkFIaJNDzBIs83P7dqlq7nthy661wxKpoqEiTFJmoDGwg0Z'
        body: |-
          {"id": "z2c6dohcre", "name": "body", "validateRequestBody": true, "validateRequestParameters": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations
        headers:
          Amz-Sdk-Invocation-Id: '4f110317-0c10-4359-9660-98866718f2b5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"connectionType":"INTERNET","integrationMethod":"GET","integrationType":"HTTP_PROXY","integrationUri":"https://orders.example.com/v1","payloadFormatVersion":"1.0"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Nhu9ODVZ8IGs5YguuYTIVdM0D0asvmIDyzjgOCxChL2cZIGyKUNf
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v1", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '5bc3abae-183b-4588-bbff-2c612bc729d1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sX93096iAhC5qoA1psGPKWKTjFDqf6WxqozOqzI5VffL1VmJM0DH
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v1", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: a906f344-d128-4cd6-97ec-fe83b6cf8b3e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: x6I0c3LoavIWJXRMeyAkUdT5UaWvyrQuzmjowKKutuqkssErw97K
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 300}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers
        headers:
          Amz-Sdk-Invocation-Id: '497f2349-c9dc-4c7f-8ad1-98eb7a01f401'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"authorizerType":"JWT","identitySource":["$request.header.Authorization"],"jwtConfiguration":{"audience":["shop","admin"],"issuer":"https://login.example.com"},"name":"customers"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: s7NVUVqJ6XiQW7JLjGYnPxoZQZFjk9V1gnFnWuI5dFwQkDE0E414
        body: |-
          {"authorizerId": "kdvakbag", "authorizerCredentialsArn": null, "authorizerPayloadFormatVersion": null, "authorizerResultTtlInSeconds": null, "authorizerType": "JWT", "authorizerUri": null, "enableSimpleResponses": null, "identitySource": ["$request.header.Authorization"], "identityValidationExpression": null, "jwtConfiguration": {"audience": ["shop", "admin"], "issuer": "https://login.example.com"}, "name": "customers"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: '7ed91415-18b8-4784-82ec-7d3c0cd361f6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: aJrGVyTSHWwuQnuXv4jflos1NyGc4vYEaYm4HYN8DA88su3xEgbT
        body: |-
          {"authorizerId": "kdvakbag", "authorizerCredentialsArn": null, "authorizerPayloadFormatVersion": null, "authorizerResultTtlInSeconds": null, "authorizerType": "JWT", "authorizerUri": null, "enableSimpleResponses": null, "identitySource": ["$request.header.Authorization"], "identityValidationExpression": null, "jwtConfiguration": {"audience": ["shop", "admin"], "issuer": "https://login.example.com"}, "name": "customers"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: a12ae314-645f-4a0f-9050-edb05aef5478
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"keyId":"ywrppydmrm","keyType":"API_KEY"}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: SxaADo6U1vGMCxOhFFNTksayyuswOGLSJbJRGMe7fgECEKpqVRcl
        body: |-
          {"id": "ywrppydmrm", "name": "partner", "type": "API_KEY", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '0eb1e047-abf2-4b3b-bea4-3d332ec20cd9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: oqbuSxHDcHHoggm0AYz2r67GwceHlKSzOcqAg4wT3lLhJRaKIPCe
        body: |-
          {"id": "ywrppydmrm", "name": "partner", "type": "API_KEY", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: PUT
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '04845eda-0248-4341-9290-8f6f6c6ed8a9'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"authorizationType":"NONE","requestParameters":{"method.request.querystring.page":true}}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: PXtkQHlutAyPYQ8lsmg7XTWwbFppxWBzKvyg67oo9DgFdU3umCtC
        body: |-
          {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {}}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: POST
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes
        headers:
          Amz-Sdk-Invocation-Id: c2451cd8-9ef0-496c-b210-edd4cc320308
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"apiKeyRequired":false,"authorizationType":"NONE","routeKey":"GET /v1/orders","target":"integrations/cdartjas"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZRarXG439V4XMO7bHUQTHUSTHKfTFInMMsDb3fqIgvSUsGHwlHyQ
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v1/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: c6e39087-3f39-48d9-acba-d69c053627e3
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183256Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lQN3QP6yQuhnHSEtWvoFRONh24Nor6lr8vXsRYP0f8pg9BzERtNi
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v1/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
- phase: create/apply
  client: hashicorp/aws
  action: create
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: PUT
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '1252220d-b614-4d16-b855-bcf953e5b913'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183256Z'
        body: |-
          {"responseModels":{"application/json":"Empty"}}
      response:
        status: 201
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:56 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '201'
          X-Amzn-Requestid: kZy8bbhIjoXpHd4N7stNvxlwVUGjLTUbG7EuoxBVryZjQK8UeJt0
        body: |-
          {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}
- phase: create/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '3cc24dd9-576e-4da6-b442-5d0a8dbed898'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183257Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: R1kE5VZGi8JCLmlABTZ8D1e2mWveYmElvARw3nxhCQhtKvbbYjg2
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>R1kE5VZGi8JCLmlABTZ8D1e2mWveYmElvARw3nxhCQhtKvbbYjg2</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '34ab03de-5cce-4882-806a-a73f91023fcc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SERy3B7vyN6YT9D4dg5vID0wZRtRQyl8QORgM4I8yLSGhkbyIUY7
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 1", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '898ab33c-2521-4726-ae4f-d04372c6149d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '74dfk0bsmLUzleSOeMwLu7fJmwJdGIlBgw2yc1nTZdvYD6hAGSCE'
        body: |-
          {"item": [{"path": "/", "id": "kcmyxclykj"}, {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}]}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '10698158-93c9-4697-a902-25125b194f6b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dq2ZdAdX2Iby6ouTS3tXoNBTLQ5B9HksUrzrQMSjJeJKZMKq69B1
        body: |-
          {"id": "x7mqsd5hz5", "name": "partners", "description": null, "apiStages": [], "productCode": null, "tags": null, "quota": {"limit": 1000, "period": "DAY"}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '8f316b88-d0ab-4e0c-baaf-c7b250173da3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: pkR3CM16FLAIQusZ1pCp3asWzZ4S5ghcWXInLuuhsmAbvgXflQ0B
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 1", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: '4740320b-9ec2-411f-9d3f-1b73f7d6bc52'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: q44yRMzBj6dtncNTzk3GHJh0FiuZHH5zJ6M6wqvfUc1ji6UWQnAl
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 300}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators/z2c6dohcre
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: da257222-0ffe-48c1-8214-8fbef8f15e2b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3c6TkIKAb4rXAe9vGKXVWxYlXtQMaVP1n0HQprM1mQBmWzo7FD0X'
        body: |-
          {"id": "z2c6dohcre", "name": "body", "validateRequestBody": true, "validateRequestParameters": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: db98b0ae-66ed-4bb5-963e-3bff7432a12c
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '3hKqW8plYo2qCpuY1I3mFWMLIBYJ84tAgWCd4j7iua3Tdl7psUUm'
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '4ae8789a-44c8-45cd-9f96-9b6a400399ac'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: FcQCl7eldILDkoFNDPUrvFB7iRG7SZniq0OJNNFcyLYKFtfkcYzD
        body: |-
          {"id": "ywrppydmrm", "name": "partner", "type": "API_KEY", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: '57c956e6-7ef7-4e3c-b8f4-6e664f683cde'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: MmeqPaMQtCzRanLCFmapFSjvpSSl2c0p29cifpmrPzC74Q0LAGu9
        body: |-
          {"authorizerId": "kdvakbag", "authorizerCredentialsArn": null, "authorizerPayloadFormatVersion": null, "authorizerResultTtlInSeconds": null, "authorizerType": "JWT", "authorizerUri": null, "enableSimpleResponses": null, "identitySource": ["$request.header.Authorization"], "identityValidationExpression": null, "jwtConfiguration": {"audience": ["shop", "admin"], "issuer": "https://login.example.com"}, "name": "customers"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '2ea1bddd-37c8-473b-bf0a-348f318893b3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QbrxDRhtVfVQ0k8CXiYcd9giueCMkNoXKUm6vj0o8W9CtJMPDc5B
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v1", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '151189dc-f45b-41e4-8419-54b2dfcd0d5d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: lXZixZ15FsAIromxdQoI61IXE5aNcz7zFvS0wuiEoV0zLGH4iW4t
        body: |-
          {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: '0ea72100-5155-46bc-88b4-00bde84a9994'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: hLBn83CIL49UmTLD8G6hfbk8Y4LdtDLwQ8DrXdPnuHe5E87OwMVZ
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v1/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
- phase: create/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '69f2885f-baa6-4553-8168-695e71bd3fa1'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183257Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:57 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: sGGHmJJ7DYjGG0ZZDF8Up9DjPJxs38dvwWSz73uVg98O25cZHiq4
        body: |-
          {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}
- phase: revise/plan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9e7ae3f0-2981-48e4-9ea9-c6de70a56e2b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183259Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GidZyeN5xyRBGZ1Ecan9Fit5vQ5NXTvPnBDpqDdABJu59Q3ZarQx
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GidZyeN5xyRBGZ1Ecan9Fit5vQ5NXTvPnBDpqDdABJu59Q3ZarQx</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: f3401907-9272-4cd7-a017-278a5b731dae
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '7qYVYTNUGpZh7RmnAOrVfdqkbDoaPuJyemNz6N1jfSnucTx8D029'
        body: |-
          {"id": "x7mqsd5hz5", "name": "partners", "description": null, "apiStages": [], "productCode": null, "tags": null, "quota": {"limit": 1000, "period": "DAY"}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: d2892539-d8df-4c7e-bc95-77ad8c3edd22
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: cEtApggqsJgxW8YYWmxLA6xi7FfmaAtHoJhafFDzosWGx6cRlibD
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 1", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: f3570559-78c1-448f-aa78-712352de1880
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: r0cCdqbn1qSawUOpUQcacxrYnlgR7jqt71LGLzwzpU8joRvwKtZg
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 300}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: cc94280f-e77b-4e7a-bbe2-9e65b511edd6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BUVF7qZODITlg2TiCmCsCZuCFcBUpVX65pmKxDu7GwWEOpKBxG2F
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 1", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '740f7cd7-5c7b-45eb-b059-5592aa518815'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '0V0qpJlvFGj2R85pxa5OVE5CC0gSKJVSKib6J7sxxr7C0xy3Hr8V'
        body: |-
          {"item": [{"path": "/", "id": "kcmyxclykj"}, {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}]}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '25fee0f6-a772-4035-9271-7c36bbfa06f5'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xcbbVrb8f7peVvBLFJdKmuDKI74kgqNaEYzgpHAMH3sm0HYvl2wW
        body: |-
          {"id": "ywrppydmrm", "name": "partner", "type": "API_KEY", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '2b4202bf-d739-4cd4-82c4-32588733f5dd'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: o2vTYlZCnuHh1ph5dcnhaj3oUvXMxazUXqSpg4wTy5Xx8zUINCsB
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v1", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: b32a447a-c266-46f5-bd33-ab50b8ea951e
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '9bPUSE5C5DAoYAbkZfTIEgs9hpjiQWmqKpO0V5fAvxzQaD61aaSO'
        body: |-
          {"authorizerId": "kdvakbag", "authorizerCredentialsArn": null, "authorizerPayloadFormatVersion": null, "authorizerResultTtlInSeconds": null, "authorizerType": "JWT", "authorizerUri": null, "enableSimpleResponses": null, "identitySource": ["$request.header.Authorization"], "identityValidationExpression": null, "jwtConfiguration": {"audience": ["shop", "admin"], "issuer": "https://login.example.com"}, "name": "customers"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators/z2c6dohcre
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: a7ab0d5f-c491-4e71-a920-e906f35e415f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zjZqjoKe7IwAZmeZWRzi5P6XzEwScLCBv03qLiy1xBzY8pzmplG3
        body: |-
          {"id": "z2c6dohcre", "name": "body", "validateRequestBody": true, "validateRequestParameters": null}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '328d0613-10ae-473a-9e4a-06700d29a545'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '30LQGC2hqewE5yfWMRGYPGlrhXaL2q8uSAyFEuEUFDp5RCs9UQK9'
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: e9a77b43-d835-4361-b006-527639513b56
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: tk7zZ21MXoxayIk6vYCLqofAPZ3yauYVztx2pfEgPf9DICSM5Gc2
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v1/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '0738d6b6-ad48-4c5a-b77e-1a60463fa95b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qoAvDu9iAeEnAd1IJBhYrkHnPHW1MD2I0hyiPh8frZ2qaxeLjoiI
        body: |-
          {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}
- phase: revise/plan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '10b0941f-432c-4207-bcc2-b398d11562e8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183259Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:32:59 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: v70JOTIjDQmiqKsBE5zZYVsR8bE5ktrouDFQFhNcG4LsakBEncBB
        body: |-
          {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}
- phase: revise/apply
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '252c7370-e7e9-4985-b32e-9c8cb0bca1de'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183300Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '50xJNjZqG4ADlOloMWIOUKehW6MGnv4aiUXAU1EVHkT2jLwhvCpH'
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>50xJNjZqG4ADlOloMWIOUKehW6MGnv4aiUXAU1EVHkT2jLwhvCpH</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: PATCH
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '29195362-eed3-435e-b30c-8df7251884a8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183300Z'
        body: |-
          {"patchOperations":[{"op":"replace","path":"/description","value":"Revision 2"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kXrQGhjiuRqipTrtgq37Qx2l2MZppVeR3HNnQrNizSA9nm5KTEgC
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 2", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '180643c8-07b3-4a15-83bb-cd5e0bb22e74'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183300Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: VvZfDcG1fGJh1d7JnIRcDeliTKX1rcRamUkl1HjopZ4OmPncHczQ
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 2", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: PATCH
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '714dd061-18fd-48f9-b2b2-cc337054855b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183300Z'
        body: |-
          {"patchOperations":[{"op":"replace","path":"/description","value":"Revision 2"}]}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PR9JtGb3EKlQt9VwA0KoaPECyKr0kuofXVrpOCBPcfxYGyd5OtEj
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 2", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '637572a4-2f2f-46ac-b906-9e26584e8532'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183300Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Q7Qiwvs9asrNDVlRvzoMnr7gqg3LgHOUKxQwC3HSe57heF8Br9rn
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 2", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '382cdccc-f0e7-42b7-84c1-59e658cf1ad8'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183300Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: m7LN49QycLcx6xK8CbUUeCxTKqGujqt4LYDGDfUHUIzrGdE9x2F9
        body: |-
          {"item": [{"path": "/", "id": "kcmyxclykj"}, {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}]}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: PATCH
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: e3f36ef7-96c5-4c2b-95c3-93d62195e843
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183300Z'
        body: |-
          {"corsConfiguration":{"allowCredentials":false,"allowHeaders":[],"allowMethods":["POST","GET"],"allowOrigins":["https://shop.example.com","https://admin.example.com"],"exposeHeaders":[],"maxAge":600}}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: C2b66rHFEadBXxaY0iO6J19orcEUf8vVorDvzvGWyudwpJBVXWM6
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 600}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: '2187945b-e999-43c3-923e-bae8191eeded'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183300Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: b8Byo59RZocMts7koZD5gVgRzU2siVStl0ODsImJMEguhhiUWpTD
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 600}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: PATCH
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '84a8e847-047f-441f-a90a-e59973b64b3c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183300Z'
        body: |-
          {"integrationType":"HTTP_PROXY","integrationUri":"https://orders.example.com/v2"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: TYuY0MvQ9Gy4jRHPkejnEuz8eUoZh3uUmqMfjTD5R4zjkx6GKPJK
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v2", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: b4927332-0b2e-42a8-addf-5b7177c6b5d2
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183300Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: QlKfn0ydMhDupgjSEUZdj0BSFDrJfFCJdhy3wfDVbUIbkPHpEJB2
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v2", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
- phase: revise/apply
  client: hashicorp/aws
  action: update
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: PATCH
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: '34a8bf6f-d167-4e02-a899-689910d1997f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/json
          X-Amz-Date: '20270105T183300Z'
        body: |-
          {"routeKey":"GET /v2/orders"}
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: SflLv9VCfzF7pV9J0Wz917XISbKAfWeu69Kr87KNhXSQudnlloTs
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v2/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: '9dde308b-035d-47f4-a83b-19df93cdde35'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183300Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:00 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: DPkqeV6JLuUPR48uMudz25JFenOaJLQnWwR8Wdawx46BU8Kz3ANe
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v2/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
- phase: revise/replan
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '829d606c-6576-4575-9902-f73dea52555e'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183301Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:33:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: AxJZUcoDGU0wQRuuNOuehB5Sy5CcpJIJo7yyLrVqLA7zvpVlgy5B
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>AxJZUcoDGU0wQRuuNOuehB5Sy5CcpJIJo7yyLrVqLA7zvpVlgy5B</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '1cc2e83c-9a61-4691-9668-a1ac30ad0c9b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183301Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2eO5Um7rDdwG1k0jCc5Ug3rAQOcv27I39bDLWuC8V4r8sbA2lPj2'
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 2", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: '2116d8f7-d189-4722-81f6-7b9cd175af3f'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183301Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: Gn2Z2NKhapUFjAeDONbJXIMD06V4fyxE8JzyqOb1MhRO1igbqT00
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 600}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: f230952f-4e41-4a77-b64e-df90784b5299
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183301Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:01 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: mseggELby086yUMNvH2vroEPjjOwqtnyYiWBUUy6fkFJQPAG09vA
        body: |-
          {"id": "x7mqsd5hz5", "name": "partners", "description": null, "apiStages": [], "productCode": null, "tags": null, "quota": {"limit": 1000, "period": "DAY"}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '3d75315e-283a-4952-b518-9b7b0fa46709'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183301Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: i622klCWSn1jmQLSoIiwMFQHKaRrKn0341PIu9USfzPNOinnPhhD
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 2", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '2b79ca32-948f-4a81-b8f7-1bc00d786e90'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: gB05bJtJ7kP5mbvE9KntGwfqIxruYX3Xf77JZvHnpWcCTJBwQkRv
        body: |-
          {"item": [{"path": "/", "id": "kcmyxclykj"}, {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}]}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: '2672f319-41f5-4602-9f81-899c88734b45'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183301Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XeW0hHsOrQp8zFhwS5Zbt4UIAwQMwB1Es9uUAaCznqW18ArfYU6p
        body: |-
          {"authorizerId": "kdvakbag", "authorizerCredentialsArn": null, "authorizerPayloadFormatVersion": null, "authorizerResultTtlInSeconds": null, "authorizerType": "JWT", "authorizerUri": null, "enableSimpleResponses": null, "identitySource": ["$request.header.Authorization"], "identityValidationExpression": null, "jwtConfiguration": {"audience": ["shop", "admin"], "issuer": "https://login.example.com"}, "name": "customers"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '09b5345a-0f0f-4414-9eef-80d10b7eacb3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: vgOCdO57hWCS6RWpToW6PYfpFigSA9qJFvbQlKAGG4ESCTYwIqyV
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v2", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '56458d95-5e21-40a5-9c9d-fc9bde1f1cca'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '5gENztJ88ucd8i2i6yAMRLSlj96clcidrLr0fLMXtrAq0ijXMOLe'
        body: |-
          {"id": "ywrppydmrm", "name": "partner", "type": "API_KEY", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators/z2c6dohcre
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: deaddab6-565b-455e-9d44-ce898ae4f63f
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: BqLCitDnFrCXxBeC0QZNPkHfmg8q7IgfzS9pSsUNUDlbQzvePe9v
        body: |-
          {"id": "z2c6dohcre", "name": "body", "validateRequestBody": true, "validateRequestParameters": null}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '15e11520-fe05-4190-bbe0-641793b107a3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HZYsYI8h4fRRSqnJA6Z8hitH1TAKWZetMQM1UpGCUaXxRt7rCfOJ
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: '4d9624a4-88db-4e5c-a1f0-cd5e98fb83fc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: dLEUMpDNruOBYLYoJqZZ7YrsYFw4oy1ZIH8I8RpXNGRuPpmdpXfQ
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v2/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: ffe70e92-291f-4e2a-95a2-84bae52cfb6a
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1m7hbbYVNG9crtnEkP8RwJZMLLvIkgFRgHdmSrMDq8gRNQrW9CjG'
        body: |-
          {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}
- phase: revise/replan
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '363d6825-1504-4499-9d31-4159b193fae7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183302Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:02 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qdRZYzBL9Mhz2ZOk1zmmwVsDa1ZdsWPiHg7MnAzl9J98IJ3ahI9L
        body: |-
          {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '773dc847-b604-4bc3-9988-a964b411e084'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183303Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: GHwykxVJBypyUU5R3BZqKStVPmhLqMAesxaTn8P59p9Vhllg2eEv
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>GHwykxVJBypyUU5R3BZqKStVPmhLqMAesxaTn8P59p9Vhllg2eEv</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '11ba2219-9afe-4e21-86d8-8d9822bf3857'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: PdqKqiqEpxmuT0rimfniPT4WL5ByVIe2VHgc3JdyUzrAaVTLIpu1
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 2", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: f824a16d-7653-4e0e-b739-c371ee344eaf
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: XpnKx2573NEmjt2LWZtUQoAB2ntDh0CTXUDAmrwQfyAXzciCxQzt
        body: |-
          {"item": [{"path": "/", "id": "kcmyxclykj"}, {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}]}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '7f727d49-9151-4b0e-80c7-bffb5fd2cf1d'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: zf6cKwYID7GmvD0SbovNxhsbXXKabJKqPnidnAnhLquIXoRVub8W
        body: |-
          {"id": "x7mqsd5hz5", "name": "partners", "description": null, "apiStages": [], "productCode": null, "tags": null, "quota": {"limit": 1000, "period": "DAY"}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '4eb7dcbb-7f58-4d66-b6ee-5dcf9f7eddd6'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: xE6aoOz06jewuQVXpgaXKTZ4ZQ5sWCLYmyk6OzpU5CmPdhpQ9BjD
        body: |-
          {"id": "ywrppydmrm", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "name": "partner", "customerId": null, "description": "Revision 2", "enabled": true, "createdDate": 1799173976, "lastUpdatedDate": 1799173976, "stageKeys": [], "tags": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: '9628550f-ee9d-4c6a-bdb8-8472304853da'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '1Ztrv17t8kMvt7tdFncf3MK535Xlh6ykvnWijywuKYDowu35qZOL'
        body: |-
          {"apiId": "pdrgugud", "apiEndpoint": "https://pdrgugud.execute-api.eu-west-1.amazonaws.com", "apiKeySelectionExpression": "$request.header.x-api-key", "createdDate": "2027-01-05T18:32:56Z", "corsConfiguration": {"allowCredentials": false, "allowHeaders": [], "allowMethods": ["POST", "GET"], "allowOrigins": ["https://shop.example.com", "https://admin.example.com"], "exposeHeaders": [], "maxAge": 600}, "description": null, "disableExecuteApiEndpoint": false, "disableSchemaValidation": null, "name": "shop", "protocolType": "HTTP", "routeSelectionExpression": "$request.method $request.path", "tags": {}, "version": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators/z2c6dohcre
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '77ab0a42-c29c-480b-9775-a61c768aa4a3'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '74wL0FZTPNsiv1aVayx5VQM9XWP4ucaTVbTVaf59dGu25lGAFBbw'
        body: |-
          {"id": "z2c6dohcre", "name": "body", "validateRequestBody": true, "validateRequestParameters": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '4f0b0ebc-d660-4be3-8dbb-124433723a45'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '8Nbfia5yy0NV8OfkzXEy1m8ho2rwzPDAFsXKF8wmwM8b9dwkfkgX'
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "resourceMethods": {"GET": {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}}, "parentId": "kcmyxclykj", "pathPart": "orders"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: ac6e792f-862c-45b0-b610-1d5ecbc351b1
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: qNlxcHLqzovSEMBataQ2J2qL7UmVeRFGJ2fzJLcleWojF33DGm07
        body: |-
          {"id": "ywrppydmrm", "name": "partner", "type": "API_KEY", "value": "Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '10df8770-9ff8-4acf-b57a-6b1f942fb4a7'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: UmjoB7ZqiXIvP5TiOiRRXJQCQH1ip3C6pwpwgUIPvNWUkLR8TwHP
        body: |-
          {"connectionId": null, "connectionType": "INTERNET", "contentHandlingStrategy": null, "credentialsArn": null, "description": null, "integrationId": "cdartjas", "integrationMethod": "GET", "integrationResponseSelectionExpression": null, "integrationType": "HTTP_PROXY", "integrationSubtype": null, "integrationUri": "https://orders.example.com/v2", "passthroughBehavior": null, "payloadFormatVersion": "1.0", "requestParameters": null, "requestTemplates": null, "responseParameters": null, "templateSelectionExpression": null, "timeoutInMillis": 30000, "tlsConfig": null}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: '04fe050a-10aa-41b9-bec0-35cf97d482d4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: kM8anto4HKflhqeGOCPy3ji9QPepzu2vNfVRKGUm0g6hVlLwv1B7
        body: |-
          {"authorizerId": "kdvakbag", "authorizerCredentialsArn": null, "authorizerPayloadFormatVersion": null, "authorizerResultTtlInSeconds": null, "authorizerType": "JWT", "authorizerUri": null, "enableSimpleResponses": null, "identitySource": ["$request.header.Authorization"], "identityValidationExpression": null, "jwtConfiguration": {"audience": ["shop", "admin"], "issuer": "https://login.example.com"}, "name": "customers"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: c1d739a9-01b0-4b5b-b37b-ba0cdef3d0ec
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: '2UoloCYkyZn3cn26pxypSKxDKoywmQkgYH8NjdahTWi9oOPzD5Q0'
        body: |-
          {"httpMethod": "GET", "authorizationType": "NONE", "authorizerId": null, "authorizationScopes": null, "apiKeyRequired": false, "requestParameters": {"method.request.querystring.page": true}, "requestModels": null, "methodIntegration": null, "operationName": null, "requestValidatorId": null, "methodResponses": {"200": {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}}}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: '08fb62f4-7d2f-45bb-8dda-ccb46e677dfc'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: fXJ2qMaFPKV0PTKPVb5e5AuV2oU6TUZ0kcgDnOKOfaUcdJAVWXYR
        body: |-
          {"apiKeyRequired": false, "authorizationScopes": null, "authorizationType": "NONE", "authorizerId": null, "modelSelectionExpression": null, "operationName": null, "requestModels": null, "requestParameters": {}, "routeId": "twbgbxrw", "routeKey": "GET /v2/orders", "routeResponseSelectionExpression": null, "target": "integrations/cdartjas"}
- phase: destroy
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '49c30245-ebc7-4947-b42b-b08cda156a04'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183303Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:03 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HW35fKdtPCdRZ4PZXFG6r7pdVwNcXJZ8p1ApZwqYUNpCB2oHSVjI
        body: |-
          {"statusCode": "200", "responseModels": {"application/json": "Empty"}, "responseParameters": null}
- phase: destroy
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '5da317f8-7ec4-439b-aa1b-58581148d295'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183304Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: LuH3eVfwvdiCL8gN7f9BToMasqWvw5HRtGAht71wwfwYUbe70rkL
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>LuH3eVfwvdiCL8gN7f9BToMasqWvw5HRtGAht71wwfwYUbe70rkL</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: a864e6c2-fca8-432a-a858-6ea014368393
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 202
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '202'
          X-Amzn-Requestid: g7V8wQTBsvYbuhWUtyiqdz5Ib3sMFcfoYKE0cjU1c7VO2rmkDfvY
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: '9b9a814d-79d2-47a0-bf2b-d355933f1535'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: bCBkyXDHRUOaIXLgxmxVBeMFVvrtdR1Xy6zhZOE0cYiBZFjz5aj0
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators/z2c6dohcre
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '22f2bedc-e3b3-4bc3-b0c0-06dd4cca7b39'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 202
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Length: '0'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '202'
          X-Amzn-Requestid: wOOHuZumz89y3MpJopsm9y4hq08OcqgNkCujWMlsHOZi0UN4pAsB
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: ad1351fc-bff1-4a3c-8292-6eb9747eb6a6
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '204'
          X-Amzn-Requestid: '7QFe9M1FYMmMxTKuAz0MoQF9xKazWmAEG0xBO2kxCoS1oW1tqlRn'
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: d939f94c-9458-490a-91ab-9b8cbfad0a85
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ZZHTlLFWbbNqjSDMVWY5hg7RxCsmZd8yt1Ym0fypPK7BcuQawbVZ
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '4f6575dc-8f30-4043-862d-70547ec45b2a'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 202
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '202'
          X-Amzn-Requestid: fSWp4MB9u7d4FgCeG7uxDy8AMjdSNdmmsBfeeQ8cB9FHec3Tm4qr
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: bd8400f9-caa2-4012-b0d5-c22407acb351
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 202
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '202'
          X-Amzn-Requestid: RlpRrmRxp0mrjN8GN1A2NaM5dNBrxTwgu4Xl5JFor4a1qtgitWjm
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '1a025a27-004d-482a-988f-4b85e00afb08'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: APhx6SykbAISveCza9joOcLf4AkdzH0CZZvG4yYv8ZIwJj48CpCy
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: bdc8c066-e59a-4c38-b4c8-bb440aa03d78
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 204
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '204'
          X-Amzn-Requestid: IsRAnMTGmIZ5tLfNvB9z8XP0JjspVtXUDy8fAwcacxfFheaPp8TD
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: b339eb53-68f5-49a5-b890-cdb38c4263f7
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: ewW1Lho1WjIiplJ3gmYQQTIm7JUTxzeP5W7G9AYRnJ53E97XwNe3
        body: |-
          {}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '3c10b8d9-0f32-4311-be6e-d69c3a657ae4'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 202
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '202'
          X-Amzn-Requestid: lVRHzt3mJnuVIHzXbl81ys9yAoEkuYjlmuU4JrEcZX3ukmvaDeV9
        body: |-
          {"path": "/orders", "id": "ulvkilhtkt", "parentId": "kcmyxclykj", "pathPart": "orders"}
- phase: destroy
  client: hashicorp/aws
  action: delete
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: DELETE
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: d82530a8-3d2e-4876-b307-8d4b9914c167
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183304Z'
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/html; charset=utf-8
          Date: Tue, 05 Jan 2027 18:33:04 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: HRwGR5Dm1yXWhSbYA4TZwI8ihP7O5XVROcTiqZfTfTmUYVpzCoA0
        body: |-
          {"id": "lij81u0qoi", "name": "shop", "description": "Revision 2", "version": "V1", "binaryMediaTypes": [], "createdDate": 1799173975, "apiKeySource": "HEADER", "endpointConfiguration": {"types": ["EDGE"]}, "tags": {}, "policy": null, "disableExecuteApiEndpoint": false, "minimumCompressionSize": null, "rootResourceId": "kcmyxclykj"}
- phase: gone
  client: hashicorp/aws
  action: configure
  exchanges:
    - request:
        method: POST
        url: https://sts.eu-west-1.amazonaws.com/
        headers:
          Amz-Sdk-Invocation-Id: '9babcad8-f4b4-451b-9c25-2d60432bd90c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          Content-Type: application/x-www-form-urlencoded
          X-Amz-Date: '20270105T183305Z'
        body: |-
          Action=GetCallerIdentity&Version=2011-06-15
      response:
        status: 200
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: text/xml
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          X-Amzn-Requestid: m9zVT3hBLuIlavZX6UscRe4nf6UiVJwEQGgjp09YVu8QUUFvhOZA
        body: |-
          <GetCallerIdentityResponse xmlns="https://sts.amazonaws.com/doc/2011-06-15/"><GetCallerIdentityResult><UserId>AKIAREDACTED04XXXXXX</UserId><Account>123456789012</Account><Arn>arn:aws:sts::123456789012:user/moto</Arn></GetCallerIdentityResult><ResponseMetadata><RequestId>m9zVT3hBLuIlavZX6UscRe4nf6UiVJwEQGgjp09YVu8QUUFvhOZA</RequestId></ResponseMetadata></GetCallerIdentityResponse>
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_rest_api
  resource: aws_api_gateway_rest_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '046e6ae2-b307-49df-b9e9-7cb1ab5675ef'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: nIVyWfpaLVXPgzRd1tQ4Q92Db5gGODdaZHI4UHp1mUhALb2RY7A9
        body: |-
          {"__type": "NotFoundException", "message": "Invalid Rest API Id specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_api_key
  resource: aws_api_gateway_api_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/apikeys/ywrppydmrm?includeValue=true
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '2059581c-1285-49f9-9b27-8ee755f04014'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: DoZB1b0pD3GCf2MBKmkc7LdFOgj3UuEXTD8DIPqRDqBMAgqvwNRd
        body: |-
          {"__type": "NotFoundException", "message": "Invalid API Key identifier specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan
  resource: aws_api_gateway_usage_plan.partners
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '0bb61131-0eed-4637-93c1-e4b6589cee8c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: NhWTa8FINqUNAHcwya3T8qgeXNKAkNCzS955uU247QnU1NLrYUQx
        body: |-
          {"__type": "NotFoundException", "message": "Invalid Usage Plan ID specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_api
  resource: aws_apigatewayv2_api.shop
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud
        headers:
          Amz-Sdk-Invocation-Id: e1e633cd-304f-4e90-83d6-d78800b7747b
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: prriKzlKTATlYVy11zFb1vaOLtr3UodYQULfNIwJTx7aVfQWZWus
        body: |-
          {"__type": "NotFoundException", "message": "Invalid API identifier specified pdrgugud"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_resource
  resource: aws_api_gateway_resource.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: b6f5cced-561f-4706-ae5a-500322b97cf8
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: jstMaf5jlhxWk6X9jE6aCoanrOPko1LlL3JPfn0L5w51ULgtf2UO
        body: |-
          {"__type": "NotFoundException", "message": "Invalid Rest API Id specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_request_validator
  resource: aws_api_gateway_request_validator.body
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/requestvalidators/z2c6dohcre
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '7dcae780-2f6f-4118-9e8d-d3e9630ed762'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: H71Xcb0Hk1UehpsBKR47VAA7tEKYl1KXgDuBWeNaHkjTlCYN9ifg
        body: |-
          {"__type": "NotFoundException", "message": "Invalid Rest API Id specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_usage_plan_key
  resource: aws_api_gateway_usage_plan_key.partner
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/usageplans/x7mqsd5hz5/keys/ywrppydmrm
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: f55f265e-2d81-4374-80bd-f9ea6b2bc381
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: oQ4Wl6YJSRcjeJwwS5GeuRFKtIoT7oBG03ErVPRas7T2PvYFx6kQ
        body: |-
          {"__type": "NotFoundException", "message": "Invalid API Key identifier specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_authorizer
  resource: aws_apigatewayv2_authorizer.customers
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/authorizers/kdvakbag
        headers:
          Amz-Sdk-Invocation-Id: '35ad58e2-2b62-4edb-9230-cc1d3f378c9c'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: DUixgBvbR9vQqzyP5E3c9Mvu0AavZUmxrk4m6SRPJgkca71l9Dik
        body: |-
          {"__type": "NotFoundException", "message": "Invalid API identifier specified pdrgugud"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_integration
  resource: aws_apigatewayv2_integration.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/integrations/cdartjas
        headers:
          Amz-Sdk-Invocation-Id: '2b791df9-7f78-416f-b066-c6f455252b5b'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: npoxr9wkRWWPRCT0ywpTJU4cSe5kSaqi0cOuefocVIqL5Myui3WS
        body: |-
          {"__type": "NotFoundException", "message": "Invalid API identifier specified pdrgugud"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method
  resource: aws_api_gateway_method.list
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '640942a8-945f-47ed-a647-0905ae70dd50'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: jCr5XO4nnqa7YxCSzbQ1wT5avGZqFFi3DvmiEDSVWpBr30dRVMHB
        body: |-
          {"__type": "NotFoundException", "message": "Invalid Rest API Id specified"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_apigatewayv2_route
  resource: aws_apigatewayv2_route.orders
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/v2/apis/pdrgugud/routes/twbgbxrw
        headers:
          Amz-Sdk-Invocation-Id: ddf41a68-578c-4a98-bc17-464c4217b631
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: '6VcLuXNWsnsYopJD5d49xrZM04EzbOKMa9dtXwOQdclmKL3WbkIG'
        body: |-
          {"__type": "NotFoundException", "message": "Invalid API identifier specified pdrgugud"}
- phase: gone
  client: hashicorp/aws
  action: read
  type: aws_api_gateway_method_response
  resource: aws_api_gateway_method_response.ok
  exchanges:
    - request:
        method: GET
        url: https://apigateway.eu-west-1.amazonaws.com/restapis/lij81u0qoi/resources/ulvkilhtkt/methods/GET/responses/200
        headers:
          Accept: application/json
          Amz-Sdk-Invocation-Id: '8dbefc4e-8780-4950-8515-dc08e2452077'
          Amz-Sdk-Request: attempt=1; max=25
          Authorization: AWS4-HMAC-SHA256 Signature=redacted
          X-Amz-Date: '20270105T183305Z'
      response:
        status: 404
        headers:
          Access-Control-Allow-Origin: '*'
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 18:33:05 GMT
          Server:
            - Werkzeug/3.1.9 Python/3.14.8
            - amazon.com
          Status: '404'
          X-Amzn-Errortype: NotFoundException
          X-Amzn-Requestid: YW36ZcQyr3ddGIbiAacyE77KnhaDr2O1YD2WrAFq4CNkGO9ucnNe
        body: |-
          {"__type": "NotFoundException", "message": "Invalid Rest API Id specified"}
end: true
