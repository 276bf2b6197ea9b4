### Words with which a player refuses an option, in speech or in writing.
### The English file describes each list.

refusal-before = geen, zonder, behalve, noch, in plaats van, haat
refusal-directly-before = {""}
refusal-after = nee, neen
refusal-either-side = niet, nooit
refusal-contrast = maar, want, omdat
refusal-alternative = of
refusal-harmless =
    waarom niet, weet niet, weet het niet, weet ik niet, geen idee, maakt niet uit
