package harness

import (
	"sync"

	"github.com/tfchaos/tfchaos/harness/finding"
)

// progress tells the caller of [Fuzz] how it is going, one call at a time.
type progress struct {
	update func(finding.Progress)
	found  func(finding.Finding)

	mu     sync.Mutex
	latest finding.Progress
}

func (p *progress) change(edit func(*finding.Progress)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if edit(&p.latest); p.update != nil {
		p.update(p.latest)
	}
}

func (p *progress) announce(f finding.Finding) {
	p.change(func(latest *finding.Progress) {
		if f.Verdict == finding.Bug {
			latest.Bugs++
		} else {
			latest.Suspects++
		}
		if p.found != nil {
			p.found(f)
		}
	})
}
