### Lo que el mensaje de la partida cuenta de quien juega desde casa.

home-chose = { $name } ha elegido «{ $option }».
home-stars =
    ⭐ { $name }: { $count ->
        [one] 1 estrella nueva
       *[other] { $count } estrellas nuevas
    }, { $total } en total
home-circus = 🎪 { $name } ha elegido { NAME($added) } para su circo.
