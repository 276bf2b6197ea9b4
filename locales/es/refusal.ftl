### Words with which a player refuses an option, in speech or in writing.
### The English file describes each list.

refusal-before =
    ni, sin, excepto, salvo, todo menos, cualquiera menos, en vez de, en lugar de, odio
refusal-directly-before = {""}
refusal-after = {""}
refusal-either-side = no, nunca, tampoco, jamás
refusal-contrast = pero, sino, porque
refusal-alternative = o
refusal-harmless = por qué no, cómo no, no sé, no lo sé, no importa
refusal-unrelated = monstruo de las galletas, camión monstruo, me ha dado, me han dado

lone-words =
    yo, ya, vamos, dale, vale, bueno, listo, lista, claro, ok, qué, cómo, ese, esa, este, esta, aquí,
    más, otro, jugar, jugando, nuevo, nueva, grande, pequeño, rápido, medio, ay, mamá, papá, mami,
    papi, mamita, papito, abuela, abuelo, abuelita, abuelito, yaya, mi madre, mi padre
company-words =
    yo, me, mi, tú, te, el, la, lo, los, las, un, una, uno, a, al, de, del, con, y, que, es, soy, estoy,
    está, estás, eso, ese, esa, este, ahí, aquí, eh, ah, oh, ay, oye, pues, bueno, vale, sí, no, ya,
    por, favor, porfa, gracias, ahora, también, solo, mejor, quiero, puedo, necesito, tengo,
    gusta, toca, tiro, voy, vamos, algo, alguien, juego, turno, ven, venga, dónde, llama, busca, extraño
