### The bot's messages about voice messages. The English file explains each one.

voices = 🎤 Spraakberichten met { $name }
    .button = ⚙️ Spraakberichten met { $name }
voices-choose = Zet één richting of allebei aan, en vink de volwassenen aan die met { $name } mogen praten. Wie ontbreekt, stuurt /family en verschijnt dan hier.
voices-private = Iedereen in deze chat kan afspelen wat { $name } stuurt, en het blijft hier staan tot iemand het verwijdert.
voices-hears = { $name } hoort hun berichten
voices-answers = { $name } mag berichten sturen
voices-parent-only = Dat beslist de ouder die dit kind heeft gekoppeld. Het kan ook op de Rollalong-pagina voor volwassenen.
voices-open = 🎤 { $names }: vanaf nu kan er een spraakbericht naar { $name }. Het wordt thuis afgespeeld, met je eigen stem.

voice-message-ask = 🎤 { $relative }: antwoord hierop met een spraakbericht voor { $name }, van hoogstens { $seconds } seconden. Houd de microfoon ingedrukt terwijl je praat.
    .button = 🎤 Zeg iets tegen { $name }
voice-cheer-ask = 🎉 { $relative }: antwoord hierop met een spraakbericht van hoogstens { $seconds } seconden, zoals ‘Goed gedaan, lieverd!’ Het klinkt telkens als { $name } iets af heeft.
    .button = 🎉 Neem een compliment op voor { $name }
voice-too-long = { $relative }: dat duurde langer dan { $seconds } seconden, dus { $name } hoort het niet. Antwoord hierop met een korter bericht.
voice-silent = { $relative }: ik hoor niets in dat bericht, en { $name } dan ook niet. Antwoord hierop met een nieuw bericht.
voice-lost = { $relative }: ik kon het geluid van dat bericht niet ophalen, dus { $name } hoort het niet. Antwoord hierop met een nieuw bericht.
voice-wrong-kind = { $relative }: alleen een spraakbericht komt bij { $name } aan. Antwoord hierop en houd de microfoon ingedrukt terwijl je praat. Zie je daar een camera, tik er dan eerst één keer op.
toast-voice-asked = Ik heb je net om een spraakbericht gevraagd. Antwoord op dat bericht.

voice-off = Spraakberichten aan { $name } staan uit. Een ouder kan ze aanzetten in /family.
voice-not-named = Alleen volwassenen die een ouder heeft aangevinkt, kunnen tegen { $name } praten. Vraag of ze je aanvinken in /family.
voice-too-many = { $name } moet nog { $most } opnamen van je horen. Daarna kun je er weer een sturen.
voice-no-child = Dat kind speelt niet meer van huis uit met deze chat, dus ik kan dit niet doorgeven.
refused-not-at-home = Dat kind speelt niet meer van huis uit met deze chat.

voice-message-waiting = 📬 Je bericht wacht op { $name }. Ik laat het hier weten als het gehoord is.
voice-message-heard = ✅ { $name } heeft je bericht gehoord.
voice-message-dropped = 🗑 Dit bericht is verwijderd voordat { $name } het hoorde.
voice-void = 🗑 Deze opname is verwijderd voordat ze gehoord werd.
voice-cheer-waiting = 🎉 Ik speel je compliment af telkens als { $name } iets af heeft. Een nieuw compliment vervangt het.
voice-cheer-heard = ✅ { $name } heeft iets af, en heeft je compliment gehoord.
voice-cheer-dropped = 🗑 Dit compliment is vervangen of verwijderd voordat { $name } het hoorde.

voice-answer = 🎤 Van { $name }, voor { $relative }
voice-forbidden = { $name } heeft een bericht opgenomen, maar ik mag in deze chat geen spraakberichten sturen. Als een beheerder ze binnen een week toestaat, komt het alsnog.
