"""Lists in brackets: Python's, as typed or printed, MATLAB's and LaTeX's. Nothing is run."""

import ast
import re
from itertools import islice
from typing import Any, NamedTuple

from gatviz.scene.model import InputError

MAX_TOKENS = 160_000  # ast needs about half a kilobyte for each

# Calls that only hold their argument: np.array, EdgeView, np.float32.
_HOLDER = (
    r"[\w.]{0,30}(?i:tensor|array|matrix|view|graph|edges_from|float\d*|int\d*|str_|set|list|index)"
)
_START = re.compile(
    r"\s*+(?P<title>(?:[^\W\d][^\n(\[{\\=]*+\n\s*+){0,3}?)"
    r"(?P<name>(?:[\w .]|:(?= [\w.]++ =)|\[[\w'\", ]++\](?=\.|\s*+=)){1,60}+[=:]\s*+)?"
    rf"(?=(?:{_HOLDER}\(\s*+)*+[\[({{](?!\w++[\])][ ,\t]*+[\w<-])|.{{0,80}}\s*+.{{0,80}}\\begin)"
)
_TOKEN = re.compile(
    r"""'(?:[^'\\\n]|\\.){0,500}+'|"(?:[^"\\\n]|\\.){0,500}+"|#.*+|(?P<call>[\w.]++[(=])"""
    r"""|(?<=[\[(])(?P<spaced>[^,'"#()\[\]{}]++)(?=[\])])"""
    r"""|(?P<bare>[^\s,:;'"#()\[\]{}][^\n,:;#()\[\]{}]*+)|[^\s;]"""
)
_PIECE = re.compile(r"""'[^',]*+'|"[^",]*+"|[^\s,\[\]{}():&'"]++|\S""")
_MATLAB = re.compile(r"\[([^\[\](){}'\"]*+)\];?")
_LATEX = re.compile(
    r"(?:(?s:.){0,160}=)?(?:[$\s]|\\\[|\\left.)*+"
    r"\\begin\{([pbB]?matrix|array|tabular)\}(?:\{[lcr| ]++\})?((?s:.*))\\end\{\1\}"
    r"(?:[$\s.,]|\\\]|\\right.|\\in ?\\mathbb\{R\}\^\{[^{}]*+\})*+"
)
_OTHER_MATRIX = re.compile(  # “K^T =” and “2V =”, but not “QK^T =”
    r"[$\s]*+(?:\d++[A-Z]|(?:\\mathbf)?\{?[A-Z]\}?\^\{?(?:T|\\top|\\intercal)\}?) ?="
)
_FRACTION = re.compile(r"(?<!\d)\\[dt]?frac(?:\{([^{}]*+)\}|(\d))(?:\{([^{}]*+)\}|(\d))")


class Literal(NamedTuple):
    value: Any  # lists and dicts of text
    opening: str  # what stands before the first cell: "edge_index = tensor([["
    titles: list[str]


def read_literal(text: str) -> Literal | None:
    """None if the text does not start like one. If it does, all of it must be understood."""
    text = re.sub(r"(?m)^(?:(?:[#%]|```).*+\n?)++", "", text).strip()
    text = re.sub(r"defaultdict\((?:<class '\w+'>|\w+),\s*", "set(", text, count=1)
    if not (start := _START.match(text)):
        return None
    body, name = text[start.end() :], start["name"] or ""
    opening = name + re.findall(rf"(?:{_HOLDER}\(|[\[({{]|\s++(?=[\[({{]))*+", body[:200])[0]
    if len(list(islice(_PIECE.finditer(body), MAX_TOKENS + 1))) > MAX_TOKENS:
        raise InputError(f"The list is nested too deeply, or has over {MAX_TOKENS:,} parts.")
    if _OTHER_MATRIX.match(name + body):
        raise InputError("This is a multiple or the transpose of the matrix. Paste the matrix.")
    value: Any
    if body.count("\\begin") == 1 and (latex := _LATEX.fullmatch(body)):
        opening = "matrix"
        cells = re.sub(r"\\(?:hline|toprule|midrule|bottomrule)", "", latex[2])
        lines = re.split(r"\\\\(?:\[\w++\])?", _FRACTION.sub(r"\1\2/\3\4", cells))
        value = [[*map(str.strip, x.rstrip("& \n").split("&"))] for x in lines if x.strip()]
    elif "\\begin" in body:
        raise InputError("Paste one whole LaTeX matrix, with no factor or power beside it.")
    elif (matlab := _MATLAB.fullmatch(body)) and re.search(r";|[^,\s] *\n *[^,\s]", matlab[1]):
        value = [row.replace(",", " ").split() for row in re.findall(r"[^\s;][^;\n]*", matlab[1])]
    else:
        value = _parsed(body)
    while "((" not in opening and _is_nested(value) and len(value) == 1 and _is_nested(value[0]):
        value = value[0]  # a batch of one
    return Literal(value, opening, [line for line in start["title"].splitlines() if line.strip()])


def _parsed(text: str) -> Any:
    """Bare words become strings, so 007 and 1/2 stay as written; missing commas are put in."""
    source = [","]
    for found in _TOKEN.finditer(text):
        token, words = found[0], found["spaced"] or found["bare"]
        if words and source[-1] in (")", "]", "}") and not text.startswith(":", found.end()):
            raise InputError(f"“{words[:20]}” after the list is not applied. Paste the result.")
        if words:
            token = ",".join(map(repr, words.split() if found["spaced"] else [words.strip()]))
        if token and token[0] != "#":
            is_next = token not in ",:)]}" and source[-1][-1] in "'\")]}"
            source.append("," + token if is_next else token)
    try:
        return _value(ast.parse("".join(source[1:]), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = getattr(error, "msg", error)
        raise InputError(f"This is not one whole list: it is cut off, or code ({cause}).") from None


def _value(node: ast.expr | None) -> Any:
    match node:
        case ast.Constant(value=str(text)):
            return text.encode(errors="strict").decode()  # half an emoji is a ValueError
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return [_value(item) for item in items]
        case ast.Dict() if all(isinstance(key, ast.Constant | ast.Call) for key in node.keys):
            keys = [str(_value(key)) for key in node.keys]
            if len(set(keys)) < len(keys):
                raise ValueError("a key comes twice")
            return dict(zip(keys, map(_value, node.values), strict=True))
        case ast.Call(func=ast.Name(id="set"), args=[]):
            return []
        case ast.Call(func=name, args=[held]) if re.fullmatch(_HOLDER, ast.unparse(name)):
            return _value(held)
    raise ValueError("only names and numbers are read")


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, list) for row in value)


def rows_of(value: Any) -> list[list[str]]:
    """A list of rows, or a dict of them, as a table. A flat list is one row."""
    if isinstance(value, dict):
        value = [[key, *row] if isinstance(row, list) else [key, row] for key, row in value.items()]
    rows = value if _is_nested(value) else [value]
    if not all(isinstance(row, list) and all(isinstance(x, str) for x in row) for row in rows):
        raise InputError("Expected one list of rows or of pairs, but the lists go deeper.")
    return [row for row in rows if row]
