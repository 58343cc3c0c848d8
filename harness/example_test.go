package harness_test

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/recorder"
	"github.com/tfchaos/tfchaos/scenarios/testkit/specimen"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// Record a scenario once, search it offline, and run what was found again.
func Example() {
	ctx := context.Background()
	dir := must(os.MkdirTemp("", "scenario"))
	defer os.RemoveAll(dir)
	if err := os.WriteFile(filepath.Join(dir, "main.tf"), []byte(specimen.Files("specimen_strict_decoder")["main.tf"]), 0o600); err != nil {
		panic(err)
	}

	programs := specimenTools(ctx)
	api := httptest.NewServer(specimen.NewAPI())
	must(harness.Record(ctx, dir, harness.RecordOptions{
		Tools:   programs,
		Routes:  []recorder.Route{must(recorder.ParseRoute(specimen.Host + "=" + api.URL))},
		Approve: func(string) bool { return true },
	}))
	api.Close()

	found := must(harness.Fuzz(ctx, []string{dir}, harness.FuzzOptions{Tools: programs, Kinds: []fault.Kind{fault.Extra}}))
	for _, f := range found.Findings {
		fmt.Println(f.Verdict, f.Check, f.Resource, f.Faults[0].Kind)
	}
	for _, c := range must(harness.Load(dir)) {
		fmt.Println("its case is", c.Status)
	}
	for _, replay := range must(harness.Replay(ctx, []string{dir}, harness.ReplayOptions{Tools: programs})).Replays {
		fmt.Println(replay.Outcome)
	}
	// Output:
	// bug error specimen_strict_decoder.it extra
	// its case is new
	// REPRODUCED
}

// A provider's build can be checked with no scenario.
func ExampleLint() {
	ctx := context.Background()
	for _, f := range must(harness.Lint(ctx, "", harness.LintOptions{Tools: specimenTools(ctx)})).Findings {
		fmt.Println(f.Check, f.Type, f.Attribute)
	}
	// Output: reserved-name specimen_reserved provider
}

func specimenTools(ctx context.Context) harness.Tools {
	return harness.Tools{
		CLI:       must(tools.Path(ctx, tools.Terraform)),
		Providers: map[string]harness.Provider{specimen.Source: {Binary: must(specimen.Build(ctx, 5))}},
	}
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
