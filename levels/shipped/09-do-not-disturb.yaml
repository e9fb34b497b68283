version: 2
name: Do Not Disturb
hint: Blue needs the crate and the bridge before orange takes them away, so let your past self finish.
size: [42, 17]
look: cave

entities:
  - {id: west-bank, kind: platform, at: [0, 0], size: [16, 3]}
  - {id: blue, kind: spawn, at: [2, 3], character: 1}
  - {id: orange, kind: spawn, at: [5, 3], character: 2}

  # The crate is blue's step first, and orange's weight afterwards.
  - {id: crate, kind: crate, at: [12, 3]}
  - {id: low-plank, kind: platform, at: [11, 6.75], size: [4, 0.25], one_way: true}
  - {id: high-plank, kind: platform, at: [15, 9.25], size: [4, 0.25], one_way: true}
  - {id: socket, kind: platform, at: [16, 0], size: [1, 2]}
  - {id: socket-spikes, kind: spikes, at: [16, 2], size: [1, 0.5]}
  - {id: scale, kind: button, at: [16, 2]}
  - {id: pit-edge, kind: platform, at: [17, 0], size: [2, 3]}

  # One bridge serves both storeys. Lowered too soon, it takes blue down with it.
  - {id: bridge, kind: pillar, at: [19, 9], size: [12, 0.5], move: [0, -6.5], speed: 8, when: [scale]}
  - {id: pit, kind: platform, at: [19, 0], size: [12, 1]}
  - {id: pit-spikes, kind: spikes, at: [19, 1], size: [12, 0.5]}
  - {id: perch, kind: platform, at: [31, 8.5], size: [5, 1]}
  - {id: plate, kind: button, at: [33, 9.5], size: [2, 0.25]}

  - {id: east-bank, kind: platform, at: [31, 0], size: [11, 3]}
  - {id: gate, kind: pillar, at: [36, 3], size: [1, 3], move: [0, 3], when: [plate]}
  - {id: gatehouse, kind: platform, at: [36, 6], size: [6, 10]}
  - {id: orb, kind: goal, at: [39, 3.5]}

  - {id: roof, kind: platform, at: [0, 16], size: [42, 1]}
  - {id: west-wall, kind: platform, at: [0, 8], size: [3, 8]}
  - {id: west-corbel, kind: platform, at: [3, 13], size: [5, 3]}
  - {id: east-corbel, kind: platform, at: [32, 14], size: [4, 2]}
