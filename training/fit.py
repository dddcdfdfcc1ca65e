"""Fits the expert's network by self-play and writes the rival's weights.py: `python -m training.fit`.

It needs g++. The chance is seeded, so one compiler on one kind of processor always gives the same weights.
"""

import argparse
import math
import platform
import struct
import subprocess
import tempfile
import textwrap
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

from dinoland.advice.bitboard import bitboard_of
from dinoland.advice.kit import kit_of
from dinoland.advice.rival import network
from dinoland.advice.rival.judges import by_network
from dinoland.advice.rival.outlook import POINT, Outlook
from dinoland.rules.built_in import PARK_1
from dinoland.rules.grid import Gates
from dinoland.rules.park import Park
from training.sheet_text import sheet_text

HERE = Path(__file__).parent
WEIGHTS = HERE.parent / "dinoland/advice/rival/weights.py"
COMPILE = ["g++", "-std=c++17", "-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math"]
GAMES = 100_000
LAYERS = ("FIRST", "SECOND", "SECOND_BIAS", "LAST", "LAST_BIAS")
ONE = 1 << 16
MOST_PROBE_ERROR = 0.5  # Rounding the weights explains this many points, and more means that the features differ.


def self_play(games: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "selfplay"
        subprocess.run([*COMPILE, "-o", program, HERE / "selfplay.cpp"], check=True)
        return subprocess.check_output([program, str(games)], input=sheet_text(), text=True)


def lines_of(output: str, label: str) -> list[list[float]]:
    lines = map(str.split, output.splitlines())
    return [[float(word) for word in words] for first, *words in lines if first == label]


def packed(row: list[float]) -> bytes:
    scale = max(1, math.ceil(max(map(abs, row)) * ONE / 127))
    return struct.pack(f"<H{len(row)}b", scale, *(round(weight * ONE / scale) for weight in row))


def provenance(games: int) -> str:
    compiler = subprocess.check_output([COMPILE[0], "--version"], text=True).splitlines()[0]
    sources = sha256(b"".join(path.read_bytes() for path in sorted(HERE.glob("*.?pp")))).hexdigest()[:12]
    return f"From {games:,} games on {platform.machine()}, by {compiler},\nwith C++ whose SHA-256 starts {sources}."


def weights_module(output: str, made_by: str) -> str:
    wide, narrow = (len(lines_of(output, layer)[0]) for layer in LAYERS[:2])
    parts = [
        f'"""The weights that network.py reads. `python -m training.fit` writes this file.\n\n{made_by}\n"""\n',
        f"ONE = {ONE}\nWIDE, NARROW = {wide}, {narrow}\n",
    ]
    for layer in LAYERS:
        text = b64encode(b"".join(map(packed, lines_of(output, layer)))).decode()
        parts.append("\n".join([f'{layer} = """', *textwrap.wrap(text, 120), '"""\n']))
    return "\n".join(parts)


def probe_error(probe: list[float]) -> float:
    """How far the Python network is from the native one, on a park that the native one played."""
    mode, entrance, way_out, *numbers = map(int, probe[:-1])
    kit, places, faces = kit_of(PARK_1), PARK_1.grid.gates(), tuple(numbers[:6])
    placements = tuple(kit.pieces(face)[number].placement for face, number in zip(faces, numbers[6:], strict=False))
    park = Park(PARK_1, Gates(places[entrance], places[way_out]), placements)
    outlook = (Outlook(), Outlook(spied=True), Outlook(draw=faces))[mode]
    return abs(by_network(kit, bitboard_of(park), outlook) / POINT - probe[-1])


def probe_errors(output: str, module: str) -> list[float]:
    """With `module` standing in for weights.py."""
    candidate = ModuleType("weights")
    exec(module, vars(candidate))
    try:
        with patch.object(network, "weights", candidate):
            _forget_networks()
            return [probe_error(probe) for probe in lines_of(output, "PROBE")]
    finally:
        _forget_networks()


def _forget_networks() -> None:
    network._layers.cache_clear()
    network.network_for.cache_clear()


def install(output: str, games: int, target: Path = WEIGHTS) -> None:
    module = weights_module(output, provenance(games))
    errors = probe_errors(output, module)
    print(
        f"Python differs from the native network by {sum(errors) / len(errors):.3f} points, at most {max(errors):.3f}"
    )
    if max(errors) > MOST_PROBE_ERROR:
        raise SystemExit("features.py and features.hpp disagree, so the weights are left as they were")
    target.write_text(module)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    games = parser.parse_args().games
    install(self_play(games), games)
