"""A lecture on paper, with or without its answers."""

from html import escape

from gatviz.explain.arithmetic import vector
from gatviz.explain.rounding import fixed, short
from gatviz.exports.exported import Exported
from gatviz.exports.slide_graph import bare_graph
from gatviz.scene.model import Scene
from gatviz.teaching.inverse import is_inverse, solved
from gatviz.teaching.lectures.model import Lecture, Slide
from gatviz.teaching.lectures.screens import all_screens
from gatviz.teaching.lectures.tables import MOST_LINES, page_tables
from gatviz.teaching.quiz import rows_asked

_STYLE = """
body { font: 11pt/1.35 Arial, sans-serif; max-width: 19cm; margin: 1cm auto }
* { overflow-wrap: anywhere }
section { display: flow-root; break-inside: avoid; padding: 8pt 0; border-top: 1px solid #999 }
svg { float: right; width: 5.5cm; height: auto; margin-left: 0.5cm }
h2 { font-size: 13pt; margin: 0 }
p { white-space: pre-line }
table { border-collapse: collapse; font-size: 9pt; display: inline-table; margin: 0 8pt 6pt 0 }
table { vertical-align: top }
td { white-space: nowrap }
caption { text-align: left }
th, td { border: 1px solid #999; padding: 2pt 4pt; text-align: center }
.room { height: 1.2cm }
"""


def handout(lecture: Lecture, answers: bool) -> str:
    title = escape(lecture.title) + ", with answers" * answers
    slides = (_slide(number, slide, answers) for number, slide in enumerate(lecture.slides, 1))
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{_STYLE}</style><h1>{title}</h1>{''.join(slides)}</html>"
    )


def _slide(number: int, slide: Slide, answers: bool) -> str:
    """Without answers, a slide that asks anything keeps back its sentence and its rows."""
    results = answers or not (slide.question or slide.scene.quiz.on)
    picture, numbers = _scene(slide.scene, results)
    parts = [picture, f"<h2>{number}. {escape(slide.title)}</h2>", _line(slide.text), numbers]
    parts.append(_line(slide.question, "Question"))
    if answers:
        parts.append(_line(slide.answer, "Answer"))
    elif slide.question:
        parts.append("<div class=room></div>")
    return f"<section>{''.join(parts)}</section>"


def _scene(saved: Scene, results: bool) -> tuple[str, str]:
    """Its graph, and what the page works out from it."""
    if saved.quiz.on and saved.quiz.given != "scores" and not results:
        return "", _line("What this question gives is on its slide, and on its own question sheet.")
    completed = [(solved(saved) if is_inverse(saved) else saved).with_quiz(on=False)]
    page = all_screens(completed.append)[saved.page].page(completed[0])
    scene = page.showing(completed[-1])
    picture, sentence, numbers = "", "" if page.pending else page.conclusion, ""
    if saved.page == "real_model" and not sentence:
        text = f"The model’s text: {scene.controls.get('text', '')}"
        return "", _line(f"{text}\nThe model had not run when this was printed.")
    if scene.drawing.nodes:
        exported = Exported.of(scene)
        if scene.drawing.reading_order:
            numbers = _line(" ".join(scene.drawing.names), "The words")
        elif page.panels is None or "graph" in page.panels:
            picture = bare_graph(exported)
        if saved.page == "explore":
            sentence, numbers = exported.sentence, numbers + _rows(exported, results)
    if saved.page != "explore" and (results or not saved.quiz.on):
        numbers += page_tables(scene, page)
    return picture, numbers + _line(sentence) * results


def _rows(exported: Exported, results: bool) -> str:
    """The rows that a quiz would ask for: on a small graph, all of them."""
    if len(exported.names) > MOST_LINES:
        return ""
    scene = exported.scene
    tables = "".join(_table(exported, i, results) for i in rows_asked(scene))
    values = "; ".join(map(vector, exported.sides.gat.values[0]))
    return tables + _line(values, "The senders’ values") * scene.settings.same_rule


def _table(exported: Exported, i: int, results: bool) -> str:
    """One node's row on both sides."""
    traces = exported.sides.gat, exported.sides.transformer
    lines = []
    for j, name in enumerate(exported.names):
        cells = "".join(
            f"<td>{short(trace.scores[0, i, j].item())}</td>"
            f"<td>{fixed(trace.weights[0, i, j].item()) * results}</td>"
            for trace in traces
        )
        lines.append(f"<tr><th>{escape(name)}</th>{cells}</tr>")
    outputs = "".join(f"<td colspan=2>{vector(t.output[0, i]) * results}</td>" for t in traces)
    return (
        f"<table><caption>What “{escape(exported.names[i])}” reads</caption>"
        "<tr><th rowspan=2>sender</th><th colspan=2>GAT</th><th colspan=2>Transformer</th></tr>"
        f"<tr>{'<th>score</th><th>weight</th>' * 2}</tr>{''.join(lines)}"
        f"<tr><th>output</th>{outputs}</tr></table>"
    )


def _line(text: str, label: str = "") -> str:
    return f"<p>{f'<b>{label}.</b> ' * bool(label)}{escape(text)}</p>" * bool(text)
