### Dutch: the acts of finished artists, and the stories of finished hobby pictures.

## Clown

act-clown-1-enter = Daar komt de clown.
act-clown-1-trip = Oeps, hij struikelt over zijn schoenen!
act-clown-1-question = Waar valt hij in?
act-clown-1-option-cake = een taart
    .hear = taart, slagroomtaart, slagroom
act-clown-1-cake = Hij ploft midden in de slagroomtaart!
act-clown-1-cake-2 = Jammie! Die vindt hij het allerlekkerst.
act-clown-1-option-bathtub = een badkuip
    .hear = badkuip, bad
act-clown-1-bathtub = Hij plonst in een bad vol schuim!
act-clown-1-bathtub-2 = En kijk, er zit een eendje op zijn hoofd.
act-clown-1-option-pillow = een kussen
    .hear = kussen, kussentje
act-clown-1-pillow = De veertjes stuiven uit het kussen!
act-clown-1-pillow-2 = Het is zo zacht dat hij meteen in slaap valt.

act-clown-2-enter = De clown draagt een wiebelende emmer. Pas op, pas op!
act-clown-2-question = Wat zit er in de emmer?
act-clown-2-option-splash = water
    .hear = water
act-clown-2-splash = Daar vliegt de emmer de lucht in.
act-clown-2-splash-2 = En daar komt het water! Nu is de emmer zijn hoed.
act-clown-2-option-snowflake = sneeuw
    .hear = sneeuw, sneeuwvlokjes
act-clown-2-snowflake = De emmer kiept om, en het sneeuwt en het sneeuwt.
act-clown-2-snowflake-2 = Wie is die sneeuwpop?
act-clown-2-snowflake-3 = Kiekeboe, het is de clown!
act-clown-2-option-butterfly = vlinders
    .hear = vlinders, vlinder
act-clown-2-butterfly = Er fladderen drie vlinders uit!
act-clown-2-butterfly-2 = Ze fladderen zo hard dat ze de clown optillen.

act-clown-3-enter = De clown blaast een ballon op.
act-clown-3-bigger = Die wordt groter en groter!
act-clown-3-question = Wat moet de ballon worden?
act-clown-3-option-nose = een neus
    .hear = neus, rode neus
act-clown-3-nose = Hé! Waar is de ballon gebleven?
act-clown-3-nose-2 = Daar is hij! De clown heeft een grote nieuwe neus.
act-clown-3-option-balloon-dog = een hondje
    .hear = hondje, hond, puppy
act-clown-3-balloon-dog = Hij maakt van de ballon een hondje.
act-clown-3-balloon-dog-2 = Het hondje wil blaffen, maar het kan alleen kwaken!
act-clown-3-option-rocket = een raket
    .hear = raket, ruimteschip
act-clown-3-rocket = De raket zoeft met de clown door de tent!
act-clown-3-rocket-2 = Dan loopt de raket leeg, en de clown zweeft omlaag.

## Juggler

act-juggler-1-enter = De jongleur jongleert met drie ballen.
act-juggler-1-throw = Hij gooit ze heel hoog!
act-juggler-1-question = Waar vangt hij ze mee?
act-juggler-1-option-nose = zijn neus
    .hear = neus
act-juggler-1-nose = Hop, hop, hop! Ze landen allemaal op zijn neus.
act-juggler-1-nose-2 = Wat wiebelt die toren!
act-juggler-1-option-hat = een hoge hoed
    .hear = hoed, hoge hoed
act-juggler-1-hat = Er vallen drie ballen in de hoed.
act-juggler-1-hat-2 = En er vliegen drie vogeltjes uit!
act-juggler-1-option-cone = een ijshoorntje
    .hear = ijshoorntje, ijsje, hoorntje, ijs
act-juggler-1-cone = De ballen ploffen in het hoorntje.
act-juggler-1-cone-2 = Het worden bolletjes ijs! Jammie, dit smaakt naar aardbei.

act-juggler-2-enter = De jongleur staat klaar. Drie ballen gaan rond en rond.
act-juggler-2-question = Waar gaat hij nu mee jongleren?
act-juggler-2-option-egg = eieren
    .hear = eieren, ei, eitjes
