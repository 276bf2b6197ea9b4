### What a live message tells of a child who plays at home. $name has no known gender.

# It follows an act's question. $option is ready text, as the child heard it: "socks", "in your bed".
home-chose = { $name } chose “{ $option }”.
home-stars =
    ⭐ { $name }: { $count ->
        [one] 1 new star
       *[other] { $count } new stars
    }, { $total } in all
# $added is one attraction or two, which stars have brought to the child's own circus.
home-circus = 🎪 { $name } chose { NAME($added) } for the circus at home.
