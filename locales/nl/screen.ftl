### What a grown-up reads about the tablet.

tablet-pair = Scan deze code met de camera van een tablet om die te koppelen, of open het adres. Het werkt één keer, binnen { $minutes } minuten.
tablet-certificate = De browser waarschuwt één keer voor het certificaat. De SHA-256-vingerafdruk is { $fingerprint }
tablet-address = Tablets die al gekoppeld zijn, openen { $address }
tablet-how-to-pair = Voer `rollalong tablets pair` uit om een tablet te koppelen.
tablet-short-code = Zegt de tablet dat hij niet gekoppeld is, voer daar dan { $code } in. De pagina is { $address }
tablet-not-paired = Dit apparaat is niet gekoppeld. Voer de korte code in. Die krijg je op de pagina voor volwassenen bij ‘Apparaten’, of met `rollalong tablets pair`.
tablet-wrong-code = Die code is fout, al gebruikt of te oud. Probeer het opnieuw, of haal een nieuwe op de pagina voor volwassenen bij ‘Apparaten’, of met `rollalong tablets pair`.
tablet-code = Korte code
tablet-send = Dit apparaat koppelen
screen-too-old = Deze browser is te oud voor Rollalong, dat minstens iOS 14.5 of Chrome 85 nodig heeft.

## What `rollalong home` prints

grownup-pair = Scan deze code met de camera van je telefoon, of open het adres. Het leidt naar de pagina voor volwassenen, dus open het niet op de tablet van je kind. Het werkt één keer, binnen { $minutes } minuten.
grownup-short-code = Zegt de telefoon dat hij niet gekoppeld is, voer daar dan { $code } in. De pagina is { $address }
grownup-address = Telefoons van volwassenen die al gekoppeld zijn, openen { $address }
grownup-how-to-pair = Voer `rollalong home --pair` uit om de telefoon van een volwassene te koppelen.
grownup-running = Rollalong draait al.
