### «Джамболино»: названия и игра в переписке.

jumbolino = цирк
    .title = Джамболино
    .button = 🎪 Джамболино
    .hear = цирк, клоуны
    .rules =
        Собирай цирковых артистов по порядку: 1 — голова, 2 — живот, 3 — правая рука, 4 — левая рука, 5 — правая нога, 6 — левая нога. Кто взял голову, того и артист.
        Брось два кубика. Номер нужной детали может дать любой из них, их сумма или разность. За бросок берут одну деталь. При дубле выпавшее число можно использовать дважды, а потом бросить ещё раз.
        Последний артист готов, как только у него есть голова и живот. Побеждает тот, у кого больше артистов.

clown = клоун
    .button = 🤡 Клоун
    .hear = клоун, клоуна, клоуну
    .gender = masculine
    .gen = клоуна
    .dat = клоуну
    .my-gen = моего клоуна
    .my-dat = моему клоуну
    .acc = клоуна
juggler = жонглёр
    .button = 🤹 Жонглёр
    .hear = жонглёр, жонглёра, жонглёру, мячики
    .gender = masculine
    .gen = жонглёра
    .dat = жонглёру
    .my-gen = моего жонглёра
    .my-dat = моему жонглёру
    .acc = жонглёра
acrobat = акробатка
    .button = 🤸 Акробатка
    .hear = акробатка, акробатки, акробатку, акробатке, акробат, гимнастка
    .gender = feminine
    .gen = акробатки
    .dat = акробатке
    .my-gen = моей акробатки
    .my-dat = моей акробатке
    .acc = акробатку
magician = фокусник
    .button = 🎩 Фокусник
    .hear = фокусник, фокусника, фокуснику, волшебник, фокус
    .gender = masculine
    .gen = фокусника
    .dat = фокуснику
    .my-gen = моего фокусника
    .my-dat = моему фокуснику
    .acc = фокусника
strongman = силач
    .button = 🏋️ Силач
    .hear = силач, силача, силачу, сильный
    .gender = masculine
    .gen = силача
    .dat = силачу
    .my-gen = моего силача
    .my-dat = моему силачу
    .acc = силача
dancer = балерина
    .button = 💃 Балерина
    .hear = балерина, балерины, балерину, балерине, танцовщица
    .gender = feminine
    .gen = балерины
    .dat = балерине
    .my-gen = моей балерины
    .my-dat = моей балерине
    .acc = балерину

## `.a` называет деталь вслух, без «правой» и «левой»: «рука для клоуна».

head = голова
    .acc = голову
    .hear = голова, голову
belly = живот
    .hear = живот, животик
right-arm = правая рука
    .acc = правую руку
    .a = рука
    .hear = рука, руку, ручку
left-arm = левая рука
    .acc = левую руку
    .a = рука
    .hear = рука, руку, ручку
right-leg = правая нога
    .acc = правую ногу
    .a = нога
    .hear = нога, ногу, ножку
left-leg = левая нога
    .acc = левую ногу
    .a = нога
    .hear = нога, ногу, ножку

jumbolino-rule-jackpot = Две шестёрки дают свободного артиста целиком, а если свободных нет, то чужого готового.
    .button = Джекпот
jumbolino-rule-steal = Если свободных артистов нет, за две единицы можно переманить чужого, у которого не больше четырёх деталей. Переходит только голова.
    .button = Переманивание
jumbolino-rule-artists =
    В представлении { $value } { $value ->
        [few] артиста
       *[many] артистов
    }.
    .button = Артистов: { $value }
jumbolino-rule-heads = В начале каждый получает голову артиста.
    .button = Голова на старте
jumbolino-rule-goal =
    { $value ->
        [0] Игра идёт, пока не собраны все артисты.
        [one] Побеждает тот, кто первым соберёт артиста.
       *[other] Побеждает тот, кто первым соберёт { NAME($value, form: "animate") } артистов.
    }
    .button =
        { $value ->
            [0] Цель: больше всех артистов
            [one] Цель: 1 артист
           *[other] Цель: { $value } артиста
        }
jumbolino-rule-sums = Числа на кубиках можно складывать.
    .button = Сложение
jumbolino-rule-differences = Числа на кубиках можно вычитать.
    .button = Вычитание

jumbolino-ask-head = { $name }, новая голова! Чья?
jumbolino-ask-piece = { $name }, какую деталь берёшь?
jumbolino-ask-jackpot = { $name }, джекпот! Кого берёшь?
jumbolino-ask-steal = { $name }, можно переманить артиста! Кого?
jumbolino-take-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: { NAME($piece) }
    .hear = { NAME($artist, form: "hear") }
    .hear-also = { NAME($piece, form: "hear") }
jumbolino-jackpot-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: джекпот
    .hear = { NAME($artist, form: "hear") }
jumbolino-steal-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: переманить
    .hear = { NAME($artist, form: "hear") }

jumbolino-begins-with = { $name } получает голову { NAME($artist, form: "gen") }.
jumbolino-rolled = { $name } бросает: { $a } и { $b }.
jumbolino-nothing = Ничего не подходит.
jumbolino-took =
    { $how ->
        [sum] { $high } + { $low } = { $number }:
        [difference] { $high } − { $low } = { $number }:
       *[face] { NAME($number, form: "face") }:
    } { NAME($artist) } получает { NAME($piece, form: "acc") }.
jumbolino-double = Дубль: ещё бросок!
jumbolino-built =
    🎉 Ура! { NAME($artist) } { GENDER($artist) ->
        [feminine] готова
       *[masculine] готов
    }!
jumbolino-last =
    🎉 { $name } собирает { GENDER($artist) ->
        [feminine] последнюю артистку
       *[masculine] последнего артиста
    } — { NAME($artist, form: "acc") }!
jumbolino-jackpot = 🎉 Джекпот: сразу { GENDER($artist) ->
        [feminine] вся
       *[masculine] весь
    } { NAME($artist) }!
jumbolino-jackpot-from = 😮 Джекпот: { $other } отдаёт { NAME($artist, form: "acc") }!
jumbolino-stole =
    😮 { $other } теряет { NAME($artist, form: "acc") }, и собирать { GENDER($artist) ->
        [feminine] её
       *[masculine] его
    } придётся заново, с одной головы!
jumbolino-passed = { $name } пока отдыхает: собирать больше некого.
jumbolino-has =
    { $name }: { NAME($artists) }, { $count } { $count ->
        [one] деталь
        [few] детали
       *[many] деталей
    }.
jumbolino-has-nothing = { $name }: артистов нет.
