"""What can be worked out about a game: coach, solver, expert, review and simulation."""
