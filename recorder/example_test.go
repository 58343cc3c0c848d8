package recorder_test

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/recorder/cassette"
)

func Example() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"name":"a"}`)
	}))
	get := func(rt http.RoundTripper, path string) {
		answer, err := (&http.Client{Transport: rt}).Get(server.URL + path)
		if err != nil {
			log.Fatal(err)
		}
		defer func() { _ = answer.Body.Close() }()
		fmt.Println(answer.Status)
	}
	label := cassette.Label{Phase: "plan", Action: cassette.Read, Resource: "thing.a"}

	recording := recorder.Record(label, recorder.Upstream(nil))
	get(recording, "/things/a")
	server.Close()

	player := recorder.NewPlayer(&cassette.Cassette{Calls: []cassette.Call{recording.End()}})
	take := player.Begin(recorder.Cue{Label: label})
	get(take, "/things/a")
	get(take, "/things/b")
	fmt.Println(take.End().Misses[0])
	// Output:
	// 200 OK
	// 200 OK
	// 400 Bad Request
	// no recording of GET 127.0.0.1/things/b
	//   nearest: GET 127.0.0.1/things/a
	//     path[1]: recorded "a", sent "b"
}
