### German: the hobby game and practice by ear.

say-hobby-rules = Hüpf los und finde { NAME($pieces) } Sachen für dein Hobby, dann gewinnst du!
say-practice-rules = Für jede richtige Antwort gibt es ein Teil für dein Bild.

## Questions

say-hobby-ask-hobbies = Wähl dein Hobby: { $options }?
say-hobby-ask-quiz = Du findest { NAME($motif, form: "a-acc") }. Wozu gehört das: { $options }?
    .b = Schau mal, { NAME($motif, form: "a") }! { $options }?
    .c = Oh, { NAME($motif, form: "a") }! Wozu passt das: { $options }?
retry-hobby-ask-quiz = { $motif-hint } Also: { $options }?
say-hobby-ask-pick = Such ein Teil für dein Bild aus: { $options }?
    .b = Du darfst dir ein Teil wünschen: { $options }?
say-cup = ein Blick unter einen Pokal
say-hobby-ask-cup = Welcher passt zu deinem Bild: { $options }?
say-practice-ask-hobby = Welches Bild puzzeln wir: { $options }?
say-practice-ask-pair = Was gehört zum { NAME($hobby) }: { $options }?
    .b = Was passt zum { NAME($hobby) }: { $options }?
    .c = Was ist beim { NAME($hobby) } dabei: { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

## Number questions

say-hobby-ask-next = Hüpf mit: { COUNT(1, $before) }, und dann?
    .b = Zähl deine Hüpfer: { COUNT(1, $before) }, und dann?
retry-hobby-ask-next = Was kommt nach der { NAME($before, form: "noun") }?
say-hobby-ask-sum = Du hüpfst { NAME($a, form: "times") } und noch { NAME($b, form: "times") }. Wie viel ist { NAME($a) } und { NAME($b) }?
retry-hobby-ask-sum = { NAME($a) }, und noch { NAME($b) } dazu. Wie viele sind das?
say-hobby-ask-difference = { NAME($a) } Hüpfer, { NAME($b, form: "acc") } hast du schon. Wie viel ist { NAME($a) } weniger { NAME($b) }?
retry-hobby-ask-difference = Zeig { NAME($a) } Finger und versteck { NAME($b, form: "acc") }. Wie viele bleiben?

## What the child needs

say-hobby-needs =
    { NAME($who) } braucht noch { $count ->
        [one] ein Teil
       *[other] { NAME($count) } Teile
    } fürs { NAME($hobby, form: "picture") }.
say-hobby-needs-you =
    Du brauchst noch { $count ->
        [one] ein Teil
       *[other] { NAME($count) } Teile
    } fürs { NAME($hobby, form: "picture") }.
say-hobby-hope = Mit einer { NAME($pips, form: "noun") } findet { NAME($who) } { NAME($motif, form: "acc") }.
say-hobby-hope-you = Mit einer { NAME($pips, form: "noun") } findest du { NAME($motif, form: "acc") }!

## The start

say-hobby-plays = { NAME($who) } hat { NAME($hobbies) }.
say-hobby-plays-you = Du hast { NAME($hobbies) }.
say-hobby-plays-me = Ich habe { NAME($hobbies) }.

## The roll

say-hobby-rolled = { NAME($who) } würfelt eine { NAME($pips, form: "noun") }.
say-hobby-rolled-you =
    { $pips ->
        [one] Ein Hüpfer!
       *[other] { NAME($pips) } Hüpfer! { COUNT(1, $pips) }.
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) } würfelt den Glückspokal!
say-hobby-rolled-cup-you = Der Glückspokal!
say-hobby-rolled-cup-me = { "" }

## The walk

say-hobby-blocked = Kein Platz frei, also bleibt { NAME($who) } stehen.
say-hobby-blocked-you = Kein Platz frei, also bleibst du stehen.
say-hobby-blocked-me = Kein Platz für mich, ich bleibe stehen.
say-hobby-stopped-short = Hoppla, da steht schon { NAME($others) }.
say-hobby-stopped-short-with-me = Hoppla, da stehe ich schon.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = Hier liegt nichts!
say-hobby-gap-me = Ich würfle eine { NAME($pips, form: "noun") } und finde nichts.
say-hobby-lucky-gap = Hier war mal ein Pokal. Das bringt Glück!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

## A motif, with no quiz

say-hobby-count =
    { $count ->
        [one] Dein erstes Teil.
       *[other] Jetzt hast du { NAME($count) } Teile.
    }
