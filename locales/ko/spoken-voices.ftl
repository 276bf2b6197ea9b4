### Voice messages between a child and her relatives. The English file explains each message.

say-message = { NAME($child, form: "voc") }, { NAME($who) }한테서 목소리 편지가 왔어!
    .b = { NAME($child, form: "voc") }, 들어 봐! { NAME($who) } 목소리야!
say-message-cheer = { NAME($who) }도 할 말이 있대!
    .b = { NAME($who) } 목소리를 들어 봐!

intent-relatives =
    .button = 음성 메시지
    .hear = 할머니 안녕, 할아버지 안녕, 안녕 할머니, 안녕 할아버지, 편지, 메시지, 안녕
intent-hello =
    .hear = { NAME($who, form: "hear") } 안녕, 안녕 { NAME($who, form: "hear") }
answer-relative = { NAME($who) }
    .button = { NAME($who, form: "button") }
    .hear = { NAME($who, form: "hear") }
say-ask-whom = 누구를 부를까? { $options }?
say-ask-who-speaks = 누가 말할 거야? { $options }?

say-ask-message = 뭐 할까? { $options }?
answer-hear-again = 다시 듣기
    .button = 다시 듣기
    .hear = 다시, 듣기, 들을래
answer-hear-message = { NAME($who) } 편지 듣기
    .button = 편지 듣기
    .hear = 듣기, 편지, 들을래, 다시
answer-talk = { NAME($who) }한테 말하기
    .button = { NAME($who) }한테 말하기
    .hear = 말하기, 말할래, 대답, 안녕, { NAME($who, form: "hear") }한테, { $name }
parent-names = 엄마, 아빠
answer-play-on = 놀기
    .button = 놀기
    .hear = 놀기, 놀래, 놀자, 계속

say-message-record = { NAME($child, form: "voc") }, 종이 울리면 { NAME($who) }한테 말해 봐!
say-message-nothing = 아무 소리도 안 들렸어.
say-message-listen = 들어 봐, 네 목소리야!
say-ask-send = { NAME($who) }한테 보낼까? 좋아, 싫어?
retry-ask-send = { NAME($who) }한테 들려줄까? 좋아, 아니면 싫어?
retry-ask-send-touch = { NAME($who) }한테 들려줄까? 그림을 콕 눌러 봐.
answer-send =
    .hear = 보내, 보낼래
answer-retake =
    .hear = 처음부터, 새로
say-message-sent = { NAME($who) }한테 슝 날아간다!
say-message-unsent = 알았어. 아무한테도 안 들려줄게.
say-message-not-now = { NAME($who) }한테는 다음에 말하자.
