package cassette

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// anchorBytes is the length of the shortest text that a textIndex holds.
const anchorBytes = 4

// A textIndex finds any of many texts in one pass. Unlike a strings.Replacer it
// can grow between searches, and it tells where it found them.
type textIndex struct {
	texts map[string]bool
	// lengths holds the lengths of the texts, in rising order, by their first bytes.
	lengths map[string][]int
	// anchors has a mark at the hash of those bytes, which spares most look-ups.
	anchors [1 << 16]bool
}

func anchorHash(text string) uint32 {
	const spread = 2654435761
	return (uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16 | uint32(text[3])<<24) * spread >> 16
}

func (x *textIndex) add(text string) {
	if x.texts == nil {
		x.texts, x.lengths = map[string]bool{}, map[string][]int{}
	}
	x.texts[text], x.anchors[anchorHash(text)] = true, true
	anchor := text[:anchorBytes]
	if i, found := slices.BinarySearch(x.lengths[anchor], len(text)); !found {
		x.lengths[anchor] = slices.Insert(x.lengths[anchor], i, len(text))
	}
}

// find yields the start and end of each occurrence, from the left and the longest first.
func (x *textIndex) find(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start := 0; start+anchorBytes <= len(text); start++ {
			if !x.anchors[anchorHash(text[start:])] {
				continue
			}
			for _, length := range slices.Backward(x.lengths[text[start:start+anchorBytes]]) {
				if end := start + length; end <= len(text) && x.texts[text[start:end]] && !yield(start, end) {
					return
				}
			}
		}
	}
}

// replace puts a replacement in the place of each text that it finds.
func (x *textIndex) replace(text string, replacement func(found string) string) string {
	var edits []textEdit
	for start, end := range x.find(text) {
		edits = append(edits, textEdit{start, end, replacement(text[start:end])})
	}
	return applyEdits(text, edits)
}

// A textEdit puts new text between two offsets.
type textEdit struct {
	start, end int
	text       string
}

func (e textEdit) keepsLength() bool { return len(e.text) == e.end-e.start }

// applyEdits lets the first and longest of overlapping edits win.
func applyEdits(text string, edits []textEdit) string {
	if len(edits) == 0 {
		return text
	}
	slices.SortStableFunc(edits, func(a, b textEdit) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	var out strings.Builder
	done := 0
	for _, edit := range edits {
		switch {
		case edit.start >= done:
			out.WriteString(text[done:edit.start])
			out.WriteString(edit.text)
		case edit.end > done && edit.keepsLength():
			out.WriteString(edit.text[done-edit.start:])
		}
		done = max(done, edit.end)
	}
	out.WriteString(text[done:])
	return out.String()
}
