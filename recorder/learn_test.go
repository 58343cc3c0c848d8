package recorder_test

import (
	"net/url"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func createNamed(name, size string) string {
	return "POST / Action=Create&Tag.1.Value=" + size + "&Tag.1.Key=size&Tag.2.Key=name&Tag.2.Value=" + name
}

func TestALearnedNameIsCarriedIntoLaterAnswers(t *testing.T) {
	g := NewWithT(t)
	c := &cassette.Cassette{Calls: []cassette.Call{
		call(creating, createNamed("web-2026001", "s"), "id:web-2026001"),
		call(reading, "GET /things/web-2026001", "things%2Fweb-2026001"),
	}}
	converse(t, recorder.NewPlayer(c).Begin(recorder.Cue{Label: creating}), createNamed("web-2026002", "s"), missed)
	converse(t, recorder.NewPlayer(c).Begin(recorder.Cue{Label: creating, Learn: true}), createNamed("web-2026002", "s"), "id:web-2026002")
	g.Expect(c.Calls[0].Exchanges[0].Request.Varies).To(Equal([]string{"$.Tag[2].Value"}))

	player := recorder.NewPlayer(c)
	create := player.Begin(recorder.Cue{Label: creating})
	converse(t, create, createNamed("web-2026003", "xl"), missed, createNamed("web-2026003", "s"), "id:web-2026003")
	g.Expect(create.End().Misses[0].Differences).To(ConsistOf(`$.Tag[1].Value: recorded "s", sent "xl"`))

	read := player.Begin(recorder.Cue{Label: reading, Renames: create.End().Renames})
	converse(t, read, "GET /things/web-2026003", "things%2Fweb-2026003", "GET /things/web-2026999", missed)
	g.Expect(read.End().Renames.Len()).To(BeZero())

	// In another run, another call may be the first to send the name.
	converse(t, player.Begin(recorder.Cue{Label: reading}), "GET /things/web-2026004", "things%2Fweb-2026004")
}

func TestLearningAcceptsOnlyOtherValues(t *testing.T) {
	for recorded, sent := range map[string]string{
		`POST /a {"a":1}`:    `POST /a {"a":1,"b":2}`,
		`POST /a {"a":true}`: `POST /a {"a":false}`,
		`POST /a [1]`:        `POST /a [1,2]`,
		"POST / Action=Stop": "POST / Action=Start",
		"POST /users":        "POST /groups",
	} {
		converse(t, play(call(creating, recorded, "ok")).Begin(recorder.Cue{Label: creating, Learn: true}), sent, missed)
	}
	take := play(call(creating, "POST /a n=1", "ok")).Begin(recorder.Cue{Label: creating, Learn: true})
	converse(t, take, "POST /a n=1", "ok", "POST /a n=2", missed)
}

func TestAShortValueVariesButIsNotRenamed(t *testing.T) {
	take := play(call(creating, `PUT /a {"revision":4}`, "404")).Begin(recorder.Cue{Label: creating, Learn: true})
	converse(t, take, `PUT /a {"revision":5}`, "404")
}

func TestOnlyTheWordThatDiffersIsRenamed(t *testing.T) {
	take := play(call(creating, `POST /a {"path":"all/x7k2p9"}`, "x7k2p9")).Begin(recorder.Cue{Label: creating, Learn: true})
	converse(t, take, `POST /a {"path":"all/q3m8z1"}`, "q3m8z1")
}

func TestCallsWithoutAResourceAreClaimed(t *testing.T) {
	g := NewWithT(t)
	nameless := label("apply", cassette.Create, "")
	c := &cassette.Cassette{Calls: []cassette.Call{
		call(nameless, "POST /login", "token", "POST /things name=web-11111111", "web", "GET /state", "web's"),
		call(nameless, "POST /things name=db-22222222", "db", "GET /state", "db's"),
		call(nameless, "POST /things name=fixed", "fixed"),
	}}
	player := recorder.NewPlayer(c)
	learn := func(resource string) *recorder.Take {
		return player.Begin(recorder.Cue{Label: label("apply", cassette.Create, resource), Learn: true})
	}
	converse(t, player.Begin(recorder.Cue{Label: creating}), "POST /things name=fixed", missed)
	converse(t, learn("thing.fixed"), "POST /things name=fixed", "fixed")
	converse(t, learn("thing.db"), "POST /login", "token", "POST /things name=db-33333333", "db", "GET /state", "db's")
	converse(t, learn("thing.web"), "POST /things name=web-44444444", "web", "GET /state", "web's")
	converse(t, learn("thing.late"), "POST /things name=fixed", missed)
	g.Expect(c.Calls).To(HaveExactElements(
		HaveField("Resource", "thing.web"), HaveField("Resource", "thing.db"), HaveField("Resource", "thing.fixed")))
}

func renamed(recorded, now string) recorder.Renames {
	line := func(value string) string { return "POST /a v=" + url.QueryEscape(value) }
	take := play(call(creating, line(recorded), "")).Begin(recorder.Cue{Label: creating, Learn: true})
	ask(take, line(now))
	return take.End().Renames
}

func TestRenamesMergeAndFilter(t *testing.T) {
	g := NewWithT(t)
	const before, after = "2026-01-01T00:00:00Z", "2027-01-01T00:00:00Z"
	first := renamed("name-one", "name-two")
	all := first.Merge(renamed(before, after)).Merge(renamed("name-one", "name-six")).Merge(recorder.Renames{})

	g.Expect(all.Apply("name-one " + url.QueryEscape(before))).To(Equal("name-six " + url.QueryEscape(after)))
	g.Expect(all.Undo("name-two name-six")).To(Equal("name-one name-one"))
	g.Expect(all.Merge(all).Len()).To(Equal(3))
	g.Expect(all.Filter(func(_, now string) bool { return now == after }).Apply("name-one " + before)).To(Equal("name-one " + after))
	g.Expect(first.Apply("name-one " + before)).To(Equal("name-two " + before))
}

func TestRenamesReachAValueWithNeedlessEscapes(t *testing.T) {
	renames := renamed("a/b=c-0123456789", "d/e=f-9876543210")
	NewWithT(t).Expect(renames.Apply(`"a\/b\u003dc-0123456789"`)).To(Equal(`"d\/e\u003df-9876543210"`))
}

func TestUndoReversesApply(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewWithT(t)
		recorded, now := rapid.StringMatching(`r[a-c0-9-]{7,20}`).Draw(t, "recorded"), rapid.StringMatching(`n[a-c0-9-]{7,20}`).Draw(t, "now")
		around := rapid.StringMatching(`[A-Z/" %]{0,5}`).Draw(t, "around")
		renames := renamed(recorded, now)
		g.Expect(renames.Apply(around + recorded + around)).To(Equal(around + now + around))
		g.Expect(renames.Undo(around + now + around)).To(Equal(around + recorded + around))
	})
}
