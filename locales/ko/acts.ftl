### The acts of finished artists, and the stories of finished hobby pictures.
### The English file explains their order.
###
### A word of one syllable matches no particle, so its `.hear` lists the likely forms.

## Clown

act-clown-1-enter = 피에로가 나왔어.
act-clown-1-trip = 어어, 자기 신발에 걸렸네!
act-clown-1-question = 어디로 넘어질까?
act-clown-1-option-cake = 케이크
    .hear = 케이크, 케익, 생크림
act-clown-1-cake = 생크림 케이크에 폭 빠졌어!
act-clown-1-cake-2 = 냠냠! 제일 좋아하는 맛이래.
act-clown-1-option-bathtub = 욕조
    .hear = 욕조, 목욕
act-clown-1-bathtub = 거품 욕조에 풍덩 빠졌어!
act-clown-1-bathtub-2 = 머리 위로 오리가 쏙 올라왔네.
act-clown-1-option-pillow = 베개
    .hear = 베개, 쿠션
act-clown-1-pillow = 베개에서 깃털이 폴폴 날려!
act-clown-1-pillow-2 = 너무 폭신해서 쿨쿨 잠들었네.

act-clown-2-enter = 피에로가 흔들흔들 양동이를 들고 와. 조심, 조심!
act-clown-2-question = 안에 뭐가 들었을까?
act-clown-2-option-splash = 물
    .hear = 물, 물이, 물요
act-clown-2-splash = 양동이가 휙 날아올라.
act-clown-2-splash-2 = 물이 쏴 쏟아져! 양동이는 모자가 됐네.
act-clown-2-option-snowflake = 하얀 눈
    .hear = 하얀 눈, 눈, 눈이, 눈송이
act-clown-2-snowflake = 양동이가 기울더니 눈이 펑펑 내려.
act-clown-2-snowflake-2 = 저 눈사람은 누굴까?
act-clown-2-snowflake-3 = 까꿍, 피에로였네!
act-clown-2-option-butterfly = 나비
    .hear = 나비
act-clown-2-butterfly = 나비 세 마리가 팔랑팔랑 나와!
act-clown-2-butterfly-2 = 날갯짓을 하더니 피에로를 들어 올렸어.

act-clown-3-enter = 피에로가 풍선을 후후 불어.
act-clown-3-bigger = 풍선이 점점 커져!
act-clown-3-question = 풍선이 뭐로 변할까?
act-clown-3-option-nose = 코
    .hear = 코, 코로, 코요, 코가, 빨간 코
act-clown-3-nose = 어? 풍선이 어디 갔지?
act-clown-3-nose-2 = 여기 있네! 커다란 코가 됐어.
act-clown-3-option-balloon-dog = 강아지
    .hear = 강아지, 멍멍이, 개
act-clown-3-balloon-dog = 풍선을 배배 꼬아서 강아지를 만들었어.
act-clown-3-balloon-dog-2 = 멍멍 짖으려는데, 꽥꽥 소리만 나네!
act-clown-3-option-rocket = 로켓
    .hear = 로켓, 로케트, 우주선
act-clown-3-rocket = 로켓이 피에로를 태우고 슝 날아다녀!
act-clown-3-rocket-2 = 바람이 빠지니까 살랑살랑 내려오네.

## Juggler

act-juggler-1-enter = 저글러가 공 세 개를 돌려.
act-juggler-1-throw = 높이높이 던졌어!
act-juggler-1-question = 뭐로 받을까?
act-juggler-1-option-nose = 코
    .hear = 코, 코로, 코요
act-juggler-1-nose = 하나, 둘, 셋! 모두 코 위에 앉았어.
act-juggler-1-nose-2 = 쌓인 공이 흔들흔들하네!
act-juggler-1-option-hat = 모자
    .hear = 모자
act-juggler-1-hat = 공 세 개가 모자에 쏙 들어가.
act-juggler-1-hat-2 = 어라, 새 세 마리가 포르르 나오네!
act-juggler-1-option-cone = 아이스크림 콘
    .hear = 아이스크림, 콘, 콘으로
act-juggler-1-cone = 공이 콘에 쏙쏙 담겨.
act-juggler-1-cone-2 = 아이스크림이 됐어! 냠냠, 이건 딸기 맛이네.

