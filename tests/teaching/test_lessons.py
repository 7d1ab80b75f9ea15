import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
import torch

from gatviz.charts.palette import LIGHT
from gatviz.scene.model import Settings
from gatviz.screens.depth.reach import measure_reach
from gatviz.screens.depth.squashing import Fate, fate
from gatviz.teaching.answers import TOLERANCE
from gatviz.teaching.lessons import BY_SLUG, LESSONS, STORY
from gatviz.teaching.lessons.model import Cell, Facts, Goal, Number
from gatviz.teaching.lessons.scoring_rules import mean_top_weight
from gatviz.teaching.lessons.thumbnail import thumbnail
from tests.teaching.answers import ANSWERS

CORE = [lesson for lesson in LESSONS if lesson.track == "core"]
STEPS = [
    pytest.param(step, *answers, id=f"{lesson.slug}/{step.key}")
    for lesson in LESSONS
    for step, answers in zip(
        sorted(lesson.steps, key=lambda step: step.key), ANSWERS[lesson.slug], strict=True
    )
]


def step_of(slug, key):
    return next(step for step in BY_SLUG[slug].steps if step.key == key)


def words_of(step):
    explanation = step.explanation(Facts(step.then or step.scene))
    return " ".join([step.text, step.question.prompt, step.question.hint, explanation])


def terms_of(step):
    return re.findall(r"\*\*(.+?)\*\*", words_of(step))


def changed(scene, changes):
    if "selected" in changes:
        return Facts(scene.but(**changes))
    settings = changes.keys() <= Settings.model_fields.keys()
    return Facts(scene.with_settings(**changes) if settings else scene.with_drawing(**changes))


@pytest.mark.parametrize(("step", "right", "wrong"), STEPS)
def test_the_right_answer_is_taken_and_a_wrong_one_gets_a_hint(step, right, wrong):
    question, facts = step.question, Facts(step.then or step.scene)
    if isinstance(question, Goal):
        assert question.fault(facts), "a goal must start unsolved"
        assert question.fault(changed(step.scene, wrong))
        facts, right = changed(step.scene, right), None
        assert step.edits or step.controls or facts.scene.selected != step.scene.selected
    elif isinstance(question, Number):
        assert question.fault(facts, str(wrong))
        assert question.fault(facts, str(max(question.accepted(facts)) + 0.006))
        assert question.from_weights or question.fault(facts, str(right + 0.006))
        right = f"{right:.2f}".replace(".", ",")
    else:
        assert question.fault(facts, wrong)
    assert question.fault(facts, right) is None
    assert step.about in (None, facts.scene.selected_row)
    assert step.explanation(facts).partition("\n\n")[0].endswith((".", "?", ":"))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_exhibits_outlast_free_play(lesson):
    for step in lesson.steps:
        played = step.scene.with_drawing(edges=[]).with_settings(
            mode="random", self_loops=False, causal=True, head_size=5, feature_size=1
        )
        before, after = (
            [*step.exhibits(facts), *step.results(facts)]
            for facts in map(Facts, (step.scene, played))
        )
        assert list(map(type, after)) == list(map(type, before))


def test_a_likely_slip_gets_its_own_hint():
    step = step_of("message-passing", 0)
    assert "exp first" in step.question.fault(Facts(step.scene), "3/5")
    assert "two decimals" in step.question.fault(Facts(step.scene), "0.7")
    assert "masked" in step.question.fault(Facts(step.scene), "0.6652")


@pytest.mark.parametrize(
    "step", [s for lesson in LESSONS for s in lesson.steps if getattr(s.question, "slips", None)]
)
def test_no_typed_number_fits_two_slips_or_a_slip_and_the_answer(step):
    question, facts = step.question, Facts(step.then or step.scene)
    slips = [[float(slip(facts))] for slip in question.slips.values()]
    for these, those in combinations([question.accepted(facts), *slips], 2):
        assert min(abs(a - b) for a in these for b in those) > 2 * TOLERANCE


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
    step = step_of(slug, key)
    for typed in (f"{worked:.2f}", f"{worked:.4f}"):
        assert step.question.fault(Facts(step.scene), typed) is None


