"""For an address whose deal the page can't look up: the game's own frame, with the rules where the tray will be."""

from markupsafe import Markup

from dinoland.pictures.land import centre_stars, lawn
from dinoland.pictures.layers import layer
from dinoland.pictures.lessons import LESSONS
from dinoland.pictures.markup import tag
from dinoland.rules.built_in import DEFAULT_SHEET
from dinoland.ui.widgets.controls import link_button
from dinoland.ui.widgets.frames import board_frame, top_bar
from dinoland.ui.widgets.live_board import cell_rows, live_board
from dinoland.ui.widgets.meter import meter, score_reading
from dinoland.words.voice import Voice

_SHOWN = ("centre", "wavy", "ruin", "ahead")


def loading_picture(say: Voice) -> Markup:
    grid = DEFAULT_SHEET.grid
    lessons = (tag("li", LESSONS[name](), tag("span", say(f"lesson.{name}.caption"))) for name in _SHOWN)
    track = meter(say, score_reading(say, 0, style="building"))
    frame = board_frame(
        top_bar(
            say,
            say("common.title"),
            say("common.short-credit"),
            link_button("#how", say("common.how"), "help", "bare"),
            meter=track,
        ),
        live_board(
            say, grid, cell_rows(say, grid), layer(grid, "ground", lawn(grid), centre_stars(DEFAULT_SHEET.centre))
        ),
        tag("ul", lessons, class_="glimpses"),
        tag(
            "label",
            tag("span", say("common.opening"), id="spoken"),
            tag("progress", id="loading-bar", max=1, value=0),
            class_="opening",
        ),
    )
    return tag("main", tag("div", class_="notices"), frame, id="main", tabindex=-1)
