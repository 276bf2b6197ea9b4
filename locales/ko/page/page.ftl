### The grown-ups' page. The English file explains each message.
###
### No particle that depends on an ending follows $name or $names.

## On many pages

page-for-grownups = 보호자 페이지
page-back = 뒤로
page-next = 다음
page-later = 나중에
page-finish = 완료
page-save = 저장
page-cancel = 취소
page-details = 자세한 기술 정보
page-step = { $of }단계 중 { $number }단계
page-trouble = 문제가 생겼어요

## A device that is not paired

page-not-paired = 이 기기는 연결되어 있지 않아요. 보호자용 짧은 코드를 입력하세요. 코드는 Rollalong을 처음 실행할 때 컴퓨터에 나오고, 이미 연결된 휴대폰의 ‘기기’ 메뉴에서도 만들 수 있어요.
page-wrong-code = 코드가 틀렸거나, 이미 썼거나, 너무 오래됐어요. 태블릿용 코드는 여기서 쓸 수 없어요.
page-no-device-left = 연결된 휴대폰이 없다면 컴퓨터에서 이 명령을 실행하세요:

## The first page

page-todo-trouble = Rollalong의 일부 기능이 자꾸 멈춰요. 무엇이 문제인지 확인해 보세요.
page-todo-downloads = 파일을 내려받으면 게임이 더 자연스럽게 말하고 더 잘 알아들어요.
page-todo-tablet = 아직 연결된 태블릿이 없어요. 아이가 놀 수 있게 태블릿을 연결해 주세요.
page-stars = 별: { $stars }개
page-child-settings = 설정
page-child-progress = 기록과 앨범
page-add-child = 아이 추가
page-bookmark = 다시 찾기 쉽게 이 페이지를 북마크해 두세요. 집에서 컴퓨터와 같은 와이파이를 쓸 때 열 수 있어요.

## The menu. Telegram is in Latin letters here, as `link-stale` names it.

page-voice = 음성
page-rules = 우리 집 규칙
page-language = 언어
page-devices = 기기
page-telegram = Telegram
page-doctor = 점검
page-backup = 백업

## The language and the downloads

page-welcome = Rollalong에 오신 것을 환영해요
page-language-question = 집에서 어떤 언어를 쓰시나요? 아이마다 다른 언어를 고를 수도 있어요.
page-downloads = 음성과 음성 인식
page-downloads-why = 한 번만 내려받으면 게임이 자연스러운 음성으로 말하고, 방 건너편에 있는 아이의 말도 알아들어요. 그 뒤로는 두 기능 모두 인터넷 없이 컴퓨터에서 작동해요.
page-downloads-start = 약 { $megabytes } MB 내려받기
page-downloads-running = 컴퓨터가 내려받고 있어요. 기다리지 않아도 돼요. 아이는 지금 바로 놀 수 있고, 다 받은 것부터 차례로 게임에 적용돼요.
page-downloads-progress = { $megabytes } MB 중 { $done } MB
page-downloads-done = 모두 내려받았어요.
page-downloads-failed = 끝까지 내려받지 못했어요.

## A child

page-first-child = 놀이할 아이는 누구인가요?
page-name = 이름
page-name-hint = 게임에서 아이를 이 이름으로 불러요.
page-animal = 동물
page-minutes = 놀이 시간
page-minutes-a-day = 하루 { $minutes }분
page-no-limit = 제한 없음
page-as-household = 기본값: { $value }
page-bedtime = 자는 시간
page-bedtime-until = 일어나는 시간
page-no-bedtime = 없음
page-limits-hint = 시간이 다 되면 다정하게 놀이를 마치고, 하던 게임은 저장해 둬요. 시간은 컴퓨터의 시계를 따라요(지금 { $time }).
page-level = 숫자 문제
page-level-adapts = 자동 조절 (지금: { $level })
page-level-listen = 없음
page-level-count = 수 세기
page-level-add = 더하기
page-level-subtract = 빼기
page-captions = 자막
page-captions-hint = 게임이 하는 말을 태블릿에 글로도 보여 줘요.
page-erase-child = 아이 기록 지우기…
page-erase-question = { $name }의 기록을 지울까요?
page-erase-what = 아이의 이름, 별, 앨범, 서커스와 하던 게임이 모두 지워져요. 연결된 텔레그램 그룹에서도 지워지지만, 이미 올라간 메시지는 그대로 남아요.
page-erase-undo = 지운 기록은 미리 받아 둔 백업이 있어야만 되살릴 수 있어요.
page-erase = 지우기

