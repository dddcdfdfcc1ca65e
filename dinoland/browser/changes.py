"""How a part's markup has changed, when it has kept its elements. The page then need not parse or compare the rest."""

Change = tuple[int, str]  # an element's place among the part's, and its opening tag with any text that it alone holds


def _identity(piece: str) -> tuple[str, str]:
    """A tag's name, and its id."""
    opening = piece.partition(">")[0]
    return opening.partition(" ")[0], opening.partition(' id="')[2].partition('"')[0]


def changed_tags(old: str, new: str) -> list[Change] | None:
    """None if more has changed than attributes, or the text of elements that hold nothing else."""
    before, after = old.split("<"), new.split("<")
    if len(before) != len(after) or "<input" in new:
        return None
    changes = []
    for at in [at for at, piece in enumerate(after) if piece != before[at]]:
        (opening, _, text), was = after[at].partition(">"), before[at].partition(">")[2]
        is_leaf = at + 1 < len(after) and after[at + 1][0] == "/"
        if opening[0] == "/" or _identity(opening) != _identity(before[at]) or (text != was and not is_leaf):
            return None
        closed = "<".join(after[:at]).count("</")
        changes.append((at - 1 - closed, f"{opening}>{text}" if is_leaf else f"{opening}>"))
    return changes
