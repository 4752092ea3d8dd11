"""Cards, deals, rules and the game tree."""
