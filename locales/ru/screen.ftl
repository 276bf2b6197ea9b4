### What a grown-up reads about the tablet.

tablet-pair = Чтобы подключить планшет, отсканируйте этот код его камерой или откройте адрес. Он сработает один раз, в течение { $minutes } минут.
tablet-certificate = Браузер один раз предупредит о сертификате. Его отпечаток SHA-256: { $fingerprint }
tablet-address = Уже подключённые планшеты могут открыть { $address }
tablet-how-to-pair = Чтобы подключить планшет, выполните `rollalong tablets pair`.
tablet-not-paired = Это устройство не подключено, или адрес для подключения больше не действует. Выполните на компьютере `rollalong tablets pair` и отсканируйте новый код.
