<script lang="ts">
  import { look } from '$lib/thrifty/ui/look.svelte';

  const PIECES = 70;
  const colours = $derived(Object.values(look.current.gear));
</script>

{#each { length: PIECES }, at (at)}
  <i
    style:left="{(at * 37) % 100}%"
    style:background={colours[at % colours.length]}
    style:animation-delay="{((at * 53) % 70) * 50}ms"
    style:animation-duration="{2200 + (at % 7) * 260}ms"
  ></i>
{/each}

<style>
  i {
    position: absolute;
    top: -2rem;
    width: 0.6rem;
    height: 1rem;
    animation: flutter linear infinite;
  }
  @keyframes flutter {
    to {
      transform: translate(3rem, 115vh) rotate3d(1, 1, 1, 900deg);
    }
  }
</style>
