package templates

import (
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/lessons"
	"quorumlab/web/api"
)

// Export describes a site of static files.
type Export struct {
	// Paths holds the pages that it has.
	Paths map[string]bool
	// Embeds is set when it has their embed pages too.
	Embeds bool
	// Engine is the WebAssembly's file, and Course that of the content which it grades by.
	Engine, Course Download
	// Record adds the recording of a page to the export.
	Record func(list Playlist, lang string) Download
}

// Playlist is what a page plays while its reader only watches. An export records it, to be played while the engine loads.
type Playlist struct {
	// Opening is the run of the page's own figure, if it has one.
	Opening *api.Opening
	// Task names the item that judges that run, and Pause is where the run waits for a prediction. Both may be zero.
	Task  string
	Pause engine.Time
	// Inline is the runs that the page fetches as they come into sight.
	Inline []InlineRun
}

// InlineRun is a run's address in the lab, and the moment up to which a page shows it.
type InlineRun struct {
	Address string
	End     engine.Time
	// Stops is the moments at which it waits for the reader, who may also skip to them.
	Stops []engine.Time
}

// Exchange is one entry of a recording.
type Exchange struct {
	Request api.Request `json:"request"`
	Reply   api.Reply   `json:"reply"`
}

// Has reports whether the export has the page of an address, which may have a query.
func (e *Export) Has(address string) bool {
	path, _, _ := strings.Cut(address, "?")
	return e.Paths[path]
}

// Download is a compressed file under the site's root, with its size in bytes.
// It is cut into pieces, which are PATH.0.bin, PATH.1.bin and so on.
type Download struct {
	Path      string `json:"path"`
	Size      int    `json:"size"`
	PieceSize int    `json:"pieceSize"`
}

// FileName is the name of an exported page in its path's directory.
func FileName(lang string) string {
	if lang == text.English {
		return "index.html"
	}
	return lang + ".html"
}

// Launch is what a SCORM package's first page hands to its script.
type Launch struct {
	Title string `json:"-"`
	// Start is the path to open first, and Lang its language unless the browser chooses.
	Start string   `json:"start"`
	Lang  string   `json:"lang"`
	Paths []string `json:"paths"`
	// Lessons holds each lesson's places.
	Lessons    map[string][]string `json:"lessons"`
	Challenges []string            `json:"challenges"`
	Questions  []string            `json:"questions"`
	// Scored is the questions that count, which endless practice does not.
	Scored []string `json:"scored"`
	// Moves is the steps and questions that have moved into the package's lessons, or out of them.
	Moves []lessons.Relocation `json:"moves,omitempty"`
	// Words holds the entries under "scorm.", by the tag of their language.
	Words map[string]map[string]string `json:"words"`
}

func (l Launch) worded() Launch {
	l.Words = map[string]map[string]string{}
	for _, catalog := range Words {
		l.Words[catalog["language.tag"]] = under("scorm.", catalog)
	}
	return l
}
