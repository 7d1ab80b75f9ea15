from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatviz.exports.slide import slide_svg
from gatviz.scene.model import MAX_NAME, InputError, Scene
from tests.exports.scenes import AS_SHOWN, ODD, named
from tests.scenes import GAT_OUTPUT, GAT_WEIGHTS, TOKENS, TRANSFORMER_OUTPUT, TRANSFORMER_WEIGHTS

PLAIN = {"svg", "title", "g", "rect", "circle", "path", "text", "tspan"}


def texts(scene):
    root = ElementTree.fromstring(slide_svg(scene).encode())
    assert {element.tag.partition("}")[2] for element in root.iter()} <= PLAIN
    return ["".join(text.itertext()) for text in root.findall(".//{*}text")]


def test_it_prints_the_published_numbers_in_order():
    rows = GAT_WEIGHTS + GAT_OUTPUT + TRANSFORMER_WEIGHTS + TRANSFORMER_OUTPUT
    printed = [text for text in texts(TOKENS) if len(text) == 6 and text[1] == "."]
    assert printed == [f"{number:.4f}" for row in rows for number in row if number]


def test_it_names_each_sides_rule_and_the_head():
    words = texts(TOKENS.with_settings(mode="random", gat_rule="gatv2", heads=2).with_view(head=1))
    assert [text for text in words if text.startswith("sij")] == [
        "sij = a · LeakyReLU(Wr hi + Ws hj)",
        "sij = WQ hi · WK hj / √2",
    ]
    assert "Attention weights, head 2 of 2" in words


def test_only_stages_with_a_mask_show_it():
    masked, scores = (texts(TOKENS.with_view(stage=stage)) for stage in ("masked", "scores"))
    assert {"masked", "−∞"} <= set(masked)
    assert not {"masked", "−∞"} & set(scores)


def test_odd_names_stay_text():
    assert set(AS_SHOWN) <= set(texts(ODD))


@settings(deadline=None, max_examples=30)
@given(st.lists(st.text(min_size=1, max_size=MAX_NAME), min_size=1, max_size=4, unique=True))
def test_any_names_make_well_formed_svg(names):
    assert "sender j" in texts(named(names))


def test_nodes_may_lie_on_one_spot():
    nodes = [node.but(x=5, y=5) for node in TOKENS.drawing.nodes]
    assert "0.7311" in texts(TOKENS.with_drawing(nodes=nodes, directed=True))


def test_a_scene_without_nodes_is_refused():
    with pytest.raises(InputError, match="no nodes"):
        slide_svg(Scene())
