// The things that can happen at an event. Each step is given the device that it happens on.
import { isLead, prizesOver, playerFor, recordRun, write } from '$lib/thrifty/record/device-log';
import { awardsOf } from '$lib/thrifty/record/awards';
import { draft, WINNER_STATUSES } from '$lib/thrifty/record/kinds';
import { appoint, reopenPrize, resumeDevice, undoFollowUp } from '$lib/thrifty/record/lead-actions';
import {
  editPlayer,
  editRun,
  erasePlayer,
  eraseRuns,
  joinPeople,
  splitOff
} from '$lib/thrifty/record/moderation';
import { DAY, GAMES, MINUTE } from '$tests/support/event-devices';
import { deleteContacts, leaveContact, misreadClock } from './contacts';
import { playerNamed, SPELLINGS } from './count';
import { heldBy } from './ledger';
import { checkFollowUp } from './promises';

export class Offline extends Error {}

const idsOf = (runs) => runs.map(({ id }) => id);
const anyName = ({ pick }) => pick(pick(SPELLINGS));
const anyRun = ({ pick }, device) => pick(device.runs.filter(({ erased }) => !erased));
const runsOfPlayer = (device, { name }) =>
  device.runs.filter((run) => playerNamed(run.name) === playerNamed(name));

export const anyPrize = ({ pick, random }) => ({
  name: 'The Cup',
  from: pick(['', '2026-12-25T10:00', '2026-12-25T13:00']),
  draw: pick([true, false]),
  until: pick(['', '2026-12-25T14:00', '2026-12-25T15:00', '2026-12-25T20:00']),
  attempts: random(0, 2),
  places: random(1, 3)
});

function anyGame(scenario, device) {
  const { chance, random } = scenario;
  const name = chance(10) ? '' : anyName(scenario).normalize();
  return device.newRecord(name, random(0, GAMES.length - 1), {
    venue: chance(10) ? 'practice' : 'booth',
    pauses: chance(10) ? 3 : 0
  });
}

async function play(scenario, device) {
  const { chance, ledger } = scenario;
  const { run, replay } = anyGame(scenario, device);
  const over = prizesOver(device.log.state);
  const isLimited = device.prizes.some(({ id, attempts }) => attempts > 0 && !over.includes(id));
  if (over.length > 0) run.barredFrom = Object.fromEntries(over.map((id) => [id, 'prizeOver']));
  if (!run.name && isLimited) run.barred = 'noAttempt';
  const start = { run: { ...run, isUnfinished: true }, replay: '' };
  const stages = isLimited && run.name ? [start] : [];
  if (stages.length === 0 || chance(85)) stages.push({ run, replay });
  for (const record of stages) {
    await ledger.note(device, { type: 'play' }, () => device.act((log) => recordRun(log, record)));
    const { wrote, known } = ledger.deeds.at(-1);
    const before = ledger.games.get(run.id)?.wrote ?? [];
    ledger.games.set(run.id, { run: record.run, device, known, wrote: [...before, ...wrote] });
  }
  if (run.name && stages.at(-1).replay && chance(40)) await leaveContact(scenario, device, run);
}

export function noteEdit({ ledger }, device, runs, changes, isOfPlayer, work) {
  const deed = { type: 'edit', ids: idsOf(runs), changes, isOfPlayer };
  return ledger.note(device, deed, () => device.act(work));
}

async function edit(scenario, device) {
  const { chance, pick } = scenario;
  const run = anyRun(scenario, device);
  if (!run) return;
  const changes = pick([
    { name: anyName(scenario) },
    { hidden: !run.hidden },
    { staff: !run.staff }
  ]);
  const isOfPlayer = !!run.name && chance(60);
  const runs = isOfPlayer ? runsOfPlayer(device, run) : [run];
  const change = isOfPlayer ? editPlayer : editRun;
  await noteEdit(scenario, device, runs, changes, isOfPlayer, (log) => change(log, run, changes));
}

async function erase(scenario, device) {
  const run = anyRun(scenario, device);
  if (!run) return;
  const isOfPlayer = !!run.name && scenario.chance(70);
  const ids = idsOf(isOfPlayer ? runsOfPlayer(device, run) : [run]);
  const { id, players = [] } = device.facts.tournament ?? {};
  const at = players.findIndex((name) => playerNamed(name) === playerNamed(run.name));
  const seat = isOfPlayer && at >= 0 && { of: id, at };
  await scenario.ledger.note(device, { type: 'erase', ids, isOfPlayer, seat }, () =>
    device.act((log) => (isOfPlayer ? erasePlayer(log, run.name) : eraseRuns(log, ids)))
  );
}

