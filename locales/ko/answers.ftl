### What a child may answer outside a game's own questions.

answer-only-child = { NAME($who) } 혼자
    .button = { NAME($who, form: "button") }
    .hear = 나 혼자, 혼자, 나, 나야, { NAME($animal, form: "hear") }, { NAME($who, form: "hear") }
answer-same-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "hear") }
answer-same-group = { NAME($all) }
    .button = { NAME($all, form: "button") }
    .hear = 우리, 그대로, 똑같은
answer-others = 다른 친구
    .button = 다른 친구
    .hear = 다른 친구, 다른, 친구

answer-child = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($animal, form: "hear") }, { NAME($who, form: "hear") }
answer-newcomer = 새 친구
    .button = 새 친구
    .hear = 새 친구, 새로운, 새로, 친구

answer-me = 너
    .button = { NAME($who, form: "button") }
    .hear = 나, 내가, 나야, 나요, 저요, 내 거, { NAME($animal, form: "hear") }, { NAME($who, form: "hear") }

## The question says 둘 and 셋, because 두 명 and 세 명 would end alike.

answer-children-1 = 혼자
    .button = 혼자
    .hear = 혼자, 혼자서, 한명, 하나
answer-children-2 = 둘
    .button = 둘
    .hear = 둘, 둘이, 두명, 둘이서
answer-children-3 = 셋
    .button = 셋
    .hear = 셋, 셋이, 세명, 셋이서

## 오래, because 길게 would end like 짧게.

answer-short = 짧게
    .button = 짧게
    .hear = 짧게, 짧은, 조금
answer-long = 오래
    .button = 오래
    .hear = 오래, 길게, 긴, 많이

answer-new = 새로운 거
    .button = 새로운 거
    .hear = 새로운 거, 새로운, 새로, 다른
answer-resume = 계속
    .button = 계속
    .hear = 계속, 계속해, 이어서
answer-rematch = 한 번 더
    .button = 한 번 더
    .hear = 한 번 더, 한번, 또, 다시
answer-goodbye = 이제 안녕
    .button = 안녕
    .hear = 안녕, 바이바이, 끝

answer-more = 다른 거
    .button = 다른 거
    .hear = 다른 거, 다른, 딴거, 다른 사람

answer-circus = 너만의 서커스
    .button = 내 서커스
    .hear = 서커스

answer-sound = 목소리 바꾸기
    .button = 크게, 조용히, 천천히
    .hear = 목소리

answer-again = 다시
    .button = 다시
    .hear = 다시, 뭐라고, 뭐
answer-help = 도와줘
    .button = 도와줘
    .hear = 도와줘, 어떻게 해
answer-score = 누가 이겨
    .button = 누가 이겨?
    .hear = 누가 이겨, 점수
answer-stop = 그만
    .button = 그만
    .hear = 그만, 그만해, 멈춰
