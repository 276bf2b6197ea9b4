### Dutch: what a child may answer outside a game's own questions.

answer-children-1 = alleen jij
    .button = Alleen ik
    .hear = ik, alleen, jij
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

answer-same = weer hetzelfde
    .button = Hetzelfde
    .hear = hetzelfde, zelfde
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

answer-again = nog een keer
    .button = Herhalen
    .hear = nog een keer, nog eens, herhalen
answer-help = help
    .button = Help
    .hear = help, helpen, hulp
answer-score = wie wint er
    .button = Wie wint er?
    .hear = wie wint er, wie wint, wint
answer-stop = stoppen
    .button = Stop
    .hear = stop, stoppen, ophouden
