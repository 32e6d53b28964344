"""The `tablekeeper` command's entry point."""


def main() -> None:
    from gevent import monkey

    # This has to come before anything imports ssl or threading.
    monkey.patch_all()

    from api.cli.commands import tablekeeper

    tablekeeper()
