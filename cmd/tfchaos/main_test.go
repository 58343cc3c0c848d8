package main

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

const (
	root           = "../.."
	googleScenario = root + "/scenarios/google-virtual-repository"
)

// TestMain puts this binary on PATH as tfchaos.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"tfchaos": main})
}

// A machine has what a user has installed, so that commands need no flags for it.
type machine struct {
	terraform, specimen string
	// plugins is a plugin cache with the specimen and the Google provider.
	plugins string
	// settings keep the CLI from looking for a provider anywhere else.
	settings string
}

var buildSpecimen = sync.OnceValues(func() (string, error) { return specimen.Build(context.Background(), 5) })

func newMachine(t *testing.T) machine {
	g := NewWithT(t)
	m := machine{plugins: t.TempDir()}
	var err error
	m.terraform, err = tools.Path(t.Context(), tools.Terraform)
	g.Expect(err).NotTo(HaveOccurred())
	m.specimen, err = buildSpecimen()
	g.Expect(err).NotTo(HaveOccurred())
	google, err := tools.ForScenario(t.Context(), googleScenario)
	g.Expect(err).NotTo(HaveOccurred())

	g.Expect(os.CopyFS(m.plugins, os.DirFS(google))).To(Succeed())
	dir := filepath.Join(m.plugins, "registry.terraform.io", specimen.Source, "1.0.0", runtime.GOOS+"_"+runtime.GOARCH)
	g.Expect(os.MkdirAll(dir, 0o755)).To(Succeed())
	g.Expect(os.Symlink(m.specimen, filepath.Join(dir, filepath.Base(m.specimen)))).To(Succeed())
	m.settings = filepath.Join(t.TempDir(), "terraformrc")
	settings := fmt.Sprintf("provider_installation {\n  filesystem_mirror {\n    path = %q\n  }\n}\n", t.TempDir())
	g.Expect(os.WriteFile(m.settings, []byte(settings), 0o644)).To(Succeed())
	return m
}

// environment holds no credentials. Temporary files go to the given folder.
func (m machine) environment(temporary string) []string {
	return []string{
		"PATH=" + filepath.Dir(m.terraform) + string(filepath.ListSeparator) + os.Getenv("PATH"),
		"TF_PLUGIN_CACHE_DIR=" + m.plugins,
		"TF_CLI_CONFIG_FILE=" + m.settings,
		"TMPDIR=" + temporary,
	}
}

// record makes a scenario of the specimen's resource types, named without their prefix.
func (m machine) record(ctx context.Context, dir string, names ...string) error {
	var types []string
	for _, name := range names {
		types = append(types, "specimen_"+name)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, text := range specimen.Files(types...) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	api := httptest.NewServer(specimen.NewAPI())
	defer api.Close()
	route, err := recorder.ParseRoute(specimen.Host + "=" + api.URL)
	if err != nil {
		return err
	}
	_, err = harness.Record(ctx, dir, harness.RecordOptions{
		CLI: m.terraform, PluginDirs: []string{m.plugins},
		Routes:  []recorder.Route{route},
		Approve: func(string) bool { return true },
	})
	return err
}

// A site is a folder of scenarios in which tfchaos is run.
type site struct {
	machine
	t              *testing.T
	dir, temporary string
}

func newSite(t *testing.T, types ...string) site {
	s := site{newMachine(t), t, t.TempDir(), shortTempDir(t)}
	NewWithT(t).Expect(s.record(t.Context(), filepath.Join(s.dir, "specimen"), types...)).To(Succeed())
	return s
}

// shortTempDir is like t.TempDir, but short enough to hold Unix sockets.
func shortTempDir(t *testing.T) string {
	dir, err := os.MkdirTemp("", "t")
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	t.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

// copyScenario leaves the cases behind.
func copyScenario(to, from string) error {
	if err := os.CopyFS(to, os.DirFS(from)); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(to, "cases"))
}
