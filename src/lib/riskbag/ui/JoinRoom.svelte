<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { tidyName } from '$lib/core/names';
  import { bareCode } from '$lib/core/short-code';
  import { nameProblem } from '$lib/core/word-filter';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import { hubAddressFrom } from '$lib/net/address';
  import { hub } from '$lib/net/hub.svelte';
  import { ROOM_CODE_LENGTH } from '$lib/riskbag/rules/room';
  import { newTicket, type Ticket } from '$lib/riskbag/table/ticket';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    code: string;
    /** The hub that the invitation to `code` named, if it named one. */
    host?: string | null;
    /** Why the last try came to nothing. */
    refusal: string;
    onticket: (ticket: Ticket) => void;
    onclose: () => void;
  }

  let { code, host, refusal, onticket, onclose }: Props = $props();

  let name = $state(preferences.current.name);
  let typed = $state(untrack(() => code));
  let problem = $state(untrack(() => refusal));

  function enter(isNew: boolean): void {
    const tidy = tidyName(name);
    // A pasted link will do for its code.
    const wanted = bareCode(/[?&]room=([^&#\s]*)/.exec(typed)?.[1] ?? typed);
    const refusal = nameProblem(tidy, venue.settings?.blockedWords);
    problem = refusal ? explain(refusal) : '';
    if (!tidy) problem = 'Type your name first.';
    if (!isNew && wanted.length !== ROOM_CODE_LENGTH)
      problem ||= `A room code has ${ROOM_CODE_LENGTH} characters.`;
    if (problem) return;
    if (venue.policy.remembersPlayer) preferences.update({ name: tidy });
    try {
      const isInvited = host && !isNew && wanted === code;
      const address = isInvited ? hubAddressFrom(host, location.protocol) : hub.address;
      onticket(newTicket(address, tidy, isNew ? undefined : wanted));
    } catch (error) {
      problem = explain(error);
    }
  }
</script>

<Dialog title="Play online" {onclose}>
  <input
    class="field"
    aria-label="Your name"
    placeholder="Your name"
    autocomplete="off"
    dir="auto"
    value={name}
    oninput={(event) => (name = event.currentTarget.value)}
  />
  <form class="row" onsubmit={(event) => (event.preventDefault(), enter(false))}>
    <input
      class="field"
      aria-label="Room code"
      placeholder="Room code"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      value={typed}
      oninput={(event) => (typed = event.currentTarget.value)}
    />
    <button class="button go">Join</button>
  </form>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="button" onclick={() => enter(true)}>Create a room</button>
</Dialog>

<style>
  input::placeholder {
    color: #9aabc9;
  }
  .go {
    flex: none;
  }
</style>
