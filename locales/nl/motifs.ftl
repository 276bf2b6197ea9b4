### Dutch: the tiles of the hobby game and of practice.
###
### `.a` is indefinite. Some motifs are plural, so no sentence makes one the subject of a verb.

## Football

ball = de bal
    .button = Bal
    .hear = bal, balletje
    .a = een bal
goal = het doel
    .button = Doel
    .hear = doel, goal, net
    .a = een doel
whistle = het fluitje
    .button = Fluitje
    .hear = fluitje, fluit
    .a = een fluitje
shirt = het voetbalshirt
    .button = Voetbalshirt
    .hear = shirt, voetbalshirt, shirtje
    .a = een voetbalshirt
boots = de voetbalschoenen
    .button = Voetbalschoenen
    .hear = voetbalschoenen, schoenen
    .a = voetbalschoenen
flag = de hoekvlag
    .button = Hoekvlag
    .hear = vlag, hoekvlag, vlaggetje
    .a = een hoekvlag
gloves = de keepershandschoenen
    .button = Keepershandschoenen
    .hear = handschoenen, keepershandschoenen, keeper
    .a = keepershandschoenen
team = het team
    .button = Team
    .hear = team, elftal, ploeg, spelers
    .a = een team

## Riding

pony = de pony
    .button = Pony
    .hear = pony, paard, paardje
    .a = een pony
saddle = het zadel
    .button = Zadel
    .hear = zadel
    .a = een zadel
carrot = de wortel
    .button = Wortel
    .hear = wortel, worteltje
    .a = een wortel
horseshoe = het hoefijzer
    .button = Hoefijzer
    .hear = hoefijzer, ijzer
    .a = een hoefijzer
hay = het hooi
    .button = Hooi
    .hear = hooi
    .a = hooi
# Not "stal", which rhymes with "bal".
barn = de schuur
    .button = Schuur
    .hear = schuur, paardenstal
    .a = een schuur
helmet = de rijhelm
    .button = Rijhelm
    .hear = rijhelm, helm, cap
    .a = een rijhelm
fence = het hekje
    .button = Hekje
    .hear = hekje, hek, hindernis
    .a = een hekje

## Swimming

pool = het zwembad
    .button = Zwembad
    .hear = zwembad, water
    .a = een zwembad
towel = de handdoek
    .button = Handdoek
    .hear = handdoek, handdoekje
    .a = een handdoek
goggles = de duikbril
    .button = Duikbril
    .hear = duikbril, bril, zwembril
    .a = een duikbril
swimsuit = het badpak
    .button = Badpak
    .hear = badpak, zwempak
    .a = een badpak
flippers = de flippers
    .button = Flippers
    .hear = flippers, zwemvliezen, vinnen
    .a = flippers
duck = het badeendje
    .button = Badeendje
    .hear = eendje, badeendje, eend, badeend
    .a = een badeendje
armbands = de zwemvleugels
    .button = Zwemvleugels
    .hear = zwemvleugels, vleugels, vleugeltjes, bandjes
    .a = zwemvleugels
slide = de waterglijbaan
    .button = Waterglijbaan
    .hear = glijbaan, waterglijbaan
    .a = een waterglijbaan

## Drawing

crayon = de wasco
    .button = Wasco
    .hear = wasco, waskrijt, kleurtje, kleuren
    .a = wasco
pencil = het potlood
    .button = Potlood
    .hear = potlood
    .a = een potlood
brush = de kwast
    .button = Kwast
    .hear = kwast, kwastje, penseel
    .a = een kwast
paper = het papier
    .button = Papier
    .hear = papier, blaadje
    .a = papier
paints = de verf
    .button = Verf
    .hear = verf, verven
    .a = verf
chalk = het krijtje
    .button = Krijtje
    .hear = krijtje, krijt, stoepkrijt, schoolbord
    .a = een krijtje
eraser = de gum
    .button = Gum
    .hear = gum, gummetje, gom
    .a = een gum
marker = de viltstift
    .button = Viltstift
    .hear = viltstift, stift
    .a = een viltstift
