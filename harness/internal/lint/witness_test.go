package lint

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness/internal/terraform"
	"github.com/tfchaos/tfchaos/scenarios/testkit/tools"
)

const witnessSource = "tfchaos/witness"

// A witness is a provider whose own block, and whose one type of each kind, have
// all the given names. It notes which of them the CLI gives a value.
type witness struct {
	// A call that a test does not expect panics.
	tfprotov6.ProviderServer
	tfprotov6.ActionServer
	tfprotov6.ListResourceServer
	schema *tfprotov6.Schema

	mu sync.Mutex
	// calls has, for each kind, the names that were set in each call.
	calls map[kind][][]string
	// unknown has the names whose values were not known yet.
	unknown []string
}

// newWitness defines arguments of any type, and blocks with the argument "inner".
func newWitness(names map[string]form) *witness {
	top := &tfprotov6.SchemaBlock{}
	for name, f := range names {
		if f == argument {
			top.Attributes = append(top.Attributes, &tfprotov6.SchemaAttribute{Name: name, Type: tftypes.DynamicPseudoType, Optional: true})
			continue
		}
		inner := &tfprotov6.SchemaBlock{Attributes: []*tfprotov6.SchemaAttribute{{Name: "inner", Type: tftypes.String, Optional: true}}}
		top.BlockTypes = append(top.BlockTypes, &tfprotov6.SchemaNestedBlock{TypeName: name, Nesting: tfprotov6.SchemaNestedBlockNestingModeSingle, Block: inner})
	}
	return &witness{schema: &tfprotov6.Schema{Block: top}, calls: map[kind][][]string{}}
}

// run runs the CLI on the files with the witness attached, and returns its errors in one line.
func (w *witness) run(t *testing.T, cli tools.Tool, files map[string]string, args ...string) string {
	t.Helper()
	g := NewWithT(t)
	ctx, stop := context.WithCancel(t.Context())
	listening, served := make(chan *plugin.ReattachConfig), make(chan error)
	go func() {
		served <- tf6server.Serve(witnessSource, func() tfprotov6.ProviderServer { return w },
			tf6server.WithDebug(ctx, listening, nil), tf6server.WithGoPluginLogger(hclog.NewNullLogger()), tf6server.WithLoggingSink(t))
	}()
	defer func() { stop(); g.Expect(<-served).To(Succeed()) }()
	attachments := terraform.Attachments{}
	attachments.Add(witnessSource, (<-listening).Addr.String(), 6)
	reattach, err := json.Marshal(attachments)
	g.Expect(err).NotTo(HaveOccurred())

	command := exec.CommandContext(ctx, toolPath(t, cli), append(args, "-no-color")...)
	command.Dir = folder(t, files)
	command.Env = []string{"TF_REATTACH_PROVIDERS=" + string(reattach)}
	for name, value := range terraform.SealedEnvironment(command.Dir) {
		command.Env = append(command.Env, name+"="+value)
	}
	output, err := command.CombinedOutput()
	if err == nil {
		return ""
	}
	return strings.Join(strings.Fields(string(output)+" "+err.Error()), " ")
}

func toolPath(t *testing.T, tool tools.Tool) string {
	t.Helper()
	path, err := tools.Path(t.Context(), tool)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return path
}

// folder writes the files, and one that requires the witness.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	g, dir := NewWithT(t), t.TempDir()
	write := func(name, text string) {
		g.Expect(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700)).To(Succeed())
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)).To(Succeed())
	}
	write("versions.tf", requiresWitness)
	for name, text := range files {
		write(name, text)
	}
	return dir
}

const requiresWitness = "terraform {\n required_providers {\n witness = { source = \"" + witnessSource + "\" }\n }\n}\n"

func (w *witness) note(k kind, config *tfprotov6.DynamicValue) error {
	value, err := config.Unmarshal(w.schema.ValueType())
	if err != nil {
		return err
	}
	var members map[string]tftypes.Value
	err = value.As(&members)
	var names []string
	w.mu.Lock()
	defer w.mu.Unlock()
	for name, member := range members {
		if !member.IsNull() {
			names = append(names, name)
		}
		if !member.IsFullyKnown() {
			w.unknown = append(w.unknown, name)
		}
	}
	w.calls[k] = append(w.calls[k], names)
	return err
}

