### The acts of finished artists, and the stories of finished hobby pictures.
###
### The scripts in art/acts have the sounds and movements, and name these lines. They stand here in
### the order in which they are spoken: the opening, the question, and then three endings, each
### after its option. Write whole sentences, as a storyteller would for a child of three to six,
### with no digits. The game says the question and then two of the options, so each option must
### answer it as it stands. The three options of an act must sound unlike each other.

## Clown

act-clown-1-enter = Here comes the clown.
act-clown-1-trip = Whoops, he trips over his shoes!
act-clown-1-question = What shall he land in?
act-clown-1-option-cake = a cake
    .hear = cake, cream
act-clown-1-cake = He plops right into the cream cake!
act-clown-1-cake-2 = Yum! That's his favourite.
act-clown-1-option-bathtub = a bathtub
    .hear = bathtub, bath, tub
act-clown-1-bathtub = He lands in the bubble bath!
act-clown-1-bathtub-2 = And up pops a duck, right on his head.
act-clown-1-option-pillow = a pillow
    .hear = pillow, cushion
act-clown-1-pillow = Feathers puff out of the pillow!
act-clown-1-pillow-2 = It is so soft that he falls fast asleep.

act-clown-2-enter = The clown has a wobbly bucket. Careful, careful!
act-clown-2-question = What is in the bucket?
act-clown-2-option-splash = water
    .hear = water
act-clown-2-splash = Up goes the bucket.
act-clown-2-splash-2 = Down comes the water! Now he has a bucket for a hat.
act-clown-2-option-snowflake = snow
    .hear = snow, snowflakes
act-clown-2-snowflake = The bucket tips, and it snows and snows.
act-clown-2-snowflake-2 = Who is that snowman?
act-clown-2-snowflake-3 = Peekaboo, it's the clown!
act-clown-2-option-butterfly = butterflies
    .hear = butterflies, butterfly
act-clown-2-butterfly = Out flutter three butterflies!
act-clown-2-butterfly-2 = They flap and flap, and lift the clown off the ground.

act-clown-3-enter = The clown blows up a balloon.
act-clown-3-bigger = It grows and grows!
act-clown-3-question = What shall the balloon turn into?
act-clown-3-option-nose = a nose
    .hear = nose, red nose
act-clown-3-nose = Oh! Where did the balloon go?
act-clown-3-nose-2 = There it is! It's his big new nose.
act-clown-3-option-balloon-dog = a dog
    .hear = dog, doggy, puppy
act-clown-3-balloon-dog = He twists the balloon into a little dog.
act-clown-3-balloon-dog-2 = It tries to bark, but it can only quack!
act-clown-3-option-rocket = a rocket
    .hear = rocket, spaceship
act-clown-3-rocket = The rocket zooms the clown round the tent!
act-clown-3-rocket-2 = Then it runs out of air, and down he floats.

## Juggler

act-juggler-1-enter = The juggler juggles three balls.
act-juggler-1-throw = He throws them up high!
act-juggler-1-question = What shall he catch them with?
act-juggler-1-option-nose = his nose
    .hear = nose
act-juggler-1-nose = One, two, three! They all land on his nose.
act-juggler-1-nose-2 = What a wobbly tower!
act-juggler-1-option-hat = a hat
    .hear = hat, top hat
act-juggler-1-hat = Three balls drop into the hat.
act-juggler-1-hat-2 = And three little birds fly out!
act-juggler-1-option-cone = an ice-cream cone
    .hear = ice cream, cone
act-juggler-1-cone = The balls plop into the cone.
act-juggler-1-cone-2 = They turn into ice cream! Yum, that one is strawberry.

act-juggler-2-enter = The juggler is ready. Three balls go round and round.
act-juggler-2-question = What shall he juggle next?
act-juggler-2-option-egg = eggs
    .hear = eggs, egg
act-juggler-2-egg = Up go the eggs. Don't drop them!
act-juggler-2-egg-2 = Oops, an egg falls!
act-juggler-2-egg-3 = And out hops a little duckling.
act-juggler-2-option-sock = socks
    .hear = socks, sock
