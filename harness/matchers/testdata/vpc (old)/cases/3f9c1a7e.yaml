version: 1
id: 3f9c1a7e
check: perpetual-diff
verdict: bug
status: known
reason: made up, for the labels of its entry
resource: example_vpc.main
type: example_vpc
impact: The plan after an apply is not empty
faults: []