act-juggler-2-egg = Daar gaan de eieren. Laat ze niet vallen!
act-juggler-2-egg-2 = Oeps, er valt een ei!
act-juggler-2-egg-3 = En er springt een klein eendje uit.
act-juggler-2-option-sock = sokken
    .hear = sokken, sok
act-juggler-2-sock = Daar gaan de sokken. Wat stinken die!
act-juggler-2-sock-2 = Er landt er eentje op zijn neus.
act-juggler-2-sock-3 = Hatsjoe! Hij niest ze allemaal weg.
act-juggler-2-option-cloud = wolkjes
    .hear = wolkjes, wolken, wolk
act-juggler-2-cloud = Daar gaan drie zachte wolkjes.
act-juggler-2-cloud-2 = Ze botsen, en het begint te regenen!
act-juggler-2-cloud-3 = Kijk, hij heeft een regenboog gemaakt.

act-juggler-3-enter = De jongleur draait een lange stok rond, steeds sneller!
act-juggler-3-question = Wat laat hij erop draaien?
act-juggler-3-option-plate = een bord
    .hear = bord, bordje
act-juggler-3-plate = Het bord draait en draait.
act-juggler-3-plate-2 = Het vliegt de hele tent door.
act-juggler-3-plate-3 = En het landt op zijn hoofd!
act-juggler-3-option-umbrella = een paraplu
    .hear = paraplu
act-juggler-3-umbrella = De paraplu draait als een helikopter.
act-juggler-3-umbrella-2 = En de jongleur vliegt mee! Hallo, daarboven!
act-juggler-3-option-pizza = een pizza
    .hear = pizza
act-juggler-3-pizza = De pizza draait, en wordt groter en groter!
act-juggler-3-pizza-2 = Twee muisjes nemen hem mee naar huis. Dat wordt smullen!

## Acrobat

act-acrobat-1-enter = De acrobaat stapt op haar tenen het hoge koord op.
act-acrobat-1-question = Wat neemt ze mee naar de overkant?
act-acrobat-1-option-feather = een veertje
    .hear = veertje, veer
act-acrobat-1-feather = Ze zet het veertje op haar neus. Dat kriebelt! Ze wiebelt en wankelt.
act-acrobat-1-feather-2 = Het is haar gelukt!
act-acrobat-1-option-bicycle = een fiets
    .hear = fiets, fietsje
act-acrobat-1-bicycle = Ze fietst over het koord.
act-acrobat-1-bicycle-2 = En op de terugweg zit de fiets op haar!
act-acrobat-1-option-cow = een koe
    .hear = koe, koetje
act-acrobat-1-cow = De koe stapt erop, en het koord zakt dieper en dieper.
act-acrobat-1-cow-2 = Boe! Ze stuiteren samen naar de overkant.

act-acrobat-2-enter = De acrobaat springt op de trampoline.
act-acrobat-2-higher = Ze gaat hoger en hoger!
act-acrobat-2-question = Waar springt ze naartoe?
act-acrobat-2-option-moon = de maan
    .hear = maan
act-acrobat-2-moon = Ze springt zo hoog dat ze de maan kan kietelen!
act-acrobat-2-moon-2 = De maan giechelt tot hij ervan glinstert.
act-acrobat-2-option-rainbow = een regenboog
    .hear = regenboog
act-acrobat-2-rainbow = Ze landt boven op de regenboog.
act-acrobat-2-rainbow-2 = Roetsj! Dat is de mooiste glijbaan van de wereld.
act-acrobat-2-option-giraffe = een giraf
    .hear = giraf, giraffe
act-acrobat-2-giraffe = Ze geeft de lange giraf een kusje.
act-acrobat-2-giraffe-2 = De giraf is zo blij dat hij meespringt!

act-acrobat-3-enter = Hoog in de tent zwaait de acrobaat heen en weer.
act-acrobat-3-question = Waar gaat ze op landen?
act-acrobat-3-option-toe = haar grote teen
    .hear = teen, grote teen, voet, tenen
