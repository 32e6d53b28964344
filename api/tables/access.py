"""Join codes, link secrets and device tokens."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable

from api.stores.base import CREATOR, Invitation
from trackers.service.calls import Right

# Crockford's base 32, which has no look-alikes. Eight of these hold 40 bits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8
LOOK_ALIKES = str.maketrans("OIL", "011")

TABLE_ID = re.compile("[0-9a-f]{16}")

# A device's id starts with the letter of its kind.
PLAYER, WATCHER = "d", "w"


def has_right(device: str, right: Right) -> bool:
    return {"watch": True, "play": device.startswith(PLAYER), "create": device == CREATOR}[right]


def device_number(device: str) -> int:
    """A table numbers its devices and watch links in the order that they joined."""
    return int(device[1:])


def highest_number(devices: Iterable[str]) -> int:
    """The highest device number in an imported log, which may have any ids. At least 1."""
    found = (re.fullmatch(rf"[{PLAYER}{WATCHER}]([0-9]{{1,9}})", each) for each in devices)
    return max([1, *(int(each[1]) for each in found if each)])


def new_invitation() -> Invitation:
    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    return Invitation(code, secrets.token_hex(16).upper())


def new_token() -> str:
    return secrets.token_urlsafe(32)


def sha256(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def format_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"


def normalize_code(typed: str) -> str:
    """Ignore case, character width, look-alike letters, spaces and dashes."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(LOOK_ALIKES)
    return re.sub(r"[^0-9A-Z]", "", plain)


def is_secret(code: str) -> bool:
    return len(code) == 32
