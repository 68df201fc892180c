package live_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

const failover = "protocol: sentinel\nsettings: {down-after-milliseconds: 2000}\nscript: [2s kill m, 9s restart m]"

func TestAQuestionLeavesTheRunAlone(t *testing.T) {
	player := live.NewPlayer(parse(t, failover))
	end, link := live.Position{At: 20 * engine.Second, Known: -1}, must(player.Run().Link())
	history := player.Seek(end).Print(text.English).Clusters[0].Events
	for question, want := range map[string]string{
		"ask s1 SENTINEL get-master-addr-by-name mymaster": `1) "m"`,
		"ask r1 ROLE":                       "slave",
		"ask s1 SENTINEL failover other":    "No such master",
		"ask s1 SET a b":                    "unknown command",
		"ask m SET a b":                     "is not running",
		"ask s1 SENTINEL failover mymaster": "",
		"ask r1 SET a b":                    "",
		"kill s1":                           "",
	} {
		answers := must(player.Consult(live.Position{At: 3 * engine.Second}, []live.Act{{Command: question}}, text.English))
		if want == "" && answers != nil || want != "" && (len(answers) != 1 || !strings.Contains(answers[0].Text, want)) {
			t.Errorf("%s: got %v, want %q", question, answers, want)
		}
		if must(player.Run().Link()) != link || !reflect.DeepEqual(player.Seek(end).Print(text.English).Clusters[0].Events, history) {
			t.Errorf("%s changed the run", question)
		}
	}
}

// A lesson's goal may wait for a question, so a lesson adds it to the run.
func TestAQuestionThatIsKeptChangesNothingElse(t *testing.T) {
	run, end := parse(t, failover), live.Position{At: 20 * engine.Second, Known: -1}
	history := live.NewPlayer(run).Seek(end).Print(text.English).Clusters[0].Events
	var changing []string
	for _, node := range run.Setups(text.English)[0].Nodes {
		for _, question := range node.Questions {
			player := live.NewPlayer(run)
			must(player.Act(live.Position{At: engine.Second}, []live.Act{{Command: "ask " + node.Name + " " + question}}))
			if len(player.Run()[0].Script) == 1 {
				changing = append(changing, question)
				continue
			}
			events := player.Seek(end).Print(text.English).Clusters[0].Events
			asked := slices.IndexFunc(events, func(e live.Event) bool { return e.Source == live.FromConsole })
			if !reflect.DeepEqual(slices.Delete(events, asked, asked+1), history) {
				t.Errorf("%s, put to %s, changed the history", question, node.Name)
			}
		}
	}
	slices.Sort(changing)
	want := []string{"REPLICAOF NO ONE", "SENTINEL failover mymaster", "SENTINEL reset mymaster", "SENTINEL set mymaster quorum 1", "SET greeting hello", "WAIT 1 100"}
	if got := slices.Compact(changing); !slices.Equal(got, want) {
		t.Errorf("the questions that fork the run are %q, want %q", got, want)
	}
}

func TestAFrameSaysWhenCommandsAreComing(t *testing.T) {
	player := live.NewPlayer(parse(t, "protocol: raft\nscript: [1s kill leader, 2s restart, 3s heal]"))
	for at, want := range map[engine.Time][]engine.Time{engine.Second: {2 * engine.Second, 3 * engine.Second}, 3 * engine.Second: nil} {
		if got := player.Seek(live.Position{At: at}).Print(text.English).Clusters[0].Coming; !slices.Equal(got, want) {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestALongHistoryComesInPages(t *testing.T) {
	run := parse(t, "protocol: raft\nsettings: {heartbeat: 400ms}")
	player, end := live.NewPlayer(run), 3*engine.Minute
	var times []engine.Time
	pages := 0
	for at := end; at > 0; pages++ {
		frame := player.History(live.Position{At: at, Known: -1}).Print(text.English)
		for _, e := range frame.Clusters[0].Events {
			if e.At > frame.CutOff || frame.CutOff == 0 {
				times = append(times, e.At)
			}
		}
		at = frame.CutOff
	}
	slices.Sort(times)
	if !slices.EqualFunc(times, playedTo(run[0], end).Events, func(at engine.Time, e engine.Event) bool { return at == e.At }) || pages < 3 {
		t.Errorf("%d pages hold %d events, which are not the run's", pages, len(times))
	}
}
