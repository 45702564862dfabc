import { BOOTH_SENTENCES } from './booth.ts';
import { CONTACT_SENTENCES } from './contacts.ts';
import { explainWith } from './explain-with.ts';
import { FILE_SENTENCES } from './files.ts';
import { HUB_SENTENCES } from './hub.ts';
import { PUBLISH_SENTENCES } from './publish.ts';
import { REPLAY_SENTENCES } from './replays.ts';
import { RISK_BAG_SENTENCES } from './riskbag.ts';
import { SAVINGS_SENTENCES } from './savings.ts';

/** Each error code that a page can show, with its whole sentence. None is built from another. */
export const PAGE_SENTENCES = {
  ...BOOTH_SENTENCES,
  ...CONTACT_SENTENCES,
  ...FILE_SENTENCES,
  ...HUB_SENTENCES,
  ...PUBLISH_SENTENCES,
  ...REPLAY_SENTENCES,
  ...RISK_BAG_SENTENCES,
  ...SAVINGS_SENTENCES
};

/** The sentence to show for a problem, or for anything that was caught. */
export const explain = explainWith(PAGE_SENTENCES);
