package tools

import (
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/sync/errgroup"
)

func useEmptyCache(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
}

func TestConcurrentCallersFillTheCacheOnce(t *testing.T) {
	g := NewWithT(t)
	useEmptyCache(t)
	var fills atomic.Int32
	var callers errgroup.Group
	for range 8 {
		callers.Go(func() error {
			_, err := cached("tool", func(dir string) error {
				fills.Add(1)
				return os.Mkdir(dir, 0o755)
			})
			return err
		})
	}
	g.Expect(callers.Wait()).To(Succeed())
	g.Expect(fills.Load()).To(BeEquivalentTo(1))
}

func TestAFailedInstallIsStartedAfresh(t *testing.T) {
	g := NewWithT(t)
	useEmptyCache(t)
	cutOff := errors.New("download cut off")

	_, err := cached("tool", func(dir string) error {
		return errors.Join(os.MkdirAll(filepath.Join(dir, "half"), 0o755), cutOff)
	})
	g.Expect(err).To(MatchError(cutOff))

	dir, err := cached("tool", func(dir string) error { return os.Mkdir(dir, 0o755) })
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(filepath.Join(dir, "half")).NotTo(BeAnExistingFile())
}
