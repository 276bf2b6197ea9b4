### German: the hobby game and practice by ear.

say-hobby-rules = Hüpf los und finde { NAME($pieces) } Sachen für dein Hobby, dann gewinnst du!
say-practice-rules = Für jede richtige Antwort gibt es ein Teil für dein Bild.

## Questions

say-hobby-ask-hobbies = Welches Hobby magst du: { $options }?
say-hobby-ask-quiz = Du findest { NAME($motif, form: "a-acc") }. Gehört das { $options }?
    .b = Schau, { NAME($motif, form: "a") }! Passt das { $options }?
    .c = Oh, { NAME($motif, form: "a") }! Gehört das { $options }?
retry-hobby-ask-quiz = { $motif-hint } Gehört das also zum { $options }?
say-hobby-ask-quiz-football = zum Fußball
say-hobby-ask-quiz-riding = zum Reiten
say-hobby-ask-quiz-swimming = zum Schwimmen
say-hobby-ask-quiz-drawing = zum Malen
say-hobby-ask-pick = Was darf's sein: { $options }?
    .b = Was gefällt dir: { $options }?
say-cup = ein Pokal zum Druntergucken
say-hobby-ask-cup = Welche Farbe hat wohl dein Pokal: { $options }?
say-hobby-ask-cup-cup-red = Rot
say-hobby-ask-cup-cup-blue = Blau
say-hobby-ask-cup-cup-green = Grün
say-hobby-ask-cup-cup-yellow = Gelb
say-practice-ask-hobby = Welches Bild wollen wir legen: { $options }?
say-practice-ask-pair = Was gehört zum { NAME($hobby) }: { $options }?
    .b = Was passt zum { NAME($hobby) }: { $options }?
    .c = Was ist beim { NAME($hobby) } dabei: { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

## What the child needs

say-hobby-needs =
    { NAME($who) } braucht noch { $count ->
        [one] ein Teil
       *[other] { NAME($count) } Teile
    } fürs { NAME($hobby, form: "picture") }.
say-hobby-needs-you =
    Deinem { NAME($hobby, form: "picture") } { $count ->
        [one] fehlt noch ein Teil
       *[other] fehlen noch { NAME($count) } Teile
    }.
say-hobby-hope = Mit einer { NAME($pips, form: "noun") } findet { NAME($who) } { NAME($motif, form: "acc") }.
say-hobby-hope-you = Mit einer { NAME($pips, form: "noun") } findest du { NAME($motif, form: "acc") }!

## The start

say-hobby-plays = { NAME($who) } sammelt Sachen zum { NAME($hobbies) }.
say-hobby-plays-you = Du sammelst Sachen zum { NAME($hobbies) }.
say-hobby-plays-me = Ich nehme { NAME($hobbies) }.

## The roll

say-hobby-rolled = { NAME($who) } würfelt eine { NAME($pips, form: "noun") }.
say-hobby-rolled-you =
    { $pips ->
        [one] Ein Hüpfer!
       *[other] { COUNT(1, $pips) } Hüpfer!
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) } würfelt den Glückspokal!
say-hobby-rolled-cup-you = Hurra, der Glückspokal!
say-hobby-rolled-cup-me = { "" }

## The walk

say-hobby-blocked = Da ist kein Platz, also bleibt { NAME($who) } stehen.
say-hobby-blocked-you = Da ist kein Platz, also bleibst du stehen.
say-hobby-blocked-me = { $groan } Für mich ist kein Platz.
say-hobby-stopped-short = Hoppla, da steht schon { NAME($others) }.
say-hobby-stopped-short-with-me = Hoppla, da stehe ich schon.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = Hier liegt nichts!
say-hobby-gap-me = { $groan } Ich finde nichts.
say-hobby-lucky-gap = Hier war ein Pokal, also darfst du etwas aussuchen!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

## A motif, with no quiz

say-hobby-count =
    { $count ->
        [one] Das ist dein erstes Teil.
       *[other] Jetzt hast du { NAME($count) } Teile.
    }
say-hobby-count-me =
    { $count ->
        [one] Das ist mein erstes Teil.
       *[other] Jetzt habe ich { NAME($count) }.
    }