say-hobby-count-me =
    { $count ->
        [one] mein erstes Teil!
       *[other] schon { NAME($count) } Teile für mich!
    }
say-hobby-took = { NAME($motif) }: ein Teil fürs { NAME($hobby, form: "picture") }!
    .b = Ein neues Teil: { NAME($motif) }!
say-hobby-took-you = { NAME($motif) }! { say-hobby-count }
say-hobby-took-me = Ich bekomme { NAME($motif, form: "acc") }: { say-hobby-count-me }
say-hobby-not-yours = { NAME($motif, form: "a") }: Das gehört zum { NAME($hobby) }.
say-hobby-not-yours-me = Ich würfle eine { NAME($pips, form: "noun") } und finde { NAME($motif, form: "a-acc") }: nichts für mich.
    .b = Mit meiner { NAME($pips, form: "noun") } finde ich { NAME($motif, form: "a-acc") }: kein Teil für mich.

## The quiz

say-hobby-quiz-won = { NAME($motif) }: Das gibt ein Teil!
say-hobby-quiz-won-you = Ja! Ein Stern, und ein Teil für dein Bild! { say-hobby-count }
    .b = Richtig! Du bekommst einen Stern und { NAME($motif, form: "acc") }! { say-hobby-count }
say-hobby-quiz-won-helped = Dein Bild bekommt { NAME($motif, form: "acc") }! { say-hobby-count }
say-hobby-quiz-won-me = Ich würfle eine { NAME($pips, form: "noun") } und finde { NAME($motif, form: "a-acc") }: { say-hobby-count-me }
    .b = Ich finde { NAME($motif, form: "acc") }: { say-hobby-count-me }
say-hobby-quiz-right = { NAME($motif, form: "a") }: Das gehört zum { NAME($hobby) } und bleibt liegen.
say-hobby-quiz-right-you = Ja, ein Stern für dich! Es ist nicht dein Hobby, also bleibt es liegen.
    .b = Richtig, ein Stern! Das lassen wir fürs { NAME($hobby, form: "picture") } liegen.
    .c = Prima, ein Stern! Das bleibt beim { NAME($hobby) }.
say-hobby-quiz-right-helped = Du findest { NAME($motif, form: "a-acc") }. Das ist nichts für dein Hobby.
    .b = Schau, { NAME($motif, form: "a") }! Das gehört zum { NAME($hobby) }.
    .c = Du findest { NAME($motif, form: "a-acc") }, aber so was sammelst du nicht.
say-hobby-quiz-right-me = Ich würfle eine { NAME($pips, form: "noun") } und finde { NAME($motif, form: "a-acc") }: nichts für mich.
    .b = Mit meiner { NAME($pips, form: "noun") } finde ich { NAME($motif, form: "a-acc") }: kein Teil für mich.
    .c = Ich finde { NAME($motif, form: "a-acc") }, aber so was gehört zum { NAME($hobby) }.
say-hobby-quiz-wrong = Gut probiert! { $motif-hint } Das gehört zum { NAME($hobby) }.
    .b = Fast! { $motif-hint } Also gehört das zum { NAME($hobby) }.
say-hobby-quiz-wrong-me = Ich finde { NAME($motif, form: "acc") } und komme ganz durcheinander!

## A Cup is turned over

say-hobby-cup-won = Unter { NAME($cup, form: "dat") } steckt ein Teil vom { NAME($hobby, form: "picture") }. Das passt!
say-hobby-cup-won-you = Unter { NAME($cup, form: "dat") } steckt ein Teil vom { NAME($hobby, form: "picture") }! { say-hobby-count }
say-hobby-cup-won-me = Ich schaue unter { NAME($cup, form: "acc") }: { say-hobby-count-me }
say-hobby-cup-missed = Unter { NAME($cup, form: "dat") } steckt ein Teil vom { NAME($hobby, form: "picture") }. Das bleibt liegen.
    .b = Unter { NAME($cup, form: "dat") } liegt ein Teil vom { NAME($hobby, form: "picture") }. Gut merken!
say-hobby-cup-missed-me = Ich schaue unter { NAME($cup, form: "acc") }: { NAME($hobby) }, nichts für mich.
    .b = Unter { NAME($cup, form: "dat") } finde ich ein Teil vom { NAME($hobby, form: "picture") }, das brauche ich nicht.

## The picture

