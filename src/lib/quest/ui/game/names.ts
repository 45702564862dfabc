// The names of zones and creatures, each in the order of their art.

export const zoneName = (zone: number): string =>
  [
    'Penny Meadow',
    'Bargain Woods',
    'Subscription Swamp',
    'Pay-Later Coast',
    'Overdraft Peaks',
    'Fee Caverns',
    'Inflation Dunes',
    'Hype Heights',
    'Compound Citadel'
  ][zone];

export const bossName = (stage: number): string =>
  [
    'King Splurge',
    'The Impulse Imp',
    'Snackshroom',
    'Latte Drake',
    /* @wc-include */ 'Two-for-One',
    'The Mystery Box',
    'Flash Sale Phantom',
    'Old Clutter',
    'The Free Trial',
    'Auto-Renew Ooze',
    'Forgotten Gym Ghost',
    'Count Smallprint',
    'Captain Instalment',
    'The Late Fee',
    'Sandcastle Debt',
    'The Loan Serpent',
    'Minus the Cold',
    'The Snowball',
    'Frozen Card',
    'Avalanche Wyrm',
    'Hidden Charge',
    'Lord Commission',
    'The Toll Chest',
    'Two Percent',
    'The Swelling One',
    'Shrinkflator',
    'Mirage of More',
    'Price Blaze',
    'The Hot Tip',
    'The Great Bubble',
    'Sure Thing',
    'Panic Seller',
    'Lifestyle Creep',
    'Sir Someday',
    'Baron Envy',
    'Impatience Itself'
  ][stage];

function kindName(kind: number): string {
  // @wc-context: creature
  return ['Slime', 'Bat', 'Shroom', 'Imp', 'Ghost', 'Mimic', 'Golem', 'Drake'][kind];
}

/** Hundreds of names come from one pattern, so a translated trait must fit a creature of any gender. */
function creatureName(trait: string, kind: number): string {
  // @wc-context: a creature's trait, then its kind
  return /* @wc-include */ `${trait} ${kindName(kind)}`;
}

export function minionName(zone: number, kind: number, isChampion: boolean): string {
  // @wc-context: trait of any creature
  const trait = ['Meadow', 'Bramble', 'Venom', 'Tide', 'Frost', 'Cave', 'Ember', 'Cloud', 'Storm'][
    zone
  ];
  return isChampion ? `Great ${trait} ${kindName(kind)}` : creatureName(trait, kind);
}

export function companionName(breed: number, kind: number): string {
  // @wc-context: trait of any creature
  const trait = [
    'Mint',
    'Peach',
    'Sky',
    'Lilac',
    'Honey',
    'Cherry',
    'Moss',
    'Snow',
    'Copper',
    'Indigo',
    'Lime',
    'Rose',
    'Slate',
    'Lagoon',
    'Plum',
    'Golden'
  ][breed];
  return creatureName(trait, kind);
}
