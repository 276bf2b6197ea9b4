"""A board in the making, and the marks that mean the same in every game."""

from io import BytesIO

from PIL import Image

from rollalong.art.sprites import Sprite, drawing, figure

WIDTH = 800
"""Twice a phone's width, so that it is sharp on a phone's screen."""
MOST_BYTES = 150_000


class Canvas:
    """Everything is placed by its centre."""

    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def blank(cls, colour: str, height: int = WIDTH) -> "Canvas":
        return cls(Image.new("RGB", (WIDTH, height), colour))

    def copy(self) -> "Canvas":
        return Canvas(self.image.copy())

    def put(self, sprite: Sprite, x: float, y: float, mask: Sprite | None = None) -> None:
        corner = round(x - sprite.width / 2), round(y - sprite.height / 2)
        self.image.paste(sprite, corner, mask or (sprite if sprite.mode == "RGBA" else None))

    def draw(self, id: str, width: int, x: float, y: float) -> None:
        self.put(drawing(id, width), x, y)

    def seat(self, animal: str, size: int, x: float, y: float, turn: bool = False) -> None:
        """A seat's figure, which shines on its turn."""
        if turn:
            self.draw("shine", round(size * 1.45), x, y)
        self.put(figure(animal, size), x, y)

    def winner(self, animal: str, size: int, x: float, y: float) -> None:
        self.put(figure(animal, size), x, y)
        self.draw("crown", round(size * 0.62), x, y - size * 0.6)

    def news(self, x: float, y: float, size: int = 56) -> None:
        """Marks what has just changed."""
        self.draw("sparkle", size, x, y)

    def jpeg(self) -> bytes:
        for quality in (76, 60, 40, 15):
            file = BytesIO()
            self.image.save(file, "JPEG", quality=quality)
            if file.tell() <= MOST_BYTES:
                break
        return file.getvalue()


def spread(count: int, centre: float, step: float) -> list[float]:
    """Evenly spaced places around a centre."""
    return [centre + (place - (count - 1) / 2) * step for place in range(count)]
