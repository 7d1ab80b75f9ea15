import math
import re
import time
from dataclasses import replace
from itertools import combinations

import pytest
import torch

from gatviz.decks.file import parse_lecture, write_lecture, write_lecture_code
from gatviz.decks.model import Cell, Choice, Goal, Number
from gatviz.decks.playing import played
from gatviz.decks.recording import finished as finished_deck
from gatviz.models.language_model import LanguageModel
from gatviz.scene.file import MAX_LINK_LENGTH
from gatviz.scene.model import Settings
from gatviz.screens import SCREENS
from gatviz.screens.depth.reach import measure_reach
from gatviz.screens.depth.smoothing import plain_and_residual, spread
from gatviz.screens.depth.squashing import Fate, fate
from gatviz.screens.real_model.catalogue import listed
from gatviz.screens.real_model.loading import loader_of
from gatviz.teaching.answers import TOLERANCE
from gatviz.teaching.authoring import Facts
from gatviz.teaching.lectures import SHIPPED
from gatviz.teaching.lessons import BY_SLUG, LESSONS, STORY
from gatviz.teaching.lessons.scoring_rules import mean_top_weight
from tests.board.node import run_in_node
from tests.models.real import BERT, GPT2, loaded
from tests.teaching.answers import ANSWERS

CORE = [lesson for lesson in LESSONS if lesson.track == "core"]
SCRIPTS = BY_SLUG | SHIPPED
KEYS = [(slug, draft.key) for slug, script in SCRIPTS.items() for draft in script.drafts]
LESSON_KEYS = [(slug, key) for slug, key in KEYS if slug in BY_SLUG]
ATTENTION_PANELS = {"graph", "complete", "heatmap0", "heatmap1", "keys", "values", "worked"}


@pytest.fixture(autouse=True, scope="module")
def models():
    with pytest.MonkeyPatch.context() as patch:
        for name in BERT, GPT2:
            patch.setattr(loader_of(listed()[name]), "model", LanguageModel(*loaded(name)))
        for slug in "real-model", "windows", "masks":
            patch.setitem(SCRIPTS, slug, script := replace(SCRIPTS[slug]))
            finished_deck(script.deck, time.monotonic() + 120)
        yield


def step_of(slug, key):
    return next(step for step in SCRIPTS[slug].deck().steps if step.key == str(key))


def finished(scene):
    return Facts(SCREENS[scene.page].finished(scene, 60)[0])


def words_of(step):
    asked = step.question
    return " ".join([step.text, *([asked.prompt, asked.hint, asked.explanation] if asked else [])])


def terms_of(step):
    return re.findall(r"\*\*(.+?)\*\*", words_of(step))


def pictures(panels, scene):
    sides = {"both": [0, 1], "gat": [0], "transformer": [1]}[scene.view.sides]
    heatmaps = [f"heatmap{side}" for side in sides] if "heatmaps" in panels else []
    return [name for name in panels if name != "heatmaps"] + heatmaps


def changed(scene, changes):
    if "selected" in changes:
        return scene.but(**changes)
    settings = changes.keys() <= Settings.model_fields.keys()
    return scene.with_settings(**changes) if settings else scene.with_drawing(**changes)


def as_on_the_board(scene):
    facts = finished(scene)
    sides = [
        {name: getattr(side, name).flatten().tolist() for name in ("scores", "weights")}
        | {"mask": side.mask.int().flatten().tolist()}
        | {"values": side.values.tolist(), "outputs": side.output.tolist()}
        for side in (facts.gat, facts.transformer)
    ]
    numbers = {"ids": facts.scene.drawing.ids, "sides": sides}
    return facts.scene.model_dump(), numbers, dict(facts.page.facts)


@pytest.mark.parametrize(("slug", "key"), LESSON_KEYS)
def test_the_right_answer_is_taken_and_a_wrong_one_is_not(slug, key):
    step, (right, wrong) = step_of(slug, key), ANSWERS[slug][key]
    match question := step.question:
        case Choice():
            assert question.options[question.right] == right and wrong in question.options
        case Number():
            assert question.accepted[0] == pytest.approx(right, abs=5e-5)
            assert min(abs(wrong - accepted) for accepted in question.accepted) > TOLERANCE
        case Cell():
            assert right in question.cells and wrong not in question.cells
        case _:
            assert step.edits or step.controls or step.then.selected != step.scene.selected
    assert question.hint and question.explanation.partition("\n\n")[0].endswith((".", "?", ":"))


