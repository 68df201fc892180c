package explore

import "quorumlab/engine/text"

var words = text.Catalogs{text.English: english, text.Chinese: chinese}

var english = text.Catalog{
	"thousands": ",",
	"sentences": "{first} {second}",

	"error.runs":          "the number of runs must be from 1 to {max}, not {count}",
	"error.seeds":         "there are not that many seeds after {seed}",
	"error.configuration": "{file} is a server's configuration and not a scenario; make one of it first: quorumlab import {file} > cluster.yaml",
	"error.heavy":         "one run of this scenario is past the limit of {max} steps for a shared server; shorten it, or use the command line",

	"progress":    "{percent}% · {count} {count|run|runs}",
	"interrupted": "interrupted after {count} {count|run|runs}",
	"seed":        "seed {seed}",
}
