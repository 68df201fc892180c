package api

import (
	"slices"

	"quorumlab/engine/live"
	"quorumlab/engine/review"
	"quorumlab/engine/scenario"
	"quorumlab/engine/text"
)

// The ways to get a new run: from the gallery, from scenario files and from a
// real system's configuration.

func (s *Session) ready(protocol, slug string) (Reply, error) {
	p, err := s.Protocols.Find(protocol)
	if err != nil {
		return Reply{}, err
	}
	c, err := scenario.Ready(p, slug)
	if err != nil {
		return Reply{}, err
	}
	link, err := scenario.Link(c)
	return Reply{Link: link}, err
}

// files opens scenarios, or imports what turns out to be a real system's configuration.
func (s *Session) files(files []File, master string) (Reply, error) {
	run, refusal := s.parseFiles(files)
	if refusal == nil {
		link, err := run.Link()
		return Reply{Link: link}, err
	}
	for _, p := range s.Protocols {
		if review.ToolsOf(p).Import == nil {
			continue
		}
		reply, err := s.importFiles(p.Name, files, master)
		if slices.ContainsFunc(files, func(file File) bool { return review.File(file).IsConfiguration(err) }) {
			return reply, err
		}
	}
	return Reply{}, refusal
}

func (s *Service) parseFiles(files []File) (live.Run, error) {
	if len(files) == 0 || len(files) > live.MaxClusters {
		return nil, words.Error("file-count", "max", live.MaxClusters)
	}
	var run live.Run
	for _, file := range files {
		c, err := s.Protocols.Parse([]byte(file.Content))
		if err != nil {
			return nil, text.Locate(err, file.Name, 0)
		}
		run = append(run, c)
	}
	return run, nil
}

func (s *Session) importFiles(protocol string, files []File, master string) (Reply, error) {
	p, err := s.Protocols.Find(protocol)
	if err != nil {
		return Reply{}, err
	}
	if review.ToolsOf(p).Import == nil {
		return Reply{}, words.Error("no-import", "protocol", p.Name)
	}
	handed := make([]review.File, len(files))
	for i, file := range files {
		handed[i] = review.File(file)
	}
	imported, err := review.ToolsOf(p).Import(handed, master)
	if err != nil {
		return Reply{}, err
	}
	reply := Reply{Masters: imported.Masters, Master: imported.Master}
	printer := imported.Config.Printer(s.lang)
	for _, note := range imported.Assumed {
		reply.Assumed = append(reply.Assumed, printer.Print(note))
	}
	for _, note := range imported.Ignored {
		reply.Ignored = append(reply.Ignored, printer.Print(note))
	}
	reply.Link, err = scenario.Link(imported.Config)
	return reply, err
}
