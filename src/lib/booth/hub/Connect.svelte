<script lang="ts">
  import { onMount } from 'svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import { fail } from '$lib/core/errors/error';
  import { deviceId } from '$lib/device/device-id';
  import { venue } from '$lib/event/venue.svelte';
  import { hubAddressFrom } from '$lib/net/address';
  import { hub, type Role } from '$lib/net/hub.svelte';
  import { unnamedDevice } from '$lib/thrifty/record/derive-devices';
  import { thisDevice } from '$lib/thrifty/runs/this-device';
  import CodeBox from '$lib/ui/codes/CodeBox.svelte';
  import { pairDevice, roleOf } from './requests';
  import { readPairing } from './pairing';

  const admin = useAdmin();
  let typedToken = $state('');
  onMount(() => hub.checkCredentials());

  async function setAddress(typed: string): Promise<void> {
    const address = typed.trim() && hubAddressFrom(typed, location.protocol);
    hub.stored.update({ address });
    // Asking for the role shows an error if no hub is there.
    if (address) await roleOf(address, '');
  }

  function saveCredentials(address: string, token: string, role: Role): void {
    hub.stored.update({
      address: address === hub.builtIn ? '' : address,
      pass: { address, token, role, admittedAt: Date.now() }
    });
    venue.stored.update({ isManaged: true });
  }

  async function pair(text: string): Promise<void> {
    const { code, address: scanned } = readPairing(text);
    const address = scanned ? hubAddressFrom(scanned, location.protocol) : hub.address;
    if (!address) fail('net.noAddressForPairing');
    const name = thisDevice.current.name || unnamedDevice(deviceId());
    saveCredentials(address, await pairDevice(address, code, name), 'device');
  }

  async function signIn(): Promise<void> {
    const token = typedToken.trim();
    if (!hub.address) fail('net.noAddress');
    if (!/^[\x21-\x7e]+$/.test(token)) fail('net.notAToken');
    saveCredentials(hub.address, token, await roleOf(hub.address, token));
    typedToken = '';
  }
</script>

<section class="panel card">
  <h2>Hub</h2>
  <p class="soft">
    A hub is an optional server. It lets several booths share their boards, and lets people play
    Risk Bag online. Thrifty still works when the hub cannot be reached.
  </p>
  <Field
    label="Hub address"
    placeholder={hub.builtIn || 'https://hub.example.org/'}
    help="If you opened this app at an https:// address, the hub needs one too."
    value={hub.stored.current.address}
    onchange={(typed) => admin.attempt(() => setAddress(typed))}
  />
  {#if hub.isRevoked}
    <p class="warning" role="alert">
      The hub no longer accepts this device, so its runs stay here. Pair it or sign in again.
    </p>
    <button class="button" onclick={() => hub.stored.update({ pass: null })}>Unpair</button>
  {/if}
  {#if hub.credentials && !hub.isRevoked}
    <p class="success">
      {hub.role === 'organiser'
        ? 'Signed in as the organiser.'
        : hub.role === 'viewer'
          ? 'This device can only watch. Nothing that is done here reaches the hub.'
          : 'This device is paired.'}
    </p>
    <button class="button" onclick={() => hub.stored.update({ pass: null })}>
      {hub.role === 'organiser' ? 'Sign out' : 'Unpair'}
    </button>
  {:else}
    <h3>Pair this device</h3>
    <CodeBox label="Pairing code" action="Pair" onread={pair} />
    <h3>Or sign in as the organiser</h3>
    <Field
      label="Organiser token"
      type="password"
      value={typedToken}
      live
      onchange={(typed) => (typedToken = typed)}
    />
    <button class="button" onclick={() => admin.attempt(signIn)}>Sign in</button>
  {/if}
</section>
