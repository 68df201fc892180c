// Package api is the messages that a page exchanges with the engine, and their
// dispatch. It knows no transport, and runs in a browser as well as on a server. It imports
// the engine and its own subpackages, which answer for the course and the experiments.
//
// Every request names its run by link and its position in it, so a request can
// be sent again to any instance and gets the same answer.
package api

import (
	"bytes"
	"encoding/json"
	"strconv"

	"quorumlab/engine/live"
	"quorumlab/web/api/coursework"
	"quorumlab/web/api/experiments"
	"quorumlab/web/api/figures"
	"quorumlab/web/api/opening"
)

// Op is what a Request asks for.
type Op string

// The operations, with the fields that they use and return.
const (
	OpOpen     Op = "open"     // Position: Setups and Frame
	OpSeek     Op = "seek"     // Position: Frame
	OpPlay     Op = "play"     // Position: the Frame after it
	OpStep     Op = "step"     // Position: the Frame at the next meaningful event
	OpAct      Op = "act"      // Position, Acts: the forked Link and its Frame
	OpConsult  Op = "consult"  // Position, Acts: Answers, if the acts only look
	OpHistory  Op = "history"  // Position: a Frame with no picture
	OpStory    Op = "story"    // Position, Story: Story
	OpInspect  Op = "inspect"  // Inspect: Inspected
	OpTraffic  Op = "traffic"  // Traffic: Traffic
	OpOutline  Op = "outline"  // Position, Figure: Outline
	OpFigure   Op = "figure"   // Figure: Figure
	OpLogs     Op = "logs"     // Position, Logs: Logs
	OpManual   Op = "manual"   // Manual, of the run as any Designs would make it
	OpRedesign Op = "redesign" // Designs, KeepScript: Link
	OpReady    Op = "ready"    // Protocol, Slug: Link
	OpFiles    Op = "files"    // Files, each a scenario: Link. Configuration files are answered as by OpImport
	OpImport   Op = "import"   // Protocol, Files, Master: Link, Masters, Master, Assumed and Ignored
	OpVisit    Op = "visit"    // Address: Visit

	OpCourse     Op = "course"     // Course
	OpExperiment Op = "experiment" // Experiment
)

// Ops lists the operations.
func Ops() []Op {
	return []Op{
		OpOpen, OpSeek, OpPlay, OpStep, OpAct, OpConsult, OpHistory, OpStory, OpInspect, OpLogs, OpTraffic, OpOutline, OpFigure, OpManual, OpRedesign,
		OpReady, OpFiles, OpImport, OpVisit, OpCourse, OpExperiment,
	}
}

// Request is a message from a page.
type Request struct {
	ID int `json:"id"`
	Op Op  `json:"op"`
	// Link may be left out while it is the session's latest.
	Link       string        `json:"link,omitzero"`
	Position   live.Position `json:"position,omitzero"`
	Acts       []live.Act    `json:"acts,omitzero"`
	Designs    []live.Design `json:"designs,omitzero"`
	KeepScript bool          `json:"keepScript,omitzero"`
	Protocol   string        `json:"protocol,omitzero"`
	Slug       string        `json:"slug,omitzero"`
	Files      []File        `json:"files,omitzero"`
	// Master is the one to import, where the files describe several.
	Master string `json:"master,omitzero"`
	// Address is a path of the site, with its query.
	Address string `json:"address,omitzero"`

	Story      live.StoryRequest             `json:"story,omitzero"`
	Inspect    live.InspectRequest           `json:"inspect,omitzero"`
	Traffic    live.TrafficRequest           `json:"traffic,omitzero"`
	Figure     figures.FigureRequest         `json:"figure,omitzero"`
	Logs       live.LogsRequest              `json:"logs,omitzero"`
	Course     coursework.CourseRequest      `json:"course,omitzero"`
	Experiment experiments.ExperimentRequest `json:"experiment,omitzero"`
}

// File is a file that a person chose or pasted.
type File struct {
	Name    string `json:"name"`
	Content string `json:"content"`
}

// Opening is the first frames of a run.
type Opening = opening.Opening

// Reply answers the Request with the same ID. One with ID 0 is a sign of life,
// or the refusal of a message that had no readable ID.
type Reply struct {
	ID int `json:"id"`
	// Error is a refusal. The run is then as it was.
	Error string `json:"error,omitzero"`
	// Retry is set when the refusal holds only for so many milliseconds. The
	// request may then be sent again, with its link.
	Retry      int                          `json:"retry,omitzero"`
	Notice     string                       `json:"notice,omitzero"`
	Link       string                       `json:"link,omitzero"`
	Setups     []live.Setup                 `json:"setups,omitzero"`
	Frame      *live.Frame                  `json:"frame,omitzero"`
	Answers    []live.Event                 `json:"answers,omitzero"`
	Story      *live.StoryPage              `json:"story,omitzero"`
	Inspected  *live.Inspection             `json:"inspected,omitzero"`
	Traffic    *live.Traffic                `json:"traffic,omitzero"`
	Outline    *figures.Outline             `json:"outline,omitzero"`
	Figure     *figures.FigureReply         `json:"figure,omitzero"`
	Logs       *live.LogAnswers             `json:"logs,omitzero"`
	Manual     *live.Manual                 `json:"manual,omitzero"`
	Masters    []string                     `json:"masters,omitzero"`
	Master     string                       `json:"master,omitzero"`
	Assumed    []string                     `json:"assumed,omitzero"`
	Ignored    []string                     `json:"ignored,omitzero"`
	Visit      *Start                       `json:"visit,omitzero"`
	Course     *coursework.CourseReply      `json:"course,omitzero"`
	Experiment *experiments.ExperimentReply `json:"experiment,omitzero"`
	// Bye says why the server is about to hang up. The page should reconnect.
	Bye string `json:"bye,omitzero"`
}

// Encode is for the wire's own types, which always have an encoding.
func Encode(message any) []byte {
	encoded, err := json.Marshal(message)
	if err != nil {
		panic(err)
	}
	return encoded
}

// EncodeTo is Encode into a buffer, which the caller can use again.
func EncodeTo(out *bytes.Buffer, message any) {
	if err := json.NewEncoder(out).Encode(message); err != nil {
		panic(err)
	}
	out.Truncate(out.Len() - len("\n"))
}

// IDOf reads the ID of a request that is refused unread, or is 0. A page puts it first.
// It does without fmt's scanner, which would weigh on the WebAssembly.
func IDOf(message []byte) int {
	const longest = 20 // more digits than any int has
	rest, found := bytes.CutPrefix(message, []byte(`{"id":`))
	if !found {
		return 0
	}
	digits, _, _ := bytes.Cut(rest[:min(len(rest), longest)], []byte(","))
	id, err := strconv.Atoi(string(bytes.Trim(digits, " }")))
	if err != nil {
		return 0
	}
	return id
}

// MaxMessage is the limit on a request's size, in bytes.
const MaxMessage = 1 << 20

// TooBig is the refusal of a larger one.
func TooBig() error { return words.Error("too-big", "max", MaxMessage>>10) }
