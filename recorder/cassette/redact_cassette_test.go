package cassette_test

import (
	"crypto/md5"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func cassetteOf(exchanges ...cassette.Exchange) *cassette.Cassette {
	for i := range exchanges {
		exchanges[i].Response.Status = http.StatusOK
	}
	return &cassette.Cassette{Calls: []cassette.Call{{Exchanges: exchanges}}}
}

func sending(contentType, text string) cassette.Exchange {
	return cassette.Exchange{Request: cassette.Request{Header: http.Header{"Content-Type": {contentType}}, Body: []byte(text)}}
}

func answering(text string) cassette.Exchange {
	return cassette.Exchange{Response: cassette.Response{Body: []byte(text)}}
}

// plantings give a secret away, each in one place.
func plantings() map[string]func(c *cassette.Cassette, secret string) {
	type planting = func(*cassette.Cassette, string)
	in := func(layout string, exchange func(text string) cassette.Exchange) planting {
		return func(c *cassette.Cassette, secret string) {
			text := strings.NewReplacer("BASIC", toBase64("me:"+secret), "USER", toBase64(secret+":"),
				"WRAPPED", toBase64(`{"password":"`+secret+`"}`), "SECRET", secret).Replace(layout)
			c.Calls = append(c.Calls, cassetteOf(exchange(text)).Calls...)
		}
	}
	header := func(line string) http.Header {
		name, value, _ := strings.Cut(line, ": ")
		return http.Header{name: {value}}
	}
	all := map[string]planting{
		"environment": func(c *cassette.Cassette, s string) { c.Setup.Environment = map[string]string{"API_KEY": s} },
		"variable":    func(c *cassette.Cassette, s string) { c.Setup.Variables = map[string]string{"db_password": toJSON(s)} },
		"fixture": func(c *cassette.Cassette, s string) {
			c.Setup.Fixtures = map[string]string{"f": `{"token":"` + s + `"}`}
		},
		"result": func(c *cassette.Cassette, s string) {
			c.Calls = append(c.Calls, cassette.Call{Result: `{"secret":"` + s + `"}`})
		},
		"form": in("a=1&User.1.Password=SECRET", func(s string) cassette.Exchange { return sending("application/x-www-form-urlencoded", s) }),
		"multipart": in("--b\r\nContent-Disposition: form-data; name=\"token\"\r\n\r\nSECRET\r\n--b--",
			func(s string) cassette.Exchange { return sending("multipart/form-data; boundary=b", s) }),
	}
	for _, address := range []string{"https://me:SECRET@a.test/", "https://a.test/?X-Signature=SECRET", "https://a.test/?X-Credential=SECRET%2F20260101%2Fs"} {
		all[address] = in(address, func(s string) cassette.Exchange { return cassette.Exchange{Request: cassette.Request{URL: s}} })
	}
	for _, line := range []string{
		"Authorization: Bearer SECRET", "Authorization: SECRET", "Authorization: Basic BASIC", "Authorization: Basic USER",
		"Authorization: Token token=SECRET", "Authorization: HMAC Credential=SECRET/20260101/s, Signature=ab12", "X-Api-Key: SECRET", "Cookie: a=1; sid=SECRET",
	} {
		all[line] = in(line, func(s string) cassette.Exchange {
			return cassette.Exchange{Request: cassette.Request{Header: header(s)}}
		})
	}
	for _, line := range []string{"X-Subject-Token: SECRET", "Set-Cookie: sid=SECRET; Path=/", "Location: https://a.test/f?a=1&sig=SECRET"} {
		all[line] = in(line, func(s string) cassette.Exchange {
			return cassette.Exchange{Response: cassette.Response{Header: header(s)}}
		})
	}
	for _, text := range []string{
		`{"access_token":"SECRET"}`, `{"auth":{"client_token":"SECRET"}}`, `{"token":{"id":"SECRET"}}`, `{"password":["SECRET"]}`,
		`{"env":[{"name":"DB_PASSWORD","value":"SECRET"}]}`, `{"doc":"{\"apiKey\":\"SECRET\"}"}`, `{"data":"WRAPPED"}`,
		`{"script":"export TOKEN=SECRET\n"}`, `<r><SessionToken>SECRET</SessionToken></r>`, `<r password="SECRET"/>`,
		`<r><Url>https://a.test/?a=1&amp;Signature=SECRET</Url></r>`, "user: me\npassword: SECRET\n", `{"token":"SECRET", broken`,
	} {
		all[text] = in(text, answering)
	}
	return all
}

func TestNoPlantedSecretReachesTheFile(t *testing.T) {
	for place, plant := range plantings() {
		t.Run(place, func(t *testing.T) {
			g := NewWithT(t)
			const secret = "Pl4nt3d9Qz7Lm2Vw8Kd"
			echoes := func(s string) string {
				return strings.Join([]string{s, toBase64(s), toBase64("a" + s), toBase64("ab" + s), url.QueryEscape(toBase64(toJSON(s)))}, " ")
			}
			// The echoes come first, under no telling name.
			build := func(s string) *cassette.Cassette {
				c := cassetteOf(cassette.Exchange{
					Request:  cassette.Request{URL: "https://a.test/" + s, Header: http.Header{"X-Echo": {s}}, Body: []byte("\xff" + s)},
					Response: cassette.Response{Header: http.Header{"X-Echo": {s}}, Body: []byte(echoes(s))},
				})
				c.Calls[0].Result = toJSON(s)
				plant(c, s)
				return c
			}
			c, again := build(secret), build("Redacted01xxxxxxxxx")
			cassette.NewRedactor().Cassette(c)
			cassette.NewRedactor().Cassette(again)
			g.Expect(string(c.Calls[0].Exchanges[0].Response.Body)).To(Equal(echoes("Redacted01xxxxxxxxx")))
			g.Expect(savedText(g, t.TempDir(), c)).To(And(Not(ContainSubstring(secret)), Equal(savedText(g, t.TempDir(), again))))
		})
	}
}

func TestOrdinaryTrafficIsLeftAlone(t *testing.T) {
	build := func() *cassette.Cassette {
		return cassetteOf(
			sending("application/json", `{"ClientToken":"idem-1234567","NextToken":"page-2abcdef","SecretId":"prod/db-1"}`),
			answering(`{"clientToken":"idem-1234567","token_type":"Bearer1234","password":null,"secret":true,"token":3600,"api_key":"****",
				"authorization":"NOT_REQUIRED","secretKeyRef":{"secret":"db-secret-1"},"secret":"projects/p1/secrets/s1","expires":"2026-01-01"}`),
			answering(`<r><HttpTokens>optional</HttpTokens><Password></Password><PasswordLastUsed>2026-01-01</PasswordLastUsed></r>`),
		)
	}
	c := build()
	cassette.NewRedactor().Cassette(c)
	NewWithT(t).Expect(c).To(Equal(build()))
}

func TestDefaultCredentialsStayConsistent(t *testing.T) {
	g := NewWithT(t)
	login := sending("application/json", `{"user":{"name":"admin","password":"admin"},"policy":"root"}`)
	login.Request.URL = "https://root.test/admin"
	login.Request.Header["X-Auth-Token"] = []string{"root"}
	login.Request.Header["Authorization"] = []string{"Basic " + toBase64("admin:admin")}
	c := cassetteOf(login)
	c.Setup.Environment = map[string]string{"A_PASSWORD": "admin", "A_USERNAME": "admin", "B_TOKEN": "root"}
	c.Setup.Variables = map[string]string{"password": `"admin"`, "user": `"admin"`}
	cassette.NewRedactor().Cassette(c)
	request := c.Calls[0].Exchanges[0].Request
	g.Expect(c.Setup.Environment).To(Equal(map[string]string{"A_PASSWORD": "xxxxb", "A_USERNAME": "admin", "B_TOKEN": "xxxc"}))
	g.Expect(c.Setup.Variables).To(Equal(map[string]string{"password": `"xxxxb"`, "user": `"admin"`}))
	g.Expect(request.URL).To(Equal("https://root.test/admin"))
	g.Expect(string(request.Body)).To(Equal(`{"user":{"name":"admin","password":"xxxxb"},"policy":"root"}`))
	g.Expect(request.Header.Get("X-Auth-Token")).To(Equal("xxxc"))
	g.Expect(request.Header.Get("Authorization")).To(Equal("Basic " + toBase64("admin:xxxxb")))
}

func TestTokensDoNotExpire(t *testing.T) {
	inHeader := answering(`{"token":{"expires_at":"2026-03-04T05:06:07.000000Z","issued_at":"2026-03-04T04:06:07Z"}}`)
	inHeader.Response.Header = http.Header{"X-Subject-Token": {"abc123xyz456"}, "Set-Cookie": {"a=b; Expires=Wed, 04 Mar 2026 05:06:07 GMT"}}
	c := cassetteOf(
		inHeader,
		answering(`<r><SessionToken>abc123xyz456</SessionToken><Expiration>2026-05-06T07:08:09Z</Expiration></r>`),
		answering(`{"token":"abc123xyz456","expiresOn":1800000000,"expires_in":3600,"cert":{"expiry":"2026-07-08"}}`),
		answering(`{"expiresOn":1800000000}`),
		sending("application/json", `{"expires_at":"2026-09-10"}`),
		answering(`{"token":"abc123xyz456","expires_at":"2026-09-10T00:00:00Z"}`),
	)
	cassette.NewRedactor().Cassette(c)
	var answers []string
	for _, exchange := range c.Calls[0].Exchanges {
		answers = append(answers, string(exchange.Response.Body))
	}
	g := NewWithT(t)
	g.Expect(c.Calls[0].Exchanges[0].Response.Header.Get("Set-Cookie")).To(Equal("a=b; Expires=Thu, 01 Jan 2099 00:00:00 GMT"))
	g.Expect(answers).To(Equal([]string{
		`{"token":{"expires_at":"2099-01-01T05:06:07.000000Z","issued_at":"2026-03-04T04:06:07Z"}}`,
		`<r><SessionToken>redacted01xx</SessionToken><Expiration>2099-01-01T07:08:09Z</Expiration></r>`,
		`{"token":"redacted01xx","expiresOn":4070908800,"expires_in":3600,"cert":{"expiry":"2026-07-08"}}`,
		`{"expiresOn":4070908800}`,
		``,
		`{"token":"redacted01xx","expires_at":"2026-09-10T00:00:00Z"}`,
	}))
}

func TestATokenThatIsOnlyLookedUpDoesNotExpire(t *testing.T) {
	for path, want := range map[string]string{"/auth/token/lookup": "2099-01-01", "/certificates/lookup": "2026-03-04"} {
		lookup := answering(`{"expire_time":"2026-03-04T05:06:07Z"}`)
		lookup.Request = cassette.Request{Method: "POST", URL: "https://api.test" + path}
		c := cassetteOf(lookup)
		cassette.NewRedactor().Cassette(c)
		NewWithT(t).Expect(string(c.Calls[0].Exchanges[0].Response.Body)).To(ContainSubstring(want))
	}
}

func TestDigestsFollowARedactedBody(t *testing.T) {
	upload := func(content string) *cassette.Cassette {
		tag := fmt.Sprintf(`"%x"`, md5.Sum([]byte(content)))
		return cassetteOf(
			cassette.Exchange{Request: cassette.Request{Body: []byte(content)}, Response: cassette.Response{Header: http.Header{"Etag": {tag}}}},
			cassette.Exchange{Response: cassette.Response{Header: http.Header{"Content-Length": {strconv.Itoa(len(content))}}, Body: []byte(content)}},
			answering("<ETag>"+tag+"</ETag>"),
		)
	}
	c := upload("the größte1geheimnis")
	redactorOf("größte1geheimnis").Cassette(c)
	NewWithT(t).Expect(c).To(Equal(upload("the redacted01xxxxxxxx")))
}

func BenchmarkRedact(b *testing.B) {
	for _, megabytes := range []int{5, 50} {
		b.Run(fmt.Sprintf("%dMB", megabytes), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				c, r := largeCassette(megabytes), cassette.NewRedactor()
				for i := range 500 {
					r.Add(fmt.Sprintf("%08x-secret", i*7919))
				}
				b.StartTimer()
				r.Cassette(c)
			}
		})
	}
}
