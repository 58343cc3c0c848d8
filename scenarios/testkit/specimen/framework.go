package specimen

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

type frameworkProvider struct{ client *client }

func (frameworkProvider) Metadata(_ context.Context, _ provider.MetadataRequest, response *provider.MetadataResponse) {
	response.TypeName = "specimen"
}

func (frameworkProvider) Schema(_ context.Context, _ provider.SchemaRequest, response *provider.SchemaResponse) {
	response.Schema.Attributes = map[string]providerschema.Attribute{
		"endpoint": providerschema.StringAttribute{Optional: true},
		"token":    providerschema.StringAttribute{Optional: true, Sensitive: true},
	}
}

// Configure leaves the shared client to the SDKv2 part.
func (frameworkProvider) Configure(context.Context, provider.ConfigureRequest, *provider.ConfigureResponse) {
}

func (frameworkProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

func (p frameworkProvider) Resources(context.Context) []func() resource.Resource {
	var resources []func() resource.Resource
	for _, l := range lifecycles(p.client, framework) {
		resources = append(resources, func() resource.Resource { return frameworkResource{l} })
	}
	return resources
}

type frameworkResource struct{ lifecycle }

func (r frameworkResource) Metadata(_ context.Context, _ resource.MetadataRequest, response *resource.MetadataResponse) {
	response.TypeName = r.typeName()
}

func (r frameworkResource) Schema(_ context.Context, _ resource.SchemaRequest, response *resource.SchemaResponse) {
	response.Schema.Attributes = map[string]schema.Attribute{"id": frameworkString(attribute{computed: true})}
	for _, a := range r.attributes() {
		switch a.shape {
		case text:
			response.Schema.Attributes[a.name] = frameworkString(a)
		case list:
			response.Schema.Attributes[a.name] = frameworkList(a)
		case number:
			response.Schema.Attributes[a.name] = schema.Float64Attribute{Optional: true}
		default:
			response.Diagnostics.AddError("Only SDKv2 resources have maps and blocks", r.typeName()+"."+a.name)
		}
	}
}

func frameworkString(a attribute) schema.Attribute {
	s := schema.StringAttribute{Optional: !a.computed, Computed: a.computed, Sensitive: a.sensitive}
	if a.computed {
		s.PlanModifiers = append(s.PlanModifiers, stringplanmodifier.UseStateForUnknown())
	}
	if a.forceNew {
		s.PlanModifiers = append(s.PlanModifiers, stringplanmodifier.RequiresReplace())
	}
	return s
}

func frameworkList(a attribute) schema.Attribute {
	s := schema.ListAttribute{ElementType: types.StringType, Optional: true}
	if a.forceNew {
		s.PlanModifiers = append(s.PlanModifiers, listplanmodifier.RequiresReplace())
	}
	return s
}

func (r frameworkResource) Create(ctx context.Context, request resource.CreateRequest, response *resource.CreateResponse) {
	state, err := r.create(ctx, objectOf(request.Plan.Raw))
	response.Diagnostics = keep(ctx, &response.State, state, err)
}

func (r frameworkResource) Read(ctx context.Context, request resource.ReadRequest, response *resource.ReadResponse) {
	state, err := r.refresh(ctx, objectOf(request.State.Raw))
	response.Diagnostics = keep(ctx, &response.State, state, err)
}

func (r frameworkResource) Update(ctx context.Context, request resource.UpdateRequest, response *resource.UpdateResponse) {
	state, err := r.update(ctx, objectOf(request.State.Raw), objectOf(request.Plan.Raw))
	response.Diagnostics = keep(ctx, &response.State, state, err)
}

func (r frameworkResource) Delete(ctx context.Context, request resource.DeleteRequest, response *resource.DeleteResponse) {
	state, err := r.destroy(ctx, objectOf(request.State.Raw))
	response.Diagnostics = keep(ctx, &response.State, state, err)
}

func (frameworkResource) ImportState(ctx context.Context, request resource.ImportStateRequest, response *resource.ImportStateResponse) {
	resource.ImportStatePassthroughID(ctx, path.Root("id"), request, response)
}

// keep stores the outcome of a lifecycle's method.
func keep(ctx context.Context, target *tfsdk.State, state object, failure error) (diagnostics diag.Diagnostics) {
	value, err := valueOf(state, target.Schema.Type().TerraformType(ctx))
	if err == nil {
		target.Raw = value
	}
	if err := errors.Join(failure, err); err != nil {
		diagnostics.AddError(err.Error(), "")
	}
	return diagnostics
}
