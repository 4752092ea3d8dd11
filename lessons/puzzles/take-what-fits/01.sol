Format: 1
Game: vegas-1
Title: A Three that could wait
Goal: marked
Theme: take-what-fits
Level: easy
Prompt: The other foundations are empty, so in Klondike you might keep [3c] down. There is one pass here. What do you play?
Hint: Will you see this card again if you draw?
Hint 2: Remember which card lies under it in the waste.
Deal: 3004
Cursor: @start

2d-3s d*2 Ac-f 2c-f d*2 9c-Th d @start
3c-f! {It scores at once, and uncovers [4c], which can follow it. #take-what-fits}
  (d? {[3c] is buried now, and [4c] with it. No pass will bring them back.})
4c-f 5c-f {Three cards up, and an empty column for a King.}
