### Words with which a player refuses an option, in speech or in writing.
### The English file describes each list.

refusal-before = не, ни, без, кроме, вместо, ненавижу
refusal-directly-before = {""}
refusal-after = нет, неа
refusal-either-side = нельзя, никогда, ненадо, нехочу, не хочу, не надо, не буду, не нравится
refusal-contrast = а, но, потому что
refusal-alternative = или
refusal-harmless = почему бы и нет, почему нет, не знаю, не важно
