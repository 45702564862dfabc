import * as v from 'valibot';
import { tidyName } from '$lib/core/names';
import { bareCode } from '$lib/core/digits';
import { ITEMS } from './items';
import { BOT_STYLES } from './match';
import type { Member } from './members';
import { MATERIALS } from './pieces';
import type { MatchView } from './view';

// What a phone and the hub say to each other about a room.

export const ROOM_CODE_LENGTH = 5;

export interface RoomView {
  code: string;
  /** Rises with every change, so that a late copy can be ignored. */
  version: number;
  /** The version of the rules for every match in this room. */
  rulesVersion: number;
  /** The hub's clock. */
  now: number;
  /** Null once this person has left or been removed. */
  you: string | null;
  members: Member[];
  overclock: boolean;
  matchId: string;
  /** The match being played, or the last one. */
  view: MatchView | null;
}

const text = (max: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(max));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** With no code it opens a room. With no name it only takes back the seat that `secret` holds. */
export const JoinRequest = v.object({
  code: v.optional(v.pipe(text(40), v.transform(bareCode))),
  secret: v.pipe(text(128), v.minLength(16)),
  name: v.optional(v.pipe(text(1000), v.transform(tidyName))),
  /** The newest version of the rules that the app has. */
  rulesVersion: v.optional(v.pipe(Count, v.minValue(1)), 1)
});

const Move = v.variant('type', [
  v.object({ type: v.picklist(['draw', 'pass', 'leaveMarket', 'quit', 'return']) }),
  v.object({ type: v.literal('use'), item: v.picklist(ITEMS), target: v.optional(Count) }),
  v.object({ type: v.literal('buy'), item: v.picklist(ITEMS) }),
  v.object({
    type: v.literal('trade'),
    give: v.object({ pcb: Count, blueprint: Count, battery: Count }),
    get: v.picklist(MATERIALS)
  })
]);

export const RoomAction = v.variant('type', [
  v.object({ type: v.literal('move'), move: Move, cue: Count }),
  v.object({ type: v.literal('ready'), isReady: v.boolean() }),
  v.object({ type: v.literal('addBot'), bot: v.picklist(BOT_STYLES) }),
  v.object({ type: v.literal('remove'), id: text(64) }),
  v.object({ type: v.literal('overclock'), overclock: v.boolean() }),
  v.object({ type: v.literal('skip') }),
  v.object({ type: v.literal('leave') })
]);
export type RoomAction = v.InferOutput<typeof RoomAction>;
