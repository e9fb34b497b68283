version: 2
name: Dead Weight
hint: Crates press buttons, do not mind spikes, and make a good step.
size: [40, 16]
look: cave

entities:
  - {id: west-floor, kind: platform, at: [0, 0], size: [22, 3]}
  - {id: blue, kind: spawn, at: [3, 3], character: 1}
  - {id: orange, kind: spawn, at: [8, 3], character: 2}
  - {id: spare-crate, kind: crate, at: [11, 3]}
  - {id: lead-crate, kind: crate, at: [13, 3]}

  # The plate is up a ladder, where no crate can be pushed.
  - {id: ladder, kind: ladder, at: [6, 3], size: [1, 6]}
  - {id: loft, kind: platform, at: [0, 8], size: [5, 1]}
  - {id: loft-plank, kind: platform, at: [5, 8.75], size: [1, 0.25], one_way: true}
  - {id: plate, kind: button, at: [1, 9], size: [2, 0.25]}
  - {id: outer-gate, kind: pillar, at: [17, 3], size: [1, 3], move: [0, 3], when: [plate]}
  - {id: outer-wall, kind: platform, at: [16, 6], size: [3, 9]}

  # The lead crate drops in and fills the hole; the spare slides over it.
  - {id: socket, kind: platform, at: [22, 0], size: [1, 2]}
  - {id: socket-spikes, kind: spikes, at: [22, 2], size: [1, 0.5]}
  - {id: scale, kind: button, at: [22, 2]}
  - {id: east-floor, kind: platform, at: [23, 0], size: [17, 3]}
  - {id: inner-gate, kind: pillar, at: [27, 3], size: [1, 3], move: [0, 3], when: [scale]}
  - {id: inner-wall, kind: platform, at: [26, 6], size: [3, 9]}

  - {id: cliff, kind: platform, at: [34, 3], size: [6, 4]}
  - {id: orb, kind: goal, at: [37, 7.5]}

  - {id: vault, kind: platform, at: [19, 10], size: [7, 5]}
  - {id: roof, kind: platform, at: [0, 15], size: [40, 1]}
  - {id: west-corbel, kind: platform, at: [0, 13], size: [3, 2]}
  - {id: east-corbel, kind: platform, at: [37, 13], size: [3, 2]}
