"""`python -m tests.benchmarks [NAME...]`: each figure beside its baseline in the same run."""

import argparse
import compileall
from pathlib import Path

from tests.benchmarks import bot, family, page, simulate, tablet, voice

BENCHMARKS = {
    run.__name__: run
    for run in (
        *(bot.toast, bot.turns, bot.messages, bot.idle),
        *(voice.answer, voice.whisper, voice.decoding, voice.greeting, voice.growth),
        *(tablet.tablet, page.page, family.family, simulate.simulate),
    )
}


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.benchmarks",
        epilog="\n".join(f"{name:10} {run.__doc__}" for name, run in BENCHMARKS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: all")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(BENCHMARKS)}")
    for part in ("art", "bot", "cli", "engine", "home", "locales", "system", "voice"):
        # As pip does on installing, and has done for the baselines' libraries.
        compileall.compile_dir(Path(__file__).parents[2] / part, quiet=1)
    missed = False
    for name in names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            print(figure, flush=True)
            missed |= not figure.holds
    raise SystemExit(missed)


main()
