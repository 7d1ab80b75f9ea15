"""Parts of a page that the bundle draws from data. `board/web/views.js` lists them."""

import json

from gatviz.ui.bundle import bundled, ignore
from gatviz.ui.session import component_value

_mount = bundled("showView")


def view(name: str, data: object) -> object:
    """Returns the view's last message."""
    sent = json.dumps({"name": name, "data": data}, separators=(",", ":")).encode()
    _mount(key=f"view_{name}", data=sent, on_message_change=ignore)
    return view_message(name)


def view_message(name: str) -> object:
    """None before the first. It is untrusted, and every run gets it until there is another."""
    match component_value(f"view_{name}", "message"):
        case {"message": message}:
            return message
    return None
