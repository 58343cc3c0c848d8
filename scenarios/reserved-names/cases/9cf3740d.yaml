# A finding saved by tfchaos. Run it with `tfchaos replay` and this file's path.
# Set status to known, and add a reason, to accept it; or to fixed, to guard the fix.
version: 1
id: "9cf3740d"
check: reserved-name
verdict: bug
status: known
reason: the specimen provider has this attribute on purpose
resource: specimen_reserved
type: specimen_reserved
attribute: provider
impact: 'The provider never gets this argument: the name is reserved in resource blocks'
message: |-
  The CLI takes the value as the name of the provider to use, and asks to install that one.
  If it gets past that, it stops with "Missing required argument", though the argument is there.
faults: []
versions:
  - terraform 1.15.5
  - tfchaos/specimen local
