### The jigsaw by ear. See spoken.ftl for how these messages work.

say-jigsaw-rules = 내가 그림을 조각조각 나눌게. 다시 맞춰 봐.

## Questions. Nothing is said before each piece, so that the child can work in peace.

say-jigsaw-ask-hobby = 어떤 그림이 좋아? { $options }?
say-jigsaw-ask-size = 몇 조각으로 할까? { $options }?
say-jigsaw-ask-piece = { "" }
retry-jigsaw-ask-piece = 조각을 틀 안으로 옮겨 봐. 조각을 누르고 자리를 눌러도 돼.
say-jigsaw-ask-again = 빈 틀로도 해 볼 수 있어. 어떻게 할까? { $options }?
say-jigsaw-ask-again-no-template = 한 번 더 해 볼 수 있어. 어떻게 할까? { $options }?

## Events

say-jigsaw-mixed = 휘리릭! 조각을 하나씩 틀 안 제자리로 옮겨 봐.
say-jigsaw-mixed-again = 휘리릭! 이제 틀이 비었어. 어디였는지 기억나?
say-jigsaw-mixed-again-no-template = 휘리릭! 어디였는지 기억나?
say-jigsaw-placed = 딱 맞아!
    .b = { "" }
    .c = 그래, 거기야!
    .d = { "" }
    .e = 잘 찾았어!
    .f = { "" }
say-jigsaw-whole = 그림을 다 맞췄어!
say-jigsaw-finished = 와, { NAME($hobby) } 그림이 완성됐어!
say-jigsaw-left = 조각이 { NAME($count, form: "count") } 개 남았어.
