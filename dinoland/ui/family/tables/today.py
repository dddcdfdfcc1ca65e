"""What the family opens on: who has played today, and who is waiting for the player."""

from collections.abc import Iterator

from markupsafe import Markup

from dinoland.match.daily import daily
from dinoland.match.record import OPEN_SEAT, Setup
from dinoland.match.replay import replay
from dinoland.match.standings import Result, rank, table
from dinoland.pictures.markup import classes, tag
from dinoland.pictures.tokens import avatar
from dinoland.records.codes.links import record_address, seed_address
from dinoland.records.stored.arrivals import recent_arrivals
from dinoland.records.stored.deals import as_known, deal_table, with_practice_marked
from dinoland.ui.core.actions import Action
from dinoland.ui.core.context import Context
from dinoland.ui.game.game import game_address
from dinoland.ui.game.opening import has_finished
from dinoland.ui.widgets.controls import button
from dinoland.ui.widgets.frames import card
from dinoland.ui.widgets.lists import entries, entry
from dinoland.ui.widgets.standings import face_of, face_of_id, medal_of, points
from dinoland.words.names import deal_name, named_results, seat_name, with_labels

_MOST_FACES = 12
_MOST_WAITING = 5


def _person(context: Context, result: Result, *, has_played: bool) -> Markup:
    say = context.say
    name = say("common.you") if context.store.is_players(result) else seat_name(say, result.seat)
    score = medal_of(say, result), tag("b", with_labels(say, points(say, result), result.seat._replace(late=False)))
    state = tag("span", score if has_played else say("family.not-yet"))
    face = face_of(result, context.store.player)
    return tag("li", face, tag("bdi", name), state, class_=classes("person", away=not has_played))


def _faces(context: Context, recent: list[Result]) -> Markup:
    """Those who have played come first, and then whoever else has played this week or last."""
    say, store, today = context.say, context.store, daily(context.today)
    named, people = named_results(say, recent, store.is_players), dict[int, Markup]()
    for ranking in table(one for one in named if one.record.setup == today):
        for _, result in ranking:
            people.setdefault(result.seat.id, _person(context, result, has_played=True))
    you = avatar(store.player.face), tag("bdi", say("common.you")), tag("span", say("family.not-yet"))
    people.setdefault(store.player.public_id, tag("li", you, class_="person away"))
    for result in named:
        if result.seat.id not in people:
            people[result.seat.id] = _person(context, result, has_played=False)
    return tag("ul", list(people.values())[:_MOST_FACES], class_="people")


def _waiting_on(context: Context, setup: Setup) -> Iterator[Markup]:
    """A match in which it is the player's turn, or the best friend's result on a deal that they have yet to finish."""
    say, store, name = context.say, context.store, deal_name(context.say, setup, year=False)
    for key, saved in with_practice_marked(store.shelf(setup).games, store.people).items():
        seats = [seat for index, seat in enumerate(as_known(saved, store.people).seats) if index not in saved.mine]
        friend = next((seat for seat in seats if seat.id != OPEN_SEAT and not seat.rival), None)
        own = (seat for seat, player in store.people.players_in(saved).items() if player == store.player)
        if friend and any(replay(saved.record).turns[seat] for seat in own):
            words = say("family.your-turn", name=seat_name(say, friend))
            yield entry(game_address(key), face_of_id(friend.id, store.player), words, name)
    friends = named_results(say, [one for one in deal_table(store, setup) if not one.player], store.is_players)
    if friends and setup != daily(context.today) and not has_finished(context, setup):
        best = rank(friends)[0].result
        address = seed_address(setup.seed, setup.sheet, setup.variants) if setup.seed else record_address(best.record)
        words = say("common.scored", name=seat_name(say, best.seat), score=points(say, best))
        yield entry(address, face_of(best, store.player), words, name)


def people_today(context: Context, recent: list[Result]) -> Markup:
    """`recent` are the dailies of this week and the last."""
    say, played = context.say, has_finished(context, daily(context.today))
    go = button(
        Action.TODAY, say("tables.see-parks" if played else "end.play-today"), "play", "" if played else "primary"
    )
    setups = (record.setup for record in recent_arrivals(context.store))
    waiting = [one for setup in setups for one in _waiting_on(context, setup)][:_MOST_WAITING]
    return tag(
        "div",
        card(say("family.today"), _faces(context, recent), go),
        card(say("family.waiting"), entries(waiting)) if waiting else None,
        class_="stack today",
    )
