### Dutch: the Telegram bot.

computer = Computer

greeting = 🎲 Hallo! Ik speel dobbelspelletjes voor kinderen met jullie, beurt voor beurt, wanneer het jullie uitkomt.
bot-about = Dobbelspelletjes voor kinderen in jullie familiegroep, een beurt wanneer het uitkomt.
bot-description = Voeg me toe aan jullie familiegroep en tik op Spelen. Grootouders, ouders en kinderen dobbelen een paar dagen om de beurt, ieder in de eigen taal. Vertel me hoe laat het bij jou is, dan ben ik 's nachts stil.
button-play = 🎲 Spelen
which-game = Welk spel?
not-listed = Dit is een privébot. De eigenaar heeft hem niet opengesteld voor deze chat.

## Commands

help-intro = Tik op Spelen, de rest gaat met de knoppen. Ben je even weg? Gooi alvast, dan hoeft niemand op je te wachten.
command-play = een spel starten
command-join = meedoen; met een naam erbij doet je kind mee
command-go = beginnen, als iedereen er is
command-roll = nu gooien, of alvast voor je beurt
command-board = het bord nog eens laten zien
command-history = alles wat er gebeurd is
command-auto = mij voor je laten gooien of spelen
command-leave = je plek aan de computer geven
command-stop = het spel stoppen
command-me = je tijd, taal, dier en meldingen
command-family = wie wie is, en instellingen voor je kinderen
command-link = je kind uit het spraakspel thuis koppelen
command-unlink = die koppeling opheffen
command-settings = wachttijden en voorlezen
command-language = de taal wijzigen
command-rules = zo speel je
command-stats = het scorebord van deze chat
command-forget = wissen wat ik van je weet
command-help = deze lijst met commando's
command-start = hallo zeggen

## The lobby

lobby-seats-left =
    { $count ->
        [0] Alle plekken zijn bezet.
        [one] Wie doet er mee? Er is nog 1 plek vrij.
       *[other] Wie doet er mee? Er zijn nog { $count } plekken vrij.
    }
lobby-is-child = kind
lobby-starts = begint
lobby-suggest-short = In het korte spel doet iedereen tot het eind mee.
lobby-recall = ⏰ Dit spel moet nog beginnen.
lobby-closed = Dit spel is gesloten voordat het begon.
lobby-join = 🙋 Meedoen
lobby-child = ➕ Kind
lobby-computer = ➕ Computer
lobby-games = Ander spel
lobby-rules = Huisregels
lobby-seats = Plekken
lobby-animals = Mijn dier
lobby-same = 👪 Dezelfde spelers als vorige keer
lobby-go = ▶️ Start
lobby-back = ↩️ Terug
lobby-starter = { $name } begint
lobby-template = Voorbeeldkaart
lobby-clever = Slimme computer
preset-short = Kort
preset-printed = Volgens het boekje
preset-everything = Met alles erbij
length-rounds =
    ongeveer { $rounds ->
        [one] 1 ronde
       *[other] { $rounds } rondes
    }
length-days =
    ongeveer { $days ->
        [one] 1 dag
       *[other] { $days } dagen
    }
rule-off = { $rule }: uit.
toast-time = Je doet mee! Tik hieronder op 🕰 en geef je tijd door, dan stoor ik je 's nachts nooit.
toast-child = Je kind heeft een plek en speelt op jouw telefoon. Bij /family kun je dat ook andere volwassenen toestaan.

## The table

recap-more = … (meer in /history)
table-replaced = ⬇️ Dit spel staat in een nieuwer bericht.
table-out = 🍿 Kijkt even toe: { $names }
table-ahead = ⏩ Alvast gegooid: { $names }
table-away = 🤖 De computer speelt voor { $names }.
table-reminder = ⏰ Iedereen wacht op deze keuze.
table-asleep = 💤 Het spel slaapt. Elke speler kan het met een tik wakker maken.
button-ahead = ⏩ Alvast gooien
table-will-roll = ⏳ Ik wacht tot { $time } en gooi dan voor je.
table-will-choose = ⏳ Ik wacht tot { $time } en kies dan voor je.
table-will-roll-in = ⏳ Anders gooi ik { $time } voor je.
table-will-choose-in = ⏳ Anders kies ik { $time } voor je.
table-thanks = 👏 Bedankt voor het meespelen, { $names }!
button-ahead-child = ⏩ Voor { $name }
button-take-back = ↩️ Terugnemen
button-card = 🃏 Mijn spullen
button-rematch = 🔁 Revanche
button-new-game = 🎲 Nieuw spel
rolled-ahead = Geregeld: ik gooi voor je zodra je weer aan de beurt bent.
rolled-ahead-child = Geregeld: ik gooi voor het kind zodra het aan de beurt is.
rolls-banked = Worpen vooraf: { $count } van de 3.
taken-back = Teruggenomen: ik wacht tot je zelf gooit.
welcome-back = Welkom terug! Het spel gaat verder.
toast-turn-of = Nog niet: { $name } is aan de beurt.

