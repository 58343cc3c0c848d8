package servers

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strings"
)

// send makes a request that must succeed, and returns the answer's header.
func send(ctx context.Context, method, url string, header http.Header, body string) (http.Header, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, header)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		text, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s %s: %s: %s", method, url, response.Status, text)
	}
	return response.Header, nil
}
