package api

import (
	"context"

	"quorumlab/engine/figure"
	"quorumlab/engine/live"
	"quorumlab/web/api/figures"
)

// Drawer lays out a figure of a link's run.
type Drawer func(link string, r figures.FigureRequest) (figure.Figure, error)

// MakeFile does the work of making a figure's file, in the lane for heavy requests:
// painting a PNG or a PDF reports to no Meter, and so could not be moved there later.
func (s *Service) MakeFile(ctx context.Context, work func(Drawer) error) error {
	share := s.NewSession("").share
	draw := func(link string, r figures.FigureRequest) (figure.Figure, error) {
		run, err := live.ReadLink(s.Protocols, link)
		if err != nil {
			return figure.Figure{}, err
		}
		c, err := r.ClusterOf(run.Metered(share))
		if err != nil {
			return figure.Figure{}, err
		}
		return figure.Draw(c, r.Spec)
	}
	return share.Run(ctx, PriorityExperiment, func() error { return work(draw) })
}
