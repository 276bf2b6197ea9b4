### The computer's characters. Each animal has its own pitch of voice, and its own way of talking.
###
### A character is never unkind: it does not gloat, sulk or tease, and it is glad for the child.
### These lines come in every round, so keep them very short. Attributes are other wordings.
###
### - `meet` begins a game, and gives its name. Choose one that few children have.
### - `turn` says that it is its turn, and `hope` sometimes follows, before its roll in any game.
### - `groan` and `glad` are exclamations of one or two words, which its news gets as $groan and $glad.
### - `cheer` follows a child's piece now and then, and `bravo` a child's win.

## The lion is grand, and soft at heart.

say-lion-meet = Roar! I am Rumble the lion.
say-lion-turn = My turn!
    .b = Now it's my turn!
say-lion-hope = Be brave, little dice!
    .b = My paws are crossed.
say-lion-groan = Oh, whiskers!
    .b = Grumble, grumble.
say-lion-glad = Roar!
    .b = Splendid!
say-lion-cheer = That deserves a roar!
    .b = You are magnificent!
say-lion-bravo = I bow to you. Well played!

## The rabbit is quick, and easily excited.

say-rabbit-meet = Hop, hop! I am Nibbles the rabbit.
say-rabbit-turn = My turn!
    .b = Ooh, my turn!
say-rabbit-hope = My nose is twitching!
    .b = Come on, lucky ears!
say-rabbit-groan = Oh, carrots!
    .b = Floppy ears!
say-rabbit-glad = Yippee!
    .b = Hoppity!
say-rabbit-cheer = I'm hopping for you!
    .b = Ooh, lucky you!
say-rabbit-bravo = You did it! I could hop all day!

## The frog is a joker.

say-frog-meet = Ribbit! I am Puddle the frog.
say-frog-turn = My turn!
    .b = Ribbit, my turn!
say-frog-hope = Jump, dice, jump!
    .b = I'm wiggling my toes.
say-frog-groan = Oh, mud!
    .b = Croak.
say-frog-glad = Splish, splash!
    .b = Wahoo!
say-frog-cheer = That's worth a splash!
    .b = I'm jumping for joy!
say-frog-bravo = Three big ribbits for you!

## The panda is sleepy, and takes things calmly.

say-panda-meet = Yawn! I am Dumpling the panda.
say-panda-turn = My turn!
    .b = Oh, my turn?
say-panda-hope = I'll make a sleepy wish.
    .b = Roll gently, little dice.
say-panda-groan = Oh, bamboo.
    .b = Never mind.
say-panda-glad = How lovely!
    .b = Mmm, nice!
say-panda-cheer = Here's a panda hug!
    .b = That woke me up!
say-panda-bravo = I'm so happy for you!

## The monkey is silly.

say-monkey-meet = Ooh, ooh! I am Coconut the monkey.
say-monkey-turn = My turn!
    .b = Wheee, my turn!
say-monkey-hope = I'm wishing upside down!
    .b = My tail is crossed!
say-monkey-groan = Oh, bananas!
    .b = Oopsie!
say-monkey-glad = Whoopee!
    .b = Ta-da!
say-monkey-cheer = I'm clapping my feet!
    .b = That deserves a somersault!
say-monkey-bravo = You get my very best banana!

## The elephant is gentle, and very polite.

say-elephant-meet = Toot! I am Tuba the elephant.
say-elephant-turn = My turn!
    .b = My turn, please.
say-elephant-hope = Please be kind, dice.
    .b = I'm curling my trunk.
say-elephant-groan = Oh, peanuts!
    .b = Dear me.
say-elephant-glad = Toot, toot!
    .b = Marvellous!
say-elephant-cheer = My trunk toots for you!
    .b = Well done, my friend!
say-elephant-bravo = Well played! I shall never forget it.
