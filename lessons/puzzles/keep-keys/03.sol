Format: 1
Game: klondike-3
Title: A step that buys a key
Goal: plan
Theme: keep-keys
Level: hard
Prompt: [Ac] is coming, and [2c] could follow it up. Can you do better than that?
Hint: After the Ace and the Two, your first key would be the very last card of the stock.
Hint 2: [Jc] is on the waste and fits on [Qd]. What could then go on the Jack?
Deal: 1000232
Cursor: 19

8c-9d Ad-f Jd-Qc d*8 r d*3 Tc-Jd 9d-Tc Ks-1 Qh-Ks @start Jc-Qd
  (d Ac-f 2c-f? {The shortest plan, but it leaves the stock shut until its last card, [2h].})
d Ac-f
2c-f! {One step longer, and [Td] is a key on the very first three: it fits on the Jack. #keep-keys}