## Why not

refused-stale = Het spel is intussen verder. Gebruik de nieuwste knoppen, of /board.
refused-closed = Dat spel is afgelopen.
refused-started = Het spel is al begonnen.
refused-not-started = Het spel is nog niet begonnen. Tik op Start als iedereen er is.
refused-not-your-turn = Er is iemand anders aan de beurt.
refused-choose-first = Maak eerst je keuze met de knoppen.
refused-not-seated = Je doet niet mee aan dit spel. Met /join krijg je een vrije plek, of die van de computer.
refused-already-seated = Die plek is al van jou.
refused-full = Alle plekken zijn bezet.
refused-too-late = Het spel is al begonnen. Je kunt met het volgende meedoen.
refused-too-few = Er zijn meer spelers nodig. Wacht op iemand, of voeg een kind of de computer toe.
refused-too-many = Voor dat spel zijn jullie met te veel.
refused-taken = Die heeft iemand anders al gekozen.
refused-not-absent = Op die speler hoeft nu niemand te wachten.
refused-last-person = Iemand moet toch spelen, en jij bent als enige nog over.
refused-not-yours = Deze knop is voor iemand anders. Stuur de opdracht zelf even.
refused-no-table = Er is hier nog geen spel.
refused-busy = Er is hier al een spel bezig. Speel het uit, of stop het eerst met /stop.
refused-alone-only = Dat spel speel je alleen. Start het in een privéchat met mij.
refused-players-only = Dat kunnen alleen de spelers en de beheerders van de groep. Doe eerst mee.
refused-admins-only = Alleen de beheerders van de groep kunnen dat wijzigen.
refused-anonymous = Ik kan niet zien wie je bent. Wil je de knoppen gebruiken?
refused-parent-only = Dat is voor de ouder van het kind. Die kan bij /family andere volwassenen voor het kind laten spelen.
refused-name-taken = Zo heet hier al een kind. Antwoord met een andere naam.
refused-childs-roll = Tik op de ⏩-knop met de naam van het kind om alvast voor het kind te gooien.
refused-enough-ahead = Meer dan drie worpen vooraf kan niet.
refused-nothing-ahead = Je hebt niet alvast gegooid.
table-damaged = Sorry, ik kan dit spel niet meer lezen en heb het opzijgelegd. Met /play begin je een nieuw spel.
restored = Mijn gegevens moesten worden teruggezet, dus de laatste zetten kunnen ontbreken. Het spel gaat verder vanaf het nieuwste bord.
restored-without-game = Mijn gegevens moesten worden teruggezet, en het spel dat jullie speelden zit er niet in. Het spijt me. Met /play begin je een nieuw spel.
try-again = Dat is niet gelukt. Probeer het zo nog eens.

## Stepping back and stopping

auto-ask = Wie speelt er op jouw plek? Dat kiest ieder voor zich.
auto-person = Je gooit en kiest zelf.
    .button = 🙋 Ik speel zelf
auto-rolled-for = Ik gooi voor je, en vraag alleen iets als er wat te kiezen valt.
    .button = 🎲 Gooi voor mij
auto-computer = Ik speel voor je, totdat je dat met /auto verandert.
    .button = 🤖 Speel voor mij
