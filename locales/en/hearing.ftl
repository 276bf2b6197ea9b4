### What a recogniser needs to know about the language's spelling.

# Articles that Whisper may run into the next word ("der Sattel" becomes "desatel"), with commas.
# Every phrase is also tried after each of them. Write {""} if there are none.
hearing-articles = {""}

# The numbers from 0 upwards, with commas, which a recogniser may write as digits. If a number has
# several names, put spaces between them.
hearing-numbers =
    zero, one, two, three, four, five, six, seven, eight, nine, ten,
    eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty

# Answer words that a recogniser also writes in another way, as "word: other spelling", with commas.
# Write {""} if there are none.
hearing-spellings =
    armbands: arm bands, bye: by, goodbye: good-bye, hay: hey, okay: OK, poo: pooh,
    someone: some one, something: some thing

# Answer words that Whisper also writes for sounds that it cannot make out, with commas. They give way
# to an option that the question named. Write {""} if there are none.
hearing-guesses = what

# Greetings that a recogniser parts from a name by a comma, as in "Hello, Oma". With commas.
hearing-greetings = hello, hi
