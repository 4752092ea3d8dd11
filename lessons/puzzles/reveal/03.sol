Format: 1
Game: klondike-1
Title: Two places for a Four
Goal: reveal 1 in 3
Theme: reveal
Level: medium
Prompt: [4c] can go up, or onto [5h]. Only one of them leads to a hidden card in time.
Hint: [5c] covers a card, and no red 6 is free. How else could it leave?
Hint 2: [5c] can follow [4c] up, once [4d] is off it.
Deal: 28 3c 9s 5c Kd Jh Jc 7c Qd 6h Qh 4s 8s 8d Qc 4d Js 5h 2s 8c Tc 2h 7h 9c 5s 7d Ad Ah Kh Ac 3s 4h Td 9d 2c 7s Th 9h 6s Jd As 6d 6c 4c 8h Ts 5d 2d 3h Ks Kc Qs 3d
Cursor: 36

2h-3c 4d-5c Qc-Kh Jc-Qh Tc-Jh Jh-Qc 3c-4d Kh-1 Ah-f 2h-f Ad-f 7d-8c d
Ac-f d*4 9d-Tc 8c-9d d 2c-f 3c-f d*6 As-f 2s-f d*2 6c-7d 5h-6c d @start
4c-f! {Now the foundation is ready for [5c].}
  (4c-5h? {It looks tidy, but [5c] needed that card on the foundation.})
4d-5s {[5c] is bare.}
5c-f {A card does not need a column to get out of the way: a foundation
will do. #reveal}
