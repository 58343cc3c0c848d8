package specimen

import (
	"context"
	"errors"
	"net/url"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// sdkProvider is also the part of the provider that configures the client.
func sdkProvider(c *client) *schema.Provider {
	provider := &schema.Provider{
		Schema: map[string]*schema.Schema{
			"endpoint": {Type: schema.TypeString, Optional: true},
			"token":    {Type: schema.TypeString, Optional: true, Sensitive: true},
		},
		ResourcesMap:   map[string]*schema.Resource{},
		DataSourcesMap: map[string]*schema.Resource{lookupType: lookup(c)},
		ConfigureContextFunc: func(ctx context.Context, data *schema.ResourceData) (any, diag.Diagnostics) {
			return c, diag.FromErr(c.configure(ctx, data.Get("endpoint").(string), data.Get("token").(string)))
		},
	}
	for _, l := range lifecycles(c, sdkV2) {
		provider.ResourcesMap[l.typeName()] = sdkResource(l)
	}
	return provider
}

func sdkResource(l lifecycle) *schema.Resource {
	resource := &schema.Resource{
		Schema:        map[string]*schema.Schema{},
		Importer:      &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext},
		CreateContext: sdkAction(l, func(ctx context.Context, _, planned object) (object, error) { return l.create(ctx, planned) }),
		ReadContext:   sdkAction(l, func(ctx context.Context, _, held object) (object, error) { return l.refresh(ctx, held) }),
		DeleteContext: sdkAction(l, func(ctx context.Context, _, held object) (object, error) { return l.destroy(ctx, held) }),
	}
	for _, a := range l.attributes() {
		resource.Schema[a.name] = sdkSchema(a)
		if !a.computed && !a.forceNew {
			resource.UpdateContext = sdkAction(l, l.update)
		}
		if a.shape == blocks && l.deviation == suppressesOrder {
			resource.Schema[a.name].DiffSuppressFunc = func(_, _, _ string, data *schema.ResourceData) bool {
				return sameItems(data.GetChange(a.name))
			}
		}
		if a.name == description.name {
			resource.CustomizeDiff = limitDescription(l.deviation)
		}
	}
	return resource
}

func sdkSchema(a attribute) *schema.Schema {
	s := &schema.Schema{Optional: !a.computed, Computed: a.computed, ForceNew: a.forceNew, Sensitive: a.sensitive}
	switch a.shape {
	case text:
		s.Type = schema.TypeString
	case number:
		s.Type = schema.TypeFloat
	case list:
		s.Type, s.Elem = schema.TypeList, &schema.Schema{Type: schema.TypeString}
	case mapping:
		s.Type, s.Elem = schema.TypeMap, &schema.Schema{Type: schema.TypeString}
	case block:
		s.MaxItems = 1
		fallthrough
	case blocks:
		s.Type = schema.TypeList
		s.Elem = &schema.Resource{Schema: map[string]*schema.Schema{"name": {Type: schema.TypeString, Optional: true}}}
	}
	return s
}

func sdkAction(l lifecycle, act func(ctx context.Context, before, now object) (object, error)) func(context.Context, *schema.ResourceData, any) diag.Diagnostics {
	return func(ctx context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
		before, now := object{"id": data.Id()}, object{"id": data.Id()}
		for _, a := range l.attributes() {
			before[a.name], _ = data.GetChange(a.name)
			now[a.name] = data.Get(a.name)
		}
		state, err := act(ctx, before, now)
		data.SetId(state.id())
		for _, a := range l.attributes() {
			err = errors.Join(err, data.Set(a.name, state[a.name]))
		}
		return diag.FromErr(err)
	}
}

func limitDescription(d deviation) schema.CustomizeDiffFunc {
	const longest = 200
	return func(_ context.Context, diff *schema.ResourceDiff, _ any) error {
		value := diff.GetRawConfig().GetAttr(description.name)
		if value.IsNull() || !value.IsKnown() && d != readsUnknown {
			return nil
		}
		if len(value.AsString()) > longest {
			return errors.New("the description is too long")
		}
		return nil
	}
}

const lookupType = typePrefix + "lookup"

// lookup is the data source. It finds an object's id by its name.
func lookup(c *client) *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true}},
		ReadContext: func(ctx context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
			name := data.Get("name").(string)
			for range attempts {
				found, err := c.listing(ctx, careful, "/objects", url.Values{"name": {name}}, "objects")
				if err != nil && !errors.Is(err, errNotFound) {
					return diag.FromErr(err)
				}
				for _, item := range found {
					if match, _ := item.(map[string]any); object(match).id() != "" {
						data.SetId(object(match).id())
						return nil
					}
				}
			}
			return diag.Errorf("no object is named %q", name)
		},
	}
}
