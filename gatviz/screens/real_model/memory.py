"""How much memory the process may still take, where Linux limits it, as in a container."""

from collections.abc import Iterator
from pathlib import Path

GROUPS, MOUNT = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")

# The file of the limit, and the lines of memory.stat that are in use. Files that are cached but
# not mapped are left out, as the kernel drops them to make room.
_VERSION_2 = "memory.max", ("anon", "file_mapped")
_VERSION_1 = "memory.limit_in_bytes", ("total_rss", "total_mapped_file")


def free_bytes() -> int | None:
    """Under the tightest limit of the process's control group and those above it, if any."""
    return min(_free_in_each_group(), default=None) if GROUPS.is_file() else None


def _free_in_each_group() -> Iterator[int]:
    for line in GROUPS.read_text().splitlines():
        _, controllers, path = line.split(":", 2)
        if controllers not in ("", "memory"):
            continue
        limit_name, in_use = _VERSION_1 if controllers else _VERSION_2
        own = Path(path.lstrip("/"))
        for group in own, *own.parents:
            folder = MOUNT / controllers / group
            try:
                limit, stat = (
                    (folder / limit_name).read_text(),
                    (folder / "memory.stat").read_text(),
                )
            except OSError:  # a container sees only some of the groups
                continue
            if limit.strip() != "max":
                used = dict(map(str.split, stat.splitlines()))
                yield max(0, int(limit) - sum(int(used.get(name, 0)) for name in in_use))
