import { playerKey } from '$lib/core/names';
import { writeStoredFile } from '$lib/core/stored-file';
import { claimCode } from '$lib/thrifty/boards/prize';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import { awardsOf } from '$lib/thrifty/record/awards';
import type { EventFacts } from '$lib/thrifty/record/facts';
import { prizesOf } from '$lib/thrifty/record/standing';
import type { Consent, Contact, EventContacts } from './contact';
import { runsSharingContact } from './read';

const dateOf = (time?: number | null): string | null =>
  time ? new Date(time).toISOString() : null;

const consentOf = (given: Consent | null): object | null =>
  given && { wording: given.wording, givenAt: dateOf(given.at) };

function detailsOf({ contact, ageGroup, prize, marketing }: Contact): object {
  return {
    contact,
    ageGroup,
    prizeConsent: consentOf(prize),
    marketingConsent: consentOf(marketing)
  };
}

/** Guest runs that were given one of the player's contacts are theirs too. */
export function guestRunsOf(own: Run[], all: Run[], { byRun }: EventContacts): Run[] {
  const ids = own.map(({ id }) => id);
  const sharing = runsSharingContact(byRun, ids);
  return all.filter(({ id, name }) => !name && sharing.has(id) && !ids.includes(id));
}

/** Each prize that the run holds or has lost, with all that the organiser has noted about it. */
function prizesWonBy(run: Run, facts: EventFacts): object[] {
  const closed = prizesOf(facts).filter(({ id }) => id in facts.results);
  return closed.flatMap(({ id, name }) => {
    const { current, former } = awardsOf(facts.results[id]);
    const updates = (facts.results[id].followUps ?? [])
      .filter((update) => update.run === run.id)
      .map(({ status, reason, at }) => ({ status, reason, at: dateOf(at) }));
    return [...current, ...former]
      .filter(({ runId }) => runId === run.id)
      .map(({ place, status, reason }) => ({
        prize: name,
        place: place ?? 'draw',
        status,
        reason,
        updates
      }));
  });
}

/** All that the event holds about one player, and nothing about anyone else. */
export function writePlayerFile(
  records: RunRecord[],
  { byRun }: EventContacts,
  facts: EventFacts
): string {
  const { event, tournament } = facts;
  const { name } = records[0].run;
  const seat = name ? (tournament?.players.map(playerKey).indexOf(playerKey(name)) ?? -1) : -1;
  const runs = records.map(({ run, replay }) => {
    const given = byRun.get(run.id);
    return {
      name: run.name,
      claimCode: claimCode(run),
      startedAt: dateOf(run.startedAt),
      endedAt: run.isUnfinished ? null : dateOf(run.endedAt),
      game: run.ruleset,
      score: run.score,
      pauses: run.pauses,
      isHidden: run.hidden,
      isStaff: run.staff,
      details: given ? detailsOf(given) : null,
      prizes: prizesWonBy(run, facts),
      replay
    };
  });
  const content = { event: event?.settings.name ?? null, name, isInTournament: seat >= 0, runs };
  return JSON.stringify(JSON.parse(writeStoredFile('thrifty-player', content)), null, 2);
}
