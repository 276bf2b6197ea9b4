"""Tells a child what their album holds, and lets them hear a page or visit their circus again."""

from random import Random

from rollalong.engine.children import Child
from rollalong.engine.game import Collection
from rollalong.locales.narrator import MOST_OPTIONS
from rollalong.voice.dialogue import intents, questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.own_circus import OwnCircus
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.performances import Performances, acts_of, collections, unheard
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.ports.room import AlbumCue

SUBJECTS_NAMED = 3


class Album:
    """A child can ask for it at any question."""

    def __init__(
        self,
        announcer: Announcer,
        asker: Asker,
        party: Party,
        performances: Performances,
        circus: OwnCircus,
        play_time: PlayTime,
        whim: Random,
    ) -> None:
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._performances = performances
        self._circus = circus
        self._play_time = play_time
        self._whim = whim
        self._is_open = False
        asker.on(intents.ALBUM, self._tell)

    def recall(self) -> None:
        """At the greeting, a child's circus says hello. Without one, the newest page is named."""
        children = self._party.children
        if len(children) == 1 and self._circus.appear(children[0]):
            return
        latest = {child.acts[-1][0] if child.acts else None for child in children}
        for collection in collections() if len(latest) == 1 else ():
            for subject in latest & set(collection.subjects):
                self._announcer.say(f"say-album-{collection.name}-last", subject=subject)

    def _tell(self) -> None:
        if not self._party.children:
            self._announcer.say("say-no-album")
        elif self._performances.is_under_way:
            self._announcer.say("say-in-a-moment")
        elif not self._is_open:
            self._is_open = True
            try:
                self._browse()
            finally:
                self._is_open = False
                self._announcer.room.show(AlbumCue())

    def _browse(self) -> None:
        room = self._announcer.room
        room.show(self._open_pages())
        for child in self._party.children:
            self._tell_pages(child)
        while not self._play_time.reached() and self._offer_encore() and room.has_screen:
            room.show(self._open_pages())

    def _open_pages(self) -> AlbumCue:
        children = self._party.children
        have = [subject for subject, _ in {act for child in children for act in child.acts}]
        subjects = [subject for each in collections() for subject in each.subjects]
        pages = tuple((x, have.count(x), len(acts_of(x))) for x in subjects)
        return AlbumCue(tuple((child.animal, child.stars) for child in children), pages)

    def _tell_pages(self, child: Child) -> None:
        """A screen shows the pages, and the child wants to touch them, so they are not listed."""
        have = list(dict.fromkeys(subject for subject, _ in reversed(child.acts)))
        self._announcer.say("say-album-stars", who=questions.called(child), stars=child.stars)
        if have and (self._announcer.room.has_screen or len(self._party.children) > 1):
            return
        collection = next((x for x in collections() if have and have[0] in x.subjects), None)
        if collection:
            found = tuple(x for x in have if x in collection.subjects)[:SUBJECTS_NAMED]
            self._announcer.say(f"say-album-{collection.name}", subjects=found)
        self._say_missing(child, collection or collections()[0])

    def _say_missing(self, child: Child, collection: Collection) -> None:
        """Name a subject with no page yet, or else one that has more to show."""
        gaps = [x for x in collection.subjects if any(unheard(child, act) for act in acts_of(x))]
        unmet = [x for x in gaps if x not in {subject for subject, _ in child.acts}]
        id = f"say-album-{collection.name}"
        if unmet:
            self._announcer.say(f"{id}-missing", subjects=(self._whim.choice(unmet),))
        elif gaps:
            self._announcer.say(f"{id}-more", subject=self._whim.choice(gaps))
        else:
            self._announcer.say(f"{id}-full")

    def _offer_encore(self) -> bool:
        """Gives whether something was chosen."""
        children = self._party.children
        pages = [(act, child) for child in children for act in reversed(child.acts)]
        subjects = list(dict.fromkeys(subject for (subject, _), _ in pages))
        owners = [child for child in children if child.circus]
        named = MOST_OPTIONS - 1 - bool(owners)
        question = questions.ask_encore(subjects[:named], subjects[named:], has_circus=bool(owners))
        answer = self._asker.try_asking(question) if subjects or owners else None
        if answer in subjects:
            act, child = self._whim.choice([page for page in pages if page[0][0] == answer])
            self._performances.perform(act, child, is_new=False)
        for child in owners if answer == questions.CIRCUS.move else ():
            self._circus.tour(child)
        return answer in (*subjects, questions.CIRCUS.move)
