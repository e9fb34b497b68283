version: 2
name: Format 2
size: [32, 12]

entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
  - {id: coin, kind: pickup, at: [6, 1]}
  - {id: key, kind: pickup, at: [9, 1], size: [0.5, 0.25]}
  - {id: gate, kind: pillar, at: [22, 1], size: [1, 6], move: [0, -6], when: [key]}
