// Package web is the HTTP server: routes, pages and the one WebSocket adapter.
// It names no protocol.
package web

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"quorumlab/engine/scenario"
	"quorumlab/web/api"
	"quorumlab/web/api/coursework"
	"quorumlab/web/api/runcache"
	"quorumlab/web/limit"
	"quorumlab/web/room"
)

// Config is what a Server depends on.
type Config struct {
	Protocols scenario.Protocols
	// BaseURL is the public address, when a proxy stands in front. Its path
	// prefixes every link.
	BaseURL *url.URL
	Course  coursework.Course
	// Data is the directory that keeps the classroom's rooms. Without one, none can be started.
	Data string
	// RoomPrefix starts the code of each room that this instance opens.
	RoomPrefix string
	// Proxies holds the networks whose X-Forwarded-For header is believed.
	Proxies []netip.Prefix
	// Framers holds the sites that may frame the embed pages. Without any, all may.
	Framers []string
	Log     *slog.Logger
}

// Server is the whole site.
type Server struct {
	Config
	base    string // the path prefix, without a final slash
	assets  assets
	service *api.Service
	sockets *sockets
	rooms   *room.Registry
	uploads limit.Uploads
	metrics *metrics
	maps    mapCache
	// listening is the address that Serve was given.
	listening netip.AddrPort
}

const (
	// cacheBudget is the memory for runs between their requests.
	cacheBudget = 384 << 20
	sweepEvery  = 10 * time.Second
	// maxHeader leaves room for the links of a comparison.
	maxHeader = 256 << 10
)

// New builds the site.
func New(c Config) *Server {
	cores := runtime.GOMAXPROCS(0)
	s := &Server{Config: c, assets: newAssets(c.Protocols), uploads: limit.NewUploads(), service: &api.Service{
		Protocols: c.Protocols, Course: c.Course, Log: c.Log,
		Visitors: limit.NewScheduler(cores), Presenters: limit.NewScheduler(cores), Cache: runcache.New(cacheBudget),
	}}
	s.metrics = s.newMetrics()
	s.service.Answered = s.metrics.answered
	if c.BaseURL != nil {
		s.base = strings.TrimSuffix(c.BaseURL.EscapedPath(), "/")
	}
	s.sockets = newSockets(s.uploads, s.metrics, c.Log)
	s.rooms = s.newRegistry()
	return s
}

// Handler routes every request.
func (s *Server) Handler() http.Handler {
	r := chi.NewRouter()
	r.Use(middleware.RequestLogger(observer{s}), middleware.Recoverer, middleware.StripSlashes, middleware.GetHead)
	r.Use(s.secureHeaders, http.NewCrossOriginProtection().Handler)
	r.Get("/ws", s.sockets.serve(func(_ *http.Request, lang string) (partner, any) {
		return visitor{s.service.NewSession(lang)}, nil
	}))
	r.Group(s.classroomRoutes)
	r.Get("/static/{version}/*", s.assets.serve)
	r.Group(s.figureRoutes)
	r.Get(tagScript, s.serveTag)
	r.Get("/metrics", s.metrics.handler.ServeHTTP)
	r.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	r.Group(func(r chi.Router) {
		r.Use(compressPages())
		r.Get("/", s.home())
		r.Group(s.labRoutes)
		r.Group(s.experimentRoutes)
		r.NotFound(s.page(notFound))
	})
	r.Group(func(r chi.Router) {
		r.Use(compressLongPages())
		r.Group(s.courseRoutes)
		r.Post("/course", s.askCourse)
	})
	r.Route(embedPrefix, s.embedRoutes)
	if s.base == "" {
		return r
	}
	// A proxy may pass the prefix on or strip it.
	prefix := strings.TrimSuffix(s.BaseURL.Path, "/")
	stripped := http.StripPrefix(prefix, r)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if strings.HasPrefix(request.URL.Path+"/", prefix+"/") {
			stripped.ServeHTTP(w, request)
		} else {
			r.ServeHTTP(w, request)
		}
	})
}

// Timeouts of the HTTP server. They do not apply to a socket.
const (
	headerTimeout  = 10 * time.Second
	requestTimeout = 30 * time.Second
	idleTimeout    = 2 * time.Minute
	drainTimeout   = 5 * time.Second
)

// Serve answers on the listener until ctx ends, then finishes the requests
// under way and tells every socket to reconnect.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler: s.Handler(), MaxHeaderBytes: maxHeader, ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: headerTimeout, ReadTimeout: requestTimeout, WriteTimeout: requestTimeout, IdleTimeout: idleTimeout,
	}
	if tcp, ok := listener.Addr().(*net.TCPAddr); ok {
		s.listening = tcp.AddrPort()
	}
	defer s.rooms.Close()
	go s.rooms.Keep(ctx)
	go s.sweep(ctx)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	drain, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	server.RegisterOnShutdown(s.sockets.dismiss)
	err := server.Shutdown(drain)
	s.sockets.wait(drain)
	if errors.Is(err, context.DeadlineExceeded) {
		// Browsers open spare connections and say nothing on them.
		return server.Close()
	}
	return err
}

func (s *Server) sweep(ctx context.Context) {
	for tick := time.Tick(sweepEvery); ; {
		select {
		case <-tick:
			s.service.Cache.Sweep()
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) secureHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", s.assets.policy+"; frame-ancestors 'none'")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}
