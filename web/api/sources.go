package api

import (
	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/scenario"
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

func (s *Session) files(files []File) (Reply, error) {
	run, err := s.parseFiles(files)
	if err != nil {
		return Reply{}, err
	}
	link, err := run.Link()
	return Reply{Link: link}, err
}

func (s *Service) parseFiles(files []File) (live.Run, error) {
	if len(files) == 0 || len(files) > live.MaxClusters {
		return nil, words.Error("file-count", "max", live.MaxClusters)
	}
	var run live.Run
	for _, file := range files {
		c, err := s.Protocols.Parse([]byte(file.Content))
		if err != nil {
			return nil, engine.Locate(err, file.Name, 0)
		}
		run = append(run, c)
	}
	return run, nil
}

func (s *Session) importFiles(protocol string, files []File) (Reply, error) {
	p, err := s.Protocols.Find(protocol)
	if err != nil {
		return Reply{}, err
	}
	if p.Import == nil {
		return Reply{}, words.Error("no-import", "protocol", p.Name)
	}
	handed := make([]engine.File, len(files))
	for i, file := range files {
		handed[i] = engine.File(file)
	}
	imported, err := p.Import(handed, "")
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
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
