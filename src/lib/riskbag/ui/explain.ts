import { explainWith } from '$lib/core/errors/explain-with';
import { FILE_SENTENCES } from '$lib/core/errors/files';
import { HUB_SENTENCES } from '$lib/core/errors/hub';
import { RISK_BAG_SENTENCES } from '$lib/core/errors/riskbag';

export const explain = explainWith({
  ...FILE_SENTENCES,
  ...HUB_SENTENCES,
  ...RISK_BAG_SENTENCES
});