act-juggler-2-enter = 저글러가 나왔어. 공 세 개가 빙글빙글 돌아.
act-juggler-2-question = 이번엔 뭘 던질까?
act-juggler-2-option-egg = 달걀
    .hear = 달걀, 계란, 알
act-juggler-2-egg = 달걀을 휙 던져. 떨어뜨리면 안 돼!
act-juggler-2-egg-2 = 앗, 하나가 떨어졌어!
act-juggler-2-egg-3 = 아기 오리가 쏙 나왔네.
act-juggler-2-option-sock = 양말
    .hear = 양말
act-juggler-2-sock = 양말을 휙 던져. 아이, 냄새야!
act-juggler-2-sock-2 = 한 짝이 코에 걸렸어.
act-juggler-2-sock-3 = 에취! 재채기에 다 날아갔네.
act-juggler-2-option-cloud = 구름
    .hear = 구름
act-juggler-2-cloud = 뭉게구름 세 개를 휙 던져.
act-juggler-2-cloud-2 = 구름끼리 부딪쳐서 비가 와!
act-juggler-2-cloud-3 = 저것 봐, 무지개가 떴어.

act-juggler-3-enter = 저글러가 긴 막대를 돌려. 점점 빨라져!
act-juggler-3-question = 막대에 뭘 올릴까?
act-juggler-3-option-plate = 접시
    .hear = 접시, 그릇
act-juggler-3-plate = 접시가 뱅글뱅글 돌아.
act-juggler-3-plate-2 = 천막 안을 빙빙 날아다녀.
act-juggler-3-plate-3 = 그러고는 머리 위에 착 앉았어!
act-juggler-3-option-umbrella = 우산
    .hear = 우산
act-juggler-3-umbrella = 우산이 헬리콥터처럼 돌아.
act-juggler-3-umbrella-2 = 저글러가 날아올라! 손을 흔들어 주자!
act-juggler-3-option-pizza = 피자
    .hear = 피자
act-juggler-3-pizza = 피자가 돌면서 점점 커져!
act-juggler-3-pizza-2 = 배고픈 생쥐 두 마리가 영차영차 들고 가네.

## Acrobat

act-acrobat-1-enter = 재주꾼이 높은 줄에 살금살금 올라가.
act-acrobat-1-question = 뭐랑 같이 건널까?
act-acrobat-1-option-feather = 깃털
    .hear = 깃털
act-acrobat-1-feather = 코에 깃털을 세웠어. 간지러워서 비틀거리네!
act-acrobat-1-feather-2 = 다 건넜다!
act-acrobat-1-option-bicycle = 자전거
    .hear = 자전거
act-acrobat-1-bicycle = 자전거를 타고 줄 위를 달려.
act-acrobat-1-bicycle-2 = 돌아올 때는 자전거가 재주꾼을 탔네!
act-acrobat-1-option-cow = 젖소
    .hear = 젖소, 소, 소랑, 음매
act-acrobat-1-cow = 젖소가 올라서니까 줄이 축 늘어져.
act-acrobat-1-cow-2 = 음매! 둘 다 통 튕겨서 건너갔어.

act-acrobat-2-enter = 재주꾼이 트램펄린에서 방방 뛰어.
act-acrobat-2-higher = 점점 높이 올라가!
act-acrobat-2-question = 어디까지 뛸까?
act-acrobat-2-option-moon = 달님
    .hear = 달님, 달, 달까지
act-acrobat-2-moon = 높이 뛰어서 달님을 간질여!
act-acrobat-2-moon-2 = 달님이 깔깔 웃으며 반짝거리네.
act-acrobat-2-option-rainbow = 무지개
    .hear = 무지개
act-acrobat-2-rainbow = 무지개 꼭대기에 사뿐 앉았어.
act-acrobat-2-rainbow-2 = 슝! 세상에서 제일 알록달록한 미끄럼틀이야.
act-acrobat-2-option-giraffe = 기린
    .hear = 기린
act-acrobat-2-giraffe = 키다리 기린한테 쪽 뽀뽀해.
act-acrobat-2-giraffe-2 = 기린도 신나서 방방 뛰네!

act-acrobat-3-enter = 재주꾼이 높은 데서 그네를 타.
act-acrobat-3-question = 뭐로 내려올까?
act-acrobat-3-option-toe = 발끝
    .hear = 발끝, 발가락, 발, 발로
