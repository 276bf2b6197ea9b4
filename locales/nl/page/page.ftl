### Dutch: the grown-ups' page, which a parent reads on a phone.

## On many pages

page-for-grownups = Voor volwassenen
page-back = Terug
page-next = Volgende
page-later = Niet nu
page-finish = Klaar
page-save = Opslaan
page-cancel = Annuleren
page-details = Technische details
page-step = Stap { $number } van { $of }
page-trouble = Dat is niet gelukt

## A device that is not paired

page-not-paired = Dit apparaat is niet gekoppeld. Voer een korte code voor volwassenen in. De computer toont er een als Rollalong voor het eerst start, en op een gekoppelde telefoon maak je er een bij ‘Apparaten’.
page-wrong-code = Die code is fout, al gebruikt of te oud. De code voor een tablet werkt hier niet.
page-no-device-left = Is er geen telefoon gekoppeld, voer dan dit uit op de computer:

## The first page

page-todo-trouble = Een onderdeel van Rollalong valt steeds uit. Bekijk wat er mis is.
page-todo-downloads = Met een download klinkt het spel mooier en hoort het beter.
page-todo-tablet = Er is nog geen tablet gekoppeld. Koppel er een, zodat je kind kan spelen.
page-stars = Sterren: { $stars }
page-child-settings = Instellingen
page-child-progress = Spellen en album
page-add-child = Kind toevoegen
page-bookmark = Maak een bladwijzer, zodat je deze pagina terugvindt. Je kunt de pagina thuis openen, op hetzelfde wifinetwerk als de computer.

## The menu

page-voice = Stem
page-rules = Huisregels
page-language = Taal
page-devices = Apparaten
page-telegram = Telegram
page-doctor = Controle
page-backup = Back-up

## The language and the downloads

page-welcome = Welkom bij Rollalong
page-language-question = Welke taal spreken jullie thuis? Elk kind kan ook een eigen taal krijgen.
page-downloads = Praten en luisteren
page-downloads-why = Met één download krijgt het spel een natuurlijke stem, en hoort het je kind ook aan de andere kant van de kamer. Beide werken daarna op je eigen computer, zonder internet.
page-downloads-start = Ongeveer { $megabytes } MB downloaden
page-downloads-running = De computer is aan het downloaden. Je hoeft niet te wachten: je kind kan al spelen, en het spel gebruikt elk onderdeel zodra het binnen is.
page-downloads-progress = { $done } van { $megabytes } MB
page-downloads-done = Alles is gedownload.
page-downloads-failed = De download is niet voltooid.

## A child

page-first-child = Wie gaat er spelen?
page-name = Naam
page-name-hint = Met deze naam spreekt het spel je kind aan.
page-animal = Dier
page-minutes = Speeltijd
page-minutes-a-day =
    { $minutes ->
        [one] { $minutes } minuut per dag
       *[other] { $minutes } minuten per dag
    }
page-no-limit = Onbeperkt
page-as-household = Standaard: { $value }
page-bedtime = Bedtijd
page-bedtime-until = Tot
page-no-bedtime = Geen
page-limits-hint = Als de tijd om is, neemt het spel vriendelijk afscheid en blijft de stand bewaard. Het spel volgt de klok van de computer, en daarop is het nu { $time }.
page-level = Rekenvragen
page-level-adapts = Automatisch, nu: { $level }
page-level-listen = Geen
page-level-count = Tellen
page-level-add = Optellen
page-level-subtract = Aftrekken
page-captions = Ondertitels
page-captions-hint = De tablet toont ook als tekst wat het spel zegt.
page-erase-child = Dit kind wissen…
page-erase-question = { $name } wissen?
page-erase-what = Hiermee wis je de naam, de sterren, het album, het circus en het lopende spel van dit kind, thuis en in een gekoppelde Telegram-groep. Berichten die al in de groep staan, blijven daar staan.
page-erase-undo = Wat je wist, krijg je alleen terug met een eerdere back-up.
page-erase = Wissen

