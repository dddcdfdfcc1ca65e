"""What the review says. Nothing is called the most unless that is proved."""

from dinoland.advice.ideas import Play
from dinoland.advice.review import Review, Step
from dinoland.rules.route import enclosure_seen, sightings
from dinoland.words.names import keeper_name, species_name
from dinoland.words.voice import Voice


def step_name(say: Voice, review: Review, built: int) -> str:
    park = review.own.park
    return species_name(say, park.sheet, park.placements[built].face) if built < len(park.placements) else ""


def _of_the_walk(say: Voice, step: Step) -> str:
    if step.drop:
        return say("review.walk-missed", could=step.could, n=step.left)
    return say("review.best-walk" if step.best.proved else "review.no-better-walk", n=step.left)


def step_words(say: Voice, review: Review, step: Step) -> str:
    if not (name := step_name(say, review, step.built)):
        return _of_the_walk(say, step)
    if step.built < review.rules.inherited:
        return say("review.inherited", name=name)
    if step.could is None:
        return say("review.was-lost" if step.best.proved else "review.seemed-lost", name=name)
    if not (step.drop or step.lost_the_park):
        before = say("review.kept", name=name, n=step.could)
    elif step.best.by_expert:
        before = say("review.expert-could", name=name, keeper=keeper_name(say, "expert"), n=step.could)
    else:
        before = say("review.could", name=name, n=step.could)
    after = say("review.then-lost") if step.lost_the_park else say("review.then", n=step.left) if step.drop else ""
    return say.sentences(before, after, say("review.as-it-fell") if step.best.knew_the_dice else "")


def praise(say: Voice, review: Review) -> str:
    if not (step := review.best_move):
        return ""
    return say("review.near-best" if step.drop else "review.best", name=step_name(say, review, step.built), n=step.drop)


def _earned_by(play: Play, built: int) -> int:
    return sum(seen.points for seen in sightings(*play) if enclosure_seen(play.park, seen) == built)


def difference(say: Voice, review: Review, step: Step) -> str:
    """What can be counted in the two parks of an answer."""
    mine, better, name = step.after, step.best.play, step_name(say, review, step.built)
    if not (mine and better and step.drop):
        return ""
    if ruined := sorted(mine.park.layout.ruined - better.park.layout.ruined):
        return say("review.ends-in-ruin", name=species_name(say, mine.park.sheet, mine.park.placements[ruined[0]].face))
    if name and (more := _earned_by(better, step.built)) > (earned := _earned_by(mine, step.built)):
        return say("review.earns", name=name, n=earned, more=more)
    seen, all_seen = (len(sightings(*play)) for play in (mine, better))
    return say("review.faces", n=seen, more=all_seen) if all_seen > seen else ""