page-messages = 음성 메시지
page-messages-hears = { $name }: 음성 메시지 듣기
page-messages-hears-hint = 가족이 그룹에서 20초까지 녹음하면 아이가 다음에 놀러 올 때 들어요. 내용은 아무도 확인하지 않으니 믿을 수 있는 분만 골라 주세요.
page-messages-answers = { $name }: 음성 메시지 보내기
page-messages-answers-hint = 종이 울린 뒤 몇 초를 녹음해서 아이에게 들려줘요. 아이가 좋다고 할 때만 그룹으로 보내고, 그룹에서는 모두가 들을 수 있어요.
page-messages-who = 누구와 주고받나요?
page-messages-who-hint = 목록에 없는 분은 그룹에서 /family 명령을 보내면 나타나요.
page-messages-kept = 이 컴퓨터에는 가족마다 마지막 메시지와 칭찬만 남아요. 다른 소리는 전달되면 바로, 늦어도 일주일 뒤에 지워져요. 끄면 곧바로 지워져요.
page-messages-not-linked = 먼저 Telegram 그룹에 연결해야 해요: { $name }

## What a child has played

page-played = 주별 놀이 기록
page-nothing-played = 지난 6주 동안 놀이한 기록이 없어요.
page-minutes-played = 놀이 시간(분)
page-games-finished = 끝낸 놀이
page-practised = 주별 연습 기록
page-practised-hint = 막대는 아이가 답한 문제 수이고, 진한 부분은 맞힌 문제 수예요.
page-no-claim = 놀이 기록일 뿐, 평가가 아니에요. 게임이 말을 잘못 알아들을 때도 있고, 학습에 도움이 되는지는 연구된 적이 없어요.
page-quiz = 취미에 맞는 물건 찾기
page-week = { $date }부터 한 주: { $value }
page-right-of = { $given }문제 중 { $right }문제 정답
page-not-asked = 답한 문제 없음
page-album = 앨범
page-album-page = { $of }개 중 { $have }개
page-circus = 아이의 서커스

## Ideas for a parent and a child at a table

page-idea = 진짜 주사위로 이렇게 놀아 보세요
page-idea-next = 주사위를 굴리고 아이와 함께 소리 내어 점을 세어 보세요. 마지막 점 바로 앞에서 멈추고, 다음 수는 아이가 말하게 해 주세요.
page-idea-how-many = 주사위를 굴려 보세요. 아이가 점을 센 다음, 그 수만큼 숟가락을 가져오거나 제자리에서 뛰게 해 주세요.
page-idea-more = 각자 주사위를 하나씩 굴리고, 누구의 점이 더 많은지 물어보세요. 더 많은 사람이 단추를 하나 가져가고, 다섯 개를 먼저 모으면 이겨요.
page-idea-one-more = 주사위를 굴려 나온 수만큼 단추를 놓으세요. 하나를 더 놓고 손으로 모두 가린 다음, 이제 몇 개인지 물어보세요.
page-idea-two-dice = 주사위 두 개를 굴려 보세요. 아이가 손가락으로 점을 하나씩 짚어 가며 모두 몇 개인지 말하게 해 주세요.
page-idea-our-pieces = 각자 주사위를 하나씩 굴려 나온 수만큼 블록으로 탑을 쌓으세요. 두 탑을 합치면 몇 층이 될지 물어본 다음, 포개어 쌓고 함께 세어 보세요.
page-idea-hops = 주사위를 굴려 나온 수만큼 아이가 깡충깡충 뛰게 해 주세요. 그런 다음 한두 번 더 뛰어 보라고 하세요. 모두 몇 번 뛰었을까요?
page-idea-one-less = 주사위를 굴려 나온 수만큼 숟가락을 놓으세요. 곰 인형이 하나를 가져가게 하고, 몇 개 남았는지 물어보세요.
page-idea-take-away = 주사위 두 개를 굴려 큰 수만큼 단추를 놓으세요. 아이가 작은 수만큼 덜어 내게 해 주세요. 몇 개가 남았을까요?
page-idea-missing = 여섯 칸짜리 달걀 상자를 준비하세요. 주사위를 굴려 나온 수만큼 칸을 채우고, 다 채우려면 몇 개가 모자라는지 물어보세요.

## The voice

