Format: 1
Game: klondike-3
Title: The other Jack
Deal: 171

{This deal can be won, and the player is about to lose it by following good advice. As you go, ask whether you would have played any move differently.}
Ad-f {An Ace goes up, and turns a card as it goes. #aces-twos}
3d-4s {Two moves could turn a card. This one comes first because [3d] covered five, and [6s] covers four. #deepest-column}
6s-7h @a-sound-start {Now both red Jacks are showing, each on a deep column. Which card would you most like to find in the stock?}

d {The card to hope for is a black Queen, since either Jack could go on her. She would need a red King, and [Kh] is ready.}
d*3 {[2h] goes by in the middle of its three, under [Js]. At draw 3 you will often see a card that you cannot reach.}
d 2d-f d @into-the-stock {[Ah] is on top, and look what lies under it. What are the next two moves?}

Ah-f {The Ace goes up, which frees the Queen.}
Qs-Kh @two-red-Jacks {Here is the choice that decides the game. [Jh-Qs] or [Jd-Qs]: there is room for only one. Count the face-down cards under each, and choose.}

Jh-Qs {[Jh] covered four cards and [Jd] covers three, so this is the move that the tips ask for. #deepest-column\n\nIt also loses. The solver, which sees the hidden cards, finds a win before this move and none after it. Nothing on the table could have told you.}
  (Jd-Qs {The other Jack happened to be sitting on a red Nine. From here, following the hints wins.} d*2 8c-9d {The Nine takes a black Eight from the stock.} 7h-8c {The Eight takes the Seven, and the other black Queen turns up.} Jh-Qc {So both Jacks get a home. It is a lovely chain, and it starts with a card that nobody could see.})
7s-8d @it-looks-fine {The choice even seems to pay: a second card turns at once. A lost game often looks healthy for a while.}

d {[4d] is on top, with [5d] under it. A red Five would be useful: it fits on [6s], and could then hold [4s].}
d 3d-f {This gets ready for the Four of diamonds, and uncovers [4s] as well.}
r d*6 @one-more-card {[4d] is back. Can you see three moves in a row that turn a card?}

4d-f! {The Four goes up to free the Five beneath it. #shift-threes}
5d-6s 4s-5d @well-played {That was well planned, and it turns [2s]. But the Ace of spades is still face down, so the Two leads nowhere.}

d r d*6 {Round the stock again, and nothing fits until [Ts].}
Ts-Jd {It frees [8s], which would be a home for [7h]. But the Eight needs a red Nine, and [9h] is buried in the waste. On every pass it is out of reach, in the middle of its three.\n\nThe game is stuck, and it is time to deal again. #some-deals-lose\n\nTo take away: judge a move by what you could see when you made it. Given those two Jacks again, make the same choice. At the table, Review tells a mistake from bad luck, and it calls this bad luck.} @stuck
