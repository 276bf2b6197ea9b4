### German: the acts of finished artists, and the stories of finished hobby pictures.
###
### An option answers its question as it stands, so it brings its own preposition and case.

## Clown

act-clown-1-enter = Da kommt der Clown.
act-clown-1-trip = Hoppla, er stolpert über seine Schuhe!
act-clown-1-question = Wo soll er landen?
act-clown-1-option-cake = in einer Torte
    .hear = torte, kuchen, sahne
act-clown-1-cake = Er plumpst mitten in die Sahnetorte!
act-clown-1-cake-2 = Lecker! Die mag er am liebsten.
act-clown-1-option-bathtub = in einer Badewanne
    .hear = badewanne, wanne
act-clown-1-bathtub = Er landet im Schaumbad!
act-clown-1-bathtub-2 = Und auf seinem Kopf sitzt eine Ente.
act-clown-1-option-pillow = auf einem Kissen
    .hear = kissen, kopfkissen
act-clown-1-pillow = Aus dem Kissen wirbeln die Federn!
act-clown-1-pillow-2 = Es ist so weich, dass er gleich einschläft.

act-clown-2-enter = Der Clown trägt einen wackligen Eimer. Vorsicht, Vorsicht!
act-clown-2-question = Was ist wohl im Eimer?
act-clown-2-option-splash = Wasser
    .hear = wasser
act-clown-2-splash = Der Eimer fliegt hoch.
act-clown-2-splash-2 = Das Wasser kommt runter! Jetzt hat er den Eimer als Hut.
act-clown-2-option-snowflake = Schnee
    .hear = schnee, schneeflocken
act-clown-2-snowflake = Der Eimer kippt, und es schneit und schneit.
act-clown-2-snowflake-2 = Wer ist denn der Schneemann da?
act-clown-2-snowflake-3 = Kuckuck, das ist der Clown!
act-clown-2-option-butterfly = Schmetterlinge
    .hear = schmetterlinge, schmetterling
act-clown-2-butterfly = Drei Schmetterlinge flattern heraus!
act-clown-2-butterfly-2 = Sie flattern und flattern und heben den Clown in die Luft.

act-clown-3-enter = Der Clown pustet einen Ballon auf.
act-clown-3-bigger = Der wächst und wächst!
act-clown-3-question = Was soll aus dem Ballon werden?
act-clown-3-option-nose = eine Nase
    .hear = nase
act-clown-3-nose = Nanu, wo ist der Ballon hin?
act-clown-3-nose-2 = Da ist er! Jetzt hat der Clown eine Riesennase.
act-clown-3-option-balloon-dog = ein Hund
    .hear = hund, hündchen, wauwau
act-clown-3-balloon-dog = Er knotet aus dem Ballon einen kleinen Hund.
act-clown-3-balloon-dog-2 = Der will bellen, aber er kann nur quaken!
act-clown-3-option-rocket = eine Rakete
    .hear = rakete, raumschiff
act-clown-3-rocket = Die Rakete saust mit dem Clown durchs Zelt!
act-clown-3-rocket-2 = Dann geht ihr die Luft aus, und er schwebt herunter.

## Juggler

act-juggler-1-enter = Der Jongleur jongliert mit drei Bällen.
act-juggler-1-throw = Er wirft sie ganz hoch!
act-juggler-1-question = Womit soll er sie fangen?
act-juggler-1-option-nose = mit der Nase
    .hear = nase
act-juggler-1-nose = Eins, zwei, drei! Alle landen auf seiner Nase.
act-juggler-1-nose-2 = Das ist ein wackliger Turm!
act-juggler-1-option-hat = mit einem Hut
    .hear = hut, zylinder
act-juggler-1-hat = Drei Bälle fallen in den Hut.
act-juggler-1-hat-2 = Und drei Vögelchen fliegen heraus!
act-juggler-1-option-cone = mit einer Eiswaffel
    .hear = eiswaffel, waffel, eis
act-juggler-1-cone = Die Bälle plumpsen in die Waffel.
act-juggler-1-cone-2 = Sie werden zu Eiskugeln! Die da schmeckt nach Erdbeere.

act-juggler-2-enter = Der Jongleur ist bereit. Drei Bälle fliegen im Kreis.
act-juggler-2-question = Womit soll er jetzt jonglieren?
act-juggler-2-option-egg = mit Eiern
    .hear = eiern, eier, ei
