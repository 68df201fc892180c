package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"quorumlab/engine/catalog"
)

// BenchmarkCommands runs each command whole, at its usual size and at ten times that.
func BenchmarkCommands(b *testing.B) {
	const failover = "protocol: raft\nsettings: {write-every: 50ms}\nscript: [1s kill leader]\n"
	sample, err := os.ReadFile("../../docs/homework.csv")
	if err != nil {
		b.Fatal(err)
	}
	head, rows, _ := strings.Cut(string(sample), "\n")
	for _, n := range []int{1, 10} {
		times := func(usual int) string { return strconv.Itoa(usual * n) }
		conf := "sentinel monitor orders 10.0.0.1 6379 2\n"
		for i := range 2 * n {
			conf += fmt.Sprintf("sentinel known-replica orders 10.0.1.%d 6379\nsentinel known-sentinel orders 10.0.2.%[1]d 26379 %040[1]d\n", i+1)
		}
		courses := b.TempDir()
		for i := range n {
			if err := copyLesson(filepath.Join(courses, fmt.Sprint("own", i)), i); err != nil {
				b.Fatal(err)
			}
		}
		for _, c := range []struct {
			name, stdin string
			args        []string
		}{
			{"run", failover + "nodes: " + times(5), []string{"run", "-"}},
			{"runs", failover, []string{"run", "-", "--runs", times(1000)}},
			{"search", "protocol: raft", []string{"search", "-", "--property", "one-leader-per-term", "--schedules", times(200)}},
			{"sweep", failover, []string{"sweep", "-", "--setting", "heartbeat", "--runs", times(100)}},
			{"deployment", "protocol: sentinel", []string{"deployment", "-", "--runs", times(10)}},
			{"import", conf, []string{"import", "-"}},
			{"check", "", []string{"check", courses}},
			{"export-quiz", "", []string{"export", "quiz", "--count", times(10)}},
			{"mark", head + "\n" + strings.Repeat(rows, 20*n), []string{"mark", "-"}},
		} {
			b.Run(fmt.Sprintf("%s/x%d", c.name, n), func(b *testing.B) {
				for b.Loop() {
					var errs strings.Builder
					// A search of a sound protocol tries every schedule, and says that it found nothing.
					code := execute(&app{b.Context(), catalog.Protocols(), strings.NewReader(c.stdin), io.Discard, &errs}, c.args)
					if (code == exitFailed) != (c.name == "search") || code == exitBadInput {
						b.Fatalf("exit %d: %s", code, &errs)
					}
				}
				b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/op")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// copyLesson copies one of the course's lessons, as a teacher would to start their own.
func copyLesson(to string, number int) error {
	files, err := filepath.Glob("../../lessons/course/*/lesson.yaml")
	if err != nil {
		return err
	}
	return os.CopyFS(to, os.DirFS(filepath.Dir(files[number%len(files)])))
}
