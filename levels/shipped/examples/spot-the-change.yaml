version: 1
name: Spot the Change
hint: Press ] to visit each desync, then make the step 3 high again and retake yellow so that purple climbs first.
size: [36, 18]

entities:
  # Since the recording, the step has grown by 0.5, the plinth has widened and the lamp has moved. Only the step matters.
  - {id: floor, kind: platform, at: [0, 0], size: [36, 1]}
  - {id: blue, kind: spawn, at: [3, 1], character: 1}
  - {id: orange, kind: spawn, at: [18, 1], character: 2}
  - {id: step, kind: platform, at: [10, 1], size: [2, 3.5]}
  - {id: terrace, kind: platform, at: [12, 1], size: [4, 3]}
  - {id: plate, kind: button, at: [13, 4], size: [2, 0.25]}
  - {id: gate, kind: pillar, at: [24, 1], size: [1, 4], move: [0, 4], when: [plate]}
  - {id: lintel, kind: platform, at: [23, 5], size: [3, 4]}
  - {id: plinth, kind: platform, at: [30, 1], size: [6, 1]}
  - {id: orb, kind: goal, at: [32, 2.5]}

  # Upstairs nothing was edited: yellow, recorded last, pushes away the crate that purple climbed on.
  - {id: upper-floor, kind: platform, at: [0, 9], size: [36, 1]}
  - {id: purple, kind: spawn, at: [3, 10], character: 3}
  - {id: yellow, kind: spawn, at: [12, 10], character: 4}
  - {id: crate, kind: crate, at: [16, 10]}
  - {id: plank, kind: platform, at: [14, 13.75], size: [6, 0.25], one_way: true}
  - {id: lamp, kind: platform, at: [27, 15], size: [2, 2]}
  - {id: roof, kind: platform, at: [0, 17], size: [36, 1]}
