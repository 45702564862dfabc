import * as v from 'valibot';
import { fail } from '$lib/core/errors/error';
import { damagedAt } from '$lib/core/stored-file';
import type { BoothEvent } from '$lib/event/schema';
import { readEventFile } from '$lib/thrifty/record/files';
import { DrawnPictures } from './pictures';

const Extras = v.object({ drawn: v.optional(DrawnPictures) });

/** The event in a pack, or in a backup, with any icons and preview that were drawn for it. */
export function readPack(text: string): { event: BoothEvent; drawn?: DrawnPictures } {
  const event = readEventFile(text).event ?? fail('publish.noEvent');
  const extras = v.safeParse(Extras, JSON.parse(text), { abortEarly: true });
  if (!extras.success) throw damagedAt(v.getDotPath(extras.issues[0]));
  return { event, drawn: extras.output.drawn };
}