act-juggler-2-sock = Up go the socks. What a smell!
act-juggler-2-sock-2 = One lands on his nose.
act-juggler-2-sock-3 = Atishoo! He sneezes them all away.
act-juggler-2-option-cloud = clouds
    .hear = clouds, cloud
act-juggler-2-cloud = Up go three fluffy clouds.
act-juggler-2-cloud-2 = They bump, and it rains!
act-juggler-2-cloud-3 = Look, he has made a rainbow.

act-juggler-3-enter = The juggler twirls a long stick. Faster, faster!
act-juggler-3-question = What shall he spin on it?
act-juggler-3-option-plate = a plate
    .hear = plate, dish
act-juggler-3-plate = The plate spins and spins.
act-juggler-3-plate-2 = It flies round the tent.
act-juggler-3-plate-3 = And it lands on his head!
act-juggler-3-option-umbrella = an umbrella
    .hear = umbrella, brolly
act-juggler-3-umbrella = The umbrella whirls like a helicopter.
act-juggler-3-umbrella-2 = And up flies the juggler! Hello, up there!
act-juggler-3-option-pizza = a pizza
    .hear = pizza
act-juggler-3-pizza = The pizza spins, and grows bigger and bigger!
act-juggler-3-pizza-2 = Two little mice come and carry it home for dinner.

## Acrobat

act-acrobat-1-enter = The acrobat tiptoes onto the high rope.
act-acrobat-1-question = What shall she take across?
act-acrobat-1-option-feather = a feather
    .hear = feather
act-acrobat-1-feather = She balances the feather on her nose. It tickles! Wibble, wobble.
act-acrobat-1-feather-2 = She made it!
act-acrobat-1-option-bicycle = a bike
    .hear = bike, bicycle
act-acrobat-1-bicycle = She rides her bike along the rope.
act-acrobat-1-bicycle-2 = On the way back, she gives the bike a ride!
act-acrobat-1-option-cow = a cow
    .hear = cow, moo
act-acrobat-1-cow = The cow steps on, and the rope sinks down, down, down.
act-acrobat-1-cow-2 = Moo! It bounces them both right across.

act-acrobat-2-enter = The acrobat jumps on the trampoline.
act-acrobat-2-higher = She goes higher and higher!
act-acrobat-2-question = What shall she jump up to?
act-acrobat-2-option-moon = the moon
    .hear = moon
act-acrobat-2-moon = She jumps so high that she tickles the moon!
act-acrobat-2-moon-2 = The moon giggles until it sparkles.
act-acrobat-2-option-rainbow = a rainbow
    .hear = rainbow
act-acrobat-2-rainbow = She lands right on top of the rainbow.
act-acrobat-2-rainbow-2 = Whee! It is the most colourful slide in the world.
act-acrobat-2-option-giraffe = a giraffe
    .hear = giraffe
act-acrobat-2-giraffe = She gives the tall giraffe a kiss.
act-acrobat-2-giraffe-2 = The giraffe is so happy that it bounces too!

act-acrobat-3-enter = The acrobat swings to and fro, high up in the tent.
act-acrobat-3-question = What shall she land on?
act-acrobat-3-option-toe = her toe
    .hear = toe, foot, toes
act-acrobat-3-toe = She lets go, and turns head over heels.
act-acrobat-3-toe-2 = She lands on one toe, and spins like a top!
act-acrobat-3-option-pony = a horse
    .hear = horse, pony, horsey
act-acrobat-3-pony = She lands on the horse, but back to front!
act-acrobat-3-pony-2 = So the kind horse trots backwards for her.
act-acrobat-3-option-whale = a whale
    .hear = whale, fish
act-acrobat-3-whale = She lands on a big, friendly whale.
act-acrobat-3-whale-2 = It blows a fountain, and she dances on top!

## Magician

act-magician-1-enter = The magician taps his hat. Abracadabra!
act-magician-1-question = What will come out of it?
act-magician-1-option-flower = a flower
    .hear = flower, flowers
act-magician-1-flower = He wants a flower, but out comes a duck!
act-magician-1-flower-2 = And she has brought the flower with her.
act-magician-1-option-ice-cream = an ice cream
    .hear = ice cream, ice
