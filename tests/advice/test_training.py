"""The C++ that fits the network compiles, and sees a park as the Python does."""

import pytest

from training import fit

GAMES = 300


def test_weights_are_written_only_when_python_agrees_with_the_native_network(tmp_path):
    output, target = fit.self_play(GAMES), tmp_path / "weights.py"
    lines = output.splitlines()
    first = next(number for number, line in enumerate(lines) if line.startswith("PROBE"))
    lines[first] = lines[first].rpartition(" ")[0] + " 99"
    with pytest.raises(SystemExit, match="disagree"):
        fit.install("\n".join(lines), GAMES, target)
    assert not target.exists()
    fit.install(output, GAMES, target)
    assert f"From {GAMES} games" in target.read_text()
