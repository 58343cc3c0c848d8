package cassette_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"go.yaml.in/yaml/v3"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// largeCassette has many small exchanges with many headers, which is YAML's slowest case.
func largeCassette(megabytes int) *cassette.Cassette {
	const callsPerMegabyte = 675
	c := &cassette.Cassette{}
	for i := range megabytes * callsPerMegabyte {
		id := fmt.Sprintf("%08x", i*7919)
		header := func() http.Header {
			return http.Header{
				"Content-Type": {"application/json"}, "Date": {"Mon, 02 Jan 2006 15:04:05 GMT"}, "X-Request-Id": {id + "-0000-1111"},
				"Cache-Control": {"no-store"}, "X-Auth-Token": {fmt.Sprintf("token-%08d", i%300)},
			}
		}
		item := `{"id":"thing-` + id + `","name":"a \"quoted\" name","link":"https://api.test/v1/things%2F` + id + `","tags":["a","b"],"size":3},`
		c.Calls = append(c.Calls, cassette.Call{
			Phase: "create/apply", Client: "example/things", Action: cassette.Read, Type: "thing", Resource: "thing.a",
			Exchanges: []cassette.Exchange{{
				Request:  cassette.Request{Method: "GET", URL: "https://api.test/v1/things/" + id, Header: header()},
				Response: cassette.Response{Status: 200, Header: header(), Body: []byte("[" + strings.Repeat(item, 6) + `"` + id + `-secret"]`)},
			}},
		})
	}
	return c
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, c := range []struct{ old, edited, want string }{
		{"version: 1", "version: 2\nnovelty: 1", ":1: the cassette has format version 2, newer than"},
		{"version: 1", "version: 0", ":1: there is no format version 0"},
		{"version: 1", "release: 1", ":1: this is not a tfchaos cassette"},
		{smallFile, "", ":1: the cassette is empty"},
		{smallFile, "- a", ":1: this is not a tfchaos cassette"},
		{"'2026-01-02T03:04:05Z'", "today", ":2: expected a time"},
		{"action: create", "action: make", `:8: "make" is not one of [configure`},
		{"resource:", "resuorce:", `:9: unknown key "resuorce"; expected one of: phase,`},
		{"method: PUT", "method: [PUT]", ":12: expected text here"},
		{"method: PUT", "url: b", `:13: "url" is given twice`},
		{"        method: PUT\n", "", `:12: "method" is missing`},
		{"AAEC", "AA?C", ":14: this binary value is not valid base64"},
		{"201", "created", ":17: expected a whole number"},
		{"201", "20", ":17: 20 is not an HTTP status"},
		{"Content-Type", "Vary", `:20: "Vary" is given twice`},
		{"application/json", "a: b", ":19: invalid YAML"},
		{"application/json", "a\x00", ":19: invalid YAML"},
		{"application/json", "a\xff", ":19: invalid YAML"},
		{"        status", "\tstatus", ":17: invalid YAML"},
		{"        body: |-", "       body: |-", ":23: invalid YAML"},
		{"      response:", "<<<<<<< HEAD\n      response:", ":16: invalid YAML"},
		{"- B", "- *b", ":22: a cassette cannot have YAML aliases"},
		{"terraform: '1.10'", "a: &a x\n    b: [*a, *a]", ":6: expected text here"},
		{"terraform: '1.10'", "a: &a x\n    b: *a", ":6: a cassette cannot have YAML aliases"},
		{"end: true\n", "", ":24: the cassette is cut short"},
		{"end: true\n", "end: true\n---\nversion: 1\n", ":26: a cassette is one YAML document"},
	} {
		t.Run(c.want, func(t *testing.T) {
			g := NewWithT(t)
			g.Expect(loadText(g, t.TempDir(), strings.Replace(smallFile, c.old, c.edited, 1))).
				Error().To(MatchError(ContainSubstring(cassette.FileName + c.want)))
		})
	}
}

func TestEveryTruncationIsNoticed(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	for length := range len(smallFile) - 1 {
		g.Expect(loadText(g, dir, smallFile[:length])).Error().To(MatchError(MatchRegexp(`cassette.yaml:\d+: `)), smallFile[:length])
	}
}

func TestALargeFileLoadsInAnyLayout(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	c := largeCassette(1)
	c.Calls = c.Calls[:150]
	text := savedText(g, dir, c)
	var plain map[string]any
	g.Expect(yaml.Unmarshal([]byte(text), &plain)).To(Succeed())
	for _, layout := range [][]byte{[]byte(text), must(yaml.Marshal(plain)), must(json.MarshalIndent(plain, "", " "))} {
		g.Expect(loadText(g, dir, string(layout))).To(Equal(c))
	}
	last := strings.LastIndex(text, "status: 200")
	g.Expect(loadText(g, dir, text[:last]+"x"+text[last:])).
		Error().To(MatchError(ContainSubstring(":%d: unknown key", 1+strings.Count(text[:last], "\n"))))
}

func TestLimits(t *testing.T) {
	g := NewWithT(t)
	path := filepath.Join(t.TempDir(), cassette.FileName)
	g.Expect(cassette.Load(path)).Error().To(MatchError(fs.ErrNotExist))

	c := smallCassette()
	g.Expect(cassette.Save(path, c)).To(Succeed())
	c.Calls[0].Exchanges[0].Response.Body = make([]byte, cassette.MaxBodyBytes+1)
	g.Expect(cassette.Save(path, c)).To(MatchError(ContainSubstring("a body of PUT api.test/things is larger than the limit of 64 MiB")))
	g.Expect(cassette.Load(path)).To(Equal(smallCassette()))

	g.Expect(os.Truncate(path, cassette.MaxFileBytes+1)).To(Succeed())
	g.Expect(cassette.Load(path)).Error().To(MatchError(ContainSubstring("larger than the limit of 512 MiB")))
}

func BenchmarkLoad(b *testing.B) {
	oneBody := smallCassette()
	oneBody.Calls[0].Exchanges[0].Response.Body = bytes.Repeat([]byte("0123456789"), 5<<20)
	for _, c := range []struct {
		name     string
		cassette *cassette.Cassette
	}{{"5MB", largeCassette(5)}, {"50MB", largeCassette(50)}, {"50MB in one body", oneBody}} {
		b.Run(c.name, func(b *testing.B) {
			path := filepath.Join(b.TempDir(), cassette.FileName)
			b.SetBytes(int64(len(savedText(NewWithT(b), filepath.Dir(path), c.cassette))))
			b.ReportAllocs()
			for b.Loop() {
				must(cassette.Load(path))
			}
		})
	}
}

func TestOtherSpellingsOfYAMLAreRead(t *testing.T) {
	g := NewWithT(t)
	respelt := strings.NewReplacer("end: true", "end: True", "'2026-01-02T03:04:05Z'", "2026-01-02 03:04:05+00:00").Replace(smallFile)
	path := filepath.Join(t.TempDir(), cassette.FileName)
	g.Expect(os.WriteFile(path, []byte(respelt), 0o600)).To(Succeed())
	g.Expect(cassette.Load(path)).To(HaveField("Recorded.Unix()", BeEquivalentTo(1767323045)))
}
