package recordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/servers"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// goLive initialises the module as its owner would, with the specimen from a mirror.
func (u *user) goLive() {
	for _, registry := range []string{"registry.terraform.io", "registry.opentofu.org"} {
		dir := u.path(filepath.Join("mirror", registry, specimen.Source, "1.0.0", runtime.GOOS+"_"+runtime.GOARCH))
		u.Expect(os.MkdirAll(dir, 0o755)).To(Succeed())
		u.Expect(os.Symlink(specimenBinary, filepath.Join(dir, filepath.Base(specimenBinary)))).To(Succeed())
	}
	u.env = append(u.env, "SPECIMEN_ENDPOINT="+u.server.URL)
	u.terraform("init", "-plugin-dir", u.path("mirror"))
}

// recordExisting checks that nothing but the folder "out" changes, here or in
// the API, and returns the output. The providers are those that init installed.
func (u *user) recordExisting(args ...string) string {
	u.t.Helper()
	u.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if r.Method != http.MethodGet && r.URL.Path != "/v1/sessions" {
			u.t.Errorf("recording a live state sent %s %s", r.Method, r.URL)
		}
		return false
	})
	before := u.read(".")
	output := u.finish(u.command(tfchaos, append([]string{"record", "module", "--existing", "--out", "out", "--cli", u.cli}, args...)...), 0)
	after := u.read(".")
	for name := range u.read("out") {
		delete(after, name)
	}
	u.Expect(after).To(Equal(before))
	u.Expect(output).To(ContainSubstring("Read it before you send it"))
	// A plan that is not empty would be reported as a finding.
	u.Expect(output).NotTo(Or(ContainSubstring("BUG"), ContainSubstring("SUSPECT")))
	return output
}

func TestExistingWorkspaceIsCutDownAndFreeOfSecrets(t *testing.T) {
	planted := []string{
		"in-provider-1Qa", "in-comment-2Wb", "in-sensitive-literal-3Ec", "in-variable-4Rd", "in-heredoc-5Te", "in-unnamed-file-6Yf",
		"in-provisioner-7Ug", "in-json-8Ih", "in-named-file-9Oi", "in-local-1Pj", "in-object-2Ak", "in-unapplied-3Sl",
		"in-remote-state-4Dm",
	}
	u := newUser(t, files{
		"module/main.tf": needsSpecimen + `
provider "specimen" { token = file("token.txt") }
# It was in-comment-2Wb before.
variable "password" { sensitive = true }
variable "size" {}
locals {
  plain    = "in-local-1Pj"
  settings = jsonencode({ user = "app", db_password = "in-object-2Ak" })
  script   = <<-EOT
    export API_TOKEN=in-heredoc-5Te
    echo ${var.size}
  EOT
}
resource "terraform_data" "other" { input = "of-another-resource" }
resource "terraform_data" "wanted" { input = sensitive({ words = ["managed"], pin = var.password }) }
data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "../net/terraform.tfstate" }
}
resource "specimen_masked_secret" "other" {
  name     = "other"
  password = local.plain
}
resource "specimen_account" "unapplied" {
  count    = 0
  name     = "unapplied"
  password = "in-unapplied-3Sl"
}
resource "specimen_account" "wanted" {
  depends_on = [terraform_data.wanted]

  name     = "account-${terraform.workspace}${data.terraform_remote_state.net.outputs.zone}"
  password = var.password
  provisioner "local-exec" { command = "true in-provisioner-7Ug" }
}
module "wanted" {
  source   = "../shared/thing"
  for_each = toset(["a<b"])
  text     = "${specimen_account.wanted.id} ${file("texts/${var.size}.txt")} ${sensitive("in-sensitive-literal-3Ec")}"
}`,
		"module/more.tf.json": `{"//": "in-comment-2Wb", "provider": {"specimen": {"alias": "unused", "token": "in-provider-1Qa"}},
			"resource": {"specimen_account": {"json": {"name": "json-${terraform.workspace}", "password": "in-json-8Ih"}}}}`,
		"module/prod.tfvars":     "password = \"in-variable-4Rd\"\nsize = \"large\"",
		"module/token.txt":       "in-named-file-9Oi",
		"module/.env":            "in-unnamed-file-6Yf",
		"module/texts/large.txt": "a large one",
		"net/terraform.tfstate": `{"version": 4, "serial": 1, "lineage": "net", "outputs": {
			"zone": {"value": "-north", "type": "string"}, "unread": {"value": "in-remote-state-4Dm", "type": "string"}}}`,
		"shared/name.txt": "from-outside",
		"shared/thing/main.tf": needsSpecimen + `
variable "text" {}
resource "specimen_object" "it" {
  name        = file("${path.module}/../name.txt")
  description = var.text
}`,
	})
	u.goLive()
	u.terraform("workspace", "new", "prod")
	u.terraform("apply", "-auto-approve", "-var-file=prod.tfvars")
	output := u.recordExisting("--var-file", "module/prod.tfvars", "--target", "module.wanted", "--target", "specimen_account.json", "--verbose")

	written := u.read("out")
	u.Expect(written["out/state.json"]).To(And(ContainSubstring("account-prod"), ContainSubstring("from-outside"), Not(ContainSubstring(`"other"`))))
	u.Expect(written["out/main.tf"]).To(ContainSubstring(`"account-${"prod"}`))
	u.Expect(written["out/more.tf.json"]).To(ContainSubstring(`json-${\"prod\"}`))
	written["the output"] = output
	u.expectNoSecret(append(planted, u.api.Secrets()...), written)

	requests := u.api.Requests()
	u.elsewhere("out").replay("out", 0)
	u.Expect(u.api.Requests()).To(Equal(requests))
}

