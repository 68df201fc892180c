package main

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"quorumlab/engine/catalog"
	"quorumlab/engine/scenario"
)

// The README in testdata/first-release says how the files of these tests were obtained.

// firstReleaseFiles unpacks the archive, and returns its directory.
func firstReleaseFiles(t *testing.T) string {
	t.Helper()
	packed, err := os.Open("testdata/first-release/files.tar.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer packed.Close()
	unzipped, err := gzip.NewReader(packed)
	if err != nil {
		t.Fatal(err)
	}
	archive, files := tar.NewReader(unzipped), fstest.MapFS{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		content, readErr := io.ReadAll(archive)
		if err := errors.Join(err, readErr); err != nil {
			t.Fatal(err)
		}
		files[header.Name] = &fstest.MapFile{Data: content}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return dir
}

// digestOfEvents plays a scenario file, and sums up the time, name and node of each event that the first release knew.
func digestOfEvents(t *testing.T, file []byte) string {
	t.Helper()
	_, out, errs := invoke(t, string(file), "run", "-", "--json")
	var report struct {
		Events []struct {
			Ms         json.Number
			Name, Node string
		}
	}
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(err, errs)
	}
	digest := sha256.New()
	for _, e := range report.Events {
		if !slices.Contains([]string{"append-rejected", "backed-up", "caught-up"}, e.Name) {
			fmt.Fprintln(digest, e.Ms, e.Name, e.Node)
		}
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func TestTheFirstReleasesLinksAndScenariosPlayAsTheyDid(t *testing.T) {
	t.Parallel()
	dir := firstReleaseFiles(t)
	runs, err := os.ReadFile("testdata/first-release/runs.txt")
	if err != nil {
		t.Fatal(err)
	}
	protocols := scenario.Protocols(catalog.Protocols())
	for line := range strings.Lines(string(runs)) {
		fields := strings.Fields(line)
		name, want, link := fields[0], fields[1], fields[2]
		linked, revised, err := protocols.Open(link)
		if err != nil {
			t.Fatalf("the link of %s: %v", name, err)
		}
		if revised || digestOfEvents(t, scenario.Format(linked)) != want {
			t.Errorf("the link of %s has another history, or is said to (%v)", name, revised)
		}
		if strings.HasPrefix(name, "shared-") {
			continue
		}
		file, err := os.ReadFile(filepath.Join(dir, "scenarios", name))
		if err != nil {
			t.Fatal(err)
		}
		if digestOfEvents(t, file) != want {
			t.Errorf("the file %s has another history", name)
		}
	}
}

func TestTheFirstReleasesCoursesLoadWhole(t *testing.T) {
	t.Parallel()
	dir := firstReleaseFiles(t)
	builtIn, own := filepath.Join(dir, "built-in"), filepath.Join(dir, "my-course")
	const want = "No problems. Checked lessons: 14, challenges: 22, questions: 95, terms: 43, misconceptions: 21"
	if code, out, errs := invoke(t, "", "check", builtIn, own); code != 0 || !strings.HasPrefix(out, want) || errs != "" {
		t.Errorf("check: exit %d:\n%s%s", code, out, errs)
	}
	code, out, errs := invoke(t, "", "export", "quiz", "first", "--content", builtIn, "--content", own)
	if code != 0 || !strings.Contains(out, "What tells a node that it has won?") {
		t.Errorf("export: exit %d:\n%s%s", code, out, errs)
	}
}

func TestTheFirstReleasesHomeworkKeepsItsMarks(t *testing.T) {
	t.Parallel()
	code, out, errs := invoke(t, "", "mark", filepath.Join(firstReleaseFiles(t), "homework.csv"))
	if code != 0 || strings.Count(out, ",yes,3,") != 2 || !strings.HasPrefix(errs, "5 rows: 2 solved, 3 not solved, 0 to check.") {
		t.Errorf("exit %d:\n%s%s", code, out, errs)
	}
}
