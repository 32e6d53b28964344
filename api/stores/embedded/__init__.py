"""The store that needs no set-up: one SQLite file, for one server process."""

from api.stores.embedded.database import lock_folder
from api.stores.embedded.store import EmbeddedStore

__all__ = ["EmbeddedStore", "lock_folder"]
