package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

// Released CLIs refuse a state_store block as an experiment, so it is not among these.
var plannable = []kind{resource, data, ephemeral, provider}

// A fate is what a plan does with a value: it fails with an error, or calls the provider that often.
type fate struct {
	error   string
	calls   int
	arrives bool
}

type row struct {
	value           string
	terraform, tofu fate
}

func inBoth(value string, f fate) row { return row{value, f, f} }

// expected says what each CLI does with a value that a user could mean for the provider.
func expected(k kind) map[string]row {
	reservedBlock, reservedArgument := fate{error: "Reserved block type name"}, fate{error: "Reserved argument name"}
	unsupported, unlabelled := fate{error: `Unsupported argument`}, fate{error: "Missing type for provisioner"}
	if k == provider {
		return map[string]row{
			"alias":      inBoth(`"blue"`, fate{calls: 1}),
			"version":    inBoth(`"2024-01"`, fate{calls: 1}),
			"count":      inBoth("2", reservedArgument),
			"depends_on": inBoth("[]", reservedArgument),
			"for_each":   {`{ a = 1, b = 2 }`, reservedArgument, fate{error: `Alias required when using "for_each"`}},
			"source":     inBoth(`"north"`, reservedArgument),
			"lifecycle":  inBoth("", reservedBlock),
			"locals":     inBoth("", reservedBlock),
			"_":          inBoth("", unsupported),
		}
	}
	rows := map[string]row{
		"count":      inBoth("2", fate{calls: 2}),
		"for_each":   inBoth(`{ a = 1, b = 2, c = 3 }`, fate{calls: 3}),
		"provider":   inBoth(`"acme"`, fate{error: "hashicorp/acme"}),
		"depends_on": inBoth("[]", fate{calls: 1}),
		"lifecycle":  inBoth("", unsupported),
		"locals":     inBoth("", reservedBlock),
		"_":          inBoth("", unsupported),
	}
	switch k {
	case resource:
		rows["connection"], rows["provisioner"] = inBoth("", fate{calls: 1}), inBoth("", unlabelled)
	case ephemeral:
		rows["connection"] = row{"", fate{calls: 1, arrives: true}, fate{error: "Invalid configuration block for ephemeral resource"}}
		rows["provisioner"] = row{"", fate{calls: 1, arrives: true}, unlabelled}
	}
	return rows
}

func TestTheCLIsTakeEveryReservedName(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		for _, k := range plannable {
			NewWithT(t).Expect(slices.Collect(maps.Keys(expected(k)))).To(ConsistOf(namesOf(forms(k))))
			for _, r := range reservations(k) {
				t.Run(string(k)+"/"+r.name, func(t *testing.T) {
					t.Parallel()
					g, w, row := NewWithT(t), newWitness(forms(k)), expected(k)[r.name]
					want := map[tools.Tool]fate{tools.Terraform: row.terraform, tools.OpenTofu: row.tofu}[cli]

					errors := w.run(t, cli, map[string]string{"main.tf": native(k, setting(r.name, r.form, row.value))}, "plan")

					if want.error == "" {
						g.Expect(errors).To(BeEmpty())
						g.Expect(w.calls[k]).To(HaveLen(want.calls))
					} else {
						g.Expect(errors).To(And(ContainSubstring(want.error), ContainSubstring(r.refusal)))
					}
					g.Expect(slices.Contains(w.received(k), r.name)).To(Equal(want.arrives))
				})
			}
		}
	})
}

func TestTheEscapeBlockDeliversEveryReservedName(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		for _, k := range plannable {
			for syntax, names := range map[string]map[string]form{"main.tf": forms(k), "main.tf.json": swapped(forms(k))} {
				t.Run(string(k)+"/"+syntax, func(t *testing.T) {
					t.Parallel()
					g, w := NewWithT(t), newWitness(names)
					text := native(k, "_ {\n"+settings(names)+"}\n")
					if syntax != "main.tf" {
						text = inJSON(k, `"_": {`+members(names)+"}")
					}
					g.Expect(w.run(t, cli, map[string]string{syntax: text}, "plan")).To(BeEmpty())
					g.Expect(w.received(k)).To(Equal(namesOf(names)))
				})
			}
		}
	})
}