page-todo-voice = 자연스러운 음성을 내려받을 수 있어요.
page-voice-natural = 자연스러운 음성
page-voice-simple = 컴퓨터의 기본 음성
page-speed = 속도
page-speed-slowest = 아주 느리게
page-speed-slow = 느리게
page-speed-usual = 보통
page-speed-fast = 빠르게
page-hear-sample = 미리 듣기
page-sample = 안녕! 우리 같이 주사위 굴려 볼까? 네 차례야!

## House rules

page-rules-hint = 집에서 새로 시작하는 다음 게임부터 적용돼요. ‘기본값’으로 두면 짧은 게임인지 긴 게임인지에 맞춰 알아서 정해요.
page-minutes-hint = 놀이 시간을 따로 정하지 않은 아이에게 각각 적용돼요.
page-skill = 컴퓨터가 노는 방식
page-skill-random = 무작위로
page-skill-gentle = 살살
page-skill-clever = 똑똑하게
page-computer = 컴퓨터도 항상 함께 놀기
page-computer-hint = 끄면 아이가 혼자일 때만 컴퓨터가 상대해 줘요.
page-template = 그림 모으기 도움말
page-template-hint = 어떤 물건이 그 취미에 어울리는지 게임이 미리 알려 줘요.
page-as-usual = 기본값
page-as-set = 컴퓨터에서 설정한 대로
page-on = 켜기
page-off = 끄기
page-rule-artists = 단원 수
page-rule-goal = 이기는 조건
page-rule-hobbies = 한 사람당 취미 수
page-rule-pieces = 그림 조각 수(그림이 있는 모든 게임에 적용)

## Devices

page-tablets = 아이 태블릿
page-grownups = 보호자 휴대폰
page-device =
    { $kind ->
        [unknown] 기기
       *[other] { $kind }
    } ({ $date } 연결)
page-this-device = 지금 쓰고 있는 기기예요.
page-tablet-address = 연결된 태블릿에서 게임을 여는 주소:
page-revoke = 연결 끊기
page-test-again = 소리 다시 확인
page-pair-tablet = 태블릿 연결하기
page-pair-grownup = 보호자 휴대폰 연결하기
page-scan-tablet = 태블릿 카메라로 이 코드를 찍으세요. 태블릿도 같은 와이파이를 쓰고 있어야 해요.
page-scan-grownup = 연결할 휴대폰의 카메라로 이 코드를 찍으세요. 그 휴대폰도 같은 와이파이를 쓰고 있어야 해요.
page-qr-code = 연결용 QR 코드
page-warning-step = 브라우저에 비공개 연결이 아니라는 경고가 나와요. 집에 있는 컴퓨터에 접속할 때는 늘 나오는 경고예요. ‘고급’ 또는 ‘세부사항 보기’를 누르고 계속 진행하세요.
page-no-camera = 카메라가 없다면 이 주소를 열고 코드를 입력하세요:
page-play-here = 또는 이 휴대폰으로 놀게 하기
page-code-lasts = { $minutes }분 안에 한 번만 쓸 수 있어요.
page-code-if-asked = 태블릿에서 짧은 코드를 물으면 이 코드를 입력하세요:
page-code-over = 이 코드는 이제 쓸 수 없어요.
page-new-code = 새 코드 만들기
page-grownup-warning = 보호자 페이지를 여는 코드예요. 아이의 태블릿에서는 쓰지 마세요.
page-grownup-paired = 휴대폰을 연결했어요.
page-tablet-paired = 태블릿을 연결했어요.
page-sound-how = 이제 소리를 확인해 볼게요. 태블릿에서 초록색 버튼을 누르고 마이크를 허용한 다음, 여우가 인사해 달라고 하면 “안녕” 하고 말해 주세요.
page-sound-due = 다음 게임을 시작할 때 소리를 확인해요.
page-sound-passed = 스피커와 마이크가 잘 작동해요.
page-sound-silent = 아무 소리도 들리지 않았어요. 태블릿의 음량을 높이고 마이크가 가려져 있지 않은지 살펴본 뒤, 다시 확인해 주세요.
page-sound-no-microphone = 마이크가 허용되지 않아서 아이가 화면을 눌러서 놀아요. 태블릿 브라우저의 주소 옆에서 마이크를 허용하고 다시 확인해 주세요.
page-home-screen = 아이가 게임을 다시 찾을 수 있게, 태블릿의 브라우저 메뉴에서 ‘홈 화면에 추가’를 눌러 주세요.

