"""The page without a browser, on the real models."""

import time

import pytest

from gatviz.board.document import Document
from gatviz.board.payload import encoded, update_for
from gatviz.decks.recording import finished
from gatviz.masks import PATTERNS
from gatviz.models.language_model import LanguageModel
from gatviz.scene.file import parse_link_code, write_link_code
from gatviz.scene.model import InputError, Scene
from gatviz.screens.real_model import catalogue, page
from gatviz.screens.real_model.loading import Loader, loader_of
from gatviz.screens.real_model.scenes import for_pattern, with_controls
from gatviz.screens.real_model.screen import REAL_MODEL
from gatviz.teaching.lessons.real_model import REAL_MODEL as LESSON
from tests.decks.test_recording import record, unfolded
from tests.models.real import BERT, GPT2, eager, loaded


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

    def slide(self, **values):
        self.scene = self.scene.with_controls(**values)
        return self.page

    def window(self, width):
        self.ask("pattern", "window")
        return self.slide(width=width)

    def append(self, word):
        bars = self.page.figures["predictions"].parts[1].bars
        return self.ask("append", next(bar.appends for bar in bars if bar.label == word))

    @property
    def labels(self):
        return [control.get("label") for control in self.page.controls]

    @property
    def mask(self):
        return self.page.source.given.gat.weights[0] > 0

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
        ("keys", [("pattern", "complete")], "are", 0.1368),
        ("coffee", [], "mug", 0.4398),
        ("coffee", [("cut", "4")], "mouth", 0.3989),
        ("sink", [], "cabinet", 0.9922),
        ("sink", [("pattern", "complete")], "are", 0.2721),
        ("sink", [("pattern", "sink")], "are", 0.2188),
    ],
)
def test_examples_and_presets(example, requests, word, probability):
    tab = Tab()
    for request in [("example", example), *requests]:
        best = tab.ask(*request).figures["predictions"].parts[0].bars[0]
    assert (best.label, best.value) == (word, pytest.approx(probability, abs=1e-4))


@pytest.mark.parametrize(
    ("width", "word", "chance"), [(1, "ministries", 0.0598), (5, "are", 0.1163)]
)
def test_a_slider_redraws_the_window(width, word, chance):
    best = Tab().window(width).figures["predictions"].parts[0].bars[0]
    assert (best.label, best.value) == (word, pytest.approx(chance, abs=1e-4))


@pytest.mark.parametrize(
    ("pattern", "width", "scores", "perplexity"),
    [
        ("causal", 4, 351, "35.4"),
        ("window", 4, 120, "5,174"),
        ("sink", 4, 141, "55.7"),
        ("window", 5, 141, "2,419"),
    ],
)
def test_perplexity_on_the_river(pattern, width, scores, perplexity):
    tab = Tab()
    tab.scene = for_pattern(pattern, {"width": width, "causal": 1})
    shown = tab.page
    assert shown.facts["scores"] == scores
    assert shown.facts["perplexity"] == pytest.approx(float(perplexity.replace(",", "")), rel=2e-3)
    assert shown.figures["surprise"].title == f"Surprise: perplexity {perplexity}"
    assert shown.figures["surprise"].caption == "as trained 35.4"


def test_each_tokens_surprise_is_that_of_eager_attention():
    tab = Tab()
    bars = tab.ask("example", "sink").figures["surprise"].parts[0].bars
    (model, tokenizer), text = loaded(GPT2), tab.scene.controls["text"]
    chances = eager(model, tokenizer, text, tab.mask).logits[0].log_softmax(-1)
    expected = [
        -chances[at, token].item() for at, token in enumerate(tokenizer(text).input_ids[1:])
    ]
    assert [bar.value for bar in bars] == pytest.approx(expected, abs=1e-4)
    assert [bar.label for bar in bars] == ["keys", "to", "the", "cabinet"]
    assert "surprise" not in tab.ask("text", "Rain").panels


def test_an_edit_by_hand_stays_and_ends_the_patterns_name():
    tab = Tab()
    tab.window(3)
    assert {"Pattern: Window", "Width"} <= set(tab.labels)
    tab.scene = tab.scene.with_drawing(edges=(edges := tab.scene.drawing.edges[1:]))
    assert not {"Pattern: Window", "Width"} & set(tab.labels)
    assert tab.scene.drawing.edges == edges


