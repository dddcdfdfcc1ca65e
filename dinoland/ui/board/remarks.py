"""What is said of the enclosure in hand."""

from collections.abc import Mapping
from typing import NamedTuple

from dinoland.advice.reach import is_out_of_reach
from dinoland.advice.room import Fit
from dinoland.rules.route import score
from dinoland.rules.wishes import Wish
from dinoland.ui.board.gestures.hand import Hand
from dinoland.ui.board.stage import Status
from dinoland.words.names import species_name
from dinoland.words.voice import Voice

_MOST_NAMED = 2  # dinosaurs, in the status line


class Remarks(NamedTuple):
    say: Voice
    hand: Hand
    fits_now: Mapping[int, Fit]  # each face that may come, before this enclosure is built
    fits_then: Mapping[int, Fit]
    landmark: Wish | None
    doom: str  # the words for a round in which every place loses
    hint: str  # the reason, if this is the place that a hint gave

    def _name(self, face: int) -> str:
        return species_name(self.say, self.hand.built.sheet, face)

    def _fit(self) -> Status | None:
        """What the rules alone have against it."""
        say, preview = self.say, self.hand.preview
        if preview.fault:
            return Status(say(f"refusal.{preview.fault.code}"), "wrong")
        if preview.cuts_off or self.doom:
            return Status(self.doom or say("game.cuts-off"), "wrong")
        if preview.ruins:
            names = (self._name(preview.park.placements[index].face) for index in sorted(preview.ruins))
            return Status(say("game.ruins", names=say.series(names)), "careful")
        return None

    def _newly(self, fit: Fit) -> list[str]:
        """Every dinosaur that would have this fit, if this place adds one to them."""
        faces = [face for face, then in self.fits_then.items() if then == fit]
        return list(map(self._name, faces)) if any(self.fits_now[face] != fit for face in faces) else []

    def _no_room(self) -> str:
        say, names = self.say, self._newly("none")
        if len(names) > _MOST_NAMED:
            return say("game.no-room-for-many", n=len(names))
        if len(names) == _MOST_NAMED:
            return say("game.no-room-for-two", name=names[0], other=names[1])
        return say("game.no-room-for", name=names[0]) if names else ""

    def _little_room(self) -> str:
        names = self._newly("cuts")
        return self.say("game.would-cut", n=len(names), name=names[0]) if names else ""

    def _lost_wish(self) -> str:
        wish, hand = self.landmark, self.hand
        loses = wish and is_out_of_reach(wish, hand.preview.park) and not is_out_of_reach(wish, hand.built)
        return self.say(f"loses.{wish.kind}") if wish and loses else ""

    def _worth(self) -> Status:
        hand, say = self.hand, self.say
        change = score(hand.preview.park, hand.path) - score(hand.built, hand.resting)
        if change > 0:
            return Status(say("game.gains", n=change), "good")
        return Status(say("game.loses", n=-change), "careful") if change else Status(say("game.fits"))

    def status(self) -> Status:
        """The gravest thing that this place does, or else what it does to the path."""
        careful = self._no_room() or self._lost_wish()
        warning = self._fit() or (Status(careful, "careful") if careful else None)
        if self.hint:
            return Status(
                self.say.sentences(self.hint, warning.text if warning else ""), warning.tone if warning else "good"
            )
        if not warning and (tight := self._little_room()):
            return Status(tight, "careful")
        return warning or self._worth()

    def spoken(self) -> str:
        """All of it, since a listener has neither the board nor the tray to look at."""
        say, hand, fit = self.say, self.hand, self._fit()
        if fit and fit.tone == "wrong":
            return say.sentences(self.hint, fit.text)
        detour = say("spoken.detour") if hand.path != hand.resting else ""
        total = say("spoken.path-scores", n=score(hand.preview.park, hand.path)) if hand.resting else ""
        warnings = self._no_room(), self._lost_wish(), self._little_room()
        return say.sentences(self.hint, fit.text if fit else self._worth().text, detour, total, *warnings)