act-acrobat-3-toe = 그네를 놓고 휘리릭 재주를 넘어.
act-acrobat-3-toe-2 = 발끝으로 서서 팽이처럼 도네!
act-acrobat-3-option-pony = 조랑말
    .hear = 조랑말, 말, 말에, 망아지
act-acrobat-3-pony = 조랑말에 탔는데, 거꾸로 앉았어!
act-acrobat-3-pony-2 = 착한 조랑말이 뒤로 달려 주네.
act-acrobat-3-option-whale = 고래
    .hear = 고래, 물고기
act-acrobat-3-whale = 커다랗고 순한 고래 등에 내렸어.
act-acrobat-3-whale-2 = 고래가 물을 뿜으니까, 그 위에서 춤을 추네!

## Magician

act-magician-1-enter = 마술사가 모자를 톡톡 쳐. 수리수리 마수리!
act-magician-1-question = 뭐가 나올까?
act-magician-1-option-flower = 꽃
    .hear = 꽃, 꽃이, 꽃요, 꽃다발
act-magician-1-flower = 꽃이 아니라 오리가 나왔어!
act-magician-1-flower-2 = 오리가 꽃을 물고 왔네.
act-magician-1-option-ice-cream = 아이스크림
    .hear = 아이스크림
act-magician-1-ice-cream = 아이스크림이 나와서 쑥쑥 커져!
act-magician-1-ice-cream-2 = 다 같이 먹어도 되겠다. 너도 한 입 먹어!
act-magician-1-option-rocket = 로켓
    .hear = 로켓, 로케트, 우주선
act-magician-1-rocket = 로켓이 나와서 슝 날아가!
act-magician-1-rocket-2 = 선물을 갖고 돌아왔어. 달님이네!

act-magician-2-enter = 마술사가 요술봉을 흔들어.
act-magician-2-gone = 사라졌다!
act-magician-2-question = 어디에 숨었을까?
act-magician-2-option-box = 상자
    .hear = 상자, 박스
act-magician-2-box = 똑똑! 상자가 비었네. 어디 갔지?
act-magician-2-box-2 = 까꿍! 바로 뒤에 있었어!
act-magician-2-option-egg = 달걀
    .hear = 달걀, 계란, 알
act-magician-2-egg = 달걀이 흔들흔들 움직여.
act-magician-2-egg-2 = 쪼그만 마술사가 쏙 나왔어. 삐악삐악!
act-magician-2-option-bathtub = 욕조
    .hear = 욕조, 목욕
act-magician-2-bathtub = 찾았다! 옷을 입은 채로 목욕하고 있네!
act-magician-2-bathtub-2 = 오리도 따라왔어.

act-magician-3-enter = 마술사가 요술 재채기를 해. 에취!
act-magician-3-question = 소매에서 뭐가 나올까?
act-magician-3-option-sock = 양말
    .hear = 양말
act-magician-3-sock = 양말이 새처럼 파닥파닥 날아.
act-magician-3-sock-2 = 마술사도 따라서 천장까지 떠올랐어!
act-magician-3-option-bubble = 비눗방울
    .hear = 비눗방울, 방울, 비누
act-magician-3-bubble = 제일 큰 비눗방울이 마술사를 태우고 가.
act-magician-3-bubble-2 = 사뿐 내려왔는데, 반짝반짝 깨끗해졌네!
act-magician-3-option-banana = 바나나
    .hear = 바나나
act-magician-3-banana = 요술봉 대신 바나나를 흔들어.
act-magician-3-banana-2 = 날아가던 새가 배고픈 원숭이로 변했네!

## Strongman

act-strongman-1-enter = 천하장사가 나왔어. 저 알통 좀 봐!
act-strongman-1-question = 뭘 들어 올릴까?
act-strongman-1-option-piano = 피아노
    .hear = 피아노
act-strongman-1-piano = 으라차차! 피아노를 번쩍 들었어.
act-strongman-1-piano-2 = 손가락 하나로 빙빙 돌리네!
act-strongman-1-option-whale = 고래
    .hear = 고래, 물고기
act-strongman-1-whale = 으라차차! 커다란 고래를 번쩍 들었어.
act-strongman-1-whale-2 = 신난 고래가 물을 뿜어서 씻겨 주네!
act-strongman-1-option-balloon = 풍선
    .hear = 풍선
