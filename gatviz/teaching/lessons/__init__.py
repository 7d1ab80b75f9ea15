"""The lessons, as data: predict first, then see."""

from gatviz.teaching.lessons.core_idea import COMPLETE_GRAPH, ONE_SYMBOL
from gatviz.teaching.lessons.depth import DEPTH
from gatviz.teaching.lessons.layers_and_cost import COST, SAME_CORE
from gatviz.teaching.lessons.message_passing import MESSAGE_PASSING
from gatviz.teaching.lessons.mistakes import MASKS_GONE_WRONG
from gatviz.teaching.lessons.model import Lesson
from gatviz.teaching.lessons.neighbourhoods import DECODER, NOT_PAIRWISE, SELF_LOOPS
from gatviz.teaching.lessons.queries_and_keys import QUERIES_AND_KEYS
from gatviz.teaching.lessons.scoring_rules import PUBLISHED_GAT, SCALING
from gatviz.teaching.lessons.story import STORY
from gatviz.teaching.lessons.structure import STRUCTURE

__all__ = ["BY_SLUG", "LESSONS", "STORY", "numbered_title"]

LESSONS = [
    STORY,
    MESSAGE_PASSING,
    QUERIES_AND_KEYS,
    ONE_SYMBOL,
    COMPLETE_GRAPH,
    SELF_LOOPS,
    PUBLISHED_GAT,
    MASKS_GONE_WRONG,
    NOT_PAIRWISE,
    DECODER,
    SCALING,
    SAME_CORE,
    COST,
    DEPTH,
    STRUCTURE,
]
BY_SLUG = {lesson.slug: lesson for lesson in LESSONS}


def numbered_title(lesson: Lesson) -> str:
    """Markdown. The story comes before lesson 1, and has no number."""
    return lesson.title if lesson is STORY else f"{LESSONS.index(lesson)}\\. {lesson.title}"
