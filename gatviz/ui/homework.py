"""The Homework dialog: question sheets and their key, from the graph on screen."""

import re
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from gatviz.explain.quiz import rows_asked
from gatviz.jobs import JOBS, JobFailed
from gatviz.scene.file import MAX_LINK_LENGTH
from gatviz.scene.model import MAX_SEED, MAX_VARIANTS, Scene
from gatviz.screens.explore.inverse import is_inverse, solved
from gatviz.teaching.homework import Homework
from gatviz.teaching.variants import MAX_NODES_BY_HAND, Start
from gatviz.teaching.worksheet import link_to
from gatviz.ui.address import address_to_share
from gatviz.ui.elements import row
from gatviz.ui.files import download
from gatviz.ui.navigation import PAGES
from gatviz.ui.state import document
from gatviz.ui.waking import join_line, wake_after

_STARTS: dict[Start, str] = {
    "scores": "Scores",
    "vectors": "Queries and keys",
    "features": "h, W and a",
    "heatmap": "A heatmap: draw its graph",
}
_SIDES = {"both": "Both", "gat": "GAT", "transformer": "Transformer"}
_PATIENCE_SECONDS = 1  # a set that is made sooner shows no progress
_OTHER_PAGE = re.compile(rf"/({'|'.join(Path(page).stem for page in PAGES.values())})$")

# From a widget's name, the arguments that keep its value.
Remember = Callable[[str], dict[str, Any]]


def _remembering(scene: Scene) -> Remember:
    """A choice outlasts a change of its options and a spell out of sight, but not its scene."""
    checksum = zlib.crc32(scene.model_dump_json().encode())
    return lambda name: {"key": f"homework_{name}_{checksum}", "persist_state": "page"}


@st.dialog("Homework", width="medium")
def homework_dialog() -> None:
    scene = document().scene
    if not (n := len(scene.drawing.nodes)):
        st.info("Draw a graph first: the questions are about it.")
        return
    small, remember = 2 <= n <= MAX_NODES_BY_HAND, _remembering(scene)
    varied = st.radio(
        "Numbers",
        [False, True],
        format_func=lambda varied: "Numbered variants" if varied else "Those on screen",
        horizontal=True,
        disabled=not small,
        **remember("varied"),
    )
    if not small:
        st.caption(f"Variants and heatmap questions need 2 to {MAX_NODES_BY_HAND} nodes.")
    start = _choose_start(scene, varied, small, remember)
    if is_inverse(scene):
        scene = solved(scene).with_quiz(given="scores", sought=())
    if start != "heatmap":
        scene = _choose_side_and_nodes(scene, remember)
    count, seed, tried = _choose_variants(remember) if varied else (0, 0, 0)
    linked = st.checkbox(
        "Print a QR code, at which a student can check or reveal the answers",
        True,
        **remember("linked"),
    )
    commas = varied and st.checkbox("Decimal commas in the CSV", **remember("commas"))
    if not (address := _OTHER_PAGE.sub("/", address_to_share())):
        return
    job = Homework(
        scene.model_dump_json(), start, count, seed, address if linked else "", decimal_comma=commas
    )
    tried = min(tried, count)
    link = link_to(job.quiz(tried), address)
    with row():
        _make_or_save(job)
        if len(link) <= MAX_LINK_LENGTH:
            st.link_button(f"Open variant {tried}" if varied else "Open as a quiz", link)
    holds = "the question sheet and its worked key"
    if varied:
        holds = "the sheets, their worked key, a file for each variant, and a CSV of answers"
    too_large = " This scene is too large for a link." if len(link) > MAX_LINK_LENGTH else ""
    st.caption(f"The zip holds {holds}. Open a sheet in a browser to print it.{too_large}")


def _make_or_save(job: Homework) -> None:
    """One button, which gives way to the progress and then to the file."""
    place, archive = st.empty(), None
    with suppress(JobFailed):
        archive = JOBS.result(job)
    if not archive and not JOBS.holds(job) and place.button("Make the homework", type="primary"):
        JOBS.forget_failure(job)
        join_line(job)
        JOBS.wait(job, _PATIENCE_SECONDS)
    waiting = JOBS.holds(job)
    wake_after(job if waiting else None)
    if waiting:
        place.progress(JOBS.progress(job), f"Making the homework: {job.status()}", width=300)
        return
    try:
        if archive := JOBS.result(job):
            with place:
                download(
                    "Save homework.zip", archive.tobytes, "homework.zip", "application/zip", True
                )
    except JobFailed:
        st.error("The homework could not be made. The cause is in the server’s log.")


def _radio(label: str, options: Mapping[Any, str], first: object, remember: Remember) -> Any:
    at = list(options).index(first) if first in options else 0
    return st.radio(
        label, list(options), at, options.__getitem__, horizontal=True, **remember(label)
    )


def _choose_start(scene: Scene, varied: bool, small: bool, remember: Remember) -> Start:
    """The numbers on screen can start only from what their scores are made of."""
    starts: list[Start] = list(_STARTS)
    labels, mode = dict(_STARTS), scene.settings.mode
    inputs: Start = "vectors" if mode == "vectors" else "features"
    if not varied:
        starts = ["scores", *([inputs] if mode != "typed" else []), *(starts[-1:] if small else [])]
    if not varied and scene.settings.gat_rule != "gat":
        labels["features"] = "Features and weights"
    current = inputs if scene.quiz.given == "inputs" else scene.quiz.given
    return _radio("Start from", {start: labels[start] for start in starts}, current, remember)


def _choose_side_and_nodes(scene: Scene, remember: Remember) -> Scene:
    ids, names = scene.drawing.ids, scene.drawing.names
    left, right = st.columns(2)
    with left:
        sides = _radio("Side", _SIDES, scene.view.sides, remember)
    usual = rows_asked(scene)
    rows = right.multiselect(
        "Nodes",
        range(len(ids)),
        usual,
        format_func=names.__getitem__,
        placeholder="Every node",
        **remember("nodes"),
    )
    asked = [ids[i] for i in sorted(rows)] or ids
    return scene.with_view(sides=sides).with_quiz(asked=asked).but(selected=asked[0])


def _choose_variants(remember: Remember) -> tuple[int, int, int]:
    line = st.container(horizontal=True)
    number, about = partial(line.number_input, width=150), "Another seed gives another set."
    return (
        number("How many", 1, MAX_VARIANTS, 30, **remember("count")),
        number("Seed", 0, MAX_SEED, 0, help=about, **remember("seed")),
        number("Variant to open", 1, MAX_VARIANTS, 1, **remember("tried")),
    )
