"""The tables as one CSV: a row for each side and receiver, a column for each sender and output."""

import csv
import io
import re

from gatviz.exports.shown import Shown
from gatviz.rounding import rounded
from gatviz.scene import Scene

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not take the file for UTF-8
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")  # a spreadsheet shows these as they are
_CONVERTED = re.compile(r"[=+\-@＝＋－＠\s\d'#($£€.,]|(true|false)$", re.IGNORECASE)
# A spreadsheet set to the other separator starts a new cell in the middle of a name.
_FORMULA_WITHIN = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@])')


def tables_csv(scene: Scene, decimal_comma: bool = False) -> str:
    """With `decimal_comma`, semicolons part the cells, as Excel expects where 0,5 is a half."""
    shown = Shown.of(scene)
    names = [_as_text(name) for name in shown.names]
    channels = [f"{shown.output_noun} {k + 1}" for k in range(shown.outputs.shape[-1])]

    def written(number: float) -> str:
        return f"{rounded(number):f}".replace(".", "," if decimal_comma else ".")

    masked = "" if shown.stage == "masked" else written(0)  # spreadsheets have no −∞
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerow(["side", "table", "receiver", *names, *channels])
    for side, heading in enumerate(shown.headings):
        tables = (table[side].tolist() for table in (shown.cells, shown.hatched, shown.outputs))
        for name, row, hatched, output in zip(names, *tables, strict=True):
            cells = [masked if off else written(x) for x, off in zip(row, hatched, strict=True)]
            writer.writerow([heading["title"], shown.stage, name, *cells, *map(written, output)])
    return _BYTE_ORDER_MARK + file.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, an amount or a date."""
    if _CONVERTED.match(name) and not _WHOLE_NUMBER.fullmatch(name):
        name = f"'{name}"
    return _FORMULA_WITHIN.sub("'", name)
