package main

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/prometheus/procfs"
)

// server is the program under test. It is always one that this tool started.
type server struct {
	address string // host and port
	process *exec.Cmd
	data    string
	scraper http.Client
}

func startServer(ctx context.Context, binary string) (*server, error) {
	data, err := os.MkdirTemp("", "quorumlab-load")
	if err != nil {
		return nil, err
	}
	s := &server{data: data, process: exec.CommandContext(ctx, binary, "--addr", "127.0.0.1:0", "--data", data)}
	s.scraper.Transport = &http.Transport{}
	s.process.Stderr = os.Stderr
	out, err := s.process.StdoutPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		return nil, err
	}
	greeting, err := bufio.NewReader(out).ReadString('\n')
	_, s.address, _ = strings.Cut(strings.TrimSpace(greeting), "http://")
	return s, err
}

func (s *server) url(path string) string { return "http://" + s.address + path }

func (s *server) stop() {
	_ = s.process.Process.Kill() // it fails only if the server is gone already
	_ = s.process.Wait()
	_ = os.RemoveAll(s.data)
}

// reading is what the server says of itself, and its machine. Memory is in MB.
type reading struct {
	cpuSeconds, resident, heap, cached, goroutines, files float64
	refusals                                              map[string]float64
	// stolen is the CPU-seconds that a virtual machine's host has withheld from it.
	stolen float64
}

func (s *server) read() (reading, error) {
	response, err := s.scraper.Get(s.url("/metrics"))
	if err != nil {
		return reading{}, fmt.Errorf("the server does not answer: %w", err)
	}
	defer response.Body.Close()
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return reading{}, err
	}
	machine, err := proc.Stat()
	if err != nil {
		return reading{}, err
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	value := func(name string) (sum float64) {
		for _, m := range families[name].GetMetric() {
			sum += m.GetGauge().GetValue() + m.GetCounter().GetValue()
		}
		return sum
	}
	r := reading{
		cpuSeconds: value("process_cpu_seconds_total"), resident: value("process_resident_memory_bytes") / 1e6,
		heap: value("go_memstats_heap_alloc_bytes") / 1e6, cached: value("quorumlab_cached_run_bytes") / 1e6,
		goroutines: value("go_goroutines"), files: value("process_open_fds"), refusals: map[string]float64{}, stolen: machine.CPUTotal.Steal,
	}
	for _, m := range families["quorumlab_refusals_total"].GetMetric() {
		if count := m.GetCounter().GetValue(); count > 0 {
			r.refusals[m.GetLabel()[0].GetValue()] = count
		}
	}
	return r, err
}
