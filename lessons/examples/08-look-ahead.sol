Format: 1
Game: klondike-1
Title: Two black Fours
Deal: 155

Ad-f 3h-4c d*3
5h-6s @the-choice {[4s] and [4c] both fit on [5h], and there is room for only one. Either is worth a try.}
4s-5h! {The tips choose this Four, which covered more. But it turns [8d], which has nowhere to go. So back out: press Instead to try the other Four.}
  (4c-5h! {This Four turns [Qh], and a black King is waiting. Step on.}
  Qh-Kc {A second card turns.}
  3d-4s {A third. The Four that stayed behind was a home for [3d].}
  Jc-Qh {Four cards turned, where the other Four turns one. This is the line to keep. Nothing on the table could have told you so: you had to look. #use-undo})
