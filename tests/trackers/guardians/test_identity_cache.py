from tests.trackers.guardians.scenario import fight
from trackers.guardians.engine.combat_view.active_abilities import view_of
from trackers.guardians.identity_cache import identity_cache


def test_only_the_same_object_gets_a_cached_result():
    copy_of, value = identity_cache(2)(list), [1]
    assert copy_of(value) is copy_of(value)
    assert copy_of([1]) is not copy_of(value)


def test_an_object_never_gets_the_result_of_a_deleted_one():
    # Python gives the id of a deleted list to the next new list.
    total_of = identity_cache(2)(sum)
    assert [total_of([number]) for number in range(10)] == list(range(10))


def test_each_state_has_its_own_view_of_the_combat():
    table = fight()
    before = table.state
    assert view_of(before) is view_of(before)
    after = table.match("zombie", "archer").state
    assert (list(view_of(before).fighters), list(view_of(after).fighters)) == ([], ["f1", "f2"])
