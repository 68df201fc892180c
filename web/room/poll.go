package room

import (
	"fmt"
	"slices"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/quizzes"
	"quorumlab/web/api"
)

// Limits of a room's votes.
const (
	mostPolls  = 100
	mostRounds = 3
	// Devices come and go, so more may vote than are ever seated at once.
	mostBallots = 2 * MaxSeats
)

// poll is a question put to the room, with its answer, which stays here until it is revealed.
type poll struct {
	Number int                `json:"number"`
	Phase  Phase              `json:"phase"`
	Rounds int                `json:"rounds"`
	Type   quizzes.Type       `json:"type"`
	Text   map[string]wording `json:"text"` // by language
	Key    quizzes.Answer     `json:"key"`
	// Item and Seed name a question of the course.
	Item    string `json:"item,omitzero"`
	Seed    int    `json:"seed,omitzero"`
	Typed   bool   `json:"typed,omitzero"`
	Cluster int    `json:"cluster,omitzero"`
	Still   bool   `json:"still,omitzero"`
	// At is where the run is frozen. Link, played from From, has answered by Until.
	At    engine.Time `json:"at"`
	Link  string      `json:"link,omitzero"`
	From  engine.Time `json:"from,omitzero"`
	Until engine.Time `json:"until,omitzero"`

	ballots [mostRounds]map[string]ballot // by device
	posed   *quizzes.Posed
	// lost is set on a stand-in for a poll whose own record is missing.
	lost bool
}

// wording is a question in one language, as HTML.
type wording struct {
	Prompt  string   `json:"prompt"`
	Body    string   `json:"body,omitzero"`
	Choices []string `json:"choices"`
	Notes   []string `json:"notes,omitzero"`
}

// poll is the question on the board, or nil.
func (r *Room) poll() *poll {
	if !r.state.Asking {
		return nil
	}
	return r.polls[len(r.polls)-1]
}

// predicts reports whether a question is the prediction of the step on show.
func (r *Room) predicts(p *poll) bool { return p.Item != "" && p.Item == r.state.Item }

func (r *Room) savePoll(p *poll) { r.save(fmt.Sprintf(pollKey, p.Number), p) }

func (p *poll) freezes() bool { return p.Phase == Open || p.Phase == Counted }

// allows reports whether a move leaves the question's answer hidden, and true.
func (p *poll) allows(r api.Request, link string) bool {
	if p.freezes() {
		return r.Op == api.OpSeek && r.Link == link && r.Position.At <= p.At
	}
	return p.Phase == Answered || p.Typed || r.Link == link && r.Op != api.OpAct
}

func (p *poll) nextVerb() Verb {
	switch {
	case p.Phase == Open:
		return Count
	case p.Phase == Counted && p.Link != "":
		return Run
	default:
		return Reveal
	}
}

// otherVerbs is what the presenter may do to a question instead of its next verb.
func (p *poll) otherVerbs() (verbs []Verb) {
	if p.Phase != Answered {
		verbs = append(verbs, Dismiss)
	}
	if p.Phase == Counted && p.Rounds < mostRounds {
		verbs = append(verbs, Again)
	}
	if p.Phase == Counted && p.nextVerb() != Reveal {
		verbs = append(verbs, Reveal)
	}
	return verbs
}

// nobodyWins reports whether the question is for the next leader, and the answer is the last choice, None.
func (p *poll) nobodyWins() bool {
	return p.Item == "" && !p.Typed && slices.Contains(p.Key.Picked, len(p.wording(text.English).Choices)-1)
}

// advance takes the question to another phase. A verb that does not suit its phase changes nothing.
func (r *Room) advance(o Order) (staged outcome, err error) {
	p := r.poll()
	switch {
	case p == nil:
		return nil, nil
	case o.Verb == Count && p.Phase == Open:
		p.Phase = Counted
	case o.Verb == Again && p.Phase == Counted:
		if p.Rounds == mostRounds {
			return nil, words.Error("poll.rounds", "max", mostRounds)
		}
		p.Phase, p.Rounds = Open, p.Rounds+1
	case o.Verb == Run && p.Phase == Counted && p.Link != "":
		staged, err = r.playAnswer(p)
	case o.Verb == Reveal && p.Phase != Open:
		// The run bears out an answer that came from it.
		if p.Phase == Counted && p.Link != "" && !p.Typed {
			staged, err = r.playAnswer(p)
		}
		p.Phase = Answered
		if p.Typed && p.isChoice(o.Answer) {
			p.Key.Picked = o.Answer.Picked
		}
	}
	r.savePoll(p)
	return staged, err
}

func (r *Room) playAnswer(p *poll) (outcome, error) {
	frozen := cue{Link: r.state.Cue.Link, At: p.At}
	r.markResume(p, p.Link, frozen)
	staged, err := r.cut(p.Link, p.From, true)
	if err != nil {
		return nil, err
	}
	p.Phase = Running
	if r.predicts(p) {
		r.state.Beat = beatPlayed
	}
	if p.Link != frozen.Link {
		r.exhibit(Exhibit{})
	}
	return staged, nil
}

// markResume remembers where the class is, if the run that a question is about
// to show is neither that one nor, for a prediction, one of its step's.
func (r *Room) markResume(p *poll, link string, class cue) {
	step := r.onShow().step
	ofStep := step != nil && r.predicts(p) && (isLinkOf(link, step.Scene.Run) || isLinkOf(link, step.Solution))
	if ofStep {
		r.state.Resume = nil
	} else if link != class.Link && r.state.Resume == nil {
		r.state.Resume = &class
	}
}

// putAway takes the question off the board, and with it any run that it brought.
func (r *Room) putAway() (outcome, error) {
	class := r.state.Resume
	r.state.Asking, r.state.Resume = false, nil
	if class == nil {
		return nil, nil
	}
	staged, err := r.cut(class.Link, class.At, class.Playing)
	if err == nil {
		r.exhibit(Exhibit{Item: r.state.Item})
	}
	return staged, err
}

// changeTopic notes that the screens show something new, which no question is about.
func (r *Room) changeTopic() {
	r.state.Asking, r.state.Resume = false, nil
	r.state.Topic++
}

func (p *poll) wording(lang string) wording {
	if text, ok := p.Text[lang]; ok {
		return text
	}
	return p.Text[text.English]
}

// view is the only way in which a poll reaches a page.
func (p *poll) view(lang string) *PollView {
	text := p.wording(lang)
	v := &PollView{
		Number: p.Number, Round: p.Rounds, Phase: p.Phase, Type: p.Type, Cluster: p.Cluster, Still: p.Still && p.freezes(),
		Prompt: text.Prompt, Body: text.Body, Choices: text.Choices,
	}
	if p.Phase != Open {
		v.Voters, v.Bars = p.voters(), p.histogram(lang, p.Phase == Answered, p.mostBars())
	}
	if p.Phase == Answered {
		v.Notes = text.Notes
	}
	return v
}
