/** Whether the browser has promised not to clear this app's data. Null until it has been asked. */
class Persistence {
  granted = $state<boolean | null>(null);

  async check(): Promise<void> {
    this.granted = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  }

  async request(): Promise<void> {
    this.granted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }
}

export const persistence = new Persistence();
