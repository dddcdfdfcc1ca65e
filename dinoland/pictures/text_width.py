"""How wide a text will be. The page's Python can't measure it, and a picture has no page."""


def ems(text: str) -> float:
    """For the widest bold face that a system is likely to have."""
    return sum(1.05 if sign in "MWmw" or sign > "\u2000" else 0.8 if sign.isupper() else 0.66 for sign in text)
