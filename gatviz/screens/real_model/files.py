"""A listed model's files: on disk, from the hub, and read into a `LanguageModel`."""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from gatviz.models.language_model import LanguageModel
from gatviz.scene.model import InputError
from gatviz.screens.real_model.catalogue import Listing

# Nothing else is downloaded: no code, and no pickle.
_CONFIG, _WEIGHTS, _INDEX = "config.json", "model.safetensors", "model.safetensors.index.json"
_SETTINGS = (_CONFIG, "tokenizer_config.json", "special_tokens_map.json", "vocab.json")
_VOCABULARIES = ("tokenizer.json", "vocab.txt", "merges.txt", "tokenizer.model")
_NO_WORDS = "Its files lack the weights that predict words."


@dataclass(frozen=True)
class Contents:
    """Of a model that gatviz can run, on the hub or in a folder."""

    config: dict[str, Any]
    sizes: dict[str, int]  # each file's bytes, in the order to download them

    @classmethod
    def checked(
        cls, names: Collection[str], path_of: Callable[[str], Path], size_of: Callable[[str], int]
    ) -> "Contents":
        """From all the files that there are. Only the config and the shards' index are read."""
        weights = _weights(names, path_of)
        if lacking := _lacking(names, weights):
            raise InputError(f"It has no {lacking}.")
        # The weights come last, so that a folder which has them is whole.
        wanted = [name for name in (*_SETTINGS, *_VOCABULARIES, *weights) if name in names]
        config = json.loads(path_of(_CONFIG).read_bytes())
        contents = cls(config, {name: size_of(name) for name in wanted})
        if config.get("is_encoder_decoder"):
            raise InputError("It has an encoder and a decoder, and this page shows one text.")
        if config.get("quantization_config"):
            raise InputError("Its weights are quantized, which gatviz cannot run.")
        return contents

    @property
    def bytes_when_loaded(self) -> int:
        """Weights in half precision are read into float32."""
        half = self.config.get("dtype", self.config.get("torch_dtype")) in ("float16", "bfloat16")
        return sum(self.sizes.values()) * (2 if half else 1)


def on_disk(listing: Listing) -> Path | None:
    """The model's folder, if it needs no download. This asks no other host."""
    from huggingface_hub import try_to_load_from_cache

    if listing.folder:
        return listing.folder
    config = try_to_load_from_cache(listing.name, _CONFIG)
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    names = _names_in(folder)
    return None if _lacking(names, _weights(names, folder.joinpath)) else folder


def in_folder(folder: Path) -> Contents:
    return Contents.checked(
        _names_in(folder), folder.joinpath, lambda name: (folder / name).stat().st_size
    )


def on_hub(listing: Listing, timeout: float) -> Contents:
    from huggingface_hub import HfApi, hf_hub_download

    found = HfApi().model_info(listing.name, timeout=timeout)
    contents = Contents.checked(
        {file.rfilename for file in found.siblings or []},
        path_of=lambda name: Path(hf_hub_download(listing.name, name)),
        size_of=lambda name: hf_hub_download(listing.name, name, dry_run=True).file_size or 0,
    )
    # A model saved with no head may still predict with its embeddings.
    saved_as = " ".join(contents.config.get("architectures") or [])
    if re.search("Classification|QuestionAnswering|MultipleChoice", saved_as):
        raise InputError(_NO_WORDS)
    return contents


def download(listing: Listing, contents: Contents, report: Callable[[int], None]) -> Path:
    """`report` is told how many bytes have arrived."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    finished = furthest = 0

    class Progress(tqdm):
        """Xet counts a file on two bars, as it arrives and as it is written. The further counts."""

        counted = 0

        def update(self, n: Any = 1) -> None:
            nonlocal furthest
            self.counted += int(n)
            furthest = max(furthest, min(self.counted, size))
            report(finished + furthest)

    for name, size in contents.sizes.items():
        path = hf_hub_download(listing.name, name, tqdm_class=Progress)
        finished, furthest = finished + size, 0
        report(finished)
    return Path(path).parent


def load(folder: Path, contents: Contents) -> LanguageModel:
    from transformers import AutoModelForCausalLM, AutoModelForMaskedLM, AutoTokenizer
    from transformers.models.auto import modeling_auto as known

    family, is_decoder = contents.config.get("model_type"), contents.config.get("is_decoder")
    causal = bool(is_decoder) or family not in known.MODEL_FOR_MASKED_LM_MAPPING_NAMES
    if causal and family not in known.MODEL_FOR_CAUSAL_LM_MAPPING_NAMES:
        raise InputError(f"transformers has no model of type {family} that predicts words.")
    safely: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
    kind: Any = AutoModelForCausalLM if causal else AutoModelForMaskedLM
    model, loading = kind.from_pretrained(
        folder, use_safetensors=True, dtype=torch.float32, output_loading_info=True, **safely
    )
    if loading["missing_keys"]:  # transformers would fill them with random numbers
        raise InputError(_NO_WORDS)
    tokenizer = AutoTokenizer.from_pretrained(folder, **safely)
    try:
        loaded = LanguageModel(model, tokenizer)
    except ValueError as error:  # a cause may name the server's paths
        raise error if error.__cause__ else InputError(f"gatviz {error}.") from None
    if loaded.has_sinks:
        raise InputError("Its attention has learned sinks, which this page’s softmax lacks.")
    if not (loaded.causal or loaded.gap):
        raise InputError("It is not causal, and has no token for a gap, so it predicts no word.")
    return loaded


def _names_in(folder: Path) -> set[str]:
    return {file.name for file in folder.glob("*") if file.is_file()}


def _weights(names: Collection[str], path_of: Callable[[str], Path]) -> list[str]:
    """The one file of weights, or else an index and the shards that it names."""
    if _WEIGHTS in names or _INDEX not in names:
        return [_WEIGHTS]
    shards = set(json.loads(path_of(_INDEX).read_bytes())["weight_map"].values())
    if not all(shard.endswith(".safetensors") for shard in shards):
        return [_WEIGHTS]
    return [_INDEX, *sorted(shards)]


def _lacking(names: Collection[str], weights: list[str]) -> str | None:
    vocabulary = next((name for name in _VOCABULARIES if name in names), _VOCABULARIES[0])
    return next((name for name in (_CONFIG, *weights, vocabulary) if name not in names), None)