act-juggler-2-egg = Die Eier fliegen hoch. Wenn das mal gut geht!
act-juggler-2-egg-2 = Hoppla, ein Ei fällt runter!
act-juggler-2-egg-3 = Und heraus hüpft ein Entchen.
act-juggler-2-option-sock = mit Socken
    .hear = socken, socke, strümpfe
act-juggler-2-sock = Die Socken fliegen hoch. Puh, die müffeln!
act-juggler-2-sock-2 = Eine landet auf seiner Nase.
act-juggler-2-sock-3 = Hatschi! Er niest sie alle weg.
act-juggler-2-option-cloud = mit Wolken
    .hear = wolken, wolke
act-juggler-2-cloud = Drei weiche Wolken fliegen hoch.
act-juggler-2-cloud-2 = Sie stoßen zusammen, und es regnet!
act-juggler-2-cloud-3 = Schau, da leuchtet ein Regenbogen!

act-juggler-3-enter = Der Jongleur dreht einen langen Stab, immer schneller!
act-juggler-3-question = Was soll sich darauf drehen?
act-juggler-3-option-plate = ein Teller
    .hear = teller
act-juggler-3-plate = Der Teller dreht und dreht sich.
act-juggler-3-plate-2 = Er saust durchs ganze Zelt.
act-juggler-3-plate-3 = Und dann landet er auf dem Kopf des Jongleurs!
act-juggler-3-option-umbrella = ein Regenschirm
    .hear = regenschirm, schirm
act-juggler-3-umbrella = Der Schirm wirbelt wie ein Hubschrauber.
act-juggler-3-umbrella-2 = Und schon hebt der Jongleur ab! Hallo, da oben!
act-juggler-3-option-pizza = eine Pizza
    .hear = pizza
act-juggler-3-pizza = Die Pizza dreht sich und wird immer größer!
act-juggler-3-pizza-2 = Zwei Mäuschen tragen sie zum Abendbrot nach Hause.

## Acrobat

act-acrobat-1-enter = Die Akrobatin trippelt auf das hohe Seil.
act-acrobat-1-question = Was soll sie mitnehmen?
act-acrobat-1-option-feather = eine Feder
    .hear = feder
act-acrobat-1-feather = Sie balanciert die Feder auf der Nase. Das kitzelt, und sie wackelt!
act-acrobat-1-feather-2 = Sie hat es geschafft!
act-acrobat-1-option-bicycle = ein Fahrrad
    .hear = fahrrad, rad
act-acrobat-1-bicycle = Sie radelt über das Seil.
act-acrobat-1-bicycle-2 = Auf dem Rückweg nimmt sie das Fahrrad huckepack!
act-acrobat-1-option-cow = eine Kuh
    .hear = kuh, muh
act-acrobat-1-cow = Die Kuh steigt aufs Seil, und es sinkt immer tiefer.
act-acrobat-1-cow-2 = Muh! Das Seil federt hoch, und beide fliegen auf die andere Seite.

act-acrobat-2-enter = Die Akrobatin hüpft auf dem Trampolin.
act-acrobat-2-higher = Sie springt höher und höher!
act-acrobat-2-question = Wohin soll sie springen?
act-acrobat-2-option-moon = zum Mond
    .hear = mond
act-acrobat-2-moon = Sie springt so hoch, dass sie den Mond kitzelt!
act-acrobat-2-moon-2 = Der Mond kichert, bis er funkelt.
act-acrobat-2-option-rainbow = auf einen Regenbogen
    .hear = regenbogen
act-acrobat-2-rainbow = Sie landet ganz oben auf dem Regenbogen.
act-acrobat-2-rainbow-2 = Hui! Das ist die bunteste Rutsche der Welt.
act-acrobat-2-option-giraffe = zu einer Giraffe
    .hear = giraffe
act-acrobat-2-giraffe = Sie gibt der großen Giraffe einen Kuss.
act-acrobat-2-giraffe-2 = Die Giraffe freut sich so, dass sie mithüpft!

act-acrobat-3-enter = Die Akrobatin schaukelt hoch oben im Zelt hin und her.
act-acrobat-3-question = Wo soll sie landen?
act-acrobat-3-option-toe = auf den Zehen
    .hear = zehen, zeh, zehe, zehenspitze, fuß
