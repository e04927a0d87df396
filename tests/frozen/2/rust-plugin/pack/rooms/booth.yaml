layout:
  - "##+##"
  - "#...#"
  - "#.c.#"
  - "#####"
legend: {c: collar}
