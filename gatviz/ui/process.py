"""Settings for the whole server process."""

import gc
from functools import cache

import torch


@cache
def tune_process() -> None:
    torch.set_num_threads(1)  # visitors are threads already, and the tensors are small
    gc.freeze()  # spare the collector the imports, on hosts that collect after every run


def limit_this_thread() -> None:
    """Each run is a new thread, where torch's limit holds only once it has been asked for."""
    torch.get_num_threads()
