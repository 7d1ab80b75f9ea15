import pytest
import torch
from torch.nn.attention.flex_attention import create_mask

from gatviz.decks.goals import Holds
from gatviz.decks.model import Deck, Goal, Step
from gatviz.decks.playing import Address
from gatviz.decks.recording import recorded
from gatviz.exports.spreadsheet import page_csv
from gatviz.masks import PATTERNS
from gatviz.scene.comparison import scene_links
from gatviz.scene.model import InputError, Scene
from gatviz.screens.explore.page import explore_page
from gatviz.screens.masks.page import masks_page
from gatviz.screens.masks.scenes import (
    MAX_TOKENS,
    in_explore,
    mask_of,
    masks_scene,
    own_words,
    with_next_token,
    with_words,
)
from tests.board.node import run_in_node

SINK = masks_scene("sink", selected=12)
EDITED = [
    masks_scene(key, tokens=19, selected=13, layers=2, **values).with_controls(**edits)
    for key, pattern in PATTERNS.items()
    for values in ({}, {each.name: min(each.most, 7) for each in pattern.parameters})
    for edits in ({}, {"added": "2,18 13,1 30,0", "removed": "13,13 4,3"})
]


def in_browser(scenes):
    script = """
    import { masked } from "./panels/masks/rules.js";
    import { maskSentence } from "./panels/masks/words.js";
    const result = given.scenes.map((scene) => masked(scene, given.patterns))
      .map((shown) => ({ ...shown, sentence: maskSentence(shown) }));"""
    dumped = [scene.model_dump() for scene in scenes]
    return run_in_node(script, {"scenes": dumped, "patterns": masks_page(SINK).patterns})


def test_the_browser_draws_the_mask_and_the_reach_that_torch_has():
    for scene, shown in zip(EDITED, in_browser(EDITED), strict=True):
        mask = mask_of(scene)
        assert shown["mask"] == mask.tolist()
        reached = (mask + torch.eye(19)).matrix_power(2)[13].count_nonzero()
        assert shown["reached"] == masks_page(scene).facts["reached"] == reached


def test_the_code_gives_the_picture_after_edits_too():
    for scene in EDITED:
        names = {}
        exec(masks_page(scene).figures["code"].controls[0]["text"], names)
        made = create_mask(names["mask_mod"], 1, 1, 19, 19, device="cpu")
        assert torch.equal(made[0, 0], mask_of(scene))


def test_explore_gets_the_same_mask_with_its_diagonal():
    for scene in EDITED:
        assert torch.equal(scene_links(in_explore(scene)).mask(), mask_of(scene))


def test_the_sentences():
    grown = [with_next_token(masks_scene(key)) for key in ("sink", "strided", "window", "packed")]
    words = masks_scene("causal", tokens=["a", "cat", "a"], layers=1)
    shown = in_browser([SINK, masks_scene("packed"), words, *grown])
    sink, packed, words, dropping, strided, window, second = (each["sentence"] for each in shown)
    assert sink == (
        "After 3 layers, token 12 has heard from tokens 0 and 6 to 11. "
        "Hearing from tokens 1 to 5 too takes 6 layers."
    )
    assert packed.endswith("No number of layers lets it hear from tokens 0 to 5.")
    assert words == "After 1 layer, “a₂” has heard from every earlier token."
    assert "changes no earlier row" in dropping
    assert "reads keys 1 to 14, which can be dropped" in dropping
    assert "none can be dropped" in strided
    assert "rows 14 and 15 must be done again" in window
    assert "keys 0 to 5" in second


def test_the_costs_stand_beside_the_dense_masks_and_are_exported():
    page = masks_page(SINK)
    assert page.facts == {"scores": 58, "layers": 7, "keys": 3, "reached": 8}
    here, long = ([row[1:] for row in table.rows] for table in page.figures["costs"].parts)
    assert here == [(58, 136), (7, 1), (3, 15)]
    assert long == [(16_378, 4096 * 4097 // 2), (2047, 1), (3, 4095)]
    assert "keys to keep,3" in page_csv(SINK, page)
    edited = masks_page(SINK.with_controls(added="0,5")).figures["costs"].parts
    assert [table.header for table in edited] == [
        ("16 tokens", "This", "Complete"),
        ("4,096 tokens, unedited", "This", "Causal"),
    ]


def test_scores_are_drawn_only_for_explore_which_names_the_mask():
    opened = in_explore(with_next_token(SINK))
    assert not any(map(any, with_next_token(SINK).drawing.scores))
    assert len(set(opened.drawing.scores[-1])) > 1
    assert explore_page(opened).titles == ("GAT on your mask", "Transformer")


def test_words_repeat_and_have_a_limit():
    assert own_words(with_words(SINK, " the cat  the ")) == "the cat the"
    assert with_words(SINK, "").drawing == SINK.drawing
    assert masks_page(with_words(SINK, "one")).facts["scores"] == 1
    with pytest.raises(InputError, match="1 to 32 tokens, and not 33"):
        with_words(SINK, "a " * 33)
    full = masks_page(masks_scene("causal", tokens=MAX_TOKENS))
    assert "Next token" not in [control.get("label") for control in full.controls]


def test_a_link_with_other_controls_is_put_right():
    assert masks_page(SINK).completed is None
    odd = Scene(page="masks", controls={"pattern": "maps", "width": 0, "layers": "2", "added": "x"})
    completed = masks_page(odd).completed
    assert completed.controls == {"pattern": "sink", "width": 2, "layers": 2, "added": ""}
    assert masks_page(completed).completed is None


def recording(**fields):
    deck = Deck(steps=[Step(key="a", scene=SINK, **fields)])
    (step,) = recorded(lambda: deck, Address("", lesson=False), None, 120)["steps"]
    return len(step["frames"]), {each["label"] for each in step["frames"][0]["page"]["controls"]}


def test_a_recorded_step_needs_frames_only_for_what_python_counts():
    frames, labels = recording(panels=["gallery", "mask", "reach", "conclusion"])
    assert (frames, {"Window", "Stride", "Layers"} <= labels) == (1, True)
    both = {"Window", "Layers"}
    assert recording(panels=["reach", "costs"], controls=list(both)) == (16, both)
    goal = Goal(conditions=[Holds(field="facts.keys", value=5)])
    assert recording(panels=["mask"], controls=["Window"], question=goal)[0] == 16
    assert recording(panels=["mask"], controls=["Next token"]) == (17, {"Next token", "Layers"})
