import { bundleFor, type Bundle } from './bundle';
import { writerOf, type DeviceLog } from './device-log';
import { leadOf } from './facts';

/** About ten seconds of codes. Larger pictures are left to a file or a hub. */
export const MAX_PICTURE_BYTES = 50_000;

/**
 * The bundle to show as QR codes: what `peer` lacks, going by what it last said that it holds.
 * Before any device has answered, it is this device's own entries that the lead may lack.
 */
export function handOverBundle(log: DeviceLog, peer?: string): Promise<Bundle> {
  const { facts, heads, peers, pictures } = log.state;
  const sender = { from: writerOf(log.state), madeAt: log.self.now };
  if (peer && peers[peer])
    return bundleFor(log, peers[peer], sender, { maxPictureBytes: MAX_PICTURE_BYTES });
  const lead = leadOf(facts) ?? '';
  // The lead cannot know who is looking, so it only says what it holds.
  const theirs = lead === sender.from ? heads : (peers[lead]?.heads ?? {});
  return bundleFor(log, { heads: theirs, picturesTag: pictures }, sender, { only: sender.from });
}
