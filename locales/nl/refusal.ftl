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
refusal-unrelated = koekie monster, monster truck, monster trucks

lone-words =
    ik, ikke, jij, wij, oké, okay, tuurlijk, klaar, start, wat, spelen, hetzelfde, anders, ander,
    andere, nieuw, snel, klein, groot, dag, terug, beter, alleen, mama, papa, mamma, pappa, mammie,
    pappie, mam, oma, opa
# Not "kan", which would let the "ik" of "ik kan mama niet vinden" count as an answer.
company-words =
    ik, ikke, mij, me, mijn, je, jij, we, het, de, een, die, dat, dit, er, is, ben, zijn, heb, heeft,
    wil, wilt, mag, moet, ga, gaan, doe, doen, denk, en, dan, ook, nu, nou, nog, al, weer, wel, zo,
    eens, even, echt, gewoon, heel, helemaal, hoor, graag, alsjeblieft, eh, uh, o, oh, hé, ja, nee,
    aan, voor, met, naar, bij, toe, iets, iemand, kind, meer, spel, spelletje, beurt, kom, komen,
    hier, waar, mis, nodig, roepen, halen, zoek, gaat
