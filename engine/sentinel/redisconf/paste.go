package redisconf

import (
	"regexp"
	"slices"
	"strings"
)

// This file cuts a pasted text into the files that it holds. It cuts at headings if there are any. Otherwise it cuts where
// a setting is repeated, or where the lines change between a data node's and a sentinel's.

// section is a part of a text under one heading.
type section struct {
	name   string // of its file, if the heading gives one
	prompt string // the heading, if it is a command of redis-cli
	line   int    // of its first line in the text
	text   string
}

const fileName = `((?:\S+@\S+:)?[\w./~\\-]*[\w.]\.(?:conf|acl|env|txt|ya?ml))`

var (
	// fileHeading is what tail, head and a shell's prompt write above a file, or a name on a line of its own.
	fileHeading = regexp.MustCompile(`^(?:==> (.+) <==|(?:\S*[$#%>]|\[.*\][$#]) (?:sudo )?cat (\S+)|[-=*\s]*` + fileName + `[-=*\s:：]*)$`)
	// commentHeading may as well be a remark inside one file, so it counts only under the conditions in sections.
	commentHeading = regexp.MustCompile(`(?i)^#[-#=*\s]*(?:file:\s*)?` + fileName + `(?:\s*[(（].*[)）]|\s+on \S+)?[-#=*\s:：]*$`)
	cliPrompt      = regexp.MustCompile(`(?i)^(?:\S+:\d+> |(?:(?:\S*[$%>]|\S+#|\[.*\][$#]) (?:.* )?)?(?:redis|valkey)-cli ).*\b(?:sentinel|info)\b`)
	// rule is a line that only decorates, as the fence of a code block does.
	rule = regexp.MustCompile("^(?:```\\w*|:{5,}|={3,})$")
)

// sections cuts a text at its headings. Comments count as headings if there are several, and the first comes before all else.
func sections(text string) []section {
	lines := strings.Split(text, "\n")
	byComments := hasCommentHeadings(lines)
	all := []section{{line: 1}}
	start := 0
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		if rule.MatchString(line) {
			lines[i] = ""
		}
		if line != "" && line[0] == ' ' || !strings.ContainsAny(trimmed, ".> ") {
			continue
		}
		next := section{line: i + 2, name: headingName(fileHeading, trimmed)}
		if next.name == "" && byComments {
			next.name = headingName(commentHeading, trimmed)
		}
		if next.name == "" && cliPrompt.MatchString(trimmed) {
			next.prompt = trimmed
		}
		if next.name != "" || next.prompt != "" {
			all[len(all)-1].text = strings.Join(lines[start:i], "\n")
			all = append(all, next)
			start = i + 1
		}
	}
	all[len(all)-1].text = strings.Join(lines[start:], "\n")
	if len(all) > 1 && firstContent(all[0].text) == "" {
		return all[1:]
	}
	return all
}

func headingName(heading *regexp.Regexp, line string) string {
	match := heading.FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	return strings.Join(match[1:], "")
}

func hasCommentHeadings(lines []string) bool {
	count := 0
	for _, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case commentHeading.MatchString(line):
			count++
		case count == 0 && line != "" && !isComment(line) && !rule.MatchString(line):
			return false
		}
	}
	return count > 1
}

// firstContent is the first line that is neither blank nor a comment.
func firstContent(text string) string {
	for line := range strings.SplitSeq(text, "\n") {
		line = strings.TrimSpace(line)
		if line != "" && !isComment(line) {
			return line
		}
	}
	return ""
}

// lineOwner is the kind of process that a line must belong to.
type lineOwner int

const (
	eitherOwner lineOwner = iota
	serverOwner
	sentinelOwner
)

func (d directive) owner() lineOwner {
	name := d.modernName()
	isPort := name == "port" && len(d.args) > 0
	switch {
	case name == "sentinel", isPort && len(d.args[0]) == len("26379") && strings.HasPrefix(d.args[0], "263"):
		return sentinelOwner
	case isPort && d.args[0] == "6379", name == "save", strings.HasPrefix(name, "append"), strings.HasPrefix(name, "repl"), strings.HasPrefix(name, "min-replicas"):
		return serverOwner
	default:
		return eitherOwner
	}
}

