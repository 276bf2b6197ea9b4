### Dutch: the acts of finished artists, and the stories of finished hobby pictures.

## The artists

act-clown-1 =
    Daar komt de clown. Hij knijpt in zijn neus.
    (honk)
    Hij struikelt over zijn grote schoenen,
    (boing)
    en valt in de slagroomtaart!
    (applause)
act-clown-2 =
    De clown heeft een emmer water. Pas op, pas op!
    (slide-down)
    (splash)
    O nee! Nu is de emmer zijn hoed!
    (honk)
act-clown-3 =
    De clown blaast een ballon op. Groter, nog groter!
    (slide-up)
    (pop)
    Waar is hij nou? Op zijn neus!
    (honk)

act-juggler-1 =
    De jongleur gooit drie ballen omhoog.
    (slide-up)
    Hij vangt er één, twee, en de laatste met zijn neus!
    (boing)
    (applause)
act-juggler-2 =
    De jongleur gooit met eieren! Niet laten vallen!
    (whoosh)
    (pop)
    Oeps! Er springt een eendje uit.
    (quack)
act-juggler-3 =
    De jongleur draait een bord op een stokje. Sneller, sneller!
    (whoosh)
    Het vliegt door de tent, en landt op zijn hoofd!
    (cymbal)

act-acrobat-1 =
    De acrobaat trippelt over het hoge koord. Stil, spannend!
    (drumroll)
    Wiebel, wiebel. Gelukt!
    (applause)
act-acrobat-2 =
    De acrobaat springt op de trampoline.
    (boing)
    (boing)
    Zo hoog dat ze de maan kietelt!
    (magic)
act-acrobat-3 =
    De acrobaat schommelt heen en weer.
    (whoosh)
    Ze laat los, maakt een salto, en landt op haar grote teen!
    (cymbal)

act-magician-1 =
    De goochelaar tikt op zijn hoed. Hocus pocus!
    (magic)
    Hij wilde een bloem, maar er komt een eend uit!
    (quack)
act-magician-2 =
    De goochelaar zwaait met zijn stokje.
    (magic)
    Weg is hij! Waar zit hij nou?
    (pop)
    Kiekeboe! Achter je!
act-magician-3 =
    De goochelaar moet niezen. Hatsjoe!
    (magic)
    Daar zweeft hij omhoog, met al zijn sokken erachteraan!
    (slide-up)
    (applause)

act-strongman-1 =
    De sterke man tilt een hele piano op. Hupsakee!
    (drumroll)
    Met zijn pink!
    (cymbal)
    (applause)
act-strongman-2 =
    De sterke man tilt een koe op.
    (slide-up)
    Maar een veertje kietelt zijn buik, en hij ploft op zijn billen!
    (thud)
act-strongman-3 =
    De sterke man stampt met zijn voeten.
    (thud)
    (thud)
    En iedereen stuitert van zijn stoel!
    (boing)

act-dancer-1 =
    De danseres draait rond en rond.
    (music-box)
    Kun jij dat ook? En nu een buiging!
    (applause)
act-dancer-2 =
    De danseres trekt haar tikschoenen aan.
    (tap)
    Zelfs de muizen dansen mee!
    (tap)
act-dancer-3 =
    De danseres springt heel hoog,
    (slide-up)
    en dwarrelt omlaag als een sneeuwvlokje.
    (music-box)

## The hobby pictures

act-football-1 =
    De wedstrijd begint!
    (whistle)
    Het kleinste meisje schopt zo hard dat haar schoen meevliegt.
    (thud)
    Allebei in het doel!
    (applause)
act-football-2 =
    Een hondje rent het veld op, achter de bal aan.
    (boing)
    Een duwtje met zijn neus. Doelpunt! Het hondje wint de beker!
    (whistle)
act-football-3 =
    Het regent en het regent, maar iedereen speelt door. De keeper duikt,
    (splash)
    midden in een plas. Overal modder, maar hij heeft de bal!
    (applause)

act-riding-1 =
    De pony draaft door het bos.
    (clip-clop)
    Wat ruikt daar zo lekker? Een picknick, met worteltaart voor iedereen!
    (magic)
act-riding-2 =
    De kleine pony durft niet over het hek. Jij fluistert: je kunt het!
    (clip-clop)
    (whoosh)
    En hop, ze vliegt eroverheen!
    (applause)
act-riding-3 =
    Het is bedtijd, maar waar is de pony?
    (clip-clop)
    Daar, in het hooi! Ze slaapt al, naast het poesje. Welterusten, pony!
    (music-box)

act-swimming-1 =
    De trap op, en van de grote glijbaan af!
    (slide-down)
    (splash)
    Wat een plons! Zelfs de zon wordt nat.
act-swimming-2 =
    Het badeendje wil een wedstrijdje doen.
    (quack)
    Jij trappelt met je flippers, en jullie winnen allebei!
    (splash)
    (applause)
act-swimming-3 =
    Je zet je duikbril op, en duikt heel diep.
    (splash)
    Daar glinstert iets! De gouden sleutel van een zeemeermin!
    (magic)

act-drawing-1 =
    Je tekent een vogeltje.
    (scribble)
    Het knipoogt, het fladdert, en het vliegt zo van het papier!
    (slide-up)
    (magic)
act-drawing-2 =
    Oeps, de verf valt om!
    (splash)
    De poes loopt erdoor, en schildert een regenboog met haar pootjes.
    (tap)
act-drawing-3 =
    Je tekent een raket met je krijtje.
    (scribble)
    Drie, twee, één!
    (whoosh)
    Op naar de maan, en voor het eten weer thuis.
