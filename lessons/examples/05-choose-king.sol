Format: 1
Game: klondike-1
Title: One empty column
Deal: 1306

Ad-f d*2 Ac-f 2c-f 3c-f 3s-4h @start {Column 2 is empty and [Kc] is on the waste. Do you play it, or draw?}
d! {Draw. [Qc] covers three cards, and she needs a red King. If none comes, the black one will be back on the next pass. Now what? #choose-king}
  (Kc-2?! {Your only empty column now holds a black King, and [Qc] cannot go on it. #choose-king})
Kh-2! {A red King, for the black Queen. #choose-king}
Qc-Kh {A card turns. With the black King in that column, the Queen would still be waiting.}
