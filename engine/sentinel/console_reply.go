package sentinel

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Replies are Redis's own words, as redis-cli prints them, so they are not translated.
const (
	replyOK  = "OK"
	replyNil = "(nil)"
)

// array is a reply of several values: strings, integers and other arrays.
type array []any

func (a array) String() string {
	if len(a) == 0 {
		return "(empty array)"
	}
	width, lines := len(strconv.Itoa(len(a))), make([]string, len(a))
	for i, item := range a {
		var text string
		switch v := item.(type) {
		case array:
			text = strings.ReplaceAll(v.String(), "\n", "\n"+strings.Repeat(" ", width+2))
		case int:
			text = integer(v)
		default:
			text = quoted(fmt.Sprint(v))
		}
		lines[i] = fmt.Sprintf("%*d) %s", width, i+1, text)
	}
	return strings.Join(lines, "\n")
}

// texts is an array in which even numbers are strings.
func texts(values ...any) array {
	for i, v := range values {
		values[i] = fmt.Sprint(v)
	}
	return values
}

func integer(n int) string { return "(integer) " + strconv.Itoa(n) }

// parseInteger is as strict as Redis, which takes no plus sign and no leading zero.
func parseInteger(word string) (n int64, valid bool) {
	n, err := strconv.ParseInt(word, 10, 64)
	return n, err == nil && strconv.FormatInt(n, 10) == word
}

func quoted(s string) string { return strconv.Quote(s) }

func failure(format string, args ...any) string { return "(error) " + fmt.Sprintf(format, args...) }

func wrongArity(command string) string {
	return failure("ERR wrong number of arguments for '%s' command", command)
}

// serverCommands is the names that COMMAND LIST gives on a data node of Redis 8.8.
//
//go:embed commands.txt
var serverCommands string

// What a real sentinel takes besides the commands that are modelled.
const (
	sentinelCommands    = "acl auth client command hello psubscribe publish punsubscribe shutdown subscribe unsubscribe"
	sentinelSubcommands = "config debug flushconfig info-cache is-master-down-by-addr monitor pending-scripts remove simulate-failure"
	sentinelSetOptions  = "auth-pass auth-user client-reconfig-script master-reboot-down-after-period notification-script rename-command"
)

func among(names, word string) bool {
	return slices.Contains(strings.Fields(names), strings.ToLower(word))
}

func notModelled(command string) string {
	return failure("ERR '%s' exists in Redis, but is not modelled here", command)
}

// unknownCommand tells a command that the real node has from one that it lacks too.
func unknownCommand(word, actual string) string {
	if among(actual, word) {
		return notModelled(word)
	}
	return failure("ERR unknown command '%s'", word)
}

func answerPing(args []string) string {
	switch len(args) {
	case 0:
		return "PONG"
	case 1:
		return quoted(args[0])
	default:
		return wrongArity("ping")
	}
}

// The sections of INFO that the real nodes have besides those that are modelled.
const (
	serverSections   = "clients cluster commandstats cpu errorstats hotkeys keysizes latencystats memory modules persistence stats threads"
	sentinelSections = "clients cpu server stats"
)

type infoSection struct{ name, text string }

// describeSections is INFO. As in Redis, a name that is no section adds nothing.
func describeSections(asked []string, modelled []infoSection, actual string) string {
	if i := slices.IndexFunc(asked, func(name string) bool { return among(actual, name) }); i >= 0 {
		return notModelled("INFO " + asked[i])
	}
	var texts []string
	for _, section := range modelled {
		wanted := func(name string) bool { return among("all default everything "+section.name, name) }
		if len(asked) == 0 || slices.ContainsFunc(asked, wanted) {
			texts = append(texts, section.text)
		}
	}
	if texts == nil {
		return quoted("")
	}
	return strings.Join(texts, "\n\n")
}
