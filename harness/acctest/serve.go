package acctest

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"

	"github.com/tfchaos/tfchaos/harness"
)

// The variables that make the test binary a provider.
const (
	providerVariable = "TFCHAOS_SERVE_PROVIDER"
	testVariable     = "TFCHAOS_SERVE_TEST"
	packageVariable  = "TFCHAOS_SERVE_PACKAGE"
)

// asProvider returns the command that serves one of a test's providers.
func asProvider(test, name, scenario string, debug time.Duration) (harness.Provider, error) {
	binary, binaryErr := os.Executable()
	dir, dirErr := os.Getwd()
	return harness.Provider{
		Binary: binary,
		Args:   []string{"-test.run=" + onlyTest(test)},
		// A helper may skip the test without TF_ACC. The steps never run in that process.
		Env: []string{
			resource.EnvTfAcc + "=1", providerVariable + "=" + name, testVariable + "=" + test,
			packageVariable + "=" + dir, debugVariable + "=" + debug.String(), preludeVariable + "=" + filepath.Join(scenario, preludeFile),
		},
	}, errors.Join(binaryErr, dirErr)
}

// onlyTest returns the pattern for -run that selects one test or subtest.
func onlyTest(name string) string {
	levels := strings.Split(name, "/")
	for i, level := range levels {
		levels[i] = "^" + regexp.QuoteMeta(level) + "$"
	}
	return strings.Join(levels, "/")
}

// A duty is what a process that was started as a provider is to do. It is empty in any other.
type duty struct {
	provider, test string
	// workspace and stdout are the process's own, which it gets back when it serves.
	workspace string
	stdout    *os.File
	proxy     http.RoundTripper
}

// assignment is read before any test code runs, which may print, or change the environment.
var assignment = takeAssignment()

func takeAssignment() duty {
	d := duty{provider: os.Getenv(providerVariable), test: os.Getenv(testVariable), stdout: os.Stdout}
	if d.provider == "" {
		return duty{}
	}
	// The first line of standard output must be the plugin's handshake.
	os.Stdout = os.Stderr
	var dirErr, proxyErr error
	d.workspace, dirErr = os.Getwd()
	d.proxy, proxyErr = toProxy(os.Getenv("HTTPS_PROXY"), os.Getenv("SSL_CERT_FILE"))
	// A test expects its package's folder.
	exitIf(errors.Join(dirErr, proxyErr, os.Chdir(os.Getenv(packageVariable))))
	return d
}

// toProxy has no way round the proxy, and trusts its authority on every system.
func toProxy(address, authorityFile string) (http.RoundTripper, error) {
	proxy, err := url.ParseRequestURI(address)
	if err != nil {
		return nil, fmt.Errorf("%s is set, but this process is no part of a replay: %w", providerVariable, err)
	}
	authority, err := os.ReadFile(authorityFile)
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(authority)
	return &http.Transport{Proxy: http.ProxyURL(proxy), TLSClientConfig: &tls.Config{RootCAs: roots}}, err
}

// serve never returns to the test that it was started for, so that no clean-up
// of that test, such as saving a go-vcr cassette, is run.
func (c *Chaos) serve(testCase resource.TestCase) {
	if c.t.Name() != assignment.test {
		// This is the parent of that test.
		return
	}
	factory := allFactories(testCase)[assignment.provider]
	if factory == nil {
		exitIf(fmt.Errorf("%s has no factory for the provider %q", assignment.test, assignment.provider))
	}
	server, err := factory()
	// Under TF_ACC, SDKv2 panics at mistakes that no user would see a crash for.
	exitIf(errors.Join(err, os.Chdir(assignment.workspace), os.Unsetenv(resource.EnvTfAcc)))
	if wait, _ := time.ParseDuration(os.Getenv(debugVariable)); wait > 0 {
		server = debuggee{server, wait}
	}
	c.traffic.serving.Store(true)
	os.Stdout = assignment.stdout
	exitIf(tf6server.Serve(assignment.provider, func() tfprotov6.ProviderServer { return server }))
	os.Exit(0)
}

func exitIf(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "tfchaos:", err)
		os.Exit(1)
	}
}
