### The hobby game and practice by ear.

say-hobby-rules = 조각 { NAME($pieces, form: "count") } 개를 먼저 찾으면 이겨!
say-practice-rules = 답을 맞힐 때마다 그림 조각이 하나씩 생겨.

say-hobby-ask-hobbies = 뭐가 좋아? { $options }?
say-hobby-ask-quiz = { NAME($motif, form: "subj") } 나왔네. 뭐랑 어울려? { $options }?
    .b = 와, { NAME($motif) }! 뭐랑 짝일까? { $options }?
    .c = { NAME($motif, form: "topic") } 뭐랑 어울릴까? { $options }?
retry-hobby-ask-quiz = { $motif-hint } 그럼 { $options }?
say-hobby-ask-pick = 조각을 골라 봐. { $options }?
    .b = 뭘 가질래? { $options }?
say-cup = 비밀 트로피
say-hobby-ask-cup = 어디에 숨었을까? { $options }?
say-practice-ask-hobby = 어떤 그림을 만들까? { $options }?
say-practice-ask-pair = { NAME($hobby, form: "when") } 뭘 볼 수 있을까? { $options }?
    .b = { NAME($hobby) }에 어울리는 건 뭘까? { $options }?
    .c = { NAME($hobby) } 조각은 어느 쪽일까? { $options }?
retry-practice-ask-pair = { $hobby-hint } { $options }?

say-hobby-needs = { NAME($who) }는 { NAME($hobby) } 조각이 { NAME($count, form: "count") } 개 더 필요해.
say-hobby-needs-you = { NAME($hobby) } 조각이 { NAME($count, form: "count") } 개 더 필요해.
say-hobby-hope = { NAME($pips, form: "subj") } 나오면 { NAME($who) }가 { NAME($motif, form: "obj") } 찾을 수 있어.
say-hobby-hope-you = { NAME($pips, form: "subj") } 나오면 { NAME($motif, form: "obj") } 찾을 수 있어!

say-hobby-plays = { NAME($who) }는 { NAME($hobbies) } 조각을 모아.
say-hobby-plays-you = 너는 { NAME($hobbies) } 조각을 모아.
say-hobby-plays-me = 나는 { NAME($hobbies) } 조각을 모을게.

say-hobby-rolled = { NAME($who) }는 { NAME($pips, form: "subj") } 나왔어.
say-hobby-rolled-you =
    { $pips ->
        [1] 한 칸 가자!
       *[other] { NAME($pips, form: "count") } 칸 가자! { COUNT(1, $pips) }.
    }
say-hobby-rolled-known = { "" }
say-hobby-rolled-me = { "" }
say-hobby-rolled-cup = { NAME($who) }는 행운의 트로피가 나왔어!
say-hobby-rolled-cup-you = 행운의 트로피다!
say-hobby-rolled-cup-me = { "" }

say-hobby-blocked = 갈 자리가 없어서 { NAME($who) }는 그대로 있어.
say-hobby-blocked-you = 갈 자리가 없으니까 그대로 있자.
say-hobby-blocked-me = { $groan } 갈 자리가 없네.
say-hobby-stopped-short = 앗, { NAME($others) }가 길을 막았네.
say-hobby-stopped-short-with-me = 앗, 내가 길을 막았네.
say-hobby-stopped-short-me = { "" }
say-hobby-gap = 여기는 아무것도 없네!
say-hobby-gap-me = { $groan } 아무것도 없네.
say-hobby-lucky-gap = 트로피가 있던 자리야. 하나 고를 수 있어!
say-hobby-lucky-gap-me = { "" }
say-hobby-landed = { "" }

say-hobby-count =
    { $count ->
        [1] 첫 조각이야.
       *[other] { NAME($count, form: "count") } 개 모았어.
    }
say-hobby-count-me =
    { $count ->
        [1] 첫 조각이다!
       *[other] { NAME($count, form: "count") } 개째야.
    }

say-hobby-took = { NAME($motif, form: "obj") } 찾았어! { NAME($hobby) } 조각이야.
    .b = 와, { NAME($motif, form: "obj") } 찾았어!
