### Общее для всех игр, в чате и вслух.
###
### Значение стоит в именительном падеже. `.gen`, `.dat`, `.acc`, `.ins`: родительный, дательный,
### винительный, творительный. Форму, которая совпадает с именительным, писать не нужно.
### `.gender`: masculine, feminine, neuter или plural.

language = Русский

and = { $first } и { $last }

## `.face` называет грань кубика, а `.animate` считает живых: «собери двух артистов».
## `.ordinal` считает кусочки: «третий кусочек», а `.feminine` считает детальки: «две детальки».
## `.double` называет дубль: «две тройки».

number-0 = ноль
    .hear = ноль
number-1 = один
    .gen = одного
    .animate = одного
    .face = единица
    .ordinal = первый
    .feminine = одна
    .face-acc = единицу
    .double = две единицы
    .hear = один, одна, единица
number-2 = два
    .gen = двух
    .animate = двух
    .face = двойка
    .ordinal = второй
    .feminine = две
    .face-acc = двойку
    .double = две двойки
    .hear = два, две, двойка
number-3 = три
    .gen = трёх
    .animate = трёх
    .face = тройка
    .ordinal = третий
    .face-acc = тройку
    .double = две тройки
    .hear = три, тройка
number-4 = четыре
    .gen = четырёх
    .animate = четырёх
    .face = четвёрка
    .ordinal = четвёртый
    .face-acc = четвёрку
    .double = две четвёрки
    .hear = четыре, четвёрка
number-5 = пять
    .gen = пяти
    .face = пятёрка
    .ordinal = пятый
    .face-acc = пятёрку
    .double = две пятёрки
    .hear = пять, пятёрка
number-6 = шесть
    .gen = шести
    .face = шестёрка
    .ordinal = шестой
    .face-acc = шестёрку
    .double = две шестёрки
    .hear = шесть, шестёрка
number-7 = семь
    .ordinal = седьмой
    .gen = семи
    .hear = семь
number-8 = восемь
    .ordinal = восьмой
    .gen = восьми
    .hear = восемь
number-9 = девять
    .ordinal = девятый
    .gen = девяти
    .hear = девять
number-10 = десять
    .gen = десяти
    .hear = десять
number-11 = одиннадцать
    .gen = одиннадцати
    .hear = одиннадцать
number-12 = двенадцать
    .gen = двенадцати
    .hear = двенадцать

## `.to` идёт вместе с предлогом, потому что он меняется: «ко льву», но «к панде».
## Имя не склоняется, поэтому фразы с падежами узнают его по `.gender` и строятся иначе.

person = { $name }
    .to = к { $name }
    .gender = name

lion = лев
    .button = Лев
    .emoji = 🦁
    .gen = льва
    .to = ко льву
    .ins = львом
    .hear = лев, львом, львёнок
rabbit = зайчик
    .button = Зайчик
    .emoji = 🐰
    .gen = зайчика
    .to = к зайчику
    .ins = зайчиком
    .hear = зайчик, зайчиком, заяц, зайцем, зайка, зайкой
frog = лягушка
    .button = Лягушка
    .emoji = 🐸
    .gen = лягушки
    .to = к лягушке
    .ins = лягушкой
    .hear = лягушка, лягушкой
panda = панда
    .button = Панда
    .emoji = 🐼
    .gen = панды
    .to = к панде
    .ins = пандой
    .hear = панда, пандой
monkey = обезьянка
    .button = Обезьянка
    .emoji = 🐵
    .gen = обезьянки
    .to = к обезьянке
    .ins = обезьянкой
    .hear = обезьянка, обезьянкой, обезьяна, обезьяной
elephant = слон
    .button = Слон
    .emoji = 🐘
    .gen = слона
    .to = к слону
    .ins = слоном
    .hear = слон, слоном, слоник, слоником

ask-roll = { $name }, бросай!
roll = бросай
    .button = 🎲 Бросить
    .hear = бросай, бросаю, бросаем, кидай, кубик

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
