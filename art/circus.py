"""The attractions with which stars build a child's own circus.

The ids are stored with each child's circus, so none may be renamed or removed. Each is also the id
of a drawing and of a message.
"""

ATTRACTIONS: dict[str, str] = {
    "circus-seal": "applause",
    "circus-train": "whistle",
    "circus-ice-cream": "music-box",
    "circus-unicorn": "magic",
    "circus-bubbles": "pop",
    "circus-giraffe": "slide-up",
    "circus-castle": "boing",
    "circus-dragon": "whoosh",
    "circus-popcorn": "pop",
    "circus-robot": "honk",
    "circus-penguin": "slide-down",
    "circus-carousel": "music-box",
    "circus-bear": "honk",
    "circus-fireworks": "magic",
    "circus-dinosaur": "thud",
    "circus-candyfloss": "magic",
    "circus-parrot": "whistle",
    "circus-helicopter": "whoosh",
    "circus-tiger": "cymbal",
    "circus-trumpet": "honk",
    "circus-kangaroo": "boing",
    "circus-slide": "slide-down",
    "circus-octopus": "splash",
    "circus-cake": "applause",
    "circus-zebra": "clip-clop",
    "circus-balloon": "slide-up",
    "circus-crocodile": "tap",
    "circus-snowman": "magic",
    "circus-flamingo": "drumroll",
    "circus-hippo": "splash",
}
"""The sound effect that goes with each."""
