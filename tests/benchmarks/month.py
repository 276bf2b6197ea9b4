"""A month of one short game a day: `python -m tests.benchmarks.month [LANGUAGE [CHILDREN]]`.

The child gets nine in ten questions right. With `--day 20`, it prints that day's transcripts.
With `--levels`, it counts the children of a hundred whose level goes as it should in 15 days.
"""

import argparse
from collections import Counter

from rollalong.engine.counting import Level
from tests.voice.dialogue.month import (
    DICE_GAMES,
    levels,
    month,
    rolls_with_a_reward,
    speeches,
    words_for_an_answer,
)


def main(language, children):
    for game in DICE_GAMES:
        months = [list(month(game, seed, language)) for seed in range(children)]
        days = [day for each in months for day in each]
        spoken = [words for day in days for words in speeches(day)]
        check_ins = sum(day.check_ins for day in days) / len(days)
        print(
            f"{game}: {words_for_an_answer(days):.1f} words for an answer, at most {max(spoken)}; "
            f"{check_ins:.1f} times a game it asks whether to go on"
        )
        asked = [Counter(x.key for day in each for x in day.numbers) for each in months]
        commonest = max(max(x.values()) / x.total() for x in asked)
        count = sum(x.total() for x in asked) / len(days)
        print(
            f"  {count:.1f} number questions a game; the commonest is {commonest:.1%} of a child's"
        )
        rewards = [x for day in days for x in rolls_with_a_reward(day)]
        print(f"  {sum(rewards) / len(rewards):.0%} of rolls bring a piece, a star or a discovery")
        new = sum(bool(day.new_endings) for day in days)
        print(f"  {new} of {len(days)} days have a new ending")


def count_levels():
    for game in DICE_GAMES:
        risen = sum(Level.SUBTRACT in levels(game, seed, 0.9) for seed in range(100))
        stayed = sum(set(levels(game, seed, None)) == {Level.COUNT} for seed in range(100))
        print(f"{game}: {risen} reach subtract, and {stayed} guessers stay at count")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", default="en")
    parser.add_argument("children", nargs="?", type=int, default=5)
    parser.add_argument("--day", type=int)
    parser.add_argument("--levels", action="store_true")
    given = parser.parse_args()
    if given.levels:
        count_levels()
    elif given.day:
        for name in DICE_GAMES:
            print([*month(name, 0, given.language, given.day)][-1].text, end="\n\n")
    else:
        main(given.language, given.children)
