package recordtest

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/servers"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

func (u *user) start(start func(context.Context) (*servers.Server, error)) *servers.Server {
	server, err := start(u.t.Context())
	u.Expect(err).NotTo(HaveOccurred())
	u.t.Cleanup(server.Stop)
	return server
}

func TestMotoWithAProfileAndAGeneratedFile(t *testing.T) {
	keyID, key := "PROFILEKEYID4HN8WC3Z", "profileSecretKey9Vt4Rb8Kd3Qx2Lm7Fy1Js4Ge"
	u := newUser(t, files{
		".aws/credentials": "[shop]\naws_access_key_id = " + keyID + "\naws_secret_access_key = " + key + "\n",
		"module/main.tf": `
provider "aws" {
  profile           = "shop"
  s3_use_path_style = true
}
resource "local_file" "page" {
  filename = "${path.module}/build/index.html"
  content  = "<h1>${aws_s3_bucket.site.id}</h1>"
}
resource "aws_s3_bucket" "site" { bucket_prefix = "site-" }
resource "aws_s3_object" "page" {
  bucket = aws_s3_bucket.site.id
  key    = "index.html"
  source = local_file.page.filename
}`,
	})
	u.install(tools.Provider("hashicorp/aws", "5.68.0"), local)
	moto := u.start(servers.Moto)
	u.env = []string{"AWS_REGION=us-east-1"}
	output := u.record(0, "--route", moto.Routes[0])
	moto.Stop()

	other := u.elsewhere("module")
	other.replay("module", 0)
	written := other.read(".")
	u.Expect(written).NotTo(HaveKey("module/build/index.html"))
	written["the output"] = output
	u.expectNoSecret([]string{keyID, key}, written)
}

func TestVaultWithATokenFile(t *testing.T) {
	u := newUser(t, files{"module/main.tf": `
provider "vault" {}
variable "key" { sensitive = true }
resource "vault_kv_secret_v2" "it" {
  mount     = "secret"
  name      = "payments"
  data_json = jsonencode({ colour = var.key })
}
resource "vault_token" "it" { policies = ["reader"] }`})
	u.install(tools.Provider("hashicorp/vault", "5.9.0"))
	vault := u.start(servers.Vault)
	_, token, _ := strings.Cut(vault.Env[0], "=")
	u.write(files{".vault-token": token})
	u.env = []string{"VAULT_ADDR=" + vault.URL, "TF_VAR_key=kept-in-vault-6Gh"}
	output := u.record(0, "--verbose")
	vault.Stop()

	other := u.elsewhere("module")
	other.replay("module", 0)
	written := other.read(".")
	written["the output"] = output
	u.expectNoSecret([]string{token, "kept-in-vault-6Gh"}, written)
	for name, text := range written {
		u.Expect(strings.Count(text, "hvs.")).To(Equal(strings.Count(text, "hvs.Redacted")), "tokens that Vault handed out, in %s", name)
	}
}

func TestGoogleWithAKeyFile(t *testing.T) {
	const handedOut = "ya29.handed-out-for-the-key-7Hq2Lm9V"
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	keyPEM := string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}))
	keyFile := fmt.Sprintf(`{"type": "service_account", "client_email": "ci@example.com", "private_key": %q, "token_uri": "https://login.test/token"}`, keyPEM)

	t.Parallel()
	for name, c := range map[string]struct{ setting, variable string }{
		"read in the block":        {setting: `credentials = file("key.json")`},
		"named in the block":       {setting: `credentials = "key.json"`},
		"named in the environment": {variable: "GOOGLE_APPLICATION_CREDENTIALS=key.json"},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, files{"module/key.json": keyFile, "module/main.tf": `
provider "google" {
  project = "example-project"
  ` + c.setting + `
}
resource "google_artifact_registry_repository" "it" {
  location      = "europe-west1"
  repository_id = "it"
  format        = "DOCKER"
}`})
			u.install(tools.Provider("hashicorp/google", "5.29.1"))
			login := u.serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				fmt.Fprintf(w, `{"access_token": %q, "token_type": "Bearer", "expires_in": 3600}`, handedOut)
			}))
			// Should the key be missed, the provider asks this server and no machine's metadata service.
			u.env = append(strings.Fields(c.variable), "GCE_METADATA_HOST="+u.serve(http.NotFoundHandler()).Listener.Addr().String())
			output := u.record(0, "--route", "login.test="+login.URL, "--route", u.start(servers.ArtifactRegistry).Routes[0])

			u.Expect(os.Remove(u.path("module/key.json"))).To(Succeed())
			other := u.elsewhere("module")
			other.replay("module", 0)
			written := other.read(".")
			written["the output"] = output
			u.expectNoSecret([]string{handedOut, strings.Split(keyPEM, "\n")[5]}, written)
		})
	}
}
