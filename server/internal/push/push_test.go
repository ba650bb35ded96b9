package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/spades/spades/server/internal/push/pushtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// keptBody is a client that contacts nobody.
type keptBody struct{ body []byte }

func (k *keptBody) Do(r *http.Request) (*http.Response, error) {
	k.body = must(io.ReadAll(r.Body))
	return &http.Response{Body: http.NoBody}, nil
}

func TestTheLibraryEncryptsAsTheExampleOfRFC8291Does(t *testing.T) {
	const (
		text    = "When I grow up, I want to be a watermelon"
		private = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"
		public  = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
		auth    = "BTBZMqHH6r4Tts7J_aSIgg"
		example = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_" +
			"yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
	)
	decode := base64.RawURLEncoding.DecodeString
	var library keptBody
	options := &webpush.Options{HTTPClient: &library, RecordSize: recordBytes}
	options.VAPIDPrivateKey, options.VAPIDPublicKey, _ = webpush.GenerateVAPIDKeys()
	to := &webpush.Subscription{Endpoint: "https://127.0.0.1/", Keys: webpush.Keys{P256dh: public, Auth: auth}}
	response, err := webpush.SendNotificationWithContext(t.Context(), []byte(text), to, options)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()

	// A reader that can read the example must read the library's message too.
	browser := must(ecdh.P256().NewPrivateKey(must(decode(private))))
	for name, body := range map[string][]byte{"the example": must(decode(example)), "the library's message": library.body} {
		got, err := pushtest.Decrypt(body, browser, must(decode(auth)))
		if string(got) != text {
			t.Errorf("%s reads as %q (%v)", name, got, err)
		}
	}
}

// Check only reads the text of an address, so nothing here is looked up or contacted.
func TestOnlyHTTPSToAListedServiceIsAllowed(t *testing.T) {
	services := must(NewServices([]string{"Push.Example", "*.wild.example", "own.example:8443"}))
	for endpoint, want := range map[string]bool{
		"https://fcm.googleapis.com/fcm/send/x":             true,
		"https://updates.push.services.mozilla.com/wpush/x": true,
		"https://web.push.apple.com/x":                      true,
		"https://wns2-par02p.notify.windows.com/w/?token=x": true,
		"https://push.example:443/x":                        true,
		"https://PUSH.example/x":                            true,
		"https://a.b.wild.example/x":                        true,
		"https://own.example:8443/x":                        true,

		"http://push.example/x":                             false,
		"https://push.example:8443/x":                       false,
		"https://own.example/x":                             false,
		"https://push.example.other.example/x":              false,
		"https://mypush.example/x":                          false,
		"https://notwild.example/x":                         false,
		"https://a.w%C4%B0ld.example/x":                     false,
		"https://a.w\u0130ld.example/x":                     false,
		"https://.wild.example/x":                           false,
		"https://*.wild.example/x":                          false,
		"https://push.example@other.example/x":              false,
		"https://ann@push.example/x":                        false,
		"https://other.example/#push.example":               false,
		"https://[::1%25.wild.example]/x":                   false,
		"https://127.0.0.1/x":                               false,
		"https:push.example":                                false,
		"https://push.example/" + strings.Repeat("x", 2048): false,
	} {
		if err := services.Check(endpoint); (err == nil) != want {
			t.Errorf("%.60s: got %v, want allowed to be %v", endpoint, err, want)
		}
	}
	for _, wrong := range []string{"", "*", "https://push.example", "push.example/path", "push.*"} {
		if _, err := NewServices([]string{wrong}); err == nil {
			t.Errorf("%q is taken for a host", wrong)
		}
	}
}

func TestEveryKindHasItsWordsInEveryLanguage(t *testing.T) {
	seen := map[string]bool{}
	for language := range wordings {
		for _, kind := range []Kind{Turn, ClubTable, ClubEvent, Round} {
			got := Notice{Kind: kind, Title: "100% {x}", Round: 3}.in(strings.ToUpper(language) + "-XX")
			if got.Body == "" || seen[got.Body] || got.Title == "" || got.Language != language || strings.Contains(got.Body, "%") {
				t.Errorf("%s in %s is %+v", kind, language, got)
			}
			seen[got.Body] = true
		}
	}
	if got := OfTurn("CODE", 1).in("tlh").Language; got != "en" {
		t.Errorf("an unknown language gets %s", got)
	}
}

func TestDevicesAndSentNoticesAreBoundedAndABusyTableForgetsNoOther(t *testing.T) {
	var d Devices
	apply := func(fact Fact) { d = must(d.Apply(fact, time.Time{})) }
	for i := range MostDevices + 1 {
		apply(*d.add(Device{Endpoint: strconv.Itoa(i)}))
	}
	apply(*d.add(Device{Endpoint: "5", Language: "ru"}))
	if len(d.All) != MostDevices || d.All[0].Endpoint != "1" {
		t.Errorf("the devices are %v", d.All)
	}

	quiet := OfTurn("QUIET", 7)
	apply(Fact{Sent: quiet.name()})
	for turn := range 2 * mostRemembered {
		apply(Fact{Sent: OfTurn("BUSY", turn).name()})
	}
	if d.await(quiet) || !d.await(OfTurn("QUIET", 11)) {
		t.Errorf("the notices are %v", d.Sent)
	}
	for i := range 2 * mostRemembered {
		apply(Fact{Sent: fmt.Sprint("table/", i)})
	}
	summed := must(Devices{}.Apply(d.Summary(), time.Time{}))
	if len(d.Sent) != mostRemembered || !slices.Equal(summed.Sent, d.Sent) || !slices.Equal(summed.All, d.All) {
		t.Errorf("%d notices are kept, and the summary gives %v", len(d.Sent), summed)
	}
}

func TestAQueueWhoseWorkersAreStuckNeverBlocksAndRefusesPastItsBound(t *testing.T) {
	q := newQueue()
	defer q.close()
	release := make(chan struct{})
	var done sync.WaitGroup
	var ran atomic.Int64
	stuck := func(context.Context) {
		<-release
		ran.Add(1)
		done.Done()
	}
	done.Add(mostQueued)
	for i := range mostQueued {
		queued := q.add(strconv.Itoa(i), 0, stuck)
		repeated := q.add(strconv.Itoa(i), 0, stuck)
		if !queued || !repeated {
			t.Fatalf("job %d or its repeat is refused", i)
		}
	}
	if q.add("one more", 0, stuck) || q.busy != workers {
		t.Errorf("the queue has %d jobs and %d workers", len(q.pending), q.busy)
	}
	close(release)
	done.Wait()
	q.close()
	if ran.Load() != mostQueued {
		t.Errorf("%d jobs ran", ran.Load())
	}
}
