### What a grown-up reads about the tablet.

tablet-pair = Para vincular una tableta, escanea este código con su cámara o abre la dirección. Sirve una sola vez, durante { $minutes } minutos.
tablet-certificate = El navegador avisará una vez sobre el certificado. Su huella SHA-256 es { $fingerprint }
tablet-address = Las tabletas ya vinculadas pueden abrir { $address }
tablet-how-to-pair = Para vincular una tableta, ejecuta `rollalong tablets pair`.
tablet-short-code = Si la tableta dice que no está vinculada, escribe en ella { $code }. Su página es { $address }
tablet-not-paired = Este dispositivo no está vinculado. Escribe el código corto que muestra el ordenador. Para obtener otro, ejecuta allí `rollalong tablets pair`.
tablet-wrong-code = Ese código es incorrecto, ya se usó o ha caducado. Prueba otra vez, o ejecuta `rollalong tablets pair` en el ordenador para obtener otro.
tablet-code = Código corto
tablet-send = Vincular este dispositivo
screen-too-old = Este navegador es demasiado antiguo para Rollalong, que necesita al menos iOS 14.5 o Chrome 85.
