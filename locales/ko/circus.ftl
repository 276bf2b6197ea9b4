### The attractions of a child's own circus. The English file explains each message.

circus-seal = 물개
    .hear = 물개, 물범
say-showing-circus-seal = 물개가 너한테 짝짝 박수를 쳐!
    .b = 물개가 코에 공을 올렸어!

circus-train = 기차
    .hear = 기차, 칙칙폭폭
say-showing-circus-train = 기차가 칙칙폭폭 달려!
    .b = 기차가 너한테 뿌뿌 인사해!

circus-ice-cream = 아이스크림 가게
    .hear = 아이스크림, 가게
say-showing-circus-ice-cream = 아이스크림을 다 같이 나눠 먹자!
    .b = 아이스크림에서 딸기 냄새가 나!

circus-unicorn = 유니콘
    .hear = 유니콘
say-showing-circus-unicorn = 유니콘이 무지개 갈기를 흔들어!
    .b = 유니콘 뿔이 반짝반짝 빛나!

circus-bubbles = 비눗방울
    .hear = 비눗방울, 방울, 비누
say-showing-circus-bubbles = 비눗방울이 하늘로 둥둥 올라가!
    .b = 비눗방울이 코에 닿아 톡 터졌어!

circus-giraffe = 기린
    .hear = 기린
say-showing-circus-giraffe = 기린이 구름까지 목을 쭉 뻗어!
    .b = 기린이 천막 위로 고개를 내밀어!

circus-castle = 방방 놀이터
    .hear = 방방, 놀이터, 에어바운스, 성
say-showing-circus-castle = 방방 놀이터에서 다 같이 뛰어!
    .b = 방방 놀이터가 젤리처럼 출렁거려!

circus-dragon = 드래곤
    .hear = 드래곤, 용, 용이요
say-showing-circus-dragon = 드래곤이 너를 보고 날개를 펄럭여!
    .b = 드래곤이 따뜻한 입김을 불어!

circus-popcorn = 팝콘
    .hear = 팝콘
say-showing-circus-popcorn = 팝콘이 통에서 톡톡 튀어나와!
    .b = 팝콘 냄새가 참 고소해!

circus-robot = 로봇
    .hear = 로봇, 로보트
say-showing-circus-robot = 로봇이 삐걱삐걱 춤을 춰!
    .b = 로봇이 너한테 불빛을 깜빡여!

circus-penguin = 펭귄
    .hear = 펭귄
say-showing-circus-penguin = 펭귄이 배를 깔고 미끄러져!
    .b = 펭귄이 너한테 뒤뚱뒤뚱 걸어와!

circus-carousel = 회전목마
    .hear = 회전목마, 목마
say-showing-circus-carousel = 회전목마가 빙글빙글 돌아!
    .b = 회전목마에서 신나는 노래가 나와!

circus-bear = 곰돌이
    .hear = 곰돌이, 곰, 곰이요, 자전거
say-showing-circus-bear = 곰돌이가 자전거를 타고 지나가!
    .b = 곰돌이가 너한테 빵빵 인사해!

circus-fireworks = 불꽃놀이
    .hear = 불꽃놀이, 불꽃, 폭죽
say-showing-circus-fireworks = 불꽃이 하늘을 환하게 밝혀!
    .b = 불꽃이 알록달록 반짝여!

circus-dinosaur = 공룡
    .hear = 공룡
say-showing-circus-dinosaur = 공룡이 쿵쿵 춤을 춰!
    .b = 공룡이 긴 꼬리를 살랑살랑 흔들어!

circus-candyfloss = 솜사탕
    .hear = 솜사탕, 사탕
say-showing-circus-candyfloss = 솜사탕이 구름처럼 폭신해!
    .b = 솜사탕이 코를 간질여!

circus-parrot = 앵무새
    .hear = 앵무새, 새
say-showing-circus-parrot = 앵무새가 너한테 노래를 불러 줘!
    .b = 앵무새가 고운 깃털을 뽐내!

circus-helicopter = 헬리콥터
    .hear = 헬리콥터, 헬기
say-showing-circus-helicopter = 헬리콥터가 천막 위를 날아가!
    .b = 헬리콥터가 하늘 높이 올라가!

circus-tiger = 호랑이
    .hear = 호랑이
say-showing-circus-tiger = 호랑이가 고리 사이로 훌쩍 뛰어!
    .b = 호랑이가 너를 보고 가르릉거려!

circus-trumpet = 나팔
    .hear = 나팔, 트럼펫
say-showing-circus-trumpet = 나팔이 빰빠라밤 너를 반겨!
    .b = 나팔 소리에 모두 춤을 춰!

circus-kangaroo = 캥거루
    .hear = 캥거루
say-showing-circus-kangaroo = 캥거루가 신나서 껑충껑충 뛰어!
    .b = 아기 캥거루가 너한테 손을 흔들어!

circus-slide = 미끄럼틀
    .hear = 미끄럼틀, 미끄럼
say-showing-circus-slide = 다 같이 미끄럼틀을 슝 내려와!
    .b = 미끄럼틀을 타니까 쌩쌩 빨라!

circus-octopus = 문어
    .hear = 문어
say-showing-circus-octopus = 문어가 다리 여덟 개를 다 흔들어!
    .b = 문어가 너한테 저글링을 보여 줘!

circus-cake = 케이크
    .hear = 케이크, 케익
say-showing-circus-cake = 케이크에 빨간 체리를 올렸어!
    .b = 케이크를 한 조각씩 나눠 먹자!

circus-zebra = 얼룩말
    .hear = 얼룩말
say-showing-circus-zebra = 얼룩말이 다그닥다그닥 달려!
    .b = 얼룩말이 줄무늬를 뽐내!

circus-balloon = 열기구
    .hear = 열기구, 풍선
say-showing-circus-balloon = 열기구가 천막 위에 두둥실 떴어!
    .b = 열기구가 구름까지 올라가!

circus-crocodile = 악어
    .hear = 악어
say-showing-circus-crocodile = 악어가 까치발로 춤을 춰!
    .b = 악어가 입을 벌리고 활짝 웃어!

circus-snowman = 눈사람
    .hear = 눈사람
say-showing-circus-snowman = 눈사람이 모자를 벗고 인사해!
    .b = 눈사람이 눈을 맞으며 빙글 돌아!

circus-flamingo = 플라밍고
    .hear = 플라밍고, 홍학
say-showing-circus-flamingo = 플라밍고가 한 발로 서 있어!
    .b = 플라밍고가 분홍 날개를 팔랑거려!

circus-hippo = 하마
    .hear = 하마
say-showing-circus-hippo = 하마가 욕조에서 첨벙거려!
    .b = 하마가 너한테 쪽 뽀뽀해!

## Choosing one

say-circus-earned = { NAME($who, form: "voc") }, 별을 모았으니까 서커스를 꾸미자!
    .b = { NAME($who, form: "voc") }, 서커스를 꾸밀 별이 다 모였어!
say-circus-again = 별이 남아서 하나 더 고를 수 있어!
say-ask-attraction = 뭘 갖고 싶어? { $options }?
    .b = 뭐가 마음에 들어? { $options }?
