### Номера артистов и истории к картинкам: начало, вопрос и три конца.
###
### Вариант стоит в том падеже и с тем предлогом, которых требует вопрос. `.hear` начинается с той же
### формы, а дальше идут другие, которыми ребёнок может ответить.

## Клоун

act-clown-1-enter = Вот идёт клоун.
act-clown-1-trip = Ой, он споткнулся о свои башмаки!
act-clown-1-question = Куда он упадёт?
act-clown-1-option-cake = в торт
    .hear = торт, тортик, крем
act-clown-1-cake = Клоун плюхается прямо в торт!
act-clown-1-cake-2 = Ням! Такой торт он любит больше всего.
act-clown-1-option-bathtub = в ванну
    .hear = ванну, ванна, ванную, ванночку
act-clown-1-bathtub = Клоун падает в ванну с пеной!
act-clown-1-bathtub-2 = А на макушку ему садится уточка.
act-clown-1-option-pillow = на подушку
    .hear = подушку, подушка, подушечку
act-clown-1-pillow = Пуф! Во все стороны летят пёрышки!
act-clown-1-pillow-2 = Подушка такая мягкая, что клоун сразу засыпает.

act-clown-2-enter = Клоун несёт ведро. Осторожно, оно качается!
act-clown-2-question = Что у него в ведре?
act-clown-2-option-splash = вода
    .hear = вода, воду, водичка
act-clown-2-splash = Ведро взлетает вверх.
act-clown-2-splash-2 = А вода льётся вниз! Теперь у клоуна ведро вместо шляпы.
act-clown-2-option-snowflake = снег
    .hear = снег, снежок, снежинки
act-clown-2-snowflake = Ведро опрокинулось, и повалил снег.
act-clown-2-snowflake-2 = Откуда взялся снеговик?
act-clown-2-snowflake-3 = Ку-ку! Да это же клоун!
act-clown-2-option-butterfly = бабочки
    .hear = бабочки, бабочка, бабочек
act-clown-2-butterfly = Из ведра вылетают три бабочки!
act-clown-2-butterfly-2 = Они машут крыльями и поднимают клоуна в воздух.

act-clown-3-enter = Клоун надувает шарик.
act-clown-3-bigger = Шарик растёт и растёт!
act-clown-3-question = Во что он превратится?
act-clown-3-option-nose = в нос
    .hear = нос, носик
act-clown-3-nose = Ой! Куда же делся шарик?
act-clown-3-nose-2 = Да вот он! Теперь у клоуна большущий нос.
act-clown-3-option-balloon-dog = в собачку
    .hear = собачку, собачка, собаку, собака, щенка
act-clown-3-balloon-dog = Клоун скручивает из шарика собачку.
act-clown-3-balloon-dog-2 = Она хочет залаять, а сама крякает!
act-clown-3-option-rocket = в ракету
    .hear = ракету, ракета
act-clown-3-rocket = Ракета катает клоуна по всему цирку!
act-clown-3-rocket-2 = Потом она сдувается, и клоун тихонько опускается.

## Жонглёр

act-juggler-1-enter = Жонглёр берёт три мячика.
act-juggler-1-throw = Он подбрасывает их высоко-высоко!
act-juggler-1-question = Чем он их поймает?
act-juggler-1-option-nose = носом
    .hear = носом, нос, носиком
act-juggler-1-nose = Раз, два, три! Все мячики упали ему на нос.
act-juggler-1-nose-2 = Смотри, как качается башенка!
act-juggler-1-option-hat = шляпой
    .hear = шляпой, шляпа, шляпу, шапкой
act-juggler-1-hat = Три мячика падают в шляпу.
act-juggler-1-hat-2 = А вылетают из неё три птички!
act-juggler-1-option-cone = вафельным рожком
    .hear = рожком, рожок, вафельным, мороженое, мороженым
act-juggler-1-cone = Мячики падают прямо в рожок.
act-juggler-1-cone-2 = И превращаются в мороженое! Ням, оно пахнет клубникой.

