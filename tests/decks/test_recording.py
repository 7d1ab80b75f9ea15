"""A recorded step offers only what its frames can answer."""

from itertools import product

import pytest

from gatviz.board.payload import frames_of
from gatviz.decks import states
from gatviz.decks.model import Deck, Goal, Step
from gatviz.decks.playing import Address
from gatviz.decks.recording import recorded
from gatviz.masks import PATTERNS
from gatviz.scene.examples import open_example
from gatviz.scene.file import parse_link_code
from gatviz.scene.model import Scene
from gatviz.screens import SCREENS
from gatviz.screens.masks.scenes import masks_scene
from gatviz.screens.real_model.loading import Loader
from gatviz.teaching.lectures import SHIPPED
from gatviz.teaching.lessons import LESSONS
from gatviz.teaching.lessons.scenes import TOKENS, real_model

DEPTH = TOKENS.but(page="depth")
DECKS = {each.slug: each for each in LESSONS} | SHIPPED


def record(step, seconds=60, app_url=None):
    return recorded(lambda: Deck(steps=(step,)), Address("a", False), app_url, seconds)["steps"][0]


def unfolded(step):
    frame = {"scene": {}, "page": {}, "results": {}}
    return [frame := {part: frame[part] | each[part] for part in frame} for each in step["frames"]]


def labels(frame):
    return [control["label"] for control in frame["page"]["controls"]]


@pytest.mark.parametrize("name", DECKS)
def test_every_shipped_question_can_be_answered_or_shown(name, monkeypatch):
    monkeypatch.setattr(states, "MOST_STATES", 14)  # for speed; the rest must then be left out
    deck = DECKS[name].deck
    data = recorded(deck, Address("a", True), None, 600)
    for step, played in zip(deck().steps, data["steps"], strict=True):
        frames = unfolded(played)
        assert not any(frame["page"]["pending"] for frame in frames)
        if step.then:
            assert Scene(**frames[played["then"]]["scene"]).drawing.edges == step.then.drawing.edges
        if isinstance(step.question, Goal) and step.scene.page != "real_model":
            assert list(played["staging"]["edits"]) == list(step.edits)
            assert set(step.controls or ()) <= set(labels(frames[0]))
        for frame in (frame for frame in frames if frame["page"]["fixed"]):
            assert not frame["page"]["edits"] and not played["staging"]["edits"]
            for control in frame["page"]["controls"]:
                part, name = control.get("field", "view.").split(".")
                followed = frame["page"]["patterns"] and name == "layers"  # by the browser
                if part != "view" and not followed:
                    assert len({other["scene"][part].get(name) for other in frames}) > 1


def test_each_value_and_selection_has_the_frame_that_the_app_would_send():
    frames = unfolded(record(Step(key="a", scene=DEPTH, controls=("Layers",))))
    (slider,) = frames[0]["page"]["controls"]
    least, most, _ = slider["range"]
    found = [
        (each["scene"]["controls"]["reach_layers"], each["scene"]["selected"]) for each in frames
    ]
    assert sorted(found) == list(product(range(least, most + 1), TOKENS.drawing.ids))
    for frame in frames:
        scene = Scene(**frame["scene"])
        (live,) = frames_of([(scene, SCREENS["depth"].page(scene))])
        for part in "conclusion", "colours", "figures":
            assert frame["page"][part] == live["page"][part]


def test_with_no_time_the_controls_go_and_the_live_app_has_the_scene():
    step = record(Step(key="a", scene=DEPTH), seconds=0, app_url="https://app.example")
    (frame,) = unfolded(step)
    assert labels(frame) == frame["page"]["edits"] == []
    assert step["live"]["page"] == "depth"
    assert parse_link_code(step["live"]["query"]["scene"]) == DEPTH


@pytest.mark.parametrize(
    ("mode", "edits"), [("typed", ["nodes", "edges", "numbers"]), ("random", ["edges"])]
)
def test_the_explorer_keeps_the_edits_that_the_browser_follows(mode, edits):
    scene = open_example(Scene(), "cycle").with_settings(mode=mode)
    (frame,) = unfolded(record(Step(key="a", scene=scene, controls=("Start here", "Seed"))))
    assert frame["page"]["edits"] == edits
    assert not {"Start here", "Seed"} & set(labels(frame))


def test_a_model_that_is_not_loaded_has_no_button_and_is_not_fetched(monkeypatch):
    monkeypatch.setattr(Loader, "start", lambda _: pytest.fail("a download was started"))
    step = record(Step(key="a", scene=real_model("keys")))
    notice = step["frames"][0]["page"]["figures"]["notice"]
    assert notice["controls"] == [] and not step["recording"]
    assert "had not run" in notice["parts"][0]["text"]


def test_another_pattern_drops_the_edited_cells_as_the_gallery_does():
    scene = masks_scene("causal", 4).with_controls(added="0,3")
    frames = unfolded(record(Step(key="a", scene=scene, controls=())))
    recorded = {
        (f["scene"]["controls"]["pattern"], f["scene"]["controls"]["added"]) for f in frames
    }
    assert recorded == {("causal", "0,3"), *((pattern, "") for pattern in PATTERNS)}
