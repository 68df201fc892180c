package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"quorumlab/engine/catalog"
	"quorumlab/lessons"
	"quorumlab/quizzes"
	"quorumlab/web"
)

// folder writes files, given as names and texts in turn, to a new directory.
func folder(t *testing.T, files ...string) string {
	dir, tree := t.TempDir(), fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		tree[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

func get(handler http.Handler, path string) (int, string) {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
	return w.Code, w.Body.String()
}

func TestATypoTakesOutItsOwnItemAlone(t *testing.T) {
	const text = "# Own\n## One {#one}\n"
	dir := folder(t,
		"sound/lesson.yaml", "format: 1\nsteps: {one: {run: bully}}", "sound/en.md", text,
		"typo/lesson.yaml", "format: 1\nsteps:\n  one: {run: buly}", "typo/en.md", text,
		"checks/sound/quiz.yaml", "format: 1\nquestons:", "checks/sound/en.md", text,
		"stop-raft/challenge.yaml", "format: 1\nrun: [", "stop-raft/en.md", text,
		"terms/glossary.yaml", "format: 1\nterms: 1", "terms/en.md", text,
		"myths/misconceptions.yaml", "format: 2", "myths/en.md", text)
	var log strings.Builder
	course, err := (&app{protocols: catalog.Protocols(), stderr: &log}).course([]string{dir})
	if err != nil {
		t.Fatal(err)
	}
	handler := web.New(web.Config{Protocols: catalog.Protocols(), Course: course}).Handler()
	problem := regexp.MustCompile(`\w+\.yaml:\d+`)
	for path, want := range map[string]string{
		"/lessons/bully": "", "/lessons/sound": "", "/challenges/chosen-one": "", "/quizzes/bully": "", "/review": "",
		"/lessons": "lesson.yaml:3", "/lessons/typo": "lesson.yaml:3", "/embed/lessons/typo/one": "lesson.yaml:3",
		"/quizzes": "quiz.yaml:2", "/quizzes/sound": "quiz.yaml:2", "/lessons/sound/check": "quiz.yaml:2",
		"/challenges": "challenge.yaml:2", "/challenges/stop-raft?student=": "challenge.yaml:2",
		"/glossary": "glossary.yaml:2", "/misconceptions/one": "misconceptions.yaml:1",
	} {
		if code, page := get(handler, path); code != http.StatusOK || strings.Join(problem.FindAllString(page, -1), " ") != want {
			t.Errorf("%s: status %d, and %q for %q", path, code, problem.FindAllString(page, -1), want)
		}
	}
	if code, _ := get(handler, "/lessons/absent"); code != http.StatusNotFound {
		t.Errorf("a lesson that never was: status %d", code)
	}
	if len(problem.FindAllString(log.String(), -1)) != 5 || !strings.Contains(log.String(), "lesson.yaml:3: unknown protocol") {
		t.Errorf("each problem belongs in the log once:\n%s", &log)
	}
	// What writes a file must not leave an item out.
	for _, args := range [][]string{{"check", dir}, {"export", "quiz", "--content", dir}, {"mark", "-", "--content", dir}} {
		if code, out, errs := invoke(t, "", args...); code != exitBadInput || out != "" || !strings.Contains(errs, "lesson.yaml:3") {
			t.Errorf("%v: exit %d, %s", args, code, errs)
		}
	}
}

// Every heading and every body gets a word of its own, in every kind of place.
func TestEveryWordThatCheckPassesIsShown(t *testing.T) {
	count := 0
	worded := func(headings string) (text string) {
		for heading := range strings.FieldsSeq(headings) {
			level := strings.Count(heading, "#")
			id := ""
			if level > 1 {
				id = " {#" + heading[level:] + "}"
			}
			count++
			text += fmt.Sprintf("%s title%dx%s\nbody%dx\n", heading[:level], count, id, count)
		}
		return text
	}
	dir := folder(t,
		"a/lesson.yaml", "format: 1\nsteps: {one: {run: bully/worst-case, goal: leader == n4, predict: {node: leader, mistakes: {low: n1}}}}",
		"a/en.md", worded("# ##one ###predict ####low ####why ###task ###after ##recap ##sources"),
		"b/challenge.yaml", "format: 1\nrun: {protocol: raft, settings: {leader: n1}}\ngoal: {down: n1 in down}\nallow: kill\npar: 1\nsolution: 1s kill n1\nnear-miss: 1s kill n2",
		"b/en.md", worded("# ##goal ###down ##hints ###first ####deeper ###second ##solution"),
		"c/quiz.yaml", "format: 1\nquestions: {pick: {multiple: [x, y]}, sort: {order: [x, y]}, sum: {number: 2, mistakes: {low: 1}}}",
		"c/en.md", worded("# ##pick ###x ###y ###why ##sort ###x ###y ###why ##sum ###low ###why"))
	if code, _, errs := invoke(t, "", "check", dir); code != 0 {
		t.Fatal(errs)
	}
	course, _ := (&lessons.Course{}).With(catalog.Protocols(), trees([]string{dir})...)
	handler := web.New(web.Config{Protocols: catalog.Protocols(), Course: unchanging(course)}).Handler()
	shown := ""
	for _, path := range []string{"/lessons/a", "/challenges/b", "/quizzes", "/quizzes/c"} {
		_, page := get(handler, path)
		shown += page
	}
	for _, q := range course.Questions() {
		posed, _ := q.Pose(1)
		for _, answer := range []quizzes.Answer{posed.Key(), {Picked: []int{0}, Typed: "1"}} {
			for _, id := range posed.Grade(answer).Notes {
				shown += posed.Text.Part(id).In("en").Body
			}
		}
	}
	for i := range count {
		for _, word := range []string{"title%dx", "body%dx"} {
			if !strings.Contains(shown, fmt.Sprintf(word, i+1)) {
				t.Errorf(word+" is on no page", i+1)
			}
		}
	}
}

func TestCheckFindsWhatMarkdownDrops(t *testing.T) {
	dir := folder(t, "a/lesson.yaml", "format: 1\nsteps: {one: {run: bully}}", "a/en.md",
		"\n# Own\na | b\n## {#one}\n| a | b |\n|---|---|\n| 1 | `x \\| y` |\n| 1 | 2 | lost |\n\n```\na | b\n```")
	code, _, errs := invoke(t, "", "check", dir)
	for _, want := range []string{"en.md:8: this row has more cells", "problems found: 1"} {
		if code != exitBadInput || !strings.Contains(errs, want) {
			t.Errorf("exit %d, and no %q in:\n%s", code, want, errs)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	dir := folder(t, "a/lesson.yaml", "format: 1", "a/en.md", "# A")
	huge := filepath.Join(dir, "a", "en.md")
	commands := [][]string{{"check", dir}, {"export", "quiz", "--content", dir}, {"run", huge}, {"import", huge}, {"mark", huge}}
	spend := func(args []string) (megabytes uint64, code int, errs string) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		code, _, errs = invoke(t, "", args...)
		runtime.ReadMemStats(&after)
		return (after.TotalAlloc - before.TotalAlloc) >> 20, code, errs
	}
	// Loading the built-in course costs the same with any file, and far more under the race detector.
	usual, _, _ := spend(commands[0])
	if err := os.Truncate(huge, 300<<20); err != nil {
		t.Fatal(err)
	}
	for _, args := range commands {
		if spent, code, errs := spend(args); code != exitBadInput || !strings.Contains(errs, "past the limit of") || spent > usual+100 {
			t.Errorf("%v: exit %d after allocating %d MB, against %d for a small file: %s", args, code, spent, usual, errs)
		}
	}
}
