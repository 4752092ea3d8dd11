"""Tells what an earlier review wrote in a record from what the player did.

A review ends each paragraph with a seal: a checksum of its words and its mark, in characters that
have no width. A paragraph that the player has changed no longer fits its seal, and so is theirs.
"""

import re
import zlib

from ...engine.tree import MARKS, Note
from ...records.comments import SEAL_BITS, SEAL_LENGTH

_SEALED = re.compile(rf"^([^\n{SEAL_BITS}]+)([{SEAL_BITS}]{{{SEAL_LENGTH}}})\s*", re.MULTILINE)


def sealed(paragraph: str, mark: str = "") -> str:
    """`mark` is the one that the review gives the move along with these words."""
    checksum = zlib.crc32(f"{mark} {paragraph}".encode(errors="replace"))
    return paragraph + "".join(SEAL_BITS[checksum >> bit & 1] for bit in range(SEAL_LENGTH))


def players_own(note: Note) -> Note:
    """A note without the words and the mark that a review gave it."""
    given: set[str] = set()

    def unless_changed(found: re.Match[str]) -> str:
        marks = {mark for mark in ("", *MARKS) if sealed(found[1], mark) == found[1] + found[2]}
        given.update(marks)
        return "" if marks else found[0]

    comment = note.comment
    for mark, pattern in _UNSEALED.items():
        comment, count = pattern.subn("", comment)
        given.update([mark] * count)
    comment = _SEALED.sub(unless_changed, comment)
    return note.changed(comment.strip(), "" if note.mark in given else None) if given else note


# What releases before the seal wrote is known by its wording. These patterns never change.
_WHY = "The position before it shows why."
_FILLER = "This rests on invented cards, where the set-up named none. Your own deal may differ."
_AFTER = rf".*?{re.escape(_WHY)}"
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
        rf"(?:{'|'.join(_HEADLINES)}){_SENTENCE}(?: {re.escape(_FILLER)})?",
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
_NO_SEAL = f"(?!.*[{SEAL_BITS}]{{2}})"
_UNSEALED = {
    mark: re.compile(rf"{_SHORT_LINE}{_NO_SEAL}(?:{'|'.join(patterns)})\s*", re.MULTILINE)
    for mark, patterns in _PARAGRAPHS.items()
}
