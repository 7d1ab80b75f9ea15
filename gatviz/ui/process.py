"""Settings for the whole server process."""

import ctypes
import gc
import platform
from functools import cache

import torch

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_LARGE_BYTES = 2**20


@cache
def tune_process() -> None:
    torch.set_num_threads(1)  # visitors are threads already, and the tensors are small
    gc.freeze()  # spare the collector the imports, on hosts that collect after every run
    _give_back_large_blocks()


def _give_back_large_blocks() -> None:
    """Or glibc keeps freed tensors in each thread's arena, and every visitor's peak adds up."""
    if platform.libc_ver()[0] == "glibc":
        for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, _LARGE_BYTES)


def limit_this_thread() -> None:
    """Each run is a new thread, where torch's limit holds only once it has been asked for."""
    torch.get_num_threads()
