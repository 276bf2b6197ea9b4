### What a grown-up reads about the tablet.

tablet-pair = Чтобы подключить планшет, отсканируйте этот код его камерой или откройте адрес. Он сработает один раз, в течение { $minutes } минут.
tablet-certificate = Браузер один раз предупредит о сертификате. Его отпечаток SHA-256: { $fingerprint }
tablet-address = Уже подключённые планшеты могут открыть { $address }
tablet-how-to-pair = Чтобы подключить планшет, выполните `rollalong tablets pair`.
tablet-short-code = Если планшет пишет, что он не подключён, введите на нём { $code }. Его страница: { $address }
tablet-not-paired = Это устройство не подключено. Введите короткий код, который показывает компьютер. Чтобы получить новый, выполните там `rollalong tablets pair`.
tablet-wrong-code = Этот код неверный, уже использован или устарел. Попробуйте ещё раз или выполните на компьютере `rollalong tablets pair`, чтобы получить новый.
tablet-code = Короткий код
tablet-send = Подключить это устройство
screen-too-old = Этот браузер слишком старый для Rollalong: нужна iOS 14.5 или Chrome 85 либо более новая версия.
