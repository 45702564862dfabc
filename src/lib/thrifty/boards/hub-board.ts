import * as v from 'valibot';
import { distinctBy } from '$lib/core/distinct';

/** Far above any real board, and small enough to keep a dozen of in localStorage. */
export const MOST_ROWS = 500;
const Text = v.pipe(v.string(), v.maxLength(240));

/** A board as the hub gives it. */
export const HubBoard = v.object({
  ruleset: Text,
  rows: v.pipe(
    v.array(
      v.object({
        place: v.number(),
        name: Text,
        score: v.number(),
        endedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(5000, 0))),
        venue: v.picklist(['booth', 'practice']),
        /** What its replay is fetched by. */
        ref: v.pipe(Text, v.regex(/^\w+$/))
      })
    ),
    v.maxLength(MOST_ROWS),
    v.check(distinctBy('ref'))
  )
});
export type HubBoard = v.InferOutput<typeof HubBoard>;
