### What a recogniser needs to know about the language's spelling.
### The English file describes each list.

hearing-articles = der, die, das, den, ein, eine
hearing-numbers =
    null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn,
    elf, zwölf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig
hearing-spellings = wal: wahl, hobbys: hobbies
hearing-guesses = {""}

hearing-greetings = hallo, huhu