act-acrobat-3-toe = Ze laat los en maakt een salto.
act-acrobat-3-toe-2 = Ze landt op één teen, en draait als een tol!
act-acrobat-3-option-pony = een paard
    .hear = paard, paardje, pony
act-acrobat-3-pony = Ze landt op het paard, maar ze zit achterstevoren!
act-acrobat-3-pony-2 = Dus loopt het lieve paard maar achteruit.
act-acrobat-3-option-whale = een walvis
    .hear = walvis, vis
act-acrobat-3-whale = Ze landt op een grote, lieve walvis.
act-acrobat-3-whale-2 = Die spuit een fontein, en zij danst erbovenop!

## Magician

act-magician-1-enter = De goochelaar tikt op zijn hoed. Hocus pocus!
act-magician-1-question = Wat komt eruit?
act-magician-1-option-flower = een bloemetje
    .hear = bloemetje, bloem, bloemen
act-magician-1-flower = Hij wil een bloemetje, maar er komt een eend uit!
act-magician-1-flower-2 = Gelukkig heeft de eend het bloemetje bij zich.
act-magician-1-option-ice-cream = een ijsje
    .hear = ijsje, ijs
act-magician-1-ice-cream = Er komt een ijsje uit. Het groeit en het groeit!
act-magician-1-ice-cream-2 = Nu is er genoeg voor iedereen. Neem maar een likje!
act-magician-1-option-rocket = een raket
    .hear = raket, ruimteschip
act-magician-1-rocket = Er komt een raket uit, en die zoeft omhoog!
act-magician-1-rocket-2 = Hij komt terug met een cadeautje. Het is de maan!

act-magician-2-enter = De goochelaar zwaait met zijn toverstaf.
act-magician-2-gone = Weg is hij!
act-magician-2-question = Waar zit hij in?
act-magician-2-option-box = een doos
    .hear = doos, kist
act-magician-2-box = Klop, klop! De doos is leeg. Waar is hij nou?
act-magician-2-box-2 = Kiekeboe! Hij staat vlak achter je!
act-magician-2-option-egg = een ei
    .hear = ei, eitje
act-magician-2-egg = Het ei wiebelt en waggelt.
act-magician-2-egg-2 = Er kruipt een piepklein goochelaartje uit. Piep, piep!
act-magician-2-option-bathtub = een badkuip
    .hear = badkuip, bad
act-magician-2-bathtub = Daar zit hij, in bad, met al zijn kleren aan!
act-magician-2-bathtub-2 = Zijn eendje is ook mee.

act-magician-3-enter = De goochelaar moet niezen, en het is een tovernies. Hatsjoe!
act-magician-3-question = Wat vliegt er uit zijn mouwen?
act-magician-3-option-sock = sokken
    .hear = sokken, sok
act-magician-3-sock = Zijn sokken fladderen eruit, net als vogeltjes.
act-magician-3-sock-2 = En hij zweeft mee, tot boven in de tent!
act-magician-3-option-bubble = zeepbellen
    .hear = zeepbellen, bellen, bubbels
act-magician-3-bubble = De grootste zeepbel neemt hem mee de lucht in.
act-magician-3-bubble-2 = Hij landt op zijn voeten, en hij is helemaal schoon!
act-magician-3-option-banana = bananen
    .hear = bananen, banaan
act-magician-3-banana = Hij zwaait met een banaan, want hij denkt dat het zijn toverstaf is.
act-magician-3-banana-2 = Oeps! Zijn vogel verandert in een hongerig aapje!

## Strongman

act-strongman-1-enter = Daar komt de sterke man. Kijk eens wat een spierballen!
act-strongman-1-question = Wat gaat hij optillen?
act-strongman-1-option-piano = een piano
    .hear = piano
act-strongman-1-piano = Hupsakee! Hij tilt de hele piano op.
act-strongman-1-piano-2 = En hij laat hem draaien op één vinger!
act-strongman-1-option-whale = een walvis
    .hear = walvis, vis
act-strongman-1-whale = Hupsakee! Daar gaat een enorme walvis omhoog.
act-strongman-1-whale-2 = De walvis spuit water, en de sterke man staat onder de douche!
act-strongman-1-option-balloon = een ballon
    .hear = ballon, ballonnetje
