import json
import os
import socket
import subprocess
import sys
import threading

import huggingface_hub
import pytest
import transformers

from gatviz import cli
from gatviz.topics.real_model import files
from gatviz.topics.real_model.catalogue import Listing, listed, parse_list
from gatviz.topics.real_model.loading import Loader
from tests.models.real import BERT, GPT2, loaded

SMALL = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}


def finished(loader):
    loader.start()
    for thread in threading.enumerate():
        if thread.name == "model loader":
            thread.join()
    return loader


def saved(folder, kind=transformers.BertForMaskedLM):
    kind(transformers.BertConfig(**SMALL)).save_pretrained(folder)
    loaded(BERT)[1].save_pretrained(folder)
    return Listing("mine", "Mine", folder)


def test_the_hosts_list(tmp_path):
    assert list(parse_list("")) == [BERT, GPT2]
    assert parse_list(" OFF ") == {}
    listings = parse_list(f"{GPT2}, someone/other,{tmp_path}/a/mine,{tmp_path}/b/mine,{GPT2}")
    assert list(listings) == [GPT2, "someone/other", "mine", "mine (4)"]
    assert listings["mine (4)"].folder == tmp_path / "b/mine"


@pytest.mark.parametrize("name", [BERT, GPT2])
def test_the_stated_size_is_the_hubs(name):
    listing = parse_list("")[name]
    sizes = files.sizes_on_hub(listing)
    assert round(sum(sizes.values()) / 1e6) == listing.megabytes
    assert [name for name in sizes if not name.endswith((".json", ".txt"))] == ["model.safetensors"]


def test_a_folder_loads_without_its_own_code(tmp_path):
    listing = saved(tmp_path)
    (tmp_path / "own.py").write_text("raise SystemError")
    config = json.loads((tmp_path / "config.json").read_text())
    config["auto_map"] = {"AutoConfig": "own.Config", "AutoModelForMaskedLM": "own.Model"}
    (tmp_path / "config.json").write_text(json.dumps(config))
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


def test_a_download_gives_its_size_first_then_its_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(files, "load", lambda folder: sorted(os.listdir(folder)))  # noqa: PTH208
    seen = []

    class Watched(Loader):
        def __setattr__(self, name, value):
            seen.append(value)
            super().__setattr__(name, value)

    loader = finished(Watched(Listing(BERT, "Mine")))
    assert (loader.model, loader.megabytes) == (None, 269)
    assert not list(tmp_path.rglob("model.safetensors"))
    assert "model.safetensors" in finished(loader).model
    assert len({text for text in seen if str(text).startswith("Downloading Mine")}) > 5
    assert "Downloading Mine: 269 of 269 MB…" in seen
    next(tmp_path.rglob("model.safetensors")).resolve().unlink()


def test_without_the_hub_a_downloaded_model_is_found_and_another_fails_clearly():
    loaded(BERT)
    script = f"""
from gatviz.topics.real_model import catalogue, files, loading
here, absent = catalogue.parse_list("{BERT},someone/absent").values()
print(files.on_disk(here) is not None)
loader = loading.Loader(absent)
loader._load()
print(loader.failure)
"""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}", "NO_PROXY": "*"}
        said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | hub)
    assert said.startswith(b"True")
    assert b"absent was not loaded. The server cannot reach the model hub" in said


def test_the_flag_wins_over_the_variable(monkeypatch):
    monkeypatch.setenv("GATVIZ_MODELS", "off")
    monkeypatch.setattr(sys, "argv", ["gatviz", "--models", GPT2])
    monkeypatch.setattr("streamlit.web.cli.main", lambda *arguments, **options: None)
    cli.main()
    assert list(listed()) == [GPT2]
