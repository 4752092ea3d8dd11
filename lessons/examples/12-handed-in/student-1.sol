Format: 1
Game: klondike-3
Source: A made-up sample, played by a script
Deal: 11 Qc Ts 4d 3s 7h 9d Jc 3h Td 9s Tc 9h As Qh 2s 2h Kc 4h 8s 6d 8c 6h Kd 3c 2d Js 5h 7c 8h 9c 2c Ad Jh Qs 4c Ks 6c Jd 7d Ah 5s Qd Th Kh 7s Ac 8d 5d 4s 3d 6s 5c
Cursor: 143

8c-9d 6d-7c d*4 Ah-f d*2 Ac-f d*2 5c-6d 4d-5c 9d-Ts 7h-8c 6s-7h r d 2c-f
d*5 5d-6s 8d-9s 7c-8d d r d Ad-f d 4c-5d d*4 3d-4c 2s-3d 4s-5h r d Jh-Qc
Ts-Jh d*3 Kh-2 d r d Qs-Kh 3s-4d d*3 r d Ks-3 Qh-Ks As-f 2s-f 8s-9h 3s-f
d 7d-8s d*2 r d 6c-7d 5h-6c Js-Qh 2d-f 3c-f 3d-f 4d-f 4h-5c Qc-Kd Kc-1
2h-f Kd-6 4s-f 4c-f 5d-f d*2 r d*2 Th-Js 9s-Th Qd-Kc 5s-6h Jd-Qs 9c-Td
8h-9c d 7s-8h 5s-f 6s-f 7s-f 5c-6h 6d-f 6c-7h 7d-f 8s-f 7c-8h 8d-f 8c-9h
9d-f 9h-Ts 9s-f 9c-Th Td-f 3h-f 4h-f 5h-f 5c-f 6c-f 7c-f 6h-f 7h-f 8h-f
8c-f 9c-f Jd-f Tc-f 9h-f Th-f Jc-f Ts-f Qd-f Js-f Qs-f Jh-f Qh-f Kh-f
Ks-f Qc-f Kc-f Kd-f
