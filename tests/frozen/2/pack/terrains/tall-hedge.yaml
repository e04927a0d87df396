extends: hedge
name: Tall Hedge
without: [opaque]
add: {blocks: [flier], cures: [dull], joins: [hedge], reacts: [{to: sun, gone: true}]}