// received returns the names that were given a value in any call of the kind.
func (w *witness) received(k kind) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(w.calls[k]...))))
}

func (w *witness) GetProviderSchema(context.Context, *tfprotov6.GetProviderSchemaRequest) (*tfprotov6.GetProviderSchemaResponse, error) {
	types := map[string]*tfprotov6.Schema{"witness_thing": w.schema}
	return &tfprotov6.GetProviderSchemaResponse{
		Provider: w.schema, ResourceSchemas: types, DataSourceSchemas: types, EphemeralResourceSchemas: types, ListResourceSchemas: types,
		ActionSchemas: map[string]*tfprotov6.ActionSchema{"witness_thing": {Schema: w.schema}},
	}, nil
}

func (*witness) GetResourceIdentitySchemas(context.Context, *tfprotov6.GetResourceIdentitySchemasRequest) (*tfprotov6.GetResourceIdentitySchemasResponse, error) {
	return &tfprotov6.GetResourceIdentitySchemasResponse{}, nil
}

func (*witness) ValidateProviderConfig(context.Context, *tfprotov6.ValidateProviderConfigRequest) (*tfprotov6.ValidateProviderConfigResponse, error) {
	return &tfprotov6.ValidateProviderConfigResponse{}, nil
}

func (*witness) ValidateResourceConfig(context.Context, *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error) {
	return &tfprotov6.ValidateResourceConfigResponse{}, nil
}

func (*witness) ValidateDataResourceConfig(context.Context, *tfprotov6.ValidateDataResourceConfigRequest) (*tfprotov6.ValidateDataResourceConfigResponse, error) {
	return &tfprotov6.ValidateDataResourceConfigResponse{}, nil
}

func (*witness) ValidateEphemeralResourceConfig(context.Context, *tfprotov6.ValidateEphemeralResourceConfigRequest) (*tfprotov6.ValidateEphemeralResourceConfigResponse, error) {
	return &tfprotov6.ValidateEphemeralResourceConfigResponse{}, nil
}

func (w *witness) ValidateActionConfig(_ context.Context, r *tfprotov6.ValidateActionConfigRequest) (*tfprotov6.ValidateActionConfigResponse, error) {
	return &tfprotov6.ValidateActionConfigResponse{}, w.note("action", r.Config)
}

func (w *witness) ValidateListResourceConfig(_ context.Context, r *tfprotov6.ValidateListResourceConfigRequest) (*tfprotov6.ValidateListResourceConfigResponse, error) {
	return &tfprotov6.ValidateListResourceConfigResponse{}, w.note("list", r.Config)
}

func (w *witness) ConfigureProvider(_ context.Context, r *tfprotov6.ConfigureProviderRequest) (*tfprotov6.ConfigureProviderResponse, error) {
	return &tfprotov6.ConfigureProviderResponse{}, w.note(provider, r.Config)
}

func (w *witness) PlanResourceChange(_ context.Context, r *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	return &tfprotov6.PlanResourceChangeResponse{PlannedState: r.ProposedNewState}, w.note(resource, r.Config)
}

func (w *witness) ReadDataSource(_ context.Context, r *tfprotov6.ReadDataSourceRequest) (*tfprotov6.ReadDataSourceResponse, error) {
	return &tfprotov6.ReadDataSourceResponse{State: r.Config}, w.note(data, r.Config)
}

func (w *witness) OpenEphemeralResource(_ context.Context, r *tfprotov6.OpenEphemeralResourceRequest) (*tfprotov6.OpenEphemeralResourceResponse, error) {
	return &tfprotov6.OpenEphemeralResourceResponse{Result: r.Config}, w.note(ephemeral, r.Config)
}

func (*witness) CloseEphemeralResource(context.Context, *tfprotov6.CloseEphemeralResourceRequest) (*tfprotov6.CloseEphemeralResourceResponse, error) {
	return &tfprotov6.CloseEphemeralResourceResponse{}, nil
}
