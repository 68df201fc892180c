// Command web is Quorum Lab: it serves the site, and plays scenario files.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/alecthomas/kong"

	"quorumlab/engine/catalog"
	"quorumlab/engine/scenario"
)

// Exit codes.
const (
	exitFailed   = 1
	exitBadInput = 2
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version and the models' revisions."`

	Serve  serveCommand  `cmd:"" group:"Serving" default:"withargs" help:"Serve the site. This is the default."`
	Health healthCommand `cmd:"" group:"Serving" help:"Exit with 0 if the server at --addr is up."`

	Run             runCommand    `cmd:"" group:"Scenarios" help:"Narrate one run of a scenario file, or sum up many with --runs."`
	Import          importCommand `cmd:"" group:"Scenarios" help:"Print the scenario for these sentinel.conf and redis.conf files."`
	Figure          figureCommand `cmd:"" group:"Scenarios" help:"Draw a run's messages, logs or cluster as SVG, PNG or PDF."`
	exploreCommands `group:"Scenarios"`

	courseCommands `group:"Teaching"`
	Export         exportCommand `cmd:"" group:"Teaching" help:"Write the course for use elsewhere."`
}

const description = `Watch leader election work and fail: Bully, Raft and Redis Sentinel.

    quorumlab                     # serve at http://127.0.0.1:8080
    quorumlab --addr :8080        # let a class in; see "quorumlab serve --help"
    echo 'protocol: raft' | quorumlab run -
    quorumlab deployment sentinel.conf redis.conf`

// app is what every subcommand works with.
type app struct {
	ctx            context.Context
	protocols      scenario.Protocols
	stdin          io.Reader
	stdout, stderr io.Writer
}

// failure is an error that is not the input's fault.
type failure struct{ error }

// ballastBytes keeps Go's collector from running hundreds of times a second. It runs whenever the heap has grown by
// a share of its size, and an experiment has a small heap and much garbage. Ballast is never touched, so it is not resident.
const ballastBytes = 40 << 20

func main() {
	ballast := make([]byte, ballastBytes)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := execute(&app{ctx, catalog.Protocols(), os.Stdin, os.Stdout, os.Stderr}, os.Args[1:])
	stop()
	runtime.KeepAlive(ballast)
	os.Exit(code)
}

func execute(a *app, args []string) int {
	parser := kong.Must(&commandLine{}, kong.Name("quorumlab"), kong.Writers(a.stdout, a.stderr),
		kong.Description(description), kong.Vars{"version": version(a.protocols)}, kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	command, err := parser.Parse(args)
	if err == nil {
		err = command.Run(a)
	}
	if err == nil {
		return 0
	}
	fmt.Fprintln(a.stderr, "quorumlab:", err)
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailed
	}
	return exitBadInput
}
