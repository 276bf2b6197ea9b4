### German: the attractions of a child's own circus, in the nominative.
###
### Not "Robbe", which begins like "Roboter", nor "Krake", which sounds like "Drache".

circus-seal = ein Seehund
    .hear = seehund, robbe
say-showing-circus-seal = Dein Seehund klatscht für dich mit den Flossen!
    .b = Dein Seehund balanciert seinen Ball für dich!

circus-train = ein Zug
    .hear = zug, lok, lokomotive
say-showing-circus-train = Dein Zug dampft ums Zelt herum!
    .b = Dein Zug pfeift nur für dich!

circus-ice-cream = ein Eiswagen
    .hear = eiswagen, eis
say-showing-circus-ice-cream = Dein Eiswagen hat Eis für alle!
    .b = Dein Eis duftet nach Erdbeeren!

circus-unicorn = ein Einhorn
    .hear = einhorn
say-showing-circus-unicorn = Dein Einhorn schüttelt seine bunte Mähne!
    .b = Dein Einhorn glitzert nur für dich!

circus-bubbles = Seifenblasen
    .hear = seifenblasen, seifenblase, blasen
say-showing-circus-bubbles = Deine Seifenblasen schweben in den Himmel!
    .b = Deine Seifenblasen platzen auf meiner Nase!

circus-giraffe = eine Giraffe
    .hear = giraffe
say-showing-circus-giraffe = Deine Giraffe reckt sich bis zu den Wolken!
    .b = Deine Giraffe guckt über das Zelt!

circus-castle = eine Hüpfburg
    .hear = hüpfburg, burg
say-showing-circus-castle = Alle springen auf deiner Hüpfburg!
    .b = Deine Hüpfburg wackelt wie ein Pudding!

circus-dragon = ein Drache
    .hear = drache, drachen
say-showing-circus-dragon = Dein Drache flattert für dich mit den Flügeln!
    .b = Dein Drache pustet dir ein warmes Küsschen zu!

circus-popcorn = Popcorn
    .hear = popcorn
say-showing-circus-popcorn = Dein Popcorn hüpft aus der Tüte!
    .b = Dein Popcorn duftet so lecker!

circus-robot = ein Roboter
    .hear = roboter
say-showing-circus-robot = Dein Roboter tanzt einen Wackeltanz!
    .b = Dein Roboter blinkt nur für dich!

circus-penguin = ein Pinguin
    .hear = pinguin
say-showing-circus-penguin = Dein Pinguin rutscht auf dem Bauch!
    .b = Dein Pinguin watschelt zu dir!

circus-carousel = ein Karussell
    .hear = karussell
say-showing-circus-carousel = Dein Karussell dreht sich rundherum!
    .b = Dein Karussell spielt ein fröhliches Lied!

circus-bear = ein Bär
    .hear = bär, bären, teddy, fahrrad
say-showing-circus-bear = Dein Bär radelt an dir vorbei!
    .b = Dein Bär hupt für dich!

circus-fireworks = ein Feuerwerk
    .hear = feuerwerk
say-showing-circus-fireworks = Dein Feuerwerk lässt den Himmel leuchten!
    .b = Dein Feuerwerk funkelt in allen Farben!

circus-dinosaur = ein Dino
    .hear = dino, dinosaurier, saurier
say-showing-circus-dinosaur = Dein Dino stampft vor Freude!
    .b = Dein Dino wedelt mit seinem langen Schwanz!

circus-candyfloss = Zuckerwatte
    .hear = zuckerwatte, zucker
say-showing-circus-candyfloss = Deine Zuckerwatte ist weich wie eine Wolke!
    .b = Deine Zuckerwatte kitzelt mich an der Nase!

circus-parrot = ein Papagei
    .hear = papagei, vogel
say-showing-circus-parrot = Dein Papagei pfeift dir ein Lied!
    .b = Dein Papagei zeigt seine bunten Federn!

circus-helicopter = ein Hubschrauber
    .hear = hubschrauber, helikopter
say-showing-circus-helicopter = Dein Hubschrauber fliegt über das Zelt!
    .b = Dein Hubschrauber knattert hoch in den Himmel!

circus-tiger = ein Tiger
    .hear = tiger
say-showing-circus-tiger = Dein Tiger springt durch seinen Reifen!
    .b = Dein Tiger schnurrt, wenn er dich sieht!

circus-trumpet = eine Trompete
    .hear = trompete
say-showing-circus-trumpet = Deine Trompete spielt nur für dich!
    .b = Zu deiner Trompete tanzen alle!

circus-kangaroo = ein Känguru
    .hear = känguru
say-showing-circus-kangaroo = Dein Känguru hüpft vor Freude!
    .b = Dein Kängurubaby winkt dir aus dem Beutel zu!

circus-slide = eine Rutsche
    .hear = rutsche, rutschbahn
say-showing-circus-slide = Alle sausen deine Rutsche hinunter!
    .b = Auf deiner Rutsche geht es blitzschnell!

circus-octopus = ein Tintenfisch
    .hear = tintenfisch, oktopus
say-showing-circus-octopus = Dein Tintenfisch winkt mit allen acht Armen!
    .b = Dein Tintenfisch jongliert nur für dich!

circus-cake = eine Torte
    .hear = torte, kuchen
say-showing-circus-cake = Auf deiner Torte sitzt eine Kirsche!
    .b = Alle bekommen ein Stück von deiner Torte!

circus-zebra = ein Zebra
    .hear = zebra
say-showing-circus-zebra = Dein Zebra trabt ums Zelt herum!
    .b = Dein Zebra zeigt stolz seine Streifen!

circus-balloon = ein Heißluftballon
    .hear = heißluftballon, ballon, luftballon
say-showing-circus-balloon = Dein Ballon schwebt über dem Zelt!
    .b = Dein Ballon steigt bis zu den Wolken!

circus-crocodile = ein Krokodil
    .hear = krokodil
say-showing-circus-crocodile = Dein Krokodil tanzt auf Zehenspitzen!
    .b = Dein Krokodil lacht übers ganze Gesicht!

circus-snowman = ein Schneemann
    .hear = schneemann
say-showing-circus-snowman = Dein Schneemann zieht den Hut vor dir!
    .b = Dein Schneemann tanzt mit den Schneeflocken!

circus-flamingo = ein Flamingo
    .hear = flamingo
say-showing-circus-flamingo = Dein Flamingo steht auf einem Bein!
    .b = Dein Flamingo flattert mit den rosa Flügeln!

circus-hippo = ein Nilpferd
    .hear = nilpferd, flusspferd
say-showing-circus-hippo = Dein Nilpferd planscht in seiner Wanne!
    .b = Dein Nilpferd schickt dir einen nassen Kuss!

## Choosing one

say-circus-earned = { NAME($who, form: "call") }, mit deinen Sternen wächst dein Zirkus!
    .b = { NAME($who, form: "call") }, für deine Sterne gibt es ein Zirkusgeschenk!
say-circus-again = Du darfst dir sogar noch etwas aussuchen!
say-ask-attraction = Was soll dazukommen: { $options }?
    .b = Was gefällt dir besser: { $options }?
