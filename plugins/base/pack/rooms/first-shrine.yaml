name: A Shrine
layout:
  - "#######"
  - "#1f2f3#"
  - "#.....#"
  - "+..a..+"
  - "#######"
# A gift that is listed twice is twice as likely.
legend:
  f: brazier
  a: {id: announcer, text: "Three gifts, and you may take one. Look before you step.", area: [[1, 2], [5, 3]]}
  # Fire, frost and gold.
  "1":
    id: altar
    gifts: [ember-charm, ember-charm, rime-charm, rime-charm, purse-charm, purse-charm, bellows-charm,
      salamander-charm, dragon-breath, snowman-charm, cold-snap, prism-charm, ember-cloak, brand, gift-of-might]
  # Venom, shadow and tempo.
  "2":
    id: altar
    gifts: [fang-charm, fang-charm, moth-charm, moth-charm, hourglass-charm, hourglass-charm, toadstone-charm,
      viper-spit, mask-charm, top-charm, scythe-charm, shadow-cloak, lantern, rune-robe, gift-of-grace]
  # Force, blood and pack.
  "3":
    id: altar
    gifts: [gale-charm, gale-charm, blood-charm, blood-charm, horn-charm, horn-charm, bull-charm, squall,
      garnet-charm, ward-charm, pipes-charm, collar-charm, thorn-mail, hook, gift-of-vigour]
