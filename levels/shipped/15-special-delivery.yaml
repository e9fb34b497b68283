version: 2
name: Special Delivery
hint: The well has two ways out. Send the crate by the upper one, and then take the lower one yourself.
size: [44, 22]
look: workshop

entities:
  - {id: blue, kind: spawn, at: [8, 8], character: 1}
  - {id: orange, kind: spawn, at: [10, 8], character: 2}

  # A pair leads to the loft and back. Its button works the upper way out of the well.
  - {id: west-ground, kind: platform, at: [0, 0], size: [18, 8]}
  - {id: hall-door, kind: teleporter, at: [2, 8], to: loft-door}
  - {id: loft-door, kind: teleporter, at: [2, 17], to: hall-door}
  - {id: loft, kind: platform, at: [0, 16], size: [11, 1]}
  - {id: loft-wall, kind: platform, at: [11, 16], size: [1, 5]}
  - {id: points, kind: button, at: [7, 17], size: [2, 0.25]}

  - {id: parcel, kind: crate, at: [13, 8]}
  - {id: upper-way, kind: teleporter, at: [18, 4.5], size: [3, 1], to: chute, when: [points]}
  - {id: lower-way, kind: teleporter, at: [18, 1], size: [3, 1], to: cellar}
  - {id: well-floor, kind: platform, at: [18, 0], size: [26, 1]}

  # The scale is in spikes, so only the crate can hold it.
  - {id: east-ground, kind: platform, at: [21, 7], size: [23, 1]}
  - {id: well-wall, kind: platform, at: [21, 1], size: [3, 6]}
  - {id: case-west, kind: platform, at: [24, 8], size: [1, 13]}
  - {id: chute, kind: marker, at: [26.5, 13]}
  - {id: case-floor, kind: platform, at: [25, 8], size: [4, 1]}
  - {id: case-spikes, kind: spikes, at: [25, 9], size: [4, 0.5]}
  - {id: scale, kind: button, at: [25, 9], size: [4, 0.25]}
  - {id: case-roof, kind: platform, at: [25, 16], size: [4, 5]}
  - {id: case-east, kind: platform, at: [29, 8], size: [2, 13]}

  # A body keeps its speed, so the spring's throw goes on in the tower.
  - {id: cellar, kind: marker, at: [26.5, 1]}
  - {id: spring, kind: spring, at: [36, 1], height: 11}
  - {id: skylight, kind: teleporter, at: [35, 4.5], size: [3, 1], to: tower, when: [scale]}
  - {id: cellar-wall, kind: platform, at: [41, 1], size: [3, 6]}
  - {id: tower, kind: marker, at: [36, 8]}
  - {id: perch, kind: platform, at: [39, 8], size: [5, 6]}
  - {id: orb, kind: goal, at: [41.5, 14.5]}
  - {id: roof, kind: platform, at: [0, 21], size: [44, 1]}
