<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import Leaderboard from '$lib/thrifty/ui/board/Leaderboard.svelte';
</script>

<svelte:head><title>Leaderboard · Thrifty</title></svelte:head>

<main>
  <Leaderboard onplay={() => goto(resolve('/?play'))} onback={() => goto(resolve('/'))} />
</main>