act-acrobat-3-toe = Sie lässt los und schlägt einen Salto.
act-acrobat-3-toe-2 = Sie landet auf einem Zeh und dreht sich wie ein Kreisel!
act-acrobat-3-option-pony = auf einem Pferd
    .hear = pferd, pony, pferdchen
act-acrobat-3-pony = Sie landet auf dem Pferd, aber verkehrt herum!
act-acrobat-3-pony-2 = Da trabt das liebe Pferd einfach rückwärts.
act-acrobat-3-option-whale = auf einem Wal
    .hear = wal, walfisch, fisch
act-acrobat-3-whale = Sie landet auf einem großen, freundlichen Wal.
act-acrobat-3-whale-2 = Er spritzt wie ein Springbrunnen, und sie tanzt obendrauf!

## Magician

act-magician-1-enter = Der Zauberer klopft an seinen Hut. Simsalabim!
act-magician-1-question = Was soll herauskommen?
act-magician-1-option-flower = eine Blume
    .hear = blume, blumen
act-magician-1-flower = Er will eine Blume, aber heraus kommt eine Ente!
act-magician-1-flower-2 = Und die hat die Blume mitgebracht.
act-magician-1-option-ice-cream = ein Eis
    .hear = eis, eiscreme
act-magician-1-ice-cream = Ein Eis kommt heraus. Es wächst und wächst!
act-magician-1-ice-cream-2 = Jetzt reicht es für alle. Schleck doch mal!
act-magician-1-option-rocket = eine Rakete
    .hear = rakete, raumschiff
act-magician-1-rocket = Eine Rakete zischt heraus und saust davon!
act-magician-1-rocket-2 = Sie kommt mit einem Geschenk zurück. Es ist der Mond!

act-magician-2-enter = Der Zauberer schwingt seinen Zauberstab.
act-magician-2-gone = Weg ist er!
act-magician-2-question = Wo hat er sich versteckt?
act-magician-2-option-box = in einer Kiste
    .hear = kiste, karton, schachtel
act-magician-2-box = Klopf, klopf! Die Kiste ist leer. Wo steckt er nur?
act-magician-2-box-2 = Kuckuck! Er steht hinter dir!
act-magician-2-option-egg = in einem Ei
    .hear = ei, eier
act-magician-2-egg = Das Ei ruckelt und wackelt.
act-magician-2-egg-2 = Da schlüpft ein klitzekleiner Zauberer. Piep, piep!
act-magician-2-option-bathtub = in einer Badewanne
    .hear = badewanne, wanne
act-magician-2-bathtub = Da sitzt er in der Wanne und hat noch alles an!
act-magician-2-bathtub-2 = Seine Ente ist auch dabei.

act-magician-3-enter = Den Zauberer kitzelt es in der Nase. Hatschi!
act-magician-3-question = Was fliegt aus seinen Ärmeln?
act-magician-3-option-sock = Socken
    .hear = socken, socke, strümpfe
act-magician-3-sock = Seine Socken flattern heraus wie Vögel.
act-magician-3-sock-2 = Und er schwebt mit ihnen bis unters Dach!
act-magician-3-option-bubble = Seifenblasen
    .hear = seifenblasen, seifenblase, blasen
act-magician-3-bubble = Die größte Seifenblase nimmt ihn mit.
act-magician-3-bubble-2 = Er landet auf den Füßen und ist blitzsauber!
act-magician-3-option-banana = Bananen
    .hear = bananen, banane
act-magician-3-banana = Er zaubert aus Versehen mit einer Banane.
act-magician-3-banana-2 = Hoppla! Aus dem Vögelchen wird ein hungriger Affe!

## Strongman

act-strongman-1-enter = Da kommt der starke Mann. Was hat der für Muskeln!
act-strongman-1-question = Was soll er hochheben?
act-strongman-1-option-piano = ein Klavier
    .hear = klavier
act-strongman-1-piano = Hau ruck! Er stemmt das ganze Klavier.
act-strongman-1-piano-2 = Und er dreht es auf einem einzigen Finger!
act-strongman-1-option-whale = einen Wal
    .hear = wal, walfisch, fisch
act-strongman-1-whale = Hau ruck! Er stemmt einen riesigen Wal.
act-strongman-1-whale-2 = Der prustet vor Freude und duscht ihn ab!
act-strongman-1-option-balloon = einen Luftballon
    .hear = luftballon, ballon
