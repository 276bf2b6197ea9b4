"""Finds out which children are playing, and gives each new one an animal. It never guesses."""

from dataclasses import replace

from rollalong.engine import Question
from rollalong.engine.children import Child
from rollalong.engine.questions import named
from rollalong.engine.tables.seats import ANIMALS
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.attention import StoppedError
from rollalong.voice.dialogue.intents import YES
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.dialogue.questions import (
    CHILDREN,
    NEWCOMER,
    SAME_PLAYERS,
    OwnQuestion,
    has_name,
)

_COUNTS = {option.move: count for count, option in enumerate(CHILDREN, 1)}


class RollCall:
    """The opening questions about who is there."""

    def __init__(
        self, announcer: Announcer, asker: Asker, party: Party, play_time: PlayTime
    ) -> None:
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._play_time = play_time
        self._present: list[Child] = []
        """Those who have said that they are here."""
        self._wishes: list[str] = []
        """Free animals that were asked for before it was known who is there."""

    def take(self, count: int | None) -> None:
        """Ask who is playing. `count` is their number, if a grown-up has given it."""
        known = self._dismiss()
        self._announcer.speak_to(_last_players(known))
        if count is None:
            count = self._ask_about_last_players(known) if known else None
        elif count == len(known) and not self._present:
            self._present = known
        while count is None:
            count = _COUNTS.get(self._insist(questions.ask_children()))
        while len(self._present) < min(count, len(ANIMALS)):
            self._identify_next(is_alone=count == 1)
        self._party.gather(self._present)
        self._present = []
        self.grant_wishes(may_be_new=True)
        self.admit()

    def take_one_more(self) -> None:
        """Another child joins those who are there."""
        self._present = list(self._party.children)
        count = len(self._present) + 1
        self._dismiss()
        self.take(count)

    def admit(self, *, only_all: bool = False) -> None:
        """Tell each child whose time is up. The others play on, unless it is `only_all` of them."""
        party, play_time = self._party, self._play_time
        self._announcer.household |= {x.language for x in party.known() if x.language}
        self._announcer.speak_to(party.children)
        limits = [(child, play_time.reached_by(child)) for child in party.children]
        for child, limit in limits:
            if limit:
                self._announcer.say_to(child, f"say-{limit}-for")
        staying = [child for child, limit in limits if not limit]
        if not staying or (only_all and len(staying) < len(limits)):
            raise StoppedError
        party.children = staying
        self._announcer.speak_to(staying)

    def _dismiss(self) -> list[Child]:
        """Nobody's time runs while it is not known who is there. Gives all who are remembered."""
        self._play_time.store()
        self._party.children, known = [], self._party.known()
        self._announcer.household |= {child.language for child in known if child.language}
        return known

    def take_one_of(self, children: list[Child]) -> None:
        """One of these plays. Which one is asked only if there are several."""
        if len(children) > 1:
            as_asked = {child.animal: child for child in children}
            question = questions.ask_who("ask-who", children, has_room=False)
            children = [as_asked[self._asker.insist(question)]]
        self._party.gather(children)
        self.admit()

    def assume(self, count: int) -> None:
        """With no questions: the remembered children if they are just so many, or else guests."""
        known = self._party.known()
        free = sorted(ANIMALS, key=lambda animal: animal in {child.animal for child in known})
        self._party.gather(known if len(known) == count else [Child(x) for x in free[:count]])
        self.admit(only_all=True)

    def with_animals(self, question: Question) -> OwnQuestion:
        """The question, at which a child may also say which animal they are or want to be."""
        own = OwnQuestion.of(question)
        known = {child.animal: questions.child_option(child) for child in self._party.known()}
        animals = (known.get(animal) or named(animal) for animal in ANIMALS)
        return replace(own, overruling=(*own.overruling, *animals))

    def hear_animal(self, animal: str) -> None:
        """Somebody has named an animal in place of an answer: their own, or one that they want."""
        owner = next((x for x in self._party.known() if x.animal == animal), None)
        if owner is None:
            self._wishes += [animal] * (animal not in self._wishes)
            self._announcer.say("say-animal-wanted", animal=animal)
        elif owner.id in {child.id for child in (*self._party.children, *self._present)}:
            is_alone = len(self._party.children) == 1
            self._announcer.say("say-new-animal" if is_alone else "say-animal-here", animal=animal)
        elif self._party.children or not self._is_it(owner):
            self._announcer.say("say-animal-taken", animal=animal)
        else:
            self._present.append(owner)

    def grant_wishes(self, *, may_be_new: bool = False) -> None:
        """Give each wanted animal to the child who wants it.

        One that was asked for before the roll call `may_be_new`: a child who is not remembered.
        """
        while self._wishes:
            wish, children = self._wishes.pop(0), self._party.children
            wisher = children[0].animal
            as_asked = {child.animal: child for child in children}
            if may_be_new or len(children) > 1:
                question = questions.ask_who("ask-whose-wish", children, has_room=may_be_new)
                wisher = self._asker.insist(replace(question, facts={"animal": wish}))
            if wish in {child.animal for child in self._party.known()}:  # a parent was quicker
                self._announcer.say("say-animal-taken", animal=wish)
                continue
            if wisher == NEWCOMER.move:
                others = children if len(children) > 1 else []  # "just me" was this child
                self._party.gather([*others, self._party.add(wish)])
            else:
                self._give(as_asked[wisher], wish)
            self._announcer.say("say-new-animal", animal=wish)

    def _give(self, child: Child, animal: str) -> None:
        self._party.change(child, lambda child: setattr(child, "animal", animal))

    def forget_present(self) -> None:
        self._present = []

    def _is_it(self, child: Child) -> bool:
        """A sibling may only want this child's animal."""
        return self._asker.insist(questions.ask_is_it_you(child)) == YES.move

    def _ask_about_last_players(self, known: list[Child]) -> int | None:
        """Gives how many are playing, if the answer shows it."""
        last = _last_players(known)
        answer = self._insist(questions.ask_same_players(last, known))
        alone = [child for child in known if questions.alone_option(child).move == answer]
        if alone or answer in (SAME_PLAYERS, YES.move):
            self._present += [child for child in alone or last if child not in self._present]
            return len(self._present)
        return _COUNTS.get(answer)

    def _insist(self, question: Question) -> str:
        """Gives the answer, or the animal of a remembered child who says that they are here."""
        present = len(self._present)
        while (answer := self._asker.insist(self.with_animals(question))) in ANIMALS:
            self.hear_animal(answer)
            if len(self._present) > present:
                break
        return answer

    def _identify_next(self, *, is_alone: bool) -> None:
        known = self._party.known()
        absent = [x for x in known if x.id not in {child.id for child in self._present}]
        order = "" if is_alone else "-next" if self._present else "-first"
        if absent:
            question = questions.ask_who(
                f"ask-who{order}", absent, has_room=len(known) < len(ANIMALS)
            )
            answer = self._asker.insist(self.with_animals(question))
            if child := next((x for x in absent if x.animal == answer), None):
                self._present.append(child)
                return
            if answer in {x.animal for x in known}:
                self._announcer.say("say-animal-taken", animal=answer)
                return
            if answer in ANIMALS:
                self._wishes = [answer, *(x for x in self._wishes if x != answer)]
        animal = self._wishes.pop(0) if self._wishes else self._choose_animal(known, order)
        self._present.append(self._party.add(animal))
        if not is_alone:
            self._announcer.say("say-new-animal", animal=animal)

    def _choose_animal(self, known: list[Child], order: str) -> str:
        free = [x for x in ANIMALS if x not in {child.animal for child in known}]
        question = self.with_animals(questions.ask_animal(f"ask-animal{order}", free))
        while len(free) > 1 and (animal := self._asker.ask(question).move) not in free:
            self._announcer.say("say-animal-taken", animal=animal)
        return animal if len(free) > 1 else free[0]

    def greet(self, *, only_by_name: bool = False) -> None:
        children = [x for x in self._party.children if has_name(x) or not only_by_name]
        named_ones = [child for child in children if has_name(child)]
        for child in named_ones:
            self._announcer.say_to(child, "say-greet-named", animal=child.animal)
        if others := tuple(child.animal for child in children if not has_name(child)):
            calls = [self._announcer.narrator.words.name(animal, "call") for animal in others]
            self._announcer.say("say-greet", all=self._announcer.narrator.words.join(calls))


def _last_players(known: list[Child]) -> list[Child]:
    return [child for child in known if child.visit == max(x.visit for x in known)]
