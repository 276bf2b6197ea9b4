### German: the Telegram bot.

computer = Computer

greeting = 🎲 Hallo! Ich spiele Kinderwürfelspiele mit euch, Zug um Zug, wann immer ihr kurz Zeit habt.
bot-about = Kinderwürfelspiele für eure Familiengruppe, Zug um Zug, wann immer ihr Zeit habt.
bot-description = Füge mich eurer Familiengruppe hinzu und tippe auf „Spielen“. Großeltern, Eltern und Kinder würfeln ein paar Tage lang reihum, alle in ihrer eigenen Sprache. Sag mir deine Uhrzeit, dann bleibe ich nachts still.
button-play = 🎲 Spielen
which-game = Welches Spiel?
not-listed = Dieser Bot ist privat und für diesen Chat nicht freigegeben.

## Commands

help-intro = Tippe auf „Spielen“, alles Weitere geht mit den Knöpfen. Du bist eine Weile weg? Würfle im Voraus, dann muss niemand warten.
command-play = ein Spiel starten
command-join = mitspielen; mit Namen: dein Kind anmelden
command-go = loslegen, wenn alle da sind
command-roll = würfeln, jetzt oder im Voraus
command-board = das Spielbrett noch einmal zeigen
command-history = alles, was bisher geschah
command-auto = mich für dich würfeln oder spielen lassen
command-leave = deinen Platz dem Computer überlassen
command-stop = das Spiel beenden
command-me = deine Uhrzeit, Sprache, dein Tier und Hinweise
command-family = wer wer ist, und Einstellungen für deine Kinder
command-link = dein Kind aus dem Sprachspiel zu Hause verbinden
command-unlink = diese Verbindung beenden
command-settings = Wartezeiten und Vorlesen
command-language = die Sprache ändern
command-rules = so wird gespielt
command-stats = die Bestenliste dieses Chats
command-forget = löschen, was ich über dich weiß
command-help = diese Liste der Befehle
command-start = Hallo sagen

## The lobby

lobby-seats-left =
    { $count ->
        [0] Alle Plätze sind besetzt.
        [one] Wer spielt mit? Ein Platz ist noch frei.
       *[other] Wer spielt mit? { $count } Plätze sind noch frei.
    }
lobby-is-child = Kind
lobby-starts = fängt an
lobby-suggest-short = Im kurzen Spiel bleiben alle bis zum Schluss dabei.
lobby-recall = ⏰ Dieses Spiel wartet noch auf den Start.
lobby-closed = Dieses Spiel wurde vor dem Start geschlossen.
lobby-join = 🙋 Ich auch
lobby-child = ➕ Kind
lobby-computer = ➕ Computer
lobby-games = Spielwahl
lobby-rules = Hausregeln
lobby-seats = Plätze
lobby-animals = Mein Tier
lobby-same = 👪 Dieselben wie letztes Mal
lobby-go = ▶️ Start
lobby-back = ↩️ Zurück
lobby-starter = { $name } fängt an
lobby-template = Vorlagekarte
lobby-clever = Schlauer Computer
preset-short = Kurz
preset-printed = Nach Anleitung
preset-everything = Mit allen Extras
length-rounds =
    etwa { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    }
length-days =
    etwa { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    }
rule-off = { $rule }: aus.
toast-time = Du bist dabei! Tippe unten auf 🕰 und sag mir deine Uhrzeit, dann störe ich dich nachts nie.
toast-child = Dein Kind hat einen Platz und spielt an deinem Handy. Unter /family kannst du das auch anderen Erwachsenen erlauben.

## The table

recap-more = … (mehr unter /history)
table-replaced = ⬇️ Eine neuere Nachricht zeigt dieses Spiel.
table-out = 🍿 Schaut gerade zu: { $names }
table-ahead = ⏩ Im Voraus gewürfelt: { $names }
table-away = 🤖 Der Computer spielt für { $names }.
table-reminder = ⏰ Alle warten auf diese Entscheidung.
table-asleep = 💤 Das Spiel schläft. Wer mitspielt, kann es mit einem Knopfdruck wecken.
button-ahead = ⏩ Im Voraus würfeln
table-will-roll = ⏳ Ich warte bis { $time } und würfle dann für dich.
table-will-choose = ⏳ Ich warte bis { $time } und entscheide dann für dich.
table-will-roll-in = ⏳ Sonst würfle ich { $time } für dich.
table-will-choose-in = ⏳ Sonst entscheide ich { $time } für dich.
table-thanks = 👏 Danke fürs Mitspielen, { $names }!
button-ahead-child = ⏩ Für { $name }
button-take-back = ↩️ Zurücknehmen
button-card = 🃏 Meine Sachen
button-rematch = 🔁 Revanche
button-new-game = 🎲 Neues Spiel
rolled-ahead = Alles klar: Wenn du das nächste Mal dran bist, würfle ich für dich.
rolled-ahead-child = Alles klar: Wenn das Kind dran ist, würfle ich für es.
rolls-banked = Würfe im Voraus: { $count } von 3.
taken-back = Zurückgenommen: Ich warte, bis du selbst würfelst.
welcome-back = Schön, dass du wieder da bist! Das Spiel geht weiter.
toast-turn-of = Noch nicht: { $name } ist dran.

