/** The games beside Thrifty, by the id that an event offers them under. */
export const OTHER_GAMES = {
  riskbag: {
    name: 'Risk Bag',
    path: '/riskbag/',
    pitch: 'Draw from the bag and push your luck, or stop while you are ahead.'
  },
  quest: {
    name: 'Savings Quest',
    path: '/quest/',
    pitch: 'Your hero grows stronger as your savings grow.'
  }
} as const;

export type OtherGame = keyof typeof OTHER_GAMES;

/** Savings Quest's products, to which an event may link. */
export const PRODUCT_NAMES = { sparplan: 'Sparplan', etf: 'ETF', bausparer: 'Bausparer' };
