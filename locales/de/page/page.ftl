### German: the grown-ups' page, which a parent reads on a phone. The English file explains the messages.

## On many pages

page-for-grownups = Für Erwachsene
page-back = Zurück
page-next = Weiter
page-later = Jetzt nicht
page-finish = Fertig
page-save = Speichern
page-cancel = Abbrechen
page-details = Technische Details
page-step = Schritt { $number } von { $of }
page-trouble = Das hat nicht geklappt

## A device that is not paired

page-not-paired = Dieses Gerät ist nicht gekoppelt. Gib einen kurzen Code für Erwachsene ein. Der Computer zeigt ihn beim ersten Start von Rollalong, und auf einem gekoppelten Handy bekommst du ihn unter „Geräte“.
page-wrong-code = Dieser Code ist falsch, verbraucht oder zu alt. Der Code für ein Tablet gilt hier nicht.
page-no-device-left = Wenn kein Handy gekoppelt ist, führe am Computer diesen Befehl aus:

## The first page

page-todo-trouble = Ein Teil von Rollalong fällt immer wieder aus. Sieh nach, woran es liegt.
page-todo-downloads = Mit einem Download klingt das Spiel schöner und hört besser.
page-todo-tablet = Es ist noch kein Tablet gekoppelt. Kopple eines, damit dein Kind spielen kann.
page-stars = Sterne: { $stars }
page-child-settings = Einstellungen
page-child-progress = Spiele und Album
page-add-child = Kind hinzufügen
page-bookmark = Setz dir ein Lesezeichen, damit du diese Seite wiederfindest. Du erreichst sie zu Hause, im selben WLAN wie der Computer.

## The menu

page-voice = Stimme
page-rules = Hausregeln
page-language = Sprache
page-devices = Geräte
page-telegram = Telegram
page-doctor = Selbsttest
page-backup = Sicherung

## The language and the downloads

page-welcome = Willkommen bei Rollalong
page-language-question = Welche Sprache sprecht ihr zu Hause? Jedes Kind kann auch eine eigene bekommen.
page-downloads = Sprechen und Hören
page-downloads-why = Mit einem einzigen Download bekommt das Spiel eine natürliche Stimme und hört dein Kind auch quer durchs Zimmer. Beides läuft dann auf deinem Computer, ganz ohne Internet.
page-downloads-start = Etwa { $megabytes } MB herunterladen
page-downloads-running = Der Download läuft auf dem Computer. Du musst nicht warten: Dein Kind kann schon spielen, und das Spiel nutzt jeden Teil, sobald er da ist.
page-downloads-progress = { $done } von { $megabytes } MB
page-downloads-done = Alles ist heruntergeladen.
page-downloads-failed = Der Download wurde nicht abgeschlossen.

## A child

page-first-child = Wer spielt mit?
page-name = Name
page-name-hint = Mit diesem Namen spricht das Spiel dein Kind an.
page-animal = Tier
page-minutes = Spielzeit
page-minutes-a-day =
    { $minutes ->
        [one] { $minutes } Minute am Tag
       *[other] { $minutes } Minuten am Tag
    }
page-no-limit = Unbegrenzt
page-as-household = Wie üblich: { $value }
page-bedtime = Schlafenszeit
page-bedtime-until = Bis
page-no-bedtime = Keine
page-limits-hint = Wenn die Zeit um ist, verabschiedet sich das Spiel freundlich, und der Spielstand bleibt erhalten. Es gilt die Uhr des Computers, und dort ist es gerade { $time }.
page-level = Zahlenfragen
page-level-adapts = Automatisch, jetzt: { $level }
page-level-listen = Keine
page-level-count = Zählen
page-level-add = Plusrechnen
page-level-subtract = Minusrechnen
page-captions = Untertitel
page-captions-hint = Das Tablet zeigt auch als Text, was das Spiel sagt.
page-erase-child = Dieses Kind löschen …
page-erase-question = { $name } löschen?
page-erase-what = Damit löschst du den Namen, die Sterne, das Album, den Zirkus und das angefangene Spiel des Kindes, zu Hause und in einer verbundenen Telegram-Gruppe. Nachrichten, die schon in der Gruppe stehen, bleiben dort.
page-erase-undo = Die gelöschten Daten lassen sich nur mit einer früheren Sicherung zurückholen.
page-erase = Löschen

