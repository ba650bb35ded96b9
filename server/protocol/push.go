package protocol

// PushKey answers GET /api/v1/push/key: what a browser subscribes with, as its applicationServerKey, in base64url.
type PushKey struct {
	Key string `json:"key"`
}

// A Subscription is the body of PUT /api/v1/me/push: a browser's PushSubscription, and the language of its notices.
type Subscription struct {
	Endpoint string           `json:"endpoint"`
	Keys     SubscriptionKeys `json:"keys"`
	// Language is a tag such as "ru". Notices are in English unless the server has it.
	Language string `json:"language,omitempty"`
	// ExpirationTime is ignored. It lets a browser's subscription be sent as it is.
	ExpirationTime *int64 `json:"expirationTime,omitempty"`
}

// SubscriptionKeys are those of RFC 8291, in base64url.
type SubscriptionKeys struct {
	P256dh string `json:"p256dh"`
	Auth   string `json:"auth"`
}

// Subscriptions answers every route under /api/v1/me/push: the devices that get a player's notices, oldest first.
type Subscriptions struct {
	Devices []Subscription `json:"devices"`
}

// A PushedNotice is what a device reads once it has decrypted a push message.
type PushedNotice struct {
	Title    string `json:"title"`
	Body     string `json:"body"`
	Language string `json:"language"`
	// Path is the page to open, from the site's home page.
	Path string `json:"path"`
}

// Turns answers GET /api/v1/me/turns.
type Turns struct {
	// Tables has the code of each match that waits for your move.
	Tables []string `json:"tables"`
}

// PushServiceUnknown is the reason that a subscription is refused if this server does not send to its push service.
const PushServiceUnknown Reason = "push_service_unknown"
