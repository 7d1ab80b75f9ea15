"""Plain text cut into lines and cells, whatever separates them. For graphs and matrices alike."""

import csv
import re
from collections.abc import Collection
from typing import NamedTuple

from gatviz.scene.model import MAX_NODES, InputError

MAX_LINE, MAX_LINES, MAX_CELLS = 300_000, 80_000, 320_000
HEAD = MAX_NODES + 50  # lines enough for the largest matrix under a long title

QUOTED = r'"[^"]*+"'
NOTHING = r"(?i:\(?(?:none|null|nil|no neighbou?rs)\)?|∅)"  # in place of a node's neighbours
# Two hashtags are an edge, ##ing is a word piece, and #DIV/0! is a spreadsheet's cell.
COMMENT = re.compile(
    r"\s*+(?!#\w++[\s,;]++#\w|##\w++[\s,;]++-?\d|(?<=\s)##\w|#N/A|#[A-Z/0]++[!?])"
    r'(?:[#%]|//|sep=.$|"[#%] )'
)
# Also a rule, a Markdown fence, and the line under a printed data frame.
_BLANK = re.compile(r'[\s,;"]*+|[\s|:+=-]*+|```\w*+\s*+|\[?\d++ rows [x×] \d++ columns\]?\s*+')
# Blanks separate the cells of “a b 0,5”, whose comma is a decimal mark.
_DECIMALS = re.compile(r"(?=\s*+\S++\s++\S)(?:\s++|[^\s,]++(?!,)|[+−-]?\d++,\d[\deE+-]*+(?!\S))*+")
_REMARK = re.compile(rf"({QUOTED})|(?<=\s)(?:#|//|%(?!\s++[-\d]))\s.*+")
_ATTRIBUTES = re.compile(r"(?<=[\s,;])\{(?:\}|'.*+)$")  # networkx's write_edgelist
_WEIGHT = re.compile(r"'weight': (?:np\.\w++\()?([^,})]++)")
# “a: b, c”, “Node 0 = (1, 2)”, “0 -> [1, 2]” and “adj[0] = [1, 2]”
_KEYED = re.compile(
    r"(?i) *+(?:(node|vertex|row|token) (?!.*\1))?(?:\w++[\[(](?=\w++[\])] ?[:=]))?"
    r"""(?P<key>[\w .'"-]{0,80}?\w['"]?)[\])]?(?: ?:(?![^\s\[({])|(?<=^\w):|(?<=^\d\d):| = """
    r"| ?(?:->|→|=)? ?(?=\[))\s*+[\[({]?(?P<items>[^:<>→()\[\]{}]*+)[\])}]?[,;]?\s*+"
)


class Row(NamedTuple):
    at: int  # the line, counted from 1 as in an editor
    cells: list[str]


def content_lines(text: str) -> dict[int, str]:
    """The lines by number, without blanks and comments."""
    lines: dict[int, str] = {}
    if max(map(len, all_lines := text.split("\n", MAX_LINES))) > MAX_LINE or all_lines[MAX_LINES:]:
        raise InputError(f"The limits are {MAX_LINES:,} lines, and {MAX_LINE:,} characters a line.")
    for at, line in enumerate(all_lines, start=1):
        if not COMMENT.match(line) and not _BLANK.fullmatch(line):
            if "#" in line or "%" in line or "//" in line:
                line = _REMARK.sub(r"\1", line)
            if "{" in line:
                line = _ATTRIBUTES.sub(lambda found: "".join(_WEIGHT.findall(found[0])), line)
            lines[at] = line
    return lines


def _separator(lines: dict[int, str]) -> str:
    """The sign that separates the cells of most lines. A space stands for any run of blanks."""
    head = [re.sub(QUOTED, "_", line[:2000]) for line in list(lines.values())[:HEAD]]
    # A line of one word says nothing: it is a lone node or a title.
    head = [line for line in head if re.search(r"[\s,;|]", line.strip())] or head
    for separator in "\t;|,":
        split = [line for line in head if separator in line.rstrip().rstrip(separator)]
        padded = [line for line in head if separator in line]
        is_most = 2 * len(padded) > len(head) or (0 < len(head) <= 6 and head[-1] in split)
        if split and is_most and not (separator == "," and all(map(_DECIMALS.fullmatch, split))):
            return separator
    return " "


def split_rows(lines: dict[int, str]) -> list[Row]:
    """The cells of each line, without the empty ones to the left and right of the table."""
    separator, numbers = _separator(lines), list(lines)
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


def keyed_lists(text: str) -> dict[str, list[str]] | None:
    """A dict without its braces: a name and its list on every line, but for a title."""
    lines = [x for x in text[:MAX_LINE].splitlines() if x.strip() and not COMMENT.match(x)]
    if lines and re.fullmatch(
        r"(?i)[^:]*\b(?:graph|lists?|adjacency|neighbou?rs|scores|values):", lines[0]
    ):
        lines = lines[1:]
    found = [match for line in lines[:HEAD] if (match := _KEYED.fullmatch(line))]
    lists = {match["key"].strip("'\""): match["items"] for match in found}
    is_one_list = not lines[1:] and re.search(r"[-=\[({]", text)  # as “A = [1 2]” is
    if len(lists) < len(lines) or len(text) > MAX_LINE or is_one_list:
        return None
    return {key: list_items(items, lists) for key, items in lists.items()}


def list_items(text: str, keys: Collection[str]) -> list[str]:
    """Blanks separate the items, unless commas do or names hold blanks."""
    is_prose = " and " in text and "and" not in keys
    by_commas = "," in text or is_prose or re.fullmatch(NOTHING, text) or " " in "".join(keys)
    items = re.split("[,;]" if by_commas else r"[\s;]", text)
    return [item.strip().strip("'\"") for item in items if item.strip()]


def counts_up(labels: list[str]) -> bool:
    return any(labels == [str(first + i) for i in range(len(labels))] for first in (0, 1))
