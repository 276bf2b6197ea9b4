### Jumbolino by ear.

say-jumbolino-rules =
    주사위로 서커스 친구를 만들자. { $goal ->
        [0] 제일 많이 만들면 이겨!
       *[other] { NAME($goal, form: "count") } 명을 먼저 만들면 이겨!
    }
say-jumbolino-goal =
    { $goal ->
        [0] 제일 많이 만들면 이겨!
        [1] 한 명을 먼저 다 만들면 이겨!
       *[other] { NAME($goal, form: "count") } 명을 먼저 다 만들면 이겨!
    }

say-jumbolino-take-option = { NAME($artist) } { NAME($piece, form: "bare") }
say-jumbolino-jackpot-option = 다 만들어진 { NAME($artist) }
say-jumbolino-steal-option = 머리부터 만들 { NAME($artist) }
say-jumbolino-ask-head = 누구를 만들까? { $options }?
say-jumbolino-ask-head-jumbolino-take-option = { NAME($artist) }
say-jumbolino-ask-piece = { $options }?
say-jumbolino-ask-jackpot = 우와! 누구를 데려올까? { $options }?
say-jumbolino-ask-steal = 다른 서커스에서 데려올 수 있어! { $options }?
say-jumbolino-ask-head-answer-more = { say-ask-who-answer-more }
say-jumbolino-ask-jackpot-answer-more = { say-ask-who-answer-more }
say-jumbolino-ask-steal-answer-more = { say-ask-who-answer-more }

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) }는 하나가 나오면 새 친구를 만들 수 있어.
       *[other] { NAME($who) }의 { NAME($artist) }한테는 { NAME($number, form: "subj") } 필요해.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] 하나가 나오면 새 친구를 만들 수 있어.
       *[other] { NAME($artist) }한테는 { NAME($number, form: "subj") } 필요해.
    }

say-jumbolino-begins-with = { NAME($who) }는 { NAME($artist) } 머리부터 시작해.
say-jumbolino-begins-with-you = { NAME($artist) } 머리는 선물이야!
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = { NAME($who) }는 { NAME($a) }하고 { NAME($b, form: "subj") } 나왔어.
say-jumbolino-rolled-you = { NAME($a) }하고 { NAME($b) }!
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = 이번엔 조각이 없네.
    .b = 맞는 조각이 없네.
    .c = 아이, 아쉽다!
    .d = 다음엔 나올 거야!
say-jumbolino-nothing-you =
    { $number ->
        [0] 행운의 쌍둥이 주사위가 필요해.
        [1] 하나가 나와야 친구를 만들어.
       *[other] { NAME($artist, form: "topic") } { NAME($number, form: "subj") } 나와야 해.
    }
    .b =
        { $number ->
            [0] 행운의 쌍둥이 주사위가 안 나왔네.
            [1] 하나가 안 나왔네.
           *[other] { NAME($artist, form: "subj") } 기다리는 { NAME($number, form: "subj") } 아니네.
        }
    .c =
        { $number ->
            [0] 이제 행운의 쌍둥이 주사위가 나와야 해.
            [1] 하나가 나오길 기다리자.
           *[other] { NAME($artist, form: "topic") } { NAME($number, form: "obj") } 기다린대.
        }
say-jumbolino-nothing-me =
    { $groan } { $number ->
        [0] 맞는 게 없네.
       *[other] { NAME($number, form: "subj") } 안 나왔네.
    }
    .b = { $groan } 꽝이네.
    .c = { $groan } 맞는 게 없네.
say-jumbolino-double = 똑같으니까 또 굴리자!
say-jumbolino-double-me = 나 또 굴릴게!

say-jumbolino-took =
    { $how ->
        [sum] 합치면 { NAME($number) }! { NAME($artist) }
        [difference] { NAME($high) } 빼기 { NAME($low, form: "topic") } { NAME($number) }! { NAME($artist) }
       *[face] { NAME($artist) }
    }한테 { NAME($piece, form: "short") } 생겼어!
    .b =
        { $how ->
            [sum] 더하면 { NAME($number) }! { NAME($artist) }
            [difference] { NAME($low, form: "obj") } 빼면 { NAME($number) }! { NAME($artist) }
           *[face] { NAME($artist) }
        } { NAME($piece, form: "short-obj") } 찾았어!
say-jumbolino-took-known = { NAME($artist) }한테 { NAME($piece, form: "short") } 생겼어!
    .b = { NAME($artist) } { NAME($piece, form: "short-obj") } 찾았어!
say-jumbolino-took-me =
    { $nth ->
        [1] { $glad }
       *[other] 그리고
    } { NAME($artist) } { NAME($piece, form: "short-obj") } 찾았어.
    .b = { NAME($artist) }한테 { NAME($piece, form: "short-obj") } 붙였어.
    .c = { NAME($artist) } { NAME($piece, form: "short-obj") } 찾았다!

say-jumbolino-built = 와, { NAME($artist, form: "subj") } 완성됐어!
    .b = 짜잔! { NAME($artist, form: "subj") } 다 됐어!
    .c = { NAME($artist, form: "obj") } 다 만들었다!
say-jumbolino-last = 마지막 친구도 무대로 뛰어나와! { NAME($artist) } 만세!
say-jumbolino-jackpot = 우와, { NAME($artist, form: "obj") } 한 번에 다 만들었어!
say-jumbolino-jackpot-me = 둘 다 여섯이야! { NAME($artist, form: "obj") } 한 번에 다 만들었어!

