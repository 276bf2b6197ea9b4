### The spoken game, in the plain 반말 of a playmate.
###
### 네 (your) and 내 (my) sound the same, so the child is 너 or an animal, and never 네.
### $options ends in any sound, so it takes no particle.

say-or = { $first }, 아니면 { $last }
say-options = { $options }?
retry-options = 하나만 골라서 말해 줘. { $options }?
    .b = 어느 쪽이 좋을까? { $options }?
    .c = 나한테 말해 줄래? { $options }?
retry-options-touch = 그림을 콕 눌러 봐. { $options }?
    .b = 어느 그림일까? { $options }?
say-which = 어떤 거? { $options }?
    .b = 말로 알려 줘. { $options }?
say-ask-confirm = 그럼 { $options }?
retry-ask-confirm = { $options }, 어때? 좋아, 싫어?
say-ask-one = { $options }, 어때? 좋아, 싫어?
retry-ask-one = { $options }, 마음에 들어? 좋아, 싫어?
say-only-these = 고를 수 있는 건 이게 다야.
    .b = 이번엔 이것뿐이네.
say-tip = 나라면 { $options }!
    .b = { $options }, 어때?
say-call = { NAME($who) } 차례야.
say-you-choose = { NAME($who) }가 골라 봐!
say-unclear = 앗, 잘 못 들었어.
    .b = 한 번만 더 말해 줘.
    .c = 어? 뭐라고 했어?
say-taken = 그건 벌써 친구가 골랐어.
    .b = 그건 벌써 주인이 있어.
    .c = 우리 다른 걸 찾아보자.
say-chosen = 이번엔 내가 고를게. { $options }!
    .b = 그럼 이걸로 하자. { $options }!
    .c = 내가 도와줄게. { $options }!

say-ask-roll = { NAME($who) } 차례야. 외쳐 봐. 주사위 굴려!
    .b = { NAME($who, form: "voc") }, 주사위 굴려!
    .c = { NAME($who) } 차례야!
    .d = { NAME($who, form: "voc") }, 굴려 봐!
    .e = 이제 { NAME($who) } 차례야!
    .f = { NAME($who, form: "voc") }, 준비됐어?
    .g = { NAME($who, form: "voc") }, 던져 봐!
retry-ask-roll = 준비되면 이렇게 말해 줘. 주사위 굴려!
    .b = { NAME($who, form: "voc") }, 따라 해 볼래? 주사위 굴려!
    .c = 마법의 주문을 외쳐 봐. 주사위 굴려!
say-ask-roll-touch = { NAME($who) } 차례야. 주사위를 눌러 봐!
    .b = { NAME($who) } 차례야!
    .c = { NAME($who, form: "voc") }, 눌러 봐!
retry-ask-roll-touch = 준비되면 주사위를 콕 눌러 줘!
    .b = { NAME($who, form: "voc") }, 주사위를 눌러 볼래?
say-ask-ready = 준비됐어?
    .b = 굴려 볼까?
    .c = 자, 준비됐지?
retry-ask-ready = 준비되면 이렇게 말해 줘. 주사위 굴려!
    .b = 따라 해 볼래? 주사위 굴려!
retry-ask-ready-touch = 준비되면 주사위를 콕 눌러 줘!
say-roll-or-not = 주사위를 굴릴까? 좋아, 싫어?
say-roll-or-not-touch = 준비되면 주사위를 콕 눌러 줘!
say-ask-go-on = 또 가 볼까?
    .b = 다음도 볼까?
retry-ask-go-on = 또 가 볼까? 좋으면 응, 하고 말해 줘!
say-rolled-for = 내가 대신 굴려 줄게.
    .b = 이번엔 내가 굴려 줄게.
    .c = 자, 같이 굴려 보자.

say-hello = 안녕!
say-hello-again = 안녕, 또 만났네!
say-ask-game = 뭐 할까? { $options }?
say-ask-length = 얼마나 놀까? { $options }?
say-ask-resume = 지난번에 하던 { NAME($game) }, 아직 안 끝났어. 어떻게 할까? { $options }?
say-damaged = 하던 놀이를 못 찾겠어. 우리 새로 하자.
say-last-time = 지난번에 여기까지 했어.