page-messages = Spraakberichten
page-messages-hears = { $name } hoort spraakberichten
page-messages-hears-hint = Een familielid neemt in de groep hoogstens 20 seconden op, en je kind hoort het bij het volgende bezoek. Niemand controleert wat er gezegd wordt, dus vink alleen mensen aan die je vertrouwt.
page-messages-answers = { $name } mag spraakberichten sturen
page-messages-answers-hint = Na een bel neemt het spel een paar seconden op en laat die horen. Alleen als je kind dan ja zegt, gaan ze naar de groep, waar iedereen ze kan afspelen.
page-messages-who = Met wie?
page-messages-who-hint = Wie ontbreekt, stuurt /family in de groep en verschijnt dan hier.
page-messages-kept = Deze computer bewaart van elk familielid het laatste bericht en het compliment. Ander geluid wordt verwijderd zodra het is bezorgd, of na een week. Uitzetten verwijdert het meteen.
page-messages-not-linked = Hiervoor moet { $name } aan een Telegram-groep gekoppeld zijn.

## What a child has played

page-played = Gespeeld, per week
page-nothing-played = Er is de afgelopen zes weken niet gespeeld.
page-minutes-played = Minuten
page-games-finished = Uitgespeelde spellen
page-practised = Geoefend, per week
page-practised-hint = Elke staaf laat zien hoeveel vragen er zijn beantwoord. Het donkere deel staat voor de goede antwoorden.
page-no-claim = Dit is een overzicht van wat er is gespeeld, geen toets. Het spel verstaat soms iets verkeerd, en niemand heeft onderzocht of het kinderen helpt bij het leren.
page-quiz = Dingen bij hobby's zoeken
page-week = Week van { $date }: { $value }
page-right-of = { $right } van de { $given } goed
page-not-asked = geen vragen beantwoord
page-album = Album
page-album-page = { $have } van de { $of }
page-circus = Eigen circus

## Ideas for a parent and a child at a table

page-idea = Een idee voor echte dobbelstenen
page-idea-next = Gooi met een dobbelsteen en tel samen hardop de stippen. Stop vlak voor de laatste stip, en laat je kind zeggen welk getal er nu komt.
page-idea-how-many = Gooi met een dobbelsteen. Je kind telt de stippen, en haalt dan evenveel lepels of springt even vaak in de lucht.
page-idea-more = Gooi allebei met een dobbelsteen, en vraag wie de meeste stippen heeft. Die mag een knoop pakken, en wie het eerst vijf knopen heeft, wint.
page-idea-one-more = Gooi met een dobbelsteen en leg zoveel knopen neer als je hebt gegooid. Leg er één bij, houd je hand erover en vraag hoeveel het er nu zijn.
page-idea-two-dice = Gooi met twee dobbelstenen. Je kind wijst de stippen één voor één aan, en vertelt je hoeveel het er samen zijn.
page-idea-our-pieces = Gooi allebei met een dobbelsteen, en bouw elk een toren van zoveel blokken als je hebt gegooid. Vraag hoe hoog de torens samen worden. Zet ze dan op elkaar en tel het na.
page-idea-hops = Gooi met een dobbelsteen en laat je kind voor elke stip een sprongetje maken. Vraag dan om nog één of twee sprongetjes. Hoeveel waren het er bij elkaar?
page-idea-one-less = Gooi met een dobbelsteen en leg zoveel lepels neer als je hebt gegooid. Laat een knuffelbeer er één weghalen, en vraag hoeveel er overblijven.
page-idea-take-away = Gooi met twee dobbelstenen en leg zoveel knopen neer als het hoogste getal. Je kind haalt er zoveel weg als het laagste getal. Hoeveel blijven er over?
page-idea-missing = Zet een doos voor zes eieren op tafel. Gooi met een dobbelsteen en vul zoveel vakjes als je hebt gegooid. Vraag hoeveel er nog ontbreken.