act-strongman-1-balloon = Een ballonnetje? Dat is makkelijk!
act-strongman-1-balloon-2 = Maar kijk! De ballon tilt de sterke man op!

act-strongman-2-enter = De sterke man tilt een koe boven zijn hoofd.
act-strongman-2-question = Wat komt hem kietelen?
act-strongman-2-option-feather = een veertje
    .hear = veertje, veer
act-strongman-2-feather = Het veertje kietelt zijn buik. Hihi!
act-strongman-2-feather-2 = Hij ploft op zijn billen, en de koe springt eraf. Boe!
act-strongman-2-option-puppy = een hondje
    .hear = hondje, hond, puppy
act-strongman-2-puppy = Het hondje likt aan zijn knieën. Hij schudt van het lachen.
act-strongman-2-puppy-2 = De koe schudt mee, en haar melk wordt een ijsje!
act-strongman-2-option-butterfly = een vlinder
    .hear = vlinder, vlindertje
act-strongman-2-butterfly = De vlinder landt op zijn neus. Hatsjoe!
act-strongman-2-butterfly-2 = De koe vliegt over de maan, en hij vangt haar weer op!

act-strongman-3-enter = De sterke man stampt met zijn voeten.
act-strongman-3-question = Waar gaat hij nu op stampen?
act-strongman-3-option-trampoline = een trampoline
    .hear = trampoline
act-strongman-3-trampoline = Hij stampt op de trampoline.
act-strongman-3-trampoline-2 = En alle mensen stuiteren van hun stoel!
act-strongman-3-option-puddle = een regenplas
    .hear = regenplas, plas, water
act-strongman-3-puddle = De hele plas spat tot boven in de tent!
act-strongman-3-puddle-2 = Het lijkt wel regen! En daar komt een regenboog.
act-strongman-3-option-sand = een berg zand
    .hear = zand, zandbak, berg
act-strongman-3-sand = Het zand vliegt omhoog, en komt neer als een zandkasteel!
act-strongman-3-sand-2 = Er komt een muisje in wonen. Nu is zij de koningin!

## Dancer

act-dancer-1-enter = De danseres draait rond en rond.
act-dancer-1-question = Wie draait er met haar mee?
act-dancer-1-option-teddy = een teddybeer
    .hear = teddybeer, beer, beertje, knuffelbeer
act-dancer-1-teddy = De beer draait op zijn zachte teentjes. Kun jij dat ook?
act-dancer-1-teddy-2 = Maak nu maar een buiging!
act-dancer-1-option-sheep = een schaap
    .hear = schaap, schaapje, lammetje
act-dancer-1-sheep = Het schaap draait zo snel dat de wol in het rond vliegt.
act-dancer-1-sheep-2 = Nu heeft de danseres een wollen muts!
act-dancer-1-option-octopus = een octopus
    .hear = octopus, inktvis
act-dancer-1-octopus = De octopus draait met alle acht zijn armen.
act-dancer-1-octopus-2 = En hij stijgt op als een helikopter!

act-dancer-2-enter = De danseres trekt haar dansschoentjes aan.
act-dancer-2-question = Wie danst er mee?
act-dancer-2-option-mouse = muisjes
    .hear = muisjes, muizen, muis
act-dancer-2-mouse = De muisjes trippelen mee op hun kleine teentjes.
act-dancer-2-mouse-2 = Ze dansen zelfs boven op haar hoofd!
act-dancer-2-option-pony = een pony
    .hear = pony, paard, paardje
act-dancer-2-pony = De pony tikt met alle vier zijn hoeven.
act-dancer-2-pony-2 = Dan danst hij achteruit, en schudt met zijn billen!
act-dancer-2-option-caterpillar = een rups
    .hear = rups, rupsje
act-dancer-2-caterpillar = De rups heeft aan elk pootje een schoen!
act-dancer-2-caterpillar-2 = Ze danst zo snel dat ze een vlinder wordt.