## Telegram

page-telegram-why = 꼭 하지 않아도 돼요. 가족 텔레그램 그룹에 직접 만든 봇을 넣으면, 가족과 친척이 어디서든 아이와 함께 놀 수 있어요.
page-bot-step-1 = 텔레그램에서 @BotFather를 여세요.
page-bot-step-2 = /newbot 명령을 보내고, 봇의 이름과 사용자명을 정하세요.
page-bot-step-3 = 토큰이 들어 있는 답장을 복사해서 여기에 붙여 넣으세요.
page-token = 토큰
page-token-hint = 토큰은 컴퓨터에 보관되고, 다시 표시되지 않아요.
page-connect = 연결하기
page-finish-without = 텔레그램 없이 마치기
page-add-group = 그룹에 추가하기
page-add-group-how = 버튼을 누르고 가족 그룹을 고르세요. 봇은 여기서 추가한 그룹에서만 게임을 해요.
page-add-group-children = { $names }도 그 그룹에 함께 연결돼요. 그룹 사람들에게 아이의 이름과 진행 내용이 보이고, 그룹 사람들의 이름과 진행 내용은 집에서 읽어 줘요.
page-add-group-nameless = 이름을 입력해 둔 아이만 연결돼요.
page-add-group-again = 아이는 한 번에 한 그룹하고만 놀 수 있어요. 새로 추가한 아이를 연결하려면 같은 그룹을 다시 고르세요.
page-group = 그룹
page-group-children = 집에서 이 그룹과 함께 노는 아이: { $names }. 이제 태블릿에서 가족과 함께 놀기를 고를 수 있어요.
page-group-no-children = 집에서 이 그룹과 함께 노는 아이가 없어요.
page-group-left = 봇이 이제 이 그룹에 없어요.
page-remove-group = 이 그룹 빼기
page-change-bot = 봇 바꾸기 또는 연결 끊기
page-disconnect = 봇 연결 끊기

## The check-up

page-check-voice-ok = 게임이 말을 할 수 있어요.
page-check-voice-failed = 고른 음성이 작동하지 않아서, 더 단순한 음성이 대신 나올 수 있어요.
page-check-model-ok = 게임이 대답을 알아들을 수 있어요.
page-check-model-failed = 게임이 말로 하는 대답을 알아듣지 못해요. 그래도 화면을 눌러서 놀 수 있어요.
page-check-tablet-ok = 태블릿이 연결되어 있어요.
page-check-tablet-failed = 소리 확인을 통과하지 못한 태블릿이 있어요.
page-check-no-tablet = 연결된 태블릿이 없어요.
page-check-token-ok = 텔레그램에서 봇이 확인됐어요.
page-check-token-failed = 텔레그램에 접속할 수 없거나, 봇 토큰이 더 이상 유효하지 않아요.
page-check-database-ok = 아이들의 게임과 앨범에 이상이 없어요.
page-check-database-note = 읽을 수 없는 게임이 있어서 따로 치워 뒀어요. 나머지는 이상이 없어요.
page-check-database-failed = 아이들의 게임과 앨범을 읽거나 저장할 수 없어요. 손상됐다면 백업으로 복원하거나 ‘고치기’를 눌러 보세요.
page-check-settings-failed = 설정 파일을 읽을 수 없어요. 컴퓨터에서 파일을 고치거나 삭제해야 해요.
page-check-game-stops = 게임이 자꾸 멈춰서 그때마다 다시 시작하고 있어요. 여기에 다른 문제가 보이지 않으면 컴퓨터를 다시 시작해 주세요.
page-check-bot-stops = 봇이 자꾸 멈춰요. 다른 프로그램이나 컴퓨터가 같은 토큰을 쓰고 있지 않은지 확인해 주세요.
page-repair = 고치기
page-download-again = 다시 내려받기

## Backups

