"""Patching a part by its changed tags must give what painting it whole would."""

import re
from itertools import pairwise
from xml.etree.ElementTree import fromstring, tostring

from dinoland.browser.changes import changed_tags
from dinoland.pictures.markup import PART
from tests.games import played_like
from tests.ui.tab import TODAY, Tab


def tree(markup):
    return fromstring(re.sub(r" (data-(?:built|held|board|drag|turned))(?=[ >])", r' \1=""', markup))


def test_through_a_whole_game():
    tab, pages = Tab(), []
    send = tab.send
    tab.send = lambda event: (send(event), pages.append(str(tab.page.markup).split(PART)))
    for move in played_like("normal", TODAY).record.seats[0].moves:
        tab.find_goal().play(move)
    patched = 0
    for before, after in pairwise(pages):
        for old, new in zip(before[1::2], after[1::2], strict=True) if before[::2] == after[::2] else ():
            if old != new and (changes := changed_tags(old, new)):
                root, patched = tree(old), patched + 1
                for place, piece in changes:
                    element, wanted = list(root.iter())[place], tree(f"<{piece}</{re.split('[ >]', piece)[0]}>")
                    element.attrib, element.text = wanted.attrib, element.text if len(element) else wanted.text
                assert tostring(root) == tostring(tree(new))
    assert patched > 100


def test_a_new_id_or_text_between_elements_needs_the_whole_part():
    assert changed_tags('<p id="a">x</p>', '<p id="b">x</p>') is None
    assert changed_tags("<p>a<b>x</b></p>", "<p>c<b>x</b></p>") is None
    assert changed_tags("<p><b>x</b>a</p>", "<p><b>x</b>c</p>") is None
    assert changed_tags("<p><i></i><b>x</b></p>", '<p><i></i><b class="c">y</b></p>') == [(2, 'b class="c">y')]
