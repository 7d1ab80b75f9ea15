"""Quizzes as question sheets to print, a page each, and the same sheets filled in as their key."""

import io
import math
from base64 import b64encode
from html import escape
from importlib.resources import files
from itertools import chain
from typing import NamedTuple
from urllib.parse import urlencode

import numpy as np
import segno
import torch
from PIL import Image

from gatviz.explain.arithmetic import exponentials, vector
from gatviz.explain.givens import Given, given, givens
from gatviz.explain.headings import with_subscripts
from gatviz.explain.quiz import rows_asked, sides_asked, starts_from_inputs
from gatviz.explain.rounding import fixed, rounded, short
from gatviz.explain.sentences import AttentionRow, explain_row
from gatviz.exports.exported import Exported, printable
from gatviz.exports.graph_picture import bare_graph
from gatviz.exports.spreadsheet import Cell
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
_NAME_LINE = "<p class=name>Name:</p>"
TITLE, KEY_TITLE = "Attention by hand", "Attention by hand: the worked key"


class Sheet(NamedTuple):
    question: str  # a page of HTML, like the key
    key: str
    answers: list[tuple[str, Cell]]  # each under its column's heading


class _Entry(NamedTuple):
    """A cell of a question's table. Unless it is told, only the key has its text."""

    text: str
    span: int = 1
    told: bool = False


def html_start(title: str) -> str:
    """What comes before a file's pages. Nothing need come after them."""
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style>"
    )


def sheet_of(scene: Scene, address: str = "", graph: str = "") -> Sheet:
    """With the app's `address`, the question links to its own quiz.

    `graph` is the question's picture, if it has been drawn already.
    """
    exported = Exported.of(scene)
    graph = graph or bare_graph(exported)
    task, body = (_inverse if inverse.is_inverse(scene) else _forward)(exported, graph)
    number = f", variant {scene.quiz.variant}" if scene.quiz.variant else ""
    link = _link(link_to(scene, address)) if address else ""
    question = f"<header><div><h1>{TITLE}{number}</h1>{_NAME_LINE}{task}</div>{link}</header>"
    key = f"<header><div><h1>{KEY_TITLE}{number}</h1>{task}</div></header>"
    return body._replace(
        question=f"<article>{question}{body.question}</article>",
        key=f"<article>{key}{body.key}</article>",
    )


def link_to(scene: Scene, address: str) -> str:
    """To the quiz with nothing revealed. It holds the numbers themselves, and not their seed."""
    hidden = scene.with_quiz(on=True, revealed_stages=0, revealed_rows=())
    return f"{address}?{urlencode({'scene': write_link_code(hidden.but(page='explore'))})}"


def _link(link: str) -> str:
    if len(link) > MAX_LINK_LENGTH:
        return ""
    picture = ""
    if len(link) <= _MAX_QR_LENGTH:
        picture = f'<img src="{_qr_code(link)}" alt="The link as a QR code">'
    return f'<a href="{escape(link)}">{picture}Check your answers</a>'


def _qr_code(link: str) -> str:
    """Any mask scans, so none is searched for. Pillow writes a PNG many times faster than segno."""
    dark = np.array(segno.make_qr(link, error="L", mask=2).matrix, bool)
    pixels = ~np.pad(dark, 4).repeat(4, axis=0).repeat(4, axis=1)  # a PDF viewer blurs single ones
    Image.fromarray(pixels).save(file := io.BytesIO(), "png")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _edges(scene: Scene) -> str:
    loops = (
        "Every node also reads itself." if scene.settings.self_loops else "No self-loops are added."
    )
    arrows = ", from sender to receiver" if scene.drawing.directed else ""
    words = ", ".join(
        f"<span>{escape(printable(edge))}</span>" for edge in inverse.edges_in_words(scene)
    )
    return f"<p><b>Edges{arrows}:</b> {words}. {loops}</p>"


def _forward(exported: Exported, graph: str) -> tuple[str, Sheet]:
    scene = exported.scene
    first = (
        "work out every sender’s score, to four decimals. Then "
        if starts_from_inputs(scene)
        else ""
    )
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
    next_to, below = (matrices, "") if beside else ("", matrices)
    setting = (
        f'<div class="setting{" large" if large else ""}">{graph}'
        f"<div>{_edges(scene)}{rules}{next_to}</div></div>{below}"
    )
    questions, keys, answers = zip(*(_node(exported, i) for i in rows_asked(scene)), strict=True)
    return task, Sheet(setting + "".join(questions), setting + "".join(keys), [*chain(*answers)])


def _rule(exported: Exported, side: int) -> str:
    heading, scorings = exported.headings[side], exported.sides.scorings
    rule = f"The <b>{heading['title']}</b> {heading['reads']}"
    if not starts_from_inputs(exported.scene):
        return f"{rule}."
    rule += f". Receiver i gives sender j the score {with_subscripts(heading['rule'])}"
    if scorings:
        rule += with_subscripts(f", and the value is {PROJECTIONS[scorings[side].rule][-1]} h_j")
        rule += f" ({heading['remark']})" if side and heading["remark"] else ""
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


