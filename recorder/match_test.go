package recorder_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/recorder"
)

const (
	uuid1 = "11111111-1111-4111-8111-111111111111"
	uuid2 = "22222222-2222-4222-8222-222222222222"
)

func TestWhatMatchesWithoutLearning(t *testing.T) {
	for name, c := range map[string]struct {
		recorded, sent string
		matches        bool
	}{
		"layout":           {`POST /a {"a":1,"b":2}`, `POST /a { "b": 2, "a": 1 }`, true},
		"query order":      {"GET /a?x=1&y=a,b", "GET /a?y=b,a&x=1", true},
		"signed query":     {"GET /a?X-Signature=1&X-Date=1&X-Credential=1&v=1", "GET /a?X-Signature=2&X-Date=2&X-Credential=2&v=1", true},
		"signed form":      {"POST / A=1&Signature=1&SignatureNonce=1", "POST / A=1&Signature=2&SignatureNonce=2", true},
		"patch order":      {`PATCH /a [{"op":"add","path":"/a"},{"op":"add","path":"/b"}]`, `PATCH /a [{"op":"add","path":"/b"},{"op":"add","path":"/a"}]`, true},
		"XML list":         {"PUT /a <t><k>a</k><k>b</k></t>", "PUT /a <t><k>b</k><k>a</k></t>", true},
		"JSON in a string": {`POST /a {"p":"{\"a\":[1,2]}"}`, `POST /a {"p":"{ \"a\": [2,1] }"}`, true},
		"bracketed list":   {"POST /a t[0][k]=a&t[1][k]=b", "POST /a t[0][k]=b&t[1][k]=a", true},
		"fresh UUID":       {"POST / Token=tf-" + uuid1, "POST / Token=tf-" + uuid2, true},
		"fresh time":       {`POST /a {"at":"2026-01-01T00:00:00Z"}`, `POST /a {"at":"2027-02-02T01:01:01.5Z"}`, true},
		"fresh assertion":  {"POST /a assertion=eyJa.b.c", "POST /a assertion=eyJa.d.e", true},
		"port":             {"GET http://a.test:1/a", "GET http://a.test:2/a", true},

		"value":            {`POST /a {"a":1}`, `POST /a {"a":2}`, false},
		"type":             {`POST /a {"a":1}`, `POST /a {"a":"1"}`, false},
		"item twice":       {`POST /a [1,1,2]`, `POST /a [1,2,2]`, false},
		"crossed pairs":    {"POST / T.1.K=a&T.1.V=1&T.2.K=b&T.2.V=2", "POST / T.1.K=a&T.1.V=2&T.2.K=b&T.2.V=1", false},
		"numbered by id":   {"POST / role[7]=a&role[9]=b", "POST / role[7]=b&role[9]=a", false},
		"XML attribute":    {`PUT /a <t><k n="1">a</k></t>`, `PUT /a <t><k n="2">a</k></t>`, false},
		"unsigned date":    {"GET /a?date=1", "GET /a?date=2", false},
		"beside a UUID":    {"POST / Token=a-" + uuid1, "POST / Token=b-" + uuid2, false},
		"UUID for a time":  {"POST / A=2026-01-01T00:00:00Z", "POST / A=" + uuid2, false},
		"method":           {"PUT /a", "DELETE /a", false},
		"host":             {"GET https://a.test/a", "GET https://b.test/a", false},
		"ordered values":   {`POST /a {"run":["first","second"]}`, `POST /a {"run":["second","first"]}`, false},
		"ordered in items": {"POST / S.1.N=first&S.2.N=second", "POST / S.1.N=second&S.2.N=first", false},
	} {
		take := play(call(creating, c.recorded, "ok")).Begin(recorder.Cue{Label: creating, Ordered: []string{"first", "second"}})
		matched := ask(take, c.sent) == "ok"
		NewWithT(t).Expect(matched).To(Equal(c.matches), name)
	}
}

func TestOnlyHeadersThatAskForSomethingCount(t *testing.T) {
	for name, status := range map[string]int{
		"Authorization": http.StatusOK, "X-Api-Key": http.StatusOK, "X-Auth-Token": http.StatusOK, "X-Example-Date": http.StatusOK,
		"Sdk-Invocation-Id": http.StatusOK, "User-Agent": http.StatusOK, "Traceparent": http.StatusOK,
		"X-Example-Acl": http.StatusBadRequest, "X-Example-Target": http.StatusBadRequest, "If-Match": http.StatusBadRequest,
	} {
		recorded, sent := call(creating, "PUT /a", "ok"), request("PUT /a")
		recorded.Exchanges[0].Request.Header.Set(name, "one")
		sent.Header.Set(name, "other")
		NewWithT(t).Expect(send(play(recorded).Begin(recorder.Cue{Label: creating}), sent)).To(HaveField("Status", status), name)
	}
}

func TestAnIDThatTheAPIHandedOutMayNotVary(t *testing.T) {
	player := play(call(creating, "POST /things", `{"id":"`+uuid1+`"}`, "GET /things/"+uuid1, "thing"))
	converse(t, player.Begin(recorder.Cue{Label: creating}), "GET /things/"+uuid2, missed)
}

func TestListsMatchInAnyOrderButNotWithOtherValues(t *testing.T) {
	type tag struct{ Key, Value string }
	notations := []func([]tag) string{
		func(tags []tag) string {
			data, _ := json.Marshal(tags)
			return "POST /a " + string(data)
		},
		func(tags []tag) string {
			form := url.Values{}
			for i, tag := range tags {
				form.Set(fmt.Sprintf("Tag.%d.Key", i+1), tag.Key)
				form.Set(fmt.Sprintf("Tag.%d.Value", i+1), tag.Value)
			}
			return "POST /a " + form.Encode()
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		word := rapid.StringMatching(`[a-c &=é]{0,3}`)
		tags := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) tag { return tag{word.Draw(t, "key"), word.Draw(t, "value")} }), 1, 15).Draw(t, "tags")
		write := rapid.SampledFrom(notations).Draw(t, "notation")
		take := play(call(creating, write(append(slices.Clone(tags), tag{"token", uuid1})), "ok")).Begin(recorder.Cue{Label: creating})

		shuffled := rapid.Permutation(append(tags, tag{"token", uuid2})).Draw(t, "shuffled")
		g.Expect(ask(take, write(shuffled))).To(Equal("ok"))
		shuffled[0].Value += "!"
		g.Expect(ask(take, write(shuffled))).To(Equal(missed))
	})
}

func TestAnyRequestMatchesItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[a1.\[\]=&%{}":,<>/]{0,30}`)
		line := "POST /a?" + text.Draw(t, "query") + " " + text.Draw(t, "body")
		NewWithT(t).Expect(ask(play(call(creating, line, "ok")).Begin(recorder.Cue{Label: creating}), line)).To(Equal("ok"))
	})
}
