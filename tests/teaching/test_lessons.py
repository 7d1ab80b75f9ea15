import pytest

from gatviz.scene.model import Settings
from gatviz.teaching.lessons import LESSONS
from gatviz.teaching.lessons.model import Facts, Goal, Number
from gatviz.teaching.lessons.scoring_rules import mean_top_weight
from tests.teaching.answers import ANSWERS

STEPS = [
    pytest.param(step, *answers, id=f"{lesson.slug}-{index + 1}")
    for lesson in LESSONS
    for index, (step, answers) in enumerate(zip(lesson.steps, ANSWERS[lesson.slug], strict=True))
]


def changed(scene, changes):
    settings = changes.keys() <= Settings.model_fields.keys()
    return Facts(scene.with_settings(**changes) if settings else scene.with_drawing(**changes))


@pytest.mark.parametrize(("step", "right", "wrong"), STEPS)
def test_the_right_answer_is_taken_and_a_wrong_one_gets_a_hint(step, right, wrong):
    question, facts = step.question, Facts(step.then or step.scene)
    if isinstance(question, Goal):
        assert question.fault(facts), "a goal must start unsolved"
        assert question.fault(changed(step.scene, wrong))
        facts, right = changed(step.scene, right), None
        assert step.edits or step.controls
    elif isinstance(question, Number):
        assert question.fault(facts, str(wrong))
        assert question.fault(facts, str(right + 0.006))
        right = f"{right:.2f}".replace(".", ",")
    else:
        assert question.fault(facts, wrong)
    assert question.fault(facts, right) is None
    assert step.explanation(facts).endswith(".")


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
    step = LESSONS[0].steps[0]
    assert "exp first" in step.question.fault(Facts(step.scene), "2/3")


def test_saturation_matches_a_larger_simulation():
    assert mean_top_weight(64, scaled=False) == pytest.approx(0.87, abs=0.02)
    assert mean_top_weight(64, scaled=True) == pytest.approx(0.36, abs=0.02)


def test_addresses_never_change():
    assert [lesson.slug for lesson in LESSONS] == list(ANSWERS)
