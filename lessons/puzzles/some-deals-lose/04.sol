Format: 1
Game: klondike-3
Title: Mistake or bad luck?
Goal: choose 1
Theme: some-deals-lose
Level: hard
Prompt: The player moved [5d] from the waste onto [6s] here, and that move lost the game. Was it a mistake, or bad luck?
Hint: Ask whether a better move was in plain sight.
Hint 2: Another red Five fits on [6s]. What would moving it make room for?
Choice 1: A mistake
Choice 2: Bad luck
If 1: Yes. [5h-6s] empties a column for [Kh], which covers five cards. All of that could be seen. #keep-column
If 2: Bad luck means that no better move could be seen. Look at the other red Five, and at [Kh].
Deal: 39

Ac-f 2c-f Ks-1 8s-9h 7h-8s d 4s-5h 3h-4s d 8c-9d Td-Js d Qh-Ks 2s-3h Ah-f Jc-Qh d*2 6s-7h @start
