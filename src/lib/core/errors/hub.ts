export const HUB_SENTENCES = {};
