// Command load measures a real server, in a process of its own, over loopback.
//
//	go run ./tools/load runs bin/quorumlab   many live runs at once
//	go run ./tools/load soak bin/quorumlab   good and bad clients together
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Runs runsCommand `cmd:"" help:"Play many independent runs as pages do, and print latency, CPU and memory."`
		Soak soakCommand `cmd:"" help:"Mix good and bad clients, and fail if the good ones notice or anything leaks."`
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command := kong.Parse(&commands, kong.BindTo(ctx, (*context.Context)(nil)))
	command.FatalIfErrorf(command.Run())
}