act-magician-1-ice-cream = Out comes an ice cream. It grows and grows!
act-magician-1-ice-cream-2 = Now there's enough for everyone. Have a lick!
act-magician-1-option-rocket = a rocket
    .hear = rocket, spaceship
act-magician-1-rocket = Out comes a rocket, and up it zooms!
act-magician-1-rocket-2 = It comes back with a present. It's the moon!

act-magician-2-enter = The magician waves his wand.
act-magician-2-gone = He's gone!
act-magician-2-question = What is he hiding in?
act-magician-2-option-box = a box
    .hear = box, boxes
act-magician-2-box = Knock, knock! The box is empty. Where is he?
act-magician-2-box-2 = Peekaboo! He's right behind you!
act-magician-2-option-egg = an egg
    .hear = egg, eggs
act-magician-2-egg = The egg wibbles and wobbles.
act-magician-2-egg-2 = Out hatches a teeny tiny magician. Cheep, cheep!
act-magician-2-option-bathtub = a bathtub
    .hear = bathtub, bath, tub
act-magician-2-bathtub = There he is, in the bath, with all his clothes on!
act-magician-2-bathtub-2 = His duck has come along too.

act-magician-3-enter = The magician sneezes a magic sneeze. Atishoo!
act-magician-3-question = What flies out of his sleeves?
act-magician-3-option-sock = socks
    .hear = socks, sock
act-magician-3-sock = Out fly his socks, flapping like birds.
act-magician-3-sock-2 = And he floats up to the roof with them!
act-magician-3-option-bubble = bubbles
    .hear = bubbles, bubble
act-magician-3-bubble = The biggest bubble takes him for a ride.
act-magician-3-bubble-2 = He lands on his feet, all clean and shiny!
act-magician-3-option-banana = bananas
    .hear = bananas, banana
act-magician-3-banana = He waves a banana instead of his wand.
act-magician-3-banana-2 = Oops! He turns a bird into a hungry monkey!

## Strongman

act-strongman-1-enter = Here comes the strongman. Look at those muscles!
act-strongman-1-question = What shall he lift?
act-strongman-1-option-piano = a piano
    .hear = piano
act-strongman-1-piano = Heave! He lifts the whole piano.
act-strongman-1-piano-2 = And he spins it with just one finger!
act-strongman-1-option-whale = a whale
    .hear = whale, fish
act-strongman-1-whale = Heave! Up goes a great big whale.
act-strongman-1-whale-2 = She squirts out water, and gives him a shower!
act-strongman-1-option-balloon = a balloon
    .hear = balloon, balloons
act-strongman-1-balloon = A little balloon? That's easy!
act-strongman-1-balloon-2 = But look! The balloon is lifting the strongman!

act-strongman-2-enter = The strongman lifts a cow over his head.
act-strongman-2-question = What comes to tickle him?
act-strongman-2-option-feather = a feather
    .hear = feather, feathers
act-strongman-2-feather = The feather tickles his tummy. Hee, hee!
act-strongman-2-feather-2 = Down he sits, and the cow hops off. Moo!
act-strongman-2-option-puppy = a puppy
    .hear = puppy, dog, doggy
act-strongman-2-puppy = The puppy licks his knees. He shakes with giggles.
act-strongman-2-puppy-2 = All that shaking turns the cow's milk into ice cream!
act-strongman-2-option-butterfly = a butterfly
    .hear = butterfly, butterflies
act-strongman-2-butterfly = The butterfly lands on his nose. Atishoo!
act-strongman-2-butterfly-2 = The cow sails over the moon, and he catches her!

act-strongman-3-enter = The strongman stamps his feet.
act-strongman-3-question = What shall he stamp on next?
act-strongman-3-option-trampoline = a trampoline
    .hear = trampoline
act-strongman-3-trampoline = He stamps on the trampoline.
act-strongman-3-trampoline-2 = And everyone else bounces out of their seats!
act-strongman-3-option-puddle = a puddle
    .hear = puddle, water
