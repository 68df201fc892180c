// Command notices prints the licence of everything that is compiled or bundled into a program.
// Run it from the module's root, as in "go run ./tools/notices linux/amd64 ./cmd/web".
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// bundled names the project and the libraries in its scripts, each with the folder of its licence.
// Those of the libraries are kept here, so that a build needs no Node.js.
const bundled = "Quorum-Lab .\npreact tools/notices/preact\nbrotli.js tools/notices/brotli\n"

// compiled makes go list print the same for a package, unless it is the project's own.
const compiled = `{{if eq .ImportPath "runtime"}}Go {{.Root}}` +
	`{{else if eq .ImportPath "quorumlab/engine/figure/render"}}fonts {{.Dir}}/fonts` +
	`{{else if and .Module (not .Module.Main)}}{{.Module.Path}} {{.Module.Dir}}{{end}}`

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: notices SYSTEM/ARCHITECTURE PACKAGE")
	}
	system, arch, _ := strings.Cut(os.Args[1], "/")
	list := exec.Command("go", "list", "-deps", "-f", compiled, os.Args[2])
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0")
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed) + bundled))) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		if err := printLicences(name, dir); err != nil {
			log.Fatal(err)
		}
	}
}

func printLicences(name, dir string) error {
	var licences []string
	for _, pattern := range []string{"LICENSE*", "COPYING*", "NOTICE*"} {
		found, _ := filepath.Glob(filepath.Join(dir, pattern)) // the patterns are valid
		licences = append(licences, found...)
	}
	if len(licences) == 0 {
		return fmt.Errorf("%s has no licence file", name)
	}
	for _, file := range licences {
		content, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		fmt.Printf("===== %s =====\n\n%s\n", name, content)
	}
	return nil
}
