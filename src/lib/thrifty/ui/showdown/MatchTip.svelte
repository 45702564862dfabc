<!-- At game over: where the money went wrong, and the way to the whole match's review. -->
<script lang="ts">
  import type { Match } from '$lib/thrifty/rules/showdown/match';
  import { leaderOf, type Side } from '$lib/thrifty/rules/showdown/result';
  import Tip from '$lib/thrifty/ui/over/Tip.svelte';
  import { moneyLesson } from './money-lesson';
  import type { Names } from './names';

  interface Props {
    match: Match;
    names: Names;
    earned: number;
    oncoach: () => void;
  }

  let { match, names, earned, oncoach }: Props = $props();

  const winner = $derived(leaderOf(match.results));
  /** Of two friends, the one who lost has more to learn. */
  const side: Side = $derived(!names[0].isYou && winner === 0 ? 1 : 0);
</script>

<Tip
  text={moneyLesson(match.round.rules, match.results, side, names[side])}
  mood={winner === side ? 'thrilled' : 'sly'}
  {earned}
  {oncoach}
/>
