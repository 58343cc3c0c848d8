package specimen

import (
	"fmt"
	"strings"

	"github.com/tfchaos/tfchaos/harness/fault"
	"github.com/tfchaos/tfchaos/harness/finding"
)

// The attributes that resources are made of. An example that uses var.revised
// gives its scenario an update step.
var (
	description = attribute{name: "description", example: `"first"`}
	revisable   = attribute{name: "description", example: `var.revised ? "second" : "first"`}
	size        = attribute{name: "size", shape: number, fetch: fetchSize, example: "3"}
	region      = attribute{name: "region", same: sameLetters, example: `"North-Shore"`}
	contact     = attribute{name: "contact_email", same: sameLetters, forceNew: true, example: `"ops@example.com"`}
	expiry      = attribute{name: "expires_at", same: sameInstant, example: `"2040-01-02T03:04:05Z"`}
	password    = attribute{name: "password", same: sameSecret, sensitive: true, example: `"specimen-made-up-password"`}
	policy      = attribute{name: "policy", same: samePolicy, example: `jsonencode({ effect = "allow", actions = ["read", "write"] })`}
	ownerName   = attribute{name: "owner", computed: true, fetch: fetchOwner}
	reserved    = attribute{name: "provider", example: `"northwind"`}

	zones   = attribute{name: "zones", shape: list, same: sameItems, example: `["east", "north", "west"]`}
	aliases = attribute{name: "aliases", shape: list, example: "[]"}
	mirrors = attribute{name: "mirrors", shape: list, same: sameItems, fetch: fetchMirrors, example: `["near", "middle", "far"]`}
	members = attribute{name: "members", shape: list, same: sameItems, fetch: fetchMembers, example: `["build", "deploy", "test"]`}
	command = attribute{name: "command", shape: list, example: `["copy", "source", "target"]`}

	// Go's order of a map this large is almost never the same twice.
	labels     = attribute{name: "labels", shape: mapping, example: `{ for key in split("", "abcdefghijkl") : "key_${key}" => "set" }`}
	labelKeys  = attribute{name: "label_keys", shape: list, computed: true, fetch: fetchLabelKeys}
	properties = attribute{
		name: "properties", shape: mapping, spread: true, fetch: fetchProperties,
		example: `{ hypervisor = "qemu", firmware = "uefi" }`,
	}

	retention = attribute{name: "retention", shape: block}
	upstreams = attribute{name: "upstream", shape: blocks, same: sameItems, example: namedBlocks("upstream", "first", "second", "third")}
)

func namedBlocks(kind string, names ...string) string {
	var written []string
	for _, name := range names {
		written = append(written, fmt.Sprintf("%s {\nname = %q\n}", kind, name))
	}
	return strings.Join(written, "\n")
}

func with(attributes ...attribute) []attribute { return attributes }

func forceNew(a attribute) attribute {
	a.forceNew = true
	return a
}

func soundDesigns() []design {
	return []design{
		{name: "object", has: with(revisable), imported: true, lookedUp: true},
		{name: "framework_object", sdk: framework, has: with(revisable), imported: true},
		{name: "prefixed", prefixed: true},
		{name: "account", sdk: framework, has: with(password)},
		{name: "command", has: with(command)},
		{name: "fixed_command", sdk: framework, has: with(forceNew(command))},
	}
}

