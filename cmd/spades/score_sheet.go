package main

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spades/spades/engine"
	"github.com/spades/spades/engine/record"
	"github.com/spades/spades/engine/shuffle"
)

// scoreSheet lays out a file's nth record for people to read, as far as its fault if it has one.
func scoreSheet(n int, sheet record.Sheet, fault *record.Fault) string {
	var parts []string
	title := fmt.Sprintf("Match %d", n)
	rules := sheet.Record.Rules
	if rules.Preset != "" {
		title += ": " + sheetRules(rules)
	}
	parts = append(parts, title+"\n"+sheetNames(sheet.Record.Names))
	if len(sheet.Rows) > 0 {
		parts = append(parts, sheetRows(sheet))
	}
	if fault != nil {
		parts = append(parts, fmt.Sprintf("Fault: %v (%s)\n", fault, fault.Code))
	} else {
		parts = append(parts, sheetEnding(sheet.Match)+"\n"+sheetProof(sheet.Record)+"\n")
	}
	if n > 1 {
		parts[0] = "\n" + parts[0]
	}
	return strings.Join(parts, "\n")
}

// sheetRules names the preset, and each rule that departs from it.
func sheetRules(rules engine.Rules) string {
	text := fmt.Sprintf("%s, to %d", rules.Preset, rules.Target)
	preset, _ := engine.Preset(rules.Preset) // a record with an unknown preset has no rules
	preset.Target = rules.Target
	for field, value := range reflect.ValueOf(rules).Fields() {
		if !value.Equal(reflect.ValueOf(preset).FieldByIndex(field.Index)) {
			text += fmt.Sprintf(", %s %v", field.Tag.Get("json"), value)
		}
	}
	return text
}

func sheetNames(names engine.BySeat[string]) string {
	var text strings.Builder
	for _, seat := range engine.Seats() {
		if names[seat] != "" {
			fmt.Fprintf(&text, "  %s  %.64s\n", seat, printable(names[seat]))
		}
	}
	return text.String()
}

func sheetRows(sheet record.Sheet) string {
	var text strings.Builder
	rules := sheet.Match.Rules
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprint(columns, "Deal\tN\tE\tS\tW\t")
	for _, side := range rules.Sides() {
		fmt.Fprint(columns, sideCells(rules, "bid", string(side), "score", "bags", "sets"))
	}
	before := engine.NewMatch(rules)
	for i, row := range sheet.Rows {
		fmt.Fprintf(columns, "\n%d\t", i+1)
		for _, seat := range engine.Seats() {
			fmt.Fprintf(columns, "%d%s\t", row.Result.Tricks[seat], seatBid(before, row.Result.Bids[seat]))
		}
		for _, line := range row.Lines {
			fmt.Fprint(columns, sideCells(rules, teamBid(line), fmt.Sprintf("%+d", line.Points), line.Score, line.Bags, line.Sets))
		}
		before = row.After
	}
	fmt.Fprintln(columns)
	_ = columns.Flush() // a Builder never fails
	return text.String() + sheetLegend(rules)
}

// sideCells returns those of a side's cells that the rules have a use for.
func sideCells(rules engine.Rules, bid, points string, score, bags, sets any) string {
	cells := "|\t"
	if rules.Bidding == engine.TeamBidding {
		cells += bid + "\t"
	}
	cells += fmt.Sprintf("%s\t%v\t%v\t", points, score, bags)
	if rules.SetsToLose > 0 {
		cells += fmt.Sprintf("%v\t", sets)
	}
	return cells
}

// seatBid returns what follows a seat's tricks: nothing, where seats do not bid.
func seatBid(before engine.Match, bid engine.Bid) string {
	switch {
	case before.BidsItself() || before.Rules.Bidding == engine.TeamBidding:
		return ""
	case bid.Blind:
		return "/blind"
	case bid.Tricks == 0:
		return "/nil"
	default:
		return "/" + strconv.Itoa(bid.Tricks)
	}
}

func teamBid(line engine.Line) string {
	switch {
	case line.Contract == 0:
		return "-"
	case line.Blind:
		return "blind " + strconv.Itoa(line.Contract)
	default:
		return strconv.Itoa(line.Contract)
	}
}

func sheetLegend(rules engine.Rules) string {
	legend := "  Under each seat: tricks taken / bid."
	if rules.Bidding == engine.TeamBidding {
		legend = "  Under each seat: tricks taken."
	}
	if rules.FirstDeal == engine.FirstDealBidsItself {
		legend += " The first deal bids itself."
	}
	return legend + "\n"
}

func sheetEnding(match engine.Match) string {
	switch {
	case !match.Over:
		return "The match is not finished."
	case match.Winner == "":
		return "The match is a draw."
	default:
		return fmt.Sprintf("%s won the match.", match.Winner)
	}
}

func sheetProof(r record.Record) string {
	if r.Proof == nil {
		return "The record has no proof of its shuffle."
	}
	text := fmt.Sprintf("Every deal follows from the commitment %s.", r.Proof.Commitment)
	for _, seat := range engine.Seats() {
		added := 0
		for _, deal := range r.Deals {
			if deal.Proof.Entropy[seat] != (shuffle.Entropy{}) {
				added++
			}
		}
		if added > 0 {
			text += fmt.Sprintf("\n  %s added random bytes to %d of %d deals.", seat, added, len(r.Deals))
		}
	}
	return text
}

// printable replaces whatever could move a terminal's cursor, or turn its text around.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
