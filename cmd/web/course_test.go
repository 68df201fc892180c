package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"quorumlab/engine/catalog"
)

func TestCheck(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "own")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args    []string
		claim   string
		code    int
		printed string
	}{
		{[]string{"check", dir}, "leader == n5", 0, "lessons: 1"},
		{[]string{"check", dir}, "leader == n1", exitBadInput, "own/lesson.yaml:5: the run refutes this claim: leader == n1; leader is n5"},
		{[]string{"check", t.TempDir()}, "", exitBadInput, "no folder here has a lesson.yaml"},
		{[]string{"--addr", "127.0.0.1:0", "--content", t.TempDir()}, "", exitBadInput, "no folder here has a lesson.yaml"},
		{[]string{"export", "quiz", "--content", dir}, "leader == n0", exitBadInput, "own/lesson.yaml:5: unknown node"},
	} {
		for name, text := range map[string]string{
			"lesson.yaml": "format: 1\nsteps:\n  one:\n    run: bully\n    claims: " + c.claim,
			"en.md":       "# Own\n## One {#one}\n",
		} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		var out strings.Builder
		code := execute(&app{ctx: t.Context(), protocols: catalog.Protocols(), stdout: &out, stderr: &out}, c.args)
		if code != c.code || !strings.Contains(out.String(), c.printed) {
			t.Errorf("%v with %q: exit %d, %s", c.args, c.claim, code, &out)
		}
	}
}

func TestCheckProofreads(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "own")
	const sound = "[a](/lessons/own/one) [b](/glossary#term) [c](https://example.org/x) [d](/lab/raft?scenario=figure-7) `{{other}}` `![x](a.png)` $5"
	files := fstest.MapFS{
		"lesson.yaml": {Data: []byte("format: 1\nsteps:\n  one: {run: bully, predict: {node: leader}}")},
		"en.md": {Data: []byte("# Own\n## One {#one}\n\n" + sound + "\n![pic](a.png)\n[a](/lessons/nope)\n[b](/glossary#nope)\n[c](next.md)\n{{leader}}\n" +
			"### Who? {#predict}\n#### {#why}\n{{leader}}")},
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	code, _, errs := invoke(t, "", "check", dir)
	for _, want := range []string{`en.md:5: the image "a.png"`, `en.md:6: the link "/lessons/nope"`, "en.md:7: the link", "en.md:8: the link", "en.md:9: {{leader}} is filled in only", "problems found: 5"} {
		if code != exitBadInput || !strings.Contains(errs, want) {
			t.Errorf("exit %d, and no %q in:\n%s", code, want, errs)
		}
	}
}

func TestContentIsReadAgainOnlyAfterAnEdit(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "own")
	if err := copyLesson(dir, 0); err != nil {
		t.Fatal(err)
	}
	course, err := (&app{protocols: catalog.Protocols(), stderr: io.Discard}).course([]string{dir})
	if err != nil {
		t.Fatal(err)
	}
	first, _ := course.Content()
	if again, _ := course.Content(); again != first {
		t.Error("it was read again with no edit")
	}
	if err := os.WriteFile(filepath.Join(dir, "lesson.yaml"), []byte("steps: ["), 0o644); err != nil {
		t.Fatal(err)
	}
	if edited, _ := course.Content(); len(edited.Broken) != 1 {
		t.Error("the edit went unseen")
	}
}
