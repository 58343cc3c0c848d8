package recorder

import (
	"fmt"
	"net/url"
	"path"
	"strings"
)

// A Route sends the traffic of some hosts to another server, such as an emulator.
type Route struct {
	hosts  string
	target url.URL
}

// ParseRoute reads HOSTGLOB=URL, such as *.example.com=http://127.0.0.1:5000.
func ParseRoute(text string) (Route, error) {
	invalid := func(why string) (Route, error) {
		return Route{}, fmt.Errorf("route %q %s: write it like '*.example.com=http://127.0.0.1:5000'", text, why)
	}
	hosts, address, ok := strings.Cut(text, "=")
	if !ok {
		return invalid("is not HOSTGLOB=URL")
	}
	if _, err := path.Match(hosts, ""); err != nil || hosts == "" || strings.ContainsAny(hosts, "/ ") {
		return invalid("does not start with a pattern of host names")
	}
	target, err := url.Parse(address)
	if err != nil || target.Scheme != "http" && target.Scheme != "https" || target.Hostname() == "" {
		return invalid("does not end with an http or https URL")
	}
	if target.User != nil || target.RawQuery != "" {
		return invalid("has more than a host and path in its URL")
	}
	return Route{
		hosts:  strings.ToLower(hosts),
		target: url.URL{Scheme: target.Scheme, Host: target.Host, Path: strings.TrimSuffix(target.Path, "/")},
	}, nil
}

func (r Route) covers(address *url.URL) bool {
	withPort, _ := path.Match(r.hosts, strings.ToLower(address.Host))
	withoutPort, _ := path.Match(r.hosts, strings.ToLower(address.Hostname()))
	return withPort || withoutPort
}

func (r Route) redirect(address *url.URL) {
	if address.RawPath != "" {
		address.RawPath = r.target.EscapedPath() + address.RawPath
	}
	address.Scheme, address.Host, address.Path = r.target.Scheme, r.target.Host, r.target.Path+address.Path
}

// conceal turns the target's own URLs in text into those of origin.
func (r Route) conceal(text, origin string) string {
	for _, slash := range []string{"/", `\/`} {
		target := strings.ReplaceAll(r.target.String(), "/", slash)
		pieces := strings.Split(text, target)
		for i := 1; i < len(pieces); i++ {
			if continuesHost(pieces[i]) || strings.HasPrefix(pieces[i], ":") {
				pieces[i] = target + pieces[i]
			} else {
				pieces[i] = strings.ReplaceAll(origin, "/", slash) + pieces[i]
			}
		}
		text = strings.Join(pieces, "")
	}
	return text
}
