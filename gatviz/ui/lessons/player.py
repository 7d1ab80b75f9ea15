"""One lesson: the text and the question beside the live board."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

import streamlit as st

from gatviz.explain.table import Table
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene
from gatviz.teaching.lessons import LESSONS
from gatviz.teaching.lessons.model import Cell, Chart, Choice, Code, Facts, Goal, Lesson, Step
from gatviz.ui import controls
from gatviz.ui.board import board
from gatviz.ui.charts import chart, palette
from gatviz.ui.lessons import progress
from gatviz.ui.lessons.contents import lesson_link
from gatviz.ui.navigation import PAGES
from gatviz.ui.state import LINK_PARAMETER, document, tied_to, work_aside
from gatviz.ui.tables import number_table

_CONTROLS = {"self_loops": "Self-loops", "causal": "Causal mask", "scaled": "Divide scores by √d"}
_WHOLE_IDEA = (
    "**That is the core path.** Attention is message passing. A Transformer does it on the "
    "complete graph with self-loops, and a GAT on your graph. With one scoring rule, only the mask "
    "differs; the published GAT has a rule of its own."
)


@dataclass
class Attempt:
    """Where the learner is within one step."""

    place: tuple[str, int]
    answered: Scene | None = None  # the scene that the explanation is about
    verdict: str = ""
    hint: str = ""
    playing: bool = False
    board: str = field(default_factory=secrets.token_hex)  # a new name resets the board


def play(lesson: Lesson) -> None:
    done = progress.finished(lesson)
    places = st.session_state.setdefault("places", {})
    index = places.get(lesson.slug, 0 if all(done) else done.index(False))
    step, attempt = lesson.steps[index], st.session_state.get("attempt")
    if attempt is None or attempt.place != (lesson.slug, index):
        attempt = st.session_state["attempt"] = Attempt((lesson.slug, index))

    work_aside(attempt.board, attempt.answered or step.scene)
    facts = Facts(document().scene)
    if isinstance(step.question, Goal) and not (attempt.answered or step.question.fault(facts)):
        _reveal(lesson, attempt, facts.scene, "You did it.")

    text, picture = st.columns([1, 2.6], gap="medium")
    with text, st.container(key="lesson_text", gap="xsmall"):
        _heading(lesson, index)
        if attempt.playing:
            _free_play(step, attempt, facts)
        else:
            st.markdown(step.text)
            st.html(
                '<small class="when-stacked">The board is below: scroll down to see it.</small>'
            )
            _exhibit(step.exhibits(facts))
            if attempt.answered:
                _explain(lesson, step, attempt, facts)
            else:
                _ask(lesson, step, attempt)
    with picture:
        if attempt.playing:
            board()
        elif attempt.answered:
            board(step.panels, edits=())
        else:
            board(
                step.panels,
                step.concealed(facts.scene),
                step.edits,
                isinstance(step.question, Cell),
            )


def _heading(lesson: Lesson, index: int) -> None:
    st.header(f"{LESSONS.index(lesson) + 1}\\. {lesson.title}", anchor=False)
    done = progress.finished(lesson)
    with controls.row():
        st.text("Step")
        for at, is_done in enumerate(done):
            st.button(
                f"{at + 1}{' ✓' * is_done}",
                key=f"step_{at}",
                type="primary" if at == index else "secondary",
                size="small",
                on_click=_go_to,
                args=(lesson, at),
            )


def _go_to(lesson: Lesson, index: int) -> None:
    st.session_state["places"][lesson.slug] = index
    st.session_state.pop("attempt", None)


def _ask(lesson: Lesson, step: Step, attempt: Attempt) -> None:
    question, key = step.question, f"answer_{attempt.board}"
    if isinstance(question, Goal):
        st.markdown(f"**{question.prompt}**")
        for setting in step.controls:
            st.checkbox(_CONTROLS[setting], **tied_to(setting))
        with st.expander("A hint", type="compact"):
            st.markdown(question.hint)
        return

    def check(giving_up: bool = False) -> None:
        given = _picked_cell() if isinstance(question, Cell) else st.session_state.get(key)
        attempt.hint = question.fault(Facts(step.then or step.scene), given) or ""
        if giving_up or not attempt.hint:
            _reveal(lesson, attempt, step.then or document().scene, "" if giving_up else "Right.")

    with st.form("prediction", border=False):
        if isinstance(question, Choice):
            st.radio(question.prompt, question.options, index=None, key=key)
        elif isinstance(question, Cell):
            st.markdown(f"**{question.prompt}**")
        else:
            st.text_input(question.prompt, key=key, autocomplete="off")
        with controls.row():
            st.form_submit_button("Check", type="primary", on_click=check)
            if attempt.hint:
                st.form_submit_button("Show me", on_click=check, args=(True,))
    if attempt.hint:
        st.warning(f"**Not yet.** {attempt.hint}")


def _picked_cell() -> tuple[int, int] | None:
    current = document()
    ids = current.scene.drawing.ids
    if current.explained is None or current.explained not in ids:
        return None
    return current.scene.selected_row, ids.index(current.explained)


def _reveal(lesson: Lesson, attempt: Attempt, scene: Scene, verdict: str) -> None:
    slug, index = attempt.place
    attempt.answered, attempt.verdict = scene, verdict
    st.session_state["places"][slug] = index
    progress.finish(lesson, index)
    document().replace(scene)  # also takes back any edit that was on its way


def _explain(lesson: Lesson, step: Step, attempt: Attempt, facts: Facts) -> None:
    st.markdown(f"**{step.question.prompt}**")
    st.success(f"**{attempt.verdict}** " * bool(attempt.verdict) + step.explanation(facts))
    _exhibit(step.results(facts))
    index = attempt.place[1]
    with controls.row():
        if index + 1 < len(lesson.steps):
            st.button("Next step", type="primary", on_click=_go_to, args=(lesson, index + 1))
        st.button("Play freely", on_click=setattr, args=(attempt, "playing", True))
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


def _free_play(step: Step, attempt: Attempt, facts: Facts) -> None:
    def back() -> None:
        attempt.playing, attempt.board = False, secrets.token_hex()

    st.markdown("Change anything you like. Your own drawing in the explorer is not touched.")
    controls.switch("Where the scores come from", "mode", controls.MODES)
    if facts.scene.settings.mode == "random":
        controls.switch("GAT rule", "gat_rule", controls.RULES, captioned=True)
    with controls.row():
        st.checkbox(_CONTROLS["self_loops"], **tied_to("self_loops"))
        controls.options("More", controls.more)
    scene, start = facts.scene, step.scene
    if scene.drawing.ids == start.drawing.ids and scene.settings.heads == start.settings.heads:
        # Exhibits are about these very nodes and heads.
        _exhibit([*step.exhibits(facts), *step.results(facts)])
    st.button("Back to the lesson", type="primary", on_click=back)
    link = f"./?{LINK_PARAMETER}={write_link_code(facts.scene)}"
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
