"""WebKit runs the rules."""

from tests.browser.support.site import build, served


def test_a_table_on_the_phone_takes_a_move_and_has_it_after_a_reload(new_phone, tmp_path):
    build(tmp_path)
    with served(tmp_path) as (address, _):
        phone = new_phone(address=address)
        phone.start("Terraforming Mars", ["Ada", "Ben"])
        phone.tap("Start")
        phone.reaches(0)
        phone.enter("Beginner")
        phone.reload()
        phone.reaches(1)
