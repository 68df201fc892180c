// Package source reads what all content is made of: a folder with one YAML file
// for its logic and one Markdown file for each language. Its problems carry
// their file and line. It imports fact and the engine's packages.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"quorumlab/engine"
	"quorumlab/engine/scenario"
)

// Format is the version of the content files that this release reads.
const Format = 1

// Tree is a directory of content. Name is how problems refer to it.
type Tree struct {
	Name string
	FS   fs.FS
}

// Folder is one piece of content, not yet interpreted.
type Folder struct {
	// Kind is its YAML file's name, without the extension.
	Kind string
	// Slug and Number come from a folder name such as 02-first-steps.
	Slug   string
	Number int
	File   string
	Root   *yaml.Node
	Text   Text
}

var (
	folderName = regexp.MustCompile(`^(?:(\d{1,6})-)?([A-Za-z0-9][\w-]*)$`)
	textName   = regexp.MustCompile(`^([a-z]{2,3})\.md$`)
	// localeName is a text named for more than its language: zh-CN.md, en_us.md, EN.md.
	localeName = regexp.MustCompile(`^(?:([a-z]{2})[-_][A-Z]{2}|(?i:(` + engine.English + "|" + engine.Chinese + `)(?:[-_](?:han[st]|[a-z]{2}))*))\.md$`)
)

// Problem is something that an author must mend.
func Problem(file string, line int, format string, args ...any) error {
	return engine.Locate(engine.Words.Error("literal", "value", fmt.Sprintf(format, args...)), file, line)
}

// Folders finds, at any depth, the folders that hold KIND.yaml for one of these kinds.
func (t Tree) Folders(kinds ...string) (folders []Folder, problems []error) {
	// The callback reports every error itself.
	_ = fs.WalkDir(t.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			problems = append(problems, Problem(path.Join(t.Name, name), 0, "%v", cmp.Or(errors.Unwrap(err), err)))
			return nil
		}
		if entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		extension := path.Ext(name)
		if kind := strings.TrimSuffix(entry.Name(), extension); slices.Contains(kinds, kind) && (extension == ".yaml" || extension == ".yml") {
			if folder, found := t.folder(name, kind); found == nil {
				folders = append(folders, folder)
			} else {
				problems = append(problems, found...)
			}
		}
		return nil
	})
	return folders, problems
}

func (t Tree) folder(name, kind string) (f Folder, problems []error) {
	f = Folder{Kind: kind, File: path.Join(t.Name, name), Text: Text{}}
	m := folderName.FindStringSubmatch(path.Base(path.Dir(f.File)))
	if m == nil {
		return f, []error{Problem(f.File, 0, "its folder's name becomes an address: use letters, digits and dashes, as in 01-first-steps")}
	}
	f.Slug = strings.ToLower(m[2])
	f.Number, _ = strconv.Atoi(m[1]) // without a number it is 0
	var document yaml.Node
	if src, err := t.read(name); err != nil {
		problems = append(problems, err)
	} else if err := yaml.Unmarshal(src, &document); err != nil {
		problems = append(problems, engine.Locate(scenario.SyntaxError(src, err), f.File, 0))
	} else if len(document.Content) == 0 {
		problems = append(problems, Problem(f.File, 1, "the file is empty; it starts with \"format: %d\"", Format))
	} else {
		f.Root = document.Content[0]
	}
	entries, _ := fs.ReadDir(t.FS, path.Dir(name)) // the walk has just read it
	misnamed := false
	for _, entry := range entries {
		file := path.Join(path.Dir(name), entry.Name())
		if m := textName.FindStringSubmatch(entry.Name()); m != nil {
			src, err := t.read(file)
			if err != nil {
				return f, append(problems, err)
			}
			f.Text[m[1]] = Outline(string(src), path.Join(t.Name, file), m[1])
		} else if m := localeName.FindStringSubmatch(entry.Name()); m != nil {
			misnamed = true
			problems = append(problems, Problem(path.Join(t.Name, file), 0, "a text is named for its language alone: name it %s.md", strings.ToLower(m[1]+m[2])))
		}
	}
	if misnamed {
		return f, problems
	}
	if len(f.Text) == 0 {
		return f, append(problems, Problem(f.File, 0, "there is no text beside it: add en.md, or a file named for another language"))
	}
	original := f.Text.In(engine.English)
	if original.Title == "" {
		problems = append(problems, original.Fail("the text starts with its title, as in \"# My title\""))
	}
	for _, lang := range f.Text.Languages() {
		problems = append(problems, compare(original, f.Text[lang])...)
	}
	return f, problems
}

func (t Tree) read(name string) ([]byte, error) {
	src, err := fs.ReadFile(t.FS, name)
	if err != nil {
		return nil, Problem(path.Join(t.Name, name), 0, "%v", err)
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
