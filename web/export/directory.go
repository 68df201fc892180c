package export

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// fileList lists what the last export wrote in a directory. Only those files are ever replaced or removed.
const fileList = ".quorumlab-files"

// WriteDir puts the files in a directory, in place of an earlier export's.
func (files Files) WriteDir(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	listed, err := root.ReadFile(fileList)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	earlier := slices.Sorted(strings.FieldsSeq(string(listed)))
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, ours := slices.BinarySearch(earlier, name); !ours {
			if _, err := root.Lstat(name); err == nil {
				return fmt.Errorf("no export wrote %s, and this one would overwrite it: choose another directory", path.Join(dir, name))
			}
		}
	}
	for _, name := range earlier {
		if err := root.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		// A directory goes once it is empty.
		for parent := path.Dir(name); parent != "." && root.Remove(parent) == nil; {
			parent = path.Dir(parent)
		}
	}
	if err := root.WriteFile(fileList, []byte(strings.Join(names, "\n")+"\n"), 0o644); err != nil {
		return err
	}
	for _, name := range names {
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(name, files[name], 0o644)); err != nil {
			return err
		}
	}
	return nil
}
