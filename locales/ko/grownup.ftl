### For the grown-up who sets up the spoken game.

system-voice = ko
vosk-model = vosk-model-small-ko-0.22
piper-voice = ko_KR-kss-medium

no-microphone = 마이크를 찾을 수 없어요. 고를 때는 숫자 키를, 넘어갈 때는 스페이스 바를 눌러 주세요.
no-recognizer = 오늘은 말을 알아들을 수 없어요. 고를 때는 숫자 키를, 넘어갈 때는 스페이스 바를 눌러 주세요.
sound-check = 소리를 확인할게요. 제 말이 들리면 안녕, 하고 말해 주세요!
sound-check-passed = 잘 들려요!

no-speaker = 스피커를 찾지 못해서 글로만 보여 드려요.
no-voice = 음성에 문제가 생겨서 일부 문장은 글로만 보여 드려요.
no-model = 음성 인식기가 설치되어 있지 않아요. 설치하려면: `rollalong models get { $language }`
hearing-with-vosk = Vosk로 듣고 있어요.
hearing-with-whisper = Whisper로 듣고 있어요.
hearing-with-whisper-small = Whisper small로 듣고 있어요.
hearing-with-builtin = 내장 인식기로 듣고 있어요.
sound-check-failed = 아무 소리도 들리지 않았어요. 음량을 확인하거나 `rollalong doctor` 명령으로 장치를 골라 주세요.

models-offer = 말로 놀려면 음성 인식 모델이 필요해요. Vosk 제작사에서 { $name } 모델(100 MB 미만)을 내려받을까요?
models-vosk = 듣기에 쓰는 Vosk 모델:
models-piper = 자연스럽게 말하는 Piper 음성:
models-system = 시스템 음성:
models-installed = 설치됨
models-got = 설치했어요: { $name }
models-use-voice = 사용하려면: `rollalong voice --voice { $name }`
models-removed = 삭제했어요: { $name }

hear-now = 지금 낱말 하나를 말해 주세요.
hear-word = 들은 말: { $word }
hear-unclear = 목록에 없는 말이었어요.
hear-silence = 아무 소리도 들리지 않았어요.

doctor-speaker = 스피커
doctor-microphone = 마이크
doctor-voice = 음성
doctor-model = 음성 인식기
doctor-token = 봇 토큰
doctor-database = 데이터베이스
doctor-default = 시스템 기본값
doctor-choose = 번호를 입력하세요. 그대로 두려면 Enter 키를 누르세요
doctor-no-device = 찾지 못했어요. 장치를 연결하고, 이 터미널이 쓸 수 있게 허용해 주세요.
doctor-device-gone = { $name } 장치가 없어요. 연결하거나 `--{ $flag }` 옵션으로 다른 장치를 골라 주세요.
doctor-unknown-words = 다음 낱말은 알아듣지 못하니 비슷한 말이나 키보드로 답해 주세요: { $words }
doctor-no-token = 설정되지 않았어요. TELEGRAM_BOT_TOKEN은 `rollalong bot` 명령에만 필요해요.
doctor-token-refused = 텔레그램에 없는 토큰이에요. @BotFather에서 다시 복사해 주세요.
doctor-no-telegram = 텔레그램이 응답하지 않아요. 인터넷 연결을 확인하고, `--api-url` 옵션을 썼다면 그 주소도 확인해 주세요.
