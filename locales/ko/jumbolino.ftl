### Jumbolino: its things, and the game in writing.

jumbolino = 서커스
    .title = 점볼리노
    .button = 🎪 점볼리노
    .hear = 서커스, 피에로
    .rules =
        서커스 단원을 한 조각씩 순서대로 만들어요. 1 머리, 2 배, 3 오른팔, 4 왼팔, 5 오른쪽 다리, 6 왼쪽 다리 순이에요. 머리를 가져간 사람이 그 단원을 맡아요.
        주사위 두 개를 굴려요. 한쪽 눈이나 두 눈의 합 또는 차가 다음에 필요한 조각의 번호와 같으면 그 조각을 얻어요. 한 번에 한 조각씩이에요. 더블이 나오면 그 번호를 두 번 쓸 수 있고, 한 번 더 굴려요.
        마지막 단원은 머리와 배만 있으면 바로 완성돼요. 단원을 가장 많이 모은 사람이 이겨요.

## The acrobat is 재주꾼, because 곡예사 would end like 마술사.

clown = 피에로
    .button = 🤡 피에로
    .hear = 피에로, 삐에로, 광대
    .subj = 피에로가
    .obj = 피에로를
    .topic = 피에로는
juggler = 저글러
    .button = 🤹 저글러
    .hear = 저글러, 저글링
    .subj = 저글러가
    .obj = 저글러를
    .topic = 저글러는
acrobat = 재주꾼
    .button = 🤸 재주꾼
    .hear = 재주꾼, 재주, 곡예사
    .subj = 재주꾼이
    .obj = 재주꾼을
    .topic = 재주꾼은
magician = 마술사
    .button = 🎩 마술사
    .hear = 마술사, 마법사, 마술
    .subj = 마술사가
    .obj = 마술사를
    .topic = 마술사는
strongman = 천하장사
    .button = 🏋️ 천하장사
    .hear = 천하장사, 장사, 힘센
    .subj = 천하장사가
    .obj = 천하장사를
    .topic = 천하장사는
dancer = 발레리나
    .button = 💃 발레리나
    .hear = 발레리나, 발레, 댄서
    .subj = 발레리나가
    .obj = 발레리나를
    .topic = 발레리나는

## `.bare` has no left or right. `.short` is its subject form, and `.short-obj` its object form.

head = 머리
    .subj = 머리가
    .bare = 머리
    .short = 머리가
    .short-obj = 머리를
    .hear = 머리, 얼굴
belly = 배
    .subj = 배가
    .bare = 몸통
    .short = 몸통이
    .short-obj = 몸통을
    .hear = 배, 몸통
right-arm = 오른팔
    .subj = 오른팔이
    .bare = 팔
    .short = 팔이
    .short-obj = 팔을
    .hear = 팔, 오른팔
left-arm = 왼팔
    .subj = 왼팔이
    .bare = 팔
    .short = 팔이
    .short-obj = 팔을
    .hear = 팔, 왼팔
right-leg = 오른쪽 다리
    .subj = 오른쪽 다리가
    .bare = 다리
    .short = 다리가
    .short-obj = 다리를
    .hear = 다리
left-leg = 왼쪽 다리
    .subj = 왼쪽 다리가
    .bare = 다리
    .short = 다리가
    .short-obj = 다리를
    .hear = 다리

jumbolino-rule-jackpot = 6 더블이 나오면 주인 없는 단원을 통째로 가져가요. 그런 단원이 없으면 다른 사람이 완성한 단원을 가져가요.
    .button = 대박
jumbolino-rule-steal = 주인 없는 단원이 없을 때 1 더블이 나오면, 네 조각 이하인 다른 사람의 단원을 빼앗아요. 머리만 따라와요.
    .button = 빼앗기
jumbolino-rule-artists = 단원 { $value }명이 공연에 나와요.
    .button = 단원: { $value }명
jumbolino-rule-heads = 모두 머리를 하나씩 갖고 시작해요.
    .button = 머리 갖고 시작
jumbolino-rule-goal =
    { $value ->
        [0] 모든 단원이 완성될 때까지 해요.
       *[other] 단원 { $value }명을 먼저 완성하면 이겨요.
    }
    .button =
        { $value ->
            [0] 목표: 가장 많은 단원
           *[other] 목표: 단원 { $value }명
        }
jumbolino-rule-sums = 두 눈을 더한 수도 쓸 수 있어요.
    .button = 더하기
jumbolino-rule-differences = 큰 눈에서 작은 눈을 뺀 수도 쓸 수 있어요.
    .button = 빼기

jumbolino-ask-head = { $name } 님, 새 머리예요! 누구를 고를까요?
jumbolino-ask-piece = { $name } 님, 어느 조각을 가져갈까요?
jumbolino-ask-jackpot = { $name } 님, 대박이에요! 누구를 데려올까요?
jumbolino-ask-steal = { $name } 님, 빼앗을 기회예요! 누구를 데려올까요?
jumbolino-take-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: { NAME($piece) }
    .hear = { NAME($artist, form: "hear") }
    .hear-also = { NAME($piece, form: "hear") }
jumbolino-jackpot-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: 통째로
    .hear = { NAME($artist, form: "hear") }
jumbolino-steal-option = { NAME($artist) }
    .button = { NAME($artist, form: "button") }: 빼앗기
    .hear = { NAME($artist, form: "hear") }

jumbolino-begins-with = { $name } 님은 { NAME($artist) }의 머리를 갖고 시작해요.
jumbolino-rolled = { $name } 님의 주사위는 { $a }, { $b }.
jumbolino-nothing = 맞는 조각이 없어요.
jumbolino-took =
    { $how ->
        [sum] { $high } + { $low } = { $number },
        [difference] { $high } − { $low } = { $number },
       *[face] { $number }번 조각,
    } { NAME($artist) }의 { NAME($piece, form: "subj") } 생겼어요.
jumbolino-double = 더블이라 한 번 더!
jumbolino-built = 🎉 { NAME($artist) } 완성!
jumbolino-last = 🎉 { $name } 님이 마지막 단원 { NAME($artist, form: "obj") } 완성했어요!
jumbolino-jackpot = 🎉 대박! { NAME($artist, form: "obj") } 한 번에 완성했어요!
jumbolino-jackpot-from = 😮 대박! { $other } 님의 { NAME($artist, form: "obj") } 통째로 데려왔어요!
jumbolino-stole = 😮 { $other } 님의 { NAME($artist, form: "obj") } 빼앗았어요. 머리부터 다시 시작!
jumbolino-passed = { $name } 님은 더 모을 조각이 없어서 쉬어요.
jumbolino-has = { $name }: { NAME($artists) }, { $count }조각.
jumbolino-has-nothing = { $name }: 단원 없음.
