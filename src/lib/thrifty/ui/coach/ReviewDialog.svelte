<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { isMatch } from '$lib/thrifty/rules/showdown/match';
  import MatchReview from '$lib/thrifty/ui/showdown/MatchReview.svelte';
  import { namesIn } from '$lib/thrifty/ui/showdown/names';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Coaching } from './coaching.svelte';
  import Review from './Review.svelte';

  interface Props {
    title: string;
    replay: string;
    onclose: () => void;
    /** Above the coach. */
    children?: Snippet<[Coaching]>;
  }

  let { title, replay, onclose, children }: Props = $props();
  const coaching = new Coaching(untrack(() => replay));
</script>

<Dialog {title} {onclose} wide>
  {@render children?.(coaching)}
  {#if isMatch(coaching.game)}
    <MatchReview match={coaching.game} names={namesIn(coaching.game.setup, {})} />
  {:else}<Review {coaching} />{/if}
</Dialog>
