version: 1
name: Leg Up
hint: The cliff is one head too high, so leave an echo at its foot and climb on it.
size: [32, 17]

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 2]}
  - {id: mound, kind: platform, at: [8, 2], size: [5, 1]}
  - {id: blue, kind: spawn, at: [4, 2], character: 1}
  - {id: orange, kind: spawn, at: [2, 2], character: 2}

  # A jump rises 3.25, and 4.25 from a head. Both start too far away to be a step by standing still.
  - {id: cliff, kind: platform, at: [22, 2], size: [10, 4]}

  # The way back is over the start, on planks that can be jumped through.
  - {id: low-plank, kind: platform, at: [26, 8.25], size: [5, 0.25], one_way: true}
  - {id: high-plank, kind: platform, at: [19, 10.75], size: [5, 0.25], one_way: true}
  - {id: last-plank, kind: platform, at: [12, 10.75], size: [4, 0.25], one_way: true}
  - {id: balcony, kind: platform, at: [0, 10], size: [9, 1]}
  - {id: orb, kind: goal, at: [3, 11.5]}

  - {id: balcony-brace, kind: platform, at: [0, 8], size: [3, 2]}
  - {id: east-wall, kind: platform, at: [31, 6], size: [1, 10]}
  - {id: roof, kind: platform, at: [0, 16], size: [32, 1]}
  - {id: roof-corbel, kind: platform, at: [27, 14], size: [4, 2]}
