package replay

import (
	"testing"

	"github.com/zclconf/go-cty/cty"
)

func TestSettingsThatLeadToCredentials(t *testing.T) {
	for _, c := range []struct {
		name, value string
		leads       bool
	}{
		{"profile", "shop", true},
		{"shared_credentials_files", "anything", true},
		{"config_path", "~/.kube/config", true},
		{"token_file_path", "token", true},
		{"credentials", "key.json", true},
		{"credentials", "/home/me/key", true},
		{"credentials", `{"type": "key.json"}`, false},
		{"password", "Redacted01.xx", false},
		{"base_path", "/auth", false},
		{"endpoint", "api.example.com", false},
	} {
		if leads := leadsToCredentials(c.name, cty.StringVal(c.value)); leads != c.leads {
			t.Errorf("%s = %q: got %t", c.name, c.value, leads)
		}
	}
}
