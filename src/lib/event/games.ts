/** The games beside Thrifty, by the id that an event offers them under. */
export const OTHER_GAMES = {
  riskbag: {
    name: /* @wc-ignore */ 'Risk Bag',
    path: '/riskbag/',
    get pitch(): string {
      return 'Draw from the bag and push your luck, or stop while you are ahead.';
    }
  },
  quest: {
    name: /* @wc-ignore */ 'Savings Quest',
    path: '/quest/',
    get pitch(): string {
      return 'Your hero grows stronger as your savings grow.';
    }
  }
} as const;

export type OtherGame = keyof typeof OTHER_GAMES;

/** Savings Quest's products, to which an event may link. */
export const productNames = (): Record<'sparplan' | 'etf' | 'bausparer', string> => ({
  sparplan: 'Sparplan',
  etf: 'ETF',
  bausparer: 'Bausparer'
});
