"""Plain text cut into lines and cells, whatever separates them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from gatviz.readers.graphs.draft import MAX_DEPTH, TOO_DEEP, number
from gatviz.scene.model import MAX_NODES, InputError

MAX_LINE = 300_000
HEAD = MAX_NODES + 50  # lines enough for the largest matrix under a long title

_TWO_HASHTAGS = r"#\w++[\s,;]++#\w"
_COMMENT = re.compile(rf'\s*+(?!{_TWO_HASHTAGS})(?:[#%]|//|sep=.$|"[#%] )')
_BLANK = re.compile(r'[\s,;"]*+|[\s|:+=-]*+')  # or the rule under a Markdown header
_REMARK = re.compile(r'("[^"]*+")|(?<=\s)[#%]\s.*+')
_DECIMAL_COMMA = re.compile(r"[+-]?\d++,\d++(?:[eE][+-]?\d++)?")
_QUOTED = re.compile(r'"[^"]*+"')
_ATTRIBUTES = re.compile(r"(?<=[\s,;])\{(?:\}|'.*+)$")  # networkx's write_edgelist
_WEIGHT = re.compile(r"'weight': (?:np\.\w++\()?([^,})]++)")
_INNER_LIST = re.compile(r"[\[(]([^\[\]()]*+)[\])]")
_LIST_OF_LISTS = re.compile(r"(?:\w++ *+= *+)?(?:[\w.]++\()?[\[({]\s*+[\[(]")
_PAIRS = re.compile(r"(?:\([^(),]++,[^()]++\)[\s,;]*+)++")
_MATLAB = re.compile(r"(?:\w++ *+= *+)?\[([-+\d\s.,;eE]*+)\];?")


class Line(NamedTuple):
    at: int  # counted from 1, as in an editor
    text: str


class Row(NamedTuple):
    at: int
    cells: list[str]


def comments(text: str) -> list[str]:
    """The comment lines near the top, where a file describes itself."""
    top = text.split("\n", HEAD)[:HEAD]
    return [line[:500].strip().lstrip('"#%/ ') for line in top if _COMMENT.match(line)]


def content_lines(text: str) -> Iterator[Line]:
    """Lazily, so that a large file is refused at its first fault."""
    seen: set[str] = set()
    for at, line in enumerate(io.StringIO(text), start=1):
        # Far below any matrix, a line that comes again is a repeated edge.
        if at > 10 * HEAD and '"' not in line:
            if line in seen:
                continue
            seen.add(line)
        if len(line) > MAX_LINE:
            raise InputError(f"Line {at} is longer than the limit of {MAX_LINE:,} characters.")
        if not _COMMENT.match(line) and not _BLANK.fullmatch(line):
            line = line.rstrip("\n")
            if "#" in line or "%" in line:
                line = _REMARK.sub(lambda found: found[1] or "", line)
            if "{" in line:
                line = _ATTRIBUTES.sub(_weight_alone, line)
            yield Line(at, line)


def _weight_alone(attributes: re.Match[str]) -> str:
    weight = _WEIGHT.search(attributes[0])
    return weight[1] if weight else ""


def list_rows(text: str) -> Iterator[Row] | None:
    """The rows of `[[0, 1], [1, 0]]`, `(a, b), (b, c)` or `[0 1; 1 0]`, if the text is one such."""
    text = re.sub(r"(?m)^[#%].*+", "", text).strip()
    if re.match(rf"(?:[\[({{]\s*+){{{MAX_DEPTH}}}", text):
        raise InputError(TOO_DEEP)
    lists: Iterable[str]
    if matlab := _MATLAB.fullmatch(text):
        lists = (found[0] for found in re.finditer(r"[^;\n]+", matlab[1]) if found[0].strip())
    elif _LIST_OF_LISTS.match(text) or _PAIRS.fullmatch(text):
        if text.count("[") + text.count("(") != text.count("]") + text.count(")"):
            raise InputError("The brackets do not match. Is the list cut off?")
        if re.search(r"\[\s*+[\[(]\s*+[\[(]", text):
            raise InputError("Expected a list of rows or of pairs, but the lists go deeper.")
        lists = (found[1] for found in _INNER_LIST.finditer(text))
    else:
        return None
    item = re.compile(r"""'([^']*+)'|"([^"]*+)"|([^\s,]++)""")
    return (
        Row(at, ["".join(groups) for groups in item.findall(inner)])
        for at, inner in enumerate(lists, start=1)
    )


def find_separator(head: list[Line]) -> str:
    """The sign that separates the cells of most lines. A space stands for any run of blanks."""
    lines = [_QUOTED.sub("_", line.text[:2000]) for line in head]
    # A line of one word says nothing: it is a lone node or a title.
    lines = [line for line in lines if re.search(r"[\s,;|]", line.strip())] or lines
    for separator in "\t;|,":
        parted = [line for line in lines if separator in line.rstrip().rstrip(separator)]
        padded = [line for line in lines if separator in line]
        is_most = 2 * len(padded) > len(lines) or (len(lines) <= 6 and lines[-1] in parted)
        if parted and is_most and not _blanks_part_numbers(parted, separator):
            return separator
    return " "


def _blanks_part_numbers(lines: list[str], separator: str) -> bool:
    """As in “a b 0,5”, where the comma is a decimal mark, and in “1 2<tab>5”."""
    if separator == "\t":
        cells = [cell.split() for cell in lines[-1].split("\t")]
        return any(len(words) > 1 and None not in map(number, words) for words in cells)
    rows = [line.split() for line in lines]
    with_commas = [word for words in rows for word in words if "," in word]
    are_decimals = all(_DECIMAL_COMMA.fullmatch(word) for word in with_commas)
    return separator == "," and are_decimals and all(len(words) > 1 for words in rows)


def split_rows(lines: Iterable[Line], separator: str) -> Iterator[Row]:
    at = 0

    def texts() -> Iterator[str]:
        nonlocal at
        for line in lines:
            at = line.at
            if separator == " ":
                text = line.text.replace("\t", " ").strip().rstrip(";,")
            elif separator == "|":
                text = line.text.strip(" ").removeprefix("|")
            else:
                text = line.text.rstrip(" ")
            yield text + "\n"

    try:
        for row in csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True):
            cells = [cell.strip().replace("\n", " ") for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(at, cells)
    except csv.Error as error:
        raise InputError(f"Line {at}: check the quotation marks ({error}).") from None


def split_head(rows: Iterator[Row]) -> tuple[list[Row], Iterator[Row]]:
    """The first rows and the rest, without the empty columns to the left of a table."""
    head = []
    for row in islice(rows, HEAD):
        if len(row.cells) > 2 * MAX_NODES:
            raise InputError(
                f"Line {row.at} has {len(row.cells):,} cells, and the limit is {MAX_NODES} nodes."
            )
        head.append(row)
    if not any(any(row.cells) for row in head):
        raise InputError("Found no edges: the table is empty.")
    margin = min(next((i for i, cell in enumerate(row.cells) if cell), HEAD) for row in head)
    trimmed = (Row(row.at, row.cells[margin:]) for row in chain(head, rows))
    return list(islice(trimmed, len(head))), trimmed
