package redisconf

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"quorumlab/engine/review"
	"quorumlab/engine/sentinel/setup"
)

// This file applies the rules of Redis's acl.c to the commands that a failover needs.

const helloChannel = "__sentinel__:hello"

// aclCategories has each command that a sentinel or a replica sends, with its categories. No ACL can deny AUTH.
var aclCategories = map[string][]string{
	"ping":           {"fast", "connection"},
	"info":           {"slow", "dangerous"},
	"publish":        {"fast", "pubsub"},
	"subscribe":      {"slow", "pubsub"},
	"multi":          {"fast", "transaction"},
	"exec":           {"slow", "transaction"},
	"slaveof":        {"admin", "slow", "dangerous"},
	"replicaof":      {"admin", "slow", "dangerous"},
	"config|rewrite": {"admin", "slow", "dangerous"},
	"client|kill":    {"admin", "slow", "dangerous", "connection"},
	"psync":          {"admin", "slow", "dangerous"},
	"sync":           {"admin", "slow", "dangerous"},
	"replconf":       {"admin", "slow", "dangerous"},

	"sentinel|is-master-down-by-addr": {"admin", "slow", "dangerous"},
}

var passwordHash = regexp.MustCompile(`^[#!][0-9a-f]{64}$`)

// selector is one set of permissions. A user may do what any of its selectors allows.
type selector struct {
	commands map[string]bool // by the first word of each of aclCategories
	channel  bool            // helloChannel
}

func newSelector(allChannels bool) *selector {
	return &selector{commands: map[string]bool{}, channel: allChannels}
}

// apply carries out one rule. Those about keys and databases change nothing that a failover needs.
func (s *selector) apply(rule string) {
	switch lower := strings.ToLower(rule); {
	case lower == "allchannels":
		s.channel = true
	case lower == "resetchannels":
		s.channel = false
	case lower == "allcommands":
		s.permit("@all", true)
	case lower == "nocommands":
		s.permit("@all", false)
	case strings.HasPrefix(rule, "&"):
		matches, _ := path.Match(rule[1:], helloChannel) // a malformed pattern matches nothing
		s.channel = s.channel || matches
	case strings.HasPrefix(rule, "+"), strings.HasPrefix(rule, "-"):
		s.permit(lower[1:], rule[0] == '+')
	}
}

// permit allows or denies a command, a subcommand or an @category.
func (s *selector) permit(what string, allowed bool) {
	what = strings.TrimSuffix(what, "|"+helloChannel)
	category, isCategory := strings.CutPrefix(what, "@")
	for full, categories := range aclCategories {
		command, _, _ := strings.Cut(full, "|")
		if what == command || what == full || isCategory && (category == "all" || slices.Contains(categories, category)) {
			s.commands[command] = allowed
		}
	}
}

// aclUser is what a "user" line declares.
type aclUser struct {
	name       string
	on, nopass bool
	passwords  map[secret]bool
	selectors  []*selector // the root one first
	at         review.Place
}

// readUser evaluates a "user" line from left to right. A new selector has all channels or none, as acl-pubsub-default says.
func readUser(d directive, allChannels bool) (*aclUser, error) {
	rules := d.args
	if end := slices.IndexFunc(rules, func(rule string) bool { return isComment(rule) && !isHashRule(rule) }); end >= 0 {
		rules = rules[:end]
	} else if d.openQuote {
		return nil, words.Error("import.quotes")
	}
	if len(rules) == 0 {
		return nil, words.Error("import.arguments", "name", d.name, "count", 1)
	}
	u := &aclUser{name: rules[0], at: d.at}
	u.reset(allChannels)
	var open *selector // between brackets
	for _, rule := range rules[1:] {
		if open == nil && strings.HasPrefix(rule, "(") {
			open = newSelector(allChannels)
			u.selectors = append(u.selectors, open)
			rule = rule[1:]
		}
		if open == nil {
			u.apply(rule, allChannels)
			continue
		}
		inner, closes := strings.CutSuffix(rule, ")")
		for part := range strings.FieldsSeq(inner) {
			open.apply(part)
		}
		if closes {
			open = nil
		}
	}
	return u, nil
}

func isHashRule(rule string) bool {
	return passwordHash.MatchString(rule) || strings.HasPrefix(rule, "#"+unfilledMark)
}

func (u *aclUser) reset(allChannels bool) {
	*u = aclUser{name: u.name, at: u.at, passwords: map[secret]bool{}, selectors: []*selector{newSelector(allChannels)}}
}

func (u *aclUser) apply(rule string, allChannels bool) {
	switch lower := strings.ToLower(rule); {
	case lower == "on", lower == "off":
		u.on = lower == "on"
	case lower == "nopass", lower == "resetpass":
		u.nopass = lower == "nopass"
		u.passwords = map[secret]bool{}
	case lower == "reset":
		u.reset(allChannels)
	case lower == "clearselectors":
		u.selectors = u.selectors[:1]
	case strings.HasPrefix(rule, ">"), isHashRule(rule) && rule[0] == '#':
		u.nopass = false
		u.passwords[secretOfRule(rule)] = true
	case strings.HasPrefix(rule, "<"), isHashRule(rule):
		delete(u.passwords, secretOfRule(rule))
	default:
		u.selectors[0].apply(rule)
	}
}

func secretOfRule(rule string) secret {
	if passwordHash.MatchString(rule) {
		return secret(rule[1:])
	}
	return newSecret(rule[1:])
}

func (u *aclUser) may(command string) bool {
	return slices.ContainsFunc(u.selectors, func(s *selector) bool { return s.commands[command] })
}

// lacksChannel reports whether it may run a command, but not on helloChannel.
func (u *aclUser) lacksChannel(command string) bool {
	return u.may(command) && !slices.ContainsFunc(u.selectors, func(s *selector) bool { return s.commands[command] && s.channel })
}

// defaultUser is the one that a process has when no line declares it.
func defaultUser(requirePass secret) *aclUser {
	u := &aclUser{name: setup.DefaultUser}
	u.reset(true)
	u.selectors[0].permit("@all", true)
	u.on = true
	u.nopass = requirePass == ""
	if requirePass != "" {
		u.passwords[requirePass] = true
	}
	return u
}
