package tap

import (
	"bytes"
	"sync"
)

// A Death is the end of a provider process in the middle of a call.
type Death struct {
	// Panic is the Go runtime's report. It is empty if the process was killed or exited.
	Panic string
}

func (d *Death) Error() string {
	if d.Panic == "" {
		return "the provider process ended"
	}
	return "the provider crashed: " + d.Panic
}

const maxPanicBytes = 16 << 10

// crashWatch reads a provider's standard error, which go-plugin writes line by
// line, and keeps what follows the start of a panic.
type crashWatch struct {
	mu     sync.Mutex
	report []byte
}

func (w *crashWatch) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	begun := len(w.report) > 0 || bytes.HasPrefix(line, []byte("panic: ")) || bytes.HasPrefix(line, []byte("fatal error: "))
	if begun && len(w.report) < maxPanicBytes {
		w.report = append(w.report, line...)
	}
	return len(line), nil
}

func (w *crashWatch) death() *Death {
	w.mu.Lock()
	defer w.mu.Unlock()
	return &Death{Panic: string(w.report)}
}
