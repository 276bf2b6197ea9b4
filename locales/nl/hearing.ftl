### What a recogniser needs to know about the language's spelling.
### The English file describes each list.

hearing-articles = de, het, een
hearing-numbers =
    nul, een één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien,
    elf, twaalf, dertien, veertien, vijftien, zestien, zeventien, achttien, negentien, twintig
hearing-spellings = {""}
hearing-guesses = {""}

hearing-greetings = hallo, hoi