act-strongman-1-balloon = 조그만 풍선? 그건 쉽지!
act-strongman-1-balloon-2 = 어, 저것 봐! 풍선이 천하장사를 들어 올려!

act-strongman-2-enter = 천하장사가 젖소를 머리 위로 들었어.
act-strongman-2-question = 뭐가 간지럼을 태울까?
act-strongman-2-option-feather = 깃털
    .hear = 깃털
act-strongman-2-feather = 깃털이 배를 간질여. 히히히!
act-strongman-2-feather-2 = 털썩 주저앉으니까 젖소가 폴짝 내려와. 음매!
act-strongman-2-option-puppy = 강아지
    .hear = 강아지, 멍멍이, 개
act-strongman-2-puppy = 강아지가 무릎을 핥으니까 천하장사가 들썩들썩 웃어.
act-strongman-2-puppy-2 = 젖소도 흔들려서 우유가 아이스크림이 됐네!
act-strongman-2-option-butterfly = 나비
    .hear = 나비
act-strongman-2-butterfly = 나비가 코에 앉았어. 에취!
act-strongman-2-butterfly-2 = 달님까지 날아간 젖소를 다시 척 받았네!

act-strongman-3-enter = 천하장사가 발을 쿵쿵 굴러.
act-strongman-3-question = 이번엔 어디를 밟을까?
act-strongman-3-option-trampoline = 트램펄린
    .hear = 트램펄린, 트램폴린, 방방
act-strongman-3-trampoline = 트램펄린을 쿵 밟았어.
act-strongman-3-trampoline-2 = 구경하던 친구들이 다 튀어 올랐네!
act-strongman-3-option-puddle = 물웅덩이
    .hear = 물웅덩이, 웅덩이, 물
act-strongman-3-puddle = 물이 천장까지 튀어 올라!
act-strongman-3-puddle-2 = 비처럼 쏟아지더니 무지개가 떴어.
act-strongman-3-option-sand = 모래밭
    .hear = 모래밭, 모래
act-strongman-3-sand = 모래가 솟았다가 떨어져서 모래성이 됐어!
act-strongman-3-sand-2 = 생쥐가 이사 와서 여왕님이 됐네!

## Dancer

act-dancer-1-enter = 발레리나가 빙글빙글 돌아.
act-dancer-1-question = 누구랑 같이 돌까?
act-dancer-1-option-teddy = 곰 인형
    .hear = 곰 인형, 곰돌이, 곰, 곰이랑, 인형
act-dancer-1-teddy = 곰 인형이 까치발로 돌아. 너도 돌아 볼래?
act-dancer-1-teddy-2 = 이제 꾸벅 인사하자!
act-dancer-1-option-sheep = 양
    .hear = 양, 양이, 양하고, 양요
act-dancer-1-sheep = 양이 하도 빨리 돌아서 털이 날아가.
act-dancer-1-sheep-2 = 발레리나한테 복슬복슬한 모자가 생겼네!
act-dancer-1-option-octopus = 문어
    .hear = 문어
act-dancer-1-octopus = 문어가 다리 여덟 개를 펴고 돌아.
act-dancer-1-octopus-2 = 헬리콥터처럼 날아오르네!

act-dancer-2-enter = 발레리나가 또각또각 구두를 신었어.
act-dancer-2-question = 누구랑 같이 춤출까?
act-dancer-2-option-mouse = 생쥐
    .hear = 생쥐, 쥐, 쥐랑
act-dancer-2-mouse = 생쥐들이 작은 발로 톡톡 춤을 춰.
act-dancer-2-mouse-2 = 발레리나 머리 위에서도 추네!
act-dancer-2-option-pony = 조랑말
    .hear = 조랑말, 말, 말이랑, 망아지
act-dancer-2-pony = 조랑말이 네 발로 따각따각 춤을 춰.
act-dancer-2-pony-2 = 뒤로 가면서 엉덩이도 씰룩거리네!
act-dancer-2-option-caterpillar = 애벌레
    .hear = 애벌레, 벌레
act-dancer-2-caterpillar = 애벌레가 발마다 구두를 신었어!
act-dancer-2-caterpillar-2 = 신나게 춤추다가 나비가 됐네.

