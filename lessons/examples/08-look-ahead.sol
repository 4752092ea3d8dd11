Format: 1
Game: klondike-1
Title: Two black Fours
Deal: 155

Ad-f 3h-4c d*3
5h-6s @the-choice {Both black Fours fit on [5h]: [4s-5h] or [4c-5h]. There is room for only one.}
4s-5h! {This one covered more, but [8d] has nowhere to go. So back out: press Instead to try the other Four.}
  (4c-5h {The other Four turns [Qh], and a black King is waiting. Step on.}
  Qh-Kc {A second card turns.}
  3d-4s {A third. The Four that stayed behind is its home.}
  Jc-Qh {Four cards turned instead of one. This is the line to keep. Nothing on the table could have told you so: you had to look. #use-undo})
