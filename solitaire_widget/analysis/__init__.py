"""What can be worked out about a game: the solver."""
