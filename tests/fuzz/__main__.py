"""Coverage-guided fuzzing with atheris: `./run fuzz [SECONDS for each reader] [READER]`."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["dinoland"]):
    from tests.fuzz.readers import READERS, SAMPLES, feed

CAPS = ["-timeout=10", "-rss_limit_mb=1024", "-max_len=4096"]


def fuzz(seconds, name):
    reader = READERS[name]
    with TemporaryDirectory() as corpus:
        for number, sample in enumerate(SAMPLES[reader]):
            Path(corpus, str(number)).write_bytes(sample)
        Path("build").mkdir(exist_ok=True)
        options = [
            f"-max_total_time={seconds}",
            f"-artifact_prefix=build/{name}-",
            "-verbosity=0",
            "-print_final_stats=1",
        ]
        atheris.Setup([name, corpus, *CAPS, *options], lambda content: feed(reader, content) and None)
        atheris.Fuzz()


def main(seconds="30", name=None):
    if name:
        return fuzz(seconds, name)
    # libFuzzer ends the process when it is done, so each reader gets its own.
    failed = [
        name for name in READERS if subprocess.run([sys.executable, "-m", "tests.fuzz", seconds, name]).returncode
    ]
    return f"Findings in {', '.join(failed)}: their inputs are in build/." if failed else 0


sys.exit(main(*sys.argv[1:]))