## The voice

page-todo-voice = Je kunt een natuurlijke stem downloaden.
page-voice-natural = De natuurlijke stem
page-voice-simple = De eenvoudige stem van de computer
page-speed = Snelheid
page-speed-slowest = Heel langzaam
page-speed-slow = Langzaam
page-speed-usual = Normaal
page-speed-fast = Snel
page-hear-sample = Voorbeeld beluisteren
page-sample = Hallo! Zullen we samen dobbelen? Jij bent aan de beurt!

## House rules

page-rules-hint = De regels gelden thuis vanaf het volgende nieuwe spel. Bij ‘Standaard’ kiest Rollalong zelf wat bij een kort of een lang spel past.
page-minutes-hint = Dit geldt voor elk kind voor wie je geen eigen speeltijd hebt ingesteld.
page-skill = De computer speelt
page-skill-random = Willekeurig
page-skill-gentle = Vriendelijk
page-skill-clever = Slim
page-computer = De computer doet altijd mee
page-computer-hint = Anders doet hij alleen mee als een kind in zijn eentje speelt.
page-template = Hulp bij de platen
page-template-hint = Het spel vertelt vooraf welke dingen bij een hobby horen.
page-as-usual = Standaard
page-as-set = Zoals op de computer ingesteld
page-on = Aan
page-off = Uit
page-rule-artists = Aantal artiesten
page-rule-goal = Wie er wint
page-rule-hobbies = Hobby's per speler
page-rule-pieces = Stukjes per plaat, in elk spel met een plaat

## Devices

page-tablets = Tablets van de kinderen
page-grownups = Telefoons van volwassenen
page-device =
    { $kind ->
        [unknown] Een apparaat
       *[other] { $kind }
    }, gekoppeld op { $date }
page-this-device = Dit apparaat heb je nu in je hand.
page-tablet-address = Een gekoppelde tablet vindt het spel op
page-revoke = Ontkoppelen
page-test-again = Opnieuw testen
page-pair-tablet = Tablet koppelen
page-pair-grownup = Telefoon van een volwassene koppelen
page-scan-tablet = Scan deze code met de camera van de tablet. De tablet moet op hetzelfde wifinetwerk zitten.
page-scan-grownup = Scan deze code met de camera van de andere telefoon. Die moet op hetzelfde wifinetwerk zitten.
page-qr-code = De QR-code om te koppelen
page-warning-step = De browser waarschuwt dat de verbinding niet privé is. Dat doet hij bij elke computer thuis. Kies ‘Geavanceerd’ of ‘Toon details’, en ga door naar de pagina.
page-no-camera = Heb je geen camera, open dan dit adres en voer de code in:
page-play-here = Of laat je kind op deze telefoon spelen
page-code-lasts =
    De code werkt één keer en is { $minutes ->
        [one] één minuut
       *[other] { $minutes } minuten
    } geldig.
page-code-if-asked = Vraagt de tablet om een korte code, voer dan deze in:
page-code-over = Die code werkt niet meer.
page-new-code = Nieuwe code maken
page-grownup-warning = Deze code opent de pagina voor volwassenen. Gebruik hem niet op de tablet van je kind.
page-grownup-paired = De telefoon is gekoppeld.
page-tablet-paired = De tablet is gekoppeld.
page-sound-how = Test nu het geluid. Tik op de tablet op de groene knop, geef toegang tot de microfoon, en zeg hallo als de vos dat vraagt.
page-sound-due = Het geluid wordt getest als het volgende spel begint.
page-sound-passed = De luidspreker en de microfoon werken.
page-sound-silent = Er was niets te horen. Zet de tablet harder, controleer of er niets voor de microfoon zit, en test opnieuw.
page-sound-no-microphone = Het spel heeft geen toegang tot de microfoon, dus je kind speelt door te tikken. Geef toegang in de browser van de tablet, naast het adres, en test opnieuw.
page-home-screen = Kies op de tablet in het menu van de browser ‘Zet op beginscherm’ of ‘Toevoegen aan startscherm’, zodat je kind het spel terug kan vinden.

