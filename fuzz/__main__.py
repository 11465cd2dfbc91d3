"""Fuzzes each target in turn. Inputs and findings are kept in out/fuzz/."""

import argparse
import re
import subprocess
import sys
from functools import partial
from random import Random

import atheris

with atheris.instrument_imports(include=["hopbox", "die_lines"]):
    import hopbox.system.settings_file.reader  # noqa: F401 - else it would load later, with no instruments
    from fuzz.targets import ROOT, TARGETS

# libFuzzer counts an input that passes either of the first two as a finding.
LIMITS = ["-timeout=5", "-rss_limit_mb=512", "-max_len=4096"]


def main() -> int:
    parser = argparse.ArgumentParser(prog="make fuzz", description=__doc__)
    parser.add_argument("--only", choices=TARGETS, help="one target, not all")
    parser.add_argument("--seconds", type=int, default=60, help="for each target (default: 60)")
    args = parser.parse_args()
    if args.seconds < 1:
        parser.error("--seconds must be 1 or more")
    if args.only:
        fuzz(args.only, args.seconds)
    # libFuzzer ends its process, so each target gets one.
    again = [sys.executable, "-m", "fuzz", f"--seconds={args.seconds}", "--only"]
    failed = [name for name in TARGETS if subprocess.call([*again, name])]
    print(f"Findings in out/fuzz/ for: {', '.join(failed)}" if failed else "No findings.")
    return bool(failed)


def fuzz(name: str, seconds: int) -> None:
    target, folder = TARGETS[name], ROOT / "out/fuzz" / name
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(target.seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    # libFuzzer takes no word of more than 64 bytes.
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()[:64]) for word in target.words)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    flags = [f"-max_total_time={seconds}", f"-dict={folder}/words", f"-artifact_prefix={folder}/"]
    print(f"Fuzzing {name} for {seconds} s", flush=True)
    quiet = ["-verbosity=0", "-print_final_stats=1"]
    mutator = partial(mutate, [word.encode() for word in target.words if word.endswith("\n")])
    atheris.Setup(
        [name, str(corpus), *flags, *LIMITS, *quiet], target.check, custom_mutator=mutator
    )
    atheris.Fuzz()


def mutate(whole_lines: list[bytes], data: bytes, most: int, seed: int) -> bytes:
    """Changes of single bytes seldom give a long valid file, so half are by the line."""
    chance, lines = Random(seed), data.splitlines(keepends=True)
    if not lines or chance.random() < 0.5:
        return atheris.Mutate(data, most)
    line = chance.choice(lines + whole_lines)
    line = re.sub(rb"\d", lambda it: chance.choice([it[0], b"%d" % chance.randrange(8)]), line)
    lines.insert(chance.choice([len(lines), chance.randrange(len(lines))]), line)
    return b"".join(lines)[:most]


sys.exit(main())
