package cassette

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/text/encoding/unicode"
)

// FileName is the name of the cassette in a scenario's folder.
const FileName = "cassette.yaml"

// The largest body and the largest file that are read or written.
const (
	MaxBodyBytes = 64 << 20
	MaxFileBytes = 512 << 20
)

// Load reads a cassette. The error for a missing file wraps [fs.ErrNotExist],
// and that for a mistake starts with the file and line. Empty maps, lists and
// bodies come back as nil.
func Load(path string) (*Cassette, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	c, wrong := decodeFile(text)
	if wrong != nil {
		return nil, fmt.Errorf("%s:%d: %s", path, wrong.line, wrong.problem)
	}
	return c, nil
}

// Save writes a cassette as it is, so redact it first. An earlier file stays
// whole until the new one is complete.
func Save(path string, c *Cassette) error {
	text, err := encodeFile(c)
	if err == nil {
		err = maybe.WriteFile(path, text, 0o644)
	}
	if err != nil {
		return fmt.Errorf("save %s: %w", path, err)
	}
	return nil
}

var errFileTooLarge = errors.New(overLimit("the cassette", MaxFileBytes) + "; split the scenario")

func overLimit(what string, limit int) string {
	return fmt.Sprintf("%s is larger than the limit of %d MiB", what, limit>>20)
}

// readText returns a file as UTF-8 with plain line feeds, however it was saved.
func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > MaxFileBytes {
		return nil, fmt.Errorf("%s: %w", path, errFileTooLarge)
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	// A pipe does not tell its size.
	if _, err := content.ReadFrom(io.LimitReader(file, MaxFileBytes+1)); err != nil {
		return nil, err
	}
	text := content.Bytes()
	if len(text) > MaxFileBytes {
		return nil, fmt.Errorf("%s: %w", path, errFileTooLarge)
	}
	if bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")) {
		if text, err = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Bytes(text); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if bytes.ContainsRune(text, '\r') {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), nil
}