act-juggler-2-enter = У жонглёра летают по кругу три мячика.
act-juggler-2-question = Что он подбросит теперь?
act-juggler-2-option-egg = яйца
    .hear = яйца, яйцо, яички
act-juggler-2-egg = Яйца летят вверх. Только не урони!
act-juggler-2-egg-2 = Ой, одно упало!
act-juggler-2-egg-3 = А из него выскочил утёнок.
act-juggler-2-option-sock = носки
    .hear = носки, носок, носочки
act-juggler-2-sock = Носки летят вверх. Ну и пахнут же они!
act-juggler-2-sock-2 = Один падает жонглёру на нос.
act-juggler-2-sock-3 = Апчхи! И все носки разлетелись.
act-juggler-2-option-cloud = облака
    .hear = облака, облако, облачко, тучки
act-juggler-2-cloud = Вверх летят три пушистых облака.
act-juggler-2-cloud-2 = Они сталкиваются, и начинается дождик!
act-juggler-2-cloud-3 = Смотри, получилась радуга.

act-juggler-3-enter = Жонглёр крутит длинную палочку всё быстрей и быстрей!
act-juggler-3-question = Что он на ней раскрутит?
act-juggler-3-option-plate = тарелку
    .hear = тарелку, тарелка, тарелочку
act-juggler-3-plate = Тарелка крутится и крутится.
act-juggler-3-plate-2 = Она облетает весь цирк.
act-juggler-3-plate-3 = И садится жонглёру на макушку!
act-juggler-3-option-umbrella = зонтик
    .hear = зонтик, зонт
act-juggler-3-umbrella = Зонтик вертится, как вертолёт.
act-juggler-3-umbrella-2 = И жонглёр взлетает! Помаши ему!
act-juggler-3-option-pizza = пиццу
    .hear = пиццу, пицца
act-juggler-3-pizza = Пицца крутится и становится всё больше!
act-juggler-3-pizza-2 = Прибегают две мышки и уносят её на ужин.

## Акробатка

act-acrobat-1-enter = Акробатка на цыпочках ступает на канат.
act-acrobat-1-question = Что она возьмёт с собой?
act-acrobat-1-option-feather = пёрышко
    .hear = пёрышко, перо
act-acrobat-1-feather = Она несёт пёрышко на носу. Ой, как щекотно! Канат качается.
act-acrobat-1-feather-2 = Ура, она дошла!
act-acrobat-1-option-bicycle = велосипед
    .hear = велосипед, велик
act-acrobat-1-bicycle = Она едет по канату на велосипеде.
act-acrobat-1-bicycle-2 = А обратно велосипед едет на ней!
act-acrobat-1-option-cow = корову
    .hear = корову, корова, коровку
act-acrobat-1-cow = Корова встаёт на канат, и он прогибается всё ниже и ниже.
act-acrobat-1-cow-2 = Му! Канат подбрасывает обеих на другую сторону.

act-acrobat-2-enter = Акробатка прыгает на батуте.
act-acrobat-2-higher = Она взлетает всё выше и выше!
act-acrobat-2-question = Докуда она допрыгнет?
act-acrobat-2-option-moon = до луны
    .hear = луны, луна, луну
act-acrobat-2-moon = Она прыгает так высоко, что щекочет луну!
act-acrobat-2-moon-2 = Луна смеётся и сыплет искорками.
act-acrobat-2-option-rainbow = до радуги
    .hear = радуги, радуга, радугу
act-acrobat-2-rainbow = Она садится прямо на радугу.
act-acrobat-2-rainbow-2 = Ух! И катится с самой яркой горки на свете.
act-acrobat-2-option-giraffe = до жирафа
    .hear = жирафа, жираф, жирафика
act-acrobat-2-giraffe = Она целует жирафа прямо в нос.
act-acrobat-2-giraffe-2 = Жираф так рад, что тоже прыгает!

act-acrobat-3-enter = Акробатка летает на качелях под самым куполом.
act-acrobat-3-question = На что она приземлится?
act-acrobat-3-option-toe = на пальчик
    .hear = пальчик, палец, ножку, ногу
