"""What the page shows before Python starts: the game's own frame, with the rules where the tray will be."""

from markupsafe import Markup

from dinoland.pictures.land import centre_stars, lawn
from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import tag
from dinoland.rules.park1 import PARK_1
from dinoland.ui.parts.controls import link_button
from dinoland.ui.parts.frames import board_frame, top_bar
from dinoland.ui.parts.live_board import cell_rows, live_board
from dinoland.words import common
from dinoland.words.phrase import Phrase, Voice

_OPENING = Phrase("Opening the park…", "樂園準備中…")
_SHOWN = ("centre", "wavy", "ruin", "ahead")


def first_picture(language: str) -> Markup:
    say, grid = Voice(language), PARK_1.grid
    lessons = (tag("li", LESSONS[name](), tag("span", say(common.LESSON_WORDS[name][0]))) for name in _SHOWN)
    frame = board_frame(
        top_bar(say, say(common.TITLE), say(common.SHORT_CREDIT), link_button("#how", say(common.HOW), "help", "bare")),
        live_board(say, grid, cell_rows(say, grid), lawn(grid), centre_stars(PARK_1.centre)),
        tag("ul", lessons, class_="glimpses"),
        tag(
            "label",
            tag("span", say(_OPENING), id="spoken"),
            tag("progress", id="loading-bar", max=1, value=0),
            class_="opening",
        ),
    )
    return tag("main", tag("div", class_="notices"), frame, id="main", tabindex=-1)
