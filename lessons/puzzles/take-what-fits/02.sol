Format: 1
Game: vegas-1
Title: A Queen with no Jack
Goal: marked
Theme: take-what-fits
Level: easy
Prompt: No black Jack is waiting for [Qd]. Do you play her, or look for something better?
Hint: What would it cost to play her? And what would it cost to pass her?
Hint 2: [Kc] has no other use for its place yet.
Deal: 3060
Cursor: @start

4s-5h 3h-4s d 6s-7h 5h-6s d*2 Ad-f 2d-f Js-Qh 8h-9c 9c-Th Th-Js Ac-f Qc-Kd 5c-6h Tc-Jh Qh-Ks Ks-1 d
Jh-Qc Kh-2 d Ah-f 2h-f Qs-Kh Kc-7 d @start
Qd-Kc! {She is safe in a column, and ready for a Jack that turns up later. #take-what-fits}
  (d? {[Qd] is buried, and comes back only if you can play every card that lands on her.})
