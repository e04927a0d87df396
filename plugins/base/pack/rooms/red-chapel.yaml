name: The Red Chapel
depths: [7, 9]
weight: 7
layout:
  - "#######"
  - "#f_I_f#"
  - "+.___.+"
  - "#t_m_t#"
  - "#######"
legend:
  I: blood-font
  m: {id: wraith, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  f: brazier
  "_": {terrain: carpet}
  t: table
