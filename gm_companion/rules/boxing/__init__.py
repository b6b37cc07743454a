"""House rules for JJ Prince's *Contenders*: promoting a fight, scoring it, and paying for it."""