act-strongman-1-balloon = So ein kleiner Ballon ist doch babyleicht!
act-strongman-1-balloon-2 = Aber schau! Der Ballon hebt den starken Mann hoch!

act-strongman-2-enter = Der starke Mann stemmt eine Kuh in die Luft.
act-strongman-2-question = Was kommt da und kitzelt ihn?
act-strongman-2-option-feather = eine Feder
    .hear = feder, federn
act-strongman-2-feather = Die Feder kitzelt ihn am Bauch. Hihi!
act-strongman-2-feather-2 = Er plumpst hin, und die Kuh hüpft runter. Muh!
act-strongman-2-option-puppy = ein Hündchen
    .hear = hündchen, hund, welpe, wauwau
act-strongman-2-puppy = Das Hündchen schleckt ihm die Knie ab. Er schüttelt sich vor Lachen.
act-strongman-2-puppy-2 = Da wird aus der Kuhmilch ein Eis!
act-strongman-2-option-butterfly = ein Schmetterling
    .hear = schmetterling, schmetterlinge
act-strongman-2-butterfly = Der Schmetterling landet auf seiner Nase. Hatschi!
act-strongman-2-butterfly-2 = Die Kuh fliegt über den Mond, und er fängt sie auf!

act-strongman-3-enter = Der starke Mann stampft mit den Füßen.
act-strongman-3-question = Wohin soll er jetzt stampfen?
act-strongman-3-option-trampoline = auf ein Trampolin
    .hear = trampolin
act-strongman-3-trampoline = Er stampft auf das Trampolin.
act-strongman-3-trampoline-2 = Da hopsen alle Leute von ihren Sitzen!
act-strongman-3-option-puddle = in eine Pfütze
    .hear = pfütze, wasser
act-strongman-3-puddle = Die ganze Pfütze spritzt bis unters Dach!
act-strongman-3-puddle-2 = Die Tropfen regnen herunter, und ein Regenbogen leuchtet.
act-strongman-3-option-sand = in den Sand
    .hear = sand, sandkasten
act-strongman-3-sand = Der Sand fliegt hoch und landet als Sandburg!
act-strongman-3-sand-2 = Eine kleine Maus zieht ein. Jetzt ist sie Königin!

## Dancer

act-dancer-1-enter = Die Tänzerin dreht sich rundherum.
act-dancer-1-question = Wer soll sich mit ihr drehen?
act-dancer-1-option-teddy = ein Teddy
    .hear = teddy, bär, teddybär
act-dancer-1-teddy = Der Teddy dreht sich auf seinen Plüschpfoten. Kannst du das auch?
act-dancer-1-teddy-2 = Und jetzt verbeug dich!
act-dancer-1-option-sheep = ein Schaf
    .hear = schaf, schäfchen, lamm
act-dancer-1-sheep = Das Schaf dreht sich so schnell, dass die Wolle fliegt.
act-dancer-1-sheep-2 = Jetzt hat die Tänzerin eine Kuschelmütze!
act-dancer-1-option-octopus = ein Tintenfisch
    .hear = tintenfisch, krake, oktopus
act-dancer-1-octopus = Der Tintenfisch wirbelt mit allen acht Armen.
act-dancer-1-octopus-2 = Und schon hebt er ab wie ein Hubschrauber!

act-dancer-2-enter = Die Tänzerin zieht ihre Klapperschuhe an.
act-dancer-2-question = Wer soll mittanzen?
act-dancer-2-option-mouse = Mäuse
    .hear = mäuse, maus, mäuschen
act-dancer-2-mouse = Die Mäuse trippeln auf winzigen Zehen mit.
act-dancer-2-mouse-2 = Sogar auf dem Kopf der Tänzerin hopsen sie herum!
act-dancer-2-option-pony = ein Pony
    .hear = pony, pferd, pferdchen
act-dancer-2-pony = Das Pony klappert mit allen vier Hufen.
act-dancer-2-pony-2 = Dann tanzt es rückwärts und wackelt mit dem Po!
act-dancer-2-option-caterpillar = eine Raupe
    .hear = raupe, wurm
act-dancer-2-caterpillar = Die Raupe hat an jedem Fuß einen Schuh!
act-dancer-2-caterpillar-2 = Sie tanzt so schnell, dass sie zum Schmetterling wird.

