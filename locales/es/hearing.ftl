### What a recogniser needs to know about the language's spelling.
### The English file describes each list.

hearing-articles = el, la, los, las, un, una
hearing-numbers =
    cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez,
    once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte
hearing-spellings = {""}
hearing-guesses = {""}

hearing-greetings = hola
