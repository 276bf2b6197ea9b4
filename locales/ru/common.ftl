### Общее для всех игр, в чате и вслух.
###
### Значение стоит в именительном падеже. `.gen`, `.dat`, `.acc`, `.ins`: родительный, дательный,
### винительный, творительный. Форму, которая совпадает с именительным, писать не нужно.
### `.gender`: masculine, feminine, neuter или plural.

language = Русский

and = { $first } и { $last }

## `.face` называет грань кубика, а `.animate` считает живых: «собери двух артистов».
## `.ordinal` считает кусочки: «третий кусочек».

number-0 = ноль
number-1 = один
    .gen = одного
    .animate = одного
    .face = единица
    .ordinal = первый
number-2 = два
    .gen = двух
    .animate = двух
    .face = двойка
    .ordinal = второй
number-3 = три
    .gen = трёх
    .animate = трёх
    .face = тройка
    .ordinal = третий
number-4 = четыре
    .gen = четырёх
    .animate = четырёх
    .face = четвёрка
    .ordinal = четвёртый
number-5 = пять
    .gen = пяти
    .face = пятёрка
    .ordinal = пятый
number-6 = шесть
    .gen = шести
    .face = шестёрка
    .ordinal = шестой
number-7 = семь
    .ordinal = седьмой
number-8 = восемь
    .ordinal = восьмой
number-9 = девять

## `.to` идёт вместе с предлогом, потому что он меняется: «ко льву», но «к панде».

person = { $name }
    .to = к { $name }

lion = лев
    .button = Лев
    .emoji = 🦁
    .gen = льва
    .dat = льву
    .to = ко льву
rabbit = зайчик
    .button = Зайчик
    .emoji = 🐰
    .gen = зайчика
    .dat = зайчику
    .to = к зайчику
frog = лягушка
    .button = Лягушка
    .emoji = 🐸
    .gen = лягушки
    .dat = лягушке
    .to = к лягушке
panda = панда
    .button = Панда
    .emoji = 🐼
    .gen = панды
    .dat = панде
    .to = к панде
monkey = обезьянка
    .button = Обезьянка
    .emoji = 🐵
    .gen = обезьянки
    .dat = обезьянке
    .to = к обезьянке
elephant = слон
    .button = Слон
    .emoji = 🐘
    .gen = слона
    .dat = слону
    .to = к слону

ask-roll = { $name }, бросай!
roll = бросай
    .button = 🎲 Бросить
    .hear = бросай, бросаю, кидай, кубик

won = 🏆 { $name } побеждает!
won-together = 🏆 { $other } делят победу!
ahead = Впереди { $name }.
level = Пока поровну.
notice-left = { $name } занимает освободившееся место.
notice-took-seat = { $name } садится на место компьютера.
notice-rolled-for = ⏰ { $name }: время вышло, бросаю за тебя.
notice-stepped-in = { $name }: на этот раз выбирает компьютер.
notice-taken-over = { $name } отдыхает, а пока ходит компьютер.
notice-came-back = { $name } снова с нами!

replay-title = { NAME($game, form: "title") }: { $players }
replay-unfinished = Игра не окончена: ходит { $name }.
