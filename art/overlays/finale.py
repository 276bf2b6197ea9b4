"""The end of a game: everyone who played cheers in the ring, under what they have finished."""

from collections.abc import Collection, Iterator, Sequence
from random import Random

from rollalong.art import motions
from rollalong.art.animals import standing
from rollalong.art.catalogue import FIGURES, GOLD, INK
from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Board, Item, Shape, spread
from rollalong.art.motions import Motion
from rollalong.art.props import podium
from rollalong.art.sprites import blank, card, drawing, stack, turned
from rollalong.engine.games.hobby.motifs import HOBBIES

MOST_WORKS = 3
CONFETTI, BALLOONS = 18, 4


def finale(
    players: Sequence[str], winners: Collection[str], works: Sequence[str], shape: Shape
) -> tuple[Board, list[Motion]]:
    """Players and winners are animals, and `works` the drawings of what was finished."""
    height = TALL_HEIGHT if shape is Shape.TALL else WIDTH
    floating = list(_floating(height))
    dancing = [*_works(works[-MOST_WORKS:], height), *_players(players, winners, height)]
    things = [*floating[:BALLOONS], *dancing, *floating[BALLOONS:]]
    board = Board(height, INK, [item for item, _ in things], "big-top")
    return board, [motion for _, motion in things]


def _works(works: Sequence[str], height: int) -> Iterator[tuple[Item, Motion]]:
    size = round(min(height * 0.37, 760 / max(len(works), 1)))
    for number, (work, x) in enumerate(zip(works, spread(len(works), MIDDLE, size), strict=True)):
        key, sprite = f"work-{number}", drawing(work, size - 24)
        if work in HOBBIES:
            sprite = stack(card(size, size, 16, GOLD, INK, 3), sprite)
        light = Item(f"{key}-light", drawing("shine", round(size * 1.25)), 0, 0)
        parts = light, Item(f"{key}-picture", sprite, 0, 0)
        item = Item(key, blank(size, size), x, height * 0.25, parts=parts)
        yield item, motions.sway(key, 2.4)


def _players(
    players: Sequence[str], winners: Collection[str], height: int
) -> Iterator[tuple[Item, Motion]]:
    """Each is on a podium, and as large as the others. A winner also has a crown."""
    step = min(330, 790 / len(players))
    width = round(min(step * 0.92, height * 0.245))
    for number, x in enumerate(spread(len(players), MIDDLE, step)):
        animal, key = players[number], f"player-{number}"
        drum = podium(width, FIGURES[animal])
        crown = Item(f"crown-{number}", drawing("crown", round(width * 0.46)), 0, -width * 0.66)
        figure = standing(animal, width, is_cheering=True)
        player = Item(key, figure, 0, -width * 0.73, parts=(crown,) * (animal in winners))
        stand = Item(f"podium-{number}", drum, x, height - drum.height / 2 - 10, parts=(player,))
        yield stand, motions.cheer(key)._replace(repeats=True, delay=0.17 * number)


def _floating(height: int) -> Iterator[tuple[Item, Motion]]:
    """The balloons, and then the confetti."""
    chance, colours = Random(0), [each.strong for each in FIGURES.values()]
    for number, x in enumerate((50.0, 750.0, 150.0, 650.0)):
        key, y = f"balloon-{number}", height * (0.3 + 0.08 * number)
        yield Item(key, drawing("balloon", 110), x, y), motions.drift(key, -height, 7 + number)
    for number, x in enumerate(spread(CONFETTI, MIDDLE, WIDTH / CONFETTI)):
        key, y = f"confetti-{number}", chance.uniform(0.1, 0.7) * height
        strip = stack(card(36, 36, 0, "none"), turned(card(30, 15, 4, colours[number % 6]), 40))
        falling = motions.drift(key, height * 0.7, chance.uniform(2.5, 4.5), turn=720)
        yield Item(key, strip if number % 3 else drawing("star", 44), x, y), falling
