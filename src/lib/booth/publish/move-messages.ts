// What the old and the new address say to each other when the lead device moves. See docs/publish.md.
import * as v from 'valibot';
import { LIMITS } from '$lib/event/schema';
import { SecretKeys } from '$lib/thrifty/contacts/keys';
import { Id } from '$lib/thrifty/record/entry';

/** The admin at the new address is opened with this, so that it asks its opener for the event. */
export const MOVE_HASH = '#move';

const version = v.literal(1);

const MoveMessage = v.variant('type', [
  /** From the new address, with the event that is built into it. */
  v.object({ version, type: v.literal('ready'), eventId: v.string() }),
  /** From the old address: its record, and what makes it the device that it is. */
  v.object({
    version,
    type: v.literal('event'),
    backup: v.string(),
    secret: Id,
    secretKeys: SecretKeys,
    deviceId: Id,
    deviceName: v.pipe(v.string(), v.maxLength(LIMITS.name))
  }),
  v.object({ version, type: v.literal('stored') }),
  v.object({ version, type: v.literal('refused'), reason: v.string() })
]);
export type MoveMessage = v.InferOutput<typeof MoveMessage>;

/** The message in `event`, if it came from the window `sender` and is one of ours. */
export function messageFrom(sender: Window, event: MessageEvent): MoveMessage | undefined {
  const parsed = event.source === sender ? v.safeParse(MoveMessage, event.data) : undefined;
  return parsed?.success ? parsed.output : undefined;
}
