package redisconf_test

import (
	"fmt"
	"strings"
	"testing"
)

const (
	composeWithFiles = `@compose.yml
x-common: &common
  image: valkey/valkey:9
  environment: [PASS]
services:
  web: {image: nginx}
  one:
    <<: *common
    command: valkey-server /conf/valkey.conf --requirepass ${PASS}
    volumes: ["./one:/conf"]
  two:
    <<: *common
    command: [--replicaof, one, "6379", --appendonly yes, --masterauth, "${PASS}", --requirepass, "${PASS}"]
  watch:
    <<: *common
    scale: 3
    command:
      - sh
      - -c
      - |
        # Don't start before the file is there.
        cat <<EOF > /s.conf
        sentinel monitor shop one 6379 2
        EOF
        echo "sentinel auth-pass shop $$PASS" >> /s.conf && exec valkey-sentinel /s.conf
`
	bitnami = `services:
  a:
    image: bitnami/redis:7.4
    environment: {REDIS_REPLICATION_MODE: master, REDIS_PASSWORD: hunter2, REDIS_DISABLE_COMMANDS: "FLUSHALL,CONFIG"}
  b:
    image: docker.io/bitnami/redis
    environment: [REDIS_REPLICATION_MODE=slave, REDIS_MASTER_HOST=a, REDIS_MASTER_PASSWORD=hunter2, REDIS_PASSWORD=hunter2]
  s:
    image: bitnami/redis-sentinel
    deploy: {replicas: 2}
    environment: {REDIS_MASTER_HOST: a, REDIS_MASTER_PASSWORD_FILE: /run/secrets/a}
`
	configMap = `kind: Service
apiVersion: v1
---
apiVersion: v1
kind: ConfigMap
data:
  start.sh: exec redis-server
  common.conf: |
    replica-priority 0
  replica.conf: |
    include /etc/redis/common.conf
    replicaof cache-0 6379
  sentinel.conf: "sentinel monitor shop cache-0.cache 6379 2"
`
	rawMasters = "name\nshop\nip\n10.0.0.1\nport\n6379\nrunid\n\nflags\nmaster\nnum-slaves\n2\nnum-other-sentinels\n3\nquorum\n3\n"
	session    = `10.0.0.7:26379> SENTINEL masters
1)  1) "name"
    2) "shop"
    3) "ip"
    4) "10.0.0.1"
    5) "quorum"
    6) "1"
$ redis-cli -a hunter2 -p 26379 sentinel replicas shop
1) 1# "name" => "10.0.0.2:6379"
   2# "ip" => "10.0.0.2"
   3# "flags" => "slave"
   4# "slave-priority" => "0"
10.0.0.7:26379> SENTINEL sentinels shop
1)  1) "name"
    2) "b"
    3) "ip"
    4) "10.0.0.8"
    5) "flags"
    6) "s_down,sentinel,disconnected"
`
	info = "# Server\r\nconfig_file:/etc/redis.conf\r\n\r\n# Replication\r\nrole:master\r\nconnected_slaves:1\r\nslave0:ip=10.0.0.2,port=6379,state=online,offset=420,lag=0\r\n"
)

func TestImportSplitsAPastedText(t *testing.T) {
	var plain, tail, commented string
	for _, file := range filesOf(threeHosts("", "")) {
		plain += file.Content
		tail += "==> " + file.Name + " <==\n" + file.Content + "\n"
		commented += "# --- " + file.Name + " ---\n" + file.Content
	}
	whole := []string{noProblem, "r2: .*10.0.0.3", "s3: .*10.0.0.3", "!r3:", "!s4:", "!guessed"}
	expectations{
		"with nothing between": {[]string{plain}, append(whole, "as 6 files")},
		"under headings":       {[]string{tail}, append(whole, "redis-2.conf, 'bind@:1'")},
		"under comments":       {[]string{commented}, append(whole, "sentinel-3.conf")},
		"a replica after its sentinel": {
			[]string{monitor + "bind 10.0.0.2\n\nrequirepass x\n" + follows + "replica-priority 0"}, []string{"r1: .*priority: 0.*requirepass", "!r2:"},
		},
		"files full of comments": {
			[]string{monitor + "#\n#\n#\nbind 10.0.0.2\n#\n" + open + "#\n" + follows}, []string{"r1: .*10.0.0.2", "start at lines 1, 5"},
		},
		"a long preface": {
			[]string{open + monitor + strings.Repeat("#\n", 80) + "bind 10.0.0.2\n" + open + follows}, []string{"r1: .*10.0.0.2", "lines 1, 83"},
		},
		"one file with such a comment": {[]string{"@a.conf\nport 26379\n# other.conf\n" + monitor + "masterauth x"}, []string{"s1: .*a.conf", "!files, which"}},
	}.check(t)
}

