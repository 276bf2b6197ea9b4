### Dutch: for the grown-up who sets up the spoken game.

system-voice = nl
vosk-model = vosk-model-small-nl-0.22
piper-voice = nl_NL-pim-medium
alphabet = A-Za-z

## Spoken as well as printed

no-microphone = Ik kan geen microfoon vinden. Kies met een cijfertoets, of ga verder met de spatiebalk.
no-recognizer = Ik kan vandaag niet luisteren. Kies met een cijfertoets, of ga verder met de spatiebalk.
sound-check = Even een testje. Hoor je mij? Zeg dan hallo!
sound-check-allow = Hallo! Vraag een volwassene om de microfoon aan te zetten.
sound-check-touch = Ik kan je niet horen, maar je kunt op de plaatjes tikken.
sound-check-passed = Ik hoor je!

## Printed

no-speaker = Er is geen luidspreker gevonden, dus het spel verschijnt alleen als tekst.
no-voice = De stem deed het niet, dus sommige zinnen verschijnen alleen als tekst.
no-model = Er is geen spraakherkenning geïnstalleerd. Installeer die met `rollalong models get whisper`, of het kleinere Vosk met `rollalong models get { $language }`.
hearing-with-vosk = Ik luister met Vosk.
hearing-with-whisper = Ik luister met Whisper.
hearing-with-whisper-small = Ik luister met Whisper small.
hearing-with-builtin = Ik luister met de ingebouwde spraakherkenning.
sound-check-failed = Er was niets te horen. Controleer het volume, of kies apparaten met `rollalong doctor`.

## Getting models

offer-voice = Zal ik een natuurlijke stem downloaden (ongeveer { $megabytes } MB)?
offer-recognizer = Zal ik spraakherkenning downloaden, zodat het spel kan luisteren (ongeveer { $megabytes } MB)?
offer-both = Zal ik een natuurlijke stem downloaden, en spraakherkenning zodat het spel kan luisteren (ongeveer { $megabytes } MB)?
offer-keys = Druk op Enter voor ja, of typ n voor nee:
offer-keys-with-vosk = Druk op Enter voor ja, typ v voor de kleinere spraakherkenning Vosk (samen ongeveer { $megabytes } MB), of typ n voor nee:
offer-yes = j, ja
offer-no = n, nee
offer-declined = Ik vraag het niet nog eens. `rollalong models` toont wat je later kunt downloaden.
offer-failed = Het spel begint zonder deze download, en biedt hem de volgende keer opnieuw aan.

models-whisper = Whisper-modellen, om in elke taal te luisteren:
models-vosk = Vosk-modellen, om te luisteren:
models-piper = Piper-stemmen, voor natuurlijke spraak:
models-system = Systeemstemmen:
models-installed = geïnstalleerd
models-got = Geïnstalleerd: { $name }
models-use-voice = Zo gebruik je de stem: `rollalong voice --voice { $name }`
models-removed = Verwijderd: { $name }

## rollalong hear

hear-now = Zeg nu een van de woorden.
hear-word = Gehoord: { $word }
hear-unclear = Dat was geen van de woorden.
hear-silence = Er was niets te horen.

## rollalong doctor

doctor-speaker = Luidspreker
doctor-microphone = Microfoon
doctor-voice = Stem
doctor-model = Spraakherkenning
doctor-token = Bottoken
doctor-database = Database
doctor-settings = Instellingen
doctor-libraries = Bibliotheken
doctor-default = de standaard van het systeem
doctor-choose = Typ een nummer, of druk op Enter om niets te wijzigen
doctor-no-device = Geen apparaat gevonden. Sluit er een aan, en geef deze terminal er toegang toe.
doctor-not-for-bot = De bot heeft er geen nodig.
doctor-device-gone = { $name } is er niet. Sluit het apparaat aan, of kies een ander met `--{ $flag }`.
doctor-other-voice = In plaats daarvan spreekt { $name }. Met `rollalong models` kun je een stem opnieuw downloaden.
doctor-no-onnxruntime = onnxruntime, of een bibliotheek die het nodig heeft, is niet geïnstalleerd voor { $system }. Daardoor ontbreken Whisper, de ingebouwde spraakherkenning en de natuurlijke stem; Vosk en de systeemstem werken wel. Zie docs/install.md.
doctor-unknown-words = Elk antwoord wordt herkend, maar niet met deze synoniemen: { $words }
doctor-unheard-options = Voor deze antwoorden kent het model geen woord, dus gebruik er een toets voor, of Whisper: { $words }
doctor-no-token = Niet ingesteld. Alleen `rollalong bot` heeft TELEGRAM_BOT_TOKEN nodig.
doctor-no-database = Er is er nog geen in { $path }. Het eerste spel maakt haar aan.
doctor-repaired = { $path } is opnieuw opgebouwd, en er is niets verloren gegaan.
doctor-repaired-partly = { $path } is opnieuw opgebouwd uit alles wat leesbaar was. Er ontbreken rijen in: { $parts }. Met een recente back-up verliest `rollalong restore` misschien minder.
doctor-set-aside = Spellen die onleesbaar en opzijgelegd zijn: { $count }.
doctor-token-refused = Telegram kent dit token niet. Kopieer het opnieuw van @BotFather.
doctor-no-telegram = Telegram antwoordt niet. Controleer de verbinding, en `--api-url` als je die hebt opgegeven.
doctor-no-telegram-by-proxy = Telegram antwoordt niet via de proxy { $proxy }. Controleer het adres en het wachtwoord van de proxy.
