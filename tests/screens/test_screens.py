from pathlib import Path

import pytest

from gatviz.decks.model import Step
from gatviz.scene.model import InputError, Scene
from gatviz.screens import SCREENS, screen_of
from gatviz.ui.navigation import PAGES


def test_every_screen_has_its_script():
    root = Path(__file__).parents[2]
    for screen in SCREENS.values():
        assert f"show({screen.name.upper()})" in (root / PAGES[screen.title]).read_text("utf-8")


def test_an_unknown_page_is_refused_by_name():
    with pytest.raises(InputError, match="a page called “maps”"):
        screen_of(Scene(page="maps"))
    with pytest.raises(InputError, match="a page called “maps”"):
        Step.checked({"key": "a", "scene": {"page": "maps"}})
