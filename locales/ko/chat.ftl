### The Telegram bot, in the polite 해요 style.

computer = 컴퓨터

greeting = 🎲 안녕하세요! 틈날 때마다 한 차례씩, 어린이 주사위 게임을 함께 해요.
bot-about = 가족 대화방에서 틈날 때마다 한 차례씩 하는 어린이 주사위 게임이에요.
bot-description = 가족 대화방에 저를 초대하고 ‘게임하기’를 누르세요. 할머니, 할아버지, 부모님, 아이가 각자의 언어로 며칠에 걸쳐 번갈아 주사위를 굴려요. 시간을 알려 주시면 밤에는 조용히 할게요.
button-play = 🎲 게임하기
which-game = 어떤 게임을 할까요?
not-listed = 비공개 봇이에요. 운영자가 이 대화방에는 열어 두지 않았어요.

help-intro = ‘게임하기’를 누르고 버튼만 따라가면 돼요. 자리를 비울 때는 ‘미리 굴리기’를 눌러 두면 아무도 기다리지 않아요.
command-play = 새 게임 열기
command-join = 참가하기 (이름을 덧붙이면 아이가 참가)
command-go = 모두 모이면 시작하기
command-roll = 지금 굴리기 또는 미리 굴리기
command-board = 게임판 다시 보기
command-history = 지금까지의 기록 보기
command-auto = 굴리기나 내 차례 맡기기
command-leave = 내 자리를 컴퓨터에게 넘기기
command-stop = 게임 끝내기
command-me = 내 시간, 언어, 동물, 알림
command-family = 우리 가족과 아이 설정
command-link = 집의 음성 게임을 하는 아이 연결하기
command-unlink = 그 연결 끊기
command-settings = 제한 시간과 읽어 주기
command-language = 언어 바꾸기
command-rules = 게임 방법
command-stats = 이 대화방의 점수판
command-forget = 내 정보 지우기
command-help = 명령어 목록
command-start = 인사하기

lobby-seats-left =
    { $count ->
        [0] 자리가 다 찼어요.
       *[other] 누가 함께할까요? { $count }자리 남았어요.
    }
lobby-is-child = 아이
lobby-starts = 첫 차례
lobby-suggest-short = 짧은 게임에서는 모두 끝까지 즐길 수 있어요.
lobby-recall = ⏰ 이 게임이 아직 시작을 기다리고 있어요.
lobby-closed = 이 게임은 시작하기 전에 닫혔어요.
lobby-join = 🙋 참가
lobby-child = ➕ 아이
lobby-computer = ➕ 컴퓨터
lobby-games = 다른 게임
lobby-rules = 우리 집 규칙
lobby-seats = 자리
lobby-animals = 내 동물
lobby-same = 👪 지난번과 같은 사람들
lobby-go = ▶️ 시작
lobby-back = ↩️ 뒤로
lobby-starter = { $name } 먼저
lobby-template = 도움 카드
lobby-clever = 똑똑한 컴퓨터
preset-short = 짧게
preset-printed = 원래 규칙대로
preset-everything = 규칙 모두 넣기
length-rounds = 약 { $rounds }라운드
length-days = 약 { $days }일
rule-off = { $rule }: 꺼짐.
toast-time = 참가했어요! 아래의 🕰 버튼으로 시간을 알려 주시면 밤에는 알림을 보내지 않을게요.
toast-child = 아이 자리가 생겼어요. 아이는 이 휴대폰으로 함께해요. /family 에서 다른 어른에게도 맡길 수 있어요.

recap-more = … (더 보기: /history)
table-replaced = ⬇️ 이 게임은 더 최근 메시지에서 볼 수 있어요.
table-out = 🍿 구경하는 중: { $names }
table-ahead = ⏩ 미리 굴린 사람: { $names }
table-away = 🤖 컴퓨터가 대신하는 자리: { $names }
table-reminder = ⏰ 모두 이 선택을 기다리고 있어요.
table-asleep = 💤 게임이 잠들었어요. 참가자 누구든 버튼을 누르면 깨어나요.
button-ahead = ⏩ 미리 굴리기
table-will-roll = ⏳ { $time }까지 기다렸다가 대신 굴려 드려요.
table-will-choose = ⏳ { $time }까지 기다렸다가 대신 골라 드려요.
table-will-roll-in = ⏳ 답이 없으면 { $time }에 대신 굴려 드려요.
table-will-choose-in = ⏳ 답이 없으면 { $time }에 대신 골라 드려요.
table-thanks = 👏 { $names } 님, 함께해 줘서 고마워요!
button-ahead-child = ⏩ { $name } 미리
button-take-back = ↩️ 취소하기
button-card = 🃏 내 보물
button-rematch = 🔁 한 판 더
button-new-game = 🎲 새 게임
rolled-ahead = 알겠어요. 다음 차례가 오면 제가 굴려 드릴게요.
rolled-ahead-child = 알겠어요. 아이 차례가 오면 제가 굴려 줄게요.
rolls-banked = 미리 굴리기: 3번 중 { $count }번.
taken-back = 취소했어요. 직접 굴릴 때까지 기다릴게요.
welcome-back = 다시 와서 반가워요! 게임을 이어서 해요.
toast-turn-of = 아직이에요. 지금은 { $name } 님 차례예요.

