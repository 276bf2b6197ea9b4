### Words with which a player refuses an option, in speech or in writing.
### The English file describes each list.

refusal-before = {""}
refusal-directly-before = {""}
refusal-after = 말고, 싫어, 아니, 아니야, 빼고, 하지 마, *말고*, *싫*, *아니*, *아냐*, *아닌*, *빼고*, *대신*, *않*, *지 마*, *지마*, *지 말*, *지말*
refusal-either-side = 안, 못, *안해*, *안할*, *안하*, *안돼*, 안그만*, 안굴*, 안던*, 안멈*
refusal-contrast = 그런데, 근데, 하지만
refusal-alternative = 또는, 둘 다
refusal-harmless = {""}
