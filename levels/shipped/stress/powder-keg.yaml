version: 1
name: Powder Keg
hint: 16,000 balls, and every one of them explodes. Cross the catwalk, then scrub back through the chaos.
size: [160, 76]
tuning: {gravity: 30, run_speed: 14}

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [160, 1]}
  - {id: shot, kind: balls, at: [0, 1], size: [160, 50], count: 15960, radius: 0.33}
  - {id: mines, kind: balls, at: [4, 52], size: [152, 4], count: 40, radius: 1.2, fuse: [2, 7], blast_radius: 8, blast_speed: 30, seed: 1}
  - {id: left-paddle, kind: mover, at: [20, 26], size: [2, 16], path: [[44, 0]], speed: 9}
  - {id: right-paddle, kind: mover, at: [138, 26], size: [2, 16], path: [[-44, 0]], speed: 9}
  - {id: plate, kind: button, at: [24, 59], size: [3, 0.25], hold: 2}
  - {id: ram, kind: pillar, at: [68, -19], size: [24, 20], move: [0, 14], speed: 14, when: [plate]}
  - {id: catwalk, kind: platform, at: [0, 58], size: [160, 1]}
  - {id: blue, kind: spawn, at: [3, 59], character: 1}
  - {id: crate-1, kind: crate, at: [60, 59]}
  - {id: crate-2, kind: crate, at: [100, 59]}
  - {id: orb, kind: goal, at: [150, 59]}
