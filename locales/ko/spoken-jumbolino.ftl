### Jumbolino by ear.

say-jumbolino-rules =
    주사위로 서커스 친구를 만들자. { $goal ->
        [0] 제일 많이 만들면 이겨!
       *[other] { NAME($goal, form: "count") } 명을 먼저 만들면 이겨!
    }

say-jumbolino-ask-head = 새 친구다! { $options }?
    .b = 누구를 데려올까? { $options }?
    .c = 누구 머리로 할까? { $options }?
say-jumbolino-ask-piece = 누구한테 조각을 줄까? { $options }?
    .b = 골라 봐! { $options }?
    .c = 누구 조각으로 할까? { $options }?
say-jumbolino-ask-jackpot = 대박! 누구를 데려올까? { $options }?
say-jumbolino-ask-steal = 다른 서커스에서 한 명 데려올 수 있어! { $options }?

say-jumbolino-begins-with = { NAME($who) }는 { NAME($artist) } 머리부터 시작해.
say-jumbolino-begins-with-you = 너는 { NAME($artist) } 머리부터 시작해.
say-jumbolino-begins-with-me = { "" }

say-jumbolino-rolled = { NAME($who) }는 { NAME($a) }하고 { NAME($b, form: "subj") } 나왔어.
say-jumbolino-rolled-you = { NAME($a) }하고 { NAME($b) }.
say-jumbolino-rolled-me = { "" }
say-jumbolino-nothing = 이번엔 조각이 없네.
    .b = 맞는 조각이 없네.
    .c = 아이, 아쉽다!
    .d = 다음엔 나올 거야!
say-jumbolino-nothing-me = 나는 { NAME($a) }하고 { NAME($b) }, 조각이 없네!
    .b = 내 주사위는 { NAME($a) }하고 { NAME($b) }, 꽝이야!
    .c = 나는 { NAME($a) }하고 { NAME($b, form: "subj") } 나왔는데, 안 맞네.
    .d = 에이, 나는 { NAME($a) }하고 { NAME($b) }, 아쉽다.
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
say-jumbolino-took-me =
    { $nth ->
        [1] { $how ->
            [sum] 내 차례, { NAME($high) } 더하기 { NAME($low, form: "topic") } { NAME($number) },
            [difference] 내 차례, { NAME($high) } 빼기 { NAME($low, form: "topic") } { NAME($number) },
           *[face] 나는 { NAME($a) }하고 { NAME($b) },
        }
       *[other] 그리고
    } { NAME($artist) }의 { NAME($piece) }.
    .b =
        { $nth ->
            [1] { $how ->
                [sum] 나는 { NAME($high) }에 { NAME($low, form: "obj") } 더해서 { NAME($number) },
                [difference] 나는 { NAME($high) }에서 { NAME($low, form: "obj") } 빼서 { NAME($number) },
               *[face] 나는 { NAME($number, form: "subj") } 나와서
            }
           *[other] 그리고
        } { NAME($artist) }의 { NAME($piece) }.

say-jumbolino-built = 와, { NAME($artist) } 완성! 꾸벅 인사하네!
    .b = 짜잔! { NAME($artist, form: "subj") } 무대에 나왔어!
    .c = { NAME($artist, form: "obj") } 다 만들었다! 짝짝짝, 박수!
say-jumbolino-last = 마지막 친구도 무대로 폴짝! { NAME($artist) } 만세!
say-jumbolino-jackpot = 우와, { NAME($artist, form: "obj") } 한 번에 다 만들었어!
say-jumbolino-jackpot-me = 나는 여섯하고 여섯, { NAME($artist, form: "obj") } 한 번에 다 만들었어!

say-jumbolino-jackpot-from = 슝! { NAME($artist, form: "subj") } { NAME($others) }한테서 { NAME($who) }한테로 갔어.
say-jumbolino-stole = 슝! { NAME($artist) } 머리가 { NAME($others) }한테서 { NAME($who) }한테로 갔어.

say-jumbolino-passed = { NAME($who) }는 더 만들 게 없으니까 이제 공연을 구경해.
say-jumbolino-passed-you = 너는 더 만들 게 없으니까 편하게 공연을 구경해.
say-jumbolino-passed-me = 나는 더 만들 게 없으니까 구경할게.

say-jumbolino-has = { NAME($who) }의 서커스 친구는 { NAME($artists) }!
say-jumbolino-has-you = 너의 서커스 친구는 { NAME($artists) }!
say-jumbolino-has-me = 나의 서커스 친구는 { NAME($artists) }!
say-jumbolino-has-nothing = { NAME($who) }는 아직 서커스 친구가 없어.
say-jumbolino-has-nothing-you = 너는 아직 서커스 친구가 없어.
say-jumbolino-has-nothing-me = 나는 아직 서커스 친구가 없어.
