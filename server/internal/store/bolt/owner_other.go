//go:build !unix

package bolt

// handToOwner has nothing to do where a new file inherits its folder's permissions.
func (*folder) handToOwner() error { return nil }
