Format: 1
Game: klondike-1
Title: Hearts in the lead
Deal: 1145

6s-7d d*16 Ac-f d*5 Ah-f 2h-f 7d-8c Ts-Jh 7c-8d Kh-1 5d-6s 4s-5d d*3 r d*2 Qs-Kh Jh-Qs d
3h-4s @start {[3h] could go up to its foundation. Look at the other foundations. What do you play?}
2s-3h! {Spades have not started, so [2s] cannot go up. It needed a red Three to lie on, and it was covering six cards. #even-foundations}
  (3h-f?! {Hearts race ahead, and [2s] has lost its home. #even-foundations}
  3h-4s {A card may come back down, and here that repairs the slip. It works only while a place is still open for it.})
Qc-Kd
6d-7c {Three cards turned, because [3h] stayed down. #even-foundations}
