### The hobby game and practice by ear.

say-hobby-rules = 조각 { NAME($pieces, form: "count") } 개를 먼저 찾으면 이겨!
say-practice-rules = 답을 맞힐 때마다 퍼즐 조각이 하나씩 생겨.

say-hobby-ask-hobbies = 뭐가 좋아? { $options }?
say-hobby-ask-quiz = { NAME($motif, form: "subj") } 나왔네. 뭐 할 때 볼 수 있을까? { $options }?
    .b = 와, { NAME($motif) }! 뭐랑 어울릴까? { $options }?
    .c = { NAME($motif, form: "obj") } 찾았어. 어느 쪽일까? { $options }?
retry-hobby-ask-quiz = { $motif-hint } 그럼 { $options }?
say-hobby-ask-pick = 퍼즐에 넣을 조각을 골라 봐. { $options }?
    .b = 마음대로 하나 골라 봐. { $options }?
say-cup = 뒤집어 볼 트로피
say-hobby-ask-cup = 조각이 어디에 숨었을까? { $options }?
say-practice-ask-hobby = 어떤 퍼즐을 맞출까? { $options }?
say-practice-ask-pair = { NAME($hobby, form: "when") } 뭘 볼 수 있을까? { $options }?
    .b = { NAME($hobby) }에 어울리는 건 뭘까? { $options }?
    .c = { NAME($hobby) } 조각은 어느 쪽일까? { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

say-hobby-ask-next = 같이 뛰자. { COUNT(1, $before) }, 그다음은?
    .b = 몇 칸인지 세어 보자. { COUNT(1, $before) }, 그다음은?
retry-hobby-ask-next = { NAME($before) } 다음은 뭘까?
say-hobby-ask-sum = { NAME($a, form: "count") } 칸 가고, { NAME($b, form: "count") } 칸 더 가. { NAME($a) } 더하기 { NAME($b, form: "topic") } 몇일까?
retry-hobby-ask-sum = { NAME($a, form: "count") } 칸에 { NAME($b, form: "count") } 칸 더. 모두 몇 칸일까?
say-hobby-ask-difference = { NAME($a, form: "count") } 칸 중에 { NAME($b, form: "count") } 칸 갔어. { NAME($a) } 빼기 { NAME($b, form: "topic") } 몇일까?
retry-hobby-ask-difference = 손가락 { NAME($a, form: "count") } 개를 펴고, { NAME($b, form: "count") } 개를 접어 봐. 몇 개 남았어?

say-hobby-needs = { NAME($who) }는 { NAME($hobby) } 조각이 { NAME($count, form: "count") } 개 더 필요해.
say-hobby-needs-you = { NAME($hobby) } 조각이 { NAME($count, form: "count") } 개 더 필요해.
say-hobby-hope = { NAME($pips, form: "subj") } 나오면 { NAME($who) }가 { NAME($motif, form: "obj") } 찾을 수 있어.
say-hobby-hope-you = { NAME($pips, form: "subj") } 나오면 { NAME($motif, form: "obj") } 찾을 수 있어!

say-hobby-plays = { NAME($who) }는 { NAME($hobbies) } 조각을 모아.
say-hobby-plays-you = 너는 { NAME($hobbies) } 조각을 모아.
say-hobby-plays-me = 나는 { NAME($hobbies) }!

say-hobby-rolled = { NAME($who) }는 { NAME($pips, form: "subj") } 나왔어.
say-hobby-rolled-you =
    { $pips ->
        [1] 깡충, 한 칸!
       *[other] 깡충, { NAME($pips, form: "count") } 칸! { COUNT(1, $pips) }.
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) }는 행운의 트로피가 나왔어!
say-hobby-rolled-cup-you = 행운의 트로피다!
say-hobby-rolled-cup-me = { "" }

say-hobby-blocked = 갈 자리가 없어서 { NAME($who) }는 그대로 있어.
say-hobby-blocked-you = 갈 자리가 없으니까 그대로 있자.
say-hobby-blocked-me = 나는 갈 자리가 없어서 그대로 있을게.
say-hobby-stopped-short = 앗, { NAME($others) }가 있어서 그 앞에 멈췄어.
say-hobby-stopped-short-with-me = 앗, 내가 길을 막고 있네.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = 여기는 아무것도 없네!
say-hobby-gap-me = 나는 { NAME($pips, form: "count") } 칸 갔는데, 아무것도 없네.
say-hobby-lucky-gap = 트로피가 있던 자리야. 하나 고를 수 있어!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

