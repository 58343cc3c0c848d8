package recordtest

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

var tfchaos, specimenBinary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "recordtest")
	if err == nil {
		defer os.RemoveAll(dir)
		specimenBinary, err = specimen.Build(context.Background(), 6)
	}
	var output []byte
	if tfchaos = filepath.Join(dir, "tfchaos"); err == nil {
		output, err = exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", tfchaos, "../../cmd/tfchaos").CombinedOutput()
	}
	if err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	m.Run()
}

var (
	random = tools.Provider("hashicorp/random", "3.9.0")
	local  = tools.Provider("hashicorp/local", "2.9.0")
)

// A user has a home folder, an environment of their own, and the specimen's stand-in API.
type user struct {
	*WithT
	t *testing.T
	// home is also the working folder.
	home, temp string
	cli        string
	env        []string
	// tools are the flags that say where the providers are.
	tools []string

	api    *specimen.API
	server *httptest.Server
	// instead, if set, may answer a request in the place of the API.
	instead atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

type files map[string]string

const needsSpecimen = `
terraform {
  required_providers {
    specimen = { source = "tfchaos/specimen" }
  }
}
`

func newUser(t *testing.T, written files) *user {
	t.Parallel()
	u := &user{WithT: NewWithT(t), t: t, home: t.TempDir(), api: specimen.NewAPI()}
	var err error
	// The path of a Unix socket has no room for a test's name.
	u.temp, err = os.MkdirTemp("", "")
	u.Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { os.RemoveAll(u.temp) })
	u.server = u.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if instead := u.instead.Load(); instead == nil || !(*instead)(w, r) {
			u.api.ServeHTTP(w, r)
		}
	}))
	u.use(tools.Terraform)
	u.tools = []string{"--provider", specimen.Source + "=" + specimenBinary}
	u.write(written)
	return u
}

func (u *user) serve(handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	u.t.Cleanup(server.Close)
	return server
}

func (u *user) intercept(instead func(http.ResponseWriter, *http.Request) bool) {
	u.instead.Store(&instead)
}

func (u *user) use(cli tools.Tool) {
	var err error
	u.cli, err = tools.Path(u.t.Context(), cli)
	u.Expect(err).NotTo(HaveOccurred())
}

func (u *user) install(providers ...tools.Tool) (mirror string) {
	mirror, err := tools.Mirror(u.t.Context(), providers...)
	u.Expect(err).NotTo(HaveOccurred())
	u.tools = append(u.tools, "--plugin-dir", mirror)
	return mirror
}

func (u *user) path(name string) string { return filepath.Join(u.home, name) }

func (u *user) write(written files) {
	for name, content := range written {
		u.Expect(os.MkdirAll(filepath.Dir(u.path(name)), 0o755)).To(Succeed())
		u.Expect(os.WriteFile(u.path(name), []byte(content), 0o644)).To(Succeed())
	}
}

// read returns every file below a folder, by its path from the home folder.
func (u *user) read(dir string) files {
	found := files{}
	u.Expect(fs.WalkDir(os.DirFS(u.home), dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var content []byte
			content, err = os.ReadFile(u.path(path))
			found[path] = string(content)
		}
		return err
	})).To(Succeed())
	return found
}

// A process collects its output, which may be read while it runs.
type process struct {
	*exec.Cmd
	mu     sync.Mutex
	output bytes.Buffer
}

func (p *process) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(text)
}

func (p *process) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func (u *user) command(program string, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(u.t.Context(), program, args...)}
	p.Dir, p.Stdout, p.Stderr = u.home, p, p
	p.Env = append([]string{
		"HOME=" + u.home, "TMPDIR=" + u.temp, "PATH=" + os.Getenv("PATH"), "CHECKPOINT_DISABLE=1", "AWS_EC2_METADATA_DISABLED=true",
	}, u.env...)
	return p
}

// finish returns the output of a process that must end with the given status.
func (u *user) finish(p *process, status int) string {
	u.t.Helper()
	if p.Process == nil {
		u.Expect(p.Start()).To(Succeed())
	}
	_ = p.Wait() // The status tells.
	u.Expect(p.ProcessState.ExitCode()).To(Equal(status), "%s\n%s", p.Args, p)
	return p.String()
}

func (u *user) tfchaos(args ...string) *process {
	return u.command(tfchaos, append(append(args, "--cli", u.cli), u.tools...)...)
}

func (u *user) recording(args ...string) *process {
	return u.tfchaos(append([]string{"record", "module", "--route", specimen.Host + "=" + u.server.URL}, args...)...)
}

// record records the folder "module".
func (u *user) record(status int, args ...string) string {
	u.t.Helper()
	return u.finish(u.recording(append(args, "--auto-approve")...), status)
}

// replay runs a scenario with a kind of fault that seldom has a place, so that little but the baseline runs.
func (u *user) replay(dir string, status int) string {
	u.t.Helper()
	return u.finish(u.tfchaos("fuzz", dir, "--faults", "paginate"), status)
}

// terraform runs the CLI itself, in the folder "module".
func (u *user) terraform(args ...string) {
	u.t.Helper()
	u.finish(u.command(u.cli, append([]string{"-chdir=module"}, args...)...), 0)
}

// elsewhere returns a user of another machine, who has only a copy of the folder.
func (u *user) elsewhere(dir string) *user {
	other := &user{WithT: u.WithT, t: u.t, home: u.t.TempDir(), temp: u.temp, cli: u.cli, tools: u.tools}
	other.write(u.read(dir))
	return other
}

func (u *user) expectNoSecret(secrets []string, texts files) {
	u.t.Helper()
	for _, secret := range secrets {
		// Without its end, which depends on what follows it.
		encoded := base64.StdEncoding.EncodeToString([]byte(secret))[:len(secret)/3*4]
		for name, text := range texts {
			for _, form := range []string{secret, url.QueryEscape(secret), encoded} {
				if strings.Contains(text, form) {
					u.t.Errorf("%s holds %s", name, form)
				}
			}
		}
	}
}
