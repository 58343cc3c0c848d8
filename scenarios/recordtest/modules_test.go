package recordtest

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
)

const oneObject = needsSpecimen + `resource "specimen_object" "it" { name = "it" }`

func TestModulesVariablesAndSteps(t *testing.T) {
	u := newUser(t, files{
		"module/main.tf": needsSpecimen + `
variable "from_file" {}
variable "from_environment" { type = list(string) }
variable "from_step" { default = "first-step" }
module "thing" {
  source = "../shared/thing"
  text   = join(" ", concat([var.from_file, var.from_step, data.terraform_remote_state.net.outputs.zone], var.from_environment))
}
data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "../net/terraform.tfstate" }
}`,
		"module/more.tf.json": `{"resource": {"specimen_object": {"json": {
			"name": "json", "description": "${file(\"${path.module}/../shared/json.txt\")}", "lifecycle": {"prevent_destroy": true}}}}}`,
		"module/terraform.tfvars": `from_file = "overridden"`,
		"module/a.auto.tfvars":    `from_file = "auto-file"`,
		"module/later/added.tf":   `resource "specimen_object" "added" { name = "added-later" }`,
		"module/tfchaos.hcl": `
step "create" {}
step "change" {
  variables = { from_step = "second-step" }
  dir       = "later"
}
step "adopt" { import = "module.thing.specimen_object.it" }`,
		"shared/thing/main.tf": needsSpecimen + `
variable "text" {}
resource "specimen_object" "it" {
  name        = file("${path.module}/../name.txt")
  description = var.text
}`,
		"shared/name.txt": "name-from-a-file",
		"shared/json.txt": "text-for-json",
		"net/terraform.tfstate": `{"version": 4, "serial": 1, "lineage": "net", "outputs": {
			"zone": {"value": "remote-zone", "type": "string"}, "unused": {"value": "not-asked-for", "type": "string"}}}`,
	})
	u.env = []string{`TF_VAR_from_environment=["one", "two"]`}
	u.record(0)

	recorded := u.read("module")["module/cassette.yaml"]
	for _, sent := range []string{"auto-file first-step remote-zone one two", "auto-file second-step", "name-from-a-file", "text-for-json", "added-later", "adopt/import"} {
		u.Expect(recorded).To(ContainSubstring(sent))
	}
	u.Expect(recorded).NotTo(ContainSubstring("not-asked-for"))
	u.Expect(u.api.Objects()).To(BeZero())

	u.env = nil
	u.Expect(os.RemoveAll(u.path("net"))).To(Succeed())
	u.replay("module", 0)

	u.write(files{"module/a.auto.tfvars": `from_file = "changed"`})
	u.Expect(u.replay("module", 2)).To(And(ContainSubstring(`"from_file"`), ContainSubstring("tfchaos record module")))
	u.write(files{"shared/thing/more.tf": `resource "specimen_object" "more" { name = "more" }`})
	u.Expect(u.replay("module", 2)).To(And(ContainSubstring("has changed since it was recorded"), ContainSubstring("tfchaos record module")))
}

func TestAliasesOnLocalhost(t *testing.T) {
	u := newUser(t, nil)
	second := specimen.NewAPI()
	u.env = []string{"SPECIMEN_ENDPOINT=" + u.server.URL}
	u.write(files{"module/main.tf": needsSpecimen + fmt.Sprintf(`
provider "specimen" { token = "token-of-the-first-1" }
provider "specimen" {
  alias    = "second"
  token    = "token-of-the-second-2"
  endpoint = %q
}
resource "specimen_object" "a" { name = "same" }
resource "specimen_object" "b" {
  provider = specimen.second
  name     = "same"
}`, strings.Replace(u.serve(second).URL, "127.0.0.1", "localhost", 1))})
	u.Expect(u.record(0)).NotTo(ContainSubstring("NO HTTP"))
	u.Expect(u.api.Secrets()).To(And(ContainElement("token-of-the-first-1"), Not(ContainElement("token-of-the-second-2"))))
	u.Expect(second.Secrets()).To(ContainElement("token-of-the-second-2"))

	// A cassette that names the live server must not lead there either.
	recorded := u.read("module")["module/cassette.yaml"]
	u.Expect(strings.Count(recorded, "- '$.token'")).To(BeNumerically(">=", 2), "either alias may be configured first")
	aliased := "SPECIMEN_ENDPOINT: " + strings.Replace(u.server.URL, "127.0.0.1", "127-0-0-1.loopback.test", 1)
	u.Expect(recorded).To(ContainSubstring(aliased))
	u.write(files{"module/cassette.yaml": strings.Replace(recorded, aliased, "SPECIMEN_ENDPOINT: "+u.server.URL, 1)})
	before := u.api.Requests() + second.Requests()
	u.replay("module", 0)
	u.Expect(u.api.Requests() + second.Requests()).To(Equal(before))
}