function beginTournament({ hall }, device) {
  const about = hall.newId();
  return device.act(async (log) => {
    const drafts = [draft('tournament', { size: 4 }, { about })];
    for (const [seat, [name]] of SPELLINGS.slice(0, 4).entries())
      drafts.push(draft('seat', { seat, name }, { about, player: await playerFor(log, name) }));
    await write(log, drafts);
  });
}

function changeSettings(scenario, device) {
  const { chance, pick, random, ledger } = scenario;
  if (chance(40)) {
    const morePrizes = { [pick(['day', 'hour'])]: chance(85) ? anyPrize(scenario) : null };
    return ledger.note(device, { settings: morePrizes }, () => device.set({ morePrizes }));
  }
  const settings = chance(50) ? { prize: anyPrize(scenario) } : { name: `Fair ${random(1, 999)}` };
  return ledger.note(device, { settings }, () => device.set(settings));
}

export function giveLead({ ledger }, device, lead) {
  return ledger.note(device, { lead }, () => device.act((log) => appoint(log, lead)));
}

/** Answers one of the questions that closing asks. Resolves to false when there is none. */
export async function answerQuestion(scenario, lead, prize) {
  const { uncounted, sharedNames } = lead.review(prize);
  if (uncounted.length > 0) {
    const [{ run }] = uncounted;
    const counts = scenario.chance(50);
    await noteEdit(scenario, lead, [run], { [prize]: counts }, false, (log) =>
      editRun(log, run, { counts, prize })
    );
    return true;
  }
  if (sharedNames.length === 0) return false;
  const [{ people }] = sharedNames;
  const isOne = scenario.chance(50);
  // What these leave is tested on its own. Here they only count as having touched the fields.
  const touched = { name: '', hidden: false, staff: false };
  await noteEdit(scenario, lead, [], touched, true, (log) =>
    isOne ? joinPeople(log, people) : splitOff(log, people[1])
  );
  return true;
}

/** Says what became of one of a closed prize's winners, or takes the last such word back. */
export async function followUpWinner(scenario, lead, prize) {
  const before = lead.facts.results[prize];
  if (before.followUps?.length && scenario.chance(15))
    return lead.act((log) => undoFollowUp(log, prize, before.id));
  const run = scenario.pick(awardsOf(before).current)?.runId;
  if (!run) return;
  const said = { run, status: scenario.pick(WINNER_STATUSES), reason: 'We asked.' };
  await lead.followUp(prize, run, said.status, said.reason);
  checkFollowUp(scenario, lead, prize, before, said);
}

async function actAsLead(scenario, device) {
  const { chance, pick, ledger } = scenario;
  const lead = isLead(device.log.state)
    ? device
    : scenario.current().find(({ log }) => isLead(log.state));
  if (!lead) return;
  const prize = pick(lead.prizes).id;
  if (prize in lead.facts.results)
    return chance(60)
      ? followUpWinner(scenario, lead, prize)
      : lead.act((log) => reopenPrize(log, prize));
  if (chance(25)) return answerQuestion(scenario, lead, prize);
  if (chance(75)) return scenario.close(lead, prize, false);
  const { id } = pick(lead.facts.devices);
  await ledger.note(lead, { type: 'resume' }, () =>
    lead.act((log) => resumeDevice(log, id, prize))
  );
}

async function handOver(scenario, device) {
  const other = scenario.pick(scenario.current().filter((one) => one !== device));
  if (other) await device.handOver(other, scenario.random(1, 4));
}

async function finishAndHandOver(scenario, device) {
  await device.finish('staff', scenario.chance(50) ? undefined : [scenario.pick(device.prizes).id]);
  const lead = scenario.current().find(({ log }) => isLead(log.state));
  if (lead && lead !== device) await device.handOver(lead, scenario.random(1, 4));
}

/** The network may go at any request, before the hub has it or before its answer is back. */
function sync({ hub, chance, random, isOrganiser }, device) {
  let left = chance(30) ? random(0, 5) : Infinity;
  const step = () => {
    if (--left < 0) throw new Offline();
  };
  async function post(...request) {
    step();
    const answer = await hub.post(...request);
    step();
    return answer;
  }
  return device.sync({ post }, isOrganiser(device));
}

