### The acts of finished artists, and the stories of finished hobby pictures.
### A line such as (honk) plays that sound.

act-clown-1 =
    피에로가 나왔어. 빨간 코를 꾹!
    (honk)
    커다란 신발에 걸려서, 어어어!
    (boing)
    생크림 케이크에 얼굴을 폭!
    (applause)
act-clown-2 =
    피에로가 물통을 들고 가. 조심, 조심!
    (slide-down)
    (splash)
    아이코! 물통이 모자가 돼 버렸네!
    (honk)
act-clown-3 =
    피에로가 풍선을 불어. 더 크게, 더 크게!
    (slide-up)
    (pop)
    어디 갔지? 코에 딱 붙었네!
    (honk)

act-juggler-1 =
    저글러가 공 세 개를 높이 던져.
    (slide-up)
    하나 받고, 둘 받고, 마지막은 코로 콩!
    (boing)
    (applause)
act-juggler-2 =
    저글러가 달걀을 던져. 떨어뜨리면 안 돼!
    (whoosh)
    (pop)
    어머나! 아기 오리가 쏙 나왔네.
    (quack)
act-juggler-3 =
    저글러가 접시를 돌려. 빙글빙글, 더 빨리!
    (whoosh)
    접시가 한 바퀴 날아서, 머리 위에 착!
    (cymbal)

act-acrobat-1 =
    재주꾼이 높은 줄 위를 살금살금 걸어. 조마조마!
    (drumroll)
    흔들흔들, 비틀비틀. 다 건넜다!
    (applause)
act-acrobat-2 =
    재주꾼이 트램펄린에서 방방 뛰어.
    (boing)
    (boing)
    하늘까지 올라가서 달님을 간질간질!
    (magic)
act-acrobat-3 =
    재주꾼이 그네를 타고 왔다 갔다 해.
    (whoosh)
    손을 놓고 빙그르르 돌아서, 발끝으로 착!
    (cymbal)

act-magician-1 =
    마술사가 모자를 톡톡. 수리수리 마수리!
    (magic)
    꽃아, 나와라! 어라, 오리가 나왔네!
    (quack)
act-magician-2 =
    마술사가 요술 지팡이를 흔들어.
    (magic)
    사라졌다! 어디 갔지?
    (pop)
    까꿍! 바로 뒤에 있지!
act-magician-3 =
    마술사가 재채기를 해. 에, 에, 에취!
    (magic)
    몸이 천장까지 둥실둥실, 양말도 둥실둥실!
    (slide-up)
    (applause)

act-strongman-1 =
    천하장사가 피아노를 들어. 영차!
    (drumroll)
    우와, 손가락 하나로 번쩍!
    (cymbal)
    (applause)
act-strongman-2 =
    천하장사가 황소를 번쩍 들어.
    (slide-up)
    그런데 깃털이 배꼽을 간질간질, 그만 엉덩방아!
    (thud)
act-strongman-3 =
    천하장사가 발을 쿵쿵 굴러.
    (thud)
    (thud)
    구경하던 사람들이 모두 통통 튀어 올라!
    (boing)

act-dancer-1 =
    발레리나가 빙글빙글 돌아.
    (music-box)
    너도 돌아 볼래? 이제 꾸벅, 인사!
    (applause)
act-dancer-2 =
    발레리나가 또각또각 구두를 신고 춤을 춰.
    (tap)
    생쥐들도 나와서 따라 추네!
    (tap)
act-dancer-3 =
    발레리나가 높이높이 뛰어올라.
    (slide-up)
    그리고 눈송이처럼 사뿐 내려와.
    (music-box)

act-football-1 =
    경기 시작!
    (whistle)
    꼬마 선수가 공을 뻥! 어, 신발도 날아가네.
    (thud)
    공도 골인, 신발도 골인!
    (applause)
act-football-2 =
    강아지가 운동장에 들어와서 공을 쫓아가.
    (boing)
    코로 톡, 골인! 강아지가 우승했어!
    (whistle)
act-football-3 =
    비가 주룩주룩 와도 축구를 해. 골키퍼가 몸을 날려!
    (splash)
    웅덩이에 풍덩! 진흙투성이지만 공은 잡았어!
    (applause)

act-riding-1 =
    조랑말이 숲속을 달려.
    (clip-clop)
    킁킁, 맛있는 냄새! 소풍이다, 다 같이 당근 케이크를 냠냠!
    (magic)
act-riding-2 =
    아기 조랑말은 울타리가 무섭대. 속삭여 주자. 할 수 있어!
    (clip-clop)
    (whoosh)
    껑충, 넘었다!
    (applause)
act-riding-3 =
    잘 시간인데, 조랑말이 어디 갔지?
    (clip-clop)
    마른풀 속에서 아기 고양이랑 쿨쿨 자네. 잘 자, 조랑말아!
    (music-box)

act-swimming-1 =
    사다리를 영차영차 올라가서, 미끄럼틀을 슝!
    (slide-down)
    (splash)
    우와, 해님까지 홀딱 젖었네!
act-swimming-2 =
    오리 인형이 누가 빠른지 겨뤄 보재.
    (quack)
    첨벙첨벙 발차기! 둘이 똑같이 도착했어!
    (splash)
    (applause)
act-swimming-3 =
    물안경을 쓰고 물속 깊이 들어가 보자.
    (splash)
    뭐가 반짝반짝하네! 인어 공주네 집 황금 열쇠야.
    (magic)

act-drawing-1 =
    작은 새를 그려 보자.
    (scribble)
    어, 눈을 깜빡, 날개를 파닥! 종이 밖으로 날아가네!
    (slide-up)
    (magic)
act-drawing-2 =
    아이코, 물감이 쏟아졌어!
    (splash)
    고양이가 밟고 가니까, 발자국이 무지개가 됐네.
    (tap)
act-drawing-3 =
    분필로 로켓을 그려 보자.
    (scribble)
    셋, 둘, 하나, 발사!
    (whoosh)
    달나라에 갔다가, 저녁 먹으러 집으로 슝!
