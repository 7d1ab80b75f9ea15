import json
import random
import re

import pytest

from gatviz.decks.words import escaped, parsed

PIECES = [
    *"\\`*_$~[]()<>&#;!|:-+=.@\"'1a \t\n\xa0é",
    *["\n", "\n\n", "  ", "$$", "```", "~~~", "---", "1. ", "2) ", "- ", "> ", "# ", "&amp;"],
    *["&#35;", "<b>", "<a@b.c>", "<http://a.b>", "](http://a.b)", "|-|-|", "[a]: b", "a_b"],
]
MARKUP = [
    *PIECES,
    *["<script>", "<img src=x onerror=y>", "![a](http://a.b/c.png)", "[a](javascript:b)", "[a]()"],
    *["[a](data:image/png;base64,b)", "[a](//a.b)", "[a](HTTPS://a.b 'c')", "\n|a|b|\n|:-|-|\n"],
    *[r"$\href{javascript:a}{b}$", r"$\style{color:red}{b}$", r"$\class{panel}{b}$", "{", "}"],
    *[r"$\color{url(http://a.b)}{b}$", r"$\hspace{999em}$", r"\frac", r"$\text{<img src=a>}$", "^"],
]
HTML = "p br em strong s ul ol li blockquote hr h3 code pre a table thead tbody tr th td"


def texts(pieces, count):
    chance = random.Random(0)
    return ["".join(chance.choices(pieces, k=chance.randint(1, 12))) for _ in range(count)]


def elements(words):
    for word in words:
        if not isinstance(word, str):
            yield word
            yield from elements(word["children"])


def names(markdown):
    return [element["name"] for element in elements(parsed(markdown))]


def read(words):
    ends = {"p": "\n\n", "br": "\n"}
    return "".join(
        word if isinstance(word, str) else read(word["children"]) + ends.get(word["name"], "")
        for word in words
    )


def test_escaped_text_reads_as_it_was_typed():
    typed = ["$5", "$a$", "2*3*4", "<b>", "1. x", "    x", "a\nb", "a\n\n\nb", "a  \nb", "a\n==="]
    for text in typed + texts(PIECES, 4000):
        assert set(names(escaped(text))) <= {"p", "br"}, text
        assert read(parsed(escaped(text))) == text + "\n\n"


@pytest.mark.parametrize(
    "text",
    [
        "Node A reads B (and itself): 0.25 + 0.75 = 1. Why?",
        "-0.5 < x_1 & [1, 2] > ~3, #1!\nA second line.\n\n3.5 is in a second paragraph.",
    ],
)
def test_ordinary_sentences_need_no_escape(text):
    assert escaped(text) == text


def test_only_safe_elements_and_attributes_come_through():
    seen = set()
    for text in texts(MARKUP, 2000):
        for element in elements(parsed(text)):
            name, attributes = element["name"], element["attributes"]
            seen.add(name)
            if name == "a":
                assert re.match("https?://", attributes.pop("href"), re.IGNORECASE), text
                assert attributes == {"target": "_blank", "rel": "noopener noreferrer"}
            elif name in HTML.split():
                assert set(attributes) <= {"start", "align"}, text
            else:
                assert re.fullmatch(r"math|m(i|n|o|row|text|space|style|frac|su[bp]+)", name), text
                assert not {"href", "style", "class", "id", "src"} & set(attributes), text
                assert not re.search(r"url|999", str(attributes)), text
    assert {"a", "math", "table", "pre", "em"} <= seen


def test_markdown_becomes_its_elements():
    assert names("*a* **b** `c`\nd") == ["p", "em", "strong", "code", "br"]
    assert names("3. a\n\n```\nb\n```") == ["ol", "li", "p", "pre"]
    assert names("|a|\n|-|\n|1|") == ["table", "thead", "tr", "th", "tbody", "tr", "td"]
    assert parsed("") == []


@pytest.mark.parametrize("text", ["$5 and $6", "from $5-$6", "5$ or 6$", "<b>a</b>", "[1]: a"])
def test_prices_and_html_are_text(text):
    assert read(parsed(text)) == text + "\n\n"


@pytest.mark.parametrize(
    ("latex", "shown"),
    [
        (r"\mathbf{Wh}_1", "𝐖𝐡1"),
        (r"\boldsymbol{\alpha} < \mathbb{RZ}", "𝜶<ℝℤ"),
        (r"\begin{aligned}a&=b\\c&=d\end{aligned}", "a=bc=d"),
        (r"\{a\} \& b", "{a}&b"),
    ],
)
def test_formulas_have_the_letters_that_were_meant(latex, shown):
    (formula,) = parsed(f"$${latex}$$")
    assert (formula["attributes"], read([formula])) == ({"display": "block"}, shown)


@pytest.mark.parametrize(
    "latex",
    [
        *[r"\frac{a}", r"\frac{a}{b", r"\sofmax(x)", "a^", "a_1_2", r"\left(a", "a&b"],
        r"\def\a{\a\a}\a",
        r"\newcommand{\a}{\a\a}\a",
        "{" * 400 + "a" + "}" * 400,
        "a+" * 600,
    ],
    ids=lambda latex: latex[:20],
)
def test_bad_or_huge_latex_stays_as_text(latex):
    assert read(parsed(f"${latex}$")) == f"${latex}$\n\n"


@pytest.mark.parametrize(
    "text",
    ["*" * 999 + "a" + "*" * 999, ">" * 1999 + "a", "|a" * 250 + "\n" + "|-" * 250 + "\na" * 490],
    ids=["emphasis", "quotations", "cells"],
)
def test_markdown_past_the_limits_stays_as_text(text):
    assert read(json.loads(json.dumps(parsed(text)))) == text + "\n\n"