say-seat = 너는 { NAME($who) }야.
say-seats = 너희는 { NAME($all) }야.

say-rules = 내가 물어보면, 하나를 골라서 말해 줘.
say-help = 궁금하면 뭐가 필요해, 하고 물어봐. 잠깐이나 그만이라고 해도 돼.
say-help-touch = 그만하거나 바꾸고 싶으면 빨간 손을 눌러 봐.
say-no-needs = 먼저 골라 보자!
say-no-score = 아직은 이기는 친구가 없어.
say-ahead = { NAME($who) }가 이기고 있어.
say-ahead-you = { NAME($who, form: "voc") }, 너 이기고 있어!
say-ahead-me = 지금은 내가 이기고 있어.
say-level = 지금은 똑같아!
say-ask-stop = 어떻게 할까? { $options }?
say-ask-back = 기다릴게. 다녀와서 나 왔어, 하고 말해 줘.
say-ask-back-touch = 기다릴게. 다녀와서 그림을 눌러 줘.
say-back = 왔구나!
    .b = 어서 와!

say-intent-hurt = 저런. 어른한테 가서 보여 드려.
say-intent-scared = 누구나 무서울 때가 있어. 어른한테 가서 안아 달라고 해.
say-intent-grown-up = 그래. 돌봐 주는 어른한테 가 봐.
say-ask-better = 여기서 기다릴게. 다녀와서 나 왔어, 하고 말해 줘.
say-ask-better-touch = 여기서 기다릴게. 다녀와서 그림을 눌러 줘.
say-intent-tired = 쉬는 게 좋겠다. 어른한테 가서 말씀드려.

say-louder = 더 크게 말할게.
say-quieter = 더 조용히 말할게.
say-slower = 더 천천히 말할게.
say-faster = 더 빨리 말할게.
say-no-further = 어, 더는 안 되네.
say-ask-sound = 어떻게 말해 줄까?
retry-ask-sound = 그림을 누르거나 말해 줘. 크게, 조용히, 아니면 천천히?
say-in-a-moment = 응, 조금만 기다려.
say-this-game = 지금 하는 게 그거야!
say-not-now = 그건 지금은 할 수 없어.

say-hurry = 내 차례야! 여러 번 굴리니까 얼른 할게.
say-won = { NAME($who) }가 이겼다! { NAME($who) } 만세! 모두 참 잘했어!
say-won-you = { NAME($who) }가 이겼다! 만세!
    .b = { NAME($who, form: "voc") }, 축하해! 일 등이야!
say-won-me = { $glad } 이번엔 내가 이겼네. 너도 참 잘했어!
    .b = 내가 이겼네! 같이 놀아 줘서 고마워.
say-won-together = { NAME($others) }가 함께 이겼다! 만세!
say-won-together-with-me = { NAME($others) }하고 내가 함께 이겼다! 만세!
say-ask-another = 어떻게 할까? { $options }?
    .b = 뭐가 좋아? { $options }?

say-doze = 나 잠깐 낮잠 잘게. 키보드를 아무거나 눌러서 깨워 줘.
say-doze-screen = 나 잠깐 낮잠 잘게. 화면을 콕 눌러서 깨워 줘.
say-awake = 아, 잘 잤다!
    .b = 어, 왔구나!
say-nearly-time = 이제 곧 마칠 시간이야. 마지막으로 한 번만 더 하자.
say-time-up = 오늘 놀이는 여기까지야.
say-bedtime = 이제 잘 시간이야. 좋은 꿈 꿔!
say-time-up-for = { NAME($who, form: "voc") }, 오늘 놀이는 여기까지야.
say-bedtime-for = { NAME($who, form: "voc") }, 이제 잘 시간이야. 좋은 꿈 꿔!
say-kept = 다음에 이어서 하게 내가 잘 기억해 둘게.
say-goodbye = 같이 놀아서 즐거웠어. 안녕!
say-trouble = 어떡하지, 문제가 생겼어. 어른을 불러 줄래?
say-moment = 잠깐만. 금방 다시 할게.
say-restored = 어머! 어디까지 했는지 볼게.

remembered = 지난번 설정을 그대로 써요: { $flags } (지우려면 `--forget`)
screen-address = 그림을 볼 수 있는 주소: { $address }
