<script lang="ts">
  import { resolve } from '$app/paths';
  import { OTHER_GAMES } from '$lib/event/games';
  import { venue } from '$lib/event/venue.svelte';
  import Icon from '$lib/ui/Icon.svelte';

  const games = $derived(Object.entries(OTHER_GAMES).filter(([id]) => venue.policy.offers(id)));
</script>

<div>
  {#each games as [id, { name, path, icon }] (id)}
    <a class="button" href={resolve(path)}><Icon d={icon} /> {name}</a>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
  a {
    padding: 0 0.4em;
    border: 0;
    background: none;
    color: var(--glow);
    font-size: 0.95rem;
  }
</style>
