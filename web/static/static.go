// Package static embeds what the browser loads. Everything under dist is
// generated from web/client by `make generate`.
package static

import "embed"

// Files holds the assets.
//
//go:embed icon.svg browser-check.js dist
var Files embed.FS

// Icon is the logo, which a page writes into its masthead to save a request.
//
//go:embed icon.svg
var Icon string
