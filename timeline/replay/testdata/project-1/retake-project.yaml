version: 1
name: Format 1
tuning: {run_speed: 9}
levels:
  - level.yaml
kinds:
  coin: {like: pickup, help: Money., size: [0.5, 0.5], fields: {value: {type: whole, default: 1, help: Points.}}}
  crate: {size: [2, 1], fields: {chance: {type: number, default: 0.0001}, locked: {type: bool}, tint: {type: colour}}}
  talk: {like: zone, fields: {lines: {type: text, list: true}, by: {type: choice, of: [owl, fox]}, about: {type: ref}}}
  airlock:
    flip_within: [8, 4]
    entities:
      - {id: plate, kind: button, at: [0, 0]}
      - {id: door, kind: pillar, at: [6, 0], size: [1, 4], move: [0, -4], when: [plate]}
  hall:
    entities:
      - {id: prize, kind: coin, at: [0, 0], value: 3}
      - {id: inner, kind: airlock, at: [1, 0], set: {door: {unless: ["../prize"]}}}
materials:
  "~": {like: platform}
