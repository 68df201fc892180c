//go:build js && wasm

// Command wasm answers a page's requests in a browser's worker, as the socket
// does on a server. web/client/scripts/worker.ts starts it.
package main

import (
	"context"
	"fmt"
	"os"
	"syscall/js"

	"quorumlab/engine/catalog"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
)

// A page waits for its answers, so it has only a few requests under way.
const backlog = 256

// console logs to the browser's console, which is where standard output goes.
type console struct{}

func (console) Warn(message string, args ...any)  { fmt.Println(message, args) }
func (console) Error(message string, args ...any) { fmt.Println(message, args) }

func main() {
	worker := js.Global()
	course := make([]byte, worker.Get("course").Length())
	js.CopyBytesToGo(course, worker.Get("course"))
	protocols := catalog.Protocols()
	service := &api.Service{Protocols: protocols, Course: coursework.Unbundle(protocols, course), Log: console{}}
	session := service.NewSession(os.Getenv("LANG"))

	// A callback must not block, and an experiment waits for its workers.
	requests := make(chan string, backlog)
	worker.Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		requests <- event[0].Get("data").String()
		return nil
	}))
	for request := range requests {
		worker.Call("postMessage", string(api.Encode(session.Handle(context.Background(), []byte(request)))))
	}
}
