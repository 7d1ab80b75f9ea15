"""Matrix Market. scipy's reader allocates what is declared, and reads "0,5" or "0x" as 0."""

import re

from gatviz.readers.graphs.draft import Draft, number, quoted, tokens
from gatviz.scene.model import InputError

_LINE = re.compile(r"%.*+|(\S.{0,1023}+$)|(\S.*)", re.MULTILINE)  # the format's longest line
_NUMBERS_IN = {"pattern": 0, "integer": 1, "real": 1, "double": 1, "complex": 2}
_BELOW_DIAGONAL = {"general": None, "symmetric": 0, "hermitian": 0, "skew-symmetric": 1}


def read_matrix_market(text: str) -> Draft:
    banner = re.search(r"matrixmarket\s+matrix\s+(coordinate|array)\s+(\w+)\s+(\S+)", text.lower())
    if not banner or banner[2] not in _NUMBERS_IN or banner[3] not in _BELOW_DIAGONAL:
        raise ValueError("expected a first line like “%%MatrixMarket matrix array real general”")
    size, *lines = tokens(_LINE, text, "Matrix Market") or [""]
    n, columns, *declared = map(int, size.split())
    if n != columns or n < 1:
        raise InputError(f"An adjacency matrix is square, and this one is {n} × {columns}.")
    draft, below, sparse = Draft("Matrix Market"), _BELOW_DIAGONAL[banner[3]], banner[1] != "array"
    draft.add_numbered(n, first=1)
    keys = list(draft.labels)
    # An array runs down each column, and a symmetric one holds only the lower triangle.
    cells = [[i, j] for k, j in enumerate(keys) for i in keys[0 if below is None else k + below :]]
    if (count := declared[0] if sparse else len(cells)) != len(lines):
        raise InputError(f"The file declares {count:,} entries, but has {len(lines):,}.")
    if count > 4 * n * n:
        raise InputError(f"The file has {count:,} entries, too many for a matrix of {n} × {n}.")
    entries: dict[tuple[str, str], float] = {}
    for at, line in enumerate(lines):
        words = line.split() if sparse else cells[at] + line.split()
        parts = [number(word) for word in words[2:5]]
        if len(words) != 2 + _NUMBERS_IN[banner[2]] or None in parts:
            raise InputError(f"The line {quoted(line)} is no entry of a {banner[2]} matrix.")
        draft.check_ends(i := words[0], j := words[1])
        if entry := next(filter(None, parts or [1]), 0):
            entries |= {(i, j): entry} if below is None else {(i, j): entry, (j, i): entry}
        elif sparse:
            draft.weightless.add((i, j))
    draft.add_entries(entries)
    return draft
