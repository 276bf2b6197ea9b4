### Dutch: what every game and both front ends share.

language = Nederlands

and = { $first } en { $last }

## Numbers. Write "één" in lower case: locales/dutch.py spells it at the start of a sentence.

number-0 = nul
    .hear = nul
number-1 = één
    .plural = enen
    .hear = één, eentje
number-2 = twee
    .plural = tweeën
    .hear = twee
number-3 = drie
    .plural = drieën
    .hear = drie
number-4 = vier
    .plural = vieren
    .hear = vier
number-5 = vijf
    .plural = vijven
    .hear = vijf
number-6 = zes
    .plural = zessen
    .hear = zes
number-7 = zeven
    .hear = zeven
number-8 = acht
    .hear = acht
number-9 = negen
    .hear = negen
number-10 = tien
    .hear = tien
number-11 = elf
    .hear = elf
number-12 = twaalf
    .hear = twaalf

## The seats

person = { $name }

lion = de leeuw
    .button = Leeuw
    .emoji = 🦁
    .call = leeuw
    .hear = leeuw
rabbit = het konijn
    .button = Konijn
    .emoji = 🐰
    .call = konijn
    .hear = konijn, konijntje, haas
frog = de kikker
    .button = Kikker
    .emoji = 🐸
    .call = kikker
    .hear = kikker
panda = de panda
    .button = Panda
    .emoji = 🐼
    .call = panda
    .hear = panda
monkey = de aap
    .button = Aap
    .emoji = 🐵
    .call = aap
    .hear = aap, aapje
elephant = de olifant
    .button = Olifant
    .emoji = 🐘
    .call = olifant
    .hear = olifant

## The roll

ask-roll = { $name }, jij mag gooien!
roll = gooien
    .button = 🎲 Gooien
    .hear = gooien, gooi, dobbelen, dobbelsteen

## Events in writing

won = 🏆 { $name } wint!
won-together = 🏆 { $other } winnen samen!
ahead = { $name } staat voor.
level = Het staat gelijk.
notice-left = { $name } neemt het over van een speler die is weggegaan.
notice-took-seat = { $name } neemt het over van de computer.
notice-rolled-for = ⏰ De tijd is om, dus er wordt voor { $name } gegooid.
notice-stepped-in = De computer kiest deze keer voor { $name }.
notice-taken-over = De computer houdt de plek van { $name } warm.
notice-came-back = { $name } is er weer!

## `rollalong replay`

replay-title = { NAME($game, form: "title") }: { $players }
replay-unfinished = Het spel is nog niet uit: { $name } is aan de beurt.
