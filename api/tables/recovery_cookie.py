"""The value of the cookie that survives when a browser clears its storage.

Over HTTPS it has the phone's tokens. Over plain HTTP other servers on the host may receive it, so
it has only claims. A claim is a hash that identifies the phone's device at one table.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from api.tables import access

# A browser drops a cookie of more than 4,096 bytes with its attributes, and a table takes up to 67.
MAX_TABLES = 58
WATCH = ".watch"
TOKEN = re.compile(rf"({access.TABLE_ID.pattern}(?:\{WATCH})?):([\w-]{{43}})", re.ASCII)
CLAIM = re.compile(rf"({access.TABLE_ID.pattern})~([0-9a-f]{{32}})")


def claim_for(table: str, token_hash: str) -> str:
    return access.sha256(f"claim {table} {token_hash}")[:32]


@dataclass(frozen=True)
class Cookie:
    """Both are keyed by table, the most important first."""

    tokens: Mapping[str, str]
    claims: Mapping[str, str]

    @classmethod
    def parse(cls, value: str, *, without: Collection[str]) -> "Cookie":
        def pairs(pattern: re.Pattern[str]) -> dict[str, str]:
            found = (pattern.fullmatch(each) for each in value.split("|")[:MAX_TABLES])
            return {pair[1]: pair[2] for pair in found if pair and pair[1] not in without}

        return cls(pairs(TOKEN), pairs(CLAIM))

    def value(self, *, is_secure: bool) -> str:
        """Each token is written as its claim unless the cookie is sent only over HTTPS."""
        tokens = (
            f"{key}:{token}" if is_secure else f"{key}~{claim_for(key, access.sha256(token))}"
            for key, token in self.tokens.items()
            if TOKEN.fullmatch(f"{key}:{token}") and (is_secure or not key.endswith(WATCH))
        )
        claims = (f"{id}~{claim}" for id, claim in self.claims.items() if id not in self.tokens)
        return "|".join([*tokens, *claims][:MAX_TABLES])
