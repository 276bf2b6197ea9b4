### Dutch: for the grown-up who sets up the spoken game.

system-voice = nl
vosk-model = vosk-model-small-nl-0.22
piper-voice = nl_NL-pim-medium

## Spoken as well as printed

no-microphone = Ik kan geen microfoon vinden. Kies met een cijfertoets, of ga verder met de spatiebalk.
no-recognizer = Ik kan vandaag niet luisteren. Kies met een cijfertoets, of ga verder met de spatiebalk.
sound-check = Even een testje. Hoor je mij? Zeg dan hallo!
sound-check-passed = Ik hoor je!

## Printed

no-speaker = Er is geen luidspreker gevonden, dus het spel verschijnt alleen als tekst.
no-voice = De stem deed het niet, dus sommige zinnen verschijnen alleen als tekst.
no-model = Er is geen spraakherkenning geïnstalleerd. Installeren kan met: `rollalong models get { $language }`
hearing-with-vosk = Ik luister met Vosk.
hearing-with-whisper = Ik luister met Whisper.
hearing-with-whisper-small = Ik luister met Whisper small.
hearing-with-builtin = Ik luister met de ingebouwde spraakherkenning.
sound-check-failed = Er was niets te horen. Controleer het volume, of kies apparaten met `rollalong doctor`.

## Getting models

models-offer = Om met je stem te spelen is een spraakmodel nodig. Zal ik { $name } (minder dan 100 MB) downloaden bij de makers van Vosk?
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
doctor-default = de standaard van het systeem
doctor-choose = Typ een nummer, of druk op Enter om niets te wijzigen
doctor-no-device = Geen apparaat gevonden. Sluit er een aan, en geef deze terminal er toegang toe.
doctor-device-gone = { $name } is er niet. Sluit het apparaat aan, of kies een ander met `--{ $flag }`.
doctor-unknown-words = Het model kent deze woorden niet, dus gebruik er een synoniem of een toets voor: { $words }
doctor-no-token = Niet ingesteld. Alleen `rollalong bot` heeft TELEGRAM_BOT_TOKEN nodig.
doctor-token-refused = Telegram kent dit token niet. Kopieer het opnieuw van @BotFather.
doctor-no-telegram = Telegram antwoordt niet. Controleer de verbinding, en `--api-url` als je die hebt opgegeven.
