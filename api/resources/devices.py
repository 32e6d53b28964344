"""Joining and watching a table, and managing its devices."""

import segno
from flask import request
from flask_restx import Namespace, Resource

from api.http.addresses import url_for_phones
from api.http.context import context
from api.http.operations import operation
from api.http.rate_limits import WRONG_CODES
from api.resources.shapes import Devices, Invite, Joined, JoinRequest, SeatRequest, Watcher
from api.stores.base import CREATOR, Invitation
from api.tables import access, rematches
from trackers.core.model.shapes import Malformed
from trackers.core.rules.seats import require_seat
from trackers.service.problems import Failure
from trackers.service.table import Table

routes = Namespace("devices", "Joining and watching", path="/")

LONGEST_HOST = 253 + len(":65535")


@routes.route("/joins")
class Joins(Resource):
    @operation({201: Joined}, body=JoinRequest)
    def post(self, body: JoinRequest) -> Joined:
        """Get this device a token for a table"""
        code = access.normalize_code(body.code)
        # A link's secret cannot be guessed, so it has no rate limit that a guesser could use up.
        if access.is_secret(code):
            return Joined(*context().tables.join(code, body.tokens))
        with context().throttle.guess(WRONG_CODES):
            return Joined(*context().tables.join(code, body.tokens))


@routes.route("/tables/<id>/invitation")
class TableInvitation(Resource):
    @operation({200: Invite})
    def get(self, table: Table) -> Invite:
        """Get the join code, link and QR code"""
        invitation = context().tables.store.invitation(table.id)
        if invitation is None:
            raise Failure(404, "no_such_table")
        return _invite(_address(), invitation)

    @operation({201: Invite}, right="create")
    def post(self, table: Table) -> Invite:
        """Replace the join code and link; devices that have joined stay"""
        return _invite(_address(), context().tables.replace_invitation(table.id))


@routes.route("/tables/<id>/watchers")
class Watchers(Resource):
    @operation({201: Watcher})
    def post(self, table: Table) -> Watcher:
        """Make a token, and a link, that can read the table and never write to it"""
        address = _address()
        device, token = context().tables.add_watcher(table.id, table.device)
        return Watcher(device, token, *_link(address, f"watch={table.id}.{token}"))


@routes.route("/tables/<id>/devices")
class DeviceList(Resource):
    @operation({200: Devices})
    def get(self, table: Table) -> Devices:
        """List the devices and watch links, oldest first"""
        tables = context().tables
        devices = sorted(tables.store.devices(table.id), key=access.device_number)
        seats = {id: seat for id, seat in tables.seats(table.id).items() if id in devices}
        return Devices(tuple(devices), seats, tables.makers(table.id))


@routes.route("/tables/<id>/seat")
class OwnSeat(Resource):
    @operation({204: None}, body=SeatRequest)
    def put(self, table: Table, body: SeatRequest) -> None:
        """Set this device's players. It may still enter a move for anyone"""
        for index, player in enumerate(body.players):
            require_seat(table.state, player, f"players.{index}")
        context().tables.set_seats(table.id, table.device, tuple(sorted(set(body.players))))


@routes.route("/tables/<id>/devices/<device>")
class OneDevice(Resource):
    @operation({204: None}, right="create")
    def delete(self, table: Table, device: str) -> None:
        """Remove a watch link, or a device and its links. To keep it out, replace the code too"""
        if device == CREATOR:
            raise Failure(409, "creator_stays")
        if device not in context().tables.store.devices(table.id):
            raise Failure(404, "no_such_device")
        rematches.remove_device_everywhere(context().tables, table.id, device)


def _address() -> str | None:
    # Werkzeug gives an invalid Host as an empty one.
    if not 0 < len(request.host) <= LONGEST_HOST:
        raise Malformed("Host", "not_a_host")
    return context().public_url or url_for_phones(request.url_root, context().bound_to)


def _invite(address: str | None, invitation: Invitation) -> Invite:
    return Invite(access.format_code(invitation.code), *_link(address, f"join={invitation.secret}"))


def _link(address: str | None, fragment: str) -> tuple[str | None, str | None]:
    """Secrets go in the fragment, which browsers never send to a server."""
    link = address and f"{address}#{fragment}"
    return link, link and segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True)