act-acrobat-3-toe = Она отпускает качели и кувыркается.
act-acrobat-3-toe-2 = Потом встаёт на один пальчик и крутится, как юла!
act-acrobat-3-option-pony = на лошадку
    .hear = лошадку, лошадка, лошадь, пони
act-acrobat-3-pony = Она садится на лошадку, да только задом наперёд!
act-acrobat-3-pony-2 = И добрая лошадка бежит хвостом вперёд.
act-acrobat-3-option-whale = на кита
    .hear = кита, кит, рыбу
act-acrobat-3-whale = Она опускается на большого доброго кита.
act-acrobat-3-whale-2 = Кит пускает фонтан, и она танцует на самой верхушке!

## Фокусник

act-magician-1-enter = Фокусник стучит по шляпе. Абракадабра!
act-magician-1-question = Что он оттуда достанет?
act-magician-1-option-flower = цветок
    .hear = цветок, цветочек, цветы
act-magician-1-flower = Он ждёт цветок, а из шляпы вылезает утка!
act-magician-1-flower-2 = Зато цветок она принесла с собой.
act-magician-1-option-ice-cream = мороженое
    .hear = мороженое, мороженку
act-magician-1-ice-cream = Из шляпы появляется мороженое. Оно растёт и растёт!
act-magician-1-ice-cream-2 = Теперь хватит на всех. Угощайся!
act-magician-1-option-rocket = ракету
    .hear = ракету, ракета
act-magician-1-rocket = Из шляпы вылетает ракета и мчится в небо!
act-magician-1-rocket-2 = Она возвращается с подарком. Да это же луна!

act-magician-2-enter = Фокусник машет палочкой.
act-magician-2-gone = Он исчез!
act-magician-2-question = Где он спрятался?
act-magician-2-option-box = в коробке
    .hear = коробке, коробка, коробку, ящике
act-magician-2-box = Тук-тук! В коробке пусто. Куда же он делся?
act-magician-2-box-2 = Ку-ку! Он прячется у тебя за спиной!
act-magician-2-option-egg = в яйце
    .hear = яйце, яйцо, яичке
act-magician-2-egg = Яйцо дрожит и качается.
act-magician-2-egg-2 = Из него вылупился крошечный фокусник. Пи-пи-пи!
act-magician-2-option-bathtub = в ванне
    .hear = ванне, ванна, ванну, ванной
act-magician-2-bathtub = Вот он, сидит в ванне прямо в одежде!
act-magician-2-bathtub-2 = А вместе с ним купается уточка.

act-magician-3-enter = Фокусник чихает, да не просто, а волшебно. Апчхи!
act-magician-3-question = Что вылетит у него из рукавов?
act-magician-3-option-sock = носки
    .hear = носки, носок, носочки
act-magician-3-sock = Носки вылетают и порхают, как птички.
act-magician-3-sock-2 = И фокусник летит с ними под самый купол!
act-magician-3-option-bubble = пузыри
    .hear = пузыри, пузырь, пузырики, пузырьки
act-magician-3-bubble = Самый большой пузырь катает фокусника по цирку.
act-magician-3-bubble-2 = Теперь он такой чистый, что даже блестит!
act-magician-3-option-banana = бананы
    .hear = бананы, банан, бананчики
act-magician-3-banana = Он машет над птичкой бананом вместо палочки.
act-magician-3-banana-2 = Ой! Птичка превратилась в голодную обезьянку!

## Силач

act-strongman-1-enter = Вот идёт силач. Смотри, какие у него мускулы!
act-strongman-1-question = Что он поднимет?
act-strongman-1-option-piano = пианино
    .hear = пианино, рояль
act-strongman-1-piano = Раз, два, взяли! Он поднимает целое пианино.
act-strongman-1-piano-2 = И крутит его одним пальцем!
act-strongman-1-option-whale = кита
    .hear = кита, кит, рыбу
