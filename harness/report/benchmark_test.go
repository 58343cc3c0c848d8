package report_test

import (
	"fmt"
	"io"
	"testing"
)

func BenchmarkFormats(b *testing.B) {
	r := nightly()
	for i := range 1000 {
		r.Findings = append(r.Findings, suspect(fmt.Sprintf("%08x", i)))
	}
	for name, write := range formats() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := write(io.Discard, r); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
