"""Run the exported script, and compare it with the app."""

import ast
import io
import subprocess
import sys

import pytest
import torch

from gatviz.explain.rounding import rounded
from gatviz.exports.exported import Exported
from gatviz.exports.script import torch_script
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.model import Scene
from gatviz.scene.typed import with_features, with_weight
from tests.exports.scenes import ODD, ODD_NAMES, named
from tests.scenes import TOKENS, assert_near

RULES = ["dot", "gat", "gatv2"]
DIRECTED = open_example(Scene(), "directed")  # without self-loops, its first node reads nobody


def run(scene):
    """The script's variables. Its choice of dtype must not outlive it."""
    variables, dtype = {}, torch.get_default_dtype()
    try:
        exec(torch_script(scene), variables)
    finally:
        torch.set_default_dtype(dtype)
    return variables


def assert_agrees(scene):
    variables, sides = run(scene), compare_scene(scene)
    for side in ("gat", "transformer"):
        for part in ("scores", "masked", "weights", "output"):
            assert_near(variables[side][part], getattr(getattr(sides, side), part)[0])
    return variables


@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize("scene", [TOKENS, DIRECTED, named(["alone"])])
def test_typed_scores(scene, causal):
    assert_agrees(scene.with_settings(causal=causal))


@pytest.mark.parametrize("gat_rule", RULES)
@pytest.mark.parametrize("transformer_rule", RULES)
@pytest.mark.parametrize(
    "settings", [{}, {"scaled": False, "slope": 0.7, "causal": True, "heads": 3}]
)
def test_every_pair_of_rules(gat_rule, transformer_rule, settings):
    rules = {"gat_rule": gat_rule, "transformer_rule": transformer_rule}
    assert_agrees(
        ODD.with_settings(mode="random", head_size=3, **rules, **settings).with_view(head=2)
    )


def test_a_row_with_nobody_to_read_is_zero():
    variables = assert_agrees(DIRECTED.with_settings(self_loops=False))
    assert variables["gat"]["weights"][0].tolist() == [0, 0, 0, 0]


def test_typed_features_and_weights_enter_with_every_digit():
    scene = with_features(TOKENS.with_settings(mode="random"), [[1 / 3, 0], [0, 1], [1, 1]])
    variables = assert_agrees(with_weight(scene, "dot.W_Q", 0, [[1, 2], [3, 1e-9]]))
    assert variables["features"][0, 0] == 1 / 3
    assert variables["W_Q"].tolist() == [[1, 2], [3, 1e-9]]


@pytest.mark.parametrize("stage", ["scores", "masked", "weights", "difference"])
def test_it_prints_the_stage_on_show_with_the_same_digits(stage, capsys):
    scene = TOKENS.with_drawing(scores=[[1 / 32, -1e-9, 0], [1, 2, 1], [0, 1, 2]])
    scene = scene.with_view(stage=stage)
    run(scene)
    shown = Exported.of(scene)
    cells = [f"{rounded(number):f}" for number in shown.cells[0, 0].tolist()]
    outputs = [f"{rounded(number):f}" for number in shown.outputs[0, 0].tolist()]
    if stage == "masked":
        cells[2] = "-inf"
    assert capsys.readouterr().out.splitlines()[1].split() == ["'0'", *cells, "->", *outputs]


def test_names_are_only_literals():
    names = [*ODD_NAMES, '"""; raise SystemExit #', "\\", "{side}"]
    assert run(named(names))["names"] == names


def test_it_runs_alone_and_needs_only_torch(tmp_path):
    source = torch_script(TOKENS)
    imports = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name) for node in imports}
    assert modules == {"decimal", "sys", "torch"}
    (tmp_path / "attention.py").write_text(source, encoding="utf-8")
    printed = subprocess.check_output([sys.executable, "attention.py"], cwd=tmp_path, text=True)
    assert "'0' 0.7311 0.2689 0.0000 -> 0.7311 0.2689" in printed


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "'the\\u2082'"), ("utf-8", "'the₂'")])
def test_names_print_in_any_encoding(encoding, shown, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", output)
    run(named(["thé", "the₂"]))
    output.seek(0)
    assert [line.split()[0] for line in output.readlines()[1:3]] == ["'thé'", shown]


@pytest.mark.parametrize("scaled", [False, True])
def test_typed_vectors(scaled):
    assert_agrees(ODD.with_settings(mode="vectors", scaled=scaled))