def test_the_player_finds_each_goal_unmet_at_first_and_met_by_a_right_change():
    cases = {}
    for slug, key in LESSON_KEYS:
        if isinstance((step := step_of(slug, key)).question, Goal):
            start = finished(step.scene).scene
            right, wrong = (changed(start, changes) for changes in ANSWERS[slug][key])
            scenes = [as_on_the_board(scene) for scene in (start, wrong, right, step.then)]
            cases[f"{slug}/{key}"] = step.question.model_dump()["conditions"], scenes
    script = """
        import { reached } from "./deck/goals.js";
        const result = Object.fromEntries(Object.entries(given).map(
            ([name, [goal, scenes]]) => [name, scenes.map((scene) => reached(goal, ...scene))]));
    """
    assert len(cases) == 17
    assert run_in_node(script, cases) == {name: [False, False, True, True] for name in cases}


@pytest.mark.parametrize(("slug", "key"), KEYS)
def test_a_step_shows_one_or_two_panels_that_its_page_has(slug, key):
    step = step_of(slug, key)
    states = [(step.scene, step.panels), (step.then or step.scene, step.then_panels or step.panels)]
    labels = set()
    for scene, panels in states:
        page, names = finished(scene).page, pictures(panels, scene)
        offered = {*(page.panels or ()), *page.figures, *(ATTENTION_PANELS if page.source else ())}
        labels |= {
            control.get("label")
            for outer in page.controls
            for control in (outer, *outer.get("items", ()))
        }
        assert 1 <= len(names) <= 2
        assert set(names) - offered <= {"chart" if step.chart else "accuracy"}  # after Train
    assert set(step.controls or ()) <= labels


@pytest.mark.parametrize(("slug", "key"), LESSON_KEYS)
def test_a_step_brings_few_terms_and_speaks_only_of_what_it_shows(slug, key):
    step = step_of(slug, key)
    words = words_of(step)
    assert len(terms_of(step)) <= 3
    assert not re.search(r"(on|to) the (left|right)|(table|board|heatmaps?) (above|below)", words)
    if "heatmap" in words or "hatched" in words or isinstance(step.question, Cell):
        assert any(name.startswith("heatmap") for name in step.panels)


@pytest.mark.parametrize("slug", SCRIPTS)
def test_a_deck_survives_the_lecture_file(slug):
    deck = SCRIPTS[slug].deck()
    assert parse_lecture(write_lecture(deck).encode()) == deck


def test_without_its_model_the_lesson_asks_nothing_and_starts_nothing(monkeypatch):
    loader, lesson = loader_of(listed()[BERT]), replace(BY_SLUG["real-model"])
    with monkeypatch.context() as patch:
        patch.setattr(loader, "model", None)
        assert not any(step.then or step.question for step in lesson.deck().steps)
        assert not played(lesson.deck(), lesson.address()).final and not loader.progress
    assert all(step.question for step in lesson.deck().steps)
    assert lesson.deck() is lesson.deck()


def test_no_typed_number_fits_two_slips_or_a_slip_and_the_answer():
    for slug, key in KEYS:
        if isinstance(question := step_of(slug, key).question, Number):
            groups = [question.accepted, *([slip.value] for slip in question.slips)]
            for these, those in combinations(groups, 2):
                assert min(abs(a - b) for a in these for b in those) > 2 * TOLERANCE, (slug, key)


@pytest.mark.parametrize(
    ("slug", "key", "worked"),
    [
        ("message-passing", 1, 0.27 * 3),
        ("message-passing", 2, 0.21 * 2 + 0.21 * 1),
        ("one-symbol", 2, 0.67 / (0.09 + 0.67)),
        ("masks-gone-wrong", 1, 0.67 + 0.24),
    ],
)
def test_working_from_weights_to_two_decimals_is_right(slug, key, worked):
    accepted = step_of(slug, key).question.accepted
    for typed in (round(worked, 2), round(worked, 4)):
        assert min(abs(typed - right) for right in accepted) <= TOLERANCE


