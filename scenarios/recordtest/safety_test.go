package recordtest

import (
	"net/http"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	. "github.com/onsi/gomega"
)

const (
	liveState = `{"version": 4, "resources": [{"mode": "managed", "type": "specimen_object", "name": "it", "instances": [{"attributes": {"id": "1"}}]}]}`
	// The second is created only after the first.
	twoObjects = needsSpecimen + `
resource "specimen_object" "first" { name = "first" }
resource "specimen_object" "second" { name = specimen_object.first.id }`
	earlierCassette = "an earlier cassette"
)

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		added files
		says  string
	}{
		"state":               {files{"module/terraform.tfstate": liveState}, "--existing"},
		"state by other name": {files{"module/prod.tfstate": liveState}, "prod.tfstate"},
		"workspace":           {files{"module/terraform.tfstate.d/prod/terraform.tfstate": liveState}, "--existing"},
		"backend":             {files{"module/b.tf": "terraform {\nbackend \"local\" {}\n}"}, "b.tf:2"},
		"backend in JSON":     {files{"module/b.tf.json": `{"terraform": {"backend": {"local": {}}}}`}, "b.tf.json:1"},
		"initialised backend": {files{"module/.terraform/terraform.tfstate": `{"version": 3, "backend": {"type": "http"}}`}, "--existing"},
		"cloud":               {files{"module/b.tf": "terraform {\ncloud {}\n}"}, "the cloud block"},
		"import":              {files{"module/b.tf": "import {\nto = specimen_object.it\nid = \"1\"\n}"}, "the import block"},
		"misspelt variable":   {files{"module/tfchaos.hcl": `step "create" { variables = { names = "x" } }`}, `"names"`},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, files{"module/main.tf": oneObject})
			u.write(c.added)
			before := u.read(".")
			u.Expect(u.record(2)).To(ContainSubstring(c.says))
			u.Expect(u.read(".")).To(Equal(before))
			u.Expect(u.api.Requests()).To(BeZero())
		})
	}
}

func TestNothingIsMadeUnlessApproved(t *testing.T) {
	u := newUser(t, files{"module/main.tf": oneObject})
	recording := u.recording()
	recording.Stdin = strings.NewReader("no\n")
	u.Expect(u.finish(recording, 2)).To(And(ContainSubstring("specimen_object.it will be created"), ContainSubstring("not approved")))
	u.Expect(u.api.Requests()).To(BeZero())
}

func isCreate(r *http.Request) bool {
	return r.Method == http.MethodPost && r.URL.Path == "/v1/objects"
}

func TestInterruptionInTheMiddleOfACreate(t *testing.T) {
	u := newUser(t, files{"module/main.tf": twoObjects, "module/cassette.yaml": earlierCassette})
	before, recording := u.read("."), u.recording("--auto-approve")
	reached, resume := make(chan struct{}, 8), make(chan struct{})
	release := sync.OnceFunc(func() { close(resume) })
	defer release()
	u.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if isCreate(r) && u.api.Objects() == 1 {
			reached <- struct{}{}
			<-resume
		}
		return false
	})
	u.Expect(recording.Start()).To(Succeed())
	u.Eventually(reached, time.Minute).Should(Receive())
	for range 3 {
		u.Expect(recording.Process.Signal(os.Interrupt)).To(Succeed())
		u.Eventually(recording.String, time.Minute).Should(ContainSubstring("Interrupted"))
	}
	release()

	u.Expect(u.finish(recording, 2)).To(ContainSubstring("nothing was recorded"))
	u.Expect(u.api.Objects()).To(BeZero())
	u.Expect(u.read(".")).To(Equal(before))
	u.Expect(os.ReadDir(u.temp)).To(BeEmpty())
}

func TestServerThatDies(t *testing.T) {
	u := newUser(t, files{"module/main.tf": twoObjects, "module/cassette.yaml": earlierCassette})
	u.env = []string{"SPECIMEN_ENDPOINT=" + u.server.URL}
	before := u.read(".")
	var dead atomic.Bool
	u.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		if isCreate(r) && u.api.Objects() == 1 || dead.Load() {
			dead.Store(true)
			panic(http.ErrAbortHandler)
		}
		return false
	})
	output := u.finish(u.tfchaos("record", "module", "--auto-approve"), 2)
	u.Expect(output).To(And(ContainSubstring("could not destroy specimen_object.first"), ContainSubstring("no id for specimen_object.second")))
	u.Expect(u.read(".")).To(Equal(before))

	u.instead.Store(nil)
	_, advice, _ := strings.Cut(output, "run:\n")
	destroy := u.command("sh", "-c", advice)
	destroy.Stdin = strings.NewReader("yes\n")
	u.finish(destroy, 0)
	u.Expect(u.api.Objects()).To(BeZero())
}

func TestFailingRunIsSavedAsAFinding(t *testing.T) {
	u := newUser(t, files{"module/main.tf": twoObjects})
	u.record(0)
	healthy := u.read("module")["module/cassette.yaml"]
	u.intercept(func(w http.ResponseWriter, r *http.Request) bool {
		refuse := isCreate(r) && u.api.Objects() == 1
		if refuse {
			http.Error(w, "quota exceeded", http.StatusForbidden)
		}
		return refuse
	})
	u.Expect(u.record(1)).To(ContainSubstring("failed in create/apply"))
	u.Expect(u.api.Objects()).To(BeZero())
	u.Expect(u.read("module")).To(HaveKeyWithValue("module/cassette.previous.yaml", healthy))
	u.Expect(u.replay("module", 1)).To(And(ContainSubstring("specimen_object.second"), ContainSubstring("status 403")))
}

func TestLaterStepThatCannotRunIsCleanedUp(t *testing.T) {
	for name, c := range map[string]struct{ later, says string }{
		"broken":     {oneObject + "\noutput \"x\" { value = var.undeclared }", "undeclared"},
		"forgetting": {needsSpecimen + "removed {\nfrom = specimen_object.it\nlifecycle { destroy = false }\n}", "would drop specimen_object.it"},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t, files{
				"module/main.tf": oneObject, "module/later/main.tf": c.later,
				"module/tfchaos.hcl": "step \"create\" {}\nstep \"later\" { dir = \"later\" }",
			})
			u.Expect(u.record(2)).To(ContainSubstring(c.says))
			u.Expect(u.api.Objects()).To(BeZero())
		})
	}
}