act-strongman-3-puddle = The whole puddle flies up to the roof!
act-strongman-3-puddle-2 = It comes down as rain, and makes a rainbow.
act-strongman-3-option-sand = sand
    .hear = sand, sandpit
act-strongman-3-sand = The sand flies up, and lands as a sandcastle!
act-strongman-3-sand-2 = A little mouse moves in. Now she's the queen!

## Dancer

act-dancer-1-enter = The dancer twirls round and round.
act-dancer-1-question = Who shall twirl with her?
act-dancer-1-option-teddy = a teddy
    .hear = teddy, bear, teddy bear
act-dancer-1-teddy = Teddy twirls on his furry toes. Can you twirl too?
act-dancer-1-teddy-2 = Now take a bow!
act-dancer-1-option-sheep = a sheep
    .hear = sheep, lamb
act-dancer-1-sheep = The sheep twirls so fast that some wool flies off.
act-dancer-1-sheep-2 = Now the dancer has a fluffy hat!
act-dancer-1-option-octopus = an octopus
    .hear = octopus
act-dancer-1-octopus = The octopus twirls with all eight arms.
act-dancer-1-octopus-2 = And up he goes, like a helicopter!

act-dancer-2-enter = The dancer puts on her tap shoes.
act-dancer-2-question = Who comes to dance with her?
act-dancer-2-option-mouse = mice
    .hear = mice, mouse
act-dancer-2-mouse = The mice tap along on their tiny toes.
act-dancer-2-mouse-2 = They even tap on top of her head!
act-dancer-2-option-pony = a pony
    .hear = pony, horse, horsey
act-dancer-2-pony = The pony taps with all four hooves.
act-dancer-2-pony-2 = Then he dances backwards, and wiggles his bottom!
act-dancer-2-option-caterpillar = a caterpillar
    .hear = caterpillar, worm
act-dancer-2-caterpillar = The caterpillar has a shoe on every foot!
act-dancer-2-caterpillar-2 = She taps so fast that she turns into a butterfly.

act-dancer-3-enter = The dancer takes a great big leap, high into the air.
act-dancer-3-question = What shall she ride down on?
act-dancer-3-option-snowflake = a snowflake
    .hear = snowflake, snow
act-dancer-3-snowflake = She floats down on a snowflake, ever so softly.
act-dancer-3-snowflake-2 = And now it's snowing in the tent!
act-dancer-3-option-rainbow = a rainbow
    .hear = rainbow
act-dancer-3-rainbow = Whee! She slides all the way down the rainbow.
act-dancer-3-rainbow-2 = Now she has a rainbow skirt!
act-dancer-3-option-bed = a bed
    .hear = bed
act-dancer-3-bed = A flying bed catches her. How cosy!
act-dancer-3-bed-2 = It rocks her gently down to the ground. Night, night!

## Football

act-football-1-enter = The match begins! The smallest player runs up to the goal.
act-football-1-question = What shall she play with?
act-football-1-option-ball = a ball
    .hear = ball, football
act-football-1-ball = She kicks the ball so hard that her boots fly too.
act-football-1-ball-2 = They all land in the goal!
act-football-1-option-pillow = a pillow
    .hear = pillow, cushion
act-football-1-pillow = The pillow flies, and the goalie catches it.
act-football-1-pillow-2 = It's so soft that he falls asleep. Shh! Goal!
act-football-1-option-melon = a watermelon
    .hear = watermelon, melon
act-football-1-melon = How heavy! She rolls the watermelon into the goal.
act-football-1-melon-2 = It pops open, and everyone gets a slice!

act-football-2-enter = The team needs another player. Here comes someone!
act-football-2-question = Who can it be?
act-football-2-option-puppy = a puppy
    .hear = puppy, dog, doggy
act-football-2-puppy = The puppy chases the ball.
act-football-2-puppy-2 = He bumps it with his nose. Goal!
act-football-2-puppy-3 = The puppy wins the cup!
act-football-2-option-cow = a cow
    .hear = cow, moo
act-football-2-cow = The cow just munches the grass.
act-football-2-cow-2 = Then she swishes her tail, and the ball flies. Goal! Moo!
act-football-2-option-snail = a snail
    .hear = snail
