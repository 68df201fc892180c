package redisconf_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"quorumlab/engine/review"
)

// FuzzImport checks that any two texts give an error or a scenario that loads, and that neither shows a password.
func FuzzImport(f *testing.F) {
	files := samples(f)
	for _, other := range []string{files[1], files[2], monitor, composeWithFiles, bitnami, configMap, rawMasters, session, info} {
		f.Add(files[0], other, uint8(0))
		f.Add(other, "", uint8(1))
	}
	cluster := threeHosts("user w on >x &* +@all (+ping)\nrename-command config y\ninclude a.conf", "sentinel auth-user mymaster w")
	f.Add(strings.ReplaceAll(strings.Join(cluster, "\n"), "@", "# "), "@a.conf\ntls-port ${P:-1}", uint8(2))
	const secret = "0f8e2c71d4"
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(secret)))
	lines := []string{"requirepass ", "masterauth ", "user default on >", "sentinel auth-pass mymaster ", "sentinel sentinel-pass "}
	f.Fuzz(func(t *testing.T, first, second string, which uint8) {
		texts := []string{first + "\n" + lines[int(which)%len(lines)] + secret + "\n"}
		if second != "" {
			texts = []string{second, texts[0]}
		}
		// Without the added line, which no YAML would survive, the other forms are read too.
		got := shown(t, texts...) + shown(t, first)
		if !strings.Contains(first+second, secret) && strings.Contains(got, secret) || strings.Contains(got, hash) {
			t.Errorf("a password leaked:\n%s", got)
		}
	})
}

// shown leaves out the review, whose runs would slow the fuzzer down.
func shown(t *testing.T, contents ...string) string {
	t.Helper()
	text, _ := importAndReload(t, "", contents)
	return text
}

// BenchmarkImport reads files at the limit on their size, each made of what costs most.
func BenchmarkImport(b *testing.B) {
	for name, line := range map[string]string{
		"masters": "sentinel monitor m%d 10.0.0.1 6379 2\n", "users": "user u%d on >a +@all\n", "includes": "include %d.conf\n",
		"renames": "rename-command a%d b\n", "variables": "save ${A%d}\n", "comments": "# %d\n",
	} {
		var text strings.Builder
		for i := 0; text.Len() < 250<<10; i++ {
			fmt.Fprintf(&text, line, i)
		}
		files := filesOf(append(threeHosts("", ""), "@big.conf\n"+text.String()))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := review.ToolsOf(protocol).Import(files, ""); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// TestEveryFileIsOneNodeOrIsNamedAsIgnored draws files from lines that decide who is who.
func TestEveryFileIsOneNodeOrIsNamedAsIgnored(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	oneOf := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	fill := regexp.MustCompile(`HOST|PORT|WORD`)
	shared := []string{"bind HOST", "bind HOST HOST", "port PORT", "tls-port PORT", "tls-replication yes", "requirepass WORD", "aclfile gone", "user WORD on >WORD +@all"}
	server := append([]string{"replicaof HOST PORT", "replicaof HOST 6379", "replica-announce-ip HOST", "replica-announce-port PORT", "masterauth WORD"}, shared...)
	watcher := append([]string{
		"sentinel known-replica a HOST PORT", "sentinel known-sentinel a HOST PORT WORD", "sentinel myid WORD", "sentinel config-epoch a PORT",
		"sentinel announce-ip HOST", "sentinel auth-pass a WORD", "sentinel auth-user a WORD",
	}, shared...)
	for range 2000 {
		var files []string
		for i := range 1 + random.IntN(6) {
			text, lines := "hz 10", server
			if random.IntN(2) == 0 {
				text, lines = "sentinel monitor a HOST "+oneOf("6379", "6379", "PORT")+" 2", watcher
			}
			for _, line := range random.Perm(len(lines))[:random.IntN(5)] {
				text += "\n" + lines[line]
			}
			files = append(files, fmt.Sprintf("@f%d.conf\n", i)+fill.ReplaceAllStringFunc(text, func(slot string) string {
				return map[string]string{
					"HOST": oneOf("10.0.0.1", "10.0.0.2", "10.0.0.3", "127.0.0.1", "0.0.0.0", "cache", "cache.example", "${H}"),
					"PORT": oneOf("6379", "6380", "26379", "0"), "WORD": oneOf("x", "y", "${Z}"),
				}[slot]
			}))
		}
		got := shown(t, files...)
		for _, file := range filesOf(files) {
			if strings.Count(got, "source: ["+file.Name)+strings.Count(got, file.Name+", which") != 1 {
				t.Fatalf("%s is not exactly one node, given\n%s\n\n%s", file.Name, strings.Join(files, "\n"), got)
			}
		}
	}
}
