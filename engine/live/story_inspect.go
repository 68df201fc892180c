package live

import (
	"quorumlab/engine"
	"quorumlab/engine/story"
)

// InspectRequest names a message, on the stage or in the story.
type InspectRequest struct {
	// Cluster counts from 0.
	Cluster int         `json:"cluster"`
	ID      uint64      `json:"id"`
	Sent    engine.Time `json:"sent"`
}

// Inspection is what a message carries, printed.
type Inspection struct {
	Name   string         `json:"name"`
	Says   string         `json:"says"`
	Fields []MessageField `json:"fields"`
}

// MessageField is view.Field, printed.
type MessageField struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	Key   bool   `json:"key,omitzero"`
}

// Inspect opens a message. It leaves the Player's position alone.
func (p *Player) Inspect(r InspectRequest, lang string) (Inspection, error) {
	if err := p.checkMoment(r.Cluster, r.Sent); err != nil {
		return Inspection{}, err
	}
	f, found := p.findFlight(r)
	if !found {
		return Inspection{}, story.Words.Error("no-message")
	}
	c := &p.run[r.Cluster]
	printer := newStoryPrinter(c, lang)
	out := Inspection{Name: c.Protocol.Messages[f.Message.Kind()].Name, Says: printer.Print(f.Message.Describe()), Fields: []MessageField{}}
	if message, ok := f.Message.(engine.Inspectable); ok {
		contents := message.Contents()
		out.Name = contents.Name
		for _, field := range contents.Fields {
			out.Fields = append(out.Fields, MessageField{Name: field.Name, Value: printer.Print(field.Value), Key: field.Key})
		}
	}
	return out, nil
}

// findFlight looks in the story first. A message from long ago is found by a replay that is then thrown away.
func (p *Player) findFlight(r InspectRequest) (engine.Flight, bool) {
	if follower := p.follower(r.Cluster); follower != nil {
		if f, found := follower.Recall(r.ID); found {
			return f, true
		}
	}
	teller := p.teller(r.Cluster)
	if f, found := teller.Recall(r.ID); found {
		return f, true
	}
	if teller.HasPassed(r.Sent) {
		teller = story.NewTeller(p.run[r.Cluster], restSteps)
	}
	return teller.Find(r.ID, r.Sent)
}