refused-stale = 그사이 게임이 진행됐어요. 가장 최근 버튼이나 /board 명령을 써 주세요.
refused-closed = 이미 끝난 게임이에요.
refused-started = 게임이 이미 시작됐어요.
refused-not-started = 아직 게임을 시작하지 않았어요. 모두 모이면 ‘시작’을 눌러 주세요.
refused-not-your-turn = 지금은 다른 사람 차례예요.
refused-choose-first = 먼저 버튼으로 골라 주세요.
refused-not-seated = 이 게임에 참가하지 않았어요. /join 명령으로 빈자리나 컴퓨터 자리에 앉을 수 있어요.
refused-already-seated = 이미 그 자리에 앉아 있어요.
refused-full = 자리가 다 찼어요.
refused-too-late = 게임이 이미 시작됐어요. 다음 게임에 함께해요.
refused-too-few = 사람이 더 필요해요. 조금 기다리거나 아이 또는 컴퓨터를 추가해 주세요.
refused-too-many = 그 게임을 하기에는 사람이 너무 많아요.
refused-taken = 다른 사람이 이미 골랐어요.
refused-not-absent = 지금은 그 사람을 기다리는 중이 아니에요.
refused-last-person = 남은 사람이 한 명뿐이라서 직접 해야 해요.
refused-not-yours = 다른 사람의 버튼이에요. 명령어를 직접 보내 주세요.
refused-no-table = 아직 이 대화방에 게임이 없어요.
refused-busy = 진행 중인 게임이 있어요. 끝까지 하거나 /stop 명령으로 먼저 끝내 주세요.
refused-alone-only = 혼자 하는 게임이에요. 저와의 개인 대화방에서 해 주세요.
refused-players-only = 참가자와 그룹 관리자만 할 수 있어요. 먼저 참가해 주세요.
refused-admins-only = 그룹 관리자만 바꿀 수 있어요.
refused-anonymous = 누구신지 알 수 없어요. 버튼을 눌러 주세요.
refused-parent-only = 아이의 부모만 할 수 있어요. 부모가 /family 에서 다른 어른에게 아이 차례를 맡길 수 있어요.
refused-name-taken = 같은 이름의 아이가 이미 있어요. 다른 이름으로 답장해 주세요.
refused-childs-roll = 아이 대신 미리 굴리려면 아이 이름이 있는 ⏩ 버튼을 누르세요.
refused-enough-ahead = 미리 굴리기는 세 번까지만 돼요.
refused-nothing-ahead = 미리 굴려 둔 것이 없어요.
table-damaged = 죄송해요. 이 게임을 더는 읽을 수 없어서 따로 치워 두었어요. /play 명령으로 새 게임을 열 수 있어요.
restored = 기록을 복원해야 해서 마지막 몇 차례가 빠졌을 수 있어요. 가장 새 게임판에서 이어서 해요.
restored-without-game = 기록을 복원해야 했는데, 하시던 게임이 그 안에 없어요. 죄송해요. /play 명령으로 새 게임을 열 수 있어요.
try-again = 잘 안됐어요. 잠시 뒤에 다시 해 주세요.

auto-ask = 내 차례는 누가 할까요? 각자 따로 고를 수 있어요.
auto-person = 직접 굴리고 직접 골라요.
    .button = 🙋 직접 할게요
auto-rolled-for = 주사위는 제가 굴리고, 고를 게 있을 때만 여쭤볼게요.
    .button = 🎲 대신 굴려 주세요
auto-computer = /auto 명령으로 바꾸실 때까지 제가 대신 할게요.
    .button = 🤖 대신 해 주세요
