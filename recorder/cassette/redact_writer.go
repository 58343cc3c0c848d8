package cassette

import (
	"bytes"
	"io"
	"strings"
	"sync"
)

// Writer returns a writer that redacts each line before it passes it on to w.
// Close writes a last line that has no line break; it does not close w.
func (r *Redactor) Writer(w io.Writer) io.WriteCloser { return &redactingWriter{redactor: r, out: w} }

type redactingWriter struct {
	redactor *Redactor
	out      io.Writer

	mutex   sync.Mutex
	pending []byte
	inKey   bool
}

func (w *redactingWriter) Write(data []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	written := 0
	for part := range bytes.Lines(data) {
		w.pending = append(w.pending, part...)
		if part[len(part)-1] == '\n' {
			if err := w.flush(); err != nil {
				return written, err
			}
		}
		written += len(part)
	}
	return written, nil
}

func (w *redactingWriter) Close() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.flush()
}

const hiddenLine = "[redacted]"

func (w *redactingWriter) flush() error {
	line := w.redactor.logLine(string(w.pending))
	w.pending = w.pending[:0]
	begin, end := strings.LastIndex(line, "-----BEGIN "), strings.LastIndex(line, "-----END ")
	switch {
	case begin >= 0 || end >= 0:
		w.inKey = begin > end && strings.Contains(line[begin:], "PRIVATE KEY")
	case w.inKey:
		// A key's line is the last word, after whatever the logger put in front.
		text := strings.TrimRight(line, "\r\n")
		line = text[:strings.LastIndexByte(text, ' ')+1] + hiddenLine + line[len(text):]
	}
	_, err := io.WriteString(w.out, line)
	return err
}

// logLine also hides the single lines of longer secrets.
func (r *Redactor) logLine(line string) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.discoverText(line, deepestEncoding)
	return r.lines.replace(r.replace(line), func(string) string { return hiddenLine })
}