def _node(exported: Exported, i: int) -> Sheet:
    sides = sides_asked(exported.scene)
    entries = [_side(exported, side, i) for side in sides]
    labels = [*map(escape, exported.names), "sum", "output"]
    titles = "".join(f"<th colspan=5>{exported.headings[side]['title']}</th>" for side in sides)
    columns = "<th>score</th><th>value</th><th>masked</th><th>exp</th><th>α</th>"
    number = exported.scene.quiz.variant  # a long sheet runs on to a page with no title
    of_variant = f" <small>· variant {number}</small>" if number else ""

    def section(worked: bool) -> str:
        lines = why = ""
        for label, *line in zip(labels, *entries, strict=True):
            cells = (
                f"<td colspan={span}>{text if worked or told else ''}</td>"
                for text, span, told in chain(*line)
            )
            lines += f"<tr><th>{label}</th>{''.join(cells)}</tr>"
        if len(sides) > 1:
            why = "<p class=why><b>What differs, and why?</b> "
            if worked:
                why += escape(
                    explain_row(exported.names, i, exported.sides, exported.scene.settings)
                )
        return (
            f"<section><h2>Node {escape(exported.names[i])}{of_variant}</h2><table>"
            f"<tr><th rowspan=2>sender</th>{titles}</tr><tr>{columns * len(sides)}</tr>{lines}"
            f"</table>{why}</section>"
        )

    answers = [answer for side in sides for answer in _answers(exported, side, i)]
    return Sheet(section(worked=False), section(worked=True), answers)


def _answers(exported: Exported, side: int, i: int) -> list[tuple[str, Cell]]:
    trace, names = (exported.sides.gat, exported.sides.transformer)[side], exported.names
    channels = [str(k + 1) for k in range(trace.output.shape[-1])]
    rows = [("output", channels, trace.output), ("weight of", names, trace.weights)]
    if starts_from_inputs(exported.scene):
        rows.append(("score of", names, trace.scores))
    whose = f"{exported.headings[side]['title']} node {names[i]}"
    return [
        (f"{whose}: {what} {label}", number)
        for what, labels, numbers in rows
        for label, number in zip(labels, numbers[0, i].tolist(), strict=True)
    ]


def _side(exported: Exported, side: int, i: int) -> list[list[_Entry]]:
    """One side's cells, for each sender's line and then for the sum and the output."""
    trace = (exported.sides.gat, exported.sides.transformer)[side]
    scores_told = not starts_from_inputs(exported.scene)
    values_told = scores_told or not exported.sides.scorings
    steps, row = exponentials(trace.masked[0, [i]]), AttentionRow.of(trace, i)
    lines, terms = [], []
    senders = zip(trace.scores[0, i].tolist(), steps.exps[0].tolist(), trace.values[0], strict=True)
    for j, (number, exp, channels) in enumerate(senders):
        score, value, weight = short(number), vector(channels), fixed(row.weights[j])
        given = [_Entry(score, told=scores_told), _Entry(value, told=values_told)]
        masked = score if j in row.reads else "−∞"
        lines.append([*given, _Entry(masked), _Entry(fixed(exp)), _Entry(weight)])
        if j in row.reads:
            terms.append(f"{weight}·{value}")
    shift = steps.shifts[0].item()
    note = f"exp is taken after subtracting {short(shift)}" if shift else ""
    output = f"{' + '.join(terms) or 'no terms'} = <b>{vector(trace.output[0, i])}</b>"
    rough = trace.values.new_tensor([float(rounded(w, 2)) for w in row.weights]) @ trace.values[0]
    if vector(rough) != vector(trace.output[0, i]):
        output += f"<br>From weights to two decimals: {vector(rough)}"
    sums = [_Entry(note, 3), _Entry(fixed(steps.sums[0].item())), _Entry(short(sum(row.weights)))]
    return [*lines, sums, [_Entry(output, 5)]]


def _inverse(exported: Exported, graph: str) -> tuple[str, Sheet]:
    scene, solved = exported.scene, inverse.solved(exported.scene)
    lines = (
        "Draw each edge as an arrow, from sender to receiver. " if scene.drawing.directed else ""
    )
    loops = "Every node reads itself: leave those loops out." if scene.settings.self_loops else ""
    task = (
        f"<p>{inverse.TASK} It holds a GAT’s attention weights, with a row for each receiver and a "
        f"column for each sender. Hatched cells are masked.</p><p>{lines}{loops}</p>"
    )
    names = [f"<th>{escape(name)}</th>" for name in exported.names]
    rows = "".join(
        f"<tr>{name}{''.join(map(_weight_cell, row))}</tr>"
        for name, row in zip(names, inverse.heatmap(scene).tolist(), strict=True)
    )

    def body(picture: str, edges: str) -> str:
        return (
            f"<table class=heatmap><tr><th></th>{''.join(names)}</tr>{rows}</table>"
            f'<div class="setting large">{picture}<div>{edges}</div></div>'
        )

    return task, Sheet(
        body(graph, "<p><b>List the edges:</b></p>"),
        body(bare_graph(Exported.of(solved)), _edges(solved)),
        [("edges", ", ".join(inverse.edges_in_words(solved)))],
    )


def _weight_cell(weight: float) -> str:
    if math.isnan(weight):
        return "<td class=masked>0</td>"
    return f'<td style="background: rgb(124 92 214 / {0.7 * weight:.2f})">{fixed(weight, 2)}</td>'
