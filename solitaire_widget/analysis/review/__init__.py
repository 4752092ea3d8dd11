"""Where a game was lost, by the solver, and which moves were at fault, by fair sampling."""
