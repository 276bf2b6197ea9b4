### German: who is playing, real dice and the album.

## Who is playing

say-ask-players = Wer spielt: { $options }?
say-ask-children = Spielst du heute { $options }?
say-ask-who = Wer bist du: { $options }?
say-ask-who-first = Der Reihe nach! Wer bist du: { $options }?
say-ask-who-next = Und wer bist du: { $options }?
say-ask-who-answer-more = jemand anderes
say-ask-who-first-answer-more = jemand anderes
say-ask-who-next-answer-more = jemand anderes
say-ask-whose-wish-answer-more = jemand anderes
say-ask-animal = Welches Tier willst du sein: { $options }?
say-ask-animal-first = Der Reihe nach! Welches Tier willst du sein: { $options }?
say-ask-animal-next = Wer kommt jetzt? Welches Tier willst du sein: { $options }?
say-ask-animal-answer-more = ein anderes Tier
say-ask-animal-first-answer-more = ein anderes Tier
say-ask-animal-next-answer-more = ein anderes Tier
say-animal-wanted = Oh, { NAME($animal) }!
say-ask-is-it-you = { NAME($who, form: "call") }, bist du das?
retry-ask-is-it-you = Bist du { NAME($who) }? Ja oder nein?
say-ask-whose-wish = Wer will { NAME($animal) } sein: { $options }?
say-new-animal = Du bist { NAME($animal) }.
say-animal-here = Ja, { NAME($animal) } spielt mit!
say-animal-taken = Ein anderes Kind ist schon { NAME($animal) }.
say-greet = Hallo, { $all }!
say-greet-named = Hallo, { NAME($animal, form: "call") } { NAME($who, form: "call") }!

## Real dice

say-ask-throw = Würfle! Was hast du?
    .b = { $dice ->
        [one] Du darfst! Was zeigt der Würfel?
       *[other] Du darfst! Was zeigen die Würfel?
    }
    .c = Würfle und sag mir, was du hast!
retry-ask-throw = { $dice ->
        [one] Zähl die Punkte. Wie viele sind es?
       *[other] Zähl die Punkte auf einem Würfel. Wie viele sind es?
    }
say-ask-other-die = { NAME($faces) }. Und der andere?
retry-ask-other-die = Wie viele Punkte hat der andere Würfel?
say-ask-throw-right = { NAME($faces) }, ja?
    .b = { NAME($faces) }. Stimmt das?
retry-ask-throw-right = { NAME($faces) }, stimmt das? Ja oder nein?
say-throw-wrong = Hoppla! Schauen wir nochmal.
say-ask-throw-again = Was hast du gewürfelt?
retry-ask-throw-again = Wie viele Punkte siehst du?

## The album

say-surprise = Und jetzt eine Überraschung für dein Album!
say-no-album = Sag mir erst, wer spielt. Dann schauen wir ins Album.
say-album-stars =
    { NAME($who, form: "call") }, { $stars ->
        [0] hier ist dein Album.
        [one] du hast einen Stern!
       *[other] du hast { NAME($stars) } Sterne!
    }
say-ask-encore = Was darf es sein: { $options }?
say-ask-encore-football = die Geschichte vom Fußball
say-ask-encore-riding = die Geschichte vom Reiten
say-ask-encore-swimming = die Geschichte vom Schwimmen
say-ask-encore-drawing = die Geschichte vom Malen

say-album-artists = Du kennst schon { NAME($subjects, form: "acc") }.
say-album-artists-missing = Im Album ist noch Platz für { NAME($subjects, form: "acc") }.
say-album-artists-more = { NAME($subject) } hat noch ein Kunststück für dich.
say-album-artists-full = Du kennst alle Kunststücke!
say-album-artists-last = Letztes Mal haben wir { NAME($subject, form: "acc") } gesehen.

say-album-pictures = Du kennst schon Geschichten vom { NAME($subjects) }.
say-album-pictures-missing = Im Album ist noch Platz für Geschichten vom { NAME($subjects) }.
say-album-pictures-more = Vom { NAME($subject) } gibt es noch eine Geschichte.
say-album-pictures-full = Du kennst alle Geschichten!
say-album-pictures-last = Letztes Mal gab es eine Geschichte vom { NAME($subject) }.

## Printed for the grown-up by `rollalong children`

children-none = Noch hat kein Kind gespielt. Ein Kind wählt beim ersten Spiel ein Tier, oder du legst es mit `rollalong children add NAME` an.
children-removed = { $name } ist gelöscht.
children-said-as = Das Spiel sagt: { $name }
children-level-adapts = Stufe: { $level }, passt sich an
children-level-fixed = Stufe: { $level }, von dir festgelegt
children-album = Sterne: { $stars }. Kunststücke und Geschichten: { $acts } von { $of }
children-circus = Eigener Zirkus: { NAME($attractions) }
children-language = Sprache: { $language }
children-minutes = Minuten am Tag: { $minutes }
children-no-limit = Minuten am Tag: unbegrenzt
children-bedtime = Schlafenszeit: { $hours }
children-captions = Untertitel: an
children-games = { $game }, beendete Spiele: { $count }
children-topic-count = Zählen: { $right } von { $given } richtig
children-topic-add = Plusrechnen: { $right } von { $given } richtig
children-topic-subtract = Minusrechnen: { $right } von { $given } richtig
children-kind = { NAME($kind) }: { $right } der letzten { $given } richtig
children-topic-quiz = Sachen den Hobbys zuordnen: { $right } von { $given } richtig
