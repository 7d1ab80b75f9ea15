import json
import sys
import threading
from dataclasses import replace

import pytest
import transformers
from huggingface_hub import constants

from gatviz import cli
from gatviz.screens.real_model import files, loading, memory
from gatviz.screens.real_model.catalogue import Listing, listed, parse_list
from gatviz.screens.real_model.loading import Loader
from tests.models.real import BERT, GPT2, loaded, tiny
from tests.screens.real_model.hub import Hub

SMALL = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
MINE = Listing("someone/mine", "Mine")


@pytest.fixture
def hub(tmp_path, monkeypatch):
    hub = Hub(saved(tmp_path / "hub").folder)
    template = hub.url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", hub.url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    yield hub
    hub.close()


def finished(loader):
    loader.start()
    for thread in threading.enumerate():
        if thread.name == "model loader":
            thread.join()
    return loader


def saved(folder, kind=transformers.BertForMaskedLM, **options):
    kind(transformers.BertConfig(**SMALL)).save_pretrained(folder, **options)
    loaded(BERT)[1].save_pretrained(folder)
    return Listing("mine", "Mine", folder)


def configure(folder, **changes):
    file = folder / "config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | changes))


def test_the_hosts_list(tmp_path):
    assert list(parse_list("")) == [BERT, GPT2]
    assert parse_list(" OFF ") == {}
    listings = parse_list(f"{GPT2}, someone/other,{tmp_path}/a/mine,{tmp_path}/b/mine,{GPT2}")
    assert list(listings) == [GPT2, "someone/other", "mine", "mine (4)"]
    assert listings["mine (4)"].folder == tmp_path / "b/mine"


@pytest.mark.parametrize("name", [BERT, GPT2])
def test_the_stated_size_is_the_hubs(name):
    listing = parse_list("")[name]
    sizes = files.on_hub(listing, 60).sizes
    assert round(sum(sizes.values()) / 1e6) == listing.megabytes
    assert [name for name in sizes if not name.endswith((".json", ".txt"))] == ["model.safetensors"]


def test_a_folder_loads_without_its_own_code(tmp_path):
    listing = saved(tmp_path)
    (tmp_path / "own.py").write_text("raise SystemError")
    configure(tmp_path, auto_map={"AutoConfig": "own.Config", "AutoModelForMaskedLM": "own.Model"})
    assert finished(Loader(listing)).model.heads == 2


def test_faults_in_a_folder_are_named_and_can_be_retried(tmp_path):
    loader = Loader(saved(tmp_path, transformers.BertModel))
    assert "lack the weights that predict words" in finished(loader).failure
    (tmp_path / "model.safetensors").write_bytes(b"cut off")
    assert "could not be read" in finished(loader).failure
    (tmp_path / "model.safetensors").rename(tmp_path / "pytorch_model.bin")
    assert "no model.safetensors" in finished(loader).failure
    saved(tmp_path)
    assert finished(loader).model
    assert not loader.failure


@pytest.mark.parametrize(
    ("family", "said"), [("qwen3", ""), ("lfm2", "mix outside"), ("gpt_oss", "learned sinks")]
)
def test_a_host_can_list_any_family_that_the_page_can_show(tmp_path, family, said):
    tiny(family).save_pretrained(tmp_path)
    loaded(BERT)[1].save_pretrained(tmp_path)
    loader = finished(Loader(Listing("mine", "Mine", tmp_path)))
    assert said in loader.failure
    assert bool(loader.model) != bool(said)


def test_a_download_gives_its_size_first_and_then_needs_no_hub(hub):
    loader = Loader(MINE)
    assert loader.offer()[0] == "Look up Mine"
    assert finished(loader).offer()[0] == "Load Mine (2 MB)"
    assert hub.sent == ["config.json"]
    assert finished(loader).model.heads == 2

    hub.silent_on = "."
    restarted = Loader(MINE)
    label, detail = restarted.offer()
    assert label == "Load Mine"
    assert "nothing is downloaded" in detail
    assert finished(restarted).model


@pytest.mark.parametrize("xet", [False, True])
def test_each_byte_is_counted_once(hub, xet, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", not xet)
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 100_000)
    contents, counts = files.on_hub(MINE, 5), []
    files.download(MINE, contents, counts.append)
    assert hub.sent[-1] == ("model.safetensors over Xet" if xet else "model.safetensors")
    assert counts == sorted(counts)
    assert counts.count(sum(contents.sizes.values())) >= 2  # by a bar, and when the file is whole
    assert counts[-1] == sum(contents.sizes.values())


