package recorder

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"net"
	"net/url"
	"sync"
)

// A tunnel is a connection after its CONNECT. It ends in the proxy.
type tunnel struct {
	net.Conn
	socket net.Conn
	// target is where the client believes that it leads.
	target url.URL
}

// newTunnel waits for the client's first byte, which tells TLS from plain text.
func newTunnel(socket net.Conn, buffered *bufio.Reader, host string, ca *Authority) (*tunnel, error) {
	const tlsHandshake = 0x16
	first, err := buffered.Peek(1)
	if err != nil {
		return nil, err
	}
	t := &tunnel{Conn: bufferedConn{socket, buffered}, socket: socket, target: url.URL{Scheme: "http", Host: host}}
	if first[0] == tlsHandshake {
		t.target.Scheme = "https"
		t.Conn = tls.Server(t.Conn, &tls.Config{
			NextProtos:                  []string{"http/1.1"},
			DynamicRecordSizingDisabled: true,
			GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
				return ca.leaf(cmp.Or(hello.ServerName, t.target.Hostname()))
			},
		})
	}
	return t, nil
}

type bufferedConn struct {
	net.Conn
	reader *bufio.Reader
}

func (c bufferedConn) Read(p []byte) (int, error) { return c.reader.Read(p) }

// tunnelListener hands tunnels back to the HTTP server, as if they were new connections.
type tunnelListener struct {
	address net.Addr
	tunnels chan *tunnel
	closed  chan struct{}
	once    sync.Once
}

func (l *tunnelListener) offer(t *tunnel) {
	select {
	case l.tunnels <- t:
	case <-l.closed:
		_ = t.socket.Close()
	}
}

func (l *tunnelListener) Accept() (net.Conn, error) {
	select {
	case t := <-l.tunnels:
		return t, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *tunnelListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (l *tunnelListener) Addr() net.Addr { return l.address }
