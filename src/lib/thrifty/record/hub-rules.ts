import { problem, type Problem } from '$lib/core/errors/error';
import type { CheckedBundle } from './bundle';
import { actsOfLeads, appointmentId } from './derive-results';
import { writerOf } from './device-log';
import { countIn } from './entry';
import { entriesOf } from './kinds';
import type { Log } from './log';

/** Why a hub does not take a bundle from a paired device, or undefined if it does. */
export async function whyNotFromDevice(
  log: Log,
  bundle: CheckedBundle,
  secret: string
): Promise<Problem | undefined> {
  const own = writerOf({ secret });
  if (bundle.from !== own || bundle.entries.some(({ writer }) => writer !== own))
    return problem('hub.notOwnLog');

  const added = bundle.entries.filter(({ number }) => number > countIn(log.state.heads, own));
  const { lead } = log.state.facts;
  const appointments = entriesOf('lead', added);
  if (appointments.length > 0 && lead && lead.device !== own)
    return problem('hub.leadNeedsOrganiser');

  // A lead that has since been replaced may still send its closing, which is shown as a conflict.
  const acts = actsOfLeads(added);
  if (acts.length === 0) return undefined;
  const held = [...entriesOf('lead', await log.general()), ...appointments]
    .filter(({ data }) => data.device === own)
    .map(appointmentId);
  const isAllowed = acts.every(({ data }) => held.includes(data.under) || (!data.under && !lead));
  return isAllowed ? undefined : problem('hub.notLead');
}
