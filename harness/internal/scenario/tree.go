package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// The names of Terraform's own files.
const (
	StateFile     = "terraform.tfstate"
	workspacesDir = "terraform.tfstate.d"
	dataDir       = ".terraform"
	lockFile      = ".terraform.lock.hcl"
)

// IsConfigFile reports whether the CLI reads a file as part of a module.
func IsConfigFile(path string) bool {
	name := filepath.Base(path)
	extension := filepath.Ext(strings.TrimSuffix(name, ".json"))
	return (extension == ".tf" || extension == ".tofu") && !strings.HasPrefix(name, ".")
}

func configFiles(dir string) []string {
	entries, _ := os.ReadDir(dir) // A folder that cannot be read has none.
	var names []string
	for _, entry := range entries {
		if IsConfigFile(entry.Name()) && !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// leftBehind reports whether a file of the root module is one that a scratch copy must not have, or has no use for.
func leftBehind(name string) bool {
	return strings.HasPrefix(name, StateFile) || isVariableFile(name) || slices.Contains([]string{lockFile, cassette.FileName, finding.CasesDir}, name)
}

// The limits of a scratch copy. Every workspace has one, so they also keep a
// stray ".." from filling the disk.
const (
	mostFiles = 50_000
	mostBytes = 2 << 30
)

// A copier brings a user's files into a scratch tree. It follows links and
// makes none, so that nothing which is written there can reach the originals.
// It replaces nothing that is there already.
type copier struct {
	// root is the root module's folder in the scratch tree.
	root string
	// open holds the real folders that are being copied, to which a link may lead back.
	open  []string
	files int
	bytes int64
}

func (c *copier) copy(source, target string) error {
	info, err := os.Stat(source)
	if err != nil || filepath.Dir(target) == c.root && leftBehind(filepath.Base(target)) {
		return nil //nolint:nilerr // A link that leads nowhere is as good as none.
	}
	if info.IsDir() {
		return c.copyDir(source, target)
	}
	if _, err := os.Lstat(target); err == nil || !info.Mode().IsRegular() {
		return nil
	}
	if c.files, c.bytes = c.files+1, c.bytes+info.Size(); c.files > mostFiles || c.bytes > mostBytes {
		return fmt.Errorf("a scratch copy may have %d files and %d GiB, and this one would have more", mostFiles, mostBytes>>30)
	}
	if err := copyFile(source, target, info.Mode()); !errors.Is(err, fs.ErrPermission) {
		return err
	}
	return nil
}

func (c *copier) copyDir(source, target string) error {
	source, err := filepath.EvalSymlinks(source)
	if err != nil || slices.Contains(c.open, source) {
		return err
	}
	c.open = append(c.open, source)
	defer func() { c.open = c.open[:len(c.open)-1] }()
	if err := os.MkdirAll(target, 0o700); err != nil {
		return err
	}
	entries, _ := os.ReadDir(source) // What the user cannot read, their CLI cannot either.
	for _, entry := range entries {
		from := filepath.Join(source, entry.Name())
		holdsScratch := strings.HasPrefix(target, from+string(filepath.Separator))
		if entry.Name() == dataDir || entry.Name() == ".git" || holdsScratch {
			continue
		}
		if err := c.copy(from, filepath.Join(target, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// replaceLinks puts copies in the place of the links below a folder of the scratch tree.
func (c *copier) replaceLinks(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type() != fs.ModeSymlink {
			return err
		}
		original, _ := filepath.EvalSymlinks(path) // One that leads nowhere is just removed.
		if err := os.Remove(path); err != nil {
			return err
		}
		return c.copy(original, path)
	})
}

// copyScratch copies one scratch tree over another.
func copyScratch(from, to string) error {
	return filepath.WalkDir(from, func(source string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(to, strings.TrimPrefix(source, from))
		if entry.IsDir() {
			return os.MkdirAll(target, 0o700)
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		return copyFile(source, target, info.Mode())
	})
}

func copyFile(source, target string, mode fs.FileMode) error {
	content, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	return writeFile(target, content, mode)
}

// writeFile replaces what is at the path, and so never follows a link.
func writeFile(path string, content []byte, mode fs.FileMode) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, content, mode.Perm()|0o600)
}
