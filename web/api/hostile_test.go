package api_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"quorumlab/engine/scenario"
	"quorumlab/web/api"
)

func TestHostileInputIsRefusedWithinAMemoryBound(t *testing.T) {
	file := func(content string) []byte {
		return api.Encode(api.Request{Op: api.OpFiles, Files: []api.File{{Name: "a", Content: "protocol: raft\n" + content}}})
	}
	laughs := "script:\n- &l0 [1s heal]\n"
	for i := range 50 {
		laughs += fmt.Sprintf("- &l%d [*l%d, *l%[2]d, *l%[2]d]\n", i+1, i)
	}
	var packed bytes.Buffer
	w, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
	_, _ = w.Write(make([]byte, 8<<20))
	_ = w.Close()
	const deep = scenario.MaxBytes / 4
	for _, c := range []struct {
		name    string
		message []byte
		want    string
	}{
		{"nested JSON", []byte(`{"acts":` + strings.Repeat("[", deep)), "max depth"},
		{"nested flow YAML", file("nodes: " + strings.Repeat("[", deep)), "max depth"},
		{"nested block YAML", file("nodes:\n" + strings.Repeat("- ", deep)), "max depth"},
		{"an alias bomb", file(laughs), "the script is a list of lines"},
		{"an alias to itself", file("settings: &a {break: *a}"), "takes a value"},
		{"aliases to one long line", file("script: [&a 1s kill" + strings.Repeat(" n1", 1300) + strings.Repeat(", *a", 1999) + "]"), "limit of"},
		{"an oversized scenario", file(strings.Repeat("#\n", scenario.MaxBytes)), "limit of 256 KB"},
		{"a link that inflates", api.Encode(api.Request{Op: api.OpOpen, Link: "1.1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())}), "limit of 256 KB"},
		{"a host of files", []byte(`{"op":"import","protocol":"sentinel","files":[` + strings.Repeat("{},", 50_000) + `{}]}`), ""},
		{"a host of commands", []byte(`{"op":"act","acts":[` + strings.Repeat("{},", 50_000) + `{}]}`), "no run"},
	} {
		session, _ := newSession()
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		reply := session.Handle(t.Context(), c.message)
		runtime.ReadMemStats(&after)
		if spent := (after.TotalAlloc - before.TotalAlloc) >> 20; reply.Error == "" || !strings.Contains(reply.Error, c.want) || spent > 40 {
			t.Errorf("%s took %d MB, and got %.200q", c.name, spent, reply.Error)
		}
	}
}
