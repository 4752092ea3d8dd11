Format: 1
Game: klondike-1
Title: One card too many
Deal: 265

{This player digs well, but has one habit: any card that can go up to a foundation goes up. It feels like progress. See if you can spot the moment when it starts to hurt.\n\nNothing on the table can move, so the game begins with the stock.}
d*2 Ac-f 2c-f {An Ace and a Two are no use on the table, so these are right. #aces-twos}
3c-f @a-quick-start {So is this, because it turns a card in a deep column.\n\nNow keep an eye on [2s], which covers three cards. There are just two ways to move it. What are they?}

d {[2s] can follow the Ace of spades up, or go on a red Three. Watch for those cards as the stock goes by. [Js] would fit on a Queen, but it will keep until the whole stock has been seen.}
d*6 Ad-f d*7 Ah-f d*2 {There is a red Three, [3h]. It has nowhere to go yet: it needs a black Four.}
d*2 4c-f?! {The habit shows. This turns nothing, and clubs are now far ahead of the red suits. No harm is done yet, since [4s] is buried in the waste and will come round again. #even-foundations}
d*4 @the-whole-stock {That is the whole stock. It held no Ace of spades and no other red Three, so those are face down. The only known help for [2s] is [3h], now buried in the waste.}

r d*2 Js-Qh {A good plan begins. The Jack makes a home for [Th], which is alone in its column.}
Th-Js d @a-King-to-choose {A column is empty, and [Ks] is on the waste, with [Kh] next in the stock. Which King would you put there?}

Ks-1! {The black one, because both Queens on the table are red. #choose-king}
  (d Kh-1?! {Neither Queen can go on a red King. The column is used up, and no card turns.})
Qd-Ks {[Qd] covered four cards, and [Qh] covers three. #deepest-column}
5d-6s 9c-Th 2h-f
8h-9c {[8d] would have fitted too, but it covers nothing. #choose-card}
Jd-Qc 2d-f {Seven cards have turned in seven moves, all thanks to the right King.}
d*11 4s-5d d @the-red-Three {Here is [3h] again. It can go up, [3h-f], or on the black Four, [3h-4s]. Which would you choose?}

3h-f?! {The habit wins. Nothing turns, and [2s] has lost the only home in sight. The game can still be saved, because the top card of a foundation may come back down. #rush-foundations}
  (3h-4s! {On the table, the Three has a job to do.} 2s-3h {A card turns. From here, following the hints wins.})
7c-8h Tc-Jd d*3 6d-7c d*2 9h-Tc {These moves look busy, but none turns a card. All the while [3h-4s] is there for the taking.}
r d*4 5c-f?! {Up goes another card that could have held a red Four.}
d 4h-f?! {Now [3h] is covered on its foundation. To fetch it back, [4h] must come down first, and that needs a black Five.}
d 8s-9h d*2 Jh-Qs d @the-last-chance {[6c] can go up too. Stop and look: there is still a way to move [2s]. It begins with a card on a foundation. Can you find it?}

6c-f?? {This loses the game. The Six covers [5c] on the foundation, and no red Seven is in sight to take the Six back down.}
  (5c-6d! {This is the first of three cards to come back down, each making a home for the one after.} 4h-5c 3h-4s 2s-3h {A card turns at last, and the game can still be won.})
d Ts-Jh @stuck {Stuck, with twelve cards still face down.\n\nTo take away: a card on the table can hold another, and a card on a foundation cannot. Before you send up anything above a Two, look for a lower card of the other colour that may need it. #even-foundations}
