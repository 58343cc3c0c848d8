package tap

import (
	"context"
	"errors"
	"math"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/stats"
	"google.golang.org/grpc/status"

	"github.com/tfchaos/tfchaos/recorder/cassette"
)

// A Handler decides what becomes of the calls that Terraform makes.
type Handler interface {
	// Prepare may replace a configure call before it is handled. Later calls
	// have the result as their Setup.
	Prepare(setup *Request) (*Request, error)
	Handle(ctx context.Context, request *Request) (*Response, error)
}

// A Relay is what Terraform attaches to in place of a provider.
type Relay struct {
	Socket   string
	Protocol int

	provider *Provider
	handler  Handler
	server   *grpc.Server
}

// Serve starts a relay for the provider.
func (p *Provider) Serve(handler Handler) (*Relay, error) {
	dir, err := os.MkdirTemp(p.Sandbox.dir, "")
	if err != nil {
		return nil, err
	}
	r := &Relay{Socket: filepath.Join(dir, "tap"), Protocol: p.protocol, provider: p, handler: handler}
	listener, err := net.Listen("unix", r.Socket)
	if err != nil {
		return nil, err
	}
	r.server = grpc.NewServer(
		grpc.UnknownServiceHandler(r.serve),
		grpc.StatsHandler(connections{}),
		grpc.MaxRecvMsgSize(math.MaxInt32),
		grpc.WaitForHandlers(true),
	)
	go r.server.Serve(listener) //nolint:errcheck // It only ends when Close stops it.
	return r, nil
}

// Close stops the relay, once the calls in flight have returned.
func (r *Relay) Close() {
	r.server.Stop()
	_ = os.Remove(filepath.Dir(r.Socket)) // What is left goes with the sandbox.
}

func (r *Relay) serve(_ any, stream grpc.ServerStream) error {
	path, _ := grpc.MethodFromServerStream(stream)
	m, ok := findMethod(path)
	if !ok {
		// That includes actions, whose effects a replay could not hold back.
		return status.Errorf(codes.Unimplemented, "tfchaos does not relay %s", path)
	}
	body := m.newRequest()
	if err := stream.RecvMsg(body.Interface()); err != nil {
		return err
	}
	answer, err := r.answer(stream.Context(), m, body)
	if _, died := errors.AsType[*Death](err); died {
		return status.Error(codes.Unavailable, "the provider process ended")
	} else if err != nil {
		return err
	}
	return stream.SendMsg(answer.Interface())
}

func (r *Relay) answer(ctx context.Context, m method, body message) (message, error) {
	switch {
	case m.is("GetSchema", "GetProviderSchema"):
		return r.provider.schema, nil
	case m.is("Stop", "StopProvider"):
		// A create that is left to finish reports its id, and so can be destroyed.
		return m.newResponse(), nil
	}
	setup := ctx.Value(connections{}).(*atomic.Pointer[Request])
	request, err := r.provider.newRequest(m, body, setup.Load())
	if err != nil {
		return message{}, err
	}
	if request.Action == cassette.Configure {
		if request, err = r.handler.Prepare(request); err != nil {
			return message{}, err
		}
		setup.Store(request)
	}
	if remembered, ok := r.provider.remembered.Load(request.key); ok {
		return remembered.(message), nil
	}
	response, err := r.handler.Handle(ctx, request)
	if err != nil {
		return message{}, err
	}
	if m.is("GetResourceIdentitySchemas") {
		r.provider.trim(response.message)
	}
	if request.Action == "" && len(response.Errors) == 0 {
		r.provider.remembered.Store(request.key, response.message)
	}
	return response.message, nil
}

// connections gives each gRPC connection a place for its configure call:
// Terraform opens one connection for each configuration of a provider.
type connections struct{}

func (c connections) TagConn(ctx context.Context, _ *stats.ConnTagInfo) context.Context {
	return context.WithValue(ctx, c, new(atomic.Pointer[Request]))
}

func (connections) TagRPC(ctx context.Context, _ *stats.RPCTagInfo) context.Context { return ctx }
func (connections) HandleConn(context.Context, stats.ConnStats)                     {}
func (connections) HandleRPC(context.Context, stats.RPCStats)                       {}
