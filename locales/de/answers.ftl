### German: what a child may answer outside a game's own questions.

# "Zwei" and "drei" share their vowel, so the question offers "zweit" and "dritt" to say back.
answer-children-1 = nur du
    .button = Nur ich
    .hear = ich, nur du, allein, alleine
answer-children-2 = ihr zu zweit
    .button = Zu zweit
    .hear = zweit, zwei, beide
answer-children-3 = ihr zu dritt
    .button = Zu dritt
    .hear = dritt, drei

answer-short = kurz
    .button = Kurz
    .hear = kurz, kurzes, schnell
answer-long = lang
    .button = Lang
    .hear = lang, lange, langes

answer-same = wieder das Gleiche
    .button = Das Gleiche
    .hear = gleiche, dasselbe, selbe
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

answer-again = nochmal
    .button = Nochmal
    .hear = nochmal, noch mal, wiederholen
answer-help = Hilfe
    .button = Hilfe
    .hear = hilfe, hilf mir
answer-score = wer gewinnt
    .button = Wer gewinnt?
    .hear = wer gewinnt, gewinnt
answer-stop = aufhören
    .button = Stopp
    .hear = stopp, aufhören, stop, schluss