act-dancer-3-enter = 발레리나가 하늘 높이 훌쩍 뛰어올라.
act-dancer-3-question = 뭘 타고 내려올까?
act-dancer-3-option-snowflake = 눈송이
    .hear = 눈송이, 눈
act-dancer-3-snowflake = 눈송이를 타고 사뿐사뿐 내려와.
act-dancer-3-snowflake-2 = 천막 안에 눈이 내리네!
act-dancer-3-option-rainbow = 무지개
    .hear = 무지개
act-dancer-3-rainbow = 슝! 무지개를 타고 미끄러져 내려와.
act-dancer-3-rainbow-2 = 치마가 무지개색으로 물들었네!
act-dancer-3-option-bed = 침대
    .hear = 침대
act-dancer-3-bed = 침대가 날아와서 받아 줬어. 참 포근하겠다!
act-dancer-3-bed-2 = 살랑살랑 흔들며 내려 주네. 좋은 꿈 꿔!

## Football

act-football-1-enter = 경기가 시작됐어! 꼬마 선수가 골대로 달려가.
act-football-1-question = 뭘 찰까?
act-football-1-option-ball = 축구공
    .hear = 축구공, 공, 공을
act-football-1-ball = 공을 뻥 찼더니 운동화도 날아가.
act-football-1-ball-2 = 몽땅 골대에 들어갔네!
act-football-1-option-pillow = 베개
    .hear = 베개, 쿠션
act-football-1-pillow = 날아온 베개를 골키퍼가 잡았어.
act-football-1-pillow-2 = 너무 폭신해서 잠들었네. 쉿! 골인!
act-football-1-option-melon = 수박
    .hear = 수박
act-football-1-melon = 아이, 무거워! 수박을 데굴데굴 굴려서 넣었어.
act-football-1-melon-2 = 쩍 갈라진 수박을 다 같이 나눠 먹어!

act-football-2-enter = 선수가 한 명 모자라. 저기 누가 온다!
act-football-2-question = 누가 축구하러 왔을까?
act-football-2-option-puppy = 강아지
    .hear = 강아지, 멍멍이, 개
act-football-2-puppy = 강아지가 공을 쫓아가.
act-football-2-puppy-2 = 코로 톡 밀었어. 골인!
act-football-2-puppy-3 = 강아지가 트로피를 받았네!
act-football-2-option-cow = 젖소
    .hear = 젖소, 소, 소가, 음매
act-football-2-cow = 젖소는 풀만 우물우물 먹어.
act-football-2-cow-2 = 꼬리를 휙 흔드니까 공이 날아가. 골인! 음매!
act-football-2-option-snail = 달팽이
    .hear = 달팽이
act-football-2-snail = 달팽이가 느릿느릿 공을 밀어.
act-football-2-snail-2 = 달님이 뜨고, 모두 하품을 해.
act-football-2-snail-3 = 드디어 들어갔다!

act-football-3-enter = 비가 주룩주룩 와. 공이 골키퍼한테 날아가!
act-football-3-question = 뭐로 막을까?
act-football-3-option-gloves = 장갑
    .hear = 장갑, 손, 손으로
act-football-3-gloves = 골키퍼가 웅덩이에 철퍼덕 엎드렸어.
act-football-3-gloves-2 = 흙투성이가 됐지만 공은 꼭 잡았네!
act-football-3-option-umbrella = 우산
    .hear = 우산
act-football-3-umbrella = 우산에 튕긴 공이 구름을 밀어 버렸어.
act-football-3-umbrella-2 = 비가 그쳤네. 저것 봐, 무지개야!
act-football-3-option-bucket = 양동이
    .hear = 양동이, 물통, 바가지
act-football-3-bucket = 공이 양동이에 퐁당 들어갔어.
act-football-3-bucket-2 = 오리가 튀어나오네. 목욕하고 있었나 봐!

## Riding

act-riding-1-enter = 조랑말이 숲길을 달려. 어디서 좋은 냄새가 나!
act-riding-1-question = 무슨 냄새일까?
act-riding-1-option-cake = 케이크
    .hear = 케이크, 케익
act-riding-1-cake = 킁킁 따라가 보니 소풍 바구니가 있네.
act-riding-1-cake-2 = 당근 케이크를 다 같이 나눠 먹어!
act-riding-1-option-apple = 사과
    .hear = 사과
