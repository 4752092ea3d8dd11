"""Small tables of figures, as text and as HTML that takes the colours of its surroundings."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_TABLE = "width:100%;margin:0 0 14px;border-collapse:collapse;table-layout:fixed;font-size:13px"
_CAPTION = "caption-side:top;padding:4px 0;color:inherit;font-size:15px;font-weight:600"
_CELL = "padding:4px 3px;border-bottom:1px solid #8885;white-space:normal;max-width:none"
_ROW = '<tr style="background:none;color:inherit">'
_GREEN = "#2c9560"


class Line(NamedTuple):
    cells: tuple[str, ...]
    bar: tuple[float, float, float] | None = None
    """The low end, the value and the high end, from 0 to 1."""


class Block(NamedTuple):
    """A table, or a note."""

    title: str = ""
    headings: tuple[str, ...] = ()
    lines: Sequence[Line] = ()
    note: str = ""


def as_text(blocks: Sequence[Block]) -> str:
    return "\n\n".join(textwrap.fill(b.note, 80) if b.note else _text_table(b) for b in blocks)


def _text_table(block: Block) -> str:
    table = [block.headings, *(line.cells for line in block.lines)]
    first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
    lines = ("  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in table)
    return "\n".join([block.title, *lines])


def as_html(blocks: Sequence[Block]) -> str:
    parts = (
        f'<div style="margin:0 0 14px;font-size:13px">{escape(block.note)}</div>'
        if block.note
        else _html_table(block)
        for block in blocks
    )
    return f'<div style="max-width:640px">{"".join(parts)}</div>'


def _html_table(block: Block) -> str:
    name, *others = map(escape, block.headings)
    width = 100 - 20 * len(others)
    head = f'<th scope="col" style="{_CELL};text-align:left;width:{width}%">{name}</th>' + "".join(
        f'<th scope="col" style="{_CELL};text-align:right">{heading}</th>' for heading in others
    )
    return (
        f'<table style="{_TABLE};color:inherit">'
        f'<caption style="{_CAPTION};text-align:left">{escape(block.title)}</caption>'
        f"<thead>{_ROW}{head}</tr></thead><tbody>{''.join(map(_html_row, block.lines))}</tbody>"
        "</table>"
    )


def _html_row(line: Line) -> str:
    name, *figures = map(escape, line.cells)
    bar = _bar(*line.bar) if line.bar else ""
    head = f'<th scope="row" style="{_CELL};text-align:left;font-weight:400">{name}{bar}</th>'
    cells = (f'<td style="{_CELL};text-align:right">{figure}</td>' for figure in figures)
    return f"{_ROW}{head}{''.join(cells)}</tr>"


def _bar(low: float, value: float, high: float) -> str:
    """A track from 0 to 100%, with the range shaded and a notch at the value."""
    return (
        '<div style="position:relative;height:6px;margin:3px 0;background:#8883">'
        f'<div style="position:absolute;left:{low:.1%};width:{high - low:.1%};height:6px;'
        f'background:{_GREEN}80"></div>'
        f'<div style="position:absolute;left:{value:.1%};width:4px;height:10px;margin:-2px;'
        f'background:{_GREEN}"></div></div>'
    )
