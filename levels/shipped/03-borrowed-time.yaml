version: 1
name: Borrowed Time
hint: The first button stays on for four seconds after blue leaves it, which is long enough to reach the second.
size: [40, 16]

entities:
  # Blue has the gallery, and both buttons.
  - {id: gallery, kind: platform, at: [0, 8], size: [40, 1]}
  - {id: blue, kind: spawn, at: [2, 9], character: 1}
  - {id: timer, kind: button, at: [7, 9], size: [2, 0.25], hold: 4}
  - {id: hurdle, kind: platform, at: [14, 9], size: [3, 1.5]}
  - {id: dais, kind: platform, at: [22, 9], size: [8, 1]}
  - {id: latch, kind: button, at: [26, 10], size: [3, 0.25]}
  - {id: gallery-end, kind: platform, at: [30, 9], size: [10, 6]}

  # The gate stands flush with the pit, so orange needs the bridge and the gate at once.
  - {id: west-bank, kind: platform, at: [0, 0], size: [12, 3]}
  - {id: orange, kind: spawn, at: [2, 3], character: 2}
  - {id: pit, kind: platform, at: [12, 0], size: [14, 1]}
  - {id: pit-spikes, kind: spikes, at: [12, 1], size: [14, 0.5]}
  - {id: bridge, kind: pillar, at: [12, 0], size: [14, 1], move: [0, 2], when: [timer]}
  - {id: gate, kind: pillar, at: [26, 3], size: [1, 3], move: [0, -3], when: [latch]}
  - {id: east-bank, kind: platform, at: [26, 0], size: [14, 3]}
  - {id: plinth, kind: platform, at: [34, 3], size: [6, 1]}
  - {id: orb, kind: goal, at: [36, 4.5]}

  - {id: lintel, kind: platform, at: [25, 6], size: [3, 2]}
  - {id: west-corbel, kind: platform, at: [0, 7], size: [5, 1]}
  - {id: roof, kind: platform, at: [0, 15], size: [40, 1]}
  - {id: roof-rib, kind: platform, at: [9, 14], size: [13, 1]}
