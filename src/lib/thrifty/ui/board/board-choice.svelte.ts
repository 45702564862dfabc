import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';
import { hub } from '$lib/net/hub.svelte';
import { BOARD_SIZE } from '$lib/thrifty/boards/board';
import type { Period } from '$lib/thrifty/boards/standings';
import { MODE_TEXT } from '$lib/thrifty/mode-text';
import type { Mode } from '$lib/thrifty/rules/constants';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
import { waitingRecord } from '$lib/thrifty/runs/run-saver';
import { readRun } from '$lib/thrifty/runs/store';
import { playsWithAssist } from '$lib/thrifty/ui/assist';
import { hubEventId, RemoteBoard } from '$lib/thrifty/ui/hub/remote-board.svelte';
import { openingPeriod } from './opening-period';
import { UsedBoards, type NamedScope } from './used-boards.svelte';

// Kept between visits, so that coming back from a replay shows the same board.
let last = { period: 'day' as Period, everyRun: false, chosen: '', place: '', forRun: '' };

function placesWithHub(): [string, string][] {
  const event: [string, string][] = hubEventId() ? [['event', 'Event']] : [];
  return [['', 'Here'], ...event, ['world', 'World']];
}

/** Which board is being looked at, and its rows. Make it while a component starts. */
export class BoardChoice {
  readonly ownRunId = preferences.current.lastRunId;
  period = $state<Period>('day');
  everyRun = $state(false);
  assist = $state(playsWithAssist());
  /** A board's id. */
  chosen = $state('');
  /** Empty for this device; otherwise `event` or `world`, on the hub. */
  place = $state('');

  private isOwnRunAwaited = false;
  private readonly used = new UsedBoards();
  private readonly modes: Mode[] = $derived.by(() => {
    const { frontGame, offers } = venue.policy;
    const all = Object.keys(MODE_TEXT) as Mode[];
    return [frontGame, ...all.filter((mode) => mode !== frontGame && offers(mode))];
  });
  readonly boards: NamedScope[] = $derived([
    ...this.modes.map((mode) => ({
      id: mode,
      name: MODE_TEXT[mode].name,
      scope: currentScope(this.assist, mode)
    })),
    ...this.used.others
  ]);
  readonly board: NamedScope = $derived(
    this.boards.find(({ id }) => id === this.chosen) ?? this.boards[0]
  );
  /** The board's mode, if it can be played here. */
  readonly mode: Mode | undefined = $derived(
    this.modes.find((mode) => mode === rulesetById(this.board.scope.ruleset).mode)
  );
  /** Empty where there is only this device to choose. */
  readonly places: [string, string][] = $derived(
    hub.address && !this.used.others.includes(this.board) ? placesWithHub() : []
  );
  readonly isOnHub: boolean = $derived(this.places.length > 0 && this.place !== '');
  readonly live: LiveBoard;
  readonly remote: RemoteBoard;

  constructor(mode: Mode) {
    const { ownRunId } = this;
    this.chosen = mode;
    if (last.forRun === ownRunId)
      ({
        period: this.period,
        everyRun: this.everyRun,
        chosen: this.chosen,
        place: this.place
      } = last);
    else this.isOwnRunAwaited = ownRunId !== '';
    $effect(() => {
      void commits.count;
      if (this.isOwnRunAwaited) void this.showOwnRun();
    });
    $effect(() => {
      const { period, everyRun, chosen, place } = this;
      last = { period, everyRun, chosen, place, forRun: ownRunId };
    });

    this.live = new LiveBoard(() => {
      const { period, everyRun, board } = this;
      return { period, everyRun, scope: board.scope, limit: BOARD_SIZE, ownRunId };
    });
    this.remote = new RemoteBoard(() =>
      this.isOnHub
        ? {
            period: this.period,
            mode: rulesetById(this.board.scope.ruleset).mode,
            assist: this.assist ? '1' : '0',
            event: this.place === 'event' ? hubEventId() : ''
          }
        : null
    );
  }

  private async showOwnRun(): Promise<void> {
    const run =
      waitingRecord(this.ownRunId)?.run ?? (await readRun(this.ownRunId).catch(() => undefined));
    if (!run || !this.isOwnRunAwaited) return;
    this.isOwnRunAwaited = false;
    if (this.period === 'day') this.period = openingPeriod(run.endedAt, Date.now(), venue.calendar);
  }
}
