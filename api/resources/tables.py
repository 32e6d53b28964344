"""Starting, joining and deleting tables."""

from typing import Any

import segno
from flask import request
from flask_restx import Namespace, Resource

from api import access
from api.bodies import JoinRequest, PastQuery, TableRequest
from api.network import url_for_phones
from api.problems import Failure
from api.replies import CreatedTable, GameId, Invite, Joined, TableView
from api.routing import operation
from api.services import services
from api.stores.base import CREATOR
from api.tables import Table
from api.throttle import JOIN_ATTEMPTS
from trackers.core.game import Game
from trackers.core.shapes import Malformed

routes = Namespace("tables", "Starting and joining", path="/")

LONGEST_HOST = 253 + len(":65535")


@routes.route("/tables")
class TableList(Resource):
    @operation({201: CreatedTable}, body=TableRequest)
    def post(self, game: Game[Any], body: TableRequest) -> CreatedTable:
        """Start a table"""
        opening = body.opening(game)
        return services().tables.create(game, opening, (), opening)


@routes.route("/joins")
class Joins(Resource):
    @operation({201: Joined}, body=JoinRequest)
    def post(self, body: JoinRequest) -> Joined:
        """Get this device a token for a table"""
        code = access.as_stored(body.code)
        # A link's secret cannot be guessed, so one guesser cannot keep a hall from scanning.
        if not access.is_secret(code):
            services().throttle.count(JOIN_ATTEMPTS)
        return services().tables.join(code)


@routes.route("/tables/<id>")
class OneTable(Resource):
    @operation({200: TableView}, query=PastQuery)
    def get(self, table: Table, query: PastQuery) -> TableView:
        """Get a table's state"""
        state = table.state_before(query.before)
        return TableView(table.id, GameId(table.game.id), table.revision, state, table.device)

    @operation({204: None})
    def delete(self, table: Table) -> None:
        """Delete a table for good, with its creator's token"""
        if table.device != CREATOR:
            raise Failure(403, "creator_only")
        table.store.delete(table.id)


@routes.route("/tables/<id>/invitation")
class TableInvitation(Resource):
    @operation({200: Invite})
    def get(self, table: Table) -> Invite:
        """Get the join code, link and QR code"""
        invitation = table.store.invitation(table.id)
        if invitation is None:
            raise Failure(404, "no_such_table")
        # Werkzeug gives an invalid Host as an empty one.
        if not 0 < len(request.host) <= LONGEST_HOST:
            raise Malformed("Host", "not_a_host")
        address = services().public_url or url_for_phones(request.url_root, services().bound_to)
        # The secret is in the fragment, which browsers send to no server and no log.
        link = address and f"{address}#join={invitation.secret}"
        qr = link and segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True)
        return Invite(access.as_shown(invitation.code), link, qr)
