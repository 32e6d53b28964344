from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from trackers.core.model.limits import limits_of
from trackers.core.model.shapes import Between, Length, Name


@dataclass(frozen=True)
class Mat:
    name: Name
    heat: Annotated[int, Between(-30, 8, step=2)] | None
    dice: Annotated[tuple[Annotated[int, Between(1, 6)], ...], Length(0, 3)]


def test_every_number_and_list_has_its_limits_under_its_path():
    assert limits_of(mats=Mapping[str, Mat]) == {
        "mats.*.heat": Between(-30, 8, step=2),
        "mats.*.dice": Between(0, 3),
        "mats.*.dice.*": Between(1, 6),
    }
