### What a grown-up reads about the tablet.

tablet-pair = Para vincular una tableta, escanea este código con su cámara o abre la dirección. Sirve una sola vez, durante { $minutes } minutos.
tablet-certificate = El navegador avisará una vez sobre el certificado. Su huella SHA-256 es { $fingerprint }
tablet-address = Las tabletas ya vinculadas pueden abrir { $address }
tablet-how-to-pair = Para vincular una tableta, ejecuta `rollalong tablets pair`.
tablet-not-paired = Este dispositivo no está vinculado, o la dirección ya no sirve. En el ordenador, ejecuta `rollalong tablets pair` y escanea el nuevo código.
