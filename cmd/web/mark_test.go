package main

import (
	"strings"
	"testing"
)

func TestMarkTheSample(t *testing.T) {
	code, out, errs := invoke(t, "", "mark", "../../docs/homework.csv")
	if code != 0 || strings.Count(out, ",yes,3,") != 2 || !strings.HasPrefix(errs, "5 rows: 2 solved, 3 not solved, 0 to check.") {
		t.Errorf("exit %d:\n%s%s", code, out, errs)
	}
}

func TestMarkAndExportRefuseBadInput(t *testing.T) {
	for want, args := range map[string][]string{
		"-:2: this is not text in UTF-8": {"mark", "-"},
		"absent.csv":                     {"mark", "absent.csv"},
		`no challenge "none"`:            {"mark", "-", "--challenge", "none"},
		`no quiz "none"`:                 {"export", "quiz", "none"},
		"--count":                        {"export", "quiz", "--count=-1"},
		"--lang":                         {"export", "quiz", "--lang", "fr"},
		"whole address":                  {"export", "quiz", "--base-url", "example.edu"},
	} {
		if code, out, errs := invoke(t, "id\n\xff", args...); code != exitBadInput || out != "" || !strings.Contains(errs, want) {
			t.Errorf("%v: exit %d, %q", args, code, errs)
		}
	}
}