def test_a_word_is_appended_once_and_the_pattern_grows():
    tab = Tab()
    tab.ask("example", "sink")
    asked = tab.ask("pattern", "sink").figures["predictions"].parts[0].bars[0].appends
    tab.ask("append", asked)
    tab.ask("append", asked)
    assert tab.scene.controls["text"] == "The keys to the cabinet are"
    assert tab.mask.equal(PATTERNS["sink"].mask(6, {"width": 2}))
    assert "Pattern: Window + sink" in tab.labels

    tab.ask("cut", "1")
    before = tab.mask
    tab.append("in")
    assert tab.mask[:6, :6].equal(before)


def test_a_piece_joins_its_word_and_the_limit_is_named():
    tab = Tab()
    tab.ask("model", GPT2)
    tab.ask("text", "President Barack Obama met Vladimir Put")
    piece = tab.page.figures["predictions"].parts[1].bars[0].label
    tab.append(piece)
    assert piece.startswith("-")
    assert tab.scene.controls["text"].endswith(f" Put{piece[1:]}")
    tab.ask("text", "a " * 48)
    with pytest.raises(InputError, match="limit of 48 tokens"):
        tab.append("a")


def test_an_added_line_break_survives_typing():
    tab = Tab()
    tab.ask("example", "river")
    tab.ask("text", tab.append("↵").controls[0]["text"] + "He")
    assert tab.scene.drawing.names[-3:] == [".", "↵", "He"]


def test_a_pattern_waits_for_its_model(monkeypatch):
    tab = Tab()
    with monkeypatch.context() as patch:
        patch.setattr(loader_of(catalogue.listed()[GPT2]), "model", None)
        tab.scene = for_pattern("strided", {"stride": 3}, "a b c d e f g h")
        assert "DistilGPT2" in words(tab.page)
    assert tab.mask.equal(PATTERNS["strided"].mask(8, {"stride": 3}))


def test_the_lessons_challenge_can_be_won_with_no_server():
    step = record(finished(LESSON.deck, time.monotonic() + 60).steps[-1].but(controls=("Window",)))
    frames = unfolded(step)
    won = frames[frames[0]["page"]["leadsTo"]["window 5"]]
    assert len(won["scene"]["drawing"]["edges"]) == 45
    assert won["page"]["facts"]["same_word"]


def test_an_edited_mask_follows_its_words_into_their_tokens():
    mask = PATTERNS["complete"].mask(3, {})
    mask[2, 0] = False
    tab = Tab()
    tab.scene = for_pattern("complete", {}, "snowboarding is [MASK]", mask)
    cut = (~tab.mask).nonzero().tolist()
    names = tab.scene.drawing.names
    assert names[1:-3] != ["snowboarding"]
    assert cut == [[names.index("[MASK]"), piece] for piece in range(1, names.index("is"))]
    assert "follow the words" in tab.page.note[1]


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
    assert tab.window(1).conclusion.startswith("Your graph keeps 18 of the 90 ways")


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
    tab.window(2)
    tab.scene = with_controls(tab.scene, layer=2, head=11)
    other.scene = parse_link_code(write_link_code(tab.scene))
    assert other.page.source.given.gat.weights.equal(tab.page.source.given.gat.weights)
    assert other.page.headings["graph"] == ("What “[MASK]” reads", "layer 3, head 12")
    other.scene = with_controls(other.scene, text="Another [MASK]")
    assert "not this text’s tokens" in words(other.page)
    assert other.ask("restart").source.given.links.n == 4


def test_a_scene_that_marked_its_tokens_differently_still_opens():
    tab = Tab()
    tab.ask("text", "中文 [MASK]")
    weights = tab.window(2).source.given.gat.weights
    nodes = [node.but(name=node.name.replace("文", "-文")) for node in tab.scene.drawing.nodes]
    tab.scene = tab.scene.with_drawing(nodes=nodes)
    assert tab.page.source.given.gat.weights.equal(weights)


@pytest.mark.parametrize("look", [("model", GPT2), ("example", "sink"), ("model", BERT)])
def test_looking_at_a_model_keeps_the_cut_graph(look, monkeypatch):
    monkeypatch.setattr(loader_of(catalogue.listed()[GPT2]), "model", None)
    tab = Tab()
    before = tab.window(2).conclusion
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
