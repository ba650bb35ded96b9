package store

import (
	"context"
	"errors"
)

// rowsAtOnce is the size of the pages that EachRow reads.
const rowsAtOnce = 250

// EachRow calls do for a whole list, newest first. If do fails, the other rows of that page still get their call.
func EachRow(ctx context.Context, from Store, list string, do func(Row) error) error {
	page := Page{List: list, Limit: rowsAtOnce, NewestFirst: true}
	for {
		rows, next, err := from.List(ctx, page)
		for _, row := range rows {
			err = errors.Join(err, do(row))
		}
		if err != nil || next == "" {
			return err
		}
		page.After = next
	}
}
