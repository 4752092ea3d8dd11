Format: 1
Game: vegas-1
Title: One chance at a Five
Deal: 3276

Ac-f 2c-f Ad-f 7s-8h 6h-7s d*5 5d-6c Kh-2 d 3c-f d*2 2h-3s d As-f d 2s-f d @start
{[5s] turns no card, and no card in a column is waiting for it. Thirteen cards are still to come.}
5s-6h! {Take it anyway. It was your only chance, and the waste now shows [4h], which you passed before. #take-what-fits}
  (d? {The Five is buried. It comes back only if you can play the card on it.})
4h-5s {The Four fits too.}
3s-4h {And that is a home for the black Three, so a card turns.}
