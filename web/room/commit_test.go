package room_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/text"
	"quorumlab/quizzes"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

var errFull = errors.New("write /srv/private/rooms.db: no space left on device")

// lecture is a scripted class that goes on whatever is refused, and notes what was acknowledged.
type lecture struct {
	*class
	test     *testing.T
	students []*page
	// votes holds the answer of each acknowledged vote, by question, round and device.
	votes    map[[3]int]int
	solvers  map[int]bool
	refusals int
}

// try makes a call. If it is refused, no screen may show any change.
func (l *lecture) try(p *page, op api.Op, o room.Order, commands ...string) (accepted bool) {
	l.test.Helper()
	before, heard := shown(l.room), l.students[0].listen().heard.Len()
	news := p.call(op, o, commands...)
	if news.Error == "" {
		return true
	}
	if strings.Contains(news.Error, "could not save") {
		l.refusals++
	}
	expect(l.test, "the room after a refusal", shown(l.room), before)
	if p != l.students[0] {
		expect(l.test, "bytes sent to a student after a refusal", l.students[0].listen().heard.Len(), heard)
	}
	expect(l.test, "a path in "+news.Error, strings.Contains(news.Error, "/srv"), false)
	return false
}

func (l *lecture) orders(orders ...room.Order) {
	for _, o := range orders {
		l.try(l.page, room.OpOrder, o)
	}
}

func (l *lecture) everyoneVotes(offset int) {
	for device, student := range l.students {
		poll := student.listen().board.Poll
		if poll == nil {
			continue
		}
		answer := (device + offset) % 2
		vote := room.Order{Verb: room.Vote, Number: poll.Number, Round: poll.Round, Answer: quizzes.Answer{Picked: []int{answer}}}
		if l.try(student, room.OpOrder, vote) {
			l.votes[[3]int{poll.Number, poll.Round, device}] = answer
		}
	}
}

func (l *lecture) give() {
	verb := func(v room.Verb) room.Order { return room.Order{Verb: v} }
	l.try(l.page, api.OpPlay, room.Order{})
	l.try(l.page, api.OpAct, room.Order{}, "kill leader")
	l.orders(verb(room.Clock), room.Order{Verb: room.Ask, Cluster: 1})
	l.everyoneVotes(0)
	l.everyoneVotes(1)
	l.orders(verb(room.Count), verb(room.Again))
	l.everyoneVotes(0)
	l.orders(verb(room.Count), verb(room.Run), verb(room.Reveal), room.Order{Verb: room.Ask, Item: "quizzes/majorities/who-can-commit"})
	l.everyoneVotes(0)
	l.orders(verb(room.Count), verb(room.Dismiss), room.Order{Verb: room.Show, Item: "challenges/two-leaders-no-cut"})
	for device, student := range l.students[:2] {
		student.link = must(builtin().Challenge("two-leaders-no-cut").Solution.Link())
		if l.try(student, room.OpOrder, verb(room.Submit)) {
			l.solvers[device] = true
		}
	}
	l.orders(verb(room.Recall), room.Order{Verb: room.Project, Number: 1}, room.Order{Verb: room.Ask, Prompt: "Why?", Choices: []string{"a", "b"}})
	l.everyoneVotes(1)
}

// check compares every count that the room gives with what was acknowledged.
func (l *lecture) check(c *class) {
	l.test.Helper()
	counted, acknowledged := map[[3]int]int{}, map[[3]int]int{}
	for vote, answer := range l.votes {
		acknowledged[[3]int{vote[0], vote[1], answer}]++
	}
	for device := range l.students {
		student := c.join(text.English, device)
		expect(l.test, "a device's solution", len(student.solved) == 1, l.solvers[device])
		if poll := student.board.Poll; poll != nil {
			answer, voted := l.votes[[3]int{poll.Number, poll.Round, device}]
			own := student.own
			expect(l.test, "a device's vote", own != nil && own.Round == poll.Round && own.Answer.Picked[0] == answer, voted)
		}
	}
	c.do(room.End)
	for _, poll := range c.room.Recap(text.English).Polls {
		for answer, bar := range poll.Bars {
			for round, votes := range bar.Votes {
				if votes > 0 {
					counted[[3]int{poll.Number, round + 1, answer}] = votes
				}
			}
		}
	}
	expect(l.test, "the votes", fmt.Sprint(counted), fmt.Sprint(acknowledged))
}

