<script lang="ts">
  import CodeBox from '$lib/ui/codes/CodeBox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { handIn, type HandedIn } from './hand-in';
  import Receipt from './Receipt.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let receipt = $state.raw<HandedIn | null>(null);

  async function take(text: string): Promise<void> {
    receipt = null;
    receipt = await handIn(text);
  }
</script>

<Dialog title="Hand in a run" {onclose}>
  {#if receipt}
    {#key receipt}<Receipt {receipt} />{/key}
  {:else}
    <p class="soft">
      Practised on a phone? After a game there, choose “Share” and “Hand in”, and show its code
      here. A phone offers that once it has scanned this event’s practice QR code. It goes on the
      Practice board, which wins no prize.
    </p>
  {/if}
  <CodeBox label="Hand-in code" action="Hand in" onread={take} facesUser />
</Dialog>
