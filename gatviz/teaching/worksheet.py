"""Quizzes as question sheets to print, a page each, and the same sheets filled in as their key."""

import math
from collections.abc import Iterable
from html import escape
from importlib.resources import files
from urllib.parse import urlencode

import segno
import torch

from gatviz.explain.arithmetic import exponentials, vector
from gatviz.explain.givens import Given, given, givens
from gatviz.explain.headings import with_subscripts
from gatviz.explain.quiz import rows_asked, sides_asked, starts_from_inputs
from gatviz.explain.rounding import fixed, rounded, short
from gatviz.explain.sentences import AttentionRow
from gatviz.exports.exported import Exported, printable
from gatviz.exports.graph_picture import bare_graph
from gatviz.scene.examples import EXAMPLES
from gatviz.scene.file import MAX_LINK_LENGTH, write_link_code
from gatviz.scene.model import Scene
from gatviz.scene.scoring import PROJECTIONS
from gatviz.scene.vectors import with_vectors
from gatviz.screens.explore import inverse
from gatviz.teaching.answers import TOLERANCE

_STYLE = files("gatviz.teaching").joinpath("worksheet.css").read_text(encoding="utf-8")
_MAX_QR_LENGTH = 1_000  # beyond this the squares print too small for a phone
_SMALL_GRAPH = 6  # nodes
_COLUMNS_ACROSS = 12


def question_sheet(*scenes: Scene, address: str = "") -> str:
    """With the app's `address`, each page links to its own quiz."""
    return _document("Attention by hand", scenes, address, worked=False)


def answer_key(*scenes: Scene) -> str:
    return _document("Attention by hand: the worked key", scenes, "", worked=True)


def link_to(scene: Scene, address: str) -> str:
    """To the quiz with nothing revealed. It holds the numbers themselves, and not their seed."""
    hidden = scene.with_quiz(on=True, revealed_stages=0, revealed_rows=())
    return f"{address}?{urlencode({'scene': write_link_code(hidden.but(page='explore'))})}"


def _document(title: str, scenes: Iterable[Scene], address: str, worked: bool) -> str:
    pages = []
    for scene in scenes:
        task, body = (_inverse if inverse.is_inverse(scene) else _forward)(scene, worked)
        number = f", variant {scene.quiz.variant}" * bool(scene.quiz.variant)
        link = _link(link_to(scene, address)) if address else ""
        header = f"<header><div><h1>{title}{number}</h1>{task}</div>{link}</header>"
        pages.append(f"<article>{header}{body}</article>")
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style>{''.join(pages)}</html>"
    )


def _link(link: str) -> str:
    if len(link) > MAX_LINK_LENGTH:
        return ""
    picture = ""
    if len(link) <= _MAX_QR_LENGTH:
        # Any mask scans, and trying all eight is most of the time that 100 sheets would take.
        code = segno.make_qr(link, error="L", mask=2).png_data_uri(scale=8)
        picture = f'<img src="{code}" alt="The link as a QR code">'
    return f'<a href="{escape(link)}">{picture}Check your answers</a>'


def _edges(scene: Scene) -> str:
    loops = (
        "Every node also reads itself." if scene.settings.self_loops else "No self-loops are added."
    )
    arrows = ", from sender to receiver" * scene.drawing.directed
    words = ", ".join(
        f"<span>{escape(printable(edge))}</span>" for edge in inverse.edges_in_words(scene)
    )
    return f"<p><b>Edges{arrows}:</b> {words}. {loops}</p>"


def _forward(scene: Scene, worked: bool) -> tuple[str, str]:
    exported = Exported.of(scene)
    first = "work out every sender’s score, to four decimals. Then " * starts_from_inputs(scene)
    task = (
        f"<p>For each node below: {first}set the score of every sender it may not read to −∞, take "
        "exp, and divide by the sum to get the weights α. The output is the sum of weight × value."
        "</p><p>A node with nobody to read has weights of 0. "
        f"Answers within ±{TOLERANCE} are right. You may round the weights to two decimals or "
        "more, and work the output from those.</p>"
    )
    rules = "".join(f"<p>{_rule(exported, side)}</p>" for side in sides_asked(scene))
    if scene.settings.uses_weights and (heads := scene.settings.heads) > 1:
        rules += f"<p>This is head {scene.shown_head + 1} of {heads}.</p>"
    if (example := EXAMPLES.get(scene.drawing.example)) and example.credit:
        rules += f"<p><small>{escape(example.credit)}</small></p>"
    found = [part for matrix in _givens(exported) for part in _in_lengths_that_fit(matrix)]
    matrices = f"<div class=givens>{''.join(map(_matrix, found))}</div>"
    large = len(exported.names) > _SMALL_GRAPH
    beside = not large and all(len(matrix["rows"][0]) <= _SMALL_GRAPH for matrix in found)
    setting = (
        f'<div class="setting{" large" * large}">{bare_graph(exported)}'
        f"<div>{_edges(scene)}{rules}{matrices * beside}</div></div>{matrices * (not beside)}"
    )
    return task, setting + "".join(_question(exported, i, worked) for i in rows_asked(scene))


def _rule(exported: Exported, side: int) -> str:
    heading, scorings = exported.headings[side], exported.sides.scorings
    rule = f"The <b>{heading['title']}</b> {heading['reads']}"
    if not starts_from_inputs(exported.scene):
        return f"{rule}."
    rule += f". Receiver i gives sender j the score {with_subscripts(heading['rule'])}"
    if scorings:
        rule += with_subscripts(f", and the value is {PROJECTIONS[scorings[side].rule][-1]} h_j")
        rule += f" ({heading['remark']})" * bool(side and heading["remark"])
    return f"{rule}."


