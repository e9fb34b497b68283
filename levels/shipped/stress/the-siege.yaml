version: 1
name: The Siege
hint: Twenty gates let in 6,000 walkers. Watch them fill the tower, then walk over the roof to the orb.
size: [110, 62]

entities:
  - {id: floor-1, kind: platform, at: [0, 0], size: [110, 1]}
  - {id: west-1, kind: emitter, at: [1, 3], every: 0.06, count: 300}
  - {id: east-1, kind: emitter, at: [108, 3], every: 0.06, count: 300, facing: left}
  - {id: spring-1, kind: spring, at: [34, 1], height: 3}
  - {id: floor-2, kind: platform, at: [0, 5], size: [110, 1]}
  - {id: west-2, kind: emitter, at: [3, 8], every: 0.06, count: 300}
  - {id: east-2, kind: emitter, at: [106, 8], every: 0.06, count: 300, facing: left}
  - {id: spring-2, kind: spring, at: [51, 6], height: 3}
  - {id: floor-3, kind: platform, at: [0, 10], size: [110, 1]}
  - {id: west-3, kind: emitter, at: [5, 13], every: 0.06, count: 300}
  - {id: east-3, kind: emitter, at: [104, 13], every: 0.06, count: 300, facing: left}
  - {id: spring-3, kind: spring, at: [68, 11], height: 3}
  - {id: floor-4, kind: platform, at: [0, 15], size: [110, 1]}
  - {id: west-4, kind: emitter, at: [7, 18], every: 0.06, count: 300}
  - {id: east-4, kind: emitter, at: [102, 18], every: 0.06, count: 300, facing: left}
  - {id: spring-4, kind: spring, at: [43, 16], height: 3}
  - {id: floor-5, kind: platform, at: [0, 20], size: [110, 1]}
  - {id: west-5, kind: emitter, at: [9, 23], every: 0.06, count: 300}
  - {id: east-5, kind: emitter, at: [100, 23], every: 0.06, count: 300, facing: left}
  - {id: spring-5, kind: spring, at: [60, 21], height: 3}
  - {id: floor-6, kind: platform, at: [0, 25], size: [110, 1]}
  - {id: west-6, kind: emitter, at: [11, 28], every: 0.06, count: 300}
  - {id: east-6, kind: emitter, at: [98, 28], every: 0.06, count: 300, facing: left}
  - {id: spring-6, kind: spring, at: [35, 26], height: 3}
  - {id: floor-7, kind: platform, at: [0, 30], size: [110, 1]}
  - {id: west-7, kind: emitter, at: [13, 33], every: 0.06, count: 300}
  - {id: east-7, kind: emitter, at: [96, 33], every: 0.06, count: 300, facing: left}
  - {id: spring-7, kind: spring, at: [52, 31], height: 3}
  - {id: floor-8, kind: platform, at: [0, 35], size: [110, 1]}
  - {id: west-8, kind: emitter, at: [15, 38], every: 0.06, count: 300}
  - {id: east-8, kind: emitter, at: [94, 38], every: 0.06, count: 300, facing: left}
  - {id: spring-8, kind: spring, at: [69, 36], height: 3}
  - {id: floor-9, kind: platform, at: [0, 40], size: [110, 1]}
  - {id: west-9, kind: emitter, at: [17, 43], every: 0.06, count: 300}
  - {id: east-9, kind: emitter, at: [92, 43], every: 0.06, count: 300, facing: left}
  - {id: spring-9, kind: spring, at: [44, 41], height: 3}
  - {id: floor-10, kind: platform, at: [0, 45], size: [110, 1]}
  - {id: west-10, kind: emitter, at: [19, 48], every: 0.06, count: 300}
  - {id: east-10, kind: emitter, at: [90, 48], every: 0.06, count: 300, facing: left}
  - {id: spring-10, kind: spring, at: [61, 46], height: 3}
  - {id: roof, kind: platform, at: [0, 50], size: [110, 1]}
  - {id: blue, kind: spawn, at: [3, 51], character: 1}
  - {id: orb, kind: goal, at: [104, 51]}
