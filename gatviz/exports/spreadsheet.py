"""The numbers on screen as one CSV."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence

from gatviz.explain.rounding import rounded, short
from gatviz.exports.exported import Exported, printable
from gatviz.scene.figures import Bars, Lines, Matrix, Table
from gatviz.scene.model import Scene
from gatviz.scene.page import Page

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not take the file for UTF-8
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")  # a spreadsheet shows these as they are
_CONVERTED = re.compile(r"[=+\-@＝＋－＠\s\d'#($£€.,]|(true|false)$", re.IGNORECASE)
# A spreadsheet set to the other separator starts a new cell in the middle of a name.
_FORMULA_WITHIN = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@])')


Cell = str | float
Line = Sequence[Cell]


def tables_csv(scene: Scene, decimal_comma: bool = False) -> str:
    """A row for each side and receiver, and a column for each sender and output."""
    exported = Exported.of(scene)
    channels = [f"{exported.output_noun} {k + 1}" for k in range(exported.outputs.shape[-1])]
    masked: Cell = "" if exported.stage == "masked" else 0.0  # spreadsheets have no −∞
    lines: list[Line] = [["side", "table", "receiver", *exported.names, *channels]]
    for side, heading in enumerate(exported.headings):
        tables = (
            table[side].tolist() for table in (exported.cells, exported.hatched, exported.outputs)
        )
        for name, row, hatched, output in zip(exported.names, *tables, strict=True):
            cells = [masked if off else x for x, off in zip(row, hatched, strict=True)]
            lines.append([heading["title"], exported.stage, name, *cells, *output])
    return csv_of(lines, decimal_comma, decimals=4)


def page_csv(scene: Scene, page: Page, decimal_comma: bool = False) -> str:
    """Each picture's numbers, as a table under its title. Some are tiny, so they get 8 decimals."""
    lines: list[Line] = []
    for title, table in _tables(scene, page):
        lines += [[title], *table, []]
    return csv_of(lines, decimal_comma, decimals=8)


def has_numbers(scene: Scene, page: Page) -> bool:
    return page.source is not None or next(_tables(scene, page), None) is not None


def _tables(scene: Scene, page: Page) -> Iterator[tuple[str, list[Line]]]:
    names = dict(zip(scene.drawing.ids, scene.drawing.names, strict=True))
    if page.source:
        sides, bias = page.source.sides(scene), page.source.bias
        gat = bias.applied(sides.transformer, page.defaults) if bias else sides.gat
        for side, trace in enumerate((gat, sides.transformer)):
            title = page.headings.get(f"heatmap{side}", [page.titles[side]])[0]
            weights = Matrix(trace.weights[0], scene.drawing.names, scene.drawing.names)
            yield f"{title}: weights", _table_of(weights)
    for panel, colours in page.colours.items():
        rows: list[Line] = [[names[node], float(x)] for node, x in colours.numbers.items()]
        yield page.headings.get(panel, [panel])[0], [["node", colours.quantity], *rows]
    for figure in page.figures.values():
        for part in figure.parts:
            if isinstance(part, Matrix | Bars | Lines | Table):
                yield ": ".join(filter(None, (figure.title, part.title))), _table_of(part)


def _table_of(part: Matrix | Bars | Lines | Table) -> list[Line]:
    match part:
        case Matrix():
            rows = zip(part.rows, part.cells.double().tolist(), strict=True)
            return [[part.axes[0], *part.columns], *([name, *row] for name, row in rows)]
        case Bars():
            ticks = any(bar.tick is not None for bar in part.bars)
            dots = max((len(bar.dots) for bar in part.bars), default=0)
            runs = (f"{part.dot} {k + 1}" if dots > 1 else part.dot for k in range(dots))
            header = ["", part.quantity, *(["in the Transformer"] if ticks else []), *runs]
            bars: list[Line] = [
                [
                    bar.label,
                    bar.value,
                    *(["" if bar.tick is None else bar.tick] if ticks else []),
                    *bar.dots,
                ]
                for bar in part.bars
            ]
            return [header, *bars]
        case Table():
            return [part.header, *part.rows]
        case Lines():
            columns = zip(map(short, part.x), *(series.y for series in part.series), strict=True)
            labels = (f"{series.label}: {part.axes[1]}" for series in part.series)
            return [[part.axes[0], *labels], *columns]


def csv_of(lines: Iterable[Line], decimal_comma: bool, decimals: int) -> str:
    """With `decimal_comma`, semicolons separate the cells, as Excel expects where 0,5 is a half."""

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return _as_text(cell)
        digits = f"{rounded(cell, decimals):f}" if math.isfinite(cell) else ""
        return digits.replace(".", "," if decimal_comma else ".")

    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerows(map(written, line) for line in lines)
    return BYTE_ORDER_MARK + file.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, an amount or a date."""
    name = printable(name)
    if _CONVERTED.match(name) and not _WHOLE_NUMBER.fullmatch(name):
        name = f"'{name}"
    return _FORMULA_WITHIN.sub("'", name)
