"""One lesson: the text and the question beside the live board.

The learner's place is part of the lesson's scene, so the browser keeps it through any outage.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import streamlit as st

from gatviz.board import controls
from gatviz.explain.table import Table
from gatviz.scene.file import write_link_code
from gatviz.scene.model import InputError, Part, Scene
from gatviz.scene.page import Page
from gatviz.teaching.lessons import LESSONS
from gatviz.teaching.lessons.model import Cell, Chart, Choice, Code, Facts, Goal, Lesson, Step
from gatviz.ui.board import board
from gatviz.ui.charts import chart, palette
from gatviz.ui.elements import row
from gatviz.ui.lessons.contents import lesson_link
from gatviz.ui.lessons.progress import progress
from gatviz.ui.navigation import PAGES
from gatviz.ui.session import state_of, widget_value
from gatviz.ui.state import LINK_PARAMETER, document, work_on_scratch
from gatviz.ui.tables import number_table

Phase = Literal["asking", "right", "shown", "playing"]

_CONTROLS = {
    "self_loops": controls.SELF_LOOPS,
    "causal": controls.check("Causal mask", "settings.causal"),
    "scaled": controls.check("Divide scores by √d", "settings.scaled"),
}
_WHOLE_IDEA = (
    "**That is the core path.** Attention is message passing. A Transformer does it on the "
    "complete graph with self-loops, and a GAT on your graph. With one scoring rule, only the mask "
    "differs; the published GAT has a rule of its own."
)


class Place(Part):
    step: int = 0
    phase: Phase = "asking"


@dataclass
class Attempt:
    """What need not outlast the session."""

    key: str = field(default_factory=secrets.token_hex)  # a new one empties the answer's field
    hint: tuple[str, str] = ("", "")  # the key that it is for, and its text
    before_playing: dict[str, Scene] = field(default_factory=dict)  # by lesson


def play(lesson: Lesson) -> None:
    if not progress().restored:  # the browser is about to say where the learner has got to
        return
    done = progress().finished(lesson)
    first = 0 if all(done) else done.index(False)
    name = f"lesson {lesson.slug} {progress().round}"
    work_on_scratch(name, _placed(lesson.steps[first].scene, first))
    place = _place(lesson)
    step, facts = lesson.steps[place.step], Facts(document().scene)
    if (
        place.phase == "asking"
        and isinstance(step.question, Goal)
        and not step.question.fault(facts)
    ):
        _reveal(lesson, place.step, facts.scene, "right")
        place = _place(lesson)

    text, picture = st.columns([1, 2.6], gap="medium")
    with text, st.container(key="lesson_text", gap="xsmall"):
        _heading(lesson, place.step)
        if place.phase == "playing":
            _free_play(lesson, place.step, facts)
        else:
            st.markdown(step.text)
            st.html(
                '<small class="when-stacked">The board is below: scroll down to see it.</small>'
            )
            _exhibit(step.exhibits(facts))
            if place.phase == "asking":
                _ask(lesson, place.step)
            else:
                _explain(lesson, place, facts)
    with picture:
        board(_page(step, place.phase, facts.scene))


def _page(step: Step, phase: Phase, scene: Scene) -> Page:
    if phase == "playing":
        rule = [controls.GAT_RULE] * (scene.settings.mode == "random")
        return Page(
            controls=[controls.MODE, controls.more(scene), *rule, controls.SPACE, controls.PICTURE]
        )
    if phase == "asking":
        switches = [_CONTROLS[setting] for setting in step.controls]
        return Page(step.panels, step.edits, switches, hidden=step.hidden)
    return Page(step.panels, edits=())


def _place(lesson: Lesson) -> Place:
    try:
        place = Place.checked(document().scene.controls)
    except InputError:
        place = None
    if place is None or not 0 <= place.step < len(lesson.steps):  # the lesson has changed
        _go_to(lesson, 0)
        return Place()
    return place


def _placed(scene: Scene, index: int, phase: Phase = "asking") -> Scene:
    return scene.but(controls=Place(step=index, phase=phase).model_dump())


def _go_to(lesson: Lesson, index: int) -> None:
    state_of(Attempt).key = secrets.token_hex()
    document().replace(_placed(lesson.steps[index].scene, index), undoable=False)


def _reveal(lesson: Lesson, index: int, scene: Scene, phase: Phase) -> None:
    progress().finish(lesson, index)
    document().replace(_placed(scene, index, phase), undoable=False)


def _heading(lesson: Lesson, index: int) -> None:
    st.header(f"{LESSONS.index(lesson) + 1}\\. {lesson.title}", anchor=False)
    with row():
        st.text("Step")
        for at, is_done in enumerate(progress().finished(lesson)):
            st.button(
                f"{at + 1}{' ✓' * is_done}",
                key=f"step_{at}",
                type="primary" if at == index else "secondary",
                size="small",
                on_click=_go_to,
                args=(lesson, at),
            )


def _ask(lesson: Lesson, index: int) -> None:
    step, attempt = lesson.steps[index], state_of(Attempt)
    question, key = step.question, f"answer_{lesson.slug}_{index}_{attempt.key}"
    if isinstance(question, Goal):
        st.markdown(f"**{question.prompt}**")
        with st.expander("A hint", type="compact"):
            st.markdown(question.hint)
        return

    def check(giving_up: bool = False) -> None:
        given = _picked_cell() if isinstance(question, Cell) else widget_value(key)
        fault = question.fault(Facts(step.then or step.scene), given)
        attempt.hint = key, fault or ""
        if giving_up or not fault:
            _reveal(lesson, index, step.then or document().scene, "shown" if giving_up else "right")

    hint = attempt.hint[1] if attempt.hint[0] == key else ""
    with st.form("prediction", border=False):
        if isinstance(question, Choice):
            st.radio(question.prompt, question.options, index=None, key=key)
        elif isinstance(question, Cell):
            st.markdown(f"**{question.prompt}**")
        else:
            st.text_input(question.prompt, key=key, autocomplete="off")
        with row():
            st.form_submit_button("Check", type="primary", on_click=check)
            if hint:
                st.form_submit_button("Show me", on_click=check, args=(True,))
    if hint:
        st.warning(f"**Not yet.** {hint}")


def _picked_cell() -> tuple[int, int] | None:
    scene = document().scene
    ids, sender = scene.drawing.ids, scene.view.sender
    return (scene.selected_row, ids.index(sender)) if sender in ids else None


def _explain(lesson: Lesson, place: Place, facts: Facts) -> None:
    index, step = place.step, lesson.steps[place.step]

    def play_freely() -> None:
        state_of(Attempt).before_playing[lesson.slug] = scene = document().scene
        document().replace(_placed(scene, index, "playing"), undoable=False)

    if isinstance(step.question, Goal):
        verdict = "You did it."
    elif place.phase == "right":
        verdict = "Right."
    else:
        verdict = f"The answer: {step.question.solution(Facts(step.then or step.scene))}."
    st.markdown(f"**{step.question.prompt}**")
    st.success(f"**{verdict}** {step.explanation(facts)}")
    _exhibit(step.results(facts))
    with row():
        if index + 1 < len(lesson.steps):
            st.button("Next step", type="primary", on_click=_go_to, args=(lesson, index + 1))
        st.button("Play freely", on_click=play_freely)
    if index + 1 == len(lesson.steps):
        _where_next(lesson)


def _where_next(lesson: Lesson) -> None:
    later = LESSONS[LESSONS.index(lesson) + 1 :]
    following = next((other for other in later if other.core or not lesson.core), None)
    if lesson.core and not following:
        st.markdown(_WHOLE_IDEA)
    if lesson.page:
        st.page_link(PAGES[lesson.page], label=f"Try it on your own graph: {lesson.page}")
    if following:
        lesson_link(following, "Next: ")
    st.page_link(PAGES["Lessons"], label="All lessons")


def _free_play(lesson: Lesson, index: int, facts: Facts) -> None:
    step = lesson.steps[index]

    def back() -> None:
        if answered := state_of(Attempt).before_playing.get(lesson.slug):
            document().replace(answered, undoable=False)
        else:
            _go_to(lesson, index)

    st.markdown("Change anything you like. Your own drawing in the explorer is not touched.")
    scene, start = facts.scene, step.scene
    if scene.drawing.ids == start.drawing.ids and scene.settings.heads == start.settings.heads:
        # Exhibits are about these very nodes and heads.
        _exhibit([*step.exhibits(facts), *step.results(facts)])
    st.button("Back to the lesson", type="primary", on_click=back)
    link = f"./?{LINK_PARAMETER}={write_link_code(scene.but(controls={}))}"
    st.link_button("Open in the explorer, in a new tab", link)


def _exhibit(exhibits: Sequence[Table | Code | Chart]) -> None:
    for exhibit in exhibits:
        match exhibit:
            case Table():
                number_table(exhibit)
            case Code():
                st.code(exhibit.source, wrap_lines=True)
            case Chart():
                chart(exhibit.figure(palette()), "lesson_chart", exhibit.alt)