act-strongman-1-whale = Раз, два, взяли! Он поднимает огромного кита.
act-strongman-1-whale-2 = Кит от радости пускает фонтан и поливает силача!
act-strongman-1-option-balloon = шарик
    .hear = шарик, шар, шарики
act-strongman-1-balloon = Поднять шарик? Да это проще простого!
act-strongman-1-balloon-2 = Но смотри! Шарик сам поднимает силача!

act-strongman-2-enter = Силач поднимает над головой корову.
act-strongman-2-question = Кто его пощекочет?
act-strongman-2-option-feather = пёрышко
    .hear = пёрышко, перо, пёрышком
act-strongman-2-feather = Пёрышко щекочет ему живот. Хи-хи!
act-strongman-2-feather-2 = Силач садится на пол, а корова спрыгивает. Му!
act-strongman-2-option-puppy = щенок
    .hear = щенок, щеночек, собачка, собака
act-strongman-2-puppy = Щенок лижет ему коленки. Силач трясётся от смеха.
act-strongman-2-puppy-2 = Корова тоже трясётся, и из молока получается мороженое!
act-strongman-2-option-butterfly = бабочка
    .hear = бабочка, бабочки, бабочку
act-strongman-2-butterfly = Бабочка садится ему на нос. Апчхи!
act-strongman-2-butterfly-2 = Корова перелетает через луну, и силач её ловит!

act-strongman-3-enter = Силач весело топает. Топ-топ!
act-strongman-3-question = Где он топнет теперь?
act-strongman-3-option-trampoline = на батуте
    .hear = батуте, батут, батуту
act-strongman-3-trampoline = Он топает по батуту.
act-strongman-3-trampoline-2 = И все зрители подпрыгивают!
act-strongman-3-option-puddle = в луже
    .hear = луже, лужа, лужу, воде
act-strongman-3-puddle = Вся лужа взлетает под купол!
act-strongman-3-puddle-2 = Оттуда идёт дождик, и появляется радуга.
act-strongman-3-option-sand = на песке
    .hear = песке, песок, песочке, песочнице
act-strongman-3-sand = Песок взлетает, падает, и получается дворец!
act-strongman-3-sand-2 = В нём поселилась мышка. Теперь она королева!

## Балерина

act-dancer-1-enter = Балерина кружится и кружится.
act-dancer-1-question = Кто покружится вместе с ней?
act-dancer-1-option-teddy = мишка
    .hear = мишка, медведь, медвежонок, мишкой
act-dancer-1-teddy = Мишка кружится на мохнатых лапках. А ты так можешь?
act-dancer-1-teddy-2 = А теперь поклонись!
act-dancer-1-option-sheep = овечка
    .hear = овечка, овца, барашек, овечкой
act-dancer-1-sheep = Овечка кружится так быстро, что с неё летит шерсть.
act-dancer-1-sheep-2 = Теперь у балерины есть пушистая шапочка!
act-dancer-1-option-octopus = осьминог
    .hear = осьминог, осьминожка, осьминогом
act-dancer-1-octopus = Осьминог крутит всеми своими ногами.
act-dancer-1-octopus-2 = И взлетает, как вертолёт!

act-dancer-2-enter = Балерина надевает туфельки и стучит каблучками.
act-dancer-2-question = Кто с ней станцует?
act-dancer-2-option-mouse = мышки
    .hear = мышки, мышка, мыши, мышь
act-dancer-2-mouse = Мышки топают крошечными лапками.
act-dancer-2-mouse-2 = Они пляшут даже у неё на макушке!
act-dancer-2-option-pony = лошадка
    .hear = лошадка, лошадь, пони
act-dancer-2-pony = Лошадка стучит всеми копытцами.
act-dancer-2-pony-2 = А потом пятится и виляет хвостом!
act-dancer-2-option-caterpillar = гусеница
    .hear = гусеница, гусеничка, червяк, червячок
act-dancer-2-caterpillar = Гусеница надела по туфельке на каждую ножку!
act-dancer-2-caterpillar-2 = Она пляшет так быстро, что превращается в бабочку.

