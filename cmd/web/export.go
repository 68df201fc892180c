package main

type exportCommand struct {
	Site  exportSiteCommand  `cmd:"" help:"Write the course and the lab as static files, which need no server."`
	Scorm exportScormCommand `cmd:"" help:"Pack lessons as a SCORM 1.2 zip, which reports completion and score."`
	Quiz  exportQuizCommand  `cmd:"" help:"Write quizzes as a question bank in Moodle's GIFT format."`
}
