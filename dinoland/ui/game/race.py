"""The friends who have played this deal, as marks to pass while the player builds and walks."""

from markupsafe import Markup

from dinoland.match.standings import Result, table
from dinoland.pictures.markup import classes, tag
from dinoland.pictures.tokens import icon, keeper
from dinoland.records.stored.deals import deal_table
from dinoland.ui.game.actions import GameAction
from dinoland.ui.game.game import Game
from dinoland.ui.widgets.controls import picture_button
from dinoland.ui.widgets.meter import Marker
from dinoland.ui.widgets.standings import face_of, hearts_of, medal_of, points, result_marker, standing_hook
from dinoland.words.names import keeper_name, named_results, short_name, with_labels

_MOMENT_MILLISECONDS = 2500
_LONGEST_GOAL = 4  # digits


def _mark(friend: Result) -> int:
    """Any score beats a park that is out."""
    return -1 if friend.plot.score is None else friend.plot.score


class Race:
    def __init__(self, game: Game, goal: str = "") -> None:
        """`goal` is the score that a review has set, as the address gives it. It takes the friends' place."""
        self._game, self.goal = game, int(goal) if goal.isdecimal() and len(goal) < _LONGEST_GOAL else None
        self._best: int | None = None  # the highest score that the path has had, once it is known
        self.just_passed: Result | None = None
        self.read_the_store()

    def read_the_store(self) -> None:
        """Everyone else who has finished, with the one whose link this is first."""
        game, store = self._game, self._game.context.store
        is_alone = len(game.saved.mine) == 1 and not game.record.is_match and not self.goal
        others = [one for one in deal_table(store, game.setup) if not store.is_players(one)] if is_alone else []
        named = named_results(game.context.say, others, store.is_players)
        listed = [result for ranking in table(named) for _, result in ranking]
        self.friends = sorted(listed, key=lambda result: result.key != game.sender)

    def note_score(self, score: int) -> None:
        """Each friend is passed once, however often the score falls back."""
        context, before, self._best = self._game.context, self._best, max(self._best or 0, score)
        passed = [one for one in self.friends if before is not None and before <= _mark(one) < score]
        if passed:
            self.just_passed = max(passed, key=_mark)
            context.sound("gold")
            context.announce(self.news())
            context.after(_MOMENT_MILLISECONDS, "passed", lambda: setattr(self, "just_passed", None))

    def news(self) -> str:
        say, friend = self._game.context.say, self.just_passed
        return say("game.passed", name=short_name(say, friend.seat), n=_mark(friend)) if friend else ""

    def markers(self) -> tuple[Marker, ...]:
        if self.goal:
            return (Marker(self._game.context.say("review.goal"), str(self.goal), self.goal),)
        return tuple(result_marker(self._game.context.say, friend) for friend in self.friends)

    def _words(self, friend: Result) -> str:
        say = self._game.context.say
        return with_labels(say, points(say, friend), friend.seat)

    def _tappable(self, friend: Result, style: str, *content: Markup | None) -> Markup:
        """The friend who sent the link may be the player, from another browser."""
        if self._game.received and friend.key == self._game.sender:
            return picture_button(GameAction.CLAIM, "", style, content)
        return tag("div", content, class_=style)

    def next_to_beat(self, score: int) -> Markup | None:
        """Once all are passed, the best of them stays, with a tick. Before any has played, it is a seated keeper."""
        context, say = self._game.context, self._game.context.say
        if self.goal:
            sign = keeper("expert"), icon("check") if score >= self.goal else None
            chip = tag("div", sign, tag("bdi", say("review.goal")), tag("b", self.goal))
            return tag("ul", tag("li", chip, class_=classes(passed=score >= self.goal)), class_="to-beat")
        if not self.friends:
            levels = (seat.rival for seat in self._game.record.seats if seat.rival)
            faces = [tag("li", tag("div", keeper(level), tag("bdi", keeper_name(say, level)))) for level in levels]
            return tag("ul", faces, class_="to-beat") if faces else None
        ahead = [one for one in self.friends if _mark(one) >= score]
        shown = self.just_passed or (min(ahead, key=_mark) if ahead else max(self.friends, key=_mark))

        def line(friend: Result) -> Markup:
            name, passed = tag("bdi", short_name(say, friend.seat)), _mark(friend) < score
            if friend != shown:
                return tag("li", name, " ", self._words(friend), class_="unseen", data_standing=standing_hook(friend))
            labels = tag("span", self._words(friend).removeprefix(points(say, friend)), class_="unseen")
            face = face_of(friend, context.store.player), icon("check") if passed else None
            chip = self._tappable(friend, "", *face, name, tag("b", points(say, friend)), labels)
            style = classes(passed=passed, overtaken=self.just_passed)
            return tag("li", chip, class_=style, data_standing=standing_hook(friend))

        return tag("ul", map(line, self.friends), class_="to-beat")

    def greeting(self) -> Markup | None:
        """In place of the welcome: who has asked, and what there is to beat."""
        if not self.friends:
            return None
        context, say, friend = self._game.context, self._game.context.say, self.friends[0]
        scored = say("common.scored", name=short_name(say, friend.seat), score=self._words(friend))
        news = say("end.rival-out", name=short_name(say, friend.seat)) if friend.plot.loss else scored
        earned = medal_of(say, friend), hearts_of(say, friend) if self._game.scenery(0).wishes else None
        dare = say("message.can-you-open" if friend.plot.loss else "message.can-you-beat")
        words = tag("span", tag("b", news), tag("span", earned, class_="earned"), " ", dare)
        return self._tappable(friend, "welcome friend", face_of(friend, context.store.player), words)
