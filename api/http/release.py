"""Which rules this server runs. A phone that has the very same may judge for itself."""

import hashlib
from pathlib import Path

import trackers


def _digest() -> str:
    """As web/rulesPlugin.ts works it out for the files that it packs."""
    root = Path(trackers.__file__).parent
    files = (path for path in root.rglob("*") if path.suffix in (".py", ".toml", ".json"))
    named = sorted((path.relative_to(root.parent).as_posix(), path) for path in files)
    content = b"".join(b"%s\0%s\0" % (name.encode(), path.read_bytes()) for name, path in named)
    return hashlib.sha256(content).hexdigest()[:16]


RULES_HEADER = "Tablekeeper-Rules", _digest()
