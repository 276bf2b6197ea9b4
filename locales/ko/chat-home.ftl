### The bot's messages about a child who plays from home. $names is one name or several.

link-how = 아이를 연결하려면 집에서 ‘rollalong children link 이름’을 실행하고, 나오는 명령을 보내 주세요.
link-wrong = 틀렸거나 이미 썼거나 오래된 코드이니, 집에서 ‘rollalong children link’로 새 코드를 받으세요.
link-stale = 이미 사용했거나 오래된 링크예요. Rollalong 보호자 페이지를 다시 열고 Telegram 메뉴의 링크를 눌러 주세요.
link-wait = 코드를 너무 많이 입력했어요. 15분 뒤에 새 코드로 해 보세요.
linked = 🏠 { $names }: 이제 집에서 이 대화방과 함께 놀 수 있어요. 이름과 진행 내용을 집에서 읽어 줘요. /unlink 명령으로 끊을 수 있어요.
unlinked = { $names }: 집과 이 대화방의 연결을 끊었어요.
unlink-nobody = 그런 아이는 이 대화방에 연결되어 있지 않아요.
unlink-which = 연결된 아이가 여럿이에요. /unlink 지우 처럼 이름을 붙여 주세요.
invitation = 🏠 { $names }: “지금 같이 놀아요!” 게임은 곧 시작하고, 늦게 와도 함께할 수 있어요.
invitation-joined = ✅ { $names } 님도 함께해요.
invitation-joined-several = ✅ { $names } 님도 함께해요.
invitation-call = { $names } 님, ‘참가’를 눌러 함께해요!
invitation-call-several = { $names } 님, ‘참가’를 눌러 함께해요!
alert-invitation = 🏠 { $names }: “그룹에 와서 지금 같이 놀아요!”
child-gone = 🏠 { $names }: 잠시 자리를 비웠어요. 게임은 그대로 두고 며칠에 걸쳐 이어 가요.
toast-quicker = 게임이 조금 더 빨랐어요. 곧 다시 기회가 와요!
toast-cheer = 전해 줄게요.
toast-cheer-later = 다음에 놀러 오면 전해 줄게요.
toast-cheer-wait = 방금 전했어요. 몇 초만 기다려 주세요.
