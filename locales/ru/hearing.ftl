### What a recogniser needs to know about the language's spelling.
### The English file describes each list.

hearing-articles = {""}
hearing-numbers =
    ноль, один, два, три, четыре, пять, шесть, семь, восемь, девять, десять,
    одиннадцать, двенадцать, тринадцать, четырнадцать, пятнадцать, шестнадцать, семнадцать,
    восемнадцать, девятнадцать, двадцать
hearing-spellings = {""}
hearing-guesses = {""}

hearing-greetings = привет
