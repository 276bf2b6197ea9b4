### Was die Spielnachricht von einem Kind erzählt, das zu Hause spielt.

home-chose = { $name } hat „{ $option }“ gewählt.
home-stars =
    ⭐ { $name }: { $count ->
        [one] 1 neuer Stern
       *[other] { $count } neue Sterne
    }, insgesamt { $total }
home-circus = 🎪 { $name } hat etwas für den eigenen Zirkus ausgesucht: { NAME($added) }!
