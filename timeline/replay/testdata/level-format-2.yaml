version: 2
name: Format 2
size: [32, 12]

entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1}
