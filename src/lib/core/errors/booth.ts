export const BOOTH_SENTENCES = {};
