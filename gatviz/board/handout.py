"""A lecture on paper: each slide's words, and its board as the slide shows it."""

import time
from dataclasses import replace
from html import escape

from gatviz.board.contract import Update
from gatviz.board.document import Document
from gatviz.board.payload import update_for
from gatviz.board.standalone import bundle, inline
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Page
from gatviz.scene.revealed import Revealed
from gatviz.screens import SCREENS
from gatviz.screens.explore.inverse import is_inverse, solved
from gatviz.teaching.lectures.model import Lecture, Slide

PATIENCE_SECONDS = 120  # for all the slides that wait for training or a model

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
body {{ font: 10pt/1.35 Arial, sans-serif; max-width: 19cm; margin: auto }}
section {{ break-inside: avoid; padding: 8pt 0; border-top: 1px solid #999 }}
h1, h2, p {{ margin: 0 0 4pt; overflow-wrap: anywhere; white-space: pre-line }}
h1 {{ font-size: 16pt }}
h2 {{ font-size: 12pt }}
figure {{ margin: 4pt 0 }}
img {{ width: 100% }}
.room {{ height: 1cm }}
</style>
<h1>{title}</h1>
<noscript>The pictures need JavaScript.</noscript>
{slides}
<script>{bundle}
gatvizBoard.drawOnPaper(document.querySelectorAll("figure"));
</script>
</html>
"""


def handout(lecture: Lecture, answers: bool) -> str:
    """One HTML page that needs no server and no network."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    slides = [
        _slide(number, slide, answers, deadline) for number, slide in enumerate(lecture.slides, 1)
    ]
    title = escape(lecture.title) + ", with answers" * answers
    return _PAGE.format(title=title, slides="\n".join(slides), bundle=bundle())


def _slide(number: int, slide: Slide, answers: bool, deadline: float) -> str:
    scene, page = _finished(_revealed(slide.scene) if answers else slide.scene, deadline)
    if scene.page == "real_model" and page.sides is None:
        text = scene.controls.get("text", "")
        picture = _line(f"The model’s text: {text}\nThe model had not run when this was printed.")
    else:
        update = _still(scene, page, sentences=answers or not slide.question)
        picture = f"<figure>{inline(update)}</figure>"
    answer = _line(slide.answer, "Answer") if answers else "<div class=room></div>"
    return (
        f"<section><h2>{number}. {escape(slide.title)}</h2>{_line(slide.text)}{picture}"
        f"{_line(slide.question, 'Question')}{answer * bool(slide.question or answers)}</section>"
    )


def _revealed(scene: Scene) -> Scene:
    if is_inverse(scene):
        return solved(scene).with_quiz(on=False)
    return scene.with_quiz(revealed_stages=Revealed.OUTPUT - Revealed.INPUTS)


def _finished(scene: Scene, deadline: float) -> tuple[Scene, Page]:
    try:
        return SCREENS[scene.page].finished(scene, deadline - time.monotonic())
    except TimeoutError:
        raise InputError(
            "No handout was made: a slide needs training or a model, and the server is busy with "
            "other visitors’ runs. Try again in a minute."
        ) from None


def _still(scene: Scene, page: Page, sentences: bool) -> Update:
    """With nothing to press, and without the sentences if they would answer the question."""
    page = replace(page, edits=(), controls=())
    if not sentences:
        panels = page.panels and [name for name in page.panels if name != "conclusion"]
        page = replace(page, panels=panels, conclusion="")
    update = update_for(Document(scene, session="handout"), page)
    if not sentences:
        update["results"]["sentences"] = {}
    return update


def _line(text: str, label: str = "") -> str:
    return f"<p>{f'<b>{label}.</b> ' * bool(label)}{escape(text)}</p>" * bool(text)
