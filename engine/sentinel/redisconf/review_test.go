package redisconf_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/outcome"
	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/redisconf"
	"quorumlab/engine/text"
)

type options = map[string]string

// sound is a cluster with no problem until it gets more options: by a node's name, or for all "data" or "sentinels".
func sound(t *testing.T, more options) engine.Config {
	t.Helper()
	src := "settings: {down-after-milliseconds: 2000, failover-timeout: 6000, persistence: true, min-replicas-to-write: 1}\nnodes:\n"
	for _, node := range [][3]string{
		{"m", "data", "kind: master, host: a"}, {"r1", "data", "kind: replica, host: b"}, {"r2", "data", "kind: replica, host: c"},
		{"s1", "sentinels", "kind: sentinel, host: a, known: m"}, {"s2", "sentinels", "kind: sentinel, host: b, known: m"},
		{"s3", "sentinels", "kind: sentinel, host: c, known: m"}, {"c1", "", "kind: client"},
	} {
		entries := slices.DeleteFunc([]string{node[2], more[node[0]], more[node[1]]}, func(entry string) bool { return entry == "" })
		src += fmt.Sprintf("  %s: {%s}\n", node[0], strings.Join(entries, ", "))
	}
	return enginetest.Config(t, redisconf.Protocol(), src)
}

func reviewed(t *testing.T, c engine.Config) review.Review {
	t.Helper()
	r := review.Of(&c)
	var texts []text.Text
	for _, p := range r.Problems {
		texts = append(texts, p.Text, p.Fix)
	}
	for _, g := range r.Guesses {
		texts = append(texts, g.Text)
		for _, choice := range g.Choices {
			texts = append(texts, choice.Label)
		}
	}
	for lang := range text.Common {
		for _, content := range texts {
			if sentence := c.Printer(lang).Print(content); strings.Contains(sentence, text.Missing) {
				t.Errorf("%s lacks a word: %s", content.Key, sentence)
			}
		}
	}
	return r
}

