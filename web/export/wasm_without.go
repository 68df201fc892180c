//go:build !site

package export

import "errors"

// BuiltIn is the WebAssembly that was compiled with this program. A plain `go
// build` has none, so that it can never export one older than its own engine.
func BuiltIn() (Wasm, error) {
	return Wasm{}, errors.New("this build has no WebAssembly, which an exported site runs on. " +
		"Run `make build` in the source directory and use bin/quorumlab, or use a release archive or the Docker image")
}
