import { explainWith, unexpected } from '$lib/core/errors/explain-with';
import { FILE_SENTENCES } from '$lib/core/errors/files';
import { SAVINGS_SENTENCES } from '$lib/core/errors/savings';

export const explain = explainWith({ unexpected, ...FILE_SENTENCES, ...SAVINGS_SENTENCES });
