package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A group holds the scenario folders that share a server.
type group struct {
	server string // a key of starters
	dirs   []string
}

// groupByServer finds the named scenarios, or all of those in corpus. A name is
// that of a folder in corpus, or else a path.
func groupByServer(corpus string, names []string) ([]group, error) {
	dirs, err := findScenarios(corpus, names)
	if err != nil {
		return nil, err
	}
	byServer := map[string][]string{}
	for _, dir := range dirs {
		server, _, _ := strings.Cut(filepath.Base(dir), "-")
		if starters[server] == nil {
			known := strings.Join(slices.Sorted(maps.Keys(starters)), ", ")
			return nil, fmt.Errorf("no server for %s: the first word of its name must be one of %s", dir, known)
		}
		byServer[server] = append(byServer[server], dir)
	}
	var groups []group
	for _, server := range slices.Sorted(maps.Keys(byServer)) {
		groups = append(groups, group{server, byServer[server]})
	}
	return groups, nil
}

func findScenarios(corpus string, names []string) ([]string, error) {
	var dirs []string
	if len(names) == 0 {
		entries, err := os.ReadDir(corpus)
		for _, entry := range entries {
			if dir := filepath.Join(corpus, entry.Name()); len(terraformFiles(dir)) > 0 {
				dirs = append(dirs, dir)
			}
		}
		return dirs, err
	}
	for _, name := range names {
		candidates := []string{filepath.Join(corpus, name), filepath.Clean(name)}
		found := slices.IndexFunc(candidates, func(dir string) bool { return len(terraformFiles(dir)) > 0 })
		if found < 0 {
			return nil, fmt.Errorf("no .tf files in %s", strings.Join(candidates, " or "))
		}
		dirs = append(dirs, candidates[found])
	}
	return dirs, nil
}

// terraformFiles lists the .tf files in dir. What is no folder has none.
func terraformFiles(dir string) []string {
	entries, _ := os.ReadDir(dir)
	var files []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".tf" {
			files = append(files, filepath.Join(dir, entry.Name()))
		}
	}
	return files
}
