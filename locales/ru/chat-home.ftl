### The bot's messages about a child who plays from home. $names is one name or several.

link-how = Чтобы связать ребёнка, выполни дома «rollalong children link ИМЯ» и отправь мне появившуюся команду.
link-wrong = Этот код неверен, использован или устарел; получи дома новый командой «rollalong children link».
link-stale = Эта ссылка уже использована или устарела. Снова откройте страницу Rollalong для взрослых и нажмите ссылку в разделе Telegram.
link-wait = Слишком много попыток. Попробуй новый код через четверть часа.
linked = 🏠 { $names } теперь может играть с этим чатом из дома. Имена и ходы там читаются вслух. Отменить: /unlink.
unlinked = { $names } больше не играет с этим чатом из дома.
unlink-nobody = Такой ребёнок с этим чатом не связан.
unlink-which = Связано несколько детей. Добавь имя, например /unlink Мия.
invitation = 🏠 { $names }: «Поиграем прямо сейчас?» Игра начнётся через несколько секунд, но присоединиться можно и позже.
invitation-joined = ✅ { $names } тоже играет.
invitation-joined-several = ✅ { $names } тоже играют.
invitation-call = { $names }, нажми «Я играю» и присоединяйся!
invitation-call-several = { $names }, нажмите «Я играю» и присоединяйтесь!
alert-invitation = 🏠 { $names }: «Заходи в группу, поиграем прямо сейчас!»
child-gone = 🏠 { $names }: пока перерыв. Игра сохранена и продолжится без спешки.
toast-quicker = Игра чуть-чуть опередила. Скоро снова твой черёд!
toast-cheer = Сейчас передам.
toast-cheer-later = Передам при следующей встрече.
toast-cheer-wait = Привет только что передан. Подожди несколько секунд.
