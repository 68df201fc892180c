package live_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

// content is a frame as JSON, without what depends on how a viewer came to it: the order of the arrows,
// which routine messages were drawn, and the length of an outage, which is not repainted between steps.
func content(r live.Recording, run live.Run) string {
	f := r.Print(text.Chinese)
	for i := range f.Clusters {
		c := &f.Clusters[i]
		c.Patches[0].Score.Outage = ""
		for j := range c.Patches[0].Clients {
			c.Patches[0].Clients[j].Summary = ""
		}
		c.Arrows = slices.SortedStableFunc(slices.Values(c.Arrows), func(a, b live.Arrow) int {
			return cmp.Or(cmp.Compare(a.ID, b.ID), cmp.Compare(a.Arrives, b.Arrives))
		})
		c.Flights = slices.DeleteFunc(c.Flights, func(f live.Flight) bool {
			return run[i].Protocol.Messages[f.Kind].Prominence != engine.Decisive
		})
	}
	return string(must(json.Marshal(f)))
}

func TestMergedFramesAreWhatAReplayGives(t *testing.T) {
	for _, p := range catalog.Protocols() {
		player := live.NewPlayer(live.Run{live.Opening(p, 3, true), live.Opening(p, 4, true)})
		view := live.View{Tables: true}
		held := player.Seek(live.Position{Known: -1, View: view})
		for move := range 24 {
			pos := live.Position{At: held.To, Known: held.To, View: view}
			if move < 16 {
				pos.View.Focus = player.Run()[0].Nodes[1].Name
			}
			switch move {
			case 6:
				held = held.Then(must(player.Act(pos, []live.Act{{Command: "kill leader"}, {Command: "partition"}})))
			case 16:
				pos.At /= 2
				pos.Known = pos.At
				held = held.Then(player.Seek(pos))
			default:
				held = held.Then(player.Play(pos))
			}
			replayed := live.NewPlayer(player.Run()).Seek(live.Position{At: held.To, Known: -1, View: pos.View})
			if got, want := content(held, player.Run()), content(replayed, player.Run()); got != want {
				t.Fatalf("%s after move %d:\n got %s\nwant %s", p.Name, move, got, want)
			}
		}
	}
}
