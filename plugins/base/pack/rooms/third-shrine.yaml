name: A Shrine
layout:
  - "#######"
  - "#1f2f3#"
  - "+.....+"
  - "#f.a.f#"
  - "#######"
# A gift that is listed twice is twice as likely.
legend:
  f: statue
  a: {id: announcer, text: "Three gifts, and you may take one. Look before you step.", area: [[1, 2], [5, 3]]}
  # Fire, frost and gold.
  "1":
    id: altar
    gifts: [ember-charm, wildfire-charm, rime-charm, icicle-charm, purse-charm, scales-charm, bellows-charm,
      salamander-charm, dragon-breath, snowman-charm, cold-snap, prism-charm, ember-cloak, brand, gift-of-might]
  # Venom, shadow and tempo.
  "2":
    id: altar
    gifts: [nightshade-charm, nightshade-charm, owl-charm, owl-charm, chalice-charm, chalice-charm, toadstone-charm,
      viper-spit, mask-charm, top-charm, scythe-charm, shadow-cloak, lantern, rune-robe, gift-of-grace]
  # Force, blood and pack.
  "3":
    id: altar
    gifts: [gale-charm, millstone-charm, maul, maul, leech-blade, leech-blade, bull-charm, squall,
      garnet-charm, ward-charm, blood-charm, collar-charm, thorn-mail, hook, gift-of-vigour]
