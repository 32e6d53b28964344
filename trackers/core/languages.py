"""The list of languages, and the loading of their `words/<language>.toml` files."""

import json
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

ENGLISH = "en"
# The app reads the same file, which gives each tag the language's own name.
_LIST = files("trackers") / "languages.json"
LANGUAGES: tuple[str, ...] = tuple(json.loads(_LIST.read_text("utf-8")))


@cache
def load_words(package: str, language: str) -> dict[str, str]:
    """The texts that a package has in one language, by "section.code"."""
    words = {}
    for file in _find_files(files(package), f"{language}.toml"):
        for section, texts in tomllib.loads(file.read_text("utf-8")).items():
            for code, text in texts.items():
                # A name may come with its reading, which is used for searching.
                if isinstance(text, list):
                    text, words[f"{section}_reading.{code}"] = text
                words[f"{section}.{code}"] = text
    return words


def _find_files(folder: Traversable, name: str) -> Iterator[Traversable]:
    """Searches every `words` folder. Path.rglob would find nothing in a zip."""
    for child in sorted(folder.iterdir(), key=lambda child: child.name):
        if child.name == "words" and (child / name).is_file():
            yield child / name
        elif child.is_dir():
            yield from _find_files(child, name)
