"""How near the next egg is."""

from markupsafe import Markup

from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import egg
from dinoland.records.stored.album import Album
from dinoland.words.voice import Voice


def egg_words(say: Voice, album: Album) -> str:
    done, needed = album.next_egg or (0, 0)
    return say("album.next-egg", n=needed - done) if needed else say("album.all-hatched")


def egg_steps(say: Voice, album: Album) -> Markup | None:
    """A dot for each day, leading to the egg."""
    if not album.next_egg:
        return None
    done, needed = album.next_egg
    dots = (tag("i", class_="done" if day < done else None) for day in range(needed))
    words = egg_words(say, album)
    return tag("span", dots, egg(), class_="egg-steps", role="img", aria_label=words, title=words)
