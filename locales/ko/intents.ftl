### What a child may say besides a question's options.
###
### Every word is one that the Vosk model knows. When typed, a stem such as 골라 or 마려 also
### matches its longer forms.

# A bare 나 or 할래 would roll at "나 쉬 마려워" and at "그만 할래".
intent-ready =
    .hear = 응, 네, 그래, 좋아, 나요, 나 나, 나 할래, 내 차례, 준비, 시작

intent-yes = 응
    .button = 응
    .hear = 응, 네, 그래, 맞아, 좋아
intent-no = 아니
    .button = 아니
    .hear = 아니, 아니야, 아니요, 아냐, 싫어, 아직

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
    .hear = 잠깐, 기다려, 쉬, 마려워, 마려, 화장실, 올게
intent-back =
    .button = 나 왔어
    .hear = 왔어, 왔다, 안녕
intent-need =
    .hear = 뭐가 필요해, 뭐가 필요, 뭐 필요, 몇 필요, 나와야
intent-done =
    .hear = 안녕, 잘 가, 바이바이, 빠이, 다 했어, 끝, 안 할래, 안 놀래, 하기 싫어
intent-album =
    .button = 내 앨범
    .hear = 앨범, 내 별, 별 보여, 별 몇 개

## With real dice. The model knows 하고 only as a word of its own.

intent-pair =
    .button = { $a }하고 { $b }
    .hear = { NAME($a) }하고 { NAME($b) }, { NAME($a) } 하고 { NAME($b) }, { NAME($a, form: "with") } { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a, form: "sino") }하고 { NAME($b, form: "sino") }, { NAME($a, form: "sino") } { NAME($b, form: "sino") }
intent-double =
    .button = { $a }하고 { $b }
    .hear = { NAME($a) }하고 { NAME($b) }, { NAME($a) } 하고 { NAME($b) }, { NAME($a, form: "with") } { NAME($b) }, { NAME($a) } { NAME($b) }, { NAME($a, form: "sino") }하고 { NAME($b, form: "sino") }, { NAME($a, form: "sino") } { NAME($b, form: "sino") }, 둘 다 { NAME($a) }

intent-with-others =
    .hear = 동생, 언니, 오빠, 누나, 형이랑