// shown is what the projector and the results say, but for who is connected.
func shown(r *room.Room) string {
	opening, news, err := r.Entrance(text.English, true)
	board, desk := *news.Board, *news.Desk
	board.Away, desk.Joined, desk.DiskFailing = false, 0, false
	return fmt.Sprintf("%v %s %v\n%s\n%s\n%s", err, opening.Link, opening.Frames[0].From, api.Encode(board), api.Encode(desk), r.Results(text.English))
}

// lectureWith gives the class on a store that fails some writes, and returns how many there were.
func lectureWith(t *testing.T, fails func(write int) bool) (writes, refusals int) {
	dir, afterCrash := t.TempDir(), t.TempDir()
	l := &lecture{test: t, votes: map[[3]int]int{}, solvers: map[int]bool{}}
	l.class = startIn(t, openRegistry(t, dir), room.Opener{Link: linkOf("protocol: bully\nnodes: 3"), At: engine.Second})
	giving := true
	l.registry.FailWrites(func() error {
		writes++
		if giving && fails(writes) {
			return errFull
		}
		return nil
	})
	for device := range 3 {
		l.students = append(l.students, l.join(text.English, device))
	}
	l.give()
	giving = false
	given := writes

	// A copy of the open file is what a killed process leaves.
	if err := os.CopyFS(afterCrash, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	restarted := present(t, openRegistry(t, afterCrash), l.room.Code, l.secret)
	expect(t, "the room after a restart", shown(restarted.room), shown(l.room))
	l.check(l.class)
	l.check(restarted)
	return given, l.refusals
}

func TestFailingEachWriteOfAClassLosesNothingAcknowledged(t *testing.T) {
	t.Parallel()
	writes, _ := lectureWith(t, func(int) bool { return false })
	expect(t, "the class has over 30 writes", writes > 30, true)
	for n := 1; n <= writes; n++ {
		t.Run(fmt.Sprint("write ", n), func(t *testing.T) {
			t.Parallel()
			_, refusals := lectureWith(t, func(write int) bool { return write == n })
			// Nobody waits for the first two writes: that a student came, and that the clock moved.
			expect(t, "refusals", refusals, min(max(n-2, 0), 1))
			lectureWith(t, func(write int) bool { return write >= n })
		})
	}
}

func TestAHallVotingOnAFullDiskCountsOnlyWhatWasStored(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Item: "lab/raft"})
	c.order(room.Order{Verb: room.Ask, Cluster: 1})
	c.join(text.English, 0)
	var space, acknowledged atomic.Int64
	space.Store(39)
	c.registry.FailWrites(func() error {
		if space.Add(-1) < 0 {
			return errFull
		}
		return nil
	})
	var voting sync.WaitGroup
	for device := range 300 {
		voting.Go(func() {
			if news := c.join(text.English, device).vote(quizzes.Answer{Picked: []int{0}}); news.Error == "" {
				acknowledged.Add(1)
			} else {
				refused(t, news, "was not counted")
			}
		})
	}
	voting.Wait()
	expect(t, "acknowledged", acknowledged.Load(), 39)
	expect(t, "on the projector", c.listen().desk.Answers, 39)
	expect(t, "in the results", strings.Contains(string(c.room.Results(text.English)), ",1,n1,39,39,"), true)
	expect(t, "the presenter is warned", c.desk.DiskFailing, true)
	space.Store(1)
	c.do(room.Count)
	expect(t, "the warning once there is space", c.desk.DiskFailing, false)
}

func TestClosingAVoteCountsEveryVoteThatItAcknowledges(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Item: "lab/raft"})
	c.order(room.Order{Verb: room.Ask, Cluster: 1})
	var acknowledged atomic.Int64
	var voting sync.WaitGroup
	var atClosing int
	for device := range 100 {
		student := c.join(text.English, device)
		voting.Go(func() {
			if student.vote(quizzes.Answer{Picked: []int{0}}).Error == "" {
				acknowledged.Add(1)
			}
		})
		if device == 50 {
			voting.Go(func() { atClosing = c.order(room.Order{Verb: room.Count}).Board.Poll.Voters[0] })
		}
	}
	voting.Wait()
	expect(t, "votes on the histogram", atClosing, int(acknowledged.Load()))
}

func TestARoomThatCannotBeSavedDoesNotStart(t *testing.T) {
	t.Parallel()
	h := openRegistry(t, t.TempDir())
	h.FailWrites(func() error { return errFull })
	expect(t, "the refusal", strings.Contains(startError(h).Error(), "could not save"), true)
	expect(t, "rooms", h.Len(), 0)
}
