package recorder

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"sync"
	"time"
)

// An Authority is a throw-away certificate authority. Its key never leaves memory.
type Authority struct {
	root   *x509.Certificate
	key    *ecdsa.PrivateKey
	leaves sync.Map // host name to *tls.Certificate
}

// NewAuthority makes an authority with a new key.
func NewAuthority() (*Authority, error) {
	const lifetime, clockSkew = 365 * 24 * time.Hour, 24 * time.Hour
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, fmt.Errorf("make a key for the proxy: %w", err)
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: "tfchaos throw-away authority"},
		NotBefore:             time.Now().Add(-clockSkew),
		NotAfter:              time.Now().Add(lifetime),
		KeyUsage:              x509.KeyUsageCertSign,
		IsCA:                  true,
		BasicConstraintsValid: true,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, fmt.Errorf("make a certificate for the proxy: %w", err)
	}
	root, err := x509.ParseCertificate(der)
	if err != nil {
		return nil, fmt.Errorf("read the proxy's certificate: %w", err)
	}
	return &Authority{root: root, key: key}, nil
}

// PEM returns the certificate that clients must trust.
func (a *Authority) PEM() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.root.Raw})
}

// leaf returns a certificate for host. It shares the root's key, which saves making one.
func (a *Authority) leaf(host string) (*tls.Certificate, error) {
	if cached, ok := a.leaves.Load(host); ok {
		return cached.(*tls.Certificate), nil
	}
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "tfchaos proxy"},
		NotBefore:   a.root.NotBefore,
		NotAfter:    a.root.NotAfter,
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	if ip := net.ParseIP(host); ip != nil {
		template.IPAddresses = []net.IP{ip}
	} else {
		template.DNSNames = []string{host}
	}
	der, err := x509.CreateCertificate(rand.Reader, template, a.root, a.key.Public(), a.key)
	if err != nil {
		return nil, fmt.Errorf("make a certificate for %s: %w", host, err)
	}
	leaf := &tls.Certificate{Certificate: [][]byte{der}, PrivateKey: a.key}
	a.leaves.Store(host, leaf)
	return leaf, nil
}
