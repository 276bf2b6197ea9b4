### German: the computer's characters. The English file explains each message.

## The lion is grand, and soft at heart.

say-lion-meet = Uah! Ich bin Zottel, der Löwe.
say-lion-turn = Ich bin dran!
    .b = Ich würfle!
say-lion-hope = Sei mutig, kleiner Würfel!
    .b = Ich drücke die Tatzen.
say-lion-groan = Donnerwetter!
    .b = Knurr, knurr.
say-lion-glad = Uah!
    .b = Prächtig!
say-lion-cheer = Ich brülle vor Freude!
    .b = Du bist löwenstark!
say-lion-bravo = Ich verneige mich vor dir!

## The rabbit is quick, and easily excited.

say-rabbit-meet = Hopp, hopp! Ich bin Mümmel, der Hase.
say-rabbit-turn = Ich bin dran!
    .b = Ich darf!
say-rabbit-hope = Mein Näschen zuckt schon!
    .b = Ich spitze die Ohren!
say-rabbit-groan = Verflixt!
    .b = Oje!
say-rabbit-glad = Juchhu!
    .b = Hopsasa!
say-rabbit-cheer = Ich hopple vor Freude!
    .b = Ui, du hast Glück!
say-rabbit-bravo = Du hast es geschafft! Ich mache Luftsprünge!

## The frog is a joker.

say-frog-meet = Quak! Ich bin Plitsch, der Frosch.
say-frog-turn = Ich bin dran!
    .b = Ich darf!
say-frog-hope = Hüpf, Würfel, hüpf!
    .b = Meine Zehen zappeln schon.
say-frog-groan = Ach, Entengrütze!
    .b = Blubb.
say-frog-glad = Plitsch, platsch!
    .b = Quak!
say-frog-cheer = Ich plansche vor Freude!
    .b = Da hüpft mein Froschherz!
say-frog-bravo = Ich quake dreimal für dich!

## The panda is sleepy, and takes things calmly.

say-panda-meet = Gähn! Ich bin Knödel, der Panda.
say-panda-turn = Ich bin dran!
    .b = Darf ich?
say-panda-hope = Ich lasse mir Zeit.
    .b = Roll sachte, kleiner Würfel.
say-panda-groan = Nanu.
    .b = Macht nichts.
say-panda-glad = Wie schön!
    .b = Fein!
say-panda-cheer = Lass dich knuddeln!
    .b = Da werde ich munter!
say-panda-bravo = Ich freue mich so für dich!

## The monkey is silly.

say-monkey-meet = Uh, uh! Ich bin Schabernack, der Affe.
say-monkey-turn = Ich bin dran!
    .b = Ich darf!
say-monkey-hope = Ich würfle im Kopfstand!
    .b = Ich drücke alle Daumen!
say-monkey-groan = Menno!
    .b = Hoppla!
say-monkey-glad = Affenstark!
    .b = Tada!
say-monkey-cheer = Ich klatsche mit den Füßen!
    .b = Ich schlage einen Purzelbaum!
say-monkey-bravo = Du bekommst meine allerbeste Banane!

## The elephant is gentle, and very polite.

say-elephant-meet = Täterä! Ich bin Tuba, der Elefant.
say-elephant-turn = Ich bin dran!
    .b = Darf ich?
say-elephant-hope = Sei bitte lieb, Würfel.
    .b = Mein Rüssel kribbelt schon.
say-elephant-groan = Herrje!
    .b = Wie schade.
say-elephant-glad = Täterä!
    .b = Wunderbar!
say-elephant-cheer = Ich trompete für dich!
    .b = Das machst du fein!
say-elephant-bravo = Du hast toll gespielt! Das vergesse ich nie.
