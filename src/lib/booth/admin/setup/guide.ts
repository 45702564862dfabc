import { StoredState } from '$lib/device/stored-state.svelte';
import { venue } from '$lib/event/venue.svelte';
import type { PurposeId } from './purposes';

/** Stands for the second step, whichever that is. */
export const AFTER_CREATING = 'next';

/** How far the organiser has got with the set-up, so that it can be left and resumed. */
class Guide {
  /** The first step's answers, which have no event to be saved in yet. */
  readonly draft = new StoredState('set-up-draft.1', { name: '', purpose: 'stand' as PurposeId });
  private readonly stored = new StoredState('set-up.1', { eventId: '', step: '' });

  get isUnderWay(): boolean {
    return this.stored.current.eventId === venue.eventId;
  }

  get step(): string | undefined {
    return this.isUnderWay ? this.stored.current.step : undefined;
  }

  begin(eventId: string): void {
    this.stored.update({ eventId, step: '' });
  }

  reach(step: string): void {
    if (this.isUnderWay) this.stored.update({ step });
  }

  finish(): void {
    this.stored.update({ eventId: '' });
  }
}

export const guide = new Guide();