say-hobby-count =
    { $count ->
        [1] 첫 조각이야.
       *[other] 이제 { NAME($count, form: "count") } 조각이야.
    }
say-hobby-count-me =
    { $count ->
        [1] 첫 조각이다!
       *[other] 이제 { NAME($count, form: "count") } 조각!
    }

say-hobby-took = { NAME($motif) }! { NAME($hobby) } 조각이 하나 생겼어!
    .b = 새 조각이다, { NAME($motif) }!
say-hobby-took-you = { NAME($motif) }! { say-hobby-count }
say-hobby-took-me = 나는 { NAME($motif) }, { say-hobby-count-me }
say-hobby-not-yours = { NAME($motif, form: "topic") } { NAME($hobby) } 조각이라서 그냥 둘게.
say-hobby-not-yours-me = 나는 { NAME($pips, form: "count") } 칸 가서 { NAME($motif, form: "obj") } 봤는데, 내 조각이 아니네.
    .b = 나는 { NAME($pips, form: "count") } 칸 갔는데, { NAME($motif, form: "topic") } 내 게 아니야.

say-hobby-quiz-won = { NAME($motif) }! 조각이 하나 생겼어!
say-hobby-quiz-won-you = 맞아! 별도 받고, 조각도 받자! { say-hobby-count }
    .b = 딩동댕! 별하고 { NAME($motif, form: "obj") } 줄게! { say-hobby-count }
say-hobby-quiz-won-helped = 퍼즐에 { NAME($motif, form: "subj") } 생겼어! { say-hobby-count }
say-hobby-quiz-won-me = 나는 { NAME($pips, form: "count") } 칸 가서 { NAME($motif) }, { say-hobby-count-me }
    .b = 나는 { NAME($motif, form: "obj") } 찾아서, { say-hobby-count-me }
say-hobby-quiz-right = { NAME($motif, form: "topic") } { NAME($hobby) } 조각이라서 그냥 둘게.
say-hobby-quiz-right-you = 맞아, 별을 줄게! 찾는 조각은 아니니까 그냥 두자.
    .b = 딩동댕, 별 하나! { NAME($hobby) } 조각은 여기 두고 가자.
    .c = 잘했어, 별을 받았어! { NAME($hobby) } 조각은 그대로 둘게.
say-hobby-quiz-right-helped = { NAME($motif, form: "subj") } 나왔네. 찾는 조각은 아니야.
    .b = 와, { NAME($motif) }! 이건 { NAME($hobby) } 조각이네.
    .c = { NAME($motif, form: "obj") } 봤는데, 다른 퍼즐 조각이네.
say-hobby-quiz-right-me = 나는 { NAME($pips, form: "count") } 칸 가서 { NAME($motif, form: "obj") } 봤는데, 내 조각이 아니네.
    .b = 나는 { NAME($pips, form: "count") } 칸 갔는데, { NAME($motif, form: "topic") } 내 게 아니야.
    .c = 나는 { NAME($motif, form: "obj") } 찾았는데, { NAME($hobby) } 조각이네.
say-hobby-quiz-wrong = 아깝다! { $motif-hint } 그래서 { NAME($hobby) } 조각이야.
    .b = 괜찮아! { $motif-hint } 그러니까 { NAME($hobby) } 조각이야.
say-hobby-quiz-wrong-me = 나는 { NAME($motif, form: "obj") } 찾았는데, 아이코, 헷갈렸네!

say-hobby-cup-won = { NAME($cup) } 밑에 { NAME($hobby) } 조각! 찾았다!
say-hobby-cup-won-you = { NAME($cup) } 밑에 { NAME($hobby) } 조각! { say-hobby-count }
say-hobby-cup-won-me = 나는 { NAME($cup) } 밑에서 찾았어, { say-hobby-count-me }
say-hobby-cup-missed = { NAME($cup) } 밑에는 { NAME($hobby) } 조각이 있네. 다시 덮어 두자.
    .b = { NAME($cup) } 밑에는 { NAME($hobby) } 조각이 있어. 잘 기억해 둬!
say-hobby-cup-missed-me = 내가 { NAME($cup) } 밑을 보니까 { NAME($hobby) } 조각이야, 내 게 아니네.

say-hobby-one-to-go = 이제 하나만 더 찾으면 돼!
say-hobby-one-to-go-me = 하나 남았다!
say-hobby-finished = 만세, { NAME($hobby) } 퍼즐 완성!
say-hobby-has =
    { NAME($who) }는 { NAME($hobby) } 조각이 { $count ->
        [0] 아직 없어.
       *[other] { NAME($count, form: "count") } 개 있어.
    }
