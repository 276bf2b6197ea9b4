### What a grown-up reads about the tablet.

tablet-pair = 태블릿을 연결하려면 카메라로 이 코드를 찍거나 주소를 여세요. { $minutes }분 안에 한 번만 쓸 수 있어요.
tablet-certificate = 브라우저가 인증서 경고를 한 번 보여 줘요. 인증서의 SHA-256 지문: { $fingerprint }
tablet-address = 이미 연결된 태블릿에서 열 주소: { $address }
tablet-how-to-pair = 태블릿을 연결하려면 `rollalong tablets pair`를 실행하세요.
tablet-not-paired = 이 기기는 연결되어 있지 않거나, 연결 주소를 더 쓸 수 없어요. 컴퓨터에서 `rollalong tablets pair`를 실행하고 새 코드를 찍으세요.
