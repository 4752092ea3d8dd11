"""All our HTML, from the macros in templates/, and tables as text too."""

import html
import re
import textwrap
from base64 import b64encode
from collections.abc import Sequence
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..engine.errors import one_line
from ..records.comments import showable

# Besides HTML's own: what JupyterLab and nbconvert look for even inside an HTML block.
_SPECIAL = re.compile(r"[$\\`~@\[=]")


def _as_written(text: str) -> Markup:
    """The templates' filter `text`: one line that reads exactly so, even in a Markdown cell.

    Markdown leaves an HTML block alone. MathJax runs later, on the page, where only an element's
    edge keeps it from pairing up dollars and backslashes.
    """

    def escaped(match: re.Match[str]) -> str:
        entity = f"&#{ord(match[0])};"
        return f"<span>{entity}</span>" if match[0] in "$\\" else entity

    line = " ".join(showable(text).split())
    return Markup(_SPECIAL.sub(escaped, html.escape(line, quote=False)))


TEMPLATES = Environment(
    loader=PackageLoader("solitaire_widget.views"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters.update(text=_as_written, base64=lambda svg: b64encode(svg.encode()).decode())
TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # and keys stay in order


def render(macro: str, *arguments: object, **named: object) -> str:
    """Call a macro by its file and name, as in "stills.image"."""
    file, name = macro.split(".")
    module = TEMPLATES.get_template(f"{file}.html").module
    return str(getattr(module, name)(*arguments, **named)).strip()


class Line(NamedTuple):
    cells: Sequence[str]
    """A second line in a cell is its small print."""
    bar: tuple[float, float, float] | None = None
    """The low end, the value and the high end, from 0 to 1."""


class Block(NamedTuple):
    """A table, or a note."""

    title: str = ""
    headings: Sequence[str] = ()
    lines: Sequence[Line] = ()
    note: str = ""
    figures: bool = True
    """Whether every column but the first holds figures, which line up on the right."""
    picture: str = ""
    """HTML to show above the table, which must say the same."""


def as_html(blocks: Sequence[Block]) -> str:
    return render("tables.blocks", blocks)


def as_text(blocks: Sequence[Block]) -> str:
    return "\n\n".join(
        textwrap.fill(one_line(b.note), 80) if b.note else _text_table(b) for b in blocks
    )


def _text_table(block: Block) -> str:
    rows = [block.headings, *(line.cells for line in block.lines)]
    table = [[one_line(cell).strip() for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    pad = str.rjust if block.figures else str.ljust
    lines = ("  ".join([name.ljust(first), *map(pad, rest, widths)]) for name, *rest in table)
    return "\n".join(filter(None, [one_line(block.title), *map(str.rstrip, lines)]))
