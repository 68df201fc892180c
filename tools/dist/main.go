// Command dist writes the release archives and their checksums to dist/. Run it
// from the module's root, after tools/wasm.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const out = "dist"

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}

func main() {
	if err := errors.Join(os.RemoveAll(out), os.Mkdir(out, 0o755)); err != nil {
		log.Fatal(err)
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := release(target)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s/%s, %.1f MB\n", out, name, float64(len(archive))/1e6)
	}
	if err := os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// release packs one directory: the program, its manual and the licences.
func release(target string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "quorumlab-dist-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	system, arch, _ := strings.Cut(target, "/")
	name = "quorumlab-" + system + "-" + arch
	dir := filepath.Join(stage, name)
	program, extension, pack := "quorumlab", ".tar.gz", tarOf
	if system == "windows" {
		program, extension, pack = "quorumlab.exe", ".zip", zipOf
	}
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"}
	if _, err := runGo(env, "build", "-tags=site", "-buildvcs=true", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, program), "./cmd/web"); err != nil {
		return "", nil, err
	}
	if err := addDocuments(dir, target); err != nil {
		return "", nil, err
	}
	archive, err = pack(os.DirFS(stage))
	return name + extension, archive, err
}

func addDocuments(dir, target string) error {
	for _, name := range []string{"README.md", "CHANGELOG.md", "LICENSE"} {
		content, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	notices, err := runGo(nil, "run", "./tools/notices", target, "./cmd/web")
	return errors.Join(err, os.WriteFile(filepath.Join(dir, "THIRD-PARTY.txt"), notices, 0o644),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")), os.CopyFS(filepath.Join(dir, "deploy"), os.DirFS("deploy")))
}

func runGo(env []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	return command.Output()
}

func tarOf(files fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	w := tar.NewWriter(compressor)
	err := errors.Join(w.AddFS(files), w.Close(), compressor.Close())
	return packed.Bytes(), err
}

func zipOf(files fs.FS) ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	err := errors.Join(w.AddFS(files), w.Close())
	return packed.Bytes(), err
}
