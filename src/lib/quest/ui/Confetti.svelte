<script lang="ts">
  let {
    colours,
    reach = 5,
    count = 14
  }: { colours: string[]; reach?: number; count?: number } = $props();
</script>

<span aria-hidden="true">
  {#each { length: count }, at}
    <i
      style:background={colours[at % colours.length]}
      style:--turn="{at * 137.5}deg"
      style:--reach="{reach * (0.55 + (at % 4) * 0.15)}rem"
    ></i>
  {/each}
</span>

<style>
  span {
    position: absolute;
    top: 50%;
    left: 50%;
    pointer-events: none;
  }
  i {
    position: absolute;
    width: 0.65rem;
    height: 0.65rem;
    border: 1.5px solid #2b2140;
    border-radius: 50%;
    opacity: 0;
    animation: fly 0.9s cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  i:nth-child(3n) {
    border-radius: 0;
  }
  @keyframes fly {
    0% {
      opacity: 1;
      transform: rotate(var(--turn)) translateX(0);
    }
    75% {
      opacity: 1;
    }
    100% {
      transform: rotate(var(--turn)) translateX(var(--reach)) scale(0.7);
    }
  }
</style>
