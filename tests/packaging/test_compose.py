"""Compose's file, as far as it can be judged without Docker."""

import re

import yaml

from tests.processes import ROOT


def test_no_default_can_drop_the_key_or_publish_the_port():
    """Compose stops at `${NAME?...}` or `${NAME:?...}` if the shell and .env both lack the name."""
    service = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["tablekeeper"]
    (port,) = service["ports"]
    assert re.fullmatch(r"\$\{TABLEKEEPER_PORT:\?[^}]+\}:8000", port)
    assert re.fullmatch(r"\$\{TABLEKEEPER_KEY\?[^}]+\}", service["environment"]["TABLEKEEPER_KEY"])
    assert ".env" in (ROOT / ".gitignore").read_text().replace("/", "").split()
