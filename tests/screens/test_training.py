import subprocess
import sys
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
import torch

from gatviz.scene.model import InputError
from gatviz.screens.training.adam import LEARNING_RATE, WEIGHT_DECAY, Adam
from gatviz.screens.training.data import draw_task
from gatviz.screens.training.plan import Condition, Plan
from gatviz.screens.training.run import Outcome, Result, fit, own_class_share, train
from gatviz.screens.training.verdict import verdict

QUICK = Plan(seed_count=5, steps=10)


def graph_of(adjacency):
    return nx.from_numpy_array(adjacency.numpy())


def test_the_karate_task_is_zacharys_club_with_five_labels_a_side():
    task = draw_task(Plan(dataset="karate"), 0)
    club = graph_of(task.adjacency())
    nx.set_node_attributes(club, dict(enumerate(task.classes.tolist())), "side")
    assert nx.is_isomorphic(
        club, nx.karate_club_graph(), lambda a, b: a["side"] == (b["club"] == "Officer")
    )
    assert task.classes[task.labelled].tolist() == [0] * 5 + [1] * 5


def test_rewiring_runs_from_the_true_graph_to_the_same_graph_shuffled():
    task = draw_task(Plan(), 3)
    true, wrong = task.adjacency(), task.adjacency(100)
    assert torch.equal(wrong[task.shuffle][:, task.shuffle], true)
    assert torch.equal(task.mask(Condition.REWIRED, 0), task.mask(Condition.TRUE, 70))
    assert torch.equal(task.mask(Condition.REWIRED, 100), task.mask(Condition.WRONG, 70))
    across = [task.adjacency(rewired)[:30, 30:].sum() for rewired in (0, 30, 60, 100)]
    assert (np.diff(across) > 0).all()


def test_adam_takes_the_steps_that_torchs_takes():
    ours, theirs = (torch.linspace(-1, 2, 7).double().requires_grad_() for _ in range(2))
    adam, oracle = (
        Adam([ours]),
        torch.optim.Adam([theirs], LEARNING_RATE, weight_decay=WEIGHT_DECAY),
    )
    for _ in range(20):
        adam.descend(ours.sin().square().sum())
        oracle.zero_grad()
        theirs.sin().square().sum().backward()
        oracle.step()
    torch.testing.assert_close(ours, theirs, rtol=0, atol=1e-12)


def test_training_does_not_import_torchs_compiler():
    script = """if True:
        import sys
        from gatviz.screens.training.run import Plan, train
        train(Plan(seed_count=5, steps=10))
        sys.exit("torch._dynamo" in sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_by_default_the_true_graph_and_positions_help():
    result = train(Plan())
    mean = {condition: outcome.accuracy.mean() for condition, outcome in result.outcomes.items()}
    assert mean[Condition.TRUE] > 0.95
    assert mean[Condition.TRUE] > mean[Condition.REWIRED] > mean[Condition.WRONG]
    assert mean[Condition.POSITIONS] > mean[Condition.COMPLETE] + 0.1
    assert verdict(result).startswith("The true graph helped")


@pytest.mark.parametrize("weighting", ["dot", "gat", "mean"])
def test_a_run_is_repeatable_read_only_and_leaves_the_global_generator_alone(weighting):
    before, plan, reports = torch.get_rng_state(), QUICK.but(weighting=weighting), []
    first, second = train(plan, reports.append), train(plan)
    assert torch.equal(torch.get_rng_state(), before)
    assert reports == pytest.approx(np.arange(1, 61) / 60)
    outcome = first.outcomes[Condition.TRUE]
    np.testing.assert_array_equal(outcome.learnt, second.outcomes[Condition.TRUE].learnt)
    mask = draw_task(plan, 0).mask(Condition.TRUE, 0)
    np.testing.assert_array_equal(np.isnan(outcome.learnt[1]), ~mask)
    assert np.allclose(outcome.learnt, outcome.untrained, equal_nan=True) == (weighting == "mean")
    with pytest.raises(ValueError, match="read-only"):
        outcome.curves[0, 0] = 1


def test_a_seed_learns_the_same_whichever_seeds_train_beside_it():
    few, more = (train(QUICK.but(seed_count=n)).outcomes[Condition.COMPLETE] for n in (5, 9))
    np.testing.assert_allclose(few.learnt, more.learnt, atol=1e-4)


def test_unlabelled_classes_are_scored_and_never_trained_on():
    tasks = [draw_task(QUICK, seed) for seed in QUICK.seeds]
    flipped = [replace(t, classes=t.classes.where(t.labelled, 1 - t.classes)) for t in tasks]
    honest, lied_to = (fit(QUICK, both, Condition.TRUE, lambda: None) for both in (tasks, flipped))
    np.testing.assert_allclose(honest.curves, 1 - lied_to.curves)


@pytest.mark.parametrize(
    ("gaps", "words"),
    [
        ([0.1, 0.2, 0.2, 0.2, 0.3], "helped: 80% right against 60% with no edges, and ahead in 5"),
        ([-0.1, -0.2, -0.2, -0.2, -0.3], "did harm: 40% right against 60%"),
        ([0.3, -0.2, 0.3, -0.2, 0.3], "made no clear difference: 70% right against 60%"),
        ([0.001] * 5, "made no clear difference: 60% right against 60%"),
        ([0] * 5, "made no clear difference: 60% right against 60% with no edges, and ahead in 0"),
    ],
)
def test_the_verdict_follows_the_numbers(gaps, words):
    level = Outcome(np.full((1, 5), 0.6), np.empty(0), np.empty(0), (), np.empty(0))
    outcomes = dict.fromkeys(Condition, level)
    outcomes[Condition.TRUE] = replace(level, curves=level.curves + gaps)
    assert verdict(Result(QUICK, outcomes)).startswith(f"The true graph {words}")


@pytest.mark.parametrize("condition", [Condition.REWIRED, Condition.COMPLETE])
def test_a_frame_is_what_a_run_of_that_many_steps_ends_with(condition):
    tasks = [draw_task(QUICK, seed) for seed in QUICK.seeds]
    short, long = (fit(QUICK.but(steps=n), tasks, condition, lambda: None) for n in (10, 20))
    for layer, frames in enumerate(long.frames):
        (u, v), learnt = frames.pairs.T, short.learnt[layer]
        both_ways = np.stack([learnt[u, v], learnt[v, u]], axis=1)
        np.testing.assert_allclose(frames.levels[10], 255 * both_ways, atol=0.501)
        assert frames.own_class[10] == pytest.approx(own_class_share(learnt))
        if condition is Condition.REWIRED:
            assert frames.pairs.tolist() == tasks[0].adjacency(50).triu().nonzero().tolist()
        else:
            assert np.bincount(frames.pairs.flatten()).min() >= 3 and len(frames.pairs) <= 180
    right = (long.guesses == tasks[0].classes.numpy())[:, ~tasks[0].labelled.numpy()]
    np.testing.assert_allclose(right.mean(axis=1), long.curves[:, 0])


def test_own_class_share_skips_masked_cells():
    assert own_class_share(np.array([[1, np.nan], [0.5, 0.5]])) == 0.75


@pytest.mark.parametrize("excess", [{"steps": 101}, {"seed_count": 21}, {"signal": float("nan")}])
def test_a_plan_beyond_the_limits_is_refused(excess):
    with pytest.raises(InputError):
        Plan().but(**excess)
