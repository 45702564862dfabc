import { onCommit } from './store';

/** Read `commits.count` in an effect, and it runs again whenever any window stores a run. */
export const commits = $state({ count: 0 });
onCommit(() => commits.count++);
