package sentinel

import "quorumlab/engine"

// disk is what survives a data node's crash: the role in its configuration file, and
// the data in its append-only file or in its latest snapshot.
type disk struct {
	master     engine.NodeID
	configured bool // the file still has the replicaof that it was deployed with
	data       engine.Data
	snapshot   position // where in the stream the data was dumped; zero if it was not
}

// savePoint is a pair of the save setting.
type savePoint struct{ seconds, changes int }

func readSavePoints(numbers []int64) []savePoint {
	var points []savePoint
	for ; len(numbers) >= 2; numbers = numbers[2:] {
		points = append(points, savePoint{int(numbers[0]), int(numbers[1])})
	}
	return points
}

// rewriteConfig is CONFIG REWRITE, which fails on a node that has no file to write.
func (n *server) rewriteConfig() {
	if n.conf.rewritable {
		n.disk.master, n.disk.configured = n.master, n.configured
		n.env.Save(n.disk)
	}
}

func (n *server) store(data engine.Data) {
	n.data = data
	if n.conf.persistence {
		n.disk.data = data
		n.env.Save(n.disk)
	}
}

// snapshotIfDue is the check of the save points in serverCron.
func (n *server) snapshotIfDue() {
	changes, seconds := n.data.Len()-n.disk.data.Len(), n.second()-n.savedAt
	for _, point := range n.conf.savePoints {
		if changes >= point.changes && seconds > point.seconds {
			n.dump("snapshot", "changes", changes, "seconds", seconds)
			return
		}
	}
}

// dump writes dump.rdb. A node with an append-only file never loads that, so it is left out.
func (n *server) dump(key string, args ...any) {
	if n.conf.persistence {
		return
	}
	n.disk.data = n.data
	n.disk.snapshot = n.position
	n.savedAt = n.second()
	n.env.Save(n.disk)
	n.env.Note(key, append(args, "count", n.data.Len())...)
}

// resumeStream puts a node that has loaded a snapshot back where that was taken. A master
// starts a new history from there, so a replica that is further on has to be rolled back.
func (n *server) resumeStream() {
	snapshot := n.disk.snapshot
	if snapshot == (position{}) {
		return
	}
	n.offset, n.backlogFrom = snapshot.offset, snapshot.offset
	if n.isMaster() {
		n.parent = snapshot
	} else {
		n.replID = snapshot.replID
	}
	n.env.Note("snapshot-loaded", "count", n.data.Len())
}
