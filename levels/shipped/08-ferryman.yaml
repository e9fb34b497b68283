version: 2
name: Ferryman
hint: The ferry moves only while the wheel is held, so stop it under the gantry while orange pulls the lever with E.
size: [48, 18]
look: workshop

entities:
  - {id: west-quay, kind: platform, at: [0, 0], size: [8, 4]}
  - {id: blue, kind: spawn, at: [2, 4], character: 1}
  - {id: orange, kind: spawn, at: [6, 4], character: 2}
  - {id: wheelhouse-ladder, kind: ladder, at: [4, 4], size: [1, 5]}
  - {id: wheelhouse, kind: platform, at: [0, 8], size: [3, 1]}
  - {id: wheelhouse-plank, kind: platform, at: [3, 8.75], size: [1, 0.25], one_way: true}
  - {id: wheel, kind: button, at: [0.5, 9], size: [2, 0.25]}

  - {id: lake, kind: platform, at: [8, 0], size: [32, 1]}
  - {id: lake-spikes, kind: spikes, at: [8, 1], size: [32, 0.5]}
  - {id: ferry, kind: mover, at: [8, 3.5], size: [4, 0.5], path: [[28, 0]], speed: 4, when: [wheel]}

  # A parked ferry is a stepping stone to the gantry, but not over the second half of the lake as well.
  - {id: gantry, kind: platform, at: [20, 6.25], size: [4, 0.25], one_way: true}
  - {id: gantry-ladder, kind: ladder, at: [22, 6.5], size: [1, 4.5]}
  - {id: loft-plank, kind: platform, at: [23, 10.75], size: [1, 0.25], one_way: true}
  - {id: lever-loft, kind: platform, at: [24, 10], size: [4, 1]}
  - {id: sluice-lever, kind: lever, at: [25.5, 11]}
  - {id: sluice, kind: pillar, at: [28.5, 1], size: [1, 5.5], move: [0, 5.5], when: [sluice-lever]}
  - {id: sluice-tower, kind: platform, at: [28, 6.5], size: [2, 10.5]}

  - {id: east-quay, kind: platform, at: [40, 0], size: [8, 4]}
  - {id: plinth, kind: platform, at: [44, 4], size: [4, 1]}
  - {id: orb, kind: goal, at: [45.5, 5.5]}

  - {id: roof, kind: platform, at: [0, 17], size: [48, 1]}
  - {id: cave-mouth, kind: platform, at: [30, 9], size: [6, 8]}
  - {id: cave-roof, kind: platform, at: [36, 12], size: [12, 5]}
  - {id: wheelhouse-roof, kind: platform, at: [0, 13], size: [6, 4]}
