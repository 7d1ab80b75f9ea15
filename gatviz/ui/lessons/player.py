"""One lesson: the text and the task beside the live board."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st
from streamlit.components.v2 import component
from streamlit.delta_generator import DeltaGenerator

from gatviz.explain.table import Table
from gatviz.scene import controls
from gatviz.scene.figures import Figure
from gatviz.scene.file import write_link_code
from gatviz.scene.model import Scene
from gatviz.scene.page import Page
from gatviz.teaching.lessons import STORY, numbered_title
from gatviz.teaching.lessons.model import Cell, Choice, Code, Facts, Goal, Lesson, Step
from gatviz.ui.board import board
from gatviz.ui.elements import row
from gatviz.ui.lessons.onward import further_links, next_button
from gatviz.ui.lessons.place import Attempt, Phase, current_place, go_to, opening, placed
from gatviz.ui.lessons.progress import progress
from gatviz.ui.session import state_of, widget_value
from gatviz.ui.sharing import share_lesson_dialog
from gatviz.ui.state import LINK_PARAMETER, document, work_on_scratch
from gatviz.ui.tables import number_table

_SCROLL = Path(__file__).with_name("scroll.js").read_text(encoding="utf-8")
_CONTROLS = {
    "self_loops": controls.SELF_LOOPS,
    "causal": controls.check("Causal mask", "settings.causal"),
    "scaled": controls.check("Divide scores by √d", "settings.scaled"),
}


def play(lesson: Lesson, buttons: DeltaGenerator) -> None:
    if not progress().restored:  # the browser is about to say where the learner has got to
        return
    done = progress().finished(lesson)
    first = lesson.steps[0 if all(done) or lesson is STORY else done.index(False)]
    work_on_scratch(f"lesson {lesson.slug} {progress().round}", opening(first))
    step, phase = current_place(lesson)
    facts = Facts(document().scene)
    if phase == "asking" and isinstance(step.question, Goal) and not step.question.fault(facts):
        progress().finish(lesson, step)
        phase = "right"

    if buttons.button("Share", key="share_lesson", size="small"):
        scene = facts.scene.but(controls={})
        if phase != "playing":
            scene = step.for_explorer(scene, answered=phase != "asking")
        share_lesson_dialog(lesson.slug, scene)

    with st.container(key="lesson"):
        text, task, results, further, picture = (
            st.container(key=f"lesson_{part}", gap="xsmall")
            for part in ("text", "task", "results", "further", "board")
        )
    with text:
        _heading(lesson, step)
        if phase != "playing":
            st.markdown(step.text)
            _exhibit(step.exhibits(facts))
    with task:
        if phase != "playing":
            _mind_selection(step, facts.scene)
        if phase == "playing":
            _free_play(lesson, step, facts)
        elif phase != "asking":
            _explain(lesson, step, phase, facts)
        elif isinstance(step.question, Goal):
            _set_goal(lesson, step)
        else:
            _ask(lesson, step)
    with results:
        _results(lesson, step, phase, facts)
    if step is lesson.steps[-1] and phase in ("right", "shown"):
        with further:
            further_links(lesson)
    with picture:
        board(_page(step, phase, facts))
    component("gatviz_scroll", js=_SCROLL)(key="scroll", data=f"{lesson.slug}/{step.key}".encode())


def _page(step: Step, phase: Phase, facts: Facts) -> Page:
    scene, titles = facts.scene, step.titles(facts)
    if phase == "playing":
        rule = [controls.GAT_RULE] * (scene.settings.mode == "random")
        return Page(
            controls=[
                controls.source_choice(scene),
                controls.more(scene),
                *rule,
                controls.SPACE,
                controls.PICTURE,
            ]
        )
    if phase == "asking" or isinstance(step.question, Goal):
        switches = [_CONTROLS[setting] for setting in step.controls]
        return Page(
            step.panels, step.edits, switches, titles, hidden=step.hidden, headings=step.headings
        )
    results = [result for result in step.results(facts) if isinstance(result, Figure)]
    figures = {f"result {at}": figure for at, figure in enumerate(results)}
    panels = [*figures, *(step.panels or ())] if figures else step.panels
    return Page(panels, edits=(), titles=titles, figures=figures, headings=step.headings)


def _heading(lesson: Lesson, current: Step) -> None:
    st.header(current.title or numbered_title(lesson), anchor=False)
    with row():
        for at, is_done in enumerate(progress().finished(lesson)):
            st.button(
                f"{at + 1}{' ✓' * is_done}",
                key=f"step_{at}",
                type="primary" if lesson.steps[at] is current else "secondary",
                size="small",
                on_click=go_to,
                args=(lesson.steps[at],),
            )


def _mind_selection(step: Step, scene: Scene) -> None:
    if step.about is not None and step.about != scene.selected_row:
        picked, wanted = (scene.drawing.names[row] for row in (scene.selected_row, step.about))
        st.info(f"The picture is now about {picked}. Pick {wanted} to go on.")


def _set_goal(lesson: Lesson, step: Step) -> None:
    attempt = state_of(Attempt)
    key = f"goal_{lesson.slug}_{step.key}_{attempt.key}"

    def give_hint() -> None:
        attempt.hint = key, step.question.hint

    st.markdown(f"**{step.question.prompt}**")
    if attempt.hint[0] == key:
        st.info(step.question.hint)
    with row():
        next_button(lesson, step, "secondary")
        st.button("A hint", type="tertiary", on_click=give_hint)


def _ask(lesson: Lesson, step: Step) -> None:
    attempt = state_of(Attempt)
    question, key = step.question, f"answer_{lesson.slug}_{step.key}_{attempt.key}"

    def check(giving_up: bool = False) -> None:
        given = _picked_cell() if isinstance(question, Cell) else widget_value(key)
        fault = question.fault(Facts(step.then or step.scene), given)
        attempt.hint = key, fault or ""
        if giving_up or not fault:
            progress().finish(lesson, step)
            scene = step.staged(step.then) if step.then else document().scene
            if step.about is not None:
                scene = scene.but(selected=scene.drawing.ids[step.about]).with_view(sender=None)
            phase: Phase = "shown" if giving_up else "right"
            document().replace(placed(scene, step, phase), history="cleared")

    hint = attempt.hint[1] if attempt.hint[0] == key else ""
    with st.form("prediction", border=False), st.container(gap="xsmall"):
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


def _explain(lesson: Lesson, step: Step, phase: Phase, facts: Facts) -> None:
    def play_freely() -> None:
        state_of(Attempt).before_playing[lesson.slug] = scene = document().scene
        document().replace(
            placed(scene.with_view(sides="both"), step, "playing"), history="cleared"
        )

    if isinstance(step.question, Goal):
        verdict = "✓"
    elif phase == "right":
        verdict = "Right."
    else:
        verdict = f"The answer: {step.question.solution(Facts(step.then or step.scene))}."
    with st.container(key="answered"):
        st.markdown(f"**{step.question.prompt}**")
    st.success(f"**{verdict}** {step.explanation(facts)}")
    with row():
        next_button(lesson, step, "primary")
        if lesson is not STORY:
            st.button("Play freely", on_click=play_freely)


def _results(lesson: Lesson, step: Step, phase: Phase, facts: Facts) -> None:
    scene, start = facts.scene, step.scene
    if phase == "playing":
        # Exhibits are about these very nodes and heads.
        if scene.drawing.ids == start.drawing.ids and scene.settings.heads == start.settings.heads:
            _exhibit([*step.exhibits(facts), *step.results(facts)])
    elif phase != "asking":
        _exhibit(step.results(facts))


def _free_play(lesson: Lesson, step: Step, facts: Facts) -> None:
    def back() -> None:
        if answered := state_of(Attempt).before_playing.get(lesson.slug):
            document().replace(answered, history="cleared")
        else:
            go_to(step)

    st.markdown("Change anything you like. Your own drawing in the explorer is not touched.")
    link = f"./?{LINK_PARAMETER}={write_link_code(facts.scene.but(controls={}))}"
    with row():
        st.button("Back to the lesson", type="primary", on_click=back)
        st.link_button("Open in the explorer, in a new tab", link)


def _exhibit(exhibits: Sequence[Table | Code | Figure]) -> None:
    """Beside the text. Figures go on the board."""
    for exhibit in exhibits:
        match exhibit:
            case Table():
                number_table(exhibit)
            case Code():
                st.code(exhibit.source, wrap_lines=True)
