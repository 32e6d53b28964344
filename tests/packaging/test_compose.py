"""Checks of compose.yaml that need no Docker."""

import re

import yaml

from tests.processes import ROOT


def test_the_key_and_the_port_have_no_defaults():
    """Compose stops at `${NAME?...}` or `${NAME:?...}` if the shell and .env both lack the name."""
    service = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["tablekeeper"]
    (port,) = service["ports"]
    assert re.fullmatch(r"\$\{TABLEKEEPER_PORT:\?[^}]+\}:8000", port)
    assert re.fullmatch(r"\$\{TABLEKEEPER_KEY\?[^}]+\}", service["environment"]["TABLEKEEPER_KEY"])
    assert ".env" in (ROOT / ".gitignore").read_text().replace("/", "").split()
