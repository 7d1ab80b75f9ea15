"""The tables as one CSV: a row for each side and receiver, a column for each sender and output."""

import csv
import io
import re

from gatviz.explain.rounding import rounded
from gatviz.exports.exported import Exported
from gatviz.scene.model import Scene

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel does not take the file for UTF-8
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")  # a spreadsheet shows these as they are
_CONVERTED = re.compile(r"[=+\-@＝＋－＠\s\d'#($£€.,]|(true|false)$", re.IGNORECASE)
# A spreadsheet set to the other separator starts a new cell in the middle of a name.
_FORMULA_WITHIN = re.compile(r'(?<=[,;])(?=[\s"]*[=+\-@])')


def tables_csv(scene: Scene, decimal_comma: bool = False) -> str:
    """With `decimal_comma`, semicolons part the cells, as Excel expects where 0,5 is a half."""
    exported = Exported.of(scene)
    names = [_as_text(name) for name in exported.names]
    channels = [f"{exported.output_noun} {k + 1}" for k in range(exported.outputs.shape[-1])]

    def written(number: float) -> str:
        return f"{rounded(number):f}".replace(".", "," if decimal_comma else ".")

    masked = "" if exported.stage == "masked" else written(0)  # spreadsheets have no −∞
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerow(["side", "table", "receiver", *names, *channels])
    for side, heading in enumerate(exported.headings):
        tables = (
            table[side].tolist() for table in (exported.cells, exported.hatched, exported.outputs)
        )
        for name, row, hatched, output in zip(names, *tables, strict=True):
            cells = [masked if off else written(x) for x, off in zip(row, hatched, strict=True)]
            writer.writerow([heading["title"], exported.stage, name, *cells, *map(written, output)])
    return _BYTE_ORDER_MARK + file.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, an amount or a date."""
    if _CONVERTED.match(name) and not _WHOLE_NUMBER.fullmatch(name):
        name = f"'{name}"
    return _FORMULA_WITHIN.sub("'", name)
