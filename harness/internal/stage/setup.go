package stage

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/internal/tap"
	"github.com/tfchaos/tfchaos/harness/internal/value"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// NamesAuthority reports whether a setting's name says that it holds
// certificate authorities, which a provider then trusts in place of the proxy's.
func NamesAuthority(name string) bool {
	return slices.ContainsFunc(strings.Split(strings.ToLower(name), "_"), func(word string) bool {
		return slices.Contains([]string{"ca", "cacert", "cacerts", "cafile", "capath"}, word)
	})
}

// Redirect edits a provider's configuration so that its traffic goes through
// the proxy. It also returns the authorities that it named, as files or PEM.
func (s *Stage) Redirect(config cty.Value) (_ cty.Value, authorities []string) {
	return value.EditNamed(config, func(name, text string) string {
		if !NamesAuthority(name) || text == "" {
			return recorder.AliasLoopback(text)
		}
		authorities = append(authorities, text)
		if strings.Contains(text, "BEGIN CERTIFICATE") {
			return string(s.Sandbox.AuthorityPEM())
		}
		return s.Sandbox.AuthorityFile()
	}), authorities
}

// NoteSecrets tells the redactor of the sensitive strings in a call's values.
func NoteSecrets(redactor *cassette.Redactor, request *tap.Request, values ...cty.Value) {
	for _, v := range values {
		for _, secret := range request.Schema().Secrets(v) {
			NoteSecret(redactor, secret)
		}
		if request.Action == cassette.Configure {
			value.EditNamed(v, func(name, text string) string {
				redactor.AddNamed(name, text)
				return text
			})
		}
	}
}

// NoteSecret tells the redactor of a secret. Of a JSON document it takes the
// strings, because a provider may send them one by one.
func NoteSecret(redactor *cassette.Redactor, secret string) {
	document, err := body.ParseJSON(secret)
	if err != nil || document.IsScalar() {
		redactor.Add(secret)
		return
	}
	for _, node := range document.Walk() {
		if node.Kind() == body.String {
			redactor.Add(node.Text())
		}
	}
}

// Portable returns, as NAME=VALUE, the variables that may pass from a recording
// to a replay: none that leads to a file, a socket or a server of this machine.
func (s *Stage) Portable(variables map[string]string) []string {
	var env []string
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		given := variables[name]
		if portable(name) && !strings.HasSuffix(name, "_PROFILE") && !slices.ContainsFunc(filepath.SplitList(given), s.namesFile) {
			env = append(env, name+"="+recorder.AliasLoopback(given))
		}
	}
	return env
}

// namesFile does not count a folder of the module, whose name may well be that of a region.
func (s *Stage) namesFile(path string) bool {
	if filepath.IsAbs(path) {
		_, err := os.Stat(path)
		return err == nil
	}
	info, err := os.Stat(filepath.Join(s.Home.Dir, path))
	return err == nil && !info.IsDir()
}

// portable reports whether an environment variable may pass from a recording
// to a replay. One that steers the system, the Go runtime, the CLI or the
// proxy may not: it describes the machine, and a cassette may be a stranger's.
func portable(name string) bool {
	first, rest, _ := strings.Cut(strings.ToUpper(name), "_")
	system := []string{"LD", "DYLD", "LC", "XDG", "SSH", "SSL", "TF", "PLUGIN", "GRPC", "GIT", "DBUS", "BASH", "GCONV", "CGO", ""}
	return rest != "" && !slices.Contains(system, first) && !strings.Contains(rest, "PROXY") && !NamesAuthority(name)
}
