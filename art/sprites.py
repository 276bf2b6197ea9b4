"""Makes sprites from the drawings and from plain shapes. Each is built once and then cached."""

from functools import lru_cache
from xml.etree import ElementTree

from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE, picture
from rollalong.art.items import Sprite

_NAMESPACE = "{http://www.w3.org/2000/svg}"


def parse(id: str) -> ElementTree.Element:
    """A fresh copy of a drawing's elements, which the caller may change."""
    svg = picture(id)
    if svg is None:
        raise LookupError(f"There is no drawing {id!r}.")
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.removeprefix(_NAMESPACE)
    return root


def scaled(root: ElementTree.Element, width: float) -> Sprite:
    """The elements that `parse` gave, as a sprite of this width."""
    *_, across, down = map(float, root.attrib.pop("viewBox").split())
    root.tag = "g"
    root.set("transform", f"scale({width / across:g})")
    return Sprite(width, round(width * down / across), ElementTree.tostring(root, "unicode"))


@lru_cache(maxsize=768)
def drawing(id: str, width: float) -> Sprite:
    return scaled(parse(id), width)


@lru_cache(maxsize=128)
def part(id: str, group: str, width: float) -> Sprite:
    """One top-level group of a drawing, at its place in the whole drawing's box."""
    return scaled(_only(parse(id), group), width)


@lru_cache(maxsize=16)
def without(id: str, groups: tuple[str, ...], width: float) -> Sprite:
    """A drawing with some of its top-level groups left out."""
    root = parse(id)
    root[:] = [element for element in root if element.get("id") not in groups]
    return scaled(root, width)


@lru_cache(maxsize=256)
def outline(id: str, group: str | None, width: float, line: str, fill: str, pen: float) -> Sprite:
    """A drawing, or one group of it, as in a colouring book."""
    root = _only(parse(id), group) if group else parse(id)
    root.attrib |= {"stroke": line, "stroke-width": f"{pen:g}"}
    for element in root.findall(".//*"):
        if element.get("stroke", "none") != "none":
            element.set("stroke", fill)
        if element.get("fill", "none") != "none":
            element.set("fill", line if element.get("fill") == INK else fill)
    return scaled(root, width)


@lru_cache(maxsize=128)
def halo(sprite: Sprite) -> Sprite:
    """A golden glow in the shape of a sprite, to lie beneath it."""
    glow = (
        '<filter id="halo" x="-40%" y="-40%" width="180%" height="180%">'
        '<feGaussianBlur stdDeviation="5" in="SourceAlpha"/>'
        '<feComponentTransfer result="shape"><feFuncA type="linear" slope="8"/>'
        f'</feComponentTransfer><feFlood flood-color="{GOLD}"/>'
        '<feComposite operator="in" in2="shape"/></filter>'
    )
    return sprite._replace(markup=f'{glow}<g filter="url(#halo)">{sprite.markup}</g>')


@lru_cache(maxsize=256)
def card(
    width: float, height: float, radius: float, fill: str, rim: str = "none", line: float = 0
) -> Sprite:
    return Sprite(
        width,
        height,
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
        f'rx="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{line}"/>',
    )


def disc(size: float, fill: str, rim: str = "none", line: float = 0) -> Sprite:
    return card(size, size, size / 2, fill, rim, line)


def blank(width: float, height: float) -> Sprite:
    """An empty box, for an item that only holds parts."""
    return Sprite(width, height, "")


def at(sprite: Sprite, x: float, y: float) -> str:
    """The sprite's markup, moved so that its centre is at this place."""
    left, top = x - sprite.width / 2, y - sprite.height / 2
    return f'<g transform="translate({left:g} {top:g})">{sprite.markup}</g>'


def turned(sprite: Sprite, degrees: float) -> Sprite:
    """Turned clockwise about its centre. Its box stays, so its corners may stick out."""
    turn = f"rotate({degrees:g} {sprite.width / 2:g} {sprite.height / 2:g})"
    return sprite._replace(markup=f'<g transform="{turn}">{sprite.markup}</g>')


def sized(sprite: Sprite, width: float) -> Sprite:
    scale = width / sprite.width
    markup = f'<g transform="scale({scale:g})">{sprite.markup}</g>'
    return Sprite(width, round(sprite.height * scale), markup)


def inked(markup: str, line: float = 3) -> str:
    """Shapes with the dark outline that all our drawings have."""
    pen = f'stroke="{INK}" stroke-width="{line:g}" stroke-linecap="round" stroke-linejoin="round"'
    return f"<g {pen}>{markup}</g>"


@lru_cache(maxsize=512)
def stack(bottom: Sprite, *layers: Sprite) -> Sprite:
    """Sprites on top of one another, with one centre."""
    centred = (at(layer, bottom.width / 2, bottom.height / 2) for layer in layers)
    return bottom._replace(markup=bottom.markup + "".join(centred))


def figure(animal: str, size: int) -> Sprite:
    """A seat's animal on a disc of its colour."""
    return stack(
        disc(size, WHITE, INK, 2),
        disc(size - 4, FIGURES[animal].pale, FIGURES[animal].strong, size // 10),
        drawing(animal, round(size * 0.78)),
    )


@lru_cache(maxsize=512)
def tile(id: str, size: int, fill: str, rim: str, line: int, rounded: bool = False) -> Sprite:
    """A drawing on a square card, or on a round one."""
    face = drawing(id, round(size * (0.76 if rounded else 0.82)))
    return stack(card(size, size, size // (2 if rounded else 6), fill, rim, line), face)


def _only(root: ElementTree.Element, group: str) -> ElementTree.Element:
    root[:] = [element for element in root if element.get("id") == group]
    return root
