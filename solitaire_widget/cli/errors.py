"""How any part of the command reports a problem."""

PROGRAM = "solitaire-widget"


class CommandError(Exception):
    """Something the user can put right. It is printed as one line, with no traceback."""