button-hand-over = 🤖 Speel voor { $name }
leave-ask = Dit spel verlaten? Je kinderen gaan met je mee. Met /join krijg je een plek terug zolang die vrij is.
leave-yes = 🚪 Spel verlaten
you-left = Je hebt het spel verlaten.
stop-ask = Dit spel voor iedereen stoppen? Je kunt het daarna niet hervatten.
stop-yes = 🛑 Stop het spel
stop-no = Verder spelen
game-stopped = Het spel is gestopt.
game-goes-on = Het spel gaat verder.
forget-ask = Ik kan je naam, tijd, taal en scores en die van je kinderen in alle chats wissen, en ook onze privéspellen. De computer neemt je plekken over. Dit kun je niet ongedaan maken.
forget-yes = 🗑 Wis mijn gegevens
forgotten = Gewist. Ik weet niets meer van je.

## Settings

settings-title = Instellingen
tempo-days = Na 8 uur wordt er voor je gegooid. Bij een keuze krijg je na een dag een herinnering, en na twee dagen kiest de computer. Na 3 stille dagen valt het spel in slaap. Op de worp van een kind wacht ik twee dagen, en 's nachts staat ieders klok stil.
    .button = Over meerdere dagen
tempo-minutes = Na 2 minuten wordt er voor je gegooid. Bij een keuze krijg je na 3 minuten een herinnering, en na 6 kiest de computer. Na 30 stille minuten valt het spel in slaap.
    .button = In één keer
tempo-untimed = Het spel wacht op iedereen, hoe lang het ook duurt.
    .button = Zonder klok
settings-aloud = Beurten voorlezen
settings-more = Een kind kan antwoorden met een spraakbericht, als reactie op het bord. De taal wijzig je met /language.
which-language = Welke taal zal ik hier spreken?
language-set = Vanaf nu spreek ik hier Nederlands.

## Rules, history and the scoreboard

how-to-play = Ben je aan de beurt, tik dan op een knop onder het bord. /board laat het bord opnieuw zien.
    .button = ❓ Zo speel je
toast-rules-sent = Ik heb de regels naar de chat gestuurd.
how-to-play-fillers = alsjeblieft, alstublieft, aub, graag, hoi, hallo, sorry, oké, maar, en, dus, nu, nou, dan, eigenlijk, precies, even, ook, alweer, hier
how-to-play-questions =
    help, hulp, help me, ik heb hulp nodig, kan iemand me helpen, kun je me helpen, regels,
    de regels, spelregels, de spelregels, uitleg, speluitleg, zo speel je, hoe speel je, hoe speel je dit*,
    hoe speel je het*, hoe speel ik*, hoe spelen we, hoe moet ik spelen, hoe moet dit,
    hoe werkt dit, hoe werkt het, hoe werkt *spel, hoe gaat *spel, hoe gooi ik*, hoe win je,
    wat zijn de *regels, waar staan de *regels, leg *regels uit, leg *spel uit,
    { "*" }regels uitleggen, wat moet ik doen, wat moeten we doen, ik snap het niet,
    ik begrijp het niet, ik snap *spel niet, ik snap de *regels niet, ik ken de *regels niet
rules-in-force = Huisregels in dit spel:
rules-on-offer = Huisregels die je voor de start kunt wijzigen:
history-title = Het spel tot nu toe, pagina { $part } van { $parts }
history-empty = Er is nog niets gebeurd.
history-earlier = ◀️ Eerder
history-later = Later ▶️
stats-title = 🏆 Scorebord
stats-line =
    { $name }: { $wins } keer gewonnen in { $games ->
        [one] 1 potje
       *[other] { $games } potjes
    }
stats-nameless = Iemand
stats-empty = Er is hier nog geen spel uitgespeeld.

## Voice notes

note-unclear = Dat verstond ik niet goed. Zeg het nog eens, of tik op een knop.
note-too-long = Dat was te lang voor mij. Zeg alleen je antwoord, of tik op een knop.
note-busy = Mijn oren hebben het even druk. Probeer het zo nog eens, of tik op een knop.
note-lost = Ik kon dat spraakbericht niet van Telegram downloaden. Stuur een nieuw of tik op een knop.
note-forbidden = Ik kan de beurten niet voorlezen, want ik mag in deze chat geen spraakberichten sturen.
note-wrong-kind = Ik versta alleen spraakberichten. Houd de microfoon ingedrukt en zeg je antwoord, of tik op een knop.
note-deaf = Nederlandse spraakberichten kan ik hier niet verstaan. Tik maar op een knop.
