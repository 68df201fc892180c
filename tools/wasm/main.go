// Command wasm compiles cmd/wasm into web/export/wasm, where a build with the
// tag "site" embeds it. Run it from the module's root. With the argument
// "flags" it only prints how it compiles, in the form of GOFLAGS.
package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

const out = "web/export/wasm"

// Brotli at its best makes the download over a quarter smaller than gzip does.
const windowBits = 24

func main() {
	if slices.Contains(os.Args[1:], "flags") {
		fmt.Println(strings.Join(compileFlags(), " "))
	} else if err := build(); err != nil {
		log.Fatal(err)
	}
}

// compileFlags leaves inlining to the hottest code, which makes the download about 200 KB smaller. A first visit has no room for Sentinel's.
func compileFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-gcflags=all=-l"}
	for _, hot := range []string{"runtime", "math/bits", "quorumlab/engine", "quorumlab/engine/internal/...", "quorumlab/engine/raft/..."} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}

func build() error {
	raw := filepath.Join(out, "quorumlab.wasm")
	compile := exec.Command("go", slices.Concat([]string{"build", "-ldflags=-s -w", "-o", raw}, compileFlags(), []string{"./cmd/wasm"})...)
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	module, err := os.ReadFile(raw)
	if err != nil {
		return err
	}
	if err := pack(module, raw+".br"); err != nil {
		return err
	}

	list := exec.Command("go", "run", "./tools/notices", "js/wasm", "./cmd/wasm")
	list.Stderr = os.Stderr
	notices, err := list.Output()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(out, "THIRD-PARTY.txt"), notices, 0o644); err != nil {
		return err
	}

	// The script that runs a module must come from the Go release that compiled it.
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	runner, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "wasm_exec.js"), runner, 0o644)
}

// pack writes the module to a file with Brotli. That takes half a minute, so a file that holds it already is kept.
func pack(module []byte, file string) error {
	// A file that is missing or damaged gives other bytes, and is written again.
	old, _ := os.ReadFile(file)
	unpacked, err := io.ReadAll(brotli.NewReader(bytes.NewReader(old)))
	if err == nil && bytes.Equal(unpacked, module) {
		return nil
	}
	var packed bytes.Buffer
	w := brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: windowBits})
	_, _ = w.Write(module) // a bytes.Buffer takes everything
	_ = w.Close()
	return os.WriteFile(file, packed.Bytes(), 0o644)
}
