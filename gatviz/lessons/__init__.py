"""The lessons, as data: predict first, then see."""

from gatviz.lessons.core_idea import COMPLETE_GRAPH, MESSAGE_PASSING, ONE_SYMBOL
from gatviz.lessons.depth import DEPTH
from gatviz.lessons.layers_and_cost import COST, SAME_CORE
from gatviz.lessons.mistakes import MASKS_GONE_WRONG
from gatviz.lessons.neighbourhoods import DECODER, NOT_PAIRWISE, SELF_LOOPS
from gatviz.lessons.scoring_rules import PUBLISHED_GAT, SCALING
from gatviz.lessons.structure import STRUCTURE

LESSONS = [
    MESSAGE_PASSING,
    ONE_SYMBOL,
    COMPLETE_GRAPH,
    MASKS_GONE_WRONG,
    SELF_LOOPS,
    NOT_PAIRWISE,
    DECODER,
    SCALING,
    PUBLISHED_GAT,
    SAME_CORE,
    COST,
    DEPTH,
    STRUCTURE,
]
