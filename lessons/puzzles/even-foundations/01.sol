Format: 1
Game: klondike-1
Title: One suit far ahead
Goal: reveal 1 in 2
Theme: even-foundations
Level: easy
Prompt: The diamonds are up to the 3, and here is [4d]. No other foundation has started.
Hint: A black 3 cannot go up for a long while. Where else can it go?
Hint 2: [3c] covers five cards, and needs a red 4.
Deal: 16 2s 5h 3h 5c Ad 2d Kd 5d Ah 8c As Ts 8s Ks 6d Qc Td Qd 7c Kh 7h Th 2c 6s 9c 6h 3c 6c 4c 9h 8d 7d 3d 7s 2h Jc 9s 3s 8h Jh Kc Js 4d 9d 4h Qs Jd 4s Ac 5s Qh Tc
Cursor: 26

6c-7h 7h-8c 2d-3c Ad-f 2d-f 2s-3h Kh-1 6d-7c 5c-6d Ks-3 d*5 3d-f d*9 d
@start 4d-5c! {The Four stays on the table, where it is needed.}
  (4d-f? {The diamonds get further ahead, and [3c] has lost its red 4.
  You would have to bring it back down. #rush-foundations})
3c-4d {While the clubs lag behind, a red 4 is the only way out for [3c].
#even-foundations}
