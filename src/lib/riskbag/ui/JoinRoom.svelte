<script lang="ts">
  import { untrack } from 'svelte';
  import { problem, type Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/riskbag/ui/explain';
  import { tidyName } from '$lib/core/names';
  import { bareCode } from '$lib/core/digits';
  import { nameProblem } from '$lib/core/word-filter';
  import { preferences } from '$lib/device/preferences';
  import LegalLink from '$lib/event/legal/LegalLink.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { hubAddressFrom } from '$lib/net/address';
  import { hub } from '$lib/net/hub.svelte';
  import { newCredentials, type SeatCredentials } from '$lib/riskbag/client/seat-credentials';
  import { ROOM_CODE_LENGTH } from '$lib/riskbag/rules/room';
  import Dialog from '$lib/ui/Dialog.svelte';

  interface Props {
    code: string;
    /** The hub that the invitation to `code` named, if it named one. */
    invitedHub?: string | null;
    /** Why the last try failed. */
    refusal: Problem | null;
    onjoin: (credentials: SeatCredentials) => void;
    onclose: () => void;
  }

  let { code, invitedHub, refusal, onjoin, onclose }: Props = $props();

  let name = $state(preferences.current.name);
  let typed = $state(untrack(() => code));
  let error = $state.raw<unknown>(untrack(() => refusal));

  function formProblem(tidy: string, roomCode: string | undefined): Problem | null {
    if (!tidy) return problem('room.needsName');
    const isWrongLength = roomCode !== undefined && roomCode.length !== ROOM_CODE_LENGTH;
    return (
      nameProblem(tidy, venue.settings?.blockedWords) ??
      (isWrongLength ? problem('room.wrongCodeLength', { length: ROOM_CODE_LENGTH }) : null)
    );
  }

  function enter(isNew: boolean): void {
    const tidy = tidyName(name);
    // A pasted link will do for its code.
    const wanted = isNew
      ? undefined
      : bareCode(/room(?:=|%3D)([a-z\d]*)/i.exec(typed)?.[1] ?? typed);
    error = formProblem(tidy, wanted);
    if (error) return;
    if (venue.policy.remembersPlayer) preferences.update({ name: tidy });
    try {
      const isInvited = invitedHub && (wanted === code || !hub.address);
      const address = isInvited ? hubAddressFrom(invitedHub, location.protocol) : hub.address;
      onjoin(newCredentials(address, tidy, wanted));
    } catch (thrown) {
      error = thrown;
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
  {#if error}<p class="problem" role="alert">{explain(error)}</p>{/if}
  <button class="button" onclick={() => enter(true)}>Create a room</button>
  <LegalLink />
</Dialog>

<style>
  input::placeholder {
    color: #9aabc9;
  }
  .go {
    flex: none;
  }
</style>
