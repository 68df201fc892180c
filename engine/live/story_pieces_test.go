package live_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/catalog"
	"quorumlab/engine/live"
	"quorumlab/engine/text"
)

func keysOf(page live.StoryPage) (keys []string) {
	for _, piece := range page.Pieces {
		keys = append(keys, piece.Key)
	}
	return keys
}

// reader keeps a story's last page, as web/client/story/use-story.ts does.
type reader struct {
	page       live.StoryPage
	sent, kept int
}

// read asks for a page, and fills in the pieces that it holds.
func (r *reader) read(p *live.Player, pos live.Position, request live.StoryRequest, lang string) live.StoryPage {
	request.Held = keysOf(r.page)
	page := must(p.Story(pos, request, lang))
	for i, piece := range page.Pieces {
		if piece.Drawing != nil {
			r.sent++
			continue
		}
		r.kept++
		page.Pieces[i] = r.page.Pieces[slices.Index(request.Held, piece.Key)]
	}
	r.page = page
	return page
}

func TestAStoryAssembledFromIncrementsIsTheOneMadeWhole(t *testing.T) {
	commands := []string{
		"kill leader", "isolate leader", "restart", "restart", "partition", "heal", "heal",
		"pause leader", "resume leader", "write", "set loss 20%", "set loss 0%",
	}
	for i, p := range catalog.Protocols() {
		random := rand.New(rand.NewPCG(22, uint64(i)))
		v := watch(live.Run{live.Opening(p, 1, false)})
		var r reader
		request, lang := live.StoryRequest{Width: 500}, text.English
		for turn := range 120 {
			behind := v.at.At - engine.Time(random.Int64N(int64(min(v.at.At, p.Cruise)+1)))
			switch random.IntN(30) {
			case 0, 1, 2, 3, 4, 5, 6, 7:
				v.at.At = behind
				v.act(t, commands[random.IntN(len(commands))])
			case 8:
				v.at.At = v.at.At * 4 / 5
				v.take(v.player.Seek(v.at))
			case 9:
				v.player = live.NewPlayer(v.player.Run())
			case 10:
				lang = []string{text.English, text.Chinese}[random.IntN(2)]
				request.Width = 300 + 200*random.IntN(2)
			case 11:
				request.Yours = &behind
			case 12:
				other := slices.Clone(v.player.Run())
				other[0].Seed++
				v.player = live.NewPlayer(other)
			}
			from := v.at
			if random.IntN(5) > 0 {
				v.take(v.player.Play(v.at))
			}
			request.To = v.at.At
			got := r.read(v.player, from, request, lang)
			if want := must(live.NewPlayer(v.player.Run()).Story(from, request, lang)); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s, turn %d: the page that was assembled differs from the whole", p.Name, turn)
			}
		}
		if r.kept < r.sent/2 {
			t.Errorf("%s: %d pieces were sent, and only %d kept", p.Name, r.sent, r.kept)
		}
	}
}
