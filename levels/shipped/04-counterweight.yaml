version: 2
name: Counterweight
hint: One button raises the first lift and lowers the second, so step on, wait, and step off again.
size: [32, 22]
look: workshop

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [32, 2]}
  - {id: plate, kind: button, at: [2, 2], size: [2, 0.25]}
  - {id: blue, kind: spawn, at: [9, 2], character: 1}
  - {id: orange, kind: spawn, at: [12, 2], character: 2}

  # Each storey is 8 high, which is more than two characters can jump together.
  - {id: near-lift, kind: pillar, at: [17, 2], size: [3, 0.5], move: [0, 7.5], speed: 6, when: [plate]}
  - {id: landing, kind: platform, at: [20, 2], size: [9, 8]}
  - {id: far-lift, kind: pillar, at: [26, 17.5], size: [3, 0.5], move: [0, -7.5], speed: 6, when: [plate]}
  - {id: walkway, kind: platform, at: [8, 17], size: [18, 1]}
  - {id: orb, kind: goal, at: [11, 18.5]}

  - {id: east-wall, kind: platform, at: [29, 2], size: [3, 20]}
  - {id: overhang, kind: platform, at: [0, 7], size: [5, 4]}
  - {id: west-wall, kind: platform, at: [0, 11], size: [8, 11]}
  - {id: walkway-brace, kind: platform, at: [8, 15], size: [3, 2]}
