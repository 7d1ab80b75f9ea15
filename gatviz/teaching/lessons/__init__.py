"""The lessons, as data: predict first, then see."""

from gatviz.teaching.lessons.core_idea import COMPLETE_GRAPH, MESSAGE_PASSING, ONE_SYMBOL
from gatviz.teaching.lessons.depth import DEPTH
from gatviz.teaching.lessons.layers_and_cost import COST, SAME_CORE
from gatviz.teaching.lessons.mistakes import MASKS_GONE_WRONG
from gatviz.teaching.lessons.neighbourhoods import DECODER, NOT_PAIRWISE, SELF_LOOPS
from gatviz.teaching.lessons.scoring_rules import PUBLISHED_GAT, SCALING
from gatviz.teaching.lessons.structure import STRUCTURE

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
