"""`python -m solitaire_widget` is the `solitaire-widget` command."""

import sys

from solitaire_widget.cli import main

if __name__ == "__main__":
    sys.exit(main())
