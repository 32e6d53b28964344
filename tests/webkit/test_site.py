"""WebKit runs the rules."""

from tests.browser.support.static_site import build_site, serve_folder


def test_a_table_on_the_phone_takes_a_move_and_has_it_after_a_reload(new_phone, tmp_path):
    build_site(tmp_path)
    with serve_folder(tmp_path) as (address, _):
        phone = new_phone(address=address)
        phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
        phone.tap("Start")
        phone.expect_revision(0)
        phone.enter("Beginner")
        phone.reload()
        phone.expect_revision(1)