func TestANameInTheOtherFormIsTakenOnlyInJSON(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		for _, k := range plannable {
			t.Run(string(k), func(t *testing.T) {
				t.Parallel()
				g, names := NewWithT(t), swapped(forms(k))
				w := newWitness(names)
				g.Expect(w.run(t, cli, map[string]string{"main.tf": native(k, settings(names))}, "plan")).To(BeEmpty())
				g.Expect(w.received(k)).To(Equal(namesOf(names)))

				for name, f := range names {
					w := newWitness(names)
					w.run(t, cli, map[string]string{"main.tf.json": inJSON(k, members(map[string]form{name: f}))}, "plan")
					arrives := cli == tools.Terraform && expected(k)[name].terraform.arrives
					g.Expect(slices.Contains(w.received(k), name)).To(Equal(arrives), name)
				}
			})
		}
	})
}

func TestANameIsReservedOnlyInItsOwnKindsOfBlock(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		for _, k := range plannable {
			g, free := NewWithT(t), allNames()
			maps.DeleteFunc(free, func(name string, _ form) bool { return forms(k)[name] != "" })
			w := newWitness(free)
			g.Expect(w.run(t, cli, map[string]string{"main.tf": native(k, settings(free))}, "plan")).To(BeEmpty())
			g.Expect(w.received(k)).To(Equal(namesOf(free)), string(k))
		}
	})
}

func TestNothingDeliversABlockNamedDynamic(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		g := NewWithT(t)
		asBlock, asArgument := map[string]form{dynamicBlock.name: nestedBlock}, map[string]form{dynamicBlock.name: argument}
		for _, k := range plannable {
			for _, content := range []string{settings(asBlock), "_ {\n" + settings(asBlock) + "}\n"} {
				errors := newWitness(asBlock).run(t, cli, map[string]string{"main.tf": native(k, content)}, "plan")
				g.Expect(errors).To(ContainSubstring(dynamicBlock.refusal))
			}
			w := newWitness(asArgument)
			g.Expect(w.run(t, cli, map[string]string{"main.tf.json": inJSON(k, members(asArgument))}, "plan")).To(BeEmpty())
			g.Expect(w.received(k)).To(ConsistOf(dynamicBlock.name))
		}
	})
}

func TestListsAndActionsReserveNothing(t *testing.T) {
	g, w := NewWithT(t), newWitness(allNames())
	content := "provider = witness\nconfig {\n" + settings(allNames()) + "}\n"
	g.Expect(w.run(t, tools.Terraform, map[string]string{
		"main.tf":          native("action", content),
		"main.tfquery.hcl": native("list", content),
	}, "validate", "-query")).To(BeEmpty())
	g.Expect(w.received("action")).To(Equal(namesOf(allNames())))
	g.Expect(w.received("list")).To(Equal(namesOf(allNames())))
}

func TestOnlyCountCannotBeRead(t *testing.T) {
	forBothCLIs(t, func(t *testing.T, cli tools.Tool) {
		g, w := NewWithT(t), newWitness(allNames())
		var text string
		for _, k := range []kind{resource, data, ephemeral} {
			address := k.qualified("witness_thing.it")
			text += native(k, "") + fmt.Sprintf("locals {\n%s_lookup = lookup(%s, \"count\")\n", k, address)
			for name := range allNames() {
				text += fmt.Sprintf("%s_%s = %s.%[2]s\n", k, name, address)
			}
			text += "}\n"
		}
		errors := w.run(t, cli, map[string]string{"main.tf": text}, "validate")
		g.Expect(strings.Count(errors, "Error: Invalid resource count attribute")).To(Equal(3), errors)
		g.Expect(strings.Count(errors, "Error: ")).To(Equal(3), errors)
	})
}

func forBothCLIs(t *testing.T, test func(*testing.T, tools.Tool)) {
	t.Parallel()
	for _, cli := range []tools.Tool{tools.Terraform, tools.OpenTofu} {
		t.Run(cli.Name, func(t *testing.T) {
			t.Parallel()
			test(t, cli)
		})
	}
}