act-dancer-3-enter = Die Tänzerin springt hoch in die Luft.
act-dancer-3-question = Wo soll sie landen?
act-dancer-3-option-snowflake = auf einer Schneeflocke
    .hear = schneeflocke, schnee, flocke
act-dancer-3-snowflake = Auf einer Schneeflocke schwebt sie ganz sacht herunter.
act-dancer-3-snowflake-2 = Und jetzt schneit es im Zelt!
act-dancer-3-option-rainbow = auf einem Regenbogen
    .hear = regenbogen
act-dancer-3-rainbow = Hui! Sie rutscht den ganzen Regenbogen hinunter.
act-dancer-3-rainbow-2 = Jetzt leuchtet ihr Rock in allen Farben!
act-dancer-3-option-bed = auf einem Bett
    .hear = bett
act-dancer-3-bed = Ein fliegendes Bett fängt sie auf. Ist das gemütlich!
act-dancer-3-bed-2 = Es schaukelt sie sanft zur Erde. Schlaf schön!

## Football

act-football-1-enter = Das Spiel beginnt! Die kleinste Spielerin rennt zum Tor.
act-football-1-question = Womit soll sie spielen?
act-football-1-option-ball = mit einem Ball
    .hear = ball, fußball
act-football-1-ball = Sie schießt so fest, dass ihre Schuhe mitfliegen.
act-football-1-ball-2 = Alles landet im Tor!
act-football-1-option-pillow = mit einem Kissen
    .hear = kissen, kopfkissen
act-football-1-pillow = Das Kissen fliegt, und der Torwart fängt es.
act-football-1-pillow-2 = Es ist so weich, dass er einschläft. Tor!
act-football-1-option-melon = mit einer Melone
    .hear = melone, wassermelone
act-football-1-melon = Ist die schwer! Das Mädchen rollt die Melone ins Tor.
act-football-1-melon-2 = Die platzt auf, und alle bekommen ein Stück!

act-football-2-enter = Der Mannschaft fehlt noch jemand. Wer kommt denn da?
act-football-2-question = Wer soll mitkicken?
act-football-2-option-puppy = ein Hündchen
    .hear = hündchen, hund, welpe, wauwau
act-football-2-puppy = Das Hündchen flitzt dem Ball hinterher.
act-football-2-puppy-2 = Es stupst ihn mit der Nase. Tor!
act-football-2-puppy-3 = Das Hündchen gewinnt den Pokal!
act-football-2-option-cow = eine Kuh
    .hear = kuh, muh
act-football-2-cow = Die Kuh frisst einfach nur Gras.
act-football-2-cow-2 = Dann wedelt sie mit dem Schwanz, und der Ball fliegt. Tor! Muh!
act-football-2-option-snail = eine Schnecke
    .hear = schnecke
act-football-2-snail = Ganz, ganz langsam schiebt die Schnecke den Ball.
act-football-2-snail-2 = Der Mond geht auf. Alle gähnen.
act-football-2-snail-3 = Endlich ist er im Tor!

act-football-3-enter = Es regnet und regnet. Der Ball fliegt auf den Torwart zu!
act-football-3-question = Womit soll er ihn fangen?
act-football-3-option-gloves = mit Handschuhen
    .hear = handschuhen, handschuhe, handschuh, händen
act-football-3-gloves = Er springt mitten in eine Pfütze.
act-football-3-gloves-2 = Er ist voller Matsch, aber den Ball hält er fest!
act-football-3-option-umbrella = mit einem Regenschirm
    .hear = regenschirm, schirm
act-football-3-umbrella = Der Ball hüpft vom Schirm und schubst die Wolke weg.
act-football-3-umbrella-2 = Der Regen hört auf. Schau, ein Regenbogen!
act-football-3-option-bucket = mit einem Eimer
    .hear = eimer
act-football-3-bucket = Der Ball plumpst in den Eimer.
act-football-3-bucket-2 = Eine Ente springt heraus. Die hat da gerade gebadet!

## Riding

act-riding-1-enter = Das Pony trabt durch den Wald. Da duftet etwas!
act-riding-1-question = Was riecht das Pony?
act-riding-1-option-cake = Kuchen
    .hear = kuchen, torte, möhrenkuchen
