"""A listed model's files: on disk, from the hub, and read into a `LanguageModel`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from gatviz.models.language_model import LanguageModel, check_family
from gatviz.scene.model import InputError
from gatviz.topics.real_model.catalogue import Listing

_WEIGHTS = ("model.safetensors", "model.safetensors.index.json")  # whole, or in shards
_VOCABULARIES = ("tokenizer.json", "vocab.txt", "merges.txt", "tokenizer.model")
_SETTINGS = ("config.json", "tokenizer_config.json", "special_tokens_map.json", "vocab.json")
_WANTED = (*_SETTINGS, *_VOCABULARIES, "model-*.safetensors", *_WEIGHTS)  # no code, and no pickle


def on_disk(listing: Listing) -> Path | None:
    """The model's folder, if it needs no download. This asks no other host."""
    from huggingface_hub import try_to_load_from_cache

    if listing.folder:
        return listing.folder
    config = try_to_load_from_cache(listing.name, "config.json")
    if isinstance(config, str) and not _lacking(Path(config).parent):
        return Path(config).parent
    return None


def sizes_on_hub(listing: Listing) -> dict[str, int]:
    """The bytes of each file to download."""
    from huggingface_hub import snapshot_download

    files = snapshot_download(listing.name, allow_patterns=list(_WANTED), dry_run=True)
    sizes = {file.filename: file.file_size or 0 for file in files}
    if not sizes.keys() & _WEIGHTS:
        raise InputError("It has no weights in safetensors, the only format that gatviz loads.")
    return sizes


def download(listing: Listing, sizes: dict[str, int], report: Callable[[int], None]) -> Path:
    """`report` is told how many bytes have arrived."""
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    arrived = 0

    class Progress(tqdm):
        def update(self, n: Any = 1) -> None:
            nonlocal arrived
            arrived += int(n)
            report(arrived)

    # The weights come last, so that a folder which has them is whole.
    for name in sorted(sizes, key=lambda name: (name in _WEIGHTS, sizes[name])):
        before = arrived
        path = hf_hub_download(listing.name, name, tqdm_class=Progress)
        arrived = before + sizes[name]
    return Path(path).parent


def load(folder: Path) -> LanguageModel:
    from transformers import (
        AutoModelForCausalLM,
        AutoModelForMaskedLM,
        AutoTokenizer,
        PreTrainedConfig,
    )

    if lacking := _lacking(folder):
        raise InputError(f"Its folder has no {lacking}.")
    safely: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
    config, _ = PreTrainedConfig.get_config_dict(folder, local_files_only=True)
    family = str(config.get("model_type"))
    try:
        check_family(family, "it")
    except ValueError as error:
        raise InputError(f"gatviz {error}.") from None
    causal = family in ("gpt2", "llama") or config.get("is_decoder")
    kind: Any = AutoModelForCausalLM if causal else AutoModelForMaskedLM
    model, loading = kind.from_pretrained(
        folder, use_safetensors=True, dtype=torch.float32, output_loading_info=True, **safely
    )
    if loading["missing_keys"]:  # transformers would fill them with random numbers
        raise InputError("Its files lack the weights that predict words.")
    return LanguageModel(model, AutoTokenizer.from_pretrained(folder, **safely))


def _lacking(folder: Path) -> str | None:
    for names in ("config.json",), _WEIGHTS, _VOCABULARIES:
        if not any((folder / name).is_file() for name in names):
            return names[0]
    return None
