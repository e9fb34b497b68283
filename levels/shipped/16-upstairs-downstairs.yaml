version: 2
name: Upstairs, Downstairs
hint: One hoist, three times, but follow the wires. Whoever goes up first fetches the other for a second take, and comes down again.
size: [40, 31]
look: workshop

kinds:
  # The plate is too far from the car for one character to use both.
  hoist:
    flip_within: [28, 7]
    entities:
      - {id: plate, kind: button, at: [7, 0], size: [2, 0.25]}
      - {id: car, kind: pillar, at: [25, -1], size: [3, 1], move: [0, 8], speed: 8, when: [plate]}
      - {id: deck, kind: platform, at: [3, 7], size: [22, 1]}

entities:
  - {id: floor, kind: platform, at: [0, 0], size: [31, 2]}
  - {id: pit-floor, kind: platform, at: [31, 0], size: [3, 1]}
  - {id: west-wall, kind: platform, at: [0, 2], size: [6, 28]}
  - {id: east-wall, kind: platform, at: [34, 0], size: [6, 30]}
  - {id: roof, kind: platform, at: [0, 30], size: [40, 1]}
  - {id: blue, kind: spawn, at: [19, 2], character: 1}
  - {id: orange, kind: spawn, at: [22, 2], character: 2}

  # The lowest car also hears the plate of the hoist above, which is flipped.
  - {id: low, kind: hoist, at: [6, 2], set: {car: {when: [plate, ../middle/plate]}}}
  - {id: middle, kind: hoist, at: [6, 10], flip: true}

  # The highest car waits at the top and comes when it is called, so it takes only one.
  - {id: high, kind: hoist, at: [6, 18], set: {plate: {hold: 3}, car: {invert: true}}}

  - {id: orb, kind: goal, at: [13.5, 26.5], when: [low/plate]}
