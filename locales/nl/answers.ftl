### Dutch: what a child may answer outside a game's own questions.

answer-only-child = alleen { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = alleen ik, ik, ikke, alleen, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-child = alleen { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-group = { NAME($all) }
    .button = { NAME($all, form: "button") }
    .hear = wij, allebei, samen, allemaal
answer-others = iemand anders
    .button = Iemand anders
    .hear = iemand anders, anders
answer-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-newcomer = een nieuw kind
    .button = Een nieuw kind
    .hear = nieuw, nieuw kind, kind
answer-me = jij
    .button = { NAME($who, form: "button") }
    .hear = ik, ikke, ik heb meer, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
# "Ik" alone is no answer here: it also begins "ik en Mia" and "ik wil het konijn zijn".
answer-children-1 = alleen jij
    .button = Alleen ik
    .hear = alleen ik, alleen, ikke, jij, eentje, één
answer-children-2 = twee kinderen
    .button = Twee kinderen
    .hear = twee, tweeën
answer-children-3 = drie kinderen
    .button = Drie kinderen
    .hear = drie, drieën

answer-short = kort
    .button = Kort
    .hear = kort, korte, snel
answer-long = lang
    .button = Lang
    .hear = lang, lange

answer-new = iets nieuws
    .button = Iets nieuws
    .hear = nieuws, nieuw, anders
answer-resume = verder spelen
    .button = Verder spelen
    .hear = verder, spelen, doorgaan, doorspelen
# "Opnieuw" is listed so that it is not taken for "nieuw".
answer-rematch = nog een keer
    .button = Nog een keer
    .hear = nog een keer, nog eens, opnieuw, hetzelfde
answer-goodbye = doei zeggen
    .button = Doei
    .hear = doei, doei zeggen, dag, doeg

answer-more = iets anders
    .button = Iets anders
    .hear = anders, andere, ander

answer-circus = jouw circus
    .button = Mijn circus
    .hear = circus

answer-sound = hoe ik praat
    .button = Harder, zachter of langzamer
    .hear = hoe je praat

answer-again = nog een keer
    .button = Herhalen
    .hear = nog een keer, nog eens, herhalen, wat, wat zeg je, wat zei je
answer-help = help
    .button = Help
    .hear = help, helpen, hulp
answer-score = wie wint er
    .button = Wie wint er?
    .hear = wie wint er, wie wint, wint
answer-stop = stoppen
    .button = Stop
    .hear = stop, stoppen, ophouden
