package recorder

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"net/http"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A refusal has status 400: clients retry 5xx and 429, sign in again after 401
// and 403, wait after 409, and take 404 for "deleted". They look for the reason
// in different places, and some retry an error that they cannot parse.
const refusalCode = "TfchaosRefusal"

func refusal(reason string) cassette.Response {
	message, _ := json.Marshal(reason) //nolint:errchkjson // A string always encodes.
	return cassette.Response{
		Status: http.StatusBadRequest,
		Header: http.Header{"Content-Type": {"application/json"}},
		Body:   fmt.Appendf(nil, `{"code":%q,"message":%s}`, refusalCode, message),
	}
}

func xmlRefusal(reason string) cassette.Response {
	fields := "<Code>" + refusalCode + "</Code><Message>" + html.EscapeString(reason) + "</Message>"
	return cassette.Response{
		Status: http.StatusBadRequest,
		Header: http.Header{"Content-Type": {"text/xml"}},
		Body:   fmt.Appendf(nil, "<ErrorResponse>%[1]s<Error>%[1]s</Error><Errors><Error>%[1]s</Error></Errors></ErrorResponse>", fields),
	}
}

// IsRefusal reports whether an answer is the recorder's own, for a request that no server answered.
func IsRefusal(answer cassette.Response) bool {
	return answer.Status >= http.StatusBadRequest && bytes.Contains(answer.Body, []byte(refusalCode))
}
