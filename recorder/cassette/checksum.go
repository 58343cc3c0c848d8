package cassette

import (
	"bytes"
	"crypto/md5"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"hash/crc32"
	"hash/crc64"
	"net/http"
	"strconv"
	"strings"
)

// WithBody returns the answer with another body, and with length and checksum
// headers that are right for it. A checksum is known by its value, which is a
// digest of the old body. The receiver's header is not changed.
func (r Response) WithBody(body []byte) Response {
	r.Header, r.Body = headerForBody(r.Header, r.Body, body), body
	return r
}

func headerForBody(header http.Header, old, body []byte) http.Header {
	header = header.Clone()
	if len(header) == 0 || bytes.Equal(old, body) {
		return header
	}
	before, after := bodyDigests(old), bodyDigests(body)
	for name, values := range header {
		for i := range values {
			if strings.EqualFold(name, "Content-Length") {
				values[i] = strconv.Itoa(len(body))
				continue
			}
			for d, digest := range before {
				if holdsDigest(name, values[i], digest) {
					values[i] = strings.ReplaceAll(values[i], digest, after[d])
				}
			}
		}
	}
	return header
}

// holdsDigest asks for more than the value where that could be chance: the CRC
// of an empty body is 0, and so is many a counter.
func holdsDigest(name, value, digest string) bool {
	const shortestTelling = 8
	if len(digest) >= shortestTelling && strings.Trim(digest, "0") != "" {
		return strings.Contains(value, digest)
	}
	name = strings.ToLower(name)
	return value == digest && (strings.Contains(name, "crc") || strings.Contains(name, "checksum"))
}

// bodyDigests returns each common digest of a body in each notation, in a fixed order.
func bodyDigests(body []byte) []string {
	const nvmePolynomial = 0x9a6c9329ac4bc9b5
	var digests []string
	for _, algorithm := range []hash.Hash{
		sha256.New(), sha1.New(), md5.New(), crc64.New(crc64.MakeTable(nvmePolynomial)),
		crc32.NewIEEE(), crc32.New(crc32.MakeTable(crc32.Castagnoli)),
	} {
		algorithm.Write(body)
		sum := algorithm.Sum(nil)
		lower := hex.EncodeToString(sum)
		digests = append(digests, lower, strings.ToUpper(lower), base64.StdEncoding.EncodeToString(sum))
		if len(sum) == crc32.Size {
			digests = append(digests, strconv.FormatUint(uint64(binary.BigEndian.Uint32(sum)), 10))
		}
	}
	return digests
}
