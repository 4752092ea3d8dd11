"""A game as a file to hand on: a notebook or a web page."""
