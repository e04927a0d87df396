name: Ring of Revival
description: While you wear it, it saves you from one death, and leaves you half your health.
tags: [ring]
depths: [4, 99]
weight: 1
carry: slot
equip: ring
behaviours: [revival]