## Telegram

page-telegram-why = Dit is niet verplicht. Met een eigen bot in de Telegram-groep van de familie kunnen familieleden met je kind spelen, waar ze ook zijn.
page-bot-step-1 = Open @BotFather in Telegram.
page-bot-step-2 = Stuur /newbot, en geef je bot een naam en een gebruikersnaam.
page-bot-step-3 = Kopieer het antwoord, waar het token in staat, en plak het hier.
page-token = Token
page-token-hint = Het wordt op je computer bewaard en nooit meer getoond.
page-connect = Verbinden
page-finish-without = Afronden zonder Telegram
page-add-group = Aan een groep toevoegen
page-add-group-how = Tik op de knop en kies de groep van je familie. De bot speelt alleen in groepen die je hier toevoegt.
page-add-group-children = Hiermee koppel je ook { $names } aan die groep. De leden zien de namen en zetten, en hun eigen namen en zetten worden bij jou thuis voorgelezen.
page-add-group-nameless = Een kind wordt alleen gekoppeld als je een naam hebt ingevuld.
page-add-group-again = Een kind speelt met één groep tegelijk. Wil je een nieuw kind koppelen, kies dan dezelfde groep nog een keer.
page-group = Een groep
page-group-children = Wie hier vanuit huis meespeelt: { $names }. Het spel op de tablet biedt nu aan om met de familie te spelen.
page-group-no-children = Hier speelt geen kind vanuit huis mee.
page-group-left = De bot zit niet meer in deze groep.
page-remove-group = Deze groep verwijderen
page-change-bot = Bot vervangen of loskoppelen
page-disconnect = Bot loskoppelen

## The check-up

page-check-voice-ok = Het spel kan praten.
page-check-voice-failed = De gekozen stem werkt niet, dus misschien hoor je een eenvoudigere stem.
page-check-model-ok = Het spel kan antwoorden verstaan.
page-check-model-failed = Het spel kan gesproken antwoorden niet verstaan. Je kind kan wel spelen door te tikken.
page-check-tablet-ok = Er is een tablet gekoppeld.
page-check-tablet-failed = Een tablet is niet door de geluidstest gekomen.
page-check-no-tablet = Er is geen tablet gekoppeld.
page-check-token-ok = Telegram kent je bot.
page-check-token-failed = Telegram is niet bereikbaar, of kent het token van je bot niet meer.
page-check-database-ok = De spellen en albums van de kinderen zijn in orde.
page-check-database-note = Sommige spellen zijn onleesbaar en daarom opzijgelegd. Verder is alles in orde.
page-check-database-failed = De spellen en albums van de kinderen kunnen niet worden gelezen of opgeslagen. Zijn ze beschadigd, zet dan een back-up terug of probeer ze te repareren.
page-check-settings-failed = Het bestand met de instellingen is onleesbaar. Het moet op de computer worden verbeterd of verwijderd.
page-check-game-stops = Het spel valt steeds uit en wordt telkens opnieuw gestart. Is hier verder alles in orde, start dan de computer opnieuw op.
page-check-bot-stops = De bot valt steeds uit. Controleer of een ander programma of een andere computer hetzelfde token gebruikt.
page-repair = Repareren
page-download-again = Opnieuw downloaden

## Backups

