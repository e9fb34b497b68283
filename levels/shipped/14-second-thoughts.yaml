version: 2
name: Second Thoughts
hint: The bridge hears the button two seconds late, and the far door opens only while the two disagree.
size: [40, 20]
look: workshop

entities:
  # Blue has one button, and a locked orb.
  - {id: floor, kind: platform, at: [0, 0], size: [40, 2]}
  - {id: blue, kind: spawn, at: [9, 2], character: 1}
  - {id: plate, kind: button, at: [3, 2], size: [2, 0.25]}
  - {id: plinth, kind: platform, at: [33, 2], size: [7, 0.5]}
  - {id: orb, kind: goal, at: [36, 3], when: [memory]}

  # The chips sit in the deck, under what they drive.
  - {id: deck, kind: platform, at: [0, 6], size: [40, 4]}
  - {id: late, kind: logic, at: [14, 7.5], when: [plate], delay: 2}
  - {id: disagree, kind: logic, at: [22, 7.5], when: [plate, late], needs: one}
  - {id: memory, kind: logic, at: [33, 7.5], when: [bell], latch: true}

  - {id: west-bank, kind: platform, at: [0, 10], size: [12, 2]}
  - {id: orange, kind: spawn, at: [2, 12], character: 2}
  - {id: near-door, kind: pillar, at: [7, 12], size: [1, 3], move: [0, -3], when: [plate]}
  - {id: near-lintel, kind: platform, at: [6, 15], size: [3, 4]}

  # The bridge ends at the door, so there is nowhere else to wait for it.
  - {id: pit-spikes, kind: spikes, at: [12, 10], size: [14, 0.5]}
  - {id: bridge, kind: pillar, at: [12, 9.5], size: [14, 0.5], move: [0, 2], when: [late]}
  - {id: far-door, kind: pillar, at: [26, 12], size: [1, 3], move: [0, -3], when: [disagree]}
  - {id: far-lintel, kind: platform, at: [25, 15], size: [3, 4]}

  # Nobody can stay in the bell, so a latch remembers it.
  - {id: east-bank, kind: platform, at: [26, 10], size: [14, 2]}
  - {id: bell, kind: zone, at: [32.5, 14.5], size: [2, 2]}
  - {id: roof, kind: platform, at: [0, 19], size: [40, 1]}
