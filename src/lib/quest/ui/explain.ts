import { explainWith } from '$lib/core/errors/explain-with';
import { FILE_SENTENCES } from '$lib/core/errors/files';
import { SAVINGS_SENTENCES } from '$lib/core/errors/savings';

export const explain = explainWith({ ...FILE_SENTENCES, ...SAVINGS_SENTENCES });