say-jumbolino-jackpot-from = 슝! { NAME($artist, form: "subj") } { NAME($others) }한테서 { NAME($who) }한테로 갔어.
say-jumbolino-jackpot-from-me = 슝! 둘 다 여섯이라서 { NAME($others) }의 { NAME($artist, form: "subj") } 나한테 왔어.
say-jumbolino-jackpot-from-with-me = 슝! 나한테 있던 { NAME($artist, form: "subj") } 너한테 갔어!
say-jumbolino-stole-me = 슝! 둘 다 하나라서 { NAME($others) }한테 있던 { NAME($artist) } 머리가 나한테 왔어.
say-jumbolino-stole-with-me = 슝! 나한테 있던 { NAME($artist) } 머리가 너한테 갔어!
say-jumbolino-stole = 슝! { NAME($artist) } 머리가 { NAME($others) }한테서 { NAME($who) }한테로 갔어.

say-jumbolino-passed = { NAME($who) }는 더 만들 게 없으니까 이제 공연을 구경해.
say-jumbolino-passed-you = 너는 더 만들 게 없으니까 편하게 공연을 구경해.
say-jumbolino-passed-me = 나는 더 만들 게 없으니까 구경할게.

say-jumbolino-done = { NAME($who) }는 { NAME($done, form: "count") } 명을 다 만들었어.
say-jumbolino-done-you = 너는 { NAME($done, form: "count") } 명을 다 만들었어.
say-jumbolino-done-me = 나는 { NAME($done, form: "count") } 명을 다 만들었어.
say-jumbolino-best = { NAME($who) }는 { NAME($artist) } 조각이 { NAME($pieces, form: "count") } 개 있어.
say-jumbolino-best-you = 너는 { NAME($artist) } 조각이 { NAME($pieces, form: "count") } 개 있어.
say-jumbolino-best-me = 나는 { NAME($artist) } 조각이 { NAME($pieces, form: "count") } 개 있어.

say-jumbolino-has = { NAME($who) }한테는 { NAME($artists) } 조각이 있어.
say-jumbolino-has-you = 너한테는 { NAME($artists) } 조각이 있어.
say-jumbolino-has-me = 나한테는 { NAME($artists) } 조각이 있어.
say-jumbolino-has-nothing = { NAME($who) }는 아직 서커스 친구가 없어.
say-jumbolino-has-nothing-you = 너는 아직 서커스 친구가 없어.
say-jumbolino-has-nothing-me = 나는 아직 서커스 친구가 없어.

## 가족 놀이에서

say-jumbolino-building = { NAME($who) }는 { NAME($artist, form: "obj") } 만들고 있어.
    .b = { NAME($who) }는 { NAME($artist) } 조각을 모으는 중이야.
    .c =
        { NAME($who) }의 { NAME($artist, form: "topic") } { $pieces ->
            [1] 아직 머리만 있어.
            [2] 아직 팔이 없어.
            [3] 팔이 하나뿐이야.
            [4] 아직 다리가 없어.
           *[other] 한 발로 서 있어.
        }
say-jumbolino-building-you = 너는 { NAME($artist, form: "obj") } 만들고 있어.
    .b = { NAME($artist, form: "subj") } 너를 기다리고 있어.
    .c =
        네가 만드는 { NAME($artist, form: "topic") } { $pieces ->
            [1] 아직 머리만 있어.
            [2] 아직 팔이 없어.
            [3] 팔이 하나뿐이야.
            [4] 아직 다리가 없어.
           *[other] 한 발로 서 있어.
        }
say-jumbolino-nothing-theirs =
    { $number ->
        [0] { NAME($who) }는 이번엔 조각이 없네.
        [1] 그런데 { NAME($who) }는 하나가 필요해.
       *[other] 그런데 { NAME($who) }의 { NAME($artist, form: "topic") } { NAME($number, form: "subj") } 필요해.
    }
    .b = { NAME($who) }는 이번엔 조각이 없네.
    .c =
        { $number ->
            [0] { NAME($who) }는 조금 더 기다려야겠다.
            [1] { NAME($who) }는 아직 새 친구를 기다려.
           *[other] 이런! { NAME($who) }의 { NAME($artist, form: "topic") } 더 기다려야겠다.
        }
say-jumbolino-took-theirs =
    { $number ->
        [1] { NAME($who) }가 { NAME($artist, form: "obj") } 만들기 시작했어!
       *[other] { NAME($who) }의 { NAME($artist) }한테 { NAME($piece, form: "short") } 생겼어!
    }
    .b =
        { $number ->
            [1] { NAME($who) }가 { NAME($artist, form: "obj") } 만들기 시작했어!
           *[other] { NAME($who) }가 { NAME($artist) } { NAME($piece, form: "short-obj") } 찾았어!
        }
    .c =
        { $number ->
            [1] { NAME($who) }가 { NAME($artist, form: "obj") } 만들기 시작했어!
           *[other] { NAME($who) }가 { NAME($artist) }한테 { NAME($piece, form: "short-obj") } 붙여 줬어!
        }
say-jumbolino-double-theirs = 똑같네! { NAME($who) }가 또 굴려.
    .b = 쌍둥이 주사위다! { NAME($who) }가 한 번 더 해.
say-jumbolino-built-theirs = 와, { NAME($who) }가 { NAME($artist, form: "obj") } 다 만들었어!
    .b = 짜잔! { NAME($who) }의 { NAME($artist, form: "subj") } 완성됐어!
say-jumbolino-last-theirs = 마지막 친구도 무대로 뛰어나와! { NAME($who) }의 { NAME($artist) } 만세!
say-jumbolino-jackpot-theirs = 우와, { NAME($who) }가 { NAME($artist, form: "obj") } 한 번에 다 만들었어!
say-jumbolino-jackpot-from-theirs-with-me = 슝! 나한테 있던 { NAME($artist, form: "subj") } { NAME($who) }한테 갔어!
say-jumbolino-stole-theirs-with-me = 슝! 나한테 있던 { NAME($artist) } 머리가 { NAME($who) }한테 갔어!
