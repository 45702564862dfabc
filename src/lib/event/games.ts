/** The games beside Thrifty, by the id that an event offers them under. */
export const OTHER_GAMES = {
  riskbag: {
    name: 'Risk Bag',
    path: '/riskbag/',
    icon: 'M9 7 7 3h10l-2 4q6 4 6 10 0 4-9 4t-9-4q0-6 6-10zM9 7h6'
  },
  quest: {
    name: 'Savings Quest',
    path: '/quest/',
    icon: 'M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM12 16V8l-3 3m3-3 3 3'
  }
} as const;

/** Savings Quest's products, to which an event may link. */
export const PRODUCT_NAMES = { sparplan: 'Sparplan', etf: 'ETF', bausparer: 'Bausparer' };