say-hobby-has-you =
    너는 { NAME($hobby) } 조각이 { $count ->
        [0] 아직 없어.
       *[other] { NAME($count, form: "count") } 개 있어.
    }
say-hobby-has-me =
    나는 { NAME($hobby) } 조각이 { $count ->
        [0] 아직 없어.
       *[other] { NAME($count, form: "count") } 개 있어.
    }
say-hobby-template = { NAME($hobby) } 조각은 { NAME($some) } 같은 거야.

say-practice-begun = { "" }
say-practice-found = 맞아! 별을 줄게! 이제 조각이 { NAME($count, form: "count") } 개야.
    .b = 잘했어! 별도 받고, 조각은 { NAME($count, form: "count") } 개!
    .c = 딩동댕! { $motif-hint } 이제 조각이 { NAME($count, form: "count") } 개야.
say-practice-found-helped = { $motif-hint } 이제 조각이 { NAME($count, form: "count") } 개야.
say-practice-missed = 아깝다! { NAME($motif, form: "subj") } 필요해. { $motif-hint }
    .b = 괜찮아! 답은 { NAME($motif) }! { $motif-hint }
say-practice-finished = 마지막 조각은 내가 주는 선물이야. 만세, { NAME($hobby) } 퍼즐 완성!

hint-football = 공을 뻥 차는 걸 떠올려 봐.
    .b = 운동장에서 뭘 봤더라?
    .c = 슛, 골인! 뭐가 있어야 할까?
hint-riding = 히힝, 말을 떠올려 봐.
    .b = 목장에 가면 뭐가 있을까?
    .c = 다그닥다그닥 달리는 걸 떠올려 봐.
hint-swimming = 첨벙첨벙 물놀이를 떠올려 봐.
    .b = 물에 젖는 건 뭘까?
    .c = 물고기처럼 헤엄치는 걸 떠올려 봐.
hint-drawing = 알록달록 색칠하는 걸 떠올려 봐.
    .b = 화가한테는 뭐가 필요할까?
    .c = 쓱쓱 싹싹 그리는 걸 떠올려 봐.

## A hint about what one does ends in 지, because the plain ending would sound like an order.

hint-ball = 축구공은 발로 뻥 차는 거야.
hint-goal = 공을 뻥 차서 골대에 넣지.
hint-whistle = 공을 찰 때 심판이 호루라기를 삑 불어.
hint-shirt = 선수들은 유니폼을 입고 공을 차.
hint-boots = 운동화를 신고 공을 뻥 차지.
hint-flag = 깃발은 공을 차는 운동장 구석에 서 있어.
hint-gloves = 골키퍼는 장갑을 끼고 공을 잡아.
hint-team = 선수들은 다 같이 공을 차.

hint-pony = 조랑말을 타고 다그닥다그닥 달리지.
hint-saddle = 안장은 말 등에 얹는 의자야.
hint-carrot = 말은 당근을 아삭아삭 잘 먹어.
hint-horseshoe = 편자는 말이 신는 쇠 신발이야.
hint-hay = 말은 마른풀을 냠냠 먹어.
hint-barn = 마구간은 말이 자는 집이야.
hint-helmet = 말 등에 앉을 때는 헬멧을 쓰지.
hint-fence = 말이 울타리를 껑충 뛰어넘어.

hint-pool = 풀장에서는 첨벙첨벙 물놀이를 하지.
hint-towel = 물에서 나오면 수건으로 몸을 닦지.
hint-goggles = 물안경을 쓰면 물속이 잘 보여.
hint-swimsuit = 물에 들어갈 때는 수영복을 입지.
hint-flippers = 물갈퀴를 신으면 물고기처럼 빨라져.
hint-duck = 오리 인형은 물에 동동 떠.
hint-armbands = 팔 튜브를 끼면 물에 둥둥 떠.
hint-slide = 물 미끄럼틀을 타면 물속으로 풍덩 들어가.

hint-crayon = 크레파스로 그림을 색칠하지.
hint-pencil = 연필로 종이에 쓱쓱 선을 그리지.
hint-brush = 붓으로 그림을 쓱쓱 칠하지.
hint-paper = 종이 위에 그림을 그리지.
hint-paints = 물감을 칠하면 그림이 알록달록해져.
hint-chalk = 칠판에 분필로 그림을 그리지.
hint-eraser = 잘못 그린 건 지우개로 싹싹 지우지.
hint-marker = 사인펜으로 진하게 선을 그리지.
