// Package report writes a [finding.Report] for people and for CI systems: as
// terminal text, JSON, JUnit XML, HTML, Markdown and GitHub workflow commands.
//
// It decides nothing: what fails a run is said by package finding. Whatever
// came from an API, a provider or a configuration stays text in every format.
package report
