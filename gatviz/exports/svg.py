"""Plain SVG. Slide programs drop style sheets, patterns and markers, so none are used."""

import html
import unicodedata

INK, PAPER = "#1c1b22", "#ffffff"

Value = str | float


def tag(name: str, *children: str, **attributes: Value) -> str:
    """`stroke_width=2` is written stroke-width="2". The children are markup already."""
    written = "".join(
        f' {key.replace("_", "-")}="{html.escape(x) if isinstance(x, str) else round(x, 2)}"'
        for key, x in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def picture(width: int, height: int, title: str, *children: str) -> str:
    return tag(
        "svg",
        tag("title", html.escape(title)),
        tag("rect", x=0, y=0, width=width, height=height, fill=PAPER),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        font_family="Arial, Helvetica, sans-serif",
        fill=INK,
    )


def text(words: str, x: float, y: float, size: float, **style: Value) -> str:
    """One line, with its middle at (x, y)."""
    place: dict[str, Value] = {"x": x, "y": y + 0.35 * size, "text_anchor": "middle"}
    return tag("text", html.escape(words), font_size=size, **place, **style)


def haloed(words: str, x: float, y: float, size: float) -> str:
    """Text that stays legible over lines."""
    halo = text(words, x, y, size, stroke=PAPER, stroke_width=4, stroke_linejoin="round")
    return halo + text(words, x, y, size, fill=INK)


def width_of(words: str, size: float) -> float:
    """A generous estimate, since the reader's machine chooses the font."""
    return size * sum(map(_letter_width, words))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) == "So":
        return 1.25
    if letter in "MWmw@%…":
        return 1.0
    if letter in " .,:;'’!|/()[]fijlrt":
        return 0.32
    return 0.78 if letter.isupper() else 0.58


def fitted(words: str, size: float, room: float) -> str:
    """The words, without their middle if need be: long names often differ only at the end."""
    shortened, letters = words, len(words)
    while width_of(shortened, size) > room and letters > 1:
        letters -= 1
        tail = letters // 3
        shortened = words[: letters - tail] + "…" + words[len(words) - tail :]
    return shortened
