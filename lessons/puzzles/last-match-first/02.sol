Format: 1
Game: beehive
Title: A Nine and a Queen
Goal: marked
Theme: last-match-first
Level: medium
Prompt: [9s] matches, and you remember that the next deal brings [Qd]. Which card do you play first?
Hint: The working pile holds nine cards. Which of the two matches will come back if you take the other?
Hint 2: A card that you take regroups only the threes that come after it.
Deal: 1456 3s Tc As 7s 4c Qh 7d 2s Qc Th 8h Jd Td 2c Ac 9d Js Ad 6s 4s 5d 3d 9c 2d 9s Ah 8s Jh 7h Ks Qd 2h 4d 8d 6h 5h 5s Kc 9h 6c 5c 6d 7c Ts 3h 8c 4h Qs Kd Kh 3c Jc
Cursor: 89

Th-Td d*12 Jc-Jd r d*10 8c-8h d*2 r d*12 r d*6 8d-8c d*6 r d*11 r d*9
Ts-Th d*2 r d*4 Jh-Jc 8s-8d 2s-2c Ah-Ac @start d
  (9s-9d? {[9s] would have come back. Take it now, and [Qd] must be
  taken in this pass too, or be buried: two matches spent on one
  regrouping.})
Qd-Qc! {No later match shows in this pass, and [9s] lies before the
Queen, so it keeps for the next one. #last-match-first}