page-messages = Sprachnachrichten
page-messages-hears = { $name } hört Sprachnachrichten
page-messages-hears-hint = Verwandte nehmen in der Gruppe bis zu 20 Sekunden auf, und dein Kind hört sie beim nächsten Besuch. Niemand prüft, was gesagt wird. Hake also nur an, wem du vertraust.
page-messages-answers = { $name } darf Sprachnachrichten schicken
page-messages-answers-hint = Nach einem Klingeln nimmt das Spiel ein paar Sekunden auf und spielt sie vor. Nur wenn dein Kind dann Ja sagt, gehen sie in die Gruppe, wo alle sie anhören können.
page-messages-who = Mit wem?
page-messages-who-hint = Wer fehlt, schickt /family in der Gruppe und erscheint dann hier.
page-messages-kept = Dieser Computer behält von allen Verwandten die letzte Nachricht und das Lob. Jeder andere Ton wird gelöscht, sobald er angekommen ist, spätestens nach einer Woche. Ausschalten löscht ihn sofort.
page-messages-not-linked = Dafür muss { $name } mit einer Telegram-Gruppe verbunden sein.

## What a child has played

page-played = Gespielt, Woche für Woche
page-nothing-played = In den letzten sechs Wochen wurde nicht gespielt.
page-minutes-played = Minuten
page-games-finished = Beendete Spiele
page-practised = Geübt, Woche für Woche
page-practised-hint = Jeder Balken zeigt, wie viele Fragen beantwortet wurden. Der dunkle Teil steht für die richtigen Antworten.
page-no-claim = Das ist ein Rückblick aufs Spielen und kein Test. Das Spiel verhört sich manchmal, und niemand hat untersucht, ob es Kindern beim Lernen hilft.
page-quiz = Sachen den Hobbys zuordnen
page-week = Woche ab { $date }: { $value }
page-right-of = { $right } von { $given } richtig
page-not-asked = keine Frage beantwortet
page-album = Album
page-album-page = { $have } von { $of }
page-circus = Eigener Zirkus

## Ideas for a parent and a child at a table

page-idea = Eine Idee für echte Würfel
page-idea-next = Würfelt und zählt die Punkte gemeinsam laut ab. Hör vor dem letzten Punkt auf und lass dein Kind sagen, welche Zahl als Nächstes kommt.
page-idea-how-many = Würfelt mit einem Würfel. Dein Kind zählt die Punkte und holt dann genauso viele Löffel oder springt genauso oft in die Luft.
page-idea-more = Würfelt beide mit je einem Würfel. Frag dein Kind, wer mehr Punkte hat. Für den höheren Wurf gibt es einen Knopf, und wer zuerst fünf Knöpfe hat, gewinnt.
page-idea-one-more = Würfle und leg so viele Knöpfe hin, wie der Würfel zeigt. Leg noch einen dazu, deck alle mit der Hand zu und frag, wie viele es jetzt sind.
page-idea-two-dice = Würfelt mit zwei Würfeln. Dein Kind tippt mit dem Finger auf einen Punkt nach dem anderen und sagt dir, wie viele es zusammen sind.
page-idea-our-pieces = Würfelt beide und baut je einen Turm aus so vielen Bausteinen, wie euer Würfel zeigt. Frag, wie hoch beide Türme zusammen werden. Stellt sie dann aufeinander und zählt nach.
page-idea-hops = Würfle und lass dein Kind so oft hüpfen, wie der Würfel zeigt. Wünsch dir dann noch ein oder zwei Hüpfer. Wie viele waren es insgesamt?
page-idea-one-less = Würfle und leg so viele Löffel hin, wie der Würfel zeigt. Lass einen Teddy einen davon wegnehmen und frag, wie viele übrig bleiben.
page-idea-take-away = Würfle mit zwei Würfeln und leg so viele Knöpfe hin, wie die größere Zahl angibt. Dein Kind nimmt so viele weg, wie die kleinere angibt. Wie viele bleiben übrig?
page-idea-missing = Stell einen Sechser-Eierkarton auf den Tisch. Würfle und füll so viele Mulden, wie der Würfel zeigt. Frag, wie viele noch fehlen.

## The voice

