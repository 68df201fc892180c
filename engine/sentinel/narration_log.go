package sentinel

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"quorumlab/engine"
	"quorumlab/engine/sentinel/setup"
)

// Nodes go by their names, as under announce-hostnames, on Redis's default ports.
const (
	dataPort     = 6379
	sentinelPort = 26379
)

// longID spells out 40 hexadecimal digits that sort as the number does.
func longID(id uint64) string {
	rest := engine.NewRandom(int64(id), 0)
	return fmt.Sprintf("%016x%016x%08x", id, rest.Uint64(), rest.Uint64()>>32)
}

// sentinelID is a sentinel's ID, which unlike a run ID survives restarts.
func sentinelID(c *engine.Config, id engine.NodeID) string {
	random := engine.NewRandom(c.Seed, 1<<40+uint64(setup.IdentityOf(c, id)))
	return longID(random.Uint64())
}

// logLine is a sentinel's event as Redis logs it.
func logLine(c *engine.Config, e engine.Event) string {
	name := e.Name()
	if e.Node == engine.Nobody || c.Nodes[e.Node].Kind.Name != setup.KindSentinel || !strings.ContainsAny(name[:1], "+-") {
		return ""
	}
	notice := strings.Contains(name, "slave-reconf") || slices.Contains([]string{
		"+slave", "+sentinel", "+sentinel-address-switch", "+reboot", "+convert-to-slave", "+fix-slave-config",
		"+failover-state-send-slaveof-noone", "+failover-state-wait-promotion",
	}, name)
	level := "#"
	if notice {
		level = "*"
	}
	// A run starts at midnight, so that a line's time reads as the run's own.
	stamp := time.Date(2025, time.January, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(e.At) * time.Microsecond)
	return fmt.Sprintf("1:X %s %s %s %s", stamp.Format("02 Jan 2006 15:04:05.000"), level, name, payload(c, e))
}

func payload(c *engine.Config, e engine.Event) string {
	group := setup.NameAt(c, e.Node)
	node := func(arg string) engine.NodeID { return e.Arg(arg).(engine.NodeID) }
	addr := func(arg string) string { return fmt.Sprint(c.Nodes[node(arg)].Name, " ", dataPort) }
	switch e.Name() {
	case "+tilt":
		return "#tilt mode entered"
	case "-tilt":
		return "#tilt mode exited"
	case "+new-epoch":
		return fmt.Sprint(e.Arg("subject"))
	case "+vote-for-leader":
		return fmt.Sprint(sentinelID(c, node("subject")), " ", e.Arg("detail"))
	case "+switch-master":
		return group + " " + addr("subject") + " " + addr("detail")
	}
	master, subject := group+" "+addr("master"), c.Nodes[node("subject")]
	switch {
	case subject.Kind.Name == setup.KindSentinel:
		return fmt.Sprintf("sentinel %s %s %d @ %s", sentinelID(c, node("subject")), subject.Name, sentinelPort, master)
	case node("subject") != node("master"):
		return fmt.Sprintf("slave %s:%d %s @ %s", subject.Name, dataPort, addr("subject"), master)
	case e.Name() == "+odown":
		return fmt.Sprintf("master %s #quorum %s", master, e.Arg("detail"))
	case e.Name() == "+sentinel-address-switch":
		return fmt.Sprintf("master %s ip %s port %d for %s", master, c.Nodes[node("peer")].Name, sentinelPort, sentinelID(c, node("peer")))
	case e.Name() == "+monitor":
		return fmt.Sprintf("master %s quorum %d", master, e.Arg("quorum"))
	case e.Name() == "+set":
		return fmt.Sprintf("master %s %s %s", master, e.Arg("option"), e.Arg("value"))
	default:
		return "master " + master
	}
}