func TestProvidersWithoutHTTPHaveNoEffectInReplay(t *testing.T) {
	u := newUser(t, nil)
	u.install(random, local)
	u.write(files{"module/main.tf": needsSpecimen + fmt.Sprintf(`
resource "random_pet" "name" {}
resource "local_file" "note" {
  filename = %q
  content  = random_pet.name.id
}
resource "specimen_object" "it" {
  name = random_pet.name.id
  provisioner "local-exec" { command = "touch %s" }
}`, u.path("notes/note.txt"), u.path("provisioned"))})
	u.record(0)
	u.Expect(os.Remove(u.path("provisioned"))).To(Succeed())
	u.Expect(os.Remove(u.path("notes"))).To(Succeed())

	u.replay("module", 0)
	u.Expect(u.path("provisioned")).NotTo(BeAnExistingFile())
	u.Expect(u.path("notes")).NotTo(BeAnExistingFile())
}

func TestRecordingWithoutHTTPSaysSo(t *testing.T) {
	u := newUser(t, files{"module/main.tf": `resource "random_pet" "name" {}`})
	u.install(random)
	u.Expect(u.record(0)).To(ContainSubstring("NO HTTP"))
}

func TestNothingIsWrittenToTheUsersFolders(t *testing.T) {
	u := newUser(t, files{
		"module/main.tf": `
resource "local_file" "it" {
  for_each = toset(["../beside.txt", "../shared/kept.txt", "../shared/new.txt", "linked/kept.txt", "own.txt"])
  filename = each.key
  content  = "overwritten"
  provisioner "local-exec" { command = "sh ../shared/script.sh && echo appended >> ../beside.txt" }
}`,
		"module/own.txt": "kept", "beside.txt": "kept", "shared/kept.txt": "kept", "shared/script.sh": "true", "elsewhere/kept.txt": "kept",
		"module/.terraform.lock.hcl": "# kept\n", "module/.terraform/kept": "kept",
	})
	u.install(local)
	u.Expect(os.Symlink(u.path("elsewhere"), u.path("module/linked"))).To(Succeed())
	u.Expect(os.Symlink(u.path("module"), u.path("elsewhere/back"))).To(Succeed())
	before := u.read(".")
	u.record(0)
	after := u.read(".")
	delete(after, "module/cassette.yaml")
	u.Expect(after).To(Equal(before))
	u.Expect(os.ReadDir(u.temp)).To(BeEmpty())
}

// overrideSpecimen has the CLI find the specimen as a provider's developer would.
func (u *user) overrideSpecimen() {
	u.write(files{".terraformrc": fmt.Sprintf("provider_installation {\n  dev_overrides {\n    %q = %q\n  }\n}\n", specimen.Source, filepath.Dir(specimenBinary))})
}

func TestDevelopmentOverrideAndCorporateProxy(t *testing.T) {
	u := newUser(t, files{"module/main.tf": oneObject})
	u.overrideSpecimen()
	var authorised atomic.Int32
	proxy := u.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Host == specimen.Host && r.Header.Get("Proxy-Authorization") != "" {
			authorised.Add(1)
		}
		u.api.ServeHTTP(w, r)
	}))
	u.tools = nil
	u.env = []string{"SPECIMEN_ENDPOINT=http://" + specimen.Host, "HTTP_PROXY=" + strings.Replace(proxy.URL, "//", "//me:proxy-password-7Kd@", 1)}
	output := u.finish(u.tfchaos("record", "module", "--auto-approve", "--verbose"), 0)

	u.Expect(int(authorised.Load())).To(And(Equal(u.api.Requests()), BeNumerically(">", 0)))
	written := u.read("module")
	written["the output"] = output
	u.expectNoSecret([]string{"proxy-password-7Kd", proxy.URL[len("http://"):]}, written)
}
