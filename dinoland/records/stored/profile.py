"""What is stored about one id."""

from typing import Any, Literal, NamedTuple, get_args

from dinoland.match.record import tidy_name
from dinoland.records.stored.forms import BLANK, LARGEST_ID, VERSION, switches, versioned, whole_numbers
from dinoland.rules.refusal import Refusal
from dinoland.rules.sheet import FACES

Role = Literal["player", "guest", "friend"]
PLAYERS, CONTACTS = "player", "contact"  # the keys `player:N`, which are read at each start, and `contact:ID`
FACES_IN_TURN = (3, 6, 5, 4, 2, 1)


class Profile(NamedTuple):
    """Merging sets `same` and changes nothing else of it, so parting gives each id back all that it had."""

    id: int
    role: Role = "friend"
    name: str = ""  # the one that they gave themselves
    face: int = 0  # a player's
    nickname: str = ""  # what this phone calls them
    hidden: bool = False
    same: int = 0  # the id that this one has been merged into
    parted: bool = False  # whether a merge was undone, which an older backup must not redo
    known_as: int = 0  # an id merged into this one, by which friends know the player


def profile_fields(profile: Profile) -> dict[str, Any]:
    return {"v": VERSION} | {name: value for name, value in profile._asdict().items() if value}


def read_profile(value: object) -> Profile | None:
    """None for a blank."""
    if (fields := versioned(value)) == BLANK:
        return None
    match Profile(0)._asdict() | fields:
        case {"role": role, "name": str(name), "nickname": str(nickname)} as given if role in get_args(Role):
            (own,) = whole_numbers([given["id"]], 1, LARGEST_ID)
            (face,) = whole_numbers([given["face"]], role == "player", len(FACES))
            same, known_as = whole_numbers([given["same"], given["known_as"]], 0, LARGEST_ID)
            hidden, parted = switches(given, "hidden", "parted").values()
            return Profile(own, role, tidy_name(name), face, tidy_name(nickname), hidden, same, parted, known_as)
    raise Refusal("damaged")
