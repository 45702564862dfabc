export const FILE_SENTENCES = {};
