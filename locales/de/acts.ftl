### German: the acts of finished artists, and the stories of finished hobby pictures.

## The artists

act-clown-1 =
    Da kommt der Clown. Er drückt auf seine Nase.
    (honk)
    Er stolpert über seine Riesenschuhe
    (boing)
    und landet in der Sahnetorte!
    (applause)
act-clown-2 =
    Der Clown trägt einen Eimer Wasser. Vorsicht, Vorsicht!
    (slide-down)
    (splash)
    O nein! Jetzt hat er den Eimer als Hut auf!
    (honk)
act-clown-3 =
    Der Clown pustet einen Ballon auf. Größer und größer!
    (slide-up)
    (pop)
    Nanu, wo ist er hin? Auf seiner Nase!
    (honk)

act-juggler-1 =
    Der Jongleur wirft drei Bälle ganz hoch.
    (slide-up)
    Er fängt einen, noch einen, und den letzten mit der Nase!
    (boing)
    (applause)
act-juggler-2 =
    Der Jongleur wirft mit Eiern! Wenn das mal gut geht!
    (whoosh)
    (pop)
    Hoppla! Da schlüpft ein Entchen!
    (quack)
act-juggler-3 =
    Der Jongleur dreht einen Teller. Schneller, schneller!
    (whoosh)
    Der Teller saust durchs Zelt und landet auf seinem Kopf!
    (cymbal)

act-acrobat-1 =
    Die Akrobatin tippelt hoch oben übers Seil. Pst, ganz leise!
    (drumroll)
    Wickel, wackel. Geschafft!
    (applause)
act-acrobat-2 =
    Die Akrobatin hüpft auf dem Trampolin.
    (boing)
    (boing)
    So hoch, dass sie den Mond kitzelt!
    (magic)
act-acrobat-3 =
    Die Akrobatin schaukelt hin und her.
    (whoosh)
    Sie lässt los, macht einen Salto und landet auf dem großen Zeh!
    (cymbal)

act-magician-1 =
    Der Zauberer klopft auf seinen Hut. Simsalabim!
    (magic)
    Er wollte eine Blume, aber heraus kommt eine Ente!
    (quack)
act-magician-2 =
    Der Zauberer schwingt den Zauberstab.
    (magic)
    Weg ist er! Wo steckt er bloß?
    (pop)
    Kuckuck! Hinter dir!
act-magician-3 =
    Der Zauberer muss niesen. Hatschi!
    (magic)
    Da schwebt er zur Decke, und seine Socken hinterher!
    (slide-up)
    (applause)

act-strongman-1 =
    Der starke Mann hebt ein ganzes Klavier. Hau ruck!
    (drumroll)
    Mit dem kleinen Finger!
    (cymbal)
    (applause)
act-strongman-2 =
    Der starke Mann hebt eine Kuh hoch.
    (slide-up)
    Da kitzelt ihn eine Feder am Bauch, und er plumpst auf den Po!
    (thud)
act-strongman-3 =
    Der starke Mann stampft mit den Füßen.
    (thud)
    (thud)
    Da hopsen alle Leute von den Stühlen!
    (boing)

act-dancer-1 =
    Die Tänzerin dreht sich rundherum.
    (music-box)
    Kannst du das auch? Und jetzt verbeugen!
    (applause)
act-dancer-2 =
    Die Tänzerin zieht ihre Klapperschuhe an.
    (tap)
    Da tanzen sogar die Mäuse mit!
    (tap)
act-dancer-3 =
    Die Tänzerin springt ganz hoch
    (slide-up)
    und schwebt herunter wie eine Schneeflocke.
    (music-box)

## The hobby pictures

act-football-1 =
    Das Spiel geht los!
    (whistle)
    Die Kleinste schießt so fest, dass ihr Schuh mitfliegt.
    (thud)
    Ball und Schuh landen im Tor!
    (applause)
act-football-2 =
    Ein Hündchen flitzt auf den Platz, dem Ball hinterher.
    (boing)
    Ein Stups mit der Nase. Tor! Das Hündchen gewinnt!
    (whistle)
act-football-3 =
    Es regnet und regnet, aber alle spielen weiter. Der Torwart springt
    (splash)
    mitten in die Pfütze. Überall Matsch, aber er hat den Ball!
    (applause)

act-riding-1 =
    Das Pony trabt durch den Wald.
    (clip-clop)
    Was duftet denn da? Ein Picknick, mit Möhrenkuchen für alle!
    (magic)
act-riding-2 =
    Das kleine Pony hat Angst vor der Hürde. Du flüsterst: Du schaffst das!
    (clip-clop)
    (whoosh)
    Und hopp, ist es drüber!
    (applause)
act-riding-3 =
    Schlafenszeit! Aber wo ist das Pony?
    (clip-clop)
    Da, im Heu! Es kuschelt mit dem Kätzchen. Gute Nacht, Pony!
    (music-box)

act-swimming-1 =
    Die Leiter hinauf, und die große Rutsche hinunter!
    (slide-down)
    (splash)
    Das spritzt! Sogar die Sonne wird nass.
act-swimming-2 =
    Die Quietscheente will um die Wette schwimmen.
    (quack)
    Du strampelst los, und ihr kommt zusammen ins Ziel!
    (splash)
    (applause)
act-swimming-3 =
    Du setzt die Taucherbrille auf und tauchst ganz tief.
    (splash)
    Da glitzert was! Der goldene Schlüssel der Meerjungfrau!
    (magic)

act-drawing-1 =
    Du malst einen kleinen Vogel.
    (scribble)
    Er blinzelt, er flattert, und er fliegt einfach vom Papier!
    (slide-up)
    (magic)
act-drawing-2 =
    Hoppla, die Farben kippen um!
    (splash)
    Die Katze tapst hindurch und malt mit den Pfoten einen Regenbogen.
    (tap)
act-drawing-3 =
    Du malst mit Kreide eine Rakete.
    (scribble)
    Drei, zwei, eins!
    (whoosh)
    Ab zum Mond, und zum Abendbrot wieder heim.