page-backup-what = Een back-up is één bestand met de kinderen, hun sterren en albums, en alle spellen. Hun namen staan erin, dus bewaar het op een plek waar anderen er niet bij kunnen.
page-backup-download = Back-up downloaden
page-backup-not = De stem, de huisregels, de gekoppelde apparaten en het token van de bot zitten er niet in.
page-backup-postgresql = Je spellen staan in een PostgreSQL-database. Gebruik de hulpprogramma's van PostgreSQL zelf om een back-up te maken of terug te zetten.
page-restore = Terugzetten
page-restore-file = Back-upbestand
page-restore-hint = Voordat er iets verandert, zie je eerst wat erin staat.
page-restore-look = Back-up bekijken
page-restore-question = Deze back-up terugzetten?
page-restore-children = Kinderen in de back-up: { $names }.
page-restore-no-children = Er staan geen kinderen in de back-up.
page-restore-games = Spellen in de back-up: { $games }.
page-restore-warning = De back-up vervangt de gegevens van alle kinderen en alle spellen. Wat er sinds deze back-up is gespeeld, gaat verloren.
page-restore-confirm = Terugzetten

## What has been done

page-done-saved = Het is opgeslagen.
page-done-erased = De gegevens van het kind zijn gewist.
page-done-revoked = Dat apparaat heeft geen toegang meer.
page-done-test-due = De test start als op die tablet het volgende spel begint. Is daar nog een spel bezig, stop het dan. Tik daarna op de groene knop.
page-done-connected = Je bot is verbonden.
page-done-disconnected = De bot is losgekoppeld, en het token is verwijderd.
page-done-group-removed = De groep is verwijderd, en de kinderen zijn er niet meer aan gekoppeld.
page-done-restored = De back-up is teruggezet.
page-done-repaired = De reparatie is klaar, en er is niets verloren gegaan.
page-done-repaired-partly = De reparatie is klaar, maar er is wel wat verloren gegaan. Met een recente back-up verlies je misschien minder.

## What has gone wrong

page-error-name = Voer een naam van hoogstens { $letters } letters in.
page-error-name-taken = Een ander kind heeft die naam al. Voer een andere naam in.
page-error-animal-taken = Een ander kind heeft dat dier al. Kies een ander dier.
page-error-no-animal = Alle zes de dieren zijn bezet, dus je kunt geen kinderen meer toevoegen.
page-error-bedtime = De bedtijd mag niet op hetzelfde tijdstip beginnen en eindigen.
page-error-no-child = Dat kind staat niet meer in de lijst.
page-error-not-wiped = Het is gelukt, maar door een ander programma op de computer kunnen de oude gegevens nog niet definitief worden gewist. Start de computer opnieuw op om het wissen af te ronden.
page-error-last-device = Dit is de enige telefoon van een volwassene. Koppel eerst een andere voordat je deze ontkoppelt.
page-error-token = Dat is geen token. Kopieer het hele antwoord van @BotFather, en plak het opnieuw.
page-error-token-refused = Telegram kent dit token niet. Kopieer het opnieuw van @BotFather.
page-error-token-in-use = Een ander programma gebruikt die bot. Maak bij @BotFather een nieuwe bot voor Rollalong.
page-error-no-telegram = Telegram antwoordt niet. Controleer de internetverbinding van de computer, en probeer het opnieuw.
page-error-download = Controleer de internetverbinding van de computer, en probeer het opnieuw.
page-error-no-backup = Dat bestand is beschadigd, of is geen back-up van Rollalong. Er is niets gewijzigd.
page-error-newer-backup = Die back-up komt uit een nieuwere versie, dus werk Rollalong eerst bij. Er is niets gewijzigd.
page-error-too-large = Dat bestand is groter dan { $megabytes } MB, en dat is te groot voor deze pagina. Er is niets gewijzigd.
page-error-stale = Deze pagina was verouderd, dus er is niets gewijzigd. Probeer het opnieuw.
page-error-busy = De spellen kunnen nu even niet worden opgeslagen. Probeer het zo opnieuw, en controleer of de schijf van de computer niet vol is.
page-error-damaged = De opgeslagen spellen zijn beschadigd. Je kunt ze bij ‘Controle’ repareren, of een back-up terugzetten.
page-error-settings = Het bestand met de instellingen is onleesbaar. Het moet op de computer worden verbeterd of verwijderd.
page-error-other = Er is iets misgegaan op de computer. Probeer het opnieuw, en controleer of de schijf niet vol is.
