version: 1
recorded: '2027-01-05T17:47:00Z'
setup:
  configuration: e204
  versions:
    hashicorp/google: '5.29.1'
    terraform: '1.15.5'
  environment:
    GOOGLE_OAUTH_ACCESS_TOKEN: Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
calls:
- phase: create/plan
  client: hashicorp/google
  action: configure
  exchanges:
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
- phase: create/apply
  client: hashicorp/google
  action: configure
  exchanges:
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
- phase: create/apply
  client: hashicorp/google
  action: create
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[1]
  exchanges:
    - request:
        method: POST
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories?alt=json&repository_id=proxy-docker
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '35c3fab4ffbe9e4243680446c41ec439/15596240963699648637;o=0'
        body: |
          {"format":"DOCKER","mode":"REMOTE_REPOSITORY","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://registry-1.docker.io"}}}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"done":true,"name":"projects/example-project/locations/europe-west1/operations/1","response":{"@type":"type.googleapis.com/google.devtools.artifactregistry.v1.Repository","createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-docker","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://registry-1.docker.io"}}},"updateTime":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-docker?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: ea03b9ab217f75b8b78b1718d31c65e9/3600913801823328372;o=0
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-docker","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://registry-1.docker.io"}}},"updateTime":"2024-05-15T09:30:00Z"}
- phase: create/apply
  client: hashicorp/google
  action: create
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[0]
  exchanges:
    - request:
        method: POST
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories?alt=json&repository_id=proxy-gcr
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '7dbf9f40b22fc8cff571dac5787e7cea/9980275314330208362;o=0'
        body: |
          {"format":"DOCKER","mode":"REMOTE_REPOSITORY","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://gcr.io"}}}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"done":true,"name":"projects/example-project/locations/europe-west1/operations/2","response":{"@type":"type.googleapis.com/google.devtools.artifactregistry.v1.Repository","createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-gcr","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://gcr.io"}}},"updateTime":"2024-05-15T09:30:00Z"}}
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-gcr?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '7ce6c38f839f19abd1b5244ca00eae29/16359635727342237792;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-gcr","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://gcr.io"}}},"updateTime":"2024-05-15T09:30:00Z"}
- phase: create/apply
  client: hashicorp/google
  action: create
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.public
  exchanges:
    - request:
        method: POST
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories?alt=json&repository_id=public
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '43abac8600dd1fb32d5c074c415a24cd/4364591135659288407;o=0'
        body: |
          {"format":"DOCKER","mode":"VIRTUAL_REPOSITORY","virtualRepositoryConfig":{"upstreamPolicies":[{"id":"proxy-gcr","priority":20,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-gcr"},{"id":"proxy-docker","priority":10,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-docker"}]}}
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"done":true,"name":"projects/example-project/locations/europe-west1/operations/3","response":{"@type":"type.googleapis.com/google.devtools.artifactregistry.v1.Repository","createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"VIRTUAL_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/public","updateTime":"2024-05-15T09:30:00Z","virtualRepositoryConfig":{"upstreamPolicies":[{"id":"proxy-gcr","priority":20,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-gcr"},{"id":"proxy-docker","priority":10,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-docker"}]}}}
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '2569953aef7c1efcdfd5ee7f9cd9d38f/10743951548671317837;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:01 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"VIRTUAL_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/public","updateTime":"2024-05-15T09:30:00Z","virtualRepositoryConfig":{"upstreamPolicies":[{"id":"proxy-gcr","priority":20,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-gcr"},{"id":"proxy-docker","priority":10,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-docker"}]}}
- phase: create/replan
  client: hashicorp/google
  action: configure
  exchanges:
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
- phase: create/replan
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[0]
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-gcr?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: a31da05c07830901d90dcd4d99b00373/13304827533910815081;o=0
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-gcr","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://gcr.io"}}},"updateTime":"2024-05-15T09:30:00Z"}
- phase: create/replan
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[1]
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-docker?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '6fbae8f6faf59fb0b59de723c823b289/3593813149677699148;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-docker","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://registry-1.docker.io"}}},"updateTime":"2024-05-15T09:30:00Z"}
- phase: create/replan
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.public
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: d6133371fb8325c485e6fb44d759d478/12256924494169263920;o=0
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"VIRTUAL_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/public","updateTime":"2024-05-15T09:30:00Z","virtualRepositoryConfig":{"upstreamPolicies":[{"id":"proxy-gcr","priority":20,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-gcr"},{"id":"proxy-docker","priority":10,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-docker"}]}}
- phase: destroy
  client: hashicorp/google
  action: configure
  exchanges:
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
- phase: destroy
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[0]
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-gcr?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '311606245f798674593e14da7ce5c118/14192284236184895944;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-gcr","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://gcr.io"}}},"updateTime":"2024-05-15T09:30:00Z"}
- phase: destroy
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[1]
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-docker?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: b5b7b570e03a6f80e1a4bbc54c0a71dc/5552218010842640683;o=0
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"REMOTE_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/proxy-docker","remoteRepositoryConfig":{"dockerRepository":{"customRepository":{"uri":"https://registry-1.docker.io"}}},"updateTime":"2024-05-15T09:30:00Z"}
- phase: destroy
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.public
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '7ff40d29711a36debf22267c9a2408bd/15430669783542801038;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"createTime":"2024-05-15T09:30:00Z","format":"DOCKER","mode":"VIRTUAL_REPOSITORY","name":"projects/example-project/locations/europe-west1/repositories/public","updateTime":"2024-05-15T09:30:00Z","virtualRepositoryConfig":{"upstreamPolicies":[{"id":"proxy-gcr","priority":20,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-gcr"},{"id":"proxy-docker","priority":10,"repository":"projects/example-project/locations/europe-west1/repositories/proxy-docker"}]}}
- phase: destroy
  client: hashicorp/google
  action: configure
  exchanges:
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
- phase: destroy
  client: hashicorp/google
  action: delete
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.public
  exchanges:
    - request:
        method: DELETE
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '5875ac2c057009f5015a7006ab0e81e8/12136847251998584095;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"done":true,"name":"projects/example-project/locations/europe-west1/operations/4","response":{"@type":"type.googleapis.com/google.protobuf.Empty"}}
- phase: destroy
  client: hashicorp/google
  action: delete
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[1]
  exchanges:
    - request:
        method: DELETE
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-docker?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '1ce677cf19b0246ab68ae34d3f773a2e/16505581062072261031;o=0'
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"done":true,"name":"projects/example-project/locations/europe-west1/operations/5","response":{"@type":"type.googleapis.com/google.protobuf.Empty"}}
- phase: destroy
  client: hashicorp/google
  action: delete
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[0]
  exchanges:
    - request:
        method: DELETE
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-gcr?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: b5a9daf4aec1646b42f10a223340ff4e/2499908767956173871;o=0
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:02 GMT
        body: |
          {"done":true,"name":"projects/example-project/locations/europe-west1/operations/6","response":{"@type":"type.googleapis.com/google.protobuf.Empty"}}
