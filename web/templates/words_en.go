package templates

import (
	"quorumlab/engine/text"
)

var siteEnglish = text.Catalog{
	"language.tag":  "en",
	"language.name": "English",

	"nav.menu":        "Menu",
	"nav.label":       "Site",
	"nav.learn":       "Learn",
	"nav.teach":       "Teach",
	"nav.lessons":     "Lessons",
	"nav.experiments": "Experiments",
	"nav.challenges":  "Challenges",
	"nav.quizzes":     "Quizzes",
	"nav.lab":         "Lab",
	"nav.compare":     "Compare",

	"home.lead":  "See leader election run, break it, and read why each node does what it does.",
	"home.start": "Start the course",
	"lab.title":  "{protocol} lab",

	"figure.no-script": "The live cluster needs JavaScript.",

	"engine.loading":  "Loading the simulator…",
	"engine.request":  "The simulator is still loading. What you asked for will be done as soon as it is ready.",
	"engine.retry":    "Try again",
	"engine.run":      "The simulator is still loading. The run will play as soon as it is ready.",
	"engine.story":    "The story will appear here when the simulator has loaded.",
	"trouble.browser": "This browser is too old for Quorum Lab, so the page may not work. It needs iOS or Safari 15.4, Chrome or Android WebView 100, Firefox 110, or anything newer.",
	"trouble.engine":  "The simulator could not be loaded. Check the connection, then try again.",
	"trouble.file":    "Browsers do not run this site from a folder on disk. Upload it to a web host, or serve the folder with python3 -m http.server.",
	"trouble.sandbox": "This frame's sandbox is too strict for the cluster to run. The page's author must add allow-same-origin to it.",
	"scorm.standing":  "Lessons finished: {lessons}. Questions answered: {answered}. Score: {score}%.",
	"scorm.unseen":    "Your progress is not being recorded. Close this, and open it again from your course.",
	"scorm.refused":   "The learning platform did not take your latest progress. It is sent again with your next step.",
	"scorm.newer":     "Your progress was saved by a newer version of this package. It is left as it is, and this visit will not be recorded.",
	"scorm.uncounted": "This is a review or a preview, so nothing that you do now changes your score or your saved progress.",

	"problem.busy":             "The server is busy",
	"problem.busy.advice":      "This page will load again by itself.",
	"problem.link":             "This run cannot be opened",
	"problem.link.advice":      "If its link was cut short, ask for the whole address. Or start a run of your own.",
	"problem.not-found":        "There is no such page",
	"problem.not-found.advice": "Check the address, or start from the lab.",
	"problem.server":           "Something went wrong on our side",
	"problem.server.advice":    "The cause is in the server's log.",
	"problem.way-out":          "Open the lab",

	"socket.restarting": "The server is restarting. Your run will carry on by itself.",

	"ui.socket.reconnecting": "The connection dropped. Your run will carry on as soon as it is back.",
	"ui.socket.blocked":      "Still no connection. The server may be down, or this network may block WebSockets. Your run is safe, and we keep trying.",
	"ui.socket.waiting":      "The server cannot be reached at the moment. This will carry on as soon as it is back.",
	"ui.unavailable":         "This part of the page could not be downloaded, so we keep trying. If the connection is back and it still does not open, reload the page.",

	"ui.unit.ms":              "{n} ms",
	"ui.unit.s":               "{n} s",
	"ui.close":                "Close",
	"ui.barred":               "\"{command}\" is not allowed in this challenge.",
	"ui.afresh":               "Start afresh",
	"ui.appearance.theme":     "Light or dark",
	"ui.appearance.projector": "Projector size",
}
