"""Plain text cut into lines and cells, whatever separates them. For graphs and matrices alike."""

import csv
import io
import re
from typing import NamedTuple

from gatviz.scene.model import MAX_NODES, InputError

MAX_LINE, MAX_LINES, MAX_CELLS = 300_000, 80_000, 320_000
HEAD = MAX_NODES + 50  # lines enough for the largest matrix under a long title

NUMBER = re.compile(r"[+-]?(?:\d++(?:[.,]\d*+)?|[.,]\d++)(?:[eE][+-]?\d++)?")
PHRASE = re.compile(r"[A-Z][\w']++(?: [a-z]{3}\w*+)++:?")  # a title, not column names
QUOTED = r'"[^"]*+"'
NOTHING = r"(?i:\(?(?:none|null|nil|no neighbou?rs)\)?|∅)"  # in place of a node's neighbours
# Two hashtags are an edge, ##ing is a word piece, and #DIV/0! is a spreadsheet's cell.
COMMENT = re.compile(
    r"\s*+(?!#\w++[\s,;]++#\w|##\w++[\s,;]++-?\d|(?<=\s)##\w|#N/A|#[A-Z/0]++[!?])"
    r'(?:[#%]|//|sep=.$|"[#%] )'
)
# Also a rule, a Markdown fence, and the line under a printed data frame.
_BLANK = re.compile(r'[\s,;"]*+|[\s|:+=-]*+|```\w*+\s*+|\[?\d++ rows [x×] \d++ columns\]?\s*+')
_REMARK = re.compile(rf"({QUOTED})|(?<=\s)(?:#|//|%(?!\s++[-\d]))\s.*+")
_ATTRIBUTES = re.compile(r"(?<=[\s,;])\{(?:\}|'.*+)$")  # networkx's write_edgelist
_WEIGHT = re.compile(r"'weight': (?:np\.\w++\()?([^,})]++)")


class Row(NamedTuple):
    at: int  # the line, counted from 1 as in an editor
    cells: list[str]


def content_lines(text: str) -> dict[int, str]:
    """The lines by number, without blanks and comments."""
    lines: dict[int, str] = {}
    seen, last_counted = set[str](), MAX_NODES**2 + HEAD
    for at, line in enumerate(io.StringIO(text, newline=None), start=1):
        # Far below any matrix, a line that comes again is a repeated edge.
        if at > last_counted and line in seen and ('"' not in line or line.count('"') % 2 == 0):
            continue
        seen.add(line)
        if len(line) > MAX_LINE:
            raise InputError(f"Line {at} is longer than the limit of {MAX_LINE:,} characters.")
        if len(seen) > MAX_LINES or len(lines) > 2 * MAX_LINES:
            raise InputError(f"The limits are {MAX_NODES} nodes and {MAX_LINES:,} distinct lines.")
        if not COMMENT.match(line) and not _BLANK.fullmatch(line):
            if "#" in line or "%" in line or "//" in line:
                line = _REMARK.sub(r"\1", line)
            if "{" in line:
                line = _ATTRIBUTES.sub(lambda found: "".join(_WEIGHT.findall(found[0])), line)
            lines[at] = line.rstrip("\n")
    return lines


def find_separator(lines: dict[int, str]) -> str:
    """The sign that separates the cells of most lines. A space stands for any run of blanks."""
    head = [re.sub(QUOTED, "_", line[:2000]) for line in list(lines.values())[:HEAD]]
    # A line of one word says nothing: it is a lone node or a title.
    head = [line for line in head if re.search(r"[\s,;|]", line.strip())] or head
    for separator in "\t;|,":
        split = [line for line in head if separator in line.rstrip().rstrip(separator)]
        padded = [line for line in head if separator in line]
        is_most = 2 * len(padded) > len(head) or (0 < len(head) <= 6 and head[-1] in split)
        if split and is_most and not _blanks_separate_numbers(split, separator):
            return separator
    return " "


def _blanks_separate_numbers(lines: list[str], separator: str) -> bool:
    """As in “a b 0,5”, where the comma is a decimal mark, and in “1 2<tab>5”."""
    if separator == "\t":
        cells = [cell.split() for cell in lines[-1].split("\t") if ", " not in cell]
        return any(len(words) > 1 and all(map(NUMBER.fullmatch, words)) for words in cells)
    rows = [line.replace("−", "-").split() for line in lines]
    decimals = (re.fullmatch(r"[+-]?\d+,\d[\deE+-]*", w) for row in rows for w in row if "," in w)
    return separator == "," and all(decimals) and all(len(words) > 1 for words in rows)


def split_rows(lines: dict[int, str]) -> list[Row]:
    """The cells of each line, without the empty ones to the left and right of the table."""
    if (separator := find_separator(lines)) == " " and (frame := _printed_frame(lines)):
        return frame
    numbers = list(lines)
    texts = (line.rstrip(" ") for line in lines.values())
    if separator == " ":
        texts = (line.replace("\t", " ").strip().rstrip(";,") for line in texts)
    elif separator == "|":
        texts = (line.lstrip(" ").removeprefix("|").replace("**", "") for line in texts)
    ended = (text + "\n" for text in texts)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows, count = [], 0
    try:
        for row in reader:
            cells = [cell.strip().replace("\n", " ") for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if (count := count + len(cells)) > MAX_CELLS:
                raise InputError(f"The limits are {MAX_NODES} nodes and {MAX_CELLS:,} cells.")
            if cells:
                rows.append(Row(numbers[reader.line_num - 1], cells))
    except csv.Error as error:
        at = numbers[reader.line_num - 1]
        raise InputError(f"Line {at}: check the quotation marks ({error}).") from None
    margin = min((cells.index(next(filter(None, cells))) for _, cells in rows), default=0)
    return [Row(at, cells[margin:]) for at, cells in rows] if margin else rows


def _printed_frame(lines: dict[int, str]) -> list[Row] | None:
    """Where pandas prints names that hold a space, two blanks or a minus sign start a cell."""
    texts = list(lines.values())
    if not texts[1:] or sum(map(len, texts)) > MAX_LINE or not re.search(r"^ |\S  +\S", texts[0]):
        return None
    head, *body = (Row(at, re.split(r"  ++| (?=-\d)", line.strip())) for at, line in lines.items())
    spaced = [cell.split() for row in (head, *body) for cell in row.cells if " " in cell]
    is_aligned = len({len(text.rstrip()) for text in texts[1:]}) == 1
    if not is_aligned or {len(row.cells) for row in body} != {len(head.cells) + 1}:
        return None
    are_names = spaced and all(not NUMBER.fullmatch(words[0]) for words in spaced)
    return [Row(head.at, ["", *head.cells]), *body] if are_names else None


def counts_up(labels: list[str]) -> bool:
    return any(labels == [str(first + i) for i in range(len(labels))] for first in (0, 1))
