import csv
import hashlib
import html
import io
import json
import math
import re
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest

from gatviz.board.document import Document
from gatviz.board.payload import results_of, update_for
from gatviz.readers.opening import scene_in
from gatviz.scene.comparison import compare_scene
from gatviz.scene.examples import open_example
from gatviz.scene.model import InputError, Scene
from gatviz.scene.page import Page
from gatviz.scene.revealed import hides_anything
from gatviz.scene.source import Source
from gatviz.screens.explore.inverse import heatmap, inverse_of, inverse_page
from gatviz.teaching.homework import Homework
from gatviz.teaching.variants import variant
from gatviz.teaching.worksheet import sheet_of
from tests.board.node import run_in_node
from tests.scenes import TOKENS

STARTS = ["scores", "vectors", "features", "heatmap"]
UVA = open_example(TOKENS, "uva").with_quiz(on=True, given="inputs", asked=[0])
ARROWS = open_example(TOKENS, "directed")
JUDGE = """
import { Display } from "./display.js";
import { verdictOnRow } from "./store/verdict.js";
const [update, typed] = given;
const { scene } = update.status;
const display = new Display(update, scene);
display.receive({ ...update, scene });
display.follow(scene);
const result = Object.entries(typed).map(
  (answer) => verdictOnRow(display.allNumbers, scene.selected, ...answer).right,
);
"""


def question_sheet(scene):
    return sheet_of(scene).question


def answer_key(scene):
    return sheet_of(scene).key


def files_of(scene, *choices, **options):
    archive = Homework(scene.model_dump_json(), *choices, **options).run(lambda share: None)
    with ZipFile(io.BytesIO(archive)) as files:
        return {name: files.read(name).decode("utf-8-sig") for name in files.namelist()}


def numbers_of(scene):
    drawing = scene.drawing
    features = [node.features for node in drawing.nodes]
    typed = drawing.scores, drawing.values, drawing.queries, drawing.keys
    return repr([*typed, features, drawing.parameters, scene.quiz.sought])


def text_of(sheet):
    return re.sub("<.*?>", "", sheet)


def printed_matrix(sheet, name):
    table = re.search(rf"<i>{name}</i> =<table>.*?</thead>(.*?)</table>", sheet)[1]
    rows = [re.findall("<td>(.*?)</td>", row) for row in table.split("</tr>")[:-1]]
    return np.array([[float(cell.replace("−", "-")) for cell in row] for row in rows])


def test_a_student_with_only_the_paper_gets_answers_that_its_link_accepts():
    scene = TOKENS.with_quiz(asked=[1])
    files = files_of(scene, "features", 18, address="http://localhost/")
    page = files["variants/variant-17.html"]
    assert "variant 17" in page
    assert "0 – 1, 1 – 2" in text_of(page)
    h, W, a = (printed_matrix(page, name) for name in ("h", "W", "a"))
    z = (W @ h).T
    sums = np.array([a[0] @ np.concatenate([z[1], sender]) for sender in z])
    scores = np.where(sums < 0, 0.2 * sums, sums)
    weights = np.exp(scores) / np.exp(scores).sum()

    linked = scene_in(html.unescape(re.search('href="(.*?)"', page)[1]).encode())
    assert linked == variant(scene, "features", 17)
    answers = {"GAT scores": scores, "GAT weights": weights, "GAT output": weights @ z}
    typed = {asked: " ".join(f"{x:.3f}" for x in row) for asked, row in answers.items()}
    assert run_in_node(JUDGE, [update_for(Document(linked), Page()), typed]) == [True] * 3

    row = list(csv.DictReader(io.StringIO(files["answers.csv"])))[16]
    marked = [float(cell) for column, cell in row.items() if column.startswith("GAT node 1:")]
    assert row["variant"] == "17"
    assert marked == pytest.approx([*weights @ z, *weights, *scores], abs=5e-5)


def test_one_zip_holds_the_sheets_the_key_each_variant_and_the_answers():
    files = files_of(TOKENS, "scores", 10)
    singles = [f"variants/variant-{k:02}.html" for k in range(1, 11)]
    assert sorted(files) == ["answers.csv", "key.html", "questions.html", *singles]
    pages = [files[name].split("<article>")[1] for name in singles]
    assert files["questions.html"].split("<article>")[1:] == pages
    assert all("Name:" in page and "<img" not in page for page in pages)
    assert re.findall(r"key, variant (\d+)", files["key.html"]) == [str(k) for k in range(1, 11)]
    assert sorted(files_of(UVA, "features")) == ["key.html", "questions.html"]


