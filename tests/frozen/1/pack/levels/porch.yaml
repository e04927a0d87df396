name: the Porch
tileset: marble
layout:
  - "######"
  - "#@t.>#"
  - "######"
legend: {t: token}
