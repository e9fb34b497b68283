version: 1
name: Curtain Call
hint: The curtain needs three characters on their marks and a weight on the scale before yellow can take the bow.
size: [48, 22]

entities:
  - {id: blue, kind: spawn, at: [16, 7], character: 1}
  - {id: orange, kind: spawn, at: [18, 7], character: 2}
  - {id: purple, kind: spawn, at: [20, 7], character: 3}
  - {id: yellow, kind: spawn, at: [22, 7], character: 4}

  # Blue's mark runs the gondola, and puts a head just where orange needs one.
  - {id: west-boards, kind: platform, at: [0, 6], size: [11, 1]}
  - {id: wings, kind: platform, at: [0, 7], size: [5, 4]}
  - {id: footlight, kind: button, at: [5, 7], size: [1.5, 0.25]}

  # Orange opens the trapdoor on the way to the second mark.
  - {id: fly-ladder, kind: ladder, at: [0, 11], size: [1, 5]}
  - {id: fly-plank, kind: platform, at: [1, 15.75], size: [1, 0.25], one_way: true}
  - {id: fly-loft, kind: platform, at: [2, 15], size: [5, 1]}
  - {id: trap-lever, kind: lever, at: [3, 16]}
  - {id: gondola, kind: mover, at: [7, 15.5], size: [4, 0.5], path: [[11, 0]], speed: 4, when: [footlight]}
  - {id: royal-box, kind: platform, at: [22, 15], size: [5, 1]}
  - {id: spotlight, kind: button, at: [24, 16], size: [2, 0.25]}
  - {id: box-wall, kind: platform, at: [27, 15], size: [1, 6]}

  # Purple works below the stage. The scale is in spikes, so only the crate can hold it.
  - {id: trapdoor, kind: pillar, at: [11, 6], size: [3, 1], move: [-3, 0], when: [trap-lever]}
  - {id: west-footing, kind: platform, at: [0, 0], size: [9, 6]}
  - {id: west-cellar, kind: platform, at: [9, 0], size: [19, 2]}
  - {id: sandbag, kind: crate, at: [18, 2]}
  - {id: socket, kind: platform, at: [28, 0], size: [1, 1]}
  - {id: socket-spikes, kind: spikes, at: [28, 1], size: [1, 0.5]}
  - {id: scale, kind: button, at: [28, 1]}
  - {id: east-cellar, kind: platform, at: [29, 0], size: [11, 2]}
  - {id: prompt-step, kind: platform, at: [34, 2], size: [6, 1]}
  - {id: prompt, kind: button, at: [37, 3], size: [2, 0.25]}
  - {id: east-footing, kind: platform, at: [40, 0], size: [8, 6]}

  # Yellow leaps the orchestra pit.
  - {id: east-boards, kind: platform, at: [14, 6], size: [34, 1]}
  - {id: springboard, kind: spring, at: [30, 7], height: 7.5}
  - {id: orchestra, kind: spikes, at: [32, 7], size: [2, 0.5]}
  - {id: stage, kind: platform, at: [34, 7], size: [14, 5]}
  - {id: curtain, kind: pillar, at: [40, 12], size: [1, 5], move: [0, 5], speed: 4, when: [footlight, spotlight, prompt, scale], needs: all}
  - {id: proscenium, kind: platform, at: [39, 17], size: [9, 4]}
  - {id: podium, kind: platform, at: [44, 12], size: [4, 1]}
  - {id: orb, kind: goal, at: [45.5, 13.5]}
  - {id: roof, kind: platform, at: [0, 21], size: [48, 1]}
