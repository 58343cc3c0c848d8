package fault_test

import (
	"strconv"
	"testing"

	"github.com/tfchaos/tfchaos/harness/fault"
)

func TestRespell(t *testing.T) {
	var examples []example
	for text, spellings := range map[string][]string{
		"2040-01-02T03:04:05Z":        {"2040-01-02T03:04:05+00:00", "2040-01-02T03:04:05.000Z"},
		"2040-01-02T03:04:05.0+02:00": {"2040-01-02T01:04:05Z", "2040-01-02T03:04:05+02:00"},
		"1h":                          {"1h0m0s"},
		"1h0m0s":                      {"3600s"},
		"30s":                         {"30.000000000s"},
		"PT1H":                        {"PT3600S"},
		"0.5":                         {"0.500"},
		"1024Mi":                      {"1Gi"},
		"2001:db8:0::/48":             {"2001:db8::/48"},
		"www.example.com":             {"www.example.com."},
		"example.com.":                {"example.com"},
		"https://example.com":         {"https://example.com/"},
		"a key\n":                     {"a key"},
		"t3.micro":                    nil,
		"10.0.0.1":                    nil,
		"12":                          nil,
	} {
		e := example{name: text, run: readOf(`{"v":`+strconv.Quote(text)+`}`, text)}
		for _, spelling := range spellings {
			e.want = append(e.want, `assumed {"v":`+strconv.Quote(spelling)+`}`)
		}
		examples = append(examples, e)
	}
	checkOutcomes(t, fault.Respell, append(examples, []example{
		{"an address in a list", readOf(`["10.0.0.1"]`, "10.0.0.1"), []string{`assumed ["10.0.0.1/32"]`}},
		{"a version is no number", readOf(`{"engineVersion":"8.0"}`, "8.0"), nil},
		{"not the user's", readOf(`{"v":"example.com"}`), nil},
		{"a user's label", readOf(`{"site":"example.com"}`, "site", "example.com"), nil},
		{"the API respelt it", roundTrip(`{"v":"example.com"}`, `<v>example.com.</v>`), []string{`fair <v>example.com</v>`}},
	}...))
}
