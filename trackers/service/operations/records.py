"""Reading a table's log, score and statistics."""

from dataclasses import replace

from trackers.core.history.card_earnings import cards_held, sum_card_earnings
from trackers.core.history.playing_time import PlayingTime, playing_time
from trackers.core.model.forecast import Forecasts
from trackers.core.model.score import Score
from trackers.service.calls import Call, Reply, operation
from trackers.service.replies import Earnings, LogPage, Standings
from trackers.service.requests import LogQuery, PastQuery
from trackers.service.spreadsheet import score_csv
from trackers.service.table import Table


@operation("GET", "/tables/<id>/log", "TableLog", {200: LogPage}, query=LogQuery)
def log(call: Call, table: Table, query: LogQuery) -> LogPage:
    """Get a page of the log"""
    entries = table.with_text(table.page(query.after, query.limit), call.translator)
    last = query.after + len(entries)
    return LogPage(table.revision, entries, last if last < table.revision else None, table.status)


@operation("GET", "/tables/<id>/score", "TableScore", {200: Score})
def score(call: Call, table: Table) -> Score:
    """Get the current score"""
    return table.log.score()


@operation("GET", "/tables/<id>/standings", "TableStandings", {200: Standings}, query=PastQuery)
def standings(call: Call, table: Table, query: PastQuery) -> Standings:
    """Get everyone's figure for each race, such as a milestone or an award"""
    state = table.state_before(query.before)
    return call.host.run_long(lambda: Standings(tuple(table.game.standings(state))))


@operation("GET", "/tables/<id>/score.csv", "ScoreFile", {200: "text/csv"})
def score_file(call: Call, table: Table) -> Reply:
    """Get the score sheet for a spreadsheet"""
    names = {seat: table.state.players[seat].name for seat in table.state.seats_from("p1")}
    sheet = table.run_on_amendable_log(
        lambda amendable: score_csv(
            amendable.log.score(), names, call.translator, amendable.timeline.steps
        )
    )
    return Reply(200, sheet, "text/csv", f"{table.game.id}-{table.id}.csv")


@operation("GET", "/tables/<id>/earnings", "TableEarnings", {200: Earnings})
def card_earnings(call: Call, table: Table) -> Earnings:
    """List what each card has added to its owner's numbers, and what it cost"""

    def is_card(id: str) -> bool:
        return table.game.card_name(table.state, id) is not None

    earned = table.run_on_amendable_log(
        lambda amendable: sum_card_earnings(amendable.steps(), is_card)
    )
    describe = call.translator.explainer.format_earning
    earned = tuple(replace(each, text=describe(each.key, each.amount)) for each in earned)
    return Earnings(earned, cards_held(table.state, is_card))


@operation("GET", "/tables/<id>/time", "TableTime", {200: PlayingTime})
def time(call: Call, table: Table) -> PlayingTime:
    """Get the playing time, and each player's share of it"""
    return table.run_on_log(lambda log: playing_time(table.game, table.state.players, log))


@operation("GET", "/tables/<id>/forecasts", "TableForecasts", {200: Forecasts}, query=PastQuery)
def forecasts(call: Call, table: Table, query: PastQuery) -> Forecasts:
    """List what each coming event would do to each player, as things stand"""
    state = table.state_before(query.before)
    return call.host.run_long(lambda: Forecasts(tuple(table.game.forecasts(state))))
