package raft

import "quorumlab/engine/text"

// englishJudgements answers "Who can win?" and "Which entries are safe?".
var englishJudgements = text.Catalog{
	"judge.wins":           "{node} gets {count} {count|vote|votes} and needs {needed}.",
	"judge.wins-later":     "{node} gets {count} {count|vote|votes} now and needs {needed}. It can win once it hears from enough of those that would also vote for it: {absent}.",
	"judge.wins-once-back": "{node} is not running. If it comes back, it can get up to {count} {count|vote|votes}, and it needs {needed}.",
	"judge.cannot-win":     "{node} gets at most {count} {count|vote|votes} and needs {needed}.",
	"judge.term-behind":    "{node} is in term {own}, but another node has reached term {term}. So {node} may have to try again in a later term to get these votes.",

	"judge.vote.self":       "{voter} votes for itself.",
	"judge.vote.empty":      "{voter} would vote for {node}, because its own log is empty.",
	"judge.vote.older":      "{voter} would vote for {node}, because its last entry (term {term}) is older than {node}'s (term {their-term}).",
	"judge.vote.shorter":    "{voter} would vote for {node}, because both logs end in term {term} and its own is shorter ({length} against {their-length} entries).",
	"judge.vote.equal":      "{voter} would vote for {node}, because both logs end in term {term} and are equally long.",
	"judge.vote.unchecked":  "{voter} would vote for {node} although its own log is more up to date, because the log check is switched off.",
	"judge.vote.log-empty":  "{voter} would refuse, because it has entries and {node} has none.",
	"judge.vote.log-term":   "{voter} would refuse, because its last entry (term {term}) is newer than {node}'s (term {their-term}).",
	"judge.vote.log-length": "{voter} would refuse, because both logs end in term {term} and its own is longer ({length} against {their-length} entries).",

	"judge.absent":         "{absence} Otherwise {vote}",
	"judge.absent.down":    "{voter} is down, so it cannot vote.",
	"judge.absent.paused":  "{voter} is paused, so it cannot vote.",
	"judge.absent.cut-off": "{voter} cannot exchange messages with {node}, so it cannot vote.",

	"judge.entry":            "Entry {from} (term {term}), on {holders}",
	"judge.entries":          "Entries {from}–{to} (term {term}), on {holders}",
	"judge.entries-of-terms": "Entries {from}–{to} (terms {term} to {last}), on {holders}",

	"judge.everywhere":           "Every node holds {n|it|them}, so every future leader will.",
	"judge.safe":                 "No node that lacks {n|it|them} can be elected. Of those, {rival} has the best chance, and it gets at most {count} of the {needed} votes that it needs.",
	"judge.unsafe":               "{rival} lacks {n|it|them} and can be elected, with the {count|vote|votes} of {voters}. As leader it would overwrite {n|it|them}.",
	"judge.unsafe-on-majority":   "A majority holds {n|it|them}, but that is not enough. {rival} lacks {n|it|them} and can still be elected, with the {count|vote|votes} of {voters}. As leader it would overwrite {n|it|them}.",
	"judge.unproven":             "No node that lacks {n|it|them} can be elected now. But the logs that are ahead of {rival}'s differ from each other. While a leader repairs one of them, it may fall behind {rival}'s for a moment, and {rival} might then win.",
	"judge.unproven.term-check":  "The term check is switched off, so a replaced leader, or a late message from one, may overwrite {n|it|them} without winning an election.",
	"judge.unproven.shared-term": "No node that lacks {n|it|them} can be elected now. But two leaders have used the same term, so a node may take a wrong entry for a matching one. Its log can then grow without being repaired, and it might win.",
	"judge.may-return":           "{rival} is down, but it may come back with its log.",
	"judge.known":                "{nodes} {nodes|knows|know} that {n|it is|they are} committed.",
	"judge.known-in-vain":        "Even so, {nodes} {nodes|treats|treat} {n|it|them} as committed. That can happen only when one of Raft's rules or assumptions has been broken.",
	"judge.unknown":              "But no live node knows that {n|it is|they are} committed. A leader learns that when an entry of its own term reaches a majority.",

	"judge.example":        "Load Figure 7 of the Raft paper",
	"judge.two-leaders":    "{first} and {second} both have entries of term {term}, but different entries before them. A term has only one leader, so its entries all follow on from one log.",
	"judge.term-unreached": "{holder} has an entry of term {term}, so that term had a leader with {needed} votes. But only {nodes} {nodes|has|have} reached term {term}.",
	"judge.unelectable":    "{holder} has an entry of term {term}, so that term had a leader with {needed} votes. But too few nodes could have voted for it, because {nodes} had {nodes|a more up-to-date log|more up-to-date logs}.",
	"setting.down":         "The node is down at the start, and keeps its log and term.",
	"error.leader-down":    "{name} cannot be the starting leader, because it is down",
}
