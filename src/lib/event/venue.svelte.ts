import type { Calendar } from '$lib/core/calendar';
import { NO_EVENT } from '$lib/core/no-event';
import { preferences, type Preferences } from '$lib/device/preferences';
import { builtInEvent, siteRoot } from '$lib/device/storage-name';
import { StoredState } from '$lib/device/stored-state.svelte';
import { deviceTimeZone } from '$lib/device/time-zone';
import { policyFor, type Policy } from './policy';
import { MAIN_PRIZE } from './prizes';
import type { BoothEvent, Brand, EventSettings, SiteEvent } from './schema';
import { readableColours, THEMES, type Theme } from './themes';

interface Stored {
  /** A copy from the event's record, so that the first screen need not wait for a database. */
  event: BoothEvent | null;
  /** The prizes that are closed, or that this device has finished. It is copied with the event. */
  prizesOver: string[];
  /** Outside an event: a theme that was chosen, or that came with a practice link. */
  theme: Theme;
  /** While booth mode is on, the settings that every turn starts from. */
  booth: Preferences | null;
  /** An organiser has set this device up, and so decides when it updates. */
  isManaged: boolean;
}

const SITE = builtInEvent as SiteEvent | null;
// The app changes its address without loading a page, which would break a relative path.
for (const name in SITE?.pictures) SITE.pictures[name] = siteRoot + SITE.pictures[name];

/** Where this device is being played. Every game reads it. */
class Venue {
  readonly stored = new StoredState<Stored>('venue.1', {
    event: null,
    prizesOver: [],
    theme: THEMES.cloud,
    booth: null,
    isManaged: false
  });
  readonly event: BoothEvent | null = $derived(this.stored.current.event);
  /** The event that is built into this site, unless an organiser has put the device in an event. */
  readonly site: SiteEvent | null = $derived(
    this.event && this.stored.current.isManaged ? null : SITE
  );
  readonly settings: EventSettings | null = $derived((this.site ?? this.event)?.settings ?? null);
  readonly brand: Brand | undefined = $derived((this.settings ?? this.stored.current.theme).brand);
  readonly eventId: string = $derived(this.event?.id ?? NO_EVENT);
  /** A copy that version 1 made has only the result. */
  readonly prizesOver: string[] = $derived(
    this.stored.current.prizesOver.concat(this.event?.result ? MAIN_PRIZE : [])
  );
  /** For the organiser's switch. Everything else asks `policy`. */
  readonly isBoothModeOn: boolean = $derived(this.stored.current.booth !== null);
  readonly policy: Policy = $derived(policyFor(this.isBoothModeOn, this.settings, !!this.site));
  readonly title: string = $derived(this.brand?.title || /* @wc-ignore */ 'Thrifty');
  private readonly chosenTheme: Theme = $derived(
    this.settings
      ? {
          name: this.settings.name,
          colours: this.settings.brand.colours,
          subject: this.brand?.subject,
          pictures: this.site?.pictures
        }
      : this.stored.current.theme
  );
  /** Draw with these colours, and never with the brand's own, which may be unreadable. */
  readonly theme: Theme = $derived({
    ...this.chosenTheme,
    colours: readableColours(this.chosenTheme.colours)
  });
  /** A visitor's runs are outside the event, so their days are the device's own. */
  readonly calendar: Calendar = $derived(calendarOf(this.event && this.event.settings));

  /** At a booth, forgets the last player's name, language and settings. */
  endTurn(): void {
    const { booth } = this.stored.current;
    if (booth) preferences.update({ ...booth, language: '', hintsSeenThisTurn: [] });
  }
}

export function calendarOf(settings: EventSettings | null): Calendar {
  return {
    timeZone: settings?.timeZone ?? deviceTimeZone(),
    dayStartsAt: settings?.dayStartsAt ?? 0
  };
}

export const venue = new Venue();
