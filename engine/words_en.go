package engine

import (
	"quorumlab/engine/text"
)

// Words holds the sentences of the simulator itself, which every protocol's Printer knows.
var Words = text.Catalogs{text.English: english, text.Chinese: chinese}

var english = text.Catalog{
	"any-message": "message",
	"sides":       "{first} | {next}",

	"event.kill":              "{nodes} crashed. Nobody is told: the others have to notice for themselves.",
	"event.kill.host":         "The machine of {nodes} lost power. It does not even refuse connections.",
	"event.restart":           "{nodes} restarted, knowing only what was saved to disk.",
	"event.pause":             "{nodes} froze. Messages wait, and time goes on.",
	"event.resume":            "{nodes} woke up, unaware of the pause.",
	"event.partition":         "The network split: {sides}. No message crosses between the sides.",
	"event.partition.whole":   "Every node is now on the same side.",
	"event.skipped.same":      "Both ends are {node} right now, so \"{command}\" did nothing.",
	"event.isolate":           "{nodes} lost every link to the others, but {nodes|keeps|keep} running.",
	"event.cut":               "The link between {from} and {to} was cut.",
	"event.cut.one-way":       "Messages from {from} no longer reach {to}. The other direction still works.",
	"event.mend":              "The link between {from} and {to} works again.",
	"event.mend.one-way":      "Messages from {from} reach {to} again.",
	"event.heal":              "The network healed: every link works again.",
	"event.drop":              "The next {kind} from {from} to {to} will be dropped.",
	"event.delay":             "The next {kind} from {from} to {to} will be held up for {by}.",
	"event.dropped":           "{kind} from {from} never reached {node}.",
	"event.delayed":           "{kind} from {from} to {node} is held up for {by}, with everything behind it.",
	"event.write":             "A client sent a write to {node}.",
	"event.read":              "A client asked {node} for the latest value.",
	"event.timeout":           "{node} was made to time out.",
	"event.drift.fast":        "{node}'s clock now runs {percent}% fast.",
	"event.drift.slow":        "{node}'s clock now runs {percent}% slow.",
	"event.drift.none":        "{node}'s clock now keeps true time.",
	"event.set":               "{setting} is now {value}.",
	"event.set.empty":         "{setting} is now empty.",
	"event.ask":               "{node}> {command}\n{reply}",
	"event.blocked":           "{node}> {command}\n(waiting for the answer)",
	"event.finding":           "{why}",
	"event.skipped.no-leader": "There is no {role} right now, so \"{command}\" did nothing.",
	"event.skipped.nobody":    "\"{word}\" stands for no node right now, so \"{command}\" did nothing.",
	"event.skipped.kill":      "{nodes} {nodes|is|are} already down.",
	"event.skipped.restart":   "No node is down, so there is nothing to restart.",
	"event.skipped.pause":     "{nodes} {nodes|is|are} not running, so there is nothing to pause.",
	"event.skipped.resume":    "{nodes} {nodes|is|are} not paused.",
	"event.skipped.silent":    "{node} is not running, so \"{command}\" got no answer.",
	"event.skipped.unable":    "{node} is not a node that takes \"{command}\".",
	"event.halted.steps":      "The run stopped here: it used up its event budget of {max} deliveries and timeouts.",
	"event.halted.events":     "The run stopped here: it used up its event budget of {max} recorded events. Each step is setting off more than it settles.",
	"event.halted.writes":     "The run stopped here: it used up its event budget of {max} writes.",
	"event.halted.metered":    "The run was interrupted.",
	"event.halted.storm":      "The run stopped at its event budget: over {max} messages were under way at once. Messages are being made faster than they are handled.",

	"property.elects-in-time": "A connected majority gets a leader",
	"property.single-leader":  "At most one node accepts writes",
	"property.no-lost-write":  "No acknowledged write is lost",
	"property.no-stale-read":  "No read returns an outdated value",
	"finding.elects-in-time":  "{nodes} are a connected majority, yet they have had no working {role} for {for}.",

	"summary.verdict": "After {at}: {verdicts}",
	"summary.writes":  "Writes by {client}: {acknowledged} acknowledged, {refused} refused, {lost} lost; longest gap {outage}",
	"summary.held":    "held    {name}: {claim}",
	"summary.broken":  "BROKEN  {name}: {claim} ({count} {count|time|times})",

	"setting.delay":       "How long a message takes one way. Each draws its own time from the range.",
	"setting.loss":        "The share of messages that vanish on the way.",
	"setting.break":       "Rules to switch off, to see what each one prevents.",
	"setting.write-every": "Offer a write this often to every node that calls itself leader.",
	"setting.read-every":  "Ask every node that calls itself leader for the latest value this often.",

	"error.too-many-nodes": "{count} nodes is past the limit of {max} nodes",
	"error.kind-count":     "the cluster has {count} of kind \"{kind}\", and needs from {min} to {max}",
}