def _givens(exported: Exported) -> list[Given]:
    scene = exported.scene
    if not starts_from_inputs(scene) or exported.sides.scorings:
        return givens(scene, exported.sides)
    drawing = with_vectors(scene.drawing)
    return [
        given(name, torch.tensor(rows, dtype=torch.float64).T, drawing.names)
        for name, rows in (("q", drawing.queries), ("k", drawing.keys))
    ]


def _in_lengths_that_fit(matrix: Given) -> list[Given]:
    """A column for each node of a large graph would run off the paper."""
    labels = matrix["labels"]
    parts = [slice(at, at + _COLUMNS_ACROSS) for at in range(0, len(labels), _COLUMNS_ACROSS)]
    return [
        Given(name=matrix["name"], labels=labels[part], rows=[row[part] for row in matrix["rows"]])
        for part in parts
    ] or [matrix]


def _matrix(matrix: Given) -> str:
    name = with_subscripts(matrix["name"])
    if matrix["name"] == "slope":
        return f"<div>LeakyReLU’s slope = {matrix['rows'][0][0]}</div>"
    labels = "".join(f"<th>{escape(printable(label))}</th>" for label in matrix["labels"])
    rows = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in matrix["rows"])
    return f"<div><i>{name}</i> =<table><thead><tr>{labels}</tr></thead>{rows}</table></div>"


def _question(exported: Exported, i: int, worked: bool) -> str:
    sides = sides_asked(exported.scene)
    cells = [_side(exported, side, i, worked) for side in sides]
    labels = [*map(escape, exported.names), "sum", "output"]
    lines = "".join(
        f"<tr><th>{label}</th>{''.join(line)}</tr>"
        for label, *line in zip(labels, *cells, strict=True)
    )
    titles = "".join(f"<th colspan=5>{exported.headings[side]['title']}</th>" for side in sides)
    columns = "<th>score</th><th>value</th><th>masked</th><th>exp</th><th>α</th>"
    why = f"<p class=why><b>What differs, and why?</b> {escape(exported.sentence_for(i)) * worked}"
    number = exported.scene.quiz.variant  # a long sheet runs on to a page with no title
    of_variant = f" <small>· variant {number}</small>" * bool(number)
    return (
        f"<section><h2>Node {escape(exported.names[i])}{of_variant}</h2><table>"
        f"<tr><th rowspan=2>sender</th>{titles}</tr><tr>{columns * len(sides)}</tr>{lines}</table>"
        f"{why * (len(sides) > 1)}</section>"
    )


def _side(exported: Exported, side: int, i: int, worked: bool) -> list[str]:
    """One side's cells, for each sender's line and then for the sum and the output."""

    def answer(text: str, span: int = 1, told: bool = False) -> str:
        return f"<td colspan={span}>{text * (worked or told)}</td>"

    trace = (exported.sides.gat, exported.sides.transformer)[side]
    scores_told = not starts_from_inputs(exported.scene)
    values_told = scores_told or not exported.sides.scorings
    steps, row = exponentials(trace.masked[0, [i]]), AttentionRow.of(trace, i)
    lines, terms = [], []
    for j, (score, value) in enumerate(
        zip(trace.scores[0, i].tolist(), trace.values[0], strict=True)
    ):
        lines.append(
            answer(short(score), told=scores_told)
            + answer(vector(value), told=values_told)
            + answer(short(score) if j in row.reads else "−∞")
            + answer(fixed(steps.exps[0, j].item()))
            + answer(fixed(row.weights[j]))
        )
        if j in row.reads:
            terms.append(f"{fixed(row.weights[j])}·{vector(value)}")
    shift = steps.shifts[0].item()
    note = f"exp is taken after subtracting {short(shift)}" * bool(shift)
    output = f"{' + '.join(terms) or 'no terms'} = <b>{vector(trace.output[0, i])}</b>"
    rough = trace.values.new_tensor([float(rounded(w, 2)) for w in row.weights]) @ trace.values[0]
    if vector(rough) != vector(trace.output[0, i]):
        output += f"<br>From weights to two decimals: {vector(rough)}"
    sums = answer(note, 3) + answer(fixed(steps.sums[0].item())) + answer(short(sum(row.weights)))
    return [*lines, sums, answer(output, 5)]


def _inverse(scene: Scene, worked: bool) -> tuple[str, str]:
    solved = inverse.solved(scene)
    exported = Exported.of(solved if worked else scene)
    lines = "Draw each edge as an arrow, from sender to receiver. " * scene.drawing.directed
    loops = "Every node reads itself: leave those loops out." * scene.settings.self_loops
    task = (
        f"<p>{inverse.TASK} It holds a GAT’s attention weights, with a row for each receiver and a "
        f"column for each sender. Hatched cells are masked.</p><p>{lines}{loops}</p>"
    )
    names = [f"<th>{escape(name)}</th>" for name in exported.names]
    rows = "".join(
        f"<tr>{name}{''.join(map(_weight_cell, row))}</tr>"
        for name, row in zip(names, inverse.heatmap(scene).tolist(), strict=True)
    )
    edges = _edges(solved) if worked else "<p><b>List the edges:</b></p>"
    return task, (
        f"<table class=heatmap><tr><th></th>{''.join(names)}</tr>{rows}</table>"
        f'<div class="setting large">{bare_graph(exported)}<div>{edges}</div></div>'
    )


def _weight_cell(weight: float) -> str:
    if math.isnan(weight):
        return "<td class=masked>0</td>"
    return f'<td style="background: rgb(124 92 214 / {0.7 * weight:.2f})">{fixed(weight, 2)}</td>'
