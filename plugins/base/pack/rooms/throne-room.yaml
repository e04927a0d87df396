name: The Throne Room
layout:
  - "#############"
  - "#111##C##111#"
  - "#1222#D#2221#"
  - "#12...K...21#"
  - "#12...,...21#"
  - "#12L..,..L21#"
  - "#12...,...21#"
  - "#1222.,.2221#"
  - "#1111F,.1111#"
  - "######d######"
  - "     #+#     "
legend:
  D: great-door
  d: lair-door
  K: hollow-king
  C: crown
  L: soul-lamp
  F: fountain
  ",": {terrain: carpet}
  "1": failing-floor
  "2": {id: failing-floor, with: {variables: {holds: 10}}}
