import { asset } from '$app/paths';
import { venue } from '$lib/event/venue.svelte';
import { followChoice } from './current';
import type { Subject } from './subject';

/** Fetches the subject that this device's event or link asks for. */
class ChosenSubject {
  subject = $state.raw<Subject>();
  /** No other subject may stand in for it, so the app then asks for a reload. */
  hasFailed = $state(false);
  readonly names = $derived(venue.brand?.names);
  private readonly id = $derived(venue.theme.subject ?? 'esports');
  private loadedId = 'esports';

  /** Call it before the first screen, and again in an effect. */
  async load(): Promise<void> {
    const { id } = this;
    try {
      if (id !== this.loadedId) {
        const subject = id === 'esports' ? undefined : await fetchSubject(id);
        if (id !== this.id) return;
        this.subject = subject;
        this.loadedId = id;
      }
      this.hasFailed = false;
    } catch {
      this.hasFailed = id === this.id;
    }
  }
}

export const fetchSubject = async (id: string): Promise<Subject> =>
  (await fetch(asset(`/subjects/${id}.json`))).json();

export const chosen = new ChosenSubject();

followChoice(() => chosen);
