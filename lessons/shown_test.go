package lessons_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"quorumlab/engine/catalog"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/lessons/source"
)

// edited is the guide's examples with one change.
func edited(t *testing.T, file, old, edit string) fstest.MapFS {
	t.Helper()
	files := examples(t)
	if files[file] == nil {
		files[file] = &fstest.MapFile{}
	}
	if !strings.Contains(string(files[file].Data), old) {
		t.Fatalf("%s has no %q", file, old)
	}
	files[file].Data = []byte(strings.Replace(string(files[file].Data), old, edit, 1))
	return files
}

const guidesHints = "## {#hints}\n### {#terms}\nWhat does a leader do when it sees a higher term?\n"

func hintsOf(c *lessons.Challenge, lang string) (shown []string) {
	hints := c.Text.Part(lessons.HintsID)
	for _, id := range hints.IDs() {
		shown = append(shown, strings.Join(strings.Fields(hints.Part(id).In(lang).Body), " "))
	}
	return shown
}

func TestHintsAreShownInWhateverFormTheyWereWritten(t *testing.T) {
	for written, want := range map[string][]string{
		"## Hints {#hints}\n":                                       nil,
		"## {#hints}\nOne.\n\nTwo.\n":                               {"One. Two."},
		"## Think of terms {#hints}\n":                              {"Think of terms"},
		"## Hints {#hints}\n- One\n  more\n  - inner\n- Two\n":      {"One more - inner", "Two"},
		"## {#hints}\nStuck?\n1. One\n2.\u00a0Two\n":                {"Stuck? One", "Two"},
		"## {#hints}\n### Hint 1\n- One\n### Terms\nTwo\n":          {"- One", "**Terms** Two"},
		"## {#hints}\n```\n- a\n- b\n```\n":                         {"``` - a - b ```"},
		"## {#hints}\n### One {#a}\n### Terms {#b}\nTwo\n":          {"One", "**Terms** Two"},
		"## {#hints}\nStuck?\n### {#a}\nOne\n#### {#b}\nTwo\n":      {"Stuck? One", "Two"},
		"## {#hints}\n### {#a}\nOne\n#### {#b}\nTwo\n### {#b}\n3\n": {"One", "Two", "3"},
	} {
		course, err := check(edited(t, "takeover/en.md", guidesHints, written))
		if err != nil {
			t.Fatalf("%q: %v", written, err)
		}
		// An exported site reads the folders a second time.
		again, err := lessons.Assemble(catalog.Protocols(), course.Judged())
		if got := hintsOf(again.Challenges[0], text.English); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q shows as %q, want %q (%v)", written, got, want, err)
		}
	}
}

func TestATranslationWithMoreHintsLosesNone(t *testing.T) {
	files := edited(t, "takeover/en.md", guidesHints, "## {#hints}\n- One\n")
	files["takeover/zh.md"] = edited(t, "takeover/en.md", guidesHints, "## {#hints}\n- 一\n- 二\n")["takeover/en.md"]
	course, err := check(files)
	if err != nil || !slices.Equal(hintsOf(course.Challenges[0], text.Chinese), []string{"- 一 - 二"}) {
		t.Errorf("%v: %q", err, hintsOf(course.Challenges[0], text.Chinese))
	}
}