page-todo-voice = Du kannst eine natürliche Stimme herunterladen.
page-voice-natural = Die natürliche Stimme
page-voice-simple = Die einfache Stimme des Computers
page-speed = Tempo
page-speed-slowest = Sehr langsam
page-speed-slow = Langsam
page-speed-usual = Normal
page-speed-fast = Schnell
page-hear-sample = Hörprobe abspielen
page-sample = Hallo! Wollen wir zusammen würfeln? Du bist dran!

## House rules

page-rules-hint = Die Regeln gelten zu Hause ab dem nächsten neuen Spiel. Bei „Wie üblich“ wählt Rollalong selbst, was zu einem kurzen oder langen Spiel passt.
page-minutes-hint = Sie gilt für jedes Kind, für das du keine eigene Spielzeit festgelegt hast.
page-skill = Der Computer spielt
page-skill-random = Zufällig
page-skill-gentle = Nachsichtig
page-skill-clever = Schlau
page-computer = Der Computer spielt immer mit
page-computer-hint = Sonst spielt er nur mit, wenn ein Kind allein ist.
page-template = Hilfe bei den Bildern
page-template-hint = Das Spiel verrät vorher, welche Sachen zu einem Hobby gehören.
page-as-usual = Wie üblich
page-as-set = Wie am Computer eingestellt
page-on = An
page-off = Aus
page-rule-artists = Anzahl der Figuren
page-rule-goal = Wer gewinnt
page-rule-hobbies = Hobbys pro Person
page-rule-pieces = Teile pro Bild, in allen Spielen mit Bild

## Devices

page-tablets = Tablets der Kinder
page-grownups = Handys der Erwachsenen
page-device =
    { $kind ->
        [unknown] Ein Gerät
       *[other] { $kind }
    }, gekoppelt am { $date }
page-this-device = Dieses Gerät hast du gerade in der Hand.
page-tablet-address = Ein gekoppeltes Tablet findet das Spiel unter
page-revoke = Entkoppeln
page-test-again = Erneut testen
page-pair-tablet = Tablet koppeln
page-pair-grownup = Handy für Erwachsene koppeln
page-scan-tablet = Scanne diesen Code mit der Kamera des Tablets. Das Tablet muss im selben WLAN sein.
page-scan-grownup = Scanne diesen Code mit der Kamera des anderen Handys. Es muss im selben WLAN sein.
page-qr-code = Der QR-Code zum Koppeln
page-warning-step = Der Browser warnt, dass die Verbindung nicht privat oder nicht sicher ist. Das tut er bei jedem Computer zu Hause. Wähle „Erweitert“ oder „Details einblenden“ und öffne die Seite trotzdem.
page-no-camera = Es geht auch ohne Kamera. Öffne diese Adresse und gib den Code ein:
page-play-here = Oder lass dein Kind an diesem Handy spielen
page-code-lasts =
    Der Code gilt nur einmal und läuft nach { $minutes ->
        [one] einer Minute
       *[other] { $minutes } Minuten
    } ab.
page-code-if-asked = Falls das Tablet nach einem kurzen Code fragt, gib diesen ein:
page-code-over = Dieser Code gilt nicht mehr.
page-new-code = Neuen Code erstellen
page-grownup-warning = Dieser Code öffnet die Seite für Erwachsene. Verwende ihn nicht auf dem Tablet deines Kindes.
page-grownup-paired = Das Handy ist gekoppelt.
page-tablet-paired = Das Tablet ist gekoppelt.
page-sound-how = Teste jetzt den Ton. Tippe am Tablet auf den grünen Knopf, erlaube das Mikrofon und sag Hallo, wenn der Fuchs dich darum bittet.
page-sound-due = Der Ton wird zu Beginn des nächsten Spiels getestet.
page-sound-passed = Lautsprecher und Mikrofon funktionieren.
page-sound-silent = Es war nichts zu hören. Stell das Tablet lauter, achte darauf, dass nichts das Mikrofon verdeckt, und teste noch einmal.
page-sound-no-microphone = Das Mikrofon ist nicht erlaubt, darum spielt dein Kind durch Antippen. Erlaube es im Browser des Tablets neben der Adresse und teste noch einmal.
page-home-screen = Wähle am Tablet im Menü des Browsers „Zum Home-Bildschirm“ oder „Zum Startbildschirm hinzufügen“, damit dein Kind das Spiel wiederfindet.

## Telegram

