# The benchmark's source is not published: the unit is inferred, and pinning and think time are not known.
hotline: 1
description: One lock round a fixed critical section, with no back-off
source: Chatzopoulos, Guerraoui, Harris and Trigonakis, MCTOP, EuroSys 2017
parameters:
  hold: {between: [0.5us, 2us], source: "not published; one value for every kind of lock"}
  think: {between: [20ns, 1us], source: "not published; assumed to be shorter than the hold"}
locks: {lock: {}}
requests:
  section: {do: [{compute: $think}, {lock: lock, do: [{compute: $hold}]}]}
