"""The lessons, in order: predict first, then see."""

from dataclasses import replace

from gatviz.decks.playing import Link
from gatviz.screens.real_model.catalogue import BERT, GPT2, listed
from gatviz.teaching.authoring import INDEX, Lesson
from gatviz.teaching.lessons import core_idea, layers_and_cost, neighbourhoods, scoring_rules, story
from gatviz.teaching.lessons.depth import DEPTH
from gatviz.teaching.lessons.learning import LEARNING
from gatviz.teaching.lessons.message_passing import MESSAGE_PASSING
from gatviz.teaching.lessons.mistakes import MASKS_GONE_WRONG
from gatviz.teaching.lessons.padding_and_cache import PADDING_AND_CACHE
from gatviz.teaching.lessons.queries_and_keys import QUERIES_AND_KEYS
from gatviz.teaching.lessons.real_model import REAL_MODEL
from gatviz.teaching.lessons.structure import STRUCTURE
from gatviz.teaching.lessons.windows import WINDOWS

_ORDER = [
    story.STORY,
    MESSAGE_PASSING,
    QUERIES_AND_KEYS,
    LEARNING,
    core_idea.ONE_SYMBOL,
    core_idea.COMPLETE_GRAPH,
    neighbourhoods.SELF_LOOPS,
    scoring_rules.PUBLISHED_GAT,
    MASKS_GONE_WRONG,
    neighbourhoods.NOT_PAIRWISE,
    neighbourhoods.DECODER,
    scoring_rules.SCALING,
    layers_and_cost.SAME_CORE,
    layers_and_cost.COST,
    DEPTH,
    STRUCTURE,
    *([REAL_MODEL] if BERT in listed() else []),
    WINDOWS if GPT2 in listed() else WINDOWS.without_model(),
    PADDING_AND_CACHE,
]


def _next_links(lesson: Lesson) -> list[Link]:
    def link(label: str, other: Lesson) -> Link:
        return Link(label, "lessons", {"lesson": other.slug})

    exploring = Link("Keep exploring", "explore", takes_scene=True)
    later = _ORDER[_ORDER.index(lesson) + 1 :]
    if lesson.track == "story":
        real = [link("Try it on a real language model", REAL_MODEL)] if REAL_MODEL in later else []
        return [exploring, link("Go on to lesson 1", later[0]), *real]
    main = link("Next lesson", later[0]) if later and later[0].track == lesson.track else INDEX
    return [main, lesson.further or exploring]


LESSONS = [replace(lesson, next_links=_next_links(lesson)) for lesson in _ORDER]
BY_SLUG = {lesson.slug: lesson for lesson in LESSONS}
STORY = LESSONS[0]
