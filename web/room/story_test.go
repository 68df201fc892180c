package room_test

import (
	"strings"
	"testing"

	"quorumlab/engine"
	"quorumlab/engine/live"
	"quorumlab/web/api"
	"quorumlab/web/room"
)

func TestThePresenterGetsTheStoryOfTheRoomsRun(t *testing.T) {
	t.Parallel()
	c := start(t, room.Opener{Link: linkOf("protocol: raft")})
	for command, told := range map[string]string{"kill n1": "crashed", "pause n2": "froze"} {
		c.move(api.OpPlay)
		c.move(api.OpAct, command)
		request := api.Request{ID: 1, Op: api.OpStory, Link: c.link, Position: c.at, Story: live.StoryRequest{To: c.at.At + engine.Second}}
		page := c.accepted(c.send(room.Call{Request: request})).Story
		var single []live.StoryEvent
		for _, piece := range page.Pieces {
			single = append(single, piece.Events...)
		}
		if events := string(api.Encode(single)); !strings.Contains(events, told) {
			t.Errorf("after %q the story has %s", command, events)
		}
	}
}
