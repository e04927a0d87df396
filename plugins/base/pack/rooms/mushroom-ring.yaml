name: The Mushroom Ring
depths: [4, 6]
weight: 10
layout:
  - "  #######  "
  - " ##.p.p.## "
  - "##p.....p##"
  - "+....?.H..#"
  - "##p.....p##"
  - " ##.p.p.## "
  - "  #######  "
legend:
  p: {one_of: [puffball, {weight: 1}]}
  H: cap-healer
  "?": {one_of: [troll-draught, heart]}
