"""The Share dialog: the scene as a link, a QR code and a file."""

from functools import lru_cache
from urllib.parse import urlencode

import segno
import streamlit as st

from gatviz.decks.file import step_fields
from gatviz.decks.model import Step
from gatviz.decks.site import deck_page
from gatviz.explain.quiz import shows_answers
from gatviz.scene.file import MAX_LINK_LENGTH, write_link_code, write_scene
from gatviz.teaching.authoring import Lesson
from gatviz.ui.address import address_to_share
from gatviz.ui.components import mount
from gatviz.ui.files import download
from gatviz.ui.lecture.stored import lecture_view
from gatviz.ui.navigation import TITLES
from gatviz.ui.state import LINK_PARAMETER, SLIDE_PARAMETER, scene_on_screen

ABOUT_THE_PAGE = "The web page is one file that plays with no server. Open takes it back."
_MAX_QR_LENGTH = 2_000  # beyond this a phone cannot make out the squares on a wall
_QUICK_QR_LENGTH = 500  # a longer one takes too much CPU to make for all who only save a file
_COPY_FORM = """<div class="link"><input readonly aria-label="The link"><button>Copy</button>
<span role="status"></span></div>
<div class="qr" hidden><img alt="The link as a QR code"><button>Fill the screen</button>
<dialog aria-label="The enlarged code"><button aria-label="Back to Share"><img alt=""></button>
</dialog></div>"""


@st.dialog("Share this scene", width="medium")
def share_dialog() -> None:
    scene = scene_on_screen()
    if shows_answers(scene):
        st.warning("Some of this quiz’s answers are showing. Whoever opens it will see them.")
        if st.checkbox("Share it with the answers hidden"):
            scene = scene.with_quiz(revealed_stages=0, revealed_rows=())
    step = step_fields(Step(key="new", title=TITLES[scene.page], scene=scene))
    lecture_view("adding", {"steps": [step], "label": "Add to lecture", "titled": True})
    if not (page := address_to_share()):
        return
    others = {
        name: value
        for name, value in st.query_params.items()
        if name not in ("view", SLIDE_PARAMETER)
    }
    link = f"{page}?{urlencode({**others, LINK_PARAMETER: write_link_code(scene)})}"
    fits = offer_link(link, "scene")
    download(
        "Save as a file",
        lambda: write_scene(scene),
        "scene.gatviz.json",
        "application/json",
        primary=not fits,
    )


@st.dialog("Share this lesson", width="medium")
def share_lesson_dialog(lesson: Lesson) -> None:
    deck = lesson.deck()
    steps = [step_fields(step.but(title=step.title or deck.title)) for step in deck.steps]
    lecture_view("adding", {"steps": steps, "label": "Add to my lecture", "titled": False})
    if page := address_to_share():
        show_link(f"{page}?lesson={lesson.slug}")
        st.caption("The link opens this lesson where each learner has got to.")
    download(
        "Save as a web page",
        lambda: deck_page(lesson.deck, lesson.address()),
        f"{lesson.slug}.html",
        "text/html",
    )
    st.caption(ABOUT_THE_PAGE)


def offer_link(link: str, kind: str) -> bool:
    """Or say that it is too long. Returns whether it fits."""
    if fits := len(link) <= MAX_LINK_LENGTH:
        show_link(link)
        st.caption(f"The link opens the whole {kind}, and the server stores nothing.")
    else:
        st.warning(
            f"This {kind} is too large for a link: it needs {len(link):,} characters, and the "
            f"limit is {MAX_LINK_LENGTH:,}. Share the file instead."
        )
    return fits


def show_link(link: str) -> None:
    place, wanted = st.container(), len(link) <= _QUICK_QR_LENGTH
    if len(link) > _MAX_QR_LENGTH:
        st.caption("This link is too long for a QR code.")
    elif not wanted:
        wanted = st.checkbox("Show its QR code")
    with place:
        data = {"link": link, "qr": _qr_code(link) if wanted else None}
        mount("offerCopy", "copy", data, _COPY_FORM)


@lru_cache(maxsize=128)
def _qr_code(link: str) -> str:
    """One pixel to a square. A fixed mask spares the search for the best of eight."""
    return segno.make_qr(link, error="L", mask=2).png_data_uri(scale=1)