func TestUnusedContentIsServedAndReported(t *testing.T) {
	const quiz, questions = "checks/first/quiz.yaml", "checks/first/en.md"
	for _, c := range []struct{ file, old, edit, want string }{
		{"first/en.md", "### {#after}", "#### {#after}", `first/en.md:11: no page shows \{#after\}, because it stands under \{#task\}`},
		{"first/en.md", "no advantage.", "no advantage.\n##### {#more}", `first/en.md:24: no page shows \{#more\}`},
		{"takeover/en.md", "## {#hints}\n### {#terms}", "#### {#hints}\n##### {#terms}", `takeover/en.md:8: no page shows \{#hints\}`},
		{questions, "counts nothing.", "counts nothing.\n#### {#why}\nLost.", `first/en.md:10: no page shows \{#why\}`},
		{quiz, "    node: leader", "    node: leader\n    tolerance: 1", `quiz.yaml:11: "tolerance" has no effect`},
		{quiz, "    node: leader", "    node: leader\n    keep-order: true", `quiz.yaml:11: "keep-order" has no effect`},
		{quiz, "{starter: n1}\n", "{starter: n1}\n---\nquestions: {}", `quiz.yaml:12: a second YAML document`},
		{"myths/en.md", "# Myths\n", "# Myths\n\n## Without an id\n", `myths/en.md:3: no page shows this text`},
		{"typo/en.md", "", "# Beside a challange.yaml", `typo/en.md: no page shows this text, because its folder has no lesson.yaml`},
	} {
		course, err := check(edited(t, c.file, c.old, c.edit))
		if err == nil || !regexp.MustCompile(c.want).MatchString(err.Error()) || len(course.Judged()) != 4 || course.Broken != nil {
			t.Errorf("%s with %q: %d items, and %v; want %s", c.file, c.edit, len(course.Judged()), err, c.want)
		}
	}
	files := examples(t)
	files["old-myths/en.md"], files["old-myths/misconceptions.yaml"] = files["myths/en.md"], files["myths/misconceptions.yaml"]
	if _, err := check(files); err == nil || !strings.Contains(err.Error(), "/myths/en.md:3: no page shows {#starter-wins}") {
		t.Errorf("an entry given twice: %v", err)
	}
}

func TestFilesThatNoPageShowsAreNoted(t *testing.T) {
	files := examples(t)
	files["takeover/cn.md"], files["takeover/hints.md"] = files["takeover/en.md"], &fstest.MapFile{}
	course, err := check(files)
	if err != nil || len(course.Notes) != 2 || !strings.Contains(errors.Join(course.Notes...).Error(), `no language "cn"`) {
		t.Errorf("%v: %v", err, course.Notes)
	}
}

func TestABrokenFolderAloneIsLeftOut(t *testing.T) {
	files := edited(t, "takeover/challenge.yaml", "par:", "pra:")
	files["stop-raft/challenge.yaml"] = &fstest.MapFile{Data: []byte("format: 1\nrun: [")}
	files["stop-raft/en.md"] = files["takeover/en.md"]
	base := builtin(t)
	course, problems := base.With(catalog.Protocols(), source.Tree{Name: "own", FS: files})
	if len(problems) != 2 || len(course.Lessons) != len(base.Lessons)+1 || len(course.Challenges) != len(base.Challenges)-1 {
		t.Fatalf("%d lessons and %d challenges: %v", len(course.Lessons), len(course.Challenges), problems)
	}
	if course.Challenge("stop-raft") != nil || base.Challenge("stop-raft") == nil || base.Broken != nil {
		t.Error("a broken replacement must take the item out of this course alone")
	}
	if err := course.LeftOut(lessons.KindChallenge, "takeover"); err == nil || !strings.HasPrefix(err.Error(), `own/takeover/challenge.yaml:10: unknown key "pra"`) {
		t.Error(err)
	}
	if course.WhyNot("challenges/takeover") == nil || course.WhyNot("lessons/bully/one") != nil {
		t.Error("only a request for a broken item is told of its problem")
	}
	if err := course.LeftOut(lessons.KindLesson, "takeover"); err != nil {
		t.Error(err)
	}
}

func TestALimitIsMetBeforeTheMemoryIsSpent(t *testing.T) {
	const lesson = "first/lesson.yaml"
	script := "format: 1\nsteps:\n  a: &a {run: {protocol: raft, script: [" + strings.Repeat("1s heal,", 1999) + "]}}\n"
	for logic, want := range map[string]string{
		script + strings.Repeat("  b: *a\n", 1500): "with its aliases written out, the file is past the limit of 2 MB",
		"format: 1\nsteps: &a {b: *a}":             "with its aliases written out",
	} {
		files := examples(t)
		files[lesson].Data = []byte(logic)
		if _, err := check(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %s", err, want)
		}
	}
}
