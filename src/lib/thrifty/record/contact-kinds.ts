import * as v from 'valibot';
import { Day } from '$lib/event/schema';
import { Time } from './entry';

/** Stands where a player's id would in each `contact` entry, so that one lookup finds them all. */
export const CONTACTS = 'contacts';

const Text = v.pipe(v.string(), v.maxLength(1000));

export const Details = v.object({
  contact: Text,
  consent: Text,
  agreedAt: v.optional(Time),
  marketing: v.optional(v.object({ wording: Text, at: Time })),
  ageGroup: Text
});

export const Sealed = v.object({
  to: v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/)),
  sealed: v.pipe(v.string(), v.maxLength(16_000), v.regex(/^[\w-]+$/))
});

export const CONTACT_KINDS = {
  contact: Sealed,
  /** `day` is given when the writer's clock had passed it. Otherwise the organiser asked for it. */
  deleteContacts: v.object({ day: v.optional(Day) })
};
