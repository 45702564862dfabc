export const REPLAY_SENTENCES = {};
