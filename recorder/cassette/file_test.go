package cassette_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// awkwardText is rich in what YAML and editors treat specially.
func awkwardText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.StringN(0, 4, -1), rapid.SampledFrom([]string{
		"\n", "\n", "\r\n", " ", "  ", "\t", "a", "word", "- ", "#", ": ", "---", "...", "calls:", "end: true", "'", `"`, `\`,
		"null", "~", "yes", "010", "1e3", "<<", "*a", "&a", "|", "\x00", "\xff", "\u0085", "\u00a0", "\u2028", "\ufeff", "😀",
	}))
	return rapid.Map(rapid.SliceOfN(piece, 0, 6), func(pieces []string) string { return strings.Join(pieces, "") })
}

func someOrNil[T any](t *rapid.T, item *rapid.Generator[T]) []T {
	return append([]T(nil), rapid.SliceOfN(item, 0, 2).Draw(t, "items")...)
}

func entriesOrNil[T any](t *rapid.T, value *rapid.Generator[T]) map[string]T {
	if entries := rapid.MapOfN(awkwardText(), value, 0, 2).Draw(t, "entries"); len(entries) > 0 {
		return entries
	}
	return nil
}

func anyCassette(t *rapid.T) *cassette.Cassette {
	text := func(t *rapid.T) string { return awkwardText().Draw(t, "text") }
	body := func(t *rapid.T) []byte { return append([]byte(nil), text(t)...) }
	values := rapid.Custom(func(t *rapid.T) []string { return someOrNil(t, awkwardText()) })
	exchange := rapid.Custom(func(t *rapid.T) cassette.Exchange {
		return cassette.Exchange{
			Request: cassette.Request{Method: text(t), URL: text(t), Header: entriesOrNil(t, values), Body: body(t), Varies: values.Draw(t, "varies")},
			Response: cassette.Response{
				Status: rapid.IntRange(100, 999).Draw(t, "status"), Header: entriesOrNil(t, values), Body: body(t),
				Break: rapid.SampledFrom([]cassette.Break{"", cassette.Reset, cassette.CutOff}).Draw(t, "break"),
			},
		}
	})
	call := rapid.Custom(func(t *rapid.T) cassette.Call {
		action := rapid.SampledFrom([]cassette.Action{
			"", cassette.Configure, cassette.Plan, cassette.Create, cassette.Read, cassette.Update, cassette.Delete, cassette.Import, cassette.Lookup,
		}).Draw(t, "action")
		return cassette.Call{
			Phase: text(t), Client: text(t), Action: action, Type: text(t), Resource: text(t),
			Exchanges: someOrNil(t, exchange), Result: text(t),
		}
	})
	return &cassette.Cassette{
		Recorded: time.Unix(0, rapid.Int64().Draw(t, "recorded")).UTC(),
		Setup: cassette.Setup{
			Configuration: text(t), Versions: entriesOrNil(t, awkwardText()), Environment: entriesOrNil(t, awkwardText()),
			Variables: entriesOrNil(t, awkwardText()), Fixtures: entriesOrNil(t, awkwardText()),
			NeedCredentials: values.Draw(t, "clients"), Failed: text(t),
		},
		Calls: someOrNil(t, call),
	}
}

func savedText(g Gomega, dir string, c *cassette.Cassette) string {
	path := filepath.Join(dir, cassette.FileName)
	g.Expect(cassette.Save(path, c)).To(Succeed())
	text, err := os.ReadFile(path)
	g.Expect(err).NotTo(HaveOccurred())
	return string(text)
}

func loadText(g Gomega, dir, text string) (*cassette.Cassette, error) {
	path := filepath.Join(dir, cassette.FileName)
	g.Expect(os.WriteFile(path, []byte(text), 0o600)).To(Succeed())
	return cassette.Load(path)
}

func TestEveryFieldSurvivesSavingAndEditors(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		c := anyCassette(t)
		text := savedText(g, dir, c)
		windows := strings.ReplaceAll(text, "\n", "\r\n")
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		g.Expect(err).NotTo(HaveOccurred())
		var tidied strings.Builder
		for line := range strings.Lines(text) {
			tidied.WriteString(strings.ReplaceAll(strings.TrimRight(line, " \t\n"), "\t", "    ") + "\n")
		}
		for name, edited := range map[string]string{
			"as saved": text, "CRLF and BOM": "\ufeff" + windows, "UTF-16": wide, "blanks tidied": tidied.String(),
			"markers": "# note\n---\n" + text + "...\n", "no last break": strings.TrimSuffix(text, "\n"),
		} {
			g.Expect(loadText(g, dir, edited)).To(Equal(c), "%s:\n%s", name, text)
		}
	})
}

func smallCassette() *cassette.Cassette {
	return &cassette.Cassette{
		Recorded: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC),
		Setup:    cassette.Setup{Versions: map[string]string{"terraform": "1.10"}},
		Calls: []cassette.Call{{
			Phase: "create/apply", Action: cassette.Create, Resource: "thing.a",
			Exchanges: []cassette.Exchange{{
				Request: cassette.Request{Method: "PUT", URL: "https://api.test/things", Body: []byte{0, 1, 2}},
				Response: cassette.Response{
					Status: 201, Header: http.Header{"Vary": {"A", "B"}, "Content-Type": {"application/json"}}, Body: []byte(`{"id": "a"}`),
				},
			}},
		}},
	}
}

const smallFile = `version: 1
recorded: '2026-01-02T03:04:05Z'
setup:
  versions:
    terraform: '1.10'
calls:
- phase: create/apply
  action: create
  resource: thing.a
  exchanges:
    - request:
        method: PUT
        url: https://api.test/things
        body: !!binary |
          AAEC
      response:
        status: 201
        headers:
          Content-Type: application/json
          Vary:
            - A
            - B
        body: |-
          {"id": "a"}
end: true
`

func TestSavedLayout(t *testing.T) {
	g := NewWithT(t)
	g.Expect(savedText(g, t.TempDir(), smallCassette())).To(Equal(smallFile))
}
