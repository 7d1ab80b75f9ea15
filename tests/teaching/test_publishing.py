"""What `gatviz --publish` writes, and what it leaves alone."""

import gzip
import json
import re
from unittest.mock import Mock

import pytest

from gatviz import cli
from gatviz.decks.file import lecture_in, write_lecture
from gatviz.decks.model import Deck, Step
from gatviz.decks.site import deck_page
from gatviz.scene.file import write_scene
from gatviz.scene.model import InputError
from gatviz.screens.real_model.loading import Loader
from gatviz.teaching import publishing
from gatviz.teaching.lessons import STORY
from gatviz.teaching.lessons.scenes import TOKENS
from gatviz.teaching.publishing import publish
from tests.published import only_lessons

AWKWARD = '</script><!-- <b id="gatviz-lecture">é {title} \\u003c'
LECTURE = Deck(title=AWKWARD, steps=(Step(key="a", text=AWKWARD, scene=TOKENS),))


@pytest.fixture(autouse=True)
def small():
    with only_lessons("story", "one-symbol"):
        yield


@pytest.fixture
def command(monkeypatch):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["gatviz", *map(str, arguments)])
        cli.main()

    return run


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def next_links(folder, slug):
    script = (folder / f"gatviz-pages/lesson-{slug}.js").read_text()
    page = json.loads(json.loads(re.search(r"JSON\.parse\((.*)\);", script)[1]))
    return [link["label"] for link in page["update"]["deck"]["next_links"]]


def test_a_deck_comes_back_whole_from_its_page():
    page = deck_page(LECTURE)
    assert page.count("</script>") == 3
    assert lecture_in(page.encode()) == LECTURE
    assert lecture_in(page.replace("\n", "\r\n").encode()[:20_000]) == LECTURE
    assert lecture_in(deck_page(STORY.deck, STORY.address()).encode()) == STORY.deck()


def test_a_page_that_is_cut_within_its_lecture_is_refused():
    page = deck_page(LECTURE).encode()
    with pytest.raises(InputError, match="lecture file"):
        lecture_in(page[: page.index(b'"steps"')])


def test_the_story_is_small(tmp_path):
    publish(tmp_path)
    needed = [tmp_path / "index.html", tmp_path / "gatviz-pages/lesson-story.js"]
    assert sum(len(gzip.compress(path.read_bytes())) for path in needed) < 150_000


def test_a_link_to_what_is_not_published_needs_the_live_app(tmp_path):
    publish(tmp_path)
    assert next_links(tmp_path, "story") == ["Keep exploring"]
    assert next_links(tmp_path, "one-symbol") == ["All lessons", "Keep exploring"]
    publish(tmp_path, app_url="https://app.example")
    assert next_links(tmp_path, "one-symbol") == ["Next lesson", "Keep exploring"]


def test_publishing_again_removes_an_old_lecture_and_nothing_else(tmp_path, command):
    site, file = tmp_path / "site", tmp_path / "lecture.html"
    file.write_text(deck_page(LECTURE), encoding="utf-8")
    command("--publish", site, file)
    for name in ("CNAME", "gatviz-pages/mine.js"):
        (site / name).write_text("mine")
    before = files_in(site)
    command("--publish", site)
    assert before.keys() - files_in(site).keys() == {site / "gatviz-pages/lecture-given.js"}


@pytest.mark.parametrize("name", ["index.html", "gatviz-pages/lesson-story.js"])
@pytest.mark.parametrize("change", [lambda _: b"", lambda _: b"\xff mine", b"edited ".__add__])
def test_a_file_that_is_not_as_we_wrote_it_stops_everything(tmp_path, name, change):
    publish(tmp_path)
    (tmp_path / name).write_bytes(change((tmp_path / name).read_bytes()))
    before = files_in(tmp_path)
    with pytest.raises(InputError, match=name):
        publish(tmp_path, LECTURE)
    assert files_in(tmp_path) == before


def test_a_checkout_with_other_line_endings_is_still_ours(tmp_path):
    publish(tmp_path)
    before = files_in(tmp_path)
    for path, data in before.items():
        path.write_bytes(data.replace(b"\n", b"\r\n"))
    publish(tmp_path)
    assert files_in(tmp_path) == before


def test_a_model_is_downloaded_only_when_asked(tmp_path, monkeypatch):
    load, said = Mock(return_value="The hub does not answer."), []
    monkeypatch.setattr(Loader, "on_disk", lambda _: None)
    monkeypatch.setattr(Loader, "load_now", load)
    monkeypatch.setattr(publishing, "loader_of", Loader)
    with only_lessons("story", "real-model"):
        publish(tmp_path, report=said.append)
        load.assert_not_called()
        assert "--download-models" in said[0]
        assert "real-model" not in (tmp_path / "index.html").read_text(encoding="utf-8")
        with pytest.raises(InputError, match="does not answer"):
            publish(tmp_path, download_models=True)


def test_a_lesson_that_ends_on_a_missing_model_is_published_up_to_there(tmp_path, monkeypatch):
    monkeypatch.setattr(Loader, "on_disk", lambda _: None)
    monkeypatch.setattr(publishing, "loader_of", Loader)
    said = []
    with only_lessons("windows"):
        publish(tmp_path, report=said.append, seconds=0)
    assert "ends before its model’s steps" in said[0]
    assert "real_model" not in (tmp_path / "gatviz-pages/lesson-windows.js").read_text()
    index = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert '"keys":["0","1","2","3"]' in index.replace(" ", "").replace("\\", "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--publish site scene.json", "only a lecture"),
        ("--publish lecture.json", "lecture.json: Not a directory"),
        ("--publish site --room", "no server"),
        ("--publish site --app-url my.app", "https://"),
        ("--download-models", "need --publish"),
    ],
)
def test_a_wrong_command_is_explained(command, tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "scene.json").write_text(write_scene(TOKENS))
    (tmp_path / "lecture.json").write_text(write_lecture(LECTURE), encoding="utf-8")
    with pytest.raises(SystemExit):
        command(*arguments.split())
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
