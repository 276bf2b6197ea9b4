"""The players' animals at full length: each head on a body in its seat's colour."""

from functools import lru_cache

from rollalong.art.catalogue import FIGURES, INK, WHITE
from rollalong.art.items import Sprite
from rollalong.art.sprites import at, drawing, inked, sized

FUR = {
    "lion": "#ffc94d",
    "rabbit": WHITE,
    "frog": "#72d152",
    "panda": "#4d4470",
    "monkey": "#9c5f31",
    "elephant": "#a9bfe3",
}
_STAR = "M80 138l4.4 9 10 1.4-7.2 7 1.7 10-8.9-4.7-8.9 4.7 1.7-10-7.2-7 10-1.4Z"


@lru_cache(maxsize=64)
def standing(animal: str, width: float, is_cheering: bool = False) -> Sprite:
    """It is a third higher than it is wide."""
    fur, (shirt, badge) = FUR[animal], FIGURES[animal]
    arm = "M56 134Q26 132 14 104" if is_cheering else "M56 132Q38 142 33 162"
    limbs = (
        f'<path d="{arm}M66 170V194" fill="none" stroke="{INK}" stroke-width="23"/>'
        f'<path d="{arm}M66 170V194" fill="none" stroke="{fur}" stroke-width="16"/>'
        f'<ellipse cx="61" cy="198" rx="17" ry="9" fill="{fur}"/>'
    )
    body = (
        f'<ellipse cx="80" cy="203" rx="56" ry="9" fill="{INK}" stroke="none" opacity=".18"/>'
        f'{limbs}<g transform="matrix(-1 0 0 1 160 0)">{limbs}</g>'
        f'<path d="M58 112H102Q118 146 114 176Q80 188 46 176Q42 146 58 112Z" fill="{shirt}"/>'
        f'<path d="{_STAR}" fill="{badge}" stroke="none"/>'
    )
    return sized(Sprite(160, 213, inked(body, 3.5) + at(drawing(animal, 136), 80, 68)), width)
