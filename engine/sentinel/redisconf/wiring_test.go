package redisconf_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

const (
	open    = "protected-mode no\n"
	follows = "replicaof 10.0.0.1 6379\n"
	// noProblem forbids any but the two ways of losing writes.
	noProblem = `!problem\.`
)

// threeHosts is a cluster with some more lines in each data node's file, and in each sentinel's.
func threeHosts(server, watcher string) []string {
	var files []string
	for i := 1; i <= 3; i++ {
		role := follows
		if i == 1 {
			role = ""
		}
		files = append(files,
			fmt.Sprintf("@redis-%d.conf\nbind 10.0.0.%[1]d\n%s%s%s", i, open, role, server),
			fmt.Sprintf("@sentinel-%d.conf\nbind 10.0.0.%[1]d\n%s%s", i, monitor, watcher))
	}
	return files
}

func TestImportComparesPasswordsAndEvaluatesACLs(t *testing.T) {
	const (
		both     = "requirepass a#b\nmasterauth \"a\\x23b\" # it's the same\n"
		asUser   = "sentinel auth-user mymaster w\nsentinel auth-pass mymaster secret\n"
		withPass = "sentinel auth-pass mymaster 'a#b'\n"
	)
	acl := func(rules string) []string { return threeHosts("user w "+rules, asUser) }
	hash := fmt.Sprintf("%x", sha256.Sum256([]byte("secret")))
	expectations{
		"quotes and escapes":       {threeHosts(both, withPass), []string{noProblem}},
		"another letter case":      {threeHosts(both, "sentinel auth-pass mymaster A#B"), []string{"problem.watching"}},
		"a dollar sign":            {threeHosts("requirepass pa$WORD\nmasterauth pa$WORD", "sentinel auth-pass mymaster pa$WORT"), []string{"problem.watching"}},
		"a variable":               {threeHosts("requirepass ${A}\nmasterauth {{ b }}", withPass), []string{noProblem, `m: .*guessed: \[password`}},
		"a variable, but not sent": {threeHosts("requirepass ${A}\nmasterauth ${A}", ""), []string{"problem.watching"}},
		"a hash":                   {acl("on #" + hash + " &* +@all"), []string{noProblem, "!" + hash}},
		"a removed hash":           {acl("on >secret >other !" + hash + " &* +@all\nrequirepass x"), []string{"problem.watching"}},
		"off":                      {acl("on >secret &* +@all off"), []string{`users: \[\w=off`}},
		"reset":                    {acl("on >secret &* +@all reset on >secret +ping"), []string{":info", "!:ping"}},
		"no channels":              {acl("on >secret +@all"), []string{":channel", "problem.listening"}},
		"channels by default":      {threeHosts("user w on >secret +@all\nacl-pubsub-default allchannels", asUser), []string{noProblem}},
		"a pattern":                {acl("on >secret resetchannels &__sentinel__:* +@all"), []string{noProblem}},
		"without @dangerous":       {acl("on >secret &* +@all -@dangerous"), []string{":info", ":slaveof", ":config", ":client", ":psync", "!:exec"}},
		"subcommands given back":   {acl("on >secret &* +@all -@admin +slaveof +config|rewrite +client|kill"), []string{noProblem}},
		"REPLICAOF is no SLAVEOF":  {acl("on >secret &* +@all -@admin +replicaof +config +client"), []string{":slaveof", "!:config"}},
		"a selector":               {acl("on >secret +@all (+@pubsub &*)"), []string{noProblem}},
		"SYNC for PSYNC":           {threeHosts("user default on nopass &* +@all -psync", ""), []string{noProblem}},
		"no REPLCONF":              {threeHosts("user default on nopass &* +@all -replconf", ""), []string{"default:replconf"}},
		"a user line beats requirepass": {
			threeHosts("user default on nopass ~* &* +@all\n"+both, withPass), []string{"default=nopass", "problem.copying"},
		},
		"so does an aclfile": {
			append(threeHosts("requirepass x\naclfile /etc/users.acl", asUser), "@users.acl\nuser w on >secret &* +@all"),
			[]string{noProblem, "default=nopass", "users@users.acl:1", "!r3:"},
		},
		"an aclfile that was not passed": {threeHosts("aclfile users.acl", asUser), []string{noProblem, "takes its users from a file"}},
		"nodes with no file": {
			[]string{"requirepass x\nmasterauth x\nrename-command config y\ntls-port 6379\nport 0\ntls-replication yes"}, []string{noProblem, "s3:", "r2:"},
		},
		"a lone sentinel": {[]string{monitor + asUser + "requirepass z\ntls-replication yes\ntls-port 26379\nport 0"}, []string{noProblem}},
	}.check(t)
}

