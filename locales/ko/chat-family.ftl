### The bot's pages about one person, and about a chat's family. See chat.ftl for the rest.

time-invitation = 🕰 { $names } 님, 지금 계신 곳의 시간을 알려 주시면 밤에는 알림을 보내지 않을게요.
my-time = 지금 계신 곳은 몇 시인가요? 14:40이면 14를 누르세요.
    .button = 🕰 내 시간
my-language = 어떤 언어로 여쭤볼까요? 게임 진행은 대화방 언어로 나와요.
    .button = 🌍 내 언어
my-animal = 이 대화방에서 어떤 동물이 되고 싶으세요?
    .button = 🐾 내 동물
me-time = 🕰 지금 계신 곳은 { $time }입니다. 22:00부터 8:00까지는 조용히 할게요.
me-no-time = 🕰 시간을 몰라서 밤에도 알림이 갈 수 있어요.
me-in-group = 🔔 차례가 오면 대화방에서 불러 드려요.
me-private = 🔔 차례가 오면 개인 메시지로 알려 드려요.
me-alerts = 개인 메시지로 알림 받기
toast-alerts = 개인 메시지를 보낼게요. 오지 않으면 저와의 대화를 열어 ‘시작’을 누른 뒤 다시 켜 주세요.
alerts-on = 🔔 이제부터 그룹에서 차례가 오면 여기로 알려 드릴게요.
alert-turn = 👉 { $name } 님, 그룹에서 차례가 왔어요.
alert-won = 🏆 그룹의 게임이 끝났어요. { $names } 님, 축하해요!
toast-animal = 이 대화방의 새 게임부터: { $animal }
family = 👪 우리 가족
    .button = 👪 가족
family-children = 아이를 누르면 이름이나 동물을 바꾸고, 다른 어른에게 아이 차례를 맡길 수 있어요.
family-no-children = 게임을 시작하기 전에 아이를 추가할 수 있어요.
child-guardians = 아이 차례를 맡길 어른을 골라 주세요. 목록에 없는 분은 /family 명령을 보내면 나타나요.
child-rename = ✏️ 이름 바꾸기
child-ask-name = { $name }: 아이 이름이 뭐예요? 이 메시지에 답장으로 보내 주세요.
