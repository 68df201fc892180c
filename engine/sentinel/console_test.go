package sentinel_test

import (
	"fmt"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/sentinel"
)

func ask(t *testing.T, sim *engine.Sim, question string) string {
	t.Helper()
	enginetest.Do(t, sim, "ask "+question)
	for sim.Events[len(sim.Events)-1].Key == engine.EventBlocked && sim.Step(engine.MaxDuration) {
	}
	asked := enginetest.Named(sim, engine.EventAsk)
	return asked[len(asked)-1].Arg("reply").(string)
}

func wantReplies(t *testing.T, sim *engine.Sim, dialogue ...string) {
	t.Helper()
	for i := 0; i < len(dialogue); i += 2 {
		if got := ask(t, sim, dialogue[i]); !strings.Contains(got, dialogue[i+1]) {
			t.Errorf("%s gave\n%s\nwant %q", dialogue[i], got, dialogue[i+1])
		}
	}
}

func TestEveryExampleQuestionIsAnswered(t *testing.T) {
	sim, transcript := playedTo(t, "start", engine.Second), ""
	for _, name := range []string{"m", "r1", "s1"} {
		for _, question := range sim.Config.Protocol.Questions(&sim.Config, sim.Config.Nodes[sim.Config.ID(name)]) {
			transcript += fmt.Sprintf("%s> %s\n%s\n", name, question, ask(t, sim, name+" "+question))
		}
	}
	enginetest.Golden(t, "console.txt", transcript)
	if strings.Contains(transcript, "(error) ERR") {
		t.Error("an example question is not understood")
	}
}

func TestEachNodeAnswersFromItsOwnBelief(t *testing.T) {
	wantReplies(t, playedTo(t, "split-brain", 12*engine.Second),
		"s1 SENTINEL get-master-addr-by-name mymaster", `1) "m"`,
		"s2 sentinel GET-MASTER-ADDR-BY-NAME mymaster", `1) "r1"`,
		"s1 SENTINEL ckquorum mymaster", "NOQUORUM 1 usable Sentinels",
		"s2 SENTINEL ckquorum mymaster", "OK 2 usable Sentinels",
		"s1 SENTINEL replicas mymaster", "s_down,slave",
		"s1 SENTINEL failover mymaster", "NOGOODSLAVE",
		"m ROLE", `1) "master"`, "r1 ROLE", `1) "master"`, "r2 INFO replication", "master_host:r1",
		"r2 SET a b", "READONLY", "m SET a b", "OK", "m GET a", `"b"`, "r1 GET a", "(nil)",
	)
}

func TestConsoleRefusals(t *testing.T) {
	wantReplies(t, playedTo(t, "start", engine.Second),
		"s1 SENTINEL", "wrong number of arguments", "s1 SENTINEL master", "wrong number of arguments",
		"s1 SENTINEL frobnicate", "unknown subcommand", "s1 GET a", "unknown command", "m SET a", "wrong number of arguments",
		"m CONFIG SET appendonly yes", "not modelled", "m config get save", "not modelled", "m SET a b EX 1", "not modelled", "m FROB", "unknown command",
		"s1 SHUTDOWN", "not modelled", "s1 SENTINEL remove mymaster", "not modelled",
		"s1 SENTINEL master other", "No such master", "s1 SENTINEL get-master-addr-by-name other", "(nil)",
		"s1 SENTINEL set mymaster quorum 0", "Invalid argument '0'", "s1 SENTINEL set mymaster quorum 2 colour", "Unknown option",
		"s1 SENTINEL reset other*", "(integer) 0", "s1 SENTINEL failover mymaster", "OK", "s1 SENTINEL failover mymaster", "INPROG",
	)
}

func TestAValueSetByHandReplicatesAndCanBeLost(t *testing.T) {
	sim := run(t, "%s%sduration: 30s\nscript: [0s ask m SET kept 1, 1s partition, 2s ask m SET doomed 1, 9s heal]", quick, servers)
	wantReplies(t, sim, "m GET kept", `"1"`, "r2 GET kept", `"1"`, "m GET doomed", "(nil)", "m DBSIZE", "(integer) 1")
	if w := outcome.ReportOf(sim).Writes[engine.OutsideClient]; w.Acknowledged != 2 || w.Lost != 1 {
		t.Errorf("writes: %+v", w)
	}
}

func TestSentinelSetChangesOneSentinelAndSurvivesItsRestart(t *testing.T) {
	sim := run(t, "duration: 2s\nscript: [0s ask s1 SENTINEL SET mymaster quorum 4, 1s restart s1]")
	wantReplies(t, sim, "s1 SENTINEL ckquorum mymaster", "specified quorum", "s2 SENTINEL ckquorum mymaster", "OK 3")
}

func TestResetForgetsOnlyTheDead(t *testing.T) {
	sim := run(t, "duration: 14s\nscript: [0s kill s3 r2, 1s ask s1 SENTINEL RESET *]")
	wantReplies(t, sim, "s1 INFO", "slaves=1,sentinels=2", "s2 INFO", "slaves=2,sentinels=3")
}

func TestLogIsInRedissFormat(t *testing.T) {
	sim, log := engine.Run(enginetest.Ready(t, sentinel.Protocol(), "kill-master")), ""
	for _, e := range sim.Events {
		if line := sim.Config.Protocol.LogLine(&sim.Config, e); line != "" {
			log += sim.Config.Nodes[e.Node].Name + " " + line + "\n"
		}
	}
	enginetest.Golden(t, "log.txt", log)
	for _, want := range []string{"# +odown master mymaster m 6379 #quorum ", "* +convert-to-slave slave m:6379 m 6379 @ mymaster r"} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %q", want)
		}
	}
}
