// Ready-made positions, each a link. tests/web/test_playground.py checks what their notes claim.

export const CASES = [
  {
    title: "Joker in an opening",
    note: "9, 10 and a joker make 30, but not in this order: here the joker is an 8. Drag it to the other end.",
    link: "edition=classic&table=K7+B7+O7+R7,R2+R3+R4+R5+R6,O10+O11+O12,K13+J+R13&rack=J+B9+B10+K1+K4+K11+B2+B5+O3+O4+O8+R7+R9+R12&after=K7+B7+O7+R7,R2+R3+R4+R5+R6,O10+O11+O12,K13+J+R13,J+B9+B10",
  },
  {
    title: "Three faults at once",
    note: "A run that wraps, a group with red twice, and a meld left short. All come in one answer. Repair keeps what it can.",
    link: "edition=classic&table=R11+R12+R13,K4+K5+K6,O2+O3+O4+O5&rack=R1+R7+B7+R7+O6+B4+O4+K9&opened=1&after=R11+R12+R13+R1,K5+K6,O2+O3+O4+O5+O6,R7+B7+R7,K4+B4+O4",
  },
  {
    title: "Pocketed joker",
    note: "Every meld is valid and a tile was played, yet the joker has left the table. Lay it with the two 9s.",
    link: "edition=classic&table=R4+R5+J,B7+B8+B9,K12+O12+R12&rack=R6+K9+O9+B13&opened=1&after=R4+R5+R6,B7+B8+B9,K12+O12+R12",
  },
  {
    title: "Editions disagree",
    note: "A joker is freed and added to an old run. Some editions allow that and others do not: see Editions.",
    link: "edition=classic&table=R4+R5+J,B7+B8+B9,K12+O12+R12&rack=R6+K2+O9+B13&opened=1&after=R4+R5+R6,B7+B8+B9+J,K12+O12+R12&compare=1",
  },
  {
    title: "Open and lay off",
    note: "The opening is worth 33, and the red 7 joins an old run in the same turn. Try the edition sabra-1978.",
    link: "edition=classic&table=R4+R5+R6,K2+B2+O2&rack=K11+B11+O11+R7+B3+O6+K9&after=R4+R5+R6+R7,K2+B2+O2,K11+B11+O11&compare=1",
  },
  {
    title: "Hidden win",
    note: "This rack can go out in one turn. Find how, or ask for a hint.",
    link: "edition=classic&table=K3+K4+K5+K6,B3+B4+B5,O4+O5+O6+O7+O8,K9+B9+O9+R9,R10+J+R12&rack=R3+K7+B6+R8+R11+O13+K13&opened=1",
  },
  {
    title: "No last discard",
    note: "In American a 1 may follow 13, but melding everything is no win. Drag the red 8 to your discard.",
    link: "edition=american&table=R5+R6+R7,K10+B10+O10&rack=B12+B13+B1+R8&opened=1&drawn=1&top=O2&trump=K6&after=R5+R6+R7+R8,K10+B10+O10,B12+B13+B1",
  },
  {
    title: "Closed hand",
    note: "In International, 14 tiles can win straight from the rack. These seven pairs need the face-up trump.",
    link: "edition=international&rack=K2+K2+K9+K9+B4+B4+B12+B12+O7+O7+R1+R1+R10+O13&top=B6&trump=R10&move=declare&take=TRUMP&discard=O13",
  },
];
