// A device that is still on version 1, where a run's most edited copy wins.
import { erased } from '$lib/thrifty/boards/run';
import { oldBackup } from '$tests/support/event-devices';

function mergedCopies(ours, theirs) {
  if (!ours || theirs.run.erased) return theirs;
  if (ours.run.erased) return ours;
  const run = { ...ours.run, revisions: { ...ours.run.revisions } };
  for (const field of ['name', 'hidden', 'staff']) {
    if (theirs.run.revisions[field] <= run.revisions[field]) continue;
    run[field] = theirs.run[field];
    run.revisions[field] = theirs.run.revisions[field];
  }
  return { ...ours, run };
}

export class OldStorage {
  records = new Map();
  devices = [];

  constructor(
    { deviceId, name },
    public event
  ) {
    this.devices.push({ id: deviceId, name });
  }

  edit(id, field, value) {
    const { run, replay } = this.records.get(id);
    const revisions = { ...run.revisions, [field]: run.revisions[field] + 1 };
    this.records.set(id, { run: { ...run, [field]: value, revisions }, replay });
  }

  erase(id) {
    this.records.set(id, erased(this.records.get(id).run));
  }

  takeFrom(other) {
    for (const [id, record] of other.records)
      this.records.set(id, mergedCopies(this.records.get(id), record));
    if (!this.devices.includes(other.devices[0])) this.devices.push(other.devices[0]);
  }

  contents() {
    return { event: this.event, devices: this.devices, records: [...this.records.values()] };
  }

  backup(madeAt) {
    return oldBackup({ ...this.contents(), madeAt });
  }
}
