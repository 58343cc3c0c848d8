package terraform

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// developmentOverride returns the folder that dev_overrides, in the user's CLI
// configuration, gives for a provider, or "".
func developmentOverride(source string) (string, error) {
	home := os.Getenv("HOME")
	for _, path := range []string{cmp.Or(os.Getenv("TF_CLI_CONFIG_FILE"), filepath.Join(home, ".terraformrc")), filepath.Join(home, ".tofurc")} {
		text, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return "", err
		}
		for overridden, dir := range readOverrides(text) {
			if normal, err := NormalSource(overridden); err == nil && normal == source {
				return os.ExpandEnv(dir), nil
			}
		}
	}
	return "", nil
}

// readOverrides works on tokens because the file is in HCL 1, whose quoted
// argument names the HCL 2 parser rejects.
func readOverrides(text []byte) map[string]string {
	tokens, _ := hclsyntax.LexConfig(text, "", hcl.InitialPos)
	overrides := map[string]string{}
	inside, source := false, ""
	for _, token := range tokens {
		switch {
		case token.Type == hclsyntax.TokenIdent && string(token.Bytes) == "dev_overrides":
			inside = true
		case token.Type == hclsyntax.TokenCBrace:
			inside = false
		case inside && token.Type == hclsyntax.TokenQuotedLit && source == "":
			source = string(token.Bytes)
		case inside && token.Type == hclsyntax.TokenQuotedLit:
			overrides[source], source = string(token.Bytes), ""
		}
	}
	return overrides
}