say-hobby-took-you = { NAME($motif, form: "obj") } 찾았어! { say-hobby-count }
say-hobby-took-me = { $glad } { NAME($motif, form: "obj") } 찾았어. { say-hobby-count-me }
say-hobby-not-yours = { NAME($motif, form: "topic") } { NAME($hobby) } 조각이야.
say-hobby-not-yours-new = { say-hobby-quiz-right-new }
say-hobby-not-yours-me = { $groan } { NAME($motif, form: "topic") } 필요 없는데.
    .b = { $groan } { NAME($motif, form: "subj") } 나왔네.

say-hobby-quiz-won = { NAME($motif, form: "obj") } 찾아서 조각이 생겼어!
say-hobby-quiz-won-you = 맞아, 별을 줄게! { say-hobby-count }
    .b = 딩동댕! { say-hobby-count }
say-hobby-quiz-won-helped = 그림에 넣자! { say-hobby-count }
say-hobby-quiz-won-me = { $glad } { NAME($motif, form: "obj") } 찾았어. { say-hobby-count-me }
    .b = { $glad } { NAME($motif, form: "obj") } 찾았다!
say-hobby-quiz-right = { NAME($motif, form: "topic") } { NAME($hobby) } 조각이라서 그냥 둘게.
say-hobby-quiz-right-you = 맞아, 별을 줄게!
    .b = 딩동댕! 별을 받았어.
    .c = 잘했어, 별 받아!
say-hobby-quiz-right-helped = { NAME($hobby) } 조각이니까 두고 가자.
say-hobby-quiz-right-unasked = { NAME($motif, form: "topic") } { NAME($hobby) } 조각이네.
    .b = { NAME($motif, form: "subj") } 있네. { NAME($hobby) } 조각이야.
say-hobby-quiz-right-new = { NAME($motif, form: "topic") } 처음 보네! { $motif-hint }
    .b = 처음 나왔네! { $motif-hint }
say-hobby-quiz-right-me = { $groan } { NAME($motif, form: "topic") } 필요 없는데.
    .b = 나는 { NAME($motif, form: "subj") } 나왔네.
    .c = { $groan } 찾던 게 아니네.
say-hobby-quiz-wrong = 아깝다! { $motif-hint } { NAME($hobby) } 조각이야.
    .b = 괜찮아! { $motif-hint } 그래서 { NAME($hobby) } 조각이야.
say-hobby-quiz-wrong-me = { NAME($motif, form: "obj") } 찾았는데, 헷갈렸네!

say-hobby-cup-won = { NAME($cup) } 밑에서 { NAME($hobby) } 조각을 찾았어!
say-hobby-cup-won-you = { NAME($cup) } 밑에서 찾았다! { say-hobby-count }
say-hobby-cup-won-me = { $glad } { NAME($cup) } 밑에서 찾았다!
say-hobby-cup-missed = { NAME($cup) } 밑에는 { NAME($hobby) } 조각이 있네.
    .b = { NAME($cup) } 밑은 { NAME($hobby) } 조각이야. 기억해 둬!
say-hobby-cup-missed-me = { $groan } { NAME($cup) } 밑은 { NAME($hobby) } 조각이네.

say-hobby-one-to-go = 하나만 더 찾으면 돼!
say-hobby-one-to-go-me = 하나 남았다!
say-hobby-finished = 만세, { NAME($hobby) } 그림이 완성됐어!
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
    .b = 잘했어! 별도 받고, 조각도 { NAME($count, form: "count") } 개가 됐어!
    .c = 딩동댕! { $motif-hint } 이제 조각이 { NAME($count, form: "count") } 개야.
say-practice-found-helped = { $motif-hint } 이제 조각이 { NAME($count, form: "count") } 개야.
say-practice-missed = 아깝다! { NAME($motif, form: "subj") } 필요해. { $motif-hint }
    .b = 괜찮아! { NAME($motif, form: "subj") } 어울려. { $motif-hint }
say-practice-finished = 마지막 조각은 내가 주는 선물이야. 만세, { NAME($hobby) } 그림이 완성됐어!

## 가족 놀이에서

