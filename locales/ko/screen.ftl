### What a grown-up reads about the tablet.

tablet-pair = 태블릿을 연결하려면 카메라로 이 코드를 찍거나 주소를 여세요. { $minutes }분 안에 한 번만 쓸 수 있어요.
tablet-certificate = 브라우저가 인증서 경고를 한 번 보여 줘요. 인증서의 SHA-256 지문: { $fingerprint }
tablet-address = 이미 연결된 태블릿에서 열 주소: { $address }
tablet-how-to-pair = 태블릿을 연결하려면 `rollalong tablets pair`를 실행하세요.
tablet-short-code = 태블릿에 연결되지 않았다고 나오면 이 코드를 입력하세요: { $code }. 페이지 주소: { $address }
tablet-not-paired = 이 기기는 연결되어 있지 않아요. 보호자 페이지의 ‘기기’ 메뉴나 `rollalong tablets pair` 명령으로 받은 짧은 코드를 입력하세요.
tablet-wrong-code = 코드가 틀렸거나, 이미 썼거나, 너무 오래됐어요. 다시 입력하거나, 보호자 페이지의 ‘기기’ 메뉴 또는 `rollalong tablets pair` 명령으로 새 코드를 받으세요.
tablet-code = 짧은 코드
tablet-send = 이 기기 연결하기
screen-too-old = 이 브라우저는 너무 오래돼서 Rollalong을 쓸 수 없어요. iOS 14.5 또는 Chrome 85 이상이 필요해요.

## What `rollalong home` prints.

grownup-pair = 휴대폰 카메라로 이 코드를 찍거나 주소를 여세요. 보호자 페이지가 열리니 아이의 태블릿에서는 쓰지 마세요. { $minutes }분 안에 한 번만 쓸 수 있어요.
grownup-short-code = 휴대폰에 연결되지 않았다고 나오면 이 코드를 입력하세요: { $code }. 페이지 주소: { $address }
grownup-address = 이미 연결된 보호자 휴대폰에서 열 주소: { $address }
grownup-how-to-pair = 보호자 휴대폰을 연결하려면 `rollalong home --pair`를 실행하세요.
grownup-running = Rollalong이 이미 실행 중이에요.
