version: 2
name: Finders Keepers
hint: A key counts whoever finds it, even an echo that never comes back. Lend your head before you take the plunge.
size: [40, 22]
look: cave

entities:
  - {id: blue, kind: spawn, at: [14, 8], character: 1}
  - {id: orange, kind: spawn, at: [16, 8], character: 2}

  # The tower takes two, so its key must come first.
  - {id: east-ground, kind: platform, at: [21, 0], size: [19, 8]}
  - {id: tower, kind: platform, at: [35, 8], size: [5, 4]}
  - {id: tower-key, kind: pickup, at: [37.5, 12.5]}

  # There is no way back from the cellar, where the button for the lift is.
  - {id: west-wall, kind: platform, at: [0, 0], size: [3, 21]}
  - {id: cellar-floor, kind: platform, at: [3, 0], size: [15, 1]}
  - {id: cellar-roof, kind: platform, at: [6, 5], size: [12, 3]}
  - {id: cellar-wall, kind: platform, at: [16, 1], size: [2, 4]}
  - {id: cellar-key, kind: pickup, at: [7, 1.5]}
  - {id: cellar-door, kind: pillar, at: [10, 1], size: [1, 4], move: [0, 3], when: [cellar-key]}
  - {id: winch, kind: button, at: [13, 1], size: [2, 0.25]}

  - {id: lift, kind: pillar, at: [18, 0], size: [3, 8], move: [0, 7], speed: 5, when: [winch]}
  - {id: balcony, kind: platform, at: [9, 16], size: [8, 1]}
  - {id: balcony-wall, kind: platform, at: [3, 16], size: [6, 5]}
  - {id: balcony-key, kind: pickup, at: [10.5, 17.5]}

  - {id: orb, kind: goal, at: [27, 9.5], when: [tower-key, cellar-key, balcony-key], needs: all}
  - {id: vault, kind: platform, at: [23, 18], size: [9, 3]}
  - {id: pendant, kind: platform, at: [25, 15], size: [5, 3]}
  - {id: fringe, kind: spikes, at: [25, 14.5], size: [5, 0.5], facing: down}
  - {id: roof, kind: platform, at: [0, 21], size: [40, 1]}
