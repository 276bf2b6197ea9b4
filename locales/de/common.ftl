### German: what every game and both front ends share.

language = Deutsch

and = { $first } und { $last }

## Numbers. `.noun` is the face of a die: "eine Drei". Before a noun, a sentence spells out 1 itself.

number-0 = null
    .noun = Null
number-1 = eins
    .noun = Eins
number-2 = zwei
    .noun = Zwei
number-3 = drei
    .noun = Drei
number-4 = vier
    .noun = Vier
number-5 = fünf
    .noun = Fünf
number-6 = sechs
    .noun = Sechs
number-7 = sieben
    .noun = Sieben
number-8 = acht
    .noun = Acht
number-9 = neun
    .noun = Neun

## The seats. All are masculine nouns, and `.oblique` follows "den", "vom" or "zum".

person = { $name }

lion = der Löwe
    .button = Löwe
    .emoji = 🦁
    .call = Löwe
    .oblique = Löwen
rabbit = der Hase
    .button = Hase
    .emoji = 🐰
    .call = Hase
    .oblique = Hasen
frog = der Frosch
    .button = Frosch
    .emoji = 🐸
    .call = Frosch
    .oblique = Frosch
panda = der Panda
    .button = Panda
    .emoji = 🐼
    .call = Panda
    .oblique = Panda
monkey = der Affe
    .button = Affe
    .emoji = 🐵
    .call = Affe
    .oblique = Affen
elephant = der Elefant
    .button = Elefant
    .emoji = 🐘
    .call = Elefant
    .oblique = Elefanten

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
