### German: what every game and both front ends share.

language = Deutsch

and = { $first } und { $last }

## Numbers. `.noun` is the face of a die: "eine Drei", and `.plural` is for "zwei Dreien".
## `.acc` stands for a masculine noun. Before a noun, a sentence spells out 1 itself.

number-0 = null
    .noun = Null
    .hear = null
number-1 = eins
    .noun = Eins
    .acc = einen
    .plural = Einsen
    .times = einmal
    .hear = eins, einer
number-2 = zwei
    .noun = Zwei
    .plural = Zweien
    .times = zweimal
    .hear = zwei, zwo
number-3 = drei
    .noun = Drei
    .plural = Dreien
    .times = dreimal
    .hear = drei
number-4 = vier
    .noun = Vier
    .plural = Vieren
    .times = viermal
    .hear = vier
number-5 = fünf
    .noun = Fünf
    .plural = Fünfen
    .times = fünfmal
    .hear = fünf
number-6 = sechs
    .noun = Sechs
    .plural = Sechsen
    .times = sechsmal
    .hear = sechs
number-7 = sieben
    .noun = Sieben
    .hear = sieben
number-8 = acht
    .noun = Acht
    .hear = acht
number-9 = neun
    .noun = Neun
    .hear = neun
number-10 = zehn
    .hear = zehn
number-11 = elf
    .hear = elf
number-12 = zwölf
    .hear = zwölf

## The seats. `.acc`, `.from` and `.to` hold the article, since a person's name takes none.

person = { $name }
    .acc = { $name }
    .from = von { $name }
    .to = zu { $name }

lion = der Löwe
    .button = Löwe
    .emoji = 🦁
    .call = Löwe
    .acc = den Löwen
    .from = vom Löwen
    .to = zum Löwen
    .hear = löwe, löwen
rabbit = der Hase
    .button = Hase
    .emoji = 🐰
    .call = Hase
    .acc = den Hasen
    .from = vom Hasen
    .to = zum Hasen
    .hear = hase, hasen, häschen, kaninchen
frog = der Frosch
    .button = Frosch
    .emoji = 🐸
    .call = Frosch
    .acc = den Frosch
    .from = vom Frosch
    .to = zum Frosch
    .hear = frosch
panda = der Panda
    .button = Panda
    .emoji = 🐼
    .call = Panda
    .acc = den Panda
    .from = vom Panda
    .to = zum Panda
    .hear = panda
monkey = der Affe
    .button = Affe
    .emoji = 🐵
    .call = Affe
    .acc = den Affen
    .from = vom Affen
    .to = zum Affen
    .hear = affe, affen
elephant = der Elefant
    .button = Elefant
    .emoji = 🐘
    .call = Elefant
    .acc = den Elefanten
    .from = vom Elefanten
    .to = zum Elefanten
    .hear = elefant, elefanten

## The roll

ask-roll = { $name }, du darfst würfeln!
roll = würfeln
    .button = 🎲 Würfeln
    .hear = würfeln, würfel, werfen, los

## Events in writing

won = 🏆 { $name } gewinnt!
won-together = 🏆 { $other } gewinnen gemeinsam!
ahead = { $name } liegt vorn.
level = Es steht unentschieden.
notice-left = { $name } übernimmt einen frei gewordenen Platz.
notice-took-seat = { $name } löst den Computer ab.
notice-rolled-for = ⏰ Die Zeit ist um, also wird für { $name } gewürfelt.
notice-stepped-in = Diesmal entscheidet der Computer für { $name }.
notice-taken-over = Der Computer hält den Platz für { $name } warm.
notice-came-back = { $name } ist wieder da!

## `rollalong replay`

replay-title = { NAME($game, form: "title") }: { $players }
replay-unfinished = Das Spiel ist noch nicht zu Ende: { $name } ist dran.
