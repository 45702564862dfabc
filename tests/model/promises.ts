// One check for each of the record's promises. docs/event-record.md states them.
import { isDeepStrictEqual } from 'node:util';
import { shuffle } from '$lib/core/random';
import { awardsOf } from '$lib/thrifty/record/awards';
import { store } from '$lib/thrifty/record/log';
import { Device, MINUTE } from '$tests/support/event-devices';
import {
  isAttempt,
  lineAmong,
  playerNamed,
  playersOf,
  prizesInSettings,
  winnersAmong,
  wouldPlace
} from './count';
import { hasAll, heldBy, latestAmong } from './ledger';

export const PROMISES = {
  right: 'Right, or warned',
  quiet: 'No false alarm',
  order: 'Order does not matter',
  later: 'The later edit wins',
  erased: 'Erased stays erased',
  whole: 'All or nothing'
};

export class BrokenPromise extends Error {
  constructor(
    readonly promise: string,
    detail: string
  ) {
    super(`${promise}: ${detail}`);
  }
}

export function demand(isKept, promise, detail, ...shown) {
  if (!isKept) throw new BrokenPromise(PROMISES[promise], `${detail} ${JSON.stringify(shown)}`);
}

export const PRIZE_IDS = ['main', 'day', 'hour'];

const RUNS_MAY_BE_MISSING = ['notFinished', 'missing', 'notCheckedIn'];
const isUnnamed = ({ device }) => device?.startsWith('Device ');

/** The games as they were played, with the edits that `checkEdits` vouches for. */
function runsOn({ ledger }, device) {
  return device.runs.map(({ id, name, hidden, staff, counts, erased, isUnfinished }) => ({
    ...ledger.games.get(id).run,
    ...{ name, hidden, staff, counts, erased, isUnfinished }
  }));
}

/** Whether the lead trusts a finish that has been lost or undone, in a way that it cannot know of. */
function isBeyondKnowing({ ledger }, lead, { device, known }) {
  const leadKnows = ledger.knownBy(heldBy(lead));
  const isResumed = [...known].some((deed) => deed.type === 'resume' && !leadKnows.has(deed));
  return device.wasRolledBack || device.wasClockSet || isResumed;
}

const runIdsOf = (awards) => awards.map(({ runId }) => runId);
const placesOf = (awards) => runIdsOf(awards.filter(({ place }) => place));

/** The runs that hold another prize. `checkClosing` and `checkFollowUp` vouch for each step to them. */
function heldElsewhere({ facts }, prize) {
  const others = Object.keys(facts.results).filter((id) => id !== prize);
  const held = others.flatMap((id) => runIdsOf(awardsOf(facts.results[id]).current));
  return facts.event.settings.onePrizeEach === false ? [] : held;
}

/** The runs that were disqualified from any prize, straight from what the organiser said. */
const thrownOut = (results) =>
  Object.values(results)
    .flatMap(({ followUps = [] }) => followUps)
    .filter(({ status }) => status === 'disqualified')
    .map(({ run }) => run);

/** Call it with the result that `lead` has just closed the prize `id` with. */
export function checkClosing(scenario, lead, id, result, hasHeardAll) {
  const { winners, drawn, tickets, warnings, entrants, holders } = result;
  const prizes = prizesInSettings(lead.facts.event.settings);
  const prize = prizes.find((one) => one.id === id);
  const runs = runsOn(scenario, lead);
  const held = heldElsewhere(lead, id);
  const out = [...held, ...thrownOut(lead.facts.results)];
  const line = lineAmong(runs, prize, out);
  const counted = line.slice(0, prize.places);
  demand(`${winners}` === `${counted}`, 'right', 'other winners than the count', winners, counted);
  demand(`${entrants}` === `${line}`, 'right', 'another line than the count', entrants, line);
  demand(`${holders}` === `${held.sort()}`, 'right', 'other holders', holders, held);
  const inDraw = prize.draw ? line.slice(prize.places) : [];
  const isFair = tickets === inDraw.length && (tickets ? inDraw.includes(drawn) : drawn === null);
  demand(isFair, 'right', 'the draw', drawn, inDraw);

  const listed = warnings.filter(({ code }) => code === 'uncounted');
  const wrongClocks = lead.facts.devices
    .filter(({ aheadMs }) => Math.abs(aheadMs) > 10 * MINUTE)
    .map(({ deviceId }) => deviceId);
  const placing = wouldPlace(runs, prize, out, { prizes, wrongClocks });
  demand(listed.length >= placing.length, 'right', 'a run would have placed', placing);
  demand(listed.length <= placing.length, 'quiet', 'no such run would have placed', listed);

  const named = warnings.filter(({ code }) => RUNS_MAY_BE_MISSING.includes(code));
  for (const game of scenario.survivingGames()) {
    const { run, device } = game;
    const here = lead.runWith(run.id);
    const isHere = here && (!here.isUnfinished || run.isUnfinished);
    if (isHere || !isAttempt(run, prize)) continue;
    // Closing asks whether a device is absent from its list, and the organiser knows.
    const isListed = lead.entries.some(({ data }) => data?.deviceId === device.deviceId);
    if (!hasHeardAll && (!isListed || isBeyondKnowing(scenario, lead, game))) continue;
    const isNamed = named.some((warning) => warning.device === device.name || isUnnamed(warning));
    demand(isNamed, 'right', `a run from ${device.name} is missing`, run.id, warnings);
  }
}

