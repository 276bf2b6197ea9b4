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
