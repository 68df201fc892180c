package room_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"quorumlab/engine/text"
	"quorumlab/web/room"
)

// formatOne unpacks a file that the first release wrote. It holds two rooms with
// the same class, and format1.csv is the results that the release gave for each.
func formatOne(t *testing.T) (path string) {
	packed := must(os.Open("testdata/format1.db.gz"))
	defer packed.Close()
	path = filepath.Join(t.TempDir(), "rooms.db")
	if err := os.WriteFile(path, must(io.ReadAll(must(gzip.NewReader(packed)))), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAFileOfTheFirstReleaseOpensWhole(t *testing.T) {
	// The bubble's clock is before the rooms' expiry.
	synctest.Test(t, func(t *testing.T) {
		h := openRegistry(t, filepath.Dir(formatOne(t)))
		expect(t, "damage", h.DamageNotice(text.English), "")
		open := present(t, h, "FCHF9N", "WHGOCTHC54Y7BETTVVB5767HSX")
		ended := must(h.Presented(address, "HK6RQ6", "5YBBP2HXAKFLHMMYBDPAQ7SI5M"))
		for _, r := range []*room.Room{open.room, ended} {
			results := strings.ReplaceAll(string(r.Results(text.English)), "\r", "")
			expect(t, "the results", results, strings.ReplaceAll(string(must(os.ReadFile("testdata/format1.csv"))), "\r", ""))
		}
		expect(t, "runs in the recap", len(ended.Recap(text.English).Shown), 3)
		expect(t, "the run", open.link, "1.1.eJwUyDEOgDAIBdCdU3ACkw5duE21aJpUMPA7eHvj-k6Pu0G40BMOP3wK72vOl1K1_95XNAw34bLVJPOuKVwpFRh2pRBzogU0hK3SFwAA__97lRrX")
		student := open.join(text.English, 1)
		expect(t, "a device's vote", student.own.Answer.Picked[0], 1)
		expect(t, "its solution", student.solved["challenges/two-leaders-no-cut"], 1)
		student.pick(0)
		open.do(room.Count)
		expect(t, "the open question", tally(open.board.Poll), "yes[5] no[2]")
	})
}

func TestANewClassBeginsAfterDamage(t *testing.T) {
	t.Parallel()
	path := formatOne(t)
	if err := os.Truncate(path, 9000); err != nil {
		t.Fatal(err)
	}
	h := openRegistry(t, filepath.Dir(path))
	notice := h.DamageNotice(text.English)
	expect(t, notice, strings.Contains(notice, "kept as rooms.db.damaged-") && !strings.Contains(notice, filepath.Dir(path)), true)
	expect(t, "starting a room", startError(h), nil)
}

func TestOneBadRecordCostsNothingElse(t *testing.T) {
	t.Parallel()
	link := linkOf("protocol: bully")
	const question = `{"number":%d,"phase":"open","rounds":1,"type":"single","typed":true,"text":{"en":{"prompt":"Who?","choices":["a","b"]}}}`
	whole := map[string]string{
		"CDF346/state":         `{"secret":"K7gNU3sdo+OL0wNhqoVWhr3g6s1xYv72ol/pe/Unols=","touched":"2999-01-01T00:00:00Z","cue":{"link":"` + link + `"},"asking":true}`,
		"CDF346/shown":         `[{"link":"` + link + `"}]`,
		"CDF346/poll/001":      fmt.Sprintf(question, 1),
		"CDF346/poll/002":      fmt.Sprintf(question, 2),
		"CDF346/vote/001/1/aa": `{"answer":{"picked":[0]}}`,
		"CDF346/vote/001/2/aa": `{"answer":{"picked":[1]}}`,
		"CDF346/vote/002/1/aa": `{"answer":{"picked":[1]}}`,
		"CDF346/vote/002/1/bb": `{"answer":{"picked":[1]}}`,
		"CDF346/solution/aa/challenges/two-leaders-no-cut": `{"number":1,"moves":2,"link":"` + link + `"}`,
	}
	for key := range whole {
		// The first is a record that was never written, as the first release could leave them.
		for _, bad := range []string{"", "{\x00", `"text"`, `{"number":7,"rounds":9,"moves":[],"answer":{"picked":[99]}}`} {
			entries := maps.Clone(whole)
			entries[key] = bad
			if bad == "" {
				delete(entries, key)
			}
			h := openRegistry(t, writeStore(t, "1", entries))
			r, what := must(h.Find(address, "CDF346")), key+" as "+bad
			expect(t, "the solution with "+what, strings.Contains(string(r.Results(text.English)), "solved in 2"), !strings.Contains(key, "solution"))
			if key != "CDF346/state" {
				c := present(t, h, r.Code, "secret")
				c.do(room.Dismiss)
				c.order(room.Order{Verb: room.Ask, Cluster: 1})
				expect(t, "answers to a new question with "+what, c.desk.Answers, 0)
				c.do(room.End)
			}
			votes := 0
			for _, poll := range r.Recap(text.English).Polls {
				for _, bar := range poll.Bars {
					for _, n := range bar.Votes {
						votes += n
					}
				}
			}
			expect(t, "votes with "+what, votes, 4-strings.Count(key, "vote"))
		}
	}
}

func TestNoRefusalNamesAPath(t *testing.T) {
	t.Parallel()
	taken := t.TempDir()
	openRegistry(t, taken)
	for _, dir := range []string{taken, filepath.Join(taken, "rooms.db"), writeStore(t, "2", nil)} {
		if refusal := startError(openRegistry(t, dir)).Error(); strings.Contains(refusal, string(filepath.Separator)) {
			t.Errorf("a path in %q", refusal)
		}
	}
}
