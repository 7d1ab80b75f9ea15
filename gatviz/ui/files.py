"""Files to and from a visitor. They travel on the visitor's own socket.

Streamlit's controls use HTTP requests beside it. There a download belongs to no session, so that
other visitors' runs delete it, and an upload from a frame on another site fails the XSRF check.
"""

import json
import re
from collections.abc import Callable
from pathlib import Path

from streamlit.components.v2 import component

from gatviz.scene.model import InputError
from gatviz.ui.elements import BUTTON_STYLE
from gatviz.ui.session import component_value


def _script(name: str) -> str:
    """A component is one module, so the file that it imports takes the place of the import."""
    folder = Path(__file__).parent
    source = (folder / name).read_text("utf-8")
    return re.sub(r'import .* from "(.*)";', lambda at: (folder / at[1]).read_text("utf-8"), source)


_DOWNLOAD_SCRIPT = _script("download.js")


def download(
    label: str, make: Callable[[], str | bytes], file_name: str, mime: str, primary: bool = False
) -> None:
    """A button that saves what `make` returns, or shows the `InputError` that it raises.

    `make` is called after a press, in the visitor's own run. What crosses the socket:

    1. The browser sets the state `{"press": n}`, for a new whole number n > 0, on the component
       whose key is `download <file_name>`. That reruns the dialog, or the page.
    2. The component's data is one line of JSON, `{label, name, mime, primary, press, problem}`,
       then a newline, then the file's bytes (UTF-8 for text). With no press, `press` is null;
       with no press or with a `problem`, there are no bytes.
    3. The browser saves the bytes and sets `{"press": null}`. Until then every run answers
       again, because Streamlit may drop one run's output in favour of the next's.
    """
    key = f"download {file_name}"
    press = component_value(key, "press")
    content: str | bytes = b""
    problem = None
    if press:
        try:
            content = make()
        except InputError as error:
            problem = str(error)
    header = {"label": label, "name": file_name, "mime": mime, "primary": primary}
    line = json.dumps(header | {"press": press, "problem": problem}) + "\n"
    data = line.encode() + (content.encode() if isinstance(content, str) else content)
    component("gatviz_download", html="<button></button>", css=BUTTON_STYLE, js=_DOWNLOAD_SCRIPT)(
        key=key, data=data, width="content", on_press_change=lambda: None
    )
