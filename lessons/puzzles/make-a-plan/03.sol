Format: 1
Game: klondike-3
Title: Start from the deep end
Goal: plan
Theme: make-a-plan
Level: hard
Prompt: Several short plans turn a card here. Which is the best of them?
Hint: Start with the card that covers the most. What does it need, and what does that card need?
Hint 2: [Qs] needs a red King, and [Kh] is on top of the fourth three. The long run in column 1 can move.
Deal: 1000583
Cursor: 49

8s-9h Ad-f 2d-f d*8 r d*6 7h-8s 6c-7h 5d-6c d*2 r d*5 4s-5d 3h-4s d*3 r d*6 As-f d*2 r d*3 2s-f
@start 9h-Tc
  (d*2 Jd-Qs Tc-Jd? {One step shorter, but that column hid only one card. [Qs] still covers five.})
d*4 r d*4 Kh-1
Qs-Kh! {Three steps, in a column that hid five cards, and the first threes are as they were.
#make-a-plan}
