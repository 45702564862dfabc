// What may be kept of a player's answers at game over.
import * as v from 'valibot';
import { plainDigits } from '$lib/core/digits';
import { problem, type Problem } from '$lib/core/errors/error';
import { AGE_GROUPS, ageGroupText } from '$lib/event/age-groups';
import { minimumAge } from '$lib/event/events';
import type { ContactQuestion } from '$lib/event/schema';
import type { PrivateDetails } from '$lib/thrifty/boards/run';

export interface Answers {
  ageGroup: string;
  /** Whether the player has reached the minimum age, where the group does not tell. */
  saysOldEnough: boolean | null;
  contact: string;
  prize: PrivateDetails['marketing'];
  marketing: PrivateDetails['marketing'];
}

export const NO_ANSWERS: Answers = {
  ageGroup: '',
  saysOldEnough: null,
  contact: '',
  prize: undefined,
  marketing: undefined
};

/** The youngest and the oldest in an age group. With no group, that is anyone. */
function agesIn(group: string): [number, number] {
  const [first = 0, last = Infinity] = (group.match(/\d+/g) ?? []).map(Number);
  return group.startsWith(/* @wc-ignore */ 'Under') ? [0, first - 1] : [first, last];
}

/** Whether everyone in an age group has reached `age`, or nobody has. Null if it does not tell. */
function groupHasReached(group: string, age: number): boolean | null {
  const [youngest, oldest] = agesIn(group);
  if (oldest < age) return false;
  return youngest >= age ? true : null;
}

type AgeAnswer = Pick<Answers, 'ageGroup' | 'saysOldEnough'>;

/** The age groups to pick from. One that spans `minimum` is split there, so age is asked only once. */
export function ageChoices(minimum: number): [text: string, answer: AgeAnswer][] {
  const span = (from: number, to: number): string => (from === to ? `${from}` : `${from}–${to}`);
  return AGE_GROUPS.flatMap((ageGroup): [string, AgeAnswer][] => {
    if (groupHasReached(ageGroup, minimum) !== null)
      return [[ageGroupText(ageGroup), { ageGroup, saysOldEnough: null }]];
    const [youngest, oldest] = agesIn(ageGroup);
    return [
      [span(youngest, minimum - 1), { ageGroup, saysOldEnough: false }],
      [span(minimum, oldest), { ageGroup, saysOldEnough: true }]
    ];
  });
}

/** Null until the player has said. */
export const isOldEnough = (answers: Answers, asked: ContactQuestion): boolean | null =>
  groupHasReached(answers.ageGroup, minimumAge(asked)) ?? answers.saysOldEnough;

/** Letters of any script are allowed, because addresses have them. */
const Email = v.pipe(
  v.string(),
  v.regex(/^[^\s@.,;<>]+(\.[^\s@.,;<>]+)*@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u)
);

function isPhone(text: string): boolean {
  const plain = plainDigits(text);
  const digits = plain.replace(/\D/g, '').length;
  return /^\(?\+?[\d\s()./-]+$/.test(plain) && digits >= 6 && digits <= 17;
}

function shapeProblem(contact: string, { accepts = 'text' }: ContactQuestion): Problem | null {
  // A handle on a social network begins with its only @.
  const isMeantAsEmail = accepts === 'email' || (accepts !== 'phone' && contact.indexOf('@') > 0);
  if (isMeantAsEmail) return v.is(Email, contact) ? null : problem('contact.badEmail');
  if (accepts === 'text' || isPhone(contact)) return null;
  return problem(accepts === 'phone' ? 'contact.badPhone' : 'contact.badEmailOrPhone');
}

export function problemWith(answers: Answers, asked: ContactQuestion | null): Problem | null {
  if (!asked || !isOldEnough(answers, asked)) return null;
  const contact = answers.contact.trim();
  const hasAgreed = !!answers.prize || !!answers.marketing;
  if (!contact) return hasAgreed ? problem('contact.missing') : null;
  return shapeProblem(contact, asked) ?? (hasAgreed ? null : problem('contact.needsConsent'));
}

/** A contact is kept only from a player who is old enough, in a good shape, and with a consent. */
export function detailsFrom(
  answers: Answers,
  asked: ContactQuestion | null
): PrivateDetails | undefined {
  const { ageGroup, prize, marketing } = answers;
  const contact = answers.contact.trim();
  if (contact && asked && isOldEnough(answers, asked) && !problemWith(answers, asked))
    return { contact, consent: prize?.wording ?? '', agreedAt: prize?.at, marketing, ageGroup };
  return ageGroup ? { contact: '', consent: '', ageGroup } : undefined;
}
