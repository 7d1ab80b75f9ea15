"""The page without a browser, on the real models."""

import pytest

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.models.language_model import LanguageModel
from gatviz.scene.file import parse_link_code, write_link_code
from gatviz.scene.model import InputError, Scene
from gatviz.screens.real_model import catalogue, page
from gatviz.screens.real_model.loading import Loader, loader_of
from gatviz.screens.real_model.scenes import with_controls
from gatviz.screens.real_model.screen import REAL_MODEL
from tests.models.real import BERT, GPT2, loaded


@pytest.fixture(autouse=True, scope="module")
def models():
    loaders = [loader_of(listing) for listing in catalogue.parse_list("").values()]
    with pytest.MonkeyPatch.context() as patch:
        for loader in loaders:
            patch.setattr(loader, "model", LanguageModel(*loaded(loader.listing.name)))
        yield


class Tab:
    def __init__(self):
        self.scene = REAL_MODEL.start()

    def ask(self, name, text=""):
        self.scene = REAL_MODEL.requests[name](self.scene, text)
        return self.page

    @property
    def page(self):
        self.scene, shown = REAL_MODEL.finished(self.scene, 60)
        encoded(update_for(Document(self.scene), shown))
        return shown


def words(shown, figure="notice"):
    return " ".join(part.text for part in shown.figures[figure].parts)


@pytest.mark.parametrize(
    ("example", "requests", "word", "probability"),
    [
        ("keys", [], "sits", 0.1047),
        ("keys", [("complete", "")], "are", 0.1368),
        ("keys", [("window", "1")], "ministries", 0.0598),
        ("keys", [("window", "5")], "are", 0.1163),
        ("coffee", [], "mug", 0.4398),
        ("coffee", [("cut", "4")], "mouth", 0.3989),
        ("sink", [], "cabinet", 0.9922),
        ("sink", [("complete", "")], "are", 0.2721),
        ("sink", [("window and first", "2")], "are", 0.2188),
    ],
)
def test_examples_and_presets(example, requests, word, probability):
    tab = Tab()
    for request in [("example", example), *requests]:
        best = tab.ask(*request).figures["predictions"].parts[0].bars[0]
    assert (best.label, best.value) == (word, pytest.approx(probability, abs=1e-4))


def test_the_sentence_says_what_was_cut_and_what_changed():
    tab = Tab()
    assert tab.page.conclusion == (
        "No other token reads “keys”, in any layer. “are” falls from 13.7% to 1.5%, and “sits” "
        "takes its place. The model was not trained on this graph."
    )
    assert tab.ask("example", "coffee").conclusion.startswith(
        "“coffee” and “[MASK]” cannot read each other directly. “mug” falls from 59.3% to 44.0%, "
        "and is still first."
    )
    assert tab.ask("window", "1").conclusion.startswith("Your graph keeps 18 of the 90 ways")


def test_the_grid_leads_to_the_head_and_choosing_one_runs_no_model(monkeypatch):
    tab = Tab()
    cells = tab.ask("example", "animal").figures["heads"].parts[0].cells
    assert cells.max() == cells[4, 0] == pytest.approx(0.6080, abs=1e-4)
    monkeypatch.setattr(LanguageModel, "run", None)
    tab.scene = with_controls(tab.scene, layer=1, head=7)
    assert tab.page.source.given.transformer.weights[0, 10, 2] == pytest.approx(
        cells[1, 7].item(), abs=1e-6
    )


def test_strongest_edges_are_those_of_eager_attention():
    tab = Tab()
    tab.ask("example", "keys")
    tab.ask("strongest", "2")
    model, tokenizer = loaded(BERT)
    inputs = tokenizer(tab.scene.controls["text"], return_tensors="pt")
    mean = sum(layer[0].mean(0) for layer in model(**inputs, output_attentions=True).attentions)
    best = mean.fill_diagonal_(0).topk(2).indices.tolist()
    assert set(tab.scene.drawing.edges) == {(j, i) for i, row in enumerate(best) for j in row}


