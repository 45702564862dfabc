<!-- Leads from a side game to the title screen. -->
<script lang="ts">
  import { resolve } from '$app/paths';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK } from '$lib/ui/later-icons';
  import { venue } from './venue.svelte';
</script>

<a class="button" href={resolve('/')} aria-label="Back to {venue.title}">
  <Icon d={BACK} /><span>{venue.title}</span>
</a>

<style>
  a {
    padding: 0 0.5rem;
  }
  @media (max-width: 639.98px) {
    span {
      display: none;
    }
  }
</style>
