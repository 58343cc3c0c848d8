package specimen

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/rogpeppe/go-internal/lockedfile"
)

const program = "terraform-provider-specimen"

// Build compiles the provider for protocol 5 or 6 and returns its executable,
// which is alone in a folder of the user's cache. Several processes may call it
// at once, and an executable that is up to date is left as it is.
func Build(ctx context.Context, protocol int) (binary string, err error) {
	if protocol != 5 && protocol != 6 {
		return "", fmt.Errorf("build %s: protocol %d is neither 5 nor 6", program, protocol)
	}
	userCache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("find a folder for %s: %w", program, err)
	}
	// Each checkout has its own folder, so that two do not undo each other's build.
	_, thisFile, _, _ := runtime.Caller(0)
	checkout := sha256.Sum256([]byte(thisFile))
	dir := filepath.Join(userCache, "tfchaos-specimen", fmt.Sprintf("%x-protocol%d", checkout[:4], protocol))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
	if err != nil {
		return "", err
	}
	defer unlock()

	binary = filepath.Join(dir, program)
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-o", binary,
		fmt.Sprintf("-ldflags=-s -w -X main.protocol=%d", protocol),
		"github.com/tfchaos/tfchaos/scenarios/testkit/specimen/cmd/"+program)
	// Under -trimpath the source's place is unknown, and the working folder must do.
	if filepath.IsAbs(thisFile) {
		build.Dir = filepath.Dir(thisFile)
	}
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", program, err, output)
	}
	return binary, nil
}
