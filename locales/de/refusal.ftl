### Words with which a player refuses an option, in speech or in writing.
### The English file describes each list.

refusal-before = kein, keine, keinen, keinem, weder, ohne, außer, statt, anstatt, hasse
refusal-directly-before = {""}
refusal-after = nein, nee, nö
refusal-either-side = nicht, nich, nie, niemals
refusal-contrast = aber, sondern, weil
refusal-alternative = oder, noch
refusal-harmless = warum nicht, weiß nicht, weiß ich nicht, keine Ahnung
