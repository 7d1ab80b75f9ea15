import base64
import contextlib
import hashlib
import json
import zlib
from pathlib import Path

import networkx as nx
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import gatviz
from gatviz.readers.opening import scene_in, with_graph
from gatviz.scene.comparison import compare_scene
from gatviz.scene.drawings import drawing_of, random_graph
from gatviz.scene.examples import EXAMPLES, open_example
from gatviz.scene.file import parse_link_code, parse_scene, write_link_code, write_scene
from gatviz.scene.model import InputError, Scene
from gatviz.scene.named import NAMED
from gatviz.scene.parameters import Parameters, scene_features
from gatviz.screens.layers.run import run_layers
from tests import scenes
from tests.scenes import TOKENS, assert_near

RELEASED = Path(__file__).with_name("released")
FILE = write_scene(TOKENS).encode()
CODE = write_link_code(Scene(drawing=random_graph(5)))
KARATE = open_example(Scene(), "karate")
EDITED = write_link_code(KARATE.with_drawing(edges=KARATE.drawing.edges[1:]))


def code_of(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


@st.composite
def any_scene(draw):
    names = draw(st.lists(st.text(min_size=1, max_size=40), max_size=5, unique=True))
    n, numbers = len(names), st.floats(-1e6, 1e6)
    graph = nx.gnp_random_graph(n, 0.5, seed=draw(st.integers(0, 99)), directed=draw(st.booleans()))
    drawing = drawing_of(nx.relabel_nodes(graph, dict(enumerate(names))), [(1, 2)] * n).but(
        scores=[[draw(numbers) for _ in names] for _ in names],
        parameters={"gat.W.0": [[draw(numbers)]]},
    )
    scene = Scene(drawing=drawing, selected=draw(st.none() | st.integers(0, 4)))
    return scene.with_settings(seed=draw(st.integers(0, 2**32 - 1)), causal=draw(st.booleans()))


@given(any_scene())
def test_round_trips(scene):
    assert parse_scene(write_scene(scene).encode()) == scene
    assert parse_link_code(write_link_code(scene)) == scene


@pytest.mark.parametrize("name", ["format-1.json", "format-1.link", "format-1-defaults.link"])
def test_what_was_released_opens_with_the_same_numbers(name):
    """Never regenerate these files: they stand for the ones that users hold."""
    scene = scene_in((RELEASED / name).read_bytes())
    expected = json.loads((RELEASED / "numbers.json").read_text())[Path(name).stem]
    sides, layers = compare_scene(scene), run_layers(scene)
    assert_near(sides.gat.output, expected["gat"])
    assert_near(sides.transformer.output, expected["transformer"])
    gat_layer = torch.tensor(expected["gat layer"], dtype=torch.float64)
    if scene.settings.residual:
        # The release was wrong here: it gave ELU(y) + r for ELU(y + r). Take y from its number.
        r = scene_features(scene) @ Parameters.of(scene).matrix("gat.W_res")
        y = torch.where(gat_layer > r, gat_layer - r, (gat_layer - r).log1p())
        gat_layer = torch.nn.functional.elu(y + r)
    assert_near(layers.gat_output, gat_layer)
    assert_near(layers.transformer.output, expected["transformer layer"])


def test_a_link_to_eight_nodes_of_short_numbers_is_short():
    numbers = scenes.normal(8, 10).mul(3).round(decimals=2)
    drawing = random_graph(8).but(scores=numbers[:, :8].tolist(), values=numbers[:, 8:].tolist())
    assert len(write_link_code(Scene(drawing=drawing))) < 850  # and 150 for the address


@pytest.mark.parametrize(
    ("code", "message"),
    [
        *((CODE[:-cut], "cut off") for cut in (3, 20, 21, 22, 23)),
        (CODE[:30] + "xx" + CODE[32:], "damaged"),
        (EDITED[:-9], "cut off"),
        (EDITED.replace("karate", "star"), "damaged"),
        (EDITED.replace("karate", "judo"), "does not have"),
        ("kara", "does not have"),
        ("é!", "damaged"),
        (code_of(b'{"version": 3}'), "newer gatviz: it has format 3"),
        (code_of(b" " * 5_000_000), "unpacks to over 1 MB"),
        (code_of(b"[" * 500_000), "nested too deeply"),
        (code_of(b"[]"), "holds no scene"),
        ("A" * 20_000, "too long"),
    ],
    ids=lambda value: value[-16:],
)
def test_bad_links(code, message):
    with pytest.raises(InputError, match=message):
        parse_link_code(code)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (FILE[:200], "cut off or damaged"),
        (FILE.replace(b'"version": 2', b'"version": 7'), "newer gatviz"),
        (FILE.replace(b"[2.0, 1.0", b"[NaN, 1.0"), r"drawing\.scores\.0\.0"),
        (FILE.replace(b'"seed"', b'"sead"'), r"settings\.sead"),
        (FILE + b" " * 5_000_000, "5 MB"),
    ],
    ids=range(5),
)
def test_bad_files(data, message):
    with pytest.raises(InputError, match=message):
        scene_in(data)


