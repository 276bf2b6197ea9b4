### Who is playing, real dice and the album. See spoken.ftl for how these work.
###
### A child's $who is their animal, or the name that a parent gave: say it with NAME(). A child may
### be a girl or a boy. Two children may share a sentence, so avoid "you" forms that need to know.

## Who is playing. The options are in answers.ftl.

say-ask-players = Who is playing: { $options }?
say-ask-children = How many are playing: { $options }?
# The options are remembered children, and somebody new. `first` and `next` are for a group.
say-ask-who = Who are you: { $options }?
say-ask-who-first = One at a time! Who are you: { $options }?
say-ask-who-next = And who else: { $options }?
say-ask-animal = Which animal do you want to be: { $options }?
say-ask-animal-first = One at a time! Which animal do you want to be: { $options }?
say-ask-animal-next = Who's next? Which animal do you want to be: { $options }?
# Somebody said "I want to be the rabbit" at another question, which is then asked again.
say-animal-wanted = Ooh, { NAME($animal) }!
# Somebody named a remembered child's animal, and may only want to have it.
say-ask-is-it-you = { NAME($who, form: "call") }, is that you?
retry-ask-is-it-you = Are you { NAME($who) }? Yes, or no?
say-ask-whose-wish = Who wants to be { NAME($animal) }: { $options }?
say-new-animal = You are { NAME($animal) }.
# The animal is that of one of several children who are playing.
say-animal-here = Yes, { NAME($animal) } is playing!
say-animal-taken = Somebody is { NAME($animal) } already.
# $all is ready text: the animals, as children are addressed.
say-greet = Hello, { $all }!
say-greet-named = Hello, { NAME($who, form: "call") } { NAME($animal) }!

## Real dice. $dice is how many there are, and $faces what the child has said.

say-ask-throw = Throw the dice! What did you get?
    .b = { $dice ->
        [one] Off you go! What does it show?
       *[other] Off you go! What do they show?
    }
    .c = Roll, and tell me what you get!
retry-ask-throw = { $dice ->
        [one] Count the dots. How many are there?
       *[other] Count the dots on one of your dice. How many are there?
    }
say-ask-other-die = { NAME($faces) }. And the other one?
retry-ask-other-die = How many dots are on the other one?
say-ask-throw-right = { NAME($faces) }, yes?
    .b = { NAME($faces) }. Is that right?
retry-ask-throw-right = Did you get { NAME($faces) }? Yes, or no?
say-throw-wrong = Oops! Let's look again.
say-ask-throw-again = What did you get?
retry-ask-throw-again = How many dots can you see?

## The album. $subject is one artist or hobby, and $subjects one or several. Never plead or count
## days: it only says what there is.

say-surprise = And now, a surprise for your album!
say-no-album = First tell me who is playing. Then we can look at your album.
say-album-stars =
    { NAME($who, form: "call") }, { $stars ->
        [0] here is your album.
        [one] you have one star!
       *[other] you have { NAME($stars) } stars!
    }
# The options are subjects from the album, the child's circus, and "keep playing".
say-ask-encore = What would you like: { $options }?

say-album-artists = You have seen { NAME($subjects) }.
say-album-artists-missing = Your album still has room for { NAME($subjects) }.
say-album-artists-more = { NAME($subject) } has another trick to show you one day.
say-album-artists-full = You know all the circus tricks!
say-album-artists-last = Last time we saw { NAME($subject) }.

say-album-pictures = You have stories about { NAME($subjects) }.
say-album-pictures-missing = Your album still has room for stories about { NAME($subjects) }.
say-album-pictures-more = There is another story about { NAME($subject) } to find.
say-album-pictures-full = You know all the stories!
say-album-pictures-last = Last time we had a story about { NAME($subject) }.

## Printed for the grown-up by `rollalong children`. Leave commands in `backticks`, and $level, as
## they are.

children-none = No child has played yet. A child picks an animal at their first game, or you can run `rollalong children add NAME`.
children-removed = { $name } is erased.
# Where that differs from the name as it is written.
children-said-as = The game says: { $name }
children-level-adapts = Level: { $level }, which adapts
children-level-fixed = Level: { $level }, which you have fixed
children-album = Stars: { $stars }. Acts and stories: { $acts } of { $of }
children-circus = Their own circus: { NAME($attractions) }
children-language = Language: { $language }
children-minutes = Minutes a day: { $minutes }
children-no-limit = Minutes a day: no limit
children-bedtime = Bedtime: { $hours }
children-captions = Captions: on
children-games = { $game }, games finished: { $count }
children-topic-count = Counting: { $right } right of { $given }
children-topic-add = Adding: { $right } right of { $given }
children-topic-subtract = Taking away: { $right } right of { $given }
# $kind is one kind of number question.
children-kind = { NAME($kind) }: { $right } right of the last { $given }
children-topic-quiz = Matching things to hobbies: { $right } right of { $given }
