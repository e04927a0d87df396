extends: cloak
needs: [toll]
name: Fine Cloak
without: [depths]
extra_triggers: {when: equipped, do: {say: It swirls.}}
add:
  behaviours: [{id: gear, armour: 1}]
  immune: [frost]
  reacts: [{to: sun, say: It fades.}]
  regions: [orchard]
  tags: [fine]
  triggers: [{when: taken, do: {say: It is soft.}}]
  extra_triggers: [{when: dropped, do: {say: It crumples.}}]
  verbs: [flaps]
