package engine

import (
	"slices"
	"strconv"
	"strings"

	"quorumlab/engine/setting"
)

// Verb is what a command does.
type Verb string

// The verbs of the command language.
const (
	Kill      Verb = "kill"
	Restart   Verb = "restart"
	Wipe      Verb = "wipe"
	Pause     Verb = "pause"
	Resume    Verb = "resume"
	Partition Verb = "partition"
	Isolate   Verb = "isolate"
	Cut       Verb = "cut"
	Mend      Verb = "mend"
	Heal      Verb = "heal"
	Drop      Verb = "drop"
	Delay     Verb = "delay"
	Link      Verb = "link"
	DoWrite   Verb = "write"
	DoRead    Verb = "read"
	Timeout   Verb = "timeout"
	Drift     Verb = "drift"
	Set       Verb = "set"
	Ask       Verb = "ask"
)

// Command is one thing done to a cluster from outside.
type Command struct {
	At   Time
	Verb Verb
	// Groups holds names of nodes, hosts, roles or aliases: a partition's
	// sides, a link's two ends, or else one group. A partition, restart, write
	// or read with none picks its own.
	Groups [][]string
	As     string         // an alias for the nodes
	OneWay bool           // cut, mend, link
	Quoted bool           // write: the Label was in quotes
	Kind   string         // drop, delay: the message's name, or any
	Delay  Time           // delay
	Drift  float64        // drift: in percent
	Span   *Range         // link: the standing delay, or nil to take it away
	Label  string         // write: the name of the value, if it has one
	Name   string         // set, link: the setting that it changes
	Value  *setting.Value // set
	Words  []string       // ask
}

// Roles that a command can name in place of a node.
const (
	RoleLeader   = "leader"
	RoleFollower = "follower"
)

// FollowerNumber reads the 2 of "follower2". It is 0 for any other word.
func FollowerNumber(word string) int {
	digits, ok := strings.CutPrefix(word, RoleFollower)
	if n, err := strconv.Atoi(digits); ok && err == nil && n > 0 {
		return n
	}
	return 0
}

// resolve finds the nodes that a word stands for at this moment.
func (s *Sim) resolve(word string) NodeSet {
	if id := s.Config.ID(word); id != Nobody {
		return SetOf(id)
	}
	if named := s.Config.OnHost(word) | s.aliases[word]; named != 0 {
		return named
	}
	leader := s.commandLeader()
	if word == RoleLeader || leader == Nobody {
		return SetOf(leader)
	}
	followers := slices.Collect(s.Config.Members().Without(leader).All())
	if n := FollowerNumber(word); n > 0 && n <= len(followers) {
		return SetOf(followers[n-1])
	}
	return 0
}

// Pin rewrites a command with names in place of the roles and defaults that it
// has at this moment. It reports the first word that stands for nobody.
func (s *Sim) Pin(c Command) (pinned Command, missing string) {
	if len(c.Groups) == 0 {
		switch c.Verb {
		case Partition:
			c.Groups = [][]string{s.Config.Names(s.minority())}
		case Restart:
			c.Groups = [][]string{s.Config.Names(s.Config.All() &^ s.up)}
		case DoWrite, DoRead:
			if s.servers() == 0 {
				return c, RoleLeader
			}
			c.Groups = [][]string{s.Config.Names(s.servers())}
		default:
		}
		return c, ""
	}
	groups := make([][]string, len(c.Groups))
	for i, group := range c.Groups {
		for _, word := range group {
			switch set := s.resolve(word); {
			case set == 0:
				return c, word
			case s.Config.ID(word) == Nobody && s.Config.OnHost(word) != 0:
				groups[i] = append(groups[i], word)
			default:
				groups[i] = append(groups[i], s.Config.Names(set)...)
			}
		}
	}
	c.Groups = groups
	return c, ""
}

// minority is the leader with as many others as stay short of a majority.
func (s *Sim) minority() NodeSet {
	if arbiter, ok := s.model.(Arbiter); ok {
		return arbiter.Minority()
	}
	members, side := s.Config.Members(), SetOf(s.commandLeader())
	for _, id := range slices.Backward(slices.Collect(members.All())) {
		if side.Len() < max(1, (members.Len()-1)/2) {
			side = side.With(id)
		}
	}
	return side
}

// DeclaringConsole is a Console that says which questions only read. Any
// question to another Console is taken to change its node.
type DeclaringConsole interface {
	Console
	OnlyReads(words []string) bool
}

// OnlyLooks reports whether a command is a question that would change nothing if it were asked now.
func (s *Sim) OnlyLooks(c Command) bool {
	if c.Verb != Ask {
		return false
	}
	for id := range (s.resolve(c.Groups[0][0]) & s.Running()).All() {
		if console, declares := s.Node(id).(DeclaringConsole); declares {
			if !console.OnlyReads(c.Words) {
				return false
			}
		} else if _, answers := s.Node(id).(Console); answers {
			return false
		}
	}
	return true
}