@pytest.mark.parametrize("start", ["scores", "heatmap"])
@pytest.mark.parametrize("separator", [",", ";"])
def test_names_stay_text_in_the_answers(start, separator):
    names = zip(TOKENS.drawing.nodes, ["=1+1", "a;=2", "b,@c"], strict=True)
    scene = TOKENS.with_drawing(nodes=[node.but(name=name) for node, name in names])
    text = files_of(scene, start, 5, decimal_comma=separator == ";")["answers.csv"]
    assert "=1+1" in text
    assert not re.search(r'(^|[,;])[\s"]*[=+@]', text, re.MULTILINE)
    rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    assert [row[0] for row in rows] == ["variant", *"12345"]
    assert len({len(row) for row in rows}) == 1


@pytest.mark.parametrize("start", STARTS)
def test_a_variant_in_a_set_has_the_sheet_that_it_has_alone(start):
    alone, files = sheet_of(variant(ARROWS, start, 3)), files_of(ARROWS, start, 3)
    assert files["questions.html"].endswith(alone.question)
    assert files["key.html"].endswith(alone.key)


def test_the_last_variant_opens_by_its_link():
    last = variant(TOKENS, "scores", 1000)
    link = re.search('href="(.*?)"', sheet_of(last, "http://localhost/").question)[1]
    assert scene_in(html.unescape(link).encode()) == last


def test_a_released_seed_and_number_give_the_same_variant():
    released = Path(__file__).parents[1] / "formats" / "released" / "variants.json"
    for graph in json.loads(released.read_text("utf-8")):
        for old in graph["variants"]:
            new = variant(Scene.checked(graph["scene"]), old["start"], old["number"], old["seed"])
            assert new == Scene.checked(old["scene"])


def test_variants_never_change():
    text = "".join(numbers_of(variant(ARROWS, start, k)) for start in STARTS for k in (1, 17, 100))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "9db34874055e3753"


@pytest.mark.parametrize("start", STARTS)
def test_variants_differ_by_number_and_seed_alone_and_are_small_integers(start):
    texts = [numbers_of(variant(TOKENS, start, k, seed)) for k in range(1, 16) for seed in (0, 1)]
    assert len(set(texts)) == len(texts)
    assert set(re.findall(r"-?\d+\.\d+", "".join(texts))) <= {"-1.0", "0.0", "1.0", "2.0", "3.0"}
    other = TOKENS.with_view(sides="gat").with_quiz(asked=[2]).with_settings(mode="random", seed=4)
    assert numbers_of(variant(other, start, 1)) == texts[0]


def test_variants_of_a_large_graph_are_refused():
    with pytest.raises(InputError, match="this graph has 34"):
        variant(open_example(TOKENS, "karate"), "scores", 1)


def test_from_inputs_the_sheet_hides_the_scores_and_keeps_to_the_side_and_nodes():
    sheet, key = question_sheet(UVA), answer_key(UVA)
    assert "<td colspan=1>0.6</td>" in key
    assert not re.search("<td colspan=.>[^<]", sheet)
    assert "Transformer" not in sheet
    assert re.findall("<h2>(.*?)</h2>", sheet) == ["Node 0"]


def test_the_scores_are_a_stage_of_their_own():
    picked = UVA.with_view(sender=1, score_open=True)
    assert results_of(picked, Source())["origin"] is None
    assert results_of(picked.with_quiz(revealed_stages=1), Source())["origin"]
    givens = results_of(UVA, Source())["givens"]
    assert [given["name"] for given in givens] == ["h", "W", "a", "slope"]
    assert hides_anything(UVA.with_quiz(revealed_stages=4))
    assert not hides_anything(UVA.with_quiz(revealed_stages=5))
    assert not hides_anything(UVA.with_quiz(revealed_stages=4, given="scores"))


def test_the_inverse_question_shows_the_gats_weights():
    question = inverse_of(ARROWS)
    expected = compare_scene(ARROWS).gat.weights[0]
    assert heatmap(question).nan_to_num(0).equal(expected)
    assert math.isnan(heatmap(question)[0, 1])


def test_the_inverse_question_keeps_its_edges_for_the_key():
    question, words = inverse_of(ARROWS), "A → B, A → C, B → D, C → D"
    assert words in text_of(answer_key(question))
    assert "→" not in question_sheet(question)
    assert words in inverse_page(question).conclusion
