package lint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfchaos/tfchaos/harness/internal/tap"
	"github.com/tfchaos/tfchaos/harness/internal/terraform"
)

// askCLI has the CLI print the providers' schemas. It works in a new folder
// below scratch that only names them, as the user's files may be ones that it refuses.
func askCLI(ctx context.Context, cli, scratch string, providers map[string]*tap.Provider) (schemas, error) {
	if len(providers) == 0 {
		return schemas{}, nil
	}
	file, attachments := hclwrite.NewEmptyFile(), terraform.Attachments{}
	required := file.Body().AppendNewBlock("terraform", nil).Body().AppendNewBlock("required_providers", nil).Body()
	for source, p := range providers {
		relay, err := p.Serve(silence{})
		if err != nil {
			return nil, err
		}
		defer relay.Close()
		attachments.Add(source, relay.Socket, relay.Protocol)
		required.SetAttributeValue("p"+strconv.Itoa(len(attachments)), cty.ObjectVal(map[string]cty.Value{"source": cty.StringVal(source)}))
	}
	dir, err := os.MkdirTemp(scratch, "lint")
	if err != nil {
		return nil, err
	}
	reattach, err := json.Marshal(attachments)
	if err := errors.Join(err, os.WriteFile(filepath.Join(dir, "main.tf"), file.Bytes(), 0o600)); err != nil {
		return nil, err
	}

	// terraform-exec cannot attach providers to this command.
	command := exec.CommandContext(ctx, cli, "providers", "schema", "-json", "-no-color")
	command.Dir, command.Env = dir, []string{"TF_REATTACH_PROVIDERS=" + string(reattach)}
	for name, value := range terraform.SealedEnvironment(dir) {
		command.Env = append(command.Env, name+"="+value)
	}
	var complaint strings.Builder
	command.Stderr = &complaint
	output, err := command.Output()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, fmt.Errorf("%s could not read the providers' schemas (%w): %s", cli, err, strings.TrimSpace(complaint.String()))
	}
	found, err := parseSchemas(output)
	if err != nil {
		return nil, fmt.Errorf("%s did not print a provider schema: %w", cli, err)
	}
	return found, nil
}

// silence gives an empty answer to what the CLI asks besides the schema, such as resource identities.
type silence struct{}

func (silence) Prepare(setup *tap.Request) (*tap.Request, error) { return setup, nil }

func (silence) Handle(_ context.Context, request *tap.Request) (*tap.Response, error) {
	return request.Succeed(), nil
}
