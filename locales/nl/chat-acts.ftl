### Wat het spelbericht vertelt over een kind dat thuis speelt.

home-chose = { $name } koos ‘{ $option }’.
home-stars =
    ⭐ { $name }: { $count ->
        [one] 1 nieuwe ster
       *[other] { $count } nieuwe sterren
    }, { $total } in totaal
home-circus = 🎪 { $name } koos { NAME($added) } voor het circus thuis.
