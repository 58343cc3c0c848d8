package finding

import "github.com/tfchaos/tfchaos/harness/fault"

// A Report is the result of a fuzz, replay or lint run.
type Report struct {
	// Findings holds bugs, then suspects, each worst first.
	Findings []Finding `json:"findings"`
	// Replays holds the cases that were run. A fuzz run lists only the saved
	// cases that are not among its findings.
	Replays   []Replay   `json:"replays,omitempty"`
	Scenarios []Scenario `json:"scenarios,omitempty"`
	Stats     Stats      `json:"stats"`

	Seed uint64 `json:"seed,omitempty,string"`
	// Shard is the part of the work that the report covers, such as "2/3".
	Shard string `json:"shard,omitempty"`
	// FailOn is the mildest verdict that fails the run. Empty means Bug.
	FailOn Verdict `json:"fail_on,omitempty"`
	// Interrupted is set when a signal ended the run early.
	Interrupted bool `json:"interrupted,omitempty"`
}

// Stats counts the work of a run.
type Stats struct {
	FaultsTotal int `json:"faults_total"`
	// FaultsJudged were absorbed, expected or led to a finding.
	FaultsJudged int `json:"faults_judged"`
	Inconclusive int `json:"inconclusive"`
	// Reasons counts the inconclusive faults by why they were.
	Reasons map[string]int `json:"inconclusive_reasons,omitempty"`
	Rounds  int            `json:"rounds,omitempty"`
	Seconds float64        `json:"seconds"`
}

// A Scenario is what a run did with one folder.
type Scenario struct {
	Dir string `json:"dir"`
	// Error says why the scenario could not be run.
	Error string `json:"error,omitempty"`
	Grid  []Cell `json:"grid,omitempty"`
}

// A Cell counts what became of the faults of one kind on one resource.
type Cell struct {
	Resource     string     `json:"resource"`
	Kind         fault.Kind `json:"kind"`
	Absorbed     int        `json:"absorbed,omitempty"`
	Expected     int        `json:"expected,omitempty"`
	Found        int        `json:"found,omitempty"`
	Inconclusive int        `json:"inconclusive,omitempty"`
}

// An Outcome is what replaying a case showed.
type Outcome string

// The outcomes of a replay.
const (
	Reproduced   Outcome = "REPRODUCED"
	Gone         Outcome = "FIXED"
	Inconclusive Outcome = "INCONCLUSIVE"
)

// A Replay is the result of running one case, once or more.
type Replay struct {
	// Finding is the case, with what this run showed if it was reproduced.
	Finding Finding `json:"finding"`
	// Outcome is Reproduced if any run was, else Inconclusive if any run was.
	Outcome Outcome         `json:"outcome"`
	Counts  map[Outcome]int `json:"counts"`
	// Why explains an inconclusive outcome. It may have several lines.
	Why string `json:"why,omitempty"`
}

// Progress is a snapshot of a fuzz run.
type Progress struct {
	Scenario string
	// Done of Total faults are behind us. Total grows as scenarios are opened.
	Done, Total    int
	Rounds         int
	Bugs, Suspects int
}
