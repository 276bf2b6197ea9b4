### The acts of finished artists, and the stories of finished hobby pictures.
###
### Each takes about ten seconds. A line such as (honk) plays that sound: keep those lines as they
### are, and in the same order. Write the rest as a storyteller would, for a child of three to six,
### with no digits. To add an act, give it the subject's next number.

## The artists

act-clown-1 =
    Here comes the clown. He squeezes his nose.
    (honk)
    He trips over his big shoes,
    (boing)
    and lands in a cream cake!
    (applause)
act-clown-2 =
    The clown has a bucket of water. Careful, careful!
    (slide-down)
    (splash)
    Oh no! Now he is wearing it as a hat!
    (honk)
act-clown-3 =
    The clown blows up a balloon. Bigger, and bigger!
    (slide-up)
    (pop)
    Where did it go? It's on his nose!
    (honk)

act-juggler-1 =
    The juggler throws three balls up high.
    (slide-up)
    He catches one, two, and the last on his nose!
    (boing)
    (applause)
act-juggler-2 =
    The juggler is juggling eggs! Don't drop them!
    (whoosh)
    (pop)
    Oops! And out hops a little duckling.
    (quack)
act-juggler-3 =
    The juggler spins a plate on a stick. Faster, faster!
    (whoosh)
    It flies round the tent, and lands on his head!
    (cymbal)

act-acrobat-1 =
    The acrobat tiptoes along the high rope. Hold your breath!
    (drumroll)
    Wibble, wobble. She made it!
    (applause)
act-acrobat-2 =
    The acrobat jumps on the trampoline.
    (boing)
    (boing)
    So high that she tickles the moon!
    (magic)
act-acrobat-3 =
    The acrobat swings to and fro.
    (whoosh)
    She lets go, turns head over heels, and lands on one toe!
    (cymbal)

act-magician-1 =
    The magician taps his hat. Abracadabra!
    (magic)
    He wanted a flower, but out comes a duck!
    (quack)
act-magician-2 =
    The magician waves his wand.
    (magic)
    He's gone! Where is he?
    (pop)
    Peekaboo! Right behind you!
act-magician-3 =
    The magician sneezes. Atishoo!
    (magic)
    And he floats up to the roof, with all his socks!
    (slide-up)
    (applause)

act-strongman-1 =
    The strongman lifts a whole piano. Heave!
    (drumroll)
    With just one finger!
    (cymbal)
    (applause)
act-strongman-2 =
    The strongman lifts a cow over his head.
    (slide-up)
    But a feather tickles his tummy, and down he sits!
    (thud)
act-strongman-3 =
    The strongman stamps his feet.
    (thud)
    (thud)
    And everyone bounces out of their seats!
    (boing)

act-dancer-1 =
    The dancer twirls round and round.
    (music-box)
    Can you twirl too? Now take a bow!
    (applause)
act-dancer-2 =
    The dancer puts on her tapping shoes.
    (tap)
    Even the mice join in!
    (tap)
act-dancer-3 =
    The dancer takes a great big leap,
    (slide-up)
    and floats down like a snowflake.
    (music-box)

## The hobby pictures

act-football-1 =
    The match begins!
    (whistle)
    The smallest player kicks the ball so hard that her boot flies too.
    (thud)
    Both land in the goal!
    (applause)
act-football-2 =
    A puppy runs onto the pitch, and chases the ball.
    (boing)
    He bumps it with his nose. Goal! The puppy wins the cup!
    (whistle)
act-football-3 =
    It rains and rains, but the team plays on. The goalie dives,
    (splash)
    right into a puddle. Muddy all over, but he has the ball!
    (applause)

act-riding-1 =
    The pony trots through the woods.
    (clip-clop)
    Something smells good! It's a picnic, and there is carrot cake for everyone.
    (magic)
act-riding-2 =
    The little pony is scared of the fence. You whisper: you can do it!
    (clip-clop)
    (whoosh)
    And over she flies!
    (applause)
act-riding-3 =
    It's bedtime, but where is the pony?
    (clip-clop)
    There, under the hay, fast asleep with the kitten. Good night, pony!
    (music-box)

act-swimming-1 =
    Up the ladder we go, and down the big slide!
    (slide-down)
    (splash)
    What a splash! Even the sun gets wet.
act-swimming-2 =
    The rubber duck wants a race.
    (quack)
    You kick your flippers, and you both get there together!
    (splash)
    (applause)
act-swimming-3 =
    You put on your goggles, and dive down deep.
    (splash)
    Something sparkles! It's a golden key, for a mermaid's door.
    (magic)

act-drawing-1 =
    You draw a little bird.
    (scribble)
    It blinks, it flaps, and it flies right off the paper!
    (slide-up)
    (magic)
act-drawing-2 =
    Oops, the paints tip over!
    (splash)
    The cat walks through them, and paints a rainbow with her paws.
    (tap)
act-drawing-3 =
    You draw a rocket with your chalk.
    (scribble)
    Three, two, one!
    (whoosh)
    Off to the moon, and home in time for tea.
