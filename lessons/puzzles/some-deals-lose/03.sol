Format: 1
Game: klondike-3
Title: Moves, but no win
Goal: choose 3
Theme: some-deals-lose
Level: medium
Prompt: You press “Can I still win?” here, and the answer is No. Yet [3s-4h] is open, and the table does not say that you are stuck. What does the No tell you?
Hint: The solver sees the hidden cards. Was it asked about the deal, or about this position?
Choice 1: The solver is wrong, since there are moves left
Choice 2: This deal could never have been won
Choice 3: No line wins from here, but an earlier position might
If 1: A game can be lost long before its moves run out. The solver says No only when it has ruled out every line.
If 2: It was asked only about this position. Undo and ask again, or press Review, to learn about the deal.
If 3: Yes. In this game, one Undo turns the answer into Yes. #use-undo
Deal: 150

Qc-Kh 9d-Tc 4s-5h 5h-6c Kh-1 d*2 Jh-Qc Tc-Jh @start
