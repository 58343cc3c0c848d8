package tools

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// cached returns the cache's folder of that name. Unless an earlier call
// completed it, fill is called first to create it, by one process at a time.
//
// The folder is filled in place and then marked, not renamed into place,
// because a Python environment holds its own absolute path.
func cached(name string, fill func(dir string) error) (string, error) {
	userCache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("find a folder for the tools: %w", err)
	}
	dir := filepath.Join(userCache, "tfchaos-tools", name)
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return "", err
	}
	unlock, err := lockedfile.MutexAt(dir + ".lock").Lock()
	if err != nil {
		return "", err
	}
	defer unlock()

	marker := filepath.Join(dir, ".complete")
	if _, err := os.Stat(marker); err == nil {
		return dir, nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := fill(dir); err != nil {
		return "", err
	}
	return dir, os.WriteFile(marker, nil, 0o644)
}
