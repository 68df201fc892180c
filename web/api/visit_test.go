package api_test

import (
	"net/url"
	"testing"

	"quorumlab/engine/catalog"
	"quorumlab/engine/text"
	"quorumlab/web/api"
)

func TestALabComesWithItsLogsOnlyIfItsAddressOpensThem(t *testing.T) {
	service := &api.Service{Protocols: catalog.Protocols()}
	for _, query := range []url.Values{{}, {"open": {"logs"}}} {
		start, err := service.Visit(t.Context(), "/lab/raft", query, text.English)
		if err != nil {
			t.Fatal(err)
		}
		logs := start.Opening.Frames[0].Clusters[0].Patches[0].Logs
		if !start.Opening.Setups[0].Logs || (logs != nil) != query.Has("open") {
			t.Errorf("with %q, the setup offers logs: %v, and the first frame has %v", query.Encode(), start.Opening.Setups[0].Logs, logs)
		}
	}
}
