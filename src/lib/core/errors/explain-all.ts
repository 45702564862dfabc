// For the command and the hub. A page leaves out the sentences that it can never show.
import { COMMAND_SENTENCES } from './command.ts';
import { PAGE_SENTENCES } from './explain.ts';
import { explainWith } from './explain-with.ts';

export const SENTENCES = { ...PAGE_SENTENCES, ...COMMAND_SENTENCES };

export const explain = explainWith(SENTENCES);
