package tools

import (
	"context"
	"path/filepath"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// ForScenario returns a [Mirror] of the provider versions that the scenario in
// dir was recorded with.
func ForScenario(ctx context.Context, dir string) (mirror string, err error) {
	recording, err := cassette.Load(filepath.Join(dir, "cassette.yaml"))
	if err != nil {
		return "", err
	}
	var providers []Tool
	for name, version := range recording.Setup.Versions {
		if tool := Provider(name, version); tool.isProvider() {
			providers = append(providers, tool)
		}
	}
	return Mirror(ctx, providers...)
}
