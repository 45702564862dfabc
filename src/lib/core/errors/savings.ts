export const SAVINGS_SENTENCES = {};
