package acctest

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

const flagPrefix = "tfchaos."

// options are what the flags and the environment ask for.
type options struct {
	record, fuzz, log bool
	reports           string
	debug             time.Duration
	search            harness.FuzzOptions
}

// The testing package takes flags only from the global set.
var flagged options

func init() {
	o, search := &flagged, &flagged.search
	flag.BoolVar(&o.record, flagPrefix+"record", false, "record each test anew, for later fuzzing; needs "+resource.EnvTfAcc)
	flag.BoolVar(&o.fuzz, flagPrefix+"fuzz", false, "search each test's recording for findings; a test that has none is recorded first")
	flag.Uint64Var(&search.Seed, flagPrefix+"seed", 0, "the seed of the random rounds (default: random)")
	flag.IntVar(&search.Rounds, flagPrefix+"rounds", 0, "add `N` rounds of random combinations to each search")
	flag.DurationVar(&search.Duration, flagPrefix+"duration", 0, "search each test for this long")
	flag.IntVar(&search.Jobs, flagPrefix+"jobs", 0, "try `N` faults of a test at once")
	flag.Func(flagPrefix+"faults", "try only these `KINDS`, separated by commas", o.setKinds)
	flag.StringVar((*string)(&search.FailOn), flagPrefix+"fail-on", string(finding.Bug), "the mildest `VERDICT` that fails a search: bug or suspect")
	flag.DurationVar(&search.Patience, flagPrefix+"patience", time.Minute, "how long a provider call may outlast the baseline's before it counts as hung")
	flag.Func(flagPrefix+"plugin-dir", "take external providers only from the mirrors in `DIRS`, listed as in PATH", func(dirs string) error {
		search.PluginDirs = append(search.PluginDirs, filepath.SplitList(dirs)...)
		return nil
	})
	flag.StringVar(&o.reports, flagPrefix+"reports", "", "write each test's JSON report to `DIR`")
	flag.DurationVar(&o.debug, flagPrefix+"debug", 0, "have each provider process of a replay wait this long for a debugger")
	flag.BoolVar(&o.log, flagPrefix+"log", false, "show the log of the provider in a replay")
}

func (o *options) setKinds(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		kind, err := fault.ParseKind(strings.TrimSpace(name))
		if err != nil {
			return err
		}
		o.search.Kinds = append(o.search.Kinds, kind)
	}
	return nil
}

// readOptions runs once, so that all tests have one seed.
var readOptions = sync.OnceValues(func() (options, error) {
	err := fillFromEnvironment(flag.CommandLine, os.Getenv)
	o := flagged
	if o.search.Seed == 0 {
		o.search.Seed = rand.Uint64()
	}
	if o.debug > 0 {
		o.search.Log, o.search.Patience = invitations{os.Stderr}, debugPatience
	}
	if o.log {
		o.search.Log = os.Stderr
	}
	o.fuzz = o.fuzz || o.search.Duration != 0 || o.search.Rounds != 0
	return o, err
})

// fillFromEnvironment gives each of our flags that the command line left out the value of its variable.
func fillFromEnvironment(flags *flag.FlagSet, getenv func(string) string) error {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	var errs []error
	flags.VisitAll(func(f *flag.Flag) {
		variable := strings.ToUpper(strings.NewReplacer(".", "_", "-", "_").Replace(f.Name))
		if value := getenv(variable); value != "" && strings.HasPrefix(f.Name, flagPrefix) && !given[f.Name] {
			if err := f.Value.Set(value); err != nil {
				errs = append(errs, fmt.Errorf("%s=%s is no value for -%s: %w", variable, strconv.Quote(value), f.Name, err))
			}
		}
	})
	return errors.Join(errs...)
}
