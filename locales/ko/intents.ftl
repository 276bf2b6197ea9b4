### What a child may say besides a question's options.
###
### Every list has words that the Vosk model knows. When typed, a stem such as 골라 or 마려 also
### matches its longer forms.

# A bare 나 or 할래 would roll at "나 쉬 마려워" and at "그만 할래".
intent-ready =
    .hear = 응, 네, 그래, 좋아, 나요, 나 나, 나 할래, 내 차례, 준비, 시작, 가자, 알았어

intent-yes = 응
    .button = 응
    .hear = 응, 네, 그래, 맞아, 좋아, 알았어
intent-no = 아니
    .button = 아니
    .hear = 아니, 아니야, 아니요, 아냐, 싫어, 아직, 틀렸어

intent-first =
    .hear = 첫 번째, 첫번째, 처음, 앞에 거
intent-second =
    .hear = 두 번째, 두번째, 가운데
intent-third =
    .hear = 세 번째, 세번째
intent-last =
    .hear = 마지막, 뒤에 거
intent-dont-know =
    .hear = 몰라, 몰라요, 모르겠어
intent-you-choose =
    .hear = 골라 줘, 골라, 정해, 아무거나
intent-that-one =
    .hear = 이거, 저거, 그거

intent-wait =
    .hear = 잠깐, 기다려, 쉬, 마려워, 마려, 화장실, 올게, 응가, 쉬하러, 생각해 볼게
intent-back =
    .button = 나 왔어
    .hear = 왔어, 왔다, 안녕, 괜찮아
intent-need =
    .hear = 뭐가 필요해, 뭐가 필요, 뭐 필요, 몇 필요, 나와야
intent-done =
    .hear = 안녕, 잘 가, 바이바이, 빠이, 다 했어, 끝, 안 할래, 안 놀래, 하기 싫어, 집에 갈래, 나갈래
intent-album =
    .button = 내 앨범
    .hear = 앨범, 내 별, 별 보여, 별 몇 개, 내 서커스, 이야기 해 줘

## What matters most. Whole words are for the recogniser, and stems catch the other endings.

intent-hurt =
    .button = 아파
    .hear =
        아파, 아야, 아파요, 아프다, 아프단, 아프잖아, 아픈, 아퍼, 아팠, 배아파, 다쳤어, 다쳤, 다쳐, 넘어졌어, 넘어졌, 넘어져서,
        자빠졌, 나 떨어졌어, 굴러 떨어졌어, 부딪혔어, 부딪, 박았어, 찧었, 꽝 했어, 쿵 했어, 피 나, 피가, 피나, 코피,
        베였, 데었, 데였, 찔렸, 끼었어, 꼈어, 까졌, 긁혔, 따가워, 뜨거워, 때렸어, 때렸, 때려, 밀었, 물었어,
        물렸, 꼬집, 할퀴, 발로 찼어, 쏘였, 토했, 토할, 토 나와, 어지러워, 열 나, 열이 나, 속이 안 좋아,
        숨 막혀, 숨이 안, 숨 못, 숨을 못, 삼켰, 호 해 줘, 반창고, 밴드 붙여, 쌌어
intent-scared =
    .button = 무서워
    .hear =
        무서워, 무서, 무섭, 겁나, 겁 나, 겁이 나, 괴물, 귀신, 도깨비, 유령, 슬퍼, 슬프, 속상해, 눈물 나,
        눈물이, 울고 싶어, 울었어, 걱정돼, 아무도 없어, 혼자 있기 싫어, 외로워, 깜깜, 캄캄, 어두워, 나쁜 꿈,
        깜짝 놀랐, 이상한 소리, 울 것 같아, 울 거 같아
# The bare names count only by themselves: see `lone-words` in refusal.ftl.
intent-grown-up =
    .button = 어른이 필요해
    .hear =
        엄마, 아빠, 할머니, 할아버지, 선생님, 엄마 어디, 아빠 어디, 엄마 보고 싶어, 아빠 보고 싶어,
        엄마한테 갈, 아빠한테 갈, 엄마 불러, 아빠 불러, 엄마 없어, 엄마가 없어, 아빠 없어, 아빠가 없어,
        엄마 안 보여, 엄마가 안 보여, 아빠 안 보여, 아빠가 안 보여, 엄마 못 찾, 엄마를 못 찾, 아빠 못 찾,
        엄마랑 있을, 아빠랑 있을, 어른 불러, 엄마 와서, 아빠 와서, 안아 줘, 안아줘, 안아 주세요, 업어 줘
intent-tired =
    .button = 졸려
    .hear =
        졸려, 졸리, 졸린, 졸립, 피곤해, 피곤, 힘들어, 잘래, 자고 싶어, 자러 갈, 잠 와, 잠이 와, 잠와,
        잘 자, 잘자, 낮잠, 코 잘, 누울래, 누워 있을, 눈이 감겨, 눕고 싶어, 쉬고 싶어, 쉴래

## Wishes. 작게 alone would sound like 짧게, and 빨리 alone would overrule "빨리 굴려".

intent-another-game =
    .button = 다른 놀이
    .hear = 다른 놀이, 다른 게임, 딴 놀이, 딴 게임, 딴 거 하자, 재미없어, 재미 없어, 지루해
intent-join =
    .button = 친구도 같이
    .hear =
        나도 할래, 나도 하고 싶어, 나도 해도, 하고 싶대, 같이 한대, 끼워 줘, 동생도, 언니도, 오빠도,
        누나도, 형도, 형아도, 동생이랑 같이, 나 도 할래
intent-play-jumbolino =
    .hear = 서커스 하자, 서커스 할래, 서커스 하고, 서커스 놀이
intent-play-hobby =
    .hear = 보물찾기, 보물 찾기
intent-play-practice =
    .hear = 수수께끼
intent-play-jigsaw =
    .hear = 퍼즐
intent-louder =
    .button = 더 크게
    .hear = 크게, 안 들려, 소리 키워, 소리가 작아
intent-quieter =
    .button = 조용히
    .hear = 조용히, 시끄러워, 작게 말해, 소리 줄여, 소리가 커, 소리가 너무 커
intent-slower =
    .button = 천천히
    .hear = 천천히, 너무 빨라, 느리게
intent-faster =
    .button = 더 빨리
    .hear = 더 빨리, 빨리 말해, 빠르게, 너무 느려

## With real dice. The model knows 하고 only as a word of its own.

intent-pair =
    .button = { $a }하고 { $b }
    .hear = { NAME($a) }하고 { NAME($b) }, { NAME($a) } 하고 { NAME($b) }, { NAME($a, form: "with") } { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a, form: "sino") }하고 { NAME($b, form: "sino") }, { NAME($a, form: "sino") } { NAME($b, form: "sino") }
intent-double =
    .button = { $a }하고 { $b }
    .hear = { NAME($a) }하고 { NAME($b) }, { NAME($a) } 하고 { NAME($b) }, { NAME($a, form: "with") } { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a, form: "sino") }하고 { NAME($b, form: "sino") }, { NAME($a, form: "sino") } { NAME($b, form: "sino") }, 둘 다 { NAME($a) }

intent-with-others =
    .hear = 동생, 언니, 오빠, 누나, 형이랑
