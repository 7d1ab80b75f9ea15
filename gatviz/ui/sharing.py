"""The Share dialog: the scene as a link, a QR code and a file."""

from pathlib import Path
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st
from streamlit.components.v2 import component

from gatviz.scene.file import MAX_LINK_LENGTH, write_link_code, write_scene
from gatviz.ui.elements import BUTTON_STYLE
from gatviz.ui.state import LINK_PARAMETER, scene_on_screen

_MAX_QR_LENGTH = 2_000  # beyond this a phone cannot make out the squares on a wall
_COPY_SCRIPT = Path(__file__).with_name("copy.js").read_text("utf-8")
_COPY_FORM = """<div class="link"><input readonly aria-label="The link"><button>Copy</button>
<span role="status"></span></div>"""
_TELL_ADDRESS = """export default ({ setStateValue }) =>
  setStateValue("address", location.origin + location.pathname);"""


def _page_address() -> str:
    """Asked of the browser: inside a frame, `st.context.url` can name the page around it."""
    told = component("gatviz_address", js=_TELL_ADDRESS)(
        key="address", on_address_change=lambda: None
    )
    # Community Cloud frames the app at /~/+/, which is not the address that people should get.
    return str(told.get("address") or "").replace("/~/+", "")


@st.dialog("Share this scene", width="medium")
def share_dialog() -> None:
    scene = scene_on_screen()
    if not (page := _page_address()):
        return
    others = {name: value for name, value in st.query_params.items() if name != "view"}
    link = f"{page}?{urlencode({**others, LINK_PARAMETER: write_link_code(scene)})}"
    fits = len(link) <= MAX_LINK_LENGTH

    if len(link) <= _MAX_QR_LENGTH:
        code = segno.make_qr(link, error="L").png_data_uri(scale=8)
        st.html(f'<img class="qr" src="{code}" alt="The link as a QR code">')
    elif fits:
        st.caption("This link is too long for a QR code.")
    if fits:
        copy = component("gatviz_copy", html=_COPY_FORM, css=BUTTON_STYLE, js=_COPY_SCRIPT)
        copy(key="copy", data=link.encode())
        st.caption("The link holds the whole scene, and the server stores nothing.")
        if urlsplit(page).hostname in ("localhost", "127.0.0.1", "::1"):
            st.caption(
                "This address works on this computer only. To share with a room, open gatviz at "
                "the network address that it printed when it started."
            )
    else:
        st.warning(
            f"This scene is too large for a link: it needs {len(link):,} characters, and the limit "
            f"is {MAX_LINK_LENGTH:,}. Share the file instead."
        )
    st.download_button(
        "Save as a file",
        lambda: write_scene(scene),
        "scene.gatviz.json",
        "application/json",
        on_click="ignore",
        type="secondary" if fits else "primary",
    )
