#!/bin/sh
# Puts golangci-lint at the path that is given. Compiling it takes over a minute, so conda-forge's
# build is used where it can be. That is an earlier version, and cannot read a later Go than 1.26.
set -eu
bin="$PWD/bin"
mkdir -p "$bin"

ready_made() {
  command -v micromamba >/dev/null && go env GOVERSION | grep -q '^go1\.26' &&
    micromamba create --quiet --yes --prefix "$bin/linter" --channel conda-forge golangci-lint=2.12.2 >/dev/null
}

if ready_made; then
  cp "$bin/linter/bin/golangci-lint" "$1"
else
  GOBIN="$bin" GOGC=400 go install -ldflags=-w github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
  mv "$bin/golangci-lint" "$1"
fi