@pytest.mark.parametrize(
    ("silent_on", "patience", "said"),
    [
        (".", "LOOK_UP_SECONDS", "The model hub does not answer."),
        ("HEAD .*/config.json", "LOOK_UP_SECONDS", "The model hub does not answer."),
        ("GET .*safetensors", "STALL_SECONDS", "stopped answering during the download."),
    ],
)
def test_a_silent_hub_is_given_up_and_can_be_tried_again(hub, silent_on, patience, said):
    hub.silent_on, loader = silent_on, Loader(replace(MINE, megabytes=2))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, patience, 0.3)
        label, detail = finished(loader).offer()
    assert (label, loader.progress) == ("Try again", "")
    assert detail.endswith(said)
    hub.wake.set()
    assert finished(loader).model


def test_a_hub_that_cannot_be_reached_is_named(hub):
    hub.close()
    assert "cannot reach the model hub" in finished(Loader(MINE)).failure


def test_only_the_missing_shard_is_downloaded(hub):
    (hub.folder / "model.safetensors").unlink()
    saved(hub.folder, max_shard_size="500KB")
    listing = replace(MINE, megabytes=2)
    assert finished(Loader(listing)).model
    shard = max(files.on_disk(listing).glob("model-*"))
    shard.resolve().unlink()
    shard.unlink()
    hub.sent.clear()
    assert Loader(listing).offer()[0] == "Load Mine (2 MB)"
    assert finished(Loader(listing)).model
    assert hub.sent == [shard.name]


@pytest.mark.parametrize(
    ("changes", "without", "said"),
    [
        ({"is_encoder_decoder": True}, "", "an encoder and a decoder"),
        ({"architectures": ["BertForTokenClassification"]}, "", "weights that predict words"),
        ({"quantization_config": {"bits": 4}}, "", "quantized"),
        ({}, "model.safetensors", "no model.safetensors"),
        ({}, "tokenizer.json", "no tokenizer.json"),
    ],
)
def test_a_model_that_cannot_run_is_refused_before_its_download(hub, changes, without, said):
    configure(hub.folder, **changes)
    if without:
        (hub.folder / without).unlink()
    assert said in finished(Loader(replace(MINE, megabytes=2))).failure
    assert set(hub.sent) <= {"config.json"}


def test_a_model_that_would_not_fit_is_neither_downloaded_nor_read(hub, monkeypatch):
    monkeypatch.setattr(memory, "free_bytes", lambda: 153_000_000)
    folder = Listing("mine", "Mine", hub.folder)
    assert finished(Loader(folder)).model
    configure(hub.folder, dtype="bfloat16")
    for listing in folder, replace(MINE, megabytes=2):
        loader = finished(Loader(listing))
        assert loader.model is None
        assert "MB of memory, and this server’s limit leaves 153 MB" in loader.failure
    assert hub.sent == ["config.json"]


@pytest.mark.parametrize(
    ("groups", "limits", "free"),
    [
        ("0::/", {"memory.max": 1000}, 700),
        ("0::/", {"memory.max": "max"}, None),
        ("0::/a/b", {"a/memory.max": 500, "a/b/memory.max": 900}, 200),
        ("4:memory:/unseen/pod\n3:cpu:/\n0::/", {"memory/memory.limit_in_bytes": 800}, 500),
        ("0::/", {}, None),
    ],
)
def test_free_memory_is_the_tightest_limits(tmp_path, monkeypatch, groups, limits, free):
    monkeypatch.setattr(memory, "MOUNT", tmp_path)
    monkeypatch.setattr(memory, "GROUPS", tmp_path / "groups")
    memory.GROUPS.write_text(groups)
    for name, limit in limits.items():
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{limit}\n")
        stat = "anon 200\nfile 400\nfile_mapped 100\n"
        if "in_bytes" in name:
            stat = "rss 1\ntotal_cache 400\ntotal_rss 200\ntotal_mapped_file 100\n"
        file.with_name("memory.stat").write_text(stat)
    assert memory.free_bytes() == free


def test_the_flag_wins_over_the_variable(monkeypatch):
    monkeypatch.setenv("GATVIZ_MODELS", "off")
    monkeypatch.setattr(sys, "argv", ["gatviz", "--models", GPT2])
    monkeypatch.setattr("streamlit.web.cli.main", lambda *arguments, **options: None)
    cli.main()
    assert list(listed()) == [GPT2]