act-riding-1-apple = 나무를 툭 치니까 사과가 후드득 떨어져.
act-riding-1-apple-2 = 조랑말도, 너도, 고슴도치도 하나씩 먹자!
act-riding-1-option-flower = 꽃
    .hear = 꽃, 꽃이, 꽃요, 꽃향기, 꽃냄새
act-riding-1-flower = 꽃이 코를 간질여. 에취!
act-riding-1-flower-2 = 나비 세 마리가 날아올라. 한 마리는 헬멧에 앉았네!

act-riding-2-enter = 조랑말이 울타리 앞에 멈췄어. 너무 높아!
act-riding-2-question = 뭐가 있으면 넘을까?
act-riding-2-option-carrot = 당근
    .hear = 당근
act-riding-2-carrot = 건너편에 당근이 있어. 조랑말아, 힘내!
act-riding-2-carrot-2 = 훌쩍 넘었어! 아삭아삭!
act-riding-2-option-balloon = 풍선
    .hear = 풍선
act-riding-2-balloon = 풍선을 달고 두둥실 넘어가.
act-riding-2-balloon-2 = 새가 깜짝 놀랐어. 조랑말이 날다니!
act-riding-2-option-trampoline = 트램펄린
    .hear = 트램펄린, 트램폴린, 방방
act-riding-2-trampoline = 방방 뛰다가 하늘까지 올라갔어!
act-riding-2-trampoline-2 = 작은 구름을 쓰고 내려오네!

act-riding-3-enter = 잘 시간인데, 조랑말이 어디 갔지?
act-riding-3-question = 어디를 찾아볼까?
act-riding-3-option-hay = 마른풀 속
    .hear = 마른풀, 풀, 건초, 지푸라기
act-riding-3-hay = 찾았다! 마른풀 속에서 아기 고양이랑 꼭 붙어 있네.
act-riding-3-hay-2 = 조랑말아, 좋은 꿈 꿔!
act-riding-3-option-bed = 침대 위
    .hear = 침대
act-riding-3-bed = 찾았다! 침대에 누워 있네!
act-riding-3-bed-2 = 양말까지 빌려 신었어. 조랑말아, 좋은 꿈 꿔!
act-riding-3-option-tractor = 트랙터 뒤
    .hear = 트랙터, 경운기
act-riding-3-tractor = 찾았다! 잠이 와서 못 걷겠대.
act-riding-3-tractor-2 = 트랙터가 집에 데려다줘. 조랑말아, 좋은 꿈 꿔!

## Swimming

act-swimming-1-enter = 사다리를 타고 커다란 미끄럼틀에 올라가자!
act-swimming-1-question = 누가 뒤따라 내려올까?
act-swimming-1-option-hippo = 하마
    .hear = 하마
act-swimming-1-hippo = 슝 내려가니까 하마가 따라와!
act-swimming-1-hippo-2 = 물이 엄청 튀어서 해님까지 젖었네.
act-swimming-1-option-penguin = 펭귄
    .hear = 펭귄
act-swimming-1-penguin = 펭귄이 배를 깔고 쌩 내려와.
act-swimming-1-penguin-2 = 해님을 한 바퀴 돌고 너한테 폭 안겼어!
act-swimming-1-option-mouse = 생쥐
    .hear = 생쥐, 쥐, 쥐가
act-swimming-1-mouse = 생쥐가 소리쳐. 조심해, 물이 엄청 튈 거야!
act-swimming-1-mouse-2 = 퐁! 딱 한 방울 튀었네.
act-swimming-1-mouse-3 = 생쥐야, 잘했어!

act-swimming-2-enter = 오리 인형이 수영 시합을 하재.
act-swimming-2-question = 뭐가 있으면 빨리 갈까?
act-swimming-2-option-flippers = 물갈퀴
    .hear = 물갈퀴, 오리발
act-swimming-2-flippers = 너도 오리도 첨벙첨벙 발장구를 쳐.
act-swimming-2-flippers-2 = 둘이 똑같이 들어왔네!
act-swimming-2-option-boat = 돛단배
    .hear = 돛단배, 배, 배요, 보트
act-swimming-2-boat = 바람이 없어서 오리가 날개로 부채질을 해 줘.
act-swimming-2-boat-2 = 배가 움직인다! 오리야, 얼른 타!
act-swimming-2-option-whale = 고래
    .hear = 고래, 물고기
