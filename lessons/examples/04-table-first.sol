Format: 1
Game: klondike-1
Title: A Ten on the waste
Deal: 1155

d*3 Ad-f d*3 6c-7h 5h-6c Th-Js Ks-1 @start {[Ts] is on the waste, and it fits on [Jh]. What do you play?}
Tc-Jh! {[Tc] wanted the same place, and it was covering three cards. The Ten on the waste will come round again. #table-first}
  (Ts-Jh?! {Now [Tc] has nowhere to go, and nothing has turned. #table-first})
Jc-Qd {Each new card is a reason to look along the columns again.}
9h-Tc
Qd-Ks {Four cards turned without touching the stock. Now the columns have nothing useful left, and it is time to draw. #table-first}
