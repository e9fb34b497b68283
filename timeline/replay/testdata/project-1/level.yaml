version: 2
name: Format 2
note: Holds all that a project adds to a level.
size: [32, 12]
tuning: {gravity: 60}
kinds:
  flag: {like: marker, fields: {wind: {type: pair, default: [1.5, 0]}}}

terrain: |
  ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~

entities:
  - {id: blue, kind: spawn, at: [2, 1], character: 1, locked: true, hidden: true, note: Start}
  - {id: box, kind: crate, at: [28, 4], locked: true, tint: "#ff880080", editor_locked: true}
  - {id: owl, kind: talk, at: [4, 1], size: [1, 2], lines: [Hello, Go on], about: west/prize}
  - {id: west, kind: hall, at: [6, 1], set: {inner/door: {speed: 4, when: [inner/plate, "../owl"]}}}
  - {id: east, kind: airlock, at: [18, 1], flip: true, flip_y: true}
  - {id: top, kind: flag, at: [30, 9]}
