package api

import (
	"context"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api/experiments"
	"quorumlab/web/api/opening"
)

// Start is the part of a page that depends on its address's query. The server
// puts it in the page, and an exported page asks for it.
type Start struct {
	Opening *Opening                    `json:"opening,omitzero"`
	Form    *experiments.ExperimentForm `json:"form,omitzero"`
}

// ErrNoPage is the error of an address that leads nowhere.
var ErrNoPage = words.Error("no-page")

// FreshSeed gives each visitor a run of their own, with a number short enough to read out.
func FreshSeed() int { return 1 + rand.IntN(99_999) }

// Featured is the protocol that the front page and a bare /lab open on.
func (s *Service) Featured() *engine.Protocol { return s.Protocols.Featured() }

// Visit gives the start of a lab, a comparison or an experiment.
func (s *Service) Visit(ctx context.Context, path string, query url.Values, lang string) (start Start, err error) {
	session := s.NewSession(lang)
	err = session.Work(ctx, func(engine.Meter) (err error) {
		start, err = session.start(path, query)
		return err
	})
	return start, err
}

func (s *Session) start(path string, query url.Values) (Start, error) {
	section, rest, _ := strings.Cut(strings.Trim(path, "/"), "/")
	names := []string{s.Featured().Name}
	switch section {
	case "experiments":
		if !slices.Contains(experiments.Paths(s.Protocols), strings.TrimSuffix("/experiments/"+rest, "/")) {
			return Start{}, ErrNoPage
		}
		form, err := experiments.NewForm(s.Protocols, rest, query, s.lang)
		return Start{Form: form}, err
	case "compare":
		names = []string{s.Protocols[0].Name, s.Featured().Name}
		if with := query.Get("with"); with != "" {
			names = strings.Split(with, ",")
		}
	case "", "lab":
		if rest != "" {
			names[0] = rest
		}
		if _, err := s.Protocols.Find(names[0]); err != nil {
			return Start{}, ErrNoPage
		}
		if slug := query.Get("scenario"); slug != "" {
			names[0] += "/" + slug
		}
	default:
		return Start{}, ErrNoPage
	}
	first, err := s.openingAt(query, names)
	return Start{Opening: &first}, err
}

// visit splits the address itself, since url.Parse and its IP addresses would weigh on the WebAssembly.
func (s *Session) visit(address string) (Reply, error) {
	address, _, _ = strings.Cut(address, "#")
	escaped, search, _ := strings.Cut(address, "?")
	path, err := url.PathUnescape(escaped)
	if err != nil {
		return Reply{}, ErrNoPage
	}
	query, _ := url.ParseQuery(search) // a malformed pair is left out, as it is on a server
	start, err := s.start(path, query)
	return Reply{Visit: &start}, err
}

// openingAt plays the start of the run in the address (?run=LINK or ?yaml=FILE,
// and &t=TIME), or else of the named clusters, each PROTOCOL or PROTOCOL/SLUG.
func (s *Session) openingAt(query url.Values, names []string) (Opening, error) {
	at, ok := engine.ParseTime(query.Get("t"))
	if !ok && query.Has("t") {
		return Opening{}, words.Error("bad-time", "value", query.Get("t"))
	}
	var run live.Run
	var revised bool
	var err error
	switch {
	case query.Has("run"):
		run, revised, err = live.OpenMetered(s.Protocols, query.Get("run"), s.share)
	case query.Has("yaml"):
		var files []File
		for _, content := range query["yaml"] {
			files = append(files, File{Name: "scenario", Content: content})
		}
		run, err = s.parseFiles(files)
	default:
		run, err = live.Named(s.Protocols, names, int64(FreshSeed()))
		if err == nil && len(run) > 1 && !query.Has("t") {
			// The first fault should find every cluster with a leader to lose.
			at = run.Settled()
		}
	}
	if err != nil {
		return Opening{}, err
	}
	// The tables are left out to keep the first load small, unless the address opens something that may show them.
	view := live.View{Tables: query.Has("open")}
	return opening.New(run.Metered(s.share), revised, at, view, s.lang)
}