say-hobby-took = { NAME($who) } bekommt { NAME($motif, form: "acc") } fürs { NAME($hobby, form: "picture") }!
    .b = { NAME($who) } nimmt { NAME($motif, form: "acc") } mit!
say-hobby-took-you = Du bekommst { NAME($motif, form: "acc") }! { say-hobby-count }
say-hobby-took-me = { $glad } Ich bekomme { NAME($motif, form: "acc") }. { say-hobby-count-me }
say-hobby-not-yours = Oh, { NAME($motif, form: "a") }! Das gehört zum { NAME($hobby) }.
say-hobby-not-yours-new = { say-hobby-quiz-right-new }
say-hobby-not-yours-me = { NAME($motif, form: "acc") } brauche ich nicht.
    .b = { $groan } Ich finde nur { NAME($motif, form: "a-acc") }.

## The quiz

say-hobby-quiz-won = { NAME($who) } bekommt { NAME($motif, form: "acc") }!
say-hobby-quiz-won-you = Ja, ein Stern! { say-hobby-count }
    .b = Richtig! { say-hobby-count }
say-hobby-quiz-won-helped = Das kommt in dein Bild! { say-hobby-count }
say-hobby-quiz-won-me = { $glad } Ich finde { NAME($motif, form: "acc") }. { say-hobby-count-me }
    .b = { $glad } Ich bekomme { NAME($motif, form: "acc") }!
say-hobby-quiz-right = Oh, { NAME($motif, form: "a") }! Das gehört zum { NAME($hobby) } und bleibt liegen.
say-hobby-quiz-right-you = Ja, das gibt einen Stern!
    .b = Richtig! Hier ist dein Stern.
    .c = Prima, das gibt einen Stern!
say-hobby-quiz-right-helped = Das lassen wir fürs { NAME($hobby, form: "picture") } liegen.
say-hobby-quiz-right-unasked = Du findest { NAME($motif, form: "a-acc") } fürs { NAME($hobby, form: "picture") }.
    .b = Schau, { NAME($motif, form: "a") }! Das gehört zum { NAME($hobby) }.
say-hobby-quiz-right-new = Du entdeckst { NAME($motif, form: "a-acc") }! { $motif-hint }
    .b = Oh, { NAME($motif, form: "a") }! { $motif-hint }
say-hobby-quiz-right-me = { NAME($motif, form: "acc") } brauche ich nicht.
    .b = Ich finde nur { NAME($motif, form: "a-acc") }.
    .c = { $groan } Das brauche ich nicht.
say-hobby-quiz-wrong = Nicht ganz! { $motif-hint } Das gehört zum { NAME($hobby) }.
    .b = Fast! { $motif-hint } Also gehört das zum { NAME($hobby) }.
say-hobby-quiz-wrong-me = Ich finde { NAME($motif, form: "acc") } und komme ganz durcheinander!

## A Cup is turned over

say-hobby-cup-won = Unter { NAME($cup, form: "dat") } steckt ein Teil vom { NAME($hobby, form: "picture") }. Das passt!
say-hobby-cup-won-you = Unter { NAME($cup, form: "dat") } steckt dein Teil! { say-hobby-count }
say-hobby-cup-won-me = { $glad } Unter { NAME($cup, form: "dat") } steckt mein Teil!
say-hobby-cup-missed = { NAME($cup) } gehört zum { NAME($hobby) }.
    .b = { NAME($cup) } gehört zum { NAME($hobby) }. Merk's dir!
say-hobby-cup-missed-me = { $groan } { NAME($cup) } gehört zum { NAME($hobby) }.

## The picture

say-hobby-one-to-go = Dir fehlt noch eins!
say-hobby-one-to-go-me = Mir fehlt noch eins!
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
say-practice-found = Ja! Du bekommst einen Stern. Das ist Teil Nummer { NAME($count) }.
    .b = Prima, das gibt einen Stern! Das ist Teil Nummer { NAME($count) }.
    .c = Richtig! { $motif-hint } Das ist Teil Nummer { NAME($count) }.
