### The attractions of a child's own circus.
###
### The value is how a question names the option, and `.hear` lists what a child may say for it.
### Any two may be offered together, so all must sound unlike each other and share no such word.
### A `say-showing-` line is said when the attraction arrives, and later at a greeting or a visit.

circus-seal = a seal
    .hear = seal
say-showing-circus-seal = Your seal claps her flippers for you!
    .b = Your seal balances her ball for you!

circus-train = a train
    .hear = train, choo choo
say-showing-circus-train = Your train puffs around the tent!
    .b = Your train whistles just for you!

circus-ice-cream = an ice cream cart
    .hear = ice cream, cart
say-showing-circus-ice-cream = Your cart has ice cream for everyone!
    .b = Your ice cream smells of strawberries!

circus-unicorn = a unicorn
    .hear = unicorn
say-showing-circus-unicorn = Your unicorn shakes her rainbow mane!
    .b = Your unicorn's horn sparkles for you!

circus-bubbles = bubbles
    .hear = bubbles, bubble
say-showing-circus-bubbles = Your bubbles float up to the sky!
    .b = Your bubbles pop on my nose!

circus-giraffe = a giraffe
    .hear = giraffe
say-showing-circus-giraffe = Your giraffe stretches up to the clouds!
    .b = Your giraffe peeks over the tent!

circus-castle = a bouncy castle
    .hear = bouncy castle, castle, bouncy
say-showing-circus-castle = Everyone jumps in your bouncy castle!
    .b = Your bouncy castle wobbles like jelly!

circus-dragon = a dragon
    .hear = dragon
say-showing-circus-dragon = Your dragon flaps his wings for you!
    .b = Your dragon blows you a warm kiss!

circus-popcorn = popcorn
    .hear = popcorn
say-showing-circus-popcorn = Your popcorn hops out of the box!
    .b = Your popcorn smells so good!

circus-robot = a robot
    .hear = robot
say-showing-circus-robot = Your robot does a funny dance!
    .b = Your robot blinks his lights for you!

circus-penguin = a penguin
    .hear = penguin
say-showing-circus-penguin = Your penguin slides on his tummy!
    .b = Your penguin waddles over to you!

circus-carousel = a merry-go-round
    .hear = merry go round, roundabout, carousel
say-showing-circus-carousel = Your merry-go-round spins round and round!
    .b = Your merry-go-round plays a happy tune!

circus-bear = a bear
    .hear = bear, teddy, bike
say-showing-circus-bear = Your bear rides by on his bike!
    .b = Your bear honks his horn for you!

circus-fireworks = fireworks
    .hear = fireworks, firework
say-showing-circus-fireworks = Your fireworks light up the sky!
    .b = Your fireworks sparkle in every colour!

circus-dinosaur = a dinosaur
    .hear = dinosaur, dino
say-showing-circus-dinosaur = Your dinosaur stomps a happy dance!
    .b = Your dinosaur wags his long tail!

circus-candyfloss = candyfloss
    .hear = candyfloss, candy floss, cotton candy
say-showing-circus-candyfloss = Your candyfloss is as fluffy as a cloud!
    .b = Your candyfloss tickles my nose!

circus-parrot = a parrot
    .hear = parrot, bird
say-showing-circus-parrot = Your parrot whistles a song for you!
    .b = Your parrot shows off her bright feathers!

circus-helicopter = a helicopter
    .hear = helicopter
say-showing-circus-helicopter = Your helicopter flies over the tent!
    .b = Your helicopter whirls up into the sky!

circus-tiger = a tiger
    .hear = tiger
say-showing-circus-tiger = Your tiger leaps through his hoop!
    .b = Your tiger purrs when he sees you!

circus-trumpet = a trumpet
    .hear = trumpet
say-showing-circus-trumpet = Your trumpet toots just for you!
    .b = Your trumpet makes everyone dance!

circus-kangaroo = a kangaroo
    .hear = kangaroo
say-showing-circus-kangaroo = Your kangaroo hops for joy!
    .b = Your kangaroo's baby waves to you!

circus-slide = a slide
    .hear = slide
say-showing-circus-slide = Everyone whooshes down your slide!
    .b = Your slide is so fast and slippery!

circus-octopus = an octopus
    .hear = octopus
say-showing-circus-octopus = Your octopus waves all eight arms!
    .b = Your octopus juggles just for you!

circus-cake = a cake
    .hear = cake
say-showing-circus-cake = Your cake has a cherry on top!
    .b = Everyone gets a slice of your cake!

circus-zebra = a zebra
    .hear = zebra
say-showing-circus-zebra = Your zebra trots around the tent!
    .b = Your zebra shows off her stripes!

circus-balloon = a hot-air balloon
    .hear = balloon, hot air balloon
say-showing-circus-balloon = Your balloon floats above the tent!
    .b = Your balloon sails up to the clouds!

circus-crocodile = a crocodile
    .hear = crocodile, alligator
say-showing-circus-crocodile = Your crocodile dances on his toes!
    .b = Your crocodile grins from ear to ear!

circus-snowman = a snowman
    .hear = snowman
say-showing-circus-snowman = Your snowman lifts his hat to you!
    .b = Your snowman twirls in the snowflakes!

circus-flamingo = a flamingo
    .hear = flamingo
say-showing-circus-flamingo = Your flamingo balances on one leg!
    .b = Your flamingo flutters her pink wings!

circus-hippo = a hippo
    .hear = hippo, hippopotamus
say-showing-circus-hippo = Your hippo splashes in her bathtub!
    .b = Your hippo blows you a wet kiss!

## Choosing one. It has been earned by five stars. $who is the child.

say-circus-earned = { NAME($who, form: "call") }, your stars make your own circus grow!
    .b = { NAME($who, form: "call") }, you have enough stars for your circus!
say-circus-again = And you have stars for one more!
say-ask-attraction = What shall we add: { $options }?
    .b = What would you like: { $options }?
