package recorder

import (
	"crypto/md5"  //nolint:gosec // APIs choose the checksums.
	"crypto/sha1" //nolint:gosec // As above.
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"hash/crc32"
	"hash/crc64"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// withChecksums returns a copy of header in which each checksum of the body
// before is that of the body after. A checksum is known by its value, not its name.
func withChecksums(header http.Header, before, after []byte) http.Header {
	const nvmePolynomial = 0x9a6c9329ac4bc9b5
	header = header.Clone()
	for _, algorithm := range []struct {
		size int
		new  func() hash.Hash
	}{
		{crc32.Size, func() hash.Hash { return crc32.NewIEEE() }},
		{crc32.Size, func() hash.Hash { return crc32.New(crc32.MakeTable(crc32.Castagnoli)) }},
		{crc64.Size, func() hash.Hash { return crc64.New(crc64.MakeTable(nvmePolynomial)) }},
		{md5.Size, md5.New}, {sha1.Size, sha1.New}, {sha256.Size, sha256.New}, {sha512.Size, sha512.New},
	} {
		var old []string
		for name, values := range header {
			// An entity tag names a version, and the client sends it back.
			if name == "Etag" || name == "Content-Length" {
				continue
			}
			for i, value := range values {
				for _, word := range checksumWords(value, algorithm.size) {
					if old == nil {
						old = spellings(algorithm.new(), before)
					}
					if spelling := slices.Index(old, word); spelling >= 0 {
						values[i] = strings.Replace(values[i], word, spellings(algorithm.new(), after)[spelling], 1)
					}
				}
			}
		}
	}
	return header
}

// checksumWords returns the words of a header that are as long as a checksum of that size.
func checksumWords(value string, size int) []string {
	const shortestDecimal = 5
	words := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(`=,;: "`, r) })
	return slices.DeleteFunc(words, func(word string) bool {
		decimal := size == crc32.Size && len(word) >= shortestDecimal && strings.Trim(word, "0123456789") == ""
		return !decimal && len(word) != hex.EncodedLen(size) && len(word) != base64.RawStdEncoding.EncodedLen(size)
	})
}

func spellings(h hash.Hash, data []byte) []string {
	h.Write(data)
	sum := h.Sum(nil)
	return []string{
		base64.RawStdEncoding.EncodeToString(sum),
		hex.EncodeToString(sum),
		strings.ToUpper(hex.EncodeToString(sum)),
		strconv.FormatUint(uint64(binary.BigEndian.Uint32(sum)), 10),
	}
}
