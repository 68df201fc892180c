package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestTheRecipeForHandoutsMakesItsFigures writes out the files that the manual lists, and runs the commands that make would.
func TestTheRecipeForHandoutsMakesItsFigures(t *testing.T) {
	manual, err := os.ReadFile("../../docs/teaching.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for _, file := range regexp.MustCompile("(?s)\n`([\\w.]+)`[^\n]*:\n\n```\\w+\n(.*?)```").FindAllSubmatch(manual, -1) {
		if err := os.WriteFile(string(file[1]), file[2], 0o644); err != nil {
			t.Fatal(err)
		}
	}
	// Under `make test`, these would pass on that make's own options.
	t.Setenv("MAKEFLAGS", "")
	t.Setenv("MAKELEVEL", "")
	runMake := func(args ...string) string {
		out, err := exec.Command("make", args...).Output()
		if err != nil {
			t.Fatalf("make %v: %v", args, err)
		}
		return string(out)
	}
	for command := range strings.Lines(runMake("--dry-run", "figures")) {
		if code, _, errs := invoke(t, "", shellWords(t, command)[1:]...); code != 0 || errs != "" {
			t.Fatalf("%s: exit %d, %s", command, code, errs)
		}
	}
	runMake("key.html")

	// wordsOf is the text in a page's figures, a line at a time.
	wordsOf := func(page string) (words string) {
		for _, image := range regexp.MustCompile(`<img src="(.+)">`).FindAllStringSubmatch(readFile(t, page), -1) {
			words += regexp.MustCompile(`<[^>]+>`).ReplaceAllString(readFile(t, image[1]), "")
		}
		return words
	}
	handout, exam, key := wordsOf("handout.html"), wordsOf("exam.html"), wordsOf("key.html")
	if !strings.Contains(handout, "won with 2 of 3 votes") {
		t.Errorf("the handout shows no election:\n%s", handout)
	}
	// In Figure 7 of the paper, b and f vote for the top node, and c does not.
	for answer, count := range map[string]int{"\nyes\n": 2, "\nno\n": 1, "\ntrue\n": 1} {
		if strings.Contains(exam, answer) || strings.Count(strings.ReplaceAll(key, "\n", "\n\n"), answer) != count {
			t.Errorf("%q must be in the key %d times, and not in the exam:\n%s", answer, count, key)
		}
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
