Format: 1
Game: klondike-3
Source: A made-up sample, played by a script
Deal: 1 Qh 7h Ts 5d 9s 5c Jc Kc Kh 4c 9h Kd Qc Ks 3c 2d 5h Ad 2s Qd Ah Jd 7c 5s 3h 9d Js As 4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h
Cursor: 122

Ah-f As-f Js-Qh 9d-Ts 3h-4c d 4d-5c Ac-f 3c-4d Qd-Ks 2s-f Ad-f 4c-5h d*7
r d 3s-f d Th-Js 4s-f 5s-f d*2 8s-9d 6d-7c 5c-6d 9s-Th 7d-8s d 6c-7d
5h-6c 2d-f Ks-6 Qc-Kh Qs-Kd 8d-9s 7c-8d Ts-Jd Jd-Qc Kh-7 Qh-Kc Kc-1
Jc-Qd Kd-4 d*2 2h-f 3h-f d r d*2 Jh-Qs 2c-f 3c-f 4c-f d*2 r d*2 8c-9h
3d-f 4d-f 5c-f 5d-f 6d-f d*2 6h-7c r d*2 6s-7h Tc-Jh d r d Td-Jc d 9c-Td
8h-9c 7s-8h 4h-f 6s-f 5h-f 6h-f 7h-f 7s-f 6c-f 7c-f 8c-f 8h-f 9h-f 7d-f
8d-f 9c-f Tc-f 8s-f 9s-f Th-f Jh-f 9d-f Td-f Jc-f Ts-f Js-f Qh-f Qs-f
Jd-f Qd-f Kd-f Ks-f Qc-f Kc-f Kh-f
