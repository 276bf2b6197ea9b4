### What every game and both front ends share.
###
### A particle that depends on the last sound of a word is a form of that word: `.subj` has 이/가,
### `.obj` 을/를, and `.topic` 은/는. A thing has the forms that its sentences ask for. A list, a digit
### or a player's name takes only particles that never change, or 님.

language = 한국어

and = { $first }하고 { $last }

## Native numerals, which children learn first. `.count` stands before a counter: 세 칸, 두 명.
## `.with` has 이랑/랑, and `.sino` is how the digit is read. Options may not share a word, so only
## four is heard with a separate counter: a bare 네 means yes. The Vosk model lacks 열하나.

number-0 = 영
    .hear = 영
    .subj = 영이
    .obj = 영을
    .topic = 영은
number-1 = 하나
    .hear = 하나, 한개, 한, 일
    .count = 한
    .subj = 하나가
    .obj = 하나를
    .topic = 하나는
    .with = 하나랑
    .sino = 일
number-2 = 둘
    .hear = 둘, 둘이, 두개, 두, 이
    .count = 두
    .subj = 둘이
    .obj = 둘을
    .topic = 둘은
    .with = 둘이랑
    .sino = 이
number-3 = 셋
    .hear = 셋, 셋이, 세개, 세, 삼
    .count = 세
    .subj = 셋이
    .obj = 셋을
    .topic = 셋은
    .with = 셋이랑
    .sino = 삼
number-4 = 넷
    .hear = 넷, 넷이, 네 개, 네개, 네 칸, 사
    .count = 네
    .subj = 넷이
    .obj = 넷을
    .topic = 넷은
    .with = 넷이랑
    .sino = 사
number-5 = 다섯
    .hear = 다섯, 오
    .subj = 다섯이
    .obj = 다섯을
    .topic = 다섯은
    .with = 다섯이랑
    .sino = 오
number-6 = 여섯
    .hear = 여섯, 육
    .subj = 여섯이
    .obj = 여섯을
    .topic = 여섯은
    .with = 여섯이랑
    .sino = 육
number-7 = 일곱
    .hear = 일곱, 칠
    .subj = 일곱이
    .obj = 일곱을
    .topic = 일곱은
number-8 = 여덟
    .hear = 여덟, 팔
    .subj = 여덟이
    .obj = 여덟을
    .topic = 여덟은
number-9 = 아홉
    .hear = 아홉, 구
    .subj = 아홉이
    .obj = 아홉을
    .topic = 아홉은
number-10 = 열
    .hear = 열, 십
    .subj = 열이
    .obj = 열을
    .topic = 열은
number-11 = 열하나
    .hear = 십일
    .count = 열한
    .subj = 열하나가
    .obj = 열하나를
    .topic = 열하나는
number-12 = 열둘
    .hear = 열둘, 십이
    .count = 열두
    .subj = 열둘이
    .obj = 열둘을
    .topic = 열둘은

## The seats. Every animal ends in a vowel, so sentences attach 가, 는 and 야 themselves.
## A name gains 이 to do the same. `.voc` calls somebody; a name that ends in a vowel takes no 야,
## which would be rude in 할머니야. There is no `.call`, since calling forms cannot be joined by 하고.

person =
    { $name }{ $ending ->
        [consonant] 이
       *[vowel] { "" }
    }
    .button = { $name }
    .hear = { $name }
    .voc =
        { $name }{ $ending ->
            [consonant] 아
           *[vowel] { "" }
        }

lion = 사자
    .button = 사자
    .emoji = 🦁
    .voc = 사자야
    .hear = 사자
rabbit = 토끼
    .button = 토끼
    .emoji = 🐰
    .voc = 토끼야
    .hear = 토끼
frog = 개구리
    .button = 개구리
    .emoji = 🐸
    .voc = 개구리야
    .hear = 개구리
panda = 판다
    .button = 판다
    .emoji = 🐼
    .voc = 판다야
    .hear = 판다, 팬더
monkey = 원숭이
    .button = 원숭이
    .emoji = 🐵
    .voc = 원숭이야
    .hear = 원숭이
elephant = 코끼리
    .button = 코끼리
    .emoji = 🐘
    .voc = 코끼리야
    .hear = 코끼리

ask-roll = { $name } 님, 주사위를 굴려 주세요!
# Two words give the recogniser two chances, where 굴려 alone is easily missed.
roll = 주사위 굴려
    .button = 🎲 굴리기
    .hear = 주사위 굴려, 굴려, 주사위, 던져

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