act-dancer-3-enter = De danseres maakt een reuzensprong, hoog de lucht in.
act-dancer-3-question = Waarop komt ze weer naar beneden?
act-dancer-3-option-snowflake = een sneeuwvlok
    .hear = sneeuwvlok, sneeuw, sneeuwvlokje
act-dancer-3-snowflake = Ze dwarrelt op een sneeuwvlok heel zachtjes omlaag.
act-dancer-3-snowflake-2 = En nu sneeuwt het in de tent!
act-dancer-3-option-rainbow = een regenboog
    .hear = regenboog
act-dancer-3-rainbow = Roetsj! Ze glijdt de hele regenboog af.
act-dancer-3-rainbow-2 = Nu heeft haar rokje alle kleuren!
act-dancer-3-option-bed = een bed
    .hear = bed, bedje
act-dancer-3-bed = Een vliegend bed vangt haar op. Wat ligt dat lekker!
act-dancer-3-bed-2 = Het wiegt haar zachtjes naar de grond. Welterusten!

## Football

act-football-1-enter = De wedstrijd begint! Het kleinste meisje rent naar het doel.
act-football-1-question = Waar gaat ze mee voetballen?
act-football-1-option-ball = een bal
    .hear = bal, voetbal
act-football-1-ball = Ze schopt zo hard tegen de bal dat haar schoenen meevliegen.
act-football-1-ball-2 = En alles landt in het doel!
act-football-1-option-pillow = een kussen
    .hear = kussen, kussentje
act-football-1-pillow = Het kussen vliegt door de lucht, en de keeper vangt het.
act-football-1-pillow-2 = Het is zo zacht dat hij in slaap valt. Maak hem niet wakker! Doelpunt!
act-football-1-option-melon = een watermeloen
    .hear = watermeloen, meloen
act-football-1-melon = Wat is die zwaar! Ze rolt de watermeloen het doel in.
act-football-1-melon-2 = De meloen barst open, en iedereen krijgt een stuk!

act-football-2-enter = Het team heeft nog een speler nodig. Daar komt iemand aan!
act-football-2-question = Wie wil er voetballen?
act-football-2-option-puppy = een hondje
    .hear = hondje, hond, puppy
act-football-2-puppy = Het hondje rent achter de bal aan.
act-football-2-puppy-2 = Het geeft de bal een duw met zijn neus. Doelpunt!
act-football-2-puppy-3 = Het hondje wint de beker!
act-football-2-option-cow = een koe
    .hear = koe, koetje
act-football-2-cow = De koe staat rustig gras te eten.
act-football-2-cow-2 = Dan zwiept ze met haar staart, en daar vliegt de bal. Doelpunt! Boe!
act-football-2-option-snail = een slak
    .hear = slak, slakje
act-football-2-snail = Heel, heel langzaam duwt de slak de bal vooruit.
act-football-2-snail-2 = De maan komt op. Iedereen gaapt.
act-football-2-snail-3 = Eindelijk ligt de bal in het doel!

act-football-3-enter = Het regent dat het giet. De bal vliegt op de keeper af!
act-football-3-question = Waar vangt hij de bal mee?
act-football-3-option-gloves = handschoenen
    .hear = handschoenen, handschoen, handen
act-football-3-gloves = Hij duikt midden in een plas.
act-football-3-gloves-2 = Hij zit onder de modder, maar hij heeft de bal!
act-football-3-option-umbrella = een paraplu
    .hear = paraplu
act-football-3-umbrella = De bal stuitert op de paraplu, en duwt de wolk weg.
act-football-3-umbrella-2 = Het is weer droog. Kijk, een regenboog!
act-football-3-option-bucket = een emmer
    .hear = emmer, emmertje
act-football-3-bucket = De bal plonst in de emmer.
act-football-3-bucket-2 = Er springt een eend uit. Die zat net in bad!

## Riding

act-riding-1-enter = De pony draaft door het bos. Wat ruikt het hier lekker!
act-riding-1-question = Wat ruikt de pony?
act-riding-1-option-cake = taart
    .hear = taart, worteltaart, cake
act-riding-1-cake = Ze snuffelt en snuffelt, en komt bij een picknick.
act-riding-1-cake-2 = Er is worteltaart voor iedereen!
act-riding-1-option-apple = appels
    .hear = appels, appel
