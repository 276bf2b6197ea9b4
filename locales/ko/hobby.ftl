### The hobby game and practice: their things, and the games in writing.
###
### 취미 means little to a small child, so the game is a treasure hunt. 퍼즐 means only the jigsaw.

hobby = 보물찾기
    .title = 취미 보물찾기
    .button = 🧩 보물찾기
    .hear = 보물찾기, 보물, 취미
    .rules =
        저마다 취미를 하나씩 맡아 그 그림의 조각을 모아요. 타일은 둥글게 놓여 있어요. 취미마다 보물이 여덟 개 있고, 트로피 네 개에는 각 취미의 마지막 조각이 하나씩 숨어 있어요.
        주사위를 굴려 나온 수만큼 타일을 따라가요. 그 칸에 누가 있으면 바로 앞에서 멈춰요. 내 취미의 보물이면 가져가요. 트로피는 모두가 보는 앞에서 뒤집고, 내 취미가 나오면 가져가요. 내 트로피가 어디 있는지 잘 기억하세요!
        주사위에서 트로피가 나오면 내 보물을 하나 고르거나 트로피를 하나 뒤집어 볼 수 있어요. 그림을 먼저 완성하면 이겨요.
practice = 수수께끼
    .title = 수수께끼 연습
    .button = 🐣 수수께끼 연습
    .hear = 수수께끼, 퀴즈, 연습
    .rules =
        가장 어린 친구들을 위한 놀이예요. 취미를 골라 그 그림을 완성해요. 둘 중에서 그 취미에 어울리는 것을 고르면 조각이 하나 늘어요. 마지막 조각은 선물이고, 지는 사람은 없어요.

## `.when` is "while doing it". Drawing is 미술, because 그림 would begin like 그만, which stops the game.

football = 축구
    .button = ⚽ 축구
    .hear = 축구, 공놀이
    .when = 축구할 때
riding = 말타기
    .button = 🐴 말타기
    .hear = 말타기, 승마, 말
    .when = 말 탈 때
swimming = 수영
    .button = 🏊 수영
    .hear = 수영, 물놀이, 헤엄
    .when = 수영할 때
drawing = 미술
    .button = 🎨 미술
    .hear = 미술, 그림, 그리기
    .when = 그림 그릴 때

cup = 트로피
    .button = 🏆 트로피
    .hear = 트로피, 우승컵, 컵
cup-red = 빨간 트로피
    .button = 🔴 빨간 트로피
    .hear = 빨간, 빨간색, 빨강
cup-blue = 파란 트로피
    .button = 🔵 파란 트로피
    .hear = 파란, 파란색, 파랑
cup-green = 초록 트로피
    .button = 🟢 초록 트로피
    .hear = 초록, 초록색, 녹색
cup-yellow = 노란 트로피
    .button = 🟡 노란 트로피
    .hear = 노란, 노란색, 노랑

hobby-rule-hobbies =
    { $value ->
        [1] 저마다 취미를 하나씩 맡아요.
       *[other] 두 사람이 취미를 두 개씩 맡고, 어느 그림이든 하나를 완성하면 이겨요.
    }
    .button = 한 사람당 취미: { $value }개
hobby-rule-quiz = 어느 취미의 보물인지 맞혀야 가져갈 수 있어요.
    .button = 퀴즈
hobby-rule-long = 빈칸도 세고, 트로피가 있던 빈칸에 멈추면 하나를 고를 수 있어요.
    .button = 긴 게임
hobby-rule-pieces = { $value }조각을 모으면 그림이 완성돼요.
    .button = 조각: { $value }개
practice-rule-pieces = { $value }조각을 모으면 그림이 완성돼요.
    .button = 조각: { $value }개

hobby-ask-hobbies = 맡고 싶은 취미를 눌러 주세요.
hobby-ask-quiz = { $name } 님, { NAME($motif, form: "topic") } 어느 취미에 어울릴까요?
hobby-ask-pick = { $name } 님, 보물을 하나 고르거나 트로피를 뒤집어 보세요!
hobby-ask-cup = { $name } 님, 어느 트로피에 내 조각이 숨어 있을까요?
practice-ask-hobby = { $name } 님, 어떤 그림을 만들까요?
practice-ask-pair = { $name } 님, { NAME($hobby) }에 어울리는 건 어느 쪽일까요?

hobby-plays = { $name } 님은 { NAME($hobbies) } 조각을 모아요.
hobby-rolled = { $name } 님의 주사위는 { $pips }.
hobby-rolled-cup = { $name } 님의 주사위는 트로피!
hobby-blocked = 길이 막혔어요.
hobby-stopped-short = { $other } 님이 있어서 그 앞에 멈춰요.
hobby-gap = 빈칸이에요.
hobby-lucky-gap = 트로피가 있던 칸이라 하나를 고를 수 있어요!
hobby-landed = { NAME($motif, form: "subj") } 나왔어요.
hobby-took = { NAME($motif, form: "obj") } 찾았어요. { NAME($hobby) } 조각이 생겼어요!
hobby-not-yours = { NAME($motif, form: "topic") } { NAME($hobby) } 조각이라 그대로 둬요.
hobby-cup-won = { NAME($cup) } 밑에서 { NAME($hobby) } 조각을 찾았어요!
hobby-cup-missed = { NAME($cup) } 밑에는 { NAME($hobby) } 조각이 있어서 다시 덮어요.
hobby-quiz-won = 맞아요, { NAME($hobby) }! 조각이 생겼어요!
hobby-quiz-right = 맞아요, { NAME($hobby) } 조각이라 그대로 둬요.
hobby-quiz-wrong = 아쉬워요, { NAME($hobby) } 조각이에요.
hobby-one-to-go = 이제 한 조각 남았어요!
hobby-finished = 🎉 { NAME($hobby) } 그림 완성!
hobby-has = { $name }: { NAME($hobby) } { $of }조각 중 { $count }조각.
hobby-template = { NAME($hobby) } 보물: { NAME($motifs, form: "button") }.
practice-begun = { NAME($hobby) } 그림을 만들어 봐요!
practice-found = 맞아요, { NAME($motif) }! 이제 { $count }조각이에요.
practice-missed = { NAME($chosen, form: "topic") } { NAME($its) }에 어울려요. { NAME($hobby) }에는 { NAME($motif, form: "subj") } 어울려요.
practice-finished = 🎉 마지막 조각은 선물이에요. { NAME($hobby) } 그림 완성!
