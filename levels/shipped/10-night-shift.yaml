version: 2
name: Night Shift
hint: Keep the power on until the crates reach the scale, and have someone call the hoist.
size: [46, 21]
look: workshop

entities:
  - {id: deck, kind: platform, at: [0, 9], size: [15, 1]}
  - {id: blue, kind: spawn, at: [7, 10], character: 1}
  - {id: orange, kind: spawn, at: [12, 10], character: 2}
  - {id: purple, kind: spawn, at: [10, 10], character: 3}
  - {id: power, kind: button, at: [2, 10], size: [2, 0.25]}

  # Each stroke of the ram adds a crate to the causeway. The last one puts the first on the scale.
  - {id: engine-house, kind: platform, at: [0, 0], size: [10, 9]}
  - {id: hopper-west, kind: platform, at: [10, 3], size: [1, 6]}
  - {id: hopper-east, kind: platform, at: [12, 3], size: [1, 6]}
  - {id: hopper, kind: emitter, at: [11, 7.5], emits: crate, every: 0.4, count: 13, when: [power]}
  - {id: ram, kind: mover, at: [6, 2], size: [4, 1], path: [[2, 0]], speed: 8, when: [power]}
  - {id: lane, kind: platform, at: [10, 0], size: [15, 2]}
  - {id: lane-spikes, kind: spikes, at: [13, 2], size: [12, 0.5]}
  - {id: scale, kind: button, at: [24, 2]}
  - {id: shutter, kind: pillar, at: [25, 3], size: [1, 3], move: [0, 3], when: [scale]}
  - {id: shutter-wall, kind: platform, at: [25, 6], size: [2, 3]}

  # The way to the call button is patrolled.
  - {id: mezzanine, kind: platform, at: [18, 9], size: [19, 1]}
  - {id: west-kerb, kind: platform, at: [18, 10], size: [2, 1]}
  - {id: watchman, kind: walker, at: [27, 10], speed: 2, facing: left}
  - {id: east-kerb, kind: platform, at: [30, 10], size: [7, 1]}
  - {id: call-plank, kind: platform, at: [31, 13.25], size: [6, 0.25], one_way: true}
  - {id: call, kind: button, at: [34, 13.5], size: [2, 0.25]}

  # The hoist needs both buttons, so its passenger is a third character. It dips under the yard, which gives time to board.
  - {id: yard, kind: platform, at: [25, 0], size: [21, 3]}
  - {id: shaft-wall, kind: platform, at: [37, 7], size: [2, 13]}
  - {id: hoist, kind: mover, at: [39, 2.5], size: [4, 0.5], path: [[0, -2], [0, 13]], speed: 6, when: [power, call], needs: all}
  - {id: loading-dock, kind: platform, at: [43, 3], size: [3, 13]}
  - {id: orb, kind: goal, at: [44, 16.5]}

  - {id: roof, kind: platform, at: [0, 20], size: [46, 1]}
  - {id: west-truss, kind: platform, at: [0, 16], size: [5, 4]}
  - {id: middle-truss, kind: platform, at: [16, 18], size: [8, 2]}
