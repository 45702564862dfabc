<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { readSharedRun } from '$lib/thrifty/boards/shared-run';
  import { linkFragment } from '$lib/thrifty/rules/replay/link';
  import { isProgressCode, importProgressCode } from '$lib/thrifty/ui/progress/progress-code';
  import CodeBox from '$lib/ui/codes/CodeBox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let news = $state('');

  async function open(text: string): Promise<void> {
    news = '';
    if (isProgressCode(text)) {
      news = importProgressCode(text);
      return;
    }
    const { replay, name } = readSharedRun(text);
    await goto(resolve(`/watch/#${linkFragment(replay, name)}`));
  }
</script>

<Dialog title="Open a link" {onclose}>
  <p class="soft">Got a challenge from a friend, or a progress code? Scan it or paste it here.</p>
  <CodeBox label="Link or code" action="Open" onread={open} />
  {#if news}<p role="status">{news}</p>{/if}
</Dialog>
