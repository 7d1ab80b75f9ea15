"""The tables as a LaTeX document, from which each can be copied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gatviz.explain.rounding import fixed
from gatviz.exports.exported import Exported
from gatviz.exports.svg import width_of
from gatviz.scene.model import Scene

_PREAMBLE = r"""\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{booktabs,iftex,longtable}
\ifPDFTeX\usepackage[T1]{fontenc}\fi
% A character of a name, or its code point where the font has no such character.
\newcommand{\namechar}[2]{\ifPDFTeX
  \ifcsname u8:\detokenize{#2}\endcsname#2\else[U+#1]\fi
  \else\iffontchar\font"#1 #2\else[U+#1]\fi\fi}
\begin{document}
"""
_ESCAPES = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    **{sign: f"{sign}{{}}" for sign in "-,"},  # doubled, they would join into one glyph
    **{low: rf"\textsubscript{{{digit}}}" for digit, low in enumerate("₀₁₂₃₄₅₆₇₈₉")},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\textquotedbl{}",
    "'": r"\textquotesingle{}",
    "`": r"\textasciigrave{}",
    **{sign: f"{{{sign}}}" for sign in "[*("},  # starting a row, they would be read as options
}
_MAYBE_MISSING = re.compile(r"[^\x00-\u017f₀-₉−∞Δ]")  # from the font: all but Latin and our signs
_LINE_EMS = 45  # short of the line's 50, since widths are estimates
_ROWS_ON_A_PAGE = 40


@dataclass(frozen=True)
class Column:
    title: str
    cells: list[str]

    @property
    def ems(self) -> float:
        texts = [_MAYBE_MISSING.sub("[U+00000]", text) for text in [self.title, *self.cells]]
        return 1.2 + max(2, *(width_of(text, 1) for text in texts))


def tables_latex(scene: Scene) -> str:
    exported, parts = Exported.of(scene), [_PREAMBLE]
    receivers = Column("receiver", exported.names)
    caption = exported.caption.replace("’", "'")
    for side, heading in enumerate(exported.headings):
        parts.append(rf"\section*{{{heading['title']}}}")
        parts.append(f"{caption}. Each node {heading['reads']}; the columns are senders.\n")
        blocks = _blocks(_columns(exported, side), _LINE_EMS - receivers.ems)
        parts += [_table(receivers, block) for block in blocks]
    return "\n".join([*parts, "\\end{document}\n"])


def escaped(text: str) -> str:
    def letter(c: str) -> str:
        return _ESCAPES.get(c) or (c if c.isascii() else rf"\namechar{{{ord(c):04X}}}{{{c}}}")

    return "".join(map(letter, text)).replace(r"\namechar{0394}{Δ}", r"$\Delta$")


def _columns(exported: Exported, side: int) -> Iterator[Column]:
    masked = "−∞" if exported.stage == "masked" else "0"
    senders = exported.cells[side].T.tolist(), exported.hatched[side].T.tolist()
    for name, numbers, hatched in zip(exported.names, *senders, strict=True):
        cells = zip(numbers, hatched, strict=True)
        yield Column(name, [masked if off else exported.printed(number) for number, off in cells])
    for k, numbers in enumerate(exported.outputs[side].T.tolist(), start=1):
        yield Column(f"{exported.output_noun} {k}", [fixed(number) for number in numbers])


def _blocks(columns: Iterator[Column], room: float) -> list[list[Column]]:
    """A table too wide for the page goes on in another."""
    blocks: list[list[Column]] = []
    left = 0.0
    for column in columns:
        if column.ems > left:
            blocks.append([])
            left = room
        blocks[-1].append(column)
        left -= column.ems
    return blocks


def _table(receivers: Column, columns: list[Column]) -> str:
    def row(cells: list[str]) -> str:
        return " & ".join(cells) + r" \\"

    def maths(number: str) -> str:
        return "$" + number.replace("−", "-").replace("∞", r"\infty") + "$"

    long = len(receivers.cells) > _ROWS_ON_A_PAGE
    kind = "longtable" if long else "tabular"
    lines = [
        rf"\begin{{{kind}}}{{l{'r' * len(columns)}}}",
        r"\toprule",
        row([escaped(column.title) for column in [receivers, *columns]]),
        r"\midrule" + (r"\endhead" if long else ""),
        *(
            row([escaped(name), *(maths(column.cells[i]) for column in columns)])
            for i, name in enumerate(receivers.cells)
        ),
        r"\bottomrule",
        rf"\end{{{kind}}}",
    ]
    return "\n".join(lines if long else [r"\begin{center}", *lines, r"\end{center}"]) + "\n"
