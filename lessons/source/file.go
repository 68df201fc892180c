package source

import (
	"cmp"
	"errors"
	"io"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

// maxExpandedSize bounds a YAML file with its aliases written out, since each one costs
// as much to read as what it repeats.
const maxExpandedSize = 2 << 20

// read takes in a text file, and no more of it than the limit.
func (t Tree) read(name string) ([]byte, error) {
	file, err := t.FS.Open(name)
	if err != nil {
		return nil, t.unreadable(name, err)
	}
	defer file.Close()
	src, err := io.ReadAll(io.LimitReader(file, scenario.MaxBytes+1))
	if err != nil {
		return nil, t.unreadable(name, err)
	}
	if len(src) > scenario.MaxBytes {
		return nil, Problem(path.Join(t.Name, name), 0, "the file is past the limit of %d KB", scenario.MaxBytes>>10)
	}
	src, _, err = transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), src)
	if err != nil {
		return nil, Problem(path.Join(t.Name, name), 1+strings.Count(string(src), "\n"), "this is not UTF-8: save the file in that encoding")
	}
	return src, nil
}

func (t Tree) unreadable(name string, err error) error {
	return Problem(path.Join(t.Name, name), 0, "%v", cmp.Or(errors.Unwrap(err), err))
}

// readLogic reads a folder's YAML file.
func (t Tree) readLogic(f *Folder, name string) error {
	src, err := t.read(name)
	if err != nil {
		return err
	}
	root, second, err := scenario.Decode(src)
	switch {
	case err != nil:
		return text.Locate(err, f.File, 0)
	case root == nil:
		return Problem(f.File, 1, "the file is empty; it starts with \"format: %d\"", Format)
	case expandedSize(root, map[*yaml.Node]int{}) > maxExpandedSize:
		return Problem(f.File, 0, "with its aliases written out, the file is past the limit of %d MB", maxExpandedSize>>20)
	case second > 0:
		f.Unused = append(f.Unused, Problem(f.File, second, "a second YAML document starts here, and nothing reads it: remove any \"---\" inside the file, and do not indent its first line"))
	}
	f.Root = root
	return nil
}

// expandedSize estimates a node's size without aliases. It stops counting just past the limit.
func expandedSize(node *yaml.Node, sizes map[*yaml.Node]int) int {
	node = cmp.Or(node.Alias, node)
	if size, known := sizes[node]; known {
		return size
	}
	// A node that holds an alias of itself expands for ever. This entry makes that alias count as past the limit.
	sizes[node] = maxExpandedSize + 1
	size := 1 + len(node.Value)
	for _, child := range node.Content {
		size = min(size+expandedSize(child, sizes), maxExpandedSize+1)
	}
	sizes[node] = size
	return size
}
