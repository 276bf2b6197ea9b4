### The jigsaw: its options, and the game in writing.

jigsaw = 조각 퍼즐
    .title = 조각 퍼즐
    .button = 🖼️ 조각 퍼즐
    .hear = 조각, 퍼즐
    .rules = 화면 앞에서 혼자 하는 놀이예요. 그림을 고르고 조각을 틀 안으로 옮겨요. 처음에는 틀에 그림이 흐리게 보이고, 두 번째에는 틀이 비어 있어요.
jigsaw-rule-pieces =
    { $value ->
        [0] 조각 수는 아이가 골라요.
       *[other] 그림은 { $value }조각이에요.
    }
    .button = 조각: { $value }

## Options. A piece is only ever touched, so it has no answer words.

pieces-4 = 네 조각
    .button = 네 조각
    .hear = 네조각, 네개, 넷
pieces-6 = 여섯 조각
    .button = 여섯 조각
    .hear = 여섯, 여섯조각
pieces-9 = 아홉 조각
    .button = 아홉 조각
    .hear = 아홉, 아홉조각
jigsaw-again = 또 섞기
    .button = 섞기
    .hear = 섞기, 섞어
jigsaw-finish = 이대로 완성
    .button = 완성
    .hear = 완성, 그대로, 이대로
jigsaw-piece = { $piece }번 조각
    .button = { $piece }번 조각

## Questions

jigsaw-ask-hobby = { $name } 님, 어떤 그림을 맞출까요?
jigsaw-ask-size = { $name } 님, 몇 조각으로 할까요?
jigsaw-ask-piece = { $name } 님, 조각을 제자리에 놓아 보세요.
jigsaw-ask-again = { $name } 님, 빈 틀로 한 번 더 할까요?

## Events

jigsaw-mixed = 조각을 섞었어요.
jigsaw-mixed-again = 조각을 다시 섞었어요. 틀은 비어 있어요.
jigsaw-placed = { $piece }번 조각이 제자리에 들어갔어요.
jigsaw-whole = 그림을 다 맞췄어요.
jigsaw-finished = 🎉 { NAME($hobby) } 그림 완성!
jigsaw-left = 남은 조각: { $count }개.
