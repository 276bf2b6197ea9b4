### The bot's messages about voice messages. The English file explains each one.

voices = 🎤 { $name }: 음성 메시지
    .button = ⚙️ { $name }: 음성 메시지
voices-choose = 듣기와 보내기 중 원하는 것을 켜고, { $name }하고 이야기할 어른을 골라 주세요. 목록에 없는 분은 /family 명령을 보내면 나타나요.
voices-private = { $name }의 목소리는 이 채팅의 모두가 들을 수 있고, 누군가 지울 때까지 여기에 남아요.
voices-hears = { $name }: 메시지 듣기
voices-answers = { $name }: 메시지 보내기
voices-parent-only = 아이를 연결한 보호자만 정할 수 있어요. Rollalong 보호자 페이지에서도 할 수 있어요.
voices-open = 🎤 { $names }: 이제 { $name }에게 음성 메시지를 보낼 수 있어요. 집에서 목소리 그대로 들려줘요.

voice-message-ask = 🎤 { $relative }: { $name }에게 들려줄 음성 메시지를 { $seconds }초 안으로 녹음해서 이 메시지에 답장해 주세요. 마이크 버튼을 누른 채 말하면 돼요.
    .button = 🎤 { $name }에게 한마디
voice-cheer-ask = 🎉 { $relative }: “우리 강아지, 잘했어!” 같은 칭찬을 { $seconds }초 안으로 녹음해서 이 메시지에 답장해 주세요. 무언가를 완성할 때마다 { $name }에게 들려줘요.
    .button = 🎉 { $name }에게 칭찬 녹음하기
voice-too-long = { $relative }: { $seconds }초보다 길어서 { $name }에게 들려줄 수 없어요. 더 짧게 녹음해서 이 메시지에 답장해 주세요.
voice-silent = { $relative }: 아무 소리도 들리지 않아서 { $name }에게 들려줄 수 없어요. 다시 녹음해서 이 메시지에 답장해 주세요.
voice-lost = { $relative }: 소리를 가져오지 못해서 { $name }에게 들려줄 수 없어요. 다시 녹음해서 이 메시지에 답장해 주세요.
voice-wrong-kind = { $relative }: { $name }에게는 음성 메시지만 전할 수 있어요. 이 메시지에 답장을 열고 마이크 버튼을 누른 채 말해 주세요. 카메라 모양이 보이면 먼저 한 번 눌러 주세요.
toast-voice-asked = 방금 음성 메시지를 부탁드렸어요. 그 메시지에 답장해 주세요.

voice-off = { $name }에게 보내는 음성 메시지가 꺼져 있어요. 보호자가 /family 에서 켤 수 있어요.
voice-not-named = 보호자가 고른 어른만 { $name }에게 말할 수 있어요. /family 에서 골라 달라고 부탁해 보세요.
voice-too-many = { $name }에게 아직 들려주지 못한 녹음이 { $most }개 있어요. 다 듣고 나면 또 보낼 수 있어요.
voice-no-child = 그 아이는 이제 집에서 이 채팅과 놀지 않아서 전해 줄 수 없어요.
refused-not-at-home = 그 아이는 이제 집에서 이 채팅과 놀지 않아요.

voice-message-waiting = 📬 { $name }에게 들려줄 메시지를 받아 두었어요. 듣고 나면 여기에 알려 드릴게요.
voice-message-heard = ✅ { $name }에게 메시지를 들려줬어요.
voice-message-dropped = 🗑 { $name }에게 들려주기 전에 이 메시지가 지워졌어요.
voice-void = 🗑 이 녹음은 들려주기 전에 지워졌어요.
voice-cheer-waiting = 🎉 무언가를 완성할 때마다 { $name }에게 이 칭찬을 들려줄게요. 새로 녹음하면 바뀌어요.
voice-cheer-heard = ✅ 무언가를 완성한 { $name }에게 칭찬을 들려줬어요.
voice-cheer-dropped = 🗑 { $name }에게 들려주기 전에 이 칭찬이 바뀌거나 지워졌어요.

voice-answer = 🎤 { $relative }에게 온 { $name }의 목소리
voice-forbidden = { $name }의 메시지가 있는데, 이 채팅에서는 음성 메시지를 보낼 수 없어요. 일주일 안에 관리자가 허용하면 보내 드릴게요.