// uniqueKey names what a line sets, if a file would usually set that once. Otherwise it is "".
func (d directive) uniqueKey() string {
	name := d.modernName()
	subjects := 0
	switch name {
	case "save", "loadmodule", "include":
		subjects = len(d.args)
	case "user", "rename-command", "client-output-buffer-limit":
		subjects = 1
	case "sentinel":
		option := d.option().modernName()
		subjects = max(1, sentinelOptions[option].arguments)
		switch option {
		case "monitor":
			subjects = 2
		case "known-replica":
			subjects++
		}
	}
	if !d.isKnown() {
		return ""
	}
	return name + " " + strings.Join(d.args[:min(subjects, len(d.args))], " ")
}

// holdsSeveral reports whether some lines are more than one process's. In a real file a later
// line may override an earlier one, so a file that is named as one needs stronger signs than a pasted text.
func holdsSeveral(directives []directive, isNamedConf bool) bool {
	counts := map[string]int{}
	hasSentinel, hasServer, monitorsTwice := false, false, false
	repeats := 0
	for _, d := range directives {
		key := d.uniqueKey()
		counts[key]++
		if key != "" && counts[key] > 1 {
			repeats++
		}
		hasSentinel = hasSentinel || d.name == "sentinel"
		hasServer = hasServer || d.owner() == serverOwner
		monitorsTwice = monitorsTwice || counts[key] > 1 && strings.HasPrefix(strings.ToLower(key), "sentinel monitor ")
	}
	repeatsAddress := counts["port "] > 1 || counts["bind "] > 1
	follows := counts["replicaof "] > 0
	switch {
	case hasSentinel && follows, monitorsTwice && repeats > 1:
		return true
	case isNamedConf:
		return false
	default:
		return hasSentinel && (hasServer || repeatsAddress) || follows && repeatsAddress
	}
}

// cutApart starts a new file at each line that repeats a setting, or that is for the other kind of process.
// It stops once there are more than most.
func cutApart(directives []directive, most int) [][]directive {
	var files [][]directive
	for len(directives) > 0 && len(files) <= most {
		end := firstFileEnd(directives)
		files = append(files, directives[:end])
		directives = directives[end:]
	}
	return files
}

func firstFileEnd(directives []directive) int {
	seen := map[string]bool{}
	owner := eitherOwner
	for i, d := range directives {
		key := d.uniqueKey()
		if key != "" && seen[key] || owner != eitherOwner && d.owner() != eitherOwner && d.owner() != owner {
			return startOfNext(directives, i)
		}
		seen[key] = true
		if d.owner() != eitherOwner {
			owner = d.owner()
		}
	}
	return len(directives)
}

// startOfNext finds where the file that holds a line begins. The lines just above
// may be its own too: those after the widest gap, or else those that give an address.
func startOfNext(directives []directive, line int) int {
	key := directives[line].uniqueKey()
	isMovable := func(i int) bool {
		return i > 0 && directives[i].owner() == eitherOwner && directives[i].uniqueKey() != key
	}
	gapAbove := func(i int) int { return directives[i].at.Line - directives[i-1].at.Line - 1 }
	start := line
	for i := line - 1; isMovable(i); i-- {
		if gapAbove(i) > gapAbove(start) {
			start = i
		}
	}
	// Files tend to start alike. Only a gap as long as the preface of Redis's own redis.conf outweighs that.
	const preface = 40
	if key == directives[0].uniqueKey() && gapAbove(start) < preface {
		return line
	}
	if gapAbove(start) > 0 {
		return start
	}
	for isMovable(start-1) && slices.Contains([]string{"bind", "port", "tls-port"}, directives[start-1].name) {
		start--
	}
	return start
}
