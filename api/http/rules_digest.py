"""A digest of this server's rules. A phone with the same digest may judge moves itself."""

import hashlib
from pathlib import Path

import trackers


def _digest() -> str:
    """Must match the digest in web/rulesPlugin.ts."""
    root = Path(trackers.__file__).parent
    files = (path for path in root.rglob("*") if path.suffix in (".py", ".toml", ".json"))
    named = sorted((path.relative_to(root.parent).as_posix(), path) for path in files)
    content = b"".join(b"%s\0%s\0" % (name.encode(), path.read_bytes()) for name, path in named)
    return hashlib.sha256(content).hexdigest()[:16]


RULES_HEADER = "Tablekeeper-Rules", _digest()
