package cassette

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"mime"
	"strings"
)

// maxUploadKept is the size above which a request's body is kept only as a digest.
const maxUploadKept = 1 << 20

const steadyBoundary = "tfchaos-multipart-boundary"

// Compact returns the request as a cassette keeps it: a multipart boundary is
// always the same, and a large upload is replaced by its digest.
func (r Request) Compact() Request {
	contentType := r.Header.Get("Content-Type")
	if boundary := multipartBoundary(contentType); boundary != "" && boundary != steadyBoundary {
		media, parameters, _ := mime.ParseMediaType(contentType)
		parameters["boundary"] = steadyBoundary
		r.Header = r.Header.Clone()
		r.Header.Set("Content-Type", mime.FormatMediaType(media, parameters))
		lines := append([]byte("\n"), r.Body...)
		r.Body = bytes.ReplaceAll(lines, []byte("\n--"+boundary), []byte("\n--"+steadyBoundary))[1:]
	}
	if len(r.Body) > maxUploadKept {
		r.Body = fmt.Appendf(nil, "upload of %d bytes, sha256 %x", len(r.Body), sha256.Sum256(r.Body))
	}
	return r
}

func multipartBoundary(contentType string) string {
	if !strings.HasPrefix(strings.ToLower(contentType), "multipart/") {
		return ""
	}
	_, parameters, _ := mime.ParseMediaType(contentType)
	return parameters["boundary"]
}