say-hobby-one-to-go = Jetzt fehlt nur noch ein Teil!
say-hobby-one-to-go-me = Mir fehlt nur noch eins!
say-hobby-finished = Hurra, das { NAME($hobby, form: "picture") } ist fertig!
say-hobby-has =
    { NAME($who) } hat { $count ->
        [0] noch kein Teil
        [one] ein Teil
       *[other] { NAME($count) } Teile
    } vom { NAME($hobby, form: "picture") }.
say-hobby-has-you =
    Du hast { $count ->
        [0] noch kein Teil
        [one] ein Teil
       *[other] { NAME($count) } Teile
    } vom { NAME($hobby, form: "picture") }.
say-hobby-has-me =
    Ich habe { $count ->
        [0] noch kein Teil
        [one] ein Teil
       *[other] { NAME($count) } Teile
    } vom { NAME($hobby, form: "picture") }.
say-hobby-template = Zum { NAME($hobby) } gehören zum Beispiel { NAME($some) }.

## Practice

say-practice-begun = { "" }
say-practice-found = Ja! Ein Stern für dich! Das ist Teil Nummer { NAME($count) }.
    .b = Prima! Ein Stern, und Teil Nummer { NAME($count) }!
    .c = Richtig! { $motif-hint } Das ist Teil Nummer { NAME($count) }.
say-practice-found-helped = { $motif-hint } Das ist Teil Nummer { NAME($count) }.
say-practice-missed = Gut probiert! Wir brauchen { NAME($motif, form: "acc") }. { $motif-hint }
    .b = Fast! Wir suchen { NAME($motif, form: "acc") }. { $motif-hint }
say-practice-finished = Und das letzte Teil schenke ich dir. Hurra, dein { NAME($hobby, form: "picture") } ist fertig!

## Hints

hint-football = Denk ans Kicken und Toreschießen.
    .b = Was siehst du auf dem Sportplatz?
    .c = Was gibt es im Stadion?
hint-riding = Denk an Pferde.
    .b = Was siehst du auf dem Ponyhof?
    .c = Denk an hopp, hopp, hopp, im Galopp.
hint-swimming = Denk ans Planschen.
    .b = Was davon wird nass?
    .c = Denk an einen Tag im Freibad.
hint-drawing = Denk an ein schönes buntes Bild.
    .b = Was liegt auf dem Basteltisch?
    .c = Denk an Striche und Krickelkrakel.

hint-ball = Den Ball kickst du über den Rasen.
hint-goal = Ins Tor schießt du den Ball.
hint-whistle = In die Trillerpfeife pustet der Schiedsrichter.
hint-shirt = Ein Trikot trägst du beim Kicken.
hint-boots = Mit diesen Schuhen schießt du Tore.
hint-flag = Die Fahne steht an der Ecke vom Spielfeld.
hint-gloves = Mit den Handschuhen fängt der Torwart den Ball.
hint-team = Eine Mannschaft schießt zusammen Tore.

hint-pony = Auf dem Pony sitzt du und trabst los.
hint-saddle = Der Sattel kommt aufs Pferd.
hint-carrot = Pferde knabbern gern Karotten.
hint-horseshoe = Das Hufeisen ist der Schuh vom Pferd.
hint-hay = Pferde fressen Heu.
hint-barn = In der Scheune schläft das Pony.
hint-helmet = Den Helm trägst du auf dem Pony.
hint-fence = Über die Hürde springt das Pony.

hint-pool = Im Schwimmbad kannst du planschen.
hint-towel = Mit dem Handtuch trocknest du dich nach dem Planschen ab.
hint-goggles = Mit der Taucherbrille siehst du unter Wasser.
hint-swimsuit = Einen Badeanzug trägt man im Wasser.
hint-flippers = Mit Flossen bist du so flink wie ein Fisch.
hint-duck = Die Quietscheente schaukelt auf dem Wasser.
hint-armbands = Schwimmflügel halten dich über Wasser.
hint-slide = Von der Rutsche saust du ins Wasser, platsch!

hint-crayon = Mit dem Wachsmaler wird dein Bild bunt.
hint-pencil = Der Bleistift macht Striche aufs Papier.
hint-brush = Mit dem Pinsel tupfst du Farbe aufs Bild.
hint-paper = Aufs Papier kommt dein Bild.
hint-paints = Farben machen dein Bild bunt.
hint-chalk = Mit Kreide machst du Bilder auf die Tafel.
hint-eraser = Der Radiergummi rubbelt Striche wieder weg.
hint-marker = Der Filzstift macht dicke, bunte Striche.
