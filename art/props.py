"""The furniture of the page's places, and the prop that shows each option in one."""

from functools import lru_cache

from rollalong.art import catalogue
from rollalong.art.animals import standing
from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE, Colours
from rollalong.art.items import Sprite, spread
from rollalong.art.sprites import at, card, drawing, inked, sized, stack
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.motifs import HOBBIES

SIZE = 240
WOOD = "#d99a55"
BOOTHS = tuple(FIGURES[animal] for animal in ("monkey", "elephant", "frog", "panda"))


def prop(picture: str) -> Sprite | None:
    """An option's picture as a thing that stands on the ground. None if there is no such drawing.

    Several animals, with spaces between them, stand as a group.
    """
    names = list(dict.fromkeys(picture.split(" ")))
    if set(names) <= FIGURES.keys():
        return _group(names)
    if catalogue.picture(picture) is None:
        return None
    if picture in GAMES:
        colours = BOOTHS[list(GAMES).index(picture) % len(BOOTHS)]
        layers = at(booth(224, 232, 48, colours), 120, 120), at(drawing(picture, 152), 120, 144)
    elif picture in HOBBIES:
        layers = (at(easel(picture, 196), 120, 120), "")
    else:
        layers = at(podium(200, BOOTHS[0]), 120, 194), at(drawing(picture, 168), 120, 88)
    return Sprite(SIZE, SIZE, "".join(layers))


@lru_cache(maxsize=32)
def booth(width: int, height: int, awning: int, colours: Colours) -> Sprite:
    """A small stage under a striped awning."""
    step, floor = (width - 4) / 6, height - 62
    stripes = "".join(
        f'<path d="M{2 + n * step:.1f} 2h{step:.1f}v{awning / 2}a{step / 2:.1f} {awning / 2} 0 0 1 '
        f'{-step:.1f} 0Z" fill="{WHITE if n % 2 else colours.strong}"/>'
        for n in range(6)
    )
    shapes = (
        f'<rect x="6" y="6" width="{width - 12}" height="{height - 8}" rx="14" '
        f'fill="{colours.strong}"/><rect x="14" y="6" width="{width - 28}" height="{height - 18}" '
        f'rx="8" fill="{colours.pale}" stroke="none"/><path d="M14 {floor}H{width - 14}v50H14Z" '
        f'fill="{colours.strong}" stroke="none" opacity=".25"/>'
    )
    return Sprite(width, height, inked(shapes + stripes))


@lru_cache(maxsize=16)
def easel(scene: str, width: int) -> Sprite:
    """It is a fifth higher than it is wide."""
    legs = "M70 8 34 232M130 8l36 224"
    stand = (
        f'<path d="{legs}" stroke-width="15"/><path d="{legs}" stroke="{WOOD}" stroke-width="9"/>'
        f'<rect x="2" y="194" width="196" height="13" rx="5" fill="{WOOD}"/>'
    )
    canvas = stack(card(184, 184, 8, WHITE, INK, 3), drawing(scene, 168))
    return sized(Sprite(200, 240, inked(stand) + at(canvas, 100, 104)), width)


@lru_cache(maxsize=32)
def podium(width: int, colours: Colours) -> Sprite:
    """A circus drum. One stands on it a fifth of the way down."""
    shapes = (
        f'<path d="M14 18 3 70Q100 100 197 70L186 18Z" fill="{colours.strong}"/>'
        f'<path d="M12 30 34 74 56 38 78 82 100 41 122 82 144 38 166 74 188 30" fill="none" '
        f'stroke="{WHITE}" stroke-width="6"/>'
        f'<ellipse cx="100" cy="18" rx="86" ry="16" fill="{GOLD}"/>'
    )
    return sized(Sprite(200, 88, inked(shapes)), width)


def _group(animals: list[str]) -> Sprite:
    """Up to three stand in a row, and any more behind them. Several share a rug."""
    width = {1: 180, 2: 134}.get(len(animals), 100)
    front = SIZE - width * 2 / 3 - 8 * (len(animals) > 1)
    rug = f'<ellipse cx="120" cy="222" rx="117" ry="16" fill="{GOLD}"/>' * (len(animals) > 1)
    figures = (
        at(standing(animal, width), x, y)
        for row, y in ((animals[3:], front - 90), (animals[:3], front))
        for animal, x in zip(row, spread(len(row), SIZE / 2, width * 0.75), strict=True)
    )
    return Sprite(SIZE, SIZE, inked(rug) + "".join(figures))
