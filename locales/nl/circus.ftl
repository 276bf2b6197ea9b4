### Dutch: the attractions of a child's own circus.

circus-seal = een zeehond
    .hear = zeehond, zeehondje
say-showing-circus-seal = Je zeehond klapt voor jou!
    .b = Je zeehond houdt een bal op haar neus!

circus-train = een treintje
    .hear = treintje, trein
say-showing-circus-train = Je treintje tuft om de tent!
    .b = Je treintje fluit speciaal voor jou!

circus-ice-cream = een ijscokar
    .hear = ijscokar, ijsje, ijsjes, ijs, kar
say-showing-circus-ice-cream = Bij je ijscokar krijgt iedereen een ijsje!
    .b = Je ijsjes ruiken naar aardbeien!

circus-unicorn = een eenhoorn
    .hear = eenhoorn
say-showing-circus-unicorn = Je eenhoorn schudt haar regenboogmanen!
    .b = Je eenhoorn laat haar hoorn glinsteren!

circus-bubbles = zeepbellen
    .hear = zeepbellen, bellen, bellenblaas, bubbels
say-showing-circus-bubbles = Je zeepbellen zweven naar de wolken!
    .b = Je zeepbellen knappen op mijn neus!

circus-giraffe = een giraf
    .hear = giraf, giraffe
say-showing-circus-giraffe = Je giraf steekt haar kop in de wolken!
    .b = Je giraf gluurt over de tent!

circus-castle = een springkussen
    .hear = springkussen, springkasteel, kasteel, kussen
say-showing-circus-castle = Iedereen springt op je springkussen!
    .b = Je springkussen wiebelt als een pudding!

circus-dragon = een draak
    .hear = draak, draakje
say-showing-circus-dragon = Je draak klappert met zijn vleugels!
    .b = Je draak blaast je een warm kusje toe!

circus-popcorn = popcorn
    .hear = popcorn
say-showing-circus-popcorn = Je popcorn springt uit het bakje!
    .b = Wat ruikt je popcorn lekker!

circus-robot = een robot
    .hear = robot
say-showing-circus-robot = Je robot doet een gek dansje!
    .b = Je robot knippert met zijn lampjes!

circus-penguin = een pinguïn
    .hear = pinguïn
say-showing-circus-penguin = Je pinguïn glijdt op zijn buik!
    .b = Je pinguïn waggelt naar je toe!

circus-carousel = een draaimolen
    .hear = draaimolen, molen
say-showing-circus-carousel = Je draaimolen draait rond en rond!
    .b = Je draaimolen speelt een vrolijk liedje!

circus-bear = een beer
    .hear = beer, beertje, fiets
say-showing-circus-bear = Je beer komt voorbij op zijn fiets!
    .b = Je beer toetert naar jou!

circus-fireworks = vuurwerk
    .hear = vuurwerk
say-showing-circus-fireworks = Je vuurwerk knettert hoog in de lucht!
    .b = Je vuurwerk schittert in alle kleuren!

circus-dinosaur = een dino
    .hear = dino, dinosaurus
say-showing-circus-dinosaur = Je dino stampt een vrolijk dansje!
    .b = Je dino kwispelt met zijn lange staart!

circus-candyfloss = een suikerspin
    .hear = suikerspin, suiker
say-showing-circus-candyfloss = Je suikerspin is zo zacht als een wolk!
    .b = Je suikerspin kriebelt aan mijn neus!

circus-parrot = een papegaai
    .hear = papegaai, vogel
say-showing-circus-parrot = Je papegaai fluit een liedje voor jou!
    .b = Je papegaai laat haar mooie veren zien!

circus-helicopter = een helikopter
    .hear = helikopter
say-showing-circus-helicopter = Je helikopter vliegt over de tent!
    .b = Je helikopter gaat hoog de lucht in!

circus-tiger = een tijger
    .hear = tijger
say-showing-circus-tiger = Je tijger springt door zijn hoepel!
    .b = Je tijger spint als hij jou ziet!

circus-trumpet = een trompet
    .hear = trompet, toeter
say-showing-circus-trumpet = Je trompet toetert speciaal voor jou!
    .b = Je trompet speelt, en iedereen danst!

circus-kangaroo = een kangoeroe
    .hear = kangoeroe
say-showing-circus-kangaroo = Je kangoeroe springt een gat in de lucht!
    .b = Het kleintje van je kangoeroe zwaait naar je!

circus-slide = een glijbaan
    .hear = glijbaan
say-showing-circus-slide = Iedereen roetsjt van je glijbaan!
    .b = Wat is je glijbaan lekker glad!

circus-octopus = een octopus
    .hear = octopus, inktvis
say-showing-circus-octopus = Je octopus zwaait met alle acht zijn armen!
    .b = Je octopus jongleert speciaal voor jou!

circus-cake = een taart
    .hear = taart, taartje
say-showing-circus-cake = Op je taart ligt een rode kers!
    .b = Iedereen krijgt een stuk van je taart!

circus-zebra = een zebra
    .hear = zebra
say-showing-circus-zebra = Je zebra draaft om de tent!
    .b = Je zebra laat trots haar strepen zien!

circus-balloon = een luchtballon
    .hear = luchtballon, ballon
say-showing-circus-balloon = Je luchtballon zweeft boven de tent!
    .b = Je luchtballon stijgt op naar de wolken!

circus-crocodile = een krokodil
    .hear = krokodil
say-showing-circus-crocodile = Je krokodil danst op zijn tenen!
    .b = Je krokodil lacht al zijn tanden bloot!

circus-snowman = een sneeuwpop
    .hear = sneeuwpop, sneeuwman
say-showing-circus-snowman = Je sneeuwpop zwaait naar je met zijn hoed!
    .b = Je sneeuwpop danst tussen de vlokken!

circus-flamingo = een flamingo
    .hear = flamingo
say-showing-circus-flamingo = Je flamingo staat op één poot!
    .b = Je flamingo wappert met haar roze vleugels!

circus-hippo = een nijlpaard
    .hear = nijlpaard
say-showing-circus-hippo = Je nijlpaard spettert in de badkuip!
    .b = Je nijlpaard geeft je een natte zoen!

## Choosing one

say-circus-earned = { NAME($who, form: "call") }, door jouw sterren groeit je circus!
    .b = { NAME($who, form: "call") }, je hebt genoeg sterren voor je circus!
say-circus-again = En je mag er nog eentje kiezen!
say-ask-attraction = Wat komt erbij: { $options }?
    .b = Wat wil je hebben: { $options }?
