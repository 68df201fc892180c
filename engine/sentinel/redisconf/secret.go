package redisconf

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/sentinel/setup"
)

// secret is a password, kept as its SHA-256 in hex, which is how an ACL may give it. The empty one is no password.
type secret string

// unknownSecret is a password that is a variable, or that was blanked out.
const unknownSecret secret = "unknown"

func newSecret(password string) secret {
	if password == "" {
		return ""
	}
	if _, isVariable := unfilledIn(password); isVariable || isRedacted(password) {
		return unknownSecret
	}
	return secret(fmt.Sprintf("%x", sha256.Sum256([]byte(password))))
}

func isRedacted(password string) bool {
	inBrackets := strings.HasPrefix(password, "<") && strings.HasSuffix(password, ">")
	return inBrackets || strings.Trim(password, "*") == "" || strings.EqualFold(password, "redacted")
}

// login is what a process sends in AUTH.
type login struct {
	user     string
	password secret
}

// labels gives out A, B, C and so on in place of the values that must not reach a scenario.
// Each kind of value has labels of its own, so that a scenario does not show that a password is also a user's name.
type labels map[[2]string]string

func (l labels) of(kind, value string) string {
	const letters = 26
	key := [2]string{kind, value}
	if value != "" && l[key] == "" {
		label := string(rune('A' + len(l)%letters))
		if round := len(l) / letters; round > 0 {
			label += strconv.Itoa(round + 1)
		}
		l[key] = label
	}
	return l[key]
}

func (l labels) password(s secret) string { return l.of("password", string(s)) }

func (l labels) user(name string) string {
	if name == setup.DefaultUser {
		return name
	}
	return l.of("user", name)
}

// withSecret adds a password to a list, unless it is there.
func withSecret(list []secret, password secret) []secret {
	if slices.Contains(list, password) {
		return list
	}
	return append(list, password)
}