def test_the_depth_lesson_calls_squashed_what_the_depth_page_does():
    step = step_of("depth", 1)
    assert fate(measure_reach(step.scene.but(selected=3), 2), 7) == Fate.HEARD
    assert fate(measure_reach(step.scene.but(selected=0), 3), 7) == Fate.SQUASHED
    explanation = step.question.explanation
    assert "0.0400, against 0.1250 in the Transformer: thinner, but still heard" in explanation
    assert f"node 0 gets only {1 / 4 / 5 / 5:.4f}" in explanation


def test_a_decoders_last_word_ignores_the_order_of_the_others_as_the_lesson_says():
    step = step_of("decoder", 2)
    scene = step.scene.with_settings(mode="random")  # so that each word carries its own features
    nodes, before = scene.drawing.nodes, Facts(scene)
    after = Facts(scene.with_drawing(nodes=[nodes[i] for i in (2, 0, 1, 3)]))
    assert not torch.allclose(before.transformer.weights[3], after.transformer.weights[3])
    assert torch.allclose(before.transformer.output[3], after.transformer.output[3])
    assert "same for any order" in step.question.explanation


def test_saturation_matches_a_larger_simulation():
    assert mean_top_weight(64, scaled=False) == pytest.approx(0.87, abs=0.02)
    assert mean_top_weight(64, scaled=True) == pytest.approx(0.36, abs=0.02)


def test_addresses_and_keys_never_change():
    stored = [(slug, key) for slug, answers in ANSWERS.items() for key in range(len(answers))]
    assert sorted(LESSON_KEYS) == sorted(stored)
    assert list(SHIPPED) == ["15-minutes", "50-minutes", "masks"]


def test_the_story_comes_first_and_then_the_whole_core_path():
    assert LESSONS[: 1 + len(CORE)] == [STORY, *CORE]
    assert BY_SLUG["queries-and-keys"] in CORE


@pytest.mark.parametrize("lesson", CORE, ids=lambda lesson: lesson.slug)
def test_a_core_lesson_asks_for_insight_before_arithmetic(lesson):
    assert not isinstance(lesson.deck().steps[0].question, Number)


def test_the_core_path_uses_no_term_before_it_is_explained():
    earlier = ""
    for step in (step for lesson in CORE for step in lesson.deck().steps):
        for term in terms_of(step):
            assert not re.search(rf"\b{term}\b", earlier), term
        earlier += f" {words_of(step)}"


def test_the_story_is_short_and_has_no_formula_until_its_end():
    *earlier, last = map(words_of, STORY.deck().steps)
    assert len(" ".join([*earlier, last]).split()) < 600
    assert ["=" in words for words in (*earlier, last)] == [False] * 7 + [True]
    assert not any("GAT" in words for words in earlier[:5])


def test_what_the_story_says_of_the_shares_is_so():
    assert "67% of its attention to river, 15% to muddy and 18%" in words_of(STORY.deck().steps[1])
    scores = (facts := Facts(step_of("story", 4).scene)).gat.scores
    assert scores[2, 3].item() == pytest.approx(scores[2, 1].item())  # loan matches as river does
    muddy, river, bank, _ = facts.gat.values
    assert (muddy - bank).norm() < (river - bank).norm()


def test_bank_lands_in_two_places_in_the_storys_two_sentences():
    facts = Facts(step_of("story", 6).scene)
    bank = facts.scene.drawing.names.index("bank")
    assert facts.gat.output[bank].tolist() == pytest.approx([1.6438, 0.5132], abs=5e-5)
    assert facts.transformer.output[bank].tolist() == pytest.approx([0.4642, 1.7644], abs=5e-5)


def test_the_core_path_keeps_the_storys_words_until_its_last_lesson():
    for step in (step for lesson in CORE[:-1] for step in lesson.deck().steps):
        assert "bank" in step.scene.drawing.names
        assert not re.search(r"(?i)(node|sender)s? \d", words_of(step))


def test_each_lesson_leads_on():
    exploring, first, real = STORY.address().next_links
    assert exploring.takes_scene and exploring.page == "explore"
    assert [first.query, real.query] == [{"lesson": "message-passing"}, {"lesson": "real-model"}]
    following, further = BY_SLUG["depth"].address().next_links
    assert (following.query, further.page) == ({"lesson": "structure"}, "depth")
    assert CORE[-1].address().next_links[0] == CORE[-1].address().home