act-football-2-snail = Slowly, slowly, the snail pushes the ball.
act-football-2-snail-2 = The moon comes up. Everyone yawns.
act-football-2-snail-3 = Goal, at last!

act-football-3-enter = It rains and rains. The ball flies towards the goalie!
act-football-3-question = What shall he catch it with?
act-football-3-option-gloves = gloves
    .hear = gloves, glove, hands
act-football-3-gloves = He dives, right into a puddle.
act-football-3-gloves-2 = He's muddy all over, but the ball is safe in his gloves!
act-football-3-option-umbrella = an umbrella
    .hear = umbrella, brolly
act-football-3-umbrella = The ball bounces off the umbrella, and bumps the cloud away.
act-football-3-umbrella-2 = No more rain. Look, a rainbow!
act-football-3-option-bucket = a bucket
    .hear = bucket, pail
act-football-3-bucket = The ball plops into the bucket.
act-football-3-bucket-2 = Out jumps a duck. She was having a bath in there!

## Riding

act-riding-1-enter = The pony trots through the woods. Something smells good!
act-riding-1-question = What can the pony smell?
act-riding-1-option-cake = cake
    .hear = cake, carrot cake
act-riding-1-cake = She follows her nose, all the way to a picnic.
act-riding-1-cake-2 = There is carrot cake for everyone!
act-riding-1-option-apple = apples
    .hear = apples, apple
act-riding-1-apple = She nudges the tree, and apples tumble down.
act-riding-1-apple-2 = One for her, one for you, one for the hedgehog!
act-riding-1-option-flower = flowers
    .hear = flowers, flower
act-riding-1-flower = The flowers tickle her nose. Atishoo!
act-riding-1-flower-2 = Up flutter three butterflies, and one sits on your helmet.

act-riding-2-enter = The little pony stops at the fence. It's so high!
act-riding-2-question = What will get her over it?
act-riding-2-option-carrot = a carrot
    .hear = carrot, carrots
act-riding-2-carrot = A carrot waits on the other side. You whisper: you can do it!
act-riding-2-carrot-2 = And over she flies! Crunch!
act-riding-2-option-balloon = balloons
    .hear = balloons, balloon
act-riding-2-balloon = The balloons lift her gently over the fence.
act-riding-2-balloon-2 = A bird stops and stares. He has never seen a pony fly!
act-riding-2-option-trampoline = a trampoline
    .hear = trampoline, bouncing
act-riding-2-trampoline = She bounces higher and higher, right up into the sky!
act-riding-2-trampoline-2 = Down she comes, wearing a little cloud!

act-riding-3-enter = It's bedtime, but where is the pony?
act-riding-3-question = Where shall we look?
act-riding-3-option-hay = under the hay
    .hear = hay, straw, haystack
act-riding-3-hay = There she is, under the hay, snuggled up with the kitten.
act-riding-3-hay-2 = Good night, pony!
act-riding-3-option-bed = in your bed
    .hear = bed, my bed
act-riding-3-bed = There she is, in your bed!
act-riding-3-bed-2 = She has even borrowed your socks. Good night, pony!
act-riding-3-option-tractor = behind the tractor
    .hear = tractor
act-riding-3-tractor = There she is! She is too sleepy to walk.
act-riding-3-tractor-2 = So the tractor takes her home. Good night, pony!

## Swimming

act-swimming-1-enter = Up the ladder you go, to the big slide!
act-swimming-1-question = Who will slide down after you?
act-swimming-1-option-hippo = a hippo
    .hear = hippo, hippopotamus
act-swimming-1-hippo = Down you go, and here comes the hippo!
act-swimming-1-hippo-2 = What a splash! Even the sun gets wet.
act-swimming-1-option-penguin = a penguin
    .hear = penguin
act-swimming-1-penguin = The penguin whizzes down on his tummy.
act-swimming-1-penguin-2 = He zooms right round the sun, and into your arms!
act-swimming-1-option-mouse = a mouse
    .hear = mouse, mousie
