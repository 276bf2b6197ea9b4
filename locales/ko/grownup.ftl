### For the grown-up who sets up the spoken game.

system-voice = ko
vosk-model = vosk-model-small-ko-0.22
piper-voice = ko_KR-kss-medium
alphabet = 가-힣

no-microphone = 마이크를 찾을 수 없어요. 고를 때는 숫자 키를, 넘어갈 때는 스페이스 바를 눌러 주세요.
no-recognizer = 오늘은 말을 알아들을 수 없어요. 고를 때는 숫자 키를, 넘어갈 때는 스페이스 바를 눌러 주세요.
sound-check = 소리를 확인할게요. 제 말이 들리면 안녕, 하고 말해 주세요!
sound-check-allow = 안녕하세요! 어른에게 마이크를 허용해 달라고 해 주세요.
sound-check-touch = 목소리가 안 들려요. 그래도 그림을 눌러서 놀 수 있어요.
sound-check-passed = 잘 들려요!

no-speaker = 스피커를 찾지 못해서 글로만 보여 드려요.
no-voice = 음성에 문제가 생겨서 일부 문장은 글로만 보여 드려요.
no-model = 음성 인식기가 설치되어 있지 않아요. `rollalong models get whisper` 명령으로 설치하거나, 더 작은 Vosk를 `rollalong models get { $language }` 명령으로 설치해 주세요.
hearing-with-vosk = Vosk로 듣고 있어요.
hearing-with-whisper = Whisper로 듣고 있어요.
hearing-with-whisper-small = Whisper small로 듣고 있어요.
hearing-with-builtin = 내장 인식기로 듣고 있어요.
sound-check-failed = 아무 소리도 들리지 않았어요. 음량을 확인하거나 `rollalong doctor` 명령으로 장치를 골라 주세요.

offer-voice = 자연스러운 음성을 내려받을까요(약 { $megabytes } MB)?
offer-recognizer = 게임이 말을 알아듣도록 음성 인식기를 내려받을까요(약 { $megabytes } MB)?
offer-both = 자연스러운 음성과, 말을 알아듣는 데 필요한 음성 인식기를 내려받을까요(약 { $megabytes } MB)?
offer-keys = 받으려면 Enter 키를 누르고, 받지 않으려면 n을 입력하세요:
offer-keys-with-vosk = 받으려면 Enter 키를 누르고, 더 작은 인식기 Vosk(모두 약 { $megabytes } MB)를 받으려면 v를, 받지 않으려면 n을 입력하세요:
offer-yes = 네, 예
offer-no = 아니요, 아니오, 아니
offer-declined = 다시 묻지 않을게요. 나중에 받을 수 있는 것은 `rollalong models` 명령으로 볼 수 있어요.
offer-failed = 이번에는 내려받지 못한 채로 시작하고, 다음에 다시 여쭤볼게요.

models-whisper = 모든 언어의 듣기에 쓰는 Whisper 모델:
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
doctor-settings = 설정
doctor-libraries = 라이브러리
doctor-default = 시스템 기본값
doctor-choose = 번호를 입력하세요. 그대로 두려면 Enter 키를 누르세요
doctor-no-device = 찾지 못했어요. 장치를 연결하고, 이 터미널이 쓸 수 있게 허용해 주세요.
doctor-not-for-bot = 봇에는 필요 없어요.
doctor-device-gone = { $name } 장치가 없어요. 연결하거나 `--{ $flag }` 옵션으로 다른 장치를 골라 주세요.
doctor-other-voice = 대신 { $name } 음성으로 말해요. `rollalong models` 명령으로 음성을 다시 받을 수 있어요.
doctor-no-onnxruntime = { $system }에는 onnxruntime 또는 그것을 쓰는 라이브러리가 설치되어 있지 않아요. 그래서 Whisper, 내장 인식기, 자연스러운 음성은 쓸 수 없고, Vosk와 시스템 음성은 쓸 수 있어요. docs/install.md 문서를 참고해 주세요.
doctor-unknown-words = 모든 선택지를 알아듣지만, 다음 비슷한 말은 알아듣지 못해요: { $words }
doctor-unheard-options = 다음 선택지는 아는 낱말이 없으니 키보드로 답하거나 Whisper를 써 주세요: { $words }
doctor-no-token = 설정되지 않았어요. TELEGRAM_BOT_TOKEN은 `rollalong bot` 명령에만 필요해요.
doctor-no-database = { $path }에 아직 없어요. 첫 게임을 할 때 만들어져요.
doctor-repaired = { $path } 파일을 다시 만들었고, 잃은 것은 없어요.
doctor-repaired-partly = 읽을 수 있는 내용으로 { $path } 파일을 다시 만들었어요. 행이 빠진 곳: { $parts }. 최근 백업이 있다면 `rollalong restore`가 더 나을 수 있어요.
doctor-set-aside = 읽을 수 없어서 치워 둔 게임: { $count }개.
doctor-token-refused = 텔레그램에 없는 토큰이에요. @BotFather에서 다시 복사해 주세요.
doctor-no-telegram = 텔레그램이 응답하지 않아요. 인터넷 연결을 확인하고, `--api-url` 옵션을 썼다면 그 주소도 확인해 주세요.
doctor-no-telegram-by-proxy = { $proxy } 프록시를 거쳐서는 텔레그램이 응답하지 않아요. 프록시의 주소와 비밀번호를 확인해 주세요.