@given(st.integers(0, len(FILE) - 1), st.binary(max_size=3))
def test_a_damaged_file_gives_a_message_or_finite_numbers(at, damage):
    with contextlib.suppress(InputError):
        scene = parse_scene(FILE[:at] + damage + FILE[at + 1 :])
        assert compare_scene(scene).gat.output.isfinite().all()


@pytest.mark.parametrize(
    "numbers", [{"scores": scenes.SCORES, "values": scenes.VALUES}, {"heads": 3}]
)
def test_saving_and_opening_from_python(numbers, tmp_path):
    made = gatviz.compare(nx.DiGraph(["ab", "cb"]), causal=True, self_loops=False, **numbers)
    made.save(tmp_path / "scene.json")
    opened = gatviz.read_scene(tmp_path / "scene.json")
    assert opened.nodes == made.nodes
    assert torch.equal(opened.gat.output, made.gat.output)
    assert torch.equal(opened.transformer.output, made.transformer.output)


def test_a_graphs_own_positions_are_kept_with_y_up():
    graph = nx.Graph()
    graph.add_nodes_from([("low", {"pos": (0, 0)}), ("high", {"pos": (1, 5)})])
    low, high = with_graph(TOKENS, graph).drawing.nodes
    assert low.x < high.x and low.y > high.y


@pytest.mark.parametrize("name", ["format-2.json", "format-2.link"])
def test_format_2_opens_whole(name):
    """Never regenerate these files. Their vectors are the starting ones, which must not change."""
    scene = scene_in((RELEASED / name).read_bytes())
    assert (scene.page, scene.view.picture, scene.controls) == (
        "depth",
        "geometry",
        {"view": "Reach"},
    )
    expected = json.loads((RELEASED / "format-2.numbers.json").read_text())
    assert_near(compare_scene(scene).transformer.output, expected)


def test_no_named_scene_has_changed():
    """Never regenerate this list: users' links depend on every byte of what it names."""
    for line in (RELEASED / "named-scenes.sha256").read_text().splitlines():
        digest, name = line.split()
        assert hashlib.sha256(NAMED[name]).hexdigest() == digest
        assert write_link_code(parse_link_code(name)) == name


@pytest.mark.parametrize("name", ["named", "named-edited"])
def test_a_link_that_names_a_scene_opens_with_the_same_numbers(name):
    scene = scene_in((RELEASED / f"{name}.link").read_bytes())
    expected = json.loads((RELEASED / "named.numbers.json").read_text())[name]
    assert_near(compare_scene(scene).gat.output, expected)


@pytest.mark.parametrize("key", EXAMPLES)
def test_an_examples_link_is_its_name_and_stays_short_when_edited(key):
    scene = open_example(Scene(), key)
    assert write_link_code(scene) == key
    first, *others = scene.drawing.nodes
    edited = scene.with_drawing(nodes=[first.but(x=1), *others], edges=scene.drawing.edges[1:])
    code = write_link_code(edited := edited.with_settings(seed=7))
    assert parse_link_code(code) == edited
    assert len(code) < 250