act-riding-1-cake = Es läuft immer der Nase nach, bis zu einem Picknick.
act-riding-1-cake-2 = Da gibt es Möhrenkuchen für alle!
act-riding-1-option-apple = Äpfel
    .hear = äpfel, apfel
act-riding-1-apple = Es stupst den Baum an, und die Äpfel purzeln herunter.
act-riding-1-apple-2 = Das Pony bekommt einen, du auch, und der Igel auch!
act-riding-1-option-flower = Blumen
    .hear = blumen, blume
act-riding-1-flower = Die Blumen kitzeln es in der Nase. Hatschi!
act-riding-1-flower-2 = Drei Schmetterlinge flattern auf, und einer landet auf deinem Helm.

act-riding-2-enter = Das kleine Pony bleibt am Zaun stehen. Der ist so hoch!
act-riding-2-question = Was hilft ihm hinüber?
act-riding-2-option-carrot = eine Karotte
    .hear = karotte, möhre, karotten
act-riding-2-carrot = Drüben wartet eine Karotte. Du flüsterst: Das schaffst du!
act-riding-2-carrot-2 = Und schon fliegt es hinüber! Knurps!
act-riding-2-option-balloon = Luftballons
    .hear = luftballons, luftballon, ballons, ballon
act-riding-2-balloon = Die Luftballons heben es sanft über den Zaun.
act-riding-2-balloon-2 = Ein Vogel staunt. Seit wann können Ponys fliegen?
act-riding-2-option-trampoline = ein Trampolin
    .hear = trampolin, hüpfen
act-riding-2-trampoline = Es hüpft höher und höher, bis in den Himmel!
act-riding-2-trampoline-2 = Es kommt zurück und trägt ein Wölkchen als Mütze!

act-riding-3-enter = Es ist Schlafenszeit, aber wo steckt das Pony?
act-riding-3-question = Wo sollen wir suchen?
act-riding-3-option-hay = unter dem Heu
    .hear = heu, stroh, heuhaufen
act-riding-3-hay = Da liegt es unter dem Heu und kuschelt mit dem Kätzchen.
act-riding-3-hay-2 = Gute Nacht, Pony!
act-riding-3-option-bed = in deinem Bett
    .hear = bett, meinem bett
act-riding-3-bed = Da liegt es ja, in deinem Bett!
act-riding-3-bed-2 = Es hat sogar deine Socken an. Gute Nacht, Pony!
act-riding-3-option-tractor = hinter einem Traktor
    .hear = traktor, trecker
act-riding-3-tractor = Da ist es ja! Es ist zu müde zum Laufen.
act-riding-3-tractor-2 = Also fährt der Traktor es heim. Gute Nacht, Pony!

## Swimming

act-swimming-1-enter = Du kletterst die Leiter zur großen Rutsche hoch!
act-swimming-1-question = Wer soll nach dir rutschen?
act-swimming-1-option-hippo = ein Nilpferd
    .hear = nilpferd, flusspferd
act-swimming-1-hippo = Du saust hinunter, und jetzt kommt das Nilpferd!
act-swimming-1-hippo-2 = Das spritzt! Sogar die Sonne wird nass.
act-swimming-1-option-penguin = ein Pinguin
    .hear = pinguin
act-swimming-1-penguin = Der Pinguin flitzt auf dem Bauch hinunter.
act-swimming-1-penguin-2 = Er saust um die Sonne herum und landet in deinen Armen!
act-swimming-1-option-mouse = eine Maus
    .hear = maus, mäuschen
act-swimming-1-mouse = Die Maus ruft: Achtung, gleich spritzt es gewaltig!
act-swimming-1-mouse-2 = Plitsch! Es ist nur ein winziger Tropfen.
act-swimming-1-mouse-3 = Das war toll, kleine Maus!

act-swimming-2-enter = Die Quietscheente will mit dir um die Wette schwimmen.
act-swimming-2-question = Was macht dich richtig schnell?
act-swimming-2-option-flippers = Flossen
    .hear = flossen, flosse, schwimmflossen
act-swimming-2-flippers = Du strampelst mit den Flossen, und die Ente paddelt los.
act-swimming-2-flippers-2 = Ihr kommt beide zugleich an!
act-swimming-2-option-boat = ein Boot
    .hear = boot, schiff, segelboot
