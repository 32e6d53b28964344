"""Only the two registries, and the formats files that know old shapes, may name a game."""

import re

from tests.processes import ROOT
from trackers.registry import GAME_IDS

SOURCES = "*.toml *.py api/**/*.py trackers/**/* web/*.* web/simulation/* web/src/**/*"
GENERATED_OR_TEST = re.compile(r"(schema\.ts|package-lock\.json|\.test\.ts|\.pyc)$|/testing/")
ALLOWED = re.compile(r"(trackers|web/src/games)/registry\.\w+|.*/formats\.\w+")
# It matches "MarsState" and "round_mars", but not "marshmallow".
GAME_NAME = re.compile(
    "|".join(
        rf"(?<![a-z]){id}(?![a-z])|{id.title()}(?![a-z])|(?<![A-Z]){id.upper()}(?![A-Z])"
        for id in GAME_IDS
    )
)


def test_no_shared_source_file_names_a_game():
    files = [file for pattern in SOURCES.split() for file in ROOT.glob(pattern) if file.is_file()]
    shared = [
        path
        for path in (file.relative_to(ROOT) for file in files)
        if set(path.parts).isdisjoint(GAME_IDS) and not GENERATED_OR_TEST.search(path.as_posix())
    ]
    naming = {
        path.as_posix()
        for path in shared
        if GAME_NAME.search(f"{path} {(ROOT / path).read_text('utf-8')}")
    }
    assert {"trackers/registry.py", "web/src/games/registry.ts"} <= naming
    assert {path for path in naming if not ALLOWED.fullmatch(path)} == set()
