package room

import (
	"cmp"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"

	"quorumlab/quizzes"
)

// mostBars is how many free answers a histogram names before it lumps the rest.
func (p *poll) mostBars() int {
	if p.Type == quizzes.Order {
		return 3 // each takes several lines
	}
	return 6
}

func (p *poll) voters() []int {
	voters := make([]int, p.Rounds)
	for round := range voters {
		voters[round] = len(p.ballots[round])
	}
	return voters
}

// histogram has a bar for each choice or, where answers are free, for the commonest.
func (p *poll) histogram(lang string, marked bool, most int) []Bar {
	choices := p.wording(lang).Choices
	if p.Type == quizzes.Number || p.Type == quizzes.Order {
		return p.commonest(choices, lang, marked, most)
	}
	bars := make([]Bar, len(choices))
	for i, label := range choices {
		bars[i] = Bar{Label: label, Votes: make([]int, p.Rounds), Right: marked && slices.Contains(p.Key.Picked, i)}
	}
	for round, ballots := range p.ballots[:p.Rounds] {
		for _, b := range ballots {
			for _, i := range b.Answer.Picked {
				bars[i].Votes[round]++
			}
		}
	}
	return bars
}

// commonest names the commonest free answers and the key. The rest share a bar,
// or two if some of them are right, as numbers within a tolerance are.
func (p *poll) commonest(choices []string, lang string, marked bool, most int) []Bar {
	byLabel := map[string]Bar{}
	barOf := func(b ballot) Bar {
		parts := []string{}
		for _, i := range b.Answer.Picked {
			parts = append(parts, choices[i])
		}
		label := cmp.Or(strings.Join(parts, " → "), html.EscapeString(b.Answer.Typed))
		if _, seen := byLabel[label]; !seen {
			byLabel[label] = Bar{Label: label, Votes: make([]int, p.Rounds), Right: marked && b.Right}
		}
		return byLabel[label]
	}
	for round, ballots := range p.ballots[:p.Rounds] {
		for _, b := range ballots {
			barOf(b).Votes[round]++
		}
	}
	var key string
	if marked && !p.lost {
		key = barOf(ballot{Answer: p.Key, Right: true}).Label
	}
	bars := []Bar{}
	otherRight := Bar{Label: words.Say(lang, "poll.other-right"), Votes: make([]int, p.Rounds), Right: true}
	other := Bar{Label: words.Say(lang, "poll.other"), Votes: make([]int, p.Rounds)}
	for i, bar := range slices.SortedFunc(maps.Values(byLabel), func(a, b Bar) int {
		return cmp.Or(cmp.Compare(sum(b.Votes), sum(a.Votes)), byValue(a, b))
	}) {
		switch {
		case i < most || bar.Label == key:
			bars = append(bars, bar)
		case bar.Right:
			otherRight.absorb(bar)
		default:
			other.absorb(bar)
		}
	}
	if p.Type == quizzes.Number {
		slices.SortFunc(bars, byValue)
	}
	for _, rest := range []Bar{otherRight, other} {
		if sum(rest.Votes) > 0 {
			bars = append(bars, rest)
		}
	}
	return bars
}

// byValue orders the bars of numbers by size, and any others by their text.
func byValue(a, b Bar) int {
	x, _ := strconv.ParseFloat(a.Label, 64)
	y, _ := strconv.ParseFloat(b.Label, 64)
	return cmp.Or(cmp.Compare(x, y), cmp.Compare(a.Label, b.Label))
}

func (b *Bar) absorb(other Bar) {
	for round, votes := range other.Votes {
		b.Votes[round] += votes
	}
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
