"""A random seed that is easy to say."""

from dinoland.match.record import Setup
from dinoland.rules.seed import tidy_seed
from dinoland.ui.core.context import Context

_TRIES = 20


def fresh_seed(context: Context) -> str:
    """Such as `sleepy volcano 42`, and one that has not been played here if that can be found."""
    adjectives, nouns = context.say("menu.seed-adjectives").split(), context.say("menu.seed-nouns").split()
    for _ in range(_TRIES):
        number, adjective = divmod(context.device.random(), len(adjectives))
        number, noun = divmod(number, len(nouns))
        seed = tidy_seed(context.say.sentences(adjectives[adjective], nouns[noun], str(10 + number % 90)))
        if not any(context.store.shelf(Setup(seed))):
            break
    return seed