say-hobby-building = { NAME($who) }는 { NAME($hobby) } 조각을 모으고 있어.
    .b = { NAME($who) }는 { NAME($hobby) } 그림을 만들고 있어.
    .c = { say-hobby-has }
say-hobby-building-you = 너는 { NAME($hobby) } 조각을 모으고 있어.
    .b = { NAME($hobby) } 그림이 너를 기다리고 있어.
    .c = { say-hobby-has-you }
say-hobby-stopped-short-theirs = { "" }
say-hobby-gap-theirs = { NAME($who) }가 간 곳에는 아무것도 없네.
say-hobby-lucky-gap-theirs = 행운의 자리야! { NAME($who) }가 하나 고를 수 있어.
say-hobby-took-theirs = { NAME($who) }가 { NAME($hobby) } 그림에 { NAME($motif, form: "obj") } 넣었어!
    .b = { NAME($who) }가 { NAME($motif, form: "obj") } 찾았어. 딱 맞네!
    .c = { NAME($who) }가 { NAME($motif, form: "obj") } 가져갔어!
say-hobby-not-yours-theirs = { NAME($who) }가 { NAME($motif, form: "obj") } 찾았는데, 그건 { NAME($hobby) } 조각이야.
    .b = 깡충깡충! { NAME($who) }는 { NAME($motif, form: "obj") } 그냥 두고 가.
    .c = { NAME($who) }는 { NAME($motif, form: "subj") } 필요 없대.
say-hobby-quiz-won-theirs = { say-hobby-took-theirs }
    .b = { say-hobby-took-theirs.b }
    .c = { say-hobby-took-theirs.c }
say-hobby-quiz-right-theirs = { say-hobby-not-yours-theirs }
    .b = { say-hobby-not-yours-theirs.b }
    .c = { say-hobby-not-yours-theirs.c }
say-hobby-quiz-wrong-theirs = { NAME($who) }가 { NAME($motif, form: "obj") } 찾았는데, 이번엔 조각을 못 받았어.
say-hobby-quiz-won-unasked = { say-hobby-took-you }
say-hobby-quiz-wrong-unasked = { NAME($motif, form: "obj") } 찾았는데, 이번엔 조각이 없네.
say-hobby-cup-won-theirs = { NAME($who) }가 { NAME($cup) } 밑에서 조각을 찾았어!
say-hobby-cup-missed-theirs = { NAME($who) }가 { NAME($cup) }를 들춰 봤어. { NAME($hobby) } 조각이 있네.
say-hobby-one-to-go-theirs = { NAME($who) }는 하나만 더 찾으면 돼!
say-hobby-finished-theirs = 만세, { NAME($who) }가 { NAME($hobby) } 그림을 완성했어!
say-practice-found-unasked = { NAME($motif, form: "obj") } 찾았어! 이제 조각이 { NAME($count, form: "count") } 개야.
say-practice-missed-unasked = 아직 { NAME($motif, form: "obj") } 찾고 있어.

hint-football = 공을 뻥 찰 때를 생각해 봐.
    .b = 운동장에서 뭘 봤더라?
    .c = 슛, 골인! 뭐가 있어야 할까?
hint-riding = 히힝, 말을 생각해 봐.
    .b = 목장에 가면 뭐가 있을까?
    .c = 다그닥다그닥 달리는 걸 생각해 봐.
hint-swimming = 첨벙첨벙 물놀이를 생각해 봐.
    .b = 물에 젖는 건 뭘까?
    .c = 물고기처럼 헤엄치는 걸 생각해 봐.
hint-drawing = 알록달록 색칠하는 걸 생각해 봐.
    .b = 화가한테는 뭐가 필요할까?
    .c = 쓱쓱 싹싹 그리는 걸 생각해 봐.

## A hint about what one does ends in 지, because the plain ending would sound like an order.

hint-ball = 축구공은 발로 뻥 차는 거야.
hint-goal = 공을 뻥 차서 골대에 넣지.
hint-whistle = 공을 찰 때 심판이 호루라기를 삑 불어.
hint-shirt = 선수들은 유니폼을 입고 공을 차.
hint-boots = 운동화를 신고 공을 뻥 차지.
hint-flag = 공 차는 운동장에 깃발이 펄럭여.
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
