package cassette_test

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"net/url"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/crypto/ssh"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pkcs8Block(key crypto.PrivateKey) *pem.Block {
	return &pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))}
}

func TestPrivateKeysBecomeThrowAwayKeys(t *testing.T) {
	rsaKey, curveKey := must(rsa.GenerateKey(rand.Reader, 1024)), must(ecdsa.GenerateKey(elliptic.P521(), rand.Reader))
	edwardsKey := ed25519.NewKeyFromSeed([]byte(rand.Text() + "filler"))
	for name, block := range map[string]*pem.Block{
		"RSA":         {Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(rsaKey)},
		"EC":          {Type: "EC PRIVATE KEY", Bytes: must(x509.MarshalECPrivateKey(curveKey))},
		"PKCS8 RSA":   pkcs8Block(rsaKey),
		"PKCS8 EC":    pkcs8Block(curveKey),
		"PKCS8 EdDSA": pkcs8Block(edwardsKey),
		"OpenSSH":     must(ssh.MarshalPrivateKey(edwardsKey, "")),
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			key := string(pem.EncodeToMemory(block))
			r := cassette.NewRedactor()
			inJSON := r.Text(toJSON(key))
			standIn := r.Text(key)
			original, throwAway := must(ssh.ParseRawPrivateKey([]byte(key))), must(ssh.ParseRawPrivateKey([]byte(standIn)))
			g.Expect(throwAway).To(And(BeAssignableToTypeOf(original), Not(Equal(original))))
			g.Expect(standIn).To(HavePrefix("-----BEGIN " + block.Type))
			g.Expect(inJSON).To(Equal(toJSON(standIn)))
			g.Expect(url.QueryUnescape(r.Text(url.QueryEscape(toBase64(toJSON(key)))))).To(Equal(toBase64(toJSON(standIn))))
			g.Expect(redactorOf(standIn).Text(standIn)).To(Equal(standIn))
		})
	}
}

func TestAnUnreadableKeyKeepsItsShape(t *testing.T) {
	g := NewWithT(t)
	wrap := func(text string) string {
		return "-----BEGIN ENCRYPTED PRIVATE KEY-----\n" + text + "\n-----END ENCRYPTED PRIVATE KEY-----\n"
	}
	standIn := cassette.NewRedactor().Text(wrap("MIIFHDBOBgkq1\nhkiG"))
	g.Expect(standIn).To(Equal(wrap("Redacted01xxx\nxxxx")))
	g.Expect(cassette.NewRedactor().Text(standIn)).To(Equal(standIn))
}

func jwtWith(claims string) string {
	encode := base64.RawURLEncoding.EncodeToString
	return encode([]byte(`{"alg":"RS256","kid":"k1"}`)) + "." + encode([]byte(claims)) + ".c2lnbmF0dXJl"
}

func TestAJWTLosesItsPersonalClaims(t *testing.T) {
	g := NewWithT(t)
	const tenant = `"tid":"7c9e6679-7425-40de-944b-e07fc1f90ae7"`
	standIn := cassette.NewRedactor().Text(jwtWith(`{"sub":"me","email":"me@example.com","exp":1700000000,"iss":"https://id.test",` + tenant + `}`))
	parts := strings.Split(standIn, ".")
	g.Expect(parts).To(HaveLen(3))
	g.Expect(base64.RawURLEncoding.DecodeString(parts[1])).To(MatchJSON(
		`{"iss":"https://id.test","jti":"redacted01","sub":"redacted","exp":4070908800,` + tenant + `}`))
	g.Expect(redactorOf(standIn).Text(standIn)).To(Equal(standIn))
}
