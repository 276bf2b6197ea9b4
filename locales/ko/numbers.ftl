### Number questions. The English file explains each message.
###
### A number before a counter takes its `.count` form: 세 개, 두 칸, 네 번.

say-drumbeat = 둥!
say-pieces-a = { NAME($a, form: "count") } 개
say-dots-a = 점 { NAME($a, form: "count") } 개

## Counting

say-ask-next =
    { $sort ->
        [hops] 뛰면서 세자.
        [beats] 북 치며 세자.
       *[artist] 조각을 세자.
    } { COUNT(1, $a) }, 다음은?
retry-ask-next = { NAME($a) } 다음은 뭘까?
kind-next = 다음 수 말하기

say-ask-how-many =
    { $sort ->
        [beats] 들어 봐! { TIMES(say-drumbeat, $a) } 몇 번 쳤지?
        [dots] 색칠한 점이 몇 개야?
        [picture] 그림 조각을 몇 개 모았지?
       *[artist] { NAME($place) } 조각이 몇 개야?
    }
retry-ask-how-many =
    { $sort ->
        [beats] 북소리를 세어 봐! { TIMES(say-drumbeat, $a) } 몇 번 쳤지?
       *[dots] 보라색 점을 세어 봐. 몇 개야?
    }
kind-how-many = 개수 세기

say-ask-more =
    { $sort ->
        [pieces] 너는 { say-pieces-a }, { NAME($rival) }는 { NAME($b, form: "count") } 개 모았어. 누가 더 많아?
       *[dots] 뭐가 더 많아? { $options }?
    }
retry-ask-more =
    { $sort ->
        [pieces] 너는 { NAME($a, form: "count") } 개, { NAME($rival) }는 { NAME($b, form: "count") } 개야. 누가 더 많아? { $options }?
       *[dots] 손가락을 펴 봐. 뭐가 더 많아? { $options }?
    }
kind-more = 더 많은 쪽 찾기

## Adding

say-ask-one-more =
    { $sort ->
        [beats] 북을 { NAME($a, form: "count") } 번 치고, 한 번 더 쳐. { say-drumbeat } 모두 몇 번이야?
        [picture] 조각 { say-pieces-a }에 하나 더하면 몇 개야?
       *[artist] { NAME($place) } 조각 { say-pieces-a }에 하나 더하면 몇 개야?
    }
retry-ask-one-more = 손가락 { NAME($a, form: "count") } 개를 펴고, 하나 더 펴 봐. 몇 개야?
kind-one-more = 하나 더하기

say-ask-two-dice = { say-dots-a }하고 { NAME($b, form: "count") } 개를 합치면 몇 개야?
retry-ask-two-dice = { retry-adding }
kind-two-dice = 두 주사위 합치기

say-ask-our-pieces = 너는 { say-pieces-a }, { NAME($rival) }는 { NAME($b, form: "count") } 개 모았어. 모두 몇 개야?
retry-ask-our-pieces = { retry-adding }
kind-our-pieces = 두 사람의 조각 합치기

say-ask-hops = { NAME($a, form: "count") } 칸 가고 { NAME($b, form: "count") } 칸 더 가면, 모두 몇 칸이야?
retry-ask-hops = { retry-adding }
kind-hops = 간 칸과 갈 칸 합치기

retry-adding = 손가락 { NAME($a, form: "count") } 개를 펴고, { NAME($b, form: "count") } 개 더 펴 봐. 모두 몇 개야?

## Taking away

say-ask-one-less =
    { $sort ->
        [dots] { say-dots-a } 중에 하나가 굴러가면 몇 개 남아?
        [picture] 조각이 { NAME($a, form: "count") } 개 남았어. 하나 찾으면 몇 개 남아?
       *[artist] { NAME($place) } 조각이 { NAME($a, form: "count") } 개 남았어. 하나 붙이면 몇 개 남아?
    }
retry-ask-one-less = 손가락 { NAME($a, form: "count") } 개를 펴고, 하나를 접어 봐. 몇 개 남았어?
kind-one-less = 하나 빼기

say-ask-take-away =
    { $sort ->
        [hops] { NAME($a, form: "count") } 칸 중에 { NAME($b, form: "count") } 칸 가면 몇 칸 남아?
       *[dots] { say-dots-a } 중에 { NAME($b, form: "count") } 개를 가리면 몇 개 남아?
    }
retry-ask-take-away = 손가락 { NAME($a, form: "count") } 개를 펴고, { NAME($b, form: "count") } 개를 접어 봐. 몇 개 남았어?
kind-take-away = 덜어 내기

say-ask-missing =
    { $sort ->
        [picture] 그림
       *[artist] { NAME($place) }
    } { NAME($b, form: "count") } 조각 중에 { NAME($a, form: "count") } 개 모았어. 몇 개 모자라?
retry-ask-missing = 손가락 { NAME($b, form: "count") } 개를 펴고, { NAME($a, form: "count") } 개를 접어 봐. 몇 개 남았어?
kind-missing = 모자라는 수 찾기

## After a right answer

say-number-right = { NAME($number) }! 별을 줄게!
    .b = 맞아, { NAME($number) }!
    .c = 딩동댕, { NAME($number) }!
    .d = { NAME($number) }! 잘했어!
say-more-right = 맞아, { NAME($number, form: "subj") } 더 많아!
    .b = 딩동댕, { NAME($number, form: "subj") } 더 많지!

## After a wrong answer, or none

say-together-count = 같이 세어 보자. { COUNT(1, $number) }!
    .b = 나랑 세어 볼까? { COUNT(1, $number) }!
say-together-compare = 같이 세자. { COUNT(1, $number) }. { NAME($number, form: "subj") } { NAME($fewer) }보다 많아!
say-together-add =
    { $b ->
        [1] { NAME($a) }에 하나 더하면 { NAME($number, form: "subj") } 돼!
       *[other] { NAME($a) } 다음부터 세자. { COUNT($next, $number) }. 모두 { NAME($number, form: "subj") } 됐네!
    }
say-together-subtract =
    { $b ->
        [1] { NAME($a) }에서 하나 빼면 { NAME($number, form: "subj") } 남아!
       *[other] { NAME($a) }에서 거꾸로 세자. { COUNT($next, $number) }. { NAME($number, form: "subj") } 남았네!
    }
