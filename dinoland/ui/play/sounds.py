"""Which sound goes with what. static/js/page/sound.js makes them."""

from dinoland.rules.park import Park
from dinoland.rules.route import Sighting, enclosure_seen


def voice_of(park: Park, seen: Sighting) -> str:
    return f"voice-{park.placements[enclosure_seen(park, seen)].face}"