async function importFile({ files, pick }, device) {
  const file = pick(files);
  if (file) await device.take(file);
}

export async function join(scenario, device, host) {
  const { ledger } = scenario;
  const lead = host.facts.lead ? undefined : host.writer;
  let pack;
  // Offering an event that has no lead yet makes its only device the lead.
  const isAppointing = lead && isLead(host.log.state);
  await ledger.note(host, isAppointing ? { lead } : {}, async () => (pack = await host.pack()));
  const carries = [...ledger.knownBy(heldBy(host))].filter((deed) => deed.settings || deed.lead);
  await ledger.note(device, { carries }, () => device.join(pack));
  scenario.devices.push(device);
}

async function addDevice(scenario, host) {
  if (scenario.devices.length >= 4) return;
  const device = scenario.newDevice();
  await join(scenario, device, host);
  if (scenario.chance(70)) await device.handOver(host, 2);
}

/** The device is lost, and a new one starts from a backup. */
async function replace(scenario, device) {
  const file = scenario.pick(scenario.files);
  if (!file) return;
  const successor = scenario.newDevice();
  await successor.join(file);
  scenario.devices.splice(scenario.devices.indexOf(device), 1, successor);
  scenario.lostDevices.push(device);
}

function rollBack({ pick }, holder) {
  const snapshot = pick(holder.snapshots ?? []);
  if (!snapshot) return;
  holder.rollBack(snapshot);
  holder.wasRolledBack = true;
}

export const keepSnapshot = (_, holder) => (holder.snapshots ??= []).push(holder.snapshot());

function setClock(scenario, device) {
  device.aheadMs = scenario.pick([0, -DAY, DAY, -90 * MINUTE]);
  device.wasClockSet = true;
  scenario.hasWrongClock = true;
}

/** Each has its weight, and the trouble that a scenario must allow for it to happen. */
export const STEPS = {
  play: [26, play],
  edit: [10, edit],
  erase: [3, erase],
  beginTournament: [1, beginTournament],
  changeSettings: [4, changeSettings],
  finishByHours: [3, (_, device) => device.finish('hours')],
  finishAndHandOver: [3, finishAndHandOver],
  handOver: [14, handOver],
  sync: [10, sync],
  saveBackup: [4, async ({ files }, device) => files.push(await device.backup())],
  importFile: [5, importFile],
  actAsLead: [13, actAsLead],
  addDevice: [2, addDevice],
  moveLead: [
    2,
    (scenario, device) => giveLead(scenario, device, scenario.pick(device.facts.devices).id),
    'leads'
  ],
  misreadClock: [2, misreadClock],
  deleteContacts: [1, deleteContacts, 'deletions'],
  setClock: [1, setClock, 'clocks'],
  replace: [1, replace, 'restores'],
  keepSnapshot: [3, keepSnapshot, 'rollbacks'],
  rollBack: [3, rollBack, 'rollbacks'],
  backUpHub: [2, (scenario) => scenario.hub.backUp()],
  restoreHub: [2, (scenario) => scenario.hub.restore(scenario.random(0, 99))]
};

function playOld(scenario, device) {
  const { run, replay } = anyGame(scenario, device);
  delete run.startedAt;
  if (run.name) run.revisions = { ...run.revisions, name: 1 };
  device.old.records.set(run.id, { run, replay });
  scenario.ledger.games.set(run.id, { run, device, known: [], isOld: true });
}

function editOld(scenario, { old }) {
  const { run } = scenario.pick([...old.records.values()].filter((one) => !one.run.erased)) ?? {};
  if (!run) return;
  const field = scenario.pick(['name', 'name', 'hidden', 'staff', 'erased']);
  if (field !== 'erased')
    return old.edit(run.id, field, field === 'name' ? anyName(scenario) : !run[field]);
  old.erase(run.id);
  scenario.ledger.games.get(run.id).isErased = true;
}

export async function upgrade(_, device) {
  await device.upgrade(device.old.contents());
  delete device.old;
}

export const OLD_STEPS = {
  playOld: [10, playOld],
  editOld: [5, editOld],
  handOverOld: [
    5,
    ({ devices, pick }, { old }) => pick(devices.filter((one) => one.old)).old.takeFrom(old)
  ],
  saveOldBackup: [3, ({ files }, device) => files.push(device.old.backup(device.now))],
  upgrade: [3, upgrade]
};
