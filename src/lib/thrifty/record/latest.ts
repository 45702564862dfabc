import { preferredCopy } from '$lib/core/canonical';

export interface Ranked<Value> {
  rank: number;
  value: Value;
}

/** The edit of the highest rank. A tie goes by content, so that every device agrees. */
export function latestOf<Value>(edits: Ranked<Value>[]): Ranked<Value> | undefined {
  let latest: Ranked<Value> | undefined;
  for (const edit of edits) {
    const lead = edit.rank - (latest?.rank ?? -1);
    if (lead > 0 || (lead === 0 && preferredCopy(edit.value, latest?.value) === edit.value))
      latest = edit;
  }
  return latest;
}