page-telegram-why = Telegram ist kein Muss. Mit einem eigenen Bot in eurer Familiengruppe können Verwandte aber von überall mit deinem Kind spielen.
page-bot-step-1 = Öffne @BotFather in Telegram.
page-bot-step-2 = Schick ihm /newbot und gib deinem Bot einen Namen und einen Benutzernamen.
page-bot-step-3 = Kopiere die Antwort, in der das Token steht, und füge sie hier ein.
page-token = Token
page-token-hint = Es wird auf deinem Computer gespeichert und nie wieder angezeigt.
page-connect = Verbinden
page-finish-without = Ohne Telegram abschließen
page-add-group = Zu einer Gruppe hinzufügen
page-add-group-how = Tippe auf den Knopf und wähle eure Familiengruppe. Der Bot spielt nur in Gruppen, die du hier hinzufügst.
page-add-group-children = Damit verbindest du auch { $names } mit dieser Gruppe. Die Mitglieder sehen die Namen und Züge, und ihre eigenen Namen und Züge werden bei euch zu Hause vorgelesen.
page-add-group-nameless = Ein Kind wird nur verbunden, wenn du seinen Namen eingetragen hast.
page-add-group-again = Ein Kind spielt immer nur mit einer Gruppe. Um ein neues Kind zu verbinden, wähle dieselbe Gruppe noch einmal.
page-group = Eine Gruppe
page-group-children = Von zu Hause aus dabei: { $names }. Das Spiel auf dem Tablet bietet jetzt an, mit der Familie zu spielen.
page-group-no-children = Hier spielt kein Kind von zu Hause mit.
page-group-left = Der Bot ist nicht mehr in dieser Gruppe.
page-remove-group = Diese Gruppe entfernen
page-change-bot = Bot wechseln oder trennen
page-disconnect = Bot trennen

## The check-up

page-check-voice-ok = Das Spiel kann sprechen.
page-check-voice-failed = Die gewählte Stimme funktioniert nicht, darum spricht vielleicht eine einfachere.
page-check-model-ok = Das Spiel kann Antworten verstehen.
page-check-model-failed = Das Spiel kann gesprochene Antworten nicht verstehen. Dein Kind kann aber durch Antippen spielen.
page-check-tablet-ok = Ein Tablet ist gekoppelt.
page-check-tablet-failed = Ein Tablet hat den Tontest nicht bestanden.
page-check-no-tablet = Es ist kein Tablet gekoppelt.
page-check-token-ok = Telegram kennt deinen Bot.
page-check-token-failed = Telegram ist nicht erreichbar oder kennt das Token deines Bots nicht mehr.
page-check-database-ok = Die Spiele und Alben der Kinder sind in Ordnung.
page-check-database-note = Einige Spiele sind nicht lesbar und wurden beiseitegelegt. Alles andere ist in Ordnung.
page-check-database-failed = Die Spiele und Alben der Kinder lassen sich nicht lesen oder speichern. Falls sie beschädigt sind, stell eine Sicherung wieder her oder versuch es mit einer Reparatur.
page-check-settings-failed = Die Datei mit den Einstellungen ist nicht lesbar. Sie muss am Computer korrigiert oder gelöscht werden.
page-check-game-stops = Das Spiel fällt immer wieder aus und wird jedes Mal neu gestartet. Wenn hier sonst alles in Ordnung ist, starte den Computer neu.
page-check-bot-stops = Der Bot fällt immer wieder aus. Prüfe, ob ein anderes Programm oder ein anderer Computer sein Token verwendet.
page-repair = Reparieren
page-download-again = Erneut herunterladen

## Backups

page-backup-what = Eine Sicherung ist eine einzelne Datei mit den Kindern, ihren Sternen und Alben und allen Spielen. Sie enthält die Namen der Kinder, bewahre sie also geschützt auf.
page-backup-download = Sicherung herunterladen
page-backup-not = Die Stimme, die Hausregeln, die gekoppelten Geräte und das Bot-Token sind nicht enthalten.
page-backup-postgresql = Deine Spiele liegen in einer PostgreSQL-Datenbank. Verwende zum Sichern und Wiederherstellen die Werkzeuge von PostgreSQL.
page-restore = Wiederherstellen
page-restore-file = Sicherungsdatei
page-restore-hint = Du siehst erst, was sie enthält, bevor sich etwas ändert.
page-restore-look = Sicherung ansehen
page-restore-question = Diese Sicherung wiederherstellen?
page-restore-children = Kinder in der Sicherung: { $names }.
page-restore-no-children = In der Sicherung sind keine Kinder gespeichert.
page-restore-games = Spiele in der Sicherung: { $games }.
page-restore-warning = Die Sicherung ersetzt die Daten aller Kinder und alle Spiele. Was seitdem gespielt wurde, geht verloren.
page-restore-confirm = Wiederherstellen

