name: Ink
reacts: {to: heat, becomes: crust}
