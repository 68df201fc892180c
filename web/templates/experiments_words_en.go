package templates

import "quorumlab/engine"

// ExperimentWords is the catalog of the experiments' pages.
var ExperimentWords = engine.Catalogs{engine.English: experimentEnglish, engine.Chinese: experimentChinese}

var experimentEnglish = engine.Catalog{
	"experiment.result":     "Result",
	"ui.experiment.presets": "Ready sweeps",
	"ui.experiment.import":  "Import your configuration files",
	"ui.experiment.lab":     "Open this cluster in the lab",
	"experiment.no-script":  "The experiments need JavaScript. The command line has them too.",

	"ui.experiment.break": "Switch off a rule",

	"ui.experiment.starting": "Starting…",
	"ui.experiment.progress": "Progress",
	"ui.experiment.running":  "{count} {count|run|runs} so far",
	"ui.experiment.stopped":  "Stopped after {count} {count|run|runs}",
	"ui.experiment.finished": "{count} {count|run|runs}",
	"ui.experiment.busy":     "The server is busy with other experiments. Yours is waiting, and will go on by itself.",
	"ui.experiment.refused":  "This experiment cannot run: {cause}",
	"ui.experiment.stop":     "Stop",
	"ui.experiment.resume":   "Continue",
	"ui.experiment.csv":      "Download CSV",
	"ui.experiment.figures":  "The figures. Each one opens a run that shows it.",
	"ui.experiment.watch":    "Watch one",

	"ui.histogram.measures": "The median of each measure. Choose one to see its spread.",
	"ui.histogram.up":       "Runs",
	"ui.histogram.bar":      "{range}: {count} of {total} {total|run|runs}",
	"ui.histogram.hint":     "Click a bar to watch one of its runs.",
	"ui.plot.point":         "{line} at {stop}: {value}",
	"ui.plot.never":         "never",
	"ui.plot.log":           "{axis}, log scale",
	"ui.plot.hint":          "Click a point to watch its run.",
	"ui.search.play":        "Play it in the lab",
	"ui.search.save":        "Download the scenario",
	"ui.search.script":      "The script",
	"ui.search.story":       "What happens",
	"ui.search.tried":       "The last schedule tried",
	"ui.experiment.tabs":    "Experiments",
}
