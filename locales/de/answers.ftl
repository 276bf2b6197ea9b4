### German: what a child may answer outside a game's own questions.

answer-only-child = nur { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = nur ich, ich, allein, alleine, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-child = nur { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-same-group = { NAME($all) }
    .button = { NAME($all, form: "button") }
    .hear = wir, beide, wir alle
answer-others = jemand anders
    .button = Jemand anders
    .hear = jemand anders, anders, anderes, andere
answer-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "call") }
answer-newcomer = jemand Neues
    .button = Jemand Neues
    .hear = neues, neu

answer-me = du
    .button = { NAME($who, form: "button") }
    .hear = ich, ich hab, ich habe, meins, { NAME($animal, form: "hear") }, { NAME($who, form: "call") }

# "Zwei" and "drei" share their vowel, so the question offers "zweit" and "dritt" to say back.
# "Ich" alone is no answer here: it also begins "ich und Mia" and "ich will der Hase sein".
answer-children-1 = allein
    .button = Nur ich
    .hear = allein, alleine, nur ich, eins
answer-children-2 = zu zweit
    .button = Zu zweit
    .hear = zweit, zwei, beide
answer-children-3 = zu dritt
    .button = Zu dritt
    .hear = dritt, drei

answer-short = kurz
    .button = Kurz
    .hear = kurz, kurzes, schnell
answer-long = lange
    .button = Lang
    .hear = lange, lang, langes

answer-new = was Neues
    .button = Was Neues
    .hear = neues, neu, anderes
answer-resume = weiterspielen
    .button = Weiterspielen
    .hear = weiterspielen, weiter, spielen, weitermachen
answer-rematch = nochmal spielen
    .button = Nochmal spielen
    .hear = nochmal, noch mal, spielen, gleiche
answer-goodbye = Tschüss sagen
    .button = Tschüss
    .hear = tschüss, tschüss sagen, tschau, wiedersehen

answer-more = was anderes
    .button = Was anderes
    .hear = anderes, andere, anders, anderen

answer-circus = dein Zirkus
    .button = Mein Zirkus
    .hear = zirkus

answer-sound = wie ich spreche
    .button = Lauter, leiser oder langsamer
    .hear = wie du sprichst

answer-again = nochmal
    .button = Nochmal
    .hear = nochmal, noch mal, wiederholen, was, wie bitte
answer-help = Hilfe
    .button = Hilfe
    .hear = hilfe, hilf mir
answer-score = wer gewinnt
    .button = Wer gewinnt?
    .hear = wer gewinnt, gewinnt
answer-stop = aufhören
    .button = Stopp
    .hear = stopp, aufhören, stop, schluss