act-riding-1-apple = Ze duwt tegen de boom, en de appels tuimelen omlaag.
act-riding-1-apple-2 = Zij krijgt er een, jij krijgt er een, en de egel ook!
act-riding-1-option-flower = bloemen
    .hear = bloemen, bloem, bloemetjes
act-riding-1-flower = De bloemen kriebelen in haar neus. Hatsjoe!
act-riding-1-flower-2 = Er fladderen drie vlinders op, en eentje landt op je helm.

act-riding-2-enter = De kleine pony blijft staan voor het hek. Wat is dat hoog!
act-riding-2-question = Wat helpt haar eroverheen?
act-riding-2-option-carrot = een wortel
    .hear = wortel, worteltje
act-riding-2-carrot = Achter het hek ligt een wortel. Jij fluistert: je kunt het!
act-riding-2-carrot-2 = En daar vliegt ze eroverheen! Hap!
act-riding-2-option-balloon = ballonnen
    .hear = ballonnen, ballon
act-riding-2-balloon = De ballonnen tillen haar zachtjes over het hek.
act-riding-2-balloon-2 = Een vogel kijkt heel verbaasd. Sinds wanneer kunnen pony's vliegen?
act-riding-2-option-trampoline = een trampoline
    .hear = trampoline
act-riding-2-trampoline = Ze springt hoog, en nog hoger, tot boven in de lucht!
act-riding-2-trampoline-2 = Ze komt weer neer, met een wolkje als muts!

act-riding-3-enter = Het is bedtijd, maar waar is de pony?
act-riding-3-question = Waar zullen we zoeken?
act-riding-3-option-hay = onder het hooi
    .hear = hooi, stro, hooiberg
act-riding-3-hay = Daar ligt ze, onder het hooi, lekker tegen het poesje aan.
act-riding-3-hay-2 = Slaap lekker, pony!
act-riding-3-option-bed = in jouw bed
    .hear = bed, mijn bed, bedje
act-riding-3-bed = Daar ligt ze, in jouw bed!
act-riding-3-bed-2 = Ze heeft zelfs je sokken aan. Slaap lekker, pony!
act-riding-3-option-tractor = achter de tractor
    .hear = tractor, trekker
act-riding-3-tractor = Daar is ze! Ze is te moe om te lopen.
act-riding-3-tractor-2 = Dus brengt de tractor haar naar huis. Slaap lekker, pony!

## Swimming

act-swimming-1-enter = Je klimt de trap op, naar de grote glijbaan!
act-swimming-1-question = Wie glijdt er achter je aan?
act-swimming-1-option-hippo = een nijlpaard
    .hear = nijlpaard
act-swimming-1-hippo = Daar ga jij, en daar komt het nijlpaard!
act-swimming-1-hippo-2 = Wat een plons! Zelfs de zon wordt nat.
act-swimming-1-option-penguin = een pinguïn
    .hear = pinguïn
act-swimming-1-penguin = De pinguïn roetsjt op zijn buik omlaag.
act-swimming-1-penguin-2 = Hij zoeft om de zon heen, recht in jouw armen!
act-swimming-1-option-mouse = een muis
    .hear = muis, muisje
act-swimming-1-mouse = De muis roept: pas op, hier komt een reuzenplons!
act-swimming-1-mouse-2 = Plip! Het is maar één klein druppeltje.
act-swimming-1-mouse-3 = Goed gedaan, muis!

act-swimming-2-enter = Het badeendje wil een wedstrijdje doen naar de overkant.
act-swimming-2-question = Waarmee ga jij lekker snel?
act-swimming-2-option-flippers = flippers
    .hear = flippers, zwemvliezen, vinnen
act-swimming-2-flippers = Jij trappelt met je flippers, en het eendje met zijn pootjes.
act-swimming-2-flippers-2 = Jullie zijn er precies tegelijk!
act-swimming-2-option-boat = een bootje
    .hear = bootje, boot, zeilboot, schip