def test_a_backward_arrow_carries_nothing_in_a_causal_model():
    tab = Tab()
    before = tab.ask("model", GPT2)
    tab.scene = tab.scene.with_drawing(edges=[*tab.scene.drawing.edges, (4, 1)])
    assert tab.page.conclusion == before.conclusion
    assert tab.page.source.given.gat.scores[0, 1, 4].isneginf()
    assert "causal" in tab.page.note[1]


def test_texts_that_cannot_be_used():
    tab = Tab()
    for text, message in [("  ", "empty"), ("a " * 47, "49 tokens, and the limit is 48")]:
        with pytest.raises(InputError, match=message):
            tab.ask("text", text)
    assert "no gap" in words(tab.ask("text", "a " * 46), "predictions")
    assert "2 gaps" in words(tab.ask("text", "[MASK] [MASK]"), "predictions")


def test_a_link_holds_everything():
    tab, other = Tab(), Tab()
    tab.ask("text", "Rain 😀 falls on the [MASK].")
    tab.ask("window", "2")
    tab.scene = with_controls(tab.scene, layer=2, head=11)
    other.scene = parse_link_code(write_link_code(tab.scene))
    assert other.page.source.given.gat.weights.equal(tab.page.source.given.gat.weights)
    assert other.page.headings["graph"] == ("What “[MASK]” reads", "layer 3, head 12")
    other.scene = with_controls(other.scene, text="Another [MASK]")
    assert "not this text’s tokens" in words(other.page)
    assert other.ask("restart").source.given.links.n == 4


@pytest.mark.parametrize("look", [("model", GPT2), ("example", "sink"), ("model", BERT)])
def test_looking_at_a_model_keeps_the_cut_graph(look, monkeypatch):
    monkeypatch.setattr(loader_of(catalogue.listed()[GPT2]), "model", None)
    tab = Tab()
    before = tab.ask("window", "2").conclusion
    cut = tab.scene.drawing
    if (shown := tab.ask(*look)).source is None:
        assert "DistilGPT2" in words(shown)
    assert tab.ask("model", BERT).conclusion == before
    assert tab.scene.drawing == cut


def test_a_chosen_model_takes_over_once_it_is_loaded(monkeypatch):
    tab = Tab()
    with monkeypatch.context() as patch:
        patch.setattr(loader_of(catalogue.listed()[GPT2]), "model", None)
        tab.ask("model", GPT2)
        assert tab.ask("text", "Rain falls").source is None
    assert "causal" in tab.page.note[1]
    assert (tab.scene.controls["text"], tab.scene.controls["next_model"]) == ("Rain falls", "")


def test_a_model_that_is_not_listed_is_not_fetched(monkeypatch):
    monkeypatch.setattr(Loader, "start", None)
    tab = Tab()
    tab.ask("model", "someone/else")
    assert "“someone/else”, which is not on this server’s list" in words(tab.ask("load"))
    monkeypatch.setenv(catalogue.VARIABLE, "off")
    assert "switched this page off" in words(Tab().ask("load"))


def test_without_transformers_the_page_says_what_to_install(monkeypatch):
    monkeypatch.setenv(catalogue.VARIABLE, "someone/else")
    monkeypatch.setattr(page, "installed", lambda: False)
    assert "gatviz[models]" in words(Tab().page)


def test_a_scene_stored_in_the_lesson_opens_on_its_own_graph():
    tab = Tab()
    cut = tab.ask("example", "keys").conclusion
    in_lesson = tab.scene.controls | {"step": 1, "guess": "same", "fewest": 45}
    tab.scene = tab.scene.but(controls=in_lesson)
    assert tab.page.conclusion == cut
    tab.scene = Scene(page="real_model", controls=in_lesson)
    assert "the sides agree" in tab.page.conclusion
    assert tab.page.source.rules[0]["rule"] == "s_ij = q_i · k_j / √d"
