version: 2
name: Every Kind
hint: "Blue meets most things: on the way to the orb."
size: [64, 20]
tuning: {gravity: 55, jump_height: 3}

entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: orange, kind: spawn, at: [5, 1], character: 2}
  - {id: purple, kind: spawn, at: [2, 11], character: 3}
  - {id: yellow, kind: spawn, at: [52, 1], character: 4}
  - {id: floor, kind: platform, at: [0, 0], size: [64, 1]}
  - {id: shelf, kind: platform, at: [12, 4], size: [4, 0.25], one_way: true}
  - {id: plate, kind: button, at: [7, 1], size: [2, 0.25], hold: 0.5}
  - {id: handle, kind: lever, at: [2, 1]}
  - {id: gate, kind: pillar, at: [10, 1], size: [1, 3], move: [0, -3], speed: 9, when: [plate, handle], needs: all}
  - {id: pad, kind: spring, at: [46, 1], height: 5}
  - {id: box, kind: crate, at: [24, 1], size: [1.5, 1]}
  - {id: rungs, kind: ladder, at: [29, 2], size: [2, 6]}
  - {id: orb, kind: goal, at: [29.5, 8]}
  - {id: ferry, kind: mover, at: [1, 10], size: [3, 0.5], path: [[6, 0], [9, 2]], speed: 3, when: [plate]}
  - {id: thorns, kind: spikes, at: [0, 13], size: [12, 0.5]}
  - {id: ledge, kind: platform, at: [34, 10], size: [8, 1]}
  - {id: guard, kind: walker, at: [38, 11], speed: 2.5, facing: left}
  - {id: chute, kind: emitter, at: [46, 12], emits: crate, every: 0.7, count: 4, when: [handle]}
  - {id: fence, kind: platform, at: [44, 1], size: [1, 8]}
  - {id: pit, kind: balls, at: [54, 1], size: [8, 5], count: 24, radius: 0.35, bounce: 0.4, fuse: [1, 3], blast_radius: 3, blast_speed: 14, seed: 7}
  - {id: key, kind: pickup, at: [20, 1], size: [0.5, 2]}
  - {id: flag, kind: pillar, at: [20, 16], size: [1, 1], move: [0, 2], when: [key]}
  - {id: porch, kind: zone, at: [15, 1], size: [2, 3]}
  - {id: hush, kind: logic, at: [22, 16], unless: [handle]}
  - {id: relay, kind: logic, at: [24, 16], when: [porch, key], needs: one, delay: 0.3, hold: 0.1}
  - {id: parcel, kind: crate, at: [35, 11]}
  - {id: post, kind: teleporter, at: [35, 11], to: drop, when: [relay], unless: [hush]}
  - {id: drop, kind: marker, at: [36, 7]}
  - {id: kicker, kind: spring, at: [36, 4], height: 1, facing: right}
