Format: 1
Game: vegas-3
Title: An Ace that can wait
Deal: 3290

Ad-f Qs-Kd 9h-Tc d Ac-f 8c-9h 7h-8c d*2 5s-6h As-f d*5 2d-f r d*3 Jd-Qs Tc-Jd d Qd-Kc Jc-Qd d @start
{This is the second pass. In the last, [Ah] would be at the bottom of a three, under the 10♥ and the 3♦.}
d! {Leave the Ace, and the last pass has the 3♦ on top, where you can play it. #count-the-passes}
  (Ah-f? {With the Ace gone, the 10♥ and the 3♦ each move a place forward. The last pass has them under the 9♠, which fits nowhere.})
d r d 4s-5d 7c-8h 6h-7c d*4 {Here is that three.}
3d-f Th-Jc Ah-f 2h-f {All three are played, and the Ace was not lost after all.}
