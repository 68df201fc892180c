package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"quorumlab/lessons"
	"quorumlab/lessons/markup"
	"quorumlab/lessons/source"
	"quorumlab/web/api/coursework"
)

// wholeCourse is the built-in content plus the directories'. It refuses any that has a
// problem, since a file written from it would lack that item without saying so.
func (a *app) wholeCourse(dirs []string) (*lessons.Course, error) {
	builtin, problems := lessons.Builtin(a.protocols)
	if problems != nil {
		return nil, failure{errors.Join(problems...)}
	}
	course, problems := builtin.With(a.protocols, trees(dirs)...)
	if problems != nil {
		return nil, errors.Join(problems...)
	}
	for _, unused := range course.Unused {
		fmt.Fprintln(a.stderr, unused)
	}
	return course, nil
}

// unchanging serves a course that is not read again.
func unchanging(course *lessons.Course) coursework.Course {
	return coursework.Course{Load: func() (*lessons.Course, error) { return course, nil }, Block: markup.HTML, Inline: markup.Inline}
}

// course is the content to serve. The directories are read again whenever a file in them has changed,
// so that an edit shows on reload. An item with a problem is logged and left out, and the rest is served.
func (a *app) course(dirs []string) (coursework.Course, error) {
	builtin, err := a.wholeCourse(nil)
	if err != nil {
		return coursework.Course{}, err
	}
	own := trees(dirs)
	// A directory with no content at all is a slip in the flag.
	for _, tree := range own {
		if found, problems := (&lessons.Course{}).With(a.protocols, tree); len(found.Texts())+len(found.Broken) == 0 && problems != nil {
			return coursework.Course{}, errors.Join(problems...)
		}
	}
	var (
		log    = slog.New(slog.NewTextHandler(a.stderr, nil))
		mu     sync.Mutex
		loaded *lessons.Course
		asOf   string
	)
	load := func() (*lessons.Course, error) {
		now := stamp(own)
		mu.Lock()
		defer mu.Unlock()
		if loaded == nil || now != asOf {
			course, problems := builtin.With(a.protocols, own...)
			for _, problem := range slices.Concat(problems, course.Unused) {
				log.Warn("some content is left out", "problem", problem)
			}
			loaded, asOf = course, now
		}
		return loaded, nil
	}
	_, err = load()
	return coursework.Course{Load: load, Block: markup.HTML, Inline: markup.Inline}, err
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

// stamp lists the files of some trees with their sizes and times, so it changes when one does.
func stamp(trees []source.Tree) string {
	var list strings.Builder
	for _, tree := range trees {
		files, _ := tree.Files() // the loader reports what cannot be read
		for _, name := range files {
			if info, err := fs.Stat(tree.FS, name); err == nil {
				fmt.Fprintln(&list, name, info.Size(), info.Mode(), info.ModTime().UnixNano())
			}
		}
	}
	return list.String()
}
