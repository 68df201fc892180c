package live_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/live"
	"quorumlab/engine/raft"
)

func TestTrafficIsTheSameWhenItIsCountedOnAsWhenItIsReplayed(t *testing.T) {
	commands := []string{"kill leader", "restart", "partition", "heal", "write"}
	for i, p := range catalog.Protocols() {
		random := rand.New(rand.NewPCG(22, uint64(i)))
		v := watch(live.Run{live.Opening(p, 1, false)})
		for turn := range 80 {
			request := live.TrafficRequest{Cluster: 1}
			switch random.IntN(8) {
			case 0:
				v.act(t, commands[random.IntN(len(commands))])
			case 1:
				v.at.At -= min(v.at.At, p.Cruise/2)
				v.act(t, commands[random.IntN(len(commands))])
			case 2:
				request.From = new(engine.Time(random.Int64N(int64(v.at.At + 1))))
			default:
				v.take(v.player.Play(v.at))
			}
			request.To = v.at.At
			got, want := must(v.player.Traffic(request)), must(live.NewPlayer(v.player.Run()).Traffic(request))
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s, turn %d: the count is %+v, and a replay's %+v", p.Name, turn, got, want)
			}
		}
	}
}

func TestTheTrafficOfAnOldRunCostsOneReplay(t *testing.T) {
	var meter enginetest.StepCounter
	v := watch(live.Run{engine.DefaultConfig(raft.Protocol())}.Metered(&meter))
	v.take(v.player.Seek(live.Position{At: 5 * engine.Minute, Known: -1}))
	replay := meter.Work
	must(v.player.Traffic(live.TrafficRequest{Cluster: 1, To: v.at.At}))

	meter.Work = 0
	v.act(t, "kill leader")
	for range 5 {
		must(v.player.Traffic(live.TrafficRequest{Cluster: 1, To: v.at.At}))
		v.take(v.player.Play(v.at))
	}
	if meter.Work > replay/4 {
		t.Errorf("a command and five counts took %d steps, and a replay takes %d", meter.Work, replay)
	}
}
