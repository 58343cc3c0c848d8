package recordtest

import (
	"context"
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
