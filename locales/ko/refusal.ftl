### Words with which a player refuses an option, in speech or in writing.
### The English file describes each list.

refusal-before = {""}
refusal-directly-before = {""}
refusal-after = 말고, 싫어, 아니, 아니야, 빼고, 하지 마, *말고*, *싫*, *아니*, *아냐*, *아닌*, *빼고*, *대신*, *않*, *지 마*, *지마*, *지 말*, *지말*
refusal-either-side = 안, 못, *안해*, *안할*, *안하*, *안돼*, 안그만*, 안굴*, 안던*, 안멈*
refusal-contrast = 그런데, 근데, 하지만
refusal-alternative = 또는, 둘 다
refusal-harmless =
    아파서 못*, 아파서 안*, 아파서 싫*, 아파서 하기 싫*, 무서워서 못*, 무서워서 안*, 무서워서 싫*,
    무서워서 하기 싫*, 졸려서 못*, 졸려서 안*, 졸려서 하기 싫*, 힘들어서 못*, 힘들어서 안*, 피곤해서 못*

## A lone word matches with its particles too. A word of company matches only as it is written.

lone-words =
    그래, 좋아, 알았어, 준비, 시작, 가자, 나, 나요, 나 나, 내가, 뭐, 우리, 다른, 친구, 새로, 조금, 많이, 또,
    한번, 처음, 괜찮아, 크게, 동생도, 언니도, 오빠도, 누나도, 형도, 엄마, 아빠, 할머니, 할아버지, 선생님
company-words =
    나, 난, 나는, 나도, 내, 내가, 저, 저는, 제가, 너, 우리, 응, 네, 아니, 음, 어, 아, 와, 야, 자, 그럼,
    이제, 지금, 그냥, 좀, 조금, 더, 다, 또, 너무, 정말, 진짜, 제일, 빨리, 얼른, 같이, 거, 걸로, 게, 거야,
    거요, 것, 이거, 그거, 요, 해, 해요, 하자, 할래, 할래요, 할게, 할, 하고, 한대, 싶어, 싶어요, 싶대,
    놀래, 놀래요, 놀자, 놀, 놀이, 게임, 돼, 됐어, 됐어요, 됐다, 완료, 했어, 줘, 주세요, 봐, 말해, 말한, 소리,
    많아, 많아요, 많지, 이리, 여기, 와요, 와줘, 와봐, 오라고, 어디, 어디야, 어딨어, 언제, 있어, 있어요, 갔어,
    갈래, 갈래요, 가고, 보고, 보고싶어, 불러, 불러줘, 찾아, 필요해, 제발

refusal-unrelated = 아파트*
