package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"html"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/spades/spades/client/web"
	"github.com/spades/spades/engine"
	"github.com/spades/spades/server/protocol"
)

// A page is the browser client, ready to serve.
type page struct {
	index string
	// build changes with any file, so that an open page can tell that it is out of date.
	build string
	files map[string]*file
}

type file struct {
	kind, tag string
	lasting   bool
	// plain returns the content, and packed the same in gzip, or nil if that is hardly smaller.
	plain, packed func() []byte
}

// Systems differ on these, and Windows may call a script plain text.
var fileKinds = map[string]string{
	".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png", ".wasm": "application/wasm",
}

func loadPage(folder, base string) (*page, error) {
	source := web.Files()
	if folder != "" {
		source = os.DirFS(folder)
	}
	p := &page{files: map[string]*file{}}
	build := sha256.New()
	err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		plain, err := fs.ReadFile(source, name)
		build.Write(plain)
		if name == "index.html" {
			p.index = string(plain)
		} else {
			p.files["/"+name] = newFile(name, plain)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%w: the browser client in %q cannot be read: %w", ErrConfig, folder, err)
	}
	p.build = hex.EncodeToString(build.Sum(nil)[:8])
	p.index = strings.NewReplacer(`<base href="/"`, `<base href="`+html.EscapeString(base)+`"`, "__PAGE__", p.build).Replace(p.index)
	return p, nil
}

// newFile takes a file whose name ends in .gz for one that is packed already.
func newFile(name string, stored []byte) *file {
	name, isPacked := strings.CutSuffix(name, ".gz")
	kind, known := fileKinds[path.Ext(name)]
	if !known {
		kind = mime.TypeByExtension(path.Ext(name))
	}
	sum := sha256.Sum256(stored)
	f := &file{kind: kind, tag: hex.EncodeToString(sum[:8]), lasting: strings.HasPrefix(name, "assets/")}
	asStored := func() []byte { return stored }
	if isPacked {
		f.plain, f.packed = sync.OnceValue(func() []byte { return unpack(stored) }), asStored
	} else {
		f.plain, f.packed = asStored, sync.OnceValue(func() []byte { return pack(stored) })
	}
	return f
}

func pack(plain []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(plain)
	_ = w.Close()
	if packed.Len() >= len(plain)*9/10 {
		return nil
	}
	return packed.Bytes()
}

// unpack returns as much as can be read, which is what a browser would make of the same bytes.
func unpack(packed []byte) []byte {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	plain, _ := io.ReadAll(r)
	return plain
}

func (f *file) serve(w http.ResponseWriter, r *http.Request) {
	h, body, tag := w.Header(), f.plain, f.tag
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && f.packed() != nil {
		body, tag = f.packed, tag+"-gzip"
		h.Set("Content-Encoding", "gzip")
	}
	h.Set("Content-Type", f.kind)
	h.Set("Vary", "Accept-Encoding")
	h.Set("ETag", `"`+tag+`"`)
	h.Set("Cache-Control", "no-cache")
	if f.lasting {
		h.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body()))
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request, status int) {
	s.renewCookies(w, r)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	if s.overTLS(r) {
		w.Header().Set("Strict-Transport-Security", "max-age=31536000")
	}
	w.WriteHeader(status)
	_, _ = io.WriteString(w, strings.ReplaceAll(s.page.index, "__ORIGIN__", html.EscapeString(s.baseURL(r))))
}

// site tells the page what it needs before anything else.
func (s *Server) site(c *call) (any, error) {
	const day = 24 * time.Hour
	days := func(keep time.Duration) int { return int((keep + day - 1) / day) }
	site := protocol.Site{
		Version: s.settings.Version, Page: s.page.build, Clashes: engine.Clashes(), Locked: s.checkPass(c) != nil,
		KeepIdleDays: days(s.settings.KeepIdle), KeepFinishedDays: days(s.settings.KeepFinished),
	}
	for _, name := range engine.Presets() {
		rules, _ := engine.Preset(name)
		site.Presets = append(site.Presets, protocol.Rules{Rules: rules})
	}
	if !site.Locked {
		// A player who is banned, or whom the store cannot find just now, must not be taken for a newcomer.
		caller, err := s.caller(c)
		site.Known, site.ShareURL = caller != "" || err != nil, s.shareURL(c.Request)
	}
	return site, nil
}
