package protocol

// The browser client can play against bots with no server. It then speaks this protocol to a program of its own.
const (
	// DevicePrefix begins the code of every table on a device. No server's code does.
	DevicePrefix = "LOCAL"
	// DevicePlayer is the id of the one person at such a table.
	DevicePlayer = "device"
)

// DeviceFailed is given by the browser client alone: its program did not load, or has stopped.
const DeviceFailed Reason = "device_failed"

// DeviceMatches is what a device keeps, newest first. No server has any of it.
type DeviceMatches struct {
	// Tables are the unfinished ones.
	Tables []Listing   `json:"tables"`
	Past   []PastMatch `json:"past"`
	Stats  Stats       `json:"stats"`
	// Partial is true if the browser's storage could not be read, so that only this tab's matches are listed.
	Partial bool `json:"partial,omitempty"`
}
