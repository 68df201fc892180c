package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"testing"

	"github.com/andybalholm/brotli"

	"quorumlab/web/api"
	"quorumlab/web/export"
	"quorumlab/web/templates"
)

func TestRecordingsAnswerWhatAWatchingPageAsks(t *testing.T) {
	config, _ := builtIn(t)
	archive, err := export.SCORM(config, export.Wasm{}, export.Package{Lessons: []string{"bully"}})
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	names, _ := fs.Glob(files, "static/*/recording.json.0.bin")
	recorded := map[api.Op]int{}
	for _, name := range names {
		packed, _ := fs.ReadFile(files, name)
		var exchanges []templates.Exchange
		if err := json.NewDecoder(brotli.NewReader(bytes.NewReader(packed))).Decode(&exchanges); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, e := range exchanges {
			recorded[e.Request.Op]++
			if e.Reply.Error != "" {
				t.Errorf("%s: %s is refused: %s", name, e.Request.Op, e.Reply.Error)
			}
			if frame := e.Reply.Frame; frame != nil && frame.From != e.Request.Position.At {
				t.Errorf("%s: the frame for %v begins at %v", name, e.Request.Position.At, frame.From)
			}
		}
	}
	for _, op := range []api.Op{api.OpPlay, api.OpSeek, api.OpVisit, api.OpCourse} {
		if recorded[op] == 0 {
			t.Errorf("no %s was recorded", op)
		}
	}
}
