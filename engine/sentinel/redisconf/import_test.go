package redisconf_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/enginetest"
	"quorumlab/engine/review"
	"quorumlab/engine/scenario"
	"quorumlab/engine/sentinel/redisconf"
	"quorumlab/engine/text"
)

const (
	password = "hunter2"
	monitor  = "sentinel monitor mymaster 10.0.0.1 6379 2\n"
)

var protocol = redisconf.Protocol()

// filesOf names each text by a first line "@NAME", or else by its number.
func filesOf(contents []string) []review.File {
	var files []review.File
	for i, content := range contents {
		file := review.File{Name: fmt.Sprint("file", i+1), Content: content}
		if rest, isNamed := strings.CutPrefix(content, "@"); isNamed {
			file.Name, file.Content, _ = strings.Cut(rest, "\n")
		}
		files = append(files, file)
	}
	return files
}

// imported is everything that a person is shown: the notes, the problems and the scenario, or the error.
func imported(t testing.TB, contents ...string) string {
	t.Helper()
	return importedFor(t, "", contents...)
}

func importedFor(t testing.TB, master string, contents ...string) string {
	t.Helper()
	text, c := importAndReload(t, master, contents)
	if c == nil {
		return text
	}
	var problems string
	for _, problem := range review.Of(c).Problems {
		if problem.Severity != review.Loses {
			problems += problem.Text.Key + "\n"
		}
	}
	return problems + text
}

// importAndReload gives the notes and the scenario, with that scenario read back, or else the error.
func importAndReload(t testing.TB, master string, contents []string) (string, *engine.Config) {
	t.Helper()
	result, err := review.ToolsOf(protocol).Import(filesOf(contents), master)
	if err != nil {
		return "error: " + err.Error(), nil
	}
	file := scenario.Format(result.Config)
	reloaded, err := (scenario.Protocols{protocol}).Parse(file)
	if err != nil {
		t.Fatalf("the imported scenario does not load: %v\n%s", err, file)
	}
	var out strings.Builder
	for _, note := range append(result.Assumed, result.Ignored...) {
		fmt.Fprintln(&out, result.Config.Printer(text.English).Print(note))
	}
	return out.String() + string(file), &reloaded
}

// expectations maps the name of a case to its files, and to regular expressions that the
// import must match. One that starts with ! must not match.
type expectations map[string]struct{ files, want []string }

func (all expectations) check(t *testing.T) {
	t.Helper()
	for name, test := range all {
		got := imported(t, test.files...)
		var failed []string
		for _, want := range test.want {
			pattern, isForbidden := strings.CutPrefix(want, "!")
			if regexp.MustCompile(pattern).MatchString(got) == isForbidden {
				failed = append(failed, want)
			}
		}
		if failed != nil || strings.HasPrefix(got, "error: ") && !strings.HasPrefix(test.want[0], "error: ") {
			t.Errorf("%s: %q failed on\n%s", name, failed, got)
		}
	}
}

func samples(t testing.TB) (contents []string) {
	t.Helper()
	for _, name := range []string{"sentinel.conf", "master.conf", "replica.conf"} {
		content, err := os.ReadFile("testdata/import/" + name)
		if err != nil {
			t.Fatal(err)
		}
		contents = append(contents, string(content))
	}
	return contents
}

func TestImportOfADeployment(t *testing.T) {
	files := samples(t)
	want := imported(t, files...)
	_, file, _ := strings.Cut(want, "format: 1\n")
	enginetest.Golden(t, "import/expected.txt", file)
	for i, content := range files {
		files[i] = "\uFEFF" + strings.NewReplacer("\n", " \r\n", " ", "\t\u3000").Replace(content)
	}
	if got := imported(t, files...); got != want {
		t.Errorf("a byte order mark, CRLF and wide spaces changed the result:\n%s", got)
	}
}

func TestImportPutsFilesTogether(t *testing.T) {
	const peers = "sentinel myid %s\nsentinel known-sentinel mymaster %s 26379 %[2]s\nsentinel known-sentinel mymaster %s 26379 %[3]s\n"
	for name, test := range map[string]struct{ files, want, not []string }{
		"a lone file": {
			[]string{"sentinel monitor a redis-0.example 6379 3#注释"},
			[]string{"host: redis-0.example", "r2:", "s5:", "quorum: 3", "master-name: a", "invented s2, s3, s4 and s5"}, []string{"r3:", "s6:"},
		},
		"sentinels that list each other": {
			[]string{monitor + fmt.Sprintf(peers, "a", "b", "c"), monitor + fmt.Sprintf(peers, "b", "a", "c") + "sentinel parallel-syncs mymaster 4"},
			[]string{"s1: {kind: sentinel, host: a,", "s2: {kind: sentinel, host: b, parallel-syncs: 4,", "s3:"}, []string{"s4:"},
		},
		"two sentinels are two": {[]string{monitor, monitor}, []string{"s2:"}, []string{"s3:"}},
		"one machine, after a failover": {
			[]string{
				"sentinel monitor m1 127.0.0.1 6380 2\nsentinel known-replica m1 127.0.0.1 6381\nsentinel known-replica m1 127.0.0.1 6379",
				"port 6379\nreplicaof localhost 6380\nreplica-priority 7", "port 6380\nrepl-diskless-sync no",
			},
			[]string{"r1: {kind: replica, host: 127.0.0.1, replica-priority: 7, repl-diskless-sync: true,", "  repl-diskless-sync: false"}, []string{"r3:"},
		},
		"the master that the replicas follow": {
			[]string{monitor + "sentinel monitor other 10.0.0.9 6379 1", "replicaof 10.0.0.9 6379"},
			[]string{"master-name: other", "left-out: [mymaster]", "r1:"}, []string{"r2:"},
		},
		"two files pasted as one": {[]string{monitor + "min-slaves-to-write 1"}, []string{"min-replicas-to-write: 1"}, nil},
	} {
		got := imported(t, test.files...)
		for _, want := range test.want {
			if !strings.Contains(got, want) {
				t.Errorf("%s: no %q in\n%s", name, want, got)
			}
		}
		for _, not := range test.not {
			if strings.Contains(got, not) {
				t.Errorf("%s: %q in\n%s", name, not, got)
			}
		}
	}
}

func TestImportNamesTheLineAndCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                                                "file1: there is no Redis configuration",
		"p\x00o\x00":                                      "file1: this is not plain UTF-8",
		"sentinel resolve-hostnames yes":                  "file1: a sentinel's file needs a line",
		"\nsentinel monitor a b 6379":                     "file1:2: sentinel monitor takes 4 arguments",
		"sentinel monitor a b 99999 2":                    "file1:1: port takes a whole number from 0 to 65535",
		"sentinel monitor a b 6379 0":                     "file1:1: quorum takes a whole number from 1",
		"sentinel monitor \"a b 6379 2":                   "file1:1: a quote is opened",
		"sentinal monitor a b 6379 2":                     "file1:1: this line sets an option of Sentinel",
		monitor + monitor:                                 "file1:2: this master is already monitored",
		monitor + "sentinel down-after 5":                 "file1:2: \"sentinel\" is not followed by an option",
		"appendonly maybe":                                "file1:1: appendonly takes yes or no",
		monitor + "sentinel failover-timeout other 1":     "file1:2: this line is about a master that no",
		monitor + "sentinel failover-timeout mymaster s5": "file1:2: failover-timeout takes a whole number",
	} {
		if got := imported(t, content); !strings.HasPrefix(got, "error: "+want) {
			t.Errorf("%q gave %q, want %q", content, got, want)
		}
	}
}

func TestImportNeverRepeatsAPassword(t *testing.T) {
	for _, line := range []string{
		"requirepass %s", "requirepass \"%s", "requirepass\n%s", "requirepass=%s", "requirepas %s", "masterauth '%s' # %[1]s",
		"sentinel auth-pass mymaster %s", "sentinel auth-pass %s", "sentinel authpass mymaster %s", "sentinel %s",
		"sentinel sentinel-pass %s", "user default on >%s", "sentinel parallel-syncs mymaster %s", "sentinel parallel-syncs %s 1",
		"replicaof 10.0.0.1 6379 %s", "sentinel known-replica mymaster :%s@10.0.0.2 6379",
		"user %s on nopass", "sentinel auth-user mymaster %s", "rename-command config %s", "sentinel rename-command mymaster config %s",
		"sentinel myid %s", "requirepass ${X:-%s}", "requirepass ${%s}", "save %s", "port %s", "include %s", "replicaof redis://:%s@a 6379",
	} {
		if got := imported(t, monitor+fmt.Sprintf(line, password)); strings.Contains(got, password) {
			t.Errorf("%q leaked:\n%s", line, got)
		}
	}
}

func TestASentinelOfUnknownHostIsPlacedOrPointedOut(t *testing.T) {
	const peer = "sentinel known-sentinel mymaster 10.0.0.1 26380 bb\n"
	if got := imported(t, monitor+peer); !strings.Contains(got, "on which machine s1 runs") {
		t.Error(got)
	}
	local := strings.ReplaceAll(monitor+peer, "10.0.0.1", "127.0.0.1")
	if got := imported(t, local); !strings.Contains(got, "s1: {kind: sentinel, host: 127.0.0.1,") || strings.Contains(got, "on which machine") {
		t.Error(got)
	}
}

func TestAllThatWatchesALoopbackMasterSharesItsMachine(t *testing.T) {
	for address, host := range map[string]string{"127.0.0.1": "127.0.0.1", "::1": "localhost"} {
		got := imported(t, "sentinel monitor a "+address+" 6379 2\nsentinel known-replica a localhost 6380")
		if strings.Count(got, "host: "+host) != 6 || !strings.Contains(got, "run there too") {
			t.Error(got)
		}
	}
}

func TestAMasterCanBeChosen(t *testing.T) {
	files := []string{monitor + "sentinel monitor queue 10.0.0.9 6380 3", "replicaof 10.0.0.1 6379"}
	got := importedFor(t, "queue", files...)
	for _, want := range []string{"master-name: queue", "quorum: 3", "left-out: [mymaster]", "file2, which belongs to another master"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
	if got := importedFor(t, "shop", files...); !strings.Contains(got, "no sentinel monitors a master called shop. The files name mymaster, queue") {
		t.Error(got)
	}
}

func TestRemarksSurviveInTheScenario(t *testing.T) {
	result, err := review.ToolsOf(protocol).Import(filesOf([]string{"@my file.conf\ninclude gone.conf\nsentinel monitor a 10.0.0.1 6379 ${QUORUM}"}), "")
	if err != nil {
		t.Fatal(err)
	}
	c, err := (scenario.Protocols{protocol}).Parse(scenario.Format(result.Config))
	if err != nil {
		t.Fatal(err)
	}
	var guesses string
	for _, guess := range review.Of(&c).Guesses {
		guesses += c.Printer(text.English).Print(guess.Text) + "\n"
	}
	for _, want := range []string{"my file.conf, line 1, includes a file", "my file.conf, line 2: the variable QUORUM"} {
		if !strings.Contains(guesses, want) {
			t.Errorf("no %q in\n%s", want, guesses)
		}
	}
}
