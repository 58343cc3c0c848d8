// Package recordtest tests `tfchaos record` from outside: each test runs the
// built program, with a real CLI and real providers, on a module of its own.
package recordtest
