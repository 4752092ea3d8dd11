"""Where the browser is. Standard library only: tests/run.py uses it before installing anything."""

import os
import shutil

NAMES = (
    "chromium-headless-shell",  # Chromium without its window: it opens a page with less work
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def find_chromium():
    """The program named by $CHROMIUM, else one on PATH, else None (use Playwright's own)."""
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"$CHROMIUM is {chosen!r}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)
