package redisconf

import (
	"regexp"
	"strings"
)

// Redis's default ports.
const (
	dataPort     = 6379
	sentinelPort = 26379
)

const loopbackHost = "127.0.0.1"

// endpoint is an address as a file gives it. Its host is "" when the file does not say.
type endpoint struct {
	host string
	port int
}

func (e endpoint) is(other endpoint) bool {
	return e.port == other.port && sameHost(e.host, other.host)
}

// plainHost drops what two spellings of a host usually differ in: case, a final dot and an IPv6 zone.
func plainHost(host string) string {
	host, _, _ = strings.Cut(strings.TrimSuffix(strings.ToLower(host), "."), "%")
	if host == "localhost" {
		return loopbackHost
	}
	return host
}

// ipAddress only has to tell an address from a name. Importing net/netip for that would enlarge the WebAssembly.
var ipAddress = regexp.MustCompile(`^(?:\d+(?:\.\d+){3}|[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*)$`)

func isIP(host string) bool { return ipAddress.MatchString(host) }

// isLoopback reports whether a connection to a host stays on the machine that makes it.
func isLoopback(host string) bool {
	return host == "::1" || host == "0.0.0.0" || strings.HasPrefix(host, "127.") && isIP(host)
}

func isWildcard(host string) bool {
	return host == "*" || host == "0.0.0.0" || host == "::" || host == "::*"
}

// sameHost reports whether two hosts are equal, or differ only in that one name adds a domain to the other.
func sameHost(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return a != "" && (a == b || strings.HasPrefix(b, a) && b[len(a)] == '.')
}

// mayResolveAlike reports whether DNS could lead two hosts to one machine, which the files cannot rule out.
func mayResolveAlike(a, b string) bool { return sameHost(a, b) || isIP(a) != isIP(b) }

var (
	hostCharacters = regexp.MustCompile(`^[a-z0-9_.:-]+$`)
	// reservedName is what a scenario keeps for its nodes and roles.
	reservedName = regexp.MustCompile(`^(m|[rsc]\d+|as|leader|follower\d+)$`)
)

// scenarioHost is a host as a scenario can hold it. Text that is not a valid host name is left out, because it may be a
// URL with a password in it.
func scenarioHost(host string) string {
	const longest = 253
	if host == "::1" {
		return "localhost"
	}
	if isIP(host) && strings.HasPrefix(host, ":") {
		host = "0" + host
	}
	if isIP(host) && strings.HasSuffix(host, ":") {
		host += "0"
	}
	host = strings.Trim(strings.ReplaceAll(host, unfilledMark, ""), "_.:-")
	switch {
	case len(host) > longest || !hostCharacters.MatchString(host):
		return ""
	case reservedName.MatchString(host):
		return "host-" + host
	default:
		return host
	}
}