- phase: gone
  client: hashicorp/google
  action: configure
  exchanges:
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:03 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
    - request:
        method: GET
        url: https://openidconnect.googleapis.com/v1/userinfo?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
      response:
        status: 200
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:03 GMT
        body: |
          {"email":"terraform@example.com","email_verified":true}
- phase: gone
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[0]
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-gcr?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '5435c0355219d7d917e4e567e2bcd62b/4500133413146786954;o=0'
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:03 GMT
        body: |
          {"error":{"code":404,"message":"Requested entity was not found.","status":"NOT_FOUND"}}
- phase: gone
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.proxy[1]
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/proxy-docker?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: '26311db74b0dfb4bf0c559da82cf42de/9768030259912338175;o=0'
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:03 GMT
        body: |
          {"error":{"code":404,"message":"Requested entity was not found.","status":"NOT_FOUND"}}
- phase: gone
  client: hashicorp/google
  action: read
  type: google_artifact_registry_repository
  resource: google_artifact_registry_repository.public
  exchanges:
    - request:
        method: GET
        url: https://artifactregistry.googleapis.com/v1/projects/example-project/locations/europe-west1/repositories/public?alt=json
        headers:
          Authorization: Bearer Redacted01xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
          Content-Type: application/json
          X-Cloud-Trace-Context: c9c7d280eb2bccac386b318bf90d6d7b/15036207473569945715;o=0
      response:
        status: 404
        headers:
          Content-Type: application/json
          Date: Tue, 05 Jan 2027 17:47:03 GMT
        body: |
          {"error":{"code":404,"message":"Requested entity was not found.","status":"NOT_FOUND"}}
end: true
