import * as v from 'valibot';

/** A board as the hub gives it. */
export const HubBoard = v.object({
  ruleset: v.string(),
  rows: v.array(
    v.object({
      place: v.number(),
      name: v.string(),
      score: v.number(),
      endedAt: v.number(),
      venue: v.picklist(['booth', 'practice']),
      /** What its replay is fetched by. */
      ref: v.pipe(v.string(), v.regex(/^\w+$/))
    })
  )
});
export type HubBoard = v.InferOutput<typeof HubBoard>;
