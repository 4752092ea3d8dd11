Format: 1
Game: klondike-3
Title: Too good to be true?
Goal: marked
Theme: aces-twos
Level: hard
Prompt: [Ah] is on the waste, and you have seen the whole stock. Which card do you play next? Turn the stock as far as you need.
Hint: [8c] covers five cards. Which stock card would give it a home?
Hint 2: [9d] is on top of its three on the next pass, but only if no card before it leaves.
Deal: 89 Qc 8d 6c Tc 2d 9c Jc 7d 9h Td Ks 3h Qh 9s Jd 8h 3d 6h Js As 7s 5d Qd Ac 3c Kd 8c 5s 3s 5h 5c Kh 2h 4h Jh Ah 4d 7c 2c 8s 9d 4s Th Kc Ad Ts 7h 2s 4c Qs 6d 6s
Cursor: 37

Jd-Qc 9s-Td d*8 r d*6 Ts-Jd Ad-f d*2 r d*7 6d-7s 5s-6d d r d*3 4d-5s
@start d
  (Ah-f? {Every later card moves up one place, so [9d] slips into the
  middle of its three, and [8c] stays where it is. #shift-threes}
  d*4 r d*3 d {[9d] is in the middle of its three, under [4s].})
d*3 r d*4 9d-Ts! {You left the Ace, so the threes stayed as they were
and [9d] came up. It can take [8c] off five hidden cards. This is the
exception to #aces-twos}
8c-9d {[8c] has its home, and a card turns.}
