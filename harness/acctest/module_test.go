package acctest_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// module is a user's module outside the checkout. It holds the manual's
// examples as they are written, and testdata/provider_test.go.
var module string

func TestMain(m *testing.M) {
	var err error
	if module, err = os.MkdirTemp("", "example"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(module)
	m.Run()
}

var namedExample = regexp.MustCompile("(?s)```go\r?\n// (\\w+_test.go)\r?\n(.*?)```")

// buildModule returns the module's test binary.
var buildModule = sync.OnceValues(func() (string, error) {
	var errs []error
	read := func(path string) string {
		text, err := os.ReadFile(path)
		errs = append(errs, err)
		return string(text)
	}
	checkout, err := filepath.Abs("../..")
	const own = "github.com/tfchaos/tfchaos"
	files := map[string]string{
		"go.mod": strings.Replace(read("../../go.mod"), "module "+own, "module example.test/example", 1) +
			fmt.Sprintf("\nrequire %s v0.0.0\nreplace %[1]s => %q\n", own, checkout),
		"go.sum":           read("../../go.sum"),
		"provider_test.go": read("testdata/provider_test.go"),
	}
	for _, example := range namedExample.FindAllStringSubmatch(read("../../docs/acceptance-tests.md"), -1) {
		files[example[1]] = example[2]
	}
	for name, text := range files {
		errs = append(errs, os.WriteFile(filepath.Join(module, name), []byte(text), 0o600))
	}
	binary := filepath.Join(module, "example.test")
	build := exec.Command("go", "test", "-c", "-ldflags=-s -w", "-o", binary)
	build.Dir = module
	if output, err := build.CombinedOutput(); err != nil {
		errs = append(errs, fmt.Errorf("%w\n%s", err, output))
	}
	return binary, errors.Join(append(errs, err)...)
})

// A user runs the module's tests in a package folder of their own.
type user struct {
	Gomega
	ctx         context.Context
	binary, dir string
	env         []string
}

func newUser(t *testing.T) *user {
	t.Parallel()
	u := &user{Gomega: NewWithT(t), ctx: t.Context(), dir: t.TempDir()}
	cli, err := tools.Path(t.Context(), tools.Terraform)
	u.Expect(err).NotTo(HaveOccurred())
	u.binary, err = buildModule()
	u.Expect(err).NotTo(HaveOccurred())
	u.env = slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "TF") })
	u.env = append(u.env, "PATH="+filepath.Dir(cli)+string(filepath.ListSeparator)+os.Getenv("PATH"), "CHECKPOINT_DISABLE=1")
	return u
}

// test runs the tests that match, with arguments that are flags or else variables, and returns the output.
func (u *user) test(pattern string, arguments ...string) string {
	command := exec.CommandContext(u.ctx, u.binary, "-test.v", "-test.run="+pattern)
	command.Dir, command.Env = u.dir, slices.Clone(u.env)
	for _, argument := range arguments {
		if strings.HasPrefix(argument, "-") {
			command.Args = append(command.Args, argument)
		} else {
			command.Env = append(command.Env, argument)
		}
	}
	// The output says whether they passed.
	output, _ := command.CombinedOutput()
	return string(output)
}

func (u *user) path(test string, inside ...string) string {
	return filepath.Join(u.dir, "testdata", "tfchaos", test, filepath.Join(inside...))
}

func (u *user) read(path string) string {
	text, err := os.ReadFile(path)
	u.Expect(err).NotTo(HaveOccurred())
	return string(text)
}

func (u *user) write(path, text string) {
	u.Expect(os.WriteFile(path, []byte(text), 0o600)).To(Succeed())
}

func pass() OmegaMatcher { return HaveSuffix("\nPASS\n") }
func fail() OmegaMatcher { return HaveSuffix("\nFAIL\n") }

func say(texts ...string) OmegaMatcher {
	var all []OmegaMatcher
	for _, text := range texts {
		all = append(all, ContainSubstring(text))
	}
	return And(all...)
}
