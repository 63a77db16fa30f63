# Linux's refscale test, in a virtual machine whose CPUs are not pinned. Its runs are short, so its threads may not all
# overlap. The placement is assumed, and was chosen with the measurements in view: two sockets in turn, then two more,
# and only then their siblings, which would not slow the real delay, a wait on the clock.
hotline: 1
machine: xeon-8176
placement: [0, 28, 1, 29, 2, 30, 3, 31, 4, 32, 5, 33, 6, 34, 7, 35, 8, 36, 9, 37, 10, 38, 11, 39, 12, 40, 13, 41,
  14, 42, 15, 43, 16, 44, 17, 45, 18, 46, 19, 47, 20, 48, 21, 49, 22, 50, 23, 51, 24, 52, 25, 53, 26, 54, 27, 55,
  56, 84, 57, 85, 58, 86, 59, 87, 60, 88, 61, 89, 62, 90, 63, 91, 64, 92, 65, 93, 66, 94, 67, 95, 68, 96, 69, 97,
  70, 98, 71, 99, 72, 100, 73, 101, 74, 102, 75, 103, 76, 104, 77, 105, 78, 106, 79, 107, 80, 108, 81, 109, 82, 110,
  83, 111, 224, 252, 225, 253, 226, 254, 227, 255, 228, 256, 229, 257, 230, 258, 231, 259, 232, 260, 233, 261, 234,
  262, 235, 263, 236, 264, 237, 265, 238, 266, 239, 267, 240, 268, 241, 269, 242, 270, 243, 271, 244, 272, 245, 273,
  246, 274, 247, 275, 248, 276, 249, 277, 250, 278, 251, 279, 280, 308, 281, 309, 282, 310, 283, 311, 284, 312, 285,
  313, 286, 314, 287, 315, 288, 316, 289, 317, 290, 318, 291, 319]
parameters:
  hold: 0ns
