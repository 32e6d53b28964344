"""The room that is held back for a full disk."""

import sqlite3

import pytest

from api.stores.base import StoreDown
from api.stores.embedded.disk_reserve import SPARE_BYTES, STEP_BYTES, Spare


def fail(statement):
    db = sqlite3.connect(":memory:")
    try:
        db.executescript(f"PRAGMA max_page_count = 1; {statement}")
    except sqlite3.Error as error:
        raise StoreDown from error
    finally:
        db.close()


def test_room_is_given_up_only_for_a_lack_of_it_and_only_as_needed(tmp_path):
    spare, file = Spare(tmp_path), tmp_path / "spare"
    spare.fill()
    with pytest.raises(StoreDown):
        spare.spend_on(lambda: fail("NONSENSE"))
    assert file.stat().st_size == SPARE_BYTES
    left = SPARE_BYTES - 2 * STEP_BYTES
    spare.spend_on(lambda: file.stat().st_size <= left or fail("CREATE TABLE t (a)"))
    assert file.stat().st_size == left
    with pytest.raises(StoreDown):
        spare.spend_on(lambda: fail("CREATE TABLE t (a)"))
    assert file.stat().st_size == 0
