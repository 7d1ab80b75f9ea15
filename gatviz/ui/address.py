"""The address of this page that other people can open."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
import streamlit as st

from gatviz.ui.components import ignore, mount, unseen
from gatviz.ui.session import component_value

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_EVERY_INTERFACE = (None, "", "0.0.0.0", "::")


def address_to_share() -> str:
    """For a dialog, in which it says what needs saying. Empty until the browser has answered."""
    page = _page_address()
    if urlsplit(page).hostname not in _LOOPBACK:
        return page
    if not (addresses := room_addresses(page)):
        advice = "join the room’s network"
        if st.get_option("server.address") not in _EVERY_INTERFACE:
            advice += ", and start the app again with `gatviz --room` or `make room`"
        st.info(f"This address works on this computer only. For others to open it, {advice}.")
        return page
    labels = addresses | {page: "This computer only"}
    return (
        st.selectbox("Address, on the room’s network", list(labels), format_func=labels.__getitem__)
        or page
    )


def room_addresses(page: str) -> dict[str, str]:
    """This page on each of the machine's networks, with a label. Nothing is sent to find them."""
    if not _came_by_loopback() or st.get_option("server.address") not in _EVERY_INTERFACE:
        return {}
    states, port = psutil.net_if_stats(), st.get_option("server.port")
    found = [
        (ip_address(entry.address), interface)
        for interface, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and interface in states and states[interface].isup
    ]
    # An address that no router gave out is the least likely to be the room's.
    found.sort(key=lambda pair: pair[0].is_link_local)
    return {
        urlsplit(page)._replace(netloc=f"{host}:{port}").geturl(): f"{host} ({interface})"
        for host, interface in found
        if not host.is_loopback
    }


def _came_by_loopback() -> bool:
    """Streamlit gives such a visitor no IP address. A proxy on this machine is not one."""
    headers = st.context.headers
    named_loopback = urlsplit(f"//{headers.get('Host', '')}").hostname in _LOOPBACK
    forwarded = "X-Forwarded-For" in headers or "Forwarded" in headers
    return st.context.ip_address is None and named_loopback and not forwarded


def _page_address() -> str:
    """Asked of the browser: inside a frame, `st.context.url` can name the page around it."""
    told = str(component_value("address", "answer") or "")
    with unseen("address", heard=bool(told)):
        mount("tellAddress", "address", told, on_answer_change=ignore)
    # Community Cloud frames the app at /~/+/, which is not the address that people should get.
    return told.replace("/~/+", "")
