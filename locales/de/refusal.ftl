### Words with which a player refuses an option, and words that are too common to count in other talk.
### The English file describes each list.

refusal-before = kein, keine, keinen, keinem, weder, ohne, außer, statt, anstatt, hasse
refusal-directly-before = {""}
refusal-after = nein, nee, nö
refusal-either-side = nicht, nich, nie, niemals
refusal-contrast = aber, sondern, weil
refusal-alternative = oder, noch
refusal-harmless = warum nicht, weiß nicht, weiß ich nicht, keine Ahnung
refusal-unrelated = monster truck, monster trucks

lone-words =
    ich, los, okay, ok, klar, fertig, weiter, richtig, genau, was, wir, alle, dir, meins, ich hab,
    ich habe, einer, spielen, gleiche, schnell, klein, groß, jetzt, besser, mama, papa, mami, papi,
    mutti, vati, oma, opa, omi, opi

company-words =
    ich, mich, mir, mein, meine, meinen, meiner, meinem, du, dir, wir, uns, es, das, der, die, den,
    dem, ein, eine, einen, bin, bist, ist, sind, und, dann, auch, äh, ähm, oh, o, na, he, hey, also,
    so, bitte, danke, jetzt, nur, ganz, schon, noch, mal, doch, denn, wieder, ja, nein, gut, gern,
    gerne, alles, lass, kann, können, darf, will, wollen, möchte, mag, brauche, brauch, glaube, hab,
    habe, hat, hast, gesagt, geht, geht's, mach, machen, mit, zu, zur, zum, für, was, etwas, spiel,
    spielen, dran, mehr, komm, kommen, her, hier, wo, hol, holen, ruf, rufen, vermisse, schnell