act-swimming-2-boat = Je bootje heeft wind nodig, dus het eendje wappert met zijn vleugels.
act-swimming-2-boat-2 = Daar vaar je al. Vlug, eendje, spring erin!
act-swimming-2-option-whale = een walvis
    .hear = walvis, vis
act-swimming-2-whale = De walvis brengt jullie samen naar de overkant.
act-swimming-2-whale-2 = Dan spuit hij een fontein, en het eendje danst erbovenop!

act-swimming-3-enter = Je zet je duikbril op, en kijkt onder water.
act-swimming-3-question = Wat vind je daar?
act-swimming-3-option-key = een sleutel
    .hear = sleutel, sleuteltje
act-swimming-3-key = Het is de gouden huissleutel van een zeemeermin.
act-swimming-3-key-2 = Daar komt ze al! Nu kan ze weer naar binnen.
act-swimming-3-option-sock = een sok
    .hear = sok, sokken
act-swimming-3-sock = Het is een kletsnatte sok. Van wie zou die zijn?
act-swimming-3-sock-2 = Hij is van de octopus! Nu heeft die weer acht warme voeten.
act-swimming-3-option-crown = een kroon
    .hear = kroon, kroontje
act-swimming-3-crown = De kroon past het eendje precies.
act-swimming-3-crown-2 = Alle vissen springen op voor hun nieuwe koningin!

## Drawing

act-drawing-1-enter = Hier is een nieuw vel papier. Jouw kwast kan toveren!
act-drawing-1-question = Wat gaan we schilderen?
act-drawing-1-option-bird = een vogel
    .hear = vogel, vogeltje
act-drawing-1-bird = Je schildert een vogeltje. Het knippert met zijn oogjes, en fladdert.
act-drawing-1-bird-2 = Het vliegt zo van het papier af!
act-drawing-1-option-fish = een vis
    .hear = vis, visje
act-drawing-1-fish = Je schildert een vis. Maar waar is het water?
act-drawing-1-fish-2 = Hij springt in de blauwe verf, en blaast belletjes!
act-drawing-1-option-snowman = een sneeuwpop
    .hear = sneeuwpop, sneeuwman, sneeuw
act-drawing-1-snowman = Je schildert een sneeuwpop. Zijn wortelneus kriebelt. Hatsjoe!
act-drawing-1-snowman-2 = Nu sneeuwt het in de hele kamer!

act-drawing-2-enter = Oeps, de potjes verf vallen om!
act-drawing-2-question = Wie loopt er door de verf?
act-drawing-2-option-cat = een poes
    .hear = poes, kat, poesje
act-drawing-2-cat = De poes sluipt dwars door de verf.
act-drawing-2-cat-2 = Ze schildert een regenboog met haar pootjes!
act-drawing-2-option-sheep = een schaap
    .hear = schaap, schaapje, lammetje
act-drawing-2-sheep = Het schaap rolt door de verf, en zit vol stippen.
act-drawing-2-sheep-2 = Het schudt zich uit. Nu zit jij ook vol stippen!
act-drawing-2-option-hen = een kip
    .hear = kip, kippetje
act-drawing-2-hen = De kip gaat in de verf zitten. Tok, tok!
act-drawing-2-hen-2 = Ze legt een ei met stippen in alle kleuren!

act-drawing-3-enter = Pak je krijtje maar. We gaan op reis!
act-drawing-3-question = Wat tekenen we om mee te reizen?
act-drawing-3-option-rocket = een raket
    .hear = raket, ruimteschip
act-drawing-3-rocket = Je tekent een raket. Drie, twee, één!
act-drawing-3-rocket-2 = Je vliegt naar de maan, en bent voor het eten weer thuis.
act-drawing-3-option-train = een treintje
    .hear = treintje, trein
act-drawing-3-train = Je tekent een treintje. Stap maar in!
act-drawing-3-train-2 = Het tuft de kamer rond, en puft ballonnen uit!
act-drawing-3-option-boat = een bootje
    .hear = bootje, boot, schip
act-drawing-3-boat = Je tekent een bootje, en de vloer wordt een zee.
act-drawing-3-boat-2 = Daar vaar je weg, en een walvis zwaait naar je!