act-swimming-2-boat = Dein Boot braucht Wind, also schlägt die Ente mit den Flügeln.
act-swimming-2-boat-2 = Du segelst los. Spring schnell auf, Ente!
act-swimming-2-option-whale = ein Wal
    .hear = wal, walfisch, fisch
act-swimming-2-whale = Der Wal trägt euch beide hinüber.
act-swimming-2-whale-2 = Dann spritzt er wie ein Springbrunnen, und die Ente tanzt obendrauf!

act-swimming-3-enter = Du setzt die Taucherbrille auf und guckst unter Wasser.
act-swimming-3-question = Was liegt denn da unten?
act-swimming-3-option-key = ein Schlüssel
    .hear = schlüssel
act-swimming-3-key = Der goldene Schlüssel passt zur Tür der Meerjungfrau.
act-swimming-3-key-2 = Da kommt sie schon! Jetzt kann sie nach Hause.
act-swimming-3-option-sock = eine Socke
    .hear = socke, socken, strumpf
act-swimming-3-sock = Da liegt eine nasse Socke. Wem gehört die nur?
act-swimming-3-sock-2 = Sie gehört dem Tintenfisch! Jetzt sind alle acht Füße warm.
act-swimming-3-option-crown = eine Krone
    .hear = krone
act-swimming-3-crown = Die Krone passt der Ente ganz genau.
act-swimming-3-crown-2 = Jetzt ist sie Königin, und alle Fische springen vor Freude!

## Drawing

act-drawing-1-enter = Hier ist ein neues Blatt. Dein Pinsel kann zaubern!
act-drawing-1-question = Was soll aufs Bild?
act-drawing-1-option-bird = ein Vogel
    .hear = vogel, vögelchen
act-drawing-1-bird = Du malst einen kleinen Vogel. Er blinzelt und flattert.
act-drawing-1-bird-2 = Und dann fliegt er vom Papier davon!
act-drawing-1-option-fish = ein Fisch
    .hear = fisch, fische
act-drawing-1-fish = Du malst einen Fisch. Aber wo ist das Wasser?
act-drawing-1-fish-2 = Er springt in die blaue Farbe und blubbert!
act-drawing-1-option-snowman = ein Schneemann
    .hear = schneemann, schnee
act-drawing-1-snowman = Du malst einen Schneemann. Seine Möhrennase kribbelt. Hatschi!
act-drawing-1-snowman-2 = Jetzt schneit es im ganzen Zimmer!

act-drawing-2-enter = Hoppla, die Farben kippen um!
act-drawing-2-question = Wer läuft da mitten durch?
act-drawing-2-option-cat = eine Katze
    .hear = katze, kätzchen, mieze
act-drawing-2-cat = Die Katze schleicht mitten durch die Farbe.
act-drawing-2-cat-2 = Mit ihren Pfoten malt sie einen Regenbogen!
act-drawing-2-option-sheep = ein Schaf
    .hear = schaf, schäfchen, lamm
act-drawing-2-sheep = Das Schaf wälzt sich in der Farbe und bekommt lauter Tupfen.
act-drawing-2-sheep-2 = Es schüttelt sich. Jetzt hast du auch Tupfen!
act-drawing-2-option-hen = ein Huhn
    .hear = huhn, henne, hühnchen
act-drawing-2-hen = Das Huhn setzt sich in die Farbe. Gack, gack!
act-drawing-2-hen-2 = Es legt ein Ei mit kunterbunten Punkten!

act-drawing-3-enter = Nimm deine Kreide. Wir malen uns eine Reise!
act-drawing-3-question = Womit wollen wir reisen?
act-drawing-3-option-rocket = mit einer Rakete
    .hear = rakete, raumschiff
act-drawing-3-rocket = Du malst eine Rakete. Drei, zwei, eins!
act-drawing-3-rocket-2 = Wir fliegen zum Mond und sind zum Abendbrot zurück.
act-drawing-3-option-train = mit einem Zug
    .hear = zug, eisenbahn, lok
act-drawing-3-train = Du malst einen Zug. Steigt alle ein!
act-drawing-3-train-2 = Er tuckert durchs Zimmer, und aus dem Schornstein kommen Luftballons!
act-drawing-3-option-boat = mit einem Boot
    .hear = boot, schiff
act-drawing-3-boat = Du malst ein Boot, und der Boden wird zum Meer.
act-drawing-3-boat-2 = Du segelst los, und ein Wal winkt dir zu!
