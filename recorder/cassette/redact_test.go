package cassette_test

import (
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"net/url"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/recorder/body"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func redactorOf(secrets ...string) *cassette.Redactor {
	r := cassette.NewRedactor()
	for _, secret := range secrets {
		r.Add(secret)
	}
	return r
}

func toBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

func toJSON(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func TestLooksSecret(t *testing.T) {
	g := NewWithT(t)
	for name := range strings.FieldsSeq(`token VAULT_TOKEN X-Auth-Token accessToken refresh_token X-Amz-Security-Token password
		PGPASSWORD MasterUserPassword admin_pass DB_PWD client_secret SecretString AWS_SECRET_ACCESS_KEY AWS_ACCESS_KEY_ID
		private_key_pem privateKeyData apikey X-API-Key APIKey Authorization Proxy-Authorization Set-Cookie X-Amz-Signature
		sig GOOGLE_CREDENTIALS password_wo password2 Users.member.1.Password`) {
		g.Expect(cassette.LooksSecret(name)).To(BeTrue(), name)
	}
	for name := range strings.FieldsSeq(`NextToken nextPageToken continuation-token IdempotencyToken ClientToken
		ClientRequestToken token_ttl token_type token_uri secret_name SecretArn SecretId password_policy PasswordLength
		RequirePassword use_token key KeyName public_key kms_key_id PWD OLDPWD SSH_AUTH_SOCK OS_AUTH_URL bypass author
		SignatureVersion HttpTokens value data 7`) {
		g.Expect(cassette.LooksSecret(name)).To(BeFalse(), name)
	}
}

func TestStandInsKeepTheShape(t *testing.T) {
	g := NewWithT(t)
	for secret, want := range map[string]string{
		"Tr0ub4dor&3-horse":                    "Redacted0&1-xxxxx",
		"correcthorsebattery":                  "redactedxbxxxxxxxxx",
		"hvs.CAESIJ7q2mZp0LwX9c":               "hvs.Redacted01xxxxxxxx",
		"AKIA" + "QW3RTY7UIOP2ASDF":            "AKIAREDACTED01XXXXXX",
		"9f86d081884c7d659a2feaa0":             "deadbeef0000000000000001",
		"9F86D081":                             "DEAD0001",
		"7c9e6679-7425-10de-944b-e07fc1f90ae7": "deadbeef-0000-4000-8000-000000000001",
		"q83vEjRWeJq83vEjRWeJkA==":             "Redacted01xxxxxxxxxxxw==",
		"48151623":                             "99999901",
		"hunter2":                              "xxxxx01",
		"pässwörd-über-9":                      "redacted01-xxxxx-x",
		"!@#$%^&*()_+":                         "redactedxbx+",
		"https://hooks.test/T0/b9Zq81":         "https://Redac.ted0/1x/xxxxxx",
	} {
		standIn := redactorOf(secret).Text(secret)
		g.Expect(standIn).To(Equal(want), secret)
		g.Expect(cassette.HoldsStandIn(standIn)).To(BeTrue(), standIn)
		g.Expect(cassette.HoldsStandIn(secret)).To(BeFalse(), secret)
	}
}

func TestStandInsAreNumberedAsTheyAppear(t *testing.T) {
	g := NewWithT(t)
	r := redactorOf("unused0secret0", "second2secret2", "first1secret11")
	g.Expect(r.Text("first1secret11 second2secret2 first1secret11")).To(Equal("redacted01xxxx redacted02xxxx redacted01xxxx"))
	g.Expect(redactorOf("redacted01xxxx", "third3secret33").Text("third3secret33")).To(Equal("redacted02xxxx"))
}

var encoders = []func(string) string{
	toJSON, html.EscapeString, url.QueryEscape, url.PathEscape, toBase64,
	func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) },
	func(text string) string {
		node := body.NewString(text)
		node.Escape()
		return string(node.Bytes())
	},
	func(text string) string {
		var out strings.Builder
		_ = xml.EscapeText(&out, []byte(text))
		return out.String()
	},
}

func TestRedactingAnEncodingIsEncodingTheStandIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		secret := rapid.StringMatching(`Zq[0-9][a-z]{5}([A-Za-z0-9]{2,4}[ "&<>'/+=%\\@é😀]){0,4}k`).Draw(t, "secret")
		before := rapid.SampledFrom([]string{"", "a", "u:", "see "}).Draw(t, "before")
		layers := rapid.SliceOfN(rapid.SampledFrom(encoders), 0, 3).Draw(t, "encodings")
		if strings.ContainsAny(secret, "é😀") {
			// A stand-in is ASCII and so shorter once escaped; base64 around that may not show whether it is padded.
			layers = layers[:min(len(layers), 1)]
		}
		encode := func(text string) string {
			text = before + text + " and more"
			for _, layer := range layers {
				text = layer(text)
			}
			return "/things/" + text
		}
		r := redactorOf(secret)
		redacted := r.Text(encode(secret))
		standIn := r.Text(secret)
		g.Expect(standIn).NotTo(ContainSubstring(secret[:8]))
		g.Expect(redacted).To(Equal(encode(standIn)))
		g.Expect(redactorOf(standIn).Text(redacted)).To(Equal(redacted))
	})
}

func TestWrappedBase64(t *testing.T) {
	wrap := func(secret string) string {
		encoded := toBase64(strings.Repeat("#", 50) + secret + strings.Repeat("#", 20))
		return encoded[:76] + "\r\n" + encoded[76:]
	}
	NewWithT(t).Expect(redactorOf("across1the1lines").Text(wrap("across1the1lines"))).To(Equal(wrap("redacted01xxxxxx")))
}

