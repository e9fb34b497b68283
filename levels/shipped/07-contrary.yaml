version: 2
name: Contrary
hint: Some doors shut when their button is held, so press both, then let go of one at a time.
size: [36, 20]
look: cave

entities:
  # The operators share the cellar.
  - {id: floor, kind: platform, at: [0, 0], size: [36, 1]}
  - {id: blue, kind: spawn, at: [15, 1], character: 1}
  - {id: orange, kind: spawn, at: [20, 1], character: 2}
  - {id: sun-dais, kind: platform, at: [0, 1], size: [8, 1]}
  - {id: sun, kind: button, at: [3, 2], size: [2, 0.25]}
  - {id: moon-dais, kind: platform, at: [28, 1], size: [8, 1]}
  - {id: moon, kind: button, at: [31, 2], size: [2, 0.25]}
  - {id: deck, kind: platform, at: [0, 5], size: [36, 1]}

  # First both buttons.
  - {id: west-bank, kind: platform, at: [0, 6], size: [14, 2]}
  - {id: purple, kind: spawn, at: [2, 8], character: 3}
  - {id: both-door, kind: pillar, at: [8, 8], size: [1, 3], move: [0, -3], when: [sun, moon], needs: all}
  - {id: both-lintel, kind: platform, at: [7, 11], size: [3, 2]}

  # Then the moon alone: its bridge ends at a door that the sun shuts.
  - {id: pit-spikes, kind: spikes, at: [14, 6], size: [12, 0.5]}
  - {id: moon-bridge, kind: pillar, at: [14, 5], size: [12, 1], move: [0, 2], when: [moon]}
  - {id: sunless-door, kind: pillar, at: [26, 8], size: [1, 3], move: [0, -3], when: [sun], invert: true}
  - {id: sunless-lintel, kind: platform, at: [25, 11], size: [3, 2]}
  - {id: east-bank, kind: platform, at: [26, 6], size: [10, 2]}

  # Then neither.
  - {id: ladder, kind: ladder, at: [33, 8], size: [1, 6]}
  - {id: east-wall, kind: platform, at: [34, 8], size: [2, 11]}
  - {id: attic-plank, kind: platform, at: [32, 13.75], size: [1, 0.25], one_way: true}
  - {id: attic, kind: platform, at: [0, 13], size: [32, 1]}
  - {id: dark-door, kind: pillar, at: [14, 14], size: [1, 3], move: [0, 3], when: [sun, moon], invert: true}
  - {id: dark-lintel, kind: platform, at: [13, 17], size: [3, 2]}
  - {id: plinth, kind: platform, at: [0, 14], size: [7, 1]}
  - {id: orb, kind: goal, at: [3, 15.5]}
  - {id: roof, kind: platform, at: [0, 19], size: [36, 1]}
