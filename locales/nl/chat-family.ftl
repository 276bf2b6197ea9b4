### The bot's pages about one person, and about a chat's family. See chat.ftl for the rest.

time-invitation = 🕰 { $names }: hoe laat is het bij jou? Als ik dat weet, stoor ik je 's nachts nooit.
my-time = Hoe laat is het nu bij jou? Tik op het uur: om 14:40 op 14.
    .button = 🕰 Mijn tijd
my-language = In welke taal zal ik jou vragen stellen? Het verloop blijft in de taal van de chat.
    .button = 🌍 Mijn taal
my-animal = Welk dier wil je in deze chat zijn?
    .button = 🐾 Mijn dier
me-time = 🕰 Bij jou is het { $time }. Van 22:00 tot 8:00 ben ik stil.
me-no-time = 🕰 Ik weet niet hoe laat het bij jou is, dus ik kan je 's nachts storen.
me-in-group = 🔔 Als je aan de beurt bent, noem ik je in de groep.
me-private = 🔔 Als je aan de beurt bent, stuur ik je een privébericht.
me-alerts = Meld het me privé
toast-alerts = Ik stuur je een privébericht. Komt er niets, open dan een chat met mij, tik op Start en zet dit opnieuw aan.
alerts-on = 🔔 Vanaf nu meld ik het hier als je in een groep aan de beurt bent.
alert-turn = 👉 { $name }, je bent aan de beurt in de groep.
alert-won = 🏆 Het spel in de groep is afgelopen. Gefeliciteerd, { $names }!
toast-animal = Voor nieuwe spellen in deze chat: { $animal }
family = 👪 Wie is wie
    .button = 👪 Familie
family-children = Ouders kunnen op hun kind tikken om de naam of het dier te wijzigen, of om anderen voor het kind te laten spelen.
family-no-children = Je kunt een kind toevoegen voordat een spel begint.
child-guardians = Vink de volwassenen aan die ook voor je kind mogen spelen. Wie ontbreekt, stuurt /family en verschijnt dan hier.
child-rename = ✏️ Naam wijzigen
child-ask-name = { $name }: hoe heet je kind? Stuur de naam als antwoord op dit bericht.
