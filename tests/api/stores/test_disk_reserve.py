"""The room that is held back for a full disk."""

import sqlite3

import pytest

from api.stores.base import StoreDown
from api.stores.embedded.disk_reserve import RESERVE_BYTES, STEP_BYTES, DiskReserve


def fail(statement):
    db = sqlite3.connect(":memory:")
    try:
        db.executescript(f"PRAGMA max_page_count = 1; {statement}")
    except sqlite3.Error as error:
        raise StoreDown from error
    finally:
        db.close()


def test_room_is_given_up_only_for_a_lack_of_it_and_only_as_needed(tmp_path):
    spare, file = DiskReserve(tmp_path), tmp_path / "spare"
    spare.fill()
    with pytest.raises(StoreDown):
        spare.run_with_space(lambda: fail("NONSENSE"))
    assert file.stat().st_size == RESERVE_BYTES
    left = RESERVE_BYTES - 2 * STEP_BYTES
    spare.run_with_space(lambda: file.stat().st_size <= left or fail("CREATE TABLE t (a)"))
    assert file.stat().st_size == left
    with pytest.raises(StoreDown):
        spare.run_with_space(lambda: fail("CREATE TABLE t (a)"))
    assert file.stat().st_size == 0