/** Call it when `lead` has just said what became of a winner of the result `before`. */
export function checkFollowUp(scenario, lead, id, before, { run, status, reason }) {
  const [was, now] = [before, lead.facts.results[id]].map(awardsOf);
  const isLost = ['absent', 'disqualified'].includes(status);
  const noted = (isLost ? now.former : now.current).find(({ runId }) => runId === run);
  demand(
    noted?.status === status && noted.reason === reason,
    'right',
    'the status was not kept',
    now
  );

  const runs = runsOn(scenario, lead);
  const gone = [
    ...runIdsOf(was.former),
    ...(before.followUps ?? []).flatMap((one) => one.passedOver)
  ];
  function canGain(candidate) {
    const { name, hidden, staff, erased } = runs.find((one) => one.id === candidate);
    const settled = was.current.filter(
      (one) => one.runId !== candidate || one.place || one.status === 'collected'
    );
    const taken = playersOf(runs, [
      ...heldElsewhere(lead, id),
      ...thrownOut(lead.facts.results),
      ...runIdsOf(settled)
    ]);
    const isOut = hidden || staff || erased || gone.includes(candidate);
    return !isOut && !taken.includes(playerNamed(name));
  }
  const kept = placesOf(was.current).filter((one) => !isLost || one !== run);
  const isVacant = kept.length < placesOf(was.current).length;
  const places = [
    ...kept,
    ...(isVacant && before.entrants.find(canGain) ? [before.entrants.find(canGain)] : [])
  ];
  demand(`${placesOf(now.current)}` === `${places}`, 'right', 'not the next in line', now, places);

  const [first, second] = [was, now].map(
    ({ current }) => current.find(({ place }) => !place)?.runId
  );
  if (!first || !(places.includes(first) || (isLost && first === run)))
    return demand(first === second, 'right', 'the draw changed by itself', first, second);
  const tickets = before.entrants.filter(
    (one) => one !== first && !places.includes(one) && canGain(one)
  );
  demand(
    second ? tickets.includes(second) : tickets.length === 0,
    'right',
    'the new draw',
    second,
    tickets
  );
}

/** After a closing, the lead says so exactly when the runs that it holds would give other winners. */
export function checkLateRuns(scenario, device) {
  const { event, results } = device.facts;
  for (const prize of prizesInSettings(event?.settings ?? {}).filter(({ id }) => results[id])) {
    const { holders = [], followUps = [] } = results[prize.id];
    const { current, former } = awardsOf(results[prize.id]);
    const out = [
      ...holders,
      ...thrownOut(results),
      ...runIdsOf(former),
      ...followUps.flatMap((one) => one.passedOver)
    ];
    const runs = runsOn(scenario, device);
    const counted = winnersAmong(runs, prize, out);
    const codes = device.review(prize.id).warnings.map(({ code }) => code);
    const isChanged = `${counted}` !== `${placesOf(current)}`;
    demand(
      isChanged === codes.includes('late'),
      isChanged ? 'right' : 'quiet',
      'late runs',
      counted
    );
    const others = playersOf(runs, heldElsewhere(device, prize.id));
    const isTwice = playersOf(runs, runIdsOf(current)).some((player) => others.includes(player));
    demand(
      isTwice === codes.includes('twoPrizes'),
      isTwice ? 'right' : 'quiet',
      'two prizes',
      others
    );
    const banned = playersOf(runs, thrownOut(results));
    const isBanned = playersOf(runs, runIdsOf(current)).some((player) => banned.includes(player));
    demand(
      isBanned === codes.includes('disqualified'),
      isBanned ? 'right' : 'quiet',
      'a disqualified winner',
      banned
    );
  }
}

/** Every device has finished and handed over, and the organiser has answered each question. */
export function checkNoAlarm({ devices, lostDevices, hasWrongClock }, { warnings }) {
  // What a restored device wrote before may be gone for good, so a warning of it is true.
  const restored = [...lostDevices, ...devices.filter(({ wasRolledBack }) => wasRolledBack)];
  const isTrue = (warning) =>
    warning.code === 'clock'
      ? hasWrongClock
      : RUNS_MAY_BE_MISSING.includes(warning.code) &&
        restored.some(({ name }) => name === warning.device || isUnnamed(warning));
  const isOneLost = warnings.some(({ code }) => RUNS_MAY_BE_MISSING.includes(code));
  const rest = warnings.filter(({ code }) => !(isOneLost && code === 'hoursNotOver'));
  demand(rest.every(isTrue), 'quiet', 'all have finished', warnings);
}

const viewOf = ({ facts, log }) =>
  JSON.parse(JSON.stringify([facts, Object.fromEntries(log.records)]));

