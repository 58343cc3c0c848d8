// Package fuzztest tests the search from end to end: on the specimen provider,
// whose bugs are known, and on real providers with bugs that were reported.
package fuzztest