// A stateServer is a stand-in for the server of the http backend.
type stateServer struct {
	mu      sync.Mutex
	state   []byte
	methods []string
}

func (s *stateServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.methods = append(s.methods, r.Method); r.Method == http.MethodPost {
		s.state, _ = io.ReadAll(r.Body)
	} else if r.Method == http.MethodGet {
		_, _ = w.Write(s.state)
	}
}

func (s *stateServer) takeMethods() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	methods := slices.Compact(s.methods)
	s.methods = nil
	return methods
}

func TestExistingInRemoteBackend(t *testing.T) {
	for _, c := range []struct {
		name             string
		owner, recipient tools.Tool
		initialised      bool
	}{
		{"initialised by Terraform", tools.OldTerraform, tools.OpenTofu, true},
		{"fresh checkout under OpenTofu", tools.OpenTofu, tools.Terraform, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			u, backend := newUser(t, nil), &stateServer{}
			u.use(c.owner)
			address := u.serve(backend).URL
			u.write(files{
				"module/backend.tf.json": fmt.Sprintf(`{"terraform": {"backend": {"http":
					{"address": %q, "lock_address": %[1]q, "unlock_address": %[1]q, "username": "me", "password": "of-the-backend-4Df"}}}}`, address),
				"module/main.tf": needsSpecimen + `resource "specimen_object" "old" { name = "it" }`,
			})
			u.goLive()
			u.terraform("apply", "-auto-approve")
			u.write(files{"module/main.tf": oneObject + "\nmoved {\nfrom = specimen_object.old\nto = specimen_object.it\n}"})
			if !c.initialised {
				u.Expect(os.RemoveAll(u.path("module/.terraform"))).To(Succeed())
			}
			backend.takeMethods()
			u.recordExisting("--plugin-dir", "mirror", "--target", "specimen_object.it", "--target", "specimen_object.old")

			u.Expect(backend.takeMethods()).To(Equal([]string{http.MethodGet}))
			u.expectNoSecret([]string{"of-the-backend-4Df", address}, u.read("out"))
			other := u.elsewhere("out")
			other.use(c.recipient)
			other.replay("out", 0)
			u.Expect(backend.takeMethods()).To(BeEmpty())
		})
	}
}

func TestExistingWritesNothingWhenItFails(t *testing.T) {
	u := newUser(t, files{"module/main.tf": oneObject, "full/file": ""})
	u.goLive()
	fails := func(args ...string) string {
		defer func() { u.Expect(u.path("out")).NotTo(BeAnExistingFile()) }()
		return u.record(2, append([]string{"--existing", "--out", "out"}, args...)...)
	}
	u.Expect(fails()).To(ContainSubstring("holds no resources"))
	u.terraform("apply", "-auto-approve")
	u.Expect(fails("--out", "full")).To(ContainSubstring("is in the way"))
	u.Expect(fails("--target", "specimen_object.absent")).To(ContainSubstring("holds nothing at specimen_object.absent"))
	u.write(files{"module/far.tf": fmt.Sprintf("output \"far\" { value = filemd5(%q) }", u.path("full/file"))})
	u.Expect(fails()).To(And(ContainSubstring("far.tf:1"), ContainSubstring("another machine")))
	u.env = append(u.env, "TF_WORKSPACE=misspelt")
	u.Expect(fails()).To(ContainSubstring(`no workspace "misspelt"`))
}

func TestFuzzFindsTheGoogleBugInAnExistingModule(t *testing.T) {
	configuration, err := os.ReadFile("../google-virtual-repository/main.tf")
	u := newUser(t, files{"module/main.tf": string(configuration)})
	u.Expect(err).NotTo(HaveOccurred())
	registry, err := servers.ArtifactRegistry(t.Context())
	u.Expect(err).NotTo(HaveOccurred())
	defer registry.Stop()
	mirror := u.install(tools.Provider("hashicorp/google", "5.29.1"))

	// The CLI alone knows no routes. The proxy refuses the provider's other requests.
	u.env = append(slices.Clone(registry.Env), "GOOGLE_ARTIFACT_REGISTRY_CUSTOM_ENDPOINT="+registry.URL+"/v1/",
		"HTTPS_PROXY="+u.serve(http.NotFoundHandler()).URL)
	u.terraform("init", "-plugin-dir", mirror)
	u.terraform("apply", "-auto-approve")
	u.env = registry.Env
	u.recordExisting("--route", registry.Routes[0], "--target", "google_artifact_registry_repository.public")
	registry.Stop()

	other := u.elsewhere("out")
	other.finish(other.tfchaos("fuzz", "out", "--faults", "reorder,late-value", "--json", "report.json"), 1)
	type finding struct{ Check, Verdict, Resource string }
	var report struct{ Findings []finding }
	u.Expect(json.Unmarshal([]byte(other.read(".")["report.json"]), &report)).To(Succeed())
	u.Expect(report.Findings).To(ContainElement(finding{"inconsistent-final-plan", "bug", "google_artifact_registry_repository.public"}))
}

func TestExistingPlanThatFailsIsSaved(t *testing.T) {
	u := newUser(t, files{"module/main.tf": twoObjects})
	u.goLive()
	u.terraform("apply", "-auto-approve")
	u.intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		http.Error(w, "not allowed", http.StatusForbidden)
		return true
	})
	u.Expect(u.record(1, "--existing", "--out", "out")).To(ContainSubstring("failed in existing/replan"))
	u.Expect(u.elsewhere("out").replay("out", 1)).To(ContainSubstring("status 403"))
}
