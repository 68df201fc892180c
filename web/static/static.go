// Package static embeds what the browser loads. Everything under dist is
// generated from web/client by `make generate`.
package static

import (
	"embed"
	"strings"
)

// Files holds the assets.
//
//go:embed icon.svg browser-check.js dist
var Files embed.FS

//go:embed icon.svg
var iconFile string

// Icon is the logo, which a page writes into its masthead to save a request. Inside HTML it needs no namespace.
var Icon = strings.Replace(iconFile, ` xmlns="http://www.w3.org/2000/svg"`, "", 1)