func TestImportFollowsRenames(t *testing.T) {
	expectations{
		"told in another case": {threeHosts("rename-command CONFIG abc", "sentinel rename-command mymaster config ABC"), []string{noProblem}},
		"told another name":    {threeHosts("rename-command CONFIG abc", "sentinel rename-command mymaster config abd"), []string{"problem.promoting"}},
		"told of REPLICAOF":    {threeHosts(`rename-command SLAVEOF ""`, "sentinel rename-command mymaster slaveof replicaof"), []string{noProblem}},
		"REPLICAOF alone":      {threeHosts(`rename-command REPLICAOF ""`, ""), []string{noProblem}},
		"renamed twice":        {threeHosts("rename-command info a\nrename-command a info", ""), []string{noProblem}},
		"PSYNC and SYNC":       {threeHosts("rename-command psync a\nrename-command sync b", ""), []string{"problem.copying"}},
	}.check(t)
}

func TestImportReadsSettingsAsRedisDoes(t *testing.T) {
	expectations{
		"save adds up":           {threeHosts("save 9 1\nsave \"8 2\"", ""), []string{`\n  save: \[9, 1, 8, 2\]`}},
		"but not after include":  {append(threeHosts("include base.conf\nsave 9 1\nsave 8 2", ""), "@base.conf\nhz 10"), []string{`\n  save: \[8, 2\]`, "!r3:"}},
		"one node has none":      {[]string{monitor, open, open + follows + `save ""`}, []string{`m: .*save: \[3600`, `!r1: .*save: `, `!\n  save`}},
		"an include comes later": {append(threeHosts("replica-priority 5\ninclude /etc/conf.d/*.conf", ""), "@conf.d/a.conf\nreplica-priority 0"), []string{"problem.priority", "priority@a.conf:1"}},
		"a ring of includes":     {[]string{"@a.conf\ninclude b.conf", "@b.conf\n\ninclude a.conf"}, []string{"error: b.conf:2: this include leads back"}},
		"sync files are deleted": {threeHosts("save \"\"\nrepl-diskless-sync no\nrdb-del-sync-files yes", ""), []string{"sync-delay: 0", "!sync: false"}},
		"unless it saves":        {threeHosts("repl-diskless-sync no\nrdb-del-sync-files yes", ""), []string{"sync: false"}},
		"a unit is dropped":      {[]string{monitor + "sentinel down-after-milliseconds mymaster 5s"}, []string{"down-after-milliseconds: 5\n", "only the digits"}},
		"Valkey":                 {threeHosts("requirepass x\nprimaryauth x", "sentinel auth-pass mymaster x"), []string{noProblem, "product: valkey", "backlog-size: 10mb"}},
		"the last line counts":   {threeHosts("replica-priority 0\nport 6380\nport 6379\nreplica-priority 7", ""), []string{noProblem, "!r3:"}},
		"any name":               {[]string{`sentinel monitor "a, b" fd00:: 6379 2`}, []string{"master-name: a__b", "host: 'fd00::0'"}},
	}.check(t)
}

