version: 2
name: Second Take
hint: Whoever sends the lift up is left behind, so fetch them from above and then record them again.
size: [44, 22]
look: workshop

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [44, 2]}
  - {id: low-call, kind: button, at: [2, 2], size: [2, 0.25]}
  - {id: blue, kind: spawn, at: [11, 2], character: 1}
  - {id: orange, kind: spawn, at: [14, 2], character: 2}
  - {id: purple, kind: spawn, at: [16, 2], character: 3}

  # Either button raises the lift. The top is 13 up, which is more than three characters can jump together.
  - {id: lift, kind: pillar, at: [20, 2], size: [4, 0.5], move: [0, 12.5], speed: 8, when: [low-call, high-call]}
  - {id: balcony, kind: platform, at: [8, 14], size: [12, 1]}
  - {id: high-call, kind: button, at: [11, 15], size: [2, 0.25]}

  # Two hold the hatch and one goes in, so nobody can stay below.
  - {id: keep-wall, kind: platform, at: [24, 2], size: [2, 12]}
  - {id: west-lid, kind: platform, at: [24, 14], size: [6, 1]}
  - {id: hatch, kind: pillar, at: [30, 14], size: [3, 1], move: [3, 0], when: [high-call, key], needs: all}
  - {id: east-lid, kind: platform, at: [33, 14], size: [11, 1]}
  - {id: key-dais, kind: platform, at: [38, 15], size: [6, 1]}
  - {id: key, kind: button, at: [40, 16], size: [2, 0.25]}

  - {id: upper-ledge, kind: platform, at: [26, 9], size: [9, 1]}
  - {id: lower-ledge, kind: platform, at: [37, 2], size: [7, 4]}
  - {id: keep-spikes, kind: spikes, at: [34, 2], size: [3, 0.5]}
  - {id: plinth, kind: platform, at: [26, 2], size: [8, 1]}
  - {id: orb, kind: goal, at: [28, 3.5]}

  - {id: overhang, kind: platform, at: [0, 7], size: [5, 4]}
  - {id: west-wall, kind: platform, at: [0, 11], size: [8, 10]}
  - {id: balcony-brace, kind: platform, at: [8, 12], size: [3, 2]}
  - {id: roof, kind: platform, at: [0, 21], size: [44, 1]}
