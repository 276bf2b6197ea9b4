### What a recogniser needs to know about the language's spelling.
### The English file describes each list.

hearing-articles = {""}
hearing-numbers =
    영, 하나 일, 둘 이, 셋 삼, 넷 사, 다섯 오, 여섯 육, 일곱 칠, 여덟 팔, 아홉 구, 열 십,
    열하나 십일, 열둘 십이, 열셋 십삼, 열넷 십사, 열다섯 십오, 열여섯 십육, 열일곱 십칠,
    열여덟 십팔, 열아홉 십구, 스물 이십
hearing-spellings = {""}
hearing-guesses = {""}

hearing-greetings = 안녕
