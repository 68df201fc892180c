package catalog_test

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
)

// The linter cannot check this without a list of the protocols.
func TestNoProtocolImportsAnother(t *testing.T) {
	for _, p := range catalog.Protocols() {
		err := filepath.WalkDir(filepath.Join("..", p.Name), func(dir string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			pkg, _ := build.ImportDir(dir, 0) // a folder of data has no imports
			for _, imported := range pkg.Imports {
				for _, other := range catalog.Protocols() {
					if other.Name != p.Name && strings.HasPrefix(imported+"/", "quorumlab/engine/"+other.Name+"/") {
						t.Errorf("%s imports %s", dir, imported)
					}
				}
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

// One name may be a target for that protocol alone, such as Raft's long test. Two are a list that a new protocol would have to join.
func TestTheBuildHasNoListOfProtocols(t *testing.T) {
	for _, file := range []string{".golangci.yml", "Makefile", "tools/wasm/main.go", "cmd/wasm/main.go"} {
		content, err := os.ReadFile(filepath.Join("..", "..", file))
		if err != nil {
			t.Fatal(err)
		}
		var named []string
		for _, p := range catalog.Protocols() {
			if regexp.MustCompile(`\b` + p.Name + `\b`).Match(content) {
				named = append(named, p.Name)
			}
		}
		if len(named) > 1 {
			t.Errorf("%s names %v", file, named)
		}
	}
}
