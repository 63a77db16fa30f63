// An HTTP server that looks up each path in a table under a lock, and counts its requests.
package main

import (
	"net/http"
	"os"
	"sync"
	"sync/atomic"
)

type visitTable struct {
	lock   sync.Mutex
	visits map[string]int
}

var (
	requests atomic.Int64
	table    = &visitTable{visits: map[string]int{}}
)

//go:noinline
func serve(writer http.ResponseWriter, request *http.Request) {
	requests.Add(1)
	table.lock.Lock()
	table.visits[request.URL.Path]++
	table.lock.Unlock()
	writer.Write([]byte("ok\n"))
}

func main() {
	http.ListenAndServe(os.Args[1], http.HandlerFunc(serve))
}
