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

say-jumbolino-take-option = { NAME($piece, form: "short") } 필요한 { NAME($artist) }
say-jumbolino-jackpot-option = 다 만들어진 { NAME($artist) }
say-jumbolino-steal-option = 머리만 오는 { NAME($artist) }
say-jumbolino-ask-head = { $options }?
say-jumbolino-ask-piece = 누구 줄까? { $options }?
say-jumbolino-ask-jackpot = 대박! { $options }?
say-jumbolino-ask-steal = 다른 서커스에서 데려올 수 있어! { $options }?

say-jumbolino-ask-next = { NAME($artist) } 조각을 세어 보자. { COUNT(1, $before) }, 그다음은?
    .b = { NAME($artist) } 조각이 하나 더 생겨. { COUNT(1, $before) }, 그다음은?
retry-jumbolino-ask-next = { NAME($before) } 다음은 뭘까?

say-jumbolino-needs =
    { $number ->
        [1] { NAME($who) }는 하나가 나오면 새 머리가 생겨.
       *[other] { NAME($who) }의 { NAME($artist) }한테는 { NAME($number, form: "subj") } 필요해.
    }
say-jumbolino-needs-you =
    { $number ->
        [1] 하나가 나오면 새 머리가 생겨.
       *[other] { NAME($number, form: "subj") } 나오면 { NAME($artist) } { NAME($piece, form: "subj") } 생겨.
    }

say-jumbolino-begins-with = { NAME($who) }는 { NAME($artist) } 머리부터 시작해.
say-jumbolino-begins-with-you = 너는 { NAME($artist) } 머리부터 시작해.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = { NAME($who) }는 { NAME($a) }하고 { NAME($b, form: "subj") } 나왔어.
say-jumbolino-rolled-you = { NAME($a) }하고 { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-rolled-known = { "" }
say-jumbolino-nothing = 이번엔 조각이 없네.
    .b = 맞는 조각이 없네.
    .c = 아이, 아쉽다!
    .d = 다음엔 나올 거야!
say-jumbolino-nothing-you =
    { $number ->
        [0] 행운의 쌍둥이 주사위가 필요해.
        [1] 머리를 받으려면 하나가 필요해.
       *[other] 그런데 { NAME($artist) }한테는 { NAME($number, form: "subj") } 필요해.
    }
    .b =
        { $number ->
            [0] 행운의 쌍둥이 주사위가 안 나왔네.
            [1] 머리는 하나가 나와야 해. 다음에 또 해 보자!
           *[other] { NAME($artist) }한테 줄 { NAME($number, form: "subj") } 안 나왔네.
        }
    .c =
        { $number ->
            [0] 이제 행운의 쌍둥이 주사위가 나와야 해.
            [1] 하나가 나오길 기다리자.
           *[other] { NAME($artist, form: "subj") } { NAME($number, form: "obj") } 기다리고 있어.
        }
say-jumbolino-nothing-me = 나는 { NAME($a) }하고 { NAME($b) }, 조각이 없네!
    .b = 나는 꽝이야!
    .c = 나는 맞는 게 없네.
    .d = 에이, 내 조각은 없네!
say-jumbolino-double = 같은 수가 나왔으니까 한 번 더!
    .b = 쌍둥이 주사위다! 한 번 더!
say-jumbolino-double-me = 같은 수가 나왔으니까 나 한 번 더 할게.

say-jumbolino-took =
    { $how ->
        [sum] { NAME($high) } 더하기 { NAME($low, form: "topic") } { NAME($number) }!
        [difference] { NAME($high) } 빼기 { NAME($low, form: "topic") } { NAME($number) }!
       *[face] { NAME($number, form: "topic") }
    } { NAME($artist) }의 { NAME($piece) }!
    .b =
        { $how ->
            [sum] { NAME($high) }에 { NAME($low, form: "obj") } 더하면 { NAME($number) }!
            [difference] { NAME($high) }에서 { NAME($low, form: "obj") } 빼면 { NAME($number) }!
           *[face] { NAME($number, form: "subj") } 나와서
        } { NAME($artist) }한테 { NAME($piece, form: "subj") } 생겼어!
say-jumbolino-took-known = { NAME($artist) }한테 { NAME($piece, form: "subj") } 생겼어!
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] 내 차례, { NAME($high) } 더하기 { NAME($low, form: "topic") } { NAME($number) },
            [difference] 내 차례, { NAME($high) } 빼기 { NAME($low, form: "topic") } { NAME($number) },
           *[face] 나는 { NAME($a) }하고 { NAME($b) },
        }
       *[other] 그리고
    } { NAME($artist) }의 { NAME($piece) }.
    .b = 나는 { NAME($artist) } { NAME($piece, form: "subj") } 생겼어.
    .c = 내 조각은 { NAME($artist) }의 { NAME($piece) }.

say-jumbolino-built = 와, { NAME($artist) } 완성!
    .b = 짜잔! { NAME($artist) }, 공연 준비 끝!
    .c = { NAME($artist, form: "obj") } 다 만들었다!
say-jumbolino-last = 마지막 친구도 무대로 폴짝! { NAME($artist) } 만세!
say-jumbolino-jackpot = 우와, { NAME($artist, form: "obj") } 한 번에 다 만들었어!
say-jumbolino-jackpot-me = 나는 여섯하고 여섯, { NAME($artist, form: "obj") } 한 번에 다 만들었어!

say-jumbolino-jackpot-from = 슝! { NAME($artist, form: "subj") } { NAME($others) }한테서 { NAME($who) }한테로 갔어.
say-jumbolino-jackpot-from-me = 슝! 여섯하고 여섯, { NAME($others) }의 { NAME($artist, form: "subj") } 나한테 왔어.
say-jumbolino-jackpot-from-with-me = 슝! 내 { NAME($artist, form: "subj") } 너한테 갔어!
say-jumbolino-stole-me = 슝! 하나하고 하나, { NAME($others) }의 { NAME($artist) } 머리가 나한테 왔어.
say-jumbolino-stole-with-me = 슝! 내 { NAME($artist) } 머리가 너한테 갔어!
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

say-jumbolino-has = { NAME($who) }의 서커스 친구는 { NAME($artists) }!
say-jumbolino-has-you = 너의 서커스 친구는 { NAME($artists) }!
say-jumbolino-has-me = 나의 서커스 친구는 { NAME($artists) }!
say-jumbolino-has-nothing = { NAME($who) }는 아직 서커스 친구가 없어.
say-jumbolino-has-nothing-you = 너는 아직 서커스 친구가 없어.
say-jumbolino-has-nothing-me = 나는 아직 서커스 친구가 없어.
