"""Which addresses Share offers, on a mock of a laptop with a hotspot and no route out."""

import socket
from types import SimpleNamespace

import pytest

from gatviz.ui import address

PAGE = "http://localhost:8501/course/layers"
INTERFACES = {
    "lo": "127.0.0.1",
    "usb": "169.254.3.4",
    "unplugged": "192.168.1.9",
    "wlan0": "10.42.0.1",
}


@pytest.fixture
def offered(monkeypatch):
    def offer(listening=None, visitor=None, **headers):
        entries = {
            name: [
                SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
                SimpleNamespace(family=socket.AF_INET, address=host),
            ]
            for name, host in INTERFACES.items()
        }
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in INTERFACES}
        machine = SimpleNamespace(net_if_addrs=lambda: entries, net_if_stats=lambda: states)
        streamlit = SimpleNamespace(
            context=SimpleNamespace(
                ip_address=visitor, headers={"Host": "localhost:8501"} | headers
            ),
            get_option={"server.address": listening, "server.port": 8501}.get,
        )
        monkeypatch.setattr(address, "psutil", machine)
        monkeypatch.setattr(address, "st", streamlit)
        return address.room_addresses(PAGE)

    return offer


@pytest.mark.parametrize("listening", [None, "0.0.0.0"])
def test_the_lecturer_is_offered_each_live_network(offered, listening):
    assert list(offered(listening).items()) == [
        ("http://10.42.0.1:8501/course/layers", "10.42.0.1 (wlan0)"),
        ("http://169.254.3.4:8501/course/layers", "169.254.3.4 (usb)"),
    ]


@pytest.mark.parametrize(
    "case",
    [
        {"listening": "127.0.0.1"},
        {"visitor": "10.42.0.7"},
        {"Host": "course.example"},
        {"X-Forwarded-For": "10.42.0.7"},
    ],
)
def test_nobody_else_is_and_no_address_that_is_not_served(offered, case):
    assert offered(**case) == {}
