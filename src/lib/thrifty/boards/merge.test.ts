import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runOf } from '$tests/support/records';
import { erased, mergeRecords } from './merge';
import { edited } from './run';

const played = { run: runOf({ score: 900 }), replay: 'moves' };
const withRun = (run) => ({ ...played, run });
const details = (contact) => ({ contact, consent: 'Yes', ageGroup: '' });

const change = fc.oneof(
  fc
    .constantFrom('Ann', 'Bo', '')
    .map((name) => (copy) => ({ ...copy, run: edited(copy.run, 'name', name) })),
  fc
    .constantFrom('hidden', 'staff')
    .map((flag) => (copy) => ({ ...copy, run: edited(copy.run, flag, !copy.run[flag]) })),
  fc
    .constantFrom('a@example.org', 'b@example.org')
    .map((contact) => (copy) => ({ ...copy, details: details(contact) })),
  fc.nat(2).map((pauses) => (copy) => ({ ...copy, run: { ...copy.run, pauses } }))
);
const copy = fc.oneof(
  {
    weight: 8,
    arbitrary: fc
      .array(change)
      .map((changes) => changes.reduce((record, apply) => apply(record), played))
  },
  { weight: 1, arbitrary: fc.constant(erased(played.run)) }
);

test('copies merge to the same run in any order, and merging again changes nothing', () => {
  const property = fc.property(copy, copy, copy, (a, b, c) => {
    const merged = mergeRecords(mergeRecords(a, b), c);
    expect(mergeRecords(c, mergeRecords(b, a))).toEqual(merged);
    expect(mergeRecords(a, mergeRecords(c, b))).toEqual(merged);
    expect(mergeRecords(merged, b)).toEqual(merged);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a rename on one device and a hide on another both hold, and a restore beats the hide', () => {
  const hidden = edited(played.run, 'hidden', true);
  const merged = mergeRecords(withRun(edited(played.run, 'name', 'Ann')), withRun(hidden));
  expect(merged.run).toMatchObject({ name: 'Ann', hidden: true });
  expect(mergeRecords(merged, withRun(edited(hidden, 'hidden', false))).run).toMatchObject({
    name: 'Ann',
    hidden: false
  });
});

test('an erasure wins over any edit, and leaves nothing about the player', () => {
  const busy = {
    ...withRun(edited(played.run, 'name', 'Ann', 50)),
    details: details('ann@example.org')
  };
  const merged = mergeRecords(busy, erased(played.run));
  expect(merged.run.erased).toBe(true);
  expect(JSON.stringify(merged)).not.toMatch(/Ann|example|moves|900/);
});
