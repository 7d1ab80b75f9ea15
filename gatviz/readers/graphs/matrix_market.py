"""Matrix Market, parsed by scipy."""

import io

from gatviz.readers.graphs.draft import Draft, check_size, number, quoted
from gatviz.scene.model import InputError


def read_matrix_market(text: str) -> Draft:
    from scipy.io import mminfo, mmread
    from scipy.sparse import coo_array

    banner, *rest = text.strip().split("\n")
    # Collections of networks often write the banner with one % sign, or in other letter case.
    banner = " ".join(["%%MatrixMarket", *banner.lower().partition("matrixmarket")[2].split()])
    lines = [line.strip() for line in rest if line.strip() and not line.lstrip().startswith("%")]
    rows, columns, count, form, _, symmetry = mminfo(_file([banner, *lines[:1]]))
    check_size(max(rows, columns))
    if rows != columns or not rows:
        raise InputError(f"An adjacency matrix is square, and this one is {rows} × {columns}.")
    if form == "array" and symmetry != "general":
        count = rows * (rows - 1 if symmetry == "skew-symmetric" else rows + 1) // 2
    # scipy would allocate what is declared, and reads "0,5" or "0x" as 0.
    if count != len(lines) - 1:
        raise InputError(f"The file declares {count:,} entries, but has {len(lines) - 1:,}.")
    for word in {word for line in lines for word in line.split()}:
        if number(word) is None:
            raise InputError(f"The Matrix Market entry {quoted(word)} is not a number.")
    body = [line.replace(",", ".") for line in lines]
    matrix = coo_array(mmread(_file([banner.replace("integer", "real"), *body]), spmatrix=False))

    draft = Draft("Matrix Market")
    for row in range(rows):
        draft.add_node(str(row + 1))
    entries = zip(matrix.row, matrix.col, matrix.data.real, strict=True)
    draft.add_entries({(str(i + 1), str(j + 1)): float(x) for i, j, x in entries if x})
    return draft


def _file(lines: list[str]) -> io.StringIO:
    return io.StringIO("\n".join(lines) + "\n")
