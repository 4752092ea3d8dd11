Format: 1
Game: klondike-3
Source: A made-up sample, played by a script
Deal: 11 Qc Ts 4d 3s 7h 9d Jc 3h Td 9s Tc 9h As Qh 2s 2h Kc 4h 8s 6d 8c 6h Kd 3c 2d Js 5h 7c 8h 9c 2c Ad Jh Qs 4c Ks 6c Jd 7d Ah 5s Qd Th Kh 7s Ac 8d 5d 4s 3d 6s 5c
Cursor: 47

8c-9d 6d-7c d*4 Ah-f 7d-8c Jd-Qc 6c-7d d*2 Ac-f d*2 5c-6d 4d-5c 9d-Ts
6s-7h 7h-8s r d 2c-f d*4 5d-6c 8d-9s 7s-8d d r d Ad-f d 4c-5d d*3 3d-4c
2s-3d Ts-Jd r d*3 Kh-2
