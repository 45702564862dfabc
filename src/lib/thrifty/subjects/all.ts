// Only the build and the tests import this. A browser fetches one subject, as JSON.
import type { SubjectId } from '$lib/core/subject-ids';
import { FLAT } from './flat';
import type { Subject } from './subject';
import { TEEN } from './teen';

export const SUBJECTS: Record<Exclude<SubjectId, 'esports'>, Subject> = { flat: FLAT, teen: TEEN };
