Format: 1
Game: klondike-3
Title: An Ace on the waste
Deal: 2001

Ah-f As-f 9h-Ts 3c-4d Ks-1 d*5 Ad-f d 6h-7s Kd-2 Qs-Kd d*2 r d*6 2h-f d*2 r d 4c-5d
