package redisconf

import (
	"cmp"
	"slices"
	"strings"

	"quorumlab/engine/review"
)

// This file builds the configuration that Bitnami's images generate from their variables, following their libredis.sh and
// libredissentinel.sh.

func (s *service) isBitnami() bool { return strings.Contains(s.text("image"), "bitnami") }

// bitnamiWriter collects the lines of that configuration. Each points at the variable behind it.
type bitnamiWriter struct {
	*service
	lines []directive
	last  review.Place // of the last variable that was read and is set
}

// get reads a variable by its name after REDIS_, or by Valkey's name for it.
func (b *bitnamiWriter) get(name, byDefault string) string {
	for _, full := range []string{"REDIS_" + name, "VALKEY_" + strings.Replace(name, "MASTER", "PRIMARY", 1), "VALKEY_" + name} {
		if _, inFile := b.env[full+"_FILE"]; inFile {
			b.last = b.envAt[full+"_FILE"]
			return unfilledMark + full + "_FILE" + unfilledMark
		}
		if value := b.env[full]; value != "" {
			b.last = b.envAt[full]
			return value
		}
		// What a file of variables holds is known only if it was passed.
		if value := b.values[full]; value != "" && b.field(b.node, "env_file") != nil {
			return value
		}
	}
	return byDefault
}

func (b *bitnamiWriter) isOn(name, byDefault string) bool {
	return slices.Contains([]string{"yes", "true", "1"}, strings.ToLower(b.get(name, byDefault)))
}

// write adds a line, unless its last argument is empty.
func (b *bitnamiWriter) write(name string, args ...string) {
	if args[len(args)-1] != "" {
		b.lines = append(b.lines, newDirective(cmp.Or(b.last, b.at), name, args...))
	}
	b.last = review.Place{}
}

func (b *bitnamiWriter) writeFlag(name string, on bool) {
	if on {
		b.write(name, "yes")
	} else {
		b.write(name, "no")
	}
}

func (s *service) bitnami(isSentinel bool) []directive {
	b := &bitnamiWriter{service: s}
	folder := "/opt/bitnami/" + s.image + "/mounted-etc/"
	if s.field(s.node, "env_file") != nil && len(s.values) == 0 {
		s.remark(remarkMount, s.at)
	}
	for _, name := range []string{"redis.conf", "valkey.conf", "sentinel.conf"} {
		if whole, found := b.openMounted(folder + name); found {
			return whole
		}
	}
	if isSentinel {
		b.writeSentinel()
		return b.lines
	}
	b.writeServer()
	overrides, _ := b.openMounted(folder + "overrides.conf")
	b.lines = append(b.lines, overrides...)
	b.writeReplication()
	flags := shellWords(b.get("EXTRA_FLAGS", ""))
	return append(b.lines, readFlags(flags, cmp.Or(b.last, b.at))...)
}

// openMounted remarks on a file that is mounted but was not passed.
func (b *bitnamiWriter) openMounted(file string) ([]directive, bool) {
	directives, found, _ := b.open(file)
	for _, item := range b.items(b.field(b.node, "volumes")) {
		if _, target, _ := b.mount(item); target == file && !found {
			b.remark(remarkMount, b.placeOf(item))
		}
	}
	return slices.Clone(directives), found
}

// writePorts leaves only the TLS port if both are the same.
func (b *bitnamiWriter) writePorts(prefix, usual string) (hasTLS bool) {
	port := b.get(prefix+"PORT_NUMBER", usual)
	b.write("port", port)
	if !b.isOn(prefix+"TLS_ENABLED", "no") {
		return false
	}
	tlsPort := b.get(prefix+"TLS_PORT_NUMBER", usual)
	b.write("tls-port", tlsPort)
	if tlsPort == port {
		b.write("port", "0")
	}
	return true
}

func (b *bitnamiWriter) writeServer() {
	b.writeFlag("appendonly", b.isOn("AOF_ENABLED", "yes"))
	b.lines = append(b.lines, newDirective(b.at, "save", ""))
	b.write("save", strings.ReplaceAll(b.get("RDB_POLICY", ""), "#", " "))
	if b.writePorts("", "6379") && b.get("REPLICATION_MODE", "") != "" {
		b.write("tls-replication", "yes")
	}
	b.write("requirepass", b.get("PASSWORD", ""))
	b.write("aclfile", b.get("ACLFILE", ""))
	for command := range strings.FieldsSeq(strings.ReplaceAll(b.get("DISABLE_COMMANDS", ""), ",", " ")) {
		b.lines = append(b.lines, newDirective(cmp.Or(b.last, b.at), "rename-command", command, ""))
	}
}

func (b *bitnamiWriter) writeReplication() {
	switch b.get("REPLICATION_MODE", "") {
	case "master", "primary":
		b.write("masterauth", b.get("PASSWORD", ""))
	case "slave", "replica":
		b.write("masterauth", b.get("MASTER_PASSWORD", ""))
		if host := b.get("MASTER_HOST", ""); host != "" {
			b.write("replicaof", host, b.get("MASTER_PORT_NUMBER", "6379"))
		}
		b.write("replica-announce-ip", b.get("REPLICA_IP", ""))
		b.write("replica-announce-port", b.get("REPLICA_PORT", b.get("MASTER_PORT_NUMBER", "6379")))
	}
}

func (b *bitnamiWriter) writeSentinel() {
	name := b.get("MASTER_SET", "my"+b.masterWord())
	b.write("sentinel", "monitor", name, b.get("MASTER_HOST", strings.TrimSuffix(b.image, "-sentinel")), b.get("MASTER_PORT_NUMBER", "6379"), b.get("SENTINEL_QUORUM", "2"))
	b.write("sentinel", "down-after-milliseconds", name, b.get("SENTINEL_DOWN_AFTER_MILLISECONDS", "60000"))
	b.write("sentinel", "failover-timeout", name, b.get("SENTINEL_FAILOVER_TIMEOUT", "180000"))
	b.write("sentinel", "auth-pass", name, b.get("MASTER_PASSWORD", ""))
	b.write("sentinel", "auth-user", name, b.get("MASTER_USER", ""))
	b.write("sentinel", "announce-ip", b.get("SENTINEL_ANNOUNCE_IP", ""))
	b.write("sentinel", "announce-port", b.get("SENTINEL_ANNOUNCE_PORT", ""))
	b.write("requirepass", b.get("SENTINEL_PASSWORD", ""))
	if b.writePorts("SENTINEL_", "26379") {
		b.write("tls-replication", "yes")
	}
}

func (b *bitnamiWriter) masterWord() string {
	if strings.HasPrefix(b.image, "valkey") {
		return "primary"
	}
	return "master"
}
