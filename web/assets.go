package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"maps"
	"mime"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"

	"quorumlab/engine"
	"quorumlab/web/api"
	"quorumlab/web/static"
	"quorumlab/web/templates"
)

// assets serves the embedded files under a path that changes when any of them
// does, so that browsers can keep them for ever.
type assets struct {
	version string
	files   map[string]*asset
	// style is the site's style sheet, and policy the Content-Security-Policy that lets a page carry it.
	style, policy string
}

type asset struct {
	content []byte
	imports []string
	// compressed gives the content in each encoding. It is compressed when first asked for.
	compressed map[string]func() []byte
}

// checkSource is the script of templates.BrowserCheckFile.
const checkSource = "browser-check.js"

// generatedNotice is the first line of a bundled file. It is for those who read the repository, and browsers are spared it.
var generatedNotice = regexp.MustCompile(`^.. Code generated .*\n`)

// encodings is in order of preference. Browsers offer the first only over https.
var encodings = []string{"br", "gzip"}

func newAssets(protocols []*engine.Protocol) assets {
	sum, files := sha256.New(), map[string]*asset{}
	add := func(name string, content []byte) {
		sum.Write(content)
		files[name] = newAsset(content)
	}
	// Reading embedded files cannot fail.
	_ = fs.WalkDir(static.Files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if content, _ := static.Files.ReadFile(name); !entry.IsDir() && path.Ext(name) != ".gz" {
			add(name, generatedNotice.ReplaceAll(content, nil))
			// The build has compressed some files better than there is time for here.
			if packed, err := static.Files.ReadFile(name + ".gz"); err == nil {
				files[name].compressed["gzip"] = func() []byte { return packed }
			}
		}
		return nil
	})
	for _, lang := range slices.Sorted(maps.Keys(templates.Words)) {
		add("dist/on-demand."+lang+".json", api.Encode(templates.OnDemandIn(lang, protocols)))
	}
	add(templates.BrowserCheckFile, templates.BrowserCheck(files[checkSource].content))
	delete(files, checkSource)
	style := string(files["dist/site.css"].content)
	return assets{
		version: hex.EncodeToString(sum.Sum(nil)[:5]), files: files, style: style,
		policy: templates.Policy + "; style-src 'self' " + templates.HashSource(style),
	}
}

func newAsset(content []byte) *asset {
	return &asset{content, importsIn(content), map[string]func() []byte{
		"br":   compressOnce(content, newBrotli),
		"gzip": compressOnce(content, newGzip),
	}}
}

func compressOnce(content []byte, open func(io.Writer) io.WriteCloser) func() []byte {
	return sync.OnceValue(func() []byte {
		var packed bytes.Buffer
		w := open(&packed)
		_, _ = w.Write(content) // a bytes.Buffer takes everything
		_ = w.Close()
		return packed.Bytes()
	})
}

// styleOf is the site's style sheet, followed by a section's own.
func (a assets) styleOf(section templates.Section) string {
	if section.Name == "" {
		return a.style
	}
	return a.style + string(a.files["dist/"+section.Name+".css"].content)
}

func (a assets) path() string { return "/static/" + a.version }

var staticImport = regexp.MustCompile(`(?:from|import)"\./([\w.-]+\.js)"`)

func importsIn(script []byte) (names []string) {
	for _, found := range staticImport.FindAllSubmatch(script, -1) {
		names = append(names, string(found[1]))
	}
	return names
}

// imports lists what a script loads at once. Pages preload that, to save the
// round trips in which the browser would find it out.
func (a assets) imports(script string) []string {
	names := []string{script}
	for i := 0; i < len(names); i++ { // the list grows
		for _, name := range a.files["dist/"+names[i]].imports {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names[1:]
}

func (a assets) serve(w http.ResponseWriter, r *http.Request) {
	// A page from before an upgrade still gets its files, but must not keep them.
	cache := "no-cache"
	if chi.URLParam(r, "version") == a.version {
		cache = "public, max-age=31536000, immutable"
	}
	a.send(w, r, chi.URLParam(r, "*"), cache)
}

func (a assets) send(w http.ResponseWriter, r *http.Request, name, cache string) {
	file := a.files[name]
	if file == nil {
		http.NotFound(w, r)
		return
	}
	h, body := w.Header(), file.content
	h.Set("Cache-Control", cache)
	h.Set("Vary", "Accept-Encoding")
	encoding := preferred(r.Header.Get("Accept-Encoding"))
	if encoding != "" {
		h.Set("Content-Encoding", encoding)
		body = file.compressed[encoding]()
	}
	h.Set("ETag", `"`+a.version+encoding+`"`)
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

// preferred is the first of the encodings that a header accepts, or "".
func preferred(header string) string {
	for _, encoding := range encodings {
		for offer := range strings.SplitSeq(header, ",") {
			name, params, _ := mime.ParseMediaType(offer) // what does not parse has no name
			if weight, err := strconv.ParseFloat(params["q"], 64); name == encoding && (err != nil || weight > 0) {
				return encoding
			}
		}
	}
	return ""
}
