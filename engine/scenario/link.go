package scenario

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"sync"

	"quorumlab/engine"
	"quorumlab/engine/text"
)

// LinkFormat is the version of the link that this release writes:
// FORMAT.REVISION.DATA, where REVISION is the protocol's model revision and
// DATA the scenario file, compressed by zlib and in URL-safe base64.
const LinkFormat = 1

// MaxLink is the limit on a link's length.
const MaxLink = 64 << 10

// compressors holds idle zlib writers, because each takes most of a megabyte to make.
var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

// Link encodes a run for an address. It refuses one that would not open again.
func Link(c engine.Config) (string, error) { return NewLinker(c).Link(c) }

// Linker makes the links of one cluster under any script. It writes the nodes and settings only once.
type Linker struct{ cluster []byte }

// NewLinker prepares the links of runs that have these nodes and settings.
func NewLinker(c engine.Config) *Linker { return &Linker{formatCluster(c)} }

// Link is the package's Link, for a run of the Linker's cluster.
func (l *Linker) Link(c engine.Config) (string, error) {
	file := appendTightScript(append(formatHead(c), l.cluster...), c.Script)
	if len(file)+len("- ")*len(c.Script) > MaxBytes { // the size of the file that Format would write
		return "", words.Error("too-big", "max", MaxBytes>>10)
	}
	var packed bytes.Buffer
	w := compressors.Get().(*zlib.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(file) // writing to a bytes.Buffer cannot fail
	_ = w.Close()
	link := strconv.Itoa(LinkFormat) + "." + strconv.Itoa(c.Protocol.Revision) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(link) > MaxLink {
		return "", words.Error("link-too-big", "max", MaxLink>>10)
	}
	return link, nil
}

// Open decodes a link. revised is set when the link was made with another
// revision of its protocol's model, so that its outcome may differ.
func (ps Protocols) Open(link string) (c engine.Config, revised bool, err error) {
	c, revision, err := ps.ReadLink(link)
	return c, err == nil && Revised(c, revision), err
}

// ReadLink decodes a link, and plays nothing. revision is that of the model that the link was made with.
func (ps Protocols) ReadLink(link string) (c engine.Config, revision int, err error) {
	if len(link) > MaxLink {
		return c, 0, words.Error("link-too-big", "max", MaxLink>>10)
	}
	parts := strings.Split(link, ".")
	format, err := strconv.Atoi(parts[0])
	if err == nil && format > LinkFormat {
		return c, 0, words.Error("link-format", "found", format, "known", LinkFormat)
	}
	if format != LinkFormat || len(parts) != 3 {
		return c, 0, words.Error("link-damaged")
	}
	r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(parts[2])))
	if err != nil {
		return c, 0, words.Error("link-damaged")
	}
	file, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return c, 0, words.Error("link-damaged")
	}
	c, err = ps.Parse(file)
	if err != nil {
		return c, 0, err
	}
	revision, _ = strconv.Atoi(parts[1]) // what is not a number counts as 0, and so as revised
	return c, revision, nil
}

// Revised reports whether a run's outcome may differ from what it was under a revision
// of its protocol's model. It may play the run to find out, under the run's Meter.
func Revised(c engine.Config, revision int) bool {
	return revision > c.Protocol.Revision || revision < c.Protocol.Revision && revision < unchangedSince(&c)
}

func unchangedSince(c *engine.Config) int {
	if c.Protocol.UnchangedSince == nil {
		return c.Protocol.Revision
	}
	return c.Protocol.UnchangedSince(c)
}

// Gallery lists the slugs of a protocol's ready scenarios.
func Gallery(p *engine.Protocol) []string {
	if p.Gallery == nil {
		return nil
	}
	files, _ := fs.Glob(p.Gallery, "scenarios/*.yaml") // fails only on a bad pattern
	for i, file := range files {
		files[i] = strings.TrimSuffix(strings.TrimPrefix(file, "scenarios/"), ".yaml")
	}
	return files
}

// Ready loads one of a protocol's ready scenarios.
func Ready(p *engine.Protocol, slug string) (engine.Config, error) {
	if p.Gallery != nil {
		if src, err := fs.ReadFile(p.Gallery, "scenarios/"+slug+".yaml"); err == nil {
			c, err := Protocols{p}.Parse(src)
			return c, text.Locate(err, slug+".yaml", 0)
		}
	}
	return engine.Config{}, text.Unknown("scenario", slug, Gallery(p))
}
