### The computer's characters. The English file explains each message.

## The lion is grand, and soft at heart.

say-lion-meet = 어흥! 나는 사자 으르렁이야.
say-lion-turn = 내 차례다!
    .b = 내가 굴린다!
say-lion-hope = 주사위야, 힘내라!
    .b = 나와라, 어흥!
say-lion-groan = 어이쿠!
    .b = 끄응.
say-lion-glad = 어흥!
    .b = 좋았어!
say-lion-cheer = 어흥, 훌륭해!
    .b = 너 참 멋지구나!
say-lion-bravo = 멋지다! 내 왕관을 줄게!

## The rabbit is quick, and easily excited.

say-rabbit-meet = 깡충깡충! 나는 토끼 쫑긋이야.
say-rabbit-turn = 내 차례야!
    .b = 와, 나다!
say-rabbit-hope = 가슴이 콩닥거려!
    .b = 귀가 쫑긋 섰어!
say-rabbit-groan = 에구구!
    .b = 어머나!
say-rabbit-glad = 야호!
    .b = 깡충!
say-rabbit-cheer = 나도 신난다, 깡충!
    .b = 우와, 좋겠다!
say-rabbit-bravo = 해냈구나! 우리 같이 뛰자!

## The frog is a joker.

say-frog-meet = 개굴개굴! 나는 개구리 퐁당이야.
say-frog-turn = 내 차례야!
    .b = 개굴, 나다!
say-frog-hope = 주사위야, 폴짝 뛰어!
    .b = 발가락이 간질거려.
say-frog-groan = 에구, 개굴!
    .b = 철퍼덕!
say-frog-glad = 개굴!
    .b = 얼쑤!
say-frog-cheer = 신난다, 첨벙첨벙!
    .b = 개굴, 잘한다!
say-frog-bravo = 축하 노래를 불러 줄게. 개굴개굴!

## The panda is sleepy, and takes things calmly.

say-panda-meet = 하암! 나는 판다 찐빵이야.
say-panda-turn = 내 차례네.
    .b = 어, 나야?
say-panda-hope = 눈 감고 굴려야지.
    .b = 주사위야, 살살 굴러.
say-panda-groan = 저런.
    .b = 흐음.
say-panda-glad = 헤헤!
    .b = 오호!
say-panda-cheer = 폭 안아 줄게!
    .b = 잠이 확 깼어!
say-panda-bravo = 나도 정말 기뻐!

## The monkey is silly.

say-monkey-meet = 우끼끼! 나는 원숭이 대롱이야.
say-monkey-turn = 내 차례다!
    .b = 끼끼, 나다!
say-monkey-hope = 거꾸로 매달려 굴릴게!
    .b = 꼬리로 굴려야지!
say-monkey-groan = 아이코!
    .b = 어라라!
say-monkey-glad = 우끼끼!
    .b = 짜잔!
say-monkey-cheer = 발로 박수 쳐 줄게!
    .b = 신난다, 데구루루!
say-monkey-bravo = 제일 아끼는 바나나를 줄게!

## The elephant is gentle, and very polite.

say-elephant-meet = 뿌우! 나는 코끼리 펄럭이야.
say-elephant-turn = 내 차례야.
    .b = 내가 할게.
say-elephant-hope = 주사위야, 부탁해.
    .b = 코로 살살 굴릴게.
say-elephant-groan = 이런.
    .b = 아이고.
say-elephant-glad = 뿌우!
    .b = 어머!
say-elephant-cheer = 코로 나팔 불어 줄게!
    .b = 친구야, 잘했어!
say-elephant-bravo = 참 잘했어! 오래오래 기억할게.
