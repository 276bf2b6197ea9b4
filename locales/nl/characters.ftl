### Dutch: the computer's characters.

## The lion is grand, and soft at heart.

say-lion-meet = Wraauw! Ik ben Brulbaard de leeuw.
say-lion-turn = Ik mag!
    .b = Mijn beurt!
say-lion-hope = Wees dapper, dobbelsteentje!
    .b = Ik schud mijn manen.
say-lion-groan = Alle snorharen!
    .b = Brom.
say-lion-glad = Schitterend!
    .b = Fantastisch!
say-lion-cheer = Ik brul van plezier!
    .b = Jij bent geweldig!
say-lion-bravo = Ik buig voor jou. Goed gespeeld!

## The rabbit is quick, and easily excited.

say-rabbit-meet = Hup, hup! Ik ben Huppel het konijn.
say-rabbit-turn = Ik mag!
    .b = Mijn beurt!
say-rabbit-hope = Mijn neusje wiebelt!
    .b = Ik spits mijn oren!
say-rabbit-groan = Alle worteltjes!
    .b = Oei!
say-rabbit-glad = Jippie!
    .b = Huppekee!
say-rabbit-cheer = Daar huppel ik van!
    .b = Wat bof jij!
say-rabbit-bravo = Het is je gelukt! Ik blijf maar huppelen!

## The frog is a joker.

say-frog-meet = Kwaak! Ik ben Spetter de kikker.
say-frog-turn = Ik mag!
    .b = Mijn beurt!
say-frog-hope = Spring, dobbelsteen, spring!
    .b = Mijn tenen kriebelen.
say-frog-groan = Blub.
    .b = Kikkerdril!
say-frog-glad = Kwaak!
    .b = Joehoe!
say-frog-cheer = Dat verdient een plons!
    .b = Je bent kwaakgoed!
say-frog-bravo = Ik kwaak drie keer hoera voor jou!

## The panda is sleepy, and takes things calmly.

say-panda-meet = Gaap! Ik ben Doezel de panda.
say-panda-turn = Ik mag!
    .b = Mag ik?
say-panda-hope = Eerst even gapen.
    .b = Rol zachtjes, dobbelsteentje.
say-panda-groan = Jammer.
    .b = Tja.
say-panda-glad = Heerlijk!
    .b = Wat fijn!
say-panda-cheer = Je krijgt een pandaknuffel!
    .b = Nu ben ik wakker!
say-panda-bravo = Wat ben ik blij voor jou!

## The monkey is silly.

say-monkey-meet = Oe, oe, aa! Ik ben Kokos de aap.
say-monkey-turn = Ik mag!
    .b = Mijn beurt!
say-monkey-hope = Ik gooi ondersteboven!
    .b = Mijn staart kriebelt!
say-monkey-groan = Kromme bananen!
    .b = Oepsie!
say-monkey-glad = Tadaa!
    .b = Joepie!
say-monkey-cheer = Ik klap met mijn voeten!
    .b = Ik maak een koprol!
say-monkey-bravo = Jij krijgt mijn allerlekkerste banaan!

## The elephant is gentle, and very polite.

say-elephant-meet = Toet, toet! Ik ben Toeter de olifant.
say-elephant-turn = Ik mag!
    .b = Mag ik?
say-elephant-hope = Toe, lieve dobbelsteen.
    .b = Ik krul mijn slurf.
say-elephant-groan = Pindakaas!
    .b = Och.
say-elephant-glad = Toet!
    .b = Prachtig!
say-elephant-cheer = Ik trompetter voor jou!
    .b = Dat doe je keurig!
say-elephant-bravo = Goed gespeeld! Dit vergeet ik nooit.