func flawedDesigns() []design {
	return []design{{
		name: "zone_order", sdk: framework, has: with(zones), deviation: takesVerbatim, during: refreshing,
		shows: suspect(fault.Reorder, finding.PerpetualDiff),
	}, {
		name: "declared_order", has: with(forceNew(zones)), deviation: takesVerbatim, during: refreshing, declaredFair: true,
		shows: bug(fault.Reorder, finding.Replacement),
	}, {
		// The recording is the evidence: the API returns mirrors in its own order.
		name: "mirror_order", has: with(mirrors), deviation: undoesOrder, during: refreshing,
		shows: bug(fault.Reorder, finding.PerpetualDiff),
	}, {
		// It takes a late value as well.
		name: "upstream_order", has: with(upstreams), deviation: suppressesOrder, during: refreshing,
		shows: bug(fault.Reorder, finding.InconsistentFinalPlan),
	}, {
		name: "unknown_value", has: with(description), deviation: readsUnknown,
		shows: bug(fault.LateValue, finding.Crash),
	}, {
		// The recording is the evidence: the user's keys are members of the object.
		name: "image", has: with(properties), deviation: decodesProperties,
		shows: bug(fault.SingleQuote, finding.Error),
	}, {
		name: "byte_search", sdk: framework, deviation: searchesBytes,
		shows: bug(fault.Reformat, finding.Error),
	}, {
		name: "policy_text", has: with(policy), deviation: takesVerbatim, during: refreshing,
		shows: suspect(fault.Reformat, finding.PerpetualDiff),
	}, {
		name: "timestamp", sdk: framework, has: with(expiry), deviation: takesVerbatim, during: writing,
		shows: suspect(fault.Respell, finding.InconsistentResult),
	}, {
		name: "email_case", sdk: framework, has: with(contact), deviation: takesVerbatim, during: refreshing,
		shows: suspect(fault.Case, finding.Replacement),
	}, {
		name: "empty_list", sdk: framework, has: with(aliases), deviation: takesVerbatim, during: refreshing,
		shows: suspect(fault.Empty, finding.PerpetualDiff),
	}, {
		name: "default_block", has: with(retention), deviation: takesVerbatim, during: refreshing,
		shows: suspect(fault.Default, finding.PerpetualDiff),
	}, {
		name: "strict_decoder", sdk: framework, deviation: rejectsUnknown,
		shows: bug(fault.Extra, finding.Error),
	}, {
		name: "masked_secret", has: with(password), deviation: takesVerbatim, during: refreshing,
		shows: suspect(fault.Omit, finding.PerpetualDiff),
	}, {
		name: "nil_pointer", sdk: framework, has: with(size), deviation: assumesPresent,
		shows: suspect(fault.Omit, finding.Crash),
	}, {
		name: "type_assertion", has: with(size), deviation: assumesType,
		shows: suspect(fault.Retype, finding.Crash),
	}, {
		name: "early_read", deviation: believesNotFound,
		shows: suspect(fault.NotFound, finding.LostResource),
	}, {
		// The provider is the evidence: it retries "not there" at its other read.
		name: "late_owner", sdk: framework, has: with(ownerName), deviation: failsOnLateOwner, during: writing,
		shows: bug(fault.NotFound, finding.Error),
	}, {
		name: "stale_read", has: with(revisable), deviation: believesStale, during: writing,
		shows: suspect(fault.Stale, finding.InconsistentResult),
	}, {
		name: "first_page", sdk: framework, has: with(members), deviation: stopsAtFirstPage, during: refreshing,
		shows: bug(fault.Paginate, finding.PerpetualDiff),
	}, {
		name: "dropped_state", sdk: framework, deviation: dropsOnFailure, during: refreshing,
		shows: bug(fault.Error, finding.LostResource),
	}, {
		name: "orphan", deviation: savesIDLast, during: writing,
		shows: bug(fault.Error, finding.LostResource),
	}, {
		name: "blank_owner", has: with(ownerName), deviation: ignoresOwnerError, during: refreshing,
		shows: bug(fault.Error, finding.SwallowedError),
	}, {
		name: "throttled", sdk: framework, deviation: waitsForever, during: refreshing,
		shows: bug(fault.Error, finding.Hang),
	}, {
		name: "map_order", has: with(labels, labelKeys), deviation: rangesOverMap,
		shows: bug("", finding.Flaky),
	}, {
		name: "region_case", has: with(region), deviation: takesVerbatim, during: refreshing,
		shows: bug("", finding.PerpetualDiff),
	}, {
		name: "reserved", sdk: pluginGo, has: with(reserved),
		shows: bug("", finding.ReservedName),
	}}
}
