import { playerKey } from '$lib/core/names';
import { writeStoredFile } from '$lib/core/stored-file';
import { claimCode } from '$lib/thrifty/boards/prize';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import type { EventFacts } from '$lib/thrifty/record/facts';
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

/** All that the event holds about one player, and nothing about anyone else. */
export function writePlayerFile(
  records: RunRecord[],
  { byRun }: EventContacts,
  { event, tournament }: EventFacts
): string {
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
      replay
    };
  });
  const content = { event: event?.settings.name ?? null, name, isInTournament: seat >= 0, runs };
  return JSON.stringify(JSON.parse(writeStoredFile('thrifty-player', content)), null, 2);
}
