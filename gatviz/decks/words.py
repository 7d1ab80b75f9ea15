"""A step's words, from Markdown to a tree that the board builds without `innerHTML`."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

from gatviz.decks.maths import Words, element, mathml

MAX_DEPTH = 12  # of lists, quotations and emphasis within each other
MAX_CELLS = 2000  # a table's short rows are filled up, so a little text can ask for very many

_ELEMENTS = {"p", "em", "strong", "s", "ul", "li", "blockquote", "hr"}
_ELEMENTS |= {"table", "thead", "tbody", "tr"}
_MARKUP = re.compile(
    r"""[\\`*$] | (?<![^\W_])_ | _(?![^\W_]) | ~(?=~) | \](?=\() | &(?=\#?\w+;) | <(?=\S*[:@])
    | ^(?: > | [#](?=[#]*(?:\s|$)) | \+(?=\s|$) | [-|:](?=[-|:\s]|$) )""",
    re.MULTILINE | re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)(?=[.)](?:\s|$))", re.MULTILINE)
# Markdown drops space at either end of a line, and empty lines unless one parts two paragraphs.
_DROPPED_SPACE = re.compile(r"^[^\S\n]|[^\S\n]$|\A\n+|\n{3,}|\n+\Z", re.MULTILINE)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://"))


_PARSER = _Markdown("js-default", {"maxNesting": MAX_DEPTH + 2})  # deeper, a run of "[" is slow
_PARSER.disable(["image", "reference", "code", "lheading"])
_PARSER.use(
    dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, double_inline=True
)
_PARSER.parse("*a*")  # it sorts its rules at first use, which two threads must not do at once


def parsed(markdown: str) -> Words:
    """Never raises: what is past a limit stays as it was typed."""
    lines = re.split(r"[\r\n]", markdown)
    if len(lines) * max(line.count("|") for line in lines) <= MAX_CELLS:
        tokens = _PARSER.parse(markdown)
        levels = (token.level for block in tokens for token in [block, *(block.children or ())])
        if max(levels, default=0) <= MAX_DEPTH:
            return _joined(SyntaxTreeNode(tokens).children)
    return [element("p", [markdown])]


def escaped(plain_text: str) -> str:
    """Markdown that reads as this text was typed, alone or within a sentence."""
    text = _MARKUP.sub(r"\\\g<0>", re.sub(r"\r\n?", "\n", plain_text))
    text = _LIST_NUMBER.sub(r"\1\\", text)
    return _DROPPED_SPACE.sub(lambda run: "".join(f"&#{ord(space)};" for space in run[0]), text)


def _joined(nodes: Sequence[SyntaxTreeNode]) -> Words:
    return [word for node in nodes for word in _words(node)]


def _words(node: SyntaxTreeNode) -> Words:
    inside = _joined(node.children)
    match node.type:
        case "inline":
            return inside
        case "softbreak" | "hardbreak":
            before = node.previous_sibling
            return [] if before and before.type == "math_inline_double" else [element("br", [])]
        case "math_inline" | "math_inline_double" | "math_block":
            formula = mathml(node.content, display=node.markup == "$$")
            return [formula or element("code", [node.markup + node.content + node.markup])]
        case "code_inline":
            return [element("code", [node.content])]
        case "fence":
            return [element("pre", [node.content.rstrip("\n")])]
        case "heading":
            return [element("h3", inside)]
        case "link":
            address = str(node.attrs["href"])  # empty in "[a]()"
            link = element("a", inside, href=address, target="_blank", rel="noopener noreferrer")
            return [link] if address else inside
        case "ordered_list":
            return [element("ol", inside, start=str(node.attrs.get("start", 1)))]
        case "th" | "td":
            alignment = str(node.attrs.get("style", "right")).removeprefix("text-align:")
            return [element(node.tag, inside, align=alignment)]
    if node.tag in _ELEMENTS:
        return [element(node.tag, inside)]
    return [node.content] if node.content else []
