"""Tells what an earlier review wrote in a record from what the player did.

A record does not say who wrote a comment, so a review's paragraphs are known by their wording.
Saved reviews outlive a change of wording: add a pattern, and never take one away.
"""

import re

from ...engine.tree import Note
from ..solver import FILLER

WHY = "The position before it shows why."
"""It ends what a review says after a move."""

_AFTER = rf".*?{re.escape(WHY)}"
_SENTENCE, _TO_TIP = r"[^.\n]*\.", ".*? #[a-z-]+"
_MOVE = r"(?:\[\S+\]|(?:Moving|Sending|Drawing|Dealing|Turning)[^.\n]*?)"
_HEADLINES = (
    r"You won in [\d,]+ moves?(?=\.)",
    "This game was lost from the deal: no way",
    "No move has been played, and this deal",
    "The game could still be won when you stopped, after move",
    r"A (?:subtle )?mistake at move \d+ lost the game: instead of",
    r"Bad luck at move \d+: .*? was reasonable on what you could see",
    r"The game was lost at move \d+, by .*? but it is unclear",
    "Undecided: the (?:solver cannot tell|game was lost)",
)
# By the mark that went with them. Several are the words of version 0.1.0, which wrote on the move.
_PARAGRAPHS = {
    "": (
        rf"(?:{'|'.join(_HEADLINES)}){_SENTENCE}(?: {re.escape(FILLER)})?",
        rf"Played next: \[.*?\(dashed arrow\)(?:.*?the solver's way is {_SENTENCE}|{_TO_TIP})",
        rf"This (?:lost|line keeps) the game{_AFTER}",
        rf"The coach would go on: (?:{_TO_TIP}|.*)",
        rf"{_MOVE} lost the game .*? the solver's way is {_SENTENCE}",
        r"(?:\[\S+\]: )?This keeps the game winnable\. The solver found it by seeing .*?\.",
    ),
    "?": (
        rf"This was a mistake{_AFTER}",
        rf"{_MOVE} was a mistake(?: that lost the game\.|, though (?:you got|the game)){_TO_TIP}",
        rf"{_MOVE} was a mistake\. .*?(?:It was better to|The coach would say:){_TO_TIP}",
    ),
    "?!": (rf"This went against{_AFTER}", rf"{_MOVE} goes against the tips\. .+? #[a-z-]+"),
    "!": (
        rf"This (?:was a good choice|line is better){_AFTER}",
        rf"(?:{_MOVE} was a good choice|You were right to leave).*? but clearly worse\. #[a-z-]+",
        rf"\[\S+\]: It was better to{_TO_TIP}",
        rf"It was better to (?:leave the \[\w+\] where it is and|\w+ on to the \[){_TO_TIP}",
    ),
}
_SHORT_LINE = "^(?!.{2000})"  # no review writes more, and matching a huge line would be slow
_WRITTEN = {
    mark: re.compile(rf"{_SHORT_LINE}(?:{'|'.join(patterns)})\s*", re.MULTILINE)
    for mark, patterns in _PARAGRAPHS.items()
}


def players_own(note: Note) -> Note:
    """A note without the words and the mark that a review gave it."""
    for mark, pattern in _WRITTEN.items():
        comment, found = pattern.subn("", note.comment)
        if found:
            note = note.changed(comment.strip(), "" if note.mark == mark else None)
    return note