act-swimming-2-whale = 고래가 둘 다 태우고 건너가.
act-swimming-2-whale-2 = 고래가 물을 뿜으니까, 오리가 그 위에서 춤을 추네!

act-swimming-3-enter = 물안경을 쓰고 물속을 들여다보자.
act-swimming-3-question = 저 밑에 뭐가 있을까?
act-swimming-3-option-key = 열쇠
    .hear = 열쇠, 키
act-swimming-3-key = 인어 공주네 집을 여는 황금 열쇠야.
act-swimming-3-key-2 = 인어 공주가 왔어! 이제 집에 갈 수 있겠다.
act-swimming-3-option-sock = 양말
    .hear = 양말
act-swimming-3-sock = 흠뻑 젖은 양말이네. 누구 걸까?
act-swimming-3-sock-2 = 문어 거였어! 이제 발이 다 따뜻하대.
act-swimming-3-option-crown = 왕관
    .hear = 왕관
act-swimming-3-crown = 왕관이 오리한테 꼭 맞아.
act-swimming-3-crown-2 = 오리 여왕님을 보고 물고기들이 펄쩍펄쩍 뛰네!

## Drawing

act-drawing-1-enter = 하얀 종이를 펼쳤어. 이 붓은 요술 붓이야!
act-drawing-1-question = 뭘 그릴까?
act-drawing-1-option-bird = 아기 새
    .hear = 아기 새, 새, 새를, 새요, 짹짹이
act-drawing-1-bird = 아기 새를 그렸어. 눈을 깜빡이고 날개를 파닥여.
act-drawing-1-bird-2 = 종이 밖으로 포르르 날아가네!
act-drawing-1-option-fish = 물고기
    .hear = 물고기, 고기, 금붕어
act-drawing-1-fish = 물고기를 그렸어. 그런데 물이 없네?
act-drawing-1-fish-2 = 파란 물감에 퐁당 들어가서 뽀글뽀글 헤엄치네!
act-drawing-1-option-snowman = 눈사람
    .hear = 눈사람, 눈
act-drawing-1-snowman = 눈사람을 그렸어. 당근 코가 간지럽대. 에취!
act-drawing-1-snowman-2 = 온 방에 눈이 내리네!

act-drawing-2-enter = 앗, 물감이 쏟아졌어!
act-drawing-2-question = 누가 밟고 지나갈까?
act-drawing-2-option-cat = 고양이
    .hear = 고양이, 야옹이
act-drawing-2-cat = 고양이가 물감을 살금살금 밟고 가.
act-drawing-2-cat-2 = 발자국으로 무지개를 그렸네!
act-drawing-2-option-sheep = 양
    .hear = 양, 양이, 양요
act-drawing-2-sheep = 양이 물감에 뒹굴어서 점박이가 됐어.
act-drawing-2-sheep-2 = 부르르 터니까 너도 점박이가 됐네!
act-drawing-2-option-hen = 꼬꼬 닭
    .hear = 닭, 닭이, 꼬꼬, 암탉
act-drawing-2-hen = 닭이 물감 위에 털썩 앉았어. 꼬꼬댁!
act-drawing-2-hen-2 = 알록달록 점박이 알을 낳았네!

act-drawing-3-enter = 분필을 들어 봐. 여행을 떠날 거야!
act-drawing-3-question = 뭘 그려서 타고 갈까?
act-drawing-3-option-rocket = 로켓
    .hear = 로켓, 로케트, 우주선
act-drawing-3-rocket = 로켓을 그렸어. 셋, 둘, 하나!
act-drawing-3-rocket-2 = 달나라에 갔다가 간식 시간에 맞춰 돌아왔네.
act-drawing-3-option-train = 기차
    .hear = 기차, 칙칙폭폭
act-drawing-3-train = 기차를 그렸어. 모두 타세요!
act-drawing-3-train-2 = 칙칙폭폭 방을 돌면서 풍선을 뿜어내네!
act-drawing-3-option-boat = 돛단배
    .hear = 돛단배, 배, 배요, 보트
act-drawing-3-boat = 배를 그리니까 방바닥이 바다가 됐어.
act-drawing-3-boat-2 = 배가 떠나자 고래가 반갑게 인사하네!