## Why not

refused-stale = Das Spiel ist inzwischen weiter. Nimm die neuesten Knöpfe oder /board.
refused-closed = Dieses Spiel ist vorbei.
refused-started = Das Spiel hat schon angefangen.
refused-not-started = Das Spiel hat noch nicht angefangen. Tippe auf „Start“, wenn alle da sind.
refused-not-your-turn = Gerade ist jemand anderes dran.
refused-choose-first = Triff erst deine Wahl mit den Knöpfen.
refused-not-seated = Du spielst hier nicht mit. Mit /join bekommst du einen freien Platz oder den des Computers.
refused-already-seated = Dieser Platz gehört dir schon.
refused-full = Alle Plätze sind besetzt.
refused-too-late = Das Spiel hat schon angefangen. Beim nächsten kannst du mitspielen.
refused-too-few = Ihr seid noch zu wenige. Warte auf jemanden oder hol ein Kind oder den Computer dazu.
refused-too-many = Für dieses Spiel seid ihr zu viele.
refused-taken = Das hat sich schon jemand anderes ausgesucht.
refused-not-absent = Auf diese Person muss gerade niemand warten.
refused-last-person = Einer muss ja spielen, und außer dir ist niemand mehr da.
refused-not-yours = Dieser Knopf ist für jemand anderen. Schick den Befehl bitte selbst.
refused-no-table = Hier gibt es noch kein Spiel.
refused-busy = Hier läuft schon ein Spiel. Spielt es zu Ende oder beendet es mit /stop.
refused-alone-only = Dieses Spiel spielt man allein. Starte es im privaten Chat mit mir.
refused-players-only = Das darf nur, wer mitspielt oder Admin der Gruppe ist. Nimm dir erst einen Platz.
refused-admins-only = Das können nur die Admins der Gruppe ändern.
refused-anonymous = Ich kann nicht sehen, wer du bist. Bitte nimm die Knöpfe.
refused-parent-only = Das ist Sache der Eltern. Unter /family können sie andere Erwachsene für das Kind spielen lassen.
refused-name-taken = So heißt hier schon ein Kind. Antworte mit einem anderen Namen.
refused-childs-roll = Um für ein Kind im Voraus zu würfeln, tippe auf den ⏩-Knopf mit seinem Namen.
refused-enough-ahead = Mehr als drei Würfe im Voraus gehen nicht.
refused-nothing-ahead = Du hast nicht im Voraus gewürfelt.
table-damaged = Tut mir leid, ich kann dieses Spiel nicht mehr lesen und habe es beiseitegelegt. Mit /play beginnt ein neues.
restored = Meine Aufzeichnungen mussten wiederhergestellt werden, deshalb fehlen vielleicht die letzten Züge. Es geht mit dem neuesten Spielbrett weiter.
restored-without-game = Meine Aufzeichnungen mussten wiederhergestellt werden, und euer laufendes Spiel ist nicht darin. Das tut mir leid. Mit /play beginnt ein neues.
try-again = Das hat nicht geklappt. Bitte versuch es gleich noch einmal.

## Stepping back and stopping

auto-ask = Wer spielt auf deinem Platz? Das entscheiden alle für sich selbst.
auto-person = Du würfelst und entscheidest selbst.
    .button = 🙋 Ich spiele selbst
auto-rolled-for = Ich würfle für dich und frage nur, wenn es etwas zu entscheiden gibt.
    .button = 🎲 Würfle für mich
auto-computer = Ich spiele für dich, bis du das mit /auto änderst.
    .button = 🤖 Spiel für mich
