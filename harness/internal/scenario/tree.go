package scenario

import (
	"errors"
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

func isConfigFile(name string) bool {
	extension := filepath.Ext(strings.TrimSuffix(name, ".json"))
	return (extension == ".tf" || extension == ".tofu") && !strings.HasPrefix(name, ".")
}

func configFiles(dir string) []string {
	entries, _ := os.ReadDir(dir) // A folder that cannot be read has none.
	var names []string
	for _, entry := range entries {
		if isConfigFile(entry.Name()) && !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// leftBehind reports whether a file is one that a scratch copy must not have, or has no use for.
func leftBehind(name string) bool {
	return strings.HasPrefix(name, StateFile) || strings.HasSuffix(strings.TrimSuffix(name, ".json"), ".tfvars") ||
		slices.Contains([]string{dataDir, lockFile, ".git", cassette.FileName, finding.CasesDir}, name)
}

// copyModule copies a user's folder. A link to a file becomes a file, so that
// nothing is written through it.
func copyModule(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	errs := []error{os.MkdirAll(to, 0o700)}
	for _, entry := range entries {
		source, target := filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())
		info, err := os.Stat(source)
		switch {
		case err != nil || leftBehind(entry.Name()) || strings.HasPrefix(to, source+string(filepath.Separator)):
		case entry.IsDir():
			errs = append(errs, copyModule(source, target))
		case info.IsDir():
			errs = append(errs, link(source, target))
		case info.Mode().IsRegular():
			errs = append(errs, copyFile(source, target, info.Mode()))
		}
	}
	return errors.Join(errs...)
}

// copyScratch copies one scratch tree over another, links as links.
func copyScratch(from, to string) error {
	return filepath.WalkDir(from, func(source string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(to, strings.TrimPrefix(source, from))
		info, err := entry.Info()
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return makeDir(target)
		case info.Mode()&fs.ModeSymlink != 0:
			return link(source, target)
		}
		return copyFile(source, target, info.Mode())
	})
}

// makeDir makes a real folder, also in the place of a link.
func makeDir(path string) error {
	if isLink(path) {
		_ = os.Remove(path) // If it stays, the next line says so.
		return os.Mkdir(path, 0o700)
	}
	return os.MkdirAll(path, 0o700)
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

func link(source, target string) error {
	destination, err := filepath.EvalSymlinks(source)
	if err != nil {
		return nil //nolint:nilerr // A link that leads nowhere is as good as none.
	}
	if err := os.Symlink(destination, target); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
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
	return os.WriteFile(path, content, mode.Perm()|0o600)
}

// linkSurroundings gives each folder above a scratch copy links to what is
// beside the user's own, so that paths with ".." lead where they should.
func linkSurroundings(original, copied string) error {
	for original != filepath.Dir(original) {
		original, copied = filepath.Dir(original), filepath.Dir(copied)
		if err := linkEntries(original, copied); err != nil && !errors.Is(err, fs.ErrPermission) {
			return err
		}
	}
	return nil
}

func linkEntries(from, to string) error {
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		err = errors.Join(err, link(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())))
	}
	return err
}

// own makes a folder in a scratch tree a copy, where links lead from it to the
// user's files, so that it may be edited.
func own(tree, dir string) error {
	relative, err := filepath.Rel(tree, dir)
	if err != nil || !filepath.IsLocal(relative) {
		return errors.New("the module " + dir + " lies outside the scratch copy")
	}
	path := tree
	for name := range strings.SplitSeq(relative, string(filepath.Separator)) {
		if path = filepath.Join(path, name); !isLink(path) {
			continue
		}
		original, err := filepath.EvalSymlinks(path)
		fill := linkEntries
		if path == dir {
			fill = copyModule
		}
		if err := errors.Join(err, makeDir(path)); err != nil {
			return err
		}
		if err := fill(original, path); err != nil {
			return err
		}
	}
	return nil
}