page-backup-what = 백업은 아이들의 정보와 별, 앨범, 모든 게임을 담은 파일 하나예요. 아이들의 이름이 들어 있으니 다른 사람이 볼 수 없는 곳에 보관하세요.
page-backup-download = 백업 내려받기
page-backup-not = 음성, 우리 집 규칙, 연결된 기기, 봇 토큰은 백업에 들어가지 않아요.
page-backup-postgresql = 게임이 PostgreSQL 데이터베이스에 저장되어 있어요. 백업과 복원은 PostgreSQL의 도구로 해 주세요.
page-restore = 복원
page-restore-file = 백업 파일
page-restore-hint = 복원하기 전에 무엇이 들어 있는지 먼저 보여 드려요.
page-restore-look = 백업 내용 보기
page-restore-question = 이 백업으로 복원할까요?
page-restore-children = 백업에 있는 아이: { $names }
page-restore-no-children = 이 백업에는 아이의 기록이 없어요.
page-restore-games = 백업에 있는 게임: { $games }개
page-restore-warning = 모든 아이의 기록과 게임이 백업의 내용으로 바뀌어요. 이 백업을 만든 뒤에 놀이한 기록은 사라져요.
page-restore-confirm = 복원하기

## What has been done

page-done-saved = 저장했어요.
page-done-erased = 아이의 기록을 지웠어요.
page-done-revoked = 그 기기는 이제 접속할 수 없어요.
page-done-test-due = 그 태블릿에서 다음 게임을 시작할 때 소리를 확인해요. 하던 게임이 있으면 멈추고, 초록색 버튼을 눌러 주세요.
page-done-connected = 봇을 연결했어요.
page-done-disconnected = 봇 연결을 끊고 토큰을 삭제했어요.
page-done-group-removed = 그룹을 빼고, 그 그룹과 아이들의 연결도 끊었어요.
page-done-restored = 백업으로 복원했어요.
page-done-repaired = 다 고쳤고, 잃은 기록은 없어요.
page-done-repaired-partly = 고쳤지만 일부 기록을 잃었어요. 최근 백업이 있다면 더 많이 되살릴 수도 있어요.

## What has gone wrong

page-error-name = 이름을 { $letters }자 이내로 입력해 주세요.
page-error-name-taken = 다른 아이가 쓰는 이름이에요. 다른 이름을 입력해 주세요.
page-error-animal-taken = 다른 아이가 고른 동물이에요. 다른 동물을 골라 주세요.
page-error-no-animal = 여섯 동물을 모두 다른 아이들이 골라서 아이를 더 추가할 수 없어요.
page-error-bedtime = 자는 시간과 일어나는 시간을 서로 다르게 정해 주세요.
page-error-no-child = 그 아이의 기록은 이제 없어요.
page-error-not-wiped = 처리는 했지만, 컴퓨터의 다른 프로그램 때문에 예전 데이터를 완전히 지우지 못했어요. 마저 지우려면 컴퓨터를 다시 시작해 주세요.
page-error-last-device = 하나뿐인 보호자 휴대폰이에요. 연결을 끊으려면 먼저 다른 휴대폰을 연결해 주세요.
page-error-token = 토큰이 아니에요. @BotFather의 답장 전체를 복사해서 다시 붙여 넣어 주세요.
page-error-token-refused = 텔레그램에 없는 토큰이에요. @BotFather에서 다시 복사해 주세요.
page-error-token-in-use = 다른 프로그램이 쓰고 있는 봇이에요. @BotFather에서 Rollalong용 봇을 새로 만들어 주세요.
page-error-no-telegram = 텔레그램이 응답하지 않아요. 컴퓨터의 인터넷 연결을 확인하고 다시 해 보세요.
page-error-download = 컴퓨터의 인터넷 연결을 확인하고 다시 해 보세요.
page-error-no-backup = 파일이 손상됐거나 Rollalong 백업이 아니에요. 바뀐 것은 없어요.
page-error-newer-backup = 더 새로운 버전에서 만든 백업이니 먼저 Rollalong을 업데이트해 주세요. 바뀐 것은 없어요.
page-error-too-large = 파일이 { $megabytes } MB보다 커서 이 페이지에서는 쓸 수 없어요. 바뀐 것은 없어요.
page-error-stale = 페이지가 최신 상태가 아니어서 아무것도 바뀌지 않았어요. 다시 해 보세요.
page-error-busy = 지금은 게임을 저장할 수 없어요. 잠시 뒤에 다시 해 보고, 컴퓨터의 저장 공간이 가득 차지 않았는지도 확인해 주세요.
page-error-damaged = 저장된 게임이 손상됐어요. ‘점검’ 메뉴에서 고치거나 백업으로 복원할 수 있어요.
page-error-settings = 설정 파일을 읽을 수 없어요. 컴퓨터에서 파일을 고치거나 삭제해야 해요.
page-error-other = 컴퓨터에서 문제가 생겼어요. 다시 해 보고, 저장 공간이 가득 차지 않았는지도 확인해 주세요.
