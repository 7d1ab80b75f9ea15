"""The cells of a pasted matrix: a table, CSV, Markdown, LaTeX, or what Python prints."""

import re
from collections.abc import Sequence

from gatviz.readers.literals import read_literal, rows_of
from gatviz.readers.table import content_lines, keyed_lists, split_rows
from gatviz.readers.wrapping import unwrapped
from gatviz.scene.model import InputError

MAX_CHARACTERS = 1_000_000

_LONE_COMMA = re.compile(r"(?:.*[^\d,.%\s-])?\s*+-?\d++,\d++[\s|]*+")
_MIXED_COMMAS = re.compile(  # as in “0,5, 1,5”, “(0,5; 1)”, “[0,5 1]” and “1,2;3,4”
    r"\d,\d++, -?\d++,\d|\([^()\n]*?\d,\d[^()\n]*;|[\[(]-?\d++,\d++ ++-?\d"
    r"|\A(?:\d++,\d++;?){2,}+\s*\Z"
)
_SERIES = re.compile(r"\A(?:\d{1,3} {3,}[- ]\S++\s*+){2,}+\Z|\bdtype: \w++\s*+\Z")


def cells_of(text: str, names: Sequence[str], square: bool) -> list[list[str]]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the limit is {MAX_CHARACTERS:,} characters.")
    text = unwrapped(re.sub(r"[^\S\t\n]", " ", re.sub(r"\r\n?", "\n", text)))
    text = re.sub(r"[−–](?=[\d.,∞i])", "-", text)
    text = re.sub(r"(?m)^\| ?# ?\|", "| id |", text.replace("Unnamed: 0", "index"))
    commas = [line for line in content_lines(text[:2000]).values() if "," in line]
    are_lone = commas and all(map(_LONE_COMMA.fullmatch, commas)) and not re.search('[;\t"]', text)
    if (are_lone and not square) or _MIXED_COMMAS.search(text[:2000]):
        raise InputError("a cell such as “1,5” could be one number or two. Write 1.5 or 1 5.")
    if factor := re.search(r"(?m)^.{0,40}[\d)] ?[*×·] *$", text[:2000]):
        raise InputError(f"“{factor[0].strip()}” is not applied. Paste the product.")
    if _SERIES.search(text):
        raise InputError("the first column could be the index of a Series. Paste series.values.")
    literal = None if (lists := keyed_lists(text)) else read_literal(text)
    if literal and not isinstance(literal.value, dict):
        return rows_of(literal.value)
    if rows := rows_of(literal.value if literal else lists or {}):
        if literal and len(rows[0]) == len(rows) + 1 and sorted(literal.value) != sorted(names):
            raise InputError("the keys name no nodes, so their lists could be rows or columns.")
        return [["node", *("?" for _ in rows[0][1:])], *rows]  # so that numbers are labels too
    return [row.cells for row in split_rows(content_lines(text))]
