"""The one error that bad input raises."""


class Refusal(ValueError):
    """Input that is turned down. `words.refusals` has a message for each code, in each language."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code, details)
        self.code = code
        self.details = details


class Illegal(Refusal):
    """Well-formed input that breaks a rule of the game. Its code is the fault's public name."""