func TestSecretsBuiltFromOthers(t *testing.T) {
	g := NewWithT(t)
	const inner, standIn = "inner1secret", "redacted01xx"
	r := redactorOf(inner, toBase64(inner), "app:"+inner, inner+"/more2secret")
	g.Expect(r.Text(toBase64(inner))).To(Equal(toBase64(standIn)))
	g.Expect(r.Text("app:" + inner)).To(Equal("app:" + standIn))
	g.Expect(r.Text(inner + "/more2secret")).To(Equal(standIn + "/xxxxxxxxxxx"))
	g.Expect(redactorOf("left1both2", "both2right3").Text("left1both2right3")).NotTo(MatchRegexp("left|both|right"))
}

func TestCommonSecretsSpareOtherText(t *testing.T) {
	for _, c := range []struct{ secret, text, want string }{
		{"admin", `{"name":"admin","password":"admin","role":"admin"}`, `{"name":"admin","password":"xxxxb","role":"admin"}`},
		{"admin", `https://admin:admin@db.test/admin`, `https://admin:xxxxb@db.test/admin`},
		{"root", `<r><Token>root</Token><Policy>root</Policy></r>`, `<r><Token>xxxb</Token><Policy>root</Policy></r>`},
		{"test", `https://s3.test/test?name=test&api_key=test&token=tester`, `https://s3.test/test?name=test&api_key=xxxb&token=tester`},
		{"1234", `port=1234&password=1234`, `port=1234&password=99901`},
		{"keystone", `keystone.test keystones my-keystone {"keystone": 1} is keystone.`, `keystone.test keystones my-keystone {"keystone": 1} is xxxxxxxb.`},
		{"", `run login <token> again <later>; token: "unclosed`, `run login <token> again <later>; token: "unclosed`},
		{"", `invalid token: expired; password = var.password1`, `invalid token: expired; password = var.password1`},
	} {
		NewWithT(t).Expect(redactorOf(c.secret).Text(c.text)).To(Equal(c.want))
	}
}

func TestAddNamed(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"API_TOKEN", "abc123def456ghi", "redacted01xxxxx"},
		{"REGION", "abc123def456ghi", "abc123def456ghi"},
		{"DATABASE_URL", "postgres://app:s3cr%40t-pass99@db/x", "postgres://app:reda%40c-ted01x@db/x"},
		{"CREDENTIALS", `{"type":"service_account","client_secret":"abc123def456ghi"}`, `{"type":"service_account","client_secret":"redacted01xxxxx"}`},
		{"CREDENTIALS", "/home/app/Key1.json", "/home/app/Key1.json"},
		{"secret", "arn:cloud:secrets:1:db", "arn:cloud:secrets:1:db"},
		{"secret_id", "prod/database-1", "prod/database-1"},
		{"secret_id", "7c9e6679-7425-40de-944b-e07fc1f90ae7", "deadbeef-0000-4000-8000-000000000001"},
		{"token", "disabled", "disabled"},
		{"token", "86400000", "86400000"},
	} {
		r := cassette.NewRedactor()
		r.AddNamed(c.name, c.value)
		NewWithT(t).Expect(r.Text(c.value)).To(Equal(c.want), c.name)
	}
}

func TestASensitiveDocumentStaysADocument(t *testing.T) {
	const document = `{"note":"between1us1two","port":5432,"tls":true}`
	NewWithT(t).Expect(redactorOf(document).Text(document)).To(Equal(`{"note":"redacted01xxxx","port":5432,"tls":true}`))
}

func TestWriterRedactsAcrossWritesAndLines(t *testing.T) {
	g := NewWithT(t)
	var out strings.Builder
	w := redactorOf("known1secret", "first1line1\nsecond2line2").Writer(&out)
	for _, part := range []string{
		"a known1", "secret\nX-Auth-Token: fresh2token2\nAuthorization: Basic " + toBase64("me:basic3secret") + "\n",
		"log: second2line2\nlog: -----BEGIN PRIVATE KEY-----\nlog: AAAA\nlog: -----END PRIVATE KEY-----\nlast known1secret",
	} {
		g.Expect(io.WriteString(w, part)).To(Equal(len(part)))
	}
	g.Expect(w.Close()).To(Succeed())
	g.Expect(out.String()).To(Equal("a redacted01xx\nX-Auth-Token: redacted02xx\nAuthorization: Basic " + toBase64("me:redacted03xx") +
		"\nlog: [redacted]\nlog: -----BEGIN PRIVATE KEY-----\nlog: [redacted]\nlog: -----END PRIVATE KEY-----\nlast redacted01xx"))
}

func TestConcurrentUseGivesDistinctStandIns(t *testing.T) {
	r, standIns := cassette.NewRedactor(), make([]string, 50)
	var group sync.WaitGroup
	for i := range standIns {
		group.Go(func() {
			secret := fmt.Sprintf("secret%03dnumber", i)
			r.Add(secret)
			standIns[i] = r.Text(secret)
		})
	}
	group.Wait()
	distinct := map[string]bool{}
	for _, standIn := range standIns {
		distinct[standIn] = cassette.HoldsStandIn(standIn)
	}
	NewWithT(t).Expect(distinct).To(And(HaveLen(len(standIns)), HaveEach(BeTrue())))
}
