package duplicate

import "time"

// A Day is a date, such as 2026-12-25. Days compare as their text does.
type Day string

// DayOf returns the day that it is in a zone.
func DayOf(now time.Time, zone *time.Location) Day { return Day(now.In(zone).Format(time.DateOnly)) }

// ParseDay reports whether text is a date.
func ParseDay(text string) (Day, bool) {
	_, err := time.Parse(time.DateOnly, text)
	return Day(text), err == nil
}

func (d Day) date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d))
	return date
}

// Add returns a later day, or with a negative number an earlier one.
func (d Day) Add(days int) Day { return DayOf(d.date().AddDate(0, 0, days), time.UTC) }

// End returns the first moment of the next day in a zone.
func (d Day) End(zone *time.Location) time.Time {
	year, month, day := d.date().Date()
	end := time.Date(year, month, day+1, 0, 0, 0, 0, zone)
	if DayOf(end, zone) == d {
		// Where the clocks go forward at midnight, there is no midnight, and time.Date may give the hour before.
		_, end = end.ZoneBounds()
	}
	return end
}