def test_what_the_words_say_of_scaling_is_so():
    step = step_of("scaling", 2)
    before, after = (Facts(s).transformer.weights.amax(1).mean() for s in (step.scene, step.then))
    assert after < 0.5 < before


def test_what_the_long_lecture_says_is_so():
    slides = {step.title: step for step in SHIPPED["50-minutes"].deck().steps}
    decoder = Facts(slides["A decoder’s graph"].then)
    assert decoder.gat.weights.equal(decoder.transformer.weights)
    squashing = slides["Oversquashing"]
    before, after = (measure_reach(scene, 3) for scene in (squashing.scene, squashing.then))
    assert 10 * before.gat[9] < after.gat[9] < after.transformer[9]
    assert slides["How far a node hears"].question.accepted == (3 + 2,)
    words = finished(slides["Without “keys”"].scene).page.conclusion
    assert "“sits” takes its place" in words
    assert "river gets 67%" in words_of(slides["Which “bank”?"])
    assert "(0.7311, 0.2689, 0.0000)" in words_of(slides["Attention by hand"])
    assert slides["Your turn"].question.accepted == pytest.approx([1 / (2 + math.e**2)])
    unseen = slides["A Transformer never sees the edges"]
    moves = [Facts(s).page.colours["graph"].numbers.values() for s in (unseen.scene, unseen.then)]
    assert max(moves[0]) == 0 < min(moves[1])
    plain, residual = plain_and_residual(slides["Oversmoothing"].scene)
    assert spread(plain.transformer[12]) < spread(plain.gat[12])
    assert all(spread(plain.sides[s][12]) < spread(residual.sides[s][12]) for s in plain.sides)


def test_word_order_counts_only_with_positions_as_the_lecture_says():
    step = step_of("50-minutes", 22)
    placed = step.then.with_controls(row_positions=True)
    moves = [Facts(s).page.colours["graph"].numbers.values() for s in (step.then, placed)]
    assert max(moves[0]) == 0 < min(moves[1])
    assert step.question.options[step.question.right] == "No"
    assert "man, bites, old, dog" in Facts(step.then).page.figures["changed"].parts[0].text


def test_a_stored_place_in_the_long_lecture_names_the_same_slide():
    titles = {step.key: step.title for step in SHIPPED["50-minutes"].deck().steps}
    assert [titles[key] for key in ("6", "7", "9", "16", "19")] == [
        "A decoder’s graph",
        "The published GAT",
        "The rest of the layer",
        "A Transformer never sees the edges",
        "Your turn",
    ]


@pytest.mark.parametrize(
    ("slug", "key", "words"),
    [
        ("windows", 0, "After 3 layers"),
        ("windows", 1, f"{8 * 17} scores to the window's {3 * 16 - 3}"),
        ("windows", 4, "from 35 to 5,174"),
        ("windows", 5, "141 scores each, the wider window has a perplexity of 2,419"),
        ("windows", 5, "the sink 56, against 35"),
    ],
)
def test_the_numbers_in_the_lessons_on_masks(slug, key, words):
    assert words in step_of(slug, key).question.explanation


def test_the_wider_window_and_the_sink_cost_the_same_as_the_lesson_says():
    step = step_of("windows", 5)
    assert [finished(scene).page.facts["scores"] for scene in (step.scene, step.then)] == [141] * 2


def test_without_its_model_the_lesson_on_windows_still_asks_about_masks(monkeypatch):
    monkeypatch.setattr(loader_of(listed()[GPT2]), "model", None)
    steps = replace(BY_SLUG["windows"]).deck().steps
    assert [bool(step.question) for step in steps] == [True] * 4 + [False] * 2
    assert BY_SLUG["windows"].without_model().deck().steps == steps[:4]


def test_a_copy_of_the_lecture_on_masks_fits_a_link_with_its_models_questions():
    deck = SCRIPTS["masks"].deck()
    assert sum(bool(step.question) for step in deck.steps) == len(deck.steps) - 2
    assert len(f"https://example.org/lecture?slides={write_lecture_code(deck)}") < MAX_LINK_LENGTH
