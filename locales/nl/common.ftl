### Dutch: what every game and both front ends share.

language = Nederlands

and = { $first } en { $last }

## Numbers. A sentence may begin with "Één": eSpeak NG, and so Piper, says "Eén" as two syllables.

number-0 = nul
number-1 = één
number-2 = twee
number-3 = drie
number-4 = vier
number-5 = vijf
number-6 = zes
number-7 = zeven
number-8 = acht
number-9 = negen

## The seats

person = { $name }

lion = de leeuw
    .button = Leeuw
    .emoji = 🦁
    .call = leeuw
rabbit = het konijn
    .button = Konijn
    .emoji = 🐰
    .call = konijn
frog = de kikker
    .button = Kikker
    .emoji = 🐸
    .call = kikker
panda = de panda
    .button = Panda
    .emoji = 🐼
    .call = panda
monkey = de aap
    .button = Aap
    .emoji = 🐵
    .call = aap
elephant = de olifant
    .button = Olifant
    .emoji = 🐘
    .call = olifant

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