## What has been done

page-done-saved = Das ist gespeichert.
page-done-erased = Die Daten des Kindes sind gelöscht.
page-done-revoked = Dieses Gerät hat jetzt keinen Zugang mehr.
page-done-test-due = Der Test startet, wenn auf diesem Tablet das nächste Spiel beginnt. Falls dort gerade eines läuft, beende es. Tippe dann auf den grünen Knopf.
page-done-connected = Dein Bot ist verbunden.
page-done-disconnected = Der Bot ist getrennt, und sein Token ist gelöscht.
page-done-group-removed = Die Gruppe ist entfernt, und die Kinder sind nicht mehr mit ihr verbunden.
page-done-restored = Die Sicherung ist wiederhergestellt.
page-done-repaired = Die Reparatur ist abgeschlossen, und nichts ging verloren.
page-done-repaired-partly = Die Reparatur ist abgeschlossen, aber einiges ging verloren. Mit einer aktuellen Sicherung verlierst du vielleicht weniger.

## What has gone wrong

page-error-name = Gib einen Namen mit höchstens { $letters } Buchstaben ein.
page-error-name-taken = So heißt schon ein anderes Kind. Gib einen anderen Namen ein.
page-error-animal-taken = Dieses Tier gehört schon einem anderen Kind. Wähle ein anderes.
page-error-no-animal = Alle sechs Tiere sind vergeben, darum kannst du kein weiteres Kind hinzufügen.
page-error-bedtime = Die Schlafenszeit darf nicht zur selben Uhrzeit beginnen und enden.
page-error-no-child = Dieses Kind ist nicht mehr eingetragen.
page-error-not-wiped = Das ist erledigt, aber ein anderes Programm auf dem Computer verhindert, dass die alten Daten endgültig gelöscht werden. Starte den Computer neu, um das Löschen abzuschließen.
page-error-last-device = Das ist das einzige Handy für Erwachsene. Kopple erst ein anderes, bevor du dieses entkoppelst.
page-error-token = Das ist kein Token. Kopiere die ganze Antwort von @BotFather und füge sie noch einmal ein.
page-error-token-refused = Telegram kennt dieses Token nicht. Kopiere es noch einmal von @BotFather.
page-error-token-in-use = Ein anderes Programm verwendet diesen Bot. Erstelle bei @BotFather einen neuen Bot für Rollalong.
page-error-no-telegram = Telegram hat nicht geantwortet. Prüfe die Internetverbindung des Computers und versuch es noch einmal.
page-error-download = Prüfe die Internetverbindung des Computers und versuch es noch einmal.
page-error-no-backup = Diese Datei ist beschädigt oder keine Sicherung von Rollalong. Es wurde nichts geändert.
page-error-newer-backup = Diese Sicherung stammt aus einer neueren Version, aktualisiere Rollalong also zuerst. Es wurde nichts geändert.
page-error-too-large = Diese Datei ist größer als { $megabytes } MB und damit zu groß für diese Seite. Es wurde nichts geändert.
page-error-stale = Diese Seite war nicht mehr aktuell, darum wurde nichts geändert. Versuch es noch einmal.
page-error-busy = Die Spiele lassen sich gerade nicht speichern. Versuch es gleich noch einmal und prüfe, ob auf dem Computer noch Speicherplatz frei ist.
page-error-damaged = Die gespeicherten Spiele sind beschädigt. Du kannst sie unter „Selbsttest“ reparieren oder eine Sicherung wiederherstellen.
page-error-settings = Die Datei mit den Einstellungen ist nicht lesbar. Sie muss am Computer korrigiert oder gelöscht werden.
page-error-other = Auf dem Computer ist etwas schiefgegangen. Versuch es noch einmal und prüfe, ob dort noch Speicherplatz frei ist.
