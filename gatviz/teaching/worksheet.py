"""The scene as a question sheet to print, and the same sheet filled in as its key."""

from html import escape

from gatviz.attention import Trace
from gatviz.explain.arithmetic import exponentials, vector
from gatviz.explain.headings import with_subscripts
from gatviz.explain.rounding import fixed, rounded, short
from gatviz.explain.sentences import AttentionRow
from gatviz.exports import svg
from gatviz.exports.exported import Exported
from gatviz.exports.slide_graph import GRAPH_HEIGHT, GRAPH_WIDTH, bare_graph
from gatviz.scene.model import Scene
from gatviz.teaching.answers import TOLERANCE

_EVERY_ROW_UP_TO = 4  # nodes; on a larger graph the sheet asks for the selected row alone

_STYLE = """
body { font: 11pt/1.35 Arial, sans-serif; max-width: 19cm; margin: 1cm auto }
svg { float: right; height: 8cm; width: auto }
section { clear: both; break-inside: avoid }
h2, p, tr > th:first-child { overflow-wrap: anywhere }
table { border-collapse: collapse; width: 100% }
th, td { border: 1px solid #999; padding: 2pt 4pt; height: 18pt; text-align: center }
td, th:first-child { min-width: 1.3cm }
h2 { font-size: 13pt; margin: 14pt 0 4pt }
.why { min-height: 1.4cm }
"""


def question_sheet(scene: Scene) -> str:
    return _sheet(Exported.of(scene), "Attention by hand", worked=False)


def answer_key(scene: Scene) -> str:
    return _sheet(Exported.of(scene), "Attention by hand: the worked key", worked=True)


def _sheet(exported: Exported, title: str, worked: bool) -> str:
    n, scene = len(exported.names), exported.scene
    rules = "".join(
        f"<li>The <b>{side['title']}</b> {side['reads']}; {with_subscripts(side['rule'])}.</li>"
        for side in exported.headings
    )
    asked = range(n) if n <= _EVERY_ROW_UP_TO else [scene.selected_row]
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style>"
        + svg.picture(GRAPH_WIDTH, GRAPH_HEIGHT, "The graph", bare_graph(exported))
        + f"<h1>{title}</h1><p>For each node below, and on each side: set the score of every "
        "sender it may not read to −∞, take exp, and divide by the sum to get the weights α. The "
        f"output is the sum of weight × value.</p><ul>{rules}</ul>"
        "<p>A node with nobody to read has weights of 0. "
        f"Answers within ±{TOLERANCE} are right. You may round the weights to two decimals or "
        "more, and work the output from those.</p>"
        + "".join(_question(exported, i, worked) for i in asked)
        + "</html>"
    )


def _question(exported: Exported, i: int, worked: bool) -> str:
    gat, transformer = (
        _side(trace, i, worked) for trace in (exported.sides.gat, exported.sides.transformer)
    )
    labels = [*map(escape, exported.names), "sum", "output"]
    lines = "".join(
        f"<tr><th>{label}</th>{left}{right}</tr>"
        for label, left, right in zip(labels, gat, transformer, strict=True)
    )
    columns = "<th>score</th><th>value</th><th>masked</th><th>exp</th><th>α</th>"
    return (
        f"<section><h2>Node {escape(exported.names[i])}</h2>{_edges_in_words(exported, i)}"
        "<table style='font-size: 9pt'>"
        "<tr><th rowspan=2>sender</th><th colspan=5>GAT</th><th colspan=5>Transformer</th></tr>"
        f"<tr>{columns * 2}</tr>{lines}</table>"
        "<p class=why><b>What differs, and why?</b> "
        f"{escape(exported.sentence_for(i)) * worked}</p></section>"
    )


def _edges_in_words(exported: Exported, i: int) -> str:
    """A large graph prints too small to read the node's edges from."""
    if len(exported.names) <= _EVERY_ROW_UP_TO:
        return ""
    senders = [
        exported.names[j] for j in sorted(AttentionRow.of(exported.sides.gat, i).reads - {i})
    ]
    return f"<p>Edges reach it from: {escape(', '.join(senders)) or 'no other node'}.</p>"


def _side(trace: Trace, i: int, worked: bool) -> list[str]:
    """One side's cells, for each sender's line and then for the sum and the output."""

    def answer(text: str, span: int = 1) -> str:
        return f"<td colspan={span}>{text * worked}</td>"

    steps, row = exponentials(trace.masked[0, [i]]), AttentionRow.of(trace, i)
    lines, terms = [], []
    for j, (score, value) in enumerate(
        zip(trace.scores[0, i].tolist(), trace.values[0], strict=True)
    ):
        lines.append(
            f"<td>{short(score)}</td><td>{vector(value)}</td>"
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
