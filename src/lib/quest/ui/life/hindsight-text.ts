import { formatNumber, formatSigned } from '$lib/core/format';
import { EVENTS } from '$lib/quest/rules/life/assumptions';
import type { Change, WhatIf } from '$lib/quest/rules/life/hindsight';
import { scoreOf, worthOf, type Life } from '$lib/quest/rules/life/life';
import { eventText } from './event-text';
import { answerName, potText, signedWholeMoney } from './life-text';

function decisionText(change: Change): string {
  if ('event' in change) {
    const { title } = eventText()[change.event];
    const answer = answerName(EVENTS[change.event].kind, change.answer);
    return `Your answer to “${title}” at ${change.age} mattered most. What if you had chosen “${answer}”?`;
  }
  if ('from' in change) {
    const [from, to] = [change.from, change.to].map((pot) => potText()[pot].name);
    return `Where you saved mattered most. What if you had chosen “${to}” instead of “${from}”?`;
  }
  return change.more === 'fund'
    ? 'The size of your emergency fund mattered most. What if a tenth more had gone into it?'
    : 'How much you left for living mattered most. What if you had left a tenth more?';
}

/** The decision that mattered most, and what the other choice would have brought. */
export function hindsightText(life: Life, { change, life: other }: WhatIf): string {
  const gain = worthOf(other) + other.loanSaving - worthOf(life) - life.loanSaving;
  const joy = formatSigned(other.joy - life.joy);
  return [
    decisionText(change),
    `You would have scored ${formatNumber(scoreOf(other))}, with ${signedWholeMoney(gain)} and ${joy}\u00a0joy.`
  ].join(' ');
}
