"""What is sent of a result, in words and in pictures. Only the park's picture gives anything of the deal away."""

from dinoland.match.standings import Result, rank, results
from dinoland.pictures.playback import final_moment
from dinoland.pictures.postcard import Caption, medal_card, postcard
from dinoland.pictures.scenery import Scenery
from dinoland.rules.route import sightings
from dinoland.ui.widgets.standings import medal_sign, points, share_heading
from dinoland.words.names import deal_name, given_name, isolated, keeper_name, try_labels, with_labels
from dinoland.words.voice import Voice

_SIGNS = {3: "🔺", 2: "🟦", 1: "⚪"}  # They differ in shape, for those who can't tell the colours apart.


def _sightings(result: Result) -> list[int]:
    park, route, _ = final_moment(result.plot)
    return [] if result.plot.loss else [seen.points for seen in sightings(park, route)]


def score_words(say: Voice, result: Result) -> str:
    score = result.plot.score
    return say("end.closed") if score is None else f"{points(say, result)} {say('end.points', n=score)}"


def _story(result: Result, found_best: bool) -> str:
    if result.plot.loss:
        return "🟩" * len(final_moment(result.plot).park.placements) + "🚧"
    return ("".join(_SIGNS[seen] for seen in _sightings(result)) or "👣") + "⭐" * found_best


def message(say: Voice, own: Result, streak: int, found_best: bool, hearts: list[bool], beaten: str = "") -> str:
    """The two lines above the link. `beaten` is the level of a keeper who scored less."""
    heading = share_heading(say, own.record.setup)
    if len(own.record.seats) > 1:
        seats = (result for _, result in rank(results(own.record)))
        scores = (
            with_labels(
                say,
                f"{given_name(say, one.seat)} {medal_sign(one)}{points(say, one)}{'❤️' * one.hearts if hearts else ''}",
                one.seat,
            )
            for one in seats
        )
        return f"{heading}\n{' · '.join(scores)}"
    score = with_labels(say, f"{isolated(own.seat.name)} {medal_sign(own)}{score_words(say, own)}".strip(), own.seat)
    signs = "".join("❤️" if full else "🤍" for full in hearts)
    news = say("end.beat-in-message", name=keeper_name(say, beaten)) if beaten else ""
    return (
        " · ".join(filter(None, [heading, score, signs, news, f"🔥{streak}" if streak else ""]))
        + "\n"
        + _story(own, found_best)
    )


def _caption(say: Voice, own: Result, note: str) -> Caption:
    title = f"{say('common.title')} · {deal_name(say, own.record.setup)}"
    score = " · ".join(filter(None, (isolated(own.seat.name), score_words(say, own))))
    return Caption(title, score, try_labels(say, own.seat), note, say("end.scan-to-play"), say("common.short-credit"))


def medal_picture(say: Voice, own: Result, streak: int, hearts: list[bool], link: str) -> str:
    won = say("medal.won-now", medal=say(f"medal.{own.medal}")) if own.medal else ""
    note = " · ".join(filter(None, (won, say("end.streak", n=streak) if streak else "")))
    return medal_card(
        _caption(say, own, note), own.medal or ("barrier" if own.plot.loss else "egg"), _sightings(own), hearts, link
    )


def park_picture(say: Voice, own: Result, link: str, scenery: Scenery) -> str:
    return postcard(_caption(say, own, say("end.spoiler")), final_moment(own.plot), own.medal, link, scenery)
