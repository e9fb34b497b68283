version: 1
name: Two Keys
hint: The hatch opens only while both keys are held, so it takes a third character to go in.
size: [40, 20]

entities:
  - {id: blue, kind: spawn, at: [12, 6], character: 1}
  - {id: orange, kind: spawn, at: [16, 6], character: 2}
  - {id: purple, kind: spawn, at: [14, 6], character: 3}

  - {id: west-ground, kind: platform, at: [0, 1], size: [12, 5]}
  - {id: west-tower, kind: platform, at: [0, 6], size: [5, 7]}
  - {id: west-spring, kind: spring, at: [7, 6], height: 9}
  - {id: west-key, kind: button, at: [1, 13], size: [2, 0.25]}

  # The east spring is too weak for its tower, until the west key slides the shelf out.
  - {id: east-ground, kind: platform, at: [33, 1], size: [7, 5]}
  - {id: east-tower, kind: platform, at: [35, 6], size: [5, 7]}
  - {id: east-spring, kind: spring, at: [27, 6], height: 5.5}
  - {id: shelf, kind: pillar, at: [35, 9.5], size: [5, 0.5], move: [-5, 0], when: [west-key]}
  - {id: moat, kind: spikes, at: [30, 6], size: [5, 0.5]}
  - {id: east-key, kind: button, at: [37, 13], size: [2, 0.25]}

  - {id: west-lid, kind: platform, at: [12, 5], size: [6, 1]}
  - {id: hatch, kind: pillar, at: [18, 5], size: [4, 1], move: [4, 0], when: [west-key, east-key], needs: all}
  - {id: east-lid, kind: platform, at: [22, 5], size: [11, 1]}
  - {id: bedrock, kind: platform, at: [0, 0], size: [40, 1]}
  - {id: crypt-step, kind: platform, at: [12, 1], size: [3, 2]}
  - {id: plinth, kind: platform, at: [28, 1], size: [5, 1]}
  - {id: orb, kind: goal, at: [30, 2.5]}

  - {id: roof, kind: platform, at: [0, 19], size: [40, 1]}
  - {id: dome, kind: platform, at: [13, 17], size: [14, 2]}
  - {id: keystone, kind: platform, at: [18, 14], size: [4, 3]}