act-dancer-3-enter = Балерина прыгает высоко-высоко.
act-dancer-3-question = Как она спустится?
act-dancer-3-option-snowflake = на снежинке
    .hear = снежинке, снежинка, снежинку, снег
act-dancer-3-snowflake = Она тихо-тихо опускается на снежинке.
act-dancer-3-snowflake-2 = И в цирке идёт снег!
act-dancer-3-option-rainbow = по радуге
    .hear = радуге, радуга, радугу
act-dancer-3-rainbow = Ух! Она катится по радуге, как с горки.
act-dancer-3-rainbow-2 = И её юбочка становится разноцветной!
act-dancer-3-option-bed = на кровати
    .hear = кровати, кровать, кроватке, кроватка
act-dancer-3-bed = Её ловит летающая кровать. Как в ней уютно!
act-dancer-3-bed-2 = Кровать качает её и опускает на землю. Баю-бай!

## Футбол

act-football-1-enter = Матч начинается! Самая маленькая девочка бежит к воротам.
act-football-1-question = Чем она забьёт гол?
act-football-1-option-ball = мячом
    .hear = мячом, мяч, мячиком, мячик
act-football-1-ball = Она так бьёт по мячу, что с ног слетают бутсы.
act-football-1-ball-2 = И мяч, и бутсы летят в ворота!
act-football-1-option-pillow = подушкой
    .hear = подушкой, подушка, подушку
act-football-1-pillow = Подушка летит, и вратарь её ловит.
act-football-1-pillow-2 = Она такая мягкая, что он засыпает. Не буди его! Гол!
act-football-1-option-melon = арбузом
    .hear = арбузом, арбуз, арбузик
act-football-1-melon = Ох, какой тяжёлый! Она закатывает арбуз в ворота.
act-football-1-melon-2 = Арбуз лопается, и всем достаётся по кусочку!

act-football-2-enter = Команде нужен ещё один игрок. Смотри, кто-то идёт!
act-football-2-question = Кто сыграет в футбол?
act-football-2-option-puppy = щенок
    .hear = щенок, щеночек, собачка, собака
act-football-2-puppy = Щенок бежит за мячом.
act-football-2-puppy-2 = Он толкает мяч носом. Гол!
act-football-2-puppy-3 = Кубок достаётся щенку!
act-football-2-option-cow = корова
    .hear = корова, коровка, корову
act-football-2-cow = Корова знай себе жуёт травку.
act-football-2-cow-2 = А потом как махнёт хвостом по мячу! Гол! Му!
act-football-2-option-snail = улитка
    .hear = улитка, улиточка, улитку
act-football-2-snail = Улитка медленно-медленно катит мяч.
act-football-2-snail-2 = Уже взошла луна. Все зевают.
act-football-2-snail-3 = Наконец-то гол!

act-football-3-enter = Дождь льёт и льёт. Мяч летит прямо к вратарю!
act-football-3-question = Чем вратарь его поймает?
act-football-3-option-gloves = перчатками
    .hear = перчатками, перчатки, руками
act-football-3-gloves = Вратарь прыгает прямо в лужу.
act-football-3-gloves-2 = Он весь чумазый, зато поймал мяч!
act-football-3-option-umbrella = зонтиком
    .hear = зонтиком, зонтик, зонтом, зонт
act-football-3-umbrella = Мяч отскакивает от зонтика и прогоняет тучу.
act-football-3-umbrella-2 = Дождь кончился. Смотри, появилась радуга!
act-football-3-option-bucket = ведром
    .hear = ведром, ведро, ведёрком, ведёрко
act-football-3-bucket = Мяч плюхается в ведро.
act-football-3-bucket-2 = Оттуда выскакивает утка. Она там купалась!

## Лошадки

act-riding-1-enter = Лошадка скачет по лесу. Как вкусно пахнет!
act-riding-1-question = Чем это пахнет?
act-riding-1-option-cake = тортом
    .hear = тортом, торт, тортиком, тортик, пирогом
