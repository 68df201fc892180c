package export

import (
	"context"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/templates"
)

// A page's recording holds the engine's answers to what the page asks while its reader only
// watches. The page plays from it until the WebAssembly has loaded (web/client/standalone/recording.ts).

// A run is recorded for this many frames, which is about twice the time that the WebAssembly
// takes on a slow line. A very busy run stops sooner, once its frames take this many bytes.
const (
	recordedFrames = 13
	recordedBytes  = 512 << 10
)

// recordedView has the tables, so that a recording suits a page whether or not its State pane is open.
var recordedView = live.View{Tables: true}

// recorder asks the engine a page's requests, and keeps the exchanges.
type recorder struct {
	session   *api.Session
	exchanges []templates.Exchange
}

// record gives the exchanges of a page that plays a playlist.
func record(service *api.Service, list templates.Playlist, lang string) []templates.Exchange {
	r := recorder{session: service.NewSession(lang)}
	defer r.session.Close()
	if run := list.Opening; run != nil {
		r.play(run.Link, lastFrame(run), engine.MaxDuration)
		if list.Pause > run.Frames[0].From {
			// The page goes a little past the pause, and then back to it.
			r.seek(run.Link, list.Pause)
		}
		if list.Task != "" {
			r.ask(api.Request{Op: api.OpCourse, Link: run.Link, Course: coursework.CourseRequest{Op: coursework.CourseJudge, Item: list.Task}})
		}
	}
	for _, run := range list.Inline {
		r.playInline(run)
	}
	return r.exchanges
}

func lastFrame(run *api.Opening) *live.Frame { return &run.Frames[len(run.Frames)-1] }

// playInline opens a run, and plays it from its start and from each of its stops.
func (r *recorder) playInline(run templates.InlineRun) {
	visit := r.ask(api.Request{Op: api.OpVisit, Address: run.Address}).Visit
	if visit == nil {
		return
	}
	link := visit.Opening.Link
	r.play(link, lastFrame(visit.Opening), run.End)
	for _, stop := range run.Stops {
		r.play(link, r.seek(link, stop), run.End)
	}
}

// seek asks for a moment with the whole of its history, so that the answer suits any page.
func (r *recorder) seek(link string, at engine.Time) *live.Frame {
	return r.ask(api.Request{Op: api.OpSeek, Link: link, Position: live.Position{At: at, Known: -1, View: recordedView}}).Frame
}

// play asks for the frames that follow one, until they have passed a moment.
func (r *recorder) play(link string, frame *live.Frame, end engine.Time) {
	size := 0
	for range recordedFrames {
		if frame == nil || frame.Rest != "" || frame.From > end || size > recordedBytes {
			return
		}
		frame = r.ask(api.Request{Op: api.OpPlay, Link: link, Position: live.Position{At: frame.To, Known: frame.To, View: recordedView}}).Frame
		size += len(api.Encode(frame))
	}
}

// ask keeps a request with its reply. A refusal is a reply like any other.
func (r *recorder) ask(request api.Request) api.Reply {
	reply := r.session.Handle(context.Background(), api.Encode(request))
	r.exchanges = append(r.exchanges, templates.Exchange{Request: request, Reply: reply})
	return reply
}
