"""What dinosaurs, players, deals and losses are called."""

from dinoland.match.record import Seat, Setup
from dinoland.match.replay import Match
from dinoland.rules.built_in import DEFAULT_SHEET, PARK_1
from dinoland.rules.names import one_line
from dinoland.rules.seed import LONGEST_SEED, seed_date
from dinoland.rules.sheet import Sheet
from dinoland.words.voice import Voice

_OUR_FACES = {species.name: face for face, species in enumerate(PARK_1.species, 1)}


def species_name(say: Voice, sheet: Sheet, face: int) -> str:
    name = sheet.species[face - 1].name
    return say(f"species.{_OUR_FACES[name]}") if name in _OUR_FACES else name


def seat_name(say: Voice, seat: Seat) -> str:
    return say("common.rival", level=say(f"level.{seat.rival}")) if seat.rival else seat.name or say("common.friend")


def owner_name(say: Voice, seat: Seat) -> str:
    """For the middle of a sentence."""
    return seat_name(say, seat) if seat.name or seat.rival else say("game.your-friend")


def try_labels(say: Voice, seat: Seat) -> str:
    return say.series(
        say(label) for label, on in (("common.practice", seat.practice), ("common.hinted", seat.hinted)) if on
    )


def with_labels(say: Voice, text: str, seat: Seat) -> str:
    labels = try_labels(say, seat)
    return say("common.labelled", text=text, labels=labels) if labels else text


def result_line(say: Voice, seat: Seat, score: int | None) -> str:
    """Such as "Mei scored 19 (practice)". It gives nothing of the deal away."""
    return with_labels(
        say, say("common.was-out" if score is None else "common.scored", name=seat_name(say, seat), score=score), seat
    )


def deal_name(say: Voice, setup: Setup, *, year: bool = True) -> str:
    day = seed_date(setup.seed or "")
    source = (
        say.day(day, year=year) if day else one_line(setup.seed, LONGEST_SEED) if setup.seed else say("common.real-die")
    )
    sheet = [] if setup.sheet == DEFAULT_SHEET else [setup.sheet.name]
    return " · ".join([source, *(say(f"variant.{variant}.name") for variant in sorted(setup.variants)), *sheet])


def loss_reason(say: Voice, match: Match, owner: int) -> str:
    loss = match.plots[owner].loss
    name = species_name(say, match.record.setup.sheet, match.face(owner)) if loss == "no-room" else ""
    return say(f"loss.{loss}", name=name) if loss else ""
