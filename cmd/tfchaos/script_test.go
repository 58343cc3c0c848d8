package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

// TestScripts runs the terminal sessions in testdata.
func TestScripts(t *testing.T) {
	m, recordings := newMachine(t), t.TempDir()
	var recording sync.Mutex
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, m.environment(shortTempDir(t))...)
			env.Setenv("SPECIMEN", m.specimen)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// scenario DIR TYPE... copies a recording of those resource types of the specimen.
			"scenario": func(ts *testscript.TestScript, _ bool, args []string) {
				recording.Lock()
				defer recording.Unlock()
				original := filepath.Join(recordings, strings.Join(args[1:], "+"))
				if _, err := os.Stat(original); err != nil {
					ts.Check(m.record(t.Context(), original, args[1:]...))
				}
				ts.Check(copyScenario(ts.MkAbs(args[0]), original))
			},
			"exits":   exits,
			"replace": replace,
			"capture": capture,
			"same":    same,
		},
	})
}

// exits STATUS COMMAND... runs a command, which must end so and leave no temporary file.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d", status)
	}
	if left, err := os.ReadDir(ts.Getenv("TMPDIR")); err != nil || len(left) > 0 {
		ts.Fatalf("left behind: %v (%v)", left, err)
	}
}

// replace FILE PATTERN TEXT edits a file. Go's escapes work in the text.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + strings.ReplaceAll(args[2], `"`, `\"`) + `"`)
	ts.Check(err)
	before := ts.ReadFile(args[0])
	after := regexp.MustCompile("(?m)"+args[1]).ReplaceAllString(before, text)
	if after == before {
		ts.Fatalf("nothing changed")
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(after), 0o644))
}

// capture NAME PATTERN sets a variable to the pattern's group in the last output.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if match == nil {
		ts.Fatalf("no match")
	}
	ts.Setenv(args[0], match[1])
}

// same A B compares two JSON reports in all but their time.
func same(ts *testscript.TestScript, _ bool, args []string) {
	var reports [2]finding.Report
	for i := range reports {
		var err error
		reports[i], err = report.ReadJSON(ts.MkAbs(args[i]))
		ts.Check(err)
		reports[i].Stats.Seconds = 0
	}
	if diff := cmp.Diff(reports[0], reports[1]); diff != "" {
		ts.Fatalf("the reports differ:\n%s", diff)
	}
}
