Format: 1
Game: beehive
Title: Thirteen sets
Deal: 7

{There is one match on the table. Spot it, then press Next.}
Qc-Qs {Two piles of Queens become one. The beehive fills the space with [9c]. There is a new match now: make it.}
9h-9c! {A 9 goes on a 9, whatever its suit or colour. Each card that leaves the beehive shows the next.}
2d-2s 9d-9h
Qd-Qc @three-queens {Three Queens are together, and [Qh] is on top of the beehive.}

Qh-Qd! {Two cards leave the beehive. The Queen completes a set, which is put aside, and [5d] fills the space. Now two piles can be joined: [5h-5d].}
5h-5d {That makes another space, and [Jh] moves in.}
8h-8s
5c-5h @beehive-empty {The beehive is empty, and nothing on the table matches. It is time to deal.}

d {Three cards are dealt, and you see only the third. [7s] has no pile to go to.}
d*5 {At last, a match: [8c-8h].}
8c-8h {Playing it shows the card beneath. Does that one fit?}
4h-4s! {That is how you get at a hidden card: play the one on top of it. [As] does not fit, so deal again.}
d
9s-9d @second-set {The 9s are a set. The beehive is empty, so the working pile fills their space, with [8d].}

8c-8d! {Joining the 8s makes a third set and two spaces at once.}
  (Jd-Jh {That is a match too, but it can wait. Two garden piles can be joined first.})
Jh-Jd Ad-As Jc-Jh d*4
Js-Jc {Four sets. Each one lets a new rank into the garden.}
7h-7d d 5s-5c 6d-6s Ad-Ac 4d-4h 2h-2d 3s-3c 4c-4d 3h-3s
r {The pack has run out, so the working pile is turned over to make a new one.}
d 7s-7h
Ah-Ad {Seven sets. Six ranks are left for six places, so nothing can go wrong now.}
2c-2h {With the beehive and the working pile both empty, the spaces wait for the next deal.}
d Kd-Kh Kc-Kd 3h-3d d Td-Tc 6h-6d d Ks-Kc Td-Ts 6c-6h d Th-Td
7s-7c {All thirteen sets are gathered. The game is won.}
