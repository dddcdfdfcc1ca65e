"""The card that a finished game settles on."""

from datetime import date, timedelta
from typing import NamedTuple

from markupsafe import Markup

from dinoland.match.daily import daily, day_of
from dinoland.match.medals import is_perfect
from dinoland.match.standings import Result, rank
from dinoland.pictures.enclosure import labelled
from dinoland.pictures.markup import Child, classes, flag, tag
from dinoland.pictures.playback import final_moment
from dinoland.pictures.tokens import barrier, egg, icon, keeper, medal, prize
from dinoland.pictures.wishes import landmark_thing
from dinoland.ui.actions import Action
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.end.achievements import Achievements
from dinoland.ui.game.end.friends_panel import FriendsPanel
from dinoland.ui.game.end.verdict import Verdict
from dinoland.ui.widgets.controls import button, picture_button, row
from dinoland.ui.widgets.eggs import egg_steps, egg_words
from dinoland.ui.widgets.standings import points
from dinoland.ui.widgets.wishes import WishState, along, wish_row
from dinoland.words.names import seat_name, short_name, try_labels, with_labels
from dinoland.words.voice import Voice


class Card(NamedTuple):
    say: Voice
    own: Result
    whose: str  # the park's name, unless it is the player's own
    verdict: Verdict
    friends: FriendsPanel
    achievements: Achievements
    rival: Result | None  # what it is measured against, where there are no medals
    group: tuple[int, ...]  # the seats that share this phone, if several do
    other: Result | None  # whose park stands beside it
    today: date

    @property
    def _in_company(self) -> bool:
        return len(self.own.record.seats) > 1

    @property
    def wishes(self) -> tuple[WishState, ...]:
        park, route, _ = final_moment(self.own.plot)
        return along(self.verdict.wishes, park, route) if self.verdict.wishes else ()

    def _tomorrow(self) -> Markup | None:
        """A glimpse of its landmark."""
        if not self.verdict.wishes or day_of(self.own.record.setup) != self.today:
            return None
        kind = daily(self.today + timedelta(days=1)).wishes[1].kind
        label = self.say(f"tomorrow.{kind}")
        glimpse = tag("svg", landmark_thing(kind), viewBox="8 8 84 84", class_="art glimpse", **labelled(label))
        return tag("span", self.say("end.tomorrow"), glimpse, class_="badge", title=label)

    def _name(self, result: Result) -> str:
        return short_name(self.say, result.seat)

    def _match_title(self) -> str:
        say, winners = self.say, self.friends.winners(self.own.record.id)
        if len(winners) != 1:
            return say("end.draw" if winners else "end.nobody-won")
        (winner,) = winners
        if self.friends.is_own(winner):
            return say("end.you-won-hinted" if winner.seat.hinted else "end.you-won")
        return say("end.won-hinted" if winner.seat.hinted else "end.won", name=self._name(winner))

    @property
    def _is_perfect(self) -> bool:
        return bool(self.verdict.wishes) and is_perfect(self.own.plot.score, self.own.hearts)

    def title(self) -> str:
        say, own = self.say, self.own
        if self._in_company:
            return self._match_title()
        if own.plot.loss:
            return say("end.nearly")
        if self._is_perfect:
            return say("end.perfect" if day_of(own.record.setup) else "end.perfect-park")
        if own.medal:
            return say("medal.won-now", medal=say(f"medal.{own.medal}"))
        if not self.rival:
            return say("end.a-start" if own.record.setup.is_base_game else "end.well-walked")
        (_, first), (second_place, _) = rank([own, self.rival])
        phrase = "end.level-with" if second_place == 1 else "end.you-beat" if first is own else "end.did-better"
        return say(phrase, name=self._name(self.rival))

    def _scores(self) -> list[tuple[Result, str]]:
        """Each seat, best first, with what it is called here."""
        seats = (result for result in self.friends.entries if result.record.id == self.own.record.id)
        named = (
            (one, self.say("common.you") if self.friends.is_own(one) else self._name(one)) for _, one in rank([*seats])
        )
        return list(named) if self._in_company else []

    def _score(self) -> str:
        say, own = self.say, self.own
        if self._in_company:
            return say.series(with_labels(say, f"{name} {points(say, one)}", one.seat) for one, name in self._scores())
        figure = "" if own.plot.loss and not self.whose else self.verdict.points()
        won = say(f"medal.{own.medal}") if self._is_perfect else ""  # Its title does not name the medal.
        return (
            with_labels(say, " · ".join(filter(None, (self.whose, won, figure))), own.seat).strip(" ") if figure else ""
        )

    def _score_button(self, result: Result, name: str) -> Markup:
        """It shows that park: alone for another of a group, and else beside the player's."""
        say, grouped = self.say, result.owner in self.group
        face = (
            medal(result.medal, say(f"medal.{result.medal}")) if result.medal else None,
            tag("bdi", name),
            tag("b", points(say, result)),
            tag("small", try_labels(say, result.seat)),
        )
        action, value = (GameAction.SEAT, str(result.owner)) if grouped else (Action.COMPARE, result.key)
        shown = result.key == (self.own.key if grouped else self.other and self.other.key)
        return picture_button(action, value, "button quiet", face, aria_pressed=flag(shown))

    def _badges(self) -> list[tuple[str, str]]:
        """Each one's icon and words."""
        say, streak = self.say, self.achievements.streak_of(self.own)
        earned = (
            ("trophy", say("end.personal-best"), self.achievements.is_personal_best(self.own)),
            ("star", say("end.found-best"), self.verdict.found_best),
            ("flame", say("end.streak", n=streak), streak),
        )
        return [(name, words) for name, words, has in earned if has]

    @property
    def _has_eggs(self) -> bool:
        return self.achievements.is_daily and not self.whose

    def _standing(self) -> str:
        say, own, friends = self.say, self.own, self.friends
        place, count = friends.place(own), len(friends.counted)
        if all(other.record.id == own.record.id for other in friends.others(own)):
            return ""
        if not place or own.plot.loss:
            return say("end.table")
        won = [winner.key for winner in friends.winners()] == [own.key] and not (self._in_company or self.whose)
        return say("end.place-first" if won else "end.place", place=place, n=count)

    def _remark(self) -> str:
        say, rival = self.say, self.rival
        if self.friends.by_link:
            return say.sentences(self.verdict.remark(), say("end.send-result"))
        theirs = (
            say("end.rival-had", name=seat_name(say, rival.seat), score=points(say, rival))
            if rival and not rival.plot.loss
            else ""
        )
        return say.sentences(self.verdict.remark(), "" if self.own.plot.loss else theirs)

    def spoken(self) -> str:
        say = self.say
        hearts = say("end.hearts", n=self.own.hearts) if self.verdict.wishes else ""
        parts = self._score(), hearts, *(words for _, words in self._badges()), self._standing()
        facts = say.series(filter(None, parts)) + say("end.full-stop")
        eggs = egg_words(say, self.achievements.album) if self._has_eggs else ""
        return say.sentences(self.title(), facts, self._remark(), eggs)

    def _drawing(self) -> Markup:
        own = self.own
        if own.medal:
            return medal(own.medal)
        if own.plot.loss:
            return barrier()
        winners = (
            self.friends.winners(own.record.id) if self._in_company else [rank([own, self.rival or own])[0].result]
        )
        if len(winners) == 1 and winners[0].seat.rival:
            return keeper(winners[0].seat.rival)
        beat_someone = own.key in (winner.key for winner in winners) and (self._in_company or self.rival)
        return icon("trophy") if beat_someone else egg()

    def view(self, *below: Child, style: str = "") -> Markup:
        score = tag("b", self._score(), class_="unseen" if self._in_company else None)
        scores = (
            row((self._score_button(*one) for one in self._scores()), style="wrap scores") if self._in_company else None
        )
        words = tag("h2", self.title()), scores, tag("p", score, " ", self._remark(), id="spoken")
        standing = self._standing()
        eggs = egg_steps(self.say, self.achievements.album) if self._has_eggs else None
        badges = (
            wish_row(self.say, self.wishes, over=True),
            button(GameAction.MORE, standing, "friends", "quiet", value="table") if standing else None,
            [
                tag("span", icon(name), text, eggs if name == "flame" else None, class_=f"badge {name}")
                for name, text in self._badges()
            ],
            None if self.achievements.streak_of(self.own) else eggs,
            self._tomorrow(),
        )
        return tag(
            "section",
            row(
                prize(self._drawing(), self.own.medal or "", "won"), tag("div", words, class_="words"), style="headline"
            ),
            row(badges, style="wrap badges"),
            below,
            class_=classes("result", style),
            data_medal=self.own.medal or "none",
        )
