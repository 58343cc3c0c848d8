package cassette_test

import (
	"net/http"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func TestWithBodyMendsLengthAndChecksums(t *testing.T) {
	g := NewWithT(t)
	// The digests are the published check values of "123456789" and of nothing.
	full := cassette.Response{Body: []byte("123456789"), Header: http.Header{
		"Content-Length": {"9"}, "X-Crc32": {"3421780262"}, "X-Checksum": {"e3069283"}, "X-Count": {"0"},
		"Etag": {`"25f9e794323b453885f5181f1b624d0b"`}, "Digest": {"md5=JfnnlDI7RTiF9RgfG2JNCw==, other=1"},
	}}
	before := full.Header.Clone()
	empty := full.WithBody(nil)
	g.Expect(full.Header).To(Equal(before))
	g.Expect(empty).To(Equal(cassette.Response{Header: http.Header{
		"Content-Length": {"0"}, "X-Crc32": {"0"}, "X-Checksum": {"00000000"}, "X-Count": {"0"},
		"Etag": {`"d41d8cd98f00b204e9800998ecf8427e"`}, "Digest": {"md5=1B2M2Y8AsgTpgAmY7PhCfg==, other=1"},
	}}))
	g.Expect(empty.WithBody(full.Body).Header).To(And(
		HaveKeyWithValue("X-Crc32", []string{"3421780262"}), HaveKeyWithValue("X-Count", []string{"0"})))
}
