### What a grown-up reads about the tablet.

tablet-pair = Para vincular una tableta, escanea este código con su cámara o abre la dirección. Sirve una sola vez, durante { $minutes } minutos.
tablet-certificate = El navegador avisará una vez sobre el certificado. Su huella SHA-256 es { $fingerprint }
tablet-address = Las tabletas ya vinculadas pueden abrir { $address }
tablet-how-to-pair = Para vincular una tableta, ejecuta `rollalong tablets pair`.
tablet-short-code = Si la tableta dice que no está vinculada, escribe en ella { $code }. Su página es { $address }
tablet-not-paired = Este dispositivo no está vinculado. Escribe el código corto que puedes obtener en la página para adultos, en «Dispositivos», o con `rollalong tablets pair`.
tablet-wrong-code = Ese código es incorrecto, ya se usó o ha caducado. Prueba otra vez, o pide otro en la página para adultos, en «Dispositivos», o con `rollalong tablets pair`.
tablet-code = Código corto
tablet-send = Vincular este dispositivo
screen-too-old = Este navegador es demasiado antiguo para Rollalong, que necesita al menos iOS 14.5 o Chrome 85.

## What `rollalong home` prints.

grownup-pair = Escanea este código con la cámara de tu teléfono o abre la dirección. Lleva a la página para adultos, así que no lo uses en la tableta de tu peque. Sirve una sola vez, durante { $minutes } minutos.
grownup-short-code = Si el teléfono dice que no está vinculado, escribe en él { $code }. Su página es { $address }
grownup-address = Los teléfonos de adultos ya vinculados pueden abrir { $address }
grownup-how-to-pair = Para vincular el teléfono de un adulto, ejecuta `rollalong home --pair`.
grownup-running = Rollalong ya está en marcha.
