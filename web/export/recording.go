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
		r.play(run, lastFrame(run), engine.MaxDuration)
		if list.Pause > run.Frames[0].From {
			// The page goes a little past the pause, and then back to it.
			r.seek(run, list.Pause)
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

// viewOf is how a page first sees a run. It keeps the tables up to date if they came with the opening.
func viewOf(run *api.Opening) live.View {
	return live.View{Tables: run.Frames[0].Clusters[0].Patches[0].Panels != nil}
}

// playInline opens a run, and plays it from its start and from each of its stops.
func (r *recorder) playInline(run templates.InlineRun) {
	visit := r.ask(api.Request{Op: api.OpVisit, Address: run.Address}).Visit
	if visit == nil {
		return
	}
	opening := visit.Opening
	r.play(opening, lastFrame(opening), run.End)
	for _, stop := range run.Stops {
		r.play(opening, r.seek(opening, stop), run.End)
	}
}

// seek asks for a moment with the whole of its history, so that the answer suits any page.
func (r *recorder) seek(run *api.Opening, at engine.Time) *live.Frame {
	return r.ask(api.Request{Op: api.OpSeek, Link: run.Link, Position: live.Position{At: at, Known: -1, View: viewOf(run)}}).Frame
}

// play asks for the frames that follow one, until they have passed a moment.
func (r *recorder) play(run *api.Opening, frame *live.Frame, end engine.Time) {
	size := 0
	for range recordedFrames {
		if frame == nil || frame.Rest != "" || frame.From > end || size > recordedBytes {
			return
		}
		frame = r.ask(api.Request{Op: api.OpPlay, Link: run.Link, Position: live.Position{At: frame.To, Known: frame.To, View: viewOf(run)}}).Frame
		size += len(api.Encode(frame))
	}
}

// ask keeps a request with its reply. A refusal is a reply like any other.
func (r *recorder) ask(request api.Request) api.Reply {
	reply := r.session.Handle(context.Background(), api.Encode(request))
	r.exchanges = append(r.exchanges, templates.Exchange{Request: request, Reply: reply})
	return reply
}
