"""The CPU time and memory of a server's processes."""

import psutil


def processes(server):
    parent = psutil.Process(server.pid)
    return [parent, *parent.children(recursive=True)]


def cpu_seconds(server):
    return sum(sum(process.cpu_times()[:2]) for process in processes(server))


def memory(server):
    """RSS counts shared pages once per process. PSS, on Linux only, counts them once in all."""
    sizes = [process.memory_full_info() for process in processes(server)]
    kinds = (kind for kind in ("rss", "pss") if hasattr(sizes[0], kind))
    return ", ".join(
        f"{sum(getattr(size, kind) for size in sizes) / 1e6:.0f} MB {kind.upper()}"
        for kind in kinds
    )
