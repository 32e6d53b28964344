"""The `tablekeeper` command's entry point."""

import gc


def main() -> None:
    # Collect rarely: start-up objects live on, and reference counting frees a request's.
    gc.set_threshold(20_000)

    from gevent import monkey

    # This has to come before anything imports ssl or threading.
    monkey.patch_all()

    from api.cli.commands import tablekeeper

    tablekeeper()
