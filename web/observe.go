package web

import (
	"cmp"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

// routeOf is all that logs and metrics say of a request. Its address may hold a
// room's code, a device or a student's run.
func routeOf(r *http.Request) string {
	return cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), "none")
}

// visitorLeft is nginx's status for a request that nobody waited for.
const visitorLeft = 499

// observer gives chi's RequestLogger and Recoverer somewhere to report.
type observer struct{ *Server }

type observed struct {
	*Server
	request *http.Request
}

func (o observer) NewLogEntry(r *http.Request) middleware.LogEntry { return observed{o.Server, r} }

func (o observed) Write(status, _ int, _ http.Header, took time.Duration, _ any) {
	if status == 0 && o.request.Context().Err() != nil {
		status = visitorLeft
	}
	o.metrics.served(routeOf(o.request), status, took)
}

func (o observed) Panic(cause any, stack []byte) {
	o.Log.Error("a request panicked", "route", routeOf(o.request), "cause", cause, "stack", string(stack))
}