function demandSameView(one, other) {
  const views = [one, other].map(viewOf);
  demand(isDeepStrictEqual(...views), 'order', `${one.name} and ${other.name} differ`, ...views);
}

/** A new device is given the same entries in another order, a few at a time. */
export async function checkOrder({ hall, random }, holder) {
  const copy = new Device(hall, 'a copy');
  const writers = Object.keys(holder.log.state.heads);
  let waiting = await Promise.all(writers.map((writer) => holder.log.range(writer, 0, Infinity)));
  while (waiting.length > 0) {
    await store(copy.log, shuffle(random, waiting)[0].splice(0, random(1, 12)));
    waiting = waiting.filter((entries) => entries.length > 0);
  }
  demandSameView(holder, copy);
}

export function checkSameViews(holders) {
  for (const [at, one] of holders.entries()) {
    const twin = holders
      .slice(at + 1)
      .find((other) => isDeepStrictEqual(one.log.state.heads, other.log.state.heads));
    if (twin) demandSameView(one, twin);
  }
}

/** A player's edit also reaches runs that its device had not heard of. */
function mayTouch(deed, id, field) {
  if (deed.type === 'erase') return field === 'name' && !deed.ids.includes(id);
  if (deed.type !== 'edit') return false;
  const isMove = 'name' in deed.changes && deed.ids.includes(id);
  return isMove || (field in deed.changes && (deed.isOfPlayer || deed.ids.includes(id)));
}

function checkRunEdits({ ledger }, holder, held, known) {
  // The blanks of an erasure can arrive before it does, and its runs are then hidden.
  const isAwaited = ({ type, wrote }) => type === 'erase' && !hasAll(held, wrote);
  if (ledger.deeds.some(isAwaited) && holder.entries.some(({ data }) => data === null)) return;

  for (const run of holder.runs.filter(({ erased }) => !erased)) {
    const game = ledger.games.get(run.id);
    for (const field of ['name', 'hidden', 'staff', ...PRIZE_IDS]) {
      const touching = known.filter((deed) => mayTouch(deed, run.id, field));
      const [last, rival] = latestAmong(touching);
      let wanted;
      if (!last && !game.isOld && hasAll(held, game.wrote)) wanted = game.run;
      if (last?.changes && field in last.changes && last.ids.includes(run.id) && !rival)
        wanted = hasAll(held, [...last.seen, ...last.wrote]) && last.changes;
      if (!wanted) continue;
      const [got, right] = [{ ...run, ...run.counts }, wanted].map((one) =>
        playerNamed(`${one[field]}`)
      );
      demand(got === right, 'later', `${field} on ${holder.name}`, run.id, got, right);
    }
  }
}

export function checkEdits(scenario, holder) {
  const held = heldBy(holder);
  const known = [...scenario.ledger.knownBy(held)];
  checkRunEdits(scenario, holder, held, known);

  const { event } = holder.facts;
  // Each prize is a field of its own, so an edit of one must leave the others alone.
  const settings = event && { ...event.settings, ...event.settings.morePrizes };
  for (const field of settings ? ['name', 'prize', 'day', 'hour'] : []) {
    const latest = latestAmong(known.filter((deed) => deed.settings && field in deed.settings));
    // A backup's copy of the event may bring an edit whose entry has not arrived.
    const unseen = scenario.ledger.deeds.filter((deed) => deed.settings && !known.includes(deed));
    const isLatest = [...latest, ...unseen].some((deed) =>
      isDeepStrictEqual(deed.settings[field], settings[field])
    );
    demand(latest.length === 0 || isLatest, 'later', `the event's ${field}`, settings[field]);
  }

  const appointments = latestAmong(known.filter(({ lead }) => lead));
  if (appointments.length > 0 && appointments.every(({ wrote }) => hasAll(held, wrote))) {
    const isLatest = appointments.some(({ lead }) => lead === holder.facts.lead.device);
    demand(isLatest, 'later', `the lead on ${holder.name}`, holder.facts.lead);
  }
}

export function checkErasures({ ledger }, holder) {
  const held = heldBy(holder);
  const erasures = ledger.deeds.filter(({ type }) => type === 'erase');
  for (const { ids, seat } of erasures.filter(({ wrote }) => hasAll(held, wrote))) {
    const kept = [
      ...holder.entries.filter(({ about, kind }) => ids.includes(about) && kind !== 'erase'),
      ...ids.flatMap((id) => holder.log.records.get(id) ?? [])
    ];
    const isLeft = /"(name|replay)":"[^"]/.test(JSON.stringify(kept));
    demand(!isLeft, 'erased', `a name or replay is on ${holder.name}`, kept);
    const { id, players } = holder.facts.tournament ?? {};
    if (seat && seat.of === id) demand(!players[seat.at], 'erased', 'a seat has its name', players);
  }

  for (const { id } of holder.runs.filter(({ erased }) => erased)) {
    const isMeant = erasures.some(({ ids, isOfPlayer }) => isOfPlayer || ids.includes(id));
    demand(isMeant || ledger.games.get(id).isErased, 'right', 'nobody erased the run', id);
  }
}
