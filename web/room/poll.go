package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"quorumlab/engine"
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
}

// wording is a question in one language, as HTML.
type wording struct {
	Prompt  string   `json:"prompt"`
	Body    string   `json:"body,omitzero"`
	Choices []string `json:"choices"`
	Notes   []string `json:"notes,omitzero"`
}

// ballot is one device's answer in one round.
type ballot struct {
	Answer quizzes.Answer `json:"answer"`
	// Right is the verdict of the course's grader, for a question of the course.
	Right bool `json:"right,omitzero"`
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

func (r *Room) restorePoll(value []byte) error {
	p := &poll{}
	if err := json.Unmarshal(value, p); err != nil {
		return err
	}
	if r.polls = append(r.polls, p); p.Number != len(r.polls) || p.Rounds < 1 || p.Rounds > mostRounds {
		return errors.New("out of place")
	}
	return nil
}

func (r *Room) restoreVote(e entry) error {
	var number, round int
	var device string
	var b ballot
	if _, err := fmt.Sscanf(e.key, voteKey, &number, &round, &device); err != nil {
		return err
	}
	if number < 1 || number > len(r.polls) || round < 1 || round > mostRounds {
		return errors.New("it belongs to no question")
	}
	err := json.Unmarshal(e.value, &b)
	r.polls[number-1].cast(round, device, b)
	return err
}

func (p *poll) cast(round int, device string, b ballot) {
	if p.ballots[round-1] == nil {
		p.ballots[round-1] = map[string]ballot{}
	}
	p.ballots[round-1][device] = b
}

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

// advance takes the question to another phase. An order that comes twice, as
// one may after a lost connection, changes nothing the second time.
func (r *Room) advance(o Order) (staged outcome, err error) {
	p := r.poll()
	switch {
	case p == nil:
		return nil, nil
	case o.Verb == Dismiss:
		r.state.Asking = false
	case o.Verb == Count && p.Phase == Open:
		p.Phase = Counted
	case o.Verb == Again && p.Phase == Counted:
		if p.Rounds == mostRounds {
			return nil, words.Error("poll.rounds", "max", mostRounds)
		}
		p.Phase, p.Rounds = Open, p.Rounds+1
	case o.Verb == Run && p.Phase == Counted && p.Link != "":
		frozen := r.state.Cue.Link
		if staged, err = r.cut(p.Link, p.From, true); err != nil {
			return nil, err
		}
		if p.Phase = Running; r.predicts(p) {
			r.state.Beat = beatPlayed
		}
		if p.Link != frozen {
			r.exhibit(Exhibit{})
		}
	case o.Verb == Reveal && p.Phase != Open:
		if p.Phase = Answered; p.Typed && p.isChoice(o.Answer) {
			p.Key.Picked = o.Answer.Picked
		}
	}
	r.savePoll(p)
	return staged, nil
}

func (p *poll) isChoice(a quizzes.Answer) bool {
	return len(a.Picked) == 1 && a.Picked[0] >= 0 && a.Picked[0] < len(p.Text[engine.English].Choices)
}

func (r *Room) vote(device string, o Order) (*OwnVote, error) {
	p := r.poll()
	if p == nil || p.Phase != Open || o.Number != p.Number || o.Round != p.Rounds {
		return nil, words.Error("poll.closed")
	}
	round := p.ballots[p.Rounds-1]
	if _, changing := round[device]; !changing && len(round) >= mostBallots {
		return nil, words.Error("poll.full", "max", mostBallots)
	}
	b, err := r.mark(p, o.Answer)
	if err != nil {
		return nil, err
	}
	p.cast(p.Rounds, device, b)
	r.save(fmt.Sprintf(voteKey, p.Number, p.Rounds, device), b)
	r.nudge()
	return p.own(device), nil
}

// mark checks an answer, and puts it in the one form that equal answers share.
func (r *Room) mark(p *poll, a quizzes.Answer) (b ballot, err error) {
	if p.Item == "" {
		if !p.isChoice(a) {
			return b, words.Error("poll.unreadable")
		}
		return ballot{Answer: quizzes.Answer{Picked: a.Picked}}, nil
	}
	if p.posed == nil {
		if p.posed, err = r.pose(p.Item, p.Seed); err != nil {
			return b, err
		}
	}
	result := p.posed.Grade(a)
	b.Right = result.Correct
	switch {
	case result.Unreadable && p.Type == quizzes.Number:
		return b, words.Error("poll.number")
	// A teacher may have edited the question between its asking and a restart.
	case result.Unreadable, p.Type != p.posed.Type, p.Type != quizzes.Number && slices.Max(a.Picked) >= len(p.wording(engine.English).Choices):
		return b, words.Error("poll.unreadable")
	case p.Type == quizzes.Number:
		n, _ := quizzes.ParseNumber(a.Typed)
		b.Answer = quizzes.Answer{Picked: []int{}, Typed: strconv.FormatFloat(n, 'g', 12, 64)}
	case p.Type == quizzes.Order:
		b.Answer.Picked = a.Picked
	default:
		b.Answer.Picked = slices.Sorted(slices.Values(a.Picked))
	}
	return b, nil
}

func (p *poll) own(device string) *OwnVote {
	for round := p.Rounds; round > 0; round-- {
		if b, voted := p.ballots[round-1][device]; voted {
			return &OwnVote{Number: p.Number, Round: round, Answer: b.Answer}
		}
	}
	return nil
}

func (p *poll) wording(lang string) wording {
	if text, ok := p.Text[lang]; ok {
		return text
	}
	return p.Text[engine.English]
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
