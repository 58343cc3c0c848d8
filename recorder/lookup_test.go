package recorder_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// converse sends each request in turn and expects the answer that follows it.
func converse(t *testing.T, rt http.RoundTripper, dialogue ...string) {
	t.Helper()
	for i := 0; i < len(dialogue); i += 2 {
		if got := ask(rt, dialogue[i]); got != dialogue[i+1] {
			t.Errorf("request %d, %s: got %q, want %q", i/2+1, dialogue[i], got, dialogue[i+1])
		}
	}
}

func TestAnswersComeInOrderAndTheLastRepeats(t *testing.T) {
	player := play(call(creating, "GET /a", "busy", "GET /b", "b", "GET /a", "done"))
	var takes sync.WaitGroup
	for range 8 {
		takes.Go(func() {
			converse(t, player.Begin(recorder.Cue{Label: creating}), "GET /b", "b", "GET /a", "busy", "GET /a", "done", "GET /a", "done")
		})
	}
	takes.Wait()
}

func TestReadsKeepPaceWithWrites(t *testing.T) {
	player := play(call(creating, "GET /a", "none", "GET /a", "none", "PUT /a", "ok", "GET /a", "there"))
	cue := recorder.Cue{Label: creating}
	converse(t, player.Begin(cue), "GET /a", "none", "PUT /a", "ok", "GET /a", "there")
	converse(t, player.Begin(cue), "GET /a", "none", "GET /a", "none", "GET /a", "none", "PUT /a", "ok", "GET /a", "there")
}

func TestATakeStaysWithOneOfSeveralCalls(t *testing.T) {
	configure := cassette.Label{Phase: "plan", Action: cassette.Configure}
	player := play(call(configure, "GET /east", "east", "GET /me", "1"), call(configure, "GET /west", "west", "GET /me", "2"))
	converse(t, player.Begin(recorder.Cue{Label: configure}), "GET /west", "west", "GET /me", "2", "GET /me", "2")
}

func TestLookupBeyondTheOwnCall(t *testing.T) {
	player := play(
		call(cassette.Label{Phase: "plan", Action: cassette.Configure}, "POST /whoami", "me"),
		call(label("plan", cassette.Lookup, "data.c"), "GET /version", "1", "POST /auth/token/create", "token"),
		call(creating, "POST /things a", "made", "GET /a", "busy", "GET /a", "done", "GET /quota", "a's"),
		call(label("apply", cassette.Create, "thing.b"),
			"POST /things b", "made", "GET /quota", "b's", "POST / Action=DescribeZones", "zones", "POST /find", "found"),
		call(label("destroy", cassette.Read, "thing.b"), "POST /find", "later", "GET /b", "b", "GET /a", "gone"),
	)
	converse(t, player.Begin(recorder.Cue{Label: reading, Fallback: []string{"apply"}}),
		"GET /a", "done",
		"GET /quota", "a's",
		"POST / Action=DescribeZones", "zones",
		"POST /find", "found",
		"POST /whoami", "me",
		"GET /version", "1",
		"POST /auth/token/create", "token",
		"POST /things b", missed,
		"GET /b", missed,
	)
	converse(t, player.Begin(recorder.Cue{Label: reading, Fallback: []string{"destroy", "plan"}}), "GET /a", "gone")
	converse(t, player.Begin(recorder.Cue{Label: reading}), "GET /a", missed)
}

func TestAReadBeforeADeleteIsNotToldWhatTheDeleteSaw(t *testing.T) {
	player := play(
		call(reading, "GET /a", "there"),
		call(label("replan", cassette.Read, "thing.b"), "GET /b", "there"),
		call(label("destroy", cassette.Delete, "thing.a"), "GET /a", "there", "GET /lock", "free", "DELETE /a", "", "GET /a", "gone"),
		call(label("destroy", cassette.Delete, "thing.b"), "DELETE /b", "", "GET /b", "gone"),
	)
	refresh := player.Begin(recorder.Cue{Label: label("destroy", cassette.Read, "thing.a"), Fallback: []string{"replan"}})
	converse(t, refresh, "GET /a", "there", "GET /b", "there", "GET /lock", "free")
}

func TestAMissSaysWhatDiffers(t *testing.T) {
	g := NewWithT(t)
	player := play(
		call(label("apply", cassette.Create, "thing.b"), `POST /things {"size":2}`, "b"),
		call(creating, "GET /things", "<list/>", `POST /things {"name":"a","size":1}`, "a"),
	)
	take := player.Begin(recorder.Cue{Label: creating})
	converse(t, take, `POST /things {"size":2,"fast":true}`, missed, `POST /things {"size":2}`, missed)
	g.Expect(send(take, request("GET /things?page=2"))).To(HaveField("Body", HavePrefix("<ErrorResponse>")))

	misses := take.End().Misses
	g.Expect(misses[0].String()).To(Equal(`no recording of POST api.example.test/things
  nearest: POST api.example.test/things
    $.fast: recorded nothing, sent true
    $.name: recorded "a", sent nothing
    $.size: recorded "1", sent "2"`))
	g.Expect(misses[1].Differences).To(ConsistOf("it was recorded for another call: create thing.b, in phase apply"))
	g.Expect(misses[2].Differences).To(ConsistOf(`query.page: recorded nothing, sent "2"`))
}

func TestStuckOnlyWhileAnswersAreUsedUp(t *testing.T) {
	g := NewWithT(t)
	take := play(call(creating, "GET /a", "busy", "GET /b", "b")).Begin(recorder.Cue{Label: creating})
	for range 4 {
		g.Expect(take.Stuck()).To(BeFalse())
		ask(take, "GET /a")
	}
	g.Expect(take.Stuck()).To(BeTrue())
	ask(take, "GET /b")
	g.Expect(take.Stuck()).To(BeFalse())
}

func TestResultFallsBackOnOtherPhases(t *testing.T) {
	g := NewWithT(t)
	player := play(cassette.Call{Label: reading, Result: "1"}, cassette.Call{Label: creating, Result: "2"})
	later := label("destroy", cassette.Read, "thing.a")
	result, ok := player.Result(later, []string{"apply", "replan"})
	g.Expect(ok).To(BeTrue())
	g.Expect(result).To(Equal("1"))
	_, ok = player.Result(later, []string{"apply"})
	g.Expect(ok).To(BeFalse())
}

func largeCassette(calls int) *cassette.Cassette {
	c := &cassette.Cassette{}
	answer := strings.Repeat("x", 2500)
	for i := range calls {
		c.Calls = append(c.Calls, call(label("apply", cassette.Create, fmt.Sprint("thing.", i)),
			fmt.Sprintf("POST / Action=Create&Name=n%d&Tag.1.Key=a&Tag.1.Value=b&Tag.2.Key=c&Tag.2.Value=d", i), answer,
			fmt.Sprint("GET /things/n", i), answer))
	}
	return c
}

func BenchmarkNewPlayer(b *testing.B) {
	for _, calls := range []int{1000, 10000} {
		c := largeCassette(calls)
		b.Run(fmt.Sprint(2*calls, " exchanges"), func(b *testing.B) {
			for b.Loop() {
				recorder.NewPlayer(c)
			}
		})
	}
}

func BenchmarkMissAmong2000Exchanges(b *testing.B) {
	player := recorder.NewPlayer(largeCassette(1000))
	for b.Loop() {
		ask(player.Begin(recorder.Cue{Label: creating}), "GET /things/other")
	}
}
