package homework

import (
	"quorumlab/engine/text"
)

var words = text.Catalogs{text.English: english, text.Chinese: chinese}

var english = text.Catalog{
	"file.too-big":      "the file is past the limit of {max} MB",
	"file.too-long":     "the file is past the limit of {max} rows",
	"file.too-wide":     "the file is past the limit of {max} columns",
	"file.encoding":     "this is not text in UTF-8 or UTF-16: in your spreadsheet, save it as \"CSV UTF-8\"",
	"file.no-links":     "no cell holds a solution's link, which has \"run=\" in it; the file must be a CSV in UTF-8, or in UTF-16 with a byte order mark",
	"no-such-challenge": "there is no challenge \"{slug}\"; there are: {known}",
	"no-such-column":    "the file has no column \"{name}\"; it has: {known}",

	"head":  "solved,moves,reason",
	"yes":   "yes",
	"no":    "no",
	"check": "check",

	"reason.solved":          "Solved {slug}, whose par is {par}.",
	"reason.but":             "{first} {doubt}",
	"reason.unsolved":        "The run does not reach the goal of {slug}.",
	"reason.foul.scene":      "The run does not start as {slug} does: its scenario was changed.",
	"reason.foul.move":       "The move \"{command}\" is not allowed in {slug}.",
	"reason.foul.spare":      "The move \"{command}\" names a node that {slug} says to leave alone.",
	"reason.foul.count":      "The move \"{command}\" is past the limit on moves in {slug}.",
	"reason.no-link":         "The row has no solution's link.",
	"reason.unreadable":      "The link does not open: {cause}.",
	"reason.no-challenge":    "The run starts as no challenge does: its scenario was changed, or the challenge is in content that is not loaded.",
	"reason.other-challenge": "The link is for {found}, not for {slug}.",
	"reason.several-links":   "The row has links to different runs. Keep one, and mark again.",
	"reason.left-out":        "The link may be for a challenge that is left out, because its files have a problem. Fix them, and mark again.",
	"reason.public":          "The link is for the public challenge, not for this student's variant.",
	"reason.other-seed":      "The run's seed is not that of this row's ID: the link is someone else's, or its scenario was changed.",
	"reason.copied":          "The link was made for the ID {student}, not for {id}.",
	"reason.other-column":    "The link was made for {student}, which this row has under \"{column}\" and not as its own ID.",
	"reason.two-columns":     "The link was made for {student}, but this row's own ID may be {other}.",
	"reason.no-id":           "The link was made for the ID {student}, which is not in this row.",
	"reason.no-id-unnamed":   "The link does not say whose it is, and this row has no ID that fits it.",
	"reason.repeated":        "Line {line} has the same ID.",
	"reason.borrowed":        "Line {line} has the same ID under another account, so one of the two borrowed it.",
	"reason.rounded":         "The link was made for the ID {student}, and a spreadsheet has rounded this row's to {id}.",
	"reason.rounded-unnamed": "The link does not say whose it is, and a spreadsheet has rounded this row's ID to {id}.",
	"reason.revised":         "The link is from another revision of the model. It does not reach the goal of {slug} in this one, but may have in its own.",
	"reason.revised-solved":  "The link is from another revision of the model.",
	"reason.out-of-time":     "The replay was stopped, as it took too long.",
	"reason.panic":           "The replay hit a fault in the simulator.",

	"summary":          "{rows} {rows|row|rows}: {yes} solved, {no} not solved, {check} to check.",
	"note.ids":         "Student IDs were read from the column \"{column}\".",
	"note.two-columns": "Either of the columns \"{column}\" and \"{other}\" may hold the students' own IDs, so a copy cannot be told from an original. Name the column of IDs, and mark again.",
	"note.no-ids":      "No column holds the IDs for which the links were made, so a copy cannot be told from an original. Add that column, and mark again.",
	"note.public":      "Most links are for a public challenge, which is the same for everyone, so a copy cannot be told from an original.",
	"note.challenges":  "The links are for several challenges: {list}. Name one to accept no other.",
	"note.challenge":   "{slug} ({count})",
	"note.repeats":     "{count} {count|row passes|rows pass} under an ID that an earlier row has: a second try, or a borrowed ID. See {count|line|lines} {lines}.",
	"note.no-header":   "No header was found, so every row was marked.",
	"note.titles":      "{count} {count|row|rows} above the header {count|was|were} left out.",
	"note.flagged":     "Check line {line}: {reason}",
}
