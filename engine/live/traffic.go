package live

import (
	"quorumlab/engine"
	"quorumlab/engine/outcome"
)

// TrafficRequest asks for the messages of a stretch of one cluster's run.
type TrafficRequest struct {
	Cluster int `json:"cluster"` // counted from 1
	// From is the moment of the last command up to To, if it is left out.
	From *engine.Time `json:"from,omitzero"`
	To   engine.Time  `json:"to"`
}

// Traffic is outcome.Traffic for a page.
type Traffic struct {
	From     engine.Time           `json:"from"`
	To       engine.Time           `json:"to"`
	Kinds    []outcome.KindTraffic `json:"kinds"`
	Total    outcome.KindTraffic   `json:"total"`
	Finish   engine.Time           `json:"finish"`
	Finished bool                  `json:"finished"`
}

// Traffic counts the messages of a stretch. It leaves the Player's position alone.
func (p *Player) Traffic(request TrafficRequest) (Traffic, error) {
	if request.Cluster < 1 || request.Cluster > len(p.run) {
		return Traffic{}, words.Error("no-cluster", "number", request.Cluster)
	}
	c := p.run[request.Cluster-1]
	from := outcome.LastCommandBy(c, request.To)
	if request.From != nil {
		from = *request.From
	}
	t, err := p.counters[request.Cluster-1].Count(c, from, request.To)
	return Traffic{From: t.From, To: t.To, Kinds: t.Kinds, Total: t.Total(), Finish: t.Finish, Finished: t.Finished}, err
}
