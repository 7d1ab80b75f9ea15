"""What the page says about a result. Nothing here assumes that the graph helped."""

import math

import numpy as np
from scipy.special import stdtrit

from gatviz.explain.rounding import whole_percent
from gatviz.screens.training.plan import Condition
from gatviz.screens.training.run import Result

_LEAST_GAP = 0.01  # less than this could print as the same percentage


def clear_sign(gaps: np.ndarray) -> int:
    """1 or −1 if these seed-by-seed gaps are clearly above or below zero, and otherwise 0."""
    # Half the width of the 95% interval of a paired t-test.
    noise = stdtrit(len(gaps) - 1, 0.975) * gaps.std(ddof=1) / math.sqrt(len(gaps))
    return int(np.sign(gaps.mean())) if abs(gaps.mean()) > max(noise, _LEAST_GAP) else 0


def verdict(result: Result) -> str:
    accuracy = {condition: outcome.accuracy for condition, outcome in result.outcomes.items()}
    mean = {condition: whole_percent(seeds.mean()) for condition, seeds in accuracy.items()}

    def effect(condition: Condition, baseline: Condition = Condition.NO_EDGES) -> str:
        sign = clear_sign(accuracy[condition] - accuracy[baseline])
        return {1: "helped", 0: "made no clear difference", -1: "did harm"}[sign]

    # Or a poor result on the complete graph would be read as "Transformers fail".
    caveat = "" if result.plan.residual else " Unlike a real Transformer, these have no residual."
    wins = (accuracy[Condition.TRUE] > accuracy[Condition.NO_EDGES]).sum()
    return (
        f"The true graph {effect(Condition.TRUE)}: {mean[Condition.TRUE]} right against "
        f"{mean[Condition.NO_EDGES]} with no edges, and ahead in {wins} of "
        f"{result.plan.seed_count} seeds. Also against no edges, the {result.plan.rewired}% "
        f"rewired graph {effect(Condition.REWIRED)} ({mean[Condition.REWIRED]}), and the wrong "
        f"graph {effect(Condition.WRONG)} ({mean[Condition.WRONG]}). On the complete graph, "
        f"positions {effect(Condition.POSITIONS, Condition.COMPLETE)}: "
        f"{mean[Condition.POSITIONS]} against {mean[Condition.COMPLETE]} without.{caveat}"
    )
