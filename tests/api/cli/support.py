"""Helpers for running the `tablekeeper` command in a test."""


def error_message(result):
    """The command's error message. Fails if it raised an exception instead."""
    assert isinstance(result.exception, SystemExit), result.exception
    return result.stderr


def store_options(store_location):
    return [
        argument for name, value in store_location.items() for argument in (f"--{name}", str(value))
    ]
