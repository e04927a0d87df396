name: the Study
tileset: marble
layout:
  - "##########"
  - "#@qip..s>#"
  - "##########"
legend: {q: quill, i: inkpot, p: plaque, s: scribe}
