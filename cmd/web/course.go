package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/quizzes/source"
	"quorumlab/web/api"
)

type courseCommands struct {
	Check checkCommand `cmd:"" help:"Validate lessons, challenges and quizzes, and play all their runs."`
	Mark  markCommand  `cmd:"" help:"Replay a CSV of handed-in links, and add the columns solved, moves and reason."`
}

// courseFlags are those of a command that writes something from the course.
type courseFlags struct {
	Content []string `env:"QUORUMLAB_CONTENT" sep:"none" placeholder:"DIR" help:"Add the lessons, challenges and quizzes in this directory. May be repeated."`
	Lang    string   `default:"en" enum:"en,zh" help:"The language to write: en or zh."`
	Output  string   `short:"o" placeholder:"FILE" help:"Write to this file, and not to standard output."`
}

func (f *courseFlags) load(a *app) (*lessons.Course, error) {
	course, err := a.course(f.Content)
	if err != nil {
		return nil, err
	}
	return course.Content()
}

// deliver writes the result, and then what there is to say of it.
func (f *courseFlags) deliver(a *app, file []byte, summary string, notes []string) error {
	if f.Output != "" {
		if err := os.WriteFile(f.Output, file, 0o644); err != nil {
			return err
		}
	} else if _, err := a.stdout.Write(file); err != nil {
		return failure{err}
	}
	fmt.Fprintln(a.stderr, strings.Join(append([]string{summary}, notes...), "\n"))
	return nil
}

type checkCommand struct {
	Dirs []string `arg:"" name:"dir" help:"A directory of content."`
}

func (c *checkCommand) Run(a *app) error {
	own, problems := (&lessons.Course{}).With(a.protocols, trees(c.Dirs)...)
	questions := 0
	for _, quiz := range own.Quizzes {
		questions += len(quiz.Questions)
	}
	summary := fmt.Sprintf("lessons: %d, challenges: %d, questions: %d, terms: %d, misconceptions: %d",
		len(own.Lessons), len(own.Challenges), questions, len(own.Glossary), len(own.Misconceptions))
	// A teacher's questions may cover the misconceptions that come with the program.
	builtin, _ := lessons.Builtin(a.protocols)
	// A folder with a problem is left out, and every link to it would be blamed as well.
	if problems == nil {
		whole, _ := builtin.With(a.protocols, trees(c.Dirs)...)
		problems = a.siteOf(whole).proofread(own)
	}
	problems = append(problems, own.Verify(builtin)...)
	for _, problem := range problems {
		fmt.Fprintln(a.stderr, problem)
	}
	if len(problems) > 0 {
		return fmt.Errorf("problems found: %d", len(problems))
	}
	fmt.Fprintf(a.stdout, "No problems. Checked %s.\n", summary)
	return nil
}

func trees(dirs []string) []source.Tree {
	list := make([]source.Tree, len(dirs))
	for i, dir := range dirs {
		// A folder's name is its slug, and "." has none.
		if base := filepath.Base(dir); base == "." || base == ".." {
			if absolute, err := filepath.Abs(dir); err == nil {
				dir = absolute
			}
		}
		list[i] = source.Tree{Name: filepath.ToSlash(dir), FS: os.DirFS(dir)}
	}
	return list
}

// course is the built-in content plus the directories', which are read again
// whenever a file in them has changed, so that an edit shows on reload.
func (a *app) course(dirs []string) (api.Course, error) {
	builtin, problems := lessons.Builtin(a.protocols)
	if problems != nil {
		return api.Course{}, failure{errors.Join(problems...)}
	}
	var (
		mu     sync.Mutex
		loaded *lessons.Course
		err    error
		asOf   string
	)
	load := func() (*lessons.Course, error) {
		own := trees(dirs)
		now := stamp(own)
		mu.Lock()
		defer mu.Unlock()
		if loaded == nil || now != asOf {
			loaded, problems = builtin.With(a.protocols, own...)
			err, asOf = errors.Join(problems...), now
		}
		return loaded, err
	}
	_, refusal := load()
	return api.Course{Load: load, Block: markup.HTML, Inline: markup.Inline}, refusal
}

// stamp lists the files of some trees with their sizes and times, so it changes when one does.
func stamp(trees []source.Tree) string {
	var list strings.Builder
	for _, tree := range trees {
		// What cannot be read is left out here, and reported by the loader.
		_ = fs.WalkDir(tree.FS, ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
				return fs.SkipDir
			}
			if info, err := fs.Stat(tree.FS, path); err == nil {
				fmt.Fprintln(&list, path, info.Size(), info.Mode(), info.ModTime().UnixNano())
			}
			return nil
		})
	}
	return list.String()
}
