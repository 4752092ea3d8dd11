Format: 1
Game: klondike-1
Title: Rule 5: an empty column
Goal: play Ks-2 in 1
Theme: rule-5
Level: easy
Prompt: Column 2 is empty. Fill it so that a face-down card turns over.
Hint: Only a King can go there. One of the two lies on hidden cards.
Deal: 80

Ac-f Jh-Qc Ah-f Qh-Ks Kh-1 Tc-Jh 2s-3h 5s-6d Qc-Kh As-f 2s-f @start
Ks-2 {The King moves in, and brings [Qh] with him.}
  (Kh-2 {That King was lying on nothing, so no card turns.})