act-swimming-1-mouse = The mouse shouts: look out, here comes a giant splash!
act-swimming-1-mouse-2 = Plip! It's one tiny drop.
act-swimming-1-mouse-3 = Well done, mouse!

act-swimming-2-enter = The rubber duck wants a race across the pool.
act-swimming-2-question = What will make you go fast?
act-swimming-2-option-flippers = flippers
    .hear = flippers, flipper, fins
act-swimming-2-flippers = You kick your flippers, and the duck paddles her feet.
act-swimming-2-flippers-2 = You both get there together!
act-swimming-2-option-boat = a boat
    .hear = boat, ship, sailing boat
act-swimming-2-boat = Your boat needs wind, so the duck flaps her wings.
act-swimming-2-boat-2 = Off you sail. Quick, duck, hop on!
act-swimming-2-option-whale = a whale
    .hear = whale, big fish
act-swimming-2-whale = The whale carries you both across.
act-swimming-2-whale-2 = Then he blows a fountain, and the duck dances on top!

act-swimming-3-enter = You put on your goggles, and peep under the water.
act-swimming-3-question = What do you find down there?
act-swimming-3-option-key = a key
    .hear = key, keys
act-swimming-3-key = It's a golden key, for a mermaid's door.
act-swimming-3-key-2 = Here she comes! Now she can go home.
act-swimming-3-option-sock = a sock
    .hear = sock, socks
act-swimming-3-sock = It's a soggy sock. Whose can it be?
act-swimming-3-sock-2 = It belongs to the octopus! Now all eight feet are warm.
act-swimming-3-option-crown = a crown
    .hear = crown
act-swimming-3-crown = The crown is just right for the duck.
act-swimming-3-crown-2 = All the fish jump for their new queen!

## Drawing

act-drawing-1-enter = Here is some fresh paper. Your brush is magic!
act-drawing-1-question = What shall we paint?
act-drawing-1-option-bird = a bird
    .hear = bird, birdie
act-drawing-1-bird = You paint a little bird. It blinks, and flaps its wings.
act-drawing-1-bird-2 = It flies right off the paper!
act-drawing-1-option-fish = a fish
    .hear = fish, fishy
act-drawing-1-fish = You paint a fish. But where is the water?
act-drawing-1-fish-2 = It jumps into the blue paint, and blows bubbles!
act-drawing-1-option-snowman = a snowman
    .hear = snowman, snow
act-drawing-1-snowman = You paint a snowman. His carrot nose tickles. Atishoo!
act-drawing-1-snowman-2 = Now it's snowing all over the room!

act-drawing-2-enter = Oops, the paints tip over!
act-drawing-2-question = Who comes walking through them?
act-drawing-2-option-cat = a cat
    .hear = cat, kitty, kitten
act-drawing-2-cat = The cat tiptoes right through the paint.
act-drawing-2-cat-2 = She paints a rainbow with her paws!
act-drawing-2-option-sheep = a sheep
    .hear = sheep, lamb, baa
act-drawing-2-sheep = The sheep rolls in the paint, and gets all spotty.
act-drawing-2-sheep-2 = She shakes herself. Now you are spotty too!
act-drawing-2-option-hen = a chicken
    .hear = chicken, hen
act-drawing-2-hen = The chicken sits down in the paint. Cluck, cluck!
act-drawing-2-hen-2 = She lays an egg with spots of every colour!

act-drawing-3-enter = Take your chalk. We are going on a trip!
act-drawing-3-question = What shall we ride in?
act-drawing-3-option-rocket = a rocket
    .hear = rocket, spaceship
act-drawing-3-rocket = You draw a rocket. Three, two, one!
act-drawing-3-rocket-2 = Off to the moon, and home in time for tea.
act-drawing-3-option-train = a train
    .hear = train, choo choo
act-drawing-3-train = You draw a train. All aboard!
act-drawing-3-train-2 = It chugs round the room, and puffs out balloons!
act-drawing-3-option-boat = a boat
    .hear = boat, ship
act-drawing-3-boat = You draw a boat, and the floor turns into the sea.
act-drawing-3-boat-2 = Off you sail, and a whale waves hello!
