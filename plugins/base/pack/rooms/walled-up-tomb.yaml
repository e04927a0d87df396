name: The Walled-up Tomb
depths: [7, 9]
weight: 9
layout:
  - "#######"
  - "#u_m_u#"
  - "+.___.+"
  - "#u___u#"
  - "###S###"
  - "  #?#  "
  - "  ###  "
legend:
  S: secret-door
  m: {one_of: [shield-skeleton, wraith]}
  "?": [{id: coins, amount: [8, 14]}, {one_of: [storm-scroll, troll-draught]}]
  u: urn
  "_": {terrain: carpet}
