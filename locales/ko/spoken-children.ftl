### Who is playing, real dice and the album.

say-ask-players = 누가 놀 거야? { $options }?
say-ask-children = 몇 명이 놀 거야? { $options }?
say-ask-who = 너는 누구야? { $options }?
say-ask-who-first = 한 명씩 말해 줘! 너는 누구야? { $options }?
say-ask-who-next = 또 누가 있어? { $options }?
say-ask-animal = 어떤 동물 할래? { $options }?
say-ask-animal-first = 한 명씩 고르자! 어떤 동물 할래? { $options }?
say-ask-animal-next = 다음 친구는 어떤 동물 할래? { $options }?
say-ask-who-answer-more = 다른 사람
say-ask-who-first-answer-more = { say-ask-who-answer-more }
say-ask-who-next-answer-more = { say-ask-who-answer-more }
say-animal-wanted = 와, { NAME($animal) }!
say-ask-is-it-you = 너 { NAME($who) } 맞아?
retry-ask-is-it-you = { NAME($who) } 맞아, 아니야?
say-ask-whose-wish = 누가 { NAME($animal) } 할래? { $options }?
say-new-animal = 너는 { NAME($animal) }야.
say-animal-here = 응, { NAME($animal) }도 같이 놀고 있어!
say-animal-taken = { NAME($animal) }는 벌써 다른 친구가 골랐어.
say-greet = { $all }, 반가워!
say-greet-named = { NAME($animal) } { NAME($who, form: "voc") }, 반가워!

## Real dice

say-ask-throw = 던져 봐! 뭐 나왔어?
    .b =
        { $dice ->
            [1] 주사위를 굴려 봐! 뭐 나왔어?
           *[other] 두 개 다 굴려 봐! 뭐 나왔어?
        }
    .c = 굴리고, 뭐 나왔는지 말해 줘!
retry-ask-throw =
    { $dice ->
        [1] 점을 세어 봐. 몇 개야?
       *[other] 주사위 하나만 보고 점을 세어 봐. 몇 개야?
    }
say-ask-other-die = { NAME($faces) }. 다른 주사위는?
retry-ask-other-die = 다른 주사위에는 점이 몇 개야?
say-ask-throw-right = { NAME($faces) }, 맞아?
    .b = { NAME($faces) } 나왔어?
retry-ask-throw-right = { NAME($faces) } 나온 거 맞아, 아니야?
say-throw-wrong = 앗! 다시 보자.
say-ask-throw-again = 뭐 나왔어?
retry-ask-throw-again = 점이 몇 개 보여?

## The album

say-surprise = 짜잔, 앨범에 넣을 깜짝 선물이야!
say-no-album = 누가 노는지 먼저 알려 줘. 그다음에 앨범을 보자.
say-album-stars =
    { NAME($who, form: "voc") }, { $stars ->
        [0] 앨범을 같이 보자.
       *[other] 별을 { NAME($stars, form: "count") } 개 모았어!
    }
say-ask-encore = 뭐가 좋아? { $options }?

say-album-artists = { NAME($subjects) } 공연을 봤어.
say-album-artists-missing = 앨범에 { NAME($subjects) } 자리도 있어.
say-album-artists-more = { NAME($subject) }한테는 다른 재주도 있대.
say-album-artists-full = 서커스 공연을 전부 다 봤어!
say-album-artists-last = 지난번에는 { NAME($subject) } 공연을 봤지.

say-album-pictures = { NAME($subjects) } 이야기를 모았어.
say-album-pictures-missing = 앨범에 { NAME($subjects) } 이야기 자리도 있어.
say-album-pictures-more = { NAME($subject) } 이야기가 또 숨어 있어.
say-album-pictures-full = 이야기를 전부 다 모았어!
say-album-pictures-last = 지난번에는 { NAME($subject) } 이야기를 들었지.

## Printed for the grown-up

children-none = 아직 놀이를 한 아이가 없어요. 아이가 첫 놀이에서 동물을 고르거나, `rollalong children add NAME` 명령으로 추가할 수 있어요.
children-removed = { $name } 님의 기록을 지웠어요.
children-said-as = 게임에서 부르는 이름: { $name }
children-level-adapts = 단계: { $level } (자동 조절)
children-level-fixed = 단계: { $level } (고정)
children-album = 별: { $stars }개. 공연과 이야기: { $of }개 중 { $acts }개
children-circus = 아이의 서커스: { NAME($attractions) }
children-language = 언어: { $language }
children-minutes = 하루 놀이 시간: { $minutes }분
children-no-limit = 하루 놀이 시간: 제한 없음
children-bedtime = 자는 시간: { $hours }
children-captions = 자막: 켜짐
children-games = { $game }, 끝낸 놀이: { $count }번
children-topic-count = 수 세기: { $given }문제 중 { $right }문제 정답
children-topic-add = 더하기: { $given }문제 중 { $right }문제 정답
children-topic-subtract = 빼기: { $given }문제 중 { $right }문제 정답
children-kind = { NAME($kind) }: 최근 { $given }문제 중 { $right }문제 정답
children-topic-quiz = 취미에 맞는 물건 찾기: { $given }문제 중 { $right }문제 정답
