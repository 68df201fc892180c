package redisconf_test

import (
	"testing"

	"quorumlab/tools/conformance/fileset"
)

const deployments = "testdata/deployments"

// Each set of files is imported, played and reviewed, and must come out as it did on each real server.
func TestSetsOfFilesAgreeWithRealServers(t *testing.T) {
	sets, err := fileset.Load(deployments)
	if err != nil {
		t.Fatal(err)
	}
	recordings, err := fileset.Recordings(deployments)
	if err != nil || len(recordings) == 0 {
		t.Fatalf("no recordings: %v", err)
	}
	for server, recording := range recordings {
		if len(recording) != len(sets) {
			t.Errorf("%s has %d outcomes for %d sets", server, len(recording), len(sets))
		}
		for _, set := range sets {
			t.Run(server+"/"+set.Name, func(t *testing.T) {
				t.Parallel()
				real, recorded := recording[set.Name]
				if !recorded {
					t.Fatal("it has not been played on this server")
				}
				for _, fault := range set.Disagreements(real, 5) {
					t.Errorf("%s\nreal: %s", fault, real)
				}
			})
		}
	}
}
