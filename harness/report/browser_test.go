//go:build browser

package report_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/net/html"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

// chromium loads a page in a new profile, and returns what the browser prints.
func chromium(t *testing.T, url string, dark bool, flags ...string) string {
	t.Helper()
	g := NewWithT(t)
	program, err := exec.LookPath("chromium")
	g.Expect(err).NotTo(HaveOccurred(), "the browser tests need chromium on PATH")
	flags = append(flags, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir="+t.TempDir(),
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if dark {
		flags = append(flags, "--blink-settings=preferredColorScheme=0")
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var log strings.Builder
	browser := exec.CommandContext(ctx, program, append(flags, url)...)
	browser.Stderr, browser.WaitDelay = &log, 10*time.Second
	out, err := browser.Output()
	g.Expect(err).NotTo(HaveOccurred(), log.String())
	return string(out)
}

// A sight is what testdata/inspect.html measured of a report.
type sight struct {
	Title, Text, OpenedText   string
	Marked                    []string
	Foreign                   int
	Overflows, SideBySide     bool
	Brightness, LeastContrast float64
	// Requests lists what the browser asked the server for.
	Requests []string
}

func inspect(t *testing.T, r finding.Report, width int, dark bool) sight {
	t.Helper()
	g := NewWithT(t)
	page := render(t, report.HTML, r)
	var seen sight
	var mu sync.Mutex
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path == "/inspect" {
			http.ServeFile(w, request, "testdata/inspect.html")
			return
		}
		mu.Lock()
		defer mu.Unlock()
		seen.Requests = append(seen.Requests, request.URL.Path)
		_, _ = io.WriteString(w, page)
	}))
	dump := chromium(t, fmt.Sprintf("%s/inspect?width=%d", server.URL, width), dark, "--dump-dom")
	server.Close()
	document, err := html.Parse(strings.NewReader(dump))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(json.Unmarshal([]byte(markedText(document)), &seen)).To(Succeed(), dump)
	return seen
}

func TestBrowserShowsTheReport(t *testing.T) {
	for name, c := range map[string]struct {
		width int
		dark  bool
	}{"light": {1280, false}, "dark": {1280, true}, "phone": {390, false}} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			seen := inspect(t, nightly(), c.width, c.dark)
			g.Expect(seen.Requests).To(Equal([]string{"/report"}))
			g.Expect(seen.Brightness < 0.5).To(Equal(c.dark))
			g.Expect(seen.LeastContrast).To(BeNumerically(">=", 4.5))
			g.Expect(seen.Overflows).To(BeFalse())
			g.Expect(seen.SideBySide).To(BeTrue())
			g.Expect(seen.Marked).To(ContainElements("mq.example", "MQ.EXAMPLE"))
			g.Expect(seen.Text).To(And(
				ContainSubstring("Apply stops"), ContainSubstring("201 POST shop.example/v1/repositories"), ContainSubstring("shop_key.main"),
				Not(ContainSubstring("Assumes:")),
			))
			g.Expect(seen.OpenedText).To(And(ContainSubstring("Assumes:"), ContainSubstring(`fault "case" {`)))

			// With -artifacts, go test keeps the picture.
			file, picture := filepath.Join(t.ArtifactDir(), "report.html"), filepath.Join(t.ArtifactDir(), name+".png")
			g.Expect(os.WriteFile(file, []byte(render(t, report.HTML, nightly())), 0o600)).To(Succeed())
			chromium(t, "file://"+file, c.dark, "--screenshot="+picture, fmt.Sprintf("--window-size=%d,3200", c.width))
			g.Expect(picture).To(BeARegularFile())
		})
	}
}

func TestBrowserShowsForeignTextAsText(t *testing.T) {
	g := NewWithT(t)
	seen := inspect(t, spoiled(markup+strings.Repeat("unbroken", 100)), 1280, false)
	g.Expect(seen.Requests).To(Equal([]string{"/report"}))
	g.Expect(seen.Foreign).To(BeZero())
	g.Expect(seen.Title).To(HavePrefix("tfchaos · Failed"))
	g.Expect(seen.Overflows).To(BeFalse())
	g.Expect(seen.OpenedText).To(And(
		ContainSubstring(`<script>document.title='canary'</script>`), ContainSubstring(`\u202e`), Not(ContainSubstring("\u202e")),
	))
}