@pytest.mark.parametrize(
    ("step", "right", "wrong"), [s for s in STEPS if not isinstance(s.values[0].question, Goal)]
)
def test_show_me_states_the_answer(step, right, wrong):
    facts = Facts(step.then or step.scene)
    solution, names = step.question.solution(facts), facts.scene.drawing.names
    if isinstance(right, tuple):
        assert f"row {names[right[0]]}, column {names[right[1]]}" in solution
    elif isinstance(right, str):
        assert solution == right
    else:
        assert float(solution.replace("−", "-")) == pytest.approx(right, abs=5e-5)


def test_the_depth_lesson_calls_squashed_what_the_depth_page_does():
    step = BY_SLUG["depth"].steps[1]
    assert fate(measure_reach(step.scene.but(selected=3), 2), 7) == Fate.HEARD
    assert fate(measure_reach(step.scene.but(selected=0), 3), 7) == Fate.SQUASHED
    explanation = step.explanation(Facts(step.scene))
    assert "0.0400, against 0.1250 in the Transformer: thinner, but still heard" in explanation
    assert f"node 0 gets only {1 / 4 / 5 / 5:.4f}" in explanation


def test_a_decoders_last_word_ignores_the_order_of_the_others_as_the_lesson_says():
    step = BY_SLUG["decoder"].steps[2]
    scene = step.scene.with_settings(mode="random")  # so that each word carries its own features
    nodes, before = scene.drawing.nodes, Facts(scene)
    after = Facts(scene.with_drawing(nodes=[nodes[i] for i in (2, 0, 1, 3)]))
    assert not torch.allclose(before.transformer.weights[3], after.transformer.weights[3])
    assert torch.allclose(before.transformer.output[3], after.transformer.output[3])
    assert "same for any order" in step.explanation(before)


def test_saturation_matches_a_larger_simulation():
    assert mean_top_weight(64, scaled=False) == pytest.approx(0.87, abs=0.02)
    assert mean_top_weight(64, scaled=True) == pytest.approx(0.36, abs=0.02)


def test_addresses_never_change():
    assert sorted(lesson.slug for lesson in LESSONS) == sorted(ANSWERS)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_each_step_has_a_key_of_its_own(lesson):
    assert sorted(step.key for step in lesson.steps) == list(range(len(lesson.steps)))


def test_the_story_comes_first_and_then_the_whole_core_path():
    assert LESSONS[: 1 + len(CORE)] == [STORY, *CORE]
    assert BY_SLUG["queries-and-keys"] in CORE


@pytest.mark.parametrize("lesson", CORE, ids=lambda lesson: lesson.slug)
def test_a_core_lesson_asks_for_insight_before_arithmetic(lesson):
    assert not isinstance(lesson.steps[0].question, Number)


@pytest.mark.parametrize("step", [pytest.param(s.values[0], id=s.id) for s in STEPS])
def test_a_step_brings_few_terms_and_speaks_only_of_what_it_shows(step):
    words = words_of(step)
    assert len(terms_of(step)) <= 3
    assert not re.search(r"(on|to) the (left|right)|(table|board|heatmaps?) (above|below)", words)
    if "heatmap" in words or "hatched" in words or isinstance(step.question, Cell):
        assert "heatmaps" in step.panels
    for side, name in (("gat", "Transformer"), ("transformer", "GAT")):
        assert step.sides != side or name not in step.question.prompt


def test_the_core_path_uses_no_term_before_it_is_explained():
    earlier = ""
    for step in (step for lesson in CORE for step in lesson.steps):
        for term in terms_of(step):
            assert not re.search(rf"\b{term}\b", earlier), term
        earlier += f" {words_of(step)}"


def test_the_story_is_short_and_has_no_formula_until_its_end():
    *earlier, last = map(words_of, STORY.steps)
    assert len(" ".join([*earlier, last]).split()) < 550
    assert ["=" in words for words in (*earlier, last)] == [False] * 5 + [True]
    assert not any("GAT" in words for words in earlier[:4])


def test_what_the_story_says_of_the_shares_is_so():
    assert "67% of its attention to river, 15% to muddy and 18%" in words_of(STORY.steps[1])
    scores = Facts(STORY.steps[4].scene).gat.scores
    assert scores[2, 3].item() == pytest.approx(scores[2, 1].item())  # loan matches as river does


def test_a_thumbnail_shows_the_lessons_nodes_and_open_cells():
    shapes = list(ElementTree.fromstring(thumbnail(BY_SLUG["decoder"], LIGHT)))
    assert sum(shape.tag.endswith("circle") for shape in shapes) == 4
    assert sum("opacity" in shape.attrib for shape in shapes) == 4 + 3