button-hand-over = 🤖 { $name } 님 대신 하기
leave-ask = 이 게임에서 나갈까요? 아이도 함께 나가요. 자리가 비어 있으면 /join 명령으로 돌아올 수 있어요.
leave-yes = 🚪 나가기
you-left = 게임에서 나왔어요.
stop-ask = 모두의 게임을 여기서 끝낼까요? 끝내면 이어서 할 수 없어요.
stop-yes = 🛑 게임 끝내기
stop-no = 계속하기
game-stopped = 게임을 끝냈어요.
game-goes-on = 게임을 계속해요.
forget-ask = 모든 대화방에서 본인과 아이의 이름, 시간, 언어, 점수를 지우고, 저와 단둘이 한 게임도 지울 수 있어요. 앉아 있던 자리는 컴퓨터가 맡아요. 지우면 되돌릴 수 없어요.
forget-yes = 🗑 내 정보 지우기
forgotten = 모두 지웠어요. 이제 남아 있는 정보가 없어요.

settings-title = 설정
tempo-days = 8시간이 지나면 주사위를 대신 굴려요. 고를 차례에는 하루 뒤에 알려 드리고, 이틀 뒤에는 컴퓨터가 골라요. 3일 동안 조용하면 게임이 잠들어요. 아이의 주사위는 이틀 동안 기다리고, 각자의 밤에는 시간이 멈춰요.
    .button = 며칠에 걸쳐 하기
tempo-minutes = 2분이 지나면 주사위를 대신 굴려요. 고를 차례에는 3분 뒤에 알려 드리고, 6분 뒤에는 컴퓨터가 골라요. 30분 동안 조용하면 게임이 잠들어요.
    .button = 바로바로 하기
tempo-untimed = 아무리 오래 걸려도 모두를 기다려요.
    .button = 제한 시간 없음
settings-aloud = 차례마다 읽어 주기
settings-more = 아이는 게임판에 음성 메시지로 답장해도 돼요. 언어는 /language 명령으로 바꿔요.
which-language = 이 대화방에서는 어떤 언어로 말할까요?
language-set = 이제부터 여기서는 한국어로 말할게요.

how-to-play = 내 차례가 되면 게임판 아래의 버튼을 눌러 주세요. /board 명령으로 게임판을 다시 볼 수 있어요.
    .button = ❓ 게임 방법
toast-rules-sent = 채팅에 규칙을 보냈어요.
how-to-play-fillers = 좀, 제발, 저기, 저기요, 근데, 그런데, 그럼, 이거, 이건, 이, 게임, 게임은, 이제, 지금, 다시, 나, 저, 내가, 제가, 잘
how-to-play-questions =
    도움말, 도와줘, 도와줘요, 도와주세요, 규칙, 게임규칙, 룰, 방법, 게임방법, 하는 법, 하는 방법, 설명, 사용법, 어떻게 해, 어떻게 해요,
    어떻게 해야*, 어떻게 하나요, 어떻게 합니까, 어떻게 하죠, 어떻게 하지, *어떻게 하는 거*, *어떻게 하는 건*, 어떻게 하면 돼*, 어떻게 하면 되*,
    어떻게 놀아*, *어떻게 굴려*, *규칙이 뭐*, *규칙이 뭔*, *규칙이 어떻게*, 룰이 뭐*, *규칙*알려 줘*, *규칙*알려 주세요, *방법*알려 줘*,
    { "*" }방법*알려 주세요, *규칙*보여 줘*, *규칙*보여 주세요, *설명해 줘*, *설명해 주세요, 규칙을 모르*, 규칙을 몰라*, 뭘 해야*, 뭐 해야*,
    뭐 하면 돼*
rules-in-force = 이 게임의 우리 집 규칙:
rules-on-offer = 시작하기 전에 바꿀 수 있는 우리 집 규칙:
history-title = 지금까지의 기록 ({ $part }/{ $parts }쪽)
history-empty = 아직 기록이 없어요.
history-earlier = ◀️ 이전
history-later = 다음 ▶️
stats-title = 🏆 점수판
stats-line = { $name }: { $games }판 중 { $wins }승
stats-nameless = 누군가
stats-empty = 아직 이 대화방에서 끝까지 한 게임이 없어요.

note-unclear = 잘 못 알아들었어요. 한 번 더 말하거나 버튼을 눌러 주세요.
note-too-long = 너무 길어서 못 들었어요. 답만 짧게 말하거나 버튼을 눌러 주세요.
note-busy = 지금은 제 귀가 바빠요. 잠시 뒤에 다시 말하거나 버튼을 눌러 주세요.
note-lost = 텔레그램에서 그 음성 메시지를 내려받지 못했어요. 새로 보내거나 버튼을 눌러 주세요.
note-forbidden = 이 대화방에서는 음성 메시지를 보낼 수 없어서 차례를 읽어 드리지 못해요.
note-wrong-kind = 음성 메시지만 알아들을 수 있어요. 마이크 버튼을 누른 채 대답하거나 버튼을 눌러 주세요.
note-deaf = 여기서는 한국어 음성 메시지를 알아듣지 못해요. 버튼을 눌러 주세요.