act-riding-1-cake = Лошадка выбегает на полянку, а там морковный торт!
act-riding-1-cake-2 = Угощайся, тут хватит на всех!
act-riding-1-option-apple = яблоками
    .hear = яблоками, яблоки, яблоком, яблоко
act-riding-1-apple = Лошадка трясёт яблоню, и яблоки сыплются вниз.
act-riding-1-apple-2 = Одно достаётся ей, одно тебе, а одно ёжику!
act-riding-1-option-flower = цветами
    .hear = цветами, цветы, цветочками, цветочки
act-riding-1-flower = Цветы щекочут лошадке нос. Апчхи!
act-riding-1-flower-2 = Взлетают три бабочки, и одна садится тебе на шлем.

act-riding-2-enter = Лошадка остановилась у барьера. Какой он высокий!
act-riding-2-question = Что поможет ей перепрыгнуть?
act-riding-2-option-carrot = морковка
    .hear = морковка, морковку, морковь
act-riding-2-carrot = За барьером ждёт морковка. Ты шепчешь: у тебя получится!
act-riding-2-carrot-2 = И лошадка перелетает! Хрум-хрум!
act-riding-2-option-balloon = шарики
    .hear = шарики, шарик, шары
act-riding-2-balloon = Шарики бережно переносят её через барьер.
act-riding-2-balloon-2 = Птичка удивляется: разве лошадки летают?
act-riding-2-option-trampoline = батут
    .hear = батут, батуте
act-riding-2-trampoline = Лошадка прыгает всё выше, до самого неба!
act-riding-2-trampoline-2 = А спускается с облачком на макушке!

act-riding-3-enter = Пора спать, а где же лошадка?
act-riding-3-question = Где будем её искать?
act-riding-3-option-hay = в сене
    .hear = сене, сено, соломе
act-riding-3-hay = Вот она, лежит в сене в обнимку с котёнком.
act-riding-3-hay-2 = Спокойной ночи, лошадка!
act-riding-3-option-bed = в твоей кровати
    .hear = кровати, кровать, кроватке, кроватка
act-riding-3-bed = Вот она, лежит в твоей кровати!
act-riding-3-bed-2 = Она даже надела твои носки. Спокойной ночи, лошадка!
act-riding-3-option-tractor = за трактором
    .hear = трактором, трактор, тракторе
act-riding-3-tractor = Вот она! Она такая сонная, что не может идти.
act-riding-3-tractor-2 = И трактор везёт её домой. Спокойной ночи, лошадка!

## Плавание

act-swimming-1-enter = Ты лезешь по лесенке на большую горку!
act-swimming-1-question = Кто скатится за тобой?
act-swimming-1-option-hippo = бегемот
    .hear = бегемот, бегемотик, гиппопотам
act-swimming-1-hippo = Ты катишься вниз, а за тобой летит бегемот!
act-swimming-1-hippo-2 = Вот это брызги! Даже солнышко промокло.
act-swimming-1-option-penguin = пингвин
    .hear = пингвин, пингвинчик, пингвинёнок
act-swimming-1-penguin = Пингвин мчится с горки на животе.
act-swimming-1-penguin-2 = Он взлетает до самого солнышка, и ты его ловишь!
act-swimming-1-option-mouse = мышка
    .hear = мышка, мышь, мышонок
act-swimming-1-mouse = Мышка кричит: берегись, сейчас всех забрызгаю!
act-swimming-1-mouse-2 = Кап! Взлетела всего одна капелька.
act-swimming-1-mouse-3 = Молодец, мышка!

act-swimming-2-enter = Резиновый утёнок зовёт тебя плавать наперегонки.
act-swimming-2-question = Что поможет тебе плыть?
act-swimming-2-option-flippers = ласты
    .hear = ласты, ластах, плавники
act-swimming-2-flippers = Ты бьёшь ластами, а утёнок гребёт лапками.
act-swimming-2-flippers-2 = И вы приплываете вместе!
act-swimming-2-option-boat = кораблик
    .hear = кораблик, корабль, лодка, лодочка
