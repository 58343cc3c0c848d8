package tools

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Mirror returns a folder for --plugin-dir that holds exactly the given
// providers. Other callers share it, so it must not be changed.
func Mirror(ctx context.Context, providers ...Tool) (string, error) {
	executables := map[Tool]string{}
	var names []string
	for _, provider := range providers {
		if !provider.isProvider() {
			return "", fmt.Errorf("mirror %s: not a provider; name one by its source, such as hashicorp/aws", provider)
		}
		executable, err := Path(ctx, provider)
		if err != nil {
			return "", err
		}
		executables[provider] = executable
		names = append(names, provider.String())
	}
	slices.Sort(names)
	digest := sha256.Sum256([]byte(strings.Join(names, "\n")))

	mirror, err := cached(fmt.Sprintf("mirror-%x", digest[:6]), func(dir string) error {
		return link(dir, executables)
	})
	if err != nil {
		return "", fmt.Errorf("mirror %s: %w", strings.Join(names, ", "), err)
	}
	return mirror, nil
}

func link(mirror string, executables map[Tool]string) error {
	if err := os.Mkdir(mirror, 0o755); err != nil {
		return err
	}
	for provider, executable := range executables {
		folder := filepath.Join(mirror, provider.mirrorFolder())
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		if err := os.Symlink(executable, filepath.Join(folder, provider.providerProgram()+"_v"+provider.Version)); err != nil {
			return err
		}
	}
	return nil
}