func edited(t *testing.T, c engine.Config, edits []review.Edit) engine.Config {
	t.Helper()
	next, err := review.Edited(c, edits)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

// recovers reports whether the clients can write again after the master is killed.
func recovers(c engine.Config) bool {
	c.Script, c.Duration = []engine.Command{{At: engine.Second, Verb: engine.Kill, Groups: [][]string{{"m"}}}}, 40*engine.Second
	return outcome.Total(outcome.Tallies(engine.Run(c))).Recovered
}

// A problem stops a failover exactly when the review says that it does, and its edits put it right.
func TestEachProblemIsAsBadAsItSaysAndItsFixWorks(t *testing.T) {
	const locked = "requirepass: p, masterauth: p"
	for _, test := range []struct {
		key     string
		stops   bool
		options options
	}{
		{"writing", true, options{"data": "protected-mode: true"}},
		{"watching", true, options{"data": locked}},
		{"watching", false, options{"data": locked, "s1": "auth-pass: p", "s2": "auth-pass: p", "s3": "auth-pass: q"}},
		{"watching", true, options{"data": "tls: true, tls-replication: true", "sentinels": "tls: true"}},
		{"watching-next", true, options{"r1": "bind: loopback", "r2": "address: nobody"}},
		{"watching-next", true, options{"r1": "requirepass: p", "r2": "requirepass: q"}},
		{"inquiring", true, options{"data": "rename-command: info=x"}},
		{"greeting", true, options{"data": "rename-command: publish"}},
		{"listening", true, options{"data": `acl-denies: ["default:channel"]`, "sentinels": "quorum: 3"}},
		{"promoting", true, options{"data": "rename-command: config"}},
		{"promoting", true, options{"data": `users: [w=p], acl-denies: ["w:slaveof", "w:client"]`, "sentinels": "auth-user: w, auth-pass: p"}},
		{"voting", true, options{"s1": "requirepass: p", "s2": "requirepass: q", "s3": "requirepass: r"}},
		{"voting", false, options{"s3": "bind: loopback"}},
		{"copying", true, options{"data": "requirepass: p", "sentinels": "auth-pass: p"}},
		{"copying", true, options{"data": "masterauth: p"}},
		{"rejoining", false, options{"data": "requirepass: p", "r1": "masterauth: p", "r2": "masterauth: p", "sentinels": "auth-pass: p"}},
		{"registering", true, options{"data": "rename-command: replconf"}},
		{"inquiring", true, options{"m": "rename-command: info"}},
		{"promoting", true, options{"r1": "rename-command: config, replica-priority: 1"}},
		{"promoting", true, options{"r2": "rename-command: config"}}, // the new master is left short of min-replicas-to-write
		{"min-replicas.now", true, options{"data": "min-replicas-to-write: 3"}},
		{"myid", true, options{"sentinels": "myid: x"}},
		{"name", true, options{"s2": "master-name: b", "s3": "master-name: c"}},
		{"name", false, options{"s3": "master-name: c"}},
		{"monitor", true, options{"s2": "monitor-alias: b", "s3": "monitor-alias: c"}},
		{"monitor.loopback", false, options{"s3": "monitor-alias: loopback"}},
		{"quorum", true, options{"sentinels": "quorum: 4"}},
		{"dead-voters", false, options{"s3": "down: true"}},
		{"replicaof.nobody", true, options{"r1": "replicaof: nobody", "r2": "replicaof: nobody"}},
		{"replicaof.none", true, options{"r1": "replicaof: no-one", "r2": "replicaof: no-one"}},
		{"replicaof.chain", false, options{"r2": "replicaof: r1"}},
		{"priority", true, options{"data": "replica-priority: 0"}},
		{"min-replicas", true, options{"data": "min-replicas-to-write: 2"}},
	} {
		t.Run(test.key, func(t *testing.T) {
			t.Parallel()
			c := sound(t, test.options)
			problems := reviewed(t, c).Problems
			if len(problems) == 0 || problems[0].Text.Key != "problem."+test.key || (problems[0].Severity == review.Stops) != test.stops || recovers(c) == test.stops {
				t.Fatalf("with %v it recovers: %v\n%+v", test.options, recovers(c), problems)
			}
			for _, p := range problems {
				c = edited(t, c, p.Edits)
			}
			if left := reviewed(t, c).Problems; len(left) > 0 || !recovers(c) {
				t.Errorf("after the fix of %v it recovers: %v\n%+v", test.options, recovers(c), left)
			}
		})
	}
}

func TestOneCauseIsOneProblem(t *testing.T) {
	for _, more := range []options{
		{"data": "protected-mode: true"},
		{"data": "requirepass: p, masterauth: p"},
		{"data": "masterauth: p"},
		{"data": "requirepass: p, masterauth: p, rename-command: auth=x", "sentinels": "auth-pass: p, sentinel-rename-command: auth=x"},
	} {
		c := sound(t, more)
		if problems := reviewed(t, c).Problems; len(problems) != 1 || !recovers(edited(t, c, problems[0].Edits)) {
			t.Errorf("%v: %+v", more, problems)
		}
	}
}

func TestALookAlikeRaisesNoAlarm(t *testing.T) {
	for _, more := range []options{
		nil,
		{"data": "requirepass: p, masterauth: p, protected-mode: true", "sentinels": "auth-pass: p, requirepass: q"},
		{"sentinels": "auth-pass: p"},
		{"data": "rename-command: config=x", "sentinels": "sentinel-rename-command: config=x"},
		{"data": "tls: true, tls-replication: true", "sentinels": "tls: true, tls-replication: true"},
		{"s1": "myid: a, monitor: r1, config-epoch: 3", "s2": "myid: b, config-epoch: 4", "s3": "config-epoch: 4"},
		{"r1": "replica-priority: 0", "sentinels": "quorum: 3"},
	} {
		if c := sound(t, more); len(reviewed(t, c).Problems) > 0 || !recovers(c) {
			t.Errorf("%v: %+v", more, reviewed(t, c).Problems)
		}
	}
}

func TestAReplicaThatIsPromotedWithoutTheDataIsALoss(t *testing.T) {
	c := sound(t, options{"data": "requirepass: p, min-replicas-to-write: 0", "sentinels": "auth-pass: p"})
	for _, name := range []string{"s1", "s2", "s3"} {
		c = edited(t, c, []review.Edit{{Node: name, Option: "known", Value: "m r1 r2"}})
	}
	if worst := reviewed(t, c).Problems[0]; worst.Text.Key != "problem.promoted-empty" || worst.Severity != review.Loses || !recovers(c) {
		t.Errorf("%+v", worst)
	}
}

func TestAFailureThatNoCheckExplainsIsStillReported(t *testing.T) {
	c := enginetest.Config(t, redisconf.Protocol(), "network: {delay: 300ms}\nsettings: {down-after-milliseconds: 2000, failover-timeout: 6000}")
	if worst := reviewed(t, c).Problems[0]; worst.Text.Key != "problem.trial" || worst.Severity != review.Stops || recovers(c) {
		t.Errorf("%+v", worst)
	}
}

// The slowest review is of a cluster that never fails over, under Redis's default timeouts.
func BenchmarkReview(b *testing.B) {
	c := enginetest.Config(b, redisconf.Protocol(), `nodes:
  m: {kind: master}
  r1: {kind: replica, replica-priority: 1, rename-command: config}
  r2: {kind: replica}
  s1: {kind: sentinel}
  s2: {kind: sentinel}
  s3: {kind: sentinel}
  c1: {kind: client}`)
	for b.Loop() {
		review.Of(&c)
	}
}

func TestAProblemThatLosesWritesHasARunThatLosesThem(t *testing.T) {
	for key, more := range map[string]options{
		"no-disk":   {"data": "persistence: false"},
		"snapshots": {"data": "persistence: false, save: [10, 1]"},
		"unfenced":  {"data": "min-replicas-to-write: 0, min-replicas-max-lag: 1"},
	} {
		c := sound(t, more)
		problem := reviewed(t, c).Problems[0]
		lost := func(c engine.Config) int {
			c.Script, c.Duration = problem.Script, problem.Duration
			return outcome.Total(outcome.Tallies(engine.Run(c))).Lost()
		}
		if before, after := lost(c), lost(edited(t, c, problem.Edits)); problem.Text.Key != "problem."+key || before == 0 || after > before/4 {
			t.Errorf("%s: %s loses %d writes, and %d after its fix", key, problem.Text.Key, before, after)
		}
	}
}

func TestAProblemPointsAtItsFileAndLine(t *testing.T) {
	c := sound(t, options{
		"m":  `source: [redis+1.conf, "rename-command@:7"], rename-command: config`,
		"r1": `source: [two.conf, "rename-command@common.conf:3"], rename-command: config`,
		"r2": `source: [three.conf], rename-command: config`,
	})
	want := []review.Place{{File: "redis 1.conf", Line: 7}, {File: "common.conf", Line: 3}, {File: "three.conf"}}
	if got := reviewed(t, c).Problems[0].Places; !slices.Equal(got, want) {
		t.Errorf("%v", got)
	}
}

func TestEveryGuessCanBeAnsweredAndKeepsItsAnswer(t *testing.T) {
	c := sound(t, options{
		"m": "source: m.conf, requirepass: p, guessed: [protected, password]", "r1": "source: r.conf, guessed: [address, file, host]",
		"r2": "guessed: [invented]", "s2": "guessed: [alive, settings]", "s3": "guessed: [invented]",
	})
	guesses := reviewed(t, c).Guesses
	if len(guesses) != 10 || reviewed(t, c).Invented != engine.SetOf(c.ID("r2"), c.ID("s3")) {
		t.Fatalf("%+v", guesses)
	}
	for _, guess := range guesses {
		for j, choice := range guess.Choices {
			after := reviewed(t, edited(t, c, choice.Edits)).Guesses
			same := func(g review.Guess) bool { return reflect.DeepEqual(g.Text, guess.Text) }
			if i := slices.IndexFunc(after, same); i >= 0 && !after[i].Choices[j].Chosen {
				t.Errorf("%s does not keep %s", guess.Text.Key, choice.Label.Key)
			}
		}
	}
}