act-swimming-2-boat = Кораблику нужен ветер, и утёнок машет крыльями.
act-swimming-2-boat-2 = Ты уже плывёшь. Утёнок, прыгай к нам!
act-swimming-2-option-whale = кит
    .hear = кит, кита, ките, рыба
act-swimming-2-whale = Кит везёт и тебя, и утёнка.
act-swimming-2-whale-2 = А потом пускает фонтан, и утёнок танцует на верхушке!

act-swimming-3-enter = Ты надеваешь очки и заглядываешь под воду.
act-swimming-3-question = Что там лежит?
act-swimming-3-option-key = ключик
    .hear = ключик, ключ, ключи
act-swimming-3-key = Это золотой ключик от домика русалки.
act-swimming-3-key-2 = А вот и русалка! Теперь она попадёт домой.
act-swimming-3-option-sock = носок
    .hear = носок, носки, носочек
act-swimming-3-sock = Там лежит мокрый носок. Кто же его потерял?
act-swimming-3-sock-2 = Его потерял осьминог! Теперь все восемь ног в тепле.
act-swimming-3-option-crown = корона
    .hear = корона, корону
act-swimming-3-crown = Корону надевает уточка.
act-swimming-3-crown-2 = Все рыбки прыгают и встречают новую королеву!

## Рисование

act-drawing-1-enter = У тебя есть чистый лист и волшебная кисточка!
act-drawing-1-question = Кого мы нарисуем?
act-drawing-1-option-bird = птичку
    .hear = птичку, птичка, птицу, птица
act-drawing-1-bird = Ты рисуешь птичку. Она моргает и машет крыльями.
act-drawing-1-bird-2 = И улетает прямо с листа!
act-drawing-1-option-fish = рыбку
    .hear = рыбку, рыбка, рыбу, рыба
act-drawing-1-fish = Ты рисуешь рыбку. А где же ей плавать?
act-drawing-1-fish-2 = Она прыгает в синюю краску и пускает пузыри!
act-drawing-1-option-snowman = снеговика
    .hear = снеговика, снеговик, снеговичка
act-drawing-1-snowman = Ты рисуешь снеговика. У него чешется нос-морковка. Апчхи!
act-drawing-1-snowman-2 = И по всей комнате идёт снег!

act-drawing-2-enter = Ой, краски опрокинулись!
act-drawing-2-question = Кто по ним пройдёт?
act-drawing-2-option-cat = кошка
    .hear = кошка, кот, котик, киса, котёнок
act-drawing-2-cat = Кошка крадётся прямо по краскам.
act-drawing-2-cat-2 = Она рисует лапками радугу!
act-drawing-2-option-sheep = барашек
    .hear = барашек, баран, овечка, овца
act-drawing-2-sheep = Барашек повалялся в краске и стал пятнистым.
act-drawing-2-sheep-2 = Он отряхнулся. Теперь и ты в пятнышках!
act-drawing-2-option-hen = курица
    .hear = курица, курочка
act-drawing-2-hen = Курица садится прямо в краску. Ко-ко-ко!
act-drawing-2-hen-2 = Она снесла яичко в разноцветную крапинку!

act-drawing-3-enter = Волшебный мелок зовёт нас в путешествие!
act-drawing-3-question = Что мы нарисуем?
act-drawing-3-option-rocket = ракету
    .hear = ракету, ракета, ракете
act-drawing-3-rocket = Ты рисуешь ракету. Три, два, один!
act-drawing-3-rocket-2 = Мы летим на луну, а к ужину вернёмся домой.
act-drawing-3-option-train = поезд
    .hear = поезд, поезде, паровоз, паровозик
act-drawing-3-train = Ты рисуешь поезд. Садитесь в вагоны!
act-drawing-3-train-2 = Он едет по комнате, а из трубы вылетают шарики!
act-drawing-3-option-boat = кораблик
    .hear = кораблик, корабль, лодку, лодка
act-drawing-3-boat = Ты рисуешь кораблик, и пол превращается в море.
act-drawing-3-boat-2 = Ты плывёшь, а кит машет тебе хвостом!
