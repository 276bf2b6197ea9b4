### What a grown-up reads about the tablet.

tablet-pair = Scan deze code met de camera van een tablet om die te koppelen, of open het adres. Het werkt één keer, binnen { $minutes } minuten.
tablet-certificate = De browser waarschuwt één keer voor het certificaat. De SHA-256-vingerafdruk is { $fingerprint }
tablet-address = Tablets die al gekoppeld zijn, openen { $address }
tablet-how-to-pair = Voer `rollalong tablets pair` uit om een tablet te koppelen.
tablet-not-paired = Dit apparaat is niet gekoppeld, of het koppeladres is niet meer geldig. Voer op de computer `rollalong tablets pair` uit en scan de nieuwe code.