func TestImportReadsTemplatesAndYAML(t *testing.T) {
	expectations{
		"defaults": {
			[]string{"sentinel monitor {{ name }} $HOST ${PORT:-6380} {{ q | default(3) }}\nsentinel failover-timeout {{ name }} <%= @wait %>"},
			[]string{"quorum: 3", "master-name: name", "variable wait has no value", "variable HOST"},
		},
		"a .env file": {[]string{"sentinel monitor a b 6379 ${Q:-2}", "@.env\nexport Q='4'"}, []string{"quorum: 4"}},
		"a ConfigMap": {[]string{configMap}, []string{"problem.priority", "priority@common.conf:1", "start.sh, which holds no", "!r2:", "!protected-mode: true"}},
		"Compose": {
			[]string{composeWithFiles, "@one/valkey.conf\nmasterauth hunter2\nappendonly yes", "@.env\nPASS=hunter2"},
			[]string{noProblem, "product: valkey", "!m: .*config-rewrite", "r1: .*config-rewrite: false", "persistence@valkey.conf:2", "s3: .*watch-3", "web, which", "!r2:", "!hunter2", "!password"},
		},
		"without its mounted file": {[]string{composeWithFiles}, []string{noProblem, "line 8: this service reads a configuration file that was not passed"}},
		"Bitnami": {
			[]string{bitnami}, []string{`m: .*rename-command: \[config\]`, "!problem.watching", "down-after-milliseconds: 60000", "persistence: true", "s2:", "!s3:", "!r2:", "!hunter2"},
		},
	}.check(t)
}

func TestImportReadsTheOutputOfRedisCLI(t *testing.T) {
	const listed = "sentinel known-replica mymaster 10.0.0.2 6379\nsentinel known-replica mymaster 10.0.0.3 6379\n"
	expectations{
		"raw":               {[]string{rawMasters}, []string{"quorum: 3", "r2: .*invented", "s4:", "!s5:"}},
		"a whole session":   {[]string{session}, []string{"s1: .*10.0.0.7", "s2: .*down: true", "problem.priority", "problem.dead-voters", "!alive", "!s3:", "!hunter2"}},
		"INFO":              {[]string{info}, []string{"r1: .*10.0.0.2", "!m: .*10.0.0.2", "!r2:"}},
		"INFO on loopback":  {[]string{strings.Replace(info, "10.0.0.2", "127.0.0.1", 1)}, []string{noProblem, "r1: .*127.0.0.1", "!r2:"}},
		"INFO beside files": {[]string{monitor + listed, info}, []string{"!r1: .*(alive|down)", "r2: .*10.0.0.3.*down: true"}},
		"a replica's INFO":  {[]string{"role:slave\nmaster_host:a\nmaster_port:6379\nmaster_link_status:down\nslave_priority:7"}, []string{"m: .*host: a", "priority: 7", "link to the master is down"}},
	}.check(t)
}

func TestImportRefusesOtherFormsByName(t *testing.T) {
	for content, want := range map[string]string{
		"sentinel:\n  enabled: true":                         "Helm values.*kubectl exec",
		"apiVersion: apps/v1\nkind: StatefulSet":             "no ConfigMap",
		"protocol: raft":                                     "a scenario already",
		"a: [\n" + password:                                  "not valid YAML",
		"services:\n  web: {image: nginx}":                   "no service",
		"1:X 02 Jan 2027 10:00:00.000 # +sdown master a b 1": "a log.*config_file",
		"#!/bin/sh\nredis-server":                            "a script",
		"Dear all,\nthe master is down.\nport 6379":          "only 1 of its 3 lines.*config_file",
		"port 1\n{% if a %}\n" + follows + "{% endif %}":     "file1:2: this template has a condition",
	} {
		expectations{content: {[]string{content}, []string{"error: .*" + want, "!" + password}}}.check(t)
	}
}

func TestImportRefusesWhatWouldGrowWithoutBound(t *testing.T) {
	var doubling []string
	for i := range 60 {
		doubling = append(doubling, fmt.Sprintf("@%d.conf\ninclude %d.conf\ninclude %[2]d.conf", i, i+1))
	}
	aliases := "x: &big {" + strings.Repeat("a: b, ", 10000) + "}\nservices:\n"
	for i := range 10000 {
		aliases += fmt.Sprintf("  s%d: *big\n", i)
	}
	expectations{
		"includes that double":  {doubling, []string{"error: .*too large"}},
		"aliases":               {[]string{aliases}, []string{"error: .*too large"}},
		"a merge of itself":     {[]string{"services:\n  a: &a {<<: *a}"}, []string{"error: "}},
		"a million containers":  {[]string{"services:\n  a: {image: redis, deploy: {replicas: 1000000}}"}, []string{"error: .*limit of 64 nodes"}},
		"a million replicas":    {[]string{strings.Replace(rawMasters, "\n2\n", "\n1000000\n", 1)}, []string{"error: .*limit of 64 nodes"}},
		"a thousand pasted":     {[]string{strings.Repeat("port 26379\n"+monitor, 1000)}, []string{"error: .*limit of 128 files"}},
		"a file copied to grow": {[]string{"services:\n  a:\n    command: [sh, -c, 'echo hz 1 > a;" + strings.Repeat("echo hz 1 >> a; cp a b;", 9000) + "']"}, []string{"error: .*too large"}},
	}.check(t)
}
