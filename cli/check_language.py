"""`rollalong check-language`: checks a translation against English."""

from pathlib import Path
from typing import Annotated

import typer

from rollalong.locales import Words, find_language
from rollalong.locales.languages import FOLDER


def check_language(
    language: Annotated[str, typer.Argument(help="A language's code, or the path of its folder.")],
) -> None:
    """For translators: name what a language lacks, and answers that could be confused."""
    from rollalong.locales.translation_check import check_answers, check_messages
    from rollalong.voice.dialogue.answers import answer_lists

    folder = Path(language)
    if not any(folder.glob("*.ftl")):
        folder = FOLDER / find_language(language)
    problems = check_messages(folder)
    if not any(problem.endswith("UTF-8") for problem in problems):
        problems += check_answers(answer_lists(Words(folder.resolve().name, folder)))
    print(*problems or ["Nothing is amiss."], sep="\n")
    raise typer.Exit(int(bool(problems)))
