"""How to play, in pictures."""

from collections.abc import Mapping

from markupsafe import Markup

from dinoland.pictures.enclosure import piece
from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import tag
from dinoland.pictures.tokens import die
from dinoland.rules.park1 import PARK_1
from dinoland.rules.sheet import FACES
from dinoland.ui.context import Context
from dinoland.ui.parts.controls import link_button, row
from dinoland.ui.parts.frames import card, page_frame
from dinoland.ui.parts.tray import legend
from dinoland.ui.screen import Screen
from dinoland.words import common, menus
from dinoland.words.common import species_name

_ORIGINAL = "https://usnoopy.blogspot.com/2019/04/dino-land-p.html"


class How(Screen):
    phase = "how"

    def _rule(self, name: str) -> Markup:
        caption, rule = common.LESSON_WORDS[name]
        return tag(
            "li", LESSONS[name](), tag("div", tag("h2", self.say(caption)), tag("p", self.say(rule))), class_="card"
        )

    def view(self) -> Markup:
        say = self.say
        cast = (
            tag("li", piece(PARK_1, face, box=4), die(face, say(common.DIE, n=face)), species_name(say, PARK_1, face))
            for face in FACES
        )
        original = tag("a", say(menus.ORIGINAL), href=_ORIGINAL, rel="noreferrer")
        return page_frame(
            self.context,
            say(common.HOW),
            tag("ol", map(self._rule, LESSONS), class_="rules"),
            row(
                link_button("#learn", say(common.LEARN), "learn"),
                link_button(self.context.home, say(common.PLAY), "play", "primary"),
                look="front",
            ),
            card(say(menus.CAST), tag("ul", cast, class_="cast"), legend(say), tag("p", say(menus.FAIR_PLAY))),
            tag("p", say.sentences(say(common.CREDIT), say(menus.OURS)), " ", original, class_="credit"),
        )


def open_screen(context: Context, _: Mapping[str, str]) -> Screen:
    return How(context)
