"""The small fields that records and sheets are written in."""

from collections.abc import Sequence

from dinoland.rules.grid import SIDES, Cell, Gate, Gates
from dinoland.rules.refusal import Refusal

_CONTINUES = 255  # a length byte that has more to follow


class Writer:
    def __init__(self) -> None:
        self.written = bytearray()

    def number(self, value: int, size: int = 1) -> None:
        self.written += value.to_bytes(size, "big")

    def text(self, value: str) -> None:
        content = value.encode()
        whole, rest = divmod(len(content), _CONTINUES)
        self.written += bytes([_CONTINUES] * whole + [rest]) + content

    def cell(self, cell: Cell) -> None:
        self.number(cell[0] << 4 | cell[1])

    def cells(self, cells: Sequence[Cell]) -> None:
        self.number(len(cells))
        for cell in cells:
            self.cell(cell)

    def crumbs(self, values: Sequence[int]) -> None:
        """Numbers from 0 to 3, four to a byte. The reader must know how many."""
        self.number(sum(value << 2 * index for index, value in enumerate(values)), (len(values) + 3) // 4)

    def gates(self, gates: Gates) -> None:
        for gate in gates:
            self.cell(gate.cell)
        self.crumbs([SIDES.index(gate.side) for gate in gates])


class Reader:
    """Reads what `Writer` wrote, and refuses anything else as damaged."""

    def __init__(self, content: bytes) -> None:
        self._content = content
        self._at = 0

    def take(self, size: int) -> bytes:
        self._at += size
        if self._at > len(self._content):
            raise Refusal("damaged")
        return self._content[self._at - size : self._at]

    def number(self, size: int = 1) -> int:
        return int.from_bytes(self.take(size), "big")

    def choice(self, known: int) -> int:
        """A byte whose values from `known` up are kept for later releases."""
        if (value := self.number()) >= known:
            raise Refusal("newer-release")
        return value

    def text(self) -> str:
        size = 0
        while (part := self.number()) == _CONTINUES:
            size += part
        try:
            return self.take(size + part).decode()
        except UnicodeDecodeError:
            raise Refusal("damaged") from None

    def cell(self) -> Cell:
        return divmod(self.number(), 16)

    def cells(self) -> tuple[Cell, ...]:
        return tuple(self.cell() for _ in range(self.number()))

    def crumbs(self, count: int) -> list[int]:
        packed = self.number((count + 3) // 4)
        return [packed >> 2 * index & 3 for index in range(count)]

    def gates(self) -> Gates:
        cells = self.cell(), self.cell()
        return Gates(*(Gate(cell, SIDES[side]) for cell, side in zip(cells, self.crumbs(2), strict=True)))

    def rest(self) -> bytes:
        return self.take(len(self._content) - self._at)

    def end(self) -> None:
        if self._at != len(self._content):
            raise Refusal("damaged")