say-practice-found-helped = { $motif-hint } Das ist Teil Nummer { NAME($count) }.
say-practice-missed = Nicht ganz! Wir brauchen { NAME($motif, form: "acc") }. { $motif-hint }
    .b = Fast! Wir suchen { NAME($motif, form: "acc") }. { $motif-hint }
say-practice-finished = Und das letzte Teil schenke ich dir. Hurra, dein { NAME($hobby, form: "picture") } ist fertig!

## Im Familienspiel

say-hobby-building = { NAME($who) } sammelt Sachen zum { NAME($hobby) }.
    .b = { NAME($who) } legt das { NAME($hobby, form: "picture") }.
    .c = { say-hobby-has }
say-hobby-building-you = Du sammelst Sachen zum { NAME($hobby) }.
    .b = Dein { NAME($hobby, form: "picture") } wartet schon auf dich.
    .c = { say-hobby-has-you }
say-hobby-stopped-short-theirs = { "" }
say-hobby-gap-theirs = Da findet { NAME($who) } nichts.
say-hobby-lucky-gap-theirs = Ein Glücksfeld! { NAME($who) } darf etwas aussuchen.
say-hobby-took-theirs = { NAME($who) } bekommt { NAME($motif, form: "acc") } fürs { NAME($hobby, form: "picture") }!
    .b = { NAME($who) } findet { NAME($motif, form: "acc") }. Das passt!
    .c = { NAME($who) } nimmt { NAME($motif, form: "acc") } mit!
say-hobby-not-yours-theirs = { NAME($who) } findet { NAME($motif, form: "a-acc") }, aber das gehört zum { NAME($hobby) }.
    .b = Hüpf, hüpf! { NAME($who) } lässt { NAME($motif, form: "acc") } liegen.
    .c = { NAME($who) } kann { NAME($motif, form: "acc") } nicht brauchen.
say-hobby-quiz-won-theirs = { say-hobby-took-theirs }
    .b = { say-hobby-took-theirs.b }
    .c = { say-hobby-took-theirs.c }
say-hobby-quiz-right-theirs = { say-hobby-not-yours-theirs }
    .b = { say-hobby-not-yours-theirs.b }
    .c = { say-hobby-not-yours-theirs.c }
say-hobby-quiz-wrong-theirs = { NAME($who) } findet { NAME($motif, form: "a-acc") }, bekommt aber diesmal kein Teil.
say-hobby-quiz-won-unasked = { say-hobby-took-you }
say-hobby-quiz-wrong-unasked = Du findest { NAME($motif, form: "a-acc") }, aber diesmal gibt es kein Teil.
say-hobby-cup-won-theirs = { NAME($who) } guckt unter { NAME($cup, form: "acc") } und bekommt ein Teil!
say-hobby-cup-missed-theirs = { NAME($who) } guckt unter { NAME($cup, form: "acc") }. Der gehört zum { NAME($hobby) }.
say-hobby-one-to-go-theirs = { NAME($who) } braucht nur noch eins!
say-hobby-finished-theirs = Hurra, { NAME($who) } hat das { NAME($hobby, form: "picture") } fertig!
say-practice-found-unasked = Du bekommst { NAME($motif, form: "acc") }! Das ist Teil Nummer { NAME($count) }.
say-practice-missed-unasked = Wir suchen noch { NAME($motif, form: "acc") }.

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
hint-team = In einer Mannschaft kicken alle zusammen.

hint-pony = Auf dem Pony sitzt du und trabst los.
hint-saddle = Der Sattel kommt aufs Pferd.
hint-carrot = Pferde knabbern gern Karotten.
hint-horseshoe = Das Hufeisen ist der Schuh vom Pferd.
hint-hay = Pferde fressen Heu.
hint-barn = In der Scheune schläft das Pony.
hint-helmet = Den Helm trägst du auf dem Pony.
hint-fence = Über die Hürde springt das Pony.

hint-pool = Im Schwimmbad kannst du planschen.
hint-towel = Nach dem Planschen brauchst du ein Handtuch.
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
hint-chalk = Mit Kreide kritzelst du auf die Tafel.
hint-eraser = Der Radiergummi rubbelt Striche wieder weg.
hint-marker = Der Filzstift macht dicke, bunte Striche.
