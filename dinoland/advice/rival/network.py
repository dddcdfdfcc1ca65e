"""The expected final score of a park on sheet park-1, by a small network that was fitted by self-play.

Each row of weights is packed into one long integer, a number to each 32 or 64 bits, so that Python adds or scales a
whole row in a single operation. All the arithmetic is on integers.
"""

from binascii import a2b_base64
from functools import cache, lru_cache
from operator import mul
from struct import Struct

from dinoland.advice.bitboard import Bitboard, Board, indices
from dinoland.advice.kit import Kit
from dinoland.advice.rival import weights
from dinoland.advice.rival.features import features_of, gate_inputs, plane_inputs
from dinoland.advice.rival.outlook import POINT, Outlook

_PLANES = 17
_ONE = weights.ONE


def _rows(text: str, size: int) -> list[list[int]]:
    """A row is stored as a two-byte scale and then a signed byte for each weight."""
    rows = Struct(f"<H{size}b").iter_unpack(a2b_base64(text))
    return [[scale * weight for weight in row] for scale, *row in rows]


class _Packing:
    """Between a row of signed numbers and one integer."""

    def __init__(self, size: int, code: str) -> None:
        self._struct = Struct(f"<{size}{code}")
        bits = 8 * self._struct.size // size
        # Adding these keeps every number positive, so that none borrows from the next, and flipping them undoes that.
        self._signs = sum(1 << bits * (place + 1) - 1 for place in range(size))

    def pack(self, row: list[int]) -> int:
        return (int.from_bytes(self._struct.pack(*row), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        return self._struct.unpack((packed + self._signs ^ self._signs).to_bytes(self._struct.size, "little"))


class _Layers:
    def __init__(self) -> None:
        self.wide, self.narrow = _Packing(weights.WIDE, "i"), _Packing(weights.NARROW, "q")
        self.first = [self.wide.pack(row) for row in _rows(weights.FIRST, weights.WIDE)]
        self.second = [self.narrow.pack(row) for row in _rows(weights.SECOND, weights.NARROW)]
        self.second_bias = [self.narrow.pack(row) * _ONE for row in _rows(weights.SECOND_BIAS, weights.NARROW)]
        self.last = _rows(weights.LAST, weights.NARROW)
        self.last_bias = [bias * _ONE**2 for (bias,) in _rows(weights.LAST_BIAS, 1)]

    def worth(self, first_sum: int, head: int) -> int:
        second_sum = self.second_bias[head]
        for activity, row in zip(self.wide.unpack(first_sum), self.second, strict=True):
            if activity > 0:
                second_sum += activity * row
        narrow = [activity if activity > 0 else 0 for activity in self.narrow.unpack(second_sum)]
        total: int = sum(map(mul, narrow, self.last[head]), self.last_bias[head])
        return total * POINT // _ONE**3


@cache
def _layers() -> _Layers:
    return _Layers()


class Network:
    """The network as it applies to one pair of gates."""

    def __init__(self, board: Board) -> None:
        self._layers = _layers()
        self._gates = sum(self._layers.first[row] for row, _ in gate_inputs(board.gates))
        self._inputs = plane_inputs(board.gates, board.plane)
        # Parks in one search have most of their bytes in common, so the rows for each byte are added up only once.
        self._byte_sums: list[dict[int, int]] = [{} for _ in range(_PLANES * board.plane // 8)]

    def _byte_sum(self, place: int, byte: int) -> int:
        inputs = filter(None, (self._inputs.get(8 * place + bit) for bit in indices(byte)))
        return sum(self._layers.first[row] * amount for row, amount in inputs)

    def worth(self, kit: Kit, bitboard: Bitboard, outlook: Outlook) -> int:
        head, planes, others = features_of(kit, bitboard, outlook)
        total, first, sums = self._gates, self._layers.first, self._byte_sums
        for place, byte in enumerate(planes.to_bytes(len(sums), "little")):
            if byte:
                if (known := sums[place].get(byte)) is None:
                    known = sums[place][byte] = self._byte_sum(place, byte)
                if known:
                    total += known
        for row, amount in others:
            total += first[row] if amount == 1 else first[row] * amount
        return self._layers.worth(total, head)


@lru_cache(maxsize=2)
def network_for(board: Board) -> Network:
    return Network(board)
