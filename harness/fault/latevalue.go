package fault

// A late value changes the configuration and no answer, so whoever runs
// Terraform enumerates and applies it.
var lateValue = family{
	Definition: Definition{
		Kind:     LateValue,
		Change:   "a configured value is unknown until apply, as when it comes from a resource being replaced",
		Fairness: "fair",
	},
	cause:       "a plan modifier decides from a value that is still unknown, and decides otherwise once it is known.",
	legacyCause: "a DiffSuppressFunc or CustomizeDiff reads an unknown value as empty, and decides otherwise once it is known.",
}
