package policy

// Odds has how likely a card is to be played, against the best, by how far its score falls short.
type Odds [24 * Scale]float64

// NewOdds returns the odds of a player whose sharpness is 1 if it is as sure of itself as the policy.
// They are the same to the last bit on every processor, which [math.Exp] is not.
func NewOdds(sharpness float64) *Odds {
	x := sharpness / Scale
	fall, term := 1.0, 1.0
	for n := 1.0; n < 12; n++ {
		term = term * -x / n
		fall += term
	}
	odds := Odds{1}
	for gap := 1; gap < len(odds); gap++ {
		odds[gap] = odds[gap-1] * fall
	}
	return &odds
}

// Of returns the odds of a score that is gap below the best.
func (o *Odds) Of(gap int) float64 { return o[min(uint(gap), uint(len(o)-1))] }

// Chance returns how likely card i is to be played, given the scores and the best of them.
func (o *Odds) Chance(scores []int, top, i int) float64 {
	var total float64
	for _, score := range scores {
		total += o.Of(top - score)
	}
	return o.Of(top-scores[i]) / total
}
