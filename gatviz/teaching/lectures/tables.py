"""A page's figures on paper, as tables short enough for a handout."""

import math
from collections.abc import Iterator, Sequence
from html import escape

import torch

from gatviz.explain.rounding import fixed, short
from gatviz.scene.comparison import compare_scene
from gatviz.scene.figures import Bars, Lines, Matrix, Picture, Text
from gatviz.scene.model import Scene
from gatviz.scene.page import Page

MOST_LINES = 12  # rows or columns
_POINTS = 5  # of a curve


def page_tables(scene: Scene, page: Page) -> str:
    """Only of the panels that the page shows."""
    return "".join(_printed(title, part) for title, part in _parts(scene, page))


def _parts(scene: Scene, page: Page) -> Iterator[tuple[str, Picture | Text]]:
    drawing = scene.drawing
    for panel in page.panels or ():
        if figure := page.figures.get(panel):
            yield from ((figure.title, part) for part in figure.parts)
        elif colours := page.colours.get(panel):
            numbers = [colours.numbers.get(node, math.nan) for node in drawing.ids]
            title = ": ".join(filter(None, page.headings.get(panel, ())))
            yield title, Matrix(torch.tensor([numbers], dtype=torch.float64), [""], drawing.names)
        elif panel.startswith("heatmap") and drawing.nodes:
            sides, i = page.sides or compare_scene(scene), scene.selected_row
            gat = page.bias.applied(sides.transformer, page.defaults) if page.bias else sides.gat
            if panel != "heatmap1":  # one table holds both sides
                rows = torch.stack([gat.weights[0, i], sides.transformer.weights[0, i]])
                yield f"The weights of {drawing.names[i]}", Matrix(rows, page.titles, drawing.names)


def _printed(title: str, part: Picture | Text) -> str:
    if isinstance(part, Text):
        return f"<p>{escape(part.text)}</p>" * (part.style != "code")
    if not (rows := _rows(part)):
        return ""
    caption = ": ".join(filter(None, (title, part.title)))
    if max(len(rows), len(rows[0])) > MOST_LINES + 1:
        caption += f" (the first {MOST_LINES})"
    lines = "".join(_row(row[: MOST_LINES + 1]) for row in rows[: MOST_LINES + 1])
    return f"<table class=figure><caption>{escape(caption)}</caption>{lines}</table>"


def _rows(part: Picture) -> list[list[str]]:
    match part:
        case Matrix():
            cells = zip(part.rows, part.cells.tolist(), strict=True)
            return [[part.axes[0], *part.columns], *([n, *map(_cell, row)] for n, row in cells)]
        case Bars() if any(bar.tick is not None for bar in part.bars):
            return [
                ["", *(bar.label for bar in part.bars)],
                ["GAT", *(bar.text for bar in part.bars)],
                ["Transformer", *(_cell(bar.tick) for bar in part.bars)],
            ]
        case Bars():
            return [[bar.label, bar.text] for bar in part.bars]
        case Lines():
            step = max(1, (len(part.x) - 1) // (_POINTS - 1))
            curves = ([curve.label, *map(_cell, curve.y[::step])] for curve in part.series)
            return [[part.axes[0], *map(short, part.x[::step])], *curves]
    return []


def _cell(number: float | None) -> str:
    return "" if number is None or math.isnan(number) else fixed(number)


def _row(cells: Sequence[str]) -> str:
    name, *others = map(escape, cells)
    return f"<tr><th>{name}</th>{''.join(f'<td>{cell}</td>' for cell in others)}</tr>"
