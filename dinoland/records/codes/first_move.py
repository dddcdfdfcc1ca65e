"""All that the first move needs of a deal, for the page to show before Python starts."""

from binascii import crc32

from dinoland.match.record import Setup
from dinoland.records.codes.envelope import DIGITS
from dinoland.rules.seed import seed_date

CHECK_DIGITS = 3


def first_move_code(setup: Setup) -> str:
    """The entrance's and the exit's places among the park's gates, and the first face. Empty but for the base game."""
    if not setup.is_base_game:
        return ""
    gates, faces = setup.deal
    return "".join(DIGITS[setup.sheet.grid.gates().index(gate)] for gate in gates) + str(faces[0])


def opening_parameter(setup: Setup, fragment: str) -> str:
    """The page has every date's deal already. The check ties this to its fragment, which somebody may retype."""
    if seed_date(setup.seed or "") or not (code := first_move_code(setup)):
        return ""
    check = crc32((code + fragment).encode())
    return code + "".join(DIGITS[check // len(DIGITS) ** place % len(DIGITS)] for place in range(CHECK_DIGITS))
