### What every game and both front ends share.
###
### A particle that depends on the last sound of a word is a form of that word: `.subj` has 이/가,
### `.obj` 을/를, and `.topic` 은/는. A thing has the forms that its sentences ask for. A list, a digit
### or a player's name takes only particles that never change, or 님.

language = 한국어

and = { $first }하고 { $last }

## Native numerals, which children learn first. `.count` stands before a counter: 세 칸, 두 명.

number-0 = 영
    .subj = 영이
    .obj = 영을
    .topic = 영은
number-1 = 하나
    .count = 한
    .subj = 하나가
    .obj = 하나를
    .topic = 하나는
number-2 = 둘
    .count = 두
    .subj = 둘이
    .obj = 둘을
    .topic = 둘은
number-3 = 셋
    .count = 세
    .subj = 셋이
    .obj = 셋을
    .topic = 셋은
number-4 = 넷
    .count = 네
    .subj = 넷이
    .obj = 넷을
    .topic = 넷은
number-5 = 다섯
    .subj = 다섯이
    .obj = 다섯을
    .topic = 다섯은
number-6 = 여섯
    .subj = 여섯이
    .obj = 여섯을
    .topic = 여섯은
number-7 = 일곱
number-8 = 여덟
number-9 = 아홉

## The seats. Every animal ends in a vowel, so sentences attach 가, 는 and 야 themselves.

person =
    { $name }{ $ending ->
        [consonant] 이
       *[vowel] { "" }
    }

lion = 사자
    .button = 사자
    .emoji = 🦁
rabbit = 토끼
    .button = 토끼
    .emoji = 🐰
frog = 개구리
    .button = 개구리
    .emoji = 🐸
panda = 판다
    .button = 판다
    .emoji = 🐼
monkey = 원숭이
    .button = 원숭이
    .emoji = 🐵
elephant = 코끼리
    .button = 코끼리
    .emoji = 🐘

ask-roll = { $name } 님, 주사위를 굴려 주세요!
# Two words give the recogniser two chances, where 굴려 alone is easily missed.
roll = 주사위 굴려
    .button = 🎲 굴리기
    .hear = 주사위 굴려, 주사위, 굴려, 던져

won = 🏆 { $name } 님이 이겼어요!
won-together = 🏆 공동 우승: { $other }!
ahead = { $name } 님이 앞서고 있어요.
level = 막상막하예요.
notice-left = 나간 사람의 자리를 { $name } 님이 이어받아요.
notice-took-seat = 컴퓨터의 자리를 { $name } 님이 이어받아요.
notice-rolled-for = ⏰ 시간이 지나서 { $name } 님 대신 굴려요.
notice-stepped-in = 이번에는 { $name } 님 대신 컴퓨터가 골라요.
notice-taken-over = { $name } 님이 돌아올 때까지 컴퓨터가 자리를 맡아요.
notice-came-back = { $name } 님이 돌아왔어요!

replay-title = { NAME($game, form: "title") }: { $players }
replay-unfinished = 아직 끝나지 않은 게임이에요. { $name } 님 차례예요.
