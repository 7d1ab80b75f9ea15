"""Where the `gatviz` command listens, and whom it asks. No server starts, and no socket opens."""

from unittest.mock import Mock

import pytest
from streamlit import config, net_util
from streamlit.web import bootstrap
from streamlit.web import cli as streamlit_cli
from streamlit.web.server.server_util import is_url_from_allowed_origins

from gatviz import cli


@pytest.fixture
def outside(monkeypatch):
    """Stands in for both of Streamlit's ways to find this computer's address."""
    asked = Mock(return_value="192.0.2.1")
    monkeypatch.setattr(net_util, "get_external_ip", asked)
    monkeypatch.setattr(net_util, "get_internal_ip", asked)
    return asked


@pytest.fixture
def start(monkeypatch, outside):
    """Streamlit reads its options and prints its greeting, as on a machine with no display."""

    def run(*flags, address=""):
        monkeypatch.setenv("STREAMLIT_SERVER_ADDRESS", address)
        monkeypatch.setenv("STREAMLIT_SERVER_HEADLESS", "true")
        monkeypatch.setattr("sys.argv", ["gatviz", *flags])
        with pytest.raises(SystemExit, match="0"):
            cli.main()
        return config.get_option("server.address")

    def greet(*_, flag_options):
        bootstrap.load_config_options(flag_options)
        bootstrap._print_url(is_running_hello=False)

    monkeypatch.setattr(streamlit_cli, "_main_run", greet)
    monkeypatch.setattr(config, "_config_options", config.get_config_options())
    return run


def test_it_serves_this_computer_only_under_the_name_that_holds_its_scenes(start, capsys):
    assert start() == "127.0.0.1"
    assert "http://localhost:" in capsys.readouterr().out


def test_a_room_is_open_to_all_and_asks_no_other_host(start, outside):
    assert start("--room") == "0.0.0.0"
    assert not is_url_from_allowed_origins("https://course.example")
    outside.assert_not_called()


@pytest.mark.parametrize("flags", [[], ["--room"]])
def test_the_address_that_a_host_sets_counts(start, flags):
    assert start(*flags, address="10.42.0.1") == "10.42.0.1"
