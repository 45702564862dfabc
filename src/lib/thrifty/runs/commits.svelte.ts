import { onCommit } from './database';

/** Read `commits.count` in an effect, and it runs again whenever any window stores anything. */
export const commits = $state({ count: 0 });
onCommit(() => commits.count++);
