import { onCommit } from './database';

/**
 * Read `commits.count` in an effect, and it runs again whenever any window stores anything. Read
 * `commits.ofRuns`, and it does so only when a run has changed.
 */
export const commits = $state({ count: 0, ofRuns: 0 });
onCommit((hasRuns) => {
  commits.count++;
  if (hasRuns) commits.ofRuns++;
});
