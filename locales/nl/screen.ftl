### What a grown-up reads about the tablet.

tablet-pair = Scan deze code met de camera van een tablet om die te koppelen, of open het adres. Het werkt één keer, binnen { $minutes } minuten.
tablet-certificate = De browser waarschuwt één keer voor het certificaat. De SHA-256-vingerafdruk is { $fingerprint }
tablet-address = Tablets die al gekoppeld zijn, openen { $address }
tablet-how-to-pair = Voer `rollalong tablets pair` uit om een tablet te koppelen.
tablet-short-code = Zegt de tablet dat hij niet gekoppeld is, voer daar dan { $code } in. De pagina is { $address }
tablet-not-paired = Dit apparaat is niet gekoppeld. Voer de korte code in die de computer toont. Een nieuwe krijg je daar met `rollalong tablets pair`.
tablet-wrong-code = Die code is fout, al gebruikt of te oud. Probeer het opnieuw, of voer op de computer `rollalong tablets pair` uit voor een nieuwe.
tablet-code = Korte code
tablet-send = Dit apparaat koppelen
screen-too-old = Deze browser is te oud voor Rollalong, dat minstens iOS 14.5 of Chrome 85 nodig heeft.
