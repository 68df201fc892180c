package main

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"time"

	"quorumlab/web"
	"quorumlab/web/room"
)

type listenFlag struct {
	Addr string `default:"127.0.0.1:8080" env:"QUORUMLAB_ADDR,ADDR" help:"The address to listen on. Use :8080 to let other machines in."`
}

type serveCommand struct {
	listenFlag
	BaseURL    *url.URL       `name:"base-url" env:"QUORUMLAB_BASE_URL,BASE_URL" placeholder:"URL" help:"The public address, when a proxy stands in front. It may have a path."`
	Content    []string       `env:"QUORUMLAB_CONTENT" sep:"none" placeholder:"DIR" help:"Add the lessons, challenges and quizzes in this directory. Edits show on reload. May be repeated."`
	Data       string         `env:"QUORUMLAB_DATA" placeholder:"DIR" help:"Where classroom rooms are kept. By default, quorumlab in your user's configuration directory."`
	RoomPrefix string         `env:"QUORUMLAB_ROOM_PREFIX" placeholder:"LETTER" help:"Start this instance's room codes with a letter, by which a proxy can route them."`
	FramedBy   []string       `env:"QUORUMLAB_FRAMED_BY" placeholder:"ORIGIN" help:"Let only these sites frame the embed pages, such as https://lms.example.edu. By default any may."`
	Proxy      []netip.Prefix `env:"QUORUMLAB_PROXY" placeholder:"CIDR" help:"The network of a proxy whose X-Forwarded-For is believed, so that wrong room codes count against their sender."`
}

// gcPercent lets the heap grow by less than Go's default between collections, because most of a busy server's heap is long-lived runs.
const gcPercent = 40

var origin = regexp.MustCompile(`^https?://(\*\.)?[\w.-]+(:\d+)?/?$`)

func (c *serveCommand) Run(a *app) error {
	if err := checkBaseURL(c.BaseURL); err != nil {
		return err
	}
	if err := room.CheckPrefix(room.Canonical(c.RoomPrefix)); err != nil {
		return fmt.Errorf("--room-prefix %w", err)
	}
	for _, framer := range c.FramedBy {
		if !origin.MatchString(framer) {
			return fmt.Errorf("--framed-by %q must be a site without a path, such as https://lms.example.edu or https://*.example.edu", framer)
		}
	}
	course, err := a.course(c.Content)
	if err != nil {
		return err
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return failure{fmt.Errorf("%w; choose another address with --addr", err)}
	}
	// A user without a home gets no directory, and is told so on starting a room.
	if home, err := os.UserConfigDir(); err == nil && c.Data == "" {
		c.Data = filepath.Join(home, "quorumlab")
	}
	server := web.New(web.Config{
		Protocols: a.protocols, BaseURL: c.BaseURL, Course: course, Data: c.Data, RoomPrefix: room.Canonical(c.RoomPrefix),
		Proxies: c.Proxy, Framers: c.FramedBy,
		Log: slog.New(slog.NewTextHandler(a.stderr, nil)),
	})
	fmt.Fprintf(a.stdout, "Quorum Lab is at http://%s\n", reachable(listener.Addr().String()))
	if err := server.Serve(a.ctx, listener); err != nil {
		return failure{err}
	}
	return nil
}

func checkBaseURL(u *url.URL) error {
	if u != nil && (u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		return fmt.Errorf("--base-url %q must be a whole address, such as https://example.edu/quorum", u)
	}
	return nil
}

// reachable turns an address that listens on every interface into one to visit.
func reachable(addr string) string {
	if host, port, err := net.SplitHostPort(addr); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return addr
}

// healthCommand is the container's health check: the image has no other program.
type healthCommand struct{ listenFlag }

func (c *healthCommand) Run(*app) error {
	client := http.Client{Timeout: 3 * time.Second}
	response, err := client.Get("http://" + reachable(c.Addr) + "/healthz")
	if err != nil {
		return failure{err}
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return failure{fmt.Errorf("the server answered %s", response.Status)}
	}
	return nil
}