func TestImportFindsTheNodeOfEachFile(t *testing.T) {
	const known = "sentinel known-replica mymaster 10.0.0.3 6379\nsentinel known-replica mymaster 10.0.0.2 6379\n"
	changed := func(changes map[int]string) []string {
		files := threeHosts("", "")
		for i, content := range changes {
			files[i] = content
		}
		return files
	}
	const local = "sentinel monitor mymaster 127.0.0.1 6379 2"
	expectations{
		"by order": {
			[]string{monitor + known, open + follows, open + follows, open},
			[]string{`m: .*file4`, `r1: .*10.0.0.2.*guessed: \[file.*file2`, `r2: .*10.0.0.3.*file3`, "!r3:"},
		},
		"by folder": {
			[]string{"@b/redis.conf\n" + open + follows, "@a/redis.conf\n" + open, "@a/sentinel.conf\n" + monitor, "@b/sentinel.conf\nbind 10.0.0.2\n" + monitor},
			[]string{`r1: .*10.0.0.2.*guessed: \[host.*b%2Fredis.conf`, `s1: .*10.0.0.1.*guessed: \[host`},
		},
		"by the address in its name": {[]string{monitor + known, "@10.0.0.3.conf\n" + open + follows}, []string{`r1: .*10.0.0.3`, `r2: .*alive`}},
		"a chain without binds": {
			[]string{monitor, open, open + "replicaof 10.0.0.2 6379", open + follows}, []string{`r1: .*replicaof: r2`, `r2: .*10.0.0.2`, "!r3:"},
		},
		"a mistyped replicaof":        {changed(map[int]string{2: "bind 10.0.0.2\nreplicaof 10.0.0.9 6379\n" + open}), []string{"replicaof: nobody", "!r3:"}},
		"no replicaof":                {changed(map[int]string{2: "bind 10.0.0.2\n" + open}), []string{"r1: .*replicaof: no-one"}},
		"a name for the master":       {changed(map[int]string{2: "bind 10.0.0.2\nreplicaof cache 6379\n" + open}), []string{noProblem, "!r3:", "another host name"}},
		"monitored by name":           {[]string{"sentinel monitor a cache 6379 2", "bind 10.0.0.1\n" + open, open + follows}, []string{noProblem, "!r2:"}},
		"a mistyped monitor":          {[]string{"sentinel monitor a 10.0.0.9 6379 2", "bind 10.0.0.1\n" + open, open + follows}, []string{`m: .*address: nobody.*guessed: \[address`, "!r2:"}},
		"one monitors loopback":       {changed(map[int]string{1: "bind 10.0.0.1\n" + local}), []string{"s1: .*monitor-alias: loopback", "!s2: .*monitor-alias", "!c1: .*host"}},
		"each monitors loopback":      {[]string{"bind 10.0.0.1 ::1", "bind 10.0.0.2\n" + follows, "bind 10.0.0.1\n" + local, "bind 10.0.0.2\n" + local}, []string{"m: .*address: loopback", "s2: .*monitor: r1"}},
		"all on loopback":             {[]string{local, "bind 127.0.0.1", "port 6380\nreplicaof localhost 6379"}, []string{noProblem, "c1: .*host: 127.0.0.1"}},
		"an announced address":        {changed(map[int]string{2: "bind 10.0.0.2\nreplica-announce-ip 10.9.9.9\n" + open + follows}), []string{noProblem, `r1: .*host: 10.0.0.2.*guessed: \[address`}},
		"the address of another node": {changed(map[int]string{2: "bind 10.0.0.2\nreplica-announce-ip 10.0.0.3\n" + open + follows}), []string{"r1: .*address: r2"}},
		"two addresses of one machine": {
			changed(map[int]string{0: "bind 192.168.0.1 10.0.0.1\n" + open}), []string{noProblem, "m: .*host: 192.168.0.1", "s1: .*host: 192.168.0.1"},
		},
		"a replica listed on loopback": {[]string{monitor + "sentinel known-replica mymaster 127.0.0.1 6380"}, []string{"on loopback at port 6380"}},
		"a host called as a node":      {[]string{"sentinel monitor a r1 6379 2"}, []string{"host: host-r1"}},
		"both ports":                   {threeHosts("tls-port 6380", ""), []string{noProblem, "!tls: true"}},
		"TLS between replicas only": {
			[]string{monitor, open + "tls-port 6380", open + "tls-port 6380\ntls-replication yes\nreplicaof 10.0.0.1 6380"},
			[]string{"r1: .*replicaof-other-address: true.*tls: true", "!r2:", "problem.watching-next"},
		},
	}.check(t)
}
