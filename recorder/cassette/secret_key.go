package cassette

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"golang.org/x/crypto/ssh"
)

var privateKeyPattern = regexp.MustCompile(`(-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s+)((?:[\w\s+/=:,.]-?)+?)(\s+-----END [A-Z ]+-----)`)

// keyMark is part of every throw-away key's private number.
const keyMark = "redacted key"

func isStandInKey(text string) bool {
	if !strings.HasPrefix(text, "-----BEGIN ") {
		return false
	}
	block, _ := pem.Decode([]byte(text))
	return block != nil && bytes.Contains(block.Bytes, []byte(keyMark))
}

// standInKey returns a throw-away key of the same type and notation. A key that
// cannot be read, such as an encrypted one, keeps only its shape.
func standInKey(text string, number int) (string, bool) {
	parts := privateKeyPattern.FindStringSubmatch(text)
	if parts == nil || parts[0] != text {
		return "", false
	}
	block, err := throwAwayBlock(text, number)
	if err != nil {
		return parts[1] + shapedStandIn(parts[2], number) + parts[3], true
	}
	standIn := strings.TrimSpace(string(pem.EncodeToMemory(block)))
	if strings.Contains(text, "\r\n") {
		standIn = strings.ReplaceAll(standIn, "\n", "\r\n")
	}
	return standIn, true
}

func throwAwayBlock(text string, number int) (*pem.Block, error) {
	original, err := ssh.ParseRawPrivateKey([]byte(text))
	if err != nil {
		return nil, err
	}
	key, err := throwAwayKey(original, number)
	if err != nil {
		return nil, err
	}
	block, _ := pem.Decode([]byte(text))
	switch block.Type {
	case "OPENSSH PRIVATE KEY":
		return ssh.MarshalPrivateKey(key, "redacted")
	case "RSA PRIVATE KEY":
		block.Bytes = x509.MarshalPKCS1PrivateKey(key.(*rsa.PrivateKey))
	case "EC PRIVATE KEY":
		block.Bytes, err = x509.MarshalECPrivateKey(key.(*ecdsa.PrivateKey))
	default:
		block.Bytes, err = x509.MarshalPKCS8PrivateKey(key)
	}
	return &pem.Block{Type: block.Type, Bytes: block.Bytes}, err
}

// throwAwayKey makes the key from its number alone, so that it is the same in every recording.
func throwAwayKey(like crypto.PrivateKey, number int) (crypto.PrivateKey, error) {
	seed := func(first byte, size int) []byte {
		data := make([]byte, size)
		copy(data, fmt.Appendf([]byte{first}, "%s %d", keyMark, number))
		return data
	}
	switch like := like.(type) {
	case *rsa.PrivateKey:
		const primeBytes = 128
		return rsaKeyNear(seed(0xf0, primeBytes), seed(0xd0, primeBytes))
	case *ecdsa.PrivateKey:
		return ecdsa.ParseRawPrivateKey(like.Curve, seed(1, (like.Params().BitSize+7)/8))
	case ed25519.PrivateKey, *ed25519.PrivateKey:
		return ed25519.NewKeyFromSeed(seed(1, ed25519.SeedSize)), nil
	}
	return nil, errors.ErrUnsupported
}

// rsaKeyNear searches for its own primes, since rsa.GenerateKey cannot be seeded.
func rsaKeyNear(first, second []byte) (*rsa.PrivateKey, error) {
	const exponent = 65537
	one, e := big.NewInt(1), big.NewInt(exponent)
	modulus, totient := big.NewInt(1), big.NewInt(1)
	var primes []*big.Int
	for _, start := range [][]byte{first, second} {
		prime := new(big.Int).SetBytes(start)
		for !prime.ProbablyPrime(0) || new(big.Int).Mod(prime, e).Cmp(one) == 0 {
			prime.Add(prime, one)
		}
		primes = append(primes, prime)
		modulus.Mul(modulus, prime)
		totient.Mul(totient, new(big.Int).Sub(prime, one))
	}
	key := &rsa.PrivateKey{N: modulus, E: exponent, D: new(big.Int).ModInverse(e, totient), Primes: primes}
	key.Precompute()
	return key, key.Validate()
}
