//go:build site

package export

import _ "embed" // for the files below

var (
	//go:embed wasm/quorumlab.wasm.br
	module []byte
	//go:embed wasm/wasm_exec.js
	runner []byte
	//go:embed wasm/THIRD-PARTY.txt
	notices []byte
)

// BuiltIn is the WebAssembly that was compiled with this program.
func BuiltIn() (Wasm, error) { return Wasm{Module: module, Runner: runner, Notices: notices}, nil }
