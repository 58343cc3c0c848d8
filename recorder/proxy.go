package recorder

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"strings"
	"syscall"
)

// A Proxy is an HTTP and HTTPS proxy on loopback. It dials nothing and tunnels
// nothing: every request goes to its RoundTripper, and what is not HTTP is refused.
type Proxy struct {
	ca      *Authority
	rt      http.RoundTripper
	server  *http.Server
	tunnels *tunnelListener
	stop    context.CancelFunc
}

type connectionKey struct{}

// Listen starts a proxy on a free port. Its clients must trust ca.
func Listen(ca *Authority, rt http.RoundTripper) (*Proxy, error) {
	ctx, stop := context.WithCancel(context.Background())
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		stop()
		return nil, fmt.Errorf("start the proxy: %w", err)
	}
	p := &Proxy{ca: ca, rt: rt, stop: stop}
	p.tunnels = &tunnelListener{address: listener.Addr(), tunnels: make(chan *tunnel), closed: make(chan struct{})}
	p.server = &http.Server{
		Handler:  http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { p.serve(ctx, w, r) }),
		ErrorLog: log.New(io.Discard, "", 0),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			return context.WithValue(ctx, connectionKey{}, conn)
		},
	}
	// Serve returns only after Close.
	go func() { _ = p.server.Serve(listener) }()
	go func() { _ = p.server.Serve(p.tunnels) }()
	return p, nil
}

// URL returns the value for HTTP_PROXY and HTTPS_PROXY.
func (p *Proxy) URL() string { return "http://" + p.tunnels.address.String() }

// Close stops the proxy and closes its connections.
func (p *Proxy) Close() error {
	defer p.stop()
	return p.server.Close()
}

func (p *Proxy) serve(running context.Context, w http.ResponseWriter, r *http.Request) {
	socket, _ := r.Context().Value(connectionKey{}).(net.Conn)
	inside, tunnelled := socket.(*tunnel)
	if tunnelled {
		socket = inside.socket
		r.URL.Scheme, r.URL.Host = inside.target.Scheme, inside.target.Host
	}
	switch {
	case r.Method == http.MethodConnect && !tunnelled:
		p.connect(running, w, r.Host)
	case r.Method == http.MethodConnect || r.ProtoMajor != 1 || !r.URL.IsAbs():
		http.Error(w, "tfchaos: this proxy takes only HTTP/1 requests for other hosts", http.StatusBadRequest)
	default:
		p.forward(w, r, socket)
	}
}

func (p *Proxy) connect(running context.Context, w http.ResponseWriter, host string) {
	socket, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	// Until the server has it back, nothing else would close this socket.
	defer context.AfterFunc(running, func() { _ = socket.Close() })()
	_, _ = io.WriteString(socket, "HTTP/1.1 200 Connection established\r\n\r\n")
	t, err := newTunnel(socket, buffered.Reader, host, p.ca)
	if err != nil {
		_ = socket.Close()
		return
	}
	p.tunnels.offer(t)
}

func (p *Proxy) forward(w http.ResponseWriter, r *http.Request, socket net.Conn) {
	r.RequestURI = ""
	r.URL.Host = withoutDefaultPort(r.URL.Scheme, r.URL.Host)
	dropHopByHop(r.Header)
	answer, err := p.rt.RoundTrip(r)
	if errors.Is(err, syscall.ECONNRESET) {
		reset(socket)
		panic(http.ErrAbortHandler)
	}
	if err != nil {
		http.Error(w, "tfchaos: "+err.Error(), http.StatusBadRequest)
		return
	}
	defer func() { _ = answer.Body.Close() }()

	// A nil value keeps the server from making these up.
	w.Header()["Date"], w.Header()["Content-Type"] = nil, nil
	maps.Copy(w.Header(), answer.Header)
	dropHopByHop(w.Header())
	w.WriteHeader(answer.StatusCode)
	// Hiding ReadFrom lets the header and a small body leave in one write.
	if _, err := io.Copy(struct{ io.Writer }{w}, answer.Body); err != nil && !errors.Is(err, http.ErrBodyNotAllowed) {
		_ = http.NewResponseController(w).Flush()
		panic(http.ErrAbortHandler)
	}
}

// reset closes a socket with RST in place of an orderly FIN.
func reset(socket net.Conn) {
	if tcp, ok := socket.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0)
	}
	_ = socket.Close()
}

func withoutDefaultPort(scheme, host string) string {
	if scheme == "https" {
		return strings.TrimSuffix(host, ":443")
	}
	return strings.TrimSuffix(host, ":80")
}

func dropHopByHop(header http.Header) {
	for _, name := range [...]string{
		"Connection", "Keep-Alive", "Proxy-Authenticate", "Proxy-Authorization", "Proxy-Connection",
		"Te", "Trailer", "Transfer-Encoding", "Upgrade",
	} {
		delete(header, name)
	}
}
