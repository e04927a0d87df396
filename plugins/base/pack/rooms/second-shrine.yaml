name: A Shrine
layout:
  - "#######"
  - "#1f2f3#"
  - "#.....#"
  - "+..a..#"
  - "####+##"
legend:
  f: crystal
  a: {id: announcer, text: "Three gifts, and you may take one. Look before you step.", area: [[1, 2], [5, 3]]}
  # Fire, frost and gold.
  "1":
    id: altar
    gifts: [ember-charm, rime-charm, purse-charm, wildfire-charm, icicle-charm, scales-charm, bellows-charm,
      salamander-charm, dragon-breath, snowman-charm, cold-snap, prism-charm, ember-cloak, brand, gift-of-might]
  # Venom, shadow and tempo.
  "2":
    id: altar
    gifts: [fang-charm, moth-charm, hourglass-charm, nightshade-charm, owl-charm, chalice-charm, toadstone-charm,
      viper-spit, mask-charm, top-charm, scythe-charm, shadow-cloak, lantern, rune-robe, gift-of-grace]
  # Force, blood and pack.
  "3":
    id: altar
    gifts: [gale-charm, blood-charm, horn-charm, millstone-charm, maul, leech-blade, bull-charm, squall,
      garnet-charm, ward-charm, pipes-charm, collar-charm, thorn-mail, hook, gift-of-vigour]