button-hand-over = 🤖 Spiel für { $name }
leave-ask = Dieses Spiel verlassen? Deine Kinder verlassen es mit dir. Mit /join gibt es den Platz zurück, solange er frei ist.
leave-yes = 🚪 Spiel verlassen
you-left = Du hast das Spiel verlassen.
stop-ask = Das Spiel für alle beenden? Es lässt sich dann nicht fortsetzen.
stop-yes = 🛑 Spiel beenden
stop-no = Weiterspielen
game-stopped = Das Spiel wurde beendet.
game-goes-on = Das Spiel geht weiter.
forget-ask = Ich kann deinen Namen, deine Uhrzeit, Sprache und Ergebnisse und die deiner Kinder in allen Chats löschen, dazu unsere privaten Spiele. Deine Plätze übernimmt der Computer. Das lässt sich nicht rückgängig machen.
forget-yes = 🗑 Meine Daten löschen
forgotten = Erledigt. Ich weiß nichts mehr über dich.

## Settings

settings-title = Einstellungen
tempo-days = Nach 8 Stunden wird für dich gewürfelt. An eine Entscheidung erinnere ich nach einem Tag, nach zwei Tagen trifft sie der Computer. Nach 3 Tagen Ruhe schläft das Spiel ein. Auf den Wurf eines Kindes warte ich zwei Tage, und nachts steht die Uhr für jeden still.
    .button = Über Tage spielen
tempo-minutes = Nach 2 Minuten wird für dich gewürfelt. An eine Entscheidung erinnere ich nach 3 Minuten, nach 6 trifft sie der Computer. Nach 30 Minuten Ruhe schläft das Spiel ein.
    .button = Am Stück spielen
tempo-untimed = Das Spiel wartet auf alle, so lange es eben dauert.
    .button = Ohne Uhr
settings-aloud = Züge vorlesen
settings-more = Kinder können mit einer Sprachnachricht auf das Spielbrett antworten. Die Sprache änderst du mit /language.
which-language = Welche Sprache soll ich hier sprechen?
language-set = Ab jetzt spreche ich hier Deutsch.

## Rules, history and the scoreboard

how-to-play = Wenn du dran bist, tippe auf einen Knopf unter dem Spielbrett. /board zeigt es noch einmal.
    .button = ❓ So geht's
toast-rules-sent = Ich habe die Regeln in den Chat geschickt.
how-to-play-fillers = bitte, hallo, sorry, ok, also, aber, und, äh, denn, eigentlich, jetzt, nochmal, noch, mal, genau, hier, überhaupt, nun
how-to-play-questions =
    hilfe, hilf mir, ich brauche hilfe, kann mir jemand helfen, kannst du mir helfen, regeln,
    die regeln, spielregeln, die spielregeln, anleitung, spielanleitung, so geht's, wie spielt man*,
    wie spiele ich*, wie spiel ich*, wie spielen wir, wie wird *gespielt, wie geht das,
    wie geht das spiel, wie geht dieses spiel, wie funktioniert das, wie funktioniert *spiel,
    wie würfle ich*, wie würfel ich*, wie gewinnt man*, wie sind die *regeln,
    was sind die *regeln, wie lauten die *regeln, wie gehen die *regeln, wo sind die *regeln,
    erklär*regeln, erklär*spiel, zeig*regeln, kann*regeln erklären, was muss ich tun,
    was muss ich machen, was soll ich tun, was soll ich machen, ich kenne die regeln nicht,
    ich verstehe das nicht, ich verstehe *spiel nicht, ich verstehe die *regeln nicht
rules-in-force = Hausregeln in diesem Spiel:
rules-on-offer = Hausregeln, die ihr vor dem Start ändern könnt:
history-title = Das Spiel bisher, Seite { $part } von { $parts }
history-empty = Bisher ist nichts passiert.
history-earlier = ◀️ Früher
history-later = Später ▶️
stats-title = 🏆 Bestenliste
stats-line =
    { $name }: { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] 1 Spiel
       *[other] { $games } Spielen
    }
stats-nameless = Jemand
stats-empty = Hier wurde noch kein Spiel zu Ende gespielt.

## Voice notes

note-unclear = Das habe ich nicht ganz verstanden. Sag es noch einmal oder tippe auf einen Knopf.
note-too-long = Das war mir zu lang. Sag nur deine Antwort oder tippe auf einen Knopf.
note-busy = Meine Ohren haben gerade viel zu tun. Versuch es gleich noch einmal oder tippe auf einen Knopf.
note-lost = Telegram hat mich diese Sprachnachricht nicht laden lassen. Schick eine neue oder tippe auf einen Knopf.
note-forbidden = Ich kann die Züge nicht vorlesen, weil ich in diesem Chat keine Sprachnachrichten senden darf.
note-wrong-kind = Ich verstehe nur Sprachnachrichten. Halte das Mikrofon gedrückt und sag deine Antwort, oder tippe auf einen Knopf.
note-deaf = Sprachnachrichten auf Deutsch kann ich hier nicht verstehen. Bitte tippe auf einen Knopf.
