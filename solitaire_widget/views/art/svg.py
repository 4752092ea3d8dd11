"""The palette, and the few SVG elements that the deck is written in."""

PAPER = "#fff"
INK = "#223"
RED = "#d23"
GOLD = "#eb4"
BRONZE = "#b82"
SHADE = "#0002"
SKIN = "#fdb"
IVORY = "#fcf7ea"

Value = str | float


def element(tag: str, *children: str, **attributes: Value) -> str:
    """Write one element. An id gains the deck's prefix, and a zero x or y is left out."""
    text = tag
    for name, value in attributes.items():
        if name in ("x", "y") and value == 0:
            continue
        written = value if isinstance(value, str) else f"{value:g}"
        prefix = "sw-" if name == "id" else ""
        text += f" {name.strip('_').replace('_', '-')}='{prefix}{written}'"
    return f"<{text}>{''.join(children)}</{tag}>" if children else f"<{text}/>"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def use(name: str, **attributes: Value) -> str:
    return element("use", href=f"#sw-{name}", **attributes)


def shape(outline: str, fill: str | None = None, **attributes: Value) -> str:
    """A filled path; with no fill of its own it takes that of whatever uses it."""
    return element("path", d=outline, **({"fill": fill} if fill else {}), **attributes)


def line(course: str, stroke: str, width: float = 1, **attributes: Value) -> str:
    if width != 1:
        attributes["stroke_width"] = width
    return shape(course, "none", stroke=stroke, **attributes)


def beads(course: str, colour: str, size: float, pitch: float, **attributes: Value) -> str:
    """Dots strung along a line."""
    return line(
        course, colour, size, stroke_dasharray=f"0 {pitch:g}", stroke_linecap="round", **attributes
    )


def mirrored(name: str, *half: str) -> str:
    """Half a drawing, and its reflection in the line x = 0."""
    return group(*half, id=name) + use(name, transform="scale(-1 1)")


def disc(x: float, y: float, radius: float) -> str:
    """A circle as path data, so that one path can hold several."""
    return f"M{x:g} {y - radius:g}a{radius:g} {radius:g} 0 1 0 .1 0z"


def placed(name: str, x: float, y: float, scale: float, **attributes: Value) -> str:
    """Use a drawing with its origin moved to x, y."""
    size = f"{scale:g}".removeprefix("0")
    return use(name, transform=f"matrix({size} 0 0 {size} {x:g} {y:g})", **attributes)
